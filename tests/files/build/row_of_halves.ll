; Eight halves in a row need native 16-bit types.
; RUN: not dxil build %s -o %t --no-dxv

; CHECK: `CBufferLoadLegacy` gives 4 values of a row without native 16-bit types

target triple = "dxil-pc-shadermodel6.6-compute"
%cb = type <{ half, half }>
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %c = call target("dx.CBuffer", %cb) @llvm.dx.resource.handlefrombinding.c(i32 0, i32 0, i32 1, i32 0, ptr null)
  %r = call {half,half,half,half,half,half,half,half} @llvm.dx.resource.load.cbufferrow.8(target("dx.CBuffer", %cb) %c, i32 0)
  %x = extractvalue {half,half,half,half,half,half,half,half} %r, 1
  %f = fpext half %x to float
  %b = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.h(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.rawbuffer.h(target("dx.RawBuffer", float, 1, 0) %b, i32 0, i32 0, float %f)
  ret void
}
