; ModuleID = 'constants_matrices.hlsl'
source_filename = "constants_matrices.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%__cblayout_Bones = type <{ <{ [1 x <{ <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4) }>], <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }> }>, target("dx.Padding", 4), <{ [1 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4), <{ [1 x <{ %Joint, target("dx.Padding", 4) }>], %Joint }> }>
%Joint = type <{ <{ [1 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4), <{ [1 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }> }>
%Camera = type <{ [4 x <4 x float>], <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, float, target("dx.Padding", 4), <{ [2 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }> }>

@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"camera\00", align 1
@Bones.cb = internal global target("dx.CBuffer", %__cblayout_Bones) poison
@bones = external hidden local_unnamed_addr addrspace(2) global <{ [1 x <{ <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4) }>], <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }> }>, align 4
@warp = external hidden local_unnamed_addr addrspace(2) global <{ [1 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, align 4
@joints = external hidden local_unnamed_addr addrspace(2) global <{ [1 x <{ %Joint, target("dx.Padding", 4) }>], %Joint }>, align 1
@Bones.str = private unnamed_addr constant [6 x i8] c"Bones\00", align 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @Bones.cb], section "llvm.metadata"

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Bones) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Bonesst(i32, i32, i32, i32, ptr) #1

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("dx.CBuffer", %Camera) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Camerast(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %5 = tail call target("dx.CBuffer", %__cblayout_Bones) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Bonesst(i32 0, i32 1, i32 1, i32 0, ptr nonnull @Bones.str)
  store target("dx.CBuffer", %__cblayout_Bones) %5, ptr @Bones.cb, align 4
  %6 = tail call i32 @llvm.dx.thread.id(i32 0)
  %7 = tail call i32 @llvm.dx.thread.id(i32 1)
  %8 = tail call i32 @llvm.dx.thread.id(i32 2)
  %9 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %10 = uitofp reassoc nnan ninf nsz arcp afn i32 %6 to float
  %11 = uitofp reassoc nnan ninf nsz arcp afn i32 %7 to float
  %12 = uitofp reassoc nnan ninf nsz arcp afn i32 %8 to float
  %13 = insertelement <4 x float> <float poison, float poison, float poison, float 1.000000e+00>, float %10, i64 0
  %14 = insertelement <4 x float> %13, float %11, i64 1
  %15 = insertelement <4 x float> %14, float %12, i64 2
  %16 = call noundef align 1 dereferenceable(128) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %4) [ "convergencectrl"(token %1) ]
  %17 = load <16 x float>, ptr addrspace(2) %16, align 4, !tbaa !9
  %18 = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %17, <4 x float> %15, i32 4, i32 4, i32 1)
  %19 = getelementptr inbounds nuw i8, ptr addrspace(2) %16, i32 104
  %20 = load <1 x float>, ptr addrspace(2) %19, align 4
  %21 = shufflevector <1 x float> %20, <1 x float> poison, <4 x i32> zeroinitializer
  %22 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %21, %18
  %23 = getelementptr inbounds nuw i8, ptr addrspace(2) %16, i32 64
  %24 = load <2 x float>, ptr addrspace(2) %23, align 4
  %25 = getelementptr inbounds nuw i8, ptr addrspace(2) %16, i32 80
  %26 = load <2 x float>, ptr addrspace(2) %25, align 4
  %27 = getelementptr inbounds nuw i8, ptr addrspace(2) %16, i32 96
  %28 = load <4 x float>, ptr addrspace(2) %27, align 4
  %29 = shufflevector <2 x float> %24, <2 x float> %26, <4 x i32> <i32 poison, i32 1, i32 poison, i32 3>
  %30 = shufflevector <4 x float> %29, <4 x float> %28, <4 x i32> <i32 1, i32 3, i32 5, i32 5>
  %31 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %22, %30
  %32 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %9) [ "convergencectrl"(token %1) ]
  store <4 x float> %31, ptr %32, align 4, !tbaa !11
  %33 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %9) [ "convergencectrl"(token %1) ]
  %34 = load i32, ptr %33, align 4, !tbaa !12
  %35 = and i32 %34, 1
  %36 = getelementptr [64 x i8], ptr addrspace(2) @bones, i32 %35
  %37 = load <3 x float>, ptr addrspace(2) %36, align 4
  %38 = getelementptr inbounds nuw i8, ptr addrspace(2) %36, i32 16
  %39 = load <3 x float>, ptr addrspace(2) %38, align 4
  %40 = getelementptr inbounds nuw i8, ptr addrspace(2) %36, i32 32
  %41 = load <3 x float>, ptr addrspace(2) %40, align 4
  %42 = getelementptr inbounds nuw i8, ptr addrspace(2) %36, i32 48
  %43 = load <3 x float>, ptr addrspace(2) %42, align 4
  %44 = shufflevector <3 x float> %37, <3 x float> %39, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %45 = shufflevector <3 x float> %41, <3 x float> %43, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %46 = shufflevector <6 x float> %44, <6 x float> %45, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %47 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float> %46, <4 x float> %15, i32 3, i32 4, i32 1)
  %48 = urem i32 %9, 3
  %49 = add nuw nsw i32 %48, 3
  %50 = load <3 x float>, ptr addrspace(2) @warp, align 4
  %51 = load <3 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @warp, i32 16), align 4
  %52 = shufflevector <3 x float> %50, <3 x float> %51, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %53 = extractelement <6 x float> %52, i32 %49
  %54 = load float, ptr addrspace(2) %25, align 4
  %55 = fadd reassoc nnan ninf nsz arcp afn float %53, %54
  %56 = shufflevector <3 x float> %47, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %57 = insertelement <4 x float> %56, float %55, i64 3
  %58 = add i32 %9, 16
  %59 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %58) [ "convergencectrl"(token %1) ]
  store <4 x float> %57, ptr %59, align 4, !tbaa !11
  %60 = getelementptr inbounds nuw i8, ptr addrspace(2) %16, i32 112
  %61 = load <9 x float>, ptr addrspace(2) %60, align 4, !tbaa !9
  %62 = shufflevector <4 x float> %14, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 3>
  %63 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v9f32.v3f32(<9 x float> %61, <3 x float> %62, i32 3, i32 3, i32 1)
  %64 = load <3 x float>, ptr %32, align 4
  %65 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %64, %63
  %66 = extractelement <3 x float> %65, i64 0
  store float %66, ptr %32, align 4
  %67 = extractelement <3 x float> %65, i64 1
  %68 = getelementptr inbounds nuw i8, ptr %32, i32 4
  store float %67, ptr %68, align 4
  %69 = extractelement <3 x float> %65, i64 2
  %70 = getelementptr inbounds nuw i8, ptr %32, i32 8
  store float %69, ptr %70, align 4
  %71 = load <6 x float>, ptr addrspace(2) %23, align 4, !tbaa !9
  %72 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 0) [ "convergencectrl"(token %1) ]
  %73 = load i32, ptr %72, align 4, !tbaa !12
  %74 = and i32 %73, 1
  %75 = getelementptr [64 x i8], ptr addrspace(2) @joints, i32 %74
  %76 = load <6 x float>, ptr addrspace(2) %75, align 4, !tbaa !9
  %77 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.matrix.multiply.v2f32.v3f32.v6f32(<3 x float> %62, <6 x float> %76, i32 1, i32 3, i32 2)
  %78 = shufflevector <4 x float> %14, <4 x float> poison, <3 x i32> <i32 3, i32 0, i32 1>
  %79 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.matrix.multiply.v2f32.v6f32.v3f32(<6 x float> %71, <3 x float> %78, i32 2, i32 3, i32 1)
  %80 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %77, %79
  %81 = load <6 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @joints, i32 96), align 4, !tbaa !9
  %82 = shufflevector <4 x float> %14, <4 x float> poison, <3 x i32> <i32 1, i32 3, i32 0>
  %83 = tail call reassoc nnan ninf nsz arcp afn <6 x float> @llvm.matrix.transpose.v6f32(<6 x float> %81, i32 3, i32 2)
  %84 = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.matrix.multiply.v2f32.v6f32.v3f32(<6 x float> %83, <3 x float> %82, i32 2, i32 3, i32 1)
  %85 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %80, %84
  %86 = load <2 x float>, ptr %59, align 4
  %87 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %85, %86
  %88 = extractelement <2 x float> %87, i64 0
  store float %88, ptr %59, align 4
  %89 = extractelement <2 x float> %87, i64 1
  %90 = getelementptr inbounds nuw i8, ptr %59, i32 4
  store float %89, ptr %90, align 4
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.matrix.multiply.v3f32.v9f32.v3f32(<9 x float>, <3 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.matrix.multiply.v2f32.v3f32.v6f32(<3 x float>, <6 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.matrix.multiply.v2f32.v6f32.v3f32(<6 x float>, <3 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x float> @llvm.matrix.transpose.v6f32(<6 x float>, i32 immarg, i32 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %Camera) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Camerast(i32, i32, i32, i32, ptr) #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera)) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Bones.cb, ptr addrspace(2) @bones, ptr addrspace(2) @warp, ptr addrspace(2) @joints}
!1 = !{i32 1, i32 8}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!4 = !{!5, !6, i64 0}
!5 = !{!"__libc_errno", !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !7, i64 0}
!11 = !{!7, !7, i64 0}
!12 = !{!6, !6, i64 0}
