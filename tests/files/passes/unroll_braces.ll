; Which wave ops stood inside the loop, and so get a copy in each trip. Those with a 9 follow it.
; RUN: dxil opt %s -dxil-loop-unroll
; RUN: dxil opt %s -simplify -dxil-loop-unroll,StructurizeLoopExits=1

; `for (i = 0; i < 2 && i < n; ++i) if (c) return;` tests neither at its header nor at its latch.
; CHECK-LABEL: @short_circuit(
; CHECK: @wave(i32 9)
; CHECK-NOT: call
define void @short_circuit(i32 %n, i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %small = icmp ult i32 %i, 2
  br i1 %small, label %second, label %test
second:
  %wanted = icmp ult i32 %i, %n
  br label %test
test:
  %more = phi i1 [ false, %loop ], [ %wanted, %second ]
  br i1 %more, label %body, label %after
body:
  br i1 %c, label %return, label %latch
latch:
  %next = add i32 %i, 1
  br label %loop, !llvm.loop !0
after:
  call void @wave(i32 9)
  br label %return
return:
  ret void
}

; With lifetime markers, the block that the test leads to comes before the body.
; CHECK-LABEL: @cleanup_first(
; CHECK: @wave(i32 9)
; CHECK-NOT: call
define void @cleanup_first(i32 %n, i1 %c) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %small = icmp ult i32 %i, 2
  %wanted = icmp ult i32 %i, %n
  %more = and i1 %small, %wanted
  br i1 %more, label %body, label %cleanup
cleanup:
  call void @wave(i32 9)
  br label %return
body:
  br i1 %c, label %return, label %latch
latch:
  %next = add i32 %i, 1
  br label %loop, !llvm.loop !0
return:
  ret void
}

; The block of the only `break` is not merged with the code after the loop.
; CHECK-LABEL: @only_break(
; CHECK-DAG: @wave(i32 0)
; CHECK-DAG: @wave(i32 1)
; CHECK: @wave(i32 9)
; CHECK-NOT: call
define void @only_break(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %mine = icmp eq i32 %i, %n
  br i1 %mine, label %break, label %second
second:
  %last = icmp eq i32 %i, 1
  br i1 %last, label %break, label %latch
break:
  call void @wave(i32 %i)
  br label %after
latch:
  %next = add i32 %i, 1
  br label %loop, !llvm.loop !0
after:
  call void @wave(i32 9)
  ret void
}

; The whole group leaves for a barrier in one trip, so it is never copied.
; CHECK-LABEL: @barriers(
; CHECK-DAG: @llvm.dx.group.memory.barrier.with.group.sync()
; CHECK-DAG: @dx.op.barrier(i32 80, i32 9)
; CHECK-NOT: call
define void @barriers(i32 %m, i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  switch i32 %m, label %latch [ i32 0, label %intrinsic
                                i32 1, label %op ]
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done, !llvm.loop !0
intrinsic:
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  br label %done
op:
  call void @dx.op.barrier(i32 80, i32 9)
  br label %done
done:
  ret void
}

declare void @wave(i32)
declare void @dx.op.barrier(i32, i32)

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.full"}
