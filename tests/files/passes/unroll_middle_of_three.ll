; The middle loop of three has two trips, and a return is reached from the innermost one. Its guard
; stands before the innermost loop's latch, and so belongs to that loop too.

; RUN: dxil opt %s -S -loop-unroll,StructurizeLoopExits=1
; RUN: dxil opt %s -S -dxil-loop-unroll,StructurizeLoopExits=1
; CHECK-COUNT-2: shl i32
; CHECK-NOT: shl i32

target triple = "dxil-ms-dx"

define void @scan(i32* %cell, i32* %limit) {
start:
  br label %forever

forever:
  br label %pass

pass:
  %n = phi i32 [ 0, %forever ], [ %n.next, %pass.end ]
  br label %poll

poll:
  %seen = load i32, i32* %cell
  %ready = icmp ne i32 %seen, 0
  br i1 %ready, label %inspect, label %poll.end

inspect:
  %scaled = shl i32 %seen, 3
  %done = icmp ugt i32 %scaled, 99
  br i1 %done, label %leave, label %poll.end

leave:
  ret void

poll.end:
  %bound = load i32, i32* %limit
  %wait = icmp slt i32 %n, %bound
  br i1 %wait, label %poll, label %pass.end

pass.end:
  %n.next = add i32 %n, 1
  %more = icmp ne i32 %n.next, 2
  br i1 %more, label %pass, label %forever, !llvm.loop !0
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.full"}
