; ModuleID = 'matrix_buffers.hlsl'
source_filename = "matrix_buffers.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x float>, 1, 0), target("dx.RawBuffer", <4 x float>, 1, 0) }
%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", [3 x <2 x float>], 0, 0) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", [2 x <3 x float>], 1, 0), target("dx.RawBuffer", [2 x <3 x float>], 1, 0) }

@_ZL3Out = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [4 x i8] c"Out\00", align 1
@_ZL6Source = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Source\00", align 1
@_ZL6Target = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Target\00", align 1
@staged = external hidden addrspace(3) global [16 x [3 x <2 x float>]], align 4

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
  %16 = alloca i32, align 4
  %17 = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca %"class.hlsl::StructuredBuffer", align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca i32, align 4
  %32 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %33 = alloca ptr, align 4
  %34 = alloca i32, align 4
  %35 = alloca ptr, align 4
  %36 = alloca i32, align 4
  %37 = alloca ptr, align 4
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca ptr, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca [3 x <2 x float>], align 4
  %45 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL3Out, ptr %25, align 4, !noalias !4
  store i32 0, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 1, ptr %28, align 4, !noalias !4
  store i32 0, ptr %29, align 4, !noalias !4
  store ptr @.str, ptr %30, align 4, !noalias !4
  store i32 0, ptr %31, align 4, !noalias !4
  store ptr %32, ptr %9, align 4
  %46 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) poison, ptr %46, align 4
  %47 = load i32, ptr %26, align 4, !noalias !4
  %48 = load i32, ptr %27, align 4, !noalias !4
  %49 = load i32, ptr %28, align 4, !noalias !4
  %50 = load i32, ptr %29, align 4, !noalias !4
  %51 = load ptr, ptr %30, align 4, !noalias !4
  %52 = call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 %48, i32 %47, i32 %49, i32 %50, ptr %51)
  store target("dx.RawBuffer", <4 x float>, 1, 0) %52, ptr %32, align 4, !noalias !4
  %53 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %32, align 4, !noalias !4
  %54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %32, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %53, ptr %54, align 4, !noalias !4
  store ptr @_ZL3Out, ptr %7, align 4
  store ptr %32, ptr %8, align 4
  %55 = load ptr, ptr %7, align 4
  %56 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %57 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %56, align 4
  store target("dx.RawBuffer", <4 x float>, 1, 0) %57, ptr %55, align 4
  %58 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %59 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %58, i32 0, i32 1
  %60 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %59, align 4
  %61 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %55, i32 0, i32 1
  store target("dx.RawBuffer", <4 x float>, 1, 0) %60, ptr %61, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6Source, ptr %18, align 4, !noalias !9
  store i32 1, ptr %19, align 4, !noalias !9
  store i32 0, ptr %20, align 4, !noalias !9
  store i32 1, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store ptr @.str.2, ptr %23, align 4, !noalias !9
  store ptr %24, ptr %6, align 4
  %62 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", [3 x <2 x float>], 0, 0) poison, ptr %62, align 4
  %63 = load i32, ptr %19, align 4, !noalias !9
  %64 = load i32, ptr %20, align 4, !noalias !9
  %65 = load i32, ptr %21, align 4, !noalias !9
  %66 = load i32, ptr %22, align 4, !noalias !9
  %67 = load ptr, ptr %23, align 4, !noalias !9
  %68 = call target("dx.RawBuffer", [3 x <2 x float>], 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_a3v2f32_0_0t(i32 %64, i32 %63, i32 %65, i32 %66, ptr %67)
  store target("dx.RawBuffer", [3 x <2 x float>], 0, 0) %68, ptr %24, align 4, !noalias !9
  store ptr @_ZL6Source, ptr %4, align 4
  store ptr %24, ptr %5, align 4
  %69 = load ptr, ptr %4, align 4
  %70 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %71 = load target("dx.RawBuffer", [3 x <2 x float>], 0, 0), ptr %70, align 4
  store target("dx.RawBuffer", [3 x <2 x float>], 0, 0) %71, ptr %69, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL6Target, ptr %10, align 4, !noalias !12
  store i32 1, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store i32 1, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store ptr @.str.4, ptr %15, align 4, !noalias !12
  store i32 1, ptr %16, align 4, !noalias !12
  store ptr %17, ptr %3, align 4
  %72 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", [2 x <3 x float>], 1, 0) poison, ptr %72, align 4
  %73 = load i32, ptr %11, align 4, !noalias !12
  %74 = load i32, ptr %12, align 4, !noalias !12
  %75 = load i32, ptr %13, align 4, !noalias !12
  %76 = load i32, ptr %14, align 4, !noalias !12
  %77 = load ptr, ptr %15, align 4, !noalias !12
  %78 = call target("dx.RawBuffer", [2 x <3 x float>], 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_a2v3f32_1_0t(i32 %74, i32 %73, i32 %75, i32 %76, ptr %77)
  store target("dx.RawBuffer", [2 x <3 x float>], 1, 0) %78, ptr %17, align 4, !noalias !12
  %79 = load target("dx.RawBuffer", [2 x <3 x float>], 1, 0), ptr %17, align 4, !noalias !12
  %80 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", [2 x <3 x float>], 1, 0) %79, ptr %80, align 4, !noalias !12
  store ptr @_ZL6Target, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %81 = load ptr, ptr %1, align 4
  %82 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %83 = load target("dx.RawBuffer", [2 x <3 x float>], 1, 0), ptr %82, align 4
  store target("dx.RawBuffer", [2 x <3 x float>], 1, 0) %83, ptr %81, align 4
  %84 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %85 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %84, i32 0, i32 1
  %86 = load target("dx.RawBuffer", [2 x <3 x float>], 1, 0), ptr %85, align 4
  %87 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %81, i32 0, i32 1
  store target("dx.RawBuffer", [2 x <3 x float>], 1, 0) %86, ptr %87, align 4
  %88 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %88, ptr %43, align 4
  %89 = load i32, ptr %43, align 4
  %90 = and i32 %89, 3
  store ptr @_ZL6Source, ptr %39, align 4
  store i32 %90, ptr %40, align 4
  %91 = load ptr, ptr %39, align 4
  %92 = load target("dx.RawBuffer", [3 x <2 x float>], 0, 0), ptr %91, align 4
  %93 = load i32, ptr %40, align 4
  %94 = call noundef nonnull align 4 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a3v2f32_0_0t.i32(target("dx.RawBuffer", [3 x <2 x float>], 0, 0) %92, i32 %93) [ "convergencectrl"(token %45) ]
  %95 = load <6 x float>, ptr %94, align 4
  %96 = load i32, ptr %43, align 4
  %97 = getelementptr inbounds nuw [16 x [3 x <2 x float>]], ptr addrspace(3) @staged, i32 0, i32 %96
  store <6 x float> %95, ptr addrspace(3) %97, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %45) ]
  %98 = load i32, ptr %43, align 4
  %99 = sub i32 15, %98
  %100 = getelementptr inbounds nuw [16 x [3 x <2 x float>]], ptr addrspace(3) @staged, i32 0, i32 %99
  %101 = load <6 x float>, ptr addrspace(3) %100, align 4
  store <6 x float> %101, ptr %44, align 4
  %102 = load <6 x float>, ptr %44, align 4
  %103 = call reassoc nnan ninf nsz arcp afn <6 x float> @llvm.matrix.transpose.v6f32(<6 x float> %102, i32 2, i32 3)
  %104 = load i32, ptr %43, align 4
  store ptr @_ZL6Target, ptr %35, align 4
  store i32 %104, ptr %36, align 4
  %105 = load ptr, ptr %35, align 4
  %106 = load target("dx.RawBuffer", [2 x <3 x float>], 1, 0), ptr %105, align 4
  %107 = load i32, ptr %36, align 4
  %108 = call noundef nonnull align 4 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a2v3f32_1_0t.i32(target("dx.RawBuffer", [2 x <3 x float>], 1, 0) %106, i32 %107) [ "convergencectrl"(token %45) ]
  store <6 x float> %103, ptr %108, align 4
  %109 = load i32, ptr %43, align 4
  %110 = uitofp reassoc nnan ninf nsz arcp afn i32 %109 to float
  %111 = load i32, ptr %43, align 4
  store ptr @_ZL6Target, ptr %37, align 4
  store i32 %111, ptr %38, align 4
  %112 = load ptr, ptr %37, align 4
  %113 = load target("dx.RawBuffer", [2 x <3 x float>], 1, 0), ptr %112, align 4
  %114 = load i32, ptr %38, align 4
  %115 = call noundef nonnull align 4 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a2v3f32_1_0t.i32(target("dx.RawBuffer", [2 x <3 x float>], 1, 0) %113, i32 %114) [ "convergencectrl"(token %45) ]
  %116 = load i32, ptr %43, align 4
  %117 = urem i32 %116, 3
  %118 = add i32 3, %117
  %119 = getelementptr <6 x float>, ptr %115, i32 0, i32 %118
  store float %110, ptr %119, align 4
  store ptr @_ZL6Source, ptr %41, align 4
  store i32 1, ptr %42, align 4
  %120 = load ptr, ptr %41, align 4
  %121 = load target("dx.RawBuffer", [3 x <2 x float>], 0, 0), ptr %120, align 4
  %122 = load i32, ptr %42, align 4
  %123 = call noundef nonnull align 4 dereferenceable(24) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a3v2f32_0_0t.i32(target("dx.RawBuffer", [3 x <2 x float>], 0, 0) %121, i32 %122) [ "convergencectrl"(token %45) ]
  %124 = load i32, ptr %43, align 4
  %125 = and i32 %124, 1
  %126 = add i32 4, %125
  %127 = load <6 x float>, ptr %44, align 4
  %128 = extractelement <6 x float> %127, i32 1
  %129 = insertelement <3 x float> poison, float %128, i32 0
  %130 = extractelement <6 x float> %127, i32 3
  %131 = insertelement <3 x float> %129, float %130, i32 1
  %132 = extractelement <6 x float> %127, i32 5
  %133 = insertelement <3 x float> %131, float %132, i32 2
  %134 = insertelement <4 x float> poison, float %128, i32 0
  %135 = load <6 x float>, ptr %44, align 4
  %136 = extractelement <6 x float> %135, i32 1
  %137 = insertelement <3 x float> poison, float %136, i32 0
  %138 = extractelement <6 x float> %135, i32 3
  %139 = insertelement <3 x float> %137, float %138, i32 1
  %140 = extractelement <6 x float> %135, i32 5
  %141 = insertelement <3 x float> %139, float %140, i32 2
  %142 = insertelement <4 x float> %134, float %138, i32 1
  %143 = load <6 x float>, ptr %44, align 4
  %144 = extractelement <6 x float> %143, i32 1
  %145 = insertelement <3 x float> poison, float %144, i32 0
  %146 = extractelement <6 x float> %143, i32 3
  %147 = insertelement <3 x float> %145, float %146, i32 1
  %148 = extractelement <6 x float> %143, i32 5
  %149 = insertelement <3 x float> %147, float %148, i32 2
  %150 = insertelement <4 x float> %142, float %148, i32 2
  %151 = load <6 x float>, ptr %123, align 4
  %152 = extractelement <6 x float> %151, i32 %126
  %153 = insertelement <4 x float> %150, float %152, i32 3
  %154 = load i32, ptr %43, align 4
  store ptr @_ZL3Out, ptr %33, align 4
  store i32 %154, ptr %34, align 4
  %155 = load ptr, ptr %33, align 4
  %156 = load target("dx.RawBuffer", <4 x float>, 1, 0), ptr %155, align 4
  %157 = load i32, ptr %34, align 4
  %158 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0) %156, i32 %157) [ "convergencectrl"(token %45) ]
  store <4 x float> %153, ptr %158, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare <6 x float> @llvm.matrix.transpose.v6f32(<6 x float>, i32 immarg, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", [3 x <2 x float>], 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_a3v2f32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", [2 x <3 x float>], 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_a2v3f32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a3v2f32_0_0t.i32(target("dx.RawBuffer", [3 x <2 x float>], 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_a2v3f32_1_0t.i32(target("dx.RawBuffer", [2 x <3 x float>], 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t.i32(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl18RWStructuredBufferIDv4_fE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl16StructuredBufferIu11matrix_typeILm2ELm3EfEE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl16StructuredBufferIu11matrix_typeILm2ELm3EfEE19__createFromBindingEjjijPKc"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIu11matrix_typeILm3ELm2EfEE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIu11matrix_typeILm3ELm2EfEE38__createFromBindingWithImplicitCounterEjjijPKcj"}
