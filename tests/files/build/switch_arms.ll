; A driver may run an arm of a switch once for each value, so an arm that has a wave op gets just one.
; RUN: dxil build %s --no-dxv -Fc -
; RUN: dxil build %s --no-dxv -Od -Fc -
target triple = "dxil-pc-shadermodel6.3-library"

; CHECK-LABEL: define i32 @shared_arm(
; CHECK: [[IS_3:%.*]] = icmp eq i32 %x, 3
; CHECK-NEXT: [[A:%.*]] = select i1 [[IS_3]], i32 1, i32 0
; CHECK-NEXT: [[IS_7:%.*]] = icmp eq i32 %x, 7
; CHECK-NEXT: [[B:%.*]] = select i1 [[IS_7]], i32 2, i32 [[A]]
; CHECK-NEXT: [[IS_5:%.*]] = icmp eq i32 %x, 5
; CHECK-NEXT: [[C:%.*]] = select i1 [[IS_5]], i32 1, i32 [[B]]
; CHECK-NEXT: switch i32 [[C]], label %end [
; CHECK-NEXT: i32 1, label %both
; CHECK-NEXT: i32 2, label %seven
; CHECK-NEXT: ]
define i32 @shared_arm(i32 %x) {
entry:
  switch i32 %x, label %end [ i32 3, label %both  i32 7, label %seven  i32 9, label %end  i32 5, label %both ]
both:
  %sum = call i32 @llvm.dx.wave.reduce.usum.i32(i32 %x)
  br label %end
seven:
  %most = call i32 @llvm.dx.wave.reduce.umax.i32(i32 %x)
  br label %end
end:
  %result = phi i32 [ 0, %entry ], [ 0, %entry ], [ %sum, %both ], [ %most, %seven ]
  ret i32 %result
}

; CHECK-LABEL: define i32 @within_the_default(
; CHECK: select i1 {{%.*}}, i32 1, i32 0
; CHECK: [[ARM:%.*]] = select i1 {{%.*}}, i32 2,
; CHECK-NEXT: switch i32 [[ARM]], label %others [
define i32 @within_the_default(i32 %x, i1 %asks) {
entry:
  switch i32 %x, label %others [ i32 3, label %three  i32 7, label %seven ]
three:
  %least = call i32 @llvm.dx.wave.reduce.umin.i32(i32 %x)
  br label %end
seven:
  %most = call i32 @llvm.dx.wave.reduce.umax.i32(i32 %x)
  br label %end
others:
  br i1 %asks, label %ask, label %end
ask:
  %sum = call i32 @llvm.dx.wave.reduce.usum.i32(i32 %x)
  br label %end
end:
  %result = phi i32 [ %least, %three ], [ %most, %seven ], [ 0, %others ], [ %sum, %ask ]
  ret i32 %result
}

; CHECK-LABEL: define i32 @default_is_a_loop(
; CHECK: [[ARM:%.*]] = select i1 {{%.*}}, i32 2,
; CHECK-NEXT: switch i32 [[ARM]], label
define i32 @default_is_a_loop(i32 %x) {
entry:
  switch i32 %x, label %again [ i32 3, label %three  i32 7, label %seven ]
three:
  %least = call i32 @llvm.dx.wave.reduce.umin.i32(i32 %x)
  br label %end
seven:
  %most = call i32 @llvm.dx.wave.reduce.umax.i32(i32 %x)
  br label %end
again:
  %before = phi i32 [ %x, %entry ], [ %sum, %again ]
  %sum = call i32 @llvm.dx.wave.reduce.usum.i32(i32 %before)
  %is_small = icmp ult i32 %sum, 20
  br i1 %is_small, label %again, label %end
end:
  %result = phi i32 [ %least, %three ], [ %most, %seven ], [ %sum, %again ]
  ret i32 %result
}

; Its wave ops are in arms of one value, or after the switch.
; CHECK-LABEL: define i32 @needs_nothing(
; CHECK-NOT: select
; CHECK: switch i32 %x, label %end [
define i32 @needs_nothing(i32 %x) {
entry:
  switch i32 %x, label %end [ i32 3, label %three  i32 7, label %seven ]
three:
  %least = call i32 @llvm.dx.wave.reduce.umin.i32(i32 %x)
  br label %end
seven:
  %most = call i32 @llvm.dx.wave.reduce.umax.i32(i32 %x)
  br label %end
end:
  %own = phi i32 [ 0, %entry ], [ %least, %three ], [ %most, %seven ]
  %sum = call i32 @llvm.dx.wave.reduce.usum.i32(i32 %own)
  ret i32 %sum
}
