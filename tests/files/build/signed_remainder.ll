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

; As an index, the difference gets the zero that keeps dxil-spirv from misreading it.
; CHECK-LABEL: define i32 @index(
; CHECK: [[REST:%.*]] = sub i32 100,
; CHECK-NEXT: [[INDEX:%.*]] = add i32 [[REST]], 0
; CHECK: @dx.op.rawBufferLoad.i32({{.*}}, i32 [[INDEX]],
define i32 @index(i32 %x) {
  %buffer = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %rest = srem i32 100, %x
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 0, 0) %buffer, i32 %rest)
  %value = load i32, ptr %element
  ret i32 %value
}
