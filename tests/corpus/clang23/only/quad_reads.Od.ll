; ModuleID = 'quad_reads.hlsl'
source_filename = "quad_reads.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent noinline norecurse
define void @main() #1 {
  %1 = alloca ptr, align 4
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 4
  %13 = alloca i32, align 4
  %14 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %15 = alloca ptr, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 4
  %21 = alloca %"class.hlsl::StructuredBuffer", align 4
  %22 = alloca ptr, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca <3 x i32>, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca <2 x float>, align 4
  %32 = alloca <2 x float>, align 4
  %33 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL2In, ptr %15, align 4, !noalias !5
  store i32 0, ptr %16, align 4, !noalias !5
  store i32 0, ptr %17, align 4, !noalias !5
  store i32 1, ptr %18, align 4, !noalias !5
  store i32 0, ptr %19, align 4, !noalias !5
  store ptr @.str, ptr %20, align 4, !noalias !5
  store ptr %21, ptr %6, align 4
  %34 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %34, align 4
  %35 = load i32, ptr %16, align 4, !noalias !5
  %36 = load i32, ptr %17, align 4, !noalias !5
  %37 = load i32, ptr %18, align 4, !noalias !5
  %38 = load i32, ptr %19, align 4, !noalias !5
  %39 = load ptr, ptr %20, align 4, !noalias !5
  %40 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %36, i32 %35, i32 %37, i32 %38, ptr %39)
  store target("dx.RawBuffer", i32, 0, 0) %40, ptr %21, align 4, !noalias !5
  store ptr @_ZL2In, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %41 = load ptr, ptr %4, align 4
  %42 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %43 = load target("dx.RawBuffer", i32, 0, 0), ptr %42, align 4
  store target("dx.RawBuffer", i32, 0, 0) %43, ptr %41, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL3Out, ptr %7, align 4, !noalias !10
  store i32 0, ptr %8, align 4, !noalias !10
  store i32 0, ptr %9, align 4, !noalias !10
  store i32 1, ptr %10, align 4, !noalias !10
  store i32 0, ptr %11, align 4, !noalias !10
  store ptr @.str.2, ptr %12, align 4, !noalias !10
  store i32 0, ptr %13, align 4, !noalias !10
  store ptr %14, ptr %3, align 4
  %44 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %44, align 4
  %45 = load i32, ptr %8, align 4, !noalias !10
  %46 = load i32, ptr %9, align 4, !noalias !10
  %47 = load i32, ptr %10, align 4, !noalias !10
  %48 = load i32, ptr %11, align 4, !noalias !10
  %49 = load ptr, ptr %12, align 4, !noalias !10
  %50 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %46, i32 %45, i32 %47, i32 %48, ptr %49)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %50, ptr %14, align 4, !noalias !10
  %51 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %14, align 4, !noalias !10
  %52 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %51, ptr %52, align 4, !noalias !10
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %53 = load ptr, ptr %1, align 4
  %54 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %55 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %54, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %55, ptr %53, align 4
  %56 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %57 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %56, i32 0, i32 1
  %58 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %57, align 4
  %59 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %53, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %58, ptr %59, align 4
  %60 = call i32 @llvm.dx.thread.id(i32 0)
  %61 = insertelement <3 x i32> poison, i32 %60, i64 0
  %62 = call i32 @llvm.dx.thread.id(i32 1)
  %63 = insertelement <3 x i32> %61, i32 %62, i64 1
  %64 = call i32 @llvm.dx.thread.id(i32 2)
  %65 = insertelement <3 x i32> %63, i32 %64, i64 2
  %66 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %65, ptr %28, align 4
  store i32 %66, ptr %29, align 4
  %67 = load i32, ptr %29, align 4
  store ptr @_ZL2In, ptr %26, align 4
  store i32 %67, ptr %27, align 4
  %68 = load ptr, ptr %26, align 4
  %69 = load target("dx.RawBuffer", i32, 0, 0), ptr %68, align 4
  %70 = load i32, ptr %27, align 4
  %71 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %69, i32 %70) [ "convergencectrl"(token %33) ]
  %72 = load i32, ptr %71, align 4
  store i32 %72, ptr %30, align 4
  %73 = load <3 x i32>, ptr %28, align 4
  %74 = extractelement <3 x i32> %73, i32 0
  %75 = uitofp reassoc nnan ninf nsz arcp afn i32 %74 to float
  %76 = insertelement <2 x float> poison, float %75, i32 0
  %77 = load i32, ptr %30, align 4
  %78 = uitofp reassoc nnan ninf nsz arcp afn i32 %77 to float
  %79 = insertelement <2 x float> %76, float %78, i32 1
  %80 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.quad.read.across.x.v2f32(<2 x float> %79) [ "convergencectrl"(token %33) ]
  store <2 x float> %80, ptr %31, align 4
  %81 = load <2 x float>, ptr %31, align 4
  %82 = extractelement <2 x float> %81, i64 0
  %83 = insertelement <4 x float> poison, float %82, i32 0
  %84 = load <3 x i32>, ptr %28, align 4
  %85 = extractelement <3 x i32> %84, i32 0
  %86 = uitofp reassoc nnan ninf nsz arcp afn i32 %85 to float
  %87 = insertelement <2 x float> poison, float %86, i32 0
  %88 = load i32, ptr %30, align 4
  %89 = uitofp reassoc nnan ninf nsz arcp afn i32 %88 to float
  %90 = insertelement <2 x float> %87, float %89, i32 1
  %91 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.quad.read.across.x.v2f32(<2 x float> %90) [ "convergencectrl"(token %33) ]
  store <2 x float> %91, ptr %32, align 4
  %92 = load <2 x float>, ptr %32, align 4
  %93 = extractelement <2 x float> %92, i64 1
  %94 = insertelement <4 x float> %83, float %93, i32 1
  %95 = load i32, ptr %30, align 4
  %96 = uitofp reassoc nnan ninf nsz arcp afn i32 %95 to half
  %97 = call reassoc nnan ninf nsz arcp afn half @llvm.dx.quad.read.across.y.f16(half %96) [ "convergencectrl"(token %33) ]
  %98 = fpext reassoc nnan ninf nsz arcp afn half %97 to float
  %99 = insertelement <4 x float> %94, float %98, i32 2
  %100 = load i32, ptr %30, align 4
  %101 = call i32 @llvm.dx.quad.read.across.diagonal.i32(i32 %100) [ "convergencectrl"(token %33) ]
  %102 = uitofp reassoc nnan ninf nsz arcp afn i32 %101 to float
  %103 = insertelement <4 x float> %99, float %102, i32 3
  %104 = load i32, ptr %29, align 4
  store ptr @_ZL3Out, ptr %22, align 4
  store i32 %104, ptr %23, align 4
  %105 = load ptr, ptr %22, align 4
  %106 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %105, align 4
  %107 = load i32, ptr %23, align 4
  %108 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %106, i32 %107) [ "convergencectrl"(token %33) ]
  store <4 x float> %103, ptr %108, align 4
  %109 = load i32, ptr %30, align 4
  %110 = trunc i32 %109 to i16
  %111 = call i16 @llvm.dx.quad.read.across.x.i16(i16 %110) [ "convergencectrl"(token %33) ]
  %112 = sitofp reassoc nnan ninf nsz arcp afn i16 %111 to float
  %113 = insertelement <4 x float> poison, float %112, i32 0
  %114 = load i32, ptr %30, align 4
  %115 = zext i32 %114 to i64
  %116 = shl i64 %115, 33
  %117 = call i64 @llvm.dx.quad.read.across.y.i64(i64 %116) [ "convergencectrl"(token %33) ]
  %118 = lshr i64 %117, 32
  %119 = trunc i64 %118 to i32
  %120 = uitofp reassoc nnan ninf nsz arcp afn i32 %119 to float
  %121 = insertelement <4 x float> %113, float %120, i32 1
  %122 = insertelement <4 x float> %121, float 0.000000e+00, i32 2
  %123 = insertelement <4 x float> %122, float 0.000000e+00, i32 3
  %124 = load i32, ptr %29, align 4
  %125 = add i32 16, %124
  store ptr @_ZL3Out, ptr %24, align 4
  store i32 %125, ptr %25, align 4
  %126 = load ptr, ptr %24, align 4
  %127 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %126, align 4
  %128 = load i32, ptr %25, align 4
  %129 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %127, i32 %128) [ "convergencectrl"(token %33) ]
  store <4 x float> %123, ptr %129, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.quad.read.across.x.v2f32(<2 x float>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare half @llvm.dx.quad.read.across.y.f16(half) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.quad.read.across.diagonal.i32(i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i16 @llvm.dx.quad.read.across.x.i16(i16) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i64 @llvm.dx.quad.read.across.y.i64(i64) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
