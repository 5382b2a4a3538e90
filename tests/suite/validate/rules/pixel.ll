; The signatures of a pixel shader.

define void @main() {
  %u = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef)
  %v = call float @dx.op.evalCentroid.f32(i32 89, i32 1, i32 0, i8 0)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %u)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %v)
  ; more code
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 1}
!1 = !{i32 1, i32 8}
!2 = !{!"ps", i32 6, i32 1}
!3 = !{void ()* @main, !"main", !{!{!4, !5, !6, !7}, !{!8, !9}, null}, null, !{i32 0, i64 4194304}}
!4 = !{i32 0, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!5 = !{i32 1, !"UV", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 1, i8 0, null}
!6 = !{i32 2, !"TAG", i8 5, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 2, i8 0, null}
!7 = !{i32 3, !"SV_Barycentrics", i8 9, i8 28, !{i32 0}, i8 2, i32 1, i8 3, i32 -1, i8 -1, null}
!8 = !{i32 0, !"SV_Target", i8 9, i8 16, !{i32 1}, i8 0, i32 1, i8 1, i32 1, i8 0, null}
!9 = !{i32 1, !"SV_Depth", i8 9, i8 17, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}

; INSTR.OPCONSTRANGE: i32 4, i32 1, i32 0 => i32 4, i32 4, i32 0
; INSTR.OPERANDRANGE: i32 4, i32 1, i32 0 => i32 4, i32 1, i32 1
; INSTR.OPERANDRANGE: i8 1, i32 undef => i8 3, i32 undef
; INSTR.OPERANDRANGE (strict): i8 1, i32 undef => i8 2, i32 undef
; INSTR.OPCONST: i8 1, i32 undef => i8 undef, i32 undef
; META.WELLFORMED: !"UV", i8 9, i8 0, !{i32 0} => !"UV", i8 9, i8 0, !{i32 0, i32 1}
; META.WELLFORMED: i32 1, i8 1, i32 2, i8 0 => i32 2, i8 1, i32 2, i8 0
; SM.OPERAND: i8 1, i32 undef => i8 1, i32 0
; INSTR.CANNOTPULLPOSITION: i32 89, i32 1 => i32 89, i32 0
; INSTR.EVALINTERPOLATIONMODE: i32 89, i32 1 => i32 89, i32 2
; INSTR.ATTRIBUTEATVERTEXNOINTERPOLATION: + %first = call float @dx.op.attributeAtVertex.f32(i32 137, i32 1, i32 0, i8 0, i8 0)
; INSTR.SIGNATUREOPERATIONNOTINENTRY: + call void @helper() && ++ define void @helper() { | call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 0.0) | ret void | }
; SM.UNDEFINEDOUTPUT: i32 5, i32 1, i32 0 => i32 5, i32 0, i32 0

; META.SEMANTICLEN: !"UV" => !"A_NAME_OF_SIXTY_FIVE_CHARACTERS_WHICH_IS_ONE_MORE_THAN_IS_ALLOWED"
; META.INTERPMODEVALID: !{i32 0}, i8 2, i32 1, i8 2 => !{i32 0}, i8 8, i32 1, i8 2
; META.NOSEMANTICOVERLAP: !"TAG" => !"uv"
; META.SEMAKINDMATCHESNAME (strict): !"SV_Position" => !"PLACE"
; META.SEMANTICCOMPTYPE: i8 4, i32 1, i8 4 => i8 4, i32 1, i8 3
; META.SIGNATURECOMPTYPE: !"UV", i8 9 => !"UV", i8 0
; META.INTEGERINTERPMODE: !{i32 0}, i8 1, => !{i32 0}, i8 2,
; META.SEMANTICSHOULDBEALLOCATED: i32 2, i8 0, null => i32 -1, i8 -1, null
; META.SEMANTICSHOULDNOTBEALLOCATED: i8 1, i32 -1, i8 -1 => i8 1, i32 2, i8 0
; META.SIGNATUREOUTOFRANGE: i32 2, i8 0, null => i32 32, i8 0, null
; VALID: i32 2, i8 0, null => i32 31, i8 3, null
; META.INTERPMODEINONEROW: i32 2, i8 0, null => i32 1, i8 2, null
; META.BARYCENTRICSINTERPOLATION: i8 2, i32 1, i8 3 => i8 1, i32 1, i8 3
; META.BARYCENTRICSFLOAT3: i8 2, i32 1, i8 3 => i8 2, i32 1, i8 2
; META.BARYCENTRICSTWOPERSPECTIVES: !6, !7 => !6, !7, !10 && ++ !10 = !{i32 4, !"SV_Barycentrics", i8 9, i8 28, !{i32 1}, i8 3, i32 1, i8 3, i32 -1, i8 -1, null}
; VALID: !6, !7 => !6, !7, !10 && ++ !10 = !{i32 4, !"SV_Barycentrics", i8 9, i8 28, !{i32 1}, i8 4, i32 1, i8 3, i32 -1, i8 -1, null}
; META.SEMANTICINDEXMAX: !{i32 1}, i8 0, i32 1, i8 1, i32 1 => !{i32 8}, i8 0, i32 1, i8 1, i32 8
; SM.SEMANTIC: !"TAG", i8 5, i8 0 => !"SV_GroupIndex", i8 5, i8 23
; SM.NOINTERPMODE: !{i32 1}, i8 0 => !{i32 1}, i8 2
; SM.NOPSOUTPUTIDX: !{i32 1}, i8 0, i32 1 => !{i32 1, i32 2}, i8 0, i32 2
; SM.PSTARGETINDEXMATCHESROW: i8 16, !{i32 1} => i8 16, !{i32 0}
; SM.PSTARGETCOL0: i8 1, i32 1, i8 0, null => i8 1, i32 1, i8 1, null
; SM.PSOUTPUTSEMANTIC: !"SV_Target", i8 9, i8 16 => !"COLOUR", i8 9, i8 0
; SM.PSMULTIPLEDEPTHSEMANTIC: !8, !9 => !8, !9, !10 && ++ !10 = !{i32 2, !"SV_DepthLessEqual", i8 9, i8 18, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}
; SM.PSCONSISTENTINTERP: !"SV_Depth", i8 9, i8 17 => !"SV_DepthLessEqual", i8 9, i8 18
; SM.VIEWIDNEEDSSLOT: + %view = call i32 @dx.op.viewID.i32(i32 138) && !{i32 0}, i8 1, i32 1, i8 1, i32 2 => !10, i8 1, i32 30, i8 4, i32 2 && ++ !10 = !{i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29}
