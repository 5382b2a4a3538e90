; What a pointer cannot do gets a message about the source, and not a wrong value.
; RUN: not dxil build %s -T cs_6_0 -E number -o %t --no-dxv | check NUMBER
; RUN: not dxil build %s -o %t --no-dxv | check PAST

target triple = "dxil-pc-shadermodel6.6-library"

@table = internal global [4 x i32] zeroinitializer

; NUMBER: error: a pointer is used here as a number
define void @number() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {
  %id = call i32 @llvm.dx.thread.id(i32 0)
  %p = getelementptr i32, ptr @table, i32 %id
  %address = ptrtoint ptr %p to i32
  %b = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  call void @llvm.dx.resource.store.rawbuffer(target("dx.RawBuffer", i32, 1, 0) %b, i32 0, i32 0, i32 %address)
  ret void
}

; PAST: error: parameter 1 is accessed past the 4 bytes that a call passes
define i32 @past(ptr dereferenceable(4) %a) {
  %next = getelementptr i32, ptr %a, i32 1
  %v = load i32, ptr %next
  ret i32 %v
}
