; A few bytes that stand for four billion numbers.
; RUN: not dxil asm %s -o %t --no-validate
; CHECK: !dx.viewIdState: the metadata unfolds to more than {{[0-9]+}} values

target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!dx.viewIdState = !{!4}
!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"vs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", null, null, null}
!4 = !{[4000000000 x i32] zeroinitializer}
