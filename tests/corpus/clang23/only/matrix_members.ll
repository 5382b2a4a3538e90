; ModuleID = 'matrix_members.hlsl'
source_filename = "matrix_members.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Words\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = alloca [3 x <3 x i32>], align 4
  %2 = tail call token @llvm.experimental.convergence.entry()
  %3 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %4 = tail call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %5 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  call void @llvm.lifetime.start.p0(ptr nonnull %1) #5
  %6 = insertelement <9 x i32> <i32 1, i32 4, i32 7, i32 2, i32 5, i32 8, i32 3, i32 6, i32 poison>, i32 %5, i64 8
  store <9 x i32> %6, ptr %1, align 4, !tbaa !8
  %7 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %3, i32 %5) [ "convergencectrl"(token %2) ]
  %8 = load i32, ptr %7, align 4, !tbaa !8
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds nuw i8, ptr %1, i32 12
  store i32 %9, ptr %10, align 4
  %11 = getelementptr inbounds nuw i8, ptr %1, i32 28
  store i32 -1, ptr %11, align 4
  %12 = add i32 %5, 1
  %13 = urem i32 %12, 3
  %14 = load <9 x i32>, ptr %1, align 4
  %15 = add nuw nsw i32 %13, 6
  %16 = extractelement <9 x i32> %14, i32 %15
  %17 = insertelement <3 x i32> poison, i32 %16, i64 0
  %18 = add nuw nsw i32 %13, 3
  %19 = extractelement <9 x i32> %14, i32 %18
  %20 = insertelement <3 x i32> %17, i32 %19, i64 1
  %21 = extractelement <9 x i32> %14, i32 %13
  %22 = insertelement <3 x i32> %20, i32 %21, i64 2
  %23 = shl <3 x i32> %22, splat (i32 1)
  %24 = extractelement <3 x i32> %23, i64 0
  %25 = extractelement <3 x i32> %23, i64 1
  %26 = extractelement <3 x i32> %23, i64 2
  %27 = insertelement <2 x i32> poison, i32 %5, i64 0
  %28 = insertelement <2 x i32> %27, i32 %8, i64 1
  %29 = urem <2 x i32> %28, splat (i32 3)
  %30 = extractelement <2 x i32> %29, i64 0
  %31 = getelementptr [4 x i8], ptr %1, i32 %30
  store i32 %24, ptr %31, align 4
  %32 = getelementptr i8, ptr %31, i32 12
  store i32 %25, ptr %32, align 4
  %33 = getelementptr i8, ptr %31, i32 24
  store i32 %26, ptr %33, align 4
  %34 = and i32 %5, 1
  %35 = mul nuw nsw i32 %34, 3
  %36 = extractelement <2 x i32> %29, i64 1
  %37 = add nuw nsw i32 %36, %35
  %38 = load <9 x i32>, ptr %1, align 4
  %39 = extractelement <9 x i32> %38, i32 %37
  %40 = add nsw i32 %39, 100
  %41 = getelementptr [4 x i8], ptr %1, i32 %37
  store i32 %40, ptr %41, align 4
  %42 = load <9 x i32>, ptr %1, align 4, !tbaa !8
  %43 = shufflevector <9 x i32> %42, <9 x i32> poison, <4 x i32> <i32 0, i32 1, i32 3, i32 4>
  %44 = shufflevector <9 x i32> %42, <9 x i32> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 poison>
  %45 = or disjoint i32 %34, 2
  %46 = extractelement <4 x i32> %43, i32 %45
  %47 = icmp ne i32 %46, 0
  %48 = zext i1 %47 to i32
  %49 = insertelement <4 x i32> %44, i32 %48, i64 3
  %50 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %4, i32 %5) [ "convergencectrl"(token %2) ]
  store <4 x i32> %49, ptr %50, align 4, !tbaa !9
  %51 = shufflevector <9 x i32> %42, <9 x i32> poison, <4 x i32> <i32 0, i32 3, i32 2, i32 5>
  %52 = add i32 %5, 16
  %53 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %4, i32 %52) [ "convergencectrl"(token %2) ]
  store <4 x i32> %51, ptr %53, align 4, !tbaa !9
  call void @llvm.lifetime.end.p0(ptr nonnull %1) #5
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nounwind }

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
