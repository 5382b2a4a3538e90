; RUN: dxil opt %s -dxil-loop-unroll,MaxIterationAttempt=3,OnlyWarnOnFail=1

declare void @body(i32)
declare i32 @dx.op.binary.i32(i32, i32, i32)

; The last test is no trip, so three trips are within the limit.
; CHECK-LABEL: @bound_from_an_op(
; CHECK-NEXT: entry:
; CHECK-NEXT: @body(i32 0)
; CHECK-NEXT: @body(i32 1)
; CHECK-NEXT: @body(i32 2)
; CHECK-NEXT: ret void
define void @bound_from_an_op() {
entry:
  br label %test
test:
  %i = phi i32 [ 0, %entry ], [ %next, %work ]
  %least = call i32 @dx.op.binary.i32(i32 40, i32 %i, i32 3)
  %more = icmp ne i32 %least, 3
  br i1 %more, label %work, label %done
work:
  call void @body(i32 %i)
  %next = add i32 %i, 1
  br label %test, !llvm.loop !10
done:
  ret void
}

; A count is not held to that limit.
; CHECK-LABEL: @long_count(
; CHECK-NEXT: entry:
; CHECK-COUNT-5: call void @body
; CHECK-NEXT: ret void
define void @long_count() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @body(i32 %i)
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done, !llvm.loop !11
done:
  ret void
}

; Three trips around `%x`, with no test left.
; CHECK-LABEL: @window(
; CHECK-NOT: br
; CHECK-COUNT-3: call void @body
; CHECK-NOT: {{br|call}}
; CHECK: ret void
define void @window(i32 %x) {
entry:
  %first = sub nsw i32 %x, 1
  %last = add nsw i32 1, %x
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %loop ]
  call void @body(i32 %i)
  %next = add nsw i32 %i, 1
  %more = icmp sle i32 %next, %last
  br i1 %more, label %loop, label %done, !llvm.loop !10
done:
  ret void
}

; This bound may wrap, so the first test stays.
; CHECK-LABEL: @wrapping_window(
; CHECK: call void @body
; CHECK: br i1 %more
; CHECK: call void @body
; CHECK-NOT: {{br i1|call}}
; CHECK: ret void
define void @wrapping_window(i32 %x) {
entry:
  %end = add i32 %x, 2
  br label %loop
loop:
  %i = phi i32 [ %x, %entry ], [ %next, %loop ]
  call void @body(i32 %i)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %end
  br i1 %more, label %loop, label %done, !llvm.loop !10
done:
  ret void
}

; Where `%last` is the greatest integer, this one never ends.
; CHECK-LABEL: @endless_window(
; CHECK: br i1 %more, label %loop, label %done, !llvm.loop
define void @endless_window(i32 %x) {
entry:
  %last = add nsw i32 %x, 1
  br label %loop
loop:
  %i = phi i32 [ %x, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp sle i32 %next, %last
  br i1 %more, label %loop, label %done, !llvm.loop !10
done:
  ret void
}

!0 = !{!"llvm.loop.unroll.full"}
!1 = !{!"llvm.loop.unroll.count", i32 5}
!10 = distinct !{!10, !0}
!11 = distinct !{!11, !1}
