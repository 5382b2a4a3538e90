; The atomic operations that are newer than DXIL are read and kept, and refused only in a shader.
; RUN: dxil lower %s
; RUN: not dxil build %s -o %t --no-dxv | check BUILD

target triple = "dxil-pc-shadermodel6.6-library"
@count = addrspace(3) global i32 undef
@level = addrspace(3) global float undef

; BUILD: error
; BUILD-NOT: internal
define void @f() {
  ; CHECK: atomicrmw uinc_wrap ptr
  atomicrmw uinc_wrap ptr addrspace(3) @count, i32 1 monotonic
  ; CHECK: atomicrmw udec_wrap ptr
  atomicrmw udec_wrap ptr addrspace(3) @count, i32 1 monotonic
  ; CHECK: atomicrmw usub_cond ptr
  atomicrmw usub_cond ptr addrspace(3) @count, i32 1 monotonic
  ; CHECK: atomicrmw usub_sat ptr
  atomicrmw usub_sat ptr addrspace(3) @count, i32 1 monotonic
  ; CHECK: atomicrmw fmaximum ptr
  atomicrmw fmaximum ptr addrspace(3) @level, float 1.0 monotonic
  ; CHECK: atomicrmw fminimum ptr
  atomicrmw fminimum ptr addrspace(3) @level, float 1.0 monotonic
  ret void
}
