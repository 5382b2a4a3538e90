; ModuleID = 'matrix_products.hlsl'
source_filename = "matrix_products.hlsl"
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
  %3 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = insertelement <3 x i32> poison, i32 %4, i64 0
  %6 = tail call i32 @llvm.dx.thread.id(i32 1)
  %7 = insertelement <3 x i32> %5, i32 %6, i64 1
  %8 = tail call i32 @llvm.dx.thread.id(i32 2)
  %9 = insertelement <3 x i32> %7, i32 %8, i64 2
  %10 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %11 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %10) [ "convergencectrl"(token %1) ]
  %12 = load i32, ptr %11, align 4, !tbaa !8
  %13 = and i32 %12, 7
  %14 = uitofp reassoc nnan ninf nsz arcp afn i32 %10 to float
  %15 = uitofp reassoc nnan ninf nsz arcp afn nneg i32 %13 to float
  %16 = insertelement <6 x float> <float poison, float poison, float 1.000000e+00, float 4.000000e+00, float 2.000000e+00, float 5.000000e+00>, float %14, i64 0
  %17 = insertelement <6 x float> %16, float %15, i64 1
  %18 = tail call reassoc nnan ninf nsz arcp afn <6 x float> @llvm.matrix.transpose.v6f32(<6 x float> %17, i32 2, i32 3)
  %19 = fadd reassoc nnan ninf nsz arcp afn <6 x float> %18, splat (float 1.000000e+00)
  %20 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float> %17, <6 x float> %19, i32 2, i32 3, i32 2)
  %21 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 0) [ "convergencectrl"(token %1) ]
  %22 = load i32, ptr %21, align 4, !tbaa !8
  %23 = and i32 %22, 3
  %24 = insertelement <4 x i32> <i32 poison, i32 -2, i32 poison, i32 3>, i32 %23, i64 0
  %25 = insertelement <4 x i32> %24, i32 %10, i64 2
  %26 = tail call <4 x i32> @llvm.matrix.multiply.v4i32.v4i32.v4i32(<4 x i32> %25, <4 x i32> %25, i32 2, i32 2, i32 2)
  %27 = shufflevector <4 x float> %20, <4 x float> poison, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %28 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %10) [ "convergencectrl"(token %1) ]
  store <4 x float> %27, ptr %28, align 4, !tbaa !9
  %29 = uitofp reassoc nnan ninf nsz arcp afn <3 x i32> %9 to <3 x float>
  %30 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.matrix.multiply.v2f32.v3f32.v6f32(<3 x float> %29, <6 x float> %19, i32 1, i32 3, i32 2)
  %31 = shufflevector <2 x float> %30, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %32 = insertelement <2 x i32> <i32 1, i32 poison>, i32 %10, i64 1
  %33 = tail call <2 x i32> @llvm.matrix.multiply.v2i32.v4i32.v2i32(<4 x i32> %26, <2 x i32> %32, i32 2, i32 2, i32 1)
  %34 = extractelement <2 x i32> %33, i64 0
  %35 = sitofp reassoc nnan ninf nsz arcp afn i32 %34 to float
  %36 = insertelement <4 x float> %31, float %35, i64 2
  %37 = extractelement <2 x i32> %33, i64 1
  %38 = sitofp reassoc nnan ninf nsz arcp afn i32 %37 to float
  %39 = insertelement <4 x float> %36, float %38, i64 3
  %40 = add i32 %10, 16
  %41 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %40) [ "convergencectrl"(token %1) ]
  store <4 x float> %39, ptr %41, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x float> @llvm.matrix.transpose.v6f32(<6 x float>, i32 immarg, i32 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float>, <6 x float>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.matrix.multiply.v4i32.v4i32.v4i32(<4 x i32>, <4 x i32>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.matrix.multiply.v2f32.v3f32.v6f32(<3 x float>, <6 x float>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.matrix.multiply.v2i32.v4i32.v2i32(<4 x i32>, <2 x i32>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
