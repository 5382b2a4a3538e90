; What the table says of ops, and the ops with a rule or two of their own.

define void @main() {
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %x = uitofp i32 %id to float
  %y = call float @dx.op.unary.f32(i32 13, float %x)
  call void @dx.op.barrier(i32 80, i32 9)
  call void @dx.op.barrierByMemoryType(i32 244, i32 3, i32 3)
  ; more code
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 8}
!1 = !{i32 1, i32 9}
!2 = !{!"cs", i32 6, i32 8}
!3 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 8, i32 8, i32 1}, i32 23, !{i32 16, i32 64, i32 32}}}

; INSTR.OPCONST: i32 13, => i32 %id,
; INSTR.OPCONST: i32 80, i32 9 => i32 80, i32 %id
; INSTR.OPERANDRANGE (unlike dxv): + %sum = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %id, i8 4, i8 0) && !{i32 4, => !{i32 0, i64 524288, i32 4,
; VALID: + %sum = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %id, i8 3, i8 0) && !{i32 4, => !{i32 0, i64 524288, i32 4,
; INSTR.ILLEGALDXILOPCODE: i32 13, => i32 9999,
; INSTR.OPCODERESERVED: i32 13, => i32 259,
; INSTR.ILLEGALDXILOPFUNCTION: i32 13, => i32 35,
; INSTR.EXPDXILOPCODEREQUIRESEXPSM: + call void @dx.op.nop(i32 -2147483648)
; INSTR.CALLOLOAD: i32 13, float %x => i32 13, float %x, float %x
; INSTR.OLOAD: + %sine = call double @dx.op.unary.f64(i32 13, double 1.0)
; SM.OPCODE: + call void @dx.op.discard(i32 82, i1 true)
; SM.OPCODE: , i32 23, !{i32 16, i32 64, i32 32} => && !{i32 1, i32 8} => !{i32 1, i32 7} && i32 6, i32 8} => i32 6, i32 7}
; SM.ISSPECIALFLOAT: + %h = fptrunc float %x to half | %nan = call i1 @dx.op.isSpecialFloat.f16(i32 8, half %h)

; INSTR.NOINDEFINITEACOS: i32 13, float %x => i32 15, float 0x7FF0000000000000
; INSTR.NOINDEFINITEASIN: i32 13, float %x => i32 16, float 0x7FF0000000000000
; INSTR.NOINDEFINITELOG: i32 13, float %x => i32 23, float 0xFFF0000000000000
; INSTR.NOINDEFINITEDSXY: i32 13, float %x => i32 83, float 0x7FF0000000000000
; SM.INCOMPATIBLETHREADGROUPDIM: i32 13, => i32 83, && i32 8, i32 8, i32 1 => i32 8, i32 3, i32 1
; VALID: i32 13, => i32 83,
; SM.INCOMPATIBLEDERIVINCOMPUTESHADERMODEL: i32 13, => i32 83, && , i32 23, !{i32 16, i32 64, i32 32} => && !{i32 1, i32 8} => !{i32 1, i32 5} && i32 6, i32 8} => i32 6, i32 5}

; INSTR.BARRIERMODEUSELESSUGROUP: i32 80, i32 9 => i32 80, i32 6
; INSTR.BARRIERMODENOMEMORY: i32 80, i32 9 => i32 80, i32 1
; INSTR.BARRIERFLAGINVALID: i32 244, i32 3 => i32 244, i32 16
; INSTR.BARRIERFLAGINVALID: i32 3, i32 3) => i32 3, i32 8)
; INSTR.BARRIERNONCONSTANTFLAGARGUMENT: i32 244, i32 3 => i32 244, i32 %id
; INSTR.BARRIERREQUIRESNODE: i32 244, i32 3 => i32 244, i32 4

; DECL.ALLOCATERAYQUERYFLAGSARECONST: + %query = call i32 @dx.op.allocateRayQuery(i32 178, i32 %id)

; SM.WAVESIZEVALUE: i32 16, i32 64 => i32 12, i32 64
; SM.WAVESIZEALLZEROWHENUNDEFINED: i32 16, i32 64 => i32 0, i32 64
; SM.WAVESIZEMAXANDPREFERREDZEROWHENNORANGE: i32 16, i32 64 => i32 16, i32 0
; SM.WAVESIZEMAXGREATERTHANMIN: i32 16, i32 64 => i32 64, i32 16
; SM.WAVESIZEPREFERREDINRANGE: i32 64, i32 32 => i32 64, i32 8
; SM.WAVESIZENEEDSSM66OR67: i32 23, !{i32 16, i32 64, i32 32} => i32 11, !{i32 16}
; SM.WAVESIZERANGENEEDSSM68PLUS: !{i32 1, i32 8} => !{i32 1, i32 7} && i32 6, i32 8} => i32 6, i32 7}
; SM.WAVESIZERANGEEXPECTSTHREEPARAMS: i32 64, i32 32 => i32 64, i32 32, i32 32
; SM.WAVESIZEEXPECTSONEPARAM: i32 23, => i32 11,
; SM.WAVESIZETAGDUPLICATE: i32 23, => i32 23, !{i32 16, i32 0, i32 0}, i32 23,
; META.COMPUTEWITHNODE: !{i32 4, => !{i32 13, i32 1, i32 4,

; A multisampled UAV from the heap needs its flag only from validator 1.8.
; META.FLAGSUSAGE: + %heap = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false) | %samples = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %heap, %dx.types.ResourceProperties { i32 4099, i32 265 }) && !{i32 4, => !{i32 0, i64 9663676416, i32 4,
; VALID: + %heap = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false) | %samples = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %heap, %dx.types.ResourceProperties { i32 4099, i32 265 }) && !{i32 4, => !{i32 0, i64 9663676416, i32 4, && !1 = !{i32 1, i32 9} => !1 = !{i32 1, i32 7} && !{i32 1, i32 8} => !{i32 1, i32 7} && i32 6, i32 8} => i32 6, i32 7} && , i32 23, !{i32 16, i32 64, i32 32} => && call void @dx.op.barrierByMemoryType(i32 244, i32 3, i32 3) =>
