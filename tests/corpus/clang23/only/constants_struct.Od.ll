; ModuleID = 'constants_struct.hlsl'
source_filename = "constants_struct.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::ConstantBuffer" = type { target("dx.CBuffer", %Scene) }
%Scene = type <{ float, <2 x float>, target("dx.Padding", 4), <{ [2 x <{ float, target("dx.Padding", 12) }>], float }>, target("dx.Padding", 12), <{ [1 x <{ %Light, target("dx.Padding", 8) }>], %Light }>, target("dx.Padding", 8), <4 x float> }>
%Light = type <{ <3 x float>, float, <2 x float> }>
%struct.Light = type { <3 x float>, float, <2 x float> }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL5scene = internal global %"class.hlsl::ConstantBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"scene\00", align 1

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
  %37 = alloca ptr, align 4
  %38 = alloca ptr, align 4
  %39 = alloca ptr, align 4
  %40 = alloca ptr, align 4
  %41 = alloca ptr, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca %struct.Light, align 1
  %45 = alloca <3 x float>, align 4
  %46 = alloca <3 x float>, align 4
  %47 = alloca <3 x float>, align 4
  %48 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %25, align 4, !noalias !4
  store i32 0, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 1, ptr %28, align 4, !noalias !4
  store i32 0, ptr %29, align 4, !noalias !4
  store ptr @.str, ptr %30, align 4, !noalias !4
  store ptr %31, ptr %9, align 4
  %49 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %49, align 4
  %50 = load i32, ptr %26, align 4, !noalias !4
  %51 = load i32, ptr %27, align 4, !noalias !4
  %52 = load i32, ptr %28, align 4, !noalias !4
  %53 = load i32, ptr %29, align 4, !noalias !4
  %54 = load ptr, ptr %30, align 4, !noalias !4
  %55 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %51, i32 %50, i32 %52, i32 %53, ptr %54)
  store target("dx.RawBuffer", i32, 0, 0) %55, ptr %31, align 4, !noalias !4
  store ptr @_ZL2In, ptr %7, align 4
  store ptr %31, ptr %8, align 4
  %56 = load ptr, ptr %7, align 4
  %57 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %58 = load target("dx.RawBuffer", i32, 0, 0), ptr %57, align 4
  store target("dx.RawBuffer", i32, 0, 0) %58, ptr %56, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL3Out, ptr %17, align 4, !noalias !9
  store i32 0, ptr %18, align 4, !noalias !9
  store i32 0, ptr %19, align 4, !noalias !9
  store i32 1, ptr %20, align 4, !noalias !9
  store i32 0, ptr %21, align 4, !noalias !9
  store ptr @.str.2, ptr %22, align 4, !noalias !9
  store i32 0, ptr %23, align 4, !noalias !9
  store ptr %24, ptr %6, align 4
  %59 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %59, align 4
  %60 = load i32, ptr %18, align 4, !noalias !9
  %61 = load i32, ptr %19, align 4, !noalias !9
  %62 = load i32, ptr %20, align 4, !noalias !9
  %63 = load i32, ptr %21, align 4, !noalias !9
  %64 = load ptr, ptr %22, align 4, !noalias !9
  %65 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %61, i32 %60, i32 %62, i32 %63, ptr %64)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %65, ptr %24, align 4, !noalias !9
  %66 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %24, align 4, !noalias !9
  %67 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %24, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %66, ptr %67, align 4, !noalias !9
  store ptr @_ZL3Out, ptr %4, align 4
  store ptr %24, ptr %5, align 4
  %68 = load ptr, ptr %4, align 4
  %69 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %70 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %69, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %70, ptr %68, align 4
  %71 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %72 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %71, i32 0, i32 1
  %73 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %72, align 4
  %74 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %68, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %73, ptr %74, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL5scene, ptr %10, align 4, !noalias !12
  store i32 0, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store i32 1, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store ptr @.str.4, ptr %15, align 4, !noalias !12
  store ptr %16, ptr %3, align 4
  %75 = load ptr, ptr %3, align 4
  store target("dx.CBuffer", %Scene) poison, ptr %75, align 4
  %76 = load i32, ptr %11, align 4, !noalias !12
  %77 = load i32, ptr %12, align 4, !noalias !12
  %78 = load i32, ptr %13, align 4, !noalias !12
  %79 = load i32, ptr %14, align 4, !noalias !12
  %80 = load ptr, ptr %15, align 4, !noalias !12
  %81 = call target("dx.CBuffer", %Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Scenest(i32 %77, i32 %76, i32 %78, i32 %79, ptr %80)
  store target("dx.CBuffer", %Scene) %81, ptr %16, align 4, !noalias !12
  store ptr @_ZL5scene, ptr %1, align 4
  store ptr %16, ptr %2, align 4
  %82 = load ptr, ptr %1, align 4
  %83 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %84 = load target("dx.CBuffer", %Scene), ptr %83, align 4
  store target("dx.CBuffer", %Scene) %84, ptr %82, align 4
  %85 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %85, ptr %43, align 4
  %86 = load i32, ptr %43, align 4
  store ptr @_ZL2In, ptr %41, align 4
  store i32 %86, ptr %42, align 4
  %87 = load ptr, ptr %41, align 4
  %88 = load target("dx.RawBuffer", i32, 0, 0), ptr %87, align 4
  %89 = load i32, ptr %42, align 4
  %90 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %88, i32 %89) [ "convergencectrl"(token %48) ]
  %91 = load i32, ptr %90, align 4
  %92 = and i32 %91, 1
  store ptr @_ZL5scene, ptr %36, align 4
  %93 = load ptr, ptr %36, align 4
  %94 = load target("dx.CBuffer", %Scene), ptr %93, align 4
  %95 = call noundef align 1 dereferenceable(88) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %94) [ "convergencectrl"(token %48) ]
  %96 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %95, i32 0, i32 5
  %97 = getelementptr <{ %Light, target("dx.Padding", 8) }>, ptr addrspace(2) %96, i32 %92, i32 0
  %98 = load <3 x float>, ptr addrspace(2) %97, align 4
  store <3 x float> %98, ptr %44, align 4
  %99 = getelementptr inbounds %Light, ptr addrspace(2) %97, i32 0, i32 1
  %100 = getelementptr inbounds %struct.Light, ptr %44, i32 0, i32 1
  %101 = load float, ptr addrspace(2) %99, align 4
  store float %101, ptr %100, align 4
  %102 = getelementptr inbounds %Light, ptr addrspace(2) %97, i32 0, i32 2
  %103 = getelementptr inbounds %struct.Light, ptr %44, i32 0, i32 2
  %104 = load <2 x float>, ptr addrspace(2) %102, align 4
  store <2 x float> %104, ptr %103, align 4
  %105 = load <3 x float>, ptr %44, align 1
  %106 = getelementptr inbounds nuw %struct.Light, ptr %44, i32 0, i32 1
  %107 = load float, ptr %106, align 1
  %108 = insertelement <3 x float> poison, float %107, i64 0
  %109 = shufflevector <3 x float> %108, <3 x float> poison, <3 x i32> zeroinitializer
  %110 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %105, %109
  store <3 x float> %110, ptr %45, align 4
  %111 = load <3 x float>, ptr %45, align 4
  %112 = extractelement <3 x float> %111, i64 0
  %113 = insertelement <4 x float> poison, float %112, i32 0
  %114 = load <3 x float>, ptr %44, align 1
  %115 = getelementptr inbounds nuw %struct.Light, ptr %44, i32 0, i32 1
  %116 = load float, ptr %115, align 1
  %117 = insertelement <3 x float> poison, float %116, i64 0
  %118 = shufflevector <3 x float> %117, <3 x float> poison, <3 x i32> zeroinitializer
  %119 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %114, %118
  store <3 x float> %119, ptr %46, align 4
  %120 = load <3 x float>, ptr %46, align 4
  %121 = extractelement <3 x float> %120, i64 1
  %122 = insertelement <4 x float> %113, float %121, i32 1
  %123 = load <3 x float>, ptr %44, align 1
  %124 = getelementptr inbounds nuw %struct.Light, ptr %44, i32 0, i32 1
  %125 = load float, ptr %124, align 1
  %126 = insertelement <3 x float> poison, float %125, i64 0
  %127 = shufflevector <3 x float> %126, <3 x float> poison, <3 x i32> zeroinitializer
  %128 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %123, %127
  store <3 x float> %128, ptr %47, align 4
  %129 = load <3 x float>, ptr %47, align 4
  %130 = extractelement <3 x float> %129, i64 2
  %131 = insertelement <4 x float> %122, float %130, i32 2
  %132 = getelementptr inbounds nuw %struct.Light, ptr %44, i32 0, i32 2
  %133 = load <2 x float>, ptr %132, align 1
  %134 = extractelement <2 x float> %133, i32 1
  %135 = insertelement <4 x float> %131, float %134, i32 3
  store ptr @_ZL5scene, ptr %37, align 4
  %136 = load ptr, ptr %37, align 4
  %137 = load target("dx.CBuffer", %Scene), ptr %136, align 4
  %138 = call noundef align 1 dereferenceable(88) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %137) [ "convergencectrl"(token %48) ]
  %139 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %138, i32 0, i32 7
  %140 = load <4 x float>, ptr addrspace(2) %139, align 4
  %141 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %135, %140
  %142 = load i32, ptr %43, align 4
  store ptr @_ZL3Out, ptr %32, align 4
  store i32 %142, ptr %33, align 4
  %143 = load ptr, ptr %32, align 4
  %144 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %143, align 4
  %145 = load i32, ptr %33, align 4
  %146 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %144, i32 %145) [ "convergencectrl"(token %48) ]
  store <4 x float> %141, ptr %146, align 4
  store ptr @_ZL5scene, ptr %38, align 4
  %147 = load ptr, ptr %38, align 4
  %148 = load target("dx.CBuffer", %Scene), ptr %147, align 4
  %149 = call noundef align 1 dereferenceable(88) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %148) [ "convergencectrl"(token %48) ]
  %150 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %149, i32 0, i32 1
  store ptr @_ZL5scene, ptr %39, align 4
  %151 = load ptr, ptr %39, align 4
  %152 = load target("dx.CBuffer", %Scene), ptr %151, align 4
  %153 = call noundef align 1 dereferenceable(88) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %152) [ "convergencectrl"(token %48) ]
  %154 = load i32, ptr %43, align 4
  %155 = urem i32 %154, 3
  store ptr @_ZL5scene, ptr %40, align 4
  %156 = load ptr, ptr %40, align 4
  %157 = load target("dx.CBuffer", %Scene), ptr %156, align 4
  %158 = call noundef align 1 dereferenceable(88) ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene) %157) [ "convergencectrl"(token %48) ]
  %159 = getelementptr inbounds nuw %Scene, ptr addrspace(2) %158, i32 0, i32 3
  %160 = getelementptr <{ float, target("dx.Padding", 12) }>, ptr addrspace(2) %159, i32 %155, i32 0
  %161 = load <2 x float>, ptr addrspace(2) %150, align 4
  %162 = extractelement <2 x float> %161, i64 0
  %163 = insertelement <4 x float> poison, float %162, i32 0
  %164 = load <2 x float>, ptr addrspace(2) %150, align 4
  %165 = extractelement <2 x float> %164, i64 1
  %166 = insertelement <4 x float> %163, float %165, i32 1
  %167 = load float, ptr addrspace(2) %153, align 4
  %168 = insertelement <4 x float> %166, float %167, i32 2
  %169 = load float, ptr addrspace(2) %160, align 16
  %170 = insertelement <4 x float> %168, float %169, i32 3
  %171 = load i32, ptr %43, align 4
  %172 = add i32 16, %171
  store ptr @_ZL3Out, ptr %34, align 4
  store i32 %172, ptr %35, align 4
  %173 = load ptr, ptr %34, align 4
  %174 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %173, align 4
  %175 = load i32, ptr %35, align 4
  %176 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %174, i32 %175) [ "convergencectrl"(token %48) ]
  store <4 x float> %170, ptr %176, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %Scene) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s_Scenest(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr addrspace(2) @llvm.dx.resource.getbasepointer.p2.tdx.CBuffer_s_Scenest(target("dx.CBuffer", %Scene)) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl14ConstantBufferI5SceneE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl14ConstantBufferI5SceneE19__createFromBindingEjjijPKc"}
