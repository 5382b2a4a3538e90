; ModuleID = 'constants_matrices.hlsl'
source_filename = "constants_matrices.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::ConstantBuffer" = type { target("dx.CBuffer", %Camera) }
%Camera = type <{ [4 x <4 x float>], <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, float, target("dx.Padding", 4), <{ [2 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }> }>
%__cblayout_Bones = type <{ <{ [1 x <{ <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4) }>], <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }> }>, target("dx.Padding", 4), <{ [1 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4), <{ [1 x <{ %Joint, target("dx.Padding", 4) }>], %Joint }> }>
%Joint = type <{ <{ [1 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4), <{ [1 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }> }>

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL6camera = internal global %"class.hlsl::ConstantBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"camera\00", align 1
@Bones.cb = internal global target("dx.CBuffer", %__cblayout_Bones) poison
@llvm.compiler.used = appending global [1 x ptr] [ptr @Bones.cb], section "llvm.metadata"
@bones = external hidden addrspace(2) global <{ [1 x <{ <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4) }>], <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }> }>, align 4
@warp = external hidden addrspace(2) global <{ [1 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, align 4
@joints = external hidden addrspace(2) global <{ [1 x <{ %Joint, target("dx.Padding", 4) }>], %Joint }>, align 1
@Bones.str = private unnamed_addr constant [6 x i8] c"Bones\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Bones) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Bonesst(i32, i32, i32, i32, ptr) #1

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
  %11 = alloca i32, align 4
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca ptr, align 4
  %16 = alloca %"class.hlsl::ConstantBuffer", align 4
  %17 = alloca ptr, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca ptr, align 4
  %23 = alloca i32, align 4
  %24 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca %"class.hlsl::StructuredBuffer", align 4
  %32 = alloca ptr, align 4
  %33 = alloca i32, align 4
  %34 = alloca ptr, align 4
  %35 = alloca i32, align 4
  %36 = alloca ptr, align 4
  %37 = alloca i32, align 4
  %38 = alloca ptr, align 4
  %39 = alloca i32, align 4
  %40 = alloca ptr, align 4
  %41 = alloca i32, align 4
  %42 = alloca ptr, align 4
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 4
  %45 = alloca ptr, align 4
  %46 = alloca ptr, align 4
  %47 = alloca ptr, align 4
  %48 = alloca ptr, align 4
  %49 = alloca ptr, align 4
  %50 = alloca <3 x i32>, align 4
  %51 = alloca i32, align 4
  %52 = alloca <4 x float>, align 4
  %53 = alloca [3 x <2 x float>], align 4
  %54 = alloca [4 x <3 x float>], align 4
  %55 = alloca [2 x <3 x float>], align 4
  %56 = alloca [3 x <2 x float>], align 4
  %57 = alloca <3 x float>, align 4
  %58 = alloca <3 x float>, align 4
  %59 = alloca <3 x float>, align 4
  %60 = alloca [3 x <2 x float>], align 4
  %61 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL2In, ptr %25, align 4, !noalias !5
  store i32 0, ptr %26, align 4, !noalias !5
  store i32 0, ptr %27, align 4, !noalias !5
  store i32 1, ptr %28, align 4, !noalias !5
  store i32 0, ptr %29, align 4, !noalias !5
  store ptr @.str, ptr %30, align 4, !noalias !5
  store ptr %31, ptr %9, align 4
  %62 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %62, align 4
  %63 = load i32, ptr %26, align 4, !noalias !5
  %64 = load i32, ptr %27, align 4, !noalias !5
  %65 = load i32, ptr %28, align 4, !noalias !5
  %66 = load i32, ptr %29, align 4, !noalias !5
  %67 = load ptr, ptr %30, align 4, !noalias !5
  %68 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %64, i32 %63, i32 %65, i32 %66, ptr %67)
  store target("dx.RawBuffer", i32, 0, 0) %68, ptr %31, align 4, !noalias !5
  store ptr @_ZL2In, ptr %7, align 4
  store ptr %31, ptr %8, align 4
  %69 = load ptr, ptr %7, align 4
  %70 = load ptr, ptr %8, align 4, !nonnull !8, !align !9
  %71 = load target("dx.RawBuffer", i32, 0, 0), ptr %70, align 4
  store target("dx.RawBuffer", i32, 0, 0) %71, ptr %69, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL3Out, ptr %17, align 4, !noalias !10
  store i32 0, ptr %18, align 4, !noalias !10
  store i32 0, ptr %19, align 4, !noalias !10
  store i32 1, ptr %20, align 4, !noalias !10
  store i32 0, ptr %21, align 4, !noalias !10
  store ptr @.str.2, ptr %22, align 4, !noalias !10
  store i32 0, ptr %23, align 4, !noalias !10
  store ptr %24, ptr %6, align 4
  %72 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %72, align 4
  %73 = load i32, ptr %18, align 4, !noalias !10
  %74 = load i32, ptr %19, align 4, !noalias !10
  %75 = load i32, ptr %20, align 4, !noalias !10
  %76 = load i32, ptr %21, align 4, !noalias !10
  %77 = load ptr, ptr %22, align 4, !noalias !10
  %78 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %74, i32 %73, i32 %75, i32 %76, ptr %77)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %78, ptr %24, align 4, !noalias !10
  %79 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %24, align 4, !noalias !10
  %80 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %24, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %79, ptr %80, align 4, !noalias !10
  store ptr @_ZL3Out, ptr %4, align 4
  store ptr %24, ptr %5, align 4
  %81 = load ptr, ptr %4, align 4
  %82 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %83 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %82, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %83, ptr %81, align 4
  %84 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %85 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %84, i32 0, i32 1
  %86 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %85, align 4
  %87 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %81, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %86, ptr %87, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr @_ZL6camera, ptr %10, align 4, !noalias !13
  store i32 0, ptr %11, align 4, !noalias !13
  store i32 0, ptr %12, align 4, !noalias !13
  store i32 1, ptr %13, align 4, !noalias !13
  store i32 0, ptr %14, align 4, !noalias !13
  store ptr @.str.4, ptr %15, align 4, !noalias !13
  store ptr %16, ptr %3, align 4
  %88 = load ptr, ptr %3, align 4
  store target("dx.CBuffer", %Camera) poison, ptr %88, align 4
  %89 = load i32, ptr %11, align 4, !noalias !13
  %90 = load i32, ptr %12, align 4, !noalias !13
  %91 = load i32, ptr %13, align 4, !noalias !13
  %92 = load i32, ptr %14, align 4, !noalias !13
  %93 = load ptr, ptr %15, align 4, !noalias !13
  %94 = call target("dx.CBuffer", %Camera) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Camerast(i32 %90, i32 %89, i32 %91, i32 %92, ptr %93)
  store target("dx.CBuffer", %Camera) %94, ptr %16, align 4, !noalias !13
  store ptr @_ZL6camera, ptr %1, align 4
  store ptr %16, ptr %2, align 4
  %95 = load ptr, ptr %1, align 4
  %96 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %97 = load target("dx.CBuffer", %Camera), ptr %96, align 4
  store target("dx.CBuffer", %Camera) %97, ptr %95, align 4
  %98 = call target("dx.CBuffer", %__cblayout_Bones) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Bonesst(i32 0, i32 1, i32 1, i32 0, ptr @Bones.str)
  store target("dx.CBuffer", %__cblayout_Bones) %98, ptr @Bones.cb, align 4
  %99 = call i32 @llvm.dx.thread.id(i32 0)
  %100 = insertelement <3 x i32> poison, i32 %99, i64 0
  %101 = call i32 @llvm.dx.thread.id(i32 1)
  %102 = insertelement <3 x i32> %100, i32 %101, i64 1
  %103 = call i32 @llvm.dx.thread.id(i32 2)
  %104 = insertelement <3 x i32> %102, i32 %103, i64 2
  %105 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %104, ptr %50, align 4
  store i32 %105, ptr %51, align 4
  %106 = load <3 x i32>, ptr %50, align 4
  %107 = extractelement <3 x i32> %106, i64 0
  %108 = uitofp reassoc nnan ninf nsz arcp afn i32 %107 to float
  %109 = insertelement <4 x float> poison, float %108, i32 0
  %110 = load <3 x i32>, ptr %50, align 4
  %111 = extractelement <3 x i32> %110, i64 1
  %112 = uitofp reassoc nnan ninf nsz arcp afn i32 %111 to float
  %113 = insertelement <4 x float> %109, float %112, i32 1
  %114 = load <3 x i32>, ptr %50, align 4
  %115 = extractelement <3 x i32> %114, i64 2
  %116 = uitofp reassoc nnan ninf nsz arcp afn i32 %115 to float
  %117 = insertelement <4 x float> %113, float %116, i32 2
  %118 = insertelement <4 x float> %117, float 1.000000e+00, i32 3
  store <4 x float> %118, ptr %52, align 4
  store ptr @_ZL6camera, ptr %44, align 4
  %119 = load ptr, ptr %44, align 4
  %120 = load target("dx.CBuffer", %Camera), ptr %119, align 4
  %121 = call noundef align 1 dereferenceable(128) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %120) [ "convergencectrl"(token %61) ]
  %122 = load <16 x float>, ptr addrspace(2) %121, align 4
  %123 = load <4 x float>, ptr %52, align 4
  %124 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %122, <4 x float> %123, i32 4, i32 4, i32 1)
  store ptr @_ZL6camera, ptr %45, align 4
  %125 = load ptr, ptr %45, align 4
  %126 = load target("dx.CBuffer", %Camera), ptr %125, align 4
  %127 = call noundef align 1 dereferenceable(128) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %126) [ "convergencectrl"(token %61) ]
  %128 = getelementptr inbounds nuw %Camera, ptr addrspace(2) %127, i32 0, i32 2
  %129 = load float, ptr addrspace(2) %128, align 4
  %130 = insertelement <4 x float> poison, float %129, i64 0
  %131 = shufflevector <4 x float> %130, <4 x float> poison, <4 x i32> zeroinitializer
  %132 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %124, %131
  store ptr @_ZL6camera, ptr %46, align 4
  %133 = load ptr, ptr %46, align 4
  %134 = load target("dx.CBuffer", %Camera), ptr %133, align 4
  %135 = call noundef align 1 dereferenceable(128) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %134) [ "convergencectrl"(token %61) ]
  %136 = getelementptr inbounds nuw %Camera, ptr addrspace(2) %135, i32 0, i32 1
  %137 = load <2 x float>, ptr addrspace(2) %136, align 4
  store <2 x float> %137, ptr %53, align 4
  %138 = getelementptr inbounds <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, ptr addrspace(2) %136, i32 0, i32 0, i32 1, i32 0
  %139 = getelementptr inbounds [3 x <2 x float>], ptr %53, i32 0, i32 1
  %140 = load <2 x float>, ptr addrspace(2) %138, align 4
  store <2 x float> %140, ptr %139, align 4
  %141 = getelementptr inbounds <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, ptr addrspace(2) %136, i32 0, i32 1
  %142 = getelementptr inbounds [3 x <2 x float>], ptr %53, i32 0, i32 2
  %143 = load <2 x float>, ptr addrspace(2) %141, align 4
  store <2 x float> %143, ptr %142, align 4
  %144 = load <6 x float>, ptr %53, align 4
  %145 = shufflevector <6 x float> %144, <6 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 5>
  %146 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %132, %145
  %147 = load i32, ptr %51, align 4
  store ptr @_ZL3Out, ptr %36, align 4
  store i32 %147, ptr %37, align 4
  %148 = load ptr, ptr %36, align 4
  %149 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %148, align 4
  %150 = load i32, ptr %37, align 4
  %151 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %149, i32 %150) [ "convergencectrl"(token %61) ]
  store <4 x float> %146, ptr %151, align 4
  %152 = load i32, ptr %51, align 4
  store ptr @_ZL2In, ptr %32, align 4
  store i32 %152, ptr %33, align 4
  %153 = load ptr, ptr %32, align 4
  %154 = load target("dx.RawBuffer", i32, 0, 0), ptr %153, align 4
  %155 = load i32, ptr %33, align 4
  %156 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %154, i32 %155) [ "convergencectrl"(token %61) ]
  %157 = load i32, ptr %156, align 4
  %158 = and i32 %157, 1
  %159 = getelementptr <{ <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4) }>, ptr addrspace(2) @bones, i32 %158, i32 0
  %160 = load <3 x float>, ptr addrspace(2) %159, align 4
  store <3 x float> %160, ptr %54, align 4
  %161 = getelementptr inbounds <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, ptr addrspace(2) %159, i32 0, i32 0, i32 1, i32 0
  %162 = getelementptr inbounds [4 x <3 x float>], ptr %54, i32 0, i32 1
  %163 = load <3 x float>, ptr addrspace(2) %161, align 4
  store <3 x float> %163, ptr %162, align 4
  %164 = getelementptr inbounds <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, ptr addrspace(2) %159, i32 0, i32 0, i32 2, i32 0
  %165 = getelementptr inbounds [4 x <3 x float>], ptr %54, i32 0, i32 2
  %166 = load <3 x float>, ptr addrspace(2) %164, align 4
  store <3 x float> %166, ptr %165, align 4
  %167 = getelementptr inbounds <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, ptr addrspace(2) %159, i32 0, i32 1
  %168 = getelementptr inbounds [4 x <3 x float>], ptr %54, i32 0, i32 3
  %169 = load <3 x float>, ptr addrspace(2) %167, align 4
  store <3 x float> %169, ptr %168, align 4
  %170 = load <12 x float>, ptr %54, align 4
  %171 = load <4 x float>, ptr %52, align 4
  %172 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float> %170, <4 x float> %171, i32 3, i32 4, i32 1)
  %173 = load i32, ptr %51, align 4
  %174 = urem i32 %173, 3
  %175 = add i32 3, %174
  %176 = load <3 x float>, ptr addrspace(2) @warp, align 4
  store <3 x float> %176, ptr %55, align 4
  %177 = getelementptr inbounds [2 x <3 x float>], ptr %55, i32 0, i32 1
  %178 = load <3 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @warp, i32 16), align 4
  store <3 x float> %178, ptr %177, align 4
  %179 = load <6 x float>, ptr %55, align 4
  %180 = extractelement <6 x float> %179, i32 %175
  store ptr @_ZL6camera, ptr %47, align 4
  %181 = load ptr, ptr %47, align 4
  %182 = load target("dx.CBuffer", %Camera), ptr %181, align 4
  %183 = call noundef align 1 dereferenceable(128) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %182) [ "convergencectrl"(token %61) ]
  %184 = getelementptr inbounds nuw %Camera, ptr addrspace(2) %183, i32 0, i32 1
  %185 = load <2 x float>, ptr addrspace(2) %184, align 4
  store <2 x float> %185, ptr %56, align 4
  %186 = getelementptr inbounds <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, ptr addrspace(2) %184, i32 0, i32 0, i32 1, i32 0
  %187 = getelementptr inbounds [3 x <2 x float>], ptr %56, i32 0, i32 1
  %188 = load <2 x float>, ptr addrspace(2) %186, align 4
  store <2 x float> %188, ptr %187, align 4
  %189 = getelementptr inbounds <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, ptr addrspace(2) %184, i32 0, i32 1
  %190 = getelementptr inbounds [3 x <2 x float>], ptr %56, i32 0, i32 2
  %191 = load <2 x float>, ptr addrspace(2) %189, align 4
  store <2 x float> %191, ptr %190, align 4
  %192 = load <6 x float>, ptr %56, align 4
  %193 = extractelement <6 x float> %192, i32 2
  %194 = fadd reassoc nnan ninf nsz arcp afn float %180, %193
  store <3 x float> %172, ptr %57, align 4
  %195 = load <3 x float>, ptr %57, align 4
  %196 = extractelement <3 x float> %195, i64 0
  %197 = insertelement <4 x float> poison, float %196, i32 0
  store <3 x float> %172, ptr %58, align 4
  %198 = load <3 x float>, ptr %58, align 4
  %199 = extractelement <3 x float> %198, i64 1
  %200 = insertelement <4 x float> %197, float %199, i32 1
  store <3 x float> %172, ptr %59, align 4
  %201 = load <3 x float>, ptr %59, align 4
  %202 = extractelement <3 x float> %201, i64 2
  %203 = insertelement <4 x float> %200, float %202, i32 2
  %204 = insertelement <4 x float> %203, float %194, i32 3
  %205 = load i32, ptr %51, align 4
  %206 = add i32 16, %205
  store ptr @_ZL3Out, ptr %38, align 4
  store i32 %206, ptr %39, align 4
  %207 = load ptr, ptr %38, align 4
  %208 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %207, align 4
  %209 = load i32, ptr %39, align 4
  %210 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %208, i32 %209) [ "convergencectrl"(token %61) ]
  store <4 x float> %204, ptr %210, align 4
  store ptr @_ZL6camera, ptr %48, align 4
  %211 = load ptr, ptr %48, align 4
  %212 = load target("dx.CBuffer", %Camera), ptr %211, align 4
  %213 = call noundef align 1 dereferenceable(128) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %212) [ "convergencectrl"(token %61) ]
  %214 = getelementptr inbounds nuw %Camera, ptr addrspace(2) %213, i32 0, i32 4
  %215 = load <9 x float>, ptr addrspace(2) %214, align 4
  %216 = load <4 x float>, ptr %52, align 4
  %217 = shufflevector <4 x float> %216, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 3>
  %218 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v9f32.v3f32(<9 x float> %215, <3 x float> %217, i32 3, i32 3, i32 1)
  %219 = load i32, ptr %51, align 4
  store ptr @_ZL3Out, ptr %40, align 4
  store i32 %219, ptr %41, align 4
  %220 = load ptr, ptr %40, align 4
  %221 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %220, align 4
  %222 = load i32, ptr %41, align 4
  %223 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %221, i32 %222) [ "convergencectrl"(token %61) ]
  %224 = load <4 x float>, ptr %223, align 4
  %225 = shufflevector <4 x float> %224, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %226 = fadd reassoc nnan ninf nsz arcp afn <3 x float> %225, %218
  %227 = extractelement <3 x float> %226, i32 0
  store float %227, ptr %223, align 4
  %228 = extractelement <3 x float> %226, i32 1
  %229 = getelementptr <4 x float>, ptr %223, i32 0, i32 1
  store float %228, ptr %229, align 4
  %230 = extractelement <3 x float> %226, i32 2
  %231 = getelementptr <4 x float>, ptr %223, i32 0, i32 2
  store float %230, ptr %231, align 4
  store ptr @_ZL6camera, ptr %49, align 4
  %232 = load ptr, ptr %49, align 4
  %233 = load target("dx.CBuffer", %Camera), ptr %232, align 4
  %234 = call noundef align 1 dereferenceable(128) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %233) [ "convergencectrl"(token %61) ]
  %235 = getelementptr inbounds nuw %Camera, ptr addrspace(2) %234, i32 0, i32 1
  %236 = load <6 x float>, ptr addrspace(2) %235, align 4
  store <6 x float> %236, ptr %60, align 4
  %237 = load <4 x float>, ptr %52, align 4
  %238 = shufflevector <4 x float> %237, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 3>
  store ptr @_ZL2In, ptr %34, align 4
  store i32 0, ptr %35, align 4
  %239 = load ptr, ptr %34, align 4
  %240 = load target("dx.RawBuffer", i32, 0, 0), ptr %239, align 4
  %241 = load i32, ptr %35, align 4
  %242 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %240, i32 %241) [ "convergencectrl"(token %61) ]
  %243 = load i32, ptr %242, align 4
  %244 = and i32 %243, 1
  %245 = getelementptr <{ %Joint, target("dx.Padding", 4) }>, ptr addrspace(2) @joints, i32 %244, i32 0
  %246 = load <6 x float>, ptr addrspace(2) %245, align 4
  %247 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.matrix.multiply.v2f32.v3f32.v6f32(<3 x float> %238, <6 x float> %246, i32 1, i32 3, i32 2)
  %248 = load <6 x float>, ptr %60, align 4
  %249 = load <4 x float>, ptr %52, align 4
  %250 = shufflevector <4 x float> %249, <4 x float> poison, <3 x i32> <i32 3, i32 0, i32 1>
  %251 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.matrix.multiply.v2f32.v6f32.v3f32(<6 x float> %248, <3 x float> %250, i32 2, i32 3, i32 1)
  %252 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %247, %251
  %253 = load <6 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @joints, i32 96), align 4
  %254 = load <4 x float>, ptr %52, align 4
  %255 = shufflevector <4 x float> %254, <4 x float> poison, <3 x i32> <i32 1, i32 3, i32 0>
  %256 = call reassoc nnan ninf nsz arcp afn <6 x float> @llvm.matrix.transpose.v6f32(<6 x float> %253, i32 3, i32 2)
  %257 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.matrix.multiply.v2f32.v6f32.v3f32(<6 x float> %256, <3 x float> %255, i32 2, i32 3, i32 1)
  %258 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %252, %257
  %259 = load i32, ptr %51, align 4
  %260 = add i32 16, %259
  store ptr @_ZL3Out, ptr %42, align 4
  store i32 %260, ptr %43, align 4
  %261 = load ptr, ptr %42, align 4
  %262 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %261, align 4
  %263 = load i32, ptr %43, align 4
  %264 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %262, i32 %263) [ "convergencectrl"(token %61) ]
  %265 = load <4 x float>, ptr %264, align 4
  %266 = shufflevector <4 x float> %265, <4 x float> poison, <2 x i32> <i32 0, i32 1>
  %267 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %266, %258
  %268 = extractelement <2 x float> %267, i32 0
  store float %268, ptr %264, align 4
  %269 = extractelement <2 x float> %267, i32 1
  %270 = getelementptr <4 x float>, ptr %264, i32 0, i32 1
  store float %269, ptr %270, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float>, <4 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.matrix.multiply.v3f32.v9f32.v3f32(<9 x float>, <3 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.matrix.multiply.v2f32.v3f32.v6f32(<3 x float>, <6 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.matrix.multiply.v2f32.v6f32.v3f32(<6 x float>, <3 x float>, i32 immarg, i32 immarg, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x float> @llvm.matrix.transpose.v6f32(<6 x float>, i32 immarg, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %Camera) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Camerast(i32, i32, i32, i32, ptr) #1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera)) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.module.flags = !{!2, !3}
!llvm.ident = !{!4}

!0 = !{ptr @Bones.cb, ptr addrspace(2) @bones, ptr addrspace(2) @warp, ptr addrspace(2) @joints}
!1 = !{i32 1, i32 8}
!2 = !{i32 4, !"dx.disable_optimizations", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_ZN4hlsl14ConstantBufferI6CameraE19__createFromBindingEjjijPKc: argument 0"}
!15 = distinct !{!15, !"_ZN4hlsl14ConstantBufferI6CameraE19__createFromBindingEjjijPKc"}
