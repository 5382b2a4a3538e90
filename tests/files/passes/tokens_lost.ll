; Clang's optimiser leaves `token poison` where it has deleted a loop. The lanes of a wave op are lost then.
; RUN: not dxil build %s -o %t --no-dxv
; RUN: not dxil lower %s

; CHECK: error: this wave op is for the lanes of one trip of a loop that Clang's optimiser has deleted
; CHECK: %sum = call
; CHECK: -disable-llvm-passes
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @sum(i32 %x) convergent {
  %sum = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x) [ "convergencectrl"(token poison) ]
  ret i32 %sum
}
