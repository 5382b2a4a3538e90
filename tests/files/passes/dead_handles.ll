; RUN: dxil opt -globaldce %s

; A variable that is only given a handle goes with its stores. One that is read, or seen outside, stays.

; CHECK-NOT: @unread
; CHECK: @read =
; CHECK-NEXT: @exported =
; CHECK-LABEL: @main(
; CHECK-NEXT: store {{.*}} ptr @read
; CHECK-NEXT: store {{.*}} ptr @exported
; CHECK-NEXT: load {{.*}} ptr @read
@unread = internal global target("dx.RawBuffer", i32, 1, 0) poison
@read = internal global target("dx.RawBuffer", i32, 1, 0) poison
@exported = global target("dx.RawBuffer", i32, 1, 0) poison

define void @main(target("dx.RawBuffer", i32, 1, 0) %h) {
  store target("dx.RawBuffer", i32, 1, 0) %h, ptr @unread
  store target("dx.RawBuffer", i32, 1, 0) %h, ptr @read
  store target("dx.RawBuffer", i32, 1, 0) %h, ptr @exported
  %again = load target("dx.RawBuffer", i32, 1, 0), ptr @read
  ret void
}
