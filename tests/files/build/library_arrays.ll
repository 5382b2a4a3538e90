; A constant index into an unbounded array is a constant address, and equal names are told apart.
; RUN: dxil build %s --no-dxv -Fc - -T lib_6_3
; RUN: dxil build %s --no-dxv -Fc - -T lib_6_6

@name = private constant [2 x i8] c"A\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %all = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 -1, i32 3, ptr @name)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) %all, i32 0, i32 7)
  %one = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 1, i32 0, i32 1, i32 0, ptr @name)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) %one, i32 0, i32 8)
  ret void
}

; CHECK: load {{.*}} getelementptr inbounds ({{.*}} @A, i32 0, i32 3)
; CHECK: load {{.*}} @A.1
