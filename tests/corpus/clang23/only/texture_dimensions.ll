; ModuleID = 'texture_dimensions.hlsl'
source_filename = "texture_dimensions.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Strip\00", align 1
@.str.4 = private unnamed_addr constant [5 x i8] c"Tall\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("dx.Texture", float, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_1_0_0_2t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %5 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %6 = tail call <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2) %3), !noalias !8
  %7 = tail call <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_1_0_0_2t(target("dx.Texture", float, 1, 0, 0, 2) %4), !noalias !12
  %8 = shufflevector <2 x i32> %6, <2 x i32> %7, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %9 = uitofp reassoc nnan ninf nsz arcp afn <4 x i32> %8 to <4 x float>
  %10 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %2, i32 %5) [ "convergencectrl"(token %1) ]
  store <4 x float> %9, ptr %10, align 4, !tbaa !16
  %11 = tail call <3 x i32> @llvm.dx.resource.getdimensions.levels.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2) %3, i32 0), !noalias !17
  %12 = extractelement <3 x i32> %11, i64 0
  %13 = uitofp reassoc nnan ninf nsz arcp afn i32 %12 to float
  %14 = extractelement <3 x i32> %11, i64 1
  %15 = uitofp reassoc nnan ninf nsz arcp afn i32 %14 to float
  %16 = extractelement <3 x i32> %11, i64 2
  %17 = uitofp reassoc nnan ninf nsz arcp afn i32 %16 to float
  %18 = add i32 %5, 16
  %19 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %2, i32 %18) [ "convergencectrl"(token %1) ]
  store float %13, ptr %19, align 4
  %20 = getelementptr inbounds nuw i8, ptr %19, i32 4
  store float %15, ptr %20, align 4
  %21 = getelementptr inbounds nuw i8, ptr %19, i32 8
  store float %17, ptr %21, align 4
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_1_0_0_2t(target("dx.Texture", float, 1, 0, 0, 2)) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <3 x i32> @llvm.dx.resource.getdimensions.levels.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2), i32) #4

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
!8 = !{!9, !11}
!9 = distinct !{!9, !10, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_: argument 0"}
!10 = distinct !{!10, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_"}
!11 = distinct !{!11, !10, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_: argument 1"}
!12 = !{!13, !15}
!13 = distinct !{!13, !14, !"_ZN4hlsl11RWTexture2DIfE13GetDimensionsERjS2_: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl11RWTexture2DIfE13GetDimensionsERjS2_"}
!15 = distinct !{!15, !14, !"_ZN4hlsl11RWTexture2DIfE13GetDimensionsERjS2_: argument 1"}
!16 = !{!6, !6, i64 0}
!17 = !{!18, !20, !21}
!18 = distinct !{!18, !19, !"_ZN4hlsl9Texture2DIfE13GetDimensionsEjRfS2_S2_: argument 0"}
!19 = distinct !{!19, !"_ZN4hlsl9Texture2DIfE13GetDimensionsEjRfS2_S2_"}
!20 = distinct !{!20, !19, !"_ZN4hlsl9Texture2DIfE13GetDimensionsEjRfS2_S2_: argument 1"}
!21 = distinct !{!21, !19, !"_ZN4hlsl9Texture2DIfE13GetDimensionsEjRfS2_S2_: argument 2"}
