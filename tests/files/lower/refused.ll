; One run reports every call that cannot be lowered, with what is allowed, and prints no module.
; RUN: not dxil lower %s -T vs_6_0

define void @f(double %d, float %x) {
  %a = call double @llvm.exp2.f64(double %d)
  %b = call float @llvm.dx.ddx.fine.f32(float %x)
  %c = call i32 @llvm.dx.dot4add.i8packed(i32 1, i32 2, i32 3)
  %e = call float @llvm.coss.f32(float %x)
  %g = call float @llvm.cos.f32(float %x, float %x)
  ret void
}

; CHECK-NOT: define
; CHECK: Invalid overload type
; CHECK-NEXT: refused.ll:5:3
; CHECK: T: half (f16), float (f32)
; CHECK: `DerivFineX` is not allowed in the vertex stage
; CHECK-NEXT: refused.ll:6:3
; CHECK: its stages are pixel, compute
; CHECK: `Dot4AddI8Packed` needs shader model 6.4, not 6.0
; CHECK-NEXT: refused.ll:7:3
; CHECK: Unsupported intrinsic llvm.coss.f32
; CHECK-NEXT: refused.ll:8:3
; CHECK: did you mean `llvm.cos`?
; CHECK: Wrong number of arguments
; CHECK-NEXT: refused.ll:9:3
