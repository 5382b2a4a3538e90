; ModuleID = 'wave_prefixes.hlsl'
source_filename = "wave_prefixes.hlsl"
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
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca <2 x float>, align 4
  %31 = alloca <2 x float>, align 4
  %32 = alloca <2 x i32>, align 4
  %33 = alloca <2 x i32>, align 4
  %34 = alloca <4 x i32>, align 4
  %35 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %36 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %36, align 4
  %37 = load i32, ptr %16, align 4, !noalias !4
  %38 = load i32, ptr %17, align 4, !noalias !4
  %39 = load i32, ptr %18, align 4, !noalias !4
  %40 = load i32, ptr %19, align 4, !noalias !4
  %41 = load ptr, ptr %20, align 4, !noalias !4
  %42 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %38, i32 %37, i32 %39, i32 %40, ptr %41)
  store target("dx.RawBuffer", i32, 0, 0) %42, ptr %21, align 4, !noalias !4
  store ptr @_ZL2In, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %43 = load ptr, ptr %4, align 4
  %44 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %45 = load target("dx.RawBuffer", i32, 0, 0), ptr %44, align 4
  store target("dx.RawBuffer", i32, 0, 0) %45, ptr %43, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL3Out, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %46 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %46, align 4
  %47 = load i32, ptr %8, align 4, !noalias !9
  %48 = load i32, ptr %9, align 4, !noalias !9
  %49 = load i32, ptr %10, align 4, !noalias !9
  %50 = load i32, ptr %11, align 4, !noalias !9
  %51 = load ptr, ptr %12, align 4, !noalias !9
  %52 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %48, i32 %47, i32 %49, i32 %50, ptr %51)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %52, ptr %14, align 4, !noalias !9
  %53 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %14, align 4, !noalias !9
  %54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %53, ptr %54, align 4, !noalias !9
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %55 = load ptr, ptr %1, align 4
  %56 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %57 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %56, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %57, ptr %55, align 4
  %58 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %59 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %58, i32 0, i32 1
  %60 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %59, align 4
  %61 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %55, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %60, ptr %61, align 4
  %62 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %62, ptr %28, align 4
  %63 = load i32, ptr %28, align 4
  store ptr @_ZL2In, ptr %26, align 4
  store i32 %63, ptr %27, align 4
  %64 = load ptr, ptr %26, align 4
  %65 = load target("dx.RawBuffer", i32, 0, 0), ptr %64, align 4
  %66 = load i32, ptr %27, align 4
  %67 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %65, i32 %66) [ "convergencectrl"(token %35) ]
  %68 = load i32, ptr %67, align 4
  store i32 %68, ptr %29, align 4
  %69 = load i32, ptr %29, align 4
  %70 = and i32 %69, 3
  %71 = icmp ne i32 %70, 0
  br i1 %71, label %72, label %161

72:                                               ; preds = %0
  %73 = load i32, ptr %29, align 4
  %74 = uitofp reassoc nnan ninf nsz arcp afn i32 %73 to float
  %75 = insertelement <2 x float> poison, float %74, i32 0
  %76 = load i32, ptr %28, align 4
  %77 = uitofp reassoc nnan ninf nsz arcp afn i32 %76 to float
  %78 = insertelement <2 x float> %75, float %77, i32 1
  %79 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.wave.prefix.sum.v2f32(<2 x float> %78) [ "convergencectrl"(token %35) ]
  store <2 x float> %79, ptr %30, align 4
  %80 = load <2 x float>, ptr %30, align 4
  %81 = extractelement <2 x float> %80, i64 0
  %82 = insertelement <4 x float> poison, float %81, i32 0
  %83 = load i32, ptr %29, align 4
  %84 = uitofp reassoc nnan ninf nsz arcp afn i32 %83 to float
  %85 = insertelement <2 x float> poison, float %84, i32 0
  %86 = load i32, ptr %28, align 4
  %87 = uitofp reassoc nnan ninf nsz arcp afn i32 %86 to float
  %88 = insertelement <2 x float> %85, float %87, i32 1
  %89 = call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.dx.wave.prefix.sum.v2f32(<2 x float> %88) [ "convergencectrl"(token %35) ]
  store <2 x float> %89, ptr %31, align 4
  %90 = load <2 x float>, ptr %31, align 4
  %91 = extractelement <2 x float> %90, i64 1
  %92 = insertelement <4 x float> %82, float %91, i32 1
  %93 = load i32, ptr %29, align 4
  %94 = urem i32 %93, 5
  %95 = add i32 %94, 1
  %96 = call i32 @llvm.dx.wave.prefix.uproduct.i32(i32 %95) [ "convergencectrl"(token %35) ]
  %97 = uitofp reassoc nnan ninf nsz arcp afn i32 %96 to float
  %98 = insertelement <4 x float> %92, float %97, i32 2
  %99 = load i32, ptr %29, align 4
  %100 = and i32 %99, 4
  %101 = icmp ne i32 %100, 0
  %102 = call i32 @llvm.dx.wave.prefix.bit.count(i1 %101) [ "convergencectrl"(token %35) ]
  %103 = uitofp reassoc nnan ninf nsz arcp afn i32 %102 to float
  %104 = insertelement <4 x float> %98, float %103, i32 3
  %105 = load i32, ptr %28, align 4
  store ptr @_ZL3Out, ptr %22, align 4
  store i32 %105, ptr %23, align 4
  %106 = load ptr, ptr %22, align 4
  %107 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %106, align 4
  %108 = load i32, ptr %23, align 4
  %109 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %107, i32 %108) [ "convergencectrl"(token %35) ]
  store <4 x float> %104, ptr %109, align 4
  %110 = load i32, ptr %29, align 4
  %111 = urem i32 %110, 3
  %112 = sub nsw i32 %111, 3
  %113 = call i32 @llvm.dx.wave.product.i32(i32 %112) [ "convergencectrl"(token %35) ]
  %114 = sitofp reassoc nnan ninf nsz arcp afn i32 %113 to float
  %115 = insertelement <4 x float> poison, float %114, i32 0
  %116 = load i32, ptr %29, align 4
  %117 = insertelement <2 x i32> poison, i32 %116, i32 0
  %118 = insertelement <2 x i32> %117, i32 7, i32 1
  %119 = call <2 x i1> @llvm.dx.wave.all.equal.v2i32(<2 x i32> %118) [ "convergencectrl"(token %35) ]
  %120 = zext <2 x i1> %119 to <2 x i32>
  store <2 x i32> %120, ptr %32, align 4
  %121 = load <2 x i32>, ptr %32, align 4
  %122 = icmp ne <2 x i32> %121, zeroinitializer
  %123 = extractelement <2 x i1> %122, i64 0
  %124 = uitofp reassoc nnan ninf nsz arcp afn i1 %123 to float
  %125 = insertelement <4 x float> %115, float %124, i32 1
  %126 = load i32, ptr %29, align 4
  %127 = insertelement <2 x i32> poison, i32 %126, i32 0
  %128 = insertelement <2 x i32> %127, i32 7, i32 1
  %129 = call <2 x i1> @llvm.dx.wave.all.equal.v2i32(<2 x i32> %128) [ "convergencectrl"(token %35) ]
  %130 = zext <2 x i1> %129 to <2 x i32>
  store <2 x i32> %130, ptr %33, align 4
  %131 = load <2 x i32>, ptr %33, align 4
  %132 = icmp ne <2 x i32> %131, zeroinitializer
  %133 = extractelement <2 x i1> %132, i64 1
  %134 = uitofp reassoc nnan ninf nsz arcp afn i1 %133 to float
  %135 = insertelement <4 x float> %125, float %134, i32 2
  %136 = load i32, ptr %29, align 4
  %137 = and i32 %136, 8
  %138 = icmp ne i32 %137, 0
  %139 = load i32, ptr %29, align 4
  %140 = and i32 %139, 8
  %141 = icmp ne i32 %140, 0
  %142 = call { i32, i32, i32, i32 } @llvm.dx.wave.ballot.i32(i1 %141) [ "convergencectrl"(token %35) ]
  %143 = extractvalue { i32, i32, i32, i32 } %142, 0
  %144 = insertelement <4 x i32> poison, i32 %143, i32 0
  %145 = extractvalue { i32, i32, i32, i32 } %142, 1
  %146 = insertelement <4 x i32> %144, i32 %145, i32 1
  %147 = extractvalue { i32, i32, i32, i32 } %142, 2
  %148 = insertelement <4 x i32> %146, i32 %147, i32 2
  %149 = extractvalue { i32, i32, i32, i32 } %142, 3
  %150 = insertelement <4 x i32> %148, i32 %149, i32 3
  store <4 x i32> %150, ptr %34, align 4
  %151 = load <4 x i32>, ptr %34, align 4
  %152 = extractelement <4 x i32> %151, i32 0
  %153 = uitofp reassoc nnan ninf nsz arcp afn i32 %152 to float
  %154 = insertelement <4 x float> %135, float %153, i32 3
  %155 = load i32, ptr %28, align 4
  %156 = add i32 16, %155
  store ptr @_ZL3Out, ptr %24, align 4
  store i32 %156, ptr %25, align 4
  %157 = load ptr, ptr %24, align 4
  %158 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %157, align 4
  %159 = load i32, ptr %25, align 4
  %160 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %158, i32 %159) [ "convergencectrl"(token %35) ]
  store <4 x float> %154, ptr %160, align 4
  br label %161

161:                                              ; preds = %0, %72
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x float> @llvm.dx.wave.prefix.sum.v2f32(<2 x float>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.prefix.uproduct.i32(i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.prefix.bit.count(i1) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.product.i32(i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i1> @llvm.dx.wave.all.equal.v2i32(<2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare { i32, i32, i32, i32 } @llvm.dx.wave.ballot.i32(i1) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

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
