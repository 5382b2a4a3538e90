; Convergence tokens keep their meaning through inlining, and become control flow before they go.
; RUN: dxil opt %s -inline -simplify -verify | check INLINED
; RUN: dxil opt %s -inline -obey-convergence-tokens -verify | check OBEYED
; RUN: dxil lower %s | check HIDDEN
; RUN: dxil opt %s -dxil-op-lower | check HIDDEN
; RUN: dxil build %s -o %t --no-dxv && dxil dis %t | check HIDDEN
target triple = "dxil-pc-shadermodel6.6-library"

; INLINED-LABEL: @search(
; INLINED: %all = call token @llvm.experimental.convergence.entry()
; INLINED-NOT: convergence.entry
; INLINED: reduce.sum.i32(i32 %i) [ "convergencectrl"(token %trip) ]
; INLINED-NEXT: reduce.max.i32({{.*}}) [ "convergencectrl"(token %all) ]

; Only the first call of the block joins the loop.
; OBEYED-NOT: token
; OBEYED: @llvm.dx.wave.reduce.sum.i32
; OBEYED-NEXT: br label %guard
; OBEYED: br i1 %flag
; OBEYED: @llvm.dx.wave.reduce.max.i32
; OBEYED-NOT: token

; HIDDEN-NOT: token
; HIDDEN: [[ZERO:%.*]] = load i32, {{.*}}@dx.break.cond
; HIDDEN: [[NEVER:%.*]] = icmp ne i32 [[ZERO]], 0
; HIDDEN: [[FLAG:%.*]] = phi i1
; HIDDEN: [[TEST:%.*]] = xor i1 [[FLAG]], [[NEVER]]
; HIDDEN-NEXT: br i1 [[TEST]]
; HIDDEN-NOT: token
define i32 @search(i32 %key) convergent {
entry:
  %all = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %trip = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %all) ]
  %next = add i32 %i, 1
  %mine = icmp eq i32 %i, %key
  br i1 %mine, label %done, label %loop
done:
  %sum = call i32 @sum(i32 %i) [ "convergencectrl"(token %trip) ]
  %most = call i32 @llvm.dx.wave.reduce.max.i32(i32 %sum) [ "convergencectrl"(token %all) ]
  ret i32 %most
}

define internal i32 @sum(i32 %x) convergent {
  %callers = call token @llvm.experimental.convergence.entry()
  %sum = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x) [ "convergencectrl"(token %callers) ]
  ret i32 %sum
}
