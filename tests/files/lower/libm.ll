; C's maths library needs no option. What the module defines, or calls as `nobuiltin`, is left alone.
; RUN: dxil lower %s

define float @f(float %x) {
; CHECK: %a = tail call float @dx.op.unary.f32(i32 12, float %x)
; CHECK: %b = call float @dx.op.binary.f32(i32 35, float %a, float %x)
; CHECK-NEXT: %c = call float @sinf(float %b)
; CHECK-NEXT: %d = call float @erff(float %c)
; CHECK-NOT: @cosf
  %a = tail call float @cosf(float %x)
  %b = call float @fmaxf(float %a, float %x)
  %c = call float @sinf(float %b)
  %d = call float @erff(float %c) nobuiltin
  ret float %d
}

define float @sinf(float %x) {
  ret float %x
}

declare float @cosf(float)
declare float @fmaxf(float, float)
declare float @erff(float)
