; ModuleID = 'texture_store.hlsl'
source_filename = "texture_store.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", <4 x float>, 1, 0, 0, 2) }

@_ZL6Colour = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Colour\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL5Image = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"Image\00", align 1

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
  %8 = alloca ptr, align 4
  %9 = alloca ptr, align 4
  %10 = alloca ptr, align 4
  %11 = alloca ptr, align 4
  %12 = alloca ptr, align 4
  %13 = alloca ptr, align 4
  %14 = alloca ptr, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca ptr, align 4
  %20 = alloca %"class.hlsl::RWTexture2D", align 4
  %21 = alloca ptr, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %29 = alloca ptr, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca ptr, align 4
  %35 = alloca %"class.hlsl::Texture2D", align 4
  %36 = alloca ptr, align 4
  %37 = alloca <2 x i32>, align 4
  %38 = alloca ptr, align 4
  %39 = alloca i32, align 4
  %40 = alloca ptr, align 4
  %41 = alloca <2 x i32>, align 4
  %42 = alloca ptr, align 4
  %43 = alloca <2 x i32>, align 4
  %44 = alloca <3 x i32>, align 4
  %45 = alloca i32, align 4
  %46 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Colour, ptr %29, align 4, !noalias !4
  store i32 1, ptr %30, align 4, !noalias !4
  store i32 0, ptr %31, align 4, !noalias !4
  store i32 1, ptr %32, align 4, !noalias !4
  store i32 0, ptr %33, align 4, !noalias !4
  store ptr @.str, ptr %34, align 4, !noalias !4
  store ptr %35, ptr %13, align 4
  %47 = load ptr, ptr %13, align 4
  %48 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %47, i32 0, i32 1
  store ptr %48, ptr %9, align 4
  %49 = load ptr, ptr %9, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %49, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %47, align 4
  %50 = load i32, ptr %30, align 4, !noalias !4
  %51 = load i32, ptr %31, align 4, !noalias !4
  %52 = load i32, ptr %32, align 4, !noalias !4
  %53 = load i32, ptr %33, align 4, !noalias !4
  %54 = load ptr, ptr %34, align 4, !noalias !4
  %55 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %51, i32 %50, i32 %52, i32 %53, ptr %54)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %55, ptr %35, align 4, !noalias !4
  %56 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %35, align 4, !noalias !4
  %57 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %35, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %56, ptr %57, align 4, !noalias !4
  store ptr @_ZL6Colour, ptr %11, align 4
  store ptr %35, ptr %12, align 4
  %58 = load ptr, ptr %11, align 4
  %59 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %58, i32 0, i32 1
  store ptr %59, ptr %10, align 4
  %60 = load ptr, ptr %10, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %60, align 4
  %61 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %62 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %61, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %62, ptr %58, align 4
  %63 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %64 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %63, i32 0, i32 1
  %65 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %58, i32 0, i32 1
  store ptr %65, ptr %7, align 4
  store ptr %64, ptr %8, align 4
  %66 = load ptr, ptr %7, align 4
  %67 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %68 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %67, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %68, ptr %66, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL3Out, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store i32 0, ptr %23, align 4, !noalias !9
  store i32 1, ptr %24, align 4, !noalias !9
  store i32 0, ptr %25, align 4, !noalias !9
  store ptr @.str.2, ptr %26, align 4, !noalias !9
  store i32 0, ptr %27, align 4, !noalias !9
  store ptr %28, ptr %6, align 4
  %69 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %69, align 4
  %70 = load i32, ptr %22, align 4, !noalias !9
  %71 = load i32, ptr %23, align 4, !noalias !9
  %72 = load i32, ptr %24, align 4, !noalias !9
  %73 = load i32, ptr %25, align 4, !noalias !9
  %74 = load ptr, ptr %26, align 4, !noalias !9
  %75 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %71, i32 %70, i32 %72, i32 %73, ptr %74)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %75, ptr %28, align 4, !noalias !9
  %76 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %28, align 4, !noalias !9
  %77 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %28, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %76, ptr %77, align 4, !noalias !9
  store ptr @_ZL3Out, ptr %4, align 4
  store ptr %28, ptr %5, align 4
  %78 = load ptr, ptr %4, align 4
  %79 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %80 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %79, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %80, ptr %78, align 4
  %81 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %82 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %81, i32 0, i32 1
  %83 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %82, align 4
  %84 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %78, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %83, ptr %84, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL5Image, ptr %14, align 4, !noalias !12
  store i32 1, ptr %15, align 4, !noalias !12
  store i32 0, ptr %16, align 4, !noalias !12
  store i32 1, ptr %17, align 4, !noalias !12
  store i32 0, ptr %18, align 4, !noalias !12
  store ptr @.str.4, ptr %19, align 4, !noalias !12
  store ptr %20, ptr %3, align 4
  %85 = load ptr, ptr %3, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) poison, ptr %85, align 4
  %86 = load i32, ptr %15, align 4, !noalias !12
  %87 = load i32, ptr %16, align 4, !noalias !12
  %88 = load i32, ptr %17, align 4, !noalias !12
  %89 = load i32, ptr %18, align 4, !noalias !12
  %90 = load ptr, ptr %19, align 4, !noalias !12
  %91 = call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32 %87, i32 %86, i32 %88, i32 %89, ptr %90)
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %91, ptr %20, align 4, !noalias !12
  store ptr @_ZL5Image, ptr %1, align 4
  store ptr %20, ptr %2, align 4
  %92 = load ptr, ptr %1, align 4
  %93 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %94 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %93, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %94, ptr %92, align 4
  %95 = call i32 @llvm.dx.thread.id(i32 0)
  %96 = insertelement <3 x i32> poison, i32 %95, i64 0
  %97 = call i32 @llvm.dx.thread.id(i32 1)
  %98 = insertelement <3 x i32> %96, i32 %97, i64 1
  %99 = call i32 @llvm.dx.thread.id(i32 2)
  %100 = insertelement <3 x i32> %98, i32 %99, i64 2
  %101 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %100, ptr %44, align 4
  store i32 %101, ptr %45, align 4
  %102 = load <3 x i32>, ptr %44, align 4
  %103 = shufflevector <3 x i32> %102, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  store ptr @_ZL5Image, ptr %40, align 4
  store <2 x i32> %103, ptr %41, align 4
  %104 = load ptr, ptr %40, align 4
  %105 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %104, align 4
  %106 = load <2 x i32>, ptr %41, align 4
  %107 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %105, <2 x i32> %106) [ "convergencectrl"(token %46) ]
  %108 = load <4 x float>, ptr %107, align 4
  %109 = shufflevector <4 x float> %108, <4 x float> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %110 = load i32, ptr %45, align 4
  store ptr @_ZL3Out, ptr %38, align 4
  store i32 %110, ptr %39, align 4
  %111 = load ptr, ptr %38, align 4
  %112 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %111, align 4
  %113 = load i32, ptr %39, align 4
  %114 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %112, i32 %113) [ "convergencectrl"(token %46) ]
  store <4 x float> %109, ptr %114, align 4
  %115 = load <3 x i32>, ptr %44, align 4
  %116 = shufflevector <3 x i32> %115, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL6Colour, ptr %36, align 4
  store <2 x i32> %116, ptr %37, align 4
  %117 = load ptr, ptr %36, align 4
  %118 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %117, align 4
  %119 = load <2 x i32>, ptr %37, align 4
  %120 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %118, <2 x i32> %119) [ "convergencectrl"(token %46) ]
  %121 = load <4 x float>, ptr %120, align 4
  %122 = load i32, ptr %45, align 4
  %123 = insertelement <4 x i32> poison, i32 %122, i64 0
  %124 = shufflevector <4 x i32> %123, <4 x i32> poison, <4 x i32> zeroinitializer
  %125 = uitofp reassoc nnan ninf nsz arcp afn <4 x i32> %124 to <4 x float>
  %126 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %121, <4 x float> splat (float 2.000000e+00), <4 x float> %125)
  %127 = load <3 x i32>, ptr %44, align 4
  %128 = shufflevector <3 x i32> %127, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  store ptr @_ZL5Image, ptr %42, align 4
  store <2 x i32> %128, ptr %43, align 4
  %129 = load ptr, ptr %42, align 4
  %130 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %129, align 4
  %131 = load <2 x i32>, ptr %43, align 4
  %132 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %130, <2 x i32> %131) [ "convergencectrl"(token %46) ]
  %133 = load <4 x float>, ptr %132, align 4
  %134 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %133, %126
  store <4 x float> %134, ptr %132, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc"}
