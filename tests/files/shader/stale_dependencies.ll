; The table is for eight inputs, and the signature has one row.
; RUN: not dxil validate %s
; CHECK: error: {{.*}}the tables in !dx.viewIdState do not fit the signatures
; RUN: dxil asm %s -o %t && dxil dis %t | check DERIVED
; DERIVED: [6 x i32] [i32 4, i32 4, i32 0, i32 0, i32 0, i32 0]

target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!dx.viewIdState = !{!6}
!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"vs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", !{!{!4}, !{!4}, null}, null, null}
!4 = !{i32 0, !"A", i8 9, i8 0, !5, i8 0, i32 1, i8 4, i32 0, i8 0, null}
!5 = !{i32 0}
!6 = !{[10 x i32] [i32 8, i32 4, i32 1, i32 2, i32 4, i32 8, i32 1, i32 2, i32 4, i32 8]}
