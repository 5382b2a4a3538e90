; ModuleID = 'gather_compare.hlsl'
source_filename = "gather_compare.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", float, 0, 0, 0, 2), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("dx.Texture", float, 0, 0, 0, 2) }
%"class.hlsl::Texture2DArray" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7), %"struct.hlsl::Texture2DArray<>::mips_type" }
%"struct.hlsl::Texture2DArray<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7) }
%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%"class.hlsl::SamplerComparisonState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }

@_ZL6Height = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Height\00", align 1
@_ZL6Layers = internal global %"class.hlsl::Texture2DArray" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Layers\00", align 1
@_ZL6Linear = internal global %"class.hlsl::SamplerState" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Linear\00", align 1
@_ZL6Shadow = internal global %"class.hlsl::SamplerComparisonState" poison, align 4
@.str.6 = private unnamed_addr constant [7 x i8] c"Shadow\00", align 1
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
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca ptr, align 4
  %28 = alloca i32, align 4
  %29 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca ptr, align 4
  %35 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca ptr, align 4
  %41 = alloca %"class.hlsl::SamplerState", align 4
  %42 = alloca ptr, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca ptr, align 4
  %48 = alloca %"class.hlsl::Texture2DArray", align 4
  %49 = alloca ptr, align 4
  %50 = alloca i32, align 4
  %51 = alloca i32, align 4
  %52 = alloca i32, align 4
  %53 = alloca i32, align 4
  %54 = alloca ptr, align 4
  %55 = alloca %"class.hlsl::Texture2D", align 4
  %56 = alloca ptr, align 4
  %57 = alloca <3 x float>, align 4
  %58 = alloca float, align 4
  %59 = alloca <2 x i32>, align 4
  %60 = alloca %"class.hlsl::SamplerComparisonState", align 8
  %61 = alloca ptr, align 4
  %62 = alloca i32, align 4
  %63 = alloca ptr, align 4
  %64 = alloca i32, align 4
  %65 = alloca ptr, align 4
  %66 = alloca ptr, align 4
  %67 = alloca ptr, align 4
  %68 = alloca <2 x float>, align 4
  %69 = alloca %"class.hlsl::SamplerState", align 8
  %70 = alloca ptr, align 4
  %71 = alloca ptr, align 4
  %72 = alloca ptr, align 4
  %73 = alloca ptr, align 4
  %74 = alloca ptr, align 4
  %75 = alloca <2 x float>, align 4
  %76 = alloca float, align 4
  %77 = alloca %"class.hlsl::SamplerComparisonState", align 8
  %78 = alloca <3 x i32>, align 4
  %79 = alloca i32, align 4
  %80 = alloca <2 x float>, align 4
  %81 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %82 = alloca %"class.hlsl::SamplerState", align 4
  %83 = alloca %"class.hlsl::SamplerComparisonState", align 4
  %84 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Height, ptr %49, align 4, !noalias !4
  store i32 2, ptr %50, align 4, !noalias !4
  store i32 0, ptr %51, align 4, !noalias !4
  store i32 1, ptr %52, align 4, !noalias !4
  store i32 0, ptr %53, align 4, !noalias !4
  store ptr @.str, ptr %54, align 4, !noalias !4
  store ptr %55, ptr %17, align 4
  %85 = load ptr, ptr %17, align 4
  %86 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %85, i32 0, i32 1
  store ptr %86, ptr %13, align 4
  %87 = load ptr, ptr %13, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %87, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %85, align 4
  %88 = load i32, ptr %50, align 4, !noalias !4
  %89 = load i32, ptr %51, align 4, !noalias !4
  %90 = load i32, ptr %52, align 4, !noalias !4
  %91 = load i32, ptr %53, align 4, !noalias !4
  %92 = load ptr, ptr %54, align 4, !noalias !4
  %93 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %89, i32 %88, i32 %90, i32 %91, ptr %92)
  store target("dx.Texture", float, 0, 0, 0, 2) %93, ptr %55, align 4, !noalias !4
  %94 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %55, align 4, !noalias !4
  %95 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %55, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %94, ptr %95, align 4, !noalias !4
  store ptr @_ZL6Height, ptr %15, align 4
  store ptr %55, ptr %16, align 4
  %96 = load ptr, ptr %15, align 4
  %97 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %96, i32 0, i32 1
  store ptr %97, ptr %14, align 4
  %98 = load ptr, ptr %14, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %98, align 4
  %99 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %100 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %99, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %100, ptr %96, align 4
  %101 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %102 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %101, i32 0, i32 1
  %103 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %96, i32 0, i32 1
  store ptr %103, ptr %11, align 4
  store ptr %102, ptr %12, align 4
  %104 = load ptr, ptr %11, align 4
  %105 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %106 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %105, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %106, ptr %104, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Layers, ptr %42, align 4, !noalias !9
  store i32 3, ptr %43, align 4, !noalias !9
  store i32 0, ptr %44, align 4, !noalias !9
  store i32 1, ptr %45, align 4, !noalias !9
  store i32 0, ptr %46, align 4, !noalias !9
  store ptr @.str.2, ptr %47, align 4, !noalias !9
  store ptr %48, ptr %10, align 4
  %107 = load ptr, ptr %10, align 4
  %108 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %107, i32 0, i32 1
  store ptr %108, ptr %6, align 4
  %109 = load ptr, ptr %6, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %109, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %107, align 4
  %110 = load i32, ptr %43, align 4, !noalias !9
  %111 = load i32, ptr %44, align 4, !noalias !9
  %112 = load i32, ptr %45, align 4, !noalias !9
  %113 = load i32, ptr %46, align 4, !noalias !9
  %114 = load ptr, ptr %47, align 4, !noalias !9
  %115 = call target("dx.Texture", <4 x float>, 0, 0, 0, 7) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_7t(i32 %111, i32 %110, i32 %112, i32 %113, ptr %114)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %115, ptr %48, align 4, !noalias !9
  %116 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %48, align 4, !noalias !9
  %117 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %48, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %116, ptr %117, align 4, !noalias !9
  store ptr @_ZL6Layers, ptr %8, align 4
  store ptr %48, ptr %9, align 4
  %118 = load ptr, ptr %8, align 4
  %119 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %118, i32 0, i32 1
  store ptr %119, ptr %7, align 4
  %120 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %120, align 4
  %121 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %122 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %121, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %122, ptr %118, align 4
  %123 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %124 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %123, i32 0, i32 1
  %125 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %118, i32 0, i32 1
  store ptr %125, ptr %4, align 4
  store ptr %124, ptr %5, align 4
  %126 = load ptr, ptr %4, align 4
  %127 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %128 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %127, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %128, ptr %126, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store i32 0, ptr %36, align 4, !noalias !12
  store i32 0, ptr %37, align 4, !noalias !12
  store i32 1, ptr %38, align 4, !noalias !12
  store i32 0, ptr %39, align 4, !noalias !12
  store ptr @.str.4, ptr %40, align 4, !noalias !12
  %129 = load i32, ptr %36, align 4, !noalias !12
  %130 = load i32, ptr %37, align 4, !noalias !12
  %131 = load i32, ptr %38, align 4, !noalias !12
  %132 = load i32, ptr %39, align 4, !noalias !12
  %133 = load ptr, ptr %40, align 4, !noalias !12
  %134 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %130, i32 %129, i32 %131, i32 %132, ptr %133)
  store target("dx.Sampler", 0) %134, ptr %41, align 4, !noalias !12
  store ptr @_ZL6Linear, ptr %18, align 4
  store ptr %41, ptr %19, align 4
  %135 = load ptr, ptr %18, align 4
  %136 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %137 = load target("dx.Sampler", 0), ptr %136, align 4
  store target("dx.Sampler", 0) %137, ptr %135, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store i32 1, ptr %30, align 4, !noalias !15
  store i32 0, ptr %31, align 4, !noalias !15
  store i32 1, ptr %32, align 4, !noalias !15
  store i32 0, ptr %33, align 4, !noalias !15
  store ptr @.str.6, ptr %34, align 4, !noalias !15
  %138 = load i32, ptr %30, align 4, !noalias !15
  %139 = load i32, ptr %31, align 4, !noalias !15
  %140 = load i32, ptr %32, align 4, !noalias !15
  %141 = load i32, ptr %33, align 4, !noalias !15
  %142 = load ptr, ptr %34, align 4, !noalias !15
  %143 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %139, i32 %138, i32 %140, i32 %141, ptr %142)
  store target("dx.Sampler", 0) %143, ptr %35, align 4, !noalias !15
  store ptr @_ZL6Shadow, ptr %20, align 4
  store ptr %35, ptr %21, align 4
  %144 = load ptr, ptr %20, align 4
  %145 = load ptr, ptr %21, align 4, !nonnull !7, !align !8
  %146 = load target("dx.Sampler", 0), ptr %145, align 4
  store target("dx.Sampler", 0) %146, ptr %144, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr @_ZL3Out, ptr %22, align 4, !noalias !18
  store i32 0, ptr %23, align 4, !noalias !18
  store i32 0, ptr %24, align 4, !noalias !18
  store i32 1, ptr %25, align 4, !noalias !18
  store i32 0, ptr %26, align 4, !noalias !18
  store ptr @.str.8, ptr %27, align 4, !noalias !18
  store i32 0, ptr %28, align 4, !noalias !18
  store ptr %29, ptr %3, align 4
  %147 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %147, align 4
  %148 = load i32, ptr %23, align 4, !noalias !18
  %149 = load i32, ptr %24, align 4, !noalias !18
  %150 = load i32, ptr %25, align 4, !noalias !18
  %151 = load i32, ptr %26, align 4, !noalias !18
  %152 = load ptr, ptr %27, align 4, !noalias !18
  %153 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %149, i32 %148, i32 %150, i32 %151, ptr %152)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %153, ptr %29, align 4, !noalias !18
  %154 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %29, align 4, !noalias !18
  %155 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %29, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %154, ptr %155, align 4, !noalias !18
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %29, ptr %2, align 4
  %156 = load ptr, ptr %1, align 4
  %157 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %158 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %157, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %158, ptr %156, align 4
  %159 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %160 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %159, i32 0, i32 1
  %161 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %160, align 4
  %162 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %156, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %161, ptr %162, align 4
  %163 = call i32 @llvm.dx.thread.id(i32 0)
  %164 = insertelement <3 x i32> poison, i32 %163, i64 0
  %165 = call i32 @llvm.dx.thread.id(i32 1)
  %166 = insertelement <3 x i32> %164, i32 %165, i64 1
  %167 = call i32 @llvm.dx.thread.id(i32 2)
  %168 = insertelement <3 x i32> %166, i32 %167, i64 2
  %169 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %168, ptr %78, align 4
  store i32 %169, ptr %79, align 4
  %170 = load <3 x i32>, ptr %78, align 4
  %171 = shufflevector <3 x i32> %170, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %172 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %171 to <2 x float>
  %173 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %172, <float 2.500000e-01, float 7.500000e-01>
  %174 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %173, splat (float 4.000000e+00)
  store <2 x float> %174, ptr %80, align 4
  store ptr %81, ptr %70, align 4
  store ptr @_ZL6Shadow, ptr %71, align 4
  %175 = load ptr, ptr %70, align 4
  %176 = load ptr, ptr %71, align 4, !nonnull !7, !align !8
  %177 = load target("dx.Sampler", 0), ptr %176, align 4
  store target("dx.Sampler", 0) %177, ptr %175, align 4
  %178 = load <2 x float>, ptr %80, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %77, ptr align 4 %81, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %74, align 4
  store <2 x float> %178, ptr %75, align 4
  store float 5.000000e-01, ptr %76, align 4
  %179 = load ptr, ptr %74, align 4
  %180 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %179, align 4
  %181 = load target("dx.Sampler", 0), ptr %77, align 4
  %182 = load <2 x float>, ptr %75, align 4
  %183 = load float, ptr %76, align 4
  %184 = fpext reassoc nnan ninf nsz arcp afn float %183 to double
  %185 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.cmp.v4f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %180, target("dx.Sampler", 0) %181, <2 x float> %182, float %183, i32 0, <2 x i32> zeroinitializer)
  store ptr %82, ptr %65, align 4
  store ptr @_ZL6Linear, ptr %66, align 4
  %186 = load ptr, ptr %65, align 4
  %187 = load ptr, ptr %66, align 4, !nonnull !7, !align !8
  %188 = load target("dx.Sampler", 0), ptr %187, align 4
  store target("dx.Sampler", 0) %188, ptr %186, align 4
  %189 = load <2 x float>, ptr %80, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %69, ptr align 4 %82, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %67, align 4
  store <2 x float> %189, ptr %68, align 4
  %190 = load ptr, ptr %67, align 4
  %191 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %190, align 4
  %192 = load target("dx.Sampler", 0), ptr %69, align 4
  %193 = load <2 x float>, ptr %68, align 4
  %194 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %191, target("dx.Sampler", 0) %192, <2 x float> %193, i32 0, <2 x i32> zeroinitializer)
  %195 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %185, %194
  %196 = load i32, ptr %79, align 4
  store ptr @_ZL3Out, ptr %61, align 4
  store i32 %196, ptr %62, align 4
  %197 = load ptr, ptr %61, align 4
  %198 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %197, align 4
  %199 = load i32, ptr %62, align 4
  %200 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %198, i32 %199) [ "convergencectrl"(token %84) ]
  store <4 x float> %195, ptr %200, align 4
  store ptr %83, ptr %72, align 4
  store ptr @_ZL6Shadow, ptr %73, align 4
  %201 = load ptr, ptr %72, align 4
  %202 = load ptr, ptr %73, align 4, !nonnull !7, !align !8
  %203 = load target("dx.Sampler", 0), ptr %202, align 4
  store target("dx.Sampler", 0) %203, ptr %201, align 4
  %204 = load <2 x float>, ptr %80, align 4
  %205 = extractelement <2 x float> %204, i64 0
  %206 = insertelement <3 x float> poison, float %205, i32 0
  %207 = load <2 x float>, ptr %80, align 4
  %208 = extractelement <2 x float> %207, i64 1
  %209 = insertelement <3 x float> %206, float %208, i32 1
  %210 = insertelement <3 x float> %209, float 1.000000e+00, i32 2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %60, ptr align 4 %83, i64 4, i1 false)
  store ptr @_ZL6Layers, ptr %56, align 4
  store <3 x float> %210, ptr %57, align 4
  store float 2.500000e-01, ptr %58, align 4
  store <2 x i32> <i32 1, i32 2>, ptr %59, align 4
  %211 = load ptr, ptr %56, align 4
  %212 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %211, align 4
  %213 = load target("dx.Sampler", 0), ptr %60, align 4
  %214 = load <3 x float>, ptr %57, align 4
  %215 = load float, ptr %58, align 4
  %216 = fpext reassoc nnan ninf nsz arcp afn float %215 to double
  %217 = load <2 x i32>, ptr %59, align 4
  %218 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.cmp.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %212, target("dx.Sampler", 0) %213, <3 x float> %214, float %215, i32 0, <2 x i32> %217)
  %219 = load i32, ptr %79, align 4
  %220 = add i32 16, %219
  store ptr @_ZL3Out, ptr %63, align 4
  store i32 %220, ptr %64, align 4
  %221 = load ptr, ptr %63, align 4
  %222 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %221, align 4
  %223 = load i32, ptr %64, align 4
  %224 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %222, i32 %223) [ "convergencectrl"(token %84) ]
  store <4 x float> %218, ptr %224, align 4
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
declare <4 x float> @llvm.dx.resource.gather.cmp.v4f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, i32, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, i32, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.gather.cmp.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7), target("dx.Sampler", 0), <3 x float>, float, i32, <2 x i32>) #4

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
!13 = distinct !{!13, !14, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl22SamplerComparisonState19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl22SamplerComparisonState19__createFromBindingEjjijPKc"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!20 = distinct !{!20, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
