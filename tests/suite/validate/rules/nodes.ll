; A work graph of one node, which a single thread runs.

define void @main() {
  %output = call %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32 247, i32 0)
  %record = call %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32 238, %dx.types.NodeHandle %output, i32 1, i1 true)
  call void @dx.op.outputComplete(i32 241, %dx.types.NodeRecordHandle %record)
  ; more code
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2, !3}
!0 = !{i32 1, i32 8}
!1 = !{!"lib", i32 6, i32 8}
!2 = !{null, !"", null, null, null}
!3 = !{void ()* @main, !"main", null, null, !4}
!4 = !{i32 8, i32 15, i32 13, i32 3, i32 15, !{!"main", i32 0}, i32 16, i32 -1, i32 20, !{!5}, i32 21, !{!6}, i32 4, !{i32 1, i32 1, i32 1}}
!5 = !{i32 1, i32 33, i32 2, !{i32 0, i32 4, i32 2, i32 4}}
!6 = !{i32 1, i32 6, i32 2, !{i32 0, i32 4, i32 2, i32 4}, i32 3, i32 1, i32 0, !{!"next", i32 0}}

; META.WELLFORMED (strict): i32 13, i32 3 => i32 13, i32 9 && i32 33 => i32 9
; DECL.MULTIPLENODEINPUTS: !{!5} => !{!5, !5}
; DECL.NODELAUNCHINPUTTYPE: i32 33 => i32 97
; INSTR.SVCONFLICTINGLAUNCHMODE: + %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
; INSTR.NODERECORDHANDLEUSEAFTERCOMPLETE: + call void @dx.op.barrierByNodeRecordHandle(i32 246, %dx.types.NodeRecordHandle %record, i32 0)
; SM.INCOMPATIBLEDERIVLAUNCH: + %slope = call float @dx.op.unary.f32(i32 83, float 1.0)
; SM.INCOMPATIBLEREQUIRESGROUP: + call void @dx.op.barrier(i32 80, i32 9)
