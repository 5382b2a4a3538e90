; ModuleID = 'sample_bias.hlsl'
source_filename = "sample_bias.hlsl"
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
  %50 = alloca float, align 4
  %51 = alloca <2 x i32>, align 4
  %52 = alloca float, align 4
  %53 = alloca %"class.hlsl::SamplerState", align 8
  %54 = alloca ptr, align 4
  %55 = alloca i32, align 4
  %56 = alloca ptr, align 4
  %57 = alloca i32, align 4
  %58 = alloca ptr, align 4
  %59 = alloca <2 x float>, align 4
  %60 = alloca float, align 4
  %61 = alloca <2 x i32>, align 4
  %62 = alloca %"class.hlsl::SamplerState", align 8
  %63 = alloca ptr, align 4
  %64 = alloca ptr, align 4
  %65 = alloca ptr, align 4
  %66 = alloca ptr, align 4
  %67 = alloca ptr, align 4
  %68 = alloca ptr, align 4
  %69 = alloca ptr, align 4
  %70 = alloca <2 x float>, align 4
  %71 = alloca float, align 4
  %72 = alloca %"class.hlsl::SamplerState", align 8
  %73 = alloca <3 x i32>, align 4
  %74 = alloca i32, align 4
  %75 = alloca <2 x float>, align 4
  %76 = alloca %"class.hlsl::SamplerState", align 4
  %77 = alloca %"class.hlsl::SamplerState", align 4
  %78 = alloca %"class.hlsl::SamplerState", align 4
  %79 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Colour, ptr %41, align 4, !noalias !4
  store i32 1, ptr %42, align 4, !noalias !4
  store i32 0, ptr %43, align 4, !noalias !4
  store i32 1, ptr %44, align 4, !noalias !4
  store i32 0, ptr %45, align 4, !noalias !4
  store ptr @.str, ptr %46, align 4, !noalias !4
  store ptr %47, ptr %17, align 4
  %80 = load ptr, ptr %17, align 4
  %81 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %80, i32 0, i32 1
  store ptr %81, ptr %13, align 4
  %82 = load ptr, ptr %13, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %82, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %80, align 4
  %83 = load i32, ptr %42, align 4, !noalias !4
  %84 = load i32, ptr %43, align 4, !noalias !4
  %85 = load i32, ptr %44, align 4, !noalias !4
  %86 = load i32, ptr %45, align 4, !noalias !4
  %87 = load ptr, ptr %46, align 4, !noalias !4
  %88 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %84, i32 %83, i32 %85, i32 %86, ptr %87)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %88, ptr %47, align 4, !noalias !4
  %89 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %47, align 4, !noalias !4
  %90 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %47, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %89, ptr %90, align 4, !noalias !4
  store ptr @_ZL6Colour, ptr %15, align 4
  store ptr %47, ptr %16, align 4
  %91 = load ptr, ptr %15, align 4
  %92 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %91, i32 0, i32 1
  store ptr %92, ptr %14, align 4
  %93 = load ptr, ptr %14, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %93, align 4
  %94 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %95 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %94, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %95, ptr %91, align 4
  %96 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %97 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %96, i32 0, i32 1
  %98 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %91, i32 0, i32 1
  store ptr %98, ptr %11, align 4
  store ptr %97, ptr %12, align 4
  %99 = load ptr, ptr %11, align 4
  %100 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %101 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %100, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %101, ptr %99, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Height, ptr %34, align 4, !noalias !9
  store i32 2, ptr %35, align 4, !noalias !9
  store i32 0, ptr %36, align 4, !noalias !9
  store i32 1, ptr %37, align 4, !noalias !9
  store i32 0, ptr %38, align 4, !noalias !9
  store ptr @.str.2, ptr %39, align 4, !noalias !9
  store ptr %40, ptr %10, align 4
  %102 = load ptr, ptr %10, align 4
  %103 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %102, i32 0, i32 1
  store ptr %103, ptr %6, align 4
  %104 = load ptr, ptr %6, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %104, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %102, align 4
  %105 = load i32, ptr %35, align 4, !noalias !9
  %106 = load i32, ptr %36, align 4, !noalias !9
  %107 = load i32, ptr %37, align 4, !noalias !9
  %108 = load i32, ptr %38, align 4, !noalias !9
  %109 = load ptr, ptr %39, align 4, !noalias !9
  %110 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %106, i32 %105, i32 %107, i32 %108, ptr %109)
  store target("dx.Texture", float, 0, 0, 0, 2) %110, ptr %40, align 4, !noalias !9
  %111 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %40, align 4, !noalias !9
  %112 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %40, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %111, ptr %112, align 4, !noalias !9
  store ptr @_ZL6Height, ptr %8, align 4
  store ptr %40, ptr %9, align 4
  %113 = load ptr, ptr %8, align 4
  %114 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %113, i32 0, i32 1
  store ptr %114, ptr %7, align 4
  %115 = load ptr, ptr %7, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %115, align 4
  %116 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %117 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %116, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %117, ptr %113, align 4
  %118 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %119 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %118, i32 0, i32 1
  %120 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %113, i32 0, i32 1
  store ptr %120, ptr %4, align 4
  store ptr %119, ptr %5, align 4
  %121 = load ptr, ptr %4, align 4
  %122 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %123 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %122, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %123, ptr %121, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 0, ptr %28, align 4, !noalias !12
  store i32 0, ptr %29, align 4, !noalias !12
  store i32 1, ptr %30, align 4, !noalias !12
  store i32 0, ptr %31, align 4, !noalias !12
  store ptr @.str.4, ptr %32, align 4, !noalias !12
  %124 = load i32, ptr %28, align 4, !noalias !12
  %125 = load i32, ptr %29, align 4, !noalias !12
  %126 = load i32, ptr %30, align 4, !noalias !12
  %127 = load i32, ptr %31, align 4, !noalias !12
  %128 = load ptr, ptr %32, align 4, !noalias !12
  %129 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %125, i32 %124, i32 %126, i32 %127, ptr %128)
  store target("dx.Sampler", 0) %129, ptr %33, align 4, !noalias !12
  store ptr @_ZL6Linear, ptr %18, align 4
  store ptr %33, ptr %19, align 4
  %130 = load ptr, ptr %18, align 4
  %131 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %132 = load target("dx.Sampler", 0), ptr %131, align 4
  store target("dx.Sampler", 0) %132, ptr %130, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3Out, ptr %20, align 4, !noalias !15
  store i32 0, ptr %21, align 4, !noalias !15
  store i32 0, ptr %22, align 4, !noalias !15
  store i32 1, ptr %23, align 4, !noalias !15
  store i32 0, ptr %24, align 4, !noalias !15
  store ptr @.str.6, ptr %25, align 4, !noalias !15
  store i32 0, ptr %26, align 4, !noalias !15
  store ptr %27, ptr %3, align 4
  %133 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %133, align 4
  %134 = load i32, ptr %21, align 4, !noalias !15
  %135 = load i32, ptr %22, align 4, !noalias !15
  %136 = load i32, ptr %23, align 4, !noalias !15
  %137 = load i32, ptr %24, align 4, !noalias !15
  %138 = load ptr, ptr %25, align 4, !noalias !15
  %139 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %135, i32 %134, i32 %136, i32 %137, ptr %138)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %139, ptr %27, align 4, !noalias !15
  %140 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %27, align 4, !noalias !15
  %141 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %27, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %140, ptr %141, align 4, !noalias !15
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %27, ptr %2, align 4
  %142 = load ptr, ptr %1, align 4
  %143 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %144 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %143, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %144, ptr %142, align 4
  %145 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %146 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %145, i32 0, i32 1
  %147 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %146, align 4
  %148 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %142, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %147, ptr %148, align 4
  %149 = call i32 @llvm.dx.thread.id(i32 0)
  %150 = insertelement <3 x i32> poison, i32 %149, i64 0
  %151 = call i32 @llvm.dx.thread.id(i32 1)
  %152 = insertelement <3 x i32> %150, i32 %151, i64 1
  %153 = call i32 @llvm.dx.thread.id(i32 2)
  %154 = insertelement <3 x i32> %152, i32 %153, i64 2
  %155 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %154, ptr %73, align 4
  store i32 %155, ptr %74, align 4
  %156 = load <3 x i32>, ptr %73, align 4
  %157 = shufflevector <3 x i32> %156, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %158 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %157 to <2 x float>
  %159 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %158, <float 2.500000e-01, float 7.500000e-01>
  %160 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %159, splat (float 4.000000e+00)
  store <2 x float> %160, ptr %75, align 4
  store ptr %76, ptr %63, align 4
  store ptr @_ZL6Linear, ptr %64, align 4
  %161 = load ptr, ptr %63, align 4
  %162 = load ptr, ptr %64, align 4, !nonnull !7, !align !8
  %163 = load target("dx.Sampler", 0), ptr %162, align 4
  store target("dx.Sampler", 0) %163, ptr %161, align 4
  %164 = load <2 x float>, ptr %75, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %72, ptr align 4 %76, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %69, align 4
  store <2 x float> %164, ptr %70, align 4
  store float -1.500000e+00, ptr %71, align 4
  %165 = load ptr, ptr %69, align 4
  %166 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %165, align 4
  %167 = load target("dx.Sampler", 0), ptr %72, align 4
  %168 = load <2 x float>, ptr %70, align 4
  %169 = load float, ptr %71, align 4
  %170 = fpext reassoc nnan ninf nsz arcp afn float %169 to double
  %171 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplebias.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %166, target("dx.Sampler", 0) %167, <2 x float> %168, float %169, <2 x i32> zeroinitializer)
  store ptr %77, ptr %65, align 4
  store ptr @_ZL6Linear, ptr %66, align 4
  %172 = load ptr, ptr %65, align 4
  %173 = load ptr, ptr %66, align 4, !nonnull !7, !align !8
  %174 = load target("dx.Sampler", 0), ptr %173, align 4
  store target("dx.Sampler", 0) %174, ptr %172, align 4
  %175 = load <2 x float>, ptr %75, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %62, ptr align 4 %77, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %58, align 4
  store <2 x float> %175, ptr %59, align 4
  store float 5.000000e-01, ptr %60, align 4
  store <2 x i32> <i32 1, i32 2>, ptr %61, align 4
  %176 = load ptr, ptr %58, align 4
  %177 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %176, align 4
  %178 = load target("dx.Sampler", 0), ptr %62, align 4
  %179 = load <2 x float>, ptr %59, align 4
  %180 = load float, ptr %60, align 4
  %181 = fpext reassoc nnan ninf nsz arcp afn float %180 to double
  %182 = load <2 x i32>, ptr %61, align 4
  %183 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplebias.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %177, target("dx.Sampler", 0) %178, <2 x float> %179, float %180, <2 x i32> %182)
  %184 = insertelement <4 x float> poison, float %183, i64 0
  %185 = shufflevector <4 x float> %184, <4 x float> poison, <4 x i32> zeroinitializer
  %186 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %171, %185
  %187 = load i32, ptr %74, align 4
  store ptr @_ZL3Out, ptr %54, align 4
  store i32 %187, ptr %55, align 4
  %188 = load ptr, ptr %54, align 4
  %189 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %188, align 4
  %190 = load i32, ptr %55, align 4
  %191 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %189, i32 %190) [ "convergencectrl"(token %79) ]
  store <4 x float> %186, ptr %191, align 4
  store ptr %78, ptr %67, align 4
  store ptr @_ZL6Linear, ptr %68, align 4
  %192 = load ptr, ptr %67, align 4
  %193 = load ptr, ptr %68, align 4, !nonnull !7, !align !8
  %194 = load target("dx.Sampler", 0), ptr %193, align 4
  store target("dx.Sampler", 0) %194, ptr %192, align 4
  %195 = load <2 x float>, ptr %75, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %53, ptr align 4 %78, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %48, align 4
  store <2 x float> %195, ptr %49, align 4
  store float 2.000000e+00, ptr %50, align 4
  store <2 x i32> <i32 3, i32 -1>, ptr %51, align 4
  store float 0.000000e+00, ptr %52, align 4
  %196 = load ptr, ptr %48, align 4
  %197 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %196, align 4
  %198 = load target("dx.Sampler", 0), ptr %53, align 4
  %199 = load <2 x float>, ptr %49, align 4
  %200 = load float, ptr %50, align 4
  %201 = fpext reassoc nnan ninf nsz arcp afn float %200 to double
  %202 = load <2 x i32>, ptr %51, align 4
  %203 = load float, ptr %52, align 4
  %204 = fpext reassoc nnan ninf nsz arcp afn float %203 to double
  %205 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplebias.clamp.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %197, target("dx.Sampler", 0) %198, <2 x float> %199, float %200, <2 x i32> %202, float %203)
  %206 = load i32, ptr %74, align 4
  %207 = add i32 16, %206
  store ptr @_ZL3Out, ptr %56, align 4
  store i32 %207, ptr %57, align 4
  %208 = load ptr, ptr %56, align 4
  %209 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %208, align 4
  %210 = load i32, ptr %57, align 4
  %211 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %209, i32 %210) [ "convergencectrl"(token %79) ]
  store <4 x float> %205, ptr %211, align 4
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
declare <4 x float> @llvm.dx.resource.samplebias.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.samplebias.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.samplebias.clamp.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>, float) #4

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
