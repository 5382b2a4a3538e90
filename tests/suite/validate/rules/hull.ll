; A hull shader for triangles.

define void @main() {
  %point = call i32 @dx.op.outputControlPointID.i32(i32 107)
  %x = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 2)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %x)
  ; more code
  ret void
}

define void @factors() {
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 4.0)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 1, i32 0, i8 0, float 4.0)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"hs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", !{!{!4}, !{!4}, !{!5, !6}}, null, !{i32 3, !7}}
!4 = !{i32 0, !"PLACE", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, null}
!5 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1, i32 2}, i8 0, i32 3, i8 1, i32 0, i8 3, null}
!6 = !{i32 1, !"SV_InsideTessFactor", i8 9, i8 26, !{i32 0}, i8 0, i32 1, i8 1, i32 3, i8 0, null}
!7 = !{void ()* @factors, i32 3, i32 4, i32 2, i32 1, i32 3, float 64.0}

; SM.HSINPUTCONTROLPOINTCOUNTRANGE: @factors, i32 3 => @factors, i32 33
; SM.ZEROHSINPUTCONTROLPOINTWITHINPUT: @factors, i32 3 => @factors, i32 0
; SM.OUTPUTCONTROLPOINTCOUNTRANGE: i32 3, i32 4, => i32 3, i32 33,
; SM.VALIDDOMAIN: i32 4, i32 2, => i32 4, i32 0,
; META.TESSELLATORPARTITION: i32 1, i32 3, float => i32 0, i32 3, float
; META.TESSELLATOROUTPUTPRIMITIVE: i32 3, float => i32 0, float
; META.TESSELLATORPARTITION (strict): i32 1, i32 3, float => i32 9, i32 3, float
; META.TESSELLATOROUTPUTPRIMITIVE (strict): i32 3, float => i32 9, float
; META.MAXTESSFACTOR: float 64.0 => float 65.0
; SM.TRIOUTPUTPRIMITIVEMISMATCH: i32 3, float => i32 2, float
; SM.ISOLINEOUTPUTPRIMITIVEMISMATCH: i32 4, i32 2, => i32 4, i32 1,
; SM.TESSFACTORFORDOMAIN: !"SV_InsideTessFactor", i8 9, i8 26 => !"INSIDE", i8 9, i8 0
; SM.TESSFACTORSIZEMATCHDOMAIN: i32 1, i32 2}, i8 0, i32 3 => i32 1}, i8 0, i32 2
; SM.INSIDETESSFACTORSIZEMATCHDOMAIN: i8 1, i32 3, i8 0 => i8 2, i32 3, i8 0
; INSTR.OPERANDRANGE: i8 0, i32 2) => i8 0, i32 3)
; SM.OPCODEININVALIDFUNCTION: + call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 4.0)
; SM.HULLPASSTHRUCONTROLPOINTCOUNTMATCH: void ()* @main => void ()* @through && ++ declare void @through()
; SM.OUTPUTCONTROLPOINTSTOTALSCALARS: void ()* @main => void ()* @through && i32 3, i32 4, => i32 32, i32 32, && !{i32 0}, i8 2, i32 1 => !8, i8 2, i32 32 && ++ declare void @through() | !8 = !{i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31}
