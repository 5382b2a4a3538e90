; ModuleID = 'sample_level.hlsl'
source_filename = "sample_level.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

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
  %50 = alloca float, align 4
  %51 = alloca <2 x i32>, align 4
  %52 = alloca %"class.hlsl::SamplerState", align 8
  %53 = alloca ptr, align 4
  %54 = alloca i32, align 4
  %55 = alloca ptr, align 4
  %56 = alloca i32, align 4
  %57 = alloca ptr, align 4
  %58 = alloca <2 x float>, align 4
  %59 = alloca float, align 4
  %60 = alloca %"class.hlsl::SamplerState", align 8
  %61 = alloca ptr, align 4
  %62 = alloca ptr, align 4
  %63 = alloca ptr, align 4
  %64 = alloca ptr, align 4
  %65 = alloca ptr, align 4
  %66 = alloca ptr, align 4
  %67 = alloca ptr, align 4
  %68 = alloca <2 x float>, align 4
  %69 = alloca float, align 4
  %70 = alloca %"class.hlsl::SamplerState", align 8
  %71 = alloca <3 x i32>, align 4
  %72 = alloca i32, align 4
  %73 = alloca <2 x float>, align 4
  %74 = alloca %"class.hlsl::SamplerState", align 4
  %75 = alloca %"class.hlsl::SamplerState", align 4
  %76 = alloca %"class.hlsl::SamplerState", align 4
  %77 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Colour, ptr %41, align 4, !noalias !4
  store i32 1, ptr %42, align 4, !noalias !4
  store i32 0, ptr %43, align 4, !noalias !4
  store i32 1, ptr %44, align 4, !noalias !4
  store i32 0, ptr %45, align 4, !noalias !4
  store ptr @.str, ptr %46, align 4, !noalias !4
  store ptr %47, ptr %17, align 4
  %78 = load ptr, ptr %17, align 4
  %79 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %78, i32 0, i32 1
  store ptr %79, ptr %13, align 4
  %80 = load ptr, ptr %13, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %80, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %78, align 4
  %81 = load i32, ptr %42, align 4, !noalias !4
  %82 = load i32, ptr %43, align 4, !noalias !4
  %83 = load i32, ptr %44, align 4, !noalias !4
  %84 = load i32, ptr %45, align 4, !noalias !4
  %85 = load ptr, ptr %46, align 4, !noalias !4
  %86 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %82, i32 %81, i32 %83, i32 %84, ptr %85)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %86, ptr %47, align 4, !noalias !4
  %87 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %47, align 4, !noalias !4
  %88 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %47, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %87, ptr %88, align 4, !noalias !4
  store ptr @_ZL6Colour, ptr %15, align 4
  store ptr %47, ptr %16, align 4
  %89 = load ptr, ptr %15, align 4
  %90 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %89, i32 0, i32 1
  store ptr %90, ptr %14, align 4
  %91 = load ptr, ptr %14, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %91, align 4
  %92 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %93 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %92, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %93, ptr %89, align 4
  %94 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %95 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %94, i32 0, i32 1
  %96 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %89, i32 0, i32 1
  store ptr %96, ptr %11, align 4
  store ptr %95, ptr %12, align 4
  %97 = load ptr, ptr %11, align 4
  %98 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %99 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %98, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %99, ptr %97, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Height, ptr %34, align 4, !noalias !9
  store i32 2, ptr %35, align 4, !noalias !9
  store i32 0, ptr %36, align 4, !noalias !9
  store i32 1, ptr %37, align 4, !noalias !9
  store i32 0, ptr %38, align 4, !noalias !9
  store ptr @.str.2, ptr %39, align 4, !noalias !9
  store ptr %40, ptr %10, align 4
  %100 = load ptr, ptr %10, align 4
  %101 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %100, i32 0, i32 1
  store ptr %101, ptr %6, align 4
  %102 = load ptr, ptr %6, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %102, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %100, align 4
  %103 = load i32, ptr %35, align 4, !noalias !9
  %104 = load i32, ptr %36, align 4, !noalias !9
  %105 = load i32, ptr %37, align 4, !noalias !9
  %106 = load i32, ptr %38, align 4, !noalias !9
  %107 = load ptr, ptr %39, align 4, !noalias !9
  %108 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %104, i32 %103, i32 %105, i32 %106, ptr %107)
  store target("dx.Texture", float, 0, 0, 0, 2) %108, ptr %40, align 4, !noalias !9
  %109 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %40, align 4, !noalias !9
  %110 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %40, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %109, ptr %110, align 4, !noalias !9
  store ptr @_ZL6Height, ptr %8, align 4
  store ptr %40, ptr %9, align 4
  %111 = load ptr, ptr %8, align 4
  %112 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %111, i32 0, i32 1
  store ptr %112, ptr %7, align 4
  %113 = load ptr, ptr %7, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %113, align 4
  %114 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %115 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %114, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %115, ptr %111, align 4
  %116 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %117 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %116, i32 0, i32 1
  %118 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %111, i32 0, i32 1
  store ptr %118, ptr %4, align 4
  store ptr %117, ptr %5, align 4
  %119 = load ptr, ptr %4, align 4
  %120 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %121 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %120, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %121, ptr %119, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 0, ptr %28, align 4, !noalias !12
  store i32 0, ptr %29, align 4, !noalias !12
  store i32 1, ptr %30, align 4, !noalias !12
  store i32 0, ptr %31, align 4, !noalias !12
  store ptr @.str.4, ptr %32, align 4, !noalias !12
  %122 = load i32, ptr %28, align 4, !noalias !12
  %123 = load i32, ptr %29, align 4, !noalias !12
  %124 = load i32, ptr %30, align 4, !noalias !12
  %125 = load i32, ptr %31, align 4, !noalias !12
  %126 = load ptr, ptr %32, align 4, !noalias !12
  %127 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %123, i32 %122, i32 %124, i32 %125, ptr %126)
  store target("dx.Sampler", 0) %127, ptr %33, align 4, !noalias !12
  store ptr @_ZL6Linear, ptr %18, align 4
  store ptr %33, ptr %19, align 4
  %128 = load ptr, ptr %18, align 4
  %129 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %130 = load target("dx.Sampler", 0), ptr %129, align 4
  store target("dx.Sampler", 0) %130, ptr %128, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3Out, ptr %20, align 4, !noalias !15
  store i32 0, ptr %21, align 4, !noalias !15
  store i32 0, ptr %22, align 4, !noalias !15
  store i32 1, ptr %23, align 4, !noalias !15
  store i32 0, ptr %24, align 4, !noalias !15
  store ptr @.str.6, ptr %25, align 4, !noalias !15
  store i32 0, ptr %26, align 4, !noalias !15
  store ptr %27, ptr %3, align 4
  %131 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %131, align 4
  %132 = load i32, ptr %21, align 4, !noalias !15
  %133 = load i32, ptr %22, align 4, !noalias !15
  %134 = load i32, ptr %23, align 4, !noalias !15
  %135 = load i32, ptr %24, align 4, !noalias !15
  %136 = load ptr, ptr %25, align 4, !noalias !15
  %137 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %133, i32 %132, i32 %134, i32 %135, ptr %136)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %137, ptr %27, align 4, !noalias !15
  %138 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %27, align 4, !noalias !15
  %139 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %27, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %138, ptr %139, align 4, !noalias !15
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %27, ptr %2, align 4
  %140 = load ptr, ptr %1, align 4
  %141 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %142 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %141, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %142, ptr %140, align 4
  %143 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %144 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %143, i32 0, i32 1
  %145 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %144, align 4
  %146 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %140, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %145, ptr %146, align 4
  %147 = call i32 @llvm.dx.thread.id(i32 0)
  %148 = insertelement <3 x i32> poison, i32 %147, i64 0
  %149 = call i32 @llvm.dx.thread.id(i32 1)
  %150 = insertelement <3 x i32> %148, i32 %149, i64 1
  %151 = call i32 @llvm.dx.thread.id(i32 2)
  %152 = insertelement <3 x i32> %150, i32 %151, i64 2
  %153 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %152, ptr %71, align 4
  store i32 %153, ptr %72, align 4
  %154 = load <3 x i32>, ptr %71, align 4
  %155 = shufflevector <3 x i32> %154, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %156 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %155 to <2 x float>
  %157 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %156, <float 2.500000e-01, float 7.500000e-01>
  %158 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %157, splat (float 4.000000e+00)
  store <2 x float> %158, ptr %73, align 4
  store ptr %74, ptr %61, align 4
  store ptr @_ZL6Linear, ptr %62, align 4
  %159 = load ptr, ptr %61, align 4
  %160 = load ptr, ptr %62, align 4, !nonnull !7, !align !8
  %161 = load target("dx.Sampler", 0), ptr %160, align 4
  store target("dx.Sampler", 0) %161, ptr %159, align 4
  %162 = load <2 x float>, ptr %73, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %70, ptr align 4 %74, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %67, align 4
  store <2 x float> %162, ptr %68, align 4
  store float 0.000000e+00, ptr %69, align 4
  %163 = load ptr, ptr %67, align 4
  %164 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %163, align 4
  %165 = load target("dx.Sampler", 0), ptr %70, align 4
  %166 = load <2 x float>, ptr %68, align 4
  %167 = load float, ptr %69, align 4
  %168 = fpext reassoc nnan ninf nsz arcp afn float %167 to double
  %169 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %164, target("dx.Sampler", 0) %165, <2 x float> %166, float %167, <2 x i32> zeroinitializer)
  store ptr %75, ptr %63, align 4
  store ptr @_ZL6Linear, ptr %64, align 4
  %170 = load ptr, ptr %63, align 4
  %171 = load ptr, ptr %64, align 4, !nonnull !7, !align !8
  %172 = load target("dx.Sampler", 0), ptr %171, align 4
  store target("dx.Sampler", 0) %172, ptr %170, align 4
  %173 = load <2 x float>, ptr %73, align 4
  %174 = shufflevector <2 x float> %173, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %60, ptr align 4 %75, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %57, align 4
  store <2 x float> %174, ptr %58, align 4
  store float 1.500000e+00, ptr %59, align 4
  %175 = load ptr, ptr %57, align 4
  %176 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %175, align 4
  %177 = load target("dx.Sampler", 0), ptr %60, align 4
  %178 = load <2 x float>, ptr %58, align 4
  %179 = load float, ptr %59, align 4
  %180 = fpext reassoc nnan ninf nsz arcp afn float %179 to double
  %181 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %176, target("dx.Sampler", 0) %177, <2 x float> %178, float %179, <2 x i32> zeroinitializer)
  %182 = insertelement <4 x float> poison, float %181, i64 0
  %183 = shufflevector <4 x float> %182, <4 x float> poison, <4 x i32> zeroinitializer
  %184 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %169, %183
  %185 = load i32, ptr %72, align 4
  store ptr @_ZL3Out, ptr %53, align 4
  store i32 %185, ptr %54, align 4
  %186 = load ptr, ptr %53, align 4
  %187 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %186, align 4
  %188 = load i32, ptr %54, align 4
  %189 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %187, i32 %188) [ "convergencectrl"(token %77) ]
  store <4 x float> %184, ptr %189, align 4
  store ptr %76, ptr %65, align 4
  store ptr @_ZL6Linear, ptr %66, align 4
  %190 = load ptr, ptr %65, align 4
  %191 = load ptr, ptr %66, align 4, !nonnull !7, !align !8
  %192 = load target("dx.Sampler", 0), ptr %191, align 4
  store target("dx.Sampler", 0) %192, ptr %190, align 4
  %193 = load <2 x float>, ptr %73, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %52, ptr align 4 %76, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %48, align 4
  store <2 x float> %193, ptr %49, align 4
  store float 2.500000e-01, ptr %50, align 4
  store <2 x i32> <i32 -2, i32 1>, ptr %51, align 4
  %194 = load ptr, ptr %48, align 4
  %195 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %194, align 4
  %196 = load target("dx.Sampler", 0), ptr %52, align 4
  %197 = load <2 x float>, ptr %49, align 4
  %198 = load float, ptr %50, align 4
  %199 = fpext reassoc nnan ninf nsz arcp afn float %198 to double
  %200 = load <2 x i32>, ptr %51, align 4
  %201 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %195, target("dx.Sampler", 0) %196, <2 x float> %197, float %198, <2 x i32> %200)
  %202 = load i32, ptr %72, align 4
  %203 = add i32 16, %202
  store ptr @_ZL3Out, ptr %55, align 4
  store i32 %203, ptr %56, align 4
  %204 = load ptr, ptr %55, align 4
  %205 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %204, align 4
  %206 = load i32, ptr %56, align 4
  %207 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %205, i32 %206) [ "convergencectrl"(token %77) ]
  store <4 x float> %201, ptr %207, align 4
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
declare <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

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
