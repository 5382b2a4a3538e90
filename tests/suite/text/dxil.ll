target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%link = type { i32, %link* }

@shared = external addrspace(3) global [4 x i32], align 4
@head = internal unnamed_addr constant %link { i32 1, %link* @head }
@ones = internal constant <2 x float> <float 1.000000e+00, float 1.000000e+00>
@address = internal global float (i32, float)* @"\01?f@@YAMHM@Z"
@choice = internal global i32 select (i1 icmp ult (i32 ptrtoint (%link* @head to i32), i32 8), i32 1, i32 2)

; Function Attrs: nounwind
define float @"\01?f@@YAMHM@Z"(i32, float %x) #0 {
  %2 = alloca float
  %3 = getelementptr inbounds [4 x i32], [4 x i32] addrspace(3)* @shared, i32 0, i32 %0
  %4 = atomicrmw add i32 addrspace(3)* %3, i32 1 singlethread seq_cst
  %5 = cmpxchg i32 addrspace(3)* getelementptr inbounds ([4 x i32], [4 x i32] addrspace(3)* @shared, i32 0, i32 1), i32 0, i32 %4 seq_cst seq_cst
  %6 = fcmp fast olt float %x, 0.000000e+00
  br i1 %6, label %7, label %done

; <label>:7                                       ; preds = %1
  %8 = call float @dx.op.unary.f32(i32 12, float %x)  ; Cos(value)
  %9 = call float @dx.op.unary.f32(i32 99999, float %8)
  %10 = fadd nnan nsz float %9, 0x3FB99999A0000000
  store float %10, float* %2
  br label %done

done:                                             ; preds = %7, %1
  %11 = phi float [ %x, %1 ], [ %10, %7 ]
  ret float %11
}

; Function Attrs: nounwind readnone
declare float @dx.op.unary.f32(i32, float) #1

attributes #0 = { nounwind "fp32-denorm-mode"="any" }
attributes #1 = { nounwind readnone }

!types = !{!0}

!0 = !DIDerivedType(tag: DW_TAG_member, name: "x", baseType: !"_ZTS1S", size: 32, flags: DIFlagPublic | DIFlagStaticMember, extraData: i32 -3)
