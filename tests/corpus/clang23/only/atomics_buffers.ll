; ModuleID = 'atomics_buffers.hlsl'
source_filename = "atomics_buffers.hlsl"
target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxilv1.0-unknown-shadermodel6.0-compute"

%struct.Bin = type { float, i32, i32 }

@.str = private unnamed_addr constant [3 x i8] c"In\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@.str.4 = private unnamed_addr constant [5 x i8] c"Bins\00", align 1
@.str.6 = private unnamed_addr constant [7 x i8] c"Totals\00", align 1
@seen = external hidden addrspace(3) global [2 x i32], align 4

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare token @llvm.experimental.convergence.entry() #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #1 {
  %1 = tail call token @llvm.experimental.convergence.entry()
  %2 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %3 = tail call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call target("dx.RawBuffer", %struct.Bin, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Bins_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %5 = tail call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.6)
  %6 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %7 = and i32 %6, 1
  %8 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @seen, i32 %7
  store i32 0, ptr addrspace(3) %8, align 4, !tbaa !8
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %9 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0) %2, i32 %6) [ "convergencectrl"(token %1) ]
  %10 = load i32, ptr %9, align 4, !tbaa !8
  %11 = and i32 %10, 3
  %12 = call noundef nonnull align 1 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Bins_1_0t.i32(target("dx.RawBuffer", %struct.Bin, 1, 0) %4, i32 %11) [ "convergencectrl"(token %1) ]
  %13 = getelementptr inbounds nuw i8, ptr %12, i32 4
  %14 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %13, i32 1)
  %15 = and i32 %6, 3
  %16 = call noundef nonnull align 1 dereferenceable(12) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Bins_1_0t.i32(target("dx.RawBuffer", %struct.Bin, 1, 0) %4, i32 %15) [ "convergencectrl"(token %1) ]
  %17 = getelementptr inbounds nuw i8, ptr %16, i32 8
  %18 = and i32 %6, 31
  %19 = shl nuw i32 1, %18
  %20 = tail call i32 @llvm.dx.interlocked.or.i32.p0(ptr nonnull %17, i32 %19)
  %21 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0) %5, i32 %6) [ "convergencectrl"(token %1) ]
  %22 = load i32, ptr %9, align 4, !tbaa !8
  %23 = tail call i32 @llvm.dx.interlocked.add.i32.p0(ptr nonnull %21, i32 %22)
  %24 = load i32, ptr %9, align 4, !tbaa !8
  %25 = and i32 %24, 1
  %26 = getelementptr inbounds nuw [4 x i8], ptr addrspace(3) @seen, i32 %25
  %27 = tail call i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3) %26, i32 %19)
  call void @llvm.dx.group.memory.barrier.with.group.sync() [ "convergencectrl"(token %1) ]
  %28 = load i32, ptr addrspace(3) @seen, align 4, !tbaa !8
  %29 = load i32, ptr addrspace(3) getelementptr inbounds nuw (i8, ptr addrspace(3) @seen, i32 4), align 4, !tbaa !8
  %30 = insertelement <4 x i32> <i32 poison, i32 poison, i32 poison, i32 0>, i32 %23, i64 0
  %31 = insertelement <4 x i32> %30, i32 %28, i64 1
  %32 = insertelement <4 x i32> %31, i32 %29, i64 2
  %33 = call noundef nonnull align 4 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0) %3, i32 %6) [ "convergencectrl"(token %1) ]
  store <4 x i32> %32, ptr %33, align 4, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.add.i32.p0(ptr, i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p0(ptr, i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare i32 @llvm.dx.interlocked.or.i32.p3(ptr addrspace(3), i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Bin, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Bins_1_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i32_1_0_0t(i32, i32, i32, i32, ptr) #5

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t.i32(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Bins_1_0t.i32(target("dx.RawBuffer", %struct.Bin, 1, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i32_1_0_0t.i32(target("dx.TypedBuffer", i32, 1, 0, 0), i32) #0

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t.i32(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #0

attributes #0 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "frame-pointer"="all" "hlsl.numthreads"="4,4,1" "hlsl.shader"="compute" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

!dx.valver = !{!0}
!llvm.module.flags = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, i32 8}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"clang version 23.1.3 (https://github.com/conda-forge/clangdev-feedstock 846d5eb2556c29463558d2bae20a3ef40192f71e)"}
!3 = !{!4, !5, i64 0}
!4 = !{!"__libc_errno", !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!5, !5, i64 0}
!9 = !{!6, !6, i64 0}
