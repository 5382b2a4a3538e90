; Only `afn` buys the short forms of the exact functions.
; RUN: dxil lower %s

define float @fast(float %x, float %y) {
; CHECK-LABEL: @fast(
; CHECK-NEXT: %a = call afn float @dx.op.tertiary.f32(i32 46, float %x, float %y, float %x)
; CHECK-NEXT: %b = frem afn float %a, %y
; CHECK-NEXT: %c = call afn float @dx.op.unary.f32(i32 24, float %b)
; CHECK-NEXT: %d = call afn float @dx.op.unary.f32(i32 23, float %c)
; CHECK-NEXT: ret float %d
  %a = call afn float @fmaf(float %x, float %y, float %x)
  %b = call afn float @fmodf(float %a, float %y)
  %c = call afn float @sqrtf(float %b)
  %d = call afn float @log2f(float %c)
  ret float %d
}

; These flags allow no approximation, and integers do not heed them.
define float @exact(float %x, float %y) {
; CHECK-LABEL: @exact(
; CHECK: @dx.op.binaryWithTwoOuts.i32(i32 42,
; CHECK-NOT: frem
; CHECK: urem i32
; CHECK-NOT: frem
  %a = call reassoc contract float @llvm.fma.f32(float %x, float %y, float %x)
  %b = frem reassoc contract float %a, %y
  ret float %b
}

declare float @fmaf(float, float, float)
declare float @fmodf(float, float)
declare float @sqrtf(float)
declare float @log2f(float)
