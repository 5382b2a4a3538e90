; A switch on 64 bits, of which dxil-spirv makes invalid SPIR-V. The cases differ in either word.
target triple = "dxil-pc-shadermodel6.3-compute"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="6,1,1" {
entry:
  %h = call target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %t = call i32 @llvm.dx.thread.id(i32 0)
  %p = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i64, 1, 0) %h, i32 %t)
  %x = load i64, ptr %p
  %y = mul i64 %x, 3
  switch i64 %y, label %end [ i64 3, label %small
                              i64 12884901891, label %large
                              i64 -3, label %negative ]
small:
  store i64 10, ptr %p
  br label %end
large:
  store i64 %y, ptr %p
  br label %end
negative:
  store i64 30, ptr %p
  br label %end
end:
  ret void
}
