; RUN: not dxil asm %s -o %t
; CHECK: error: {{.*}}not DXIL
; CHECK: `dxil build`

target triple = "dxil-pc-shadermodel6.0-compute"

define void @main(ptr %p) {
  ret void
}
