; Textures and samplers, in a pixel shader.

define void @main() {
  %flat = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %multi = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)
  %cube = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 2, i32 2, i1 false)
  %image = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %plain = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)
  %shadow = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 1, i32 1, i1 false)
  %i = call i32 @dx.op.coverage.i32(i32 91)
  %u = uitofp i32 %i to float
  %a = call %dx.types.ResRet.f32 @dx.op.sampleBias.f32(i32 61, %dx.types.Handle %flat, %dx.types.Handle %plain, float %u, float 0.5, float undef, float undef, i32 -8, i32 7, i32 undef, float 2.0, float undef)
  %b = call %dx.types.ResRet.f32 @dx.op.sampleCmpLevelZero.f32(i32 65, %dx.types.Handle %cube, %dx.types.Handle %shadow, float %u, float %u, float %u, float undef, i32 undef, i32 undef, i32 undef, float %u)
  %c = call %dx.types.ResRet.f32 @dx.op.textureGather.f32(i32 73, %dx.types.Handle %flat, %dx.types.Handle %plain, float %u, float %u, float undef, float undef, i32 0, i32 0, i32 3)
  %d = call float @dx.op.calculateLOD.f32(i32 81, %dx.types.Handle %flat, %dx.types.Handle %plain, float %u, float %u, float undef, i1 true)
  %e = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %multi, i32 1, i32 %i, i32 %i, i32 undef, i32 undef, i32 undef, i32 undef)
  %f = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %image, i32 undef, i32 %i, i32 4, i32 undef, i32 undef, i32 undef, i32 undef)
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %image, i32 %i, i32 %i, i32 undef, float %d, float %d, float %d, float %d, i8 15)
  ; more code
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!4}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"ps", i32 6, i32 0}
!3 = !{void ()* @main, !"main", null, !4, !{i32 0, i64 8192}}
!4 = !{!{!5, !6, !7}, !{!8}, null, !{!9, !10}}
!5 = !{i32 0, %Texel* undef, !"flat", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
!6 = !{i32 1, %Texel* undef, !"multi", i32 0, i32 1, i32 1, i32 3, i32 4, !{i32 0, i32 9}}
!7 = !{i32 2, %Texel* undef, !"cube", i32 0, i32 2, i32 1, i32 5, i32 0, !{i32 0, i32 9}}
!8 = !{i32 0, %Texel* undef, !"image", i32 0, i32 0, i32 1, i32 2, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
!9 = !{i32 0, %Word* undef, !"plain", i32 0, i32 0, i32 1, i32 0, null}
!10 = !{i32 1, %Word* undef, !"shadow", i32 0, i32 1, i32 1, i32 1, null}

; META.VALIDSAMPLERMODE: i32 1, i32 0, null => i32 1, i32 3, null
; META.VALIDSAMPLERMODE (strict): i32 1, i32 0, null => i32 1, i32 4, null
; INSTR.RESOURCEOFFSETTOOMANY (strict): i32 -8, i32 7 => i32 undef, i32 7
; INSTR.SAMPLERMODEFORSAMPLE: %plain, float => %shadow, float
; INSTR.SAMPLERMODEFORSAMPLEC: %shadow, float => %plain, float
; INSTR.SAMPLERMODEFORLOD: %plain, float %u, float %u, float undef, i1 => %shadow, float %u, float %u, float undef, i1
; INSTR.SAMPLECOMPTYPE: !{i32 0, i32 9} => !{i32 0, i32 5}
; INSTR.IMMBIASFORSAMPLEB: float 2.0 => float 16.0
; VALID: float 2.0 => float -16.0
; INSTR.RESOURCECLASSFORSAMPLERGATHER: 61, %dx.types.Handle %flat => 61, %dx.types.Handle %image
; INSTR.RESOURCEKINDFORSAMPLE: 61, %dx.types.Handle %flat => 61, %dx.types.Handle %multi
; INSTR.RESOURCEKINDFORSAMPLEC: i32 1, i32 5, i32 0 => i32 1, i32 4, i32 0
; INSTR.RESOURCEKINDFORGATHER: 73, %dx.types.Handle %flat => 73, %dx.types.Handle %multi
; INSTR.RESOURCEKINDFORCALCLOD: 81, %dx.types.Handle %flat => 81, %dx.types.Handle %multi
; INSTR.RESOURCEKINDFORTEXTURELOAD: %multi, i32 1 => %cube, i32 1
; INSTR.RESOURCEKINDFORTEXTURESTORE: i32 2, i1 false, => i32 10, i1 false,
; INSTR.RESOURCECOORDINATEMISS: float 0.5 => float undef
; INSTR.RESOURCECOORDINATETOOMANY: float 0.5, float undef => float 0.5, float 0.5
; INSTR.RESOURCEOFFSETMISS: i32 -8, i32 7 => i32 -8, i32 undef
; INSTR.RESOURCEOFFSETTOOMANY: i32 7, i32 undef => i32 7, i32 0
; INSTR.TEXTUREOFFSET: i32 -8, i32 7 => i32 -8, i32 8
; INSTR.TEXTUREOFFSET: i32 -8, i32 7 => i32 %i, i32 7
; INSTR.SAMPLEINDEXFORLOAD2DMS: %multi, i32 1 => %multi, i32 undef
; INSTR.MIPONUAVLOAD: %image, i32 undef => %image, i32 0
; INSTR.OFFSETONUAVLOAD: i32 4, i32 undef, i32 undef, i32 undef => i32 4, i32 undef, i32 1, i32 1
; INSTR.BARRIERMODEFORNONCS: + call void @dx.op.barrier(i32 80, i32 9)
; VALID: + call void @dx.op.barrier(i32 80, i32 2)
; INSTR.OPCONSTRANGE (strict): i32 0, i1 false) => i32 0, i1 undef)
; SM.PSCOVERAGEANDINNERCOVERAGE: + %inner = call i32 @dx.op.innerCoverage.i32(i32 92)
; SM.TGSMUNSUPPORTED: ++ @shared = addrspace(3) global i32 undef && + store i32 %i, i32 addrspace(3)* @shared
