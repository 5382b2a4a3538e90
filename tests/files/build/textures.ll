; Kinds of texture that LLVM's types can name and Clang 23 cannot, and calls that fit no op.
; RUN: dxil build %s -E cube -o %t && dxil dis %t | check CUBE
; RUN: dxil build %s -E volume -o %t && dxil dis %t | check VOLUME
; RUN: not dxil build %s -E few_coordinates -o %t | check FEW
; RUN: not dxil build %s -E many_coordinates -o %t | check MANY
; RUN: not dxil build %s -E few_arguments -o %t | check ARGUMENTS
; RUN: not dxil build %s -E both_modes -o %t | check MODES
; RUN: not dxil build %s -E implied_level -o %t | check IMPLIED

target triple = "dxil-pc-shadermodel6.0-compute"

@out = addrspace(3) global float undef

define void @cube() #0 {
  %cubes = call target("dx.Texture", float, 0, 0, 0, 9) @llvm.dx.resource.handlefrombinding.t9(i32 0, i32 0, i32 1, i32 0, ptr null)
  %filter = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.s0(i32 0, i32 0, i32 1, i32 0, ptr null)
  %x = call float @llvm.dx.resource.samplelevel.t9(target("dx.Texture", float, 0, 0, 0, 9) %cubes, target("dx.Sampler", 0) %filter, <4 x float> <float 1.0, float 2.0, float 3.0, float 4.0>, float 5.0, <3 x i32> zeroinitializer)
  store volatile float %x, ptr addrspace(3) @out
  ret void
}
; CUBE: @dx.op.sampleLevel.f32(i32 62, {{.*}}, float 3.000000e+00, float 4.000000e+00, i32 undef, i32 undef, i32 undef, float 5.000000e+00)

define void @volume() #0 {
  %line = call target("dx.Texture", float, 0, 0, 0, 1) @llvm.dx.resource.handlefrombinding.t1(i32 0, i32 0, i32 1, i32 0, ptr null)
  %block = call target("dx.Texture", float, 1, 0, 0, 4) @llvm.dx.resource.handlefrombinding.u4(i32 0, i32 0, i32 1, i32 0, ptr null)
  %from = call ptr @llvm.dx.resource.getpointer.t1(target("dx.Texture", float, 0, 0, 0, 1) %line, i32 7)
  %to = call ptr @llvm.dx.resource.getpointer.u4(target("dx.Texture", float, 1, 0, 0, 4) %block, <3 x i32> <i32 1, i32 2, i32 3>)
  %x = load float, ptr %from
  store float %x, ptr %to
  %y = call float @llvm.dx.resource.load.level.u4(target("dx.Texture", float, 1, 0, 0, 4) %block, <3 x i32> <i32 4, i32 5, i32 6>, i32 0, <3 x i32> zeroinitializer)
  store float %y, ptr %to
  ret void
}
; VOLUME: @dx.op.textureLoad.f32(i32 66, {{.*}}, i32 0, i32 7, i32 undef, i32 undef, i32 undef, i32 undef, i32 undef)
; VOLUME: @dx.op.textureStore.f32(i32 67, {{.*}}, i32 1, i32 2, i32 3, float {{.*}}, i8 15)
; VOLUME: @dx.op.textureLoad.f32(i32 66, {{.*}}, i32 undef, i32 4, i32 5, i32 6, i32 undef, i32 undef, i32 undef)

define void @few_coordinates() #0 {
  %block = call target("dx.Texture", float, 1, 0, 0, 4) @llvm.dx.resource.handlefrombinding.u4(i32 0, i32 0, i32 1, i32 0, ptr null)
  %to = call ptr @llvm.dx.resource.getpointer.v2(target("dx.Texture", float, 1, 0, 0, 4) %block, <2 x i32> zeroinitializer)
  store float 1.0, ptr %to
  ret void
}
; FEW: a Texture3D has no element with 2 coordinates

define void @many_coordinates() #0 {
  %line = call target("dx.Texture", float, 0, 0, 0, 1) @llvm.dx.resource.handlefrombinding.t1(i32 0, i32 0, i32 1, i32 0, ptr null)
  %x = call float @llvm.dx.resource.load.level.v4(target("dx.Texture", float, 0, 0, 0, 1) %line, <4 x i32> zeroinitializer, i32 0, i32 0)
  store volatile float %x, ptr addrspace(3) @out
  ret void
}
; MANY: these arguments do not fit `TextureLoad`

define void @few_arguments() #0 {
  %line = call target("dx.Texture", float, 0, 0, 0, 1) @llvm.dx.resource.handlefrombinding.t1(i32 0, i32 0, i32 1, i32 0, ptr null)
  %x = call float @llvm.dx.resource.samplelevel.t1(target("dx.Texture", float, 0, 0, 0, 1) %line)
  store volatile float %x, ptr addrspace(3) @out
  ret void
}
; ARGUMENTS: Cannot create SampleLevel operation: Wrong number of arguments

define void @both_modes() #0 {
  %line = call target("dx.Texture", float, 0, 0, 0, 1) @llvm.dx.resource.handlefrombinding.t1(i32 0, i32 0, i32 1, i32 0, ptr null)
  %filter = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.s0(i32 0, i32 0, i32 1, i32 0, ptr null)
  %x = call float @llvm.dx.resource.samplelevel.f32(target("dx.Texture", float, 0, 0, 0, 1) %line, target("dx.Sampler", 0) %filter, float 0.5, float 0.0, i32 0)
  %y = call float @llvm.dx.resource.samplecmplevelzero(target("dx.Texture", float, 0, 0, 0, 1) %line, target("dx.Sampler", 0) %filter, float 0.5, float %x, i32 0)
  store volatile float %y, ptr addrspace(3) @out
  ret void
}
; MODES: is not given the sampler that it needs

define void @implied_level() #0 {
  %line = call target("dx.Texture", float, 0, 0, 0, 1) @llvm.dx.resource.handlefrombinding.t1(i32 0, i32 0, i32 1, i32 0, ptr null)
  %filter = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.s0(i32 0, i32 0, i32 1, i32 0, ptr null)
  %x = call float @llvm.dx.resource.sample(target("dx.Texture", float, 0, 0, 0, 1) %line, target("dx.Sampler", 0) %filter, float 0.5, i32 0)
  store volatile float %x, ptr addrspace(3) @out
  ret void
}
; IMPLIED: `Sample` in the compute stage needs shader model 6.6

attributes #0 = { "hlsl.shader"="compute" "hlsl.numthreads"="4,4,1" }
