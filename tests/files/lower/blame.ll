; A refusal names an op only if the intrinsic is that op, or its formula needs it at a type that it lacks.
; RUN: not dxil lower %s

define void @f(double %d, <2 x double> %pair, <3 x double> %triple, float %x, i128 %huge, i32 %mask) {
  ; CHECK: Cannot create Cos operation: Invalid overload type
  call double @llvm.cos.f64(double %d)
  ; CHECK: Cannot create ATan operation: Invalid overload type
  call double @llvm.atan2.f64(double %d, double %d)
  ; CHECK: Cannot create Dot2 operation: Invalid overload type
  call <2 x double> @llvm.dx.normalize.v2f64(<2 x double> %pair)
  ; CHECK: Cannot create Dot3 operation: Invalid overload type
  call <3 x double> @llvm.dx.normalize.v3f64(<3 x double> %triple)
  ; CHECK: Cannot create llvm.dx.normalize operation: Invalid overload type
  call double @llvm.dx.normalize.f64(double %d)
  ; CHECK: Cannot create llvm.ldexp operation: Invalid overload type
  call float @llvm.ldexp.f32.i128(float %x, i128 %huge)
  ; CHECK: Cannot create llvm.is.fpclass operation
  call i1 @llvm.is.fpclass.f32(float %x, i32 %mask)
  ret void
}
