; ModuleID = 'resources_in_globals.hlsl'
source_filename = "resources_in_globals.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", float, 0, 0, 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%struct.Pass = type { %struct.Inputs, %"class.hlsl::Buffer" }
%struct.Inputs = type { %"class.hlsl::Buffer", %"class.hlsl::Texture2D" }

@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@"_ZL19first.Inputs::scale" = internal global %"class.hlsl::Buffer" poison, align 4
@.str.2 = private unnamed_addr constant [20 x i8] c"first.Inputs::scale\00", align 1
@"_ZL17first.Inputs::map" = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.4 = private unnamed_addr constant [18 x i8] c"first.Inputs::map\00", align 1
@_ZL10first.bias = internal global %"class.hlsl::Buffer" poison, align 4
@.str.6 = private unnamed_addr constant [11 x i8] c"first.bias\00", align 1
@first = hidden global %struct.Pass zeroinitializer, align 4
@_ZL12more.0.scale = internal global %"class.hlsl::Buffer" poison, align 4
@.str.8 = private unnamed_addr constant [13 x i8] c"more.0.scale\00", align 1
@_ZL10more.0.map = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.10 = private unnamed_addr constant [11 x i8] c"more.0.map\00", align 1
@_ZL12more.1.scale = internal global %"class.hlsl::Buffer" poison, align 4
@.str.12 = private unnamed_addr constant [13 x i8] c"more.1.scale\00", align 1
@_ZL10more.1.map = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.14 = private unnamed_addr constant [11 x i8] c"more.1.map\00", align 1
@more = hidden global [2 x %struct.Inputs] zeroinitializer, align 4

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
  %24 = alloca ptr, align 4
  %25 = alloca ptr, align 4
  %26 = alloca ptr, align 4
  %27 = alloca ptr, align 4
  %28 = alloca ptr, align 4
  %29 = alloca ptr, align 4
  %30 = alloca ptr, align 4
  %31 = alloca ptr, align 4
  %32 = alloca ptr, align 4
  %33 = alloca ptr, align 4
  %34 = alloca ptr, align 4
  %35 = alloca ptr, align 4
  %36 = alloca ptr, align 4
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
  %50 = alloca %"class.hlsl::Buffer", align 4
  %51 = alloca ptr, align 4
  %52 = alloca i32, align 4
  %53 = alloca i32, align 4
  %54 = alloca i32, align 4
  %55 = alloca i32, align 4
  %56 = alloca ptr, align 4
  %57 = alloca %"class.hlsl::Texture2D", align 4
  %58 = alloca ptr, align 4
  %59 = alloca i32, align 4
  %60 = alloca i32, align 4
  %61 = alloca i32, align 4
  %62 = alloca i32, align 4
  %63 = alloca ptr, align 4
  %64 = alloca %"class.hlsl::Buffer", align 4
  %65 = alloca ptr, align 4
  %66 = alloca i32, align 4
  %67 = alloca i32, align 4
  %68 = alloca i32, align 4
  %69 = alloca i32, align 4
  %70 = alloca ptr, align 4
  %71 = alloca %"class.hlsl::Buffer", align 4
  %72 = alloca ptr, align 4
  %73 = alloca i32, align 4
  %74 = alloca i32, align 4
  %75 = alloca i32, align 4
  %76 = alloca i32, align 4
  %77 = alloca ptr, align 4
  %78 = alloca %"class.hlsl::Texture2D", align 4
  %79 = alloca ptr, align 4
  %80 = alloca i32, align 4
  %81 = alloca i32, align 4
  %82 = alloca i32, align 4
  %83 = alloca i32, align 4
  %84 = alloca ptr, align 4
  %85 = alloca %"class.hlsl::Buffer", align 4
  %86 = alloca ptr, align 4
  %87 = alloca i32, align 4
  %88 = alloca i32, align 4
  %89 = alloca i32, align 4
  %90 = alloca i32, align 4
  %91 = alloca ptr, align 4
  %92 = alloca i32, align 4
  %93 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %94 = alloca ptr, align 4
  %95 = alloca i32, align 4
  %96 = alloca ptr, align 4
  %97 = alloca i32, align 4
  %98 = alloca ptr, align 4
  %99 = alloca i32, align 4
  %100 = alloca ptr, align 4
  %101 = alloca i32, align 4
  %102 = alloca ptr, align 4
  %103 = alloca i32, align 4
  %104 = alloca ptr, align 4
  %105 = alloca <2 x i32>, align 4
  %106 = alloca ptr, align 4
  %107 = alloca <2 x i32>, align 4
  %108 = alloca <3 x i32>, align 4
  %109 = alloca i32, align 4
  %110 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL3Out, ptr %86, align 4, !noalias !4
  store i32 0, ptr %87, align 4, !noalias !4
  store i32 0, ptr %88, align 4, !noalias !4
  store i32 1, ptr %89, align 4, !noalias !4
  store i32 0, ptr %90, align 4, !noalias !4
  store ptr @.str, ptr %91, align 4, !noalias !4
  store i32 0, ptr %92, align 4, !noalias !4
  store ptr %93, ptr %36, align 4
  %111 = load ptr, ptr %36, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %111, align 4
  %112 = load i32, ptr %87, align 4, !noalias !4
  %113 = load i32, ptr %88, align 4, !noalias !4
  %114 = load i32, ptr %89, align 4, !noalias !4
  %115 = load i32, ptr %90, align 4, !noalias !4
  %116 = load ptr, ptr %91, align 4, !noalias !4
  %117 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %113, i32 %112, i32 %114, i32 %115, ptr %116)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %117, ptr %93, align 4, !noalias !4
  %118 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %93, align 4, !noalias !4
  %119 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %93, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %118, ptr %119, align 4, !noalias !4
  store ptr @_ZL3Out, ptr %34, align 4
  store ptr %93, ptr %35, align 4
  %120 = load ptr, ptr %34, align 4
  %121 = load ptr, ptr %35, align 4, !nonnull !7, !align !8
  %122 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %121, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %122, ptr %120, align 4
  %123 = load ptr, ptr %35, align 4, !nonnull !7, !align !8
  %124 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %123, i32 0, i32 1
  %125 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %124, align 4
  %126 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %120, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %125, ptr %126, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @"_ZL19first.Inputs::scale", ptr %79, align 4, !noalias !9
  store i32 1, ptr %80, align 4, !noalias !9
  store i32 0, ptr %81, align 4, !noalias !9
  store i32 1, ptr %82, align 4, !noalias !9
  store i32 0, ptr %83, align 4, !noalias !9
  store ptr @.str.2, ptr %84, align 4, !noalias !9
  store ptr %85, ptr %30, align 4
  %127 = load ptr, ptr %30, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) poison, ptr %127, align 4
  %128 = load i32, ptr %80, align 4, !noalias !9
  %129 = load i32, ptr %81, align 4, !noalias !9
  %130 = load i32, ptr %82, align 4, !noalias !9
  %131 = load i32, ptr %83, align 4, !noalias !9
  %132 = load ptr, ptr %84, align 4, !noalias !9
  %133 = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32 %129, i32 %128, i32 %130, i32 %131, ptr %132)
  store target("dx.TypedBuffer", float, 0, 0, 0) %133, ptr %85, align 4, !noalias !9
  store ptr @"_ZL19first.Inputs::scale", ptr %22, align 4
  store ptr %85, ptr %23, align 4
  %134 = load ptr, ptr %22, align 4
  %135 = load ptr, ptr %23, align 4, !nonnull !7, !align !8
  %136 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %135, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) %136, ptr %134, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @"_ZL17first.Inputs::map", ptr %72, align 4, !noalias !12
  store i32 2, ptr %73, align 4, !noalias !12
  store i32 0, ptr %74, align 4, !noalias !12
  store i32 1, ptr %75, align 4, !noalias !12
  store i32 0, ptr %76, align 4, !noalias !12
  store ptr @.str.4, ptr %77, align 4, !noalias !12
  store ptr %78, ptr %19, align 4
  %137 = load ptr, ptr %19, align 4
  %138 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %137, i32 0, i32 1
  store ptr %138, ptr %9, align 4
  %139 = load ptr, ptr %9, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %139, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %137, align 4
  %140 = load i32, ptr %73, align 4, !noalias !12
  %141 = load i32, ptr %74, align 4, !noalias !12
  %142 = load i32, ptr %75, align 4, !noalias !12
  %143 = load i32, ptr %76, align 4, !noalias !12
  %144 = load ptr, ptr %77, align 4, !noalias !12
  %145 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %141, i32 %140, i32 %142, i32 %143, ptr %144)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %145, ptr %78, align 4, !noalias !12
  %146 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %78, align 4, !noalias !12
  %147 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %78, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %146, ptr %147, align 4, !noalias !12
  store ptr @"_ZL17first.Inputs::map", ptr %13, align 4
  store ptr %78, ptr %14, align 4
  %148 = load ptr, ptr %13, align 4
  %149 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %148, i32 0, i32 1
  store ptr %149, ptr %12, align 4
  %150 = load ptr, ptr %12, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %150, align 4
  %151 = load ptr, ptr %14, align 4, !nonnull !7, !align !8
  %152 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %151, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %152, ptr %148, align 4
  %153 = load ptr, ptr %14, align 4, !nonnull !7, !align !8
  %154 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %153, i32 0, i32 1
  %155 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %148, i32 0, i32 1
  store ptr %155, ptr %5, align 4
  store ptr %154, ptr %6, align 4
  %156 = load ptr, ptr %5, align 4
  %157 = load ptr, ptr %6, align 4, !nonnull !7, !align !8
  %158 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %157, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %158, ptr %156, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL10first.bias, ptr %65, align 4, !noalias !15
  store i32 3, ptr %66, align 4, !noalias !15
  store i32 0, ptr %67, align 4, !noalias !15
  store i32 1, ptr %68, align 4, !noalias !15
  store i32 0, ptr %69, align 4, !noalias !15
  store ptr @.str.6, ptr %70, align 4, !noalias !15
  store ptr %71, ptr %31, align 4
  %159 = load ptr, ptr %31, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) poison, ptr %159, align 4
  %160 = load i32, ptr %66, align 4, !noalias !15
  %161 = load i32, ptr %67, align 4, !noalias !15
  %162 = load i32, ptr %68, align 4, !noalias !15
  %163 = load i32, ptr %69, align 4, !noalias !15
  %164 = load ptr, ptr %70, align 4, !noalias !15
  %165 = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32 %161, i32 %160, i32 %162, i32 %163, ptr %164)
  store target("dx.TypedBuffer", float, 0, 0, 0) %165, ptr %71, align 4, !noalias !15
  store ptr @_ZL10first.bias, ptr %24, align 4
  store ptr %71, ptr %25, align 4
  %166 = load ptr, ptr %24, align 4
  %167 = load ptr, ptr %25, align 4, !nonnull !7, !align !8
  %168 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %167, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) %168, ptr %166, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr @_ZL12more.0.scale, ptr %58, align 4, !noalias !18
  store i32 4, ptr %59, align 4, !noalias !18
  store i32 0, ptr %60, align 4, !noalias !18
  store i32 1, ptr %61, align 4, !noalias !18
  store i32 0, ptr %62, align 4, !noalias !18
  store ptr @.str.8, ptr %63, align 4, !noalias !18
  store ptr %64, ptr %32, align 4
  %169 = load ptr, ptr %32, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) poison, ptr %169, align 4
  %170 = load i32, ptr %59, align 4, !noalias !18
  %171 = load i32, ptr %60, align 4, !noalias !18
  %172 = load i32, ptr %61, align 4, !noalias !18
  %173 = load i32, ptr %62, align 4, !noalias !18
  %174 = load ptr, ptr %63, align 4, !noalias !18
  %175 = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32 %171, i32 %170, i32 %172, i32 %173, ptr %174)
  store target("dx.TypedBuffer", float, 0, 0, 0) %175, ptr %64, align 4, !noalias !18
  store ptr @_ZL12more.0.scale, ptr %26, align 4
  store ptr %64, ptr %27, align 4
  %176 = load ptr, ptr %26, align 4
  %177 = load ptr, ptr %27, align 4, !nonnull !7, !align !8
  %178 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %177, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) %178, ptr %176, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !21)
  store ptr @_ZL10more.0.map, ptr %51, align 4, !noalias !21
  store i32 5, ptr %52, align 4, !noalias !21
  store i32 0, ptr %53, align 4, !noalias !21
  store i32 1, ptr %54, align 4, !noalias !21
  store i32 0, ptr %55, align 4, !noalias !21
  store ptr @.str.10, ptr %56, align 4, !noalias !21
  store ptr %57, ptr %20, align 4
  %179 = load ptr, ptr %20, align 4
  %180 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %179, i32 0, i32 1
  store ptr %180, ptr %8, align 4
  %181 = load ptr, ptr %8, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %181, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %179, align 4
  %182 = load i32, ptr %52, align 4, !noalias !21
  %183 = load i32, ptr %53, align 4, !noalias !21
  %184 = load i32, ptr %54, align 4, !noalias !21
  %185 = load i32, ptr %55, align 4, !noalias !21
  %186 = load ptr, ptr %56, align 4, !noalias !21
  %187 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %183, i32 %182, i32 %184, i32 %185, ptr %186)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %187, ptr %57, align 4, !noalias !21
  %188 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %57, align 4, !noalias !21
  %189 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %57, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %188, ptr %189, align 4, !noalias !21
  store ptr @_ZL10more.0.map, ptr %15, align 4
  store ptr %57, ptr %16, align 4
  %190 = load ptr, ptr %15, align 4
  %191 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %190, i32 0, i32 1
  store ptr %191, ptr %11, align 4
  %192 = load ptr, ptr %11, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %192, align 4
  %193 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %194 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %193, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %194, ptr %190, align 4
  %195 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %196 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %195, i32 0, i32 1
  %197 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %190, i32 0, i32 1
  store ptr %197, ptr %3, align 4
  store ptr %196, ptr %4, align 4
  %198 = load ptr, ptr %3, align 4
  %199 = load ptr, ptr %4, align 4, !nonnull !7, !align !8
  %200 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %199, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %200, ptr %198, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !24)
  store ptr @_ZL12more.1.scale, ptr %44, align 4, !noalias !24
  store i32 6, ptr %45, align 4, !noalias !24
  store i32 0, ptr %46, align 4, !noalias !24
  store i32 1, ptr %47, align 4, !noalias !24
  store i32 0, ptr %48, align 4, !noalias !24
  store ptr @.str.12, ptr %49, align 4, !noalias !24
  store ptr %50, ptr %33, align 4
  %201 = load ptr, ptr %33, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) poison, ptr %201, align 4
  %202 = load i32, ptr %45, align 4, !noalias !24
  %203 = load i32, ptr %46, align 4, !noalias !24
  %204 = load i32, ptr %47, align 4, !noalias !24
  %205 = load i32, ptr %48, align 4, !noalias !24
  %206 = load ptr, ptr %49, align 4, !noalias !24
  %207 = call target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32 %203, i32 %202, i32 %204, i32 %205, ptr %206)
  store target("dx.TypedBuffer", float, 0, 0, 0) %207, ptr %50, align 4, !noalias !24
  store ptr @_ZL12more.1.scale, ptr %28, align 4
  store ptr %50, ptr %29, align 4
  %208 = load ptr, ptr %28, align 4
  %209 = load ptr, ptr %29, align 4, !nonnull !7, !align !8
  %210 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %209, align 4
  store target("dx.TypedBuffer", float, 0, 0, 0) %210, ptr %208, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !27)
  store ptr @_ZL10more.1.map, ptr %37, align 4, !noalias !27
  store i32 7, ptr %38, align 4, !noalias !27
  store i32 0, ptr %39, align 4, !noalias !27
  store i32 1, ptr %40, align 4, !noalias !27
  store i32 0, ptr %41, align 4, !noalias !27
  store ptr @.str.14, ptr %42, align 4, !noalias !27
  store ptr %43, ptr %21, align 4
  %211 = load ptr, ptr %21, align 4
  %212 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %211, i32 0, i32 1
  store ptr %212, ptr %7, align 4
  %213 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %213, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %211, align 4
  %214 = load i32, ptr %38, align 4, !noalias !27
  %215 = load i32, ptr %39, align 4, !noalias !27
  %216 = load i32, ptr %40, align 4, !noalias !27
  %217 = load i32, ptr %41, align 4, !noalias !27
  %218 = load ptr, ptr %42, align 4, !noalias !27
  %219 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %215, i32 %214, i32 %216, i32 %217, ptr %218)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %219, ptr %43, align 4, !noalias !27
  %220 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %43, align 4, !noalias !27
  %221 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %43, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %220, ptr %221, align 4, !noalias !27
  store ptr @_ZL10more.1.map, ptr %17, align 4
  store ptr %43, ptr %18, align 4
  %222 = load ptr, ptr %17, align 4
  %223 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %222, i32 0, i32 1
  store ptr %223, ptr %10, align 4
  %224 = load ptr, ptr %10, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %224, align 4
  %225 = load ptr, ptr %18, align 4, !nonnull !7, !align !8
  %226 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %225, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %226, ptr %222, align 4
  %227 = load ptr, ptr %18, align 4, !nonnull !7, !align !8
  %228 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %227, i32 0, i32 1
  %229 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %222, i32 0, i32 1
  store ptr %229, ptr %1, align 4
  store ptr %228, ptr %2, align 4
  %230 = load ptr, ptr %1, align 4
  %231 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %232 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %231, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %232, ptr %230, align 4
  %233 = call i32 @llvm.dx.thread.id(i32 0)
  %234 = insertelement <3 x i32> poison, i32 %233, i64 0
  %235 = call i32 @llvm.dx.thread.id(i32 1)
  %236 = insertelement <3 x i32> %234, i32 %235, i64 1
  %237 = call i32 @llvm.dx.thread.id(i32 2)
  %238 = insertelement <3 x i32> %236, i32 %237, i64 2
  %239 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %238, ptr %108, align 4
  store i32 %239, ptr %109, align 4
  %240 = load <3 x i32>, ptr %108, align 4
  %241 = shufflevector <3 x i32> %240, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @"_ZL17first.Inputs::map", ptr %104, align 4
  store <2 x i32> %241, ptr %105, align 4
  %242 = load ptr, ptr %104, align 4
  %243 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %242, align 4
  %244 = load <2 x i32>, ptr %105, align 4
  %245 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %243, <2 x i32> %244) [ "convergencectrl"(token %110) ]
  %246 = load <4 x float>, ptr %245, align 4
  %247 = load i32, ptr %109, align 4
  store ptr @"_ZL19first.Inputs::scale", ptr %98, align 4
  store i32 %247, ptr %99, align 4
  %248 = load ptr, ptr %98, align 4
  %249 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %248, align 4
  %250 = load i32, ptr %99, align 4
  %251 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t.i32(target("dx.TypedBuffer", float, 0, 0, 0) %249, i32 %250) [ "convergencectrl"(token %110) ]
  %252 = load float, ptr %251, align 4
  %253 = insertelement <4 x float> poison, float %252, i64 0
  %254 = shufflevector <4 x float> %253, <4 x float> poison, <4 x i32> zeroinitializer
  %255 = load i32, ptr %109, align 4
  store ptr @_ZL10first.bias, ptr %100, align 4
  store i32 %255, ptr %101, align 4
  %256 = load ptr, ptr %100, align 4
  %257 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %256, align 4
  %258 = load i32, ptr %101, align 4
  %259 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t.i32(target("dx.TypedBuffer", float, 0, 0, 0) %257, i32 %258) [ "convergencectrl"(token %110) ]
  %260 = load float, ptr %259, align 4
  %261 = insertelement <4 x float> poison, float %260, i64 0
  %262 = shufflevector <4 x float> %261, <4 x float> poison, <4 x i32> zeroinitializer
  %263 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fmuladd.v4f32(<4 x float> %246, <4 x float> %254, <4 x float> %262)
  %264 = load i32, ptr %109, align 4
  store ptr @_ZL3Out, ptr %94, align 4
  store i32 %264, ptr %95, align 4
  %265 = load ptr, ptr %94, align 4
  %266 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %265, align 4
  %267 = load i32, ptr %95, align 4
  %268 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %266, i32 %267) [ "convergencectrl"(token %110) ]
  store <4 x float> %263, ptr %268, align 4
  %269 = load <3 x i32>, ptr %108, align 4
  %270 = shufflevector <3 x i32> %269, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  store ptr @_ZL10more.1.map, ptr %106, align 4
  store <2 x i32> %270, ptr %107, align 4
  %271 = load ptr, ptr %106, align 4
  %272 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %271, align 4
  %273 = load <2 x i32>, ptr %107, align 4
  %274 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %272, <2 x i32> %273) [ "convergencectrl"(token %110) ]
  %275 = load <4 x float>, ptr %274, align 4
  %276 = load i32, ptr %109, align 4
  store ptr @_ZL12more.0.scale, ptr %102, align 4
  store i32 %276, ptr %103, align 4
  %277 = load ptr, ptr %102, align 4
  %278 = load target("dx.TypedBuffer", float, 0, 0, 0), ptr %277, align 4
  %279 = load i32, ptr %103, align 4
  %280 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t.i32(target("dx.TypedBuffer", float, 0, 0, 0) %278, i32 %279) [ "convergencectrl"(token %110) ]
  %281 = load float, ptr %280, align 4
  %282 = insertelement <4 x float> poison, float %281, i64 0
  %283 = shufflevector <4 x float> %282, <4 x float> poison, <4 x i32> zeroinitializer
  %284 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %275, %283
  %285 = load i32, ptr %109, align 4
  %286 = add i32 16, %285
  store ptr @_ZL3Out, ptr %96, align 4
  store i32 %286, ptr %97, align 4
  %287 = load ptr, ptr %96, align 4
  %288 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %287, align 4
  %289 = load i32, ptr %97, align 4
  %290 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %288, i32 %289) [ "convergencectrl"(token %110) ]
  store <4 x float> %284, ptr %290, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fmuladd.v4f32(<4 x float>, <4 x float>, <4 x float>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", float, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f32_0_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f32_0_0_0t.i32(target("dx.TypedBuffer", float, 0, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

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
!10 = distinct !{!10, !11, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc: argument 0"}
!20 = distinct !{!20, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc"}
!21 = !{!22}
!22 = distinct !{!22, !23, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!23 = distinct !{!23, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!24 = !{!25}
!25 = distinct !{!25, !26, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc: argument 0"}
!26 = distinct !{!26, !"_ZN4hlsl6BufferIfE19__createFromBindingEjjijPKc"}
!27 = !{!28}
!28 = distinct !{!28, !29, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!29 = distinct !{!29, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
