; ModuleID = 'sample_detail.hlsl'
source_filename = "sample_detail.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::Texture2D.0" = type { target("dx.Texture", float, 0, 0, 0, 2), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("dx.Texture", float, 0, 0, 0, 2) }
%"class.hlsl::Texture2DArray" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7), %"struct.hlsl::Texture2DArray<>::mips_type" }
%"struct.hlsl::Texture2DArray<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7) }
%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }

@_ZL6Colour = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Colour\00", align 1
@_ZL6Height = internal global %"class.hlsl::Texture2D.0" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Height\00", align 1
@_ZL6Layers = internal global %"class.hlsl::Texture2DArray" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Layers\00", align 1
@_ZL6Linear = internal global %"class.hlsl::SamplerState" poison, align 4
@.str.6 = private unnamed_addr constant [7 x i8] c"Linear\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.8 = private unnamed_addr constant [4 x i8] c"Out\00", align 1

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
  %18 = alloca ptr, align 4
  %19 = alloca ptr, align 4
  %20 = alloca ptr, align 4
  %21 = alloca ptr, align 4
  %22 = alloca ptr, align 4
  %23 = alloca ptr, align 4
  %24 = alloca ptr, align 4
  %25 = alloca ptr, align 4
  %26 = alloca ptr, align 4
  %27 = alloca ptr, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 4
  %40 = alloca %"class.hlsl::SamplerState", align 4
  %41 = alloca ptr, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca ptr, align 4
  %47 = alloca %"class.hlsl::Texture2DArray", align 4
  %48 = alloca ptr, align 4
  %49 = alloca i32, align 4
  %50 = alloca i32, align 4
  %51 = alloca i32, align 4
  %52 = alloca i32, align 4
  %53 = alloca ptr, align 4
  %54 = alloca %"class.hlsl::Texture2D.0", align 4
  %55 = alloca ptr, align 4
  %56 = alloca i32, align 4
  %57 = alloca i32, align 4
  %58 = alloca i32, align 4
  %59 = alloca i32, align 4
  %60 = alloca ptr, align 4
  %61 = alloca %"class.hlsl::Texture2D", align 4
  %62 = alloca ptr, align 4
  %63 = alloca <2 x float>, align 4
  %64 = alloca float, align 4
  %65 = alloca <2 x i32>, align 4
  %66 = alloca float, align 4
  %67 = alloca %"class.hlsl::SamplerState", align 8
  %68 = alloca ptr, align 4
  %69 = alloca <2 x float>, align 4
  %70 = alloca %"class.hlsl::SamplerState", align 8
  %71 = alloca ptr, align 4
  %72 = alloca <2 x float>, align 4
  %73 = alloca %"class.hlsl::SamplerState", align 8
  %74 = alloca ptr, align 4
  %75 = alloca i32, align 4
  %76 = alloca ptr, align 4
  %77 = alloca i32, align 4
  %78 = alloca ptr, align 4
  %79 = alloca i32, align 4
  %80 = alloca ptr, align 4
  %81 = alloca i32, align 4
  %82 = alloca ptr, align 4
  %83 = alloca ptr, align 4
  %84 = alloca ptr, align 4
  %85 = alloca ptr, align 4
  %86 = alloca ptr, align 4
  %87 = alloca ptr, align 4
  %88 = alloca ptr, align 4
  %89 = alloca ptr, align 4
  %90 = alloca ptr, align 4
  %91 = alloca <2 x float>, align 4
  %92 = alloca %"class.hlsl::SamplerState", align 8
  %93 = alloca <3 x i32>, align 4
  %94 = alloca i32, align 4
  %95 = alloca <2 x float>, align 4
  %96 = alloca %"class.hlsl::SamplerState", align 4
  %97 = alloca %"class.hlsl::SamplerState", align 4
  %98 = alloca %"class.hlsl::SamplerState", align 4
  %99 = alloca %"class.hlsl::SamplerState", align 4
  %100 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Colour, ptr %55, align 4, !noalias !4
  store i32 1, ptr %56, align 4, !noalias !4
  store i32 0, ptr %57, align 4, !noalias !4
  store i32 1, ptr %58, align 4, !noalias !4
  store i32 0, ptr %59, align 4, !noalias !4
  store ptr @.str, ptr %60, align 4, !noalias !4
  store ptr %61, ptr %24, align 4
  %101 = load ptr, ptr %24, align 4
  %102 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %101, i32 0, i32 1
  store ptr %102, ptr %20, align 4
  %103 = load ptr, ptr %20, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %103, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %101, align 4
  %104 = load i32, ptr %56, align 4, !noalias !4
  %105 = load i32, ptr %57, align 4, !noalias !4
  %106 = load i32, ptr %58, align 4, !noalias !4
  %107 = load i32, ptr %59, align 4, !noalias !4
  %108 = load ptr, ptr %60, align 4, !noalias !4
  %109 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %105, i32 %104, i32 %106, i32 %107, ptr %108)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %109, ptr %61, align 4, !noalias !4
  %110 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %61, align 4, !noalias !4
  %111 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %61, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %110, ptr %111, align 4, !noalias !4
  store ptr @_ZL6Colour, ptr %22, align 4
  store ptr %61, ptr %23, align 4
  %112 = load ptr, ptr %22, align 4
  %113 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %112, i32 0, i32 1
  store ptr %113, ptr %21, align 4
  %114 = load ptr, ptr %21, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %114, align 4
  %115 = load ptr, ptr %23, align 4, !nonnull !7, !align !8
  %116 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %115, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %116, ptr %112, align 4
  %117 = load ptr, ptr %23, align 4, !nonnull !7, !align !8
  %118 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %117, i32 0, i32 1
  %119 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %112, i32 0, i32 1
  store ptr %119, ptr %18, align 4
  store ptr %118, ptr %19, align 4
  %120 = load ptr, ptr %18, align 4
  %121 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %122 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %121, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %122, ptr %120, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Height, ptr %48, align 4, !noalias !9
  store i32 2, ptr %49, align 4, !noalias !9
  store i32 0, ptr %50, align 4, !noalias !9
  store i32 1, ptr %51, align 4, !noalias !9
  store i32 0, ptr %52, align 4, !noalias !9
  store ptr @.str.2, ptr %53, align 4, !noalias !9
  store ptr %54, ptr %17, align 4
  %123 = load ptr, ptr %17, align 4
  %124 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %123, i32 0, i32 1
  store ptr %124, ptr %13, align 4
  %125 = load ptr, ptr %13, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %125, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %123, align 4
  %126 = load i32, ptr %49, align 4, !noalias !9
  %127 = load i32, ptr %50, align 4, !noalias !9
  %128 = load i32, ptr %51, align 4, !noalias !9
  %129 = load i32, ptr %52, align 4, !noalias !9
  %130 = load ptr, ptr %53, align 4, !noalias !9
  %131 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %127, i32 %126, i32 %128, i32 %129, ptr %130)
  store target("dx.Texture", float, 0, 0, 0, 2) %131, ptr %54, align 4, !noalias !9
  %132 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %54, align 4, !noalias !9
  %133 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %54, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %132, ptr %133, align 4, !noalias !9
  store ptr @_ZL6Height, ptr %15, align 4
  store ptr %54, ptr %16, align 4
  %134 = load ptr, ptr %15, align 4
  %135 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %134, i32 0, i32 1
  store ptr %135, ptr %14, align 4
  %136 = load ptr, ptr %14, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %136, align 4
  %137 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %138 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %137, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %138, ptr %134, align 4
  %139 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %140 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %139, i32 0, i32 1
  %141 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %134, i32 0, i32 1
  store ptr %141, ptr %11, align 4
  store ptr %140, ptr %12, align 4
  %142 = load ptr, ptr %11, align 4
  %143 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %144 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %143, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %144, ptr %142, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL6Layers, ptr %41, align 4, !noalias !12
  store i32 3, ptr %42, align 4, !noalias !12
  store i32 0, ptr %43, align 4, !noalias !12
  store i32 1, ptr %44, align 4, !noalias !12
  store i32 0, ptr %45, align 4, !noalias !12
  store ptr @.str.4, ptr %46, align 4, !noalias !12
  store ptr %47, ptr %10, align 4
  %145 = load ptr, ptr %10, align 4
  %146 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %145, i32 0, i32 1
  store ptr %146, ptr %6, align 4
  %147 = load ptr, ptr %6, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %147, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %145, align 4
  %148 = load i32, ptr %42, align 4, !noalias !12
  %149 = load i32, ptr %43, align 4, !noalias !12
  %150 = load i32, ptr %44, align 4, !noalias !12
  %151 = load i32, ptr %45, align 4, !noalias !12
  %152 = load ptr, ptr %46, align 4, !noalias !12
  %153 = call target("dx.Texture", <4 x float>, 0, 0, 0, 7) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_7t(i32 %149, i32 %148, i32 %150, i32 %151, ptr %152)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %153, ptr %47, align 4, !noalias !12
  %154 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %47, align 4, !noalias !12
  %155 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %47, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %154, ptr %155, align 4, !noalias !12
  store ptr @_ZL6Layers, ptr %8, align 4
  store ptr %47, ptr %9, align 4
  %156 = load ptr, ptr %8, align 4
  %157 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %156, i32 0, i32 1
  store ptr %157, ptr %7, align 4
  %158 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %158, align 4
  %159 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %160 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %159, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %160, ptr %156, align 4
  %161 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %162 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %161, i32 0, i32 1
  %163 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %156, i32 0, i32 1
  store ptr %163, ptr %4, align 4
  store ptr %162, ptr %5, align 4
  %164 = load ptr, ptr %4, align 4
  %165 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %166 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %165, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %166, ptr %164, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store i32 0, ptr %35, align 4, !noalias !15
  store i32 0, ptr %36, align 4, !noalias !15
  store i32 1, ptr %37, align 4, !noalias !15
  store i32 0, ptr %38, align 4, !noalias !15
  store ptr @.str.6, ptr %39, align 4, !noalias !15
  %167 = load i32, ptr %35, align 4, !noalias !15
  %168 = load i32, ptr %36, align 4, !noalias !15
  %169 = load i32, ptr %37, align 4, !noalias !15
  %170 = load i32, ptr %38, align 4, !noalias !15
  %171 = load ptr, ptr %39, align 4, !noalias !15
  %172 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %168, i32 %167, i32 %169, i32 %170, ptr %171)
  store target("dx.Sampler", 0) %172, ptr %40, align 4, !noalias !15
  store ptr @_ZL6Linear, ptr %25, align 4
  store ptr %40, ptr %26, align 4
  %173 = load ptr, ptr %25, align 4
  %174 = load ptr, ptr %26, align 4, !nonnull !7, !align !8
  %175 = load target("dx.Sampler", 0), ptr %174, align 4
  store target("dx.Sampler", 0) %175, ptr %173, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr @_ZL3Out, ptr %27, align 4, !noalias !18
  store i32 0, ptr %28, align 4, !noalias !18
  store i32 0, ptr %29, align 4, !noalias !18
  store i32 1, ptr %30, align 4, !noalias !18
  store i32 0, ptr %31, align 4, !noalias !18
  store ptr @.str.8, ptr %32, align 4, !noalias !18
  store i32 0, ptr %33, align 4, !noalias !18
  store ptr %34, ptr %3, align 4
  %176 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %176, align 4
  %177 = load i32, ptr %28, align 4, !noalias !18
  %178 = load i32, ptr %29, align 4, !noalias !18
  %179 = load i32, ptr %30, align 4, !noalias !18
  %180 = load i32, ptr %31, align 4, !noalias !18
  %181 = load ptr, ptr %32, align 4, !noalias !18
  %182 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %178, i32 %177, i32 %179, i32 %180, ptr %181)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %182, ptr %34, align 4, !noalias !18
  %183 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %34, align 4, !noalias !18
  %184 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %34, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %183, ptr %184, align 4, !noalias !18
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %34, ptr %2, align 4
  %185 = load ptr, ptr %1, align 4
  %186 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %187 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %186, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %187, ptr %185, align 4
  %188 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %189 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %188, i32 0, i32 1
  %190 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %189, align 4
  %191 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %185, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %190, ptr %191, align 4
  %192 = call i32 @llvm.dx.thread.id(i32 0)
  %193 = insertelement <3 x i32> poison, i32 %192, i64 0
  %194 = call i32 @llvm.dx.thread.id(i32 1)
  %195 = insertelement <3 x i32> %193, i32 %194, i64 1
  %196 = call i32 @llvm.dx.thread.id(i32 2)
  %197 = insertelement <3 x i32> %195, i32 %196, i64 2
  %198 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %197, ptr %93, align 4
  store i32 %198, ptr %94, align 4
  %199 = load <3 x i32>, ptr %93, align 4
  %200 = shufflevector <3 x i32> %199, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %201 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %200 to <2 x float>
  %202 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %201, <float 2.500000e-01, float 7.500000e-01>
  %203 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %202, splat (float 4.000000e+00)
  store <2 x float> %203, ptr %95, align 4
  store ptr %96, ptr %82, align 4
  store ptr @_ZL6Linear, ptr %83, align 4
  %204 = load ptr, ptr %82, align 4
  %205 = load ptr, ptr %83, align 4, !nonnull !7, !align !8
  %206 = load target("dx.Sampler", 0), ptr %205, align 4
  store target("dx.Sampler", 0) %206, ptr %204, align 4
  %207 = load <2 x float>, ptr %95, align 4
  %208 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %207, splat (float 4.000000e+00)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %92, ptr align 4 %96, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %90, align 4
  store <2 x float> %208, ptr %91, align 4
  %209 = load ptr, ptr %90, align 4
  %210 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %209, align 4
  %211 = load target("dx.Sampler", 0), ptr %92, align 4
  %212 = load <2 x float>, ptr %91, align 4
  %213 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.calculate.lod.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %210, target("dx.Sampler", 0) %211, <2 x float> %212)
  %214 = load i32, ptr %94, align 4
  store ptr @_ZL3Out, ptr %74, align 4
  store i32 %214, ptr %75, align 4
  %215 = load ptr, ptr %74, align 4
  %216 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %215, align 4
  %217 = load i32, ptr %75, align 4
  %218 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %216, i32 %217) [ "convergencectrl"(token %100) ]
  store float %213, ptr %218, align 4
  store ptr %97, ptr %84, align 4
  store ptr @_ZL6Linear, ptr %85, align 4
  %219 = load ptr, ptr %84, align 4
  %220 = load ptr, ptr %85, align 4, !nonnull !7, !align !8
  %221 = load target("dx.Sampler", 0), ptr %220, align 4
  store target("dx.Sampler", 0) %221, ptr %219, align 4
  %222 = load <2 x float>, ptr %95, align 4
  %223 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %222, splat (float 4.000000e+00)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %73, ptr align 4 %97, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %71, align 4
  store <2 x float> %223, ptr %72, align 4
  %224 = load ptr, ptr %71, align 4
  %225 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %224, align 4
  %226 = load target("dx.Sampler", 0), ptr %73, align 4
  %227 = load <2 x float>, ptr %72, align 4
  %228 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.calculate.lod.unclamped.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %225, target("dx.Sampler", 0) %226, <2 x float> %227)
  %229 = load i32, ptr %94, align 4
  store ptr @_ZL3Out, ptr %76, align 4
  store i32 %229, ptr %77, align 4
  %230 = load ptr, ptr %76, align 4
  %231 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %230, align 4
  %232 = load i32, ptr %77, align 4
  %233 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %231, i32 %232) [ "convergencectrl"(token %100) ]
  %234 = getelementptr <4 x float>, ptr %233, i32 0, i32 1
  store float %228, ptr %234, align 4
  store ptr %98, ptr %86, align 4
  store ptr @_ZL6Linear, ptr %87, align 4
  %235 = load ptr, ptr %86, align 4
  %236 = load ptr, ptr %87, align 4, !nonnull !7, !align !8
  %237 = load target("dx.Sampler", 0), ptr %236, align 4
  store target("dx.Sampler", 0) %237, ptr %235, align 4
  %238 = load <2 x float>, ptr %95, align 4
  %239 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %238, splat (float 2.000000e+00)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %70, ptr align 4 %98, i64 4, i1 false)
  store ptr @_ZL6Layers, ptr %68, align 4
  store <2 x float> %239, ptr %69, align 4
  %240 = load ptr, ptr %68, align 4
  %241 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %240, align 4
  %242 = load target("dx.Sampler", 0), ptr %70, align 4
  %243 = load <2 x float>, ptr %69, align 4
  %244 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.calculate.lod.unclamped.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v2f32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %241, target("dx.Sampler", 0) %242, <2 x float> %243)
  %245 = load i32, ptr %94, align 4
  store ptr @_ZL3Out, ptr %78, align 4
  store i32 %245, ptr %79, align 4
  %246 = load ptr, ptr %78, align 4
  %247 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %246, align 4
  %248 = load i32, ptr %79, align 4
  %249 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %247, i32 %248) [ "convergencectrl"(token %100) ]
  %250 = getelementptr <4 x float>, ptr %249, i32 0, i32 2
  store float %244, ptr %250, align 4
  store ptr %99, ptr %88, align 4
  store ptr @_ZL6Linear, ptr %89, align 4
  %251 = load ptr, ptr %88, align 4
  %252 = load ptr, ptr %89, align 4, !nonnull !7, !align !8
  %253 = load target("dx.Sampler", 0), ptr %252, align 4
  store target("dx.Sampler", 0) %253, ptr %251, align 4
  %254 = load <2 x float>, ptr %95, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %67, ptr align 4 %99, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %62, align 4
  store <2 x float> %254, ptr %63, align 4
  store float 5.000000e-01, ptr %64, align 4
  store <2 x i32> <i32 0, i32 1>, ptr %65, align 4
  store float 1.500000e+00, ptr %66, align 4
  %255 = load ptr, ptr %62, align 4
  %256 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %255, align 4
  %257 = load target("dx.Sampler", 0), ptr %67, align 4
  %258 = load <2 x float>, ptr %63, align 4
  %259 = load float, ptr %64, align 4
  %260 = fpext reassoc nnan ninf nsz arcp afn float %259 to double
  %261 = load <2 x i32>, ptr %65, align 4
  %262 = load float, ptr %66, align 4
  %263 = fpext reassoc nnan ninf nsz arcp afn float %262 to double
  %264 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplebias.clamp.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %256, target("dx.Sampler", 0) %257, <2 x float> %258, float %259, <2 x i32> %261, float %262)
  %265 = load i32, ptr %94, align 4
  store ptr @_ZL3Out, ptr %80, align 4
  store i32 %265, ptr %81, align 4
  %266 = load ptr, ptr %80, align 4
  %267 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %266, align 4
  %268 = load i32, ptr %81, align 4
  %269 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %267, i32 %268) [ "convergencectrl"(token %100) ]
  %270 = getelementptr <4 x float>, ptr %269, i32 0, i32 3
  store float %264, ptr %270, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 7) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_7t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.calculate.lod.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.calculate.lod.unclamped.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.calculate.lod.unclamped.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v2f32(target("dx.Texture", <4 x float>, 0, 0, 0, 7), target("dx.Sampler", 0), <2 x float>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.samplebias.clamp.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>, float) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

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
!10 = distinct !{!10, !11, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl14Texture2DArrayIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl14Texture2DArrayIDv4_fE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!20 = distinct !{!20, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
