; As in DXC, `$Globals` stays in space 0 whatever space the others get.
; RUN: dxil build %s -auto-binding-space 3 -o %t --no-dxv && dxil dis %t

target triple = "dxil-pc-shadermodel6.0-compute"

%one = type <{ i32 }>
@globals = private constant [9 x i8] c"$Globals\00"
@a = private constant [2 x i8] c"A\00"

; CHECK-DAG: !"$Globals", i32 0, i32 0, i32 1,
; CHECK-DAG: !"A", i32 3, i32 0, i32 1,
define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %g = call target("dx.CBuffer", %one) @llvm.dx.resource.handlefromimplicitbinding(i32 1, i32 0, i32 1, i32 0, ptr @globals)
  %a = call target("dx.CBuffer", %one) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr @a)
  %p = call ptr addrspace(2) @llvm.dx.resource.getpointer(target("dx.CBuffer", %one) %g, i32 0)
  %q = call ptr addrspace(2) @llvm.dx.resource.getpointer(target("dx.CBuffer", %one) %a, i32 0)
  %x = load i32, ptr addrspace(2) %p
  %y = load i32, ptr addrspace(2) %q
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i32, 1, 0) %b, i32 %x, i32 0, i32 %y)
  ret void
}
