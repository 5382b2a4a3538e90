; Indices `C - x`, `x ^ C` and `x | C`, which dxil-spirv reads as `x - C` and `x + C`.
target triple = "dxil-pc-shadermodel6.2-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %in = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.in(i32 0, i32 0, i32 1, i32 0, ptr null)
  %out = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.out(i32 0, i32 0, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.dx.thread.id(i32 0)
  %mirrored = sub i32 3, %t
  %flipped = xor i32 %t, 2
  %upper = or i32 %t, 2
  %pa = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %in, i32 %mirrored)
  %pb = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %in, i32 %flipped)
  %pc = call ptr @llvm.dx.resource.getpointer.in(target("dx.RawBuffer", i32, 0, 0) %in, i32 %upper)
  %a = load i32, ptr %pa
  %b = load i32, ptr %pb
  %c = load i32, ptr %pc
  %hundreds = mul i32 %a, 100
  %tens = mul i32 %b, 10
  %most = add i32 %hundreds, %tens
  %all = add i32 %most, %c
  %p = call ptr @llvm.dx.resource.getpointer.out(target("dx.RawBuffer", i32, 1, 0) %out, i32 %t)
  store i32 %all, ptr %p
  ret void
}
