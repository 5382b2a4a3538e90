; ModuleID = 'matrix_buffers.hlsl'
source_filename = "matrix_buffers.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

@.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"Source\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"Target\00", align 1
@staged = external hidden local_unnamed_addr addrspace(3) global [16 x [3 x <2 x float>]], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", [3 x <2 x float>], 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_a3v2f32_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("dx.RawBuffer", [2 x <3 x float>], 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_a2v3f32_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %5 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %6 = and i32 %5, 3
  %7 = call noundef nonnull align 4 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a3v2f32_0_0t.i32(target("dx.RawBuffer", [3 x <2 x float>], 0, 0) %3, i32 %6) [ "convergencectrl"(token %1) ]
  %8 = load <6 x float>, ptr %7, align 4, !tbaa !8
  %9 = getelementptr inbounds nuw [24 x i8], ptr addrspace(3) @staged, i32 %5
  store <6 x float> %8, ptr addrspace(3) %9, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %10 = sub i32 15, %5
  %11 = getelementptr inbounds nuw [24 x i8], ptr addrspace(3) @staged, i32 %10
  %12 = load <6 x float>, ptr addrspace(3) %11, align 4, !tbaa !8
  %13 = tail call reassoc nnan ninf nsz arcp afn <6 x float> @llvm.matrix.transpose.v6f32(<6 x float> %12, i32 2, i32 3)
  %14 = call noundef nonnull align 4 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a2v3f32_1_0t.i32(target("dx.RawBuffer", [2 x <3 x float>], 1, 0) %4, i32 %5) [ "convergencectrl"(token %1) ]
  store <6 x float> %13, ptr %14, align 4, !tbaa !8
  %15 = uitofp reassoc nnan ninf nsz arcp afn i32 %5 to float
  %16 = urem i32 %5, 3
  %17 = getelementptr [4 x i8], ptr %14, i32 %16
  %18 = getelementptr i8, ptr %17, i32 12
  store float %15, ptr %18, align 4
  %19 = call noundef nonnull align 4 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a3v2f32_0_0t.i32(target("dx.RawBuffer", [3 x <2 x float>], 0, 0) %3, i32 1) [ "convergencectrl"(token %1) ]
  %20 = and i32 %5, 1
  %21 = or disjoint i32 %20, 4
  %22 = shufflevector <6 x float> %12, <6 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 poison>
  %23 = load <6 x float>, ptr %19, align 4
  %24 = extractelement <6 x float> %23, i32 %21
  %25 = insertelement <4 x float> %22, float %24, i64 3
  %26 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %2, i32 %5) [ "convergencectrl"(token %1) ]
  store <4 x float> %25, ptr %26, align 4, !tbaa !10
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x float> @llvm.matrix.transpose.v6f32(<6 x float>, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", [3 x <2 x float>], 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_a3v2f32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", [2 x <3 x float>], 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_a2v3f32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a3v2f32_0_0t.i32(target("dx.RawBuffer", [3 x <2 x float>], 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a2v3f32_1_0t.i32(target("dx.RawBuffer", [2 x <3 x float>], 1, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !6, i64 0}
!10 = !{!6, !6, i64 0}
