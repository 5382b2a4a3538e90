; RUN: not dxil opt -inline %s
; CHECK: error: `even` is recursive
; CHECK: inline_recursion.ll:10:
define void @even() {
  call void @odd()
  ret void
}

define internal void @odd() {
  call void @even()
  ret void
}
