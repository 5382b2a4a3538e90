; What DXIL cannot express is an error at its line.
; RUN: not dxil build %s --no-dxv -Fc - -E recursive | check RECURSIVE
; RUN: not dxil build %s --no-dxv -Fc - -E address | check ADDRESS
; RUN: not dxil build %s --no-dxv -Fc - -E unbound | check UNBOUND
; RUN: not dxil build %s --no-dxv -Fc - -E read_only | check READ-ONLY
; RUN: not dxil build %s --no-dxv -Fc - -E texture | check TEXTURE
; RUN: not dxil build %s --no-dxv -Fc - -E wide | check WIDE
; RUN: not dxil build %s --no-dxv -Fc - -E float_atomic | check ATOMIC
; RUN: not dxil build %s --no-dxv -Fc - -E huge | check HUGE
; RUN: not dxil build %s --no-dxv -Fc - -E crowded | check CROWDED
target triple = "dxil-pc-shadermodel6.6-compute"

@shared = addrspace(3) global i32 undef
@sum = addrspace(3) global float undef

define void @recursive() #0 {
  call void @again()
  ret void
}

define internal void @again() {
  store i32 1, ptr addrspace(3) @shared
  call void @again()
  ret void
}
; RECURSIVE: error: {{.*}}again

define void @address() #0 {
  %local = alloca i32
  store i32 1, ptr %local
  %number = ptrtoint ptr %local to i32
  store i32 %number, ptr addrspace(3) @shared
  ret void
}
; ADDRESS: `local` is used here by its address
; ADDRESS: %number = ptrtoint

define void @unbound() #0 {
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) poison, i32 0, i32 1)
  ret void
}
; UNBOUND: not guaranteed to map to a unique global resource

define void @read_only() #0 {
  %in = call target("dx.TypedBuffer", i32, 0, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 0, 0, 0) %in, i32 0, i32 1)
  ret void
}
; READ-ONLY: writes to a resource that is read-only

define void @texture() #0 {
  %image = call target("dx.MSTexture", i32, 1, 4, 0, 3) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %texel = call ptr @llvm.dx.resource.getpointer(target("dx.MSTexture", i32, 1, 4, 0, 3) %image, i32 0)
  store i32 1, ptr %texel
  ret void
}
; TEXTURE: `target("dx.MSTexture", i32, 1, 4, 0, 3)` is not supported

define void @wide() #0 {
  %word = load i32, ptr addrspace(3) @shared
  %long = sext i32 %word to i128
  %part = sitofp i128 %long to float
  %low = bitcast float %part to i32
  store i32 %low, ptr addrspace(3) @shared
  ret void
}
; WIDE: DXIL has no `sitofp` of `i128`

define void @float_atomic() #0 {
  %old = atomicrmw fmax ptr addrspace(3) @sum, float 1.0 seq_cst
  ret void
}
; ATOMIC: DXIL has no atomic `fmax`

define void @huge() #0 {
  %all = alloca [4000000000 x i32]
  %index = load i32, ptr addrspace(3) @shared
  %one = getelementptr i32, ptr %all, i32 %index
  %value = load i32, ptr %one
  store i32 %value, ptr addrspace(3) @shared
  ret void
}
; HUGE: `all` is over the limit of

define void @crowded() #0 {
  %first = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 -1, i32 0, ptr null)
  %second = call target("dx.TypedBuffer", i32, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) %first, i32 0, i32 1)
  call void @llvm.dx.resource.store.typedbuffer(target("dx.TypedBuffer", i32, 1, 0, 0) %second, i32 0, i32 1)
  ret void
}
; CROWDED: resource cannot be allocated

attributes #0 = { "hlsl.numthreads"="1,1,1" }
