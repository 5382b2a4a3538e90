; ModuleID = 'texture_halves.hlsl'
source_filename = "texture_halves.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x half>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<vector<half, 4>>::mips_type" }
%"struct.hlsl::Texture2D<vector<half, 4>>::mips_type" = type { target("dx.Texture", <4 x half>, 0, 0, 0, 2) }
%"class.hlsl::Texture2D.0" = type { target("dx.Texture", i16, 0, 0, 0, 2), %"struct.hlsl::Texture2D<unsigned short>::mips_type" }
%"struct.hlsl::Texture2D<unsigned short>::mips_type" = type { target("dx.Texture", i16, 0, 0, 0, 2) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", <2 x half>, 1, 0, 0, 2) }

@_ZL6Linear = internal global %"class.hlsl::SamplerState" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Linear\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL6Source = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Source\00", align 1
@_ZL6Counts = internal global %"class.hlsl::Texture2D.0" poison, align 4
@.str.6 = private unnamed_addr constant [7 x i8] c"Counts\00", align 1
@_ZL6Target = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.8 = private unnamed_addr constant [7 x i8] c"Target\00", align 1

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
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca %"class.hlsl::RWTexture2D", align 4
  %30 = alloca ptr, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca ptr, align 4
  %36 = alloca %"class.hlsl::Texture2D.0", align 4
  %37 = alloca ptr, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca ptr, align 4
  %43 = alloca %"class.hlsl::Texture2D", align 4
  %44 = alloca ptr, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca i32, align 4
  %48 = alloca i32, align 4
  %49 = alloca ptr, align 4
  %50 = alloca i32, align 4
  %51 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %52 = alloca i32, align 4
  %53 = alloca i32, align 4
  %54 = alloca i32, align 4
  %55 = alloca i32, align 4
  %56 = alloca ptr, align 4
  %57 = alloca %"class.hlsl::SamplerState", align 4
  %58 = alloca ptr, align 4
  %59 = alloca i32, align 4
  %60 = alloca ptr, align 4
  %61 = alloca <3 x i32>, align 4
  %62 = alloca ptr, align 4
  %63 = alloca <2 x i32>, align 4
  %64 = alloca ptr, align 4
  %65 = alloca <2 x i32>, align 4
  %66 = alloca ptr, align 4
  %67 = alloca ptr, align 4
  %68 = alloca ptr, align 4
  %69 = alloca <2 x float>, align 4
  %70 = alloca float, align 4
  %71 = alloca %"class.hlsl::SamplerState", align 8
  %72 = alloca <3 x i32>, align 4
  %73 = alloca i32, align 4
  %74 = alloca <2 x float>, align 4
  %75 = alloca <4 x half>, align 2
  %76 = alloca %"class.hlsl::SamplerState", align 4
  %77 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store i32 0, ptr %52, align 4, !noalias !5
  store i32 0, ptr %53, align 4, !noalias !5
  store i32 1, ptr %54, align 4, !noalias !5
  store i32 0, ptr %55, align 4, !noalias !5
  store ptr @.str, ptr %56, align 4, !noalias !5
  %78 = load i32, ptr %52, align 4, !noalias !5
  %79 = load i32, ptr %53, align 4, !noalias !5
  %80 = load i32, ptr %54, align 4, !noalias !5
  %81 = load i32, ptr %55, align 4, !noalias !5
  %82 = load ptr, ptr %56, align 4, !noalias !5
  %83 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %79, i32 %78, i32 %80, i32 %81, ptr %82)
  store target("dx.Sampler", 0) %83, ptr %57, align 4, !noalias !5
  store ptr @_ZL6Linear, ptr %21, align 4
  store ptr %57, ptr %22, align 4
  %84 = load ptr, ptr %21, align 4
  %85 = load ptr, ptr %22, align 4, !nonnull !8, !align !9
  %86 = load target("dx.Sampler", 0), ptr %85, align 4
  store target("dx.Sampler", 0) %86, ptr %84, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL3Out, ptr %44, align 4, !noalias !10
  store i32 0, ptr %45, align 4, !noalias !10
  store i32 0, ptr %46, align 4, !noalias !10
  store i32 1, ptr %47, align 4, !noalias !10
  store i32 0, ptr %48, align 4, !noalias !10
  store ptr @.str.2, ptr %49, align 4, !noalias !10
  store i32 0, ptr %50, align 4, !noalias !10
  store ptr %51, ptr %20, align 4
  %87 = load ptr, ptr %20, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %87, align 4
  %88 = load i32, ptr %45, align 4, !noalias !10
  %89 = load i32, ptr %46, align 4, !noalias !10
  %90 = load i32, ptr %47, align 4, !noalias !10
  %91 = load i32, ptr %48, align 4, !noalias !10
  %92 = load ptr, ptr %49, align 4, !noalias !10
  %93 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %89, i32 %88, i32 %90, i32 %91, ptr %92)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %93, ptr %51, align 4, !noalias !10
  %94 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %51, align 4, !noalias !10
  %95 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %51, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %94, ptr %95, align 4, !noalias !10
  store ptr @_ZL3Out, ptr %18, align 4
  store ptr %51, ptr %19, align 4
  %96 = load ptr, ptr %18, align 4
  %97 = load ptr, ptr %19, align 4, !nonnull !8, !align !9
  %98 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %97, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %98, ptr %96, align 4
  %99 = load ptr, ptr %19, align 4, !nonnull !8, !align !9
  %100 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %99, i32 0, i32 1
  %101 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %100, align 4
  %102 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %96, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %101, ptr %102, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr @_ZL6Source, ptr %37, align 4, !noalias !13
  store i32 1, ptr %38, align 4, !noalias !13
  store i32 0, ptr %39, align 4, !noalias !13
  store i32 1, ptr %40, align 4, !noalias !13
  store i32 0, ptr %41, align 4, !noalias !13
  store ptr @.str.4, ptr %42, align 4, !noalias !13
  store ptr %43, ptr %17, align 4
  %103 = load ptr, ptr %17, align 4
  %104 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %103, i32 0, i32 1
  store ptr %104, ptr %13, align 4
  %105 = load ptr, ptr %13, align 4
  store target("dx.Texture", <4 x half>, 0, 0, 0, 2) poison, ptr %105, align 4
  store target("dx.Texture", <4 x half>, 0, 0, 0, 2) poison, ptr %103, align 4
  %106 = load i32, ptr %38, align 4, !noalias !13
  %107 = load i32, ptr %39, align 4, !noalias !13
  %108 = load i32, ptr %40, align 4, !noalias !13
  %109 = load i32, ptr %41, align 4, !noalias !13
  %110 = load ptr, ptr %42, align 4, !noalias !13
  %111 = call target("dx.Texture", <4 x half>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f16_0_0_0_2t(i32 %107, i32 %106, i32 %108, i32 %109, ptr %110)
  store target("dx.Texture", <4 x half>, 0, 0, 0, 2) %111, ptr %43, align 4, !noalias !13
  %112 = load target("dx.Texture", <4 x half>, 0, 0, 0, 2), ptr %43, align 4, !noalias !13
  %113 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %43, i32 0, i32 1
  store target("dx.Texture", <4 x half>, 0, 0, 0, 2) %112, ptr %113, align 4, !noalias !13
  store ptr @_ZL6Source, ptr %15, align 4
  store ptr %43, ptr %16, align 4
  %114 = load ptr, ptr %15, align 4
  %115 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %114, i32 0, i32 1
  store ptr %115, ptr %14, align 4
  %116 = load ptr, ptr %14, align 4
  store target("dx.Texture", <4 x half>, 0, 0, 0, 2) poison, ptr %116, align 4
  %117 = load ptr, ptr %16, align 4, !nonnull !8, !align !9
  %118 = load target("dx.Texture", <4 x half>, 0, 0, 0, 2), ptr %117, align 4
  store target("dx.Texture", <4 x half>, 0, 0, 0, 2) %118, ptr %114, align 4
  %119 = load ptr, ptr %16, align 4, !nonnull !8, !align !9
  %120 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %119, i32 0, i32 1
  %121 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %114, i32 0, i32 1
  store ptr %121, ptr %11, align 4
  store ptr %120, ptr %12, align 4
  %122 = load ptr, ptr %11, align 4
  %123 = load ptr, ptr %12, align 4, !nonnull !8, !align !9
  %124 = load target("dx.Texture", <4 x half>, 0, 0, 0, 2), ptr %123, align 4
  store target("dx.Texture", <4 x half>, 0, 0, 0, 2) %124, ptr %122, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  store ptr @_ZL6Counts, ptr %30, align 4, !noalias !16
  store i32 2, ptr %31, align 4, !noalias !16
  store i32 0, ptr %32, align 4, !noalias !16
  store i32 1, ptr %33, align 4, !noalias !16
  store i32 0, ptr %34, align 4, !noalias !16
  store ptr @.str.6, ptr %35, align 4, !noalias !16
  store ptr %36, ptr %10, align 4
  %125 = load ptr, ptr %10, align 4
  %126 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %125, i32 0, i32 1
  store ptr %126, ptr %6, align 4
  %127 = load ptr, ptr %6, align 4
  store target("dx.Texture", i16, 0, 0, 0, 2) poison, ptr %127, align 4
  store target("dx.Texture", i16, 0, 0, 0, 2) poison, ptr %125, align 4
  %128 = load i32, ptr %31, align 4, !noalias !16
  %129 = load i32, ptr %32, align 4, !noalias !16
  %130 = load i32, ptr %33, align 4, !noalias !16
  %131 = load i32, ptr %34, align 4, !noalias !16
  %132 = load ptr, ptr %35, align 4, !noalias !16
  %133 = call target("dx.Texture", i16, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i16_0_0_0_2t(i32 %129, i32 %128, i32 %130, i32 %131, ptr %132)
  store target("dx.Texture", i16, 0, 0, 0, 2) %133, ptr %36, align 4, !noalias !16
  %134 = load target("dx.Texture", i16, 0, 0, 0, 2), ptr %36, align 4, !noalias !16
  %135 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %36, i32 0, i32 1
  store target("dx.Texture", i16, 0, 0, 0, 2) %134, ptr %135, align 4, !noalias !16
  store ptr @_ZL6Counts, ptr %8, align 4
  store ptr %36, ptr %9, align 4
  %136 = load ptr, ptr %8, align 4
  %137 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %136, i32 0, i32 1
  store ptr %137, ptr %7, align 4
  %138 = load ptr, ptr %7, align 4
  store target("dx.Texture", i16, 0, 0, 0, 2) poison, ptr %138, align 4
  %139 = load ptr, ptr %9, align 4, !nonnull !8, !align !9
  %140 = load target("dx.Texture", i16, 0, 0, 0, 2), ptr %139, align 4
  store target("dx.Texture", i16, 0, 0, 0, 2) %140, ptr %136, align 4
  %141 = load ptr, ptr %9, align 4, !nonnull !8, !align !9
  %142 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %141, i32 0, i32 1
  %143 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %136, i32 0, i32 1
  store ptr %143, ptr %4, align 4
  store ptr %142, ptr %5, align 4
  %144 = load ptr, ptr %4, align 4
  %145 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %146 = load target("dx.Texture", i16, 0, 0, 0, 2), ptr %145, align 4
  store target("dx.Texture", i16, 0, 0, 0, 2) %146, ptr %144, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !19)
  store ptr @_ZL6Target, ptr %23, align 4, !noalias !19
  store i32 1, ptr %24, align 4, !noalias !19
  store i32 0, ptr %25, align 4, !noalias !19
  store i32 1, ptr %26, align 4, !noalias !19
  store i32 0, ptr %27, align 4, !noalias !19
  store ptr @.str.8, ptr %28, align 4, !noalias !19
  store ptr %29, ptr %3, align 4
  %147 = load ptr, ptr %3, align 4
  store target("dx.Texture", <2 x half>, 1, 0, 0, 2) poison, ptr %147, align 4
  %148 = load i32, ptr %24, align 4, !noalias !19
  %149 = load i32, ptr %25, align 4, !noalias !19
  %150 = load i32, ptr %26, align 4, !noalias !19
  %151 = load i32, ptr %27, align 4, !noalias !19
  %152 = load ptr, ptr %28, align 4, !noalias !19
  %153 = call target("dx.Texture", <2 x half>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2f16_1_0_0_2t(i32 %149, i32 %148, i32 %150, i32 %151, ptr %152)
  store target("dx.Texture", <2 x half>, 1, 0, 0, 2) %153, ptr %29, align 4, !noalias !19
  store ptr @_ZL6Target, ptr %1, align 4
  store ptr %29, ptr %2, align 4
  %154 = load ptr, ptr %1, align 4
  %155 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %156 = load target("dx.Texture", <2 x half>, 1, 0, 0, 2), ptr %155, align 4
  store target("dx.Texture", <2 x half>, 1, 0, 0, 2) %156, ptr %154, align 4
  %157 = call i32 @llvm.dx.thread.id(i32 0)
  %158 = insertelement <3 x i32> poison, i32 %157, i64 0
  %159 = call i32 @llvm.dx.thread.id(i32 1)
  %160 = insertelement <3 x i32> %158, i32 %159, i64 1
  %161 = call i32 @llvm.dx.thread.id(i32 2)
  %162 = insertelement <3 x i32> %160, i32 %161, i64 2
  %163 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %162, ptr %72, align 4
  store i32 %163, ptr %73, align 4
  %164 = load <3 x i32>, ptr %72, align 4
  %165 = shufflevector <3 x i32> %164, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %166 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %165 to <2 x float>
  %167 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %166, <float 2.500000e-01, float 7.500000e-01>
  %168 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %167, splat (float 4.000000e+00)
  store <2 x float> %168, ptr %74, align 4
  store ptr %76, ptr %66, align 4
  store ptr @_ZL6Linear, ptr %67, align 4
  %169 = load ptr, ptr %66, align 4
  %170 = load ptr, ptr %67, align 4, !nonnull !8, !align !9
  %171 = load target("dx.Sampler", 0), ptr %170, align 4
  store target("dx.Sampler", 0) %171, ptr %169, align 4
  %172 = load <2 x float>, ptr %74, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %71, ptr align 4 %76, i64 4, i1 false)
  store ptr @_ZL6Source, ptr %68, align 4
  store <2 x float> %172, ptr %69, align 4
  store float 0.000000e+00, ptr %70, align 4
  %173 = load ptr, ptr %68, align 4
  %174 = load target("dx.Texture", <4 x half>, 0, 0, 0, 2), ptr %173, align 4
  %175 = load target("dx.Sampler", 0), ptr %71, align 4
  %176 = load <2 x float>, ptr %69, align 4
  %177 = load float, ptr %70, align 4
  %178 = fpext reassoc nnan ninf nsz arcp afn float %177 to double
  %179 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x half> @llvm.dx.resource.samplelevel.v4f16.tdx.Texture_v4f16_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x half>, 0, 0, 0, 2) %174, target("dx.Sampler", 0) %175, <2 x float> %176, float %177, <2 x i32> zeroinitializer)
  store <4 x half> %179, ptr %75, align 2
  %180 = load <4 x half>, ptr %75, align 2
  %181 = shufflevector <4 x half> %180, <4 x half> poison, <2 x i32> <i32 2, i32 0>
  %182 = load <3 x i32>, ptr %72, align 4
  %183 = shufflevector <3 x i32> %182, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  store ptr @_ZL6Source, ptr %64, align 4
  store <2 x i32> %183, ptr %65, align 4
  %184 = load ptr, ptr %64, align 4
  %185 = load target("dx.Texture", <4 x half>, 0, 0, 0, 2), ptr %184, align 4
  %186 = load <2 x i32>, ptr %65, align 4
  %187 = call noundef nonnull align 2 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f16_0_0_0_2t.v2i32(target("dx.Texture", <4 x half>, 0, 0, 0, 2) %185, <2 x i32> %186) [ "convergencectrl"(token %77) ]
  %188 = load <4 x half>, ptr %187, align 2
  %189 = shufflevector <4 x half> %188, <4 x half> poison, <2 x i32> <i32 1, i32 3>
  %190 = fadd reassoc nnan ninf nsz arcp afn <2 x half> %181, %189
  %191 = load <3 x i32>, ptr %72, align 4
  %192 = shufflevector <3 x i32> %191, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL6Target, ptr %62, align 4
  store <2 x i32> %192, ptr %63, align 4
  %193 = load ptr, ptr %62, align 4
  %194 = load target("dx.Texture", <2 x half>, 1, 0, 0, 2), ptr %193, align 4
  %195 = load <2 x i32>, ptr %63, align 4
  %196 = call noundef nonnull align 2 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v2f16_1_0_0_2t.v2i32(target("dx.Texture", <2 x half>, 1, 0, 0, 2) %194, <2 x i32> %195) [ "convergencectrl"(token %77) ]
  store <2 x half> %190, ptr %196, align 2
  %197 = load <3 x i32>, ptr %72, align 4
  %198 = shufflevector <3 x i32> %197, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %199 = extractelement <2 x i32> %198, i64 0
  %200 = insertelement <3 x i32> poison, i32 %199, i32 0
  %201 = load <3 x i32>, ptr %72, align 4
  %202 = shufflevector <3 x i32> %201, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %203 = extractelement <2 x i32> %202, i64 1
  %204 = insertelement <3 x i32> %200, i32 %203, i32 1
  %205 = insertelement <3 x i32> %204, i32 0, i32 2
  store ptr @_ZL6Counts, ptr %60, align 4
  store <3 x i32> %205, ptr %61, align 4
  %206 = load ptr, ptr %60, align 4
  %207 = load target("dx.Texture", i16, 0, 0, 0, 2), ptr %206, align 4
  %208 = load <3 x i32>, ptr %61, align 4
  %209 = shufflevector <3 x i32> %208, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %210 = extractelement <3 x i32> %208, i64 2
  %211 = call noundef i16 @llvm.dx.resource.load.level.i16.tdx.Texture_i16_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", i16, 0, 0, 0, 2) %207, <2 x i32> %209, i32 %210, <2 x i32> zeroinitializer)
  %212 = uitofp reassoc nnan ninf nsz arcp afn i16 %211 to float
  %213 = insertelement <4 x float> poison, float %212, i64 0
  %214 = shufflevector <4 x float> %213, <4 x float> poison, <4 x i32> zeroinitializer
  %215 = load i32, ptr %73, align 4
  store ptr @_ZL3Out, ptr %58, align 4
  store i32 %215, ptr %59, align 4
  %216 = load ptr, ptr %58, align 4
  %217 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %216, align 4
  %218 = load i32, ptr %59, align 4
  %219 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %217, i32 %218) [ "convergencectrl"(token %77) ]
  store <4 x float> %214, ptr %219, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x half>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f16_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i16, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i16_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <2 x half>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2f16_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x half> @llvm.dx.resource.samplelevel.v4f16.tdx.Texture_v4f16_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x half>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v2f16_1_0_0_2t.v2i32(target("dx.Texture", <2 x half>, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f16_0_0_0_2t.v2i32(target("dx.Texture", <4 x half>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i16 @llvm.dx.resource.load.level.i16.tdx.Texture_i16_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", i16, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #4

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
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_ZN4hlsl9Texture2DIDv4_DhE19__createFromBindingEjjijPKc: argument 0"}
!15 = distinct !{!15, !"_ZN4hlsl9Texture2DIDv4_DhE19__createFromBindingEjjijPKc"}
!16 = !{!17}
!17 = distinct !{!17, !18, !"_ZN4hlsl9Texture2DItE19__createFromBindingEjjijPKc: argument 0"}
!18 = distinct !{!18, !"_ZN4hlsl9Texture2DItE19__createFromBindingEjjijPKc"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"_ZN4hlsl11RWTexture2DIDv2_DhE19__createFromBindingEjjijPKc: argument 0"}
!21 = distinct !{!21, !"_ZN4hlsl11RWTexture2DIDv2_DhE19__createFromBindingEjjijPKc"}
