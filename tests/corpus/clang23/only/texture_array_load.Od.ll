; ModuleID = 'texture_array_load.hlsl'
source_filename = "texture_array_load.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::Texture2DArray" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7), %"struct.hlsl::Texture2DArray<>::mips_type" }
%"struct.hlsl::Texture2DArray<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 7) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL6Layers = internal global %"class.hlsl::Texture2DArray" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Layers\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [4 x i8] c"Out\00", align 1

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
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca ptr, align 4
  %20 = alloca i32, align 4
  %21 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %22 = alloca ptr, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca ptr, align 4
  %28 = alloca %"class.hlsl::Texture2DArray", align 4
  %29 = alloca ptr, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca ptr, align 4
  %35 = alloca %"class.hlsl::StructuredBuffer", align 4
  %36 = alloca ptr, align 4
  %37 = alloca <4 x i32>, align 4
  %38 = alloca <2 x i32>, align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca ptr, align 4
  %42 = alloca i32, align 4
  %43 = alloca ptr, align 4
  %44 = alloca <3 x i32>, align 4
  %45 = alloca ptr, align 4
  %46 = alloca i32, align 4
  %47 = alloca ptr, align 4
  %48 = alloca <4 x i32>, align 4
  %49 = alloca <3 x i32>, align 4
  %50 = alloca i32, align 4
  %51 = alloca <2 x i32>, align 4
  %52 = alloca <2 x i32>, align 4
  %53 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %29, align 4, !noalias !4
  store i32 0, ptr %30, align 4, !noalias !4
  store i32 0, ptr %31, align 4, !noalias !4
  store i32 1, ptr %32, align 4, !noalias !4
  store i32 0, ptr %33, align 4, !noalias !4
  store ptr @.str, ptr %34, align 4, !noalias !4
  store ptr %35, ptr %13, align 4
  %54 = load ptr, ptr %13, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %54, align 4
  %55 = load i32, ptr %30, align 4, !noalias !4
  %56 = load i32, ptr %31, align 4, !noalias !4
  %57 = load i32, ptr %32, align 4, !noalias !4
  %58 = load i32, ptr %33, align 4, !noalias !4
  %59 = load ptr, ptr %34, align 4, !noalias !4
  %60 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %56, i32 %55, i32 %57, i32 %58, ptr %59)
  store target("dx.RawBuffer", i32, 0, 0) %60, ptr %35, align 4, !noalias !4
  store ptr @_ZL2In, ptr %11, align 4
  store ptr %35, ptr %12, align 4
  %61 = load ptr, ptr %11, align 4
  %62 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %63 = load target("dx.RawBuffer", i32, 0, 0), ptr %62, align 4
  store target("dx.RawBuffer", i32, 0, 0) %63, ptr %61, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Layers, ptr %22, align 4, !noalias !9
  store i32 3, ptr %23, align 4, !noalias !9
  store i32 0, ptr %24, align 4, !noalias !9
  store i32 1, ptr %25, align 4, !noalias !9
  store i32 0, ptr %26, align 4, !noalias !9
  store ptr @.str.2, ptr %27, align 4, !noalias !9
  store ptr %28, ptr %10, align 4
  %64 = load ptr, ptr %10, align 4
  %65 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %64, i32 0, i32 1
  store ptr %65, ptr %6, align 4
  %66 = load ptr, ptr %6, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %66, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %64, align 4
  %67 = load i32, ptr %23, align 4, !noalias !9
  %68 = load i32, ptr %24, align 4, !noalias !9
  %69 = load i32, ptr %25, align 4, !noalias !9
  %70 = load i32, ptr %26, align 4, !noalias !9
  %71 = load ptr, ptr %27, align 4, !noalias !9
  %72 = call target("dx.Texture", <4 x float>, 0, 0, 0, 7) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_7t(i32 %68, i32 %67, i32 %69, i32 %70, ptr %71)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %72, ptr %28, align 4, !noalias !9
  %73 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %28, align 4, !noalias !9
  %74 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %28, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %73, ptr %74, align 4, !noalias !9
  store ptr @_ZL6Layers, ptr %8, align 4
  store ptr %28, ptr %9, align 4
  %75 = load ptr, ptr %8, align 4
  %76 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %75, i32 0, i32 1
  store ptr %76, ptr %7, align 4
  %77 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) poison, ptr %77, align 4
  %78 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %79 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %78, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %79, ptr %75, align 4
  %80 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %81 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %80, i32 0, i32 1
  %82 = getelementptr inbounds nuw %"class.hlsl::Texture2DArray", ptr %75, i32 0, i32 1
  store ptr %82, ptr %4, align 4
  store ptr %81, ptr %5, align 4
  %83 = load ptr, ptr %4, align 4
  %84 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %85 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %84, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 7) %85, ptr %83, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL3Out, ptr %14, align 4, !noalias !12
  store i32 0, ptr %15, align 4, !noalias !12
  store i32 0, ptr %16, align 4, !noalias !12
  store i32 1, ptr %17, align 4, !noalias !12
  store i32 0, ptr %18, align 4, !noalias !12
  store ptr @.str.4, ptr %19, align 4, !noalias !12
  store i32 0, ptr %20, align 4, !noalias !12
  store ptr %21, ptr %3, align 4
  %86 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %86, align 4
  %87 = load i32, ptr %15, align 4, !noalias !12
  %88 = load i32, ptr %16, align 4, !noalias !12
  %89 = load i32, ptr %17, align 4, !noalias !12
  %90 = load i32, ptr %18, align 4, !noalias !12
  %91 = load ptr, ptr %19, align 4, !noalias !12
  %92 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %88, i32 %87, i32 %89, i32 %90, ptr %91)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %92, ptr %21, align 4, !noalias !12
  %93 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %21, align 4, !noalias !12
  %94 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %21, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %93, ptr %94, align 4, !noalias !12
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %21, ptr %2, align 4
  %95 = load ptr, ptr %1, align 4
  %96 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %97 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %96, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %97, ptr %95, align 4
  %98 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %99 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %98, i32 0, i32 1
  %100 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %99, align 4
  %101 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %95, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %100, ptr %101, align 4
  %102 = call i32 @llvm.dx.thread.id(i32 0)
  %103 = insertelement <3 x i32> poison, i32 %102, i64 0
  %104 = call i32 @llvm.dx.thread.id(i32 1)
  %105 = insertelement <3 x i32> %103, i32 %104, i64 1
  %106 = call i32 @llvm.dx.thread.id(i32 2)
  %107 = insertelement <3 x i32> %105, i32 %106, i64 2
  %108 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %107, ptr %49, align 4
  store i32 %108, ptr %50, align 4
  %109 = load i32, ptr %50, align 4
  store ptr @_ZL2In, ptr %45, align 4
  store i32 %109, ptr %46, align 4
  %110 = load ptr, ptr %45, align 4
  %111 = load target("dx.RawBuffer", i32, 0, 0), ptr %110, align 4
  %112 = load i32, ptr %46, align 4
  %113 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %111, i32 %112) [ "convergencectrl"(token %53) ]
  %114 = load i32, ptr %113, align 4
  %115 = and i32 %114, 1
  %116 = load <3 x i32>, ptr %49, align 4
  %117 = shufflevector <3 x i32> %116, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %118 = extractelement <2 x i32> %117, i64 0
  %119 = insertelement <4 x i32> poison, i32 %118, i32 0
  %120 = load <3 x i32>, ptr %49, align 4
  %121 = shufflevector <3 x i32> %120, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %122 = extractelement <2 x i32> %121, i64 1
  %123 = insertelement <4 x i32> %119, i32 %122, i32 1
  %124 = insertelement <4 x i32> %123, i32 %115, i32 2
  %125 = insertelement <4 x i32> %124, i32 0, i32 3
  store ptr @_ZL6Layers, ptr %47, align 4
  store <4 x i32> %125, ptr %48, align 4
  %126 = load ptr, ptr %47, align 4
  %127 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %126, align 4
  %128 = load <4 x i32>, ptr %48, align 4
  %129 = shufflevector <4 x i32> %128, <4 x i32> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %130 = extractelement <4 x i32> %128, i64 3
  %131 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.load.level.v4f32.tdx.Texture_v4f32_0_0_0_7t.v3i32.i32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %127, <3 x i32> %129, i32 %130, <2 x i32> zeroinitializer)
  %132 = load <3 x i32>, ptr %49, align 4
  %133 = shufflevector <3 x i32> %132, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %134 = extractelement <2 x i32> %133, i64 0
  %135 = insertelement <3 x i32> poison, i32 %134, i32 0
  %136 = load <3 x i32>, ptr %49, align 4
  %137 = shufflevector <3 x i32> %136, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %138 = extractelement <2 x i32> %137, i64 1
  %139 = insertelement <3 x i32> %135, i32 %138, i32 1
  %140 = insertelement <3 x i32> %139, i32 1, i32 2
  store ptr @_ZL6Layers, ptr %43, align 4
  store <3 x i32> %140, ptr %44, align 4
  %141 = load ptr, ptr %43, align 4
  %142 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %141, align 4
  %143 = load <3 x i32>, ptr %44, align 4
  %144 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_7t.v3i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %142, <3 x i32> %143) [ "convergencectrl"(token %53) ]
  %145 = load <4 x float>, ptr %144, align 4
  %146 = fsub reassoc nnan ninf nsz arcp afn <4 x float> %131, %145
  %147 = load i32, ptr %50, align 4
  store ptr @_ZL3Out, ptr %39, align 4
  store i32 %147, ptr %40, align 4
  %148 = load ptr, ptr %39, align 4
  %149 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %148, align 4
  %150 = load i32, ptr %40, align 4
  %151 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %149, i32 %150) [ "convergencectrl"(token %53) ]
  store <4 x float> %146, ptr %151, align 4
  %152 = load <3 x i32>, ptr %49, align 4
  %153 = shufflevector <3 x i32> %152, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %154 = udiv <2 x i32> %153, splat (i32 2)
  store <2 x i32> %154, ptr %51, align 4
  %155 = load <2 x i32>, ptr %51, align 4
  %156 = extractelement <2 x i32> %155, i64 0
  %157 = insertelement <4 x i32> poison, i32 %156, i32 0
  %158 = load <3 x i32>, ptr %49, align 4
  %159 = shufflevector <3 x i32> %158, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %160 = udiv <2 x i32> %159, splat (i32 2)
  store <2 x i32> %160, ptr %52, align 4
  %161 = load <2 x i32>, ptr %52, align 4
  %162 = extractelement <2 x i32> %161, i64 1
  %163 = insertelement <4 x i32> %157, i32 %162, i32 1
  %164 = insertelement <4 x i32> %163, i32 1, i32 2
  %165 = insertelement <4 x i32> %164, i32 0, i32 3
  store ptr @_ZL6Layers, ptr %36, align 4
  store <4 x i32> %165, ptr %37, align 4
  store <2 x i32> <i32 2, i32 1>, ptr %38, align 4
  %166 = load ptr, ptr %36, align 4
  %167 = load target("dx.Texture", <4 x float>, 0, 0, 0, 7), ptr %166, align 4
  %168 = load <4 x i32>, ptr %37, align 4
  %169 = shufflevector <4 x i32> %168, <4 x i32> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %170 = extractelement <4 x i32> %168, i64 3
  %171 = load <2 x i32>, ptr %38, align 4
  %172 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.load.level.v4f32.tdx.Texture_v4f32_0_0_0_7t.v3i32.i32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7) %167, <3 x i32> %169, i32 %170, <2 x i32> %171)
  %173 = load i32, ptr %50, align 4
  %174 = add i32 16, %173
  store ptr @_ZL3Out, ptr %41, align 4
  store i32 %174, ptr %42, align 4
  %175 = load ptr, ptr %41, align 4
  %176 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %175, align 4
  %177 = load i32, ptr %42, align 4
  %178 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %176, i32 %177) [ "convergencectrl"(token %53) ]
  store <4 x float> %172, ptr %178, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 7) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_7t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.load.level.v4f32.tdx.Texture_v4f32_0_0_0_7t.v3i32.i32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7), <3 x i32>, i32, <2 x i32>) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_7t.v3i32(target("dx.Texture", <4 x float>, 0, 0, 0, 7), <3 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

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
!10 = distinct !{!10, !11, !"_ZN4hlsl14Texture2DArrayIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl14Texture2DArrayIDv4_fE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
