; ModuleID = 'resources_grid.hlsl'
source_filename = "resources_grid.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.6-unknown-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", <4 x i32>, 1, 0), target("dx.RawBuffer", <4 x i32>, 1, 0) }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", i32, 1, 0, 0) }
%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", i32, 0, 0, 0) }

@_ZL2In = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@_ZL5Words = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@Grid.str = private unnamed_addr constant [5 x i8] c"Grid\00", align 1
@Pool.str = private unnamed_addr constant [5 x i8] c"Pool\00", align 1

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z4bothA2_N4hlsl8RWBufferIjEEj(ptr noundef byval([2 x %"class.hlsl::RWBuffer"]) align 4 %0, i32 noundef %1) #1 {
  %3 = alloca ptr, align 4
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 4
  %6 = alloca i32, align 4
  %7 = call token @llvm.experimental.convergence.entry()
  %8 = alloca i32, align 4
  store i32 %1, ptr %8, align 4
  %9 = getelementptr inbounds [2 x %"class.hlsl::RWBuffer"], ptr %0, i32 0, i32 0
  %10 = load i32, ptr %8, align 4
  store ptr %9, ptr %3, align 4
  store i32 %10, ptr %4, align 4
  %11 = load ptr, ptr %3, align 4
  %12 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %11, align 4
  %13 = load i32, ptr %4, align 4
  %14 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %12, i32 %13) [ "convergencectrl"(token %7) ]
  %15 = load i32, ptr %14, align 4
  %16 = getelementptr inbounds [2 x %"class.hlsl::RWBuffer"], ptr %0, i32 0, i32 1
  %17 = load i32, ptr %8, align 4
  store ptr %16, ptr %5, align 4
  store i32 %17, ptr %6, align 4
  %18 = load ptr, ptr %5, align 4
  %19 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %18, align 4
  %20 = load i32, ptr %6, align 4
  %21 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %19, i32 %20) [ "convergencectrl"(token %7) ]
  %22 = load i32, ptr %21, align 4
  %23 = mul i32 2, %22
  %24 = add i32 %15, %23
  ret i32 %24
}

; Function Attrs: convergent noinline norecurse
define void @main() #2 {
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
  %32 = alloca ptr, align 4
  %33 = alloca ptr, align 4
  %34 = alloca ptr, align 4
  %35 = alloca ptr, align 4
  %36 = alloca ptr, align 4
  %37 = alloca ptr, align 4
  %38 = alloca ptr, align 4
  %39 = alloca ptr, align 4
  %40 = alloca ptr, align 4
  %41 = alloca i32, align 4
  %42 = alloca ptr, align 4
  %43 = alloca i32, align 4
  %44 = alloca ptr, align 4
  %45 = alloca i32, align 4
  %46 = alloca i32, align 4
  %47 = alloca i32, align 4
  %48 = alloca i32, align 4
  %49 = alloca ptr, align 4
  %50 = alloca %"class.hlsl::Buffer", align 4
  %51 = alloca ptr, align 4
  %52 = alloca i32, align 4
  %53 = alloca ptr, align 4
  %54 = alloca i32, align 4
  %55 = alloca i32, align 4
  %56 = alloca i32, align 4
  %57 = alloca i32, align 4
  %58 = alloca ptr, align 4
  %59 = alloca %"class.hlsl::RWBuffer", align 4
  %60 = alloca ptr, align 4
  %61 = alloca i32, align 4
  %62 = alloca i32, align 4
  %63 = alloca i32, align 4
  %64 = alloca i32, align 4
  %65 = alloca ptr, align 4
  %66 = alloca %"class.hlsl::RWBuffer", align 4
  %67 = alloca ptr, align 4
  %68 = alloca i32, align 4
  %69 = alloca i32, align 4
  %70 = alloca i32, align 4
  %71 = alloca i32, align 4
  %72 = alloca ptr, align 4
  %73 = alloca %"class.hlsl::RWBuffer", align 4
  %74 = alloca ptr, align 4
  %75 = alloca i32, align 4
  %76 = alloca i32, align 4
  %77 = alloca i32, align 4
  %78 = alloca i32, align 4
  %79 = alloca ptr, align 4
  %80 = alloca %"class.hlsl::RWBuffer", align 4
  %81 = alloca ptr, align 4
  %82 = alloca i32, align 4
  %83 = alloca i32, align 4
  %84 = alloca i32, align 4
  %85 = alloca i32, align 4
  %86 = alloca ptr, align 4
  %87 = alloca %"class.hlsl::RWBuffer", align 4
  %88 = alloca ptr, align 4
  %89 = alloca i32, align 4
  %90 = alloca ptr, align 4
  %91 = alloca i32, align 4
  %92 = alloca ptr, align 4
  %93 = alloca i32, align 4
  %94 = alloca ptr, align 4
  %95 = alloca i32, align 4
  %96 = alloca ptr, align 4
  %97 = alloca i32, align 4
  %98 = alloca i32, align 4
  %99 = alloca [2 x %"class.hlsl::RWBuffer"], align 8
  %100 = alloca i32, align 4
  %101 = alloca [2 x %"class.hlsl::RWBuffer"], align 8
  %102 = alloca i32, align 4
  %103 = alloca [2 x %"class.hlsl::RWBuffer"], align 4
  %104 = alloca [2 x %"class.hlsl::RWBuffer"], align 4
  %105 = alloca [2 x %"class.hlsl::RWBuffer"], align 4
  %106 = alloca [2 x %"class.hlsl::RWBuffer"], align 4
  %107 = alloca %"class.hlsl::Buffer", align 4
  %108 = alloca %"class.hlsl::RWBuffer", align 4
  %109 = call token @llvm.experimental.convergence.entry()
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL2In, ptr %15, align 4, !noalias !4
  store i32 0, ptr %16, align 4, !noalias !4
  store i32 0, ptr %17, align 4, !noalias !4
  store i32 1, ptr %18, align 4, !noalias !4
  store i32 0, ptr %19, align 4, !noalias !4
  store ptr @.str, ptr %20, align 4, !noalias !4
  store ptr %21, ptr %6, align 4
  %110 = load ptr, ptr %6, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %110, align 4
  %111 = load i32, ptr %16, align 4, !noalias !4
  %112 = load i32, ptr %17, align 4, !noalias !4
  %113 = load i32, ptr %18, align 4, !noalias !4
  %114 = load i32, ptr %19, align 4, !noalias !4
  %115 = load ptr, ptr %20, align 4, !noalias !4
  %116 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %112, i32 %111, i32 %113, i32 %114, ptr %115)
  store target("dx.RawBuffer", i32, 0, 0) %116, ptr %21, align 4, !noalias !4
  store ptr @_ZL2In, ptr %4, align 4
  store ptr %21, ptr %5, align 4
  %117 = load ptr, ptr %4, align 4
  %118 = load ptr, ptr %5, align 4, !nonnull !7, !align !8
  %119 = load target("dx.RawBuffer", i32, 0, 0), ptr %118, align 4
  store target("dx.RawBuffer", i32, 0, 0) %119, ptr %117, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL5Words, ptr %7, align 4, !noalias !9
  store i32 0, ptr %8, align 4, !noalias !9
  store i32 0, ptr %9, align 4, !noalias !9
  store i32 1, ptr %10, align 4, !noalias !9
  store i32 0, ptr %11, align 4, !noalias !9
  store ptr @.str.2, ptr %12, align 4, !noalias !9
  store i32 0, ptr %13, align 4, !noalias !9
  store ptr %14, ptr %3, align 4
  %120 = load ptr, ptr %3, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) poison, ptr %120, align 4
  %121 = load i32, ptr %8, align 4, !noalias !9
  %122 = load i32, ptr %9, align 4, !noalias !9
  %123 = load i32, ptr %10, align 4, !noalias !9
  %124 = load i32, ptr %11, align 4, !noalias !9
  %125 = load ptr, ptr %12, align 4, !noalias !9
  %126 = call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 %122, i32 %121, i32 %123, i32 %124, ptr %125)
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %126, ptr %14, align 4, !noalias !9
  %127 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %14, align 4, !noalias !9
  %128 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %14, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %127, ptr %128, align 4, !noalias !9
  store ptr @_ZL5Words, ptr %1, align 4
  store ptr %14, ptr %2, align 4
  %129 = load ptr, ptr %1, align 4
  %130 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %131 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %130, align 4
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %131, ptr %129, align 4
  %132 = load ptr, ptr %2, align 4, !nonnull !7, !align !8
  %133 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %132, i32 0, i32 1
  %134 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %133, align 4
  %135 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %129, i32 0, i32 1
  store target("dx.RawBuffer", <4 x i32>, 1, 0) %134, ptr %135, align 4
  %136 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store i32 %136, ptr %102, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr %104, ptr %53, align 4, !noalias !12
  store i32 1, ptr %54, align 4, !noalias !12
  store i32 0, ptr %55, align 4, !noalias !12
  store i32 4, ptr %56, align 4, !noalias !12
  store i32 2, ptr %57, align 4, !noalias !12
  store ptr @Grid.str, ptr %58, align 4, !noalias !12
  store ptr %59, ptr %39, align 4
  %137 = load ptr, ptr %39, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %137, align 4
  %138 = load i32, ptr %54, align 4, !noalias !12
  %139 = load i32, ptr %55, align 4, !noalias !12
  %140 = load i32, ptr %56, align 4, !noalias !12
  %141 = load i32, ptr %57, align 4, !noalias !12
  %142 = load ptr, ptr %58, align 4, !noalias !12
  %143 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %139, i32 %138, i32 %140, i32 %141, ptr %142)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %143, ptr %59, align 4, !noalias !12
  store ptr %104, ptr %33, align 4
  store ptr %59, ptr %34, align 4
  %144 = load ptr, ptr %33, align 4
  %145 = load ptr, ptr %34, align 4, !nonnull !7, !align !8
  %146 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %145, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %146, ptr %144, align 4
  %147 = getelementptr [2 x %"class.hlsl::RWBuffer"], ptr %104, i32 0, i32 1
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr %147, ptr %60, align 4, !noalias !15
  store i32 1, ptr %61, align 4, !noalias !15
  store i32 0, ptr %62, align 4, !noalias !15
  store i32 4, ptr %63, align 4, !noalias !15
  store i32 3, ptr %64, align 4, !noalias !15
  store ptr @Grid.str, ptr %65, align 4, !noalias !15
  store ptr %66, ptr %38, align 4
  %148 = load ptr, ptr %38, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %148, align 4
  %149 = load i32, ptr %61, align 4, !noalias !15
  %150 = load i32, ptr %62, align 4, !noalias !15
  %151 = load i32, ptr %63, align 4, !noalias !15
  %152 = load i32, ptr %64, align 4, !noalias !15
  %153 = load ptr, ptr %65, align 4, !noalias !15
  %154 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %150, i32 %149, i32 %151, i32 %152, ptr %153)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %154, ptr %66, align 4, !noalias !15
  store ptr %147, ptr %31, align 4
  store ptr %66, ptr %32, align 4
  %155 = load ptr, ptr %31, align 4
  %156 = load ptr, ptr %32, align 4, !nonnull !7, !align !8
  %157 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %156, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %157, ptr %155, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %103, ptr align 4 %104, i32 8, i1 false)
  %158 = load i32, ptr %102, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %99, ptr align 4 %103, i64 8, i1 false)
  store i32 %158, ptr %98, align 4
  %159 = load i32, ptr %98, align 4
  store ptr %99, ptr %94, align 4
  store i32 %159, ptr %95, align 4
  %160 = load ptr, ptr %94, align 4
  %161 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %160, align 4
  %162 = load i32, ptr %95, align 4
  %163 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %161, i32 %162) [ "convergencectrl"(token %109) ]
  %164 = load i32, ptr %163, align 4
  %165 = getelementptr inbounds [2 x %"class.hlsl::RWBuffer"], ptr %99, i32 0, i32 1
  %166 = load i32, ptr %98, align 4
  store ptr %165, ptr %96, align 4
  store i32 %166, ptr %97, align 4
  %167 = load ptr, ptr %96, align 4
  %168 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %167, align 4
  %169 = load i32, ptr %97, align 4
  %170 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %168, i32 %169) [ "convergencectrl"(token %109) ]
  %171 = load i32, ptr %170, align 4
  %172 = mul i32 2, %171
  %173 = add i32 %164, %172
  store ptr @_ZL2In, ptr %51, align 4
  store i32 0, ptr %52, align 4
  %174 = load ptr, ptr %51, align 4
  %175 = load target("dx.RawBuffer", i32, 0, 0), ptr %174, align 4
  %176 = load i32, ptr %52, align 4
  %177 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %175, i32 %176) [ "convergencectrl"(token %109) ]
  %178 = load i32, ptr %177, align 4
  %179 = and i32 %178, 1
  %180 = mul i32 %179, 2
  call void @llvm.experimental.noalias.scope.decl(metadata !18)
  store ptr %106, ptr %67, align 4, !noalias !18
  store i32 1, ptr %68, align 4, !noalias !18
  store i32 0, ptr %69, align 4, !noalias !18
  store i32 4, ptr %70, align 4, !noalias !18
  store i32 %180, ptr %71, align 4, !noalias !18
  store ptr @Grid.str, ptr %72, align 4, !noalias !18
  store ptr %73, ptr %37, align 4
  %181 = load ptr, ptr %37, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %181, align 4
  %182 = load i32, ptr %68, align 4, !noalias !18
  %183 = load i32, ptr %69, align 4, !noalias !18
  %184 = load i32, ptr %70, align 4, !noalias !18
  %185 = load i32, ptr %71, align 4, !noalias !18
  %186 = load ptr, ptr %72, align 4, !noalias !18
  %187 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %183, i32 %182, i32 %184, i32 %185, ptr %186)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %187, ptr %73, align 4, !noalias !18
  store ptr %106, ptr %29, align 4
  store ptr %73, ptr %30, align 4
  %188 = load ptr, ptr %29, align 4
  %189 = load ptr, ptr %30, align 4, !nonnull !7, !align !8
  %190 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %189, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %190, ptr %188, align 4
  %191 = add i32 %180, 1
  %192 = getelementptr [2 x %"class.hlsl::RWBuffer"], ptr %106, i32 0, i32 1
  call void @llvm.experimental.noalias.scope.decl(metadata !21)
  store ptr %192, ptr %74, align 4, !noalias !21
  store i32 1, ptr %75, align 4, !noalias !21
  store i32 0, ptr %76, align 4, !noalias !21
  store i32 4, ptr %77, align 4, !noalias !21
  store i32 %191, ptr %78, align 4, !noalias !21
  store ptr @Grid.str, ptr %79, align 4, !noalias !21
  store ptr %80, ptr %36, align 4
  %193 = load ptr, ptr %36, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %193, align 4
  %194 = load i32, ptr %75, align 4, !noalias !21
  %195 = load i32, ptr %76, align 4, !noalias !21
  %196 = load i32, ptr %77, align 4, !noalias !21
  %197 = load i32, ptr %78, align 4, !noalias !21
  %198 = load ptr, ptr %79, align 4, !noalias !21
  %199 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %195, i32 %194, i32 %196, i32 %197, ptr %198)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %199, ptr %80, align 4, !noalias !21
  store ptr %192, ptr %27, align 4
  store ptr %80, ptr %28, align 4
  %200 = load ptr, ptr %27, align 4
  %201 = load ptr, ptr %28, align 4, !nonnull !7, !align !8
  %202 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %201, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %202, ptr %200, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %105, ptr align 4 %106, i32 8, i1 false)
  %203 = load i32, ptr %102, align 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %101, ptr align 4 %105, i64 8, i1 false)
  store i32 %203, ptr %100, align 4
  %204 = load i32, ptr %100, align 4
  store ptr %101, ptr %90, align 4
  store i32 %204, ptr %91, align 4
  %205 = load ptr, ptr %90, align 4
  %206 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %205, align 4
  %207 = load i32, ptr %91, align 4
  %208 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %206, i32 %207) [ "convergencectrl"(token %109) ]
  %209 = load i32, ptr %208, align 4
  %210 = getelementptr inbounds [2 x %"class.hlsl::RWBuffer"], ptr %101, i32 0, i32 1
  %211 = load i32, ptr %100, align 4
  store ptr %210, ptr %92, align 4
  store i32 %211, ptr %93, align 4
  %212 = load ptr, ptr %92, align 4
  %213 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %212, align 4
  %214 = load i32, ptr %93, align 4
  %215 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %213, i32 %214) [ "convergencectrl"(token %109) ]
  %216 = load i32, ptr %215, align 4
  %217 = mul i32 2, %216
  %218 = add i32 %209, %217
  %219 = load i32, ptr %102, align 4
  %220 = urem i32 %219, 3
  %221 = call i32 @llvm.dx.resource.nonuniformindex(i32 %220)
  call void @llvm.experimental.noalias.scope.decl(metadata !24)
  store ptr %107, ptr %44, align 4, !noalias !24
  store i32 1, ptr %45, align 4, !noalias !24
  store i32 0, ptr %46, align 4, !noalias !24
  store i32 0, ptr %47, align 4, !noalias !24
  store i32 %221, ptr %48, align 4, !noalias !24
  store ptr @Pool.str, ptr %49, align 4, !noalias !24
  store ptr %50, ptr %24, align 4
  %222 = load ptr, ptr %24, align 4
  store target("dx.TypedBuffer", i32, 0, 0, 0) poison, ptr %222, align 4
  %223 = load i32, ptr %45, align 4, !noalias !24
  %224 = load i32, ptr %46, align 4, !noalias !24
  %225 = load i32, ptr %47, align 4, !noalias !24
  %226 = load i32, ptr %48, align 4, !noalias !24
  %227 = load ptr, ptr %49, align 4, !noalias !24
  %228 = call target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32 %224, i32 %223, i32 %225, i32 %226, ptr %227)
  store target("dx.TypedBuffer", i32, 0, 0, 0) %228, ptr %50, align 4, !noalias !24
  store ptr %107, ptr %22, align 4
  store ptr %50, ptr %23, align 4
  %229 = load ptr, ptr %22, align 4
  %230 = load ptr, ptr %23, align 4, !nonnull !7, !align !8
  %231 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %230, align 4
  store target("dx.TypedBuffer", i32, 0, 0, 0) %231, ptr %229, align 4
  %232 = load i32, ptr %102, align 4
  store ptr %107, ptr %42, align 4
  store i32 %232, ptr %43, align 4
  %233 = load ptr, ptr %42, align 4
  %234 = load target("dx.TypedBuffer", i32, 0, 0, 0), ptr %233, align 4
  %235 = load i32, ptr %43, align 4
  %236 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t.i32(target("dx.TypedBuffer", i32, 0, 0, 0) %234, i32 %235) [ "convergencectrl"(token %109) ]
  %237 = insertelement <4 x i32> poison, i32 %173, i32 0
  %238 = insertelement <4 x i32> %237, i32 %218, i32 1
  %239 = load i32, ptr %236, align 4
  %240 = insertelement <4 x i32> %238, i32 %239, i32 2
  %241 = insertelement <4 x i32> %240, i32 0, i32 3
  %242 = load i32, ptr %102, align 4
  store ptr @_ZL5Words, ptr %40, align 4
  store i32 %242, ptr %41, align 4
  %243 = load ptr, ptr %40, align 4
  %244 = load target("dx.RawBuffer", <4 x i32>, 1, 0), ptr %243, align 4
  %245 = load i32, ptr %41, align 4
  %246 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %244, i32 %245) [ "convergencectrl"(token %109) ]
  store <4 x i32> %241, ptr %246, align 4
  %247 = load i32, ptr %102, align 4
  %248 = load i32, ptr %102, align 4
  %249 = and i32 %248, 1
  %250 = call i32 @llvm.dx.resource.nonuniformindex(i32 %249)
  call void @llvm.experimental.noalias.scope.decl(metadata !27)
  store ptr %108, ptr %81, align 4, !noalias !27
  store i32 1, ptr %82, align 4, !noalias !27
  store i32 0, ptr %83, align 4, !noalias !27
  store i32 4, ptr %84, align 4, !noalias !27
  store i32 %250, ptr %85, align 4, !noalias !27
  store ptr @Grid.str, ptr %86, align 4, !noalias !27
  store ptr %87, ptr %35, align 4
  %251 = load ptr, ptr %35, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) poison, ptr %251, align 4
  %252 = load i32, ptr %82, align 4, !noalias !27
  %253 = load i32, ptr %83, align 4, !noalias !27
  %254 = load i32, ptr %84, align 4, !noalias !27
  %255 = load i32, ptr %85, align 4, !noalias !27
  %256 = load ptr, ptr %86, align 4, !noalias !27
  %257 = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 %253, i32 %252, i32 %254, i32 %255, ptr %256)
  store target("dx.TypedBuffer", i32, 1, 0, 0) %257, ptr %87, align 4, !noalias !27
  store ptr %108, ptr %25, align 4
  store ptr %87, ptr %26, align 4
  %258 = load ptr, ptr %25, align 4
  %259 = load ptr, ptr %26, align 4, !nonnull !7, !align !8
  %260 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %259, align 4
  store target("dx.TypedBuffer", i32, 1, 0, 0) %260, ptr %258, align 4
  %261 = load i32, ptr %102, align 4
  store ptr %108, ptr %88, align 4
  store i32 %261, ptr %89, align 4
  %262 = load ptr, ptr %88, align 4
  %263 = load target("dx.TypedBuffer", i32, 1, 0, 0), ptr %262, align 4
  %264 = load i32, ptr %89, align 4
  %265 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %263, i32 %264) [ "convergencectrl"(token %109) ]
  store i32 %247, ptr %265, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.resource.nonuniformindex(i32) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_0_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_0_0_0t.i32(target("dx.TypedBuffer", i32, 0, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #4

attributes #0 = { convergent nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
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
!13 = distinct !{!13, !14, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!14 = distinct !{!14, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!17 = distinct !{!17, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!18 = !{!19}
!19 = distinct !{!19, !20, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!20 = distinct !{!20, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!21 = !{!22}
!22 = distinct !{!22, !23, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!23 = distinct !{!23, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
!24 = !{!25}
!25 = distinct !{!25, !26, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc: argument 0"}
!26 = distinct !{!26, !"_ZN4hlsl6BufferIjE19__createFromBindingEjjijPKc"}
!27 = !{!28}
!28 = distinct !{!28, !29, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc: argument 0"}
!29 = distinct !{!29, !"_ZN4hlsl8RWBufferIjE19__createFromBindingEjjijPKc"}
