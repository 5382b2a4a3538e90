; ModuleID = 'texture_load.hlsl'
source_filename = "texture_load.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }

@_ZL6Colour = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Colour\00", align 1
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
  %8 = alloca ptr, align 4
  %9 = alloca ptr, align 4
  %10 = alloca ptr, align 4
  %11 = alloca ptr, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca ptr, align 4
  %17 = alloca i32, align 4
  %18 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %19 = alloca ptr, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca %"class.hlsl::Texture2D", align 4
  %26 = alloca ptr, align 4
  %27 = alloca <3 x i32>, align 4
  %28 = alloca <2 x i32>, align 4
  %29 = alloca ptr, align 4
  %30 = alloca i32, align 4
  %31 = alloca ptr, align 4
  %32 = alloca i32, align 4
  %33 = alloca ptr, align 4
  %34 = alloca <2 x i32>, align 4
  %35 = alloca ptr, align 4
  %36 = alloca <3 x i32>, align 4
  %37 = alloca <3 x i32>, align 4
  %38 = alloca i32, align 4
  %39 = alloca <2 x i32>, align 4
  %40 = alloca <2 x i32>, align 4
  %41 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Colour, ptr %19, align 4, !noalias !4
  store i32 1, ptr %20, align 4, !noalias !4
  store i32 0, ptr %21, align 4, !noalias !4
  store i32 1, ptr %22, align 4, !noalias !4
  store i32 0, ptr %23, align 4, !noalias !4
  store ptr @.str, ptr %24, align 4, !noalias !4
  store ptr %25, ptr %10, align 4
  %42 = load ptr, ptr %10, align 4
  %43 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %42, i32 0, i32 1
  store ptr %43, ptr %6, align 4
  %44 = load ptr, ptr %6, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %44, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %42, align 4
  %45 = load i32, ptr %20, align 4, !noalias !4
  %46 = load i32, ptr %21, align 4, !noalias !4
  %47 = load i32, ptr %22, align 4, !noalias !4
  %48 = load i32, ptr %23, align 4, !noalias !4
  %49 = load ptr, ptr %24, align 4, !noalias !4
  %50 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %46, i32 %45, i32 %47, i32 %48, ptr %49)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %50, ptr %25, align 4, !noalias !4
  %51 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %25, align 4, !noalias !4
  %52 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %25, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %51, ptr %52, align 4, !noalias !4
  store ptr @_ZL6Colour, ptr %8, align 4
  store ptr %25, ptr %9, align 4
  %53 = load ptr, ptr %8, align 4
  %54 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %53, i32 0, i32 1
  store ptr %54, ptr %7, align 4
  %55 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %55, align 4
  %56 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %57 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %56, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %57, ptr %53, align 4
  %58 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %59 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %58, i32 0, i32 1
  %60 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %53, i32 0, i32 1
  store ptr %60, ptr %4, align 4
  store ptr %59, ptr %5, align 4
  %61 = load ptr, ptr %4, align 4
  %62 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %63 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %62, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %63, ptr %61, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL3Out, ptr %11, align 4, !noalias !9
  store i32 0, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store i32 1, ptr %14, align 4, !noalias !9
  store i32 0, ptr %15, align 4, !noalias !9
  store ptr @.str.2, ptr %16, align 4, !noalias !9
  store i32 0, ptr %17, align 4, !noalias !9
  store ptr %18, ptr %3, align 4
  %64 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %64, align 4
  %65 = load i32, ptr %12, align 4, !noalias !9
  %66 = load i32, ptr %13, align 4, !noalias !9
  %67 = load i32, ptr %14, align 4, !noalias !9
  %68 = load i32, ptr %15, align 4, !noalias !9
  %69 = load ptr, ptr %16, align 4, !noalias !9
  %70 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %66, i32 %65, i32 %67, i32 %68, ptr %69)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %70, ptr %18, align 4, !noalias !9
  %71 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %18, align 4, !noalias !9
  %72 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %18, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %71, ptr %72, align 4, !noalias !9
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %18, ptr %2, align 4
  %73 = load ptr, ptr %1, align 4
  %74 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %75 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %74, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %75, ptr %73, align 4
  %76 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %77 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %76, i32 0, i32 1
  %78 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %77, align 4
  %79 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %73, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %78, ptr %79, align 4
  %80 = call i32 @llvm.dx.thread.id(i32 0)
  %81 = insertelement <3 x i32> poison, i32 %80, i64 0
  %82 = call i32 @llvm.dx.thread.id(i32 1)
  %83 = insertelement <3 x i32> %81, i32 %82, i64 1
  %84 = call i32 @llvm.dx.thread.id(i32 2)
  %85 = insertelement <3 x i32> %83, i32 %84, i64 2
  %86 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %85, ptr %37, align 4
  store i32 %86, ptr %38, align 4
  %87 = load <3 x i32>, ptr %37, align 4
  %88 = shufflevector <3 x i32> %87, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %89 = extractelement <2 x i32> %88, i64 0
  %90 = insertelement <3 x i32> poison, i32 %89, i32 0
  %91 = load <3 x i32>, ptr %37, align 4
  %92 = shufflevector <3 x i32> %91, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %93 = extractelement <2 x i32> %92, i64 1
  %94 = insertelement <3 x i32> %90, i32 %93, i32 1
  %95 = insertelement <3 x i32> %94, i32 0, i32 2
  store ptr @_ZL6Colour, ptr %35, align 4
  store <3 x i32> %95, ptr %36, align 4
  %96 = load ptr, ptr %35, align 4
  %97 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %96, align 4
  %98 = load <3 x i32>, ptr %36, align 4
  %99 = shufflevector <3 x i32> %98, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %100 = extractelement <3 x i32> %98, i64 2
  %101 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.load.level.v4f32.tdx.Texture_v4f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %97, <2 x i32> %99, i32 %100, <2 x i32> zeroinitializer)
  %102 = load <3 x i32>, ptr %37, align 4
  %103 = shufflevector <3 x i32> %102, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %104 = sub <2 x i32> splat (i32 3), %103
  store ptr @_ZL6Colour, ptr %33, align 4
  store <2 x i32> %104, ptr %34, align 4
  %105 = load ptr, ptr %33, align 4
  %106 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %105, align 4
  %107 = load <2 x i32>, ptr %34, align 4
  %108 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %106, <2 x i32> %107) [ "convergencectrl"(token %41) ]
  %109 = load <4 x float>, ptr %108, align 4
  %110 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> splat (float 2.000000e+00), <4 x float> %109, <4 x float> %101)
  %111 = load i32, ptr %38, align 4
  store ptr @_ZL3Out, ptr %29, align 4
  store i32 %111, ptr %30, align 4
  %112 = load ptr, ptr %29, align 4
  %113 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %112, align 4
  %114 = load i32, ptr %30, align 4
  %115 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %113, i32 %114) [ "convergencectrl"(token %41) ]
  store <4 x float> %110, ptr %115, align 4
  %116 = load <3 x i32>, ptr %37, align 4
  %117 = shufflevector <3 x i32> %116, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %118 = udiv <2 x i32> %117, splat (i32 2)
  %119 = add <2 x i32> %118, splat (i32 1)
  store <2 x i32> %119, ptr %39, align 4
  %120 = load <2 x i32>, ptr %39, align 4
  %121 = extractelement <2 x i32> %120, i64 0
  %122 = insertelement <3 x i32> poison, i32 %121, i32 0
  %123 = load <3 x i32>, ptr %37, align 4
  %124 = shufflevector <3 x i32> %123, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %125 = udiv <2 x i32> %124, splat (i32 2)
  %126 = add <2 x i32> %125, splat (i32 1)
  store <2 x i32> %126, ptr %40, align 4
  %127 = load <2 x i32>, ptr %40, align 4
  %128 = extractelement <2 x i32> %127, i64 1
  %129 = insertelement <3 x i32> %122, i32 %128, i32 1
  %130 = insertelement <3 x i32> %129, i32 0, i32 2
  store ptr @_ZL6Colour, ptr %26, align 4
  store <3 x i32> %130, ptr %27, align 4
  store <2 x i32> <i32 1, i32 -1>, ptr %28, align 4
  %131 = load ptr, ptr %26, align 4
  %132 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %131, align 4
  %133 = load <3 x i32>, ptr %27, align 4
  %134 = shufflevector <3 x i32> %133, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %135 = extractelement <3 x i32> %133, i64 2
  %136 = load <2 x i32>, ptr %28, align 4
  %137 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.load.level.v4f32.tdx.Texture_v4f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %132, <2 x i32> %134, i32 %135, <2 x i32> %136)
  %138 = load i32, ptr %38, align 4
  %139 = add i32 16, %138
  store ptr @_ZL3Out, ptr %31, align 4
  store i32 %139, ptr %32, align 4
  %140 = load ptr, ptr %31, align 4
  %141 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %140, align 4
  %142 = load i32, ptr %32, align 4
  %143 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %141, i32 %142) [ "convergencectrl"(token %41) ]
  store <4 x float> %137, ptr %143, align 4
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

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.load.level.v4f32.tdx.Texture_v4f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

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
