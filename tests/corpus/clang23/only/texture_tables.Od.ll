; ModuleID = 'texture_tables.hlsl'
source_filename = "texture_tables.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@Table.str = private unnamed_addr constant [6 x i8] c"Table\00", align 1
@Filters.str = private unnamed_addr constant [8 x i8] c"Filters\00", align 1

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
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i32, align 4
  %11 = alloca i32, align 4
  %12 = alloca ptr, align 4
  %13 = alloca i32, align 4
  %14 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %15 = alloca ptr, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca ptr, align 4
  %21 = alloca %"class.hlsl::StructuredBuffer", align 4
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
  %38 = alloca ptr, align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 4
  %45 = alloca %"class.hlsl::SamplerState", align 4
  %46 = alloca ptr, align 4
  %47 = alloca <2 x float>, align 4
  %48 = alloca float, align 4
  %49 = alloca %"class.hlsl::SamplerState", align 8
  %50 = alloca ptr, align 4
  %51 = alloca i32, align 4
  %52 = alloca ptr, align 4
  %53 = alloca i32, align 4
  %54 = alloca ptr, align 4
  %55 = alloca <2 x i32>, align 4
  %56 = alloca ptr, align 4
  %57 = alloca i32, align 4
  %58 = alloca i32, align 4
  %59 = alloca i32, align 4
  %60 = alloca i32, align 4
  %61 = alloca ptr, align 4
  %62 = alloca %"class.hlsl::Texture2D", align 4
  %63 = alloca ptr, align 4
  %64 = alloca i32, align 4
  %65 = alloca i32, align 4
  %66 = alloca i32, align 4
  %67 = alloca i32, align 4
  %68 = alloca ptr, align 4
  %69 = alloca %"class.hlsl::Texture2D", align 4
  %70 = alloca ptr, align 4
  %71 = alloca i32, align 4
  %72 = alloca ptr, align 4
  %73 = alloca i32, align 4
  %74 = alloca ptr, align 4
  %75 = alloca i32, align 4
  %76 = alloca <3 x i32>, align 4
  %77 = alloca i32, align 4
  %78 = alloca <2 x float>, align 4
  %79 = alloca %"class.hlsl::Texture2D", align 4
  %80 = alloca %"class.hlsl::Texture2D", align 4
  %81 = alloca %"class.hlsl::SamplerState", align 4
  %82 = alloca %"class.hlsl::SamplerState", align 4
  %83 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %84 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %84, align 4
  %85 = load i32, ptr %16, align 4, !noalias !4
  %86 = load i32, ptr %17, align 4, !noalias !4
  %87 = load i32, ptr %18, align 4, !noalias !4
  %88 = load i32, ptr %19, align 4, !noalias !4
  %89 = load ptr, ptr %20, align 4, !noalias !4
  %90 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %86, i32 %85, i32 %87, i32 %88, ptr %89)
  store target("dx.RawBuffer", i32, 0, 0) %90, ptr %21, align 4, !noalias !4
  store ptr @_ZL2In, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %91 = load ptr, ptr %4, align 4
  %92 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %93 = load target("dx.RawBuffer", i32, 0, 0), ptr %92, align 4
  store target("dx.RawBuffer", i32, 0, 0) %93, ptr %91, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL3Out, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %94 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %94, align 4
  %95 = load i32, ptr %8, align 4, !noalias !9
  %96 = load i32, ptr %9, align 4, !noalias !9
  %97 = load i32, ptr %10, align 4, !noalias !9
  %98 = load i32, ptr %11, align 4, !noalias !9
  %99 = load ptr, ptr %12, align 4, !noalias !9
  %100 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %96, i32 %95, i32 %97, i32 %98, ptr %99)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %100, ptr %14, align 4, !noalias !9
  %101 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %14, align 4, !noalias !9
  %102 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %101, ptr %102, align 4, !noalias !9
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %103 = load ptr, ptr %1, align 4
  %104 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %105 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %104, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %105, ptr %103, align 4
  %106 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %107 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %106, i32 0, i32 1
  %108 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %107, align 4
  %109 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %103, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %108, ptr %109, align 4
  %110 = call i32 @llvm.dx.thread.id(i32 0)
  %111 = insertelement <3 x i32> poison, i32 %110, i64 0
  %112 = call i32 @llvm.dx.thread.id(i32 1)
  %113 = insertelement <3 x i32> %111, i32 %112, i64 1
  %114 = call i32 @llvm.dx.thread.id(i32 2)
  %115 = insertelement <3 x i32> %113, i32 %114, i64 2
  %116 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %115, ptr %76, align 4
  store i32 %116, ptr %77, align 4
  %117 = load <3 x i32>, ptr %76, align 4
  %118 = shufflevector <3 x i32> %117, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %119 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %118 to <2 x float>
  %120 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %119, <float 2.500000e-01, float 7.500000e-01>
  %121 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %120, splat (float 4.000000e+00)
  store <2 x float> %121, ptr %78, align 4
  %122 = load i32, ptr %77, align 4
  store ptr @_ZL2In, ptr %70, align 4
  store i32 %122, ptr %71, align 4
  %123 = load ptr, ptr %70, align 4
  %124 = load target("dx.RawBuffer", i32, 0, 0), ptr %123, align 4
  %125 = load i32, ptr %71, align 4
  %126 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %124, i32 %125) [ "convergencectrl"(token %83) ]
  %127 = load i32, ptr %126, align 4
  %128 = urem i32 %127, 3
  %129 = call i32 @llvm.dx.resource.nonuniformindex(i32 %128)
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr %79, ptr %56, align 4, !noalias !12
  store i32 1, ptr %57, align 4, !noalias !12
  store i32 0, ptr %58, align 4, !noalias !12
  store i32 3, ptr %59, align 4, !noalias !12
  store i32 %129, ptr %60, align 4, !noalias !12
  store ptr @Table.str, ptr %61, align 4, !noalias !12
  store ptr %62, ptr %35, align 4
  %130 = load ptr, ptr %35, align 4
  %131 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %130, i32 0, i32 1
  store ptr %131, ptr %26, align 4
  %132 = load ptr, ptr %26, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %132, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %130, align 4
  %133 = load i32, ptr %57, align 4, !noalias !12
  %134 = load i32, ptr %58, align 4, !noalias !12
  %135 = load i32, ptr %59, align 4, !noalias !12
  %136 = load i32, ptr %60, align 4, !noalias !12
  %137 = load ptr, ptr %61, align 4, !noalias !12
  %138 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %134, i32 %133, i32 %135, i32 %136, ptr %137)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %138, ptr %62, align 4, !noalias !12
  %139 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %62, align 4, !noalias !12
  %140 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %62, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %139, ptr %140, align 4, !noalias !12
  store ptr %79, ptr %32, align 4
  store ptr %62, ptr %33, align 4
  %141 = load ptr, ptr %32, align 4
  %142 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %141, i32 0, i32 1
  store ptr %142, ptr %28, align 4
  %143 = load ptr, ptr %28, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %143, align 4
  %144 = load ptr, ptr %33, align 4, !nonnull !7, !align !8
  %145 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %144, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %145, ptr %141, align 4
  %146 = load ptr, ptr %33, align 4, !nonnull !7, !align !8
  %147 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %146, i32 0, i32 1
  %148 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %141, i32 0, i32 1
  store ptr %148, ptr %22, align 4
  store ptr %147, ptr %23, align 4
  %149 = load ptr, ptr %22, align 4
  %150 = load ptr, ptr %23, align 4, !nonnull !7, !align !8
  %151 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %150, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %151, ptr %149, align 4
  %152 = load <3 x i32>, ptr %76, align 4
  %153 = shufflevector <3 x i32> %152, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr %79, ptr %54, align 4
  store <2 x i32> %153, ptr %55, align 4
  %154 = load ptr, ptr %54, align 4
  %155 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %154, align 4
  %156 = load <2 x i32>, ptr %55, align 4
  %157 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %155, <2 x i32> %156) [ "convergencectrl"(token %83) ]
  %158 = load <4 x float>, ptr %157, align 4
  %159 = load i32, ptr %77, align 4
  store ptr @_ZL3Out, ptr %50, align 4
  store i32 %159, ptr %51, align 4
  %160 = load ptr, ptr %50, align 4
  %161 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %160, align 4
  %162 = load i32, ptr %51, align 4
  %163 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %161, i32 %162) [ "convergencectrl"(token %83) ]
  store <4 x float> %158, ptr %163, align 4
  store ptr @_ZL2In, ptr %72, align 4
  store i32 0, ptr %73, align 4
  %164 = load ptr, ptr %72, align 4
  %165 = load target("dx.RawBuffer", i32, 0, 0), ptr %164, align 4
  %166 = load i32, ptr %73, align 4
  %167 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %165, i32 %166) [ "convergencectrl"(token %83) ]
  %168 = load i32, ptr %167, align 4
  %169 = urem i32 %168, 3
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr %80, ptr %63, align 4, !noalias !15
  store i32 1, ptr %64, align 4, !noalias !15
  store i32 0, ptr %65, align 4, !noalias !15
  store i32 3, ptr %66, align 4, !noalias !15
  store i32 %169, ptr %67, align 4, !noalias !15
  store ptr @Table.str, ptr %68, align 4, !noalias !15
  store ptr %69, ptr %34, align 4
  %170 = load ptr, ptr %34, align 4
  %171 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %170, i32 0, i32 1
  store ptr %171, ptr %27, align 4
  %172 = load ptr, ptr %27, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %172, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %170, align 4
  %173 = load i32, ptr %64, align 4, !noalias !15
  %174 = load i32, ptr %65, align 4, !noalias !15
  %175 = load i32, ptr %66, align 4, !noalias !15
  %176 = load i32, ptr %67, align 4, !noalias !15
  %177 = load ptr, ptr %68, align 4, !noalias !15
  %178 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %174, i32 %173, i32 %175, i32 %176, ptr %177)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %178, ptr %69, align 4, !noalias !15
  %179 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %69, align 4, !noalias !15
  %180 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %69, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %179, ptr %180, align 4, !noalias !15
  store ptr %80, ptr %30, align 4
  store ptr %69, ptr %31, align 4
  %181 = load ptr, ptr %30, align 4
  %182 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %181, i32 0, i32 1
  store ptr %182, ptr %29, align 4
  %183 = load ptr, ptr %29, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %183, align 4
  %184 = load ptr, ptr %31, align 4, !nonnull !7, !align !8
  %185 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %184, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %185, ptr %181, align 4
  %186 = load ptr, ptr %31, align 4, !nonnull !7, !align !8
  %187 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %186, i32 0, i32 1
  %188 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %181, i32 0, i32 1
  store ptr %188, ptr %24, align 4
  store ptr %187, ptr %25, align 4
  %189 = load ptr, ptr %24, align 4
  %190 = load ptr, ptr %25, align 4, !nonnull !7, !align !8
  %191 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %190, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %191, ptr %189, align 4
  store ptr @_ZL2In, ptr %74, align 4
  store i32 1, ptr %75, align 4
  %192 = load ptr, ptr %74, align 4
  %193 = load target("dx.RawBuffer", i32, 0, 0), ptr %192, align 4
  %194 = load i32, ptr %75, align 4
  %195 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %193, i32 %194) [ "convergencectrl"(token %83) ]
  %196 = load i32, ptr %195, align 4
  %197 = and i32 %196, 1
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store i32 0, ptr %40, align 4, !noalias !18
  store i32 0, ptr %41, align 4, !noalias !18
  store i32 2, ptr %42, align 4, !noalias !18
  store i32 %197, ptr %43, align 4, !noalias !18
  store ptr @Filters.str, ptr %44, align 4, !noalias !18
  %198 = load i32, ptr %40, align 4, !noalias !18
  %199 = load i32, ptr %41, align 4, !noalias !18
  %200 = load i32, ptr %42, align 4, !noalias !18
  %201 = load i32, ptr %43, align 4, !noalias !18
  %202 = load ptr, ptr %44, align 4, !noalias !18
  %203 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %199, i32 %198, i32 %200, i32 %201, ptr %202)
  store target("dx.Sampler", 0) %203, ptr %45, align 4, !noalias !18
  store ptr %82, ptr %38, align 4
  store ptr %45, ptr %39, align 4
  %204 = load ptr, ptr %38, align 4
  %205 = load ptr, ptr %39, align 4, !nonnull !7, !align !8
  %206 = load target("dx.Sampler", 0), ptr %205, align 4
  store target("dx.Sampler", 0) %206, ptr %204, align 4
  store ptr %81, ptr %36, align 4
  store ptr %82, ptr %37, align 4
  %207 = load ptr, ptr %36, align 4
  %208 = load ptr, ptr %37, align 4, !nonnull !7, !align !8
  %209 = load target("dx.Sampler", 0), ptr %208, align 4
  store target("dx.Sampler", 0) %209, ptr %207, align 4
  %210 = load <2 x float>, ptr %78, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %49, ptr align 4 %81, i64 4, i1 false)
  store ptr %80, ptr %46, align 4
  store <2 x float> %210, ptr %47, align 4
  store float 0.000000e+00, ptr %48, align 4
  %211 = load ptr, ptr %46, align 4
  %212 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %211, align 4
  %213 = load target("dx.Sampler", 0), ptr %49, align 4
  %214 = load <2 x float>, ptr %47, align 4
  %215 = load float, ptr %48, align 4
  %216 = fpext reassoc nnan ninf nsz arcp afn float %215 to double
  %217 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %212, target("dx.Sampler", 0) %213, <2 x float> %214, float %215, <2 x i32> zeroinitializer)
  %218 = load i32, ptr %77, align 4
  %219 = add i32 16, %218
  store ptr @_ZL3Out, ptr %52, align 4
  store i32 %219, ptr %53, align 4
  %220 = load ptr, ptr %52, align 4
  %221 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %220, align 4
  %222 = load i32, ptr %53, align 4
  %223 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %221, i32 %222) [ "convergencectrl"(token %83) ]
  store <4 x float> %217, ptr %223, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.resource.nonuniformindex(i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <4 x float> @llvm.dx.resource.samplelevel.v4f32.tdx.Texture_v4f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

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
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc: argument 0"}
!20 = distinct !{!20, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc"}
