; ModuleID = 'constants_cells.hlsl'
source_filename = "constants_cells.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%Scene = type <{ i32, target("dx.Padding", 12), <{ [2 x <{ <3 x i32>, target("dx.Padding", 4) }>], <3 x i32> }>, target("dx.Padding", 4), <{ [2 x <{ <3 x i32>, target("dx.Padding", 4) }>], <3 x i32> }>, target("dx.Padding", 4), <{ [2 x <{ <2 x i32>, target("dx.Padding", 8) }>], <2 x i32> }>, target("dx.Padding", 8), <{ [2 x <{ <2 x i32>, target("dx.Padding", 8) }>], <2 x i32> }>, target("dx.Padding", 8), <{ [3 x <{ <3 x i32>, target("dx.Padding", 4) }>], <3 x i32> }>, target("dx.Padding", 4), <{ [2 x <{ <2 x i32>, target("dx.Padding", 8) }>], <2 x i32> }>, target("dx.Padding", 8), <{ [2 x <{ i32, target("dx.Padding", 12) }>], i32 }>, target("dx.Padding", 12), <{ [1 x <{ %Inner, target("dx.Padding", 4) }>], %Inner }>, target("dx.Padding", 4), <{ [1 x <{ <3 x i64>, target("dx.Padding", 8) }>], <3 x i64> }> }>
%Inner = type <{ <{ [1 x <{ <2 x i32>, target("dx.Padding", 8) }>], <2 x i32> }>, i32 }>

@.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"scene\00", align 1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: write, target_mem: none)
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.CBuffer", %Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Scenest(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %5 = shl i32 %4, 4
  %6 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %3) [ "convergencectrl"(token %1) ]
  %7 = getelementptr inbounds nuw i8, ptr addrspace(2) %6, i32 124
  %8 = load i32, ptr addrspace(2) %7, align 4, !tbaa !8
  %9 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %5) [ "convergencectrl"(token %1) ]
  store i32 %8, ptr %9, align 4, !tbaa !8
  %10 = getelementptr inbounds nuw i8, ptr addrspace(2) %6, i32 36
  %11 = load i32, ptr addrspace(2) %10, align 4, !tbaa !8
  %12 = or disjoint i32 %5, 1
  %13 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %12) [ "convergencectrl"(token %1) ]
  store i32 %11, ptr %13, align 4, !tbaa !8
  %14 = getelementptr inbounds nuw i8, ptr addrspace(2) %6, i32 180
  %15 = load i32, ptr addrspace(2) %14, align 4, !tbaa !8
  %16 = or disjoint i32 %5, 2
  %17 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %16) [ "convergencectrl"(token %1) ]
  store i32 %15, ptr %17, align 4, !tbaa !8
  %18 = add i32 %4, 1
  %19 = mul i32 %18, 3
  %20 = add i32 %19, %4
  %21 = icmp ult i32 %20, 9
  tail call void @llvm.assume(i1 %21)
  %22 = getelementptr inbounds nuw i8, ptr addrspace(2) %6, i32 64
  %23 = getelementptr inbounds nuw [4 x i8], ptr addrspace(2) %22, i32 %20
  %24 = load i32, ptr addrspace(2) %23, align 4
  %25 = or disjoint i32 %5, 3
  %26 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %25) [ "convergencectrl"(token %1) ]
  store i32 %24, ptr %26, align 4, !tbaa !8
  %27 = icmp eq i32 %4, 0
  br i1 %27, label %31, label %28

28:                                               ; preds = %0
  %29 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %3) [ "convergencectrl"(token %1) ]
  %30 = getelementptr inbounds nuw i8, ptr addrspace(2) %29, i32 44
  br label %34

31:                                               ; preds = %0
  %32 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %3) [ "convergencectrl"(token %1) ]
  %33 = getelementptr inbounds nuw i8, ptr addrspace(2) %32, i32 96
  br label %34

34:                                               ; preds = %31, %28
  %35 = phi ptr addrspace(2) [ %30, %28 ], [ %33, %31 ]
  %36 = load i32, ptr addrspace(2) %35, align 4, !tbaa !8
  %37 = or disjoint i32 %5, 4
  %38 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %37) [ "convergencectrl"(token %1) ]
  store i32 %36, ptr %38, align 4, !tbaa !8
  br i1 %27, label %41, label %39

39:                                               ; preds = %34
  %40 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %3) [ "convergencectrl"(token %1) ]
  br label %44

41:                                               ; preds = %34
  %42 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %3) [ "convergencectrl"(token %1) ]
  %43 = getelementptr inbounds nuw i8, ptr addrspace(2) %42, i32 128
  br label %44

44:                                               ; preds = %39, %41
  %45 = phi ptr addrspace(2) [ %40, %39 ], [ %43, %41 ]
  %46 = load i32, ptr addrspace(2) %45, align 4, !tbaa !8
  %47 = or disjoint i32 %5, 5
  %48 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %47) [ "convergencectrl"(token %1) ]
  store i32 %46, ptr %48, align 4, !tbaa !8
  %49 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %3) [ "convergencectrl"(token %1) ]
  %50 = getelementptr [32 x i8], ptr addrspace(2) %49, i32 %4
  %51 = getelementptr i8, ptr addrspace(2) %50, i32 380
  %52 = load i32, ptr addrspace(2) %51, align 4, !tbaa !8
  %53 = or disjoint i32 %5, 6
  %54 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %53) [ "convergencectrl"(token %1) ]
  store i32 %52, ptr %54, align 4, !tbaa !8
  %55 = getelementptr inbounds nuw i8, ptr addrspace(2) %49, i32 208
  %56 = load <5 x i32>, ptr addrspace(2) %55, align 4, !tbaa !8
  %57 = shufflevector <5 x i32> %56, <5 x i32> poison, <2 x i32> <i32 0, i32 3>
  %58 = shufflevector <5 x i32> %56, <5 x i32> poison, <2 x i32> <i32 1, i32 4>
  %59 = tail call i32 @llvm.dx.sdot.v2i32(<2 x i32> %57, <2 x i32> %58)
  %60 = or disjoint i32 %5, 7
  %61 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %60) [ "convergencectrl"(token %1) ]
  store i32 %59, ptr %61, align 4, !tbaa !8
  %62 = getelementptr inbounds nuw i8, ptr addrspace(2) %49, i32 456
  %63 = load i64, ptr addrspace(2) %62, align 8, !tbaa !9
  %64 = lshr i64 %63, 9
  %65 = trunc i64 %64 to i32
  %66 = or disjoint i32 %5, 8
  %67 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %66) [ "convergencectrl"(token %1) ]
  store i32 %65, ptr %67, align 4, !tbaa !8
  %68 = getelementptr inbounds nuw i8, ptr addrspace(2) %49, i32 176
  %69 = load i32, ptr addrspace(2) %68, align 8
  %70 = or disjoint i32 %5, 9
  %71 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %70) [ "convergencectrl"(token %1) ]
  store i32 %69, ptr %71, align 4, !tbaa !8
  %72 = getelementptr i8, ptr addrspace(2) %49, i32 308
  %73 = load i32, ptr addrspace(2) %72, align 4, !tbaa !11
  %74 = or disjoint i32 %5, 10
  %75 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %74) [ "convergencectrl"(token %1) ]
  store i32 %73, ptr %75, align 4, !tbaa !8
  %76 = getelementptr inbounds nuw i8, ptr addrspace(2) %49, i32 288
  %77 = load <2 x i32>, ptr addrspace(2) %76, align 16, !tbaa !11
  %78 = extractelement <2 x i32> %77, i32 %4
  %79 = or disjoint i32 %5, 11
  %80 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %79) [ "convergencectrl"(token %1) ]
  store i32 %78, ptr %80, align 4, !tbaa !8
  %81 = getelementptr [16 x i8], ptr addrspace(2) %49, i32 %4
  %82 = getelementptr i8, ptr addrspace(2) %81, i32 276
  %83 = load i32, ptr addrspace(2) %82, align 4
  %84 = or disjoint i32 %5, 12
  %85 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %84) [ "convergencectrl"(token %1) ]
  store i32 %83, ptr %85, align 4, !tbaa !8
  %86 = getelementptr inbounds nuw i8, ptr addrspace(2) %49, i32 320
  %87 = getelementptr [16 x i8], ptr addrspace(2) %86, i32 %18
  %88 = load i32, ptr addrspace(2) %87, align 16, !tbaa !8
  %89 = or disjoint i32 %5, 13
  %90 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %2, i32 %89) [ "convergencectrl"(token %1) ]
  store i32 %88, ptr %90, align 4, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sdot.v2i32(<2 x i32>, <2 x i32>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Scenest(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene)) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: write, target_mem: none) "frame-pointer"="all" "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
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
!9 = !{!10, !10, i64 0}
!10 = !{!"long", !6, i64 0}
!11 = !{!6, !6, i64 0}
