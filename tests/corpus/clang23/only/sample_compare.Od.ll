; ModuleID = 'sample_compare.hlsl'
source_filename = "sample_compare.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", float, 0, 0, 0, 2), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("dx.Texture", float, 0, 0, 0, 2) }
%"class.hlsl::Texture2DArray" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7), %"struct.hlsl::Texture2DArray<>::mips_type" }
%"struct.hlsl::Texture2DArray<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7) }
%"class.hlsl::SamplerComparisonState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }

@_ZL6Height = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Height\00", align 1
@_ZL6Layers = internal global %"class.hlsl::Texture2DArray" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Layers\00", align 1
@_ZL6Shadow = internal global %"class.hlsl::SamplerComparisonState" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Shadow\00", align 1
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
  %17 = alloca ptr, align 4
  %18 = alloca ptr, align 4
  %19 = alloca ptr, align 4
  %20 = alloca ptr, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 4
  %33 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %34 = alloca ptr, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 4
  %40 = alloca %"class.hlsl::Texture2DArray", align 4
  %41 = alloca ptr, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca ptr, align 4
  %47 = alloca %"class.hlsl::Texture2D", align 4
  %48 = alloca ptr, align 4
  %49 = alloca <3 x float>, align 4
  %50 = alloca float, align 4
  %51 = alloca %"class.hlsl::SamplerComparisonState", align 8
  %52 = alloca ptr, align 4
  %53 = alloca <2 x float>, align 4
  %54 = alloca float, align 4
  %55 = alloca <2 x i32>, align 4
  %56 = alloca %"class.hlsl::SamplerComparisonState", align 8
  %57 = alloca ptr, align 4
  %58 = alloca <2 x float>, align 4
  %59 = alloca float, align 4
  %60 = alloca <2 x i32>, align 4
  %61 = alloca float, align 4
  %62 = alloca %"class.hlsl::SamplerComparisonState", align 8
  %63 = alloca ptr, align 4
  %64 = alloca i32, align 4
  %65 = alloca ptr, align 4
  %66 = alloca i32, align 4
  %67 = alloca ptr, align 4
  %68 = alloca i32, align 4
  %69 = alloca ptr, align 4
  %70 = alloca i32, align 4
  %71 = alloca ptr, align 4
  %72 = alloca ptr, align 4
  %73 = alloca ptr, align 4
  %74 = alloca ptr, align 4
  %75 = alloca ptr, align 4
  %76 = alloca ptr, align 4
  %77 = alloca ptr, align 4
  %78 = alloca ptr, align 4
  %79 = alloca ptr, align 4
  %80 = alloca <2 x float>, align 4
  %81 = alloca float, align 4
  %82 = alloca %"class.hlsl::SamplerComparisonState", align 8
  %83 = alloca <3 x i32>, align 4
  %84 = alloca i32, align 4
  %85 = alloca <2 x float>, align 4
  %86 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %87 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %88 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %89 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %90 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Height, ptr %41, align 4, !noalias !4
  store i32 2, ptr %42, align 4, !noalias !4
  store i32 0, ptr %43, align 4, !noalias !4
  store i32 1, ptr %44, align 4, !noalias !4
  store i32 0, ptr %45, align 4, !noalias !4
  store ptr @.str, ptr %46, align 4, !noalias !4
  store ptr %47, ptr %17, align 4
  %91 = load ptr, ptr %17, align 4
  %92 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %91, i32 0, i32 1
  store ptr %92, ptr %13, align 4
  %93 = load ptr, ptr %13, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %93, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %91, align 4
  %94 = load i32, ptr %42, align 4, !noalias !4
  %95 = load i32, ptr %43, align 4, !noalias !4
  %96 = load i32, ptr %44, align 4, !noalias !4
  %97 = load i32, ptr %45, align 4, !noalias !4
  %98 = load ptr, ptr %46, align 4, !noalias !4
  %99 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %95, i32 %94, i32 %96, i32 %97, ptr %98)
  store target("dx.Texture", float, 0, 0, 0, 2) %99, ptr %47, align 4, !noalias !4
  %100 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %47, align 4, !noalias !4
  %101 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %47, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %100, ptr %101, align 4, !noalias !4
  store ptr @_ZL6Height, ptr %15, align 4
  store ptr %47, ptr %16, align 4
  %102 = load ptr, ptr %15, align 4
  %103 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %102, i32 0, i32 1
  store ptr %103, ptr %14, align 4
  %104 = load ptr, ptr %14, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %104, align 4
  %105 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %106 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %105, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %106, ptr %102, align 4
  %107 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %108 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %107, i32 0, i32 1
  %109 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %102, i32 0, i32 1
  store ptr %109, ptr %11, align 4
  store ptr %108, ptr %12, align 4
  %110 = load ptr, ptr %11, align 4
  %111 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %112 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %111, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %112, ptr %110, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Layers, ptr %34, align 4, !noalias !9
  store i32 3, ptr %35, align 4, !noalias !9
  store i32 0, ptr %36, align 4, !noalias !9
  store i32 1, ptr %37, align 4, !noalias !9
  store i32 0, ptr %38, align 4, !noalias !9
  store ptr @.str.2, ptr %39, align 4, !noalias !9
  store ptr %40, ptr %10, align 4
  %113 = load ptr, ptr %10, align 4
  %114 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %113, i32 0, i32 1
  store ptr %114, ptr %6, align 4
  %115 = load ptr, ptr %6, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %115, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %113, align 4
  %116 = load i32, ptr %35, align 4, !noalias !9
  %117 = load i32, ptr %36, align 4, !noalias !9
  %118 = load i32, ptr %37, align 4, !noalias !9
  %119 = load i32, ptr %38, align 4, !noalias !9
  %120 = load ptr, ptr %39, align 4, !noalias !9
  %121 = call target("dx.Texture", <4 x float>, 0, 0, 0, 7) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_7t(i32 %117, i32 %116, i32 %118, i32 %119, ptr %120)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %121, ptr %40, align 4, !noalias !9
  %122 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %40, align 4, !noalias !9
  %123 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %40, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %122, ptr %123, align 4, !noalias !9
  store ptr @_ZL6Layers, ptr %8, align 4
  store ptr %40, ptr %9, align 4
  %124 = load ptr, ptr %8, align 4
  %125 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %124, i32 0, i32 1
  store ptr %125, ptr %7, align 4
  %126 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %126, align 4
  %127 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %128 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %127, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %128, ptr %124, align 4
  %129 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %130 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %129, i32 0, i32 1
  %131 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %124, i32 0, i32 1
  store ptr %131, ptr %4, align 4
  store ptr %130, ptr %5, align 4
  %132 = load ptr, ptr %4, align 4
  %133 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %134 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %133, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %134, ptr %132, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 1, ptr %28, align 4, !noalias !12
  store i32 0, ptr %29, align 4, !noalias !12
  store i32 1, ptr %30, align 4, !noalias !12
  store i32 0, ptr %31, align 4, !noalias !12
  store ptr @.str.4, ptr %32, align 4, !noalias !12
  %135 = load i32, ptr %28, align 4, !noalias !12
  %136 = load i32, ptr %29, align 4, !noalias !12
  %137 = load i32, ptr %30, align 4, !noalias !12
  %138 = load i32, ptr %31, align 4, !noalias !12
  %139 = load ptr, ptr %32, align 4, !noalias !12
  %140 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %136, i32 %135, i32 %137, i32 %138, ptr %139)
  store target("dx.Sampler", 0) %140, ptr %33, align 4, !noalias !12
  store ptr @_ZL6Shadow, ptr %18, align 4
  store ptr %33, ptr %19, align 4
  %141 = load ptr, ptr %18, align 4
  %142 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %143 = load target("dx.Sampler", 0), ptr %142, align 4
  store target("dx.Sampler", 0) %143, ptr %141, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3Out, ptr %20, align 4, !noalias !15
  store i32 0, ptr %21, align 4, !noalias !15
  store i32 0, ptr %22, align 4, !noalias !15
  store i32 1, ptr %23, align 4, !noalias !15
  store i32 0, ptr %24, align 4, !noalias !15
  store ptr @.str.6, ptr %25, align 4, !noalias !15
  store i32 0, ptr %26, align 4, !noalias !15
  store ptr %27, ptr %3, align 4
  %144 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %144, align 4
  %145 = load i32, ptr %21, align 4, !noalias !15
  %146 = load i32, ptr %22, align 4, !noalias !15
  %147 = load i32, ptr %23, align 4, !noalias !15
  %148 = load i32, ptr %24, align 4, !noalias !15
  %149 = load ptr, ptr %25, align 4, !noalias !15
  %150 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %146, i32 %145, i32 %147, i32 %148, ptr %149)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %150, ptr %27, align 4, !noalias !15
  %151 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %27, align 4, !noalias !15
  %152 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %27, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %151, ptr %152, align 4, !noalias !15
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %27, ptr %2, align 4
  %153 = load ptr, ptr %1, align 4
  %154 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %155 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %154, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %155, ptr %153, align 4
  %156 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %157 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %156, i32 0, i32 1
  %158 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %157, align 4
  %159 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %153, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %158, ptr %159, align 4
  %160 = call i32 @llvm.dx.thread.id(i32 0)
  %161 = insertelement <3 x i32> poison, i32 %160, i64 0
  %162 = call i32 @llvm.dx.thread.id(i32 1)
  %163 = insertelement <3 x i32> %161, i32 %162, i64 1
  %164 = call i32 @llvm.dx.thread.id(i32 2)
  %165 = insertelement <3 x i32> %163, i32 %164, i64 2
  %166 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %165, ptr %83, align 4
  store i32 %166, ptr %84, align 4
  %167 = load <3 x i32>, ptr %83, align 4
  %168 = shufflevector <3 x i32> %167, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %169 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %168 to <2 x float>
  %170 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %169, <float 2.500000e-01, float 7.500000e-01>
  %171 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %170, splat (float 4.000000e+00)
  store <2 x float> %171, ptr %85, align 4
  store ptr %86, ptr %71, align 4
  store ptr @_ZL6Shadow, ptr %72, align 4
  %172 = load ptr, ptr %71, align 4
  %173 = load ptr, ptr %72, align 4, !nonnull !7, !align !8
  %174 = load target("dx.Sampler", 0), ptr %173, align 4
  store target("dx.Sampler", 0) %174, ptr %172, align 4
  %175 = load <2 x float>, ptr %85, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %82, ptr align 4 %86, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %79, align 4
  store <2 x float> %175, ptr %80, align 4
  store float 5.000000e-01, ptr %81, align 4
  %176 = load ptr, ptr %79, align 4
  %177 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %176, align 4
  %178 = load target("dx.Sampler", 0), ptr %82, align 4
  %179 = load <2 x float>, ptr %80, align 4
  %180 = load float, ptr %81, align 4
  %181 = fpext reassoc nnan ninf nsz arcp afn float %180 to double
  %182 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplecmp.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %177, target("dx.Sampler", 0) %178, <2 x float> %179, float %180, <2 x i32> zeroinitializer)
  %183 = load i32, ptr %84, align 4
  store ptr @_ZL3Out, ptr %63, align 4
  store i32 %183, ptr %64, align 4
  %184 = load ptr, ptr %63, align 4
  %185 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %184, align 4
  %186 = load i32, ptr %64, align 4
  %187 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %185, i32 %186) [ "convergencectrl"(token %90) ]
  store float %182, ptr %187, align 4
  store ptr %87, ptr %73, align 4
  store ptr @_ZL6Shadow, ptr %74, align 4
  %188 = load ptr, ptr %73, align 4
  %189 = load ptr, ptr %74, align 4, !nonnull !7, !align !8
  %190 = load target("dx.Sampler", 0), ptr %189, align 4
  store target("dx.Sampler", 0) %190, ptr %188, align 4
  %191 = load <2 x float>, ptr %85, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %62, ptr align 4 %87, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %57, align 4
  store <2 x float> %191, ptr %58, align 4
  store float 2.500000e-01, ptr %59, align 4
  store <2 x i32> <i32 1, i32 -1>, ptr %60, align 4
  store float 2.000000e+00, ptr %61, align 4
  %192 = load ptr, ptr %57, align 4
  %193 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %192, align 4
  %194 = load target("dx.Sampler", 0), ptr %62, align 4
  %195 = load <2 x float>, ptr %58, align 4
  %196 = load float, ptr %59, align 4
  %197 = fpext reassoc nnan ninf nsz arcp afn float %196 to double
  %198 = load <2 x i32>, ptr %60, align 4
  %199 = load float, ptr %61, align 4
  %200 = fpext reassoc nnan ninf nsz arcp afn float %199 to double
  %201 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplecmp.clamp.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %193, target("dx.Sampler", 0) %194, <2 x float> %195, float %196, <2 x i32> %198, float %199)
  %202 = load i32, ptr %84, align 4
  store ptr @_ZL3Out, ptr %65, align 4
  store i32 %202, ptr %66, align 4
  %203 = load ptr, ptr %65, align 4
  %204 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %203, align 4
  %205 = load i32, ptr %66, align 4
  %206 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %204, i32 %205) [ "convergencectrl"(token %90) ]
  %207 = getelementptr <4 x float>, ptr %206, i32 0, i32 1
  store float %201, ptr %207, align 4
  store ptr %88, ptr %75, align 4
  store ptr @_ZL6Shadow, ptr %76, align 4
  %208 = load ptr, ptr %75, align 4
  %209 = load ptr, ptr %76, align 4, !nonnull !7, !align !8
  %210 = load target("dx.Sampler", 0), ptr %209, align 4
  store target("dx.Sampler", 0) %210, ptr %208, align 4
  %211 = load <2 x float>, ptr %85, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %56, ptr align 4 %88, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %52, align 4
  store <2 x float> %211, ptr %53, align 4
  store float 7.500000e-01, ptr %54, align 4
  store <2 x i32> <i32 2, i32 3>, ptr %55, align 4
  %212 = load ptr, ptr %52, align 4
  %213 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %212, align 4
  %214 = load target("dx.Sampler", 0), ptr %56, align 4
  %215 = load <2 x float>, ptr %53, align 4
  %216 = load float, ptr %54, align 4
  %217 = fpext reassoc nnan ninf nsz arcp afn float %216 to double
  %218 = load <2 x i32>, ptr %55, align 4
  %219 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplecmplevelzero.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %213, target("dx.Sampler", 0) %214, <2 x float> %215, float %216, <2 x i32> %218)
  %220 = load i32, ptr %84, align 4
  store ptr @_ZL3Out, ptr %67, align 4
  store i32 %220, ptr %68, align 4
  %221 = load ptr, ptr %67, align 4
  %222 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %221, align 4
  %223 = load i32, ptr %68, align 4
  %224 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %222, i32 %223) [ "convergencectrl"(token %90) ]
  %225 = getelementptr <4 x float>, ptr %224, i32 0, i32 2
  store float %219, ptr %225, align 4
  store ptr %89, ptr %77, align 4
  store ptr @_ZL6Shadow, ptr %78, align 4
  %226 = load ptr, ptr %77, align 4
  %227 = load ptr, ptr %78, align 4, !nonnull !7, !align !8
  %228 = load target("dx.Sampler", 0), ptr %227, align 4
  store target("dx.Sampler", 0) %228, ptr %226, align 4
  %229 = load <2 x float>, ptr %85, align 4
  %230 = extractelement <2 x float> %229, i64 0
  %231 = insertelement <3 x float> poison, float %230, i32 0
  %232 = load <2 x float>, ptr %85, align 4
  %233 = extractelement <2 x float> %232, i64 1
  %234 = insertelement <3 x float> %231, float %233, i32 1
  %235 = insertelement <3 x float> %234, float 1.000000e+00, i32 2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %51, ptr align 4 %89, i64 4, i1 false)
  store ptr @_ZL6Layers, ptr %48, align 4
  store <3 x float> %235, ptr %49, align 4
  store float 1.250000e-01, ptr %50, align 4
  %236 = load ptr, ptr %48, align 4
  %237 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %236, align 4
  %238 = load target("dx.Sampler", 0), ptr %51, align 4
  %239 = load <3 x float>, ptr %49, align 4
  %240 = load float, ptr %50, align 4
  %241 = fpext reassoc nnan ninf nsz arcp afn float %240 to double
  %242 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplecmplevelzero.f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %237, target("dx.Sampler", 0) %238, <3 x float> %239, float %240, <2 x i32> zeroinitializer)
  %243 = load i32, ptr %84, align 4
  store ptr @_ZL3Out, ptr %69, align 4
  store i32 %243, ptr %70, align 4
  %244 = load ptr, ptr %69, align 4
  %245 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %244, align 4
  %246 = load i32, ptr %70, align 4
  %247 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %245, i32 %246) [ "convergencectrl"(token %90) ]
  %248 = getelementptr <4 x float>, ptr %247, i32 0, i32 3
  store float %242, ptr %248, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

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
declare float @llvm.dx.resource.samplecmp.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.samplecmp.clamp.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>, float) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.samplecmplevelzero.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.samplecmplevelzero.f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7), target("dx.Sampler", 0), <3 x float>, float, <2 x i32>) #4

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
!5 = distinct !{!5, !6, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl14Texture2DArrayIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl14Texture2DArrayIDv4_fE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl22SamplerComparisonState19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl22SamplerComparisonState19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
