; RUN: dxil opt -dce -globaldce %s

; CHECK-NOT: @unused
; CHECK: @listed =
; CHECK-NEXT: @exported =
; CHECK-NOT: @unused
@unused = internal global i32 0
@listed = external global i32
@exported = global i32 0

define internal void @unused_function() {
  store i32 1, ptr @unused
  call void @unused_function()
  ret void
}

; CHECK-LABEL: @main(
; CHECK: loop:
; CHECK-NEXT: %kept = call i32 @unknown()
; CHECK-NEXT: %volatile = load volatile
; CHECK-NEXT: br i1
; CHECK-NOT: never
; CHECK-NOT: getpointer
define void @main(i1 %again, target("dx.RawBuffer", i32, 1, 0) %h) {
entry:
  br label %loop
loop:
  %cycle = phi i32 [ 0, %entry ], [ %next, %loop ], [ 1, %never ]
  %next = add i32 %cycle, 1
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %h, i32 %next)
  %read = load i32, ptr %p
  %kept = call i32 @unknown()
  %volatile = load volatile i32, ptr @exported
  br i1 %again, label %loop, label %done
never:
  br label %loop
done:
  ret void
}

declare i32 @unknown()

!resources = !{!0}
!0 = !{ptr @listed}
