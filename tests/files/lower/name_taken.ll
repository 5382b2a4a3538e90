; A new declaration never takes the name of a variable.
; RUN: not dxil lower %s
; RUN: dxil opt %s -dxil-intrinsic-expansion | check EXPAND

; CHECK: the module has a variable `@dx.op.binary.f32`, which is the name of an op
; CHECK-NEXT: name_taken.ll:12:3
; EXPAND-NOT: @llvm.exp2.f32(
@dx.op.binary.f32 = global i32 0
@llvm.exp2.f32 = global i32 0

define float @f(float %x) {
  %most = call float @llvm.maxnum.f32(float %x, float 1.0)
  %power = call float @llvm.exp.f32(float %most)
  ret float %power
}
