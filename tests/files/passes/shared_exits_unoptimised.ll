; No optimiser has been here, so what looks like an unrolled loop is none, and its wave op stays whole.
; RUN: dxil opt %s -S -add-convergence-tokens

target triple = "dxil-pc-shadermodel6.6-library"

; CHECK-LABEL: @as_written
; CHECK: call i32 @llvm.dx.wave.reduce.sum
; CHECK-NOT: call i32 @llvm.dx.wave.reduce.sum
define i32 @as_written(i32 %key, i32 %x) {
first:
  %is0 = icmp eq i32 %key, 0
  br i1 %is0, label %work, label %second
work:
  %bin = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x)
  br label %end
second:
  %is1 = icmp eq i32 %key, 1
  br i1 %is1, label %work, label %third
third:
  %is2 = icmp eq i32 %key, 2
  br i1 %is2, label %work, label %end
end:
  %result = phi i32 [ %bin, %work ], [ %x, %third ]
  ret i32 %result
}

!llvm.ident = !{!0}
!dx.valver = !{!1}
!0 = !{!"clang version 22"}
!1 = !{i32 1, i32 8}
