; A library binds its resources in a constructor. Each function binds them itself instead, and hints
; about the variable's memory do not count as uses of it.
; RUN: dxil build %s --no-dxv -Fc -
target triple = "dxil-pc-shadermodel6.3-library"

@Out = internal global { target("dx.TypedBuffer", i32, 1, 0, 0) } poison
@name = private constant [4 x i8] c"Out\00"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @bind, ptr null }]

define internal void @bind() {
  %handle = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 3, i32 1, i32 0, ptr @name)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %handle, ptr @Out
  %fixed = call ptr @llvm.invariant.start.p0(i64 4, ptr @Out)
  call void @llvm.invariant.end.p0(ptr %fixed, i64 4, ptr @Out)
  ret void
}

define void @put(i32 %value) {
  %handle = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr @Out
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) %handle, i32 0, i32 %value)
  ret void
}

define void @rays() "hlsl.shader"="raygeneration" {
  call void @put(i32 7)
  ret void
}

; CHECK-NOT: global_ctors
; CHECK: define void @put(
; CHECK: dx.op.createHandleForLib
; CHECK: define void @rays(
; CHECK: @dx.op.bufferStore.i32({{.*}}, i32 7, i8 15)
; CHECK: !"Out", i32 0, i32 3, i32 1,
