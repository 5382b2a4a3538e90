; RUN: not dxil build %s -T cs_6_0 -E recurses --threads 1 --no-dxv -o %t | check RECURSES
; RUN: not dxil build %s -T cs_6_0 -E allocates --threads 1 --no-dxv -o %t | check ALLOCATES
; RUN: not dxil build %s -T cs_6_0 -E indirect --threads 1 --no-dxv -o %t | check INDIRECT
; RUN: not dxil build %s -T cs_6_0 -E returns --threads 1 --no-dxv -o %t | check RETURNS
; RUN: not dxil build %s -T cs_6_0 -E packs --threads 1 --no-dxv -o %t | check PACKS
; RUN: not dxil build %s -T cs_6_0 -E counts --threads 1 --no-dxv -o %t | check COUNTS
; RUN: not dxil build %s -T cs_6_0 -E follows --threads 1 --no-dxv -o %t | check FOLLOWS
; RUN: not dxil build %s -T lib_6_6 -E counts --threads 1 --no-dxv -o %t | check LIBRARY
; RUN: not dxil build %s -T cs_6_0 -E count --threads 1 --no-dxv -o %t | check MISSPELT
; RUN: not dxil build %s -T cs_6_0 -E chooses --threads 1 --no-dxv -o %t | check CHOOSES
; RUN: not dxil build %s -T cs_6_0 -E lists --threads 1 --no-dxv -o %t | check LISTS
; RUN: dxil build %s -T cs_6_0 -E warns --threads 1 --no-dxv -o %t | check WARNS
target datalayout = "e-i64:64"
target triple = "x86_64-pc-linux-gnu"

@total = global i32 0
declare ptr @malloc(i64)

; RECURSES: error: `tree::depth` is recursive
; RECURSES: note: the calls that lead here: `recurses` -> `tree::depth`
define void @recurses() {
  call void @_ZN4tree5depth17h0123456789abcdefE()
  ret void
}

define internal void @_ZN4tree5depth17h0123456789abcdefE() {
  call void @_ZN4tree5depth17h0123456789abcdefE()
  ret void
}

; ALLOCATES: error: `malloc` manages the heap, and a shader cannot allocate
; ALLOCATES: note: the calls that lead here: `allocates` -> `grow`
define void @allocates() {
  call void @grow()
  ret void
}

define void @grow() {
  %memory = call ptr @malloc(i64 4)
  ret void
}

; INDIRECT: error: an indirect call is not supported
; INDIRECT: note: the calls that lead here: `indirect`
define void @indirect(ptr %function) {
  call void %function(i32 1)
  call void (i32, ...) %function(i32 1, float 2.0)
  ret void
}

; CHOOSES: error: an indirect call is not supported
; CHOOSES: note: the calls that lead here: `chooses` -> `indirect`
define void @chooses(i1 %is_first) {
  %function = select i1 %is_first, ptr @warns, ptr @chooses
  call void @indirect(ptr %function)
  ret void
}

; LISTS: error: a shader cannot read the arguments of `...`
define void @lists() {
  %list = alloca [24 x i8]
  call void @llvm.va_start.p0(ptr %list)
  ret void
}

; RETURNS: error: `returns` returns a value, and a kernel cannot
define i32 @returns() {
  ret i32 0
}

; PACKS: error: parameter 1 of `packs` is neither a buffer nor plain data
define void @packs(ptr byval({ ptr, i64, i64 }) %slice) {
  ret void
}

; COUNTS: error: `total` is atomic, but each thread has its own copy of it
; LIBRARY: a thread-group size is for one compute shader
; MISSPELT: did you mean `counts`?
define void @counts() {
  %old = atomicrmw add ptr @total, i32 1 monotonic
  ret void
}

; FOLLOWS: error: this pointer is not the address of any buffer or variable
define void @follows(ptr %rows) {
  %row = load ptr, ptr %rows
  store i32 1, ptr %row
  ret void
}

; WARNS: warning: `total` is written, but each thread has its own copy of it
define void @warns(i32 %n) {
  store i32 %n, ptr @total
  ret void
}
