; RUN: dxil opt -scalarizer %s

; CHECK-LABEL: @lanes(
; CHECK: %a.i0 = extractelement <2 x float> %a, i64 0
; CHECK-NEXT: %sum.i0 = fadd nnan float %a.i0, 1.0{{.*}}, !dx.precise
; CHECK-NEXT: %a.i1 = extractelement <2 x float> %a, i64 1
; CHECK-NEXT: %sum.i1 = fadd nnan float %a.i1, 2.0{{.*}}, !dx.precise
; CHECK-NEXT: %swapped.upto0 = insertelement <2 x float> poison, float %sum.i1, i64 0
; CHECK-NEXT: %swapped = insertelement <2 x float> %swapped.upto0, float %sum.i0, i64 1
; CHECK-NEXT: ret <2 x float> %swapped
define <2 x float> @lanes(<2 x float> %a) {
  %sum = fadd nnan <2 x float> %a, <float 1.0, float 2.0>, !dx.precise !0
  %swapped = shufflevector <2 x float> poison, <2 x float> %sum, <2 x i32> <i32 3, i32 2>
  ret <2 x float> %swapped
}

; An i1 can name only two of the lanes.
; CHECK-LABEL: @variable_index(
; CHECK-NEXT: [[AT0:%.*]] = icmp eq i1 %i, false
; CHECK-NEXT: [[L0:%.*]] = select i1 [[AT0]], i32 %x, i32 7
; CHECK-NEXT: [[AT1:%.*]] = icmp eq i1 %i, true
; CHECK-NEXT: [[L1:%.*]] = select i1 [[AT1]], i32 %x, i32 8
; CHECK-NEXT: [[IS1:%.*]] = icmp eq i32 %j, 1
; CHECK-NEXT: [[LOW:%.*]] = select i1 [[IS1]], i32 [[L1]], i32 [[L0]]
; CHECK-NEXT: [[IS2:%.*]] = icmp eq i32 %j, 2
; CHECK-NEXT: [[R:%.*]] = select i1 [[IS2]], i32 9, i32 [[LOW]]
; CHECK-NEXT: ret i32 [[R]]
define i32 @variable_index(i32 %x, i1 %i, i32 %j) {
  %v = insertelement <3 x i32> <i32 7, i32 8, i32 9>, i32 %x, i1 %i
  %r = extractelement <3 x i32> %v, i32 %j
  ret i32 %r
}

; CHECK-LABEL: @nested_phi(
; CHECK: loop:
; CHECK-NEXT: %s.i0 = phi i32 [ 0, %entry ], [ %s.i0, %loop ]
; CHECK-NEXT: %s.i1.i0 = phi i32 [ 0, %entry ], [ %s.i2.i1, %loop ]
; CHECK-NEXT: %s.i2.i0 = phi i32 [ 0, %entry ], [ %v.i0, %loop ]
; CHECK-NEXT: %s.i2.i1 = phi i32 [ 0, %entry ], [ %v.i1, %loop ]
; CHECK-NEXT: %v = load <2 x i32>, ptr %p
; CHECK-NEXT: %v.i0 = extractelement
; CHECK-NEXT: %v.i1 = extractelement
; CHECK-NEXT: br i1
; CHECK: ret i32 %s.i1.i0
define i32 @nested_phi(ptr %p, i1 %again) {
entry:
  br label %loop
loop:
  %s = phi { i32, [1 x i32], <2 x i32> } [ zeroinitializer, %entry ], [ %next, %loop ]
  %old = extractvalue { i32, [1 x i32], <2 x i32> } %s, 2
  %lane = extractelement <2 x i32> %old, i32 1
  %v = load <2 x i32>, ptr %p
  %half = insertvalue { i32, [1 x i32], <2 x i32> } %s, i32 %lane, 1, 0
  %next = insertvalue { i32, [1 x i32], <2 x i32> } %half, <2 x i32> %v, 2
  br i1 %again, label %loop, label %done
done:
  %r = extractvalue { i32, [1 x i32], <2 x i32> } %s, 1, 0
  ret i32 %r
}

!0 = !{i32 1}
