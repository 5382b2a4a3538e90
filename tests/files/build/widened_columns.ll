; Clang 23's optimiser widens the load of a matrix's column, which then means the bytes that it names.
; RUN: dxil build %s -E copied -o %t --no-dxv && dxil dis %t
; RUN: not dxil build %s -E mixed -o %t --no-dxv | check MIXED

target datalayout = "e-m:e-ve-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.0-compute"

; struct S { float2x3 m; }; cbuffer C { S s; };
%__cblayout_C = type <{ %S }>
%S = type <{ <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }> }>
@C.cb = global target("dx.CBuffer", %__cblayout_C) poison
@s = external addrspace(2) global %S

define internal void @write(<4 x float> %value) {
  %out = call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.out(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %out, i32 0, <4 x float> %value)
  ret void
}

define internal void @bind() {
  %cb = call target("dx.CBuffer", %__cblayout_C) @llvm.dx.resource.handlefrombinding.cb(i32 0, i32 0, i32 1, i32 0, ptr null)
  store target("dx.CBuffer", %__cblayout_C) %cb, ptr @C.cb
  ret void
}

; CHECK: cbufferLoadLegacy.f32({{.*}}, i32 0)
; CHECK: [[ROW:%.*]] = call {{.*}}cbufferLoadLegacy.f32({{.*}}, i32 1)
; CHECK-NEXT: [[X:%.*]] = extractvalue %dx.types.CBufRet.f32 [[ROW]], 0
; CHECK-NEXT: [[Y:%.*]] = extractvalue %dx.types.CBufRet.f32 [[ROW]], 1
; CHECK: bufferStore{{.*}}, float [[X]], float [[Y]], i8 15)
define void @copied() #0 {
  call void @bind()
  %wide = load <6 x float>, ptr addrspace(2) @s, align 4
  %pairs = bitcast <6 x float> %wide to <3 x i64>
  %pair = extractelement <3 x i64> %pairs, i64 2
  %second = bitcast i64 %pair to <2 x float>
  %first = shufflevector <6 x float> %wide, <6 x float> poison, <2 x i32> <i32 0, i32 1>
  %columns = shufflevector <2 x float> %first, <2 x float> %second, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  call void @write(<4 x float> %columns)
  ret void
}

; MIXED: error: Clang 23 reads a matrix both with and without the constant buffer's padding
; MIXED: %both = load
; MIXED: -disable-llvm-passes
define void @mixed() #0 {
  call void @bind()
  %both = load <6 x float>, ptr addrspace(2) @s, align 4
  %dense = shufflevector <6 x float> %both, <6 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %cell = extractelement <6 x float> %both, i32 4
  %value = insertelement <4 x float> %dense, float %cell, i32 0
  call void @write(<4 x float> %value)
  ret void
}

attributes #0 = { "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute" }

!hlsl.cbs = !{!0}
!dx.valver = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}
!0 = !{ptr @C.cb, ptr addrspace(2) @s}
!1 = !{i32 1, i32 8}
!2 = !{!"clang version 23"}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"Simple C++ TBAA"}
