; ModuleID = 'texture_wide.hlsl'
source_filename = "texture_wide.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Longs\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"Doubles\00", align 1
@.str.6 = private unnamed_addr constant [7 x i8] c"Target\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: read, target_mem: read)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.Texture", i64, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i64_0_0_0_2t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("dx.Texture", double, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f64_0_0_0_2t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %5 = tail call target("dx.Texture", i64, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i64_1_0_0_2t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.6)
  %6 = tail call i32 @llvm.dx.thread.id(i32 0)
  %7 = insertelement <3 x i32> poison, i32 %6, i64 0
  %8 = tail call i32 @llvm.dx.thread.id(i32 1)
  %9 = insertelement <3 x i32> %7, i32 %8, i64 1
  %10 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %11 = shufflevector <3 x i32> %9, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %12 = tail call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) double @llvm.dx.resource.load.level.f64.tdx.Texture_f64_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", double, 0, 0, 0, 2) %4, <2 x i32> %11, i32 0, <2 x i32> zeroinitializer)
  %13 = tail call { i32, i32 } @llvm.dx.splitdouble.i32(double %12)
  %14 = extractvalue { i32, i32 } %13, 0
  %15 = extractvalue { i32, i32 } %13, 1
  %16 = insertelement <4 x i32> <i32 poison, i32 poison, i32 0, i32 1>, i32 %14, i64 0
  %17 = insertelement <4 x i32> %16, i32 %15, i64 1
  %18 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %2, i32 %10) [ "convergencectrl"(token %1) ]
  store <4 x i32> %17, ptr %18, align 4, !tbaa !8
  %19 = shufflevector <3 x i32> %9, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %20 = tail call noundef i64 @llvm.dx.resource.load.level.i64.tdx.Texture_i64_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", i64, 0, 0, 0, 2) %3, <2 x i32> %19, i32 0, <2 x i32> zeroinitializer)
  %21 = mul i64 %20, 3
  %22 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i64_0_0_0_2t.v2i32(target("dx.Texture", i64, 0, 0, 0, 2) %3, <2 x i32> %11) [ "convergencectrl"(token %1) ]
  %23 = load i64, ptr %22, align 8, !tbaa !9
  %24 = add i64 %23, %21
  %25 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i64_1_0_0_2t.v2i32(target("dx.Texture", i64, 1, 0, 0, 2) %5, <2 x i32> %19) [ "convergencectrl"(token %1) ]
  store i64 %24, ptr %25, align 8, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare { i32, i32 } @llvm.dx.splitdouble.i32(double) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i64, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i64_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", double, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f64_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i64, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i64_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare double @llvm.dx.resource.load.level.f64.tdx.Texture_f64_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", double, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i64_1_0_0_2t.v2i32(target("dx.Texture", i64, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare i64 @llvm.dx.resource.load.level.i64.tdx.Texture_i64_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", i64, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i64_0_0_0_2t.v2i32(target("dx.Texture", i64, 0, 0, 0, 2), <2 x i32>) #0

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
!9 = !{!10, !10, i64 0}
!10 = !{!"long", !6, i64 0}
