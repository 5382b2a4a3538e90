; Buffers: their declarations, their handles and their use.

%Constants = type { float, float, [2 x float] }

define void @main() {
  %source = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %typed = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %list = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  %raw = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 3, i1 false)
  %constants = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %row = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %constants, i32 2)
  %read = call %dx.types.ResRet.f32 @dx.op.bufferLoad.f32(i32 68, %dx.types.Handle %source, i32 %id, i32 undef)
  %x = extractvalue %dx.types.ResRet.f32 %read, 0
  %next = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %list, i8 1)
  call void @dx.op.bufferStore.f32(i32 69, %dx.types.Handle %typed, i32 %id, i32 undef, float %x, float %x, float %x, float %x, i8 15)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %list, i32 %next, i32 0, float %x, float 1.0, float undef, float undef, i8 3, i32 4)
  %old = call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %raw, i32 0, i32 %id, i32 undef, i32 undef, i32 1)
  %size = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %raw, i32 undef)
  %width = extractvalue %dx.types.Dimensions %size, 0
  ; more code
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!4}
!dx.typeAnnotations = !{!10}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 2}
!1 = !{i32 1, i32 8}
!2 = !{!"cs", i32 6, i32 2}
!3 = !{void ()* @main, !"main", null, !4, !{i32 0, i64 16, i32 4, !{i32 64, i32 1, i32 1}}}
!4 = !{!{!5}, !{!6, !7, !8}, !{!9}, null}
!5 = !{i32 0, %Texel* undef, !"source", i32 0, i32 0, i32 1, i32 10, i32 0, !{i32 0, i32 9}}
!6 = !{i32 0, %Texel* undef, !"typed", i32 0, i32 0, i32 1, i32 10, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
!7 = !{i32 1, %Pair* undef, !"list", i32 0, i32 1, i32 1, i32 12, i1 false, i1 true, i1 false, !{i32 1, i32 8}}
!8 = !{i32 2, [2 x %Word]* undef, !"raw", i32 0, i32 2, i32 2, i32 11, i1 false, i1 false, i1 false, null}
!9 = !{i32 0, %Constants* undef, !"constants", i32 0, i32 0, i32 1, i32 36, null}
!10 = !{i32 0, %Constants undef, !{i32 36, !11, !12, !13}}
!11 = !{i32 6, !"a", i32 3, i32 0, i32 7, i32 9}
!12 = !{i32 6, !"b", i32 3, i32 4, i32 7, i32 9}
!13 = !{i32 6, !"c", i32 3, i32 16, i32 7, i32 9}

; META.DENSERESIDS: !{i32 2, [2 x => !{i32 3, [2 x
; META.TEXTURETYPE: %Texel = type { <4 x float> } => %Texel = type { <4 x double> }
; META.STRUCTBUFALIGNMENT: !{i32 1, i32 8}} => !{i32 1, i32 6}}
; META.STRUCTBUFALIGNMENTOUTOFBOUND: !{i32 1, i32 8}} => !{i32 1, i32 2052}}
; VALID: !{i32 1, i32 8}} => !{i32 1, i32 2048}}
; META.COHERENCENOTONAPPENDCONSUME: i32 12, i1 false => i32 12, i1 true
; SM.COUNTERONLYONSTRUCTBUF: i32 11, i1 false, i1 false => i32 11, i1 false, i1 true
; SM.ROVONLYINPS: i1 false, null => i1 true, null
; SM.INVALIDRESOURCEKIND: i32 10, i32 0, => i32 0, i32 0,
; SM.INVALIDRESOURCECOMPTYPE: !{i32 0, i32 9} => !{i32 0, i32 1}
; SM.INVALIDTEXTUREKINDONUAV: i32 10, i1 false => i32 5, i1 false
; SM.INVALIDSAMPLERFEEDBACKTYPE: i32 11, i1 false, i1 false, i1 false, null => i32 17, i1 false, i1 false, i1 false, !{i32 2, i32 2}
; SM.SAMPLECOUNTONLYON2DMS: i32 10, i32 0, => i32 10, i32 4,
; SM.RESOURCERANGEOVERLAP: !"list", i32 0, i32 1, i32 1 => !"list", i32 0, i32 1, i32 2
; SM.RESOURCERANGEOVERLAP: !"typed", i32 0, i32 0, i32 1 => !"typed", i32 0, i32 0, i32 -1
; VALID: !"list", i32 0, i32 1, i32 1 => !"list", i32 1, i32 1, i32 2
; INSTR.REORDERCOHERENTREQUIRESSM69: i1 false, null => i1 false, !{i32 4, i1 true}
; SM.CBUFFERTEMPLATETYPEMUSTBESTRUCT: %Constants* undef => float* undef
; META.WELLFORMED: !"b", i32 3 => !"b", i32 14
; META.WELLFORMED: !11, !12, !13} => !11, !12}
; SM.CBUFFERTEMPLATETYPEMUSTBESTRUCT: i32 1, i32 36, null => i32 2, i32 36, null
; SM.CBUFFERSIZE: i32 36, null => i32 65540, null
; SM.CBUFFEROFFSETOVERLAP: !"b", i32 3, i32 4 => !"b", i32 3, i32 0
; SM.CBUFFERELEMENTOVERFLOW: !"c", i32 3, i32 16 => !"c", i32 3, i32 32
; SM.CBUFFERARRAYOFFSETALIGNMENT: !"c", i32 3, i32 16 => !"c", i32 3, i32 8

; INSTR.OPCONSTRANGE: i8 1, i32 2, i32 3 => i8 1, i32 3, i32 3
; INSTR.OPCONSTRANGE: i8 1, i32 2, i32 3 => i8 1, i32 2, i32 1
; INSTR.OPCONSTRANGE: i8 1, i32 2, i32 3 => i8 4, i32 2, i32 3
; INSTR.OPCONSTRANGE: + %any = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 %id, i1 false)
; VALID: + %any = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 %id, i1 false)
; SM.OPCODEININVALIDFUNCTION: !{i32 1, i32 2} => !{i32 1, i32 6} && i32 6, i32 2} => i32 6, i32 6}
; INSTR.HANDLENOTFROMCREATEHANDLE: + %c = icmp eq i32 %id, 0 | %either = select i1 %c, %dx.types.Handle %raw, %dx.types.Handle %list | %d = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %either, i32 undef)
; INSTR.NOREADINGUNINITIALIZED: %raw, i32 undef => undef, i32 undef

; INSTR.CBUFFEROUTOFBOUND: %constants, i32 2 => %constants, i32 3
; INSTR.CBUFFEROUTOFBOUND (strict): %constants, i32 2 => %constants, i32 -1
; INSTR.CBUFFERCLASSFORCBUFFERHANDLE: %constants, i32 2 => %source, i32 2
; INSTR.CBUFFERCLASSFORCBUFFERHANDLE (strict): %constants, i32 2 => %source, i32 %id
; INSTR.OPCONST (strict): %raw, i32 0 => %raw, i32 undef
; INSTR.OPCONST (unlike dxv): %raw, i32 0 => %raw, i32 %id
; INSTR.RESOURCECLASSFORLOAD: %source, i32 %id => %constants, i32 %id
; INSTR.RESOURCECLASSFORUAVSTORE: %typed, i32 %id => %source, i32 %id
; INSTR.RESOURCEKINDFORBUFFERLOADSTORE: %list, i32 %next => %typed, i32 %next
; INSTR.COORDINATECOUNTFORRAWTYPEDBUF: %source, i32 %id, i32 undef => %source, i32 %id, i32 0
; INSTR.COORDINATECOUNTFORSTRUCTBUF: %next, i32 0 => %next, i32 undef
; INSTR.CONSTALIGNFORRAWBUF: i8 3, i32 4 => i8 3, i32 %id
; INSTR.WRITEMASKFORTYPEDUAVSTORE: float %x, i8 15 => float undef, i8 7
; INSTR.WRITEMASKGAPFORUAV: float 1.0, float undef, float undef, i8 3 => float undef, float 1.0, float undef, i8 5
; INSTR.WRITEMASKMATCHVALUEFORUAVSTORE: i8 3, => i8 1,
; INSTR.UNDEFINEDVALUEFORUAVSTORE: i8 3, => i8 7,
; SM.64BITRAWBUFFERLOADSTORE: + %wide = call %dx.types.ResRet.f64 @dx.op.rawBufferLoad.f64(i32 139, %dx.types.Handle %raw, i32 0, i32 undef, i8 1, i32 8)
; INSTR.CHECKACCESSFULLYMAPPED: + %mapped = call i1 @dx.op.checkAccessFullyMapped.i32(i32 71, i32 %id)
; INSTR.ATOMICINTRINNONUAV: %raw, i32 0 => %source, i32 0
; INSTR.BUFFERUPDATECOUNTERONUAV: %list, i8 1 => %source, i8 1
; INSTR.BUFFERUPDATECOUNTERONRESHASCOUNTER: i1 true => i1 false
; INSTR.ONLYONEALLOCCONSUME: + %last = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %list, i8 -1)
; INSTR.MIPLEVELFORGETDIMENSION: %raw, i32 undef => %raw, i32 0
; INSTR.UNDEFRESULTFORGETDIMENSION: %size, 0 => %size, 1
; INSTR.RESOURCEKINDFORGETDIM: %raw, i32 undef => %constants, i32 undef
