; Convergence tokens say which calls belong to a trip. None is left once they have been obeyed.
; RUN: dxil opt %s -dxil-loop-unroll -verify
; RUN: dxil opt %s -dxil-loop-unroll,StructurizeLoopExits=1 -verify
; RUN: dxil build %s -o %t --no-dxv && dxil dis %t | check BUILD

; BUILD-COUNT-5: call i32 @dx.op.waveActiveOp
; BUILD-NOT: call i32 @dx.op.waveActiveOp
target triple = "dxil-pc-shadermodel6.6-library"

; The loop's own test leads to the call, but its token is that of a trip.
; CHECK-LABEL: @token_of_the_loop(
; CHECK-NOT: token
; CHECK-DAG: @llvm.dx.wave.reduce.sum.i32(i32 0){{$}}
; CHECK-DAG: @llvm.dx.wave.reduce.sum.i32(i32 1){{$}}
; CHECK-NOT: {{token |call}}
define i32 @token_of_the_loop(i32 %lane) convergent {
entry:
  %all = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %trip = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %all) ]
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %done, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  %sum = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %i) [ "convergencectrl"(token %trip) ]
  ret i32 %sum
}

; Only an early exit leads to the first call, but its token is that of the function.
; CHECK-LABEL: @outer_token(
; CHECK-NOT: token
; CHECK-COUNT-3: @llvm.dx.wave.reduce.sum.i32({{[^)]*}}){{$}}
; CHECK-NOT: {{call |phi token}}
define i32 @outer_token(i32 %lane) convergent {
entry:
  %all = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %trip = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %all) ]
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %early, label %latch
early:
  %once = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %i) [ "convergencectrl"(token %all) ]
  ret i32 %once
latch:
  %next = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %i) [ "convergencectrl"(token %trip) ]
  %more = icmp ult i32 %next, %lane
  br i1 %more, label %loop, label %done, !llvm.loop !2
done:
  ret i32 0
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.full"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.count", i32 2}
