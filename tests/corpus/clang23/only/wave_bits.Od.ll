; ModuleID = 'wave_bits.hlsl'
source_filename = "wave_bits.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x i32>, 1, 0), target("dx.RawBuffer", <4 x i32>, 1, 0) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL5Words = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Words\00", align 1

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
  %26 = alloca i32, align 4
  %27 = alloca i32, align 4
  %28 = alloca i64, align 8
  %29 = alloca <2 x i32>, align 4
  %30 = alloca <2 x i32>, align 4
  %31 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %32 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %32, align 4
  %33 = load i32, ptr %16, align 4, !noalias !4
  %34 = load i32, ptr %17, align 4, !noalias !4
  %35 = load i32, ptr %18, align 4, !noalias !4
  %36 = load i32, ptr %19, align 4, !noalias !4
  %37 = load ptr, ptr %20, align 4, !noalias !4
  %38 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %34, i32 %33, i32 %35, i32 %36, ptr %37)
  store target("dx.RawBuffer", i32, 0, 0) %38, ptr %21, align 4, !noalias !4
  store ptr @_ZL2In, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %39 = load ptr, ptr %4, align 4
  %40 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %41 = load target("dx.RawBuffer", i32, 0, 0), ptr %40, align 4
  store target("dx.RawBuffer", i32, 0, 0) %41, ptr %39, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Words, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %42 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %42, align 4
  %43 = load i32, ptr %8, align 4, !noalias !9
  %44 = load i32, ptr %9, align 4, !noalias !9
  %45 = load i32, ptr %10, align 4, !noalias !9
  %46 = load i32, ptr %11, align 4, !noalias !9
  %47 = load ptr, ptr %12, align 4, !noalias !9
  %48 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %44, i32 %43, i32 %45, i32 %46, ptr %47)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %48, ptr %14, align 4, !noalias !9
  %49 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %14, align 4, !noalias !9
  %50 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %49, ptr %50, align 4, !noalias !9
  store ptr @_ZL5Words, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %51 = load ptr, ptr %1, align 4
  %52 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %53 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %52, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %53, ptr %51, align 4
  %54 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %55 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %54, i32 0, i32 1
  %56 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %55, align 4
  %57 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %51, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %56, ptr %57, align 4
  %58 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %58, ptr %26, align 4
  %59 = load i32, ptr %26, align 4
  store ptr @_ZL2In, ptr %24, align 4
  store i32 %59, ptr %25, align 4
  %60 = load ptr, ptr %24, align 4
  %61 = load target("dx.RawBuffer", i32, 0, 0), ptr %60, align 4
  %62 = load i32, ptr %25, align 4
  %63 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %61, i32 %62) [ "convergencectrl"(token %31) ]
  %64 = load i32, ptr %63, align 4
  store i32 %64, ptr %27, align 4
  %65 = load i32, ptr %27, align 4
  %66 = zext i32 %65 to i64
  %67 = shl i64 %66, 30
  %68 = call i64 @llvm.dx.wave.reduce.xor.i64(i64 %67) [ "convergencectrl"(token %31) ]
  store i64 %68, ptr %28, align 8
  %69 = load i32, ptr %27, align 4
  %70 = or i32 %69, 9
  %71 = insertelement <2 x i32> poison, i32 %70, i32 0
  %72 = load i32, ptr %27, align 4
  %73 = xor i32 %72, -1
  %74 = insertelement <2 x i32> %71, i32 %73, i32 1
  %75 = call <2 x i32> @llvm.dx.wave.reduce.and.v2i32(<2 x i32> %74) [ "convergencectrl"(token %31) ]
  store <2 x i32> %75, ptr %29, align 4
  %76 = load <2 x i32>, ptr %29, align 4
  %77 = extractelement <2 x i32> %76, i64 0
  %78 = insertelement <4 x i32> poison, i32 %77, i32 0
  %79 = load i32, ptr %27, align 4
  %80 = or i32 %79, 9
  %81 = insertelement <2 x i32> poison, i32 %80, i32 0
  %82 = load i32, ptr %27, align 4
  %83 = xor i32 %82, -1
  %84 = insertelement <2 x i32> %81, i32 %83, i32 1
  %85 = call <2 x i32> @llvm.dx.wave.reduce.and.v2i32(<2 x i32> %84) [ "convergencectrl"(token %31) ]
  store <2 x i32> %85, ptr %30, align 4
  %86 = load <2 x i32>, ptr %30, align 4
  %87 = extractelement <2 x i32> %86, i64 1
  %88 = insertelement <4 x i32> %78, i32 %87, i32 1
  %89 = load i32, ptr %27, align 4
  %90 = call i32 @llvm.dx.wave.reduce.or.i32(i32 %89) [ "convergencectrl"(token %31) ]
  %91 = insertelement <4 x i32> %88, i32 %90, i32 2
  %92 = load i64, ptr %28, align 8
  %93 = lshr i64 %92, 8
  %94 = trunc i64 %93 to i32
  %95 = insertelement <4 x i32> %91, i32 %94, i32 3
  %96 = load i32, ptr %26, align 4
  store ptr @_ZL5Words, ptr %22, align 4
  store i32 %96, ptr %23, align 4
  %97 = load ptr, ptr %22, align 4
  %98 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %97, align 4
  %99 = load i32, ptr %23, align 4
  %100 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %98, i32 %99) [ "convergencectrl"(token %31) ]
  store <4 x i32> %95, ptr %100, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i64 @llvm.dx.wave.reduce.xor.i64(i64) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.wave.reduce.and.v2i32(<2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.reduce.or.i32(i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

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
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
