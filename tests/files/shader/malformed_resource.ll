; Metadata of the wrong shape is named by the way to it, with or without validation.
; RUN: not dxil asm %s -o %t
; RUN: not dxil asm %s -o %t --no-validate
; CHECK: the list of resources: UAV 0: expected 11 operands, found a node of 2 operands

target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"cs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", null, !{null, !{!{i32 0, null}}, null, null}, !{i32 4, !{i32 1, i32 1, i32 1}}}
