; ModuleID = 'wave_prefixes.hlsl'
source_filename = "wave_prefixes.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %4 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %3) [ "convergencectrl"(token %1) ]
  %5 = load i32, ptr %4, align 4, !tbaa !8
  %6 = and i32 %5, 3
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %48, label %8

8:                                                ; preds = %0
  %9 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %10 = insertelement <2 x i32> poison, i32 %5, i64 0
  %11 = insertelement <2 x i32> %10, i32 %3, i64 1
  %12 = uitofp <2 x i32> %11 to <2 x float>
  %13 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.wave.prefix.sum.v2f32(<2 x float> %12) [ "convergencectrl"(token %1) ]
  %14 = shufflevector <2 x float> %13, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %15 = shufflevector <2 x i32> %10, <2 x i32> poison, <2 x i32> zeroinitializer
  %16 = urem <2 x i32> %15, <i32 5, i32 3>
  %17 = and i32 %5, 4
  %18 = icmp ne i32 %17, 0
  %19 = call i32 @llvm.dx.wave.prefix.bit.count(i1 %18) [ "convergencectrl"(token %1) ]
  %20 = uitofp reassoc nnan ninf nsz arcp afn i32 %19 to float
  %21 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %9, i32 %3) [ "convergencectrl"(token %1) ]
  %22 = add nuw nsw <2 x i32> %16, <i32 1, i32 -3>
  %23 = extractelement <2 x i32> %22, i64 0
  %24 = call i32 @llvm.dx.wave.prefix.uproduct.i32(i32 %23) [ "convergencectrl"(token %1) ]
  %25 = uitofp reassoc nnan ninf nsz arcp afn i32 %24 to float
  %26 = insertelement <4 x float> %14, float %25, i64 2
  %27 = insertelement <4 x float> %26, float %20, i64 3
  store <4 x float> %27, ptr %21, align 4, !tbaa !9
  %28 = extractelement <2 x i32> %22, i64 1
  %29 = call i32 @llvm.dx.wave.product.i32(i32 %28) [ "convergencectrl"(token %1) ]
  %30 = sitofp reassoc nnan ninf nsz arcp afn i32 %29 to float
  %31 = insertelement <4 x float> poison, float %30, i64 0
  %32 = insertelement <2 x i32> <i32 poison, i32 7>, i32 %5, i64 0
  %33 = call <2 x i1> @llvm.dx.wave.all.equal.v2i32(<2 x i32> %32) [ "convergencectrl"(token %1) ]
  %34 = extractelement <2 x i1> %33, i64 0
  %35 = uitofp reassoc nnan ninf nsz arcp afn i1 %34 to float
  %36 = insertelement <4 x float> %31, float %35, i64 1
  %37 = extractelement <2 x i1> %33, i64 1
  %38 = uitofp reassoc nnan ninf nsz arcp afn i1 %37 to float
  %39 = insertelement <4 x float> %36, float %38, i64 2
  %40 = and i32 %5, 8
  %41 = icmp ne i32 %40, 0
  %42 = call { i32, i32, i32, i32 } @llvm.dx.wave.ballot.i32(i1 %41) [ "convergencectrl"(token %1) ]
  %43 = extractvalue { i32, i32, i32, i32 } %42, 0
  %44 = uitofp reassoc nnan ninf nsz arcp afn i32 %43 to float
  %45 = insertelement <4 x float> %39, float %44, i64 3
  %46 = add i32 %3, 16
  %47 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %9, i32 %46) [ "convergencectrl"(token %1) ]
  store <4 x float> %45, ptr %47, align 4, !tbaa !9
  br label %48

48:                                               ; preds = %0, %8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.wave.prefix.sum.v2f32(<2 x float>) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.prefix.uproduct.i32(i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.prefix.bit.count(i1) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.product.i32(i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i1> @llvm.dx.wave.all.equal.v2i32(<2 x i32>) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare { i32, i32, i32, i32 } @llvm.dx.wave.ballot.i32(i1) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!3 = !{!4, !5, i64 0}
!4 = !{!"__libc_errno", !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!5, !5, i64 0}
!9 = !{!6, !6, i64 0}
