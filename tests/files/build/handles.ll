; Each target has its own way to make a handle, and only a marked index is non-uniform.
; RUN: dxil build %s --no-dxv -Fc - -T cs_6_5 | check OLD
; RUN: dxil build %s --no-dxv -Fc - -T cs_6_6 | check NEW
; RUN: dxil build %s --no-dxv -Fc - -T lib_6_6 | check LIBRARY
; RUN: dxil lower %s -T cs_6_6 | check NEW,LOWERED
; RUN: dxil opt -S -dxil-op-lower -mtriple=dxil-pc-shadermodel6.6-compute %s | check NEW,LOWERED

@name = private constant [4 x i8] c"Out\00"

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
  %thread = call i32 @llvm.dx.thread.id(i32 0)
  %group = call i32 @llvm.dx.group.id(i32 0)
  %marked = call i32 @llvm.dx.resource.nonuniformindex(i32 %thread)
  %index = xor i32 %marked, 1
  %own = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 2, i32 5, i32 4, i32 %index, ptr @name)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 1) %own, i32 0, i32 7)
  %shared = call target("dx.TypedBuffer", i32, 1, 0, 1) @llvm.dx.resource.handlefrombinding(i32 2, i32 5, i32 4, i32 %group, ptr @name)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 1) %shared, i32 1, i32 8)
  ret void
}

; OLD: [[REGISTER:%.*]] = add i32 %index, 5
; OLD: %own = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 [[REGISTER]], i1 true)
; OLD: %shared = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 {{%.*}}, i1 false)

; NEW: @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 5, i32 8, i32 2, i8 1 }, i32 {{%.*}}, i1 true)
; NEW-NEXT: %own = call %dx.types.Handle @dx.op.annotateHandle({{.*}} { i32 4106, i32 260 })
; NEW-NEXT: @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %own, i32 0, i32 undef, i32 7, i32 7, i32 7, i32 7, i8 15)
; NEW: @dx.op.createHandleFromBinding({{.*}}, i1 false)
; LOWERED-NOT: llvm.dx
; LOWERED: ptr @Out, !"Out", i32 2, i32 5, i32 4, i32 10,

; LIBRARY: @Out = external constant [4 x %dx.types.Handle]
; LIBRARY: i32 0, i32 %index, !dx.nonuniform
; LIBRARY: @dx.op.createHandleForLib.dx.types.Handle(i32 160,
; LIBRARY: i32 0, i32 %group{{$}}
