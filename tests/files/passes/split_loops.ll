; Two nested loops with one list of hints become one. What the outer header has loaded stays as it was
; for all trips of the inner loop, though that writes to the same place.
; RUN: dxil opt %s -S -add-convergence-tokens

target triple = "dxil-pc-shadermodel6.6-library"

@total = internal global i32 1

; CHECK-LABEL: outer:
; CHECK: [[GOES_ON:%.+]] = phi i1 [ false, %entry ], [ false, %latch ], [ true, %inner ]
; CHECK: [[KEPT:%.+]] = phi i32 [ undef, %entry ], [ undef, %latch ], [ %step, %inner ]
; CHECK: [[NEW:%.+]] = load i32, ptr @total
; CHECK-NEXT: %step = select i1 [[GOES_ON]], i32 [[KEPT]], i32 [[NEW]]
; CHECK: %more = add i32 %sum, %step
; CHECK: br i1 %is_small, label %outer, label %latch
define i32 @loads_before_the_inner_loop(i32 %x) local_unnamed_addr {
entry:
  br label %outer
outer:
  %step = load i32, ptr @total
  br label %inner
inner:
  %sum = phi i32 [ %x, %outer ], [ %more, %inner ]
  %more = add i32 %sum, %step
  store i32 %more, ptr @total
  %is_small = icmp ult i32 %more, 9
  br i1 %is_small, label %inner, label %latch, !llvm.loop !2
latch:
  %is_done = icmp ugt i32 %more, 99
  br i1 %is_done, label %end, label %outer, !llvm.loop !2
end:
  %all = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %more)
  ret i32 %all
}

!llvm.ident = !{!0}
!dx.valver = !{!1}
!0 = !{!"clang version 22"}
!1 = !{i32 1, i32 8}
!2 = distinct !{!2, !3}
!3 = !{!"llvm.loop.mustprogress"}
