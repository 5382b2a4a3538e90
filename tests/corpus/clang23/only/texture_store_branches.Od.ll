; ModuleID = 'texture_store_branches.hlsl'
source_filename = "texture_store_branches.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", <4 x float>, 1, 0, 0, 2) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL6Colour = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Colour\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL5Image = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.6 = private unnamed_addr constant [6 x i8] c"Image\00", align 1
@_ZL5Other = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.8 = private unnamed_addr constant [6 x i8] c"Other\00", align 1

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
  %26 = alloca %"class.hlsl::RWTexture2D", align 4
  %27 = alloca ptr, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 4
  %33 = alloca %"class.hlsl::RWTexture2D", align 4
  %34 = alloca ptr, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %42 = alloca ptr, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca ptr, align 4
  %48 = alloca %"class.hlsl::Texture2D", align 4
  %49 = alloca ptr, align 4
  %50 = alloca i32, align 4
  %51 = alloca i32, align 4
  %52 = alloca i32, align 4
  %53 = alloca i32, align 4
  %54 = alloca ptr, align 4
  %55 = alloca %"class.hlsl::StructuredBuffer", align 4
  %56 = alloca ptr, align 4
  %57 = alloca i32, align 4
  %58 = alloca ptr, align 4
  %59 = alloca <2 x i32>, align 4
  %60 = alloca ptr, align 4
  %61 = alloca <2 x i32>, align 4
  %62 = alloca ptr, align 4
  %63 = alloca i32, align 4
  %64 = alloca ptr, align 4
  %65 = alloca i32, align 4
  %66 = alloca ptr, align 4
  %67 = alloca <2 x i32>, align 4
  %68 = alloca <3 x i32>, align 4
  %69 = alloca i32, align 4
  %70 = alloca <4 x float>, align 4
  %71 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %49, align 4, !noalias !4
  store i32 0, ptr %50, align 4, !noalias !4
  store i32 0, ptr %51, align 4, !noalias !4
  store i32 1, ptr %52, align 4, !noalias !4
  store i32 0, ptr %53, align 4, !noalias !4
  store ptr @.str, ptr %54, align 4, !noalias !4
  store ptr %55, ptr %19, align 4
  %72 = load ptr, ptr %19, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %72, align 4
  %73 = load i32, ptr %50, align 4, !noalias !4
  %74 = load i32, ptr %51, align 4, !noalias !4
  %75 = load i32, ptr %52, align 4, !noalias !4
  %76 = load i32, ptr %53, align 4, !noalias !4
  %77 = load ptr, ptr %54, align 4, !noalias !4
  %78 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %74, i32 %73, i32 %75, i32 %76, ptr %77)
  store target("dx.RawBuffer", i32, 0, 0) %78, ptr %55, align 4, !noalias !4
  store ptr @_ZL2In, ptr %17, align 4
  store ptr %55, ptr %18, align 4
  %79 = load ptr, ptr %17, align 4
  %80 = load ptr, ptr %18, align 4, !nonnull !7, !align !8
  %81 = load target("dx.RawBuffer", i32, 0, 0), ptr %80, align 4
  store target("dx.RawBuffer", i32, 0, 0) %81, ptr %79, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Colour, ptr %42, align 4, !noalias !9
  store i32 1, ptr %43, align 4, !noalias !9
  store i32 0, ptr %44, align 4, !noalias !9
  store i32 1, ptr %45, align 4, !noalias !9
  store i32 0, ptr %46, align 4, !noalias !9
  store ptr @.str.2, ptr %47, align 4, !noalias !9
  store ptr %48, ptr %16, align 4
  %82 = load ptr, ptr %16, align 4
  %83 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %82, i32 0, i32 1
  store ptr %83, ptr %12, align 4
  %84 = load ptr, ptr %12, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %84, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %82, align 4
  %85 = load i32, ptr %43, align 4, !noalias !9
  %86 = load i32, ptr %44, align 4, !noalias !9
  %87 = load i32, ptr %45, align 4, !noalias !9
  %88 = load i32, ptr %46, align 4, !noalias !9
  %89 = load ptr, ptr %47, align 4, !noalias !9
  %90 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %86, i32 %85, i32 %87, i32 %88, ptr %89)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %90, ptr %48, align 4, !noalias !9
  %91 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %48, align 4, !noalias !9
  %92 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %48, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %91, ptr %92, align 4, !noalias !9
  store ptr @_ZL6Colour, ptr %14, align 4
  store ptr %48, ptr %15, align 4
  %93 = load ptr, ptr %14, align 4
  %94 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %93, i32 0, i32 1
  store ptr %94, ptr %13, align 4
  %95 = load ptr, ptr %13, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %95, align 4
  %96 = load ptr, ptr %15, align 4, !nonnull !7, !align !8
  %97 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %96, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %97, ptr %93, align 4
  %98 = load ptr, ptr %15, align 4, !nonnull !7, !align !8
  %99 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %98, i32 0, i32 1
  %100 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %93, i32 0, i32 1
  store ptr %100, ptr %10, align 4
  store ptr %99, ptr %11, align 4
  %101 = load ptr, ptr %10, align 4
  %102 = load ptr, ptr %11, align 4, !nonnull !7, !align !8
  %103 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %102, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %103, ptr %101, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL3Out, ptr %34, align 4, !noalias !12
  store i32 0, ptr %35, align 4, !noalias !12
  store i32 0, ptr %36, align 4, !noalias !12
  store i32 1, ptr %37, align 4, !noalias !12
  store i32 0, ptr %38, align 4, !noalias !12
  store ptr @.str.4, ptr %39, align 4, !noalias !12
  store i32 0, ptr %40, align 4, !noalias !12
  store ptr %41, ptr %9, align 4
  %104 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %104, align 4
  %105 = load i32, ptr %35, align 4, !noalias !12
  %106 = load i32, ptr %36, align 4, !noalias !12
  %107 = load i32, ptr %37, align 4, !noalias !12
  %108 = load i32, ptr %38, align 4, !noalias !12
  %109 = load ptr, ptr %39, align 4, !noalias !12
  %110 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %106, i32 %105, i32 %107, i32 %108, ptr %109)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %110, ptr %41, align 4, !noalias !12
  %111 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %41, align 4, !noalias !12
  %112 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %41, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %111, ptr %112, align 4, !noalias !12
  store ptr @_ZL3Out, ptr %7, align 4
  store ptr %41, ptr %8, align 4
  %113 = load ptr, ptr %7, align 4
  %114 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %115 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %114, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %115, ptr %113, align 4
  %116 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %117 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %116, i32 0, i32 1
  %118 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %117, align 4
  %119 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %113, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %118, ptr %119, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL5Image, ptr %27, align 4, !noalias !15
  store i32 1, ptr %28, align 4, !noalias !15
  store i32 0, ptr %29, align 4, !noalias !15
  store i32 1, ptr %30, align 4, !noalias !15
  store i32 0, ptr %31, align 4, !noalias !15
  store ptr @.str.6, ptr %32, align 4, !noalias !15
  store ptr %33, ptr %5, align 4
  %120 = load ptr, ptr %5, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) poison, ptr %120, align 4
  %121 = load i32, ptr %28, align 4, !noalias !15
  %122 = load i32, ptr %29, align 4, !noalias !15
  %123 = load i32, ptr %30, align 4, !noalias !15
  %124 = load i32, ptr %31, align 4, !noalias !15
  %125 = load ptr, ptr %32, align 4, !noalias !15
  %126 = call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32 %122, i32 %121, i32 %123, i32 %124, ptr %125)
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %126, ptr %33, align 4, !noalias !15
  store ptr @_ZL5Image, ptr %1, align 4
  store ptr %33, ptr %2, align 4
  %127 = load ptr, ptr %1, align 4
  %128 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %129 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %128, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %129, ptr %127, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr @_ZL5Other, ptr %20, align 4, !noalias !18
  store i32 2, ptr %21, align 4, !noalias !18
  store i32 0, ptr %22, align 4, !noalias !18
  store i32 1, ptr %23, align 4, !noalias !18
  store i32 0, ptr %24, align 4, !noalias !18
  store ptr @.str.8, ptr %25, align 4, !noalias !18
  store ptr %26, ptr %6, align 4
  %130 = load ptr, ptr %6, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) poison, ptr %130, align 4
  %131 = load i32, ptr %21, align 4, !noalias !18
  %132 = load i32, ptr %22, align 4, !noalias !18
  %133 = load i32, ptr %23, align 4, !noalias !18
  %134 = load i32, ptr %24, align 4, !noalias !18
  %135 = load ptr, ptr %25, align 4, !noalias !18
  %136 = call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32 %132, i32 %131, i32 %133, i32 %134, ptr %135)
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %136, ptr %26, align 4, !noalias !18
  store ptr @_ZL5Other, ptr %3, align 4
  store ptr %26, ptr %4, align 4
  %137 = load ptr, ptr %3, align 4
  %138 = load ptr, ptr %4, align 4, !nonnull !7, !align !8
  %139 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %138, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %139, ptr %137, align 4
  %140 = call i32 @llvm.dx.thread.id(i32 0)
  %141 = insertelement <3 x i32> poison, i32 %140, i64 0
  %142 = call i32 @llvm.dx.thread.id(i32 1)
  %143 = insertelement <3 x i32> %141, i32 %142, i64 1
  %144 = call i32 @llvm.dx.thread.id(i32 2)
  %145 = insertelement <3 x i32> %143, i32 %144, i64 2
  %146 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %145, ptr %68, align 4
  store i32 %146, ptr %69, align 4
  %147 = load <3 x i32>, ptr %68, align 4
  %148 = shufflevector <3 x i32> %147, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL6Colour, ptr %66, align 4
  store <2 x i32> %148, ptr %67, align 4
  %149 = load ptr, ptr %66, align 4
  %150 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %149, align 4
  %151 = load <2 x i32>, ptr %67, align 4
  %152 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %150, <2 x i32> %151) [ "convergencectrl"(token %71) ]
  %153 = load <4 x float>, ptr %152, align 4
  store <4 x float> %153, ptr %70, align 4
  %154 = load i32, ptr %69, align 4
  store ptr @_ZL2In, ptr %62, align 4
  store i32 %154, ptr %63, align 4
  %155 = load ptr, ptr %62, align 4
  %156 = load target("dx.RawBuffer", i32, 0, 0), ptr %155, align 4
  %157 = load i32, ptr %63, align 4
  %158 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %156, i32 %157) [ "convergencectrl"(token %71) ]
  %159 = load i32, ptr %158, align 4
  %160 = and i32 %159, 1
  %161 = icmp ne i32 %160, 0
  br i1 %161, label %162, label %170

162:                                              ; preds = %0
  %163 = load <4 x float>, ptr %70, align 4
  %164 = load <3 x i32>, ptr %68, align 4
  %165 = shufflevector <3 x i32> %164, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL5Image, ptr %60, align 4
  store <2 x i32> %165, ptr %61, align 4
  %166 = load ptr, ptr %60, align 4
  %167 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %166, align 4
  %168 = load <2 x i32>, ptr %61, align 4
  %169 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %167, <2 x i32> %168) [ "convergencectrl"(token %71) ]
  store <4 x float> %163, ptr %169, align 4
  br label %197

170:                                              ; preds = %0
  %171 = load i32, ptr %69, align 4
  store ptr @_ZL2In, ptr %64, align 4
  store i32 %171, ptr %65, align 4
  %172 = load ptr, ptr %64, align 4
  %173 = load target("dx.RawBuffer", i32, 0, 0), ptr %172, align 4
  %174 = load i32, ptr %65, align 4
  %175 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %173, i32 %174) [ "convergencectrl"(token %71) ]
  %176 = load i32, ptr %175, align 4
  %177 = and i32 %176, 2
  %178 = icmp ne i32 %177, 0
  br i1 %178, label %179, label %188

179:                                              ; preds = %170
  %180 = load <4 x float>, ptr %70, align 4
  %181 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %180, splat (float 1.000000e+00)
  %182 = load <3 x i32>, ptr %68, align 4
  %183 = shufflevector <3 x i32> %182, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  store ptr @_ZL5Other, ptr %58, align 4
  store <2 x i32> %183, ptr %59, align 4
  %184 = load ptr, ptr %58, align 4
  %185 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %184, align 4
  %186 = load <2 x i32>, ptr %59, align 4
  %187 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %185, <2 x i32> %186) [ "convergencectrl"(token %71) ]
  store <4 x float> %181, ptr %187, align 4
  br label %196

188:                                              ; preds = %170
  %189 = load <4 x float>, ptr %70, align 4
  %190 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %189, splat (float 2.000000e+00)
  %191 = load i32, ptr %69, align 4
  store ptr @_ZL3Out, ptr %56, align 4
  store i32 %191, ptr %57, align 4
  %192 = load ptr, ptr %56, align 4
  %193 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %192, align 4
  %194 = load i32, ptr %57, align 4
  %195 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %193, i32 %194) [ "convergencectrl"(token %71) ]
  store <4 x float> %190, ptr %195, align 4
  br label %196

196:                                              ; preds = %188, %179
  br label %197

197:                                              ; preds = %162, %196
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2}
!llvm.ident = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 7, !"frame-pointer", i32 2}
!3 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!20 = distinct !{!20, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc"}
