; Vectors go by column and arrays by row.
; RUN: dxil lower %s -T vs_6_0

define void @main() {
; CHECK: @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 {{poison|undef}})
; CHECK: @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1,
; CHECK: @dx.op.loadInput.f32(i32 4, i32 0, i32 1, i8 0,
; CHECK: [[LAST:%.*]] = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 1, i8 1,
  %in = call [2 x <2 x float>] @llvm.dx.load.input.a2v2f32(i32 4, i32 0, i32 0, i8 0, i32 poison)
; CHECK: @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 2,
; CHECK: @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 3,
; CHECK: @dx.op.storeOutput.f32(i32 5, i32 3, i32 1, i8 2,
; CHECK: @dx.op.storeOutput.f32(i32 5, i32 3, i32 1, i8 3, float [[LAST]])
  call void @llvm.dx.store.output.a2v2f32(i32 4, i32 3, i32 0, i8 2, i32 poison, [2 x <2 x float>] %in)
  ret void
}
; CHECK: warning: the signature is missing
; CHECK-NOT: warning
