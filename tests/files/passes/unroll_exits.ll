; RUN: dxil opt %s -dxil-loop-unroll,StructurizeLoopExits=1

; The exit skips to a guard, and its store comes once, after both trips.
; CHECK-LABEL: @plain_work(
; CHECK: %exit.flag = phi i1
; CHECK-NEXT: br i1 %exit.flag, label %exit.all,
; CHECK: store i32 1
; CHECK: %exit.flag{{[0-9]+}} = phi i1
; CHECK: store i32 1
; CHECK: exit.all:
; CHECK: switch i32 %exit.taken
; CHECK: store i32 %i
; CHECK-NOT: store
define void @plain_work(ptr %p, i1 %a, i1 %b) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %a, label %inner, label %latch
inner:
  br i1 %b, label %early, label %latch
latch:
  store i32 1, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done, !llvm.loop !0
early:
  store i32 %i, ptr %p
  br label %done
done:
  ret void
}

; Each trip has its own wave op for the lanes that leave in it. The one after the loop stays single.
; CHECK-LABEL: @convergent_work(
; CHECK: @dx.op.waveActiveOp.i32(i32 119, i32 0,
; CHECK: @dx.op.waveActiveOp.i32(i32 119, i32 1,
; CHECK: @dx.op.waveActiveOp.i32(i32 119, i32 9,
; CHECK-NOT: call
define i32 @convergent_work(i32 %lane) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %early, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done, !llvm.loop !0
early:
  %few = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %i, i8 0, i8 0)
  ret i32 %few
done:
  %rest = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 9, i8 0, i8 0)
  ret i32 %rest
}

declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8)

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.full"}
