; ModuleID = 'constants_struct.hlsl'
source_filename = "constants_struct.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%Scene = type <{ float, <2 x float>, target("dx.Padding", 4), <{ [2 x <{ float, target("dx.Padding", 12) }>], float }>, target("dx.Padding", 12), <{ [1 x <{ %Light, target("dx.Padding", 8) }>], %Light }>, target("dx.Padding", 8), <4 x float> }>
%Light = type <{ <3 x float>, float, <2 x float> }>

@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"scene\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("dx.CBuffer", %Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Scenest(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %5 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %6 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %5) [ "convergencectrl"(token %1) ]
  %7 = load i32, ptr %6, align 4, !tbaa !8
  %8 = and i32 %7, 1
  %9 = call noundef align 1 dereferenceable(88) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %4) [ "convergencectrl"(token %1) ]
  %10 = getelementptr inbounds nuw i8, ptr addrspace(2) %9, i32 64
  %11 = getelementptr [32 x i8], ptr addrspace(2) %10, i32 %8
  %12 = load <3 x float>, ptr addrspace(2) %11, align 4
  %13 = getelementptr inbounds nuw i8, ptr addrspace(2) %11, i32 12
  %14 = load float, ptr addrspace(2) %13, align 4
  %15 = getelementptr inbounds nuw i8, ptr addrspace(2) %11, i32 16
  %16 = load <2 x float>, ptr addrspace(2) %15, align 4
  %17 = shufflevector <2 x float> %16, <2 x float> poison, <4 x i32> <i32 poison, i32 1, i32 poison, i32 poison>
  %18 = insertelement <3 x float> poison, float %14, i64 0
  %19 = shufflevector <3 x float> %18, <3 x float> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 poison>
  %20 = shufflevector <3 x float> %12, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %21 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %19, %20
  %22 = shufflevector <4 x float> %21, <4 x float> %17, <4 x i32> <i32 0, i32 1, i32 2, i32 5>
  %23 = getelementptr inbounds nuw i8, ptr addrspace(2) %9, i32 128
  %24 = load <4 x float>, ptr addrspace(2) %23, align 4, !tbaa !9
  %25 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %22, %24
  %26 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %5) [ "convergencectrl"(token %1) ]
  store <4 x float> %25, ptr %26, align 4, !tbaa !9
  %27 = getelementptr inbounds nuw i8, ptr addrspace(2) %9, i32 4
  %28 = urem i32 %5, 3
  %29 = getelementptr inbounds nuw i8, ptr addrspace(2) %9, i32 16
  %30 = getelementptr [16 x i8], ptr addrspace(2) %29, i32 %28
  %31 = load <4 x float>, ptr addrspace(2) %27, align 4
  %32 = load float, ptr addrspace(2) %9, align 4, !tbaa !10
  %33 = insertelement <4 x float> %31, float %32, i64 2
  %34 = load float, ptr addrspace(2) %30, align 16, !tbaa !10
  %35 = insertelement <4 x float> %33, float %34, i64 3
  %36 = add i32 %5, 16
  %37 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %36) [ "convergencectrl"(token %1) ]
  store <4 x float> %35, ptr %37, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Scenest(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene)) #0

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
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !6, i64 0}
