; Hints and convergence tokens go.
; RUN: dxil opt -S -dxil-op-lower %s

define i32 @f(i1 %c, i32 %n) convergent {
; CHECK: define i32 @f(
; CHECK-NEXT: %p = alloca
; CHECK-NEXT: call void @other(i32 %n){{$}}
; CHECK-NEXT: %sum = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %n, i8 0, i8 1)
; CHECK-NOT: convergencectrl
  %p = alloca i32
  %token = call token @llvm.experimental.convergence.entry()
  call void @llvm.assume(i1 %c)
  %same = call i32 @llvm.expect.i32(i32 %n, i32 1)
  call void @other(i32 %same) [ "convergencectrl"(token %token) ]
  call void @llvm.lifetime.start.p0(ptr %p)
  %sum = call i32 @llvm.dx.wave.reduce.usum.i32(i32 %n) [ "convergencectrl"(token %token) ]
  ret i32 %sum
}

declare void @other(i32) convergent
