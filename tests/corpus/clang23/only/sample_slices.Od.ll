; ModuleID = 'sample_slices.hlsl'
source_filename = "sample_slices.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::Texture2DArray" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7), %"struct.hlsl::Texture2DArray<>::mips_type" }
%"struct.hlsl::Texture2DArray<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7) }
%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL6Layers = internal global %"class.hlsl::Texture2DArray" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Layers\00", align 1
@_ZL6Linear = internal global %"class.hlsl::SamplerState" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Linear\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.6 = private unnamed_addr constant [4 x i8] c"Out\00", align 1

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
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca ptr, align 4
  %22 = alloca i32, align 4
  %23 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca %"class.hlsl::SamplerState", align 4
  %30 = alloca ptr, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca ptr, align 4
  %36 = alloca %"class.hlsl::Texture2DArray", align 4
  %37 = alloca ptr, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca ptr, align 4
  %43 = alloca %"class.hlsl::StructuredBuffer", align 4
  %44 = alloca ptr, align 4
  %45 = alloca <3 x float>, align 4
  %46 = alloca <2 x float>, align 4
  %47 = alloca <2 x float>, align 4
  %48 = alloca %"class.hlsl::SamplerState", align 8
  %49 = alloca ptr, align 4
  %50 = alloca <3 x float>, align 4
  %51 = alloca float, align 4
  %52 = alloca %"class.hlsl::SamplerState", align 8
  %53 = alloca ptr, align 4
  %54 = alloca i32, align 4
  %55 = alloca ptr, align 4
  %56 = alloca i32, align 4
  %57 = alloca ptr, align 4
  %58 = alloca <3 x float>, align 4
  %59 = alloca float, align 4
  %60 = alloca <2 x i32>, align 4
  %61 = alloca %"class.hlsl::SamplerState", align 8
  %62 = alloca ptr, align 4
  %63 = alloca ptr, align 4
  %64 = alloca ptr, align 4
  %65 = alloca ptr, align 4
  %66 = alloca ptr, align 4
  %67 = alloca ptr, align 4
  %68 = alloca ptr, align 4
  %69 = alloca ptr, align 4
  %70 = alloca ptr, align 4
  %71 = alloca <3 x float>, align 4
  %72 = alloca %"class.hlsl::SamplerState", align 8
  %73 = alloca ptr, align 4
  %74 = alloca i32, align 4
  %75 = alloca <3 x i32>, align 4
  %76 = alloca i32, align 4
  %77 = alloca <2 x float>, align 4
  %78 = alloca <3 x float>, align 4
  %79 = alloca %"class.hlsl::SamplerState", align 4
  %80 = alloca %"class.hlsl::SamplerState", align 4
  %81 = alloca %"class.hlsl::SamplerState", align 4
  %82 = alloca %"class.hlsl::SamplerState", align 4
  %83 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %37, align 4, !noalias !4
  store i32 0, ptr %38, align 4, !noalias !4
  store i32 0, ptr %39, align 4, !noalias !4
  store i32 1, ptr %40, align 4, !noalias !4
  store i32 0, ptr %41, align 4, !noalias !4
  store ptr @.str, ptr %42, align 4, !noalias !4
  store ptr %43, ptr %13, align 4
  %84 = load ptr, ptr %13, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %84, align 4
  %85 = load i32, ptr %38, align 4, !noalias !4
  %86 = load i32, ptr %39, align 4, !noalias !4
  %87 = load i32, ptr %40, align 4, !noalias !4
  %88 = load i32, ptr %41, align 4, !noalias !4
  %89 = load ptr, ptr %42, align 4, !noalias !4
  %90 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %86, i32 %85, i32 %87, i32 %88, ptr %89)
  store target("dx.RawBuffer", i32, 0, 0) %90, ptr %43, align 4, !noalias !4
  store ptr @_ZL2In, ptr %11, align 4
  store ptr %43, ptr %12, align 4
  %91 = load ptr, ptr %11, align 4
  %92 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %93 = load target("dx.RawBuffer", i32, 0, 0), ptr %92, align 4
  store target("dx.RawBuffer", i32, 0, 0) %93, ptr %91, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Layers, ptr %30, align 4, !noalias !9
  store i32 3, ptr %31, align 4, !noalias !9
  store i32 0, ptr %32, align 4, !noalias !9
  store i32 1, ptr %33, align 4, !noalias !9
  store i32 0, ptr %34, align 4, !noalias !9
  store ptr @.str.2, ptr %35, align 4, !noalias !9
  store ptr %36, ptr %10, align 4
  %94 = load ptr, ptr %10, align 4
  %95 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %94, i32 0, i32 1
  store ptr %95, ptr %6, align 4
  %96 = load ptr, ptr %6, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %96, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %94, align 4
  %97 = load i32, ptr %31, align 4, !noalias !9
  %98 = load i32, ptr %32, align 4, !noalias !9
  %99 = load i32, ptr %33, align 4, !noalias !9
  %100 = load i32, ptr %34, align 4, !noalias !9
  %101 = load ptr, ptr %35, align 4, !noalias !9
  %102 = call target("dx.Texture", <4 x float>, 0, 0, 0, 7) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_7t(i32 %98, i32 %97, i32 %99, i32 %100, ptr %101)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %102, ptr %36, align 4, !noalias !9
  %103 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %36, align 4, !noalias !9
  %104 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %36, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %103, ptr %104, align 4, !noalias !9
  store ptr @_ZL6Layers, ptr %8, align 4
  store ptr %36, ptr %9, align 4
  %105 = load ptr, ptr %8, align 4
  %106 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %105, i32 0, i32 1
  store ptr %106, ptr %7, align 4
  %107 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %107, align 4
  %108 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %109 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %108, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %109, ptr %105, align 4
  %110 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %111 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %110, i32 0, i32 1
  %112 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %105, i32 0, i32 1
  store ptr %112, ptr %4, align 4
  store ptr %111, ptr %5, align 4
  %113 = load ptr, ptr %4, align 4
  %114 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %115 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %114, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %115, ptr %113, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 0, ptr %24, align 4, !noalias !12
  store i32 0, ptr %25, align 4, !noalias !12
  store i32 1, ptr %26, align 4, !noalias !12
  store i32 0, ptr %27, align 4, !noalias !12
  store ptr @.str.4, ptr %28, align 4, !noalias !12
  %116 = load i32, ptr %24, align 4, !noalias !12
  %117 = load i32, ptr %25, align 4, !noalias !12
  %118 = load i32, ptr %26, align 4, !noalias !12
  %119 = load i32, ptr %27, align 4, !noalias !12
  %120 = load ptr, ptr %28, align 4, !noalias !12
  %121 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %117, i32 %116, i32 %118, i32 %119, ptr %120)
  store target("dx.Sampler", 0) %121, ptr %29, align 4, !noalias !12
  store ptr @_ZL6Linear, ptr %14, align 4
  store ptr %29, ptr %15, align 4
  %122 = load ptr, ptr %14, align 4
  %123 = load ptr, ptr %15, align 4, !nonnull !7, !align !8
  %124 = load target("dx.Sampler", 0), ptr %123, align 4
  store target("dx.Sampler", 0) %124, ptr %122, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3Out, ptr %16, align 4, !noalias !15
  store i32 0, ptr %17, align 4, !noalias !15
  store i32 0, ptr %18, align 4, !noalias !15
  store i32 1, ptr %19, align 4, !noalias !15
  store i32 0, ptr %20, align 4, !noalias !15
  store ptr @.str.6, ptr %21, align 4, !noalias !15
  store i32 0, ptr %22, align 4, !noalias !15
  store ptr %23, ptr %3, align 4
  %125 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %125, align 4
  %126 = load i32, ptr %17, align 4, !noalias !15
  %127 = load i32, ptr %18, align 4, !noalias !15
  %128 = load i32, ptr %19, align 4, !noalias !15
  %129 = load i32, ptr %20, align 4, !noalias !15
  %130 = load ptr, ptr %21, align 4, !noalias !15
  %131 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %127, i32 %126, i32 %128, i32 %129, ptr %130)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %131, ptr %23, align 4, !noalias !15
  %132 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %23, align 4, !noalias !15
  %133 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %23, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %132, ptr %133, align 4, !noalias !15
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %23, ptr %2, align 4
  %134 = load ptr, ptr %1, align 4
  %135 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %136 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %135, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %136, ptr %134, align 4
  %137 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %138 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %137, i32 0, i32 1
  %139 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %138, align 4
  %140 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %134, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %139, ptr %140, align 4
  %141 = call i32 @llvm.dx.thread.id(i32 0)
  %142 = insertelement <3 x i32> poison, i32 %141, i64 0
  %143 = call i32 @llvm.dx.thread.id(i32 1)
  %144 = insertelement <3 x i32> %142, i32 %143, i64 1
  %145 = call i32 @llvm.dx.thread.id(i32 2)
  %146 = insertelement <3 x i32> %144, i32 %145, i64 2
  %147 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %146, ptr %75, align 4
  store i32 %147, ptr %76, align 4
  %148 = load <3 x i32>, ptr %75, align 4
  %149 = shufflevector <3 x i32> %148, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %150 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %149 to <2 x float>
  %151 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %150, <float 2.500000e-01, float 7.500000e-01>
  %152 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %151, splat (float 4.000000e+00)
  store <2 x float> %152, ptr %77, align 4
  %153 = load i32, ptr %76, align 4
  store ptr @_ZL2In, ptr %73, align 4
  store i32 %153, ptr %74, align 4
  %154 = load ptr, ptr %73, align 4
  %155 = load target("dx.RawBuffer", i32, 0, 0), ptr %154, align 4
  %156 = load i32, ptr %74, align 4
  %157 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %155, i32 %156) [ "convergencectrl"(token %83) ]
  %158 = load i32, ptr %157, align 4
  %159 = and i32 %158, 1
  %160 = load <2 x float>, ptr %77, align 4
  %161 = extractelement <2 x float> %160, i64 0
  %162 = insertelement <3 x float> poison, float %161, i32 0
  %163 = load <2 x float>, ptr %77, align 4
  %164 = extractelement <2 x float> %163, i64 1
  %165 = insertelement <3 x float> %162, float %164, i32 1
  %166 = uitofp reassoc nnan ninf nsz arcp afn i32 %159 to float
  %167 = insertelement <3 x float> %165, float %166, i32 2
  store <3 x float> %167, ptr %78, align 4
  store ptr %79, ptr %62, align 4
  store ptr @_ZL6Linear, ptr %63, align 4
  %168 = load ptr, ptr %62, align 4
  %169 = load ptr, ptr %63, align 4, !nonnull !7, !align !8
  %170 = load target("dx.Sampler", 0), ptr %169, align 4
  store target("dx.Sampler", 0) %170, ptr %168, align 4
  %171 = load <3 x float>, ptr %78, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %72, ptr align 4 %79, i64 4, i1 false)
  store ptr @_ZL6Layers, ptr %70, align 4
  store <3 x float> %171, ptr %71, align 4
  %172 = load ptr, ptr %70, align 4
  %173 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %172, align 4
  %174 = load target("dx.Sampler", 0), ptr %72, align 4
  %175 = load <3 x float>, ptr %71, align 4
  %176 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.sample.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %173, target("dx.Sampler", 0) %174, <3 x float> %175, <2 x i32> zeroinitializer)
  store ptr %80, ptr %64, align 4
  store ptr @_ZL6Linear, ptr %65, align 4
  %177 = load ptr, ptr %64, align 4
  %178 = load ptr, ptr %65, align 4, !nonnull !7, !align !8
  %179 = load target("dx.Sampler", 0), ptr %178, align 4
  store target("dx.Sampler", 0) %179, ptr %177, align 4
  %180 = load <3 x float>, ptr %78, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %61, ptr align 4 %80, i64 4, i1 false)
  store ptr @_ZL6Layers, ptr %57, align 4
  store <3 x float> %180, ptr %58, align 4
  store float 0.000000e+00, ptr %59, align 4
  store <2 x i32> <i32 1, i32 0>, ptr %60, align 4
  %181 = load ptr, ptr %57, align 4
  %182 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %181, align 4
  %183 = load target("dx.Sampler", 0), ptr %61, align 4
  %184 = load <3 x float>, ptr %58, align 4
  %185 = load float, ptr %59, align 4
  %186 = fpext reassoc nnan ninf nsz arcp afn float %185 to double
  %187 = load <2 x i32>, ptr %60, align 4
  %188 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %182, target("dx.Sampler", 0) %183, <3 x float> %184, float %185, <2 x i32> %187)
  %189 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %176, %188
  %190 = load i32, ptr %76, align 4
  store ptr @_ZL3Out, ptr %53, align 4
  store i32 %190, ptr %54, align 4
  %191 = load ptr, ptr %53, align 4
  %192 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %191, align 4
  %193 = load i32, ptr %54, align 4
  %194 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %192, i32 %193) [ "convergencectrl"(token %83) ]
  store <4 x float> %189, ptr %194, align 4
  store ptr %81, ptr %66, align 4
  store ptr @_ZL6Linear, ptr %67, align 4
  %195 = load ptr, ptr %66, align 4
  %196 = load ptr, ptr %67, align 4, !nonnull !7, !align !8
  %197 = load target("dx.Sampler", 0), ptr %196, align 4
  store target("dx.Sampler", 0) %197, ptr %195, align 4
  %198 = load <3 x float>, ptr %78, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %52, ptr align 4 %81, i64 4, i1 false)
  store ptr @_ZL6Layers, ptr %49, align 4
  store <3 x float> %198, ptr %50, align 4
  store float 1.000000e+00, ptr %51, align 4
  %199 = load ptr, ptr %49, align 4
  %200 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %199, align 4
  %201 = load target("dx.Sampler", 0), ptr %52, align 4
  %202 = load <3 x float>, ptr %50, align 4
  %203 = load float, ptr %51, align 4
  %204 = fpext reassoc nnan ninf nsz arcp afn float %203 to double
  %205 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplebias.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %200, target("dx.Sampler", 0) %201, <3 x float> %202, float %203, <2 x i32> zeroinitializer)
  store ptr %82, ptr %68, align 4
  store ptr @_ZL6Linear, ptr %69, align 4
  %206 = load ptr, ptr %68, align 4
  %207 = load ptr, ptr %69, align 4, !nonnull !7, !align !8
  %208 = load target("dx.Sampler", 0), ptr %207, align 4
  store target("dx.Sampler", 0) %208, ptr %206, align 4
  %209 = load <3 x float>, ptr %78, align 4
  %210 = shufflevector <3 x float> %209, <3 x float> poison, <3 x i32> <i32 1, i32 0, i32 2>
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %48, ptr align 4 %82, i64 4, i1 false)
  store ptr @_ZL6Layers, ptr %44, align 4
  store <3 x float> %210, ptr %45, align 4
  store <2 x float> <float 1.000000e+00, float 2.000000e+00>, ptr %46, align 4
  store <2 x float> <float 3.000000e+00, float 4.000000e+00>, ptr %47, align 4
  %211 = load ptr, ptr %44, align 4
  %212 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %211, align 4
  %213 = load target("dx.Sampler", 0), ptr %48, align 4
  %214 = load <3 x float>, ptr %45, align 4
  %215 = load <2 x float>, ptr %46, align 4
  %216 = load <2 x float>, ptr %47, align 4
  %217 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplegrad.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2f32.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %212, target("dx.Sampler", 0) %213, <3 x float> %214, <2 x float> %215, <2 x float> %216, <2 x i32> zeroinitializer)
  %218 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %205, %217
  %219 = load i32, ptr %76, align 4
  %220 = add i32 16, %219
  store ptr @_ZL3Out, ptr %55, align 4
  store i32 %220, ptr %56, align 4
  %221 = load ptr, ptr %55, align 4
  %222 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %221, align 4
  %223 = load i32, ptr %56, align 4
  %224 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %222, i32 %223) [ "convergencectrl"(token %83) ]
  store <4 x float> %218, ptr %224, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 7) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_7t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.sample.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7), target("dx.Sampler", 0), <3 x float>, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7), target("dx.Sampler", 0), <3 x float>, float, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.samplebias.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7), target("dx.Sampler", 0), <3 x float>, float, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.samplegrad.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2f32.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7), target("dx.Sampler", 0), <3 x float>, <2 x float>, <2 x float>, <2 x i32>) #4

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
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl14Texture2DArrayIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl14Texture2DArrayIDv4_fE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
