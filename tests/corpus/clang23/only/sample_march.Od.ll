; ModuleID = 'sample_march.hlsl'
source_filename = "sample_march.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", float, 0, 0, 0, 2), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("dx.Texture", float, 0, 0, 0, 2) }
%"class.hlsl::SamplerState" = type { target("dx.Sampler", 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }

@_ZL6Height = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Height\00", align 1
@_ZL6Linear = internal global %"class.hlsl::SamplerState" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Linear\00", align 1
@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [4 x i8] c"Out\00", align 1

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
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca ptr, align 4
  %26 = alloca %"class.hlsl::SamplerState", align 4
  %27 = alloca ptr, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 4
  %33 = alloca %"class.hlsl::Texture2D", align 4
  %34 = alloca ptr, align 4
  %35 = alloca i32, align 4
  %36 = alloca ptr, align 4
  %37 = alloca ptr, align 4
  %38 = alloca ptr, align 4
  %39 = alloca <2 x float>, align 4
  %40 = alloca float, align 4
  %41 = alloca %"class.hlsl::SamplerState", align 8
  %42 = alloca <3 x i32>, align 4
  %43 = alloca i32, align 4
  %44 = alloca <2 x float>, align 4
  %45 = alloca <2 x float>, align 4
  %46 = alloca i32, align 4
  %47 = alloca %"class.hlsl::SamplerState", align 4
  %48 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Height, ptr %27, align 4, !noalias !4
  store i32 2, ptr %28, align 4, !noalias !4
  store i32 0, ptr %29, align 4, !noalias !4
  store i32 1, ptr %30, align 4, !noalias !4
  store i32 0, ptr %31, align 4, !noalias !4
  store ptr @.str, ptr %32, align 4, !noalias !4
  store ptr %33, ptr %10, align 4
  %49 = load ptr, ptr %10, align 4
  %50 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %49, i32 0, i32 1
  store ptr %50, ptr %6, align 4
  %51 = load ptr, ptr %6, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %51, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %49, align 4
  %52 = load i32, ptr %28, align 4, !noalias !4
  %53 = load i32, ptr %29, align 4, !noalias !4
  %54 = load i32, ptr %30, align 4, !noalias !4
  %55 = load i32, ptr %31, align 4, !noalias !4
  %56 = load ptr, ptr %32, align 4, !noalias !4
  %57 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %53, i32 %52, i32 %54, i32 %55, ptr %56)
  store target("dx.Texture", float, 0, 0, 0, 2) %57, ptr %33, align 4, !noalias !4
  %58 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %33, align 4, !noalias !4
  %59 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %33, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %58, ptr %59, align 4, !noalias !4
  store ptr @_ZL6Height, ptr %8, align 4
  store ptr %33, ptr %9, align 4
  %60 = load ptr, ptr %8, align 4
  %61 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %60, i32 0, i32 1
  store ptr %61, ptr %7, align 4
  %62 = load ptr, ptr %7, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %62, align 4
  %63 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %64 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %63, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %64, ptr %60, align 4
  %65 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %66 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %65, i32 0, i32 1
  %67 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %60, i32 0, i32 1
  store ptr %67, ptr %4, align 4
  store ptr %66, ptr %5, align 4
  %68 = load ptr, ptr %4, align 4
  %69 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %70 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %69, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %70, ptr %68, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store i32 0, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store i32 1, ptr %23, align 4, !noalias !9
  store i32 0, ptr %24, align 4, !noalias !9
  store ptr @.str.2, ptr %25, align 4, !noalias !9
  %71 = load i32, ptr %21, align 4, !noalias !9
  %72 = load i32, ptr %22, align 4, !noalias !9
  %73 = load i32, ptr %23, align 4, !noalias !9
  %74 = load i32, ptr %24, align 4, !noalias !9
  %75 = load ptr, ptr %25, align 4, !noalias !9
  %76 = call target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32 %72, i32 %71, i32 %73, i32 %74, ptr %75)
  store target("dx.Sampler", 0) %76, ptr %26, align 4, !noalias !9
  store ptr @_ZL6Linear, ptr %11, align 4
  store ptr %26, ptr %12, align 4
  %77 = load ptr, ptr %11, align 4
  %78 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %79 = load target("dx.Sampler", 0), ptr %78, align 4
  store target("dx.Sampler", 0) %79, ptr %77, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL3Out, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store i32 0, ptr %15, align 4, !noalias !12
  store i32 1, ptr %16, align 4, !noalias !12
  store i32 0, ptr %17, align 4, !noalias !12
  store ptr @.str.4, ptr %18, align 4, !noalias !12
  store i32 0, ptr %19, align 4, !noalias !12
  store ptr %20, ptr %3, align 4
  %80 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %80, align 4
  %81 = load i32, ptr %14, align 4, !noalias !12
  %82 = load i32, ptr %15, align 4, !noalias !12
  %83 = load i32, ptr %16, align 4, !noalias !12
  %84 = load i32, ptr %17, align 4, !noalias !12
  %85 = load ptr, ptr %18, align 4, !noalias !12
  %86 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %82, i32 %81, i32 %83, i32 %84, ptr %85)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %86, ptr %20, align 4, !noalias !12
  %87 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %20, align 4, !noalias !12
  %88 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %20, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %87, ptr %88, align 4, !noalias !12
  store ptr @_ZL3Out, ptr %1, align 4
  store ptr %20, ptr %2, align 4
  %89 = load ptr, ptr %1, align 4
  %90 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %91 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %90, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %91, ptr %89, align 4
  %92 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %93 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %92, i32 0, i32 1
  %94 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %93, align 4
  %95 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %89, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %94, ptr %95, align 4
  %96 = call i32 @llvm.dx.thread.id(i32 0)
  %97 = insertelement <3 x i32> poison, i32 %96, i64 0
  %98 = call i32 @llvm.dx.thread.id(i32 1)
  %99 = insertelement <3 x i32> %97, i32 %98, i64 1
  %100 = call i32 @llvm.dx.thread.id(i32 2)
  %101 = insertelement <3 x i32> %99, i32 %100, i64 2
  %102 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %101, ptr %42, align 4
  store i32 %102, ptr %43, align 4
  %103 = load <3 x i32>, ptr %42, align 4
  %104 = shufflevector <3 x i32> %103, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  %105 = uitofp reassoc nnan ninf nsz arcp afn <2 x i32> %104 to <2 x float>
  %106 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %105, <float 2.500000e-01, float 7.500000e-01>
  %107 = fdiv reassoc nnan ninf nsz arcp afn <2 x float> %106, splat (float 4.000000e+00)
  store <2 x float> %107, ptr %44, align 4
  %108 = load <2 x float>, ptr %44, align 4
  store <2 x float> %108, ptr %45, align 4
  store i32 0, ptr %46, align 4
  br label %109

109:                                              ; preds = %128, %0
  %110 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %48) ]
  %111 = load i32, ptr %46, align 4
  %112 = icmp ult i32 %111, 12
  br i1 %112, label %113, label %126

113:                                              ; preds = %109
  store ptr %47, ptr %36, align 4
  store ptr @_ZL6Linear, ptr %37, align 4
  %114 = load ptr, ptr %36, align 4
  %115 = load ptr, ptr %37, align 4, !nonnull !7, !align !8
  %116 = load target("dx.Sampler", 0), ptr %115, align 4
  store target("dx.Sampler", 0) %116, ptr %114, align 4
  %117 = load <2 x float>, ptr %45, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %41, ptr align 4 %47, i64 4, i1 false)
  store ptr @_ZL6Height, ptr %38, align 4
  store <2 x float> %117, ptr %39, align 4
  store float 0.000000e+00, ptr %40, align 4
  %118 = load ptr, ptr %38, align 4
  %119 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %118, align 4
  %120 = load target("dx.Sampler", 0), ptr %41, align 4
  %121 = load <2 x float>, ptr %39, align 4
  %122 = load float, ptr %40, align 4
  %123 = fpext reassoc nnan ninf nsz arcp afn float %122 to double
  %124 = call reassoc nnan ninf nsz arcp afn noundef nofpclass(nan inf) float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2) %119, target("dx.Sampler", 0) %120, <2 x float> %121, float %122, <2 x i32> zeroinitializer)
  %125 = fcmp reassoc nnan ninf nsz arcp afn olt float %124, 1.100000e+00
  br label %126

126:                                              ; preds = %113, %109
  %127 = phi i1 [ false, %109 ], [ %125, %113 ]
  br i1 %127, label %128, label %133

128:                                              ; preds = %126
  %129 = load <2 x float>, ptr %45, align 4
  %130 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %129, <float 1.250000e-01, float 2.500000e-01>
  store <2 x float> %130, ptr %45, align 4
  %131 = load i32, ptr %46, align 4
  %132 = add i32 %131, 1
  store i32 %132, ptr %46, align 4
  br label %109, !llvm.loop !15

133:                                              ; preds = %126
  %134 = load <2 x float>, ptr %45, align 4
  %135 = extractelement <2 x float> %134, i64 0
  %136 = insertelement <4 x float> poison, float %135, i32 0
  %137 = load <2 x float>, ptr %45, align 4
  %138 = extractelement <2 x float> %137, i64 1
  %139 = insertelement <4 x float> %136, float %138, i32 1
  %140 = load i32, ptr %46, align 4
  %141 = uitofp reassoc nnan ninf nsz arcp afn i32 %140 to float
  %142 = insertelement <4 x float> %139, float %141, i32 2
  %143 = insertelement <4 x float> %142, float 0.000000e+00, i32 3
  %144 = load i32, ptr %43, align 4
  store ptr @_ZL3Out, ptr %34, align 4
  store i32 %144, ptr %35, align 4
  %145 = load ptr, ptr %34, align 4
  %146 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %145, align 4
  %147 = load i32, ptr %35, align 4
  %148 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %146, i32 %147) [ "convergencectrl"(token %48) ]
  store <4 x float> %143, ptr %148, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Sampler", 0) @llvm.dx.resource.handlefrombinding.tdx.Sampler_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare float @llvm.dx.resource.samplelevel.f32.tdx.Texture_f32_0_0_0_2t.tdx.Sampler_0t.v2f32.v2i32(target("dx.Texture", float, 0, 0, 0, 2), target("dx.Sampler", 0), <2 x float>, float, <2 x i32>) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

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
!5 = distinct !{!5, !6, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl12SamplerState19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
