; ModuleID = 'counters_arrays.hlsl'
source_filename = "counters_arrays.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x i32>, 1, 0), target("dx.RawBuffer", <4 x i32>, 1, 0) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%struct.Queue = type { %"class.hlsl::RWStructuredBuffer.0" }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL5Words = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@Lists.str = private unnamed_addr constant [6 x i8] c"Lists\00", align 1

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
  %23 = alloca ptr, align 4
  %24 = alloca ptr, align 4
  %25 = alloca ptr, align 4
  %26 = alloca ptr, align 4
  %27 = alloca ptr, align 4
  %28 = alloca ptr, align 4
  %29 = alloca ptr, align 4
  %30 = alloca ptr, align 4
  %31 = alloca ptr, align 4
  %32 = alloca i32, align 4
  %33 = alloca ptr, align 4
  %34 = alloca ptr, align 4
  %35 = alloca ptr, align 4
  %36 = alloca ptr, align 4
  %37 = alloca ptr, align 4
  %38 = alloca i32, align 4
  %39 = alloca ptr, align 4
  %40 = alloca i32, align 4
  %41 = alloca i32, align 4
  %42 = alloca i32, align 4
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 4
  %45 = alloca i32, align 4
  %46 = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %47 = alloca ptr, align 4
  %48 = alloca i32, align 4
  %49 = alloca i32, align 4
  %50 = alloca i32, align 4
  %51 = alloca i32, align 4
  %52 = alloca ptr, align 4
  %53 = alloca i32, align 4
  %54 = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %55 = alloca ptr, align 4
  %56 = alloca i32, align 4
  %57 = alloca i32, align 4
  %58 = alloca i32, align 4
  %59 = alloca i32, align 4
  %60 = alloca ptr, align 4
  %61 = alloca i32, align 4
  %62 = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %63 = alloca ptr, align 4
  %64 = alloca i32, align 4
  %65 = alloca i32, align 4
  %66 = alloca i32, align 4
  %67 = alloca i32, align 4
  %68 = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %69 = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %70 = alloca %struct.Queue, align 4
  %71 = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
  %72 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %73 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %73, align 4
  %74 = load i32, ptr %16, align 4, !noalias !4
  %75 = load i32, ptr %17, align 4, !noalias !4
  %76 = load i32, ptr %18, align 4, !noalias !4
  %77 = load i32, ptr %19, align 4, !noalias !4
  %78 = load ptr, ptr %20, align 4, !noalias !4
  %79 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %75, i32 %74, i32 %76, i32 %77, ptr %78)
  store target("dx.RawBuffer", i32, 0, 0) %79, ptr %21, align 4, !noalias !4
  store ptr @_ZL2In, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %80 = load ptr, ptr %4, align 4
  %81 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %82 = load target("dx.RawBuffer", i32, 0, 0), ptr %81, align 4
  store target("dx.RawBuffer", i32, 0, 0) %82, ptr %80, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Words, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %83 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %83, align 4
  %84 = load i32, ptr %8, align 4, !noalias !9
  %85 = load i32, ptr %9, align 4, !noalias !9
  %86 = load i32, ptr %10, align 4, !noalias !9
  %87 = load i32, ptr %11, align 4, !noalias !9
  %88 = load ptr, ptr %12, align 4, !noalias !9
  %89 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %85, i32 %84, i32 %86, i32 %87, ptr %88)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %89, ptr %14, align 4, !noalias !9
  %90 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %14, align 4, !noalias !9
  %91 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %90, ptr %91, align 4, !noalias !9
  store ptr @_ZL5Words, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %92 = load ptr, ptr %1, align 4
  %93 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %94 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %93, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %94, ptr %92, align 4
  %95 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %96 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %95, i32 0, i32 1
  %97 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %96, align 4
  %98 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %92, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %97, ptr %98, align 4
  %99 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %99, ptr %65, align 4
  %100 = load i32, ptr %65, align 4
  %101 = icmp eq i32 %100, 0
  br i1 %101, label %102, label %194

102:                                              ; preds = %0
  store i32 0, ptr %66, align 4
  br label %103

103:                                              ; preds = %107, %102
  %104 = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %72) ]
  %105 = load i32, ptr %66, align 4
  %106 = icmp ult i32 %105, 8
  br i1 %106, label %107, label %160

107:                                              ; preds = %103
  %108 = load i32, ptr %66, align 4
  store ptr @_ZL2In, ptr %63, align 4
  store i32 %108, ptr %64, align 4
  %109 = load ptr, ptr %63, align 4
  %110 = load target("dx.RawBuffer", i32, 0, 0), ptr %109, align 4
  %111 = load i32, ptr %64, align 4
  %112 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %110, i32 %111) [ "convergencectrl"(token %104) ]
  %113 = load i32, ptr %112, align 4
  %114 = and i32 %113, 1
  store i32 %114, ptr %67, align 4
  %115 = load i32, ptr %66, align 4
  %116 = load i32, ptr %67, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr %68, ptr %47, align 4, !noalias !12
  store i32 1, ptr %48, align 4, !noalias !12
  store i32 0, ptr %49, align 4, !noalias !12
  store i32 2, ptr %50, align 4, !noalias !12
  store i32 %116, ptr %51, align 4, !noalias !12
  store ptr @Lists.str, ptr %52, align 4, !noalias !12
  store i32 1, ptr %53, align 4, !noalias !12
  store ptr %54, ptr %29, align 4
  %117 = load ptr, ptr %29, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %117, align 4
  %118 = load i32, ptr %48, align 4, !noalias !12
  %119 = load i32, ptr %49, align 4, !noalias !12
  %120 = load i32, ptr %50, align 4, !noalias !12
  %121 = load i32, ptr %51, align 4, !noalias !12
  %122 = load ptr, ptr %52, align 4, !noalias !12
  %123 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %119, i32 %118, i32 %120, i32 %121, ptr %122)
  store target("dx.RawBuffer", i32, 1, 0) %123, ptr %54, align 4, !noalias !12
  %124 = load target("dx.RawBuffer", i32, 1, 0), ptr %54, align 4, !noalias !12
  %125 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %54, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %124, ptr %125, align 4, !noalias !12
  store ptr %68, ptr %24, align 4
  store ptr %54, ptr %25, align 4
  %126 = load ptr, ptr %24, align 4
  %127 = load ptr, ptr %25, align 4, !nonnull !7, !align !8
  %128 = load target("dx.RawBuffer", i32, 1, 0), ptr %127, align 4
  store target("dx.RawBuffer", i32, 1, 0) %128, ptr %126, align 4
  %129 = load ptr, ptr %25, align 4, !nonnull !7, !align !8
  %130 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %129, i32 0, i32 1
  %131 = load target("dx.RawBuffer", i32, 1, 0), ptr %130, align 4
  %132 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %126, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %131, ptr %132, align 4
  %133 = load i32, ptr %67, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr %69, ptr %55, align 4, !noalias !15
  store i32 1, ptr %56, align 4, !noalias !15
  store i32 0, ptr %57, align 4, !noalias !15
  store i32 2, ptr %58, align 4, !noalias !15
  store i32 %133, ptr %59, align 4, !noalias !15
  store ptr @Lists.str, ptr %60, align 4, !noalias !15
  store i32 1, ptr %61, align 4, !noalias !15
  store ptr %62, ptr %28, align 4
  %134 = load ptr, ptr %28, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %134, align 4
  %135 = load i32, ptr %56, align 4, !noalias !15
  %136 = load i32, ptr %57, align 4, !noalias !15
  %137 = load i32, ptr %58, align 4, !noalias !15
  %138 = load i32, ptr %59, align 4, !noalias !15
  %139 = load ptr, ptr %60, align 4, !noalias !15
  %140 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %136, i32 %135, i32 %137, i32 %138, ptr %139)
  store target("dx.RawBuffer", i32, 1, 0) %140, ptr %62, align 4, !noalias !15
  %141 = load target("dx.RawBuffer", i32, 1, 0), ptr %62, align 4, !noalias !15
  %142 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %62, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %141, ptr %142, align 4, !noalias !15
  store ptr %69, ptr %22, align 4
  store ptr %62, ptr %23, align 4
  %143 = load ptr, ptr %22, align 4
  %144 = load ptr, ptr %23, align 4, !nonnull !7, !align !8
  %145 = load target("dx.RawBuffer", i32, 1, 0), ptr %144, align 4
  store target("dx.RawBuffer", i32, 1, 0) %145, ptr %143, align 4
  %146 = load ptr, ptr %23, align 4, !nonnull !7, !align !8
  %147 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %146, i32 0, i32 1
  %148 = load target("dx.RawBuffer", i32, 1, 0), ptr %147, align 4
  %149 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %143, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %148, ptr %149, align 4
  store ptr %69, ptr %36, align 4
  %150 = load ptr, ptr %36, align 4
  %151 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %150, i32 0, i32 1
  %152 = load target("dx.RawBuffer", i32, 1, 0), ptr %151, align 4
  %153 = call noundef i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %152, i8 1)
  store ptr %68, ptr %37, align 4
  store i32 %153, ptr %38, align 4
  %154 = load ptr, ptr %37, align 4
  %155 = load target("dx.RawBuffer", i32, 1, 0), ptr %154, align 4
  %156 = load i32, ptr %38, align 4
  %157 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0) %155, i32 %156) [ "convergencectrl"(token %104) ]
  store i32 %115, ptr %157, align 4
  %158 = load i32, ptr %66, align 4
  %159 = add i32 %158, 1
  store i32 %159, ptr %66, align 4
  br label %103, !llvm.loop !18

160:                                              ; preds = %103
  call void @llvm.experimental.noalias.scope.decl(metadata !20)
  store ptr %71, ptr %39, align 4, !noalias !20
  store i32 1, ptr %40, align 4, !noalias !20
  store i32 0, ptr %41, align 4, !noalias !20
  store i32 2, ptr %42, align 4, !noalias !20
  store i32 1, ptr %43, align 4, !noalias !20
  store ptr @Lists.str, ptr %44, align 4, !noalias !20
  store i32 1, ptr %45, align 4, !noalias !20
  store ptr %46, ptr %30, align 4
  %161 = load ptr, ptr %30, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %161, align 4
  %162 = load i32, ptr %40, align 4, !noalias !20
  %163 = load i32, ptr %41, align 4, !noalias !20
  %164 = load i32, ptr %42, align 4, !noalias !20
  %165 = load i32, ptr %43, align 4, !noalias !20
  %166 = load ptr, ptr %44, align 4, !noalias !20
  %167 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %163, i32 %162, i32 %164, i32 %165, ptr %166)
  store target("dx.RawBuffer", i32, 1, 0) %167, ptr %46, align 4, !noalias !20
  %168 = load target("dx.RawBuffer", i32, 1, 0), ptr %46, align 4, !noalias !20
  %169 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %46, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %168, ptr %169, align 4, !noalias !20
  store ptr %71, ptr %26, align 4
  store ptr %46, ptr %27, align 4
  %170 = load ptr, ptr %26, align 4
  %171 = load ptr, ptr %27, align 4, !nonnull !7, !align !8
  %172 = load target("dx.RawBuffer", i32, 1, 0), ptr %171, align 4
  store target("dx.RawBuffer", i32, 1, 0) %172, ptr %170, align 4
  %173 = load ptr, ptr %27, align 4, !nonnull !7, !align !8
  %174 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %173, i32 0, i32 1
  %175 = load target("dx.RawBuffer", i32, 1, 0), ptr %174, align 4
  %176 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %170, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %175, ptr %176, align 4
  store ptr %70, ptr %33, align 4
  store ptr %71, ptr %34, align 4
  %177 = load ptr, ptr %33, align 4
  %178 = load ptr, ptr %34, align 4, !nonnull !7, !align !8
  %179 = load target("dx.RawBuffer", i32, 1, 0), ptr %178, align 4
  store target("dx.RawBuffer", i32, 1, 0) %179, ptr %177, align 4
  %180 = load ptr, ptr %34, align 4, !nonnull !7, !align !8
  %181 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %180, i32 0, i32 1
  %182 = load target("dx.RawBuffer", i32, 1, 0), ptr %181, align 4
  %183 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %177, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %182, ptr %183, align 4
  store ptr %70, ptr %35, align 4
  %184 = load ptr, ptr %35, align 4
  %185 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %184, i32 0, i32 1
  %186 = load target("dx.RawBuffer", i32, 1, 0), ptr %185, align 4
  %187 = call noundef i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %186, i8 1)
  %188 = insertelement <4 x i32> poison, i32 %187, i64 0
  %189 = shufflevector <4 x i32> %188, <4 x i32> poison, <4 x i32> zeroinitializer
  store ptr @_ZL5Words, ptr %31, align 4
  store i32 0, ptr %32, align 4
  %190 = load ptr, ptr %31, align 4
  %191 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %190, align 4
  %192 = load i32, ptr %32, align 4
  %193 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %191, i32 %192) [ "convergencectrl"(token %72) ]
  store <4 x i32> %189, ptr %193, align 4
  br label %194

194:                                              ; preds = %0, %160
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.loop() #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite)
declare i32 @llvm.dx.resource.updatecounter.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i8) #4

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t.i32(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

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
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!18 = distinct !{!18, !19}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: argument 0"}
!22 = distinct !{!22, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
