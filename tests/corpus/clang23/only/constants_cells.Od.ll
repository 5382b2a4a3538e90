; ModuleID = 'constants_cells.hlsl'
source_filename = "constants_cells.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%"class.hlsl::ConstantBuffer" = type { target("dx.CBuffer", %Scene) }
%Scene = type <{ i32, target("dx.Padding", 12), <{ [2 x <{ <3 x i32>, target("dx.Padding", 4) }>], <3 x i32> }>, target("dx.Padding", 4), <{ [2 x <{ <3 x i32>, target("dx.Padding", 4) }>], <3 x i32> }>, target("dx.Padding", 4), <{ [2 x <{ <2 x i32>, target("dx.Padding", 8) }>], <2 x i32> }>, target("dx.Padding", 8), <{ [2 x <{ <2 x i32>, target("dx.Padding", 8) }>], <2 x i32> }>, target("dx.Padding", 8), <{ [3 x <{ <3 x i32>, target("dx.Padding", 4) }>], <3 x i32> }>, target("dx.Padding", 4), <{ [2 x <{ <2 x i32>, target("dx.Padding", 8) }>], <2 x i32> }>, target("dx.Padding", 8), <{ [2 x <{ i32, target("dx.Padding", 12) }>], i32 }>, target("dx.Padding", 12), <{ [1 x <{ %Inner, target("dx.Padding", 4) }>], %Inner }>, target("dx.Padding", 4), <{ [1 x <{ <3 x i64>, target("dx.Padding", 8) }>], <3 x i64> }> }>
%Inner = type <{ <{ [1 x <{ <2 x i32>, target("dx.Padding", 8) }>], <2 x i32> }>, i32 }>

@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL5scene = internal global %"class.hlsl::ConstantBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"scene\00", align 1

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
  %13 = alloca %"class.hlsl::ConstantBuffer", align 4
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
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca i32, align 4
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
  %45 = alloca i32, align 4
  %46 = alloca ptr, align 4
  %47 = alloca i32, align 4
  %48 = alloca ptr, align 4
  %49 = alloca i32, align 4
  %50 = alloca ptr, align 4
  %51 = alloca ptr, align 4
  %52 = alloca ptr, align 4
  %53 = alloca ptr, align 4
  %54 = alloca ptr, align 4
  %55 = alloca ptr, align 4
  %56 = alloca ptr, align 4
  %57 = alloca ptr, align 4
  %58 = alloca ptr, align 4
  %59 = alloca ptr, align 4
  %60 = alloca ptr, align 4
  %61 = alloca ptr, align 4
  %62 = alloca ptr, align 4
  %63 = alloca ptr, align 4
  %64 = alloca ptr, align 4
  %65 = alloca ptr, align 4
  %66 = alloca i32, align 4
  %67 = alloca i32, align 4
  %68 = alloca [2 x <2 x i32>], align 4
  %69 = alloca [3 x <2 x i32>], align 4
  %70 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL3Out, ptr %14, align 4, !noalias !4
  store i32 0, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 1, ptr %17, align 4, !noalias !4
  store i32 0, ptr %18, align 4, !noalias !4
  store ptr @.str, ptr %19, align 4, !noalias !4
  store i32 0, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %71 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %71, align 4
  %72 = load i32, ptr %15, align 4, !noalias !4
  %73 = load i32, ptr %16, align 4, !noalias !4
  %74 = load i32, ptr %17, align 4, !noalias !4
  %75 = load i32, ptr %18, align 4, !noalias !4
  %76 = load ptr, ptr %19, align 4, !noalias !4
  %77 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %73, i32 %72, i32 %74, i32 %75, ptr %76)
  store target("dx.RawBuffer", i32, 1, 0) %77, ptr %21, align 4, !noalias !4
  %78 = load target("dx.RawBuffer", i32, 1, 0), ptr %21, align 4, !noalias !4
  %79 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %21, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %78, ptr %79, align 4, !noalias !4
  store ptr @_ZL3Out, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %80 = load ptr, ptr %4, align 4
  %81 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %82 = load target("dx.RawBuffer", i32, 1, 0), ptr %81, align 4
  store target("dx.RawBuffer", i32, 1, 0) %82, ptr %80, align 4
  %83 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %84 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %83, i32 0, i32 1
  %85 = load target("dx.RawBuffer", i32, 1, 0), ptr %84, align 4
  %86 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %80, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %85, ptr %86, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5scene, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store ptr %13, ptr %3, align 4
  %87 = load ptr, ptr %3, align 4
  store target("dx.CBuffer", %Scene) poison, ptr %87, align 4
  %88 = load i32, ptr %8, align 4, !noalias !9
  %89 = load i32, ptr %9, align 4, !noalias !9
  %90 = load i32, ptr %10, align 4, !noalias !9
  %91 = load i32, ptr %11, align 4, !noalias !9
  %92 = load ptr, ptr %12, align 4, !noalias !9
  %93 = call target("dx.CBuffer", %Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Scenest(i32 %89, i32 %88, i32 %90, i32 %91, ptr %92)
  store target("dx.CBuffer", %Scene) %93, ptr %13, align 4, !noalias !9
  store ptr @_ZL5scene, ptr %1, align 4
  store ptr %13, ptr %2, align 4
  %94 = load ptr, ptr %1, align 4
  %95 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %96 = load target("dx.CBuffer", %Scene), ptr %95, align 4
  store target("dx.CBuffer", %Scene) %96, ptr %94, align 4
  %97 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %97, ptr %66, align 4
  %98 = load i32, ptr %66, align 4
  %99 = mul i32 16, %98
  store i32 %99, ptr %67, align 4
  store ptr @_ZL5scene, ptr %50, align 4
  %100 = load ptr, ptr %50, align 4
  %101 = load target("dx.CBuffer", %Scene), ptr %100, align 4
  %102 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %101) [ "convergencectrl"(token %70) ]
  %103 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %102, i32 0, i32 6
  %104 = load <6 x i32>, ptr addrspace(2) %103, align 4
  %105 = extractelement <6 x i32> %104, i32 3
  %106 = load i32, ptr %67, align 4
  store ptr @_ZL3Out, ptr %22, align 4
  store i32 %106, ptr %23, align 4
  %107 = load ptr, ptr %22, align 4
  %108 = load target("dx.RawBuffer", i32, 1, 0), ptr %107, align 4
  %109 = load i32, ptr %23, align 4
  %110 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %108, i32 %109) [ "convergencectrl"(token %70) ]
  store i32 %105, ptr %110, align 4
  store ptr @_ZL5scene, ptr %51, align 4
  %111 = load ptr, ptr %51, align 4
  %112 = load target("dx.CBuffer", %Scene), ptr %111, align 4
  %113 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %112) [ "convergencectrl"(token %70) ]
  %114 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %113, i32 0, i32 2
  %115 = load <9 x i32>, ptr addrspace(2) %114, align 4
  %116 = extractelement <9 x i32> %115, i32 5
  %117 = load i32, ptr %67, align 4
  %118 = add i32 %117, 1
  store ptr @_ZL3Out, ptr %24, align 4
  store i32 %118, ptr %25, align 4
  %119 = load ptr, ptr %24, align 4
  %120 = load target("dx.RawBuffer", i32, 1, 0), ptr %119, align 4
  %121 = load i32, ptr %25, align 4
  %122 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %120, i32 %121) [ "convergencectrl"(token %70) ]
  store i32 %116, ptr %122, align 4
  store ptr @_ZL5scene, ptr %52, align 4
  %123 = load ptr, ptr %52, align 4
  %124 = load target("dx.CBuffer", %Scene), ptr %123, align 4
  %125 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %124) [ "convergencectrl"(token %70) ]
  %126 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %125, i32 0, i32 8
  %127 = load <6 x i32>, ptr addrspace(2) %126, align 4
  %128 = extractelement <6 x i32> %127, i32 5
  %129 = load i32, ptr %67, align 4
  %130 = add i32 %129, 2
  store ptr @_ZL3Out, ptr %26, align 4
  store i32 %130, ptr %27, align 4
  %131 = load ptr, ptr %26, align 4
  %132 = load target("dx.RawBuffer", i32, 1, 0), ptr %131, align 4
  %133 = load i32, ptr %27, align 4
  %134 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %132, i32 %133) [ "convergencectrl"(token %70) ]
  store i32 %128, ptr %134, align 4
  %135 = load i32, ptr %66, align 4
  %136 = load i32, ptr %66, align 4
  %137 = add i32 %136, 1
  %138 = mul i32 %137, 3
  %139 = add i32 %138, %135
  store ptr @_ZL5scene, ptr %53, align 4
  %140 = load ptr, ptr %53, align 4
  %141 = load target("dx.CBuffer", %Scene), ptr %140, align 4
  %142 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %141) [ "convergencectrl"(token %70) ]
  %143 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %142, i32 0, i32 4
  %144 = load <9 x i32>, ptr addrspace(2) %143, align 4
  %145 = extractelement <9 x i32> %144, i32 %139
  %146 = load i32, ptr %67, align 4
  %147 = add i32 %146, 3
  store ptr @_ZL3Out, ptr %28, align 4
  store i32 %147, ptr %29, align 4
  %148 = load ptr, ptr %28, align 4
  %149 = load target("dx.RawBuffer", i32, 1, 0), ptr %148, align 4
  %150 = load i32, ptr %29, align 4
  %151 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %149, i32 %150) [ "convergencectrl"(token %70) ]
  store i32 %145, ptr %151, align 4
  %152 = load i32, ptr %66, align 4
  %153 = icmp ne i32 %152, 0
  br i1 %153, label %154, label %161

154:                                              ; preds = %0
  store ptr @_ZL5scene, ptr %65, align 4
  %155 = load ptr, ptr %65, align 4
  %156 = load target("dx.CBuffer", %Scene), ptr %155, align 4
  %157 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %156) [ "convergencectrl"(token %70) ]
  %158 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %157, i32 0, i32 2
  %159 = load <9 x i32>, ptr addrspace(2) %158, align 4
  %160 = extractelement <9 x i32> %159, i32 7
  br label %168

161:                                              ; preds = %0
  store ptr @_ZL5scene, ptr %54, align 4
  %162 = load ptr, ptr %54, align 4
  %163 = load target("dx.CBuffer", %Scene), ptr %162, align 4
  %164 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %163) [ "convergencectrl"(token %70) ]
  %165 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %164, i32 0, i32 4
  %166 = load <9 x i32>, ptr addrspace(2) %165, align 4
  %167 = extractelement <9 x i32> %166, i32 8
  br label %168

168:                                              ; preds = %161, %154
  %169 = phi i32 [ %160, %154 ], [ %167, %161 ]
  %170 = load i32, ptr %67, align 4
  %171 = add i32 %170, 4
  store ptr @_ZL3Out, ptr %30, align 4
  store i32 %171, ptr %31, align 4
  %172 = load ptr, ptr %30, align 4
  %173 = load target("dx.RawBuffer", i32, 1, 0), ptr %172, align 4
  %174 = load i32, ptr %31, align 4
  %175 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %173, i32 %174) [ "convergencectrl"(token %70) ]
  store i32 %169, ptr %175, align 4
  %176 = load i32, ptr %66, align 4
  %177 = icmp ne i32 %176, 0
  br i1 %177, label %178, label %183

178:                                              ; preds = %168
  store ptr @_ZL5scene, ptr %64, align 4
  %179 = load ptr, ptr %64, align 4
  %180 = load target("dx.CBuffer", %Scene), ptr %179, align 4
  %181 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %180) [ "convergencectrl"(token %70) ]
  %182 = load i32, ptr addrspace(2) %181, align 4
  br label %190

183:                                              ; preds = %168
  store ptr @_ZL5scene, ptr %55, align 4
  %184 = load ptr, ptr %55, align 4
  %185 = load target("dx.CBuffer", %Scene), ptr %184, align 4
  %186 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %185) [ "convergencectrl"(token %70) ]
  %187 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %186, i32 0, i32 6
  %188 = load <6 x i32>, ptr addrspace(2) %187, align 4
  %189 = extractelement <6 x i32> %188, i32 4
  br label %190

190:                                              ; preds = %178, %183
  %191 = phi i32 [ %182, %178 ], [ %189, %183 ]
  %192 = load i32, ptr %67, align 4
  %193 = add i32 %192, 5
  store ptr @_ZL3Out, ptr %32, align 4
  store i32 %193, ptr %33, align 4
  %194 = load ptr, ptr %32, align 4
  %195 = load target("dx.RawBuffer", i32, 1, 0), ptr %194, align 4
  %196 = load i32, ptr %33, align 4
  %197 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %195, i32 %196) [ "convergencectrl"(token %70) ]
  store i32 %191, ptr %197, align 4
  %198 = load i32, ptr %66, align 4
  store ptr @_ZL5scene, ptr %56, align 4
  %199 = load ptr, ptr %56, align 4
  %200 = load target("dx.CBuffer", %Scene), ptr %199, align 4
  %201 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %200) [ "convergencectrl"(token %70) ]
  %202 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %201, i32 0, i32 16
  %203 = getelementptr <{ %Inner, target("dx.Padding", 4) }>, ptr addrspace(2) %202, i32 %198, i32 0
  %204 = load <4 x i32>, ptr addrspace(2) %203, align 4
  %205 = extractelement <4 x i32> %204, i32 3
  %206 = load i32, ptr %67, align 4
  %207 = add i32 %206, 6
  store ptr @_ZL3Out, ptr %34, align 4
  store i32 %207, ptr %35, align 4
  %208 = load ptr, ptr %34, align 4
  %209 = load target("dx.RawBuffer", i32, 1, 0), ptr %208, align 4
  %210 = load i32, ptr %35, align 4
  %211 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %209, i32 %210) [ "convergencectrl"(token %70) ]
  store i32 %205, ptr %211, align 4
  store ptr @_ZL5scene, ptr %57, align 4
  %212 = load ptr, ptr %57, align 4
  %213 = load target("dx.CBuffer", %Scene), ptr %212, align 4
  %214 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %213) [ "convergencectrl"(token %70) ]
  %215 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %214, i32 0, i32 10
  %216 = load <12 x i32>, ptr addrspace(2) %215, align 4
  %217 = shufflevector <12 x i32> %216, <12 x i32> poison, <4 x i32> <i32 0, i32 1, i32 3, i32 4>
  store <4 x i32> %217, ptr %68, align 4
  %218 = load <4 x i32>, ptr %68, align 4
  %219 = extractelement <4 x i32> %218, i32 0
  %220 = insertelement <2 x i32> poison, i32 %219, i32 0
  %221 = extractelement <4 x i32> %218, i32 2
  %222 = insertelement <2 x i32> %220, i32 %221, i32 1
  %223 = load <4 x i32>, ptr %68, align 4
  %224 = extractelement <4 x i32> %223, i32 1
  %225 = insertelement <2 x i32> poison, i32 %224, i32 0
  %226 = extractelement <4 x i32> %223, i32 3
  %227 = insertelement <2 x i32> %225, i32 %226, i32 1
  %228 = call i32 @llvm.dx.sdot.v2i32(<2 x i32> %222, <2 x i32> %227)
  %229 = load i32, ptr %67, align 4
  %230 = add i32 %229, 7
  store ptr @_ZL3Out, ptr %36, align 4
  store i32 %230, ptr %37, align 4
  %231 = load ptr, ptr %36, align 4
  %232 = load target("dx.RawBuffer", i32, 1, 0), ptr %231, align 4
  %233 = load i32, ptr %37, align 4
  %234 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %232, i32 %233) [ "convergencectrl"(token %70) ]
  store i32 %228, ptr %234, align 4
  store ptr @_ZL5scene, ptr %58, align 4
  %235 = load ptr, ptr %58, align 4
  %236 = load target("dx.CBuffer", %Scene), ptr %235, align 4
  %237 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %236) [ "convergencectrl"(token %70) ]
  %238 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %237, i32 0, i32 18
  %239 = load <6 x i64>, ptr addrspace(2) %238, align 8
  %240 = extractelement <6 x i64> %239, i32 3
  %241 = ashr i64 %240, 9
  %242 = trunc i64 %241 to i32
  %243 = load i32, ptr %67, align 4
  %244 = add i32 %243, 8
  store ptr @_ZL3Out, ptr %38, align 4
  store i32 %244, ptr %39, align 4
  %245 = load ptr, ptr %38, align 4
  %246 = load target("dx.RawBuffer", i32, 1, 0), ptr %245, align 4
  %247 = load i32, ptr %39, align 4
  %248 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %246, i32 %247) [ "convergencectrl"(token %70) ]
  store i32 %242, ptr %248, align 4
  store ptr @_ZL5scene, ptr %59, align 4
  %249 = load ptr, ptr %59, align 4
  %250 = load target("dx.CBuffer", %Scene), ptr %249, align 4
  %251 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %250) [ "convergencectrl"(token %70) ]
  %252 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %251, i32 0, i32 8
  %253 = load <2 x i32>, ptr addrspace(2) %252, align 4
  store <2 x i32> %253, ptr %69, align 4
  %254 = getelementptr inbounds <{ [2 x <{ <2 x i32>, target("dx.Padding", 8) }>], <2 x i32> }>, ptr addrspace(2) %252, i32 0, i32 0, i32 1, i32 0
  %255 = getelementptr inbounds [3 x <2 x i32>], ptr %69, i32 0, i32 1
  %256 = load <2 x i32>, ptr addrspace(2) %254, align 4
  store <2 x i32> %256, ptr %255, align 4
  %257 = getelementptr inbounds <{ [2 x <{ <2 x i32>, target("dx.Padding", 8) }>], <2 x i32> }>, ptr addrspace(2) %252, i32 0, i32 1
  %258 = getelementptr inbounds [3 x <2 x i32>], ptr %69, i32 0, i32 2
  %259 = load <2 x i32>, ptr addrspace(2) %257, align 4
  store <2 x i32> %259, ptr %258, align 4
  %260 = load <6 x i32>, ptr %69, align 4
  %261 = extractelement <6 x i32> %260, i32 2
  %262 = load i32, ptr %67, align 4
  %263 = add i32 %262, 9
  store ptr @_ZL3Out, ptr %40, align 4
  store i32 %263, ptr %41, align 4
  %264 = load ptr, ptr %40, align 4
  %265 = load target("dx.RawBuffer", i32, 1, 0), ptr %264, align 4
  %266 = load i32, ptr %41, align 4
  %267 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %265, i32 %266) [ "convergencectrl"(token %70) ]
  store i32 %261, ptr %267, align 4
  store ptr @_ZL5scene, ptr %60, align 4
  %268 = load ptr, ptr %60, align 4
  %269 = load target("dx.CBuffer", %Scene), ptr %268, align 4
  %270 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %269) [ "convergencectrl"(token %70) ]
  %271 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %270, i32 0, i32 12
  %272 = getelementptr <{ <2 x i32>, target("dx.Padding", 8) }>, ptr addrspace(2) %271, i32 2, i32 0
  %273 = load <2 x i32>, ptr addrspace(2) %272, align 16
  %274 = extractelement <2 x i32> %273, i32 1
  %275 = load i32, ptr %67, align 4
  %276 = add i32 %275, 10
  store ptr @_ZL3Out, ptr %42, align 4
  store i32 %276, ptr %43, align 4
  %277 = load ptr, ptr %42, align 4
  %278 = load target("dx.RawBuffer", i32, 1, 0), ptr %277, align 4
  %279 = load i32, ptr %43, align 4
  %280 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %278, i32 %279) [ "convergencectrl"(token %70) ]
  store i32 %274, ptr %280, align 4
  store ptr @_ZL5scene, ptr %61, align 4
  %281 = load ptr, ptr %61, align 4
  %282 = load target("dx.CBuffer", %Scene), ptr %281, align 4
  %283 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %282) [ "convergencectrl"(token %70) ]
  %284 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %283, i32 0, i32 12
  %285 = getelementptr <{ <2 x i32>, target("dx.Padding", 8) }>, ptr addrspace(2) %284, i32 1, i32 0
  %286 = load <2 x i32>, ptr addrspace(2) %285, align 16
  %287 = load i32, ptr %66, align 4
  %288 = extractelement <2 x i32> %286, i32 %287
  %289 = load i32, ptr %67, align 4
  %290 = add i32 %289, 11
  store ptr @_ZL3Out, ptr %44, align 4
  store i32 %290, ptr %45, align 4
  %291 = load ptr, ptr %44, align 4
  %292 = load target("dx.RawBuffer", i32, 1, 0), ptr %291, align 4
  %293 = load i32, ptr %45, align 4
  %294 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %292, i32 %293) [ "convergencectrl"(token %70) ]
  store i32 %288, ptr %294, align 4
  %295 = load i32, ptr %66, align 4
  store ptr @_ZL5scene, ptr %62, align 4
  %296 = load ptr, ptr %62, align 4
  %297 = load target("dx.CBuffer", %Scene), ptr %296, align 4
  %298 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %297) [ "convergencectrl"(token %70) ]
  %299 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %298, i32 0, i32 12
  %300 = getelementptr <{ <2 x i32>, target("dx.Padding", 8) }>, ptr addrspace(2) %299, i32 %295, i32 0
  %301 = load <2 x i32>, ptr addrspace(2) %300, align 16
  %302 = extractelement <2 x i32> %301, i32 1
  %303 = load i32, ptr %67, align 4
  %304 = add i32 %303, 12
  store ptr @_ZL3Out, ptr %46, align 4
  store i32 %304, ptr %47, align 4
  %305 = load ptr, ptr %46, align 4
  %306 = load target("dx.RawBuffer", i32, 1, 0), ptr %305, align 4
  %307 = load i32, ptr %47, align 4
  %308 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %306, i32 %307) [ "convergencectrl"(token %70) ]
  store i32 %302, ptr %308, align 4
  %309 = load i32, ptr %66, align 4
  %310 = add i32 %309, 1
  store ptr @_ZL5scene, ptr %63, align 4
  %311 = load ptr, ptr %63, align 4
  %312 = load target("dx.CBuffer", %Scene), ptr %311, align 4
  %313 = call noundef align 1 dereferenceable(296) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %312) [ "convergencectrl"(token %70) ]
  %314 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %313, i32 0, i32 14
  %315 = getelementptr <{ i32, target("dx.Padding", 12) }>, ptr addrspace(2) %314, i32 %310, i32 0
  %316 = load i32, ptr addrspace(2) %315, align 16
  %317 = load i32, ptr %67, align 4
  %318 = add i32 %317, 13
  store ptr @_ZL3Out, ptr %48, align 4
  store i32 %318, ptr %49, align 4
  %319 = load ptr, ptr %48, align 4
  %320 = load target("dx.RawBuffer", i32, 1, 0), ptr %319, align 4
  %321 = load i32, ptr %49, align 4
  %322 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %320, i32 %321) [ "convergencectrl"(token %70) ]
  store i32 %316, ptr %322, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sdot.v2i32(<2 x i32>, <2 x i32>) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Scenest(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene)) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIiE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl14ConstantBufferI5SceneE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl14ConstantBufferI5SceneE19__createFromBindingEjjijPKc"}
