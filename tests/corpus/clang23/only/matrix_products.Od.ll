; ModuleID = 'matrix_products.hlsl'
source_filename = "matrix_products.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [4 x i8] c"Out\00", align 1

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
  %23 = alloca i32, align 4
  %24 = alloca ptr, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca <3 x i32>, align 4
  %31 = alloca i32, align 4
  %32 = alloca [3 x <2 x float>], align 4
  %33 = alloca [2 x <3 x float>], align 4
  %34 = alloca [2 x <2 x float>], align 4
  %35 = alloca [2 x <2 x i32>], align 4
  %36 = alloca [2 x <2 x i32>], align 4
  %37 = alloca <2 x float>, align 4
  %38 = alloca <2 x float>, align 4
  %39 = alloca <2 x i32>, align 4
  %40 = alloca <2 x i32>, align 4
  %41 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %42 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %42, align 4
  %43 = load i32, ptr %16, align 4, !noalias !4
  %44 = load i32, ptr %17, align 4, !noalias !4
  %45 = load i32, ptr %18, align 4, !noalias !4
  %46 = load i32, ptr %19, align 4, !noalias !4
  %47 = load ptr, ptr %20, align 4, !noalias !4
  %48 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %44, i32 %43, i32 %45, i32 %46, ptr %47)
  store target("dx.RawBuffer", i32, 0, 0) %48, ptr %21, align 4, !noalias !4
  store ptr @_ZL2In, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %49 = load ptr, ptr %4, align 4
  %50 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %51 = load target("dx.RawBuffer", i32, 0, 0), ptr %50, align 4
  store target("dx.RawBuffer", i32, 0, 0) %51, ptr %49, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL3Out, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %52 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %52, align 4
  %53 = load i32, ptr %8, align 4, !noalias !9
  %54 = load i32, ptr %9, align 4, !noalias !9
  %55 = load i32, ptr %10, align 4, !noalias !9
  %56 = load i32, ptr %11, align 4, !noalias !9
  %57 = load ptr, ptr %12, align 4, !noalias !9
  %58 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %54, i32 %53, i32 %55, i32 %56, ptr %57)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %58, ptr %14, align 4, !noalias !9
  %59 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %14, align 4, !noalias !9
  %60 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %59, ptr %60, align 4, !noalias !9
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %61 = load ptr, ptr %1, align 4
  %62 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %63 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %62, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %63, ptr %61, align 4
  %64 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %65 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %64, i32 0, i32 1
  %66 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %65, align 4
  %67 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %61, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %66, ptr %67, align 4
  %68 = call i32 @llvm.dx.thread.id(i32 0)
  %69 = insertelement <3 x i32> poison, i32 %68, i64 0
  %70 = call i32 @llvm.dx.thread.id(i32 1)
  %71 = insertelement <3 x i32> %69, i32 %70, i64 1
  %72 = call i32 @llvm.dx.thread.id(i32 2)
  %73 = insertelement <3 x i32> %71, i32 %72, i64 2
  %74 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %73, ptr %30, align 4
  store i32 %74, ptr %31, align 4
  %75 = load i32, ptr %31, align 4
  store ptr @_ZL2In, ptr %26, align 4
  store i32 %75, ptr %27, align 4
  %76 = load ptr, ptr %26, align 4
  %77 = load target("dx.RawBuffer", i32, 0, 0), ptr %76, align 4
  %78 = load i32, ptr %27, align 4
  %79 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %77, i32 %78) [ "convergencectrl"(token %41) ]
  %80 = load i32, ptr %79, align 4
  %81 = and i32 %80, 7
  %82 = load i32, ptr %31, align 4
  %83 = uitofp reassoc nnan ninf nsz arcp afn i32 %82 to float
  %84 = insertelement <6 x float> poison, float %83, i32 0
  %85 = insertelement <6 x float> %84, float 1.000000e+00, i32 2
  %86 = insertelement <6 x float> %85, float 2.000000e+00, i32 4
  %87 = uitofp reassoc nnan ninf nsz arcp afn i32 %81 to float
  %88 = insertelement <6 x float> %86, float %87, i32 1
  %89 = insertelement <6 x float> %88, float 4.000000e+00, i32 3
  %90 = insertelement <6 x float> %89, float 5.000000e+00, i32 5
  store <6 x float> %90, ptr %32, align 4
  %91 = load <6 x float>, ptr %32, align 4
  %92 = call reassoc nnan ninf nsz arcp afn <6 x float> @llvm.matrix.transpose.v6f32(<6 x float> %91, i32 2, i32 3)
  %93 = fadd reassoc nnan ninf nsz arcp afn <6 x float> %92, splat (float 1.000000e+00)
  store <6 x float> %93, ptr %33, align 4
  %94 = load <6 x float>, ptr %32, align 4
  %95 = load <6 x float>, ptr %33, align 4
  %96 = call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float> %94, <6 x float> %95, i32 2, i32 3, i32 2)
  store <4 x float> %96, ptr %34, align 4
  store ptr @_ZL2In, ptr %28, align 4
  store i32 0, ptr %29, align 4
  %97 = load ptr, ptr %28, align 4
  %98 = load target("dx.RawBuffer", i32, 0, 0), ptr %97, align 4
  %99 = load i32, ptr %29, align 4
  %100 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %98, i32 %99) [ "convergencectrl"(token %41) ]
  %101 = load i32, ptr %100, align 4
  %102 = and i32 %101, 3
  %103 = insertelement <4 x i32> poison, i32 %102, i32 0
  %104 = load i32, ptr %31, align 4
  %105 = insertelement <4 x i32> %103, i32 %104, i32 2
  %106 = insertelement <4 x i32> %105, i32 -2, i32 1
  %107 = insertelement <4 x i32> %106, i32 3, i32 3
  store <4 x i32> %107, ptr %35, align 4
  %108 = load <4 x i32>, ptr %35, align 4
  %109 = load <4 x i32>, ptr %35, align 4
  %110 = call <4 x i32> @llvm.matrix.multiply.v4i32.v4i32.v4i32(<4 x i32> %108, <4 x i32> %109, i32 2, i32 2, i32 2)
  store <4 x i32> %110, ptr %36, align 4
  %111 = load <4 x float>, ptr %34, align 4
  %112 = extractelement <4 x float> %111, i32 0
  %113 = insertelement <2 x float> poison, float %112, i32 0
  %114 = extractelement <4 x float> %111, i32 2
  %115 = insertelement <2 x float> %113, float %114, i32 1
  %116 = insertelement <4 x float> poison, float %112, i32 0
  %117 = load <4 x float>, ptr %34, align 4
  %118 = extractelement <4 x float> %117, i32 0
  %119 = insertelement <2 x float> poison, float %118, i32 0
  %120 = extractelement <4 x float> %117, i32 2
  %121 = insertelement <2 x float> %119, float %120, i32 1
  %122 = insertelement <4 x float> %116, float %120, i32 1
  %123 = load <4 x float>, ptr %34, align 4
  %124 = extractelement <4 x float> %123, i32 1
  %125 = insertelement <2 x float> poison, float %124, i32 0
  %126 = extractelement <4 x float> %123, i32 3
  %127 = insertelement <2 x float> %125, float %126, i32 1
  %128 = insertelement <4 x float> %122, float %124, i32 2
  %129 = load <4 x float>, ptr %34, align 4
  %130 = extractelement <4 x float> %129, i32 1
  %131 = insertelement <2 x float> poison, float %130, i32 0
  %132 = extractelement <4 x float> %129, i32 3
  %133 = insertelement <2 x float> %131, float %132, i32 1
  %134 = insertelement <4 x float> %128, float %132, i32 3
  %135 = load i32, ptr %31, align 4
  store ptr @_ZL3Out, ptr %22, align 4
  store i32 %135, ptr %23, align 4
  %136 = load ptr, ptr %22, align 4
  %137 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %136, align 4
  %138 = load i32, ptr %23, align 4
  %139 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %137, i32 %138) [ "convergencectrl"(token %41) ]
  store <4 x float> %134, ptr %139, align 4
  %140 = load <3 x i32>, ptr %30, align 4
  %141 = uitofp reassoc nnan ninf nsz arcp afn <3 x i32> %140 to <3 x float>
  %142 = load <6 x float>, ptr %33, align 4
  %143 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.matrix.multiply.v2f32.v3f32.v6f32(<3 x float> %141, <6 x float> %142, i32 1, i32 3, i32 2)
  store <2 x float> %143, ptr %37, align 4
  %144 = load <2 x float>, ptr %37, align 4
  %145 = extractelement <2 x float> %144, i64 0
  %146 = insertelement <4 x float> poison, float %145, i32 0
  %147 = load <3 x i32>, ptr %30, align 4
  %148 = uitofp reassoc nnan ninf nsz arcp afn <3 x i32> %147 to <3 x float>
  %149 = load <6 x float>, ptr %33, align 4
  %150 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.matrix.multiply.v2f32.v3f32.v6f32(<3 x float> %148, <6 x float> %149, i32 1, i32 3, i32 2)
  store <2 x float> %150, ptr %38, align 4
  %151 = load <2 x float>, ptr %38, align 4
  %152 = extractelement <2 x float> %151, i64 1
  %153 = insertelement <4 x float> %146, float %152, i32 1
  %154 = load <4 x i32>, ptr %36, align 4
  %155 = load i32, ptr %31, align 4
  %156 = insertelement <2 x i32> <i32 1, i32 poison>, i32 %155, i32 1
  %157 = call <2 x i32> @llvm.matrix.multiply.v2i32.v4i32.v2i32(<4 x i32> %154, <2 x i32> %156, i32 2, i32 2, i32 1)
  store <2 x i32> %157, ptr %39, align 4
  %158 = load <2 x i32>, ptr %39, align 4
  %159 = extractelement <2 x i32> %158, i64 0
  %160 = sitofp reassoc nnan ninf nsz arcp afn i32 %159 to float
  %161 = insertelement <4 x float> %153, float %160, i32 2
  %162 = load <4 x i32>, ptr %36, align 4
  %163 = load i32, ptr %31, align 4
  %164 = insertelement <2 x i32> <i32 1, i32 poison>, i32 %163, i32 1
  %165 = call <2 x i32> @llvm.matrix.multiply.v2i32.v4i32.v2i32(<4 x i32> %162, <2 x i32> %164, i32 2, i32 2, i32 1)
  store <2 x i32> %165, ptr %40, align 4
  %166 = load <2 x i32>, ptr %40, align 4
  %167 = extractelement <2 x i32> %166, i64 1
  %168 = sitofp reassoc nnan ninf nsz arcp afn i32 %167 to float
  %169 = insertelement <4 x float> %161, float %168, i32 3
  %170 = load i32, ptr %31, align 4
  %171 = add i32 16, %170
  store ptr @_ZL3Out, ptr %24, align 4
  store i32 %171, ptr %25, align 4
  %172 = load ptr, ptr %24, align 4
  %173 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %172, align 4
  %174 = load i32, ptr %25, align 4
  %175 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %173, i32 %174) [ "convergencectrl"(token %41) ]
  store <4 x float> %169, ptr %175, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x float> @llvm.matrix.transpose.v6f32(<6 x float>, i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.matrix.multiply.v4f32.v6f32.v6f32(<6 x float>, <6 x float>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.matrix.multiply.v4i32.v4i32.v4i32(<4 x i32>, <4 x i32>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.matrix.multiply.v2f32.v3f32.v6f32(<3 x float>, <6 x float>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x i32> @llvm.matrix.multiply.v2i32.v4i32.v2i32(<4 x i32>, <2 x i32>, i32 immarg, i32 immarg, i32 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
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
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
