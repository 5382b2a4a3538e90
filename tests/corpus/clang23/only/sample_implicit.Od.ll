; ModuleID = 'sample_implicit.hlsl'
source_filename = "sample_implicit.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::Texture2D.0" = type { target("dx.Texture", float, 0, 0, 0, 2), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("dx.Texture", float, 0, 0, 0, 2) }
%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }

@_ZL6Colour = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Colour\00", align 1
@_ZL6Height = internal global %"class.hlsl::Texture2D.0" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Height\00", align 1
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
  %33 = alloca %"class.hlsl::SamplerState", align 4
  %34 = alloca ptr, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 4
  %40 = alloca %"class.hlsl::Texture2D.0", align 4
  %41 = alloca ptr, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca ptr, align 4
  %47 = alloca %"class.hlsl::Texture2D", align 4
  %48 = alloca ptr, align 4
  %49 = alloca <2 x float>, align 4
  %50 = alloca <2 x i32>, align 4
  %51 = alloca float, align 4
  %52 = alloca %"class.hlsl::SamplerState", align 8
  %53 = alloca ptr, align 4
  %54 = alloca i32, align 4
  %55 = alloca ptr, align 4
  %56 = alloca i32, align 4
  %57 = alloca ptr, align 4
  %58 = alloca <2 x float>, align 4
  %59 = alloca <2 x i32>, align 4
  %60 = alloca %"class.hlsl::SamplerState", align 8
  %61 = alloca ptr, align 4
  %62 = alloca ptr, align 4
  %63 = alloca ptr, align 4
  %64 = alloca ptr, align 4
  %65 = alloca ptr, align 4
  %66 = alloca ptr, align 4
  %67 = alloca ptr, align 4
  %68 = alloca <2 x float>, align 4
  %69 = alloca %"class.hlsl::SamplerState", align 8
  %70 = alloca <3 x i32>, align 4
  %71 = alloca i32, align 4
  %72 = alloca <2 x float>, align 4
  %73 = alloca %"class.hlsl::SamplerState", align 4
  %74 = alloca %"class.hlsl::SamplerState", align 4
  %75 = alloca %"class.hlsl::SamplerState", align 4
  %76 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Colour, ptr %41, align 4, !noalias !4
  store i32 1, ptr %42, align 4, !noalias !4
  store i32 0, ptr %43, align 4, !noalias !4
  store i32 1, ptr %44, align 4, !noalias !4
  store i32 0, ptr %45, align 4, !noalias !4
  store ptr @.str, ptr %46, align 4, !noalias !4
  store ptr %47, ptr %17, align 4
  %77 = load ptr, ptr %17, align 4
  %78 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %77, i32 0, i32 1
  store ptr %78, ptr %13, align 4
  %79 = load ptr, ptr %13, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %79, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %77, align 4
  %80 = load i32, ptr %42, align 4, !noalias !4
  %81 = load i32, ptr %43, align 4, !noalias !4
  %82 = load i32, ptr %44, align 4, !noalias !4
  %83 = load i32, ptr %45, align 4, !noalias !4
  %84 = load ptr, ptr %46, align 4, !noalias !4
  %85 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %81, i32 %80, i32 %82, i32 %83, ptr %84)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %85, ptr %47, align 4, !noalias !4
  %86 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %47, align 4, !noalias !4
  %87 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %47, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %86, ptr %87, align 4, !noalias !4
  store ptr @_ZL6Colour, ptr %15, align 4
  store ptr %47, ptr %16, align 4
  %88 = load ptr, ptr %15, align 4
  %89 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %88, i32 0, i32 1
  store ptr %89, ptr %14, align 4
  %90 = load ptr, ptr %14, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %90, align 4
  %91 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %92 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %91, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %92, ptr %88, align 4
  %93 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %94 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %93, i32 0, i32 1
  %95 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %88, i32 0, i32 1
  store ptr %95, ptr %11, align 4
  store ptr %94, ptr %12, align 4
  %96 = load ptr, ptr %11, align 4
  %97 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %98 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %97, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %98, ptr %96, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Height, ptr %34, align 4, !noalias !9
  store i32 2, ptr %35, align 4, !noalias !9
  store i32 0, ptr %36, align 4, !noalias !9
  store i32 1, ptr %37, align 4, !noalias !9
  store i32 0, ptr %38, align 4, !noalias !9
  store ptr @.str.2, ptr %39, align 4, !noalias !9
  store ptr %40, ptr %10, align 4
  %99 = load ptr, ptr %10, align 4
  %100 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %99, i32 0, i32 1
  store ptr %100, ptr %6, align 4
  %101 = load ptr, ptr %6, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %101, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %99, align 4
  %102 = load i32, ptr %35, align 4, !noalias !9
  %103 = load i32, ptr %36, align 4, !noalias !9
  %104 = load i32, ptr %37, align 4, !noalias !9
  %105 = load i32, ptr %38, align 4, !noalias !9
  %106 = load ptr, ptr %39, align 4, !noalias !9
  %107 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %103, i32 %102, i32 %104, i32 %105, ptr %106)
  store target("dx.Texture", float, 0, 0, 0, 2) %107, ptr %40, align 4, !noalias !9
  %108 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %40, align 4, !noalias !9
  %109 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %40, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %108, ptr %109, align 4, !noalias !9
  store ptr @_ZL6Height, ptr %8, align 4
  store ptr %40, ptr %9, align 4
  %110 = load ptr, ptr %8, align 4
  %111 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %110, i32 0, i32 1
  store ptr %111, ptr %7, align 4
  %112 = load ptr, ptr %7, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %112, align 4
  %113 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %114 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %113, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %114, ptr %110, align 4
  %115 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %116 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %115, i32 0, i32 1
  %117 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %110, i32 0, i32 1
  store ptr %117, ptr %4, align 4
  store ptr %116, ptr %5, align 4
  %118 = load ptr, ptr %4, align 4
  %119 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %120 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %119, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %120, ptr %118, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 0, ptr %28, align 4, !noalias !12
  store i32 0, ptr %29, align 4, !noalias !12
  store i32 1, ptr %30, align 4, !noalias !12
  store i32 0, ptr %31, align 4, !noalias !12
  store ptr @.str.4, ptr %32, align 4, !noalias !12
  %121 = load i32, ptr %28, align 4, !noalias !12
  %122 = load i32, ptr %29, align 4, !noalias !12
  %123 = load i32, ptr %30, align 4, !noalias !12
  %124 = load i32, ptr %31, align 4, !noalias !12
  %125 = load ptr, ptr %32, align 4, !noalias !12
  %126 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %122, i32 %121, i32 %123, i32 %124, ptr %125)
  store target("dx.Sampler", 0) %126, ptr %33, align 4, !noalias !12
  store ptr @_ZL6Linear, ptr %18, align 4
  store ptr %33, ptr %19, align 4
  %127 = load ptr, ptr %18, align 4
  %128 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %129 = load target("dx.Sampler", 0), ptr %128, align 4
  store target("dx.Sampler", 0) %129, ptr %127, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3Out, ptr %20, align 4, !noalias !15
  store i32 0, ptr %21, align 4, !noalias !15
  store i32 0, ptr %22, align 4, !noalias !15
  store i32 1, ptr %23, align 4, !noalias !15
  store i32 0, ptr %24, align 4, !noalias !15
  store ptr @.str.6, ptr %25, align 4, !noalias !15
  store i32 0, ptr %26, align 4, !noalias !15
  store ptr %27, ptr %3, align 4
  %130 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %130, align 4
  %131 = load i32, ptr %21, align 4, !noalias !15
  %132 = load i32, ptr %22, align 4, !noalias !15
  %133 = load i32, ptr %23, align 4, !noalias !15
  %134 = load i32, ptr %24, align 4, !noalias !15
  %135 = load ptr, ptr %25, align 4, !noalias !15
  %136 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %132, i32 %131, i32 %133, i32 %134, ptr %135)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %136, ptr %27, align 4, !noalias !15
  %137 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %27, align 4, !noalias !15
  %138 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %27, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %137, ptr %138, align 4, !noalias !15
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %27, ptr %2, align 4
  %139 = load ptr, ptr %1, align 4
  %140 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %141 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %140, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %141, ptr %139, align 4
  %142 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %143 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %142, i32 0, i32 1
  %144 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %143, align 4
  %145 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %139, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %144, ptr %145, align 4
  %146 = call i32 @llvm.dx.thread.id(i32 0)
  %147 = insertelement <3 x i32> poison, i32 %146, i64 0
  %148 = call i32 @llvm.dx.thread.id(i32 1)
  %149 = insertelement <3 x i32> %147, i32 %148, i64 1
  %150 = call i32 @llvm.dx.thread.id(i32 2)
  %151 = insertelement <3 x i32> %149, i32 %150, i64 2
  %152 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %151, ptr %70, align 4
  store i32 %152, ptr %71, align 4
  %153 = load <3 x i32>, ptr %70, align 4
  %154 = shufflevector <3 x i32> %153, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %155 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %154 to <2 x float>
  %156 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %155, <float 2.500000e-01, float 7.500000e-01>
  %157 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %156, splat (float 4.000000e+00)
  store <2 x float> %157, ptr %72, align 4
  store ptr %73, ptr %61, align 4
  store ptr @_ZL6Linear, ptr %62, align 4
  %158 = load ptr, ptr %61, align 4
  %159 = load ptr, ptr %62, align 4, !nonnull !7, !align !8
  %160 = load target("dx.Sampler", 0), ptr %159, align 4
  store target("dx.Sampler", 0) %160, ptr %158, align 4
  %161 = load <2 x float>, ptr %72, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %69, ptr align 4 %73, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %67, align 4
  store <2 x float> %161, ptr %68, align 4
  %162 = load ptr, ptr %67, align 4
  %163 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %162, align 4
  %164 = load target("dx.Sampler", 0), ptr %69, align 4
  %165 = load <2 x float>, ptr %68, align 4
  %166 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.sample.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %163, target("dx.Sampler", 0) %164, <2 x float> %165, <2 x i32> zeroinitializer)
  store ptr %74, ptr %63, align 4
  store ptr @_ZL6Linear, ptr %64, align 4
  %167 = load ptr, ptr %63, align 4
  %168 = load ptr, ptr %64, align 4, !nonnull !7, !align !8
  %169 = load target("dx.Sampler", 0), ptr %168, align 4
  store target("dx.Sampler", 0) %169, ptr %167, align 4
  %170 = load <2 x float>, ptr %72, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %60, ptr align 4 %74, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %57, align 4
  store <2 x float> %170, ptr %58, align 4
  store <2 x i32> <i32 1, i32 2>, ptr %59, align 4
  %171 = load ptr, ptr %57, align 4
  %172 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %171, align 4
  %173 = load target("dx.Sampler", 0), ptr %60, align 4
  %174 = load <2 x float>, ptr %58, align 4
  %175 = load <2 x i32>, ptr %59, align 4
  %176 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.sample.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %172, target("dx.Sampler", 0) %173, <2 x float> %174, <2 x i32> %175)
  %177 = insertelement <4 x float> poison, float %176, i64 0
  %178 = shufflevector <4 x float> %177, <4 x float> poison, <4 x i32> zeroinitializer
  %179 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %166, %178
  %180 = load i32, ptr %71, align 4
  store ptr @_ZL3Out, ptr %53, align 4
  store i32 %180, ptr %54, align 4
  %181 = load ptr, ptr %53, align 4
  %182 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %181, align 4
  %183 = load i32, ptr %54, align 4
  %184 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %182, i32 %183) [ "convergencectrl"(token %76) ]
  store <4 x float> %179, ptr %184, align 4
  store ptr %75, ptr %65, align 4
  store ptr @_ZL6Linear, ptr %66, align 4
  %185 = load ptr, ptr %65, align 4
  %186 = load ptr, ptr %66, align 4, !nonnull !7, !align !8
  %187 = load target("dx.Sampler", 0), ptr %186, align 4
  store target("dx.Sampler", 0) %187, ptr %185, align 4
  %188 = load <2 x float>, ptr %72, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %52, ptr align 4 %75, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %48, align 4
  store <2 x float> %188, ptr %49, align 4
  store <2 x i32> <i32 3, i32 -1>, ptr %50, align 4
  store float 0.000000e+00, ptr %51, align 4
  %189 = load ptr, ptr %48, align 4
  %190 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %189, align 4
  %191 = load target("dx.Sampler", 0), ptr %52, align 4
  %192 = load <2 x float>, ptr %49, align 4
  %193 = load <2 x i32>, ptr %50, align 4
  %194 = load float, ptr %51, align 4
  %195 = fpext reassoc nnan ninf nsz arcp afn float %194 to double
  %196 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.sample.clamp.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %190, target("dx.Sampler", 0) %191, <2 x float> %192, <2 x i32> %193, float %194)
  %197 = load i32, ptr %71, align 4
  %198 = add i32 16, %197
  store ptr @_ZL3Out, ptr %55, align 4
  store i32 %198, ptr %56, align 4
  %199 = load ptr, ptr %55, align 4
  %200 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %199, align 4
  %201 = load i32, ptr %56, align 4
  %202 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %200, i32 %201) [ "convergencectrl"(token %76) ]
  store <4 x float> %196, ptr %202, align 4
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
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.sample.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.sample.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.sample.clamp.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, <2 x i32>, float) #4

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
!13 = distinct !{!13, !14, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
