; ModuleID = 'texture_atomics.hlsl'
source_filename = "texture_atomics.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x i32>, 1, 0), target("dx.RawBuffer", <4 x i32>, 1, 0) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", i32, 1, 0, 0, 2) }
%"class.hlsl::RWTexture2D.0" = type { target("dx.Texture", i32, 1, 0, 1, 2) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL5Words = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@_ZL6Counts = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Counts\00", align 1
@_ZL5Masks = internal global %"class.hlsl::RWTexture2D.0" poison, align 4
@.str.6 = private unnamed_addr constant [6 x i8] c"Masks\00", align 1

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
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 4
  %19 = alloca %"class.hlsl::RWTexture2D.0", align 4
  %20 = alloca ptr, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca ptr, align 4
  %26 = alloca %"class.hlsl::RWTexture2D", align 4
  %27 = alloca ptr, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %35 = alloca ptr, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca ptr, align 4
  %41 = alloca %"class.hlsl::StructuredBuffer", align 4
  %42 = alloca ptr, align 4
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 4
  %45 = alloca <2 x i32>, align 4
  %46 = alloca ptr, align 4
  %47 = alloca <2 x i32>, align 4
  %48 = alloca ptr, align 4
  %49 = alloca i32, align 4
  %50 = alloca ptr, align 4
  %51 = alloca i32, align 4
  %52 = alloca <3 x i32>, align 4
  %53 = alloca i32, align 4
  %54 = alloca <2 x i32>, align 4
  %55 = alloca i32, align 4
  %56 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %35, align 4, !noalias !4
  store i32 0, ptr %36, align 4, !noalias !4
  store i32 0, ptr %37, align 4, !noalias !4
  store i32 1, ptr %38, align 4, !noalias !4
  store i32 0, ptr %39, align 4, !noalias !4
  store ptr @.str, ptr %40, align 4, !noalias !4
  store ptr %41, ptr %12, align 4
  %57 = load ptr, ptr %12, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %57, align 4
  %58 = load i32, ptr %36, align 4, !noalias !4
  %59 = load i32, ptr %37, align 4, !noalias !4
  %60 = load i32, ptr %38, align 4, !noalias !4
  %61 = load i32, ptr %39, align 4, !noalias !4
  %62 = load ptr, ptr %40, align 4, !noalias !4
  %63 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %59, i32 %58, i32 %60, i32 %61, ptr %62)
  store target("dx.RawBuffer", i32, 0, 0) %63, ptr %41, align 4, !noalias !4
  store ptr @_ZL2In, ptr %10, align 4
  store ptr %41, ptr %11, align 4
  %64 = load ptr, ptr %10, align 4
  %65 = load ptr, ptr %11, align 4, !nonnull !7, !align !8
  %66 = load target("dx.RawBuffer", i32, 0, 0), ptr %65, align 4
  store target("dx.RawBuffer", i32, 0, 0) %66, ptr %64, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Words, ptr %27, align 4, !noalias !9
  store i32 0, ptr %28, align 4, !noalias !9
  store i32 0, ptr %29, align 4, !noalias !9
  store i32 1, ptr %30, align 4, !noalias !9
  store i32 0, ptr %31, align 4, !noalias !9
  store ptr @.str.2, ptr %32, align 4, !noalias !9
  store i32 0, ptr %33, align 4, !noalias !9
  store ptr %34, ptr %9, align 4
  %67 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %67, align 4
  %68 = load i32, ptr %28, align 4, !noalias !9
  %69 = load i32, ptr %29, align 4, !noalias !9
  %70 = load i32, ptr %30, align 4, !noalias !9
  %71 = load i32, ptr %31, align 4, !noalias !9
  %72 = load ptr, ptr %32, align 4, !noalias !9
  %73 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %69, i32 %68, i32 %70, i32 %71, ptr %72)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %73, ptr %34, align 4, !noalias !9
  %74 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %34, align 4, !noalias !9
  %75 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %34, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %74, ptr %75, align 4, !noalias !9
  store ptr @_ZL5Words, ptr %7, align 4
  store ptr %34, ptr %8, align 4
  %76 = load ptr, ptr %7, align 4
  %77 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %78 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %77, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %78, ptr %76, align 4
  %79 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %80 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %79, i32 0, i32 1
  %81 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %80, align 4
  %82 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %76, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %81, ptr %82, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL6Counts, ptr %20, align 4, !noalias !12
  store i32 1, ptr %21, align 4, !noalias !12
  store i32 0, ptr %22, align 4, !noalias !12
  store i32 1, ptr %23, align 4, !noalias !12
  store i32 0, ptr %24, align 4, !noalias !12
  store ptr @.str.4, ptr %25, align 4, !noalias !12
  store ptr %26, ptr %6, align 4
  %83 = load ptr, ptr %6, align 4
  store target("dx.Texture", i32, 1, 0, 0, 2) poison, ptr %83, align 4
  %84 = load i32, ptr %21, align 4, !noalias !12
  %85 = load i32, ptr %22, align 4, !noalias !12
  %86 = load i32, ptr %23, align 4, !noalias !12
  %87 = load i32, ptr %24, align 4, !noalias !12
  %88 = load ptr, ptr %25, align 4, !noalias !12
  %89 = call target("dx.Texture", i32, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_1_0_0_2t(i32 %85, i32 %84, i32 %86, i32 %87, ptr %88)
  store target("dx.Texture", i32, 1, 0, 0, 2) %89, ptr %26, align 4, !noalias !12
  store ptr @_ZL6Counts, ptr %4, align 4
  store ptr %26, ptr %5, align 4
  %90 = load ptr, ptr %4, align 4
  %91 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %92 = load target("dx.Texture", i32, 1, 0, 0, 2), ptr %91, align 4
  store target("dx.Texture", i32, 1, 0, 0, 2) %92, ptr %90, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL5Masks, ptr %13, align 4, !noalias !15
  store i32 2, ptr %14, align 4, !noalias !15
  store i32 0, ptr %15, align 4, !noalias !15
  store i32 1, ptr %16, align 4, !noalias !15
  store i32 0, ptr %17, align 4, !noalias !15
  store ptr @.str.6, ptr %18, align 4, !noalias !15
  store ptr %19, ptr %3, align 4
  %93 = load ptr, ptr %3, align 4
  store target("dx.Texture", i32, 1, 0, 1, 2) poison, ptr %93, align 4
  %94 = load i32, ptr %14, align 4, !noalias !15
  %95 = load i32, ptr %15, align 4, !noalias !15
  %96 = load i32, ptr %16, align 4, !noalias !15
  %97 = load i32, ptr %17, align 4, !noalias !15
  %98 = load ptr, ptr %18, align 4, !noalias !15
  %99 = call target("dx.Texture", i32, 1, 0, 1, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_1_0_1_2t(i32 %95, i32 %94, i32 %96, i32 %97, ptr %98)
  store target("dx.Texture", i32, 1, 0, 1, 2) %99, ptr %19, align 4, !noalias !15
  store ptr @_ZL5Masks, ptr %1, align 4
  store ptr %19, ptr %2, align 4
  %100 = load ptr, ptr %1, align 4
  %101 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %102 = load target("dx.Texture", i32, 1, 0, 1, 2), ptr %101, align 4
  store target("dx.Texture", i32, 1, 0, 1, 2) %102, ptr %100, align 4
  %103 = call i32 @llvm.dx.thread.id(i32 0)
  %104 = insertelement <3 x i32> poison, i32 %103, i64 0
  %105 = call i32 @llvm.dx.thread.id(i32 1)
  %106 = insertelement <3 x i32> %104, i32 %105, i64 1
  %107 = call i32 @llvm.dx.thread.id(i32 2)
  %108 = insertelement <3 x i32> %106, i32 %107, i64 2
  %109 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %108, ptr %52, align 4
  store i32 %109, ptr %53, align 4
  %110 = load i32, ptr %53, align 4
  store ptr @_ZL2In, ptr %48, align 4
  store i32 %110, ptr %49, align 4
  %111 = load ptr, ptr %48, align 4
  %112 = load target("dx.RawBuffer", i32, 0, 0), ptr %111, align 4
  %113 = load i32, ptr %49, align 4
  %114 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %112, i32 %113) [ "convergencectrl"(token %56) ]
  %115 = load i32, ptr %114, align 4
  %116 = and i32 %115, 3
  %117 = load i32, ptr %53, align 4
  store ptr @_ZL2In, ptr %50, align 4
  store i32 %117, ptr %51, align 4
  %118 = load ptr, ptr %50, align 4
  %119 = load target("dx.RawBuffer", i32, 0, 0), ptr %118, align 4
  %120 = load i32, ptr %51, align 4
  %121 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %119, i32 %120) [ "convergencectrl"(token %56) ]
  %122 = load i32, ptr %121, align 4
  %123 = lshr i32 %122, 2
  %124 = and i32 %123, 1
  %125 = insertelement <2 x i32> poison, i32 %116, i32 0
  %126 = insertelement <2 x i32> %125, i32 %124, i32 1
  store <2 x i32> %126, ptr %54, align 4
  %127 = load <2 x i32>, ptr %54, align 4
  store ptr @_ZL6Counts, ptr %46, align 4
  store <2 x i32> %127, ptr %47, align 4
  %128 = load ptr, ptr %46, align 4
  %129 = load target("dx.Texture", i32, 1, 0, 0, 2), ptr %128, align 4
  %130 = load <2 x i32>, ptr %47, align 4
  %131 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_1_0_0_2t.v2i32(target("dx.Texture", i32, 1, 0, 0, 2) %129, <2 x i32> %130) [ "convergencectrl"(token %56) ]
  %132 = load i32, ptr %53, align 4
  %133 = add i32 %132, 1
  %134 = call i32 @llvm.dx.interlocked.add.i32.p0(ptr %131, i32 %133)
  %135 = load <3 x i32>, ptr %52, align 4
  %136 = shufflevector <3 x i32> %135, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  store ptr @_ZL5Masks, ptr %44, align 4
  store <2 x i32> %136, ptr %45, align 4
  %137 = load ptr, ptr %44, align 4
  %138 = load target("dx.Texture", i32, 1, 0, 1, 2), ptr %137, align 4
  %139 = load <2 x i32>, ptr %45, align 4
  %140 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_1_0_1_2t.v2i32(target("dx.Texture", i32, 1, 0, 1, 2) %138, <2 x i32> %139) [ "convergencectrl"(token %56) ]
  %141 = load i32, ptr %53, align 4
  %142 = and i32 %141, 31
  %143 = shl i32 256, %142
  %144 = call i32 @llvm.dx.interlocked.or.i32.p0(ptr %140, i32 %143)
  store i32 %144, ptr %55, align 4
  %145 = load i32, ptr %55, align 4
  %146 = insertelement <4 x i32> poison, i32 %145, i64 0
  %147 = shufflevector <4 x i32> %146, <4 x i32> poison, <4 x i32> zeroinitializer
  %148 = load i32, ptr %53, align 4
  store ptr @_ZL5Words, ptr %42, align 4
  store i32 %148, ptr %43, align 4
  %149 = load ptr, ptr %42, align 4
  %150 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %149, align 4
  %151 = load i32, ptr %43, align 4
  %152 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %150, i32 %151) [ "convergencectrl"(token %56) ]
  store <4 x i32> %147, ptr %152, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.add.i32.p0(ptr, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p0(ptr, i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i32, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_1_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i32, 1, 0, 1, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_1_0_1_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_1_0_0_2t.v2i32(target("dx.Texture", i32, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_1_0_1_2t.v2i32(target("dx.Texture", i32, 1, 0, 1, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl11RWTexture2DIjE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl11RWTexture2DIjE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl11RWTexture2DIiE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl11RWTexture2DIiE19__createFromBindingEjjijPKc"}
