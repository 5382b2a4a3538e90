; Through Vulkan, NVIDIA's driver takes `srem` for `urem`. So only that of numbers without a sign stays.
; RUN: dxil build %s --no-dxv -Fc -
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: define i32 @signed(
; CHECK-NEXT: [[QUOTIENT:%.*]] = sdiv i32 %a, %b
; CHECK-NEXT: [[MULTIPLE:%.*]] = mul i32 [[QUOTIENT]], %b
; CHECK-NEXT: [[REST:%.*]] = sub i32 %a, [[MULTIPLE]]
; CHECK-NEXT: ret i32 [[REST]]
define i32 @signed(i32 %a, i32 %b) {
  %rest = srem i32 %a, %b
  ret i32 %rest
}

; CHECK-LABEL: define i32 @positive(
; CHECK: urem i32 %low, 7
define i32 @positive(i32 %a) {
  %low = and i32 %a, 255
  %rest = srem i32 %low, 7
  ret i32 %rest
}
