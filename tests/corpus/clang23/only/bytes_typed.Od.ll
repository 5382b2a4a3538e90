; ModuleID = 'bytes_typed.hlsl'
source_filename = "bytes_typed.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.2-unknown-shadermodel6.2-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x i32>, 1, 0), target("dx.RawBuffer", <4 x i32>, 1, 0) }
%"class.hlsl::ByteAddressBuffer" = type { target("dx.RawBuffer", i8, 0, 0) }
%"class.hlsl::RWByteAddressBuffer" = type { target("dx.RawBuffer", i8, 1, 0) }
%struct.Pair = type { <2 x float>, i16, i16 }

@_ZL5Words = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@_ZL6Source = internal global %"class.hlsl::ByteAddressBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"Source\00", align 1
@_ZL6Target = internal global %"class.hlsl::RWByteAddressBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [7 x i8] c"Target\00", align 1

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
  %13 = alloca %"class.hlsl::RWByteAddressBuffer", align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca ptr, align 4
  %19 = alloca %"class.hlsl::ByteAddressBuffer", align 4
  %20 = alloca ptr, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca ptr, align 4
  %31 = alloca i32, align 4
  %32 = alloca ptr, align 4
  %33 = alloca ptr, align 4
  %34 = alloca ptr, align 4
  %35 = alloca i32, align 4
  %36 = alloca ptr, align 4
  %37 = alloca %struct.Pair, align 1
  %38 = alloca ptr, align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca %struct.Pair, align 1
  %43 = alloca %struct.Pair, align 1
  %44 = alloca i32, align 4
  %45 = alloca i32, align 4
  %46 = alloca <3 x i32>, align 4
  %47 = alloca <3 x i32>, align 4
  %48 = alloca <3 x i32>, align 4
  %49 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !5)
  store ptr @_ZL5Words, ptr %20, align 4, !noalias !5
  store i32 0, ptr %21, align 4, !noalias !5
  store i32 0, ptr %22, align 4, !noalias !5
  store i32 1, ptr %23, align 4, !noalias !5
  store i32 0, ptr %24, align 4, !noalias !5
  store ptr @.str, ptr %25, align 4, !noalias !5
  store i32 0, ptr %26, align 4, !noalias !5
  store ptr %27, ptr %7, align 4
  %50 = load ptr, ptr %7, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %50, align 4
  %51 = load i32, ptr %21, align 4, !noalias !5
  %52 = load i32, ptr %22, align 4, !noalias !5
  %53 = load i32, ptr %23, align 4, !noalias !5
  %54 = load i32, ptr %24, align 4, !noalias !5
  %55 = load ptr, ptr %25, align 4, !noalias !5
  %56 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %52, i32 %51, i32 %53, i32 %54, ptr %55)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %56, ptr %27, align 4, !noalias !5
  %57 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %27, align 4, !noalias !5
  %58 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %27, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %57, ptr %58, align 4, !noalias !5
  store ptr @_ZL5Words, ptr %5, align 4
  store ptr %27, ptr %6, align 4
  %59 = load ptr, ptr %5, align 4
  %60 = load ptr, ptr %6, align 4, !nonnull !8, !align !9
  %61 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %60, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %61, ptr %59, align 4
  %62 = load ptr, ptr %6, align 4, !nonnull !8, !align !9
  %63 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %62, i32 0, i32 1
  %64 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %63, align 4
  %65 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %59, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %64, ptr %65, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !10)
  store i32 1, ptr %14, align 4, !noalias !10
  store i32 0, ptr %15, align 4, !noalias !10
  store i32 1, ptr %16, align 4, !noalias !10
  store i32 0, ptr %17, align 4, !noalias !10
  store ptr @.str.2, ptr %18, align 4, !noalias !10
  %66 = load i32, ptr %14, align 4, !noalias !10
  %67 = load i32, ptr %15, align 4, !noalias !10
  %68 = load i32, ptr %16, align 4, !noalias !10
  %69 = load i32, ptr %17, align 4, !noalias !10
  %70 = load ptr, ptr %18, align 4, !noalias !10
  %71 = call target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32 %67, i32 %66, i32 %68, i32 %69, ptr %70)
  store target("dx.RawBuffer", i8, 0, 0) %71, ptr %19, align 4, !noalias !10
  store ptr @_ZL6Source, ptr %3, align 4
  store ptr %19, ptr %4, align 4
  %72 = load ptr, ptr %3, align 4
  %73 = load ptr, ptr %4, align 4, !nonnull !8, !align !9
  %74 = load target("dx.RawBuffer", i8, 0, 0), ptr %73, align 4
  store target("dx.RawBuffer", i8, 0, 0) %74, ptr %72, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  store i32 1, ptr %8, align 4, !noalias !13
  store i32 0, ptr %9, align 4, !noalias !13
  store i32 1, ptr %10, align 4, !noalias !13
  store i32 0, ptr %11, align 4, !noalias !13
  store ptr @.str.4, ptr %12, align 4, !noalias !13
  %75 = load i32, ptr %8, align 4, !noalias !13
  %76 = load i32, ptr %9, align 4, !noalias !13
  %77 = load i32, ptr %10, align 4, !noalias !13
  %78 = load i32, ptr %11, align 4, !noalias !13
  %79 = load ptr, ptr %12, align 4, !noalias !13
  %80 = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32 %76, i32 %75, i32 %77, i32 %78, ptr %79)
  store target("dx.RawBuffer", i8, 1, 0) %80, ptr %13, align 4, !noalias !13
  store ptr @_ZL6Target, ptr %1, align 4
  store ptr %13, ptr %2, align 4
  %81 = load ptr, ptr %1, align 4
  %82 = load ptr, ptr %2, align 4, !nonnull !8, !align !9
  %83 = load target("dx.RawBuffer", i8, 1, 0), ptr %82, align 4
  store target("dx.RawBuffer", i8, 1, 0) %83, ptr %81, align 4
  %84 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %84, ptr %41, align 4
  %85 = load i32, ptr %41, align 4
  %86 = mul i32 4, %85
  call void @llvm.experimental.noalias.scope.decl(metadata !16)
  store ptr %42, ptr %38, align 4, !noalias !16
  store ptr @_ZL6Source, ptr %39, align 4, !noalias !16
  store i32 %86, ptr %40, align 4, !noalias !16
  %87 = load ptr, ptr %39, align 4, !noalias !16
  %88 = load target("dx.RawBuffer", i8, 0, 0), ptr %87, align 4
  %89 = load i32, ptr %40, align 4, !noalias !16
  %90 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %88, i32 %89) [ "convergencectrl"(token %49) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %42, ptr align 1 %90, i32 12, i1 false)
  %91 = getelementptr inbounds nuw %struct.Pair, ptr %42, i32 0, i32 1
  %92 = load i16, ptr %91, align 1
  %93 = load i32, ptr %41, align 4
  %94 = trunc i32 %93 to i16
  %95 = add i16 %92, %94
  %96 = getelementptr inbounds nuw %struct.Pair, ptr %42, i32 0, i32 2
  store i16 %95, ptr %96, align 1
  %97 = load i32, ptr %41, align 4
  %98 = mul i32 12, %97
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %43, ptr align 1 %42, i32 12, i1 false)
  store ptr @_ZL6Target, ptr %34, align 4
  store i32 %98, ptr %35, align 4
  store ptr %43, ptr %36, align 4
  %99 = load ptr, ptr %34, align 4
  %100 = load target("dx.RawBuffer", i8, 1, 0), ptr %99, align 4
  %101 = load i32, ptr %35, align 4
  %102 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0) %100, i32 %101) [ "convergencectrl"(token %49) ]
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %102, ptr align 1 %43, i32 12, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %37, ptr align 1 %102, i32 12, i1 false)
  call void @llvm.experimental.noalias.scope.decl(metadata !19)
  store ptr @_ZL6Source, ptr %32, align 4, !noalias !19
  store ptr %45, ptr %33, align 4, !noalias !19
  %103 = load ptr, ptr %32, align 4, !noalias !19
  %104 = load target("dx.RawBuffer", i8, 0, 0), ptr %103, align 4
  %105 = call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i8_0_0t(target("dx.RawBuffer", i8, 0, 0) %104)
  %106 = load ptr, ptr %33, align 4, !noalias !19, !nonnull !8, !align !9
  store i32 %105, ptr %106, align 4
  %107 = load i32, ptr %45, align 4
  store i32 %107, ptr %44, align 4
  %108 = load i32, ptr %41, align 4
  %109 = mul i32 4, %108
  store ptr @_ZL6Source, ptr %30, align 4
  store i32 %109, ptr %31, align 4
  %110 = load ptr, ptr %30, align 4
  %111 = load target("dx.RawBuffer", i8, 0, 0), ptr %110, align 4
  %112 = load i32, ptr %31, align 4
  %113 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0) %111, i32 %112) [ "convergencectrl"(token %49) ]
  %114 = load <3 x i32>, ptr %113, align 4
  store <3 x i32> %114, ptr %46, align 4
  %115 = load <3 x i32>, ptr %46, align 4
  %116 = extractelement <3 x i32> %115, i64 0
  %117 = insertelement <4 x i32> poison, i32 %116, i32 0
  store <3 x i32> %114, ptr %47, align 4
  %118 = load <3 x i32>, ptr %47, align 4
  %119 = extractelement <3 x i32> %118, i64 1
  %120 = insertelement <4 x i32> %117, i32 %119, i32 1
  store <3 x i32> %114, ptr %48, align 4
  %121 = load <3 x i32>, ptr %48, align 4
  %122 = extractelement <3 x i32> %121, i64 2
  %123 = insertelement <4 x i32> %120, i32 %122, i32 2
  %124 = load i32, ptr %44, align 4
  %125 = insertelement <4 x i32> %123, i32 %124, i32 3
  %126 = load i32, ptr %41, align 4
  store ptr @_ZL5Words, ptr %28, align 4
  store i32 %126, ptr %29, align 4
  %127 = load ptr, ptr %28, align 4
  %128 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %127, align 4
  %129 = load i32, ptr %29, align 4
  %130 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %128, i32 %129) [ "convergencectrl"(token %49) ]
  store <4 x i32> %125, ptr %130, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i8_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i8_0_0t(target("dx.RawBuffer", i8, 0, 0)) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_0_0t.i32(target("dx.RawBuffer", i8, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i8_1_0t.i32(target("dx.RawBuffer", i8, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1, !2, !3}
!llvm.ident = !{!4}

!0 = !{i32 1, i32 8}
!1 = !{i32 4, !"dx.disable_optimizations", i32 1}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 7, !"frame-pointer", i32 2}
!4 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!5 = !{!6}
!6 = distinct !{!6, !7, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!7 = distinct !{!7, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!8 = !{}
!9 = !{i64 4}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!12 = distinct !{!12, !"_ZN4hlsl17ByteAddressBuffer19__createFromBindingEjjijPKc"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"_ZN4hlsl19RWByteAddressBuffer19__createFromBindingEjjijPKc: argument 0"}
!15 = distinct !{!15, !"_ZN4hlsl19RWByteAddressBuffer19__createFromBindingEjjijPKc"}
!16 = !{!17}
!17 = distinct !{!17, !18, !"_ZNK4hlsl17ByteAddressBuffer4LoadI4PairEET_j: argument 0"}
!18 = distinct !{!18, !"_ZNK4hlsl17ByteAddressBuffer4LoadI4PairEET_j"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"_ZN4hlsl17ByteAddressBuffer13GetDimensionsERj: argument 0"}
!21 = distinct !{!21, !"_ZN4hlsl17ByteAddressBuffer13GetDimensionsERj"}
