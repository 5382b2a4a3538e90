; Only what is wrapped as metadata may be computed after the call that takes it.
; RUN: not dxil opt -verify %s

; CHECK: malformed `call`: it uses a value that is not computed on every path to it
; CHECK: @note(metadata i32 %x, i32 %late)
; CHECK-NOT: malformed
define void @main(i32 %x) {
  call void @note(metadata i32 %x, i32 %late)
  call void @note(metadata i32 %late, i32 %x)
  %late = add i32 %x, 1
  ret void
}

declare void @note(metadata, i32)
