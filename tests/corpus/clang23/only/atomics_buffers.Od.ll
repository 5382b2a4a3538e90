; ModuleID = 'atomics_buffers.hlsl'
source_filename = "atomics_buffers.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x i32>, 1, 0), target("dx.RawBuffer", <4 x i32>, 1, 0) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", %struct.Bin, 1, 0), target("dx.RawBuffer", %struct.Bin, 1, 0) }
%struct.Bin = type { float, i32, i32 }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", i32, 1, 0, 0) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL5Words = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@_ZL4Bins = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [5 x i8] c"Bins\00", align 1
@_ZL6Totals = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.6 = private unnamed_addr constant [7 x i8] c"Totals\00", align 1
@seen = external hidden addrspace(3) global [2 x i32], align 4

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
  %19 = alloca %"class.hlsl::RWBuffer", align 4
  %20 = alloca ptr, align 4
  %21 = alloca i32, align 4
  %22 = alloca i32, align 4
  %23 = alloca i32, align 4
  %24 = alloca i32, align 4
  %25 = alloca ptr, align 4
  %26 = alloca i32, align 4
  %27 = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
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
  %38 = alloca i32, align 4
  %39 = alloca i32, align 4
  %40 = alloca i32, align 4
  %41 = alloca ptr, align 4
  %42 = alloca %"class.hlsl::StructuredBuffer", align 4
  %43 = alloca ptr, align 4
  %44 = alloca i32, align 4
  %45 = alloca ptr, align 4
  %46 = alloca i32, align 4
  %47 = alloca ptr, align 4
  %48 = alloca i32, align 4
  %49 = alloca ptr, align 4
  %50 = alloca i32, align 4
  %51 = alloca ptr, align 4
  %52 = alloca i32, align 4
  %53 = alloca ptr, align 4
  %54 = alloca i32, align 4
  %55 = alloca ptr, align 4
  %56 = alloca i32, align 4
  %57 = alloca i32, align 4
  %58 = alloca i32, align 4
  %59 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %36, align 4, !noalias !4
  store i32 0, ptr %37, align 4, !noalias !4
  store i32 0, ptr %38, align 4, !noalias !4
  store i32 1, ptr %39, align 4, !noalias !4
  store i32 0, ptr %40, align 4, !noalias !4
  store ptr @.str, ptr %41, align 4, !noalias !4
  store ptr %42, ptr %12, align 4
  %60 = load ptr, ptr %12, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %60, align 4
  %61 = load i32, ptr %37, align 4, !noalias !4
  %62 = load i32, ptr %38, align 4, !noalias !4
  %63 = load i32, ptr %39, align 4, !noalias !4
  %64 = load i32, ptr %40, align 4, !noalias !4
  %65 = load ptr, ptr %41, align 4, !noalias !4
  %66 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %62, i32 %61, i32 %63, i32 %64, ptr %65)
  store target("dx.RawBuffer", i32, 0, 0) %66, ptr %42, align 4, !noalias !4
  store ptr @_ZL2In, ptr %10, align 4
  store ptr %42, ptr %11, align 4
  %67 = load ptr, ptr %10, align 4
  %68 = load ptr, ptr %11, align 4, !nonnull !7, !align !8
  %69 = load target("dx.RawBuffer", i32, 0, 0), ptr %68, align 4
  store target("dx.RawBuffer", i32, 0, 0) %69, ptr %67, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Words, ptr %28, align 4, !noalias !9
  store i32 0, ptr %29, align 4, !noalias !9
  store i32 0, ptr %30, align 4, !noalias !9
  store i32 1, ptr %31, align 4, !noalias !9
  store i32 0, ptr %32, align 4, !noalias !9
  store ptr @.str.2, ptr %33, align 4, !noalias !9
  store i32 0, ptr %34, align 4, !noalias !9
  store ptr %35, ptr %9, align 4
  %70 = load ptr, ptr %9, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %70, align 4
  %71 = load i32, ptr %29, align 4, !noalias !9
  %72 = load i32, ptr %30, align 4, !noalias !9
  %73 = load i32, ptr %31, align 4, !noalias !9
  %74 = load i32, ptr %32, align 4, !noalias !9
  %75 = load ptr, ptr %33, align 4, !noalias !9
  %76 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %72, i32 %71, i32 %73, i32 %74, ptr %75)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %76, ptr %35, align 4, !noalias !9
  %77 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %35, align 4, !noalias !9
  %78 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %35, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %77, ptr %78, align 4, !noalias !9
  store ptr @_ZL5Words, ptr %7, align 4
  store ptr %35, ptr %8, align 4
  %79 = load ptr, ptr %7, align 4
  %80 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %81 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %80, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %81, ptr %79, align 4
  %82 = load ptr, ptr %8, align 4, !nonnull !7, !align !8
  %83 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %82, i32 0, i32 1
  %84 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %83, align 4
  %85 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %79, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %84, ptr %85, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL4Bins, ptr %20, align 4, !noalias !12
  store i32 1, ptr %21, align 4, !noalias !12
  store i32 0, ptr %22, align 4, !noalias !12
  store i32 1, ptr %23, align 4, !noalias !12
  store i32 0, ptr %24, align 4, !noalias !12
  store ptr @.str.4, ptr %25, align 4, !noalias !12
  store i32 1, ptr %26, align 4, !noalias !12
  store ptr %27, ptr %6, align 4
  %86 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", %struct.Bin, 1, 0) poison, ptr %86, align 4
  %87 = load i32, ptr %21, align 4, !noalias !12
  %88 = load i32, ptr %22, align 4, !noalias !12
  %89 = load i32, ptr %23, align 4, !noalias !12
  %90 = load i32, ptr %24, align 4, !noalias !12
  %91 = load ptr, ptr %25, align 4, !noalias !12
  %92 = call target("dx.RawBuffer", %struct.Bin, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Bins_1_0t(i32 %88, i32 %87, i32 %89, i32 %90, ptr %91)
  store target("dx.RawBuffer", %struct.Bin, 1, 0) %92, ptr %27, align 4, !noalias !12
  %93 = load target("dx.RawBuffer", %struct.Bin, 1, 0), ptr %27, align 4, !noalias !12
  %94 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %27, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Bin, 1, 0) %93, ptr %94, align 4, !noalias !12
  store ptr @_ZL4Bins, ptr %4, align 4
  store ptr %27, ptr %5, align 4
  %95 = load ptr, ptr %4, align 4
  %96 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %97 = load target("dx.RawBuffer", %struct.Bin, 1, 0), ptr %96, align 4
  store target("dx.RawBuffer", %struct.Bin, 1, 0) %97, ptr %95, align 4
  %98 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %99 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %98, i32 0, i32 1
  %100 = load target("dx.RawBuffer", %struct.Bin, 1, 0), ptr %99, align 4
  %101 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %95, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Bin, 1, 0) %100, ptr %101, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL6Totals, ptr %13, align 4, !noalias !15
  store i32 2, ptr %14, align 4, !noalias !15
  store i32 0, ptr %15, align 4, !noalias !15
  store i32 1, ptr %16, align 4, !noalias !15
  store i32 0, ptr %17, align 4, !noalias !15
  store ptr @.str.6, ptr %18, align 4, !noalias !15
  store ptr %19, ptr %3, align 4
  %102 = load ptr, ptr %3, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %102, align 4
  %103 = load i32, ptr %14, align 4, !noalias !15
  %104 = load i32, ptr %15, align 4, !noalias !15
  %105 = load i32, ptr %16, align 4, !noalias !15
  %106 = load i32, ptr %17, align 4, !noalias !15
  %107 = load ptr, ptr %18, align 4, !noalias !15
  %108 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %104, i32 %103, i32 %105, i32 %106, ptr %107)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %108, ptr %19, align 4, !noalias !15
  store ptr @_ZL6Totals, ptr %1, align 4
  store ptr %19, ptr %2, align 4
  %109 = load ptr, ptr %1, align 4
  %110 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %111 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %110, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %111, ptr %109, align 4
  %112 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %112, ptr %57, align 4
  %113 = load i32, ptr %57, align 4
  %114 = and i32 %113, 1
  %115 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) @seen, i32 0, i32 %114
  store i32 0, ptr addrspace(3) %115, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %59) ]
  %116 = load i32, ptr %57, align 4
  store ptr @_ZL2In, ptr %47, align 4
  store i32 %116, ptr %48, align 4
  %117 = load ptr, ptr %47, align 4
  %118 = load target("dx.RawBuffer", i32, 0, 0), ptr %117, align 4
  %119 = load i32, ptr %48, align 4
  %120 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %118, i32 %119) [ "convergencectrl"(token %59) ]
  %121 = load i32, ptr %120, align 4
  %122 = and i32 %121, 3
  store ptr @_ZL4Bins, ptr %53, align 4
  store i32 %122, ptr %54, align 4
  %123 = load ptr, ptr %53, align 4
  %124 = load target("dx.RawBuffer", %struct.Bin, 1, 0), ptr %123, align 4
  %125 = load i32, ptr %54, align 4
  %126 = call noundef nonnull align 1 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Bins_1_0t.i32(target("dx.RawBuffer", %struct.Bin, 1, 0) %124, i32 %125) [ "convergencectrl"(token %59) ]
  %127 = getelementptr inbounds nuw %struct.Bin, ptr %126, i32 0, i32 1
  %128 = call i32 @llvm.dx.interlocked.add.i32.p0(ptr %127, i32 1)
  %129 = load i32, ptr %57, align 4
  %130 = and i32 %129, 3
  store ptr @_ZL4Bins, ptr %55, align 4
  store i32 %130, ptr %56, align 4
  %131 = load ptr, ptr %55, align 4
  %132 = load target("dx.RawBuffer", %struct.Bin, 1, 0), ptr %131, align 4
  %133 = load i32, ptr %56, align 4
  %134 = call noundef nonnull align 1 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Bins_1_0t.i32(target("dx.RawBuffer", %struct.Bin, 1, 0) %132, i32 %133) [ "convergencectrl"(token %59) ]
  %135 = getelementptr inbounds nuw %struct.Bin, ptr %134, i32 0, i32 2
  %136 = load i32, ptr %57, align 4
  %137 = and i32 %136, 31
  %138 = shl i32 1, %137
  %139 = call i32 @llvm.dx.interlocked.or.i32.p0(ptr %135, i32 %138)
  %140 = load i32, ptr %57, align 4
  store ptr @_ZL6Totals, ptr %45, align 4
  store i32 %140, ptr %46, align 4
  %141 = load ptr, ptr %45, align 4
  %142 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %141, align 4
  %143 = load i32, ptr %46, align 4
  %144 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %142, i32 %143) [ "convergencectrl"(token %59) ]
  %145 = load i32, ptr %57, align 4
  store ptr @_ZL2In, ptr %49, align 4
  store i32 %145, ptr %50, align 4
  %146 = load ptr, ptr %49, align 4
  %147 = load target("dx.RawBuffer", i32, 0, 0), ptr %146, align 4
  %148 = load i32, ptr %50, align 4
  %149 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %147, i32 %148) [ "convergencectrl"(token %59) ]
  %150 = load i32, ptr %149, align 4
  %151 = call i32 @llvm.dx.interlocked.add.i32.p0(ptr %144, i32 %150)
  store i32 %151, ptr %58, align 4
  %152 = load i32, ptr %57, align 4
  store ptr @_ZL2In, ptr %51, align 4
  store i32 %152, ptr %52, align 4
  %153 = load ptr, ptr %51, align 4
  %154 = load target("dx.RawBuffer", i32, 0, 0), ptr %153, align 4
  %155 = load i32, ptr %52, align 4
  %156 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %154, i32 %155) [ "convergencectrl"(token %59) ]
  %157 = load i32, ptr %156, align 4
  %158 = and i32 %157, 1
  %159 = getelementptr inbounds nuw [2 x i32], ptr addrspace(3) @seen, i32 0, i32 %158
  %160 = load i32, ptr %57, align 4
  %161 = and i32 %160, 31
  %162 = shl i32 1, %161
  %163 = call i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3) %159, i32 %162)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %59) ]
  %164 = load i32, ptr %58, align 4
  %165 = insertelement <4 x i32> poison, i32 %164, i32 0
  %166 = load i32, ptr addrspace(3) @seen, align 4
  %167 = insertelement <4 x i32> %165, i32 %166, i32 1
  %168 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @seen, i32 4), align 4
  %169 = insertelement <4 x i32> %167, i32 %168, i32 2
  %170 = insertelement <4 x i32> %169, i32 0, i32 3
  %171 = load i32, ptr %57, align 4
  store ptr @_ZL5Words, ptr %43, align 4
  store i32 %171, ptr %44, align 4
  %172 = load ptr, ptr %43, align 4
  %173 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %172, align 4
  %174 = load i32, ptr %44, align 4
  %175 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %173, i32 %174) [ "convergencectrl"(token %59) ]
  store <4 x i32> %170, ptr %175, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.add.i32.p0(ptr, i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p0(ptr, i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3), i32) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Bin, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Bins_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Bins_1_0t.i32(target("dx.RawBuffer", %struct.Bin, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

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
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferI3BinE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferI3BinE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
