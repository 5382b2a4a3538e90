; ModuleID = 'texture_store_lanes.hlsl'
source_filename = "texture_store_lanes.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", <4 x float>, 1, 0, 0, 2) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL6Colour = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Colour\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL5Image = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.6 = private unnamed_addr constant [6 x i8] c"Image\00", align 1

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
  %15 = alloca ptr, align 4
  %16 = alloca ptr, align 4
  %17 = alloca ptr, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca ptr, align 4
  %23 = alloca %"class.hlsl::RWTexture2D", align 4
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca ptr, align 4
  %30 = alloca i32, align 4
  %31 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca ptr, align 4
  %38 = alloca %"class.hlsl::Texture2D", align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 4
  %45 = alloca %"class.hlsl::StructuredBuffer", align 4
  %46 = alloca ptr, align 4
  %47 = alloca i32, align 4
  %48 = alloca ptr, align 4
  %49 = alloca i32, align 4
  %50 = alloca ptr, align 4
  %51 = alloca <2 x i32>, align 4
  %52 = alloca ptr, align 4
  %53 = alloca <2 x i32>, align 4
  %54 = alloca ptr, align 4
  %55 = alloca <2 x i32>, align 4
  %56 = alloca ptr, align 4
  %57 = alloca <2 x i32>, align 4
  %58 = alloca <3 x i32>, align 4
  %59 = alloca i32, align 4
  %60 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %39, align 4, !noalias !4
  store i32 0, ptr %40, align 4, !noalias !4
  store i32 0, ptr %41, align 4, !noalias !4
  store i32 1, ptr %42, align 4, !noalias !4
  store i32 0, ptr %43, align 4, !noalias !4
  store ptr @.str, ptr %44, align 4, !noalias !4
  store ptr %45, ptr %16, align 4
  %61 = load ptr, ptr %16, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %61, align 4
  %62 = load i32, ptr %40, align 4, !noalias !4
  %63 = load i32, ptr %41, align 4, !noalias !4
  %64 = load i32, ptr %42, align 4, !noalias !4
  %65 = load i32, ptr %43, align 4, !noalias !4
  %66 = load ptr, ptr %44, align 4, !noalias !4
  %67 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %63, i32 %62, i32 %64, i32 %65, ptr %66)
  store target("dx.RawBuffer", i32, 0, 0) %67, ptr %45, align 4, !noalias !4
  store ptr @_ZL2In, ptr %14, align 4
  store ptr %45, ptr %15, align 4
  %68 = load ptr, ptr %14, align 4
  %69 = load ptr, ptr %15, align 4, !nonnull !7, !align !8
  %70 = load target("dx.RawBuffer", i32, 0, 0), ptr %69, align 4
  store target("dx.RawBuffer", i32, 0, 0) %70, ptr %68, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Colour, ptr %32, align 4, !noalias !9
  store i32 1, ptr %33, align 4, !noalias !9
  store i32 0, ptr %34, align 4, !noalias !9
  store i32 1, ptr %35, align 4, !noalias !9
  store i32 0, ptr %36, align 4, !noalias !9
  store ptr @.str.2, ptr %37, align 4, !noalias !9
  store ptr %38, ptr %13, align 4
  %71 = load ptr, ptr %13, align 4
  %72 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %71, i32 0, i32 1
  store ptr %72, ptr %9, align 4
  %73 = load ptr, ptr %9, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %73, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %71, align 4
  %74 = load i32, ptr %33, align 4, !noalias !9
  %75 = load i32, ptr %34, align 4, !noalias !9
  %76 = load i32, ptr %35, align 4, !noalias !9
  %77 = load i32, ptr %36, align 4, !noalias !9
  %78 = load ptr, ptr %37, align 4, !noalias !9
  %79 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %75, i32 %74, i32 %76, i32 %77, ptr %78)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %79, ptr %38, align 4, !noalias !9
  %80 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %38, align 4, !noalias !9
  %81 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %38, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %80, ptr %81, align 4, !noalias !9
  store ptr @_ZL6Colour, ptr %11, align 4
  store ptr %38, ptr %12, align 4
  %82 = load ptr, ptr %11, align 4
  %83 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %82, i32 0, i32 1
  store ptr %83, ptr %10, align 4
  %84 = load ptr, ptr %10, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %84, align 4
  %85 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %86 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %85, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %86, ptr %82, align 4
  %87 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %88 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %87, i32 0, i32 1
  %89 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %82, i32 0, i32 1
  store ptr %89, ptr %7, align 4
  store ptr %88, ptr %8, align 4
  %90 = load ptr, ptr %7, align 4
  %91 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %92 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %91, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %92, ptr %90, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL3Out, ptr %24, align 4, !noalias !12
  store i32 0, ptr %25, align 4, !noalias !12
  store i32 0, ptr %26, align 4, !noalias !12
  store i32 1, ptr %27, align 4, !noalias !12
  store i32 0, ptr %28, align 4, !noalias !12
  store ptr @.str.4, ptr %29, align 4, !noalias !12
  store i32 0, ptr %30, align 4, !noalias !12
  store ptr %31, ptr %6, align 4
  %93 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %93, align 4
  %94 = load i32, ptr %25, align 4, !noalias !12
  %95 = load i32, ptr %26, align 4, !noalias !12
  %96 = load i32, ptr %27, align 4, !noalias !12
  %97 = load i32, ptr %28, align 4, !noalias !12
  %98 = load ptr, ptr %29, align 4, !noalias !12
  %99 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %95, i32 %94, i32 %96, i32 %97, ptr %98)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %99, ptr %31, align 4, !noalias !12
  %100 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %31, align 4, !noalias !12
  %101 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %31, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %100, ptr %101, align 4, !noalias !12
  store ptr @_ZL3Out, ptr %4, align 4
  store ptr %31, ptr %5, align 4
  %102 = load ptr, ptr %4, align 4
  %103 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %104 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %103, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %104, ptr %102, align 4
  %105 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %106 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %105, i32 0, i32 1
  %107 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %106, align 4
  %108 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %102, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %107, ptr %108, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL5Image, ptr %17, align 4, !noalias !15
  store i32 1, ptr %18, align 4, !noalias !15
  store i32 0, ptr %19, align 4, !noalias !15
  store i32 1, ptr %20, align 4, !noalias !15
  store i32 0, ptr %21, align 4, !noalias !15
  store ptr @.str.6, ptr %22, align 4, !noalias !15
  store ptr %23, ptr %3, align 4
  %109 = load ptr, ptr %3, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) poison, ptr %109, align 4
  %110 = load i32, ptr %18, align 4, !noalias !15
  %111 = load i32, ptr %19, align 4, !noalias !15
  %112 = load i32, ptr %20, align 4, !noalias !15
  %113 = load i32, ptr %21, align 4, !noalias !15
  %114 = load ptr, ptr %22, align 4, !noalias !15
  %115 = call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32 %111, i32 %110, i32 %112, i32 %113, ptr %114)
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %115, ptr %23, align 4, !noalias !15
  store ptr @_ZL5Image, ptr %1, align 4
  store ptr %23, ptr %2, align 4
  %116 = load ptr, ptr %1, align 4
  %117 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %118 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %117, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %118, ptr %116, align 4
  %119 = call i32 @llvm.dx.thread.id(i32 0)
  %120 = insertelement <3 x i32> poison, i32 %119, i64 0
  %121 = call i32 @llvm.dx.thread.id(i32 1)
  %122 = insertelement <3 x i32> %120, i32 %121, i64 1
  %123 = call i32 @llvm.dx.thread.id(i32 2)
  %124 = insertelement <3 x i32> %122, i32 %123, i64 2
  %125 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %124, ptr %58, align 4
  store i32 %125, ptr %59, align 4
  %126 = load i32, ptr %59, align 4
  %127 = uitofp reassoc nnan ninf nsz arcp afn i32 %126 to float
  %128 = load <3 x i32>, ptr %58, align 4
  %129 = shufflevector <3 x i32> %128, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL5Image, ptr %52, align 4
  store <2 x i32> %129, ptr %53, align 4
  %130 = load ptr, ptr %52, align 4
  %131 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %130, align 4
  %132 = load <2 x i32>, ptr %53, align 4
  %133 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %131, <2 x i32> %132) [ "convergencectrl"(token %60) ]
  %134 = getelementptr <4 x float>, ptr %133, i32 0, i32 1
  store float %127, ptr %134, align 4
  %135 = load <3 x i32>, ptr %58, align 4
  %136 = shufflevector <3 x i32> %135, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL6Colour, ptr %50, align 4
  store <2 x i32> %136, ptr %51, align 4
  %137 = load ptr, ptr %50, align 4
  %138 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %137, align 4
  %139 = load <2 x i32>, ptr %51, align 4
  %140 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %138, <2 x i32> %139) [ "convergencectrl"(token %60) ]
  %141 = load <4 x float>, ptr %140, align 4
  %142 = shufflevector <4 x float> %141, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %143 = load <3 x i32>, ptr %58, align 4
  %144 = shufflevector <3 x i32> %143, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL5Image, ptr %54, align 4
  store <2 x i32> %144, ptr %55, align 4
  %145 = load ptr, ptr %54, align 4
  %146 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %145, align 4
  %147 = load <2 x i32>, ptr %55, align 4
  %148 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %146, <2 x i32> %147) [ "convergencectrl"(token %60) ]
  %149 = extractelement <2 x float> %142, i32 0
  %150 = getelementptr <4 x float>, ptr %148, i32 0, i32 3
  store float %149, ptr %150, align 4
  %151 = extractelement <2 x float> %142, i32 1
  store float %151, ptr %148, align 4
  %152 = load <3 x i32>, ptr %58, align 4
  %153 = shufflevector <3 x i32> %152, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL5Image, ptr %56, align 4
  store <2 x i32> %153, ptr %57, align 4
  %154 = load ptr, ptr %56, align 4
  %155 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %154, align 4
  %156 = load <2 x i32>, ptr %57, align 4
  %157 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %155, <2 x i32> %156) [ "convergencectrl"(token %60) ]
  %158 = load <4 x float>, ptr %157, align 4
  %159 = load i32, ptr %59, align 4
  store ptr @_ZL2In, ptr %48, align 4
  store i32 %159, ptr %49, align 4
  %160 = load ptr, ptr %48, align 4
  %161 = load target("dx.RawBuffer", i32, 0, 0), ptr %160, align 4
  %162 = load i32, ptr %49, align 4
  %163 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %161, i32 %162) [ "convergencectrl"(token %60) ]
  %164 = load i32, ptr %163, align 4
  %165 = and i32 %164, 3
  %166 = extractelement <4 x float> %158, i32 %165
  %167 = insertelement <4 x float> poison, float %166, i64 0
  %168 = shufflevector <4 x float> %167, <4 x float> poison, <4 x i32> zeroinitializer
  %169 = load i32, ptr %59, align 4
  store ptr @_ZL3Out, ptr %46, align 4
  store i32 %169, ptr %47, align 4
  %170 = load ptr, ptr %46, align 4
  %171 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %170, align 4
  %172 = load i32, ptr %47, align 4
  %173 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %171, i32 %172) [ "convergencectrl"(token %60) ]
  store <4 x float> %168, ptr %173, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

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
!10 = distinct !{!10, !11, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc"}
