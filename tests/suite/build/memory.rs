//! Memory and integers in forms that are legal LLVM IR, but that Clang seldom writes.

use serde_json::json;

use super::{Judges, build_text, in_place};

const BUFFER: &str = r#"target("dx.RawBuffer", [8 x i32], 1, 0)"#;

/// Runs `body`, which has `u0`'s eight words in the local array `%a` and the first three in `%x`,
/// `%y` and `%z`, and compares what it leaves in `%a`.
#[track_caller]
fn check(body: &str, data: [u32; 8], expect: [u32; 8]) {
    let text = format!(
        r#"target triple = "dxil-pc-shadermodel6.0-compute"
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
        entry:
          %a = alloca [8 x i32]
          %h = call {BUFFER} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
          %u0 = call ptr @llvm.dx.resource.getpointer({BUFFER} %h, i32 0)
          call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %u0, i32 32, i1 false)
          %xyz = load <3 x i32>, ptr %a
          %x = extractelement <3 x i32> %xyz, i32 0
          %y = extractelement <3 x i32> %xyz, i32 1
          %z = extractelement <3 x i32> %xyz, i32 2
          {body}
          call void @llvm.memcpy.p0.p0.i32(ptr %u0, ptr %a, i32 32, i1 false)
          ret void
        }}"#
    );
    let case = in_place("u32", json!(data), json!(expect));
    Judges::find().check(&build_text(&text), Some(&case), body);
}

#[test]
fn a_move_of_any_length_may_overlap_either_way() {
    let body = "%to = getelementptr i32, ptr %a, i32 %x
        %from = getelementptr i32, ptr %a, i32 %y
        %bytes = shl i32 %z, 2
        call void @llvm.memmove.p0.p0.i32(ptr %to, ptr %from, i32 %bytes, i1 false)";
    check(body, [4, 3, 3, 10, 11, 12, 13, 14], [4, 3, 3, 10, 10, 11, 12, 14]);
    check(body, [3, 4, 3, 10, 11, 12, 13, 14], [3, 4, 3, 11, 12, 13, 13, 14]);
    check(body, [3, 4, 0, 10, 11, 12, 13, 14], [3, 4, 0, 10, 11, 12, 13, 14]);
}

#[test]
fn a_fill_of_any_length_may_start_and_end_within_words() {
    let body = "%to = getelementptr i8, ptr %a, i32 %x
        %byte = trunc i32 %y to i8
        call void @llvm.memset.p0.i32(ptr %to, i8 %byte, i32 %z, i1 false)";
    let filled = [13, 0x1ab, 6, 0xababab01, 0x00ababab, 0, 0, 0];
    check(body, [13, 0x1ab, 6, 1, 0, 0, 0, 0], filled);
}

#[test]
fn a_constant_move_reads_before_it_writes() {
    let body = "%to = getelementptr i8, ptr %a, i32 4
        call void @llvm.memmove.p0.p0.i32(ptr %to, ptr %a, i32 12, i1 false)";
    check(body, [1, 2, 3, 4, 5, 6, 7, 8], [1, 1, 2, 3, 5, 6, 7, 8]);
}

#[test]
fn a_pointer_may_walk_to_an_end() {
    let body = "%start = getelementptr i32, ptr %a, i32 %x
        %end = getelementptr i32, ptr %a, i32 %y
        br label %loop
      loop:
        %p = phi ptr [ %start, %entry ], [ %next, %loop ]
        store i32 %z, ptr %p
        %next = getelementptr i8, ptr %p, i32 4
        %more = icmp ult ptr %next, %end
        br i1 %more, label %loop, label %done
      done:";
    check(body, [4, 7, 9, 0, 0, 0, 0, 0], [4, 7, 9, 0, 9, 9, 9, 0]);
}

#[test]
fn a_narrow_integer_and_its_extensions_stay_apart() {
    let body = "%n = trunc i32 %x to i8
        %d = trunc i32 %y to i8
        %q = udiv i8 %n, %d
        %zero = zext i8 %q to i32
        %sign = sext i8 %q to i32
        %big = shl i32 %zero, 8
        %both = insertelement <3 x i32> %xyz, i32 %big, i32 0
        %all = insertelement <3 x i32> %both, i32 %sign, i32 1
        %out = insertelement <3 x i32> %all, i32 %zero, i32 2
        store <3 x i32> %out, ptr %a";
    check(body, [0x1f0, 0x101, 0, 0, 0, 0, 0, 0], [0xf000, 0xfffffff0, 0xf0, 0, 0, 0, 0, 0]);
}
