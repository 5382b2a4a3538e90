; RUN: dxil opt %s -structurize -verify-nesting -verify

%result = type { i32, i32 }

; Selections may share a merge block, and a loop may have several exits on its spine.
; CHECK-LABEL: @nests_already(
; CHECK-NOT: {{flag|guard|merge}}
define void @nests_already(i1 %a, i1 %b, i32 %n) {
entry:
  br i1 %a, label %inner, label %end
inner:
  br i1 %b, label %loop, label %end
loop:
  br i1 %a, label %end, label %body
body:
  switch i32 %n, label %latch [ i32 0, label %case
                                i32 1, label %case ]
case:
  call void @work(i32 0)
  br label %latch
latch:
  br i1 %b, label %loop, label %end
end:
  ret void
}

; The second condition becomes the flag.
; CHECK-LABEL: @either(
; CHECK: %flag = phi i1 [ true, %entry ], [ %b, %second ]
; CHECK-NEXT: br i1 %flag, label %then, label %end
define void @either(i1 %a, i1 %b) {
entry:
  br i1 %a, label %then, label %second
second:
  br i1 %b, label %then, label %end
then:
  call void @work(i32 0)
  br label %end
end:
  ret void
}

; No case is copied.
; CHECK-LABEL: @falls_through(
; CHECK: @work(i32 0)
; CHECK: br i1 %flag, label %one, label %end
; CHECK: @work(i32 1)
; CHECK-NOT: @work
define void @falls_through(i32 %n) {
entry:
  switch i32 %n, label %end [ i32 0, label %zero
                              i32 1, label %one ]
zero:
  call void @work(i32 0)
  br label %one
one:
  call void @work(i32 1)
  br label %end
end:
  ret void
}

; The hints go to the one latch.
; CHECK-LABEL: @two_latches(
; CHECK-NOT: llvm.loop
; CHECK: br i1 %{{.*}} label %loop{{.*}}, !llvm.loop
; CHECK-NOT: llvm.loop
define void @two_latches(i1 %a, i1 %b) {
entry:
  br label %loop
loop:
  br i1 %a, label %loop, label %rest, !llvm.loop !0
rest:
  br i1 %b, label %loop, label %end, !llvm.loop !0
end:
  ret void
}

; CHECK-LABEL: @loop_after_loop(
; CHECK: br i1 %a, label %first, label %merge
define void @loop_after_loop(i1 %a) {
entry:
  br label %first
first:
  br i1 %a, label %first, label %second
second:
  br i1 %a, label %second, label %end
end:
  ret void
}

; A struct passes no phi, and the returns become one.
; CHECK-LABEL: @member_after_exit(
; CHECK: %both = call
; CHECK-NEXT: extractvalue %result %both, 1
; CHECK-NOT: phi %result
; CHECK: ret i32
; CHECK-NOT: ret
define i32 @member_after_exit(i1 %a, i1 %b) {
entry:
  br label %loop
loop:
  br i1 %a, label %none, label %latch
latch:
  %both = call %result @load()
  br i1 %b, label %found, label %loop
found:
  %member = extractvalue %result %both, 1
  ret i32 %member
none:
  ret i32 0
}

; CHECK-LABEL: @two_entries(
; CHECK: cycle:
; CHECK: switch i32 %cycle.entry
define void @two_entries(i1 %a, i1 %b) {
entry:
  br i1 %a, label %left, label %right
left:
  call void @work(i32 0)
  br label %right
right:
  call void @work(i32 1)
  br i1 %b, label %left, label %end
end:
  ret void
}

declare void @work(i32)
declare %result @load()

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.disable"}
