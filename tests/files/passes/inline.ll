; RUN: dxil opt -inline %s

; CHECK-NOT: define {{.*}} @clamp
define internal i32 @clamp(ptr byval({ i32, i32 }) %pair) !dbg !4 {
entry:
  %local = alloca i32
  %x = load i32, ptr %pair, !noalias !9, !dbg !6
  store i32 0, ptr %pair
  tail call void @keep(ptr %local), !dbg !6
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %low, label %high
low:
  ret i32 0
high:
  ret i32 %x
}

; CHECK-LABEL: define void @keep(
define void @keep(ptr %p) noinline {
  ret void
}

; CHECK-LABEL: define i32 @main(
; CHECK-NEXT: entry:
; CHECK-NEXT: [[COPY:%.*]] = alloca { i32, i32 }
; CHECK-NEXT: %local = alloca i32
; CHECK: loop:
; CHECK-NEXT: %n = phi i32 [ 0, %entry ], [ %r, %[[AFTER:.*]] ]
; CHECK-NEXT: [[PAIR:%.*]] = load { i32, i32 }, ptr %p
; CHECK-NEXT: store { i32, i32 } [[PAIR]], ptr [[COPY]]
; CHECK-NEXT: %x = load i32, ptr [[COPY]], align 4, !dbg [[INSIDE:![0-9]+]]{{$}}
; CHECK-NEXT: store i32 0, ptr [[COPY]]
; CHECK-NEXT: {{^ *}}call void @keep(ptr %local)
; CHECK: [[AFTER]]:
; CHECK-NEXT: %r = phi i32 [ 0, %low ], [ %x, %high ]
; CHECK-DAG: [[INSIDE]] = !DILocation(line: 2, scope: !{{[0-9]+}}, inlinedAt: [[SITE:![0-9]+]])
; CHECK-DAG: [[SITE]] = distinct !DILocation(line: 9,
define i32 @main(ptr %p, i1 %again) !dbg !5 {
entry:
  br label %loop
loop:
  %n = phi i32 [ 0, %entry ], [ %r, %loop ]
  %r = call i32 @clamp(ptr byval({ i32, i32 }) %p), !dbg !7
  br i1 %again, label %loop, label %done
done:
  ret i32 %n
}

!4 = distinct !DISubprogram(name: "clamp")
!5 = distinct !DISubprogram(name: "main")
!6 = !DILocation(line: 2, scope: !4)
!7 = !DILocation(line: 9, scope: !5)
!9 = distinct !{!9}
