; RUN: dxil opt %s -dxil-loop-unroll | check CHECK,HINTED
; RUN: dxil opt %s -loop-unroll | check CHECK,SMALL

declare void @body(i32)

; CHECK-LABEL: @halving(
; CHECK-NEXT: entry:
; CHECK-NEXT: @body(i32 4)
; CHECK-NEXT: @body(i32 2)
; CHECK-NEXT: @body(i32 1)
; CHECK-NEXT: ret i32 0
define i32 @halving() {
entry:
  br label %test
test:
  %i = phi i32 [ 4, %entry ], [ %half, %work ]
  %more = icmp ne i32 %i, 0
  br i1 %more, label %work, label %done
work:
  call void @body(i32 %i)
  %half = lshr i32 %i, 1
  br label %test, !llvm.loop !10
done:
  ret i32 %i
}

; A count keeps every trip.
; CHECK-LABEL: @by_two(
; CHECK-COUNT-2: call void @body
; CHECK-NOT: call
; CHECK: !llvm.loop [[UNROLLED:![0-9]+]]
define void @by_two() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @body(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 3
  br i1 %more, label %loop, label %done, !llvm.loop !11
done:
  ret void
}

; CHECK-LABEL: @disabled_then_plain(
; CHECK: @body(i32 %i)
; HINTED: @body(i32 %j)
; SMALL: @body(i32 0)
; SMALL-NEXT: @body(i32 1)
define void @disabled_then_plain() {
entry:
  br label %first
first:
  %i = phi i32 [ 0, %entry ], [ 1, %first ]
  call void @body(i32 %i)
  %again = icmp eq i32 %i, 0
  br i1 %again, label %first, label %second, !llvm.loop !12
second:
  %j = phi i32 [ 0, %first ], [ 1, %second ]
  call void @body(i32 %j)
  %more = icmp eq i32 %j, 0
  br i1 %more, label %second, label %done
done:
  ret void
}

; CHECK: [[UNROLLED]] = distinct !{[[UNROLLED]], [[PROGRESS:![0-9]+]], [[OFF:![0-9]+]]}
; CHECK-DAG: [[PROGRESS]] = !{!"llvm.loop.mustprogress"}
; CHECK-DAG: [[OFF]] = !{!"llvm.loop.unroll.disable"}
!0 = !{!"llvm.loop.unroll.enable"}
!1 = !{!"llvm.loop.unroll.count", i32 2}
!2 = !{!"llvm.loop.unroll.disable"}
!3 = !{!"llvm.loop.mustprogress"}
!10 = distinct !{!10, !0}
!11 = distinct !{!11, !1, !3}
!12 = distinct !{!12, !2}
