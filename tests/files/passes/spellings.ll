; RUN: dxil opt -S -simplify %s
; RUN: dxil opt %s --simplify -S -dce -o -
; RUN: dxil opt -passes=function(mem2reg,simplify),module(globaldce) %s
; RUN: dxil opt --passes loop-unroll<Threshold=9;StructurizeLoopExits> -passes simplify %s
; RUN: dxil opt %s -hlsl-passes-resume -dxil-loop-unroll,StructurizeLoopExits=1,OnlyWarnOnFail -simplify
; CHECK: ret i32 5

; RUN: dxil opt -S %s | check NONE
; NONE: %sum = add i32 2, 3

; RUN: dxil opt -S -mtriple=dxil-pc-shadermodel6.3-library %s | check TRIPLE
; RUN: dxil opt -S --mtriple dxil-pc-shadermodel6.3-library %s | check TRIPLE
; TRIPLE: target triple = "dxil-pc-shadermodel6.3-library"

; RUN: dxil opt -simplify -disable-output %s | check QUIET
; QUIET-NOT: ret

target triple = "dxil-pc-shadermodel6.0-compute"

define i32 @f() {
  %sum = add i32 2, 3
  ret i32 %sum
}
