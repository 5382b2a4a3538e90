source_filename = "llvm23.ll"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@splat = global <4 x float> splat (float 1.0)

declare void @modes() denormal_fpenv(preservesign|ieee, float: positivezero|dynamic)
declare void @float_mode() denormal_fpenv(float: preservesign)
declare void @one_mode() denormal_fpenv(preservesign)
declare void @dead(ptr dead_on_return, ptr dead_on_return(8)) noipa nooutline memory(argmem: read)

define float @casts(i32 %x) {
  %a = uitofp nneg i32 %x to float
  %b = uitofp nnan i32 %x to float
  %c = sitofp nnan i32 %x to float
  %d = uitofp reassoc nneg i32 %x to float
  ret float %d
}
