; As in LLVM, this pass alone refuses the types at which an intrinsic is a formula and not its op.
; RUN: not dxil opt -S -dxil-op-lower %s

define void @f(double %d, float %x) {
; CHECK: Cannot create Floor operation: Invalid overload type
; CHECK: Cannot create Sqrt operation: Invalid overload type
; CHECK: Cannot create Fma operation: Invalid overload type
  %a = call double @llvm.floor.f64(double %d)
  %b = call double @llvm.sqrt.f64(double %d)
  %c = call float @llvm.fma.f32(float %x, float %x, float %x)
  ret void
}
