; In a loop that stays, a wave op before a `break` gets a warning, and one after the loop does not.
; RUN: dxil build %s --no-dxv -o %t

define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="4,1,1" {
entry:
  %out = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %thread = call i32 @llvm.dx.thread.id(i32 0)
  br label %test
test:
  %i = phi i32 [0, %entry], [%next, %step]
  %more = icmp ult i32 %i, 4
  br i1 %more, label %body, label %end
body:
  %mine = icmp eq i32 %i, %thread
  br i1 %mine, label %leave, label %step
leave:
  %leaving = call i32 @llvm.dx.wave.active.countbits(i1 true)
  br label %end
step:
  %next = add i32 %i, 1
  br label %test
end:
  %count = phi i32 [0, %test], [%leaving, %leave]
  %sum = call i32 @llvm.dx.wave.reduce.sum(i32 %count)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) %out, i32 %thread, i32 %sum)
  ret void
}

; CHECK: warning: this wave op stands after the exit of a loop
; CHECK: %leaving =
; CHECK-NOT: warning
