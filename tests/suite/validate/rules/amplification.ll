; An amplification shader.

define void @main() {
  %payload = alloca %Pair
  ; more code
  call void @dx.op.dispatchMesh.Pair(i32 173, i32 1, i32 1, i32 1, %Pair* %payload)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}
!0 = !{i32 1, i32 5}
!1 = !{i32 1, i32 8}
!2 = !{!"as", i32 6, i32 5}
!3 = !{void ()* @main, !"main", null, null, !{i32 10, !{!{i32 32, i32 1, i32 1}, i32 8}}}

; SM.AMPLIFICATIONSHADERPAYLOADSIZE: }, i32 8} => }, i32 16388}
; SM.AMPLIFICATIONSHADERPAYLOADSIZEDECLARED: }, i32 8} => }, i32 2}
; SM.AMPLIFICATIONSHADERPAYLOADSIZEDECLARED (strict): }, i32 8} => }, i32 4}
; INSTR.NOTONCEDISPATCHMESH: + call void @dx.op.dispatchMesh.Pair(i32 173, i32 2, i32 1, i32 1, %Pair* %payload)
; INSTR.NONDOMINATINGDISPATCHMESH: + br i1 true, label %skip, label %go | skip: | ret void | go:
