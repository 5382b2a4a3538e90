; Each pass of the optimiser alone, on what it must change and what it must leave.
; RUN: dxil opt %s -S -passes=gvn,dce | check GVN
; RUN: dxil opt %s -S -passes=if-convert | check SELECT
; RUN: dxil opt %s -S -passes=licm | check LICM
; RUN: dxil opt %s -S -passes=loop-rotate | check ROTATE
; RUN: dxil opt %s -S -passes=fuse-mad | check FUSE
; RUN: dxil opt %s -S -passes=sink | check SINK
; RUN: dxil opt %s -S -passes=dse | check DSE
target triple = "dxil-pc-shadermodel6.6-library"

@shared = external addrspace(3) global [8 x i32]

declare void @dx.op.barrier(i32, i32)
declare float @dx.op.unary.f32(i32, float)
declare i32 @dx.op.binary.i32(i32, i32, i32)

; GVN-LABEL: @floats
; GVN-NEXT: %exact = fadd float %x, 0.000000e+00
; GVN-NEXT: %third = fdiv float %exact, 3.000000e+00
; GVN-NEXT: %quarter = fmul fast float %third, 2.500000e-01
; FUSE-LABEL: @floats
; FUSE: %product = fmul float
; FUSE: %apart = fadd fast float
; FUSE-NEXT: %fused = call fast float @dx.op.tertiary.f32(i32 46, float %apart, float %x, float %x)
define float @floats(float %x) {
  %exact = fadd float %x, 0.0
  %third = fdiv float %exact, 3.0
  %loose = fadd fast float %third, 0.0
  %quarter = fdiv fast float %loose, 4.0
  %product = fmul float %quarter, %x
  %apart = fadd fast float %product, %x
  %quick = fmul fast float %apart, %x
  %fused = fadd fast float %quick, %x
  ret float %fused
}

; GVN-LABEL: @memory
; GVN-NOT: load
; GVN: @dx.op.barrier
; GVN-NEXT: %after = load
; GVN: store i32 1
; GVN-NEXT: %aliased = load
; DSE-LABEL: @memory
; DSE-NOT: store i32 7
; DSE: store i32 %i
; DSE: store i32 1
; DSE: store i32 2
define i32 @memory(i32 %i, i32 %j) {
  %here = getelementptr [8 x i32], ptr addrspace(3) @shared, i32 0, i32 %i
  %there = getelementptr [8 x i32], ptr addrspace(3) @shared, i32 0, i32 %j
  store i32 7, ptr addrspace(3) %here
  store i32 %i, ptr addrspace(3) %here
  %before = load i32, ptr addrspace(3) %here
  call void @dx.op.barrier(i32 80, i32 9)
  %after = load i32, ptr addrspace(3) %here
  store i32 1, ptr addrspace(3) %there
  %aliased = load i32, ptr addrspace(3) %here
  store i32 2, ptr addrspace(3) %there
  %sum = add i32 %before, %after
  %all = add i32 %sum, %aliased
  ret i32 %all
}

; SELECT-LABEL: @guards
; SELECT: br i1 %nonzero
; SELECT: select i1 %odd, i32 %half, i32 %quotient
define i32 @guards(i32 %a, i32 %b, i1 %odd) {
entry:
  %nonzero = icmp ne i32 %b, 0
  br i1 %nonzero, label %divide, label %divided
divide:
  %result = udiv i32 %a, %b
  br label %divided
divided:
  %quotient = phi i32 [ %result, %divide ], [ 0, %entry ]
  br i1 %odd, label %halve, label %done
halve:
  %half = udiv i32 %quotient, 2
  br label %done
done:
  %final = phi i32 [ %half, %halve ], [ %quotient, %divided ]
  ret i32 %final
}

; GVN-LABEL: @loop
; GVN-NOT: @dx.op.binary
; GVN: ret
; LICM-LABEL: @loop
; LICM: %square = mul
; LICM: head:
; LICM: %ratio = udiv
; ROTATE-LABEL: @loop
; ROTATE: icmp ult i32 0, 100
; ROTATE-NEXT: br i1
define i32 @loop(i32 %a, i32 %b) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %sum = phi i32 [ 0, %entry ], [ %more, %body ]
  %goes_on = icmp ult i32 %i, 100
  br i1 %goes_on, label %body, label %done
body:
  %clamped = call i32 @dx.op.binary.i32(i32 40, i32 %i, i32 99)
  %square = mul i32 %a, %a
  %ratio = udiv i32 %square, %b
  %term = xor i32 %ratio, %clamped
  %more = add i32 %sum, %term
  %next = add i32 %i, 1
  br label %head
done:
  ret i32 %sum
}

; A derivative reads its operand in lanes that do not take the branch.
; SINK-LABEL: @derivative
; SINK: %read = fmul
; SINK: taken:
; SINK-NEXT: %unread = fmul
; SELECT-LABEL: @derivative
; SELECT: br i1 %c
define float @derivative(float %x, i1 %c) {
entry:
  %read = fmul float %x, %x
  %unread = fmul float %x, 3.0
  br i1 %c, label %taken, label %done
taken:
  %slope = call float @dx.op.unary.f32(i32 83, float %read)
  %sum = fadd float %slope, %unread
  br label %done
done:
  %result = phi float [ %sum, %taken ], [ %x, %entry ]
  ret float %result
}

; RUN: dxil opt %s -S -passes=loop-deletion,dce | check DEAD
; DEAD-LABEL: @idle
; DEAD-NOT: mul
; DEAD: br i1 %waits
; DEAD: br i1 %counts
define i32 @idle(i32 %n) {
entry:
  br label %useless
useless:
  %i = phi i32 [ 1, %entry ], [ %next, %useless ]
  %next = mul i32 %i, 3
  %goes_on = icmp ne i32 %next, %n
  br i1 %goes_on, label %useless, label %spin
spin:
  %flag = load i32, ptr addrspace(3) @shared
  %waits = icmp eq i32 %flag, 0
  br i1 %waits, label %spin, label %count
count:
  %j = phi i32 [ 0, %spin ], [ %more, %count ]
  %more = add i32 %j, 3
  %counts = icmp ult i32 %more, %n
  br i1 %counts, label %count, label %done
done:
  ret i32 %more
}

; GVN-LABEL: @whole_array
; GVN: %second = load
define i32 @whole_array([2 x i32] %both) {
  %array = alloca [2 x i32]
  %at = getelementptr [2 x i32], ptr %array, i32 0, i32 1
  store i32 7, ptr %at
  store [2 x i32] %both, ptr %array
  %second = load i32, ptr %at
  ret i32 %second
}

; GVN-LABEL: @fraction
; GVN-NEXT: ret float 0x3FEFFFFFE0000000
define float @fraction() {
  %below_one = call fast float @dx.op.unary.f32(i32 22, float 0xBDD0000000000000)
  ret float %below_one
}

%dx.types.Handle = type { ptr }
declare %dx.types.Handle @dx.op.createHandleFromHeap(i32, i32, i1, i1)

; The index may be valid, or uniform, only where the branch is taken.
; LICM-LABEL: @heap
; LICM: guarded:
; LICM-NEXT: %handle = call
define void @heap(i32 %index, i1 %is_valid, i1 %goes_on) {
entry:
  br label %head
head:
  br i1 %is_valid, label %guarded, label %latch
guarded:
  %handle = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 %index, i1 false, i1 false)
  br label %latch
latch:
  br i1 %goes_on, label %head, label %done
done:
  ret void
}

declare void @dx.op.setMeshOutputCounts(i32, i32, i32)

; RUN: dxil opt %s -S -passes=copy-tails | check TAILS
; TAILS-LABEL: @called_once
; TAILS: call void @dx.op.setMeshOutputCounts
; TAILS-NOT: call void @dx.op.setMeshOutputCounts
define void @called_once(i1 %a, i1 %b) {
entry:
  br i1 %a, label %tail, label %other
other:
  br i1 %b, label %tail, label %done
tail:
  %count = phi i32 [ 1, %entry ], [ 2, %other ]
  call void @dx.op.setMeshOutputCounts(i32 168, i32 %count, i32 %count)
  br label %done
done:
  ret void
}
