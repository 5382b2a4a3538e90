; RUN: not dxil opt %s -dxil-loop-unroll | check CHECK,ERROR
; RUN: dxil opt %s -dxil-loop-unroll,OnlyWarnOnFail=1 -disable-output | check CHECK,WARN

; ERROR: error: cannot unroll this loop: no constant bound
; WARN: warning: cannot unroll this loop: no constant bound
; CHECK-NEXT: unroll_refused.ll:14:
define void @unbounded(i32 %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

; CHECK: cannot unroll this loop: it can be entered at several blocks
define void @two_entries(i1 %c) {
entry:
  br i1 %c, label %a, label %b
a:
  br i1 %c, label %b, label %done, !llvm.loop !0
b:
  br i1 %c, label %a, label %done, !llvm.loop !0
done:
  ret void
}

; A count is only a wish.
; ERROR-NOT: would grow
; WARN: warning: cannot unroll this loop: the module would grow past its budget of
define void @huge(i1 %c) {
entry:
  br label %loop
loop:
  br i1 %c, label %loop, label %done, !llvm.loop !2
done:
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.full"}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.unroll.count", i32 2000000000}
