; ModuleID = 'sample_gradients.hlsl'
source_filename = "sample_gradients.hlsl"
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
  %50 = alloca <2 x float>, align 4
  %51 = alloca <2 x float>, align 4
  %52 = alloca <2 x i32>, align 4
  %53 = alloca float, align 4
  %54 = alloca %"class.hlsl::SamplerState", align 8
  %55 = alloca ptr, align 4
  %56 = alloca i32, align 4
  %57 = alloca ptr, align 4
  %58 = alloca i32, align 4
  %59 = alloca ptr, align 4
  %60 = alloca ptr, align 4
  %61 = alloca ptr, align 4
  %62 = alloca ptr, align 4
  %63 = alloca ptr, align 4
  %64 = alloca <2 x float>, align 4
  %65 = alloca <2 x float>, align 4
  %66 = alloca <2 x float>, align 4
  %67 = alloca %"class.hlsl::SamplerState", align 8
  %68 = alloca <3 x i32>, align 4
  %69 = alloca i32, align 4
  %70 = alloca <2 x float>, align 4
  %71 = alloca %"class.hlsl::SamplerState", align 4
  %72 = alloca %"class.hlsl::SamplerState", align 4
  %73 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Colour, ptr %41, align 4, !noalias !4
  store i32 1, ptr %42, align 4, !noalias !4
  store i32 0, ptr %43, align 4, !noalias !4
  store i32 1, ptr %44, align 4, !noalias !4
  store i32 0, ptr %45, align 4, !noalias !4
  store ptr @.str, ptr %46, align 4, !noalias !4
  store ptr %47, ptr %17, align 4
  %74 = load ptr, ptr %17, align 4
  %75 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %74, i32 0, i32 1
  store ptr %75, ptr %13, align 4
  %76 = load ptr, ptr %13, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %76, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %74, align 4
  %77 = load i32, ptr %42, align 4, !noalias !4
  %78 = load i32, ptr %43, align 4, !noalias !4
  %79 = load i32, ptr %44, align 4, !noalias !4
  %80 = load i32, ptr %45, align 4, !noalias !4
  %81 = load ptr, ptr %46, align 4, !noalias !4
  %82 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %78, i32 %77, i32 %79, i32 %80, ptr %81)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %82, ptr %47, align 4, !noalias !4
  %83 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %47, align 4, !noalias !4
  %84 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %47, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %83, ptr %84, align 4, !noalias !4
  store ptr @_ZL6Colour, ptr %15, align 4
  store ptr %47, ptr %16, align 4
  %85 = load ptr, ptr %15, align 4
  %86 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %85, i32 0, i32 1
  store ptr %86, ptr %14, align 4
  %87 = load ptr, ptr %14, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %87, align 4
  %88 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %89 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %88, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %89, ptr %85, align 4
  %90 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %91 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %90, i32 0, i32 1
  %92 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %85, i32 0, i32 1
  store ptr %92, ptr %11, align 4
  store ptr %91, ptr %12, align 4
  %93 = load ptr, ptr %11, align 4
  %94 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %95 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %94, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %95, ptr %93, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Height, ptr %34, align 4, !noalias !9
  store i32 2, ptr %35, align 4, !noalias !9
  store i32 0, ptr %36, align 4, !noalias !9
  store i32 1, ptr %37, align 4, !noalias !9
  store i32 0, ptr %38, align 4, !noalias !9
  store ptr @.str.2, ptr %39, align 4, !noalias !9
  store ptr %40, ptr %10, align 4
  %96 = load ptr, ptr %10, align 4
  %97 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %96, i32 0, i32 1
  store ptr %97, ptr %6, align 4
  %98 = load ptr, ptr %6, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %98, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %96, align 4
  %99 = load i32, ptr %35, align 4, !noalias !9
  %100 = load i32, ptr %36, align 4, !noalias !9
  %101 = load i32, ptr %37, align 4, !noalias !9
  %102 = load i32, ptr %38, align 4, !noalias !9
  %103 = load ptr, ptr %39, align 4, !noalias !9
  %104 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %100, i32 %99, i32 %101, i32 %102, ptr %103)
  store target("dx.Texture", float, 0, 0, 0, 2) %104, ptr %40, align 4, !noalias !9
  %105 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %40, align 4, !noalias !9
  %106 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %40, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %105, ptr %106, align 4, !noalias !9
  store ptr @_ZL6Height, ptr %8, align 4
  store ptr %40, ptr %9, align 4
  %107 = load ptr, ptr %8, align 4
  %108 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %107, i32 0, i32 1
  store ptr %108, ptr %7, align 4
  %109 = load ptr, ptr %7, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %109, align 4
  %110 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %111 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %110, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %111, ptr %107, align 4
  %112 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %113 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %112, i32 0, i32 1
  %114 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %107, i32 0, i32 1
  store ptr %114, ptr %4, align 4
  store ptr %113, ptr %5, align 4
  %115 = load ptr, ptr %4, align 4
  %116 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %117 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %116, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %117, ptr %115, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 0, ptr %28, align 4, !noalias !12
  store i32 0, ptr %29, align 4, !noalias !12
  store i32 1, ptr %30, align 4, !noalias !12
  store i32 0, ptr %31, align 4, !noalias !12
  store ptr @.str.4, ptr %32, align 4, !noalias !12
  %118 = load i32, ptr %28, align 4, !noalias !12
  %119 = load i32, ptr %29, align 4, !noalias !12
  %120 = load i32, ptr %30, align 4, !noalias !12
  %121 = load i32, ptr %31, align 4, !noalias !12
  %122 = load ptr, ptr %32, align 4, !noalias !12
  %123 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %119, i32 %118, i32 %120, i32 %121, ptr %122)
  store target("dx.Sampler", 0) %123, ptr %33, align 4, !noalias !12
  store ptr @_ZL6Linear, ptr %18, align 4
  store ptr %33, ptr %19, align 4
  %124 = load ptr, ptr %18, align 4
  %125 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %126 = load target("dx.Sampler", 0), ptr %125, align 4
  store target("dx.Sampler", 0) %126, ptr %124, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3Out, ptr %20, align 4, !noalias !15
  store i32 0, ptr %21, align 4, !noalias !15
  store i32 0, ptr %22, align 4, !noalias !15
  store i32 1, ptr %23, align 4, !noalias !15
  store i32 0, ptr %24, align 4, !noalias !15
  store ptr @.str.6, ptr %25, align 4, !noalias !15
  store i32 0, ptr %26, align 4, !noalias !15
  store ptr %27, ptr %3, align 4
  %127 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %127, align 4
  %128 = load i32, ptr %21, align 4, !noalias !15
  %129 = load i32, ptr %22, align 4, !noalias !15
  %130 = load i32, ptr %23, align 4, !noalias !15
  %131 = load i32, ptr %24, align 4, !noalias !15
  %132 = load ptr, ptr %25, align 4, !noalias !15
  %133 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %129, i32 %128, i32 %130, i32 %131, ptr %132)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %133, ptr %27, align 4, !noalias !15
  %134 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %27, align 4, !noalias !15
  %135 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %27, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %134, ptr %135, align 4, !noalias !15
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %27, ptr %2, align 4
  %136 = load ptr, ptr %1, align 4
  %137 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %138 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %137, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %138, ptr %136, align 4
  %139 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %140 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %139, i32 0, i32 1
  %141 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %140, align 4
  %142 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %136, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %141, ptr %142, align 4
  %143 = call i32 @llvm.dx.thread.id(i32 0)
  %144 = insertelement <3 x i32> poison, i32 %143, i64 0
  %145 = call i32 @llvm.dx.thread.id(i32 1)
  %146 = insertelement <3 x i32> %144, i32 %145, i64 1
  %147 = call i32 @llvm.dx.thread.id(i32 2)
  %148 = insertelement <3 x i32> %146, i32 %147, i64 2
  %149 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %148, ptr %68, align 4
  store i32 %149, ptr %69, align 4
  %150 = load <3 x i32>, ptr %68, align 4
  %151 = shufflevector <3 x i32> %150, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %152 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %151 to <2 x float>
  %153 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %152, <float 2.500000e-01, float 7.500000e-01>
  %154 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %153, splat (float 4.000000e+00)
  store <2 x float> %154, ptr %70, align 4
  store ptr %71, ptr %59, align 4
  store ptr @_ZL6Linear, ptr %60, align 4
  %155 = load ptr, ptr %59, align 4
  %156 = load ptr, ptr %60, align 4, !nonnull !7, !align !8
  %157 = load target("dx.Sampler", 0), ptr %156, align 4
  store target("dx.Sampler", 0) %157, ptr %155, align 4
  %158 = load <2 x float>, ptr %70, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %67, ptr align 4 %71, i64 4, i1 false)
  store ptr @_ZL6Colour, ptr %63, align 4
  store <2 x float> %158, ptr %64, align 4
  store <2 x float> <float 1.250000e-01, float 2.500000e-01>, ptr %65, align 4
  store <2 x float> <float 5.000000e-01, float 7.500000e-01>, ptr %66, align 4
  %159 = load ptr, ptr %63, align 4
  %160 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %159, align 4
  %161 = load target("dx.Sampler", 0), ptr %67, align 4
  %162 = load <2 x float>, ptr %64, align 4
  %163 = load <2 x float>, ptr %65, align 4
  %164 = load <2 x float>, ptr %66, align 4
  %165 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplegrad.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2f32.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %160, target("dx.Sampler", 0) %161, <2 x float> %162, <2 x float> %163, <2 x float> %164, <2 x i32> zeroinitializer)
  %166 = load i32, ptr %69, align 4
  store ptr @_ZL3Out, ptr %55, align 4
  store i32 %166, ptr %56, align 4
  %167 = load ptr, ptr %55, align 4
  %168 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %167, align 4
  %169 = load i32, ptr %56, align 4
  %170 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %168, i32 %169) [ "convergencectrl"(token %73) ]
  store <4 x float> %165, ptr %170, align 4
  store ptr %72, ptr %61, align 4
  store ptr @_ZL6Linear, ptr %62, align 4
  %171 = load ptr, ptr %61, align 4
  %172 = load ptr, ptr %62, align 4, !nonnull !7, !align !8
  %173 = load target("dx.Sampler", 0), ptr %172, align 4
  store target("dx.Sampler", 0) %173, ptr %171, align 4
  %174 = load <2 x float>, ptr %70, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %54, ptr align 4 %72, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %48, align 4
  store <2 x float> %174, ptr %49, align 4
  store <2 x float> <float 1.000000e+00, float 2.000000e+00>, ptr %50, align 4
  store <2 x float> <float 3.000000e+00, float 4.000000e+00>, ptr %51, align 4
  store <2 x i32> <i32 -1, i32 2>, ptr %52, align 4
  store float 0.000000e+00, ptr %53, align 4
  %175 = load ptr, ptr %48, align 4
  %176 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %175, align 4
  %177 = load target("dx.Sampler", 0), ptr %54, align 4
  %178 = load <2 x float>, ptr %49, align 4
  %179 = load <2 x float>, ptr %50, align 4
  %180 = load <2 x float>, ptr %51, align 4
  %181 = load <2 x i32>, ptr %52, align 4
  %182 = load float, ptr %53, align 4
  %183 = fpext reassoc nnan ninf nsz arcp afn float %182 to double
  %184 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplegrad.clamp.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2f32.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %176, target("dx.Sampler", 0) %177, <2 x float> %178, <2 x float> %179, <2 x float> %180, <2 x i32> %181, float %182)
  %185 = insertelement <4 x float> poison, float %184, i64 0
  %186 = shufflevector <4 x float> %185, <4 x float> poison, <4 x i32> zeroinitializer
  %187 = load i32, ptr %69, align 4
  %188 = add i32 16, %187
  store ptr @_ZL3Out, ptr %57, align 4
  store i32 %188, ptr %58, align 4
  %189 = load ptr, ptr %57, align 4
  %190 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %189, align 4
  %191 = load i32, ptr %58, align 4
  %192 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %190, i32 %191) [ "convergencectrl"(token %73) ]
  store <4 x float> %186, ptr %192, align 4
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
declare <4 x float> @llvm.dx.resource.samplegrad.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2f32.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, <2 x float>, <2 x float>, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.samplegrad.clamp.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2f32.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, <2 x float>, <2 x float>, <2 x i32>, float) #4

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
