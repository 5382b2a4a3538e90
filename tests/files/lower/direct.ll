; The tail marker, names and debug locations stay; dead declarations go; new ones get attributes.
; RUN: dxil lower %s
; RUN: dxil opt -S -dxil-op-lower %s

define half @ceiling(half %a) !dbg !3 {
; CHECK: %r = tail call half @dx.op.unary.f16(i32 28, half %a){{.*}}, !dbg
  %r = tail call half @llvm.ceil.f16(half %a), !dbg !4
  ret half %r
}

define i32 @lane() {
; CHECK: %lane = call i32 @dx.op.waveGetLaneIndex(i32 111)
  %lane = call i32 @llvm.dx.wave.getlaneindex()
  ret i32 %lane
}

declare half @llvm.ceil.f16(half)
declare half @llvm.floor.f16(half)
; CHECK-NOT: @llvm.
; CHECK: declare half @dx.op.unary.f16(i32, half) [[PURE:#[0-9]+]]
; CHECK: declare i32 @dx.op.waveGetLaneIndex(i32) [[WAVE:#[0-9]+]]
; CHECK-DAG: attributes [[PURE]] = { nounwind memory(none) }
; CHECK-DAG: attributes [[WAVE]] = { convergent nounwind memory(read) }

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
!2 = !DIFile(filename: "a.hlsl", directory: "")
!3 = distinct !DISubprogram(name: "ceiling", unit: !1, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 7, scope: !3)
