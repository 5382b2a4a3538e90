; ModuleID = 'texture_integers.hlsl'
source_filename = "texture_integers.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x i32>, 1, 0), target("dx.RawBuffer", <4 x i32>, 1, 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", <3 x i32>, 0, 0, 1, 2), %"struct.hlsl::Texture2D<vector<int, 3>>::mips_type" }
%"struct.hlsl::Texture2D<vector<int, 3>>::mips_type" = type { target("dx.Texture", <3 x i32>, 0, 0, 1, 2) }
%"class.hlsl::Texture2D.0" = type { target("dx.Texture", <2 x i32>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<vector<unsigned int, 2>>::mips_type" }
%"struct.hlsl::Texture2D<vector<unsigned int, 2>>::mips_type" = type { target("dx.Texture", <2 x i32>, 0, 0, 0, 2) }
%"class.hlsl::Texture2D.1" = type { target("dx.Texture", i32, 0, 0, 1, 2), %"struct.hlsl::Texture2D<int>::mips_type" }
%"struct.hlsl::Texture2D<int>::mips_type" = type { target("dx.Texture", i32, 0, 0, 1, 2) }

@_ZL5Words = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@_ZL5Three = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Three\00", align 1
@_ZL3Two = internal global %"class.hlsl::Texture2D.0" poison, align 4
@.str.4 = private unnamed_addr constant [4 x i8] c"Two\00", align 1
@_ZL3One = internal global %"class.hlsl::Texture2D.1" poison, align 4
@.str.6 = private unnamed_addr constant [4 x i8] c"One\00", align 1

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
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca %"class.hlsl::Texture2D.1", align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca i32, align 4
  %35 = alloca i32, align 4
  %36 = alloca i32, align 4
  %37 = alloca ptr, align 4
  %38 = alloca %"class.hlsl::Texture2D.0", align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 4
  %45 = alloca %"class.hlsl::Texture2D", align 4
  %46 = alloca ptr, align 4
  %47 = alloca i32, align 4
  %48 = alloca i32, align 4
  %49 = alloca i32, align 4
  %50 = alloca i32, align 4
  %51 = alloca ptr, align 4
  %52 = alloca i32, align 4
  %53 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %54 = alloca ptr, align 4
  %55 = alloca <3 x i32>, align 4
  %56 = alloca ptr, align 4
  %57 = alloca i32, align 4
  %58 = alloca ptr, align 4
  %59 = alloca i32, align 4
  %60 = alloca ptr, align 4
  %61 = alloca <2 x i32>, align 4
  %62 = alloca ptr, align 4
  %63 = alloca <3 x i32>, align 4
  %64 = alloca ptr, align 4
  %65 = alloca <2 x i32>, align 4
  %66 = alloca <3 x i32>, align 4
  %67 = alloca i32, align 4
  %68 = alloca <2 x i32>, align 4
  %69 = alloca <2 x i32>, align 4
  %70 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Words, ptr %46, align 4, !noalias !4
  store i32 0, ptr %47, align 4, !noalias !4
  store i32 0, ptr %48, align 4, !noalias !4
  store i32 1, ptr %49, align 4, !noalias !4
  store i32 0, ptr %50, align 4, !noalias !4
  store ptr @.str, ptr %51, align 4, !noalias !4
  store i32 0, ptr %52, align 4, !noalias !4
  store ptr %53, ptr %24, align 4
  %71 = load ptr, ptr %24, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %71, align 4
  %72 = load i32, ptr %47, align 4, !noalias !4
  %73 = load i32, ptr %48, align 4, !noalias !4
  %74 = load i32, ptr %49, align 4, !noalias !4
  %75 = load i32, ptr %50, align 4, !noalias !4
  %76 = load ptr, ptr %51, align 4, !noalias !4
  %77 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %73, i32 %72, i32 %74, i32 %75, ptr %76)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %77, ptr %53, align 4, !noalias !4
  %78 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %53, align 4, !noalias !4
  %79 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %53, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %78, ptr %79, align 4, !noalias !4
  store ptr @_ZL5Words, ptr %22, align 4
  store ptr %53, ptr %23, align 4
  %80 = load ptr, ptr %22, align 4
  %81 = load ptr, ptr %23, align 4, !nonnull !7, !align !8
  %82 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %81, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %82, ptr %80, align 4
  %83 = load ptr, ptr %23, align 4, !nonnull !7, !align !8
  %84 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %83, i32 0, i32 1
  %85 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %84, align 4
  %86 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %80, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %85, ptr %86, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Three, ptr %39, align 4, !noalias !9
  store i32 1, ptr %40, align 4, !noalias !9
  store i32 0, ptr %41, align 4, !noalias !9
  store i32 1, ptr %42, align 4, !noalias !9
  store i32 0, ptr %43, align 4, !noalias !9
  store ptr @.str.2, ptr %44, align 4, !noalias !9
  store ptr %45, ptr %21, align 4
  %87 = load ptr, ptr %21, align 4
  %88 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %87, i32 0, i32 1
  store ptr %88, ptr %17, align 4
  %89 = load ptr, ptr %17, align 4
  store target("dx.Texture", <3 x i32>, 0, 0, 1, 2) poison, ptr %89, align 4
  store target("dx.Texture", <3 x i32>, 0, 0, 1, 2) poison, ptr %87, align 4
  %90 = load i32, ptr %40, align 4, !noalias !9
  %91 = load i32, ptr %41, align 4, !noalias !9
  %92 = load i32, ptr %42, align 4, !noalias !9
  %93 = load i32, ptr %43, align 4, !noalias !9
  %94 = load ptr, ptr %44, align 4, !noalias !9
  %95 = call target("dx.Texture", <3 x i32>, 0, 0, 1, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v3i32_0_0_1_2t(i32 %91, i32 %90, i32 %92, i32 %93, ptr %94)
  store target("dx.Texture", <3 x i32>, 0, 0, 1, 2) %95, ptr %45, align 4, !noalias !9
  %96 = load target("dx.Texture", <3 x i32>, 0, 0, 1, 2), ptr %45, align 4, !noalias !9
  %97 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %45, i32 0, i32 1
  store target("dx.Texture", <3 x i32>, 0, 0, 1, 2) %96, ptr %97, align 4, !noalias !9
  store ptr @_ZL5Three, ptr %19, align 4
  store ptr %45, ptr %20, align 4
  %98 = load ptr, ptr %19, align 4
  %99 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %98, i32 0, i32 1
  store ptr %99, ptr %18, align 4
  %100 = load ptr, ptr %18, align 4
  store target("dx.Texture", <3 x i32>, 0, 0, 1, 2) poison, ptr %100, align 4
  %101 = load ptr, ptr %20, align 4, !nonnull !7, !align !8
  %102 = load target("dx.Texture", <3 x i32>, 0, 0, 1, 2), ptr %101, align 4
  store target("dx.Texture", <3 x i32>, 0, 0, 1, 2) %102, ptr %98, align 4
  %103 = load ptr, ptr %20, align 4, !nonnull !7, !align !8
  %104 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %103, i32 0, i32 1
  %105 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %98, i32 0, i32 1
  store ptr %105, ptr %15, align 4
  store ptr %104, ptr %16, align 4
  %106 = load ptr, ptr %15, align 4
  %107 = load ptr, ptr %16, align 4, !nonnull !7, !align !8
  %108 = load target("dx.Texture", <3 x i32>, 0, 0, 1, 2), ptr %107, align 4
  store target("dx.Texture", <3 x i32>, 0, 0, 1, 2) %108, ptr %106, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL3Two, ptr %32, align 4, !noalias !12
  store i32 2, ptr %33, align 4, !noalias !12
  store i32 0, ptr %34, align 4, !noalias !12
  store i32 1, ptr %35, align 4, !noalias !12
  store i32 0, ptr %36, align 4, !noalias !12
  store ptr @.str.4, ptr %37, align 4, !noalias !12
  store ptr %38, ptr %14, align 4
  %109 = load ptr, ptr %14, align 4
  %110 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %109, i32 0, i32 1
  store ptr %110, ptr %10, align 4
  %111 = load ptr, ptr %10, align 4
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) poison, ptr %111, align 4
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) poison, ptr %109, align 4
  %112 = load i32, ptr %33, align 4, !noalias !12
  %113 = load i32, ptr %34, align 4, !noalias !12
  %114 = load i32, ptr %35, align 4, !noalias !12
  %115 = load i32, ptr %36, align 4, !noalias !12
  %116 = load ptr, ptr %37, align 4, !noalias !12
  %117 = call target("dx.Texture", <2 x i32>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2i32_0_0_0_2t(i32 %113, i32 %112, i32 %114, i32 %115, ptr %116)
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %117, ptr %38, align 4, !noalias !12
  %118 = load target("dx.Texture", <2 x i32>, 0, 0, 0, 2), ptr %38, align 4, !noalias !12
  %119 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %38, i32 0, i32 1
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %118, ptr %119, align 4, !noalias !12
  store ptr @_ZL3Two, ptr %12, align 4
  store ptr %38, ptr %13, align 4
  %120 = load ptr, ptr %12, align 4
  %121 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %120, i32 0, i32 1
  store ptr %121, ptr %11, align 4
  %122 = load ptr, ptr %11, align 4
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) poison, ptr %122, align 4
  %123 = load ptr, ptr %13, align 4, !nonnull !7, !align !8
  %124 = load target("dx.Texture", <2 x i32>, 0, 0, 0, 2), ptr %123, align 4
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %124, ptr %120, align 4
  %125 = load ptr, ptr %13, align 4, !nonnull !7, !align !8
  %126 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %125, i32 0, i32 1
  %127 = getelementptr inbounds nuw %"class.hlsl::Texture2D.0", ptr %120, i32 0, i32 1
  store ptr %127, ptr %8, align 4
  store ptr %126, ptr %9, align 4
  %128 = load ptr, ptr %8, align 4
  %129 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %130 = load target("dx.Texture", <2 x i32>, 0, 0, 0, 2), ptr %129, align 4
  store target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %130, ptr %128, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL3One, ptr %25, align 4, !noalias !15
  store i32 3, ptr %26, align 4, !noalias !15
  store i32 0, ptr %27, align 4, !noalias !15
  store i32 1, ptr %28, align 4, !noalias !15
  store i32 0, ptr %29, align 4, !noalias !15
  store ptr @.str.6, ptr %30, align 4, !noalias !15
  store ptr %31, ptr %7, align 4
  %131 = load ptr, ptr %7, align 4
  %132 = getelementptr inbounds nuw %"class.hlsl::Texture2D.1", ptr %131, i32 0, i32 1
  store ptr %132, ptr %3, align 4
  %133 = load ptr, ptr %3, align 4
  store target("dx.Texture", i32, 0, 0, 1, 2) poison, ptr %133, align 4
  store target("dx.Texture", i32, 0, 0, 1, 2) poison, ptr %131, align 4
  %134 = load i32, ptr %26, align 4, !noalias !15
  %135 = load i32, ptr %27, align 4, !noalias !15
  %136 = load i32, ptr %28, align 4, !noalias !15
  %137 = load i32, ptr %29, align 4, !noalias !15
  %138 = load ptr, ptr %30, align 4, !noalias !15
  %139 = call target("dx.Texture", i32, 0, 0, 1, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_0_0_1_2t(i32 %135, i32 %134, i32 %136, i32 %137, ptr %138)
  store target("dx.Texture", i32, 0, 0, 1, 2) %139, ptr %31, align 4, !noalias !15
  %140 = load target("dx.Texture", i32, 0, 0, 1, 2), ptr %31, align 4, !noalias !15
  %141 = getelementptr inbounds nuw %"class.hlsl::Texture2D.1", ptr %31, i32 0, i32 1
  store target("dx.Texture", i32, 0, 0, 1, 2) %140, ptr %141, align 4, !noalias !15
  store ptr @_ZL3One, ptr %5, align 4
  store ptr %31, ptr %6, align 4
  %142 = load ptr, ptr %5, align 4
  %143 = getelementptr inbounds nuw %"class.hlsl::Texture2D.1", ptr %142, i32 0, i32 1
  store ptr %143, ptr %4, align 4
  %144 = load ptr, ptr %4, align 4
  store target("dx.Texture", i32, 0, 0, 1, 2) poison, ptr %144, align 4
  %145 = load ptr, ptr %6, align 4, !nonnull !7, !align !8
  %146 = load target("dx.Texture", i32, 0, 0, 1, 2), ptr %145, align 4
  store target("dx.Texture", i32, 0, 0, 1, 2) %146, ptr %142, align 4
  %147 = load ptr, ptr %6, align 4, !nonnull !7, !align !8
  %148 = getelementptr inbounds nuw %"class.hlsl::Texture2D.1", ptr %147, i32 0, i32 1
  %149 = getelementptr inbounds nuw %"class.hlsl::Texture2D.1", ptr %142, i32 0, i32 1
  store ptr %149, ptr %1, align 4
  store ptr %148, ptr %2, align 4
  %150 = load ptr, ptr %1, align 4
  %151 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %152 = load target("dx.Texture", i32, 0, 0, 1, 2), ptr %151, align 4
  store target("dx.Texture", i32, 0, 0, 1, 2) %152, ptr %150, align 4
  %153 = call i32 @llvm.dx.thread.id(i32 0)
  %154 = insertelement <3 x i32> poison, i32 %153, i64 0
  %155 = call i32 @llvm.dx.thread.id(i32 1)
  %156 = insertelement <3 x i32> %154, i32 %155, i64 1
  %157 = call i32 @llvm.dx.thread.id(i32 2)
  %158 = insertelement <3 x i32> %156, i32 %157, i64 2
  %159 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %158, ptr %66, align 4
  store i32 %159, ptr %67, align 4
  %160 = load <3 x i32>, ptr %66, align 4
  %161 = shufflevector <3 x i32> %160, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL3One, ptr %64, align 4
  store <2 x i32> %161, ptr %65, align 4
  %162 = load ptr, ptr %64, align 4
  %163 = load target("dx.Texture", i32, 0, 0, 1, 2), ptr %162, align 4
  %164 = load <2 x i32>, ptr %65, align 4
  %165 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_0_0_1_2t.v2i32(target("dx.Texture", i32, 0, 0, 1, 2) %163, <2 x i32> %164) [ "convergencectrl"(token %70) ]
  %166 = load i32, ptr %165, align 4
  %167 = ashr i32 %166, 1
  %168 = load <3 x i32>, ptr %66, align 4
  %169 = shufflevector <3 x i32> %168, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %170 = extractelement <2 x i32> %169, i64 0
  %171 = insertelement <3 x i32> poison, i32 %170, i32 0
  %172 = load <3 x i32>, ptr %66, align 4
  %173 = shufflevector <3 x i32> %172, <3 x i32> poison, <2 x i32> <i32 1, i32 0>
  %174 = extractelement <2 x i32> %173, i64 1
  %175 = insertelement <3 x i32> %171, i32 %174, i32 1
  %176 = insertelement <3 x i32> %175, i32 0, i32 2
  store ptr @_ZL3Two, ptr %62, align 4
  store <3 x i32> %176, ptr %63, align 4
  %177 = load ptr, ptr %62, align 4
  %178 = load target("dx.Texture", <2 x i32>, 0, 0, 0, 2), ptr %177, align 4
  %179 = load <3 x i32>, ptr %63, align 4
  %180 = shufflevector <3 x i32> %179, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %181 = extractelement <3 x i32> %179, i64 2
  %182 = call noundef <2 x i32> @llvm.dx.resource.load.level.v2i32.tdx.Texture_v2i32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %178, <2 x i32> %180, i32 %181, <2 x i32> zeroinitializer)
  %183 = lshr <2 x i32> %182, splat (i32 1)
  %184 = load <3 x i32>, ptr %66, align 4
  %185 = shufflevector <3 x i32> %184, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL3Two, ptr %60, align 4
  store <2 x i32> %185, ptr %61, align 4
  %186 = load ptr, ptr %60, align 4
  %187 = load target("dx.Texture", <2 x i32>, 0, 0, 0, 2), ptr %186, align 4
  %188 = load <2 x i32>, ptr %61, align 4
  %189 = call noundef nonnull align 4 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v2i32_0_0_0_2t.v2i32(target("dx.Texture", <2 x i32>, 0, 0, 0, 2) %187, <2 x i32> %188) [ "convergencectrl"(token %70) ]
  %190 = insertelement <4 x i32> poison, i32 %167, i32 0
  store <2 x i32> %183, ptr %68, align 4
  %191 = load <2 x i32>, ptr %68, align 4
  %192 = extractelement <2 x i32> %191, i64 0
  %193 = insertelement <4 x i32> %190, i32 %192, i32 1
  store <2 x i32> %183, ptr %69, align 4
  %194 = load <2 x i32>, ptr %69, align 4
  %195 = extractelement <2 x i32> %194, i64 1
  %196 = insertelement <4 x i32> %193, i32 %195, i32 2
  %197 = load <2 x i32>, ptr %189, align 4
  %198 = extractelement <2 x i32> %197, i32 1
  %199 = insertelement <4 x i32> %196, i32 %198, i32 3
  %200 = load i32, ptr %67, align 4
  store ptr @_ZL5Words, ptr %56, align 4
  store i32 %200, ptr %57, align 4
  %201 = load ptr, ptr %56, align 4
  %202 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %201, align 4
  %203 = load i32, ptr %57, align 4
  %204 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %202, i32 %203) [ "convergencectrl"(token %70) ]
  store <4 x i32> %199, ptr %204, align 4
  %205 = load <3 x i32>, ptr %66, align 4
  %206 = shufflevector <3 x i32> %205, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %207 = extractelement <2 x i32> %206, i64 0
  %208 = insertelement <3 x i32> poison, i32 %207, i32 0
  %209 = load <3 x i32>, ptr %66, align 4
  %210 = shufflevector <3 x i32> %209, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %211 = extractelement <2 x i32> %210, i64 1
  %212 = insertelement <3 x i32> %208, i32 %211, i32 1
  %213 = insertelement <3 x i32> %212, i32 0, i32 2
  store ptr @_ZL5Three, ptr %54, align 4
  store <3 x i32> %213, ptr %55, align 4
  %214 = load ptr, ptr %54, align 4
  %215 = load target("dx.Texture", <3 x i32>, 0, 0, 1, 2), ptr %214, align 4
  %216 = load <3 x i32>, ptr %55, align 4
  %217 = shufflevector <3 x i32> %216, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %218 = extractelement <3 x i32> %216, i64 2
  %219 = call noundef <3 x i32> @llvm.dx.resource.load.level.v3i32.tdx.Texture_v3i32_0_0_1_2t.v2i32.i32.v2i32(target("dx.Texture", <3 x i32>, 0, 0, 1, 2) %215, <2 x i32> %217, i32 %218, <2 x i32> zeroinitializer)
  %220 = load i32, ptr %67, align 4
  %221 = add i32 16, %220
  store ptr @_ZL5Words, ptr %58, align 4
  store i32 %221, ptr %59, align 4
  %222 = load ptr, ptr %58, align 4
  %223 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %222, align 4
  %224 = load i32, ptr %59, align 4
  %225 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %223, i32 %224) [ "convergencectrl"(token %70) ]
  %226 = extractelement <3 x i32> %219, i32 0
  store i32 %226, ptr %225, align 4
  %227 = extractelement <3 x i32> %219, i32 1
  %228 = getelementptr <4 x i32>, ptr %225, i32 0, i32 1
  store i32 %227, ptr %228, align 4
  %229 = extractelement <3 x i32> %219, i32 2
  %230 = getelementptr <4 x i32>, ptr %225, i32 0, i32 2
  store i32 %229, ptr %230, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <3 x i32>, 0, 0, 1, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v3i32_0_0_1_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <2 x i32>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v2i32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", i32, 0, 0, 1, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_i32_0_0_1_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_i32_0_0_1_2t.v2i32(target("dx.Texture", i32, 0, 0, 1, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <2 x i32> @llvm.dx.resource.load.level.v2i32.tdx.Texture_v2i32_0_0_0_2t.v2i32.i32.v2i32(target("dx.Texture", <2 x i32>, 0, 0, 0, 2), <2 x i32>, i32, <2 x i32>) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v2i32_0_0_0_2t.v2i32(target("dx.Texture", <2 x i32>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <3 x i32> @llvm.dx.resource.load.level.v3i32.tdx.Texture_v3i32_0_0_1_2t.v2i32.i32.v2i32(target("dx.Texture", <3 x i32>, 0, 0, 1, 2), <2 x i32>, i32, <2 x i32>) #4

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
!10 = distinct !{!10, !11, !"_ZN4hlsl9Texture2DIDv3_iE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl9Texture2DIDv3_iE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl9Texture2DIDv2_jE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl9Texture2DIDv2_jE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl9Texture2DIiE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl9Texture2DIiE19__createFromBindingEjjijPKc"}
