; The experimental linear-algebra ops. Only `!dx.targetTypes` says what a matrix type is.

%dx.types.LinAlgMatrixC9M8N16U0S1 = type { i8* }
%dx.types.LinAlgMatrixC9M16N4U1S1 = type { i8* }
%dx.types.LinAlgMatrixC9M8N4U2S1 = type { i8* }
%dx.types.LinAlgMatrixC9M8N4U0S0 = type { i8* }
%dx.types.LinAlgMatrixC9M8N4U0S1 = type { i8* }

@shared = addrspace(3) global [64 x float] undef

define void @main() {
  %t0 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind zeroinitializer, i32 0, i1 false)
  %source = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %t0, %dx.types.ResourceProperties { i32 11, i32 0 })
  %u0 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)
  %sink = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %u0, %dx.types.ResourceProperties { i32 4107, i32 0 })
  store float 0.0, float addrspace(3)* getelementptr ([64 x float], [64 x float] addrspace(3)* @shared, i32 0, i32 0)
  %a = call %dx.types.LinAlgMatrixC9M8N16U0S1 @dx.op.linAlgMatrixLoadFromDescriptor.mC9M8N16U0S1(i32 -2147483634, %dx.types.Handle %sink, i32 0, i32 64, i32 0, i32 128)
  %b = call %dx.types.LinAlgMatrixC9M16N4U1S1 @dx.op.linAlgMatrixLoadFromDescriptor.mC9M16N4U1S1(i32 -2147483634, %dx.types.Handle %sink, i32 0, i32 64, i32 0, i32 128)
  %d = call %dx.types.LinAlgMatrixC9M8N4U0S1 @dx.op.linAlgMatrixLoadFromDescriptor.mC9M8N4U0S1(i32 -2147483634, %dx.types.Handle %sink, i32 0, i32 64, i32 0, i32 128)
  %t = call %dx.types.LinAlgMatrixC9M8N4U0S0 @dx.op.linAlgMatrixLoadFromDescriptor.mC9M8N4U0S0(i32 -2147483634, %dx.types.Handle %source, i32 0, i32 64, i32 1, i32 128)
  %c = call %dx.types.LinAlgMatrixC9M8N4U2S1 @dx.op.linAlgMatrixMultiply.mC9M8N4U2S1.mC9M8N16U0S1.mC9M16N4U1S1(i32 -2147483625, %dx.types.LinAlgMatrixC9M8N16U0S1 %a, %dx.types.LinAlgMatrixC9M16N4U1S1 %b)
  %sum = call %dx.types.LinAlgMatrixC9M8N4U2S1 @dx.op.linAlgMatrixAccumulate.mC9M8N4U2S1.mC9M8N4U2S1.mC9M8N4U0S1(i32 -2147483624, %dx.types.LinAlgMatrixC9M8N4U2S1 %c, %dx.types.LinAlgMatrixC9M8N4U0S1 %d)
  call void @dx.op.linAlgMatrixStoreToDescriptor.mC9M8N4U2S1(i32 -2147483628, %dx.types.LinAlgMatrixC9M8N4U2S1 %sum, %dx.types.Handle %sink, i32 0, i32 16, i32 0, i32 256)
  %v = call <8 x float> @dx.op.linAlgMatVecMul.v8f32.mC9M8N4U0S0.v4f32(i32 -2147483623, %dx.types.LinAlgMatrixC9M8N4U0S0 %t, i1 true, <4 x float> zeroinitializer, i32 9)
  ; more code
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!0}
!dx.shaderModel = !{!1}
!dx.resources = !{!3}
!dx.targetTypes = !{!6, !7, !8, !9, !10}
!dx.entryPoints = !{!2}
!0 = !{i32 1, i32 10}
!1 = !{!"cs", i32 6, i32 10}
!2 = !{void ()* @main, !"main", null, !3, !{i32 0, i64 8589934608, i32 4, !{i32 32, i32 1, i32 1}, i32 24, i32 256}}
!3 = !{!{!4}, !{!5}, null, null}
!4 = !{i32 0, %Word* undef, !"", i32 0, i32 0, i32 1, i32 11, i32 0, null}
!5 = !{i32 0, %Word* undef, !"", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!6 = !{%dx.types.LinAlgMatrixC9M8N16U0S1 undef, i32 9, i32 8, i32 16, i32 0, i32 1}
!7 = !{%dx.types.LinAlgMatrixC9M16N4U1S1 undef, i32 9, i32 16, i32 4, i32 1, i32 1}
!8 = !{%dx.types.LinAlgMatrixC9M8N4U2S1 undef, i32 9, i32 8, i32 4, i32 2, i32 1}
!9 = !{%dx.types.LinAlgMatrixC9M8N4U0S0 undef, i32 9, i32 8, i32 4, i32 0, i32 0}
!10 = !{%dx.types.LinAlgMatrixC9M8N4U0S1 undef, i32 9, i32 8, i32 4, i32 0, i32 1}

; SM.EXPLICITTGSMSIZEONENTRY: i32 24, i32 256 => i32 24, i32 252
; INSTR.OPCONSTRANGE: { i32 0, i32 0, i32 0, i8 1 } => { i32 undef, i32 0, i32 0, i8 1 }
; INSTR.LINALGMETADATAMISSING: !6, !7, => !7,
; INSTR.LINALGILLEGALKDIM: i32 8, i32 16, i32 0 => i32 8, i32 129, i32 0
; INSTR.LINALGILLEGALCOMPONENTTYPE: undef, i32 9 => undef, i32 1
; INSTR.LINALGMATRIXSCOPEMISMATCH: i32 4, i32 0, i32 0} => i32 4, i32 0, i32 1}
; INSTR.LINALGMATRIXSCOPEMISMATCH2: i32 4, i32 2, i32 1} => i32 4, i32 2, i32 0}
; INSTR.LINALGMATRIXSCOPEMUSTMATCH3: i32 16, i32 0, i32 1} => i32 16, i32 0, i32 2}
; INSTR.LINALGMATRIXSCOPEMUSTMATCH4: i32 16, i32 0, i32 1} => i32 16, i32 0, i32 2} && + %more = call %dx.types.LinAlgMatrixC9M8N4U2S1 @dx.op.linAlgMatrixMultiplyAccumulate.mC9M8N4U2S1.mC9M8N16U0S1.mC9M16N4U1S1.mC9M8N4U2S1(i32 -2147483637, %dx.types.LinAlgMatrixC9M8N16U0S1 %a, %dx.types.LinAlgMatrixC9M16N4U1S1 %b, %dx.types.LinAlgMatrixC9M8N4U2S1 %c)
; INSTR.LINALGMATRIXUSEMISMATCH: i32 16, i32 0, i32 1} => i32 16, i32 1, i32 1}
; INSTR.LINALGMATRIXUSEMISMATCH2: i32 4, i32 0, i32 1} => i32 4, i32 2, i32 1}
; INSTR.LINALGMATRIXMATRIXKDIMMUSTMATCH: i32 8, i32 16, i32 0 => i32 8, i32 32, i32 0
; INSTR.LINALGMATRIXMATRIXRESDIMMUSTMATCH: i32 8, i32 16, i32 0 => i32 4, i32 16, i32 0
; INSTR.LINALGMATRIX2PARTSMUSTMATCH: i32 4, i32 0, i32 1} => i32 8, i32 0, i32 1}
; INSTR.LINALGMATRIXNOTEXACTMATCH: + %more = call %dx.types.LinAlgMatrixC9M8N4U2S1 @dx.op.linAlgMatrixAccumulate.mC9M8N4U2S1.mC9M8N4U0S1.mC9M8N4U0S1(i32 -2147483624, %dx.types.LinAlgMatrixC9M8N4U0S1 %d, %dx.types.LinAlgMatrixC9M8N4U0S1 %d)
; INSTR.LINALGMATRIXSCOPEREQLAYOUT2: i32 64, i32 0, i32 128 => i32 0, i32 2, i32 128
; INSTR.LINALGMATRIXLAYOUTREQSTRIDE: i32 64, i32 1, i32 128 => i32 64, i32 2, i32 128
; INSTR.LINALGMATRIXREQUIRESLAYOUT2: i32 0, i32 256) => i32 2, i32 256)
; INSTR.LINALGMATRIXREQUIRESRWBAB: %sum, %dx.types.Handle %sink => %sum, %dx.types.Handle %source
; INSTR.LINALGMATRIXLOADTHREADREQUIRESBAB: %source, i32 0 => %sink, i32 0
; INSTR.PARAMMINIMUMVALUE: i32 256) => i32 0)
; INSTR.LINALGMATRIXDIMVECTORMISMATCH: i32 8, i32 4, i32 0, i32 0} => i32 4, i32 4, i32 0, i32 0}
; INSTR.LINALGMATRIXDIMKVECKMISMATCH: i32 4, i32 0, i32 0} => i32 8, i32 0, i32 0}
; INSTR.LINALGMATRIXUNSIGNEDFLOATTYPENOTALLOWED: %t, i1 true => %t, i1 false
; INSTR.LINALGMATRIXOUTPUTBIASVECMISMATCH: + %w = call <8 x float> @dx.op.linAlgMatVecMulAdd.v8f32.mC9M8N4U0S0.v4f32.v8i32(i32 -2147483622, %dx.types.LinAlgMatrixC9M8N4U0S0 %t, i1 true, <4 x float> zeroinitializer, i32 9, <8 x i32> zeroinitializer)
