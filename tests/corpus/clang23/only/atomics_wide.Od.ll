; ModuleID = 'atomics_wide.hlsl'
source_filename = "atomics_wide.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x i32>, 1, 0), target("dx.RawBuffer", <4 x i32>, 1, 0) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", i64, 1, 0), target("dx.RawBuffer", i64, 1, 0) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL5Words = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@_ZL4Sums = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1
@total = external hidden addrspace(3) global i64, align 8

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
  %24 = alloca i32, align 4
  %25 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca i32, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca ptr, align 4
  %32 = alloca %"class.hlsl::StructuredBuffer", align 4
  %33 = alloca ptr, align 4
  %34 = alloca i32, align 4
  %35 = alloca ptr, align 4
  %36 = alloca i32, align 4
  %37 = alloca ptr, align 4
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %26, align 4, !noalias !4
  store i32 0, ptr %27, align 4, !noalias !4
  store i32 0, ptr %28, align 4, !noalias !4
  store i32 1, ptr %29, align 4, !noalias !4
  store i32 0, ptr %30, align 4, !noalias !4
  store ptr @.str, ptr %31, align 4, !noalias !4
  store ptr %32, ptr %9, align 4
  %41 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %41, align 4
  %42 = load i32, ptr %27, align 4, !noalias !4
  %43 = load i32, ptr %28, align 4, !noalias !4
  %44 = load i32, ptr %29, align 4, !noalias !4
  %45 = load i32, ptr %30, align 4, !noalias !4
  %46 = load ptr, ptr %31, align 4, !noalias !4
  %47 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %43, i32 %42, i32 %44, i32 %45, ptr %46)
  store target("dx.RawBuffer", i32, 0, 0) %47, ptr %32, align 4, !noalias !4
  store ptr @_ZL2In, ptr %7, align 4
  store ptr %32, ptr %8, align 4
  %48 = load ptr, ptr %7, align 4
  %49 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %50 = load target("dx.RawBuffer", i32, 0, 0), ptr %49, align 4
  store target("dx.RawBuffer", i32, 0, 0) %50, ptr %48, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Words, ptr %18, align 4, !noalias !9
  store i32 0, ptr %19, align 4, !noalias !9
  store i32 0, ptr %20, align 4, !noalias !9
  store i32 1, ptr %21, align 4, !noalias !9
  store i32 0, ptr %22, align 4, !noalias !9
  store ptr @.str.2, ptr %23, align 4, !noalias !9
  store i32 0, ptr %24, align 4, !noalias !9
  store ptr %25, ptr %6, align 4
  %51 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %51, align 4
  %52 = load i32, ptr %19, align 4, !noalias !9
  %53 = load i32, ptr %20, align 4, !noalias !9
  %54 = load i32, ptr %21, align 4, !noalias !9
  %55 = load i32, ptr %22, align 4, !noalias !9
  %56 = load ptr, ptr %23, align 4, !noalias !9
  %57 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %53, i32 %52, i32 %54, i32 %55, ptr %56)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %57, ptr %25, align 4, !noalias !9
  %58 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %25, align 4, !noalias !9
  %59 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %25, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %58, ptr %59, align 4, !noalias !9
  store ptr @_ZL5Words, ptr %4, align 4
  store ptr %25, ptr %5, align 4
  %60 = load ptr, ptr %4, align 4
  %61 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %62 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %61, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %62, ptr %60, align 4
  %63 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %64 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %63, i32 0, i32 1
  %65 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %64, align 4
  %66 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %60, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %65, ptr %66, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL4Sums, ptr %10, align 4, !noalias !12
  store i32 1, ptr %11, align 4, !noalias !12
  store i32 0, ptr %12, align 4, !noalias !12
  store i32 1, ptr %13, align 4, !noalias !12
  store i32 0, ptr %14, align 4, !noalias !12
  store ptr @.str.4, ptr %15, align 4, !noalias !12
  store i32 1, ptr %16, align 4, !noalias !12
  store ptr %17, ptr %3, align 4
  %67 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", i64, 1, 0) poison, ptr %67, align 4
  %68 = load i32, ptr %11, align 4, !noalias !12
  %69 = load i32, ptr %12, align 4, !noalias !12
  %70 = load i32, ptr %13, align 4, !noalias !12
  %71 = load i32, ptr %14, align 4, !noalias !12
  %72 = load ptr, ptr %15, align 4, !noalias !12
  %73 = call target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_1_0t(i32 %69, i32 %68, i32 %70, i32 %71, ptr %72)
  store target("dx.RawBuffer", i64, 1, 0) %73, ptr %17, align 4, !noalias !12
  %74 = load target("dx.RawBuffer", i64, 1, 0), ptr %17, align 4, !noalias !12
  %75 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %17, i32 0, i32 1
  store target("dx.RawBuffer", i64, 1, 0) %74, ptr %75, align 4, !noalias !12
  store ptr @_ZL4Sums, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %76 = load ptr, ptr %1, align 4
  %77 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %78 = load target("dx.RawBuffer", i64, 1, 0), ptr %77, align 4
  store target("dx.RawBuffer", i64, 1, 0) %78, ptr %76, align 4
  %79 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %80 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %79, i32 0, i32 1
  %81 = load target("dx.RawBuffer", i64, 1, 0), ptr %80, align 4
  %82 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %76, i32 0, i32 1
  store target("dx.RawBuffer", i64, 1, 0) %81, ptr %82, align 4
  %83 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %83, ptr %39, align 4
  store i64 0, ptr addrspace(3) @total, align 8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %40) ]
  %84 = load i32, ptr %39, align 4
  %85 = and i32 %84, 1
  store ptr @_ZL4Sums, ptr %37, align 4
  store i32 %85, ptr %38, align 4
  %86 = load ptr, ptr %37, align 4
  %87 = load target("dx.RawBuffer", i64, 1, 0), ptr %86, align 4
  %88 = load i32, ptr %38, align 4
  %89 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t.i32(target("dx.RawBuffer", i64, 1, 0) %87, i32 %88) [ "convergencectrl"(token %40) ]
  %90 = load i32, ptr %39, align 4
  store ptr @_ZL2In, ptr %35, align 4
  store i32 %90, ptr %36, align 4
  %91 = load ptr, ptr %35, align 4
  %92 = load target("dx.RawBuffer", i32, 0, 0), ptr %91, align 4
  %93 = load i32, ptr %36, align 4
  %94 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %92, i32 %93) [ "convergencectrl"(token %40) ]
  %95 = load i32, ptr %94, align 4
  %96 = zext i32 %95 to i64
  %97 = shl i64 %96, 28
  %98 = call i64 @llvm.dx.interlocked.add.i64.p0(ptr %89, i64 %97)
  %99 = load i32, ptr %39, align 4
  %100 = mul i32 4, %99
  %101 = zext i32 %100 to i64
  %102 = and i64 %101, 63
  %103 = shl i64 1, %102
  %104 = call i64 @llvm.dx.interlocked.or.i64.p3(ptr addrspace(3) @total, i64 %103)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %40) ]
  %105 = load i64, ptr addrspace(3) @total, align 8
  %106 = trunc i64 %105 to i32
  %107 = insertelement <4 x i32> poison, i32 %106, i32 0
  %108 = load i64, ptr addrspace(3) @total, align 8
  %109 = ashr i64 %108, 32
  %110 = trunc i64 %109 to i32
  %111 = insertelement <4 x i32> %107, i32 %110, i32 1
  %112 = insertelement <4 x i32> %111, i32 0, i32 2
  %113 = insertelement <4 x i32> %112, i32 0, i32 3
  %114 = load i32, ptr %39, align 4
  store ptr @_ZL5Words, ptr %33, align 4
  store i32 %114, ptr %34, align 4
  %115 = load ptr, ptr %33, align 4
  %116 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %115, align 4
  %117 = load i32, ptr %34, align 4
  %118 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %116, i32 %117) [ "convergencectrl"(token %40) ]
  store <4 x i32> %113, ptr %118, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i64 @llvm.dx.interlocked.add.i64.p0(ptr, i64) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i64 @llvm.dx.interlocked.or.i64.p3(ptr addrspace(3), i64) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i64, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_1_0t.i32(target("dx.RawBuffer", i64, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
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
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIDv4_jE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferImE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferImE38__createFromBindingWithImplicitCounterEjjijPKcj"}
