; What a CPU's IR holds beside its code does not stop a build.
; RUN: dxil build %s -T cs_6_0 -E k --threads 8,4 --no-dxv -o %t && dxil info %t | check INFO
; RUN: dxil build %s -T cs_6_0 -E k --threads 1 -Fc - | check CODE
; RUN: dxil build %s -T lib_6_6 -E k --threads 8,4 --no-dxv -o %t -### | check JOBS
target datalayout = "e-i64:64"
target triple = "x86_64-unknown-linux-gnu"

@file = private constant [4 x i8] c"k.rs"
@place = private constant { ptr, i64 } { ptr @file, i64 4 }
@unused = thread_local(initialexec) global ptr @place
@seven = thread_local global i32 7
@also_seven = thread_local alias i32, ptr @seven
@half = internal alias i32 (i32), ptr @halve

declare void @panic(ptr) noreturn
declare i32 @personality(...)

define internal i32 @halve(i32 %x) {
  %half = lshr i32 %x, 1
  ret i32 %half
}

; INFO: k {{.*}} 8, 4, 1
; INFO: Parameters CBV CBuffer b0
; INFO: out UAV RawBuffer u1
; JOBS: "--threads" "8,4"

; The counter keeps only its low word.
; CODE: lshr i32
; CODE: phi i32
; CODE-NOT: phi
; CODE: i32 7, i32 undef
; CODE-NOT: panic
define void @k(ptr %unused, ptr %out, i32 %n) personality ptr @personality {
start:
  %count = invoke i32 @half(i32 %n) to label %check unwind label %pad
check:
  %end = zext i32 %count to i64
  %is_empty = icmp eq i32 %count, 0
  br i1 %is_empty, label %fail, label %loop
fail:
  call void @panic(ptr @place)
  unreachable
loop:
  %i = phi i64 [ 0, %check ], [ %next, %loop ]
  %own = call ptr @llvm.threadlocal.address.p0(ptr @also_seven)
  %value = load i32, ptr %own
  %at = getelementptr inbounds i32, ptr %out, i64 %i
  store i32 %value, ptr %at
  %next = add nuw i64 %i, 1
  %is_done = icmp eq i64 %next, %end
  br i1 %is_done, label %done, label %loop
done:
  ret void
pad:
  %caught = landingpad { ptr, i32 } cleanup filter [0 x ptr] zeroinitializer
  %ignored = call i32 (...) @personality()
  resume { ptr, i32 } %caught
}
