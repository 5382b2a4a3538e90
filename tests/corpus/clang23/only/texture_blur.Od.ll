; ModuleID = 'texture_blur.hlsl'
source_filename = "texture_blur.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::Texture2D" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2), %"struct.hlsl::Texture2D<>::mips_type" }
%"struct.hlsl::Texture2D<>::mips_type" = type { target("dx.Texture", <4 x float>, 0, 0, 0, 2) }
%"class.hlsl::RWTexture2D" = type { target("dx.Texture", <4 x float>, 1, 0, 0, 2) }

@_ZL6Colour = internal global %"class.hlsl::Texture2D" poison, align 4
@.str = private unnamed_addr constant [7 x i8] c"Colour\00", align 1
@_ZL5Image = internal global %"class.hlsl::RWTexture2D" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Image\00", align 1
@tile = external hidden addrspace(3) global [4 x [4 x <4 x float>]], align 4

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
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca ptr, align 4
  %17 = alloca %"class.hlsl::RWTexture2D", align 4
  %18 = alloca ptr, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca ptr, align 4
  %24 = alloca %"class.hlsl::Texture2D", align 4
  %25 = alloca ptr, align 4
  %26 = alloca <2 x i32>, align 4
  %27 = alloca ptr, align 4
  %28 = alloca <2 x i32>, align 4
  %29 = alloca <3 x i32>, align 4
  %30 = alloca <4 x float>, align 4
  %31 = alloca i32, align 4
  %32 = alloca i32, align 4
  %33 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL6Colour, ptr %18, align 4, !noalias !4
  store i32 1, ptr %19, align 4, !noalias !4
  store i32 0, ptr %20, align 4, !noalias !4
  store i32 1, ptr %21, align 4, !noalias !4
  store i32 0, ptr %22, align 4, !noalias !4
  store ptr @.str, ptr %23, align 4, !noalias !4
  store ptr %24, ptr %10, align 4
  %34 = load ptr, ptr %10, align 4
  %35 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %34, i32 0, i32 1
  store ptr %35, ptr %6, align 4
  %36 = load ptr, ptr %6, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %36, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %34, align 4
  %37 = load i32, ptr %19, align 4, !noalias !4
  %38 = load i32, ptr %20, align 4, !noalias !4
  %39 = load i32, ptr %21, align 4, !noalias !4
  %40 = load i32, ptr %22, align 4, !noalias !4
  %41 = load ptr, ptr %23, align 4, !noalias !4
  %42 = call target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32 %38, i32 %37, i32 %39, i32 %40, ptr %41)
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %42, ptr %24, align 4, !noalias !4
  %43 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %24, align 4, !noalias !4
  %44 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %24, i32 0, i32 1
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %43, ptr %44, align 4, !noalias !4
  store ptr @_ZL6Colour, ptr %8, align 4
  store ptr %24, ptr %9, align 4
  %45 = load ptr, ptr %8, align 4
  %46 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %45, i32 0, i32 1
  store ptr %46, ptr %7, align 4
  %47 = load ptr, ptr %7, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) poison, ptr %47, align 4
  %48 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %49 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %48, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %49, ptr %45, align 4
  %50 = load ptr, ptr %9, align 4, !nonnull !7, !align !8
  %51 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %50, i32 0, i32 1
  %52 = getelementptr inbounds nuw %"class.hlsl::Texture2D", ptr %45, i32 0, i32 1
  store ptr %52, ptr %4, align 4
  store ptr %51, ptr %5, align 4
  %53 = load ptr, ptr %4, align 4
  %54 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %55 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %54, align 4
  store target("dx.Texture", <4 x float>, 0, 0, 0, 2) %55, ptr %53, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Image, ptr %11, align 4, !noalias !9
  store i32 1, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store i32 1, ptr %14, align 4, !noalias !9
  store i32 0, ptr %15, align 4, !noalias !9
  store ptr @.str.2, ptr %16, align 4, !noalias !9
  store ptr %17, ptr %3, align 4
  %56 = load ptr, ptr %3, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) poison, ptr %56, align 4
  %57 = load i32, ptr %12, align 4, !noalias !9
  %58 = load i32, ptr %13, align 4, !noalias !9
  %59 = load i32, ptr %14, align 4, !noalias !9
  %60 = load i32, ptr %15, align 4, !noalias !9
  %61 = load ptr, ptr %16, align 4, !noalias !9
  %62 = call target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32 %58, i32 %57, i32 %59, i32 %60, ptr %61)
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %62, ptr %17, align 4, !noalias !9
  store ptr @_ZL5Image, ptr %1, align 4
  store ptr %17, ptr %2, align 4
  %63 = load ptr, ptr %1, align 4
  %64 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %65 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %64, align 4
  store target("dx.Texture", <4 x float>, 1, 0, 0, 2) %65, ptr %63, align 4
  %66 = call i32 @llvm.dx.thread.id(i32 0)
  %67 = insertelement <3 x i32> poison, i32 %66, i64 0
  %68 = call i32 @llvm.dx.thread.id(i32 1)
  %69 = insertelement <3 x i32> %67, i32 %68, i64 1
  %70 = call i32 @llvm.dx.thread.id(i32 2)
  %71 = insertelement <3 x i32> %69, i32 %70, i64 2
  store <3 x i32> %71, ptr %29, align 4
  %72 = load <3 x i32>, ptr %29, align 4
  %73 = shufflevector <3 x i32> %72, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL6Colour, ptr %27, align 4
  store <2 x i32> %73, ptr %28, align 4
  %74 = load ptr, ptr %27, align 4
  %75 = load target("dx.Texture", <4 x float>, 0, 0, 0, 2), ptr %74, align 4
  %76 = load <2 x i32>, ptr %28, align 4
  %77 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2) %75, <2 x i32> %76) [ "convergencectrl"(token %33) ]
  %78 = load <4 x float>, ptr %77, align 4
  %79 = load <3 x i32>, ptr %29, align 4
  %80 = extractelement <3 x i32> %79, i32 1
  %81 = getelementptr inbounds nuw [4 x [4 x <4 x float>]], ptr addrspace(3) @tile, i32 0, i32 %80
  %82 = load <3 x i32>, ptr %29, align 4
  %83 = extractelement <3 x i32> %82, i32 0
  %84 = getelementptr inbounds nuw [4 x <4 x float>], ptr addrspace(3) %81, i32 0, i32 %83
  store <4 x float> %78, ptr addrspace(3) %84, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %33) ]
  store <4 x float> zeroinitializer, ptr %30, align 4
  store i32 -1, ptr %31, align 4
  br label %85

85:                                               ; preds = %112, %0
  %86 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %33) ]
  %87 = load i32, ptr %31, align 4
  %88 = icmp sle i32 %87, 1
  br i1 %88, label %89, label %115

89:                                               ; preds = %85
  store i32 -1, ptr %32, align 4
  br label %90

90:                                               ; preds = %94, %89
  %91 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %86) ]
  %92 = load i32, ptr %32, align 4
  %93 = icmp sle i32 %92, 1
  br i1 %93, label %94, label %112

94:                                               ; preds = %90
  %95 = load <3 x i32>, ptr %29, align 4
  %96 = extractelement <3 x i32> %95, i32 1
  %97 = load i32, ptr %31, align 4
  %98 = add i32 %96, %97
  %99 = and i32 %98, 3
  %100 = getelementptr inbounds nuw [4 x [4 x <4 x float>]], ptr addrspace(3) @tile, i32 0, i32 %99
  %101 = load <3 x i32>, ptr %29, align 4
  %102 = extractelement <3 x i32> %101, i32 0
  %103 = load i32, ptr %32, align 4
  %104 = add i32 %102, %103
  %105 = and i32 %104, 3
  %106 = getelementptr inbounds nuw [4 x <4 x float>], ptr addrspace(3) %100, i32 0, i32 %105
  %107 = load <4 x float>, ptr addrspace(3) %106, align 4
  %108 = load <4 x float>, ptr %30, align 4
  %109 = fadd reassoc nnan ninf nsz arcp afn <4 x float> %108, %107
  store <4 x float> %109, ptr %30, align 4
  %110 = load i32, ptr %32, align 4
  %111 = add nsw i32 %110, 1
  store i32 %111, ptr %32, align 4
  br label %90, !llvm.loop !12

112:                                              ; preds = %90
  %113 = load i32, ptr %31, align 4
  %114 = add nsw i32 %113, 1
  store i32 %114, ptr %31, align 4
  br label %85, !llvm.loop !14

115:                                              ; preds = %85
  %116 = load <4 x float>, ptr %30, align 4
  %117 = fdiv reassoc nnan ninf nsz arcp afn <4 x float> %116, splat (float 8.000000e+00)
  %118 = load <3 x i32>, ptr %29, align 4
  %119 = shufflevector <3 x i32> %118, <3 x i32> poison, <2 x i32> <i32 0, i32 1>
  store ptr @_ZL5Image, ptr %25, align 4
  store <2 x i32> %119, ptr %26, align 4
  %120 = load ptr, ptr %25, align 4
  %121 = load target("dx.Texture", <4 x float>, 1, 0, 0, 2), ptr %120, align 4
  %122 = load <2 x i32>, ptr %26, align 4
  %123 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2) %121, <2 x i32> %122) [ "convergencectrl"(token %33) ]
  store <4 x float> %117, ptr %123, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 0, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_0_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.Texture", <4 x float>, 1, 0, 0, 2) @llvm.dx.resource.handlefrombinding.tdx.Texture_v4f32_1_0_0_2t(i32, i32, i32, i32, ptr) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_0_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 0, 0, 0, 2), <2 x i32>) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.Texture_v4f32_1_0_0_2t.v2i32(target("dx.Texture", <4 x float>, 1, 0, 0, 2), <2 x i32>) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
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
!5 = distinct !{!5, !6, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!6 = distinct !{!6, !"_ZN4hlsl9Texture2DIDv4_fE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc: argument 0"}
!11 = distinct !{!11, !"_ZN4hlsl11RWTexture2DIDv4_fE19__createFromBindingEjjijPKc"}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
