//! Memory and integers in forms that are legal LLVM IR, but that Clang seldom writes.

use serde_json::json;

use super::{Judges, build_text, in_place};

const BUFFER: &str = r#"target("dx.RawBuffer", [8 x i32], 1, 0)"#;

/// Runs `body`, which has `u0`'s eight words in the local array `%a` and the first three in `%x`,
/// `%y` and `%z`, and compares what it leaves in `%a`.
#[track_caller]
fn check(body: &str, data: [u32; 8], expect: [u32; 8]) {
    check_with("", body, data, expect);
}

#[track_caller]
fn check_with(globals: &str, body: &str, data: [u32; 8], expect: [u32; 8]) {
    let text = format!(
        r#"target triple = "dxil-pc-shadermodel6.0-compute"
        {globals}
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

#[test]
fn lanes_of_less_than_a_byte_lie_packed() {
    let body = "%bits = load <64 x i1>, ptr %a
        %bit = extractelement <64 x i1> %bits, i32 33
        %moved = insertelement <64 x i1> %bits, i1 %bit, i32 4
        store <64 x i1> %moved, ptr %a
        %p = getelementptr i32, ptr %a, i32 %z
        %nibbles = load <4 x i4>, ptr %p
        %turned = shufflevector <4 x i4> %nibbles, <4 x i4> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
        store <4 x i4> %turned, ptr %p
        %q = getelementptr i32, ptr %a, i32 4
        store <3 x i1> <i1 true, i1 true, i1 false>, ptr %q
        %three = load <3 x i1>, ptr %q
        %words = zext <3 x i1> %three to <3 x i32>
        store <3 x i32> %words, ptr %q";
    check(body, [1, 2, 3, 0xabcd1234, 0, 0, 9, 0], [17, 2, 3, 0xabcd4321, 1, 1, 0, 0]);
}

#[test]
fn a_constant_packs_its_lanes_too() {
    let globals = "@nibbles = internal constant <4 x i4> <i4 1, i4 2, i4 3, i4 -1>";
    let body = "%nibbles = load <4 x i4>, ptr @nibbles
        %words = zext <4 x i4> %nibbles to <4 x i32>
        store <4 x i32> %words, ptr %a";
    check_with(globals, body, [0; 8], [1, 2, 3, 15, 0, 0, 0, 0]);
}

#[test]
fn a_global_may_hold_a_handle_beside_an_indexed_array() {
    let globals = format!(
        "@both = internal global {{ {BUFFER}, [2 x i32] }} {{ {BUFFER} poison, [2 x i32] [i32 5, i32 6] }}"
    );
    let body = format!(
        "store {BUFFER} %h, ptr @both
        %p = getelementptr {{ {BUFFER}, [2 x i32] }}, ptr @both, i32 0, i32 1, i32 %x
        %entry.x = load i32, ptr %p
        %again = load {BUFFER}, ptr @both
        %element = call ptr @llvm.dx.resource.getpointer({BUFFER} %again, i32 0)
        %first = load i32, ptr %element
        %sum = add i32 %first, %entry.x
        store i32 %sum, ptr %a"
    );
    check_with(&globals, &body, [1, 0, 0, 0, 0, 0, 0, 0], [7, 0, 0, 0, 0, 0, 0, 0]);
}

#[test]
fn a_load_intrinsic_may_give_a_struct() {
    let record = "{ i32, [2 x i32], <2 x i32> }";
    let body = format!(
        "%both = call {{ {record}, i1 }} @llvm.dx.resource.load.rawbuffer({BUFFER} %h, i32 0, i32 8)
        %record = extractvalue {{ {record}, i1 }} %both, 0
        %item = extractvalue {record} %record, 1, 1
        %first = extractvalue {record} %record, 0
        %mapped = extractvalue {{ {record}, i1 }} %both, 1
        %out = select i1 %mapped, i32 %item, i32 0
        %sum = add i32 %out, %first
        store i32 %sum, ptr %a"
    );
    check(&body, [1, 2, 30, 4, 500, 6, 7, 8], [530, 2, 30, 4, 500, 6, 7, 8]);
}

#[test]
fn a_store_to_a_buffer_may_start_and_end_within_words() {
    let body = "%p = getelementptr i8, ptr %u0, i32 13
        store <2 x i32> <i32 u0x44332211, i32 u0x77665544>, ptr %p, align 1
        call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr %u0, i32 32, i1 false)";
    check(body, [0, 0, 0, !0, !0, !0, 0, 0], [0, 0, 0, 0x332211ff, 0x66554444, 0xffffff77, 0, 0]);
}

#[test]
fn constant_expressions_are_computed_wherever_they_stand() {
    let globals =
        "@sum = internal constant [2 x i32] [i32 0, i32 add (i32 40, i32 xor (i32 3, i32 1))]";
    let body = "%p = getelementptr i32, ptr @sum, i32 %x
        %sum = load i32, ptr %p
        store i32 %sum, ptr %a
        %q = getelementptr i32, ptr %a, i32 sub (i32 3, i32 2)
        store <2 x i32> <i32 trunc (i64 4294967303 to i32), i32 bitcast (float 1.0 to i32)>, ptr %q, align 4";
    check_with(globals, body, [1, 0, 0, 0, 0, 0, 0, 0], [42, 7, 0x3f80_0000, 0, 0, 0, 0, 0]);
}

#[test]
fn a_pointer_may_start_as_null_and_travel_in_composites() {
    let body = "%old = load ptr, ptr @slot
        %is_null = icmp eq ptr %old, null
        %fields = getelementptr { i32, i32 }, ptr %a, <2 x i32> <i32 1, i32 2>, <2 x i32> <i32 1, i32 1>
        %field = extractelement <2 x ptr> %fields, i32 %x
        %both = insertvalue { i1, ptr } { i1 true, ptr null }, ptr %field, 1
        %chosen = select i1 %is_null, { i1, ptr } %both, { i1, ptr } zeroinitializer
        %p = extractvalue { i1, ptr } %chosen, 1
        store ptr %p, ptr @slot
        %again = load ptr, ptr @slot
        store i32 9, ptr %again";
    check_with(
        "@slot = internal global ptr null",
        body,
        [1, 0, 0, 0, 0, 0, 0, 0],
        [1, 0, 0, 0, 0, 9, 0, 0],
    );
}

#[test]
fn a_constant_index_that_a_condition_guards_may_be_out_of_range() {
    let body = "%is_wild = icmp eq i32 %x, 7
        %p = getelementptr inbounds i32, ptr %a, i32 %y
        store i32 5, ptr %p
        br i1 %is_wild, label %wild, label %done
      wild:
        %late = call i32 @llvm.abs.i32(i32 -100, i1 false)
        %q = getelementptr inbounds i32, ptr %a, i32 %late
        store i32 6, ptr %q
        br label %done
      done:";
    check(body, [0, 3, 0, 0, 0, 0, 0, 0], [0, 3, 0, 5, 0, 0, 0, 0]);
}

/// Runs `body` on twelve words, counted from 0, with `%p` at the second element of `buffer`, and a
/// 1 in `%x` that is not known until then.
#[track_caller]
fn check_elements(buffer: &str, body: &str, expect: [u32; 12]) {
    let text = format!(
        r#"target triple = "dxil-pc-shadermodel6.2-compute"
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
          %h = call {buffer} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
          %start = call ptr @llvm.dx.resource.getpointer({buffer} %h, i32 0)
          %p = call ptr @llvm.dx.resource.getpointer({buffer} %h, i32 1)
          %zero = load i32, ptr %start
          %x = add i32 %zero, 1
          {body}
          ret void
        }}"#
    );
    let data: Vec<_> = (0..12).collect();
    let u0 = json!({"binding": "u0", "type": "u32", "channels": 4, "data": data, "expect": expect});
    let case = json!({"groups": [1, 1, 1], "buffers": [u0]}).to_string();
    Judges::find().check(&build_text(&text), Some(&case), body);
}

#[test]
fn a_pointer_may_walk_from_one_element_into_others() {
    let triples = r#"target("dx.RawBuffer", [3 x i32], 1, 0)"#;
    let quads = r#"target("dx.RawBuffer", [4 x i32], 1, 0)"#;
    let typed = r#"target("dx.TypedBuffer", <4 x i32>, 1, 0, 0)"#;

    let fill = "%bytes = mul i32 %x, 20
        call void @llvm.memset.p0.i32(ptr align 4 %p, i8 0, i32 %bytes, i1 false)";
    check_elements(triples, fill, [0, 1, 2, 0, 0, 0, 0, 0, 8, 9, 10, 11]);
    check_elements(typed, fill, [0, 1, 2, 3, 0, 0, 0, 0, 0, 9, 10, 11]);

    let across = "%to = getelementptr inbounds i32, ptr %p, i32 %x
        store <4 x i32> <i32 20, i32 21, i32 22, i32 23>, ptr %to, align 4
        %from = getelementptr inbounds i32, ptr %p, i32 5
        %pair = load <2 x i32>, ptr %from, align 4
        store <2 x i32> %pair, ptr %start, align 4";
    check_elements(triples, across, [8, 9, 2, 3, 20, 21, 22, 23, 8, 9, 10, 11]);

    let back = |ty: &str| {
        format!(
            "%back = sub i32 0, %x\n%to = getelementptr {ty}, ptr %p, i32 %back\nstore i32 20, ptr %to"
        )
    };
    check_elements(triples, &back("i32"), [0, 1, 20, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    for (buffer, ty) in [(triples, "[3 x i32]"), (quads, "[4 x i32]"), (typed, "[4 x i32]")] {
        check_elements(buffer, &back(ty), [20, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    }
}

#[test]
fn a_loop_without_an_exit_may_stand_where_no_thread_goes() {
    let body = "%never = icmp eq i32 %x, 9
        br i1 %never, label %forever, label %on
      forever:
        %n = phi i32 [0, %entry], [%more, %forever]
        %more = add i32 %n, 1
        store i32 %more, ptr %u0
        br label %forever
      on:
        store i32 7, ptr %a";
    check(body, [1, 2, 3, 4, 5, 6, 7, 8], [7, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn what_the_vectoriser_makes_of_a_loop_has_its_value() {
    let body = "%lanes = load <4 x i32>, ptr %a
        %big = icmp ugt <4 x i32> %lanes, splat (i32 5)
        %first = call i32 @llvm.experimental.cttz.elts.i32.v4i1(<4 x i1> %big, i1 false)
        %last = call i32 @llvm.experimental.vector.extract.last.active.v4i32(<4 x i32> %lanes, <4 x i1> %big, i32 99)
        %wide = zext <4 x i32> %lanes to <4 x i67>
        %moved = shl <4 x i67> %wide, splat (i67 14)
        %product = call i67 @llvm.vector.reduce.mul.v4i67(<4 x i67> %moved)
        %top = lshr i67 %product, 56
        %word = trunc i67 %top to i32
        %one = insertelement <3 x i32> poison, i32 %first, i32 0
        %two = insertelement <3 x i32> %one, i32 %last, i32 1
        %all = insertelement <3 x i32> %two, i32 %word, i32 2
        store <3 x i32> %all, ptr %a";
    check(body, [5, 7, 9, 3, 0, 0, 0, 0], [1, 9, 945, 3, 0, 0, 0, 0]);
    check(body, [1, 2, 3, 4, 0, 0, 0, 0], [4, 99, 24, 4, 0, 0, 0, 0]);
}

#[test]
fn pointers_into_one_variable_can_be_subtracted() {
    let body = "%first = getelementptr i32, ptr %a, i32 %x
        %second = getelementptr i32, ptr %a, i32 %y
        %is_first = icmp eq i32 %z, 0
        %end = select i1 %is_first, ptr %a, ptr %second
        %from = ptrtoint ptr %first to i64
        %to = ptrtoint ptr %end to i64
        %distance = sub i64 %to, %from
        store i64 %distance, ptr %a";
    check(body, [2, 7, 1, 0, 0, 0, 0, 0], [20, 0, 1, 0, 0, 0, 0, 0]);
    check(body, [2, 7, 0, 0, 0, 0, 0, 0], [-8i32 as u32, u32::MAX, 0, 0, 0, 0, 0, 0]);
}
