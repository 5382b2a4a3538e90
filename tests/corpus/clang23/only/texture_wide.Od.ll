; ModuleID = 'texture_wide.hlsl'
source_filename = "texture_wide.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x i32>, 1, 0), target("dx.RawBuffer", <4 x i32>, 1, 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", i64, 0, 0, 0, 2), %"struct.hlsl::Texture2D<unsigned long>::mips_type" }
%"struct.hlsl::Texture2D<unsigned long>::mips_type" = type { target("dx.Texture", i64, 0, 0, 0, 2) }
%"class.hlsl::Texture2D.0" = type { target("dx.Texture", double, 0, 0, 0, 2), %"struct.hlsl::Texture2D<double>::mips_type" }
%"struct.hlsl::Texture2D<double>::mips_type" = type { target("dx.Texture", double, 0, 0, 0, 2) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", i64, 1, 0, 0, 2) }

@_ZL5Words = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@_ZL5Longs = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Longs\00", align 1
@_ZL7Doubles = internal global %"class.hlsl::Texture2D.0" poison, align 4
@.str.4 = private unnamed_addr constant [8 x i8] c"Doubles\00", align 1
@_ZL6Target = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.6 = private unnamed_addr constant [7 x i8] c"Target\00", align 1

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
  %27 = alloca %"class.hlsl::RWTexture2D", align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca ptr, align 4
  %34 = alloca %"class.hlsl::Texture2D.0", align 4
  %35 = alloca ptr, align 4
  %36 = alloca i32, align 4
  %37 = alloca i32, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca ptr, align 4
  %41 = alloca %"class.hlsl::Texture2D", align 4
  %42 = alloca ptr, align 4
  %43 = alloca i32, align 4
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca ptr, align 4
  %48 = alloca i32, align 4
  %49 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %50 = alloca ptr, align 4
  %51 = alloca <2 x i32>, align 4
  %52 = alloca ptr, align 4
  %53 = alloca <2 x i32>, align 4
  %54 = alloca ptr, align 4
  %55 = alloca <3 x i32>, align 4
  %56 = alloca ptr, align 4
  %57 = alloca i32, align 4
  %58 = alloca ptr, align 4
  %59 = alloca <3 x i32>, align 4
  %60 = alloca <3 x i32>, align 4
  %61 = alloca i32, align 4
  %62 = alloca i32, align 4
  %63 = alloca i32, align 4
  %64 = alloca i32, align 4
  %65 = alloca i32, align 4
  %66 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Words, ptr %42, align 4, !noalias !4
  store i32 0, ptr %43, align 4, !noalias !4
  store i32 0, ptr %44, align 4, !noalias !4
  store i32 1, ptr %45, align 4, !noalias !4
  store i32 0, ptr %46, align 4, !noalias !4
  store ptr @.str, ptr %47, align 4, !noalias !4
  store i32 0, ptr %48, align 4, !noalias !4
  store ptr %49, ptr %20, align 4
  %67 = load ptr, ptr %20, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %67, align 4
  %68 = load i32, ptr %43, align 4, !noalias !4
  %69 = load i32, ptr %44, align 4, !noalias !4
  %70 = load i32, ptr %45, align 4, !noalias !4
  %71 = load i32, ptr %46, align 4, !noalias !4
  %72 = load ptr, ptr %47, align 4, !noalias !4
  %73 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %69, i32 %68, i32 %70, i32 %71, ptr %72)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %73, ptr %49, align 4, !noalias !4
  %74 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %49, align 4, !noalias !4
  %75 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %49, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %74, ptr %75, align 4, !noalias !4
  store ptr @_ZL5Words, ptr %18, align 4
  store ptr %49, ptr %19, align 4
  %76 = load ptr, ptr %18, align 4
  %77 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %78 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %77, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %78, ptr %76, align 4
  %79 = load ptr, ptr %19, align 4, !nonnull !7, !align !8
  %80 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %79, i32 0, i32 1
  %81 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %80, align 4
  %82 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %76, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %81, ptr %82, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Longs, ptr %35, align 4, !noalias !9
  store i32 1, ptr %36, align 4, !noalias !9
  store i32 0, ptr %37, align 4, !noalias !9
  store i32 1, ptr %38, align 4, !noalias !9
  store i32 0, ptr %39, align 4, !noalias !9
  store ptr @.str.2, ptr %40, align 4, !noalias !9
  store ptr %41, ptr %17, align 4
  %83 = load ptr, ptr %17, align 4
  %84 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %83, i32 0, i32 1
  store ptr %84, ptr %13, align 4
  %85 = load ptr, ptr %13, align 4
  store target("dx.Texture", i64, 0, 0, 0, 2) poison, ptr %85, align 4
  store target("dx.Texture", i64, 0, 0, 0, 2) poison, ptr %83, align 4
  %86 = load i32, ptr %36, align 4, !noalias !9
  %87 = load i32, ptr %37, align 4, !noalias !9
  %88 = load i32, ptr %38, align 4, !noalias !9
  %89 = load i32, ptr %39, align 4, !noalias !9
  %90 = load ptr, ptr %40, align 4, !noalias !9
  %91 = call target("dx.Texture", i64, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i64_0_0_0_2t(i32 %87, i32 %86, i32 %88, i32 %89, ptr %90)
  store target("dx.Texture", i64, 0, 0, 0, 2) %91, ptr %41, align 4, !noalias !9
  %92 = load target("dx.Texture", i64, 0, 0, 0, 2), ptr %41, align 4, !noalias !9
  %93 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %41, i32 0, i32 1
  store target("dx.Texture", i64, 0, 0, 0, 2) %92, ptr %93, align 4, !noalias !9
  store ptr @_ZL5Longs, ptr %15, align 4
  store ptr %41, ptr %16, align 4
  %94 = load ptr, ptr %15, align 4
  %95 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %94, i32 0, i32 1
  store ptr %95, ptr %14, align 4
  %96 = load ptr, ptr %14, align 4
  store target("dx.Texture", i64, 0, 0, 0, 2) poison, ptr %96, align 4
  %97 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %98 = load target("dx.Texture", i64, 0, 0, 0, 2), ptr %97, align 4
  store target("dx.Texture", i64, 0, 0, 0, 2) %98, ptr %94, align 4
  %99 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %100 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %99, i32 0, i32 1
  %101 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %94, i32 0, i32 1
  store ptr %101, ptr %11, align 4
  store ptr %100, ptr %12, align 4
  %102 = load ptr, ptr %11, align 4
  %103 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %104 = load target("dx.Texture", i64, 0, 0, 0, 2), ptr %103, align 4
  store target("dx.Texture", i64, 0, 0, 0, 2) %104, ptr %102, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL7Doubles, ptr %28, align 4, !noalias !12
  store i32 2, ptr %29, align 4, !noalias !12
  store i32 0, ptr %30, align 4, !noalias !12
  store i32 1, ptr %31, align 4, !noalias !12
  store i32 0, ptr %32, align 4, !noalias !12
  store ptr @.str.4, ptr %33, align 4, !noalias !12
  store ptr %34, ptr %10, align 4
  %105 = load ptr, ptr %10, align 4
  %106 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %105, i32 0, i32 1
  store ptr %106, ptr %6, align 4
  %107 = load ptr, ptr %6, align 4
  store target("dx.Texture", double, 0, 0, 0, 2) poison, ptr %107, align 4
  store target("dx.Texture", double, 0, 0, 0, 2) poison, ptr %105, align 4
  %108 = load i32, ptr %29, align 4, !noalias !12
  %109 = load i32, ptr %30, align 4, !noalias !12
  %110 = load i32, ptr %31, align 4, !noalias !12
  %111 = load i32, ptr %32, align 4, !noalias !12
  %112 = load ptr, ptr %33, align 4, !noalias !12
  %113 = call target("dx.Texture", double, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f64_0_0_0_2t(i32 %109, i32 %108, i32 %110, i32 %111, ptr %112)
  store target("dx.Texture", double, 0, 0, 0, 2) %113, ptr %34, align 4, !noalias !12
  %114 = load target("dx.Texture", double, 0, 0, 0, 2), ptr %34, align 4, !noalias !12
  %115 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %34, i32 0, i32 1
  store target("dx.Texture", double, 0, 0, 0, 2) %114, ptr %115, align 4, !noalias !12
  store ptr @_ZL7Doubles, ptr %8, align 4
  store ptr %34, ptr %9, align 4
  %116 = load ptr, ptr %8, align 4
  %117 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %116, i32 0, i32 1
  store ptr %117, ptr %7, align 4
  %118 = load ptr, ptr %7, align 4
  store target("dx.Texture", double, 0, 0, 0, 2) poison, ptr %118, align 4
  %119 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %120 = load target("dx.Texture", double, 0, 0, 0, 2), ptr %119, align 4
  store target("dx.Texture", double, 0, 0, 0, 2) %120, ptr %116, align 4
  %121 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %122 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %121, i32 0, i32 1
  %123 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %116, i32 0, i32 1
  store ptr %123, ptr %4, align 4
  store ptr %122, ptr %5, align 4
  %124 = load ptr, ptr %4, align 4
  %125 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %126 = load target("dx.Texture", double, 0, 0, 0, 2), ptr %125, align 4
  store target("dx.Texture", double, 0, 0, 0, 2) %126, ptr %124, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL6Target, ptr %21, align 4, !noalias !15
  store i32 1, ptr %22, align 4, !noalias !15
  store i32 0, ptr %23, align 4, !noalias !15
  store i32 1, ptr %24, align 4, !noalias !15
  store i32 0, ptr %25, align 4, !noalias !15
  store ptr @.str.6, ptr %26, align 4, !noalias !15
  store ptr %27, ptr %3, align 4
  %127 = load ptr, ptr %3, align 4
  store target("dx.Texture", i64, 1, 0, 0, 2) poison, ptr %127, align 4
  %128 = load i32, ptr %22, align 4, !noalias !15
  %129 = load i32, ptr %23, align 4, !noalias !15
  %130 = load i32, ptr %24, align 4, !noalias !15
  %131 = load i32, ptr %25, align 4, !noalias !15
  %132 = load ptr, ptr %26, align 4, !noalias !15
  %133 = call target("dx.Texture", i64, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i64_1_0_0_2t(i32 %129, i32 %128, i32 %130, i32 %131, ptr %132)
  store target("dx.Texture", i64, 1, 0, 0, 2) %133, ptr %27, align 4, !noalias !15
  store ptr @_ZL6Target, ptr %1, align 4
  store ptr %27, ptr %2, align 4
  %134 = load ptr, ptr %1, align 4
  %135 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %136 = load target("dx.Texture", i64, 1, 0, 0, 2), ptr %135, align 4
  store target("dx.Texture", i64, 1, 0, 0, 2) %136, ptr %134, align 4
  %137 = call i32 @llvm.dx.thread.id(i32 0)
  %138 = insertelement <3 x i32> poison, i32 %137, i64 0
  %139 = call i32 @llvm.dx.thread.id(i32 1)
  %140 = insertelement <3 x i32> %138, i32 %139, i64 1
  %141 = call i32 @llvm.dx.thread.id(i32 2)
  %142 = insertelement <3 x i32> %140, i32 %141, i64 2
  %143 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %142, ptr %60, align 4
  store i32 %143, ptr %61, align 4
  %144 = load <3 x i32>, ptr %60, align 4
  %145 = shufflevector <3 x i32> %144, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %146 = extractelement <2 x i32> %145, i64 0
  %147 = insertelement <3 x i32> poison, i32 %146, i32 0
  %148 = load <3 x i32>, ptr %60, align 4
  %149 = shufflevector <3 x i32> %148, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %150 = extractelement <2 x i32> %149, i64 1
  %151 = insertelement <3 x i32> %147, i32 %150, i32 1
  %152 = insertelement <3 x i32> %151, i32 0, i32 2
  store ptr @_ZL7Doubles, ptr %58, align 4
  store <3 x i32> %152, ptr %59, align 4
  %153 = load ptr, ptr %58, align 4
  %154 = load target("dx.Texture", double, 0, 0, 0, 2), ptr %153, align 4
  %155 = load <3 x i32>, ptr %59, align 4
  %156 = shufflevector <3 x i32> %155, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %157 = extractelement <3 x i32> %155, i64 2
  %158 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) double @llvm.dx.resource.load.level.f64.tdx.Texture_f64_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", double, 0, 0, 0, 2) %154, <2 x i32> %156, i32 %157, <2 x i32> zeroinitializer)
  %159 = call { i32, i32 } @llvm.dx.splitdouble.i32(double %158)
  %160 = extractvalue { i32, i32 } %159, 0
  %161 = extractvalue { i32, i32 } %159, 1
  store i32 %160, ptr %64, align 4
  store i32 %161, ptr %65, align 4
  %162 = load i32, ptr %64, align 4
  store i32 %162, ptr %62, align 4
  %163 = load i32, ptr %65, align 4
  store i32 %163, ptr %63, align 4
  %164 = load i32, ptr %62, align 4
  %165 = insertelement <4 x i32> poison, i32 %164, i32 0
  %166 = load i32, ptr %63, align 4
  %167 = insertelement <4 x i32> %165, i32 %166, i32 1
  %168 = insertelement <4 x i32> %167, i32 0, i32 2
  %169 = insertelement <4 x i32> %168, i32 1, i32 3
  %170 = load i32, ptr %61, align 4
  store ptr @_ZL5Words, ptr %56, align 4
  store i32 %170, ptr %57, align 4
  %171 = load ptr, ptr %56, align 4
  %172 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %171, align 4
  %173 = load i32, ptr %57, align 4
  %174 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %172, i32 %173) [ "convergencectrl"(token %66) ]
  store <4 x i32> %169, ptr %174, align 4
  %175 = load <3 x i32>, ptr %60, align 4
  %176 = shufflevector <3 x i32> %175, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %177 = extractelement <2 x i32> %176, i64 0
  %178 = insertelement <3 x i32> poison, i32 %177, i32 0
  %179 = load <3 x i32>, ptr %60, align 4
  %180 = shufflevector <3 x i32> %179, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %181 = extractelement <2 x i32> %180, i64 1
  %182 = insertelement <3 x i32> %178, i32 %181, i32 1
  %183 = insertelement <3 x i32> %182, i32 0, i32 2
  store ptr @_ZL5Longs, ptr %54, align 4
  store <3 x i32> %183, ptr %55, align 4
  %184 = load ptr, ptr %54, align 4
  %185 = load target("dx.Texture", i64, 0, 0, 0, 2), ptr %184, align 4
  %186 = load <3 x i32>, ptr %55, align 4
  %187 = shufflevector <3 x i32> %186, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %188 = extractelement <3 x i32> %186, i64 2
  %189 = call noundef i64 @llvm.dx.resource.load.level.i64.tdx.Texture_i64_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", i64, 0, 0, 0, 2) %185, <2 x i32> %187, i32 %188, <2 x i32> zeroinitializer)
  %190 = mul i64 %189, 3
  %191 = load <3 x i32>, ptr %60, align 4
  %192 = shufflevector <3 x i32> %191, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  store ptr @_ZL5Longs, ptr %52, align 4
  store <2 x i32> %192, ptr %53, align 4
  %193 = load ptr, ptr %52, align 4
  %194 = load target("dx.Texture", i64, 0, 0, 0, 2), ptr %193, align 4
  %195 = load <2 x i32>, ptr %53, align 4
  %196 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i64_0_0_0_2t.v2i32(target("dx.Texture", i64, 0, 0, 0, 2) %194, <2 x i32> %195) [ "convergencectrl"(token %66) ]
  %197 = load i64, ptr %196, align 8
  %198 = add i64 %190, %197
  %199 = load <3 x i32>, ptr %60, align 4
  %200 = shufflevector <3 x i32> %199, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL6Target, ptr %50, align 4
  store <2 x i32> %200, ptr %51, align 4
  %201 = load ptr, ptr %50, align 4
  %202 = load target("dx.Texture", i64, 1, 0, 0, 2), ptr %201, align 4
  %203 = load <2 x i32>, ptr %51, align 4
  %204 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i64_1_0_0_2t.v2i32(target("dx.Texture", i64, 1, 0, 0, 2) %202, <2 x i32> %203) [ "convergencectrl"(token %66) ]
  store i64 %198, ptr %204, align 8
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare { i32, i32 } @llvm.dx.splitdouble.i32(double) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i64, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i64_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", double, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f64_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i64, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i64_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare double @llvm.dx.resource.load.level.f64.tdx.Texture_f64_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", double, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i64_1_0_0_2t.v2i32(target("dx.Texture", i64, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i64 @llvm.dx.resource.load.level.i64.tdx.Texture_i64_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", i64, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i64_0_0_0_2t.v2i32(target("dx.Texture", i64, 0, 0, 0, 2), <2 x i32>) #0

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
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl9Texture2DImE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl9Texture2DImE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl9Texture2DIdE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl9Texture2DIdE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl11RWTexture2DImE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl11RWTexture2DImE19__createFromBindingEjjijPKc"}
