; ModuleID = 'constants_array.hlsl'
source_filename = "constants_array.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%Draw = type <{ <4 x float>, <2 x float> }>

@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@draws.str = private unnamed_addr constant [6 x i8] c"draws\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read)
define hidden noundef nofpclass(nan inf) float @_Z4area4Draw(ptr nofree noundef readonly align 1 captures(none) dead_on_return %0) local_unnamed_addr #1 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %3 = load float, ptr %2, align 1
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %5 = load float, ptr %4, align 1
  %6 = fmul reassoc nnan ninf nsz arcp afn float %3, %5
  ret float %6
}

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #2 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = tail call target("dx.CBuffer", %Draw) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Drawst(i32 0, i32 0, i32 3, i32 0, ptr nonnull @draws.str)
  %6 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Drawst(target("dx.CBuffer", %Draw) %5) [ "convergencectrl"(token %1) ]
  %7 = getelementptr inbounds nuw i8, ptr addrspace(2) %6, i32 16
  %8 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 0) [ "convergencectrl"(token %1) ]
  %9 = load i32, ptr %8, align 4, !tbaa !8
  %10 = load float, ptr addrspace(2) %7, align 4
  %11 = getelementptr inbounds nuw i8, ptr addrspace(2) %6, i32 20
  %12 = load float, ptr addrspace(2) %11, align 4
  %13 = fmul reassoc nnan ninf nsz arcp afn float %10, %12
  %14 = insertelement <4 x float> poison, float %13, i64 0
  %15 = shufflevector <4 x float> %14, <4 x float> poison, <4 x i32> zeroinitializer
  %16 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %4) [ "convergencectrl"(token %1) ]
  %17 = insertelement <2 x i32> poison, i32 %9, i64 0
  %18 = insertelement <2 x i32> %17, i32 %4, i64 1
  %19 = urem <2 x i32> %18, splat (i32 3)
  %20 = extractelement <2 x i32> %19, i64 0
  %21 = tail call target("dx.CBuffer", %Draw) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Drawst(i32 0, i32 0, i32 3, i32 %20, ptr nonnull @draws.str)
  %22 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Drawst(target("dx.CBuffer", %Draw) %21) [ "convergencectrl"(token %1) ]
  %23 = load <4 x float>, ptr addrspace(2) %22, align 4, !tbaa !9
  %24 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %23, %15
  store <4 x float> %24, ptr %16, align 4, !tbaa !9
  %25 = extractelement <2 x i32> %19, i64 1
  %26 = tail call i32 @llvm.dx.resource.nonuniformindex(i32 %25)
  %27 = tail call target("dx.CBuffer", %Draw) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Drawst(i32 0, i32 0, i32 3, i32 %26, ptr nonnull @draws.str)
  %28 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Drawst(target("dx.CBuffer", %Draw) %27) [ "convergencectrl"(token %1) ]
  %29 = getelementptr inbounds nuw i8, ptr addrspace(2) %28, i32 16
  %30 = load <2 x float>, ptr addrspace(2) %29, align 4
  %31 = shufflevector <2 x float> %30, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 1>
  %32 = tail call target("dx.CBuffer", %Draw) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Drawst(i32 0, i32 0, i32 3, i32 2, ptr nonnull @draws.str)
  %33 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Drawst(target("dx.CBuffer", %Draw) %32) [ "convergencectrl"(token %1) ]
  %34 = getelementptr inbounds nuw i8, ptr addrspace(2) %33, i32 16
  %35 = load float, ptr addrspace(2) %34, align 4
  %36 = getelementptr inbounds nuw i8, ptr addrspace(2) %33, i32 20
  %37 = load float, ptr addrspace(2) %36, align 4
  %38 = fmul reassoc nnan ninf nsz arcp afn float %35, %37
  %39 = insertelement <4 x float> poison, float %38, i64 0
  %40 = shufflevector <4 x float> %39, <4 x float> poison, <4 x i32> zeroinitializer
  %41 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %40, %31
  %42 = add i32 %4, 16
  %43 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %42) [ "convergencectrl"(token %1) ]
  store <4 x float> %41, ptr %43, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.resource.nonuniformindex(i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %Draw) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Drawst(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Drawst(target("dx.CBuffer", %Draw)) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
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
