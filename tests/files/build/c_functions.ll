; An op that is called as a C function keeps the types that an import would lose.
; RUN: dxil build %s -o %t --no-dxv && dxil dis %t

target triple = "dxil-pc-shadermodel6.0-compute"

declare i32 @dx_thread_id(i32)
declare i32 @dx_wave_active_op_i32(i32, i8 signext, i8 signext)

; CHECK: [[ID:%.*]] = call i32 @dx.op.threadId.i32(i32 93, i32 0)
; CHECK: call i32 @dx.op.waveActiveOp.i32(i32 119, i32 [[ID]], i8 3, i8 1)
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %id = call i32 @dx_thread_id(i32 0)
  %most = call i32 @dx_wave_active_op_i32(i32 %id, i8 signext 3, i8 signext 1)
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i32, 1, 0) %b, i32 0, i32 0, i32 %most)
  ret void
}
