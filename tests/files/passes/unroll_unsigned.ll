; An unsigned comparison of two distances from one value is decided only if neither wraps.
; RUN: dxil opt %s -dxil-loop-unroll

; CHECK-LABEL: @no_wrap(
; CHECK-NOT: phi
; CHECK-COUNT-2: call void @work
; CHECK-NEXT: add
; CHECK-NOT: {{call|br}}
define void @no_wrap(i32 %x) {
entry:
  %end = add nuw i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ %x, %entry ], [ %next, %loop ]
  call void @work(i32 %i)
  %next = add nuw i32 %i, 2
  %more = icmp ult i32 %next, %end
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

; CHECK-LABEL: @may_wrap(
; CHECK: phi
define void @may_wrap(i32 %x) {
entry:
  %end = add i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ %x, %entry ], [ %next, %loop ]
  call void @work(i32 %i)
  %next = add nuw i32 %i, 2
  %more = icmp ult i32 %next, %end
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

; CHECK-LABEL: @far_ahead(
; CHECK: phi
define void @far_ahead(i32 %x) {
entry:
  %end = add nuw i32 %x, -3
  br label %loop
loop:
  %i = phi i32 [ %x, %entry ], [ %next, %loop ]
  call void @work(i32 %i)
  %next = add nuw i32 %i, 2
  %more = icmp ult i32 %next, %end
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

declare void @work(i32)

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.enable"}
