; A user's op is known to every command that is given the table, and to none that is not.
; RUN: dxil lower %s --ops ../../../ops/examples/twice.ron
; RUN: dxil opt -S -dxil-op-lower %s --ops ../../../ops/examples/twice.ron
; RUN: dxil build %s -o %t --no-dxv --ops ../../../ops/examples/twice.ron && dxil validate %t --ops ../../../ops/examples/twice.ron && dxil dis %t --ops ../../../ops/examples/twice.ron | check CHECK,DIS
; CHECK: @dx.op.unary.f32(i32 900, float
; DIS-SAME: ; Twice(value)

; RUN: not dxil validate %t | check UNKNOWN
; UNKNOWN: 900

target triple = "dxil-pc-shadermodel6.0-compute"

@cell = internal addrspace(3) global float undef

define void @main() #0 {
  %x = load float, ptr addrspace(3) @cell
  %y = call float @llvm.dx.twice.f32(float %x)
  store float %y, ptr addrspace(3) @cell
  ret void
}

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" }
