; A call within a rule goes only to a rule with the results that it was checked against.
; RUN: dxil lower %s --ops inputs/rivals.ron

define float @f(float %x) {
; CHECK: %r = fadd float %x, 2.0
  %r = call float @outer(float %x)
  ret float %r
}

declare float @outer(float)
