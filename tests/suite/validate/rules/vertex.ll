; The packing of a vertex shader's outputs.

define void @main() {
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 0.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float 0.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float 0.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 3, i32 0, i8 0, float 2.0)
  ; more code
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 2}
!1 = !{i32 1, i32 8}
!2 = !{!"vs", i32 6, i32 2}
!3 = !{void ()* @main, !"main", !{!{!4}, !{!5, !6, !7, !8}, null}, null, null}
!4 = !{i32 0, !"SV_VertexID", i8 5, i8 1, !{i32 0}, i8 0, i32 1, i8 1, i32 0, i8 0, null}
!5 = !{i32 0, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!6 = !{i32 1, !"UV", i8 9, i8 0, !{i32 0, i32 1}, i8 2, i32 2, i8 2, i32 1, i8 0, null}
!7 = !{i32 2, !"FOG", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 3, i8 1, null}
!8 = !{i32 3, !"SV_ClipDistance", i8 9, i8 6, !{i32 0}, i8 2, i32 1, i8 1, i32 4, i8 0, null}

; SM.COMPLETEPOSITION: i8 3, float 1.0 => i8 2, float 1.0
; SM.OPCODE: + %slope = call float @dx.op.unary.f32(i32 83, float 1.0)
; SM.STREAMINDEXRANGE: i32 3, i8 1, null => i32 3, i8 1, !{i32 0, i32 1}
; SM.WAVESIZEONCOMPUTEORNODE: null}, null, null} => null}, null, !{i32 11, !{i32 32}}}
; META.SIGNATUREOVERLAP: i32 3, i8 1, null => i32 2, i8 1, null
; VALID: i32 3, i8 1, null => i32 2, i8 2, null
; META.SIGNATUREINDEXCONFLICT: !"SV_ClipDistance", i8 9, i8 6 => !"SV_ViewportArrayIndex", i8 5, i8 5 && i32 4, i8 0, null => i32 2, i8 3, null
; META.SIGNATUREILLEGALCOMPONENTORDER: i32 4, i8 0, null => i32 3, i8 0, null
; META.SIGNATUREDATAWIDTH: !"FOG", i8 9 => !"FOG", i8 8 && i32 3, i8 1, null => i32 2, i8 2, null && null}, null, null} => null}, null, !{i32 0, i64 8388640}}
; META.DUPLICATESYSVALUE: !{!4} => !{!4, !9} && ++ !9 = !{i32 1, !"SV_VertexID", i8 5, i8 1, !{i32 1}, i8 0, i32 1, i8 1, i32 1, i8 0, null}
; META.SYSTEMVALUEROWS: !{i32 0}, i8 0, i32 1 => !{i32 0, i32 1}, i8 0, i32 2
; META.CLIPCULLMAXROWS: !{i32 0}, i8 2, i32 1, i8 1, i32 4 => !{i32 0, i32 1, i32 2}, i8 2, i32 3, i8 1, i32 4
; META.CLIPCULLMAXCOMPONENTS: !7, !8 => !7, !8, !9, !10 && ++ !9 = !{i32 4, !"SV_CullDistance", i8 9, i8 7, !{i32 0}, i8 2, i32 1, i8 4, i32 5, i8 0, null} | !10 = !{i32 5, !"SV_CullDistance", i8 9, i8 7, !{i32 1}, i8 2, i32 1, i8 4, i32 6, i8 0, null}
; SM.INCOMPATIBLESHADERMODEL: !"SV_ClipDistance", i8 9, i8 6, !{i32 0}, i8 2 => !"SV_ShadingRate", i8 5, i8 29, !{i32 0}, i8 1 && null}, null, null} => null}, null, !{i32 0, i64 16777216}}
