; RUN: dxil opt -mem2reg %s

; CHECK-LABEL: @through_a_pointer(
; CHECK-NOT: alloca
; CHECK: join:
; CHECK-NEXT: %value = phi <2 x i32> [ undef, %entry ], [ %v, %set ]
; CHECK-NEXT: ret <2 x i32> %value
define <2 x i32> @through_a_pointer(i1 %c, <2 x i32> %v) {
entry:
  %value = alloca <2 x i32>
  %address = alloca ptr
  call void @llvm.lifetime.start.p0(ptr %value)
  store ptr %value, ptr %address
  br i1 %c, label %set, label %join
set:
  %p = load ptr, ptr %address
  store <2 x i32> %v, ptr %p
  br label %join
join:
  %r = load <2 x i32>, ptr %value
  ret <2 x i32> %r
}

; CHECK-LABEL: @stays(
; CHECK-COUNT-3: alloca
define void @stays(ptr %out) {
  %escapes = alloca i32
  %punned = alloca i32
  %volatile = alloca i32
  store ptr %escapes, ptr %out
  store float 1.0, ptr %punned
  store volatile i32 1, ptr %volatile
  ret void
}
