; A store through a handle that no path binds is refused, not dropped.
; RUN: not dxil build %s --no-dxv -Fc -

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %thread = call i32 @llvm.dx.thread.id(i32 0)
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %held = phi target("dx.TypedBuffer", i32, 1, 0, 0) [poison, %entry], [%handle, %loop]
  %more = icmp ult i32 %i, %thread
  %handle = select i1 %more, target("dx.TypedBuffer", i32, 1, 0, 0) %held, target("dx.TypedBuffer", i32, 1, 0, 0) poison
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) %handle, i32 %i, i32 7)
  %next = add i32 %i, 1
  br i1 %more, label %loop, label %end
end:
  ret void
}

; CHECK: error: {{.*}}unique global resource
