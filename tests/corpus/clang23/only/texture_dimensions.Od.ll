; ModuleID = 'texture_dimensions.hlsl'
source_filename = "texture_dimensions.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::Texture2D" = type { target("dx.Texture", float, 0, 0, 0, 2), %"struct.hlsl::Texture2D<float>::mips_type" }
%"struct.hlsl::Texture2D<float>::mips_type" = type { target("dx.Texture", float, 0, 0, 0, 2) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", float, 1, 0, 0, 2) }

@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL5Strip = internal global %"class.hlsl::Texture2D" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Strip\00", align 1
@_ZL4Tall = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.4 = private unnamed_addr constant [5 x i8] c"Tall\00", align 1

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
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca ptr, align 4
  %20 = alloca %"class.hlsl::RWTexture2D", align 4
  %21 = alloca ptr, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca ptr, align 4
  %27 = alloca %"class.hlsl::Texture2D", align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = alloca ptr, align 4
  %34 = alloca i32, align 4
  %35 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %36 = alloca ptr, align 4
  %37 = alloca i32, align 4
  %38 = alloca ptr, align 4
  %39 = alloca ptr, align 4
  %40 = alloca ptr, align 4
  %41 = alloca ptr, align 4
  %42 = alloca i32, align 4
  %43 = alloca ptr, align 4
  %44 = alloca i32, align 4
  %45 = alloca ptr, align 4
  %46 = alloca ptr, align 4
  %47 = alloca ptr, align 4
  %48 = alloca ptr, align 4
  %49 = alloca ptr, align 4
  %50 = alloca ptr, align 4
  %51 = alloca i32, align 4
  %52 = alloca <4 x i32>, align 4
  %53 = alloca i32, align 4
  %54 = alloca i32, align 4
  %55 = alloca i32, align 4
  %56 = alloca i32, align 4
  %57 = alloca <3 x float>, align 4
  %58 = alloca float, align 4
  %59 = alloca float, align 4
  %60 = alloca float, align 4
  %61 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL3Out, ptr %28, align 4, !noalias !4
  store i32 0, ptr %29, align 4, !noalias !4
  store i32 0, ptr %30, align 4, !noalias !4
  store i32 1, ptr %31, align 4, !noalias !4
  store i32 0, ptr %32, align 4, !noalias !4
  store ptr @.str, ptr %33, align 4, !noalias !4
  store i32 0, ptr %34, align 4, !noalias !4
  store ptr %35, ptr %13, align 4
  %62 = load ptr, ptr %13, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %62, align 4
  %63 = load i32, ptr %29, align 4, !noalias !4
  %64 = load i32, ptr %30, align 4, !noalias !4
  %65 = load i32, ptr %31, align 4, !noalias !4
  %66 = load i32, ptr %32, align 4, !noalias !4
  %67 = load ptr, ptr %33, align 4, !noalias !4
  %68 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %64, i32 %63, i32 %65, i32 %66, ptr %67)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %68, ptr %35, align 4, !noalias !4
  %69 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %35, align 4, !noalias !4
  %70 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %35, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %69, ptr %70, align 4, !noalias !4
  store ptr @_ZL3Out, ptr %11, align 4
  store ptr %35, ptr %12, align 4
  %71 = load ptr, ptr %11, align 4
  %72 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %73 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %72, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %73, ptr %71, align 4
  %74 = load ptr, ptr %12, align 4, !nonnull !7, !align !8
  %75 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %74, i32 0, i32 1
  %76 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %75, align 4
  %77 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %71, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %76, ptr %77, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Strip, ptr %21, align 4, !noalias !9
  store i32 1, ptr %22, align 4, !noalias !9
  store i32 0, ptr %23, align 4, !noalias !9
  store i32 1, ptr %24, align 4, !noalias !9
  store i32 0, ptr %25, align 4, !noalias !9
  store ptr @.str.2, ptr %26, align 4, !noalias !9
  store ptr %27, ptr %10, align 4
  %78 = load ptr, ptr %10, align 4
  %79 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %78, i32 0, i32 1
  store ptr %79, ptr %6, align 4
  %80 = load ptr, ptr %6, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %80, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %78, align 4
  %81 = load i32, ptr %22, align 4, !noalias !9
  %82 = load i32, ptr %23, align 4, !noalias !9
  %83 = load i32, ptr %24, align 4, !noalias !9
  %84 = load i32, ptr %25, align 4, !noalias !9
  %85 = load ptr, ptr %26, align 4, !noalias !9
  %86 = call target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32 %82, i32 %81, i32 %83, i32 %84, ptr %85)
  store target("dx.Texture", float, 0, 0, 0, 2) %86, ptr %27, align 4, !noalias !9
  %87 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %27, align 4, !noalias !9
  %88 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %27, i32 0, i32 1
  store target("dx.Texture", float, 0, 0, 0, 2) %87, ptr %88, align 4, !noalias !9
  store ptr @_ZL5Strip, ptr %8, align 4
  store ptr %27, ptr %9, align 4
  %89 = load ptr, ptr %8, align 4
  %90 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %89, i32 0, i32 1
  store ptr %90, ptr %7, align 4
  %91 = load ptr, ptr %7, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) poison, ptr %91, align 4
  %92 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %93 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %92, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %93, ptr %89, align 4
  %94 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %95 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %94, i32 0, i32 1
  %96 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %89, i32 0, i32 1
  store ptr %96, ptr %4, align 4
  store ptr %95, ptr %5, align 4
  %97 = load ptr, ptr %4, align 4
  %98 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %99 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %98, align 4
  store target("dx.Texture", float, 0, 0, 0, 2) %99, ptr %97, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL4Tall, ptr %14, align 4, !noalias !12
  store i32 1, ptr %15, align 4, !noalias !12
  store i32 0, ptr %16, align 4, !noalias !12
  store i32 1, ptr %17, align 4, !noalias !12
  store i32 0, ptr %18, align 4, !noalias !12
  store ptr @.str.4, ptr %19, align 4, !noalias !12
  store ptr %20, ptr %3, align 4
  %100 = load ptr, ptr %3, align 4
  store target("dx.Texture", float, 1, 0, 0, 2) poison, ptr %100, align 4
  %101 = load i32, ptr %15, align 4, !noalias !12
  %102 = load i32, ptr %16, align 4, !noalias !12
  %103 = load i32, ptr %17, align 4, !noalias !12
  %104 = load i32, ptr %18, align 4, !noalias !12
  %105 = load ptr, ptr %19, align 4, !noalias !12
  %106 = call target("dx.Texture", float, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_1_0_0_2t(i32 %102, i32 %101, i32 %103, i32 %104, ptr %105)
  store target("dx.Texture", float, 1, 0, 0, 2) %106, ptr %20, align 4, !noalias !12
  store ptr @_ZL4Tall, ptr %1, align 4
  store ptr %20, ptr %2, align 4
  %107 = load ptr, ptr %1, align 4
  %108 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %109 = load target("dx.Texture", float, 1, 0, 0, 2), ptr %108, align 4
  store target("dx.Texture", float, 1, 0, 0, 2) %109, ptr %107, align 4
  %110 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %110, ptr %51, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr @_ZL5Strip, ptr %48, align 4, !noalias !20
  store ptr %53, ptr %49, align 4, !noalias !20
  store ptr %54, ptr %50, align 4, !noalias !20
  %111 = load ptr, ptr %48, align 4, !noalias !20
  %112 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %111, align 4
  %113 = call <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2) %112)
  %114 = load ptr, ptr %49, align 4, !noalias !20, !nonnull !7, !align !8
  %115 = extractelement <2 x i32> %113, i64 0
  store i32 %115, ptr %114, align 4
  %116 = load ptr, ptr %50, align 4, !noalias !20, !nonnull !7, !align !8
  %117 = extractelement <2 x i32> %113, i64 1
  store i32 %117, ptr %116, align 4
  %118 = load i32, ptr %53, align 4
  store i32 %118, ptr %52, align 4
  %119 = load i32, ptr %54, align 4
  %120 = getelementptr <4 x i32>, ptr %52, i32 0, i32 1
  store i32 %119, ptr %120, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !21)
  call void @llvm.experimental.noalias.scope.decl(metadata !24)
  store ptr @_ZL4Tall, ptr %45, align 4, !noalias !26
  store ptr %55, ptr %46, align 4, !noalias !26
  store ptr %56, ptr %47, align 4, !noalias !26
  %121 = load ptr, ptr %45, align 4, !noalias !26
  %122 = load target("dx.Texture", float, 1, 0, 0, 2), ptr %121, align 4
  %123 = call <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_1_0_0_2t(target("dx.Texture", float, 1, 0, 0, 2) %122)
  %124 = load ptr, ptr %46, align 4, !noalias !26, !nonnull !7, !align !8
  %125 = extractelement <2 x i32> %123, i64 0
  store i32 %125, ptr %124, align 4
  %126 = load ptr, ptr %47, align 4, !noalias !26, !nonnull !7, !align !8
  %127 = extractelement <2 x i32> %123, i64 1
  store i32 %127, ptr %126, align 4
  %128 = load i32, ptr %55, align 4
  %129 = getelementptr <4 x i32>, ptr %52, i32 0, i32 2
  store i32 %128, ptr %129, align 4
  %130 = load i32, ptr %56, align 4
  %131 = getelementptr <4 x i32>, ptr %52, i32 0, i32 3
  store i32 %130, ptr %131, align 4
  %132 = load <4 x i32>, ptr %52, align 4
  %133 = uitofp reassoc nnan ninf nsz arcp afn <4 x i32> %132 to <4 x float>
  %134 = load i32, ptr %51, align 4
  store ptr @_ZL3Out, ptr %41, align 4
  store i32 %134, ptr %42, align 4
  %135 = load ptr, ptr %41, align 4
  %136 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %135, align 4
  %137 = load i32, ptr %42, align 4
  %138 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %136, i32 %137) [ "convergencectrl"(token %61) ]
  store <4 x float> %133, ptr %138, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !27)
  call void @llvm.experimental.noalias.scope.decl(metadata !30)
  call void @llvm.experimental.noalias.scope.decl(metadata !32)
  store ptr @_ZL5Strip, ptr %36, align 4, !noalias !34
  store i32 0, ptr %37, align 4, !noalias !34
  store ptr %58, ptr %38, align 4, !noalias !34
  store ptr %59, ptr %39, align 4, !noalias !34
  store ptr %60, ptr %40, align 4, !noalias !34
  %139 = load ptr, ptr %36, align 4, !noalias !34
  %140 = load target("dx.Texture", float, 0, 0, 0, 2), ptr %139, align 4
  %141 = load i32, ptr %37, align 4, !noalias !34
  %142 = call <3 x i32> @llvm.dx.resource.getdimensions.levels.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2) %140, i32 %141)
  %143 = load ptr, ptr %38, align 4, !noalias !34, !nonnull !7, !align !8
  %144 = extractelement <3 x i32> %142, i64 0
  %145 = uitofp reassoc nnan ninf nsz arcp afn i32 %144 to float
  store float %145, ptr %143, align 4
  %146 = load ptr, ptr %39, align 4, !noalias !34, !nonnull !7, !align !8
  %147 = extractelement <3 x i32> %142, i64 1
  %148 = uitofp reassoc nnan ninf nsz arcp afn i32 %147 to float
  store float %148, ptr %146, align 4
  %149 = load ptr, ptr %40, align 4, !noalias !34, !nonnull !7, !align !8
  %150 = extractelement <3 x i32> %142, i64 2
  %151 = uitofp reassoc nnan ninf nsz arcp afn i32 %150 to float
  store float %151, ptr %149, align 4
  %152 = load float, ptr %58, align 4
  store float %152, ptr %57, align 4
  %153 = load float, ptr %59, align 4
  %154 = getelementptr <3 x float>, ptr %57, i32 0, i32 1
  store float %153, ptr %154, align 4
  %155 = load float, ptr %60, align 4
  %156 = getelementptr <3 x float>, ptr %57, i32 0, i32 2
  store float %155, ptr %156, align 4
  %157 = load <3 x float>, ptr %57, align 4
  %158 = load i32, ptr %51, align 4
  %159 = add i32 16, %158
  store ptr @_ZL3Out, ptr %43, align 4
  store i32 %159, ptr %44, align 4
  %160 = load ptr, ptr %43, align 4
  %161 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %160, align 4
  %162 = load i32, ptr %44, align 4
  %163 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %161, i32 %162) [ "convergencectrl"(token %61) ]
  %164 = extractelement <3 x float> %157, i32 0
  store float %164, ptr %163, align 4
  %165 = extractelement <3 x float> %157, i32 1
  %166 = getelementptr <4 x float>, ptr %163, i32 0, i32 1
  store float %165, ptr %166, align 4
  %167 = extractelement <3 x float> %157, i32 2
  %168 = getelementptr <4 x float>, ptr %163, i32 0, i32 2
  store float %167, ptr %168, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_0_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", float, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_f32_1_0_0_2t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2)) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <2 x i32> @llvm.dx.resource.getdimensions.xy.tdx.Texture_f32_1_0_0_2t(target("dx.Texture", float, 1, 0, 0, 2)) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare <3 x i32> @llvm.dx.resource.getdimensions.levels.xy.tdx.Texture_f32_0_0_0_2t(target("dx.Texture", float, 0, 0, 0, 2), i32) #4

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
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl9Texture2DIfE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl11RWTexture2DIfE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl11RWTexture2DIfE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_"}
!18 = !{!19}
!19 = distinct !{!19, !17, !"_ZN4hlsl9Texture2DIfE13GetDimensionsERjS2_: argument 1"}
!20 = !{!16, !19}
!21 = !{!22}
!22 = distinct !{!22, !23, !"_ZN4hlsl11RWTexture2DIfE13GetDimensionsERjS2_: argument 0"}
!23 = distinct !{!23, !"_ZN4hlsl11RWTexture2DIfE13GetDimensionsERjS2_"}
!24 = !{!25}
!25 = distinct !{!25, !23, !"_ZN4hlsl11RWTexture2DIfE13GetDimensionsERjS2_: argument 1"}
!26 = !{!22, !25}
!27 = !{!28}
!28 = distinct !{!28, !29, !"_ZN4hlsl9Texture2DIfE13GetDimensionsEjRfS2_S2_: argument 0"}
!29 = distinct !{!29, !"_ZN4hlsl9Texture2DIfE13GetDimensionsEjRfS2_S2_"}
!30 = !{!31}
!31 = distinct !{!31, !29, !"_ZN4hlsl9Texture2DIfE13GetDimensionsEjRfS2_S2_: argument 1"}
!32 = !{!33}
!33 = distinct !{!33, !29, !"_ZN4hlsl9Texture2DIfE13GetDimensionsEjRfS2_S2_: argument 2"}
!34 = !{!28, !31, !33}
