; Clang 22 has unrolled these loops. Each trip gets its own copy of the wave op in an exit, and none after a loop.
; RUN: dxil opt %s -S -add-convergence-tokens

target triple = "dxil-pc-shadermodel6.6-library"

; for (i = 0; i < 3; ++i) if (key == i) { x = WaveActiveSum(x); break; }
; CHECK-LABEL: @by_counter
; CHECK-COUNT-3: @llvm.dx.wave.reduce.sum
; CHECK-NOT: @llvm.dx.wave.reduce.sum
define i32 @by_counter(i32 %key, i32 %x) local_unnamed_addr {
first:
  %is0 = icmp eq i32 %key, 0
  br i1 %is0, label %work, label %second
work:
  %bin = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x)
  br label %end
second:
  %is1 = icmp eq i32 %key, 1
  br i1 %is1, label %work, label %third
third:
  %is2 = icmp eq i32 %key, 2
  br i1 %is2, label %work, label %end
end:
  %result = phi i32 [ %bin, %work ], [ %x, %third ]
  ret i32 %result
}

; for (i = 0; i < 2; ++i) { if (x < 9 || y > 5) return WaveActiveSum(x); x >>= 1; y <<= 1; }
; CHECK-LABEL: @two_tests_a_trip
; CHECK: br i1 %a1, label %work, label %or1
; CHECK: br i1 %b1, label %work, label %second
; CHECK: br i1 %a2, label [[COPY:%work.+]], label %or2
; CHECK: br i1 %b2, label [[COPY]], label %end
define i32 @two_tests_a_trip(i32 %x, i32 %y) local_unnamed_addr {
first:
  %a1 = icmp ult i32 %x, 9
  br i1 %a1, label %work, label %or1
or1:
  %b1 = icmp ugt i32 %y, 5
  br i1 %b1, label %work, label %second
work:
  %left = phi i32 [ %x, %first ], [ %x, %or1 ], [ %x2, %second ], [ %x2, %or2 ]
  %either = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %left)
  ret i32 %either
second:
  %x2 = lshr i32 %x, %y
  %y2 = shl i32 %y, 1
  %a2 = icmp ult i32 %x2, 9
  br i1 %a2, label %work, label %or2
or2:
  %b2 = icmp ugt i32 %y2, 5
  br i1 %b2, label %work, label %end
end:
  ret i32 0
}

; for (i = 0; i < 2 && x > 9; ++i) { x *= x; if (i == 1 && x == 7) return 0; } return WaveActiveSum(x);
; CHECK-LABEL: @after_the_loop
; CHECK: @llvm.dx.wave.reduce.sum
; CHECK-NOT: @llvm.dx.wave.reduce.sum
define i32 @after_the_loop(i32 %x) local_unnamed_addr {
first:
  %more1 = icmp ugt i32 %x, 9
  br i1 %more1, label %second, label %sequel
sequel:
  %last = phi i32 [ %x, %first ], [ %x2, %second ], [ %x3, %tail ]
  %all = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %last)
  ret i32 %all
second:
  %x2 = mul i32 %x, %x
  %more2 = icmp ugt i32 %x2, 9
  br i1 %more2, label %tail, label %sequel
tail:
  %x3 = mul i32 %x2, %x2
  %is7 = icmp eq i32 %x3, 7
  br i1 %is7, label %end, label %sequel
end:
  ret i32 0
}

; if (a == k || b == k || c == k) return WaveActiveSum(k);
; CHECK-LABEL: @no_loop
; CHECK: @llvm.dx.wave.reduce.sum
; CHECK-NOT: call i32 @llvm.dx.wave.reduce.sum
define i32 @no_loop(i32 %a, i32 %b, i32 %c, i32 %k) local_unnamed_addr {
first:
  %is_a = icmp eq i32 %a, %k
  br i1 %is_a, label %work, label %second
second:
  %is_b = icmp eq i32 %b, %k
  br i1 %is_b, label %work, label %third
third:
  %is_c = icmp eq i32 %c, %k
  br i1 %is_c, label %work, label %end
work:
  %any = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %k)
  ret i32 %any
end:
  ret i32 0
}

; if (a > 3) x = a; else if (b > 3) x = b; else if (c > 3) x = c; else { *out = 0; return 0; } return WaveActiveSum(x);
; CHECK-LABEL: @chain_of_ifs
; CHECK: @llvm.dx.wave.reduce.sum
; CHECK-NOT: call i32 @llvm.dx.wave.reduce.sum
define i32 @chain_of_ifs(i32 %a, i32 %b, i32 %c, ptr %out) local_unnamed_addr {
first:
  %is_a = icmp ugt i32 %a, 3
  br i1 %is_a, label %sequel, label %second
second:
  %is_b = icmp ugt i32 %b, 3
  br i1 %is_b, label %sequel, label %third
third:
  %is_c = icmp ugt i32 %c, 3
  br i1 %is_c, label %sequel, label %none
none:
  store i32 0, ptr %out
  ret i32 0
sequel:
  %x = phi i32 [ %a, %first ], [ %b, %second ], [ %c, %third ]
  %all = call i32 @llvm.dx.wave.reduce.sum.i32(i32 %x)
  ret i32 %all
}

; CHECK: !llvm.ident
; CHECK: warning: this wave op is taken to be for the lanes of one trip of a loop that Clang 22 has unrolled
; CHECK: %bin = call
; CHECK: -disable-llvm-passes
; CHECK: %either = call
; CHECK-NOT: warning
!llvm.ident = !{!0}
!dx.valver = !{!1}
!0 = !{!"clang version 22"}
!1 = !{i32 1, i32 8}
