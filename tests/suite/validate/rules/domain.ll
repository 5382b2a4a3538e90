; A domain shader for quads.

define void @main() {
  %v = call float @dx.op.domainLocation.f32(i32 105, i8 1)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 8}
!2 = !{!"ds", i32 6, i32 0}
!3 = !{void ()* @main, !"main", null, null, !{i32 2, !{i32 3, i32 32}}}

; SM.DSINPUTCONTROLPOINTCOUNTRANGE: i32 32} => i32 33}
; SM.DOMAINLOCATIONIDXOOB: i8 1) => i8 2)
; VALID: i8 1) => i8 2) && !{i32 3, => !{i32 2,
