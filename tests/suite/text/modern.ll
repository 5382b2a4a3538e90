source_filename = "a\22b.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-library"

%0 = type { i32, %pair }
%pair = type <{ i8, [2 x half] }>
%"with space" = type {}
%hidden = type opaque

$shared = comdat any

@0 = private unnamed_addr constant [4 x i8] c"a\22\FF\00", align 1
@"quoted name" = internal addrspace(3) global %0 { i32 -1, %pair <{ i8 7, [2 x half] [half 0xH3C00, half 0xH7D01] }> }
@empty = dso_local global %"with space" zeroinitializer, section "data", comdat($shared), align 16, !note !0
@unknown = external hidden local_unnamed_addr global %hidden
@weak = extern_weak global i128
@preset = weak_odr protected externally_initialized global i128 -170141183460469231731687303715884105728
@floats = constant [7 x float] [float 1.500000e+00, float -0.000000e+00, float 0x3FB99999A0000000, float 0x7FF0000000000000, float 0x7FF4000000000000, float 0xFFF8000020000000, float 0x36A0000000000000]
@doubles = constant [4 x double] [double 1.000000e-01, double 1.000000e+300, double 0x3FD5555555555555, double 4.940660e-324]
@later = global [3 x ptr] [ptr @memory, ptr getelementptr inbounds nuw (i8, ptr @last, i32 4), ptr addrspacecast (ptr addrspace(3) @"quoted name" to ptr)]
@sum = global i32 add (i32 ptrtoint (ptr @last to i32), i32 1)
@last = global <4 x i32> splat (i32 5)
@handle = global target("dx.RawBuffer", { float, i1 }, 1, 0) poison

; Function Attrs: nounwind memory(argmem: readwrite)
define internal fastcc noundef range(i32 0, 5) i32 @memory(ptr byval(%pair) align 4 dereferenceable(5) %out, i32 %0, <2 x ptr> %pointers) unnamed_addr #0 align 2 !note !1 {
  %2 = alloca [2 x i32], align 8
  %3 = alloca i8, i32 %0, align 1, addrspace(3)
  %4 = load volatile i32, ptr %2, align 4, !note !1, !other !0
  %5 = load atomic i32, ptr %2 syncscope("workgroup") acquire, align 4
  store atomic volatile i32 %5, ptr %2 syncscope("singlethread") release, align 4
  %6 = atomicrmw volatile umax ptr %2, i32 1 seq_cst, align 4
  %7 = atomicrmw fadd ptr %2, float 1.000000e+00 monotonic, align 4
  %8 = cmpxchg weak volatile ptr %2, i32 0, i32 %6 acq_rel monotonic, align 4
  %9 = extractvalue { i32, i1 } %8, 0, !note !1
  %10 = getelementptr nusw nuw %pair, ptr %out, i32 0, i32 1, i32 %9, !note !1
  %11 = getelementptr i32, <2 x ptr> %pointers, <2 x i32> <i32 0, i32 1>
  %12 = extractelement <2 x ptr> %11, i64 1
  fence seq_cst
  ret i32 %4
}

define <2 x float> @values(i32 %a, <2 x float> %"1st") {
entry:
  %add = add nuw nsw i32 %a, 1
  %shift = lshr exact i32 %add, 2
  %or = or disjoint i32 %shift, 4
  %narrow = trunc nuw i32 %or to i7
  %wide = zext nneg i7 %narrow to i64
  %less = icmp samesign ult i64 %wide, 9
  %minus = fneg nnan <2 x float> %"1st"
  %rest = frem fast <2 x float> %minus, splat (float 2.000000e+00)
  %half = fptrunc contract afn <2 x float> %rest to <2 x half>
  %unordered = fcmp ninf uno <2 x half> %half, zeroinitializer
  %pick = select reassoc <2 x i1> %unordered, <2 x float> %rest, <2 x float> <float undef, float poison>
  %frozen = freeze <2 x float> %pick
  %put = insertelement <2 x float> %frozen, float 0.000000e+00, i32 %a
  %both = shufflevector <2 x float> %put, <2 x float> poison, <2 x i32> <i32 1, i32 1>
  %nested = insertvalue { i1, [2 x i32] } undef, i32 %a, 1, 1
  ret <2 x float> %both
}

; Function Attrs: convergent
define void @flow(i32 %x) #1 {
  %1 = call token @llvm.experimental.convergence.entry()
  br label %loop

loop:                                             ; preds = %loop, %0
  %i = phi i32 [ 0, %0 ], [ %next, %loop ], !note !1
  %next = add i32 %i, 1
  switch i32 %next, label %loop [
    i32 -1, label %2
    i32 7, label %"the end"
  ], !note !0

2:                                                ; preds = %loop
  tail call void (i32, ...) @variadic(i32 signext 1, double 2.000000e+00) #3 [ "convergencectrl"(token %1) ]
  %3 = notail call fastcc i32 @memory(ptr byval(%pair) null, i32 0, <2 x ptr> zeroinitializer)
  br i1 true, label %"the end", label %"the end"

dead:                                             ; No predecessors!
  unreachable

"the end":                                        ; preds = %2, %2, %loop
  ret void
}

; Function Attrs: convergent
declare void @variadic(i32, ...) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #2

attributes #0 = { nounwind memory(argmem: readwrite) "key" "name"="a\0Ab" }
attributes #1 = { convergent }
attributes #2 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nounwind }

!named = !{!0, !1}
!empty = !{}

!0 = distinct !{!0, null, !"text\00", i1 true, ptr @last, !1}
!1 = !{}
