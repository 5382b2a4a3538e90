; RUN: not dxil opt -scalarizer %s
; CHECK: cannot split [4000000000 x i32]: it has more than 65536 members
; CHECK: scalarize_too_large.ll:6:
define void @f(ptr %p) {
  %a = load [4000000000 x i32], ptr %p
  %b = insertvalue [4000000000 x i32] %a, i32 1, 7
  store [4000000000 x i32] %b, ptr %p
  ret void
}
