; RUN: dxil opt -simplify %s

; The ops that LLVM has no intrinsic for. The highest bit is counted from the top.
; CHECK-LABEL: @bits(
; CHECK-NEXT: @ints(i32 4, i32 -1, i32 24, i32 56, i32 -1, i32 29, i32 -1, i32 29, i32 -5)
define void @bits() {
  %low = call i32 @dx.op.unaryBits.i32(i32 32, i32 144)
  %no.low = call i32 @llvm.dx.firstbitlow.i32(i32 0)
  %high = call i32 @llvm.dx.firstbituhigh.i32(i32 144)
  %wide = call i32 @dx.op.unaryBits.i64(i32 33, i64 144)
  %no.high = call i32 @dx.op.unaryBits.i32(i32 33, i32 0)
  %negative = call i32 @llvm.dx.firstbitshigh.i32(i32 -5)
  %all.sign = call i32 @dx.op.unaryBits.i32(i32 34, i32 -1)
  %positive = call i32 @dx.op.unaryBits.i32(i32 34, i32 5)
  %mad = call i32 @llvm.dx.imad.i32(i32 -2, i32 3, i32 1)
  call void @ints(i32 %low, i32 %no.low, i32 %high, i32 %wide, i32 %no.high, i32 %negative, i32 %all.sign, i32 %positive, i32 %mad)
  ret void
}

; Only the first is the same on every GPU.
; CHECK-LABEL: @inexact(
; CHECK: @floats(float 1.000000e+00, float %zero, float %either, float %nan, float %root, float %log, float %tiny)
define void @inexact() {
  %one = call float @llvm.dx.saturate.f32(float 2.5)
  %zero = call float @llvm.dx.saturate.f32(float -0.0)
  %either = call float @llvm.maxnum.f32(float -0.0, float 0.0)
  %nan = call float @llvm.maxnum.f32(float 0x7FF8000000000000, float 1.0)
  %root = call float @llvm.sqrt.f32(float 2.0)
  %log = call float @llvm.log2.f32(float 3.0)
  %tiny = call float @llvm.exp2.f32(float -130.0)
  call void @floats(float %one, float %zero, float %either, float %nan, float %root, float %log, float %tiny)
  ret void
}

declare void @ints(i32, i32, i32, i32, i32, i32, i32, i32, i32)
declare void @floats(float, float, float, float, float, float, float)
declare i32 @dx.op.unaryBits.i32(i32, i32)
declare i32 @dx.op.unaryBits.i64(i32, i64)
