; ModuleID = 'texture_blur.hlsl'
source_filename = "texture_blur.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Colour\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Image\00", align 1
@tile = external hidden local_unnamed_addr addrspace(3) global [4 x [4 x <4 x float>]], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = insertelement <2 x i32> poison, i32 %4, i64 0
  %6 = tail call i32 @llvm.dx.thread.id(i32 1)
  %7 = insertelement <2 x i32> %5, i32 %6, i64 1
  %8 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %2, <2 x i32> %7) [ "convergencectrl"(token %1) ]
  %9 = load <4 x float>, ptr %8, align 4, !tbaa !8
  %10 = getelementptr inbounds nuw [64 x i8], ptr addrspace(3) @tile, i32 %6
  %11 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) %10, i32 %4
  store <4 x float> %9, ptr addrspace(3) %11, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %12 = add i32 %4, 3
  %13 = and i32 %12, 3
  %14 = add i32 %6, 3
  %15 = and i32 %14, 3
  %16 = getelementptr inbounds nuw [64 x i8], ptr addrspace(3) @tile, i32 %15
  %17 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) %16, i32 %13
  %18 = load <4 x float>, ptr addrspace(3) %17, align 4, !tbaa !8
  %19 = and i32 %4, 3
  %20 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) %16, i32 %19
  %21 = load <4 x float>, ptr addrspace(3) %20, align 4, !tbaa !8
  %22 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %21, %18
  %23 = add i32 %4, 1
  %24 = and i32 %23, 3
  %25 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) %16, i32 %24
  %26 = load <4 x float>, ptr addrspace(3) %25, align 4, !tbaa !8
  %27 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %26, %22
  %28 = and i32 %6, 3
  %29 = getelementptr inbounds nuw [64 x i8], ptr addrspace(3) @tile, i32 %28
  %30 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) %29, i32 %13
  %31 = load <4 x float>, ptr addrspace(3) %30, align 4, !tbaa !8
  %32 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %31, %27
  %33 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) %29, i32 %19
  %34 = load <4 x float>, ptr addrspace(3) %33, align 4, !tbaa !8
  %35 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %34, %32
  %36 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) %29, i32 %24
  %37 = load <4 x float>, ptr addrspace(3) %36, align 4, !tbaa !8
  %38 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %37, %35
  %39 = add i32 %6, 1
  %40 = and i32 %39, 3
  %41 = getelementptr inbounds nuw [64 x i8], ptr addrspace(3) @tile, i32 %40
  %42 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) %41, i32 %13
  %43 = load <4 x float>, ptr addrspace(3) %42, align 4, !tbaa !8
  %44 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %43, %38
  %45 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) %41, i32 %19
  %46 = load <4 x float>, ptr addrspace(3) %45, align 4, !tbaa !8
  %47 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %46, %44
  %48 = getelementptr inbounds nuw [16 x i8], ptr addrspace(3) %41, i32 %24
  %49 = load <4 x float>, ptr addrspace(3) %48, align 4, !tbaa !8
  %50 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %49, %47
  %51 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %50, splat (float 1.250000e-01)
  %52 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %3, <2 x i32> %7) [ "convergencectrl"(token %1) ]
  store <4 x float> %51, ptr %52, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2), <2 x i32>) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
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
!8 = !{!6, !6, i64 0}
