; ModuleID = 'sample_march.hlsl'
source_filename = "sample_march.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Height\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"Linear\00", align 1
@.str.4 = private unnamed_addr constant [4 x i8] c"Out\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = insertelement <2 x i32> poison, i32 %4, i64 0
  %6 = tail call i32 @llvm.dx.thread.id(i32 1)
  %7 = insertelement <2 x i32> %5, i32 %6, i64 1
  %8 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %7 to <2 x float>
  %9 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %8, splat (float 2.500000e-01)
  %10 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 6.250000e-02, float 1.875000e-01>
  %11 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %10, float 0.000000e+00, <2 x i32> zeroinitializer)
  %12 = fcmp reassoc nnan ninf nsz arcp afn olt float %11, 1.100000e+00
  br i1 %12, label %13, label %59

13:                                               ; preds = %0
  %14 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 1.875000e-01, float 4.375000e-01>
  %15 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %14, float 0.000000e+00, <2 x i32> zeroinitializer)
  %16 = fcmp reassoc nnan ninf nsz arcp afn olt float %15, 1.100000e+00
  br i1 %16, label %17, label %59

17:                                               ; preds = %13
  %18 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 3.125000e-01, float 6.875000e-01>
  %19 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %18, float 0.000000e+00, <2 x i32> zeroinitializer)
  %20 = fcmp reassoc nnan ninf nsz arcp afn olt float %19, 1.100000e+00
  br i1 %20, label %21, label %59

21:                                               ; preds = %17
  %22 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 4.375000e-01, float 9.375000e-01>
  %23 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %22, float 0.000000e+00, <2 x i32> zeroinitializer)
  %24 = fcmp reassoc nnan ninf nsz arcp afn olt float %23, 1.100000e+00
  br i1 %24, label %25, label %59

25:                                               ; preds = %21
  %26 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 5.625000e-01, float 1.187500e+00>
  %27 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %26, float 0.000000e+00, <2 x i32> zeroinitializer)
  %28 = fcmp reassoc nnan ninf nsz arcp afn olt float %27, 1.100000e+00
  br i1 %28, label %29, label %59

29:                                               ; preds = %25
  %30 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 6.875000e-01, float 1.437500e+00>
  %31 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %30, float 0.000000e+00, <2 x i32> zeroinitializer)
  %32 = fcmp reassoc nnan ninf nsz arcp afn olt float %31, 1.100000e+00
  br i1 %32, label %33, label %59

33:                                               ; preds = %29
  %34 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 8.125000e-01, float 1.687500e+00>
  %35 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %34, float 0.000000e+00, <2 x i32> zeroinitializer)
  %36 = fcmp reassoc nnan ninf nsz arcp afn olt float %35, 1.100000e+00
  br i1 %36, label %37, label %59

37:                                               ; preds = %33
  %38 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 9.375000e-01, float 1.937500e+00>
  %39 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %38, float 0.000000e+00, <2 x i32> zeroinitializer)
  %40 = fcmp reassoc nnan ninf nsz arcp afn olt float %39, 1.100000e+00
  br i1 %40, label %41, label %59

41:                                               ; preds = %37
  %42 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 1.062500e+00, float 2.187500e+00>
  %43 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %42, float 0.000000e+00, <2 x i32> zeroinitializer)
  %44 = fcmp reassoc nnan ninf nsz arcp afn olt float %43, 1.100000e+00
  br i1 %44, label %45, label %59

45:                                               ; preds = %41
  %46 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 1.187500e+00, float 2.437500e+00>
  %47 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %46, float 0.000000e+00, <2 x i32> zeroinitializer)
  %48 = fcmp reassoc nnan ninf nsz arcp afn olt float %47, 1.100000e+00
  br i1 %48, label %49, label %59

49:                                               ; preds = %45
  %50 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 1.312500e+00, float 2.687500e+00>
  %51 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %50, float 0.000000e+00, <2 x i32> zeroinitializer)
  %52 = fcmp reassoc nnan ninf nsz arcp afn olt float %51, 1.100000e+00
  br i1 %52, label %53, label %59

53:                                               ; preds = %49
  %54 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 1.437500e+00, float 2.937500e+00>
  %55 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %2, target("dx.Sampler", 0) %3, <2 x float> nofpclass(nan inf) %54, float 0.000000e+00, <2 x i32> zeroinitializer)
  %56 = fcmp reassoc nnan ninf nsz arcp afn olt float %55, 1.100000e+00
  br i1 %56, label %57, label %59

57:                                               ; preds = %53
  %58 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %9, <float 1.562500e+00, float 3.187500e+00>
  br label %59

59:                                               ; preds = %57, %53, %49, %45, %41, %37, %33, %29, %25, %21, %17, %13, %0
  %60 = phi <2 x float> [ %58, %57 ], [ %10, %0 ], [ %14, %13 ], [ %54, %53 ], [ %18, %17 ], [ %42, %41 ], [ %22, %21 ], [ %50, %49 ], [ %26, %25 ], [ %38, %37 ], [ %30, %29 ], [ %46, %45 ], [ %34, %33 ]
  %61 = phi float [ 1.200000e+01, %57 ], [ 0.000000e+00, %0 ], [ 1.000000e+00, %13 ], [ 1.100000e+01, %53 ], [ 2.000000e+00, %17 ], [ 8.000000e+00, %41 ], [ 3.000000e+00, %21 ], [ 1.000000e+01, %49 ], [ 4.000000e+00, %25 ], [ 7.000000e+00, %37 ], [ 5.000000e+00, %29 ], [ 9.000000e+00, %45 ], [ 6.000000e+00, %33 ]
  %62 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %63 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %64 = shufflevector <2 x float> %60, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %65 = insertelement <4 x float> %64, float 0.000000e+00, i64 3
  %66 = insertelement <4 x float> %65, float %61, i64 2
  %67 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %62, i32 %63) [ "convergencectrl"(token %1) ]
  store <4 x float> %66, ptr %67, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read) "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }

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
!8 = !{!6, !6, i64 0}
