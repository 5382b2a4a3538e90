; ModuleID = 'texture_halves.hlsl'
source_filename = "texture_halves.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

@.str = private unnamed_addr constant [7 x i8] c"Linear\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"Source\00", align 1
@.str.6 = private unnamed_addr constant [7 x i8] c"Counts\00", align 1
@.str.8 = private unnamed_addr constant [7 x i8] c"Target\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("dx.Texture", <4 x half>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f16_0_0_0_2t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %5 = tail call target("dx.Texture", i16, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i16_0_0_0_2t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.6)
  %6 = tail call target("dx.Texture", <2 x half>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2f16_1_0_0_2t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.8)
  %7 = tail call i32 @llvm.dx.thread.id(i32 0)
  %8 = insertelement <3 x i32> poison, i32 %7, i64 0
  %9 = tail call i32 @llvm.dx.thread.id(i32 1)
  %10 = insertelement <3 x i32> %8, i32 %9, i64 1
  %11 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %12 = shufflevector <3 x i32> %10, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %13 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %12 to <2 x float>
  %14 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %13, splat (float 2.500000e-01)
  %15 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %14, <float 6.250000e-02, float 1.875000e-01>
  %16 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x half> @llvm.dx.resource.samplelevel.v4f16.tdx.Texture_v4f16_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x half>, 0, 0, 0, 2) %4, target("dx.Sampler", 0) %2, <2 x float> nofpclass(nan inf) %15, float 0.000000e+00, <2 x i32> zeroinitializer)
  %17 = shufflevector <4 x half> %16, <4 x half> poison, <2 x i32> <i32 2, i32 0>
  %18 = shufflevector <3 x i32> %10, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %19 = call noundef nonnull align 2 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f16_0_0_0_2t.v2i32(target("dx.Texture", <4 x half>, 0, 0, 0, 2) %4, <2 x i32> %18) [ "convergencectrl"(token %1) ]
  %20 = load <4 x half>, ptr %19, align 2
  %21 = shufflevector <4 x half> %20, <4 x half> poison, <2 x i32> <i32 1, i32 3>
  %22 = fadd reassoc nnan ninf nsz arcp afn <2 x half> %21, %17
  %23 = call noundef nonnull align 2 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v2f16_1_0_0_2t.v2i32(target("dx.Texture", <2 x half>, 1, 0, 0, 2) %6, <2 x i32> %12) [ "convergencectrl"(token %1) ]
  store <2 x half> %22, ptr %23, align 2, !tbaa !9
  %24 = tail call noundef i16 @llvm.dx.resource.load.level.i16.tdx.Texture_i16_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", i16, 0, 0, 0, 2) %5, <2 x i32> %12, i32 0, <2 x i32> zeroinitializer)
  %25 = uitofp reassoc nnan ninf nsz arcp afn i16 %24 to float
  %26 = insertelement <4 x float> poison, float %25, i64 0
  %27 = shufflevector <4 x float> %26, <4 x float> poison, <4 x i32> zeroinitializer
  %28 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %11) [ "convergencectrl"(token %1) ]
  store <4 x float> %27, ptr %28, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x half>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f16_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i16, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i16_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <2 x half>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2f16_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x half> @llvm.dx.resource.samplelevel.v4f16.tdx.Texture_v4f16_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x half>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v2f16_1_0_0_2t.v2i32(target("dx.Texture", <2 x half>, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f16_0_0_0_2t.v2i32(target("dx.Texture", <4 x half>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare i16 @llvm.dx.resource.load.level.i16.tdx.Texture_i16_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", i16, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #4

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read) "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, i32 8}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!4 = !{!5, !6, i64 0}
!5 = !{!"__libc_errno", !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!7, !7, i64 0}
