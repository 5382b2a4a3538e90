; Which function is the entry point, and what its attributes become.
; RUN: dxil build %s --no-dxv -Fc - | check LIBRARY
; RUN: dxil build %s --no-dxv -Fc - -T cs_6_8 -E ranged | check RANGED
; RUN: dxil build %s --no-dxv -Fc - -T cs_6_6 -E fixed | check FIXED
; RUN: not dxil build %s --no-dxv -Fc - -T cs_6_8 | check WHICH
; RUN: not dxil build %s --no-dxv -Fc - -T cs_6_8 -E fixd | check TYPO
; RUN: not dxil build %s --no-dxv -Fc - -T ps_6_8 -E fixed | check STAGE
; RUN: not dxil build %s --no-dxv -Fc - -T cs_6_6 -E ranged | check RANGE
target triple = "dxil-pc-shadermodel6.8-library"

define void @fixed() "hlsl.shader"="compute" "hlsl.numthreads"="8,4,2" "hlsl.wavesize"="32,0,0" {
  ret void
}

define void @ranged() "hlsl.shader"="compute" "hlsl.numthreads"="64,1,1" "hlsl.wavesize"="16,64,32" {
  ret void
}

define i32 @exported(i32 %x) {
  ret i32 %x
}

define hidden i32 @private(i32 %x) {
  ret i32 %x
}

; LIBRARY: define void @fixed()
; LIBRARY: define void @ranged()
; LIBRARY: define i32 @exported(
; LIBRARY-NOT: @private

; RANGED-NOT: @exported
; RANGED: !{i32 4, !{{[0-9]+}}, i32 23, [[WAVE:![0-9]+]]}
; RANGED: [[WAVE]] = !{i32 16, i32 64, i32 32}

; FIXED: !{i32 4, [[THREADS:![0-9]+]], i32 11, [[WAVE:![0-9]+]]}
; FIXED: [[THREADS]] = !{i32 8, i32 4, i32 2}
; FIXED: [[WAVE]] = !{i32 32}

; WHICH: needs one entry point, and the module has 2: [fixed, ranged]
; TYPO: it has the entry point `fixed`
; STAGE: `fixed` is a compute shader, and the target is ps_6_8
; RANGE: a range of wave sizes needs shader model 6.8
