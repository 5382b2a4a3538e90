; A mesh shader.

define void @main() {
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %first = icmp eq i32 %id, 0
  %payload = call %Pair* @dx.op.getMeshPayload.Pair(i32 170)
  call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1)
  ; more code
  br i1 %first, label %lead, label %all
lead:
  br label %all
all:
  call void @dx.op.emitIndices(i32 169, i32 0, i32 0, i32 1, i32 2)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 5}
!1 = !{i32 1, i32 8}
!2 = !{!"ms", i32 6, i32 5}
!3 = !{void ()* @main, !"main", !{null, !{!4}, !{!5}}, null, !{i32 9, !6}}
!4 = !{i32 0, !"COLOUR", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, null}
!5 = !{i32 0, !"TAG", i8 5, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 0, i8 0, null}
!6 = !{!{i32 128, i32 1, i32 1}, i32 256, i32 200, i32 2, i32 8}
!7 = !{i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7}

; SM.THREADGROUPCHANNELRANGE: i32 128 => i32 129
; SM.MESHSHADERMAXVERTEXCOUNT: i32 256 => i32 257
; SM.MESHSHADERMAXPRIMITIVECOUNT: i32 200 => i32 257
; SM.MESHSHADERPAYLOADSIZE: i32 2, i32 8} => i32 2, i32 16388}
; SM.MESHSHADERPAYLOADSIZEDECLARED: i32 2, i32 8} => i32 2, i32 4}
; SM.MESHSHADEROUTPUTSIZE: !{i32 0}, i8 2, i32 1 => !7, i8 2, i32 8
; SM.MESHSHADERINOUTSIZE: !{i32 0}, i8 2, i32 1 => !7, i8 2, i32 8 && i32 2, i32 8} => i32 2, i32 16384}
; SM.MESHVSIGROWCOUNT: i8 2, i32 1, i8 4 => i8 2, i32 33, i8 4
; SM.MESHPSIGROWCOUNT: i8 1, i32 1, i8 1 => i8 1, i32 33, i8 1
; SM.MESHTOTALSIGROWCOUNT: i8 1, i32 1, i8 1 => i8 1, i32 32, i8 1
; SM.CONSTANTINTERPMODE: !{i32 0}, i8 1 => !{i32 0}, i8 0
; INSTR.MULTIPLEGETMESHPAYLOAD: + %again = call %Pair* @dx.op.getMeshPayload.Pair(i32 170)
; INSTR.MULTIPLESETMESHOUTPUTCOUNTS: + call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1)
; INSTR.MISSINGSETMESHOUTPUTCOUNTS: call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1) =>
; INSTR.NONDOMINATINGSETMESHOUTPUTCOUNTS: call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1) => && lead: => lead: | call void @dx.op.setMeshOutputCounts(i32 168, i32 3, i32 1)
