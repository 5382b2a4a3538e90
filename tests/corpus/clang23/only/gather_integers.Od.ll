; ModuleID = 'gather_integers.hlsl'
source_filename = "gather_integers.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2DArray" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7), %"struct.hlsl::Texture2DArray<>::mips_type" }
%"struct.hlsl::Texture2DArray<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7) }
%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", <2 x i32>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<vector<unsigned int, 2>>::mips_type" }
%"struct.hlsl::Texture2D<vector<unsigned int, 2>>::mips_type" = type { target("dx.Texture", <2 x i32>, 0, 0, 0, 2) }

@_ZL6Layers = internal global %"class.hlsl::Texture2DArray" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Layers\00", align 1
@_ZL6Linear = internal global %"class.hlsl::SamplerState" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Linear\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL3Ids = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.6 = private unnamed_addr constant [4 x i8] c"Ids\00", align 1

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
  %26 = alloca %"class.hlsl::Texture2D", align 4
  %27 = alloca ptr, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 4
  %40 = alloca %"class.hlsl::SamplerState", align 4
  %41 = alloca ptr, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca ptr, align 4
  %47 = alloca %"class.hlsl::Texture2DArray", align 4
  %48 = alloca ptr, align 4
  %49 = alloca <3 x float>, align 4
  %50 = alloca <2 x i32>, align 4
  %51 = alloca %"class.hlsl::SamplerState", align 8
  %52 = alloca ptr, align 4
  %53 = alloca i32, align 4
  %54 = alloca ptr, align 4
  %55 = alloca i32, align 4
  %56 = alloca ptr, align 4
  %57 = alloca ptr, align 4
  %58 = alloca ptr, align 4
  %59 = alloca ptr, align 4
  %60 = alloca ptr, align 4
  %61 = alloca <2 x float>, align 4
  %62 = alloca %"class.hlsl::SamplerState", align 8
  %63 = alloca <3 x i32>, align 4
  %64 = alloca i32, align 4
  %65 = alloca <2 x float>, align 4
  %66 = alloca %"class.hlsl::SamplerState", align 4
  %67 = alloca %"class.hlsl::SamplerState", align 4
  %68 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Layers, ptr %41, align 4, !noalias !4
  store i32 3, ptr %42, align 4, !noalias !4
  store i32 0, ptr %43, align 4, !noalias !4
  store i32 1, ptr %44, align 4, !noalias !4
  store i32 0, ptr %45, align 4, !noalias !4
  store ptr @.str, ptr %46, align 4, !noalias !4
  store ptr %47, ptr %17, align 4
  %69 = load ptr, ptr %17, align 4
  %70 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %69, i32 0, i32 1
  store ptr %70, ptr %13, align 4
  %71 = load ptr, ptr %13, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %71, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %69, align 4
  %72 = load i32, ptr %42, align 4, !noalias !4
  %73 = load i32, ptr %43, align 4, !noalias !4
  %74 = load i32, ptr %44, align 4, !noalias !4
  %75 = load i32, ptr %45, align 4, !noalias !4
  %76 = load ptr, ptr %46, align 4, !noalias !4
  %77 = call target("dx.Texture", <4 x float>, 0, 0, 0, 7) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_7t(i32 %73, i32 %72, i32 %74, i32 %75, ptr %76)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %77, ptr %47, align 4, !noalias !4
  %78 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %47, align 4, !noalias !4
  %79 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %47, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %78, ptr %79, align 4, !noalias !4
  store ptr @_ZL6Layers, ptr %15, align 4
  store ptr %47, ptr %16, align 4
  %80 = load ptr, ptr %15, align 4
  %81 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %80, i32 0, i32 1
  store ptr %81, ptr %14, align 4
  %82 = load ptr, ptr %14, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %82, align 4
  %83 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %84 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %83, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %84, ptr %80, align 4
  %85 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %86 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %85, i32 0, i32 1
  %87 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %80, i32 0, i32 1
  store ptr %87, ptr %11, align 4
  store ptr %86, ptr %12, align 4
  %88 = load ptr, ptr %11, align 4
  %89 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %90 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %89, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %90, ptr %88, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store i32 0, ptr %35, align 4, !noalias !9
  store i32 0, ptr %36, align 4, !noalias !9
  store i32 1, ptr %37, align 4, !noalias !9
  store i32 0, ptr %38, align 4, !noalias !9
  store ptr @.str.2, ptr %39, align 4, !noalias !9
  %91 = load i32, ptr %35, align 4, !noalias !9
  %92 = load i32, ptr %36, align 4, !noalias !9
  %93 = load i32, ptr %37, align 4, !noalias !9
  %94 = load i32, ptr %38, align 4, !noalias !9
  %95 = load ptr, ptr %39, align 4, !noalias !9
  %96 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %92, i32 %91, i32 %93, i32 %94, ptr %95)
  store target("dx.Sampler", 0) %96, ptr %40, align 4, !noalias !9
  store ptr @_ZL6Linear, ptr %18, align 4
  store ptr %40, ptr %19, align 4
  %97 = load ptr, ptr %18, align 4
  %98 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %99 = load target("dx.Sampler", 0), ptr %98, align 4
  store target("dx.Sampler", 0) %99, ptr %97, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL3Out, ptr %27, align 4, !noalias !12
  store i32 0, ptr %28, align 4, !noalias !12
  store i32 0, ptr %29, align 4, !noalias !12
  store i32 1, ptr %30, align 4, !noalias !12
  store i32 0, ptr %31, align 4, !noalias !12
  store ptr @.str.4, ptr %32, align 4, !noalias !12
  store i32 0, ptr %33, align 4, !noalias !12
  store ptr %34, ptr %10, align 4
  %100 = load ptr, ptr %10, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %100, align 4
  %101 = load i32, ptr %28, align 4, !noalias !12
  %102 = load i32, ptr %29, align 4, !noalias !12
  %103 = load i32, ptr %30, align 4, !noalias !12
  %104 = load i32, ptr %31, align 4, !noalias !12
  %105 = load ptr, ptr %32, align 4, !noalias !12
  %106 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %102, i32 %101, i32 %103, i32 %104, ptr %105)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %106, ptr %34, align 4, !noalias !12
  %107 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %34, align 4, !noalias !12
  %108 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %34, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %107, ptr %108, align 4, !noalias !12
  store ptr @_ZL3Out, ptr %8, align 4
  store ptr %34, ptr %9, align 4
  %109 = load ptr, ptr %8, align 4
  %110 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %111 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %110, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %111, ptr %109, align 4
  %112 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %113 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %112, i32 0, i32 1
  %114 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %113, align 4
  %115 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %109, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %114, ptr %115, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3Ids, ptr %20, align 4, !noalias !15
  store i32 1, ptr %21, align 4, !noalias !15
  store i32 0, ptr %22, align 4, !noalias !15
  store i32 1, ptr %23, align 4, !noalias !15
  store i32 0, ptr %24, align 4, !noalias !15
  store ptr @.str.6, ptr %25, align 4, !noalias !15
  store ptr %26, ptr %7, align 4
  %116 = load ptr, ptr %7, align 4
  %117 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %116, i32 0, i32 1
  store ptr %117, ptr %3, align 4
  %118 = load ptr, ptr %3, align 4
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) poison, ptr %118, align 4
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) poison, ptr %116, align 4
  %119 = load i32, ptr %21, align 4, !noalias !15
  %120 = load i32, ptr %22, align 4, !noalias !15
  %121 = load i32, ptr %23, align 4, !noalias !15
  %122 = load i32, ptr %24, align 4, !noalias !15
  %123 = load ptr, ptr %25, align 4, !noalias !15
  %124 = call target("dx.Texture", <2 x i32>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2i32_0_0_0_2t(i32 %120, i32 %119, i32 %121, i32 %122, ptr %123)
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %124, ptr %26, align 4, !noalias !15
  %125 = load target("dx.Texture", <2 x i32>, 0, 0, 0, 2), ptr %26, align 4, !noalias !15
  %126 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %26, i32 0, i32 1
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %125, ptr %126, align 4, !noalias !15
  store ptr @_ZL3Ids, ptr %5, align 4
  store ptr %26, ptr %6, align 4
  %127 = load ptr, ptr %5, align 4
  %128 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %127, i32 0, i32 1
  store ptr %128, ptr %4, align 4
  %129 = load ptr, ptr %4, align 4
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) poison, ptr %129, align 4
  %130 = load ptr, ptr %6, align 4, !nonnull !7, !align !8
  %131 = load target("dx.Texture", <2 x i32>, 0, 0, 0, 2), ptr %130, align 4
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %131, ptr %127, align 4
  %132 = load ptr, ptr %6, align 4, !nonnull !7, !align !8
  %133 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %132, i32 0, i32 1
  %134 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %127, i32 0, i32 1
  store ptr %134, ptr %1, align 4
  store ptr %133, ptr %2, align 4
  %135 = load ptr, ptr %1, align 4
  %136 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %137 = load target("dx.Texture", <2 x i32>, 0, 0, 0, 2), ptr %136, align 4
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %137, ptr %135, align 4
  %138 = call i32 @llvm.dx.thread.id(i32 0)
  %139 = insertelement <3 x i32> poison, i32 %138, i64 0
  %140 = call i32 @llvm.dx.thread.id(i32 1)
  %141 = insertelement <3 x i32> %139, i32 %140, i64 1
  %142 = call i32 @llvm.dx.thread.id(i32 2)
  %143 = insertelement <3 x i32> %141, i32 %142, i64 2
  %144 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %143, ptr %63, align 4
  store i32 %144, ptr %64, align 4
  %145 = load <3 x i32>, ptr %63, align 4
  %146 = shufflevector <3 x i32> %145, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %147 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %146 to <2 x float>
  %148 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %147, <float 2.500000e-01, float 7.500000e-01>
  %149 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %148, splat (float 4.000000e+00)
  store <2 x float> %149, ptr %65, align 4
  store ptr %66, ptr %56, align 4
  store ptr @_ZL6Linear, ptr %57, align 4
  %150 = load ptr, ptr %56, align 4
  %151 = load ptr, ptr %57, align 4, !nonnull !7, !align !8
  %152 = load target("dx.Sampler", 0), ptr %151, align 4
  store target("dx.Sampler", 0) %152, ptr %150, align 4
  %153 = load <2 x float>, ptr %65, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %62, ptr align 4 %66, i64 4, i1 false)
  store ptr @_ZL3Ids, ptr %60, align 4
  store <2 x float> %153, ptr %61, align 4
  %154 = load ptr, ptr %60, align 4
  %155 = load target("dx.Texture", <2 x i32>, 0, 0, 0, 2), ptr %154, align 4
  %156 = load target("dx.Sampler", 0), ptr %62, align 4
  %157 = load <2 x float>, ptr %61, align 4
  %158 = call noundef <4 x i32> @llvm.dx.resource.gather.v4i32.tdx.Texture_v2i32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %155, target("dx.Sampler", 0) %156, <2 x float> %157, i32 1, <2 x i32> zeroinitializer)
  %159 = uitofp reassoc nnan ninf nsz arcp afn <4 x i32> %158 to <4 x float>
  %160 = load i32, ptr %64, align 4
  store ptr @_ZL3Out, ptr %52, align 4
  store i32 %160, ptr %53, align 4
  %161 = load ptr, ptr %52, align 4
  %162 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %161, align 4
  %163 = load i32, ptr %53, align 4
  %164 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %162, i32 %163) [ "convergencectrl"(token %68) ]
  store <4 x float> %159, ptr %164, align 4
  store ptr %67, ptr %58, align 4
  store ptr @_ZL6Linear, ptr %59, align 4
  %165 = load ptr, ptr %58, align 4
  %166 = load ptr, ptr %59, align 4, !nonnull !7, !align !8
  %167 = load target("dx.Sampler", 0), ptr %166, align 4
  store target("dx.Sampler", 0) %167, ptr %165, align 4
  %168 = load <2 x float>, ptr %65, align 4
  %169 = extractelement <2 x float> %168, i64 0
  %170 = insertelement <3 x float> poison, float %169, i32 0
  %171 = load <2 x float>, ptr %65, align 4
  %172 = extractelement <2 x float> %171, i64 1
  %173 = insertelement <3 x float> %170, float %172, i32 1
  %174 = insertelement <3 x float> %173, float 1.000000e+00, i32 2
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %51, ptr align 4 %67, i64 4, i1 false)
  store ptr @_ZL6Layers, ptr %48, align 4
  store <3 x float> %174, ptr %49, align 4
  store <2 x i32> <i32 1, i32 0>, ptr %50, align 4
  %175 = load ptr, ptr %48, align 4
  %176 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %175, align 4
  %177 = load target("dx.Sampler", 0), ptr %51, align 4
  %178 = load <3 x float>, ptr %49, align 4
  %179 = load <2 x i32>, ptr %50, align 4
  %180 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %176, target("dx.Sampler", 0) %177, <3 x float> %178, i32 2, <2 x i32> %179)
  %181 = load i32, ptr %64, align 4
  %182 = add i32 16, %181
  store ptr @_ZL3Out, ptr %54, align 4
  store i32 %182, ptr %55, align 4
  %183 = load ptr, ptr %54, align 4
  %184 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %183, align 4
  %185 = load i32, ptr %55, align 4
  %186 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %184, i32 %185) [ "convergencectrl"(token %68) ]
  store <4 x float> %180, ptr %186, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 7) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_7t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <2 x i32>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2i32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x i32> @llvm.dx.resource.gather.v4i32.tdx.Texture_v2i32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <2 x i32>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, i32, <2 x i32>) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.gather.v4f32.tdx.Texture_v4f32_0_0_0_7t.tdx.Sampler_0t.v3f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7), target("dx.Sampler", 0), <3 x float>, i32, <2 x i32>) #4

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
!5 = distinct !{!5, !6, !"_ZN4hlsl14Texture2DArrayIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl14Texture2DArrayIDv4_fE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl9Texture2DIDv2_jE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl9Texture2DIDv2_jE19__createFromBindingEjjijPKc"}
