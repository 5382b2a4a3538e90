; RUN: dxil opt -simplify -dce %s

; CHECK-LABEL: @chains(
; CHECK-NEXT: %c = add i32 %x, 4
; CHECK-NEXT: %r = select i1 %flag, i32 %c, i32 0
; CHECK-NEXT: ret i32 %r
define i32 @chains(i32 %x, i1 %flag) {
  %a = or disjoint i32 %x, 1
  %b = add nsw i32 5, %a
  %c = sub nuw i32 %b, 2
  %wide = sext i32 %c to i64
  %narrow = trunc i64 %wide to i32
  %same = mul i32 1, %narrow
  %bool = zext i1 %flag to i32
  %test = icmp ne i32 %bool, 0
  %r = select i1 %test, i32 %same, i32 0
  ret i32 %r
}

; A GPU may flush a subnormal, and no flag allows regrouping here.
; CHECK-LABEL: @floats(
; CHECK-NEXT: %tiny = fmul float 0x3810000000000000, 5.0
; CHECK-NEXT: %a = fadd fast float %x, 1.0
; CHECK-NEXT: %b = fadd fast float %a, 2.0
; CHECK-NEXT: %precise = fadd float %x, 1.0
; CHECK-NEXT: %one = fmul float %x, 1.0
; CHECK-NEXT: call void @use(float %tiny, float %b, float %a, float %precise, float %one)
define void @floats(float %x) {
  %tiny = fmul float 0x3810000000000000, 0.5
  %a = fadd fast float %x, 1.0
  %b = fadd fast float %a, 2.0
  %again = fadd fast float %x, 1.0
  %precise = fadd float %x, 1.0
  %one = fmul float %x, 1.0
  call void @use(float %tiny, float %b, float %again, float %precise, float %one)
  ret void
}

; Only the cosine is reused: the derivatives and the wave sums see other lanes.
; CHECK-LABEL: @lanes(
; CHECK: some:
; CHECK-NEXT: %ddx2 = call
; CHECK-NEXT: %sum2 = call
; CHECK-NEXT: %early2 = call
; CHECK-NEXT: call void @use(float %cos, float %ddx2, float %sum2, float %early2,
define void @lanes(float %x, i1 %c) {
entry:
  %cos = call float @dx.op.unary.f32(i32 12, float %x)
  %ddx = call float @dx.op.unary.f32(i32 83, float %x)
  %sum = call float @dx.op.waveActiveOp.f32(i32 119, float %x, i8 0, i8 0)
  %early = call float @llvm.dx.ddx.coarse.f32(float %x)
  br i1 %c, label %some, label %done
some:
  %cos2 = call float @dx.op.unary.f32(i32 12, float %x)
  %ddx2 = call float @dx.op.unary.f32(i32 83, float %x)
  %sum2 = call float @dx.op.waveActiveOp.f32(i32 119, float %x, i8 0, i8 0)
  %early2 = call float @llvm.dx.ddx.coarse.f32(float %x)
  call void @use(float %cos2, float %ddx2, float %sum2, float %early2, float %x)
  br label %done
done:
  ret void
}

; The first product no longer promises what only it promised, and `%late` cannot stand for `undef`.
; CHECK-LABEL: @branches(
; CHECK-NEXT: entry:
; CHECK-NEXT: %first = mul i32 %x, %x
; CHECK-NEXT: br i1 %c, label %more, label %join
; CHECK: %late = add i32 %first, %first
; CHECK: %r = phi i32 [ undef, %entry ], [ %late, %more ]
define i32 @branches(i32 %x, i1 %c) {
entry:
  %first = mul nsw i32 %x, %x
  switch i32 2, label %join [ i32 1, label %join
                              i32 2, label %two ]
two:
  br i1 %c, label %more, label %join
more:
  %second = mul i32 %x, %x
  %late = add i32 %first, %second
  br label %join
join:
  %r = phi i32 [ 1, %entry ], [ 1, %entry ], [ undef, %two ], [ %late, %more ]
  ret i32 %r
}

declare void @use(float, float, float, float, float)
declare float @dx.op.unary.f32(i32, float) memory(none)
declare float @dx.op.waveActiveOp.f32(i32, float, i8, i8)
declare float @llvm.dx.ddx.coarse.f32(float) memory(none)

; A debug record may name a value that is computed after it.
; CHECK-LABEL: @early_record(
; CHECK-NEXT: dbg{{.}}value({{(metadata )?}}i32 %x,
; CHECK-NEXT: ret i32 %x
define i32 @early_record(i32 %x) {
  call void @llvm.dbg.value(metadata i32 %same, metadata !{}, metadata !DIExpression())
  %same = add i32 %x, 0
  ret i32 %same
}

declare void @llvm.dbg.value(metadata, metadata, metadata)
