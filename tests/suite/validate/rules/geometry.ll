; A geometry shader from triangles to a strip of them.

define void @main() {
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 1.0)
  call void @dx.op.emitStream(i32 97, i8 0)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"gs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", !{null, !{!4}, null}, null, !{i32 1, !5}}
!4 = !{i32 0, !"COLOUR", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, null}
!5 = !{i32 3, i32 256, i32 1, i32 5, i32 32}

; SM.GSVALIDINPUTPRIMITIVE: i32 3, i32 256 => i32 4, i32 256
; SM.GSOUTPUTVERTEXCOUNTRANGE: i32 256 => i32 1025
; SM.GSTOTALOUTPUTVERTEXDATARANGE: i32 256 => i32 257
; SM.GSVALIDOUTPUTPRIMITIVETOPOLOGY: i32 5, i32 32 => i32 4, i32 32
; SM.GSINSTANCECOUNTRANGE: i32 32} => i32 33}
; SM.MULTISTREAMMUSTBEPOINT: i8 0, null => i8 0, !{i32 0, i32 1} && i32 256, i32 1 => i32 256, i32 3
; INSTR.OPERANDRANGE: i32 97, i8 0 => i32 97, i8 1
