; Where Clang's optimiser has deleted a loop, an index that was uniform in each trip no longer is.
; RUN: dxil build %s -o %t --no-dxv && dxil dis %t
; RUN: dxil lower %s

; CHECK: @dx.op.createHandle(i32 57, i8 1, i32 0, i32 %{{.*}}, i1 true)
; CHECK-NOT: token
target triple = "dxil-pc-shadermodel6.0-compute"

define void @main() convergent "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %key = call i32 @llvm.dx.flattened.thread.id.in.group()
  %pool = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 4, i32 %key, ptr null)
  %first = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", i32, 1, 0) %pool, i32 0) [ "convergencectrl"(token poison) ]
  store i32 1, ptr %first
  ret void
}
