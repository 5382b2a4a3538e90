; ModuleID = 'constants_matrices.hlsl'
source_filename = "constants_matrices.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::ConstantBuffer" = type { target("dx.CBuffer", %Camera) }
%Camera = type <{ [4 x <4 x float>], <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, float }>
%__cblayout_Bones = type <{ <{ [1 x <{ <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4) }>], <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }> }>, target("dx.Padding", 4), <{ [1 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }> }>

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
  %39 = alloca ptr, align 4
  %40 = alloca ptr, align 4
  %41 = alloca ptr, align 4
  %42 = alloca <3 x i32>, align 4
  %43 = alloca i32, align 4
  %44 = alloca <4 x float>, align 4
  %45 = alloca [3 x <2 x float>], align 4
  %46 = alloca [4 x <3 x float>], align 4
  %47 = alloca [2 x <3 x float>], align 4
  %48 = alloca [3 x <2 x float>], align 4
  %49 = alloca <3 x float>, align 4
  %50 = alloca <3 x float>, align 4
  %51 = alloca <3 x float>, align 4
  %52 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL2In, ptr %25, align 4, !noalias !5
  store i32 0, ptr %26, align 4, !noalias !5
  store i32 0, ptr %27, align 4, !noalias !5
  store i32 1, ptr %28, align 4, !noalias !5
  store i32 0, ptr %29, align 4, !noalias !5
  store ptr @.str, ptr %30, align 4, !noalias !5
  store ptr %31, ptr %9, align 4
  %53 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %53, align 4
  %54 = load i32, ptr %26, align 4, !noalias !5
  %55 = load i32, ptr %27, align 4, !noalias !5
  %56 = load i32, ptr %28, align 4, !noalias !5
  %57 = load i32, ptr %29, align 4, !noalias !5
  %58 = load ptr, ptr %30, align 4, !noalias !5
  %59 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %55, i32 %54, i32 %56, i32 %57, ptr %58)
  store target("dx.RawBuffer", i32, 0, 0) %59, ptr %31, align 4, !noalias !5
  store ptr @_ZL2In, ptr %7, align 4
  store ptr %31, ptr %8, align 4
  %60 = load ptr, ptr %7, align 4
  %61 = load ptr, ptr %8, align 4, !nonnull !8, !align !9
  %62 = load target("dx.RawBuffer", i32, 0, 0), ptr %61, align 4
  store target("dx.RawBuffer", i32, 0, 0) %62, ptr %60, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store ptr @_ZL3Out, ptr %17, align 4, !noalias !10
  store i32 0, ptr %18, align 4, !noalias !10
  store i32 0, ptr %19, align 4, !noalias !10
  store i32 1, ptr %20, align 4, !noalias !10
  store i32 0, ptr %21, align 4, !noalias !10
  store ptr @.str.2, ptr %22, align 4, !noalias !10
  store i32 0, ptr %23, align 4, !noalias !10
  store ptr %24, ptr %6, align 4
  %63 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %63, align 4
  %64 = load i32, ptr %18, align 4, !noalias !10
  %65 = load i32, ptr %19, align 4, !noalias !10
  %66 = load i32, ptr %20, align 4, !noalias !10
  %67 = load i32, ptr %21, align 4, !noalias !10
  %68 = load ptr, ptr %22, align 4, !noalias !10
  %69 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %65, i32 %64, i32 %66, i32 %67, ptr %68)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %69, ptr %24, align 4, !noalias !10
  %70 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %24, align 4, !noalias !10
  %71 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %24, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %70, ptr %71, align 4, !noalias !10
  store ptr @_ZL3Out, ptr %4, align 4
  store ptr %24, ptr %5, align 4
  %72 = load ptr, ptr %4, align 4
  %73 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %74 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %73, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %74, ptr %72, align 4
  %75 = load ptr, ptr %5, align 4, !nonnull !8, !align !9
  %76 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %75, i32 0, i32 1
  %77 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %76, align 4
  %78 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %72, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %77, ptr %78, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store ptr @_ZL6camera, ptr %10, align 4, !noalias !13
  store i32 0, ptr %11, align 4, !noalias !13
  store i32 0, ptr %12, align 4, !noalias !13
  store i32 1, ptr %13, align 4, !noalias !13
  store i32 0, ptr %14, align 4, !noalias !13
  store ptr @.str.4, ptr %15, align 4, !noalias !13
  store ptr %16, ptr %3, align 4
  %79 = load ptr, ptr %3, align 4
  store target("dx.CBuffer", %Camera) poison, ptr %79, align 4
  %80 = load i32, ptr %11, align 4, !noalias !13
  %81 = load i32, ptr %12, align 4, !noalias !13
  %82 = load i32, ptr %13, align 4, !noalias !13
  %83 = load i32, ptr %14, align 4, !noalias !13
  %84 = load ptr, ptr %15, align 4, !noalias !13
  %85 = call target("dx.CBuffer", %Camera) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Camerast(i32 %81, i32 %80, i32 %82, i32 %83, ptr %84)
  store target("dx.CBuffer", %Camera) %85, ptr %16, align 4, !noalias !13
  store ptr @_ZL6camera, ptr %1, align 4
  store ptr %16, ptr %2, align 4
  %86 = load ptr, ptr %1, align 4
  %87 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %88 = load target("dx.CBuffer", %Camera), ptr %87, align 4
  store target("dx.CBuffer", %Camera) %88, ptr %86, align 4
  %89 = call target("dx.CBuffer", %__cblayout_Bones) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Bonesst(i32 0, i32 1, i32 1, i32 0, ptr @Bones.str)
  store target("dx.CBuffer", %__cblayout_Bones) %89, ptr @Bones.cb, align 4
  %90 = call i32 @llvm.dx.thread.id(i32 0)
  %91 = insertelement <3 x i32> poison, i32 %90, i64 0
  %92 = call i32 @llvm.dx.thread.id(i32 1)
  %93 = insertelement <3 x i32> %91, i32 %92, i64 1
  %94 = call i32 @llvm.dx.thread.id(i32 2)
  %95 = insertelement <3 x i32> %93, i32 %94, i64 2
  %96 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %95, ptr %42, align 4
  store i32 %96, ptr %43, align 4
  %97 = load <3 x i32>, ptr %42, align 4
  %98 = extractelement <3 x i32> %97, i64 0
  %99 = uitofp reassoc nnan ninf nsz arcp afn i32 %98 to float
  %100 = insertelement <4 x float> poison, float %99, i32 0
  %101 = load <3 x i32>, ptr %42, align 4
  %102 = extractelement <3 x i32> %101, i64 1
  %103 = uitofp reassoc nnan ninf nsz arcp afn i32 %102 to float
  %104 = insertelement <4 x float> %100, float %103, i32 1
  %105 = load <3 x i32>, ptr %42, align 4
  %106 = extractelement <3 x i32> %105, i64 2
  %107 = uitofp reassoc nnan ninf nsz arcp afn i32 %106 to float
  %108 = insertelement <4 x float> %104, float %107, i32 2
  %109 = insertelement <4 x float> %108, float 1.000000e+00, i32 3
  store <4 x float> %109, ptr %44, align 4
  store ptr @_ZL6camera, ptr %38, align 4
  %110 = load ptr, ptr %38, align 4
  %111 = load target("dx.CBuffer", %Camera), ptr %110, align 4
  %112 = call noundef align 1 dereferenceable(92) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %111) [ "convergencectrl"(token %52) ]
  %113 = load <16 x float>, ptr addrspace(2) %112, align 4
  %114 = load <4 x float>, ptr %44, align 4
  %115 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v16f32.v4f32(<16 x float> %113, <4 x float> %114, i32 4, i32 4, i32 1)
  store ptr @_ZL6camera, ptr %39, align 4
  %116 = load ptr, ptr %39, align 4
  %117 = load target("dx.CBuffer", %Camera), ptr %116, align 4
  %118 = call noundef align 1 dereferenceable(92) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %117) [ "convergencectrl"(token %52) ]
  %119 = getelementptr inbounds nuw %Camera, ptr addrspace(2) %118, i32 0, i32 2
  %120 = load float, ptr addrspace(2) %119, align 4
  %121 = insertelement <4 x float> poison, float %120, i64 0
  %122 = shufflevector <4 x float> %121, <4 x float> poison, <4 x i32> zeroinitializer
  %123 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %115, %122
  store ptr @_ZL6camera, ptr %40, align 4
  %124 = load ptr, ptr %40, align 4
  %125 = load target("dx.CBuffer", %Camera), ptr %124, align 4
  %126 = call noundef align 1 dereferenceable(92) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %125) [ "convergencectrl"(token %52) ]
  %127 = getelementptr inbounds nuw %Camera, ptr addrspace(2) %126, i32 0, i32 1
  %128 = load <2 x float>, ptr addrspace(2) %127, align 4
  store <2 x float> %128, ptr %45, align 4
  %129 = getelementptr inbounds <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, ptr addrspace(2) %127, i32 0, i32 0, i32 1, i32 0
  %130 = getelementptr inbounds [3 x <2 x float>], ptr %45, i32 0, i32 1
  %131 = load <2 x float>, ptr addrspace(2) %129, align 4
  store <2 x float> %131, ptr %130, align 4
  %132 = getelementptr inbounds <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, ptr addrspace(2) %127, i32 0, i32 1
  %133 = getelementptr inbounds [3 x <2 x float>], ptr %45, i32 0, i32 2
  %134 = load <2 x float>, ptr addrspace(2) %132, align 4
  store <2 x float> %134, ptr %133, align 4
  %135 = load <6 x float>, ptr %45, align 4
  %136 = shufflevector <6 x float> %135, <6 x float> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 5>
  %137 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %123, %136
  %138 = load i32, ptr %43, align 4
  store ptr @_ZL3Out, ptr %34, align 4
  store i32 %138, ptr %35, align 4
  %139 = load ptr, ptr %34, align 4
  %140 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %139, align 4
  %141 = load i32, ptr %35, align 4
  %142 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %140, i32 %141) [ "convergencectrl"(token %52) ]
  store <4 x float> %137, ptr %142, align 4
  %143 = load i32, ptr %43, align 4
  store ptr @_ZL2In, ptr %32, align 4
  store i32 %143, ptr %33, align 4
  %144 = load ptr, ptr %32, align 4
  %145 = load target("dx.RawBuffer", i32, 0, 0), ptr %144, align 4
  %146 = load i32, ptr %33, align 4
  %147 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %145, i32 %146) [ "convergencectrl"(token %52) ]
  %148 = load i32, ptr %147, align 4
  %149 = and i32 %148, 1
  %150 = getelementptr <{ <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, target("dx.Padding", 4) }>, ptr addrspace(2) @bones, i32 %149, i32 0
  %151 = load <3 x float>, ptr addrspace(2) %150, align 4
  store <3 x float> %151, ptr %46, align 4
  %152 = getelementptr inbounds <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, ptr addrspace(2) %150, i32 0, i32 0, i32 1, i32 0
  %153 = getelementptr inbounds [4 x <3 x float>], ptr %46, i32 0, i32 1
  %154 = load <3 x float>, ptr addrspace(2) %152, align 4
  store <3 x float> %154, ptr %153, align 4
  %155 = getelementptr inbounds <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, ptr addrspace(2) %150, i32 0, i32 0, i32 2, i32 0
  %156 = getelementptr inbounds [4 x <3 x float>], ptr %46, i32 0, i32 2
  %157 = load <3 x float>, ptr addrspace(2) %155, align 4
  store <3 x float> %157, ptr %156, align 4
  %158 = getelementptr inbounds <{ [3 x <{ <3 x float>, target("dx.Padding", 4) }>], <3 x float> }>, ptr addrspace(2) %150, i32 0, i32 1
  %159 = getelementptr inbounds [4 x <3 x float>], ptr %46, i32 0, i32 3
  %160 = load <3 x float>, ptr addrspace(2) %158, align 4
  store <3 x float> %160, ptr %159, align 4
  %161 = load <12 x float>, ptr %46, align 4
  %162 = load <4 x float>, ptr %44, align 4
  %163 = call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.matrix.multiply.v3f32.v12f32.v4f32(<12 x float> %161, <4 x float> %162, i32 3, i32 4, i32 1)
  %164 = load i32, ptr %43, align 4
  %165 = urem i32 %164, 3
  %166 = add i32 3, %165
  %167 = load <3 x float>, ptr addrspace(2) @warp, align 4
  store <3 x float> %167, ptr %47, align 4
  %168 = getelementptr inbounds [2 x <3 x float>], ptr %47, i32 0, i32 1
  %169 = load <3 x float>, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @warp, i32 16), align 4
  store <3 x float> %169, ptr %168, align 4
  %170 = load <6 x float>, ptr %47, align 4
  %171 = extractelement <6 x float> %170, i32 %166
  store ptr @_ZL6camera, ptr %41, align 4
  %172 = load ptr, ptr %41, align 4
  %173 = load target("dx.CBuffer", %Camera), ptr %172, align 4
  %174 = call noundef align 1 dereferenceable(92) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Camerast(target("dx.CBuffer", %Camera) %173) [ "convergencectrl"(token %52) ]
  %175 = getelementptr inbounds nuw %Camera, ptr addrspace(2) %174, i32 0, i32 1
  %176 = load <2 x float>, ptr addrspace(2) %175, align 4
  store <2 x float> %176, ptr %48, align 4
  %177 = getelementptr inbounds <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, ptr addrspace(2) %175, i32 0, i32 0, i32 1, i32 0
  %178 = getelementptr inbounds [3 x <2 x float>], ptr %48, i32 0, i32 1
  %179 = load <2 x float>, ptr addrspace(2) %177, align 4
  store <2 x float> %179, ptr %178, align 4
  %180 = getelementptr inbounds <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, ptr addrspace(2) %175, i32 0, i32 1
  %181 = getelementptr inbounds [3 x <2 x float>], ptr %48, i32 0, i32 2
  %182 = load <2 x float>, ptr addrspace(2) %180, align 4
  store <2 x float> %182, ptr %181, align 4
  %183 = load <6 x float>, ptr %48, align 4
  %184 = extractelement <6 x float> %183, i32 2
  %185 = fadd reassoc nnan ninf nsz arcp afn float %171, %184
  store <3 x float> %163, ptr %49, align 4
  %186 = load <3 x float>, ptr %49, align 4
  %187 = extractelement <3 x float> %186, i64 0
  %188 = insertelement <4 x float> poison, float %187, i32 0
  store <3 x float> %163, ptr %50, align 4
  %189 = load <3 x float>, ptr %50, align 4
  %190 = extractelement <3 x float> %189, i64 1
  %191 = insertelement <4 x float> %188, float %190, i32 1
  store <3 x float> %163, ptr %51, align 4
  %192 = load <3 x float>, ptr %51, align 4
  %193 = extractelement <3 x float> %192, i64 2
  %194 = insertelement <4 x float> %191, float %193, i32 2
  %195 = insertelement <4 x float> %194, float %185, i32 3
  %196 = load i32, ptr %43, align 4
  %197 = add i32 16, %196
  store ptr @_ZL3Out, ptr %36, align 4
  store i32 %197, ptr %37, align 4
  %198 = load ptr, ptr %36, align 4
  %199 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %198, align 4
  %200 = load i32, ptr %37, align 4
  %201 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %199, i32 %200) [ "convergencectrl"(token %52) ]
  store <4 x float> %195, ptr %201, align 4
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

!0 = !{ptr @Bones.cb, ptr addrspace(2) @bones, ptr addrspace(2) @warp}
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
