; Arithmetic without fast-math flags stays precise, inside expansions too, and is not merged with its
; fast twin.
; RUN: dxil build %s --no-dxv -Fc -
target triple = "dxil-pc-shadermodel6.3-library"

define float @f(float %a, float %b) {
  %quick = fmul fast float %a, %b
  %exact = fmul float %a, %b
  %negated = fneg float %exact
  %frozen = freeze float %negated
  %root = call float @llvm.sqrt.f32(float %frozen)
  %rough = call fast float @llvm.sqrt.f32(float %frozen)
  %mixed = call float @llvm.dx.lerp.f32(float %root, float %rough, float %quick)
  ret float %mixed
}

; CHECK: %quick = fmul fast float %a, %b
; CHECK-NEXT: %exact = fmul float %a, %b
; CHECK-NEXT: %negated = fsub float -0.000000e+00, %exact
; CHECK-NEXT: %root = call float @dx.op.unary.f32(i32 24, float %negated), !dx.precise
; CHECK-NEXT: %rough = call float @dx.op.unary.f32(i32 24, float %negated) ;
; CHECK-NOT: fast
; CHECK: ret float %mixed
