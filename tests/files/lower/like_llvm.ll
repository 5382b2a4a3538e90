; What LLVM's own tests ask of its passes, beyond the single ops.
; RUN: dxil opt -S -scalarizer -dxil-op-lower %s
; RUN: dxil lower %s | check FLAG

target triple = "dxil-pc-shadermodel6.6-library"

; CHECK-LABEL: define half @halves(
; CHECK: call %dx.types.ResRet.f16 @dx.op.rawBufferLoad.f16(i32 139, {{.*}}, i32 %i, i32 0, i8 1, i32 2) #
; CHECK: call void @dx.op.rawBufferStore.f16(i32 140, {{.*}}, i32 %i, i32 0, half %v, half undef, half undef, half undef, i8 1, i32 2)
; FLAG: !{i32 1, !"dx.nativelowprec", i32 1}
define half @halves(i32 %i, half %v) {
  %b = call target("dx.RawBuffer", half, 1, 0) @llvm.dx.resource.handlefrombinding.h(i32 0, i32 0, i32 1, i32 0, ptr null)
  %loaded = call { half, i1 } @llvm.dx.resource.load.rawbuffer.h(target("dx.RawBuffer", half, 1, 0) %b, i32 %i, i32 0)
  %old = extractvalue { half, i1 } %loaded, 0
  call void @llvm.dx.resource.store.rawbuffer.h(target("dx.RawBuffer", half, 1, 0) %b, i32 %i, i32 0, half %v)
  ret half %old
}

; CHECK-LABEL: define <2 x i64> @longs(
; CHECK: call %dx.types.ResRet.i64 @dx.op.rawBufferLoad.i64(i32 139, {{.*}}, i32 %at, i32 undef, i8 3, i32 8)
; CHECK: call void @dx.op.rawBufferStore.f64(i32 140, {{.*}}, i32 %at, i32 undef, double %v, double undef, double undef, double undef, i8 1, i32 8)
define <2 x i64> @longs(i32 %at, double %v) {
  %b = call target("dx.RawBuffer", i8, 1, 0) @llvm.dx.resource.handlefrombinding.b(i32 0, i32 1, i32 1, i32 0, ptr null)
  %loaded = call { <2 x i64>, i1 } @llvm.dx.resource.load.rawbuffer.l(target("dx.RawBuffer", i8, 1, 0) %b, i32 %at, i32 poison)
  %old = extractvalue { <2 x i64>, i1 } %loaded, 0
  call void @llvm.dx.resource.store.rawbuffer.d(target("dx.RawBuffer", i8, 1, 0) %b, i32 %at, i32 poison, double %v)
  ret <2 x i64> %old
}

; CHECK-LABEL: define <2 x i32> @words(
; CHECK-NEXT: %d.i0 = extractelement <2 x double> %d, i64 0
; CHECK-NEXT: [[FIRST:%.*]] = call %dx.types.splitdouble @dx.op.splitDouble.f64(i32 102, double %d.i0) #
; CHECK-NEXT: %d.i1 = extractelement <2 x double> %d, i64 1
; CHECK-NEXT: [[SECOND:%.*]] = call %dx.types.splitdouble @dx.op.splitDouble.f64(i32 102, double %d.i1) #
; CHECK-NEXT: [[LOW0:%.*]] = extractvalue %dx.types.splitdouble [[FIRST]], 0
; CHECK-NEXT: [[LOW1:%.*]] = extractvalue %dx.types.splitdouble [[SECOND]], 0
; CHECK-NEXT: [[HIGH0:%.*]] = extractvalue %dx.types.splitdouble [[FIRST]], 1
; CHECK-NEXT: [[HIGH1:%.*]] = extractvalue %dx.types.splitdouble [[SECOND]], 1
; CHECK-NEXT: %gap.i0 = sub i32 [[LOW0]], [[HIGH0]]
; CHECK-NEXT: %gap.i1 = sub i32 [[LOW1]], [[HIGH1]]
define <2 x i32> @words(<2 x double> %d) {
  %both = call { <2 x i32>, <2 x i32> } @llvm.dx.splitdouble.v2i32(<2 x double> %d)
  %low = extractvalue { <2 x i32>, <2 x i32> } %both, 0
  %high = extractvalue { <2 x i32>, <2 x i32> } %both, 1
  %gap = sub <2 x i32> %low, %high
  ret <2 x i32> %gap
}

; CHECK-LABEL: define i32 @no_entry_calls_this(
; CHECK-NEXT: call i32 @dx.op.threadId.i32(i32 93, i32 0) #
define i32 @no_entry_calls_this() {
  %x = call i32 @llvm.dx.thread.id(i32 0)
  ret i32 %x
}
