source_filename = "llvm22.ll"
target datalayout = "e-A5"
target triple = "dxil-pc-shadermodel6.6-library"

%pair = type { i32, <2 x half> }

$group = comdat any

@table = internal unnamed_addr constant [2 x %pair] [%pair { i32 -1, <2 x half> <half 1.0, half 2.0> }, %pair poison], align 16
@text = private local_unnamed_addr constant [3 x i8] c"ab\00", section "words"
@inner = dso_local global ptr getelementptr inbounds nuw (i8, ptr @table, i64 4), comdat($group), !note !20
@wide = hidden addrspace(3) global i128 -18446744073709551617
@local = internal thread_local global i32 0
@0 = external global target("dx.RawBuffer", %pair, 1, 0)

@second = alias i32, getelementptr (i8, ptr @table, i64 8)
@exported = alias void (), ptr @empty

declare !note !20 range(i32 -4, 10) i32 @ranges(i128 range(i128 1, -18446744073709551617), ptr initializes((0, 4), (8, 12)))
declare void @pointers(ptr sret(%pair) align 8, ptr byval(i32) captures(none), ptr captures(address, ret: address, provenance), ptr captures(ret: address_is_null))
declare nofpclass(nan inf nzero) float @floats(float nofpclass(all), ...) memory(read, argmem: readwrite, errnomem: write)
declare ptr @allocate(i64, i64) allockind("alloc,zeroed") allocsize(0, 1) uwtable(sync) "key"="value"
declare void @start() convergent memory(none) uwtable

define void @empty() {
  %value = load i32, ptr @second, align 4
  ret void
}

define fastcc float @flags(i32 %x, float %y, ptr %p) {
entry:
  %narrow = trunc nuw nsw i32 %x to i8
  %wide = zext nneg i8 %narrow to i64
  %or = or disjoint i32 %x, 1
  %less = icmp samesign ult i32 %x, %or
  %negated = fneg nnan arcp float %y
  %sum = fadd fast float %y, %negated
  %product = fmul reassoc contract afn float %y, %sum
  %double = fpext ninf float %y to double
  %chosen = select nsz i1 %less, float %y, float %product
  %frozen = freeze float %chosen
  %member = getelementptr nusw %pair, ptr %p, i64 %wide, i32 1
  %lanes = getelementptr inbounds %pair, ptr %p, <2 x i64> <i64 0, i64 1>, i32 0
  br label %loop
loop:
  %latest = phi nnan float [ %frozen, %entry ], [ %next, %loop ]
  %next = notail call ninf float (float, ...) @floats(float %latest, i32 %x) [ "first"(token none), "second"(i32 1, ptr %p) ]
  br i1 %less, label %loop, label %exit, !note !20
exit:
  ret float %next
}

define void @memory(ptr %p, i32 %count) !dbg !3 {
  %slot = alloca i32, i32 %count, align 4, addrspace(5), !DIAssignID !11
    #dbg_assign(i32 poison, !6, !DIExpression(), !11, ptr addrspace(5) %slot, !DIExpression(), !8)
    #dbg_declare(ptr %p, !6, !DIExpression(), !8)
  %old = atomicrmw fadd ptr %p, float 1.0 syncscope("workgroup") monotonic, align 4, !dbg !8
  %pair = cmpxchg weak ptr %p, i32 0, i32 %count acq_rel acquire, align 8, !dbg !9
  %value = load atomic i32, ptr %p syncscope("singlethread") seq_cst, align 4, !dbg !9
    #dbg_value(i32 %value, !6, !DIExpression(), !8)
    #dbg_value(!DIArgList(i32 %value, i32 1), !6, !DIExpression(4101, 0, 4101, 1, 34, 159), !8)
    #dbg_label(!12, !8)
  ret void, !dbg !8
}

define void @unwinding(ptr %p) personality ptr @allocate {
entry:
  %address = ptrtoaddr ptr %p to i64
  %block = invoke ptr @allocate(i64 %address, i64 4) [ "first"() ] to label %done unwind label %pad
done:
  ret void
pad:
  %caught = landingpad { ptr, i32 } cleanup catch ptr null
  resume { ptr, i32 } %caught
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !{!13})
!1 = !DIFile(filename: "k.c", directory: "", checksumkind: CSK_MD5, checksum: "0123456789abcdef0123456789abcdef")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "memory", scope: !1, file: !1, line: 3, type: !4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null, !5})
!5 = !DICompositeType(tag: DW_TAG_array_type, baseType: !7, size: 64, elements: !{!DISubrange(count: 2)})
!6 = !DILocalVariable(name: "v", arg: 1, scope: !3, file: !1, line: 4, type: !7)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DILocation(line: 5, column: 7, scope: !3)
!9 = !DILocation(line: 6, column: 2, scope: !10)
!10 = distinct !DILexicalBlock(scope: !3, file: !1, line: 6, column: 1)
!11 = distinct !DIAssignID()
!12 = !DILabel(scope: !3, name: "out", file: !1, line: 9)
!13 = !DICompositeType(tag: DW_TAG_enumeration_type, size: 32, elements: !{!14, !15})
!14 = !DIEnumerator(name: "low", value: -3)
!15 = !DIEnumerator(name: "high", value: 18446744073709551615, isUnsigned: true)
!20 = !{!"", !"a note", float 0.5}
