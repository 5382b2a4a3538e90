; ModuleID = 'texture_mips.hlsl'
source_filename = "texture_mips.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::Texture2D.0" = type { target("dx.Texture", float, 0, 0, 0, 2), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("dx.Texture", float, 0, 0, 0, 2) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"struct.hlsl::Texture2D<float>::mips_slice_type" = type { target("dx.Texture", float, 0, 0, 0, 2), i32 }
%"struct.hlsl::Texture2D<>::mips_slice_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), i32 }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL6Colour = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Colour\00", align 1
@_ZL6Height = internal global %"class.hlsl::Texture2D.0" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Height\00", align 1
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
  %21 = alloca ptr, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %29 = alloca ptr, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca i32, align 4
  %34 = alloca ptr, align 4
  %35 = alloca %"class.hlsl::Texture2D.0", align 4
  %36 = alloca ptr, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca i32, align 4
  %41 = alloca ptr, align 4
  %42 = alloca %"class.hlsl::Texture2D", align 4
  %43 = alloca ptr, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca i32, align 4
  %48 = alloca ptr, align 4
  %49 = alloca %"class.hlsl::StructuredBuffer", align 4
  %50 = alloca ptr, align 4
  %51 = alloca ptr, align 4
  %52 = alloca ptr, align 4
  %53 = alloca ptr, align 4
  %54 = alloca ptr, align 4
  %55 = alloca ptr, align 4
  %56 = alloca ptr, align 4
  %57 = alloca <2 x i32>, align 4
  %58 = alloca <2 x i32>, align 4
  %59 = alloca ptr, align 4
  %60 = alloca i32, align 4
  %61 = alloca ptr, align 4
  %62 = alloca ptr, align 4
  %63 = alloca i32, align 4
  %64 = alloca %"struct.hlsl::Texture2D<float>::mips_slice_type", align 4
  %65 = alloca ptr, align 4
  %66 = alloca i32, align 4
  %67 = alloca ptr, align 4
  %68 = alloca i32, align 4
  %69 = alloca ptr, align 4
  %70 = alloca <2 x i32>, align 4
  %71 = alloca <2 x i32>, align 4
  %72 = alloca ptr, align 4
  %73 = alloca ptr, align 4
  %74 = alloca i32, align 4
  %75 = alloca %"struct.hlsl::Texture2D<>::mips_slice_type", align 4
  %76 = alloca <3 x i32>, align 4
  %77 = alloca i32, align 4
  %78 = alloca %"struct.hlsl::Texture2D<>::mips_slice_type", align 4
  %79 = alloca %"struct.hlsl::Texture2D<float>::mips_slice_type", align 4
  %80 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %43, align 4, !noalias !4
  store i32 0, ptr %44, align 4, !noalias !4
  store i32 0, ptr %45, align 4, !noalias !4
  store i32 1, ptr %46, align 4, !noalias !4
  store i32 0, ptr %47, align 4, !noalias !4
  store ptr @.str, ptr %48, align 4, !noalias !4
  store ptr %49, ptr %20, align 4
  %81 = load ptr, ptr %20, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %81, align 4
  %82 = load i32, ptr %44, align 4, !noalias !4
  %83 = load i32, ptr %45, align 4, !noalias !4
  %84 = load i32, ptr %46, align 4, !noalias !4
  %85 = load i32, ptr %47, align 4, !noalias !4
  %86 = load ptr, ptr %48, align 4, !noalias !4
  %87 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %83, i32 %82, i32 %84, i32 %85, ptr %86)
  store target("dx.RawBuffer", i32, 0, 0) %87, ptr %49, align 4, !noalias !4
  store ptr @_ZL2In, ptr %18, align 4
  store ptr %49, ptr %19, align 4
  %88 = load ptr, ptr %18, align 4
  %89 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %90 = load target("dx.RawBuffer", i32, 0, 0), ptr %89, align 4
  store target("dx.RawBuffer", i32, 0, 0) %90, ptr %88, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Colour, ptr %36, align 4, !noalias !9
  store i32 1, ptr %37, align 4, !noalias !9
  store i32 0, ptr %38, align 4, !noalias !9
  store i32 1, ptr %39, align 4, !noalias !9
  store i32 0, ptr %40, align 4, !noalias !9
  store ptr @.str.2, ptr %41, align 4, !noalias !9
  store ptr %42, ptr %17, align 4
  %91 = load ptr, ptr %17, align 4
  %92 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %91, i32 0, i32 1
  store ptr %92, ptr %13, align 4
  %93 = load ptr, ptr %13, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %93, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %91, align 4
  %94 = load i32, ptr %37, align 4, !noalias !9
  %95 = load i32, ptr %38, align 4, !noalias !9
  %96 = load i32, ptr %39, align 4, !noalias !9
  %97 = load i32, ptr %40, align 4, !noalias !9
  %98 = load ptr, ptr %41, align 4, !noalias !9
  %99 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %95, i32 %94, i32 %96, i32 %97, ptr %98)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %99, ptr %42, align 4, !noalias !9
  %100 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %42, align 4, !noalias !9
  %101 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %42, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %100, ptr %101, align 4, !noalias !9
  store ptr @_ZL6Colour, ptr %15, align 4
  store ptr %42, ptr %16, align 4
  %102 = load ptr, ptr %15, align 4
  %103 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %102, i32 0, i32 1
  store ptr %103, ptr %14, align 4
  %104 = load ptr, ptr %14, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %104, align 4
  %105 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %106 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %105, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %106, ptr %102, align 4
  %107 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %108 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %107, i32 0, i32 1
  %109 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %102, i32 0, i32 1
  store ptr %109, ptr %11, align 4
  store ptr %108, ptr %12, align 4
  %110 = load ptr, ptr %11, align 4
  %111 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %112 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %111, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %112, ptr %110, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL6Height, ptr %29, align 4, !noalias !12
  store i32 2, ptr %30, align 4, !noalias !12
  store i32 0, ptr %31, align 4, !noalias !12
  store i32 1, ptr %32, align 4, !noalias !12
  store i32 0, ptr %33, align 4, !noalias !12
  store ptr @.str.4, ptr %34, align 4, !noalias !12
  store ptr %35, ptr %10, align 4
  %113 = load ptr, ptr %10, align 4
  %114 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %113, i32 0, i32 1
  store ptr %114, ptr %6, align 4
  %115 = load ptr, ptr %6, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %115, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %113, align 4
  %116 = load i32, ptr %30, align 4, !noalias !12
  %117 = load i32, ptr %31, align 4, !noalias !12
  %118 = load i32, ptr %32, align 4, !noalias !12
  %119 = load i32, ptr %33, align 4, !noalias !12
  %120 = load ptr, ptr %34, align 4, !noalias !12
  %121 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %117, i32 %116, i32 %118, i32 %119, ptr %120)
  store target("dx.Texture", float, 0, 0, 0, 2) %121, ptr %35, align 4, !noalias !12
  %122 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %35, align 4, !noalias !12
  %123 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %35, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %122, ptr %123, align 4, !noalias !12
  store ptr @_ZL6Height, ptr %8, align 4
  store ptr %35, ptr %9, align 4
  %124 = load ptr, ptr %8, align 4
  %125 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %124, i32 0, i32 1
  store ptr %125, ptr %7, align 4
  %126 = load ptr, ptr %7, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %126, align 4
  %127 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %128 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %127, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %128, ptr %124, align 4
  %129 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %130 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %129, i32 0, i32 1
  %131 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %124, i32 0, i32 1
  store ptr %131, ptr %4, align 4
  store ptr %130, ptr %5, align 4
  %132 = load ptr, ptr %4, align 4
  %133 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %134 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %133, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %134, ptr %132, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3Out, ptr %21, align 4, !noalias !15
  store i32 0, ptr %22, align 4, !noalias !15
  store i32 0, ptr %23, align 4, !noalias !15
  store i32 1, ptr %24, align 4, !noalias !15
  store i32 0, ptr %25, align 4, !noalias !15
  store ptr @.str.6, ptr %26, align 4, !noalias !15
  store i32 0, ptr %27, align 4, !noalias !15
  store ptr %28, ptr %3, align 4
  %135 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %135, align 4
  %136 = load i32, ptr %22, align 4, !noalias !15
  %137 = load i32, ptr %23, align 4, !noalias !15
  %138 = load i32, ptr %24, align 4, !noalias !15
  %139 = load i32, ptr %25, align 4, !noalias !15
  %140 = load ptr, ptr %26, align 4, !noalias !15
  %141 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %137, i32 %136, i32 %138, i32 %139, ptr %140)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %141, ptr %28, align 4, !noalias !15
  %142 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %28, align 4, !noalias !15
  %143 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %28, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %142, ptr %143, align 4, !noalias !15
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %28, ptr %2, align 4
  %144 = load ptr, ptr %1, align 4
  %145 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %146 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %145, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %146, ptr %144, align 4
  %147 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %148 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %147, i32 0, i32 1
  %149 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %148, align 4
  %150 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %144, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %149, ptr %150, align 4
  %151 = call i32 @llvm.dx.thread.id(i32 0)
  %152 = insertelement <3 x i32> poison, i32 %151, i64 0
  %153 = call i32 @llvm.dx.thread.id(i32 1)
  %154 = insertelement <3 x i32> %152, i32 %153, i64 1
  %155 = call i32 @llvm.dx.thread.id(i32 2)
  %156 = insertelement <3 x i32> %154, i32 %155, i64 2
  %157 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %156, ptr %76, align 4
  store i32 %157, ptr %77, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr %78, ptr %72, align 4, !noalias !18
  store ptr getelementptr inbounds nuw (i8, ptr @_ZL6Colour, i32 4), ptr %73, align 4, !noalias !18
  store i32 0, ptr %74, align 4, !noalias !18
  %158 = load ptr, ptr %73, align 4, !noalias !18
  store ptr %75, ptr %55, align 4
  %159 = load ptr, ptr %55, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %159, align 4
  %160 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %158, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %160, ptr %75, align 4, !noalias !18
  %161 = load i32, ptr %74, align 4, !noalias !18
  %162 = getelementptr inbounds nuw %"struct.hlsl::Texture2D<>::mips_slice_type", ptr %75, i32 0, i32 1
  store i32 %161, ptr %162, align 4, !noalias !18
  store ptr %78, ptr %53, align 4
  store ptr %75, ptr %54, align 4
  %163 = load ptr, ptr %53, align 4
  %164 = load ptr, ptr %54, align 4, !nonnull !7, !align !8
  %165 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %164, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %165, ptr %163, align 4
  %166 = load ptr, ptr %54, align 4, !nonnull !7, !align !8
  %167 = getelementptr inbounds nuw %"struct.hlsl::Texture2D<>::mips_slice_type", ptr %166, i32 0, i32 1
  %168 = load i32, ptr %167, align 4
  %169 = getelementptr inbounds nuw %"struct.hlsl::Texture2D<>::mips_slice_type", ptr %163, i32 0, i32 1
  store i32 %168, ptr %169, align 4
  %170 = load <3 x i32>, ptr %76, align 4
  %171 = shufflevector <3 x i32> %170, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  store ptr %78, ptr %69, align 4
  store <2 x i32> %171, ptr %70, align 4
  %172 = load ptr, ptr %69, align 4
  %173 = load <2 x i32>, ptr %70, align 4
  store <2 x i32> %173, ptr %71, align 4
  %174 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %172, align 4
  %175 = load <2 x i32>, ptr %71, align 4
  %176 = extractelement <2 x i32> %175, i32 0
  %177 = insertelement <3 x i32> poison, i32 %176, i32 0
  %178 = load <2 x i32>, ptr %71, align 4
  %179 = extractelement <2 x i32> %178, i32 1
  %180 = insertelement <3 x i32> %177, i32 %179, i32 1
  %181 = getelementptr inbounds nuw %"struct.hlsl::Texture2D<>::mips_slice_type", ptr %172, i32 0, i32 1
  %182 = load i32, ptr %181, align 4
  %183 = insertelement <3 x i32> %180, i32 %182, i32 2
  %184 = shufflevector <3 x i32> %183, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %185 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.load.level.v4f32.tdx.Texture_v4f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %174, <2 x i32> %184, i32 %182, <2 x i32> zeroinitializer)
  %186 = load i32, ptr %77, align 4
  store ptr @_ZL3Out, ptr %65, align 4
  store i32 %186, ptr %66, align 4
  %187 = load ptr, ptr %65, align 4
  %188 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %187, align 4
  %189 = load i32, ptr %66, align 4
  %190 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %188, i32 %189) [ "convergencectrl"(token %80) ]
  store <4 x float> %185, ptr %190, align 4
  %191 = load i32, ptr %77, align 4
  store ptr @_ZL2In, ptr %59, align 4
  store i32 %191, ptr %60, align 4
  %192 = load ptr, ptr %59, align 4
  %193 = load target("dx.RawBuffer", i32, 0, 0), ptr %192, align 4
  %194 = load i32, ptr %60, align 4
  %195 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %193, i32 %194) [ "convergencectrl"(token %80) ]
  %196 = load i32, ptr %195, align 4
  %197 = lshr i32 %196, 8
  call void @llvm.experimental.noalias.scope.decl(metadata !21)
  store ptr %79, ptr %61, align 4, !noalias !21
  store ptr getelementptr inbounds nuw (i8, ptr @_ZL6Height, i32 4), ptr %62, align 4, !noalias !21
  store i32 %197, ptr %63, align 4, !noalias !21
  %198 = load ptr, ptr %62, align 4, !noalias !21
  store ptr %64, ptr %52, align 4
  %199 = load ptr, ptr %52, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %199, align 4
  %200 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %198, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %200, ptr %64, align 4, !noalias !21
  %201 = load i32, ptr %63, align 4, !noalias !21
  %202 = getelementptr inbounds nuw %"struct.hlsl::Texture2D<float>::mips_slice_type", ptr %64, i32 0, i32 1
  store i32 %201, ptr %202, align 4, !noalias !21
  store ptr %79, ptr %50, align 4
  store ptr %64, ptr %51, align 4
  %203 = load ptr, ptr %50, align 4
  %204 = load ptr, ptr %51, align 4, !nonnull !7, !align !8
  %205 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %204, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %205, ptr %203, align 4
  %206 = load ptr, ptr %51, align 4, !nonnull !7, !align !8
  %207 = getelementptr inbounds nuw %"struct.hlsl::Texture2D<float>::mips_slice_type", ptr %206, i32 0, i32 1
  %208 = load i32, ptr %207, align 4
  %209 = getelementptr inbounds nuw %"struct.hlsl::Texture2D<float>::mips_slice_type", ptr %203, i32 0, i32 1
  store i32 %208, ptr %209, align 4
  %210 = load <3 x i32>, ptr %76, align 4
  %211 = shufflevector <3 x i32> %210, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr %79, ptr %56, align 4
  store <2 x i32> %211, ptr %57, align 4
  %212 = load ptr, ptr %56, align 4
  %213 = load <2 x i32>, ptr %57, align 4
  store <2 x i32> %213, ptr %58, align 4
  %214 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %212, align 4
  %215 = load <2 x i32>, ptr %58, align 4
  %216 = extractelement <2 x i32> %215, i32 0
  %217 = insertelement <3 x i32> poison, i32 %216, i32 0
  %218 = load <2 x i32>, ptr %58, align 4
  %219 = extractelement <2 x i32> %218, i32 1
  %220 = insertelement <3 x i32> %217, i32 %219, i32 1
  %221 = getelementptr inbounds nuw %"struct.hlsl::Texture2D<float>::mips_slice_type", ptr %212, i32 0, i32 1
  %222 = load i32, ptr %221, align 4
  %223 = insertelement <3 x i32> %220, i32 %222, i32 2
  %224 = shufflevector <3 x i32> %223, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %225 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %214, <2 x i32> %224, i32 %222, <2 x i32> zeroinitializer)
  %226 = insertelement <4 x float> poison, float %225, i64 0
  %227 = shufflevector <4 x float> %226, <4 x float> poison, <4 x i32> zeroinitializer
  %228 = load i32, ptr %77, align 4
  %229 = add i32 16, %228
  store ptr @_ZL3Out, ptr %67, align 4
  store i32 %229, ptr %68, align 4
  %230 = load ptr, ptr %67, align 4
  %231 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %230, align 4
  %232 = load i32, ptr %68, align 4
  %233 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %231, i32 %232) [ "convergencectrl"(token %80) ]
  store <4 x float> %227, ptr %233, align 4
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
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.load.level.v4f32.tdx.Texture_v4f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.load.level.f32.tdx.Texture_f32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #4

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
!10 = distinct !{!10, !11, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_ZNK4hlsl9Texture2DIDv4_fE9mips_typeixEi: argument 0"}
!20 = distinct !{!20, !"_ZNK4hlsl9Texture2DIDv4_fE9mips_typeixEi"}
!21 = !{!22}
!22 = distinct !{!22, !23, !"_ZNK4hlsl9Texture2DIfE9mips_typeixEi: argument 0"}
!23 = distinct !{!23, !"_ZNK4hlsl9Texture2DIfE9mips_typeixEi"}
