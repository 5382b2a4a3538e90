; ModuleID = 'matrix_members.hlsl'
source_filename = "matrix_members.hlsl"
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
  %26 = alloca ptr, align 4
  %27 = alloca i32, align 4
  %28 = alloca ptr, align 4
  %29 = alloca i32, align 4
  %30 = alloca i32, align 4
  %31 = alloca [3 x <3 x i32>], align 4
  %32 = alloca [2 x <2 x i32>], align 4
  %33 = alloca [2 x <2 x i32>], align 4
  %34 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %35 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %35, align 4
  %36 = load i32, ptr %16, align 4, !noalias !4
  %37 = load i32, ptr %17, align 4, !noalias !4
  %38 = load i32, ptr %18, align 4, !noalias !4
  %39 = load i32, ptr %19, align 4, !noalias !4
  %40 = load ptr, ptr %20, align 4, !noalias !4
  %41 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %37, i32 %36, i32 %38, i32 %39, ptr %40)
  store target("dx.RawBuffer", i32, 0, 0) %41, ptr %21, align 4, !noalias !4
  store ptr @_ZL2In, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %42 = load ptr, ptr %4, align 4
  %43 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %44 = load target("dx.RawBuffer", i32, 0, 0), ptr %43, align 4
  store target("dx.RawBuffer", i32, 0, 0) %44, ptr %42, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Words, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %45 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %45, align 4
  %46 = load i32, ptr %8, align 4, !noalias !9
  %47 = load i32, ptr %9, align 4, !noalias !9
  %48 = load i32, ptr %10, align 4, !noalias !9
  %49 = load i32, ptr %11, align 4, !noalias !9
  %50 = load ptr, ptr %12, align 4, !noalias !9
  %51 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %47, i32 %46, i32 %48, i32 %49, ptr %50)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %51, ptr %14, align 4, !noalias !9
  %52 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %14, align 4, !noalias !9
  %53 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %52, ptr %53, align 4, !noalias !9
  store ptr @_ZL5Words, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %54 = load ptr, ptr %1, align 4
  %55 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %56 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %55, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %56, ptr %54, align 4
  %57 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %58 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %57, i32 0, i32 1
  %59 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %58, align 4
  %60 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %54, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %59, ptr %60, align 4
  %61 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %61, ptr %30, align 4
  %62 = load i32, ptr %30, align 4
  %63 = insertelement <9 x i32> <i32 1, i32 4, i32 7, i32 2, i32 5, i32 8, i32 3, i32 6, i32 poison>, i32 %62, i32 8
  store <9 x i32> %63, ptr %31, align 4
  %64 = load i32, ptr %30, align 4
  store ptr @_ZL2In, ptr %26, align 4
  store i32 %64, ptr %27, align 4
  %65 = load ptr, ptr %26, align 4
  %66 = load target("dx.RawBuffer", i32, 0, 0), ptr %65, align 4
  %67 = load i32, ptr %27, align 4
  %68 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %66, i32 %67) [ "convergencectrl"(token %34) ]
  %69 = load i32, ptr %68, align 4
  %70 = and i32 %69, 15
  %71 = insertelement <2 x i32> poison, i32 %70, i32 0
  %72 = insertelement <2 x i32> %71, i32 -1, i32 1
  %73 = getelementptr <9 x i32>, ptr %31, i32 0, i32 3
  store i32 %70, ptr %73, align 4
  %74 = getelementptr <9 x i32>, ptr %31, i32 0, i32 7
  store i32 -1, ptr %74, align 4
  %75 = load i32, ptr %30, align 4
  %76 = add i32 %75, 1
  %77 = urem i32 %76, 3
  %78 = load <9 x i32>, ptr %31, align 4
  %79 = add i32 6, %77
  %80 = extractelement <9 x i32> %78, i32 %79
  %81 = insertelement <3 x i32> poison, i32 %80, i32 0
  %82 = add i32 3, %77
  %83 = extractelement <9 x i32> %78, i32 %82
  %84 = insertelement <3 x i32> %81, i32 %83, i32 1
  %85 = extractelement <9 x i32> %78, i32 %77
  %86 = insertelement <3 x i32> %84, i32 %85, i32 2
  %87 = mul <3 x i32> %86, splat (i32 2)
  %88 = load i32, ptr %30, align 4
  %89 = urem i32 %88, 3
  %90 = extractelement <3 x i32> %87, i32 0
  %91 = getelementptr <9 x i32>, ptr %31, i32 0, i32 %89
  store i32 %90, ptr %91, align 4
  %92 = add i32 3, %89
  %93 = extractelement <3 x i32> %87, i32 1
  %94 = getelementptr <9 x i32>, ptr %31, i32 0, i32 %92
  store i32 %93, ptr %94, align 4
  %95 = add i32 6, %89
  %96 = extractelement <3 x i32> %87, i32 2
  %97 = getelementptr <9 x i32>, ptr %31, i32 0, i32 %95
  store i32 %96, ptr %97, align 4
  %98 = load i32, ptr %30, align 4
  store ptr @_ZL2In, ptr %28, align 4
  store i32 %98, ptr %29, align 4
  %99 = load ptr, ptr %28, align 4
  %100 = load target("dx.RawBuffer", i32, 0, 0), ptr %99, align 4
  %101 = load i32, ptr %29, align 4
  %102 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %100, i32 %101) [ "convergencectrl"(token %34) ]
  %103 = load i32, ptr %102, align 4
  %104 = urem i32 %103, 3
  %105 = load i32, ptr %30, align 4
  %106 = and i32 %105, 1
  %107 = mul i32 %106, 3
  %108 = add i32 %107, %104
  %109 = load <9 x i32>, ptr %31, align 4
  %110 = extractelement <9 x i32> %109, i32 %108
  %111 = add nsw i32 %110, 100
  %112 = getelementptr <9 x i32>, ptr %31, i32 0, i32 %108
  store i32 %111, ptr %112, align 4
  %113 = load <9 x i32>, ptr %31, align 4
  %114 = shufflevector <9 x i32> %113, <9 x i32> poison, <4 x i32> <i32 0, i32 1, i32 3, i32 4>
  store <4 x i32> %114, ptr %32, align 4
  %115 = load <4 x i32>, ptr %32, align 4
  %116 = icmp ne <4 x i32> %115, zeroinitializer
  %117 = zext <4 x i1> %116 to <4 x i32>
  store <4 x i32> %117, ptr %33, align 4
  %118 = load <9 x i32>, ptr %31, align 4
  %119 = shufflevector <9 x i32> %118, <9 x i32> poison, <3 x i32> <i32 0, i32 4, i32 8>
  %120 = extractelement <3 x i32> %119, i64 0
  %121 = insertelement <4 x i32> poison, i32 %120, i32 0
  %122 = load <9 x i32>, ptr %31, align 4
  %123 = shufflevector <9 x i32> %122, <9 x i32> poison, <3 x i32> <i32 0, i32 4, i32 8>
  %124 = extractelement <3 x i32> %123, i64 1
  %125 = insertelement <4 x i32> %121, i32 %124, i32 1
  %126 = load <9 x i32>, ptr %31, align 4
  %127 = shufflevector <9 x i32> %126, <9 x i32> poison, <3 x i32> <i32 0, i32 4, i32 8>
  %128 = extractelement <3 x i32> %127, i64 2
  %129 = insertelement <4 x i32> %125, i32 %128, i32 2
  %130 = load i32, ptr %30, align 4
  %131 = and i32 %130, 1
  %132 = add i32 2, %131
  %133 = load <4 x i32>, ptr %33, align 4
  %134 = extractelement <4 x i32> %133, i32 %132
  %135 = insertelement <4 x i32> %129, i32 %134, i32 3
  %136 = load i32, ptr %30, align 4
  store ptr @_ZL5Words, ptr %22, align 4
  store i32 %136, ptr %23, align 4
  %137 = load ptr, ptr %22, align 4
  %138 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %137, align 4
  %139 = load i32, ptr %23, align 4
  %140 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %138, i32 %139) [ "convergencectrl"(token %34) ]
  store <4 x i32> %135, ptr %140, align 4
  %141 = load <4 x i32>, ptr %32, align 4
  %142 = extractelement <4 x i32> %141, i32 0
  %143 = insertelement <2 x i32> poison, i32 %142, i32 0
  %144 = extractelement <4 x i32> %141, i32 2
  %145 = insertelement <2 x i32> %143, i32 %144, i32 1
  %146 = insertelement <4 x i32> poison, i32 %142, i32 0
  %147 = load <4 x i32>, ptr %32, align 4
  %148 = extractelement <4 x i32> %147, i32 0
  %149 = insertelement <2 x i32> poison, i32 %148, i32 0
  %150 = extractelement <4 x i32> %147, i32 2
  %151 = insertelement <2 x i32> %149, i32 %150, i32 1
  %152 = insertelement <4 x i32> %146, i32 %150, i32 1
  %153 = load <9 x i32>, ptr %31, align 4
  %154 = shufflevector <9 x i32> %153, <9 x i32> poison, <2 x i32> <i32 2, i32 5>
  %155 = extractelement <2 x i32> %154, i64 0
  %156 = insertelement <4 x i32> %152, i32 %155, i32 2
  %157 = load <9 x i32>, ptr %31, align 4
  %158 = shufflevector <9 x i32> %157, <9 x i32> poison, <2 x i32> <i32 2, i32 5>
  %159 = extractelement <2 x i32> %158, i64 1
  %160 = insertelement <4 x i32> %156, i32 %159, i32 3
  %161 = load i32, ptr %30, align 4
  %162 = add i32 16, %161
  store ptr @_ZL5Words, ptr %24, align 4
  store i32 %162, ptr %25, align 4
  %163 = load ptr, ptr %24, align 4
  %164 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %163, align 4
  %165 = load i32, ptr %25, align 4
  %166 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %164, i32 %165) [ "convergencectrl"(token %34) ]
  store <4 x i32> %160, ptr %166, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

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
