; As in LLVM's tests, nothing is declared, suffixes are missing and #7 does not exist.
; RUN: dxil lower %s | check LOWER
; RUN: dxil opt -S -scalarizer -dxil-intrinsic-expansion -dxil-op-lower %s | check LOWER
; RUN: dxil opt -S -dxil-intrinsic-expansion %s | check EXPAND

define float @exp(float %a) #7 {
; EXPAND: [[M:%.*]] = fmul float 0x3FF7154760000000, %a
; EXPAND-NEXT: %r = call float @llvm.exp2.f32(float [[M]])
; LOWER: [[M:%.*]] = fmul float 0x3FF7154760000000, %a
; LOWER-NEXT: %r = call float @dx.op.unary.f32(i32 21, float [[M]])
  %r = call float @llvm.exp(float %a)
  ret float %r
}

define <2 x half> @vector(<2 x half> %a) {
; EXPAND: %r = call <2 x half> @llvm.sin
; LOWER-COUNT-2: call half @dx.op.unary.f16(i32 13, half
; LOWER-NOT: call
; LOWER: ret <2 x half>
  %r = call <2 x half> @llvm.sin.v2f16(<2 x half> %a)
  ret <2 x half> %r
}

define i32 @count(i64 %a) {
; LOWER: [[N:%.*]] = call i32 @dx.op.unaryBits.i64(i32 31, i64 %a)
; LOWER-NEXT: ret i32 [[N]]
  %wide = call i64 @llvm.ctpop.i64(i64 %a)
  %n = trunc i64 %wide to i32
  ret i32 %n
}
