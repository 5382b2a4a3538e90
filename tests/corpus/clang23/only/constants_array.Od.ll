; ModuleID = 'constants_array.hlsl'
source_filename = "constants_array.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%struct.Draw = type { <4 x float>, <2 x float> }
%"class.hlsl::ConstantBuffer" = type { target("dx.CBuffer", %Draw) }
%Draw = type <{ <4 x float>, <2 x float> }>

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@draws.str = private unnamed_addr constant [6 x i8] c"draws\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef nofpclass(nan inf) float @_Z4area4Draw(ptr noundef align 1 dead_on_return %0) #1 {
  %2 = call token @llvm.experimental.convergence.entry()
  %3 = alloca ptr, align 4
  store ptr %0, ptr %3, align 4
  %4 = getelementptr inbounds nuw %struct.Draw, ptr %0, i32 0, i32 1
  %5 = load <2 x float>, ptr %4, align 1
  %6 = extractelement <2 x float> %5, i32 0
  %7 = getelementptr inbounds nuw %struct.Draw, ptr %0, i32 0, i32 1
  %8 = load <2 x float>, ptr %7, align 1
  %9 = extractelement <2 x float> %8, i32 1
  %10 = fmul reassoc nnan ninf nsz arcp afn float %6, %9
  ret float %10
}

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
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
  %35 = alloca i32, align 4
  %36 = alloca ptr, align 4
  %37 = alloca i32, align 4
  %38 = alloca ptr, align 4
  %39 = alloca i32, align 4
  %40 = alloca ptr, align 4
  %41 = alloca ptr, align 4
  %42 = alloca ptr, align 4
  %43 = alloca ptr, align 4
  %44 = alloca ptr, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca i32, align 4
  %48 = alloca i32, align 4
  %49 = alloca ptr, align 4
  %50 = alloca %"class.hlsl::ConstantBuffer", align 4
  %51 = alloca ptr, align 4
  %52 = alloca i32, align 4
  %53 = alloca i32, align 4
  %54 = alloca i32, align 4
  %55 = alloca i32, align 4
  %56 = alloca ptr, align 4
  %57 = alloca %"class.hlsl::ConstantBuffer", align 4
  %58 = alloca ptr, align 4
  %59 = alloca i32, align 4
  %60 = alloca i32, align 4
  %61 = alloca i32, align 4
  %62 = alloca i32, align 4
  %63 = alloca ptr, align 4
  %64 = alloca %"class.hlsl::ConstantBuffer", align 4
  %65 = alloca ptr, align 4
  %66 = alloca i32, align 4
  %67 = alloca i32, align 4
  %68 = alloca i32, align 4
  %69 = alloca i32, align 4
  %70 = alloca ptr, align 4
  %71 = alloca %"class.hlsl::ConstantBuffer", align 4
  %72 = alloca ptr, align 4
  %73 = alloca ptr, align 4
  %74 = alloca i32, align 4
  %75 = alloca %struct.Draw, align 1
  %76 = alloca %"class.hlsl::ConstantBuffer", align 4
  %77 = alloca %"class.hlsl::ConstantBuffer", align 4
  %78 = alloca %struct.Draw, align 1
  %79 = alloca %"class.hlsl::ConstantBuffer", align 4
  %80 = alloca %struct.Draw, align 1
  %81 = alloca %"class.hlsl::ConstantBuffer", align 4
  %82 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %83 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %83, align 4
  %84 = load i32, ptr %16, align 4, !noalias !4
  %85 = load i32, ptr %17, align 4, !noalias !4
  %86 = load i32, ptr %18, align 4, !noalias !4
  %87 = load i32, ptr %19, align 4, !noalias !4
  %88 = load ptr, ptr %20, align 4, !noalias !4
  %89 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %85, i32 %84, i32 %86, i32 %87, ptr %88)
  store target("dx.RawBuffer", i32, 0, 0) %89, ptr %21, align 4, !noalias !4
  store ptr @_ZL2In, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %90 = load ptr, ptr %4, align 4
  %91 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %92 = load target("dx.RawBuffer", i32, 0, 0), ptr %91, align 4
  store target("dx.RawBuffer", i32, 0, 0) %92, ptr %90, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL3Out, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %93 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %93, align 4
  %94 = load i32, ptr %8, align 4, !noalias !9
  %95 = load i32, ptr %9, align 4, !noalias !9
  %96 = load i32, ptr %10, align 4, !noalias !9
  %97 = load i32, ptr %11, align 4, !noalias !9
  %98 = load ptr, ptr %12, align 4, !noalias !9
  %99 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %95, i32 %94, i32 %96, i32 %97, ptr %98)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %99, ptr %14, align 4, !noalias !9
  %100 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %14, align 4, !noalias !9
  %101 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %100, ptr %101, align 4, !noalias !9
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %102 = load ptr, ptr %1, align 4
  %103 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %104 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %103, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %104, ptr %102, align 4
  %105 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %106 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %105, i32 0, i32 1
  %107 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %106, align 4
  %108 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %102, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %107, ptr %108, align 4
  %109 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %109, ptr %74, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr %76, ptr %44, align 4, !noalias !12
  store i32 0, ptr %45, align 4, !noalias !12
  store i32 0, ptr %46, align 4, !noalias !12
  store i32 3, ptr %47, align 4, !noalias !12
  store i32 0, ptr %48, align 4, !noalias !12
  store ptr @draws.str, ptr %49, align 4, !noalias !12
  store ptr %50, ptr %33, align 4
  %110 = load ptr, ptr %33, align 4
  store target("dx.CBuffer", %Draw) poison, ptr %110, align 4
  %111 = load i32, ptr %45, align 4, !noalias !12
  %112 = load i32, ptr %46, align 4, !noalias !12
  %113 = load i32, ptr %47, align 4, !noalias !12
  %114 = load i32, ptr %48, align 4, !noalias !12
  %115 = load ptr, ptr %49, align 4, !noalias !12
  %116 = call target("dx.CBuffer", %Draw) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Drawst(i32 %112, i32 %111, i32 %113, i32 %114, ptr %115)
  store target("dx.CBuffer", %Draw) %116, ptr %50, align 4, !noalias !12
  store ptr %76, ptr %28, align 4
  store ptr %50, ptr %29, align 4
  %117 = load ptr, ptr %28, align 4
  %118 = load ptr, ptr %29, align 4, !nonnull !7, !align !8
  %119 = load target("dx.CBuffer", %Draw), ptr %118, align 4
  store target("dx.CBuffer", %Draw) %119, ptr %117, align 4
  store ptr %76, ptr %40, align 4
  %120 = load ptr, ptr %40, align 4
  %121 = load target("dx.CBuffer", %Draw), ptr %120, align 4
  %122 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Drawst(target("dx.CBuffer", %Draw) %121) [ "convergencectrl"(token %82) ]
  %123 = load <4 x float>, ptr addrspace(2) %122, align 4
  store <4 x float> %123, ptr %75, align 4
  %124 = getelementptr inbounds %Draw, ptr addrspace(2) %122, i32 0, i32 1
  %125 = getelementptr inbounds %struct.Draw, ptr %75, i32 0, i32 1
  %126 = load <2 x float>, ptr addrspace(2) %124, align 4
  store <2 x float> %126, ptr %125, align 4
  store ptr @_ZL2In, ptr %38, align 4
  store i32 0, ptr %39, align 4
  %127 = load ptr, ptr %38, align 4
  %128 = load target("dx.RawBuffer", i32, 0, 0), ptr %127, align 4
  %129 = load i32, ptr %39, align 4
  %130 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %128, i32 %129) [ "convergencectrl"(token %82) ]
  %131 = load i32, ptr %130, align 4
  %132 = urem i32 %131, 3
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr %77, ptr %51, align 4, !noalias !15
  store i32 0, ptr %52, align 4, !noalias !15
  store i32 0, ptr %53, align 4, !noalias !15
  store i32 3, ptr %54, align 4, !noalias !15
  store i32 %132, ptr %55, align 4, !noalias !15
  store ptr @draws.str, ptr %56, align 4, !noalias !15
  store ptr %57, ptr %32, align 4
  %133 = load ptr, ptr %32, align 4
  store target("dx.CBuffer", %Draw) poison, ptr %133, align 4
  %134 = load i32, ptr %52, align 4, !noalias !15
  %135 = load i32, ptr %53, align 4, !noalias !15
  %136 = load i32, ptr %54, align 4, !noalias !15
  %137 = load i32, ptr %55, align 4, !noalias !15
  %138 = load ptr, ptr %56, align 4, !noalias !15
  %139 = call target("dx.CBuffer", %Draw) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Drawst(i32 %135, i32 %134, i32 %136, i32 %137, ptr %138)
  store target("dx.CBuffer", %Draw) %139, ptr %57, align 4, !noalias !15
  store ptr %77, ptr %26, align 4
  store ptr %57, ptr %27, align 4
  %140 = load ptr, ptr %26, align 4
  %141 = load ptr, ptr %27, align 4, !nonnull !7, !align !8
  %142 = load target("dx.CBuffer", %Draw), ptr %141, align 4
  store target("dx.CBuffer", %Draw) %142, ptr %140, align 4
  store ptr %77, ptr %41, align 4
  %143 = load ptr, ptr %41, align 4
  %144 = load target("dx.CBuffer", %Draw), ptr %143, align 4
  %145 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Drawst(target("dx.CBuffer", %Draw) %144) [ "convergencectrl"(token %82) ]
  %146 = load <4 x float>, ptr addrspace(2) %145, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %78, ptr align 1 %75, i32 24, i1 false)
  store ptr %78, ptr %72, align 4
  %147 = getelementptr inbounds nuw %struct.Draw, ptr %78, i32 0, i32 1
  %148 = load <2 x float>, ptr %147, align 1
  %149 = extractelement <2 x float> %148, i32 0
  %150 = getelementptr inbounds nuw %struct.Draw, ptr %78, i32 0, i32 1
  %151 = load <2 x float>, ptr %150, align 1
  %152 = extractelement <2 x float> %151, i32 1
  %153 = fmul reassoc nnan ninf nsz arcp afn float %149, %152
  %154 = insertelement <4 x float> poison, float %153, i64 0
  %155 = shufflevector <4 x float> %154, <4 x float> poison, <4 x i32> zeroinitializer
  %156 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %146, %155
  %157 = load i32, ptr %74, align 4
  store ptr @_ZL3Out, ptr %34, align 4
  store i32 %157, ptr %35, align 4
  %158 = load ptr, ptr %34, align 4
  %159 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %158, align 4
  %160 = load i32, ptr %35, align 4
  %161 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %159, i32 %160) [ "convergencectrl"(token %82) ]
  store <4 x float> %156, ptr %161, align 4
  %162 = load i32, ptr %74, align 4
  %163 = urem i32 %162, 3
  %164 = call i32 @llvm.dx.resource.nonuniformindex(i32 %163)
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr %79, ptr %58, align 4, !noalias !18
  store i32 0, ptr %59, align 4, !noalias !18
  store i32 0, ptr %60, align 4, !noalias !18
  store i32 3, ptr %61, align 4, !noalias !18
  store i32 %164, ptr %62, align 4, !noalias !18
  store ptr @draws.str, ptr %63, align 4, !noalias !18
  store ptr %64, ptr %31, align 4
  %165 = load ptr, ptr %31, align 4
  store target("dx.CBuffer", %Draw) poison, ptr %165, align 4
  %166 = load i32, ptr %59, align 4, !noalias !18
  %167 = load i32, ptr %60, align 4, !noalias !18
  %168 = load i32, ptr %61, align 4, !noalias !18
  %169 = load i32, ptr %62, align 4, !noalias !18
  %170 = load ptr, ptr %63, align 4, !noalias !18
  %171 = call target("dx.CBuffer", %Draw) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Drawst(i32 %167, i32 %166, i32 %168, i32 %169, ptr %170)
  store target("dx.CBuffer", %Draw) %171, ptr %64, align 4, !noalias !18
  store ptr %79, ptr %24, align 4
  store ptr %64, ptr %25, align 4
  %172 = load ptr, ptr %24, align 4
  %173 = load ptr, ptr %25, align 4, !nonnull !7, !align !8
  %174 = load target("dx.CBuffer", %Draw), ptr %173, align 4
  store target("dx.CBuffer", %Draw) %174, ptr %172, align 4
  store ptr %79, ptr %42, align 4
  %175 = load ptr, ptr %42, align 4
  %176 = load target("dx.CBuffer", %Draw), ptr %175, align 4
  %177 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Drawst(target("dx.CBuffer", %Draw) %176) [ "convergencectrl"(token %82) ]
  %178 = getelementptr inbounds nuw %Draw, ptr addrspace(2) %177, i32 0, i32 1
  %179 = load <2 x float>, ptr addrspace(2) %178, align 4
  %180 = shufflevector <2 x float> %179, <2 x float> poison, <4 x i32> <i32 0, i32 1, i32 0, i32 1>
  call void @llvm.experimental.noalias.scope.decl(metadata !21)
  store ptr %81, ptr %65, align 4, !noalias !21
  store i32 0, ptr %66, align 4, !noalias !21
  store i32 0, ptr %67, align 4, !noalias !21
  store i32 3, ptr %68, align 4, !noalias !21
  store i32 2, ptr %69, align 4, !noalias !21
  store ptr @draws.str, ptr %70, align 4, !noalias !21
  store ptr %71, ptr %30, align 4
  %181 = load ptr, ptr %30, align 4
  store target("dx.CBuffer", %Draw) poison, ptr %181, align 4
  %182 = load i32, ptr %66, align 4, !noalias !21
  %183 = load i32, ptr %67, align 4, !noalias !21
  %184 = load i32, ptr %68, align 4, !noalias !21
  %185 = load i32, ptr %69, align 4, !noalias !21
  %186 = load ptr, ptr %70, align 4, !noalias !21
  %187 = call target("dx.CBuffer", %Draw) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Drawst(i32 %183, i32 %182, i32 %184, i32 %185, ptr %186)
  store target("dx.CBuffer", %Draw) %187, ptr %71, align 4, !noalias !21
  store ptr %81, ptr %22, align 4
  store ptr %71, ptr %23, align 4
  %188 = load ptr, ptr %22, align 4
  %189 = load ptr, ptr %23, align 4, !nonnull !7, !align !8
  %190 = load target("dx.CBuffer", %Draw), ptr %189, align 4
  store target("dx.CBuffer", %Draw) %190, ptr %188, align 4
  store ptr %81, ptr %43, align 4
  %191 = load ptr, ptr %43, align 4
  %192 = load target("dx.CBuffer", %Draw), ptr %191, align 4
  %193 = call noundef align 1 dereferenceable(24) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Drawst(target("dx.CBuffer", %Draw) %192) [ "convergencectrl"(token %82) ]
  %194 = load <4 x float>, ptr addrspace(2) %193, align 4
  store <4 x float> %194, ptr %80, align 4
  %195 = getelementptr inbounds %Draw, ptr addrspace(2) %193, i32 0, i32 1
  %196 = getelementptr inbounds %struct.Draw, ptr %80, i32 0, i32 1
  %197 = load <2 x float>, ptr addrspace(2) %195, align 4
  store <2 x float> %197, ptr %196, align 4
  store ptr %80, ptr %73, align 4
  %198 = getelementptr inbounds nuw %struct.Draw, ptr %80, i32 0, i32 1
  %199 = load <2 x float>, ptr %198, align 1
  %200 = extractelement <2 x float> %199, i32 0
  %201 = getelementptr inbounds nuw %struct.Draw, ptr %80, i32 0, i32 1
  %202 = load <2 x float>, ptr %201, align 1
  %203 = extractelement <2 x float> %202, i32 1
  %204 = fmul reassoc nnan ninf nsz arcp afn float %200, %203
  %205 = insertelement <4 x float> poison, float %204, i64 0
  %206 = shufflevector <4 x float> %205, <4 x float> poison, <4 x i32> zeroinitializer
  %207 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %180, %206
  %208 = load i32, ptr %74, align 4
  %209 = add i32 16, %208
  store ptr @_ZL3Out, ptr %36, align 4
  store i32 %209, ptr %37, align 4
  %210 = load ptr, ptr %36, align 4
  %211 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %210, align 4
  %212 = load i32, ptr %37, align 4
  %213 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %211, i32 %212) [ "convergencectrl"(token %82) ]
  store <4 x float> %207, ptr %213, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.resource.nonuniformindex(i32) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %Draw) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Drawst(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Drawst(target("dx.CBuffer", %Draw)) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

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
!13 = distinct !{!13, !14, !"_ZN4hlsl14ConstantBufferI4DrawE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl14ConstantBufferI4DrawE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl14ConstantBufferI4DrawE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl14ConstantBufferI4DrawE19__createFromBindingEjjijPKc"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_ZN4hlsl14ConstantBufferI4DrawE19__createFromBindingEjjijPKc: argument 0"}
!20 = distinct !{!20, !"_ZN4hlsl14ConstantBufferI4DrawE19__createFromBindingEjjijPKc"}
!21 = !{!22}
!22 = distinct !{!22, !23, !"_ZN4hlsl14ConstantBufferI4DrawE19__createFromBindingEjjijPKc: argument 0"}
!23 = distinct !{!23, !"_ZN4hlsl14ConstantBufferI4DrawE19__createFromBindingEjjijPKc"}
