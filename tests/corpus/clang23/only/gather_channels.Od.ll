; ModuleID = 'gather_channels.hlsl'
source_filename = "gather_channels.hlsl"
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
  %50 = alloca <2 x i32>, align 4
  %51 = alloca %"class.hlsl::SamplerState", align 8
  %52 = alloca ptr, align 4
  %53 = alloca <2 x float>, align 4
  %54 = alloca %"class.hlsl::SamplerState", align 8
  %55 = alloca ptr, align 4
  %56 = alloca i32, align 4
  %57 = alloca ptr, align 4
  %58 = alloca i32, align 4
  %59 = alloca ptr, align 4
  %60 = alloca <2 x float>, align 4
  %61 = alloca <2 x i32>, align 4
  %62 = alloca %"class.hlsl::SamplerState", align 8
  %63 = alloca ptr, align 4
  %64 = alloca <2 x float>, align 4
  %65 = alloca %"class.hlsl::SamplerState", align 8
  %66 = alloca ptr, align 4
  %67 = alloca ptr, align 4
  %68 = alloca ptr, align 4
  %69 = alloca ptr, align 4
  %70 = alloca ptr, align 4
  %71 = alloca ptr, align 4
  %72 = alloca ptr, align 4
  %73 = alloca ptr, align 4
  %74 = alloca ptr, align 4
  %75 = alloca ptr, align 4
  %76 = alloca ptr, align 4
  %77 = alloca <2 x float>, align 4
  %78 = alloca %"class.hlsl::SamplerState", align 8
  %79 = alloca <3 x i32>, align 4
  %80 = alloca i32, align 4
  %81 = alloca <2 x float>, align 4
  %82 = alloca %"class.hlsl::SamplerState", align 4
  %83 = alloca %"class.hlsl::SamplerState", align 4
  %84 = alloca %"class.hlsl::SamplerState", align 4
  %85 = alloca %"class.hlsl::SamplerState", align 4
  %86 = alloca %"class.hlsl::SamplerState", align 4
  %87 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Colour, ptr %41, align 4, !noalias !4
  store i32 1, ptr %42, align 4, !noalias !4
  store i32 0, ptr %43, align 4, !noalias !4
  store i32 1, ptr %44, align 4, !noalias !4
  store i32 0, ptr %45, align 4, !noalias !4
  store ptr @.str, ptr %46, align 4, !noalias !4
  store ptr %47, ptr %17, align 4
  %88 = load ptr, ptr %17, align 4
  %89 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %88, i32 0, i32 1
  store ptr %89, ptr %13, align 4
  %90 = load ptr, ptr %13, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %90, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %88, align 4
  %91 = load i32, ptr %42, align 4, !noalias !4
  %92 = load i32, ptr %43, align 4, !noalias !4
  %93 = load i32, ptr %44, align 4, !noalias !4
  %94 = load i32, ptr %45, align 4, !noalias !4
  %95 = load ptr, ptr %46, align 4, !noalias !4
  %96 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %92, i32 %91, i32 %93, i32 %94, ptr %95)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %96, ptr %47, align 4, !noalias !4
  %97 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %47, align 4, !noalias !4
  %98 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %47, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %97, ptr %98, align 4, !noalias !4
  store ptr @_ZL6Colour, ptr %15, align 4
  store ptr %47, ptr %16, align 4
  %99 = load ptr, ptr %15, align 4
  %100 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %99, i32 0, i32 1
  store ptr %100, ptr %14, align 4
  %101 = load ptr, ptr %14, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %101, align 4
  %102 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %103 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %102, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %103, ptr %99, align 4
  %104 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %105 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %104, i32 0, i32 1
  %106 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %99, i32 0, i32 1
  store ptr %106, ptr %11, align 4
  store ptr %105, ptr %12, align 4
  %107 = load ptr, ptr %11, align 4
  %108 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %109 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %108, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %109, ptr %107, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Height, ptr %34, align 4, !noalias !9
  store i32 2, ptr %35, align 4, !noalias !9
  store i32 0, ptr %36, align 4, !noalias !9
  store i32 1, ptr %37, align 4, !noalias !9
  store i32 0, ptr %38, align 4, !noalias !9
  store ptr @.str.2, ptr %39, align 4, !noalias !9
  store ptr %40, ptr %10, align 4
  %110 = load ptr, ptr %10, align 4
  %111 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %110, i32 0, i32 1
  store ptr %111, ptr %6, align 4
  %112 = load ptr, ptr %6, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %112, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %110, align 4
  %113 = load i32, ptr %35, align 4, !noalias !9
  %114 = load i32, ptr %36, align 4, !noalias !9
  %115 = load i32, ptr %37, align 4, !noalias !9
  %116 = load i32, ptr %38, align 4, !noalias !9
  %117 = load ptr, ptr %39, align 4, !noalias !9
  %118 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %114, i32 %113, i32 %115, i32 %116, ptr %117)
  store target("dx.Texture", float, 0, 0, 0, 2) %118, ptr %40, align 4, !noalias !9
  %119 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %40, align 4, !noalias !9
  %120 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %40, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %119, ptr %120, align 4, !noalias !9
  store ptr @_ZL6Height, ptr %8, align 4
  store ptr %40, ptr %9, align 4
  %121 = load ptr, ptr %8, align 4
  %122 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %121, i32 0, i32 1
  store ptr %122, ptr %7, align 4
  %123 = load ptr, ptr %7, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %123, align 4
  %124 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %125 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %124, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %125, ptr %121, align 4
  %126 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %127 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %126, i32 0, i32 1
  %128 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %121, i32 0, i32 1
  store ptr %128, ptr %4, align 4
  store ptr %127, ptr %5, align 4
  %129 = load ptr, ptr %4, align 4
  %130 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %131 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %130, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %131, ptr %129, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 0, ptr %28, align 4, !noalias !12
  store i32 0, ptr %29, align 4, !noalias !12
  store i32 1, ptr %30, align 4, !noalias !12
  store i32 0, ptr %31, align 4, !noalias !12
  store ptr @.str.4, ptr %32, align 4, !noalias !12
  %132 = load i32, ptr %28, align 4, !noalias !12
  %133 = load i32, ptr %29, align 4, !noalias !12
  %134 = load i32, ptr %30, align 4, !noalias !12
  %135 = load i32, ptr %31, align 4, !noalias !12
  %136 = load ptr, ptr %32, align 4, !noalias !12
  %137 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %133, i32 %132, i32 %134, i32 %135, ptr %136)
  store target("dx.Sampler", 0) %137, ptr %33, align 4, !noalias !12
  store ptr @_ZL6Linear, ptr %18, align 4
  store ptr %33, ptr %19, align 4
  %138 = load ptr, ptr %18, align 4
  %139 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %140 = load target("dx.Sampler", 0), ptr %139, align 4
  store target("dx.Sampler", 0) %140, ptr %138, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3Out, ptr %20, align 4, !noalias !15
  store i32 0, ptr %21, align 4, !noalias !15
  store i32 0, ptr %22, align 4, !noalias !15
  store i32 1, ptr %23, align 4, !noalias !15
  store i32 0, ptr %24, align 4, !noalias !15
  store ptr @.str.6, ptr %25, align 4, !noalias !15
  store i32 0, ptr %26, align 4, !noalias !15
  store ptr %27, ptr %3, align 4
  %141 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %141, align 4
  %142 = load i32, ptr %21, align 4, !noalias !15
  %143 = load i32, ptr %22, align 4, !noalias !15
  %144 = load i32, ptr %23, align 4, !noalias !15
  %145 = load i32, ptr %24, align 4, !noalias !15
  %146 = load ptr, ptr %25, align 4, !noalias !15
  %147 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %143, i32 %142, i32 %144, i32 %145, ptr %146)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %147, ptr %27, align 4, !noalias !15
  %148 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %27, align 4, !noalias !15
  %149 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %27, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %148, ptr %149, align 4, !noalias !15
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %27, ptr %2, align 4
  %150 = load ptr, ptr %1, align 4
  %151 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %152 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %151, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %152, ptr %150, align 4
  %153 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %154 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %153, i32 0, i32 1
  %155 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %154, align 4
  %156 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %150, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %155, ptr %156, align 4
  %157 = call i32 @llvm.dx.thread.id(i32 0)
  %158 = insertelement <3 x i32> poison, i32 %157, i64 0
  %159 = call i32 @llvm.dx.thread.id(i32 1)
  %160 = insertelement <3 x i32> %158, i32 %159, i64 1
  %161 = call i32 @llvm.dx.thread.id(i32 2)
  %162 = insertelement <3 x i32> %160, i32 %161, i64 2
  %163 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %162, ptr %79, align 4
  store i32 %163, ptr %80, align 4
  %164 = load <3 x i32>, ptr %79, align 4
  %165 = shufflevector <3 x i32> %164, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %166 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %165 to <2 x float>
  %167 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %166, <float 2.500000e-01, float 7.500000e-01>
  %168 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %167, splat (float 4.000000e+00)
  store <2 x float> %168, ptr %81, align 4
  store ptr %82, ptr %66, align 4
  store ptr @_ZL6Linear, ptr %67, align 4
  %169 = load ptr, ptr %66, align 4
  %170 = load ptr, ptr %67, align 4, !nonnull !7, !align !8
  %171 = load target("dx.Sampler", 0), ptr %170, align 4
  store target("dx.Sampler", 0) %171, ptr %169, align 4
  %172 = load <2 x float>, ptr %81, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %78, ptr align 4 %82, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %76, align 4
  store <2 x float> %172, ptr %77, align 4
  %173 = load ptr, ptr %76, align 4
  %174 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %173, align 4
  %175 = load target("dx.Sampler", 0), ptr %78, align 4
  %176 = load <2 x float>, ptr %77, align 4
  %177 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %174, target("dx.Sampler", 0) %175, <2 x float> %176, i32 0, <2 x i32> zeroinitializer)
  store ptr %83, ptr %68, align 4
  store ptr @_ZL6Linear, ptr %69, align 4
  %178 = load ptr, ptr %68, align 4
  %179 = load ptr, ptr %69, align 4, !nonnull !7, !align !8
  %180 = load target("dx.Sampler", 0), ptr %179, align 4
  store target("dx.Sampler", 0) %180, ptr %178, align 4
  %181 = load <2 x float>, ptr %81, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %65, ptr align 4 %83, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %63, align 4
  store <2 x float> %181, ptr %64, align 4
  %182 = load ptr, ptr %63, align 4
  %183 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %182, align 4
  %184 = load target("dx.Sampler", 0), ptr %65, align 4
  %185 = load <2 x float>, ptr %64, align 4
  %186 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %183, target("dx.Sampler", 0) %184, <2 x float> %185, i32 1, <2 x i32> zeroinitializer)
  %187 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> splat (float 2.000000e+00), <4 x float> %186, <4 x float> %177)
  store ptr %84, ptr %70, align 4
  store ptr @_ZL6Linear, ptr %71, align 4
  %188 = load ptr, ptr %70, align 4
  %189 = load ptr, ptr %71, align 4, !nonnull !7, !align !8
  %190 = load target("dx.Sampler", 0), ptr %189, align 4
  store target("dx.Sampler", 0) %190, ptr %188, align 4
  %191 = load <2 x float>, ptr %81, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %62, ptr align 4 %84, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %59, align 4
  store <2 x float> %191, ptr %60, align 4
  store <2 x i32> <i32 1, i32 -1>, ptr %61, align 4
  %192 = load ptr, ptr %59, align 4
  %193 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %192, align 4
  %194 = load target("dx.Sampler", 0), ptr %62, align 4
  %195 = load <2 x float>, ptr %60, align 4
  %196 = load <2 x i32>, ptr %61, align 4
  %197 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %193, target("dx.Sampler", 0) %194, <2 x float> %195, i32 2, <2 x i32> %196)
  %198 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> splat (float 4.000000e+00), <4 x float> %197, <4 x float> %187)
  %199 = load i32, ptr %80, align 4
  store ptr @_ZL3Out, ptr %55, align 4
  store i32 %199, ptr %56, align 4
  %200 = load ptr, ptr %55, align 4
  %201 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %200, align 4
  %202 = load i32, ptr %56, align 4
  %203 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %201, i32 %202) [ "convergencectrl"(token %87) ]
  store <4 x float> %198, ptr %203, align 4
  store ptr %85, ptr %72, align 4
  store ptr @_ZL6Linear, ptr %73, align 4
  %204 = load ptr, ptr %72, align 4
  %205 = load ptr, ptr %73, align 4, !nonnull !7, !align !8
  %206 = load target("dx.Sampler", 0), ptr %205, align 4
  store target("dx.Sampler", 0) %206, ptr %204, align 4
  %207 = load <2 x float>, ptr %81, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %54, ptr align 4 %85, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %52, align 4
  store <2 x float> %207, ptr %53, align 4
  %208 = load ptr, ptr %52, align 4
  %209 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %208, align 4
  %210 = load target("dx.Sampler", 0), ptr %54, align 4
  %211 = load <2 x float>, ptr %53, align 4
  %212 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %209, target("dx.Sampler", 0) %210, <2 x float> %211, i32 3, <2 x i32> zeroinitializer)
  store ptr %86, ptr %74, align 4
  store ptr @_ZL6Linear, ptr %75, align 4
  %213 = load ptr, ptr %74, align 4
  %214 = load ptr, ptr %75, align 4, !nonnull !7, !align !8
  %215 = load target("dx.Sampler", 0), ptr %214, align 4
  store target("dx.Sampler", 0) %215, ptr %213, align 4
  %216 = load <2 x float>, ptr %81, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %51, ptr align 4 %86, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %48, align 4
  store <2 x float> %216, ptr %49, align 4
  store <2 x i32> <i32 -2, i32 1>, ptr %50, align 4
  %217 = load ptr, ptr %48, align 4
  %218 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %217, align 4
  %219 = load target("dx.Sampler", 0), ptr %51, align 4
  %220 = load <2 x float>, ptr %49, align 4
  %221 = load <2 x i32>, ptr %50, align 4
  %222 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %218, target("dx.Sampler", 0) %219, <2 x float> %220, i32 0, <2 x i32> %221)
  %223 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %212, %222
  %224 = load i32, ptr %80, align 4
  %225 = add i32 16, %224
  store ptr @_ZL3Out, ptr %57, align 4
  store i32 %225, ptr %58, align 4
  %226 = load ptr, ptr %57, align 4
  %227 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %226, align 4
  %228 = load i32, ptr %58, align 4
  %229 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %227, i32 %228) [ "convergencectrl"(token %87) ]
  store <4 x float> %223, ptr %229, align 4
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
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, i32, <2 x i32>) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, i32, <2 x i32>) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #7

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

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
