; In a library, a function has the stages of the entry points that reach it.
; RUN: not dxil lower %s -T lib_6_5
; RUN: dxil lower %s -T lib_6_6 | check NEW

; CHECK: in function slope: {{.*}} in the compute stage needs shader model 6.6, not 6.5
; CHECK-NOT: error
; NEW: @dx.op.unary.f32(i32 85, float %x)
define float @slope(float %x) {
  %r = call float @llvm.dx.ddx.fine.f32(float %x)
  ret float %r
}

; NEW: @dx.op.threadId.i32(i32 93, i32 0)
define void @main() "hlsl.shader"="compute" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %r = call float @slope(float 1.0)
  ret void
}
