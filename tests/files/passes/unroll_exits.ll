; RUN: dxil opt %s -dxil-loop-unroll,StructurizeLoopExits=1

%dx.types.Handle = type { ptr }

; The exit skips to a guard, and its store comes once, after both trips.
; CHECK-LABEL: @plain_work(
; CHECK: %flag = phi i1
; CHECK-NEXT: br i1 %flag, label %latch, label %[[MERGE:.*]]
; CHECK: store i32 1
; CHECK: %flag{{[0-9]+}} = phi i1
; CHECK: store i32 1
; CHECK: [[MERGE]]:
; CHECK: br i1 %flag{{[0-9]+}}, label %done, label %early
; CHECK: store i32 %i
; CHECK-NOT: store
define void @plain_work(ptr %p, i1 %a, i1 %b) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  br i1 %a, label %inner, label %latch
inner:
  br i1 %b, label %early, label %latch
latch:
  store i32 1, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done, !llvm.loop !0
early:
  store i32 %i, ptr %p
  br label %done
done:
  ret void
}

; Each trip has its own wave op for the lanes that leave in it. The one after the loop stays single.
; CHECK-LABEL: @convergent_work(
; CHECK: @dx.op.waveActiveOp.i32(i32 119, i32 0,
; CHECK: @dx.op.waveActiveOp.i32(i32 119, i32 1,
; CHECK: @dx.op.waveActiveOp.i32(i32 119, i32 9,
; CHECK-NOT: call
define i32 @convergent_work(i32 %lane) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %early, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done, !llvm.loop !0
early:
  %few = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %i, i8 0, i8 0)
  ret i32 %few
done:
  %rest = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 9, i8 0, i8 0)
  ret i32 %rest
}

; Either test leads to the wave op, which each trip has once.
; CHECK-LABEL: @either_test(
; CHECK: store i32 %second,
; CHECK: br i1 %flag, label %early, label %[[GUARD:guard[0-9]+]]
; CHECK: @dx.op.waveActiveOp.i32(i32 119, i32 0,
; CHECK-NEXT: br label %[[GUARD]]
; CHECK: @dx.op.waveActiveOp.i32(i32 119, i32 1,
; CHECK-NOT: waveActiveOp
define void @either_test(ptr %p, i32 %lane) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %early, label %other
other:
  %second = load i32, ptr %p
  %found = icmp eq i32 %i, %second
  br i1 %found, label %early, label %latch
early:
  %few = call i32 @dx.op.waveActiveOp.i32(i32 119, i32 %i, i8 0, i8 0)
  br label %done
latch:
  store i32 %second, ptr %p
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  ret void
}

; A handle and a pointer are made again after the loop, from a phi of their index.
; CHECK-LABEL: @made_again(
; CHECK-NOT: phi {{%dx|ptr}}
; CHECK: [[INDEX:%i[0-9]*]] = phi i32
; CHECK-NEXT: [[HANDLE:%handle[0-9]+]] = call {{.*}} i32 [[INDEX]], i1 true)
; CHECK-NEXT: [[CELL:%cell[0-9]+]] = getelementptr i32, ptr %p, i32 [[INDEX]]
; CHECK-NEXT: @use(%dx.types.Handle [[HANDLE]], ptr [[CELL]])
define void @made_again(ptr %p, i32 %lane) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %handle = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 %i, i1 true)
  %cell = getelementptr i32, ptr %p, i32 %i
  %mine = icmp eq i32 %i, %lane
  br i1 %mine, label %done, label %latch
latch:
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 2
  br i1 %more, label %loop, label %done, !llvm.loop !0
done:
  call void @use(%dx.types.Handle %handle, ptr %cell)
  ret void
}

declare void @use(%dx.types.Handle, ptr)
declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
declare i32 @dx.op.waveActiveOp.i32(i32, i32, i8, i8)

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.unroll.full"}
