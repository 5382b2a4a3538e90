; ModuleID = 'texture_parameters.hlsl'
source_filename = "texture_parameters.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%struct.Material = type { %"class.hlsl::Texture2D", %"class.hlsl::SamplerState" }

@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL4Base = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"Base\00", align 1
@_ZL6Detail = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Detail\00", align 1
@_ZL6Filter = internal global %"class.hlsl::SamplerState" poison, align 4
@.str.6 = private unnamed_addr constant [7 x i8] c"Filter\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) <4 x float> @_Z6cornerN4hlsl9Texture2DIDv4_fEE(ptr noundef align 4 dead_on_return %0) #1 {
  %2 = alloca ptr, align 4
  %3 = alloca <2 x i32>, align 4
  %4 = call token @llvm.experimental.convergence.entry()
  %5 = alloca ptr, align 4
  store ptr %0, ptr %5, align 4
  store ptr %0, ptr %2, align 4
  store <2 x i32> splat (i32 3), ptr %3, align 4
  %6 = load ptr, ptr %2, align 4
  %7 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %6, align 4
  %8 = load <2 x i32>, ptr %3, align 4
  %9 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %7, <2 x i32> %8) [ "convergencectrl"(token %4) ]
  %10 = load <4 x float>, ptr %9, align 4
  ret <4 x float> %10
}

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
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
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca %"class.hlsl::SamplerState", align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca ptr, align 4
  %32 = alloca %"class.hlsl::Texture2D", align 4
  %33 = alloca ptr, align 4
  %34 = alloca i32, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca ptr, align 4
  %39 = alloca %"class.hlsl::Texture2D", align 4
  %40 = alloca ptr, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca ptr, align 4
  %46 = alloca i32, align 4
  %47 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %48 = alloca ptr, align 4
  %49 = alloca <2 x float>, align 4
  %50 = alloca float, align 4
  %51 = alloca %"class.hlsl::SamplerState", align 8
  %52 = alloca ptr, align 4
  %53 = alloca ptr, align 4
  %54 = alloca ptr, align 4
  %55 = alloca ptr, align 4
  %56 = alloca ptr, align 4
  %57 = alloca ptr, align 4
  %58 = alloca ptr, align 4
  %59 = alloca ptr, align 4
  %60 = alloca ptr, align 4
  %61 = alloca ptr, align 4
  %62 = alloca ptr, align 4
  %63 = alloca ptr, align 4
  %64 = alloca ptr, align 4
  %65 = alloca ptr, align 4
  %66 = alloca i32, align 4
  %67 = alloca ptr, align 4
  %68 = alloca <2 x float>, align 4
  %69 = alloca %"class.hlsl::SamplerState", align 4
  %70 = alloca ptr, align 4
  %71 = alloca ptr, align 4
  %72 = alloca ptr, align 4
  %73 = alloca ptr, align 4
  %74 = alloca ptr, align 4
  %75 = alloca ptr, align 4
  %76 = alloca ptr, align 4
  %77 = alloca ptr, align 4
  %78 = alloca ptr, align 4
  %79 = alloca ptr, align 4
  %80 = alloca ptr, align 4
  %81 = alloca <2 x i32>, align 4
  %82 = alloca ptr, align 4
  %83 = alloca <2 x i32>, align 4
  %84 = alloca ptr, align 4
  %85 = alloca ptr, align 4
  %86 = alloca <3 x i32>, align 4
  %87 = alloca i32, align 4
  %88 = alloca <2 x float>, align 4
  %89 = alloca %struct.Material, align 4
  %90 = alloca %"class.hlsl::Texture2D", align 4
  %91 = alloca %"class.hlsl::Texture2D", align 4
  %92 = alloca %"class.hlsl::Texture2D", align 4
  %93 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL3Out, ptr %40, align 4, !noalias !4
  store i32 0, ptr %41, align 4, !noalias !4
  store i32 0, ptr %42, align 4, !noalias !4
  store i32 1, ptr %43, align 4, !noalias !4
  store i32 0, ptr %44, align 4, !noalias !4
  store ptr @.str, ptr %45, align 4, !noalias !4
  store i32 0, ptr %46, align 4, !noalias !4
  store ptr %47, ptr %15, align 4
  %94 = load ptr, ptr %15, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %94, align 4
  %95 = load i32, ptr %41, align 4, !noalias !4
  %96 = load i32, ptr %42, align 4, !noalias !4
  %97 = load i32, ptr %43, align 4, !noalias !4
  %98 = load i32, ptr %44, align 4, !noalias !4
  %99 = load ptr, ptr %45, align 4, !noalias !4
  %100 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %96, i32 %95, i32 %97, i32 %98, ptr %99)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %100, ptr %47, align 4, !noalias !4
  %101 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %47, align 4, !noalias !4
  %102 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %47, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %101, ptr %102, align 4, !noalias !4
  store ptr @_ZL3Out, ptr %13, align 4
  store ptr %47, ptr %14, align 4
  %103 = load ptr, ptr %13, align 4
  %104 = load ptr, ptr %14, align 4, !nonnull !7, !align !8
  %105 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %104, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %105, ptr %103, align 4
  %106 = load ptr, ptr %14, align 4, !nonnull !7, !align !8
  %107 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %106, i32 0, i32 1
  %108 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %107, align 4
  %109 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %103, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %108, ptr %109, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4Base, ptr %33, align 4, !noalias !9
  store i32 1, ptr %34, align 4, !noalias !9
  store i32 0, ptr %35, align 4, !noalias !9
  store i32 1, ptr %36, align 4, !noalias !9
  store i32 0, ptr %37, align 4, !noalias !9
  store ptr @.str.2, ptr %38, align 4, !noalias !9
  store ptr %39, ptr %11, align 4
  %110 = load ptr, ptr %11, align 4
  %111 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %110, i32 0, i32 1
  store ptr %111, ptr %10, align 4
  %112 = load ptr, ptr %10, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %112, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %110, align 4
  %113 = load i32, ptr %34, align 4, !noalias !9
  %114 = load i32, ptr %35, align 4, !noalias !9
  %115 = load i32, ptr %36, align 4, !noalias !9
  %116 = load i32, ptr %37, align 4, !noalias !9
  %117 = load ptr, ptr %38, align 4, !noalias !9
  %118 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefromimplicitbinding.tdx.Texture_v4f32_0_0_0_2t(i32 %113, i32 %114, i32 %115, i32 %116, ptr %117)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %118, ptr %39, align 4, !noalias !9
  %119 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %39, align 4, !noalias !9
  %120 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %39, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %119, ptr %120, align 4, !noalias !9
  store ptr @_ZL4Base, ptr %16, align 4
  store ptr %39, ptr %17, align 4
  %121 = load ptr, ptr %16, align 4
  %122 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %121, i32 0, i32 1
  store ptr %122, ptr %8, align 4
  %123 = load ptr, ptr %8, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %123, align 4
  %124 = load ptr, ptr %17, align 4, !nonnull !7, !align !8
  %125 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %124, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %125, ptr %121, align 4
  %126 = load ptr, ptr %17, align 4, !nonnull !7, !align !8
  %127 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %126, i32 0, i32 1
  %128 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %121, i32 0, i32 1
  store ptr %128, ptr %3, align 4
  store ptr %127, ptr %4, align 4
  %129 = load ptr, ptr %3, align 4
  %130 = load ptr, ptr %4, align 4, !nonnull !7, !align !8
  %131 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %130, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %131, ptr %129, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL6Detail, ptr %26, align 4, !noalias !12
  store i32 2, ptr %27, align 4, !noalias !12
  store i32 0, ptr %28, align 4, !noalias !12
  store i32 1, ptr %29, align 4, !noalias !12
  store i32 0, ptr %30, align 4, !noalias !12
  store ptr @.str.4, ptr %31, align 4, !noalias !12
  store ptr %32, ptr %12, align 4
  %132 = load ptr, ptr %12, align 4
  %133 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %132, i32 0, i32 1
  store ptr %133, ptr %9, align 4
  %134 = load ptr, ptr %9, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %134, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %132, align 4
  %135 = load i32, ptr %27, align 4, !noalias !12
  %136 = load i32, ptr %28, align 4, !noalias !12
  %137 = load i32, ptr %29, align 4, !noalias !12
  %138 = load i32, ptr %30, align 4, !noalias !12
  %139 = load ptr, ptr %31, align 4, !noalias !12
  %140 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefromimplicitbinding.tdx.Texture_v4f32_0_0_0_2t(i32 %135, i32 %136, i32 %137, i32 %138, ptr %139)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %140, ptr %32, align 4, !noalias !12
  %141 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %32, align 4, !noalias !12
  %142 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %32, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %141, ptr %142, align 4, !noalias !12
  store ptr @_ZL6Detail, ptr %18, align 4
  store ptr %32, ptr %19, align 4
  %143 = load ptr, ptr %18, align 4
  %144 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %143, i32 0, i32 1
  store ptr %144, ptr %7, align 4
  %145 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %145, align 4
  %146 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %147 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %146, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %147, ptr %143, align 4
  %148 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %149 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %148, i32 0, i32 1
  %150 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %143, i32 0, i32 1
  store ptr %150, ptr %1, align 4
  store ptr %149, ptr %2, align 4
  %151 = load ptr, ptr %1, align 4
  %152 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %153 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %152, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %153, ptr %151, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store i32 3, ptr %20, align 4, !noalias !15
  store i32 0, ptr %21, align 4, !noalias !15
  store i32 1, ptr %22, align 4, !noalias !15
  store i32 0, ptr %23, align 4, !noalias !15
  store ptr @.str.6, ptr %24, align 4, !noalias !15
  %154 = load i32, ptr %20, align 4, !noalias !15
  %155 = load i32, ptr %21, align 4, !noalias !15
  %156 = load i32, ptr %22, align 4, !noalias !15
  %157 = load i32, ptr %23, align 4, !noalias !15
  %158 = load ptr, ptr %24, align 4, !noalias !15
  %159 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.Sampler_0t(i32 %154, i32 %155, i32 %156, i32 %157, ptr %158)
  store target("dx.Sampler", 0) %159, ptr %25, align 4, !noalias !15
  store ptr @_ZL6Filter, ptr %5, align 4
  store ptr %25, ptr %6, align 4
  %160 = load ptr, ptr %5, align 4
  %161 = load ptr, ptr %6, align 4, !nonnull !7, !align !8
  %162 = load target("dx.Sampler", 0), ptr %161, align 4
  store target("dx.Sampler", 0) %162, ptr %160, align 4
  %163 = call i32 @llvm.dx.thread.id(i32 0)
  %164 = insertelement <3 x i32> poison, i32 %163, i64 0
  %165 = call i32 @llvm.dx.thread.id(i32 1)
  %166 = insertelement <3 x i32> %164, i32 %165, i64 1
  %167 = call i32 @llvm.dx.thread.id(i32 2)
  %168 = insertelement <3 x i32> %166, i32 %167, i64 2
  %169 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %168, ptr %86, align 4
  store i32 %169, ptr %87, align 4
  %170 = load <3 x i32>, ptr %86, align 4
  %171 = shufflevector <3 x i32> %170, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %172 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %171 to <2 x float>
  %173 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %172, <float 2.500000e-01, float 7.500000e-01>
  %174 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %173, splat (float 4.000000e+00)
  store <2 x float> %174, ptr %88, align 4
  store ptr %89, ptr %78, align 4
  store ptr @_ZL6Detail, ptr %79, align 4
  %175 = load ptr, ptr %78, align 4
  %176 = load ptr, ptr %79, align 4, !nonnull !7, !align !8
  %177 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %176, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %177, ptr %175, align 4
  %178 = load ptr, ptr %79, align 4, !nonnull !7, !align !8
  %179 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %178, i32 0, i32 1
  %180 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %175, i32 0, i32 1
  store ptr %180, ptr %52, align 4
  store ptr %179, ptr %53, align 4
  %181 = load ptr, ptr %52, align 4
  %182 = load ptr, ptr %53, align 4, !nonnull !7, !align !8
  %183 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %182, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %183, ptr %181, align 4
  %184 = getelementptr inbounds nuw %struct.Material, ptr %89, i32 0, i32 1
  store ptr %184, ptr %76, align 4
  store ptr @_ZL6Filter, ptr %77, align 4
  %185 = load ptr, ptr %76, align 4
  %186 = load ptr, ptr %77, align 4, !nonnull !7, !align !8
  %187 = load target("dx.Sampler", 0), ptr %186, align 4
  store target("dx.Sampler", 0) %187, ptr %185, align 4
  store ptr %90, ptr %70, align 4
  store ptr @_ZL4Base, ptr %71, align 4
  %188 = load ptr, ptr %70, align 4
  %189 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %188, i32 0, i32 1
  store ptr %189, ptr %64, align 4
  %190 = load ptr, ptr %64, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %190, align 4
  %191 = load ptr, ptr %71, align 4, !nonnull !7, !align !8
  %192 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %191, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %192, ptr %188, align 4
  %193 = load ptr, ptr %71, align 4, !nonnull !7, !align !8
  %194 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %193, i32 0, i32 1
  %195 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %188, i32 0, i32 1
  store ptr %195, ptr %58, align 4
  store ptr %194, ptr %59, align 4
  %196 = load ptr, ptr %58, align 4
  %197 = load ptr, ptr %59, align 4, !nonnull !7, !align !8
  %198 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %197, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %198, ptr %196, align 4
  %199 = load <2 x float>, ptr %88, align 4
  store ptr %89, ptr %67, align 4
  store <2 x float> %199, ptr %68, align 4
  %200 = load ptr, ptr %67, align 4
  %201 = getelementptr inbounds nuw %struct.Material, ptr %200, i32 0, i32 1
  store ptr %69, ptr %60, align 4
  store ptr %201, ptr %61, align 4
  %202 = load ptr, ptr %60, align 4
  %203 = load ptr, ptr %61, align 4, !nonnull !7, !align !8
  %204 = load target("dx.Sampler", 0), ptr %203, align 4
  store target("dx.Sampler", 0) %204, ptr %202, align 4
  %205 = load <2 x float>, ptr %68, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %51, ptr align 4 %69, i64 4, i1 false)
  store ptr %200, ptr %48, align 4
  store <2 x float> %205, ptr %49, align 4
  store float 0.000000e+00, ptr %50, align 4
  %206 = load ptr, ptr %48, align 4
  %207 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %206, align 4
  %208 = load target("dx.Sampler", 0), ptr %51, align 4
  %209 = load <2 x float>, ptr %49, align 4
  %210 = load float, ptr %50, align 4
  %211 = fpext reassoc nnan ninf nsz arcp afn float %210 to double
  %212 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %207, target("dx.Sampler", 0) %208, <2 x float> %209, float %210, <2 x i32> zeroinitializer)
  store ptr %91, ptr %72, align 4
  store ptr %90, ptr %73, align 4
  %213 = load ptr, ptr %72, align 4
  %214 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %213, i32 0, i32 1
  store ptr %214, ptr %63, align 4
  %215 = load ptr, ptr %63, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %215, align 4
  %216 = load ptr, ptr %73, align 4, !nonnull !7, !align !8
  %217 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %216, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %217, ptr %213, align 4
  %218 = load ptr, ptr %73, align 4, !nonnull !7, !align !8
  %219 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %218, i32 0, i32 1
  %220 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %213, i32 0, i32 1
  store ptr %220, ptr %56, align 4
  store ptr %219, ptr %57, align 4
  %221 = load ptr, ptr %56, align 4
  %222 = load ptr, ptr %57, align 4, !nonnull !7, !align !8
  %223 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %222, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %223, ptr %221, align 4
  store ptr %91, ptr %84, align 4
  store ptr %91, ptr %82, align 4
  store <2 x i32> splat (i32 3), ptr %83, align 4
  %224 = load ptr, ptr %82, align 4
  %225 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %224, align 4
  %226 = load <2 x i32>, ptr %83, align 4
  %227 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %225, <2 x i32> %226) [ "convergencectrl"(token %93) ]
  %228 = load <4 x float>, ptr %227, align 4
  store ptr %92, ptr %74, align 4
  store ptr @_ZL6Detail, ptr %75, align 4
  %229 = load ptr, ptr %74, align 4
  %230 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %229, i32 0, i32 1
  store ptr %230, ptr %62, align 4
  %231 = load ptr, ptr %62, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %231, align 4
  %232 = load ptr, ptr %75, align 4, !nonnull !7, !align !8
  %233 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %232, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %233, ptr %229, align 4
  %234 = load ptr, ptr %75, align 4, !nonnull !7, !align !8
  %235 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %234, i32 0, i32 1
  %236 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %229, i32 0, i32 1
  store ptr %236, ptr %54, align 4
  store ptr %235, ptr %55, align 4
  %237 = load ptr, ptr %54, align 4
  %238 = load ptr, ptr %55, align 4, !nonnull !7, !align !8
  %239 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %238, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %239, ptr %237, align 4
  store ptr %92, ptr %85, align 4
  store ptr %92, ptr %80, align 4
  store <2 x i32> splat (i32 3), ptr %81, align 4
  %240 = load ptr, ptr %80, align 4
  %241 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %240, align 4
  %242 = load <2 x i32>, ptr %81, align 4
  %243 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %241, <2 x i32> %242) [ "convergencectrl"(token %93) ]
  %244 = load <4 x float>, ptr %243, align 4
  %245 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %228, <4 x float> %244, <4 x float> %212)
  %246 = load i32, ptr %87, align 4
  store ptr @_ZL3Out, ptr %65, align 4
  store i32 %246, ptr %66, align 4
  %247 = load ptr, ptr %65, align 4
  %248 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %247, align 4
  %249 = load i32, ptr %66, align 4
  %250 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %248, i32 %249) [ "convergencectrl"(token %93) ]
  store <4 x float> %245, ptr %250, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefromimplicitbinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #6

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #7

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #8

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl9Texture2DIDv4_fE27__createFromImplicitBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl9Texture2DIDv4_fE27__createFromImplicitBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl9Texture2DIDv4_fE27__createFromImplicitBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl9Texture2DIDv4_fE27__createFromImplicitBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl12SamplerState27__createFromImplicitBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl12SamplerState27__createFromImplicitBindingEjjijPKc"}
