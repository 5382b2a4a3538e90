; `lower` cuts copies into loads and stores, and leaves the variables as they are.
; RUN: dxil lower %s

define void @f(ptr %out, i32 %bytes) {
  %pair = alloca { float, i32 }
  call void @llvm.lifetime.start.p0(ptr %pair)
  call void @llvm.memset.p0.i32(ptr %pair, i8 0, i32 8, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr %out, ptr %pair, i32 8, i1 false)
  call void @llvm.lifetime.end.p0(ptr %pair)
  call void @llvm.memset.p0.i32(ptr %out, i8 0, i32 %bytes, i1 false)
  ret void
}

; CHECK: %pair = alloca { float, i32 }
; CHECK-NEXT: store float 0.000000e+00, ptr %pair
; CHECK: store i32 0, ptr
; CHECK: [[FIRST:%.*]] = load float, ptr %pair
; CHECK-NEXT: store float [[FIRST]], ptr %out
; CHECK: phi i32
; CHECK: store i8 0, ptr
; CHECK-NOT: llvm.
