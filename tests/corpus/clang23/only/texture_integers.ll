; ModuleID = 'texture_integers.hlsl'
source_filename = "texture_integers.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Three\00", align 1
@.str.4 = private unnamed_addr constant [4 x i8] c"Two\00", align 1
@.str.6 = private unnamed_addr constant [4 x i8] c"One\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.Texture", <3 x i32>, 0, 0, 1, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v3i32_0_0_1_2t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("dx.Texture", <2 x i32>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2i32_0_0_0_2t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %5 = tail call target("dx.Texture", i32, 0, 0, 1, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_0_0_1_2t(i32 0, i32 3, i32 1, i32 0, ptr nonnull @.str.6)
  %6 = tail call i32 @llvm.dx.thread.id(i32 0)
  %7 = insertelement <3 x i32> poison, i32 %6, i64 0
  %8 = tail call i32 @llvm.dx.thread.id(i32 1)
  %9 = insertelement <3 x i32> %7, i32 %8, i64 1
  %10 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %11 = shufflevector <3 x i32> %9, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %12 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_0_0_1_2t.v2i32(target("dx.Texture", i32, 0, 0, 1, 2) %5, <2 x i32> %11) [ "convergencectrl"(token %1) ]
  %13 = load i32, ptr %12, align 4, !tbaa !8
  %14 = ashr i32 %13, 1
  %15 = shufflevector <3 x i32> %9, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %16 = tail call noundef <2 x i32> @llvm.dx.resource.load.level.v2i32.tdx.Texture_v2i32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %4, <2 x i32> %15, i32 0, <2 x i32> zeroinitializer)
  %17 = lshr <2 x i32> %16, splat (i32 1)
  %18 = shufflevector <2 x i32> %17, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
  %19 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v2i32_0_0_0_2t.v2i32(target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %4, <2 x i32> %11) [ "convergencectrl"(token %1) ]
  %20 = insertelement <4 x i32> poison, i32 %14, i64 0
  %21 = shufflevector <4 x i32> %20, <4 x i32> %18, <4 x i32> <i32 0, i32 4, i32 5, i32 poison>
  %22 = load <2 x i32>, ptr %19, align 4
  %23 = shufflevector <2 x i32> %22, <2 x i32> poison, <4 x i32> <i32 poison, i32 1, i32 poison, i32 poison>
  %24 = shufflevector <4 x i32> %21, <4 x i32> %23, <4 x i32> <i32 0, i32 1, i32 2, i32 5>
  %25 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %2, i32 %10) [ "convergencectrl"(token %1) ]
  store <4 x i32> %24, ptr %25, align 4, !tbaa !9
  %26 = tail call noundef <3 x i32> @llvm.dx.resource.load.level.v3i32.tdx.Texture_v3i32_0_0_1_2t.v2i32.i32.v2i32(target("dx.Texture", <3 x i32>, 0, 0, 1, 2) %3, <2 x i32> %11, i32 0, <2 x i32> zeroinitializer)
  %27 = add i32 %10, 16
  %28 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %2, i32 %27) [ "convergencectrl"(token %1) ]
  %29 = extractelement <3 x i32> %26, i64 0
  store i32 %29, ptr %28, align 4
  %30 = extractelement <3 x i32> %26, i64 1
  %31 = getelementptr inbounds nuw i8, ptr %28, i32 4
  store i32 %30, ptr %31, align 4
  %32 = extractelement <3 x i32> %26, i64 2
  %33 = getelementptr inbounds nuw i8, ptr %28, i32 8
  store i32 %32, ptr %33, align 4
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <3 x i32>, 0, 0, 1, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v3i32_0_0_1_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <2 x i32>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2i32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i32, 0, 0, 1, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_0_0_1_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_0_0_1_2t.v2i32(target("dx.Texture", i32, 0, 0, 1, 2), <2 x i32>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <2 x i32> @llvm.dx.resource.load.level.v2i32.tdx.Texture_v2i32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", <2 x i32>, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v2i32_0_0_0_2t.v2i32(target("dx.Texture", <2 x i32>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare <3 x i32> @llvm.dx.resource.load.level.v3i32.tdx.Texture_v3i32_0_0_1_2t.v2i32.i32.v2i32(target("dx.Texture", <3 x i32>, 0, 0, 1, 2), <2 x i32>, i32, <2 x i32>) #4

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
!8 = !{!5, !5, i64 0}
!9 = !{!6, !6, i64 0}
