; ModuleID = 'quad_reads.hlsl'
source_filename = "quad_reads.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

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
  %5 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %6 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %5) [ "convergencectrl"(token %1) ]
  %7 = load i32, ptr %6, align 4, !tbaa !9
  %8 = insertelement <2 x i32> poison, i32 %4, i64 0
  %9 = insertelement <2 x i32> %8, i32 %7, i64 1
  %10 = uitofp <2 x i32> %9 to <2 x float>
  %11 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.quad.read.across.x.v2f32(<2 x float> %10) [ "convergencectrl"(token %1) ]
  %12 = shufflevector <2 x float> %11, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %13 = uitofp reassoc nnan ninf nsz arcp afn i32 %7 to half
  %14 = call reassoc nnan ninf nsz arcp afn half @llvm.dx.quad.read.across.y.f16(half %13) [ "convergencectrl"(token %1) ]
  %15 = fpext reassoc nnan ninf nsz arcp afn half %14 to float
  %16 = insertelement <4 x float> %12, float %15, i64 2
  %17 = call i32 @llvm.dx.quad.read.across.diagonal.i32(i32 %7) [ "convergencectrl"(token %1) ]
  %18 = uitofp reassoc nnan ninf nsz arcp afn i32 %17 to float
  %19 = insertelement <4 x float> %16, float %18, i64 3
  %20 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %5) [ "convergencectrl"(token %1) ]
  store <4 x float> %19, ptr %20, align 4, !tbaa !10
  %21 = trunc i32 %7 to i16
  %22 = call i16 @llvm.dx.quad.read.across.x.i16(i16 %21) [ "convergencectrl"(token %1) ]
  %23 = sitofp reassoc nnan ninf nsz arcp afn i16 %22 to float
  %24 = zext i32 %7 to i64
  %25 = shl i64 %24, 33
  %26 = call i64 @llvm.dx.quad.read.across.y.i64(i64 %25) [ "convergencectrl"(token %1) ]
  %27 = lshr i64 %26, 32
  %28 = trunc nuw i64 %27 to i32
  %29 = uitofp reassoc nnan ninf nsz arcp afn i32 %28 to float
  %30 = insertelement <4 x float> <float poison, float poison, float 0.000000e+00, float 0.000000e+00>, float %23, i64 0
  %31 = insertelement <4 x float> %30, float %29, i64 1
  %32 = add i32 %5, 16
  %33 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %32) [ "convergencectrl"(token %1) ]
  store <4 x float> %31, ptr %33, align 4, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.quad.read.across.x.v2f32(<2 x float>) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare half @llvm.dx.quad.read.across.y.f16(half) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.quad.read.across.diagonal.i32(i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i16 @llvm.dx.quad.read.across.x.i16(i16) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i64 @llvm.dx.quad.read.across.y.i64(i64) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!9 = !{!6, !6, i64 0}
!10 = !{!7, !7, i64 0}
