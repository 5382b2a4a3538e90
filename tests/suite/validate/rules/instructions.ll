; LLVM's own instructions, types, declarations and control flow, in a compute shader.

@shared = addrspace(3) global [64 x i32] undef
@table = internal constant [2 x i32] [i32 3, i32 5]

define void @main() {
entry:
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  %x = uitofp i32 %id to float
  %local = alloca [4 x float]
  %slot = getelementptr [64 x i32], [64 x i32] addrspace(3)* @shared, i32 0, i32 %id
  %item = getelementptr [2 x i32], [2 x i32]* @table, i32 0, i32 %id
  %odd = icmp eq i32 %id, 1
  ; more code
  br i1 %odd, label %left, label %right
left:
  br label %end
right:
  br label %end
end:
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"cs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", null, null, !{i32 4, !{i32 8, i32 8, i32 1}}}

; BITCODE.VALID: + %early = add i32 %late, 1 | %late = add i32 %id, 1
; BITCODE.VALID: ret void => %p = phi i32 [ 0, %left ] | ret void
; BITCODE.VALID: ret void => br label %entry
; BITCODE.VALID: left: => left: | %one = add i32 %id, 1 && ret void => %two = add i32 %one, 1 | ret void

; BITCODE.VALID: ++ !llvm.ident = !{!0}
; META.VALUERANGE (strict): + %sum = fadd float %x, %x, !dx.precise !{i32 2}
; META.REQUIRED: !dx.version = !{!0} =>
; META.KNOWN: ++ !notes = !{!0}
; META.TARGET: dxil-ms-dx => spir-ms-dx
; META.WELLFORMED: i32 8, i32 8, i32 1 => i32 8, i32 8
; META.WELLFORMED: !{i32 4, => !{i32 99, i32 0, i32 4,
; META.VERSIONSUPPORTED: !{i32 1, i32 8} => !{i32 1, i32 11}
; META.FLAGSUSAGE: + %wide = zext i32 %id to i64
; VALID: + %wide = zext i32 %id to i64 && !{i32 4, => !{i32 0, i64 1048576, i32 4,
; META.ENTRYFUNCTION: void ()* @main => void ()* @absent && ++ declare void @absent()
; META.ENTRYFUNCTION: !{!3} => !{!3, !3}
; META.ENTRYFUNCTION (unlike dxv): !"main" => !""
; SM.NAME: !"cs" => !"ms"
; SM.DXILVERSION: i32 6, i32 0} => i32 6, i32 1}

; META.USED: + %sum = add i32 %id, 1, !note !0
; META.VALUERANGE: + %h = fptrunc float %x to half, !dx.precise !{i32 2} && !{i32 4, => !{i32 0, i64 32, i32 4,
; INSTR.MINPRECISIONNOTPRECISE: + %h = fptrunc float %x to half | %sum = fadd half %h, %h, !dx.precise !{i32 1} && !{i32 4, => !{i32 0, i64 32, i32 4,
; META.INVALIDCONTROLFLOWHINT: label %right => label %right, !dx.controlflow.hints !9 && ++ !9 = distinct !{!9, !"dx.controlflow.hints", i32 7}
; META.BRANCHFLATTEN: label %right => label %right, !dx.controlflow.hints !9 && ++ !9 = distinct !{!9, !"dx.controlflow.hints", i32 1, i32 2}
; META.FORCECASEONSWITCH: label %right => label %right, !dx.controlflow.hints !9 && ++ !9 = distinct !{!9, !"dx.controlflow.hints", i32 5}
; META.CONTROLFLOWHINTNOTONCONTROLFLOW: + %sum = add i32 %id, 1, !dx.controlflow.hints !9 && ++ !9 = distinct !{!9, !"dx.controlflow.hints", i32 1}
; VALID: label %right => label %right, !dx.controlflow.hints !9 && ++ !9 = distinct !{!9, !"dx.controlflow.hints", i32 1}
; META.WELLFORMED: label %right => label %right, !llvm.loop !9 && ++ !9 = distinct !{!9, !{!"llvm.loop.mustprogress"}}

; INSTR.ALLOWED: ret void => unreachable
; INSTR.ALLOWED: + %address = ptrtoint i32* %item to i32
; INSTR.ALLOWED: + %lane = extractelement <2 x i32> zeroinitializer, i32 %id
; INSTR.NOREADINGUNINITIALIZED: + %sum = add i32 %id, undef
; INSTR.NOIDIVBYZERO: + %q = sdiv i32 %id, 0
; INSTR.NOUDIVBYZERO: + %q = udiv i32 %id, 0
; INSTR.PTRBITCAST: + %p = bitcast [4 x float]* %local to i32*
; INSTR.STRUCTBITCAST: + %p = bitcast i32* %item to %Word*
; INSTR.MINPRECISONBITCAST: + %h = fptrunc float %x to half | %w = bitcast half %h to i16
; INSTR.NOGENERICPTRADDRSPACECAST: + %p = addrspacecast i32 addrspace(3)* %slot to i32*
; INSTR.INBOUNDSACCESS: + %p = getelementptr [4 x float], [4 x float]* %local, i32 0, i32 4
; VALID: + %p = getelementptr [4 x float], [4 x float]* %local, i32 0, i32 3
; INSTR.INBOUNDSACCESS (strict): + %p = getelementptr [4 x float], [4 x float]* %local, i32 0, i32 -1
; INSTR.FAILTORESLOVETGSMPOINTER: + %p = select i1 %odd, i32 addrspace(3)* %slot, i32 addrspace(3)* %slot
; INSTR.EXTRACTVALUE: + %field = extractvalue %Pair zeroinitializer, 0
; INSTR.DXILSTRUCTUSER: + %p = alloca %dx.types.ResRet.f32
; INSTR.ATOMICOPNONGROUPSHAREDORRECORD: + %p = alloca i32 | %old = atomicrmw add i32* %p, i32 1 seq_cst
; INSTR.ATOMICCONST: + %old = atomicrmw add i32* %item, i32 1 seq_cst
; VALID: + %old = atomicrmw add i32 addrspace(3)* %slot, i32 1 seq_cst

; TYPES.NOVECTOR: + %p = alloca <2 x float>
; TYPES.DEFINED: ++ @code = internal global void ()* null && + %p = getelementptr void ()*, void ()** @code, i32 %id
; TYPES.INTWIDTH: + %narrow = trunc i32 %id to i24
; TYPES.NOMULTIDIM: + %p = alloca [2 x [2 x float]]
; TYPES.NOPTRTOPTR: + %p = alloca { i32*, i32 }
; TYPES.I8: + %byte = trunc i32 %id to i8

; FLOW.REDUCIBLE: br label %end => br i1 %odd, label %right, label %end && br label %end => br i1 %odd, label %left, label %end
; FLOW.DEADLOOP: br label %end => br label %left
; FLOW.NORECURSION: + call void @ping() && ++ define void @ping() { | call void @pong() | ret void | } | define void @pong() { | call void @ping() | ret void | }
; FLOW.FUNCTIONCALL: @main() => @main(i32 %n) && void ()* @main => void (i32)* @main

; DECL.SHADERRETURNVOID: void @main => i32 @main && ret void => ret i32 0 && void ()* @main => i32 ()* @main
; DECL.DXILNSRESERVED: ++ %dx.mine = type { i32 } && + %p = alloca %dx.mine
; DECL.DXILFNEXTERN: + call void @elsewhere() && ++ declare void @elsewhere()
; DECL.USEDINTERNAL: ++ @spare = internal global i32 0
; DECL.NOTUSEDEXTERNAL: internal constant => constant
; DECL.USEDEXTERNALFUNCTION: ++ declare void @dx.op.barrier(i32, i32)
; DECL.FNISCALLED: ++ declare void @dx.op.barrier(i32, i32) | @code = global void (i32, i32)* @dx.op.barrier
; DECL.FNFLATTENPARAM: ++ define void @helper(%Pair* %pair) { | ret void | }
; DECL.FNATTRIBUTE: @main() => @main() "fast"="yes"
; VALID: @main() => @main() "fp32-denorm-mode"="ftz"

; SM.THREADGROUPCHANNELRANGE: i32 8, i32 8, i32 1 => i32 1, i32 1, i32 65
; SM.THREADGROUPCHANNELRANGE: i32 8, i32 8, i32 1 => i32 8, i32 0, i32 1
; SM.MAXTHEADGROUP: i32 8, i32 8, i32 1 => i32 32, i32 33, i32 1
; VALID: i32 8, i32 8, i32 1 => i32 32, i32 32, i32 1
; SM.MAXTGSMSIZEONENTRY: + call void @helper() && ++ @more = addrspace(3) global [8129 x i32] undef | define void @helper() { | store i32 0, i32 addrspace(3)* getelementptr ([8129 x i32], [8129 x i32] addrspace(3)* @more, i32 0, i32 0) | ret void | }
; VALID: + call void @helper() && ++ @more = addrspace(3) global [8128 x i32] undef | define void @helper() { | store i32 0, i32 addrspace(3)* getelementptr ([8128 x i32], [8128 x i32] addrspace(3)* @more, i32 0, i32 0) | ret void | }
; SM.CSNOSIGNATURES: !"main", null => !"main", !{!{!{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 1, i32 0, i8 0, null}}, null, null}
