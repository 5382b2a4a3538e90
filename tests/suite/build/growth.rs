//! What would be large if it were written out stays small, and computes the same.

use std::fmt::Write;

use dxil_lowering::{Container, Options};
use serde_json::json;

use super::{Judges, build_text, in_place, listing, try_build};

const BYTES: &str = r#"target("dx.RawBuffer", i8, 1, 0)"#;
const UNROLL: &str = "!0 = distinct !{!0, !1}\n!1 = !{!\"llvm.loop.unroll.full\"}";

/// `body` has the start of `u0` in `%u0`, and its first word in `%x`.
fn shader(buffer: &str, globals: &str, body: &str) -> String {
    format!(
        r#"target triple = "dxil-pc-shadermodel6.0-compute"
        {globals}
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
        entry:
          %h = call {buffer} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
          %u0 = call ptr @llvm.dx.resource.getpointer({buffer} %h, i32 0)
          %x = load i32, ptr %u0
          {body}
          ret void
        }}"#
    )
}

fn repeat(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(|n| piece(n) + "\n").collect()
}

fn instructions(container: &Container) -> usize {
    listing(container).lines().filter(|line| line.starts_with("  ")).count()
}

/// Builds `text` into at most `most` instructions, and runs it.
#[track_caller]
fn check(text: &str, most: usize, data: &[u32], expect: &[u32]) {
    let container = build_text(text);
    assert!(instructions(&container) <= most, "{} instructions", instructions(&container));
    let case = in_place("u32", json!(data), json!(expect));
    Judges::find().check(&container, Some(&case), "growth");
}

fn noise(words: usize) -> Vec<u32> {
    // No two bytes of a word are alike, and none makes a NaN of any width.
    (0..words as u32).map(|n| n.wrapping_mul(0x9e37_79b9) & 0x3fff_3fff | 0x1000_1000).collect()
}

/// The same moves as IR and on bytes.
#[derive(Default)]
struct Moves {
    code: String,
    /// Those of `%u0`, `%a` and `%b`.
    bytes: [Vec<u8>; 3],
}

/// One of the three, and an offset in it.
type End = (usize, usize);

impl Moves {
    fn new(data: &[u32]) -> Self {
        let bytes: Vec<u8> = data.iter().flat_map(|word| word.to_le_bytes()).collect();
        Self { code: String::new(), bytes: [bytes.clone(), bytes.clone(), bytes] }
    }

    fn pointer(&mut self, (memory, offset): End) -> String {
        let name = format!("%p{}", self.code.len());
        let root = ["%u0", "%a", "%b"][memory];
        writeln!(self.code, "{name} = getelementptr i8, ptr {root}, i32 {offset}").unwrap();
        name
    }

    fn copy(&mut self, how: &str, to: End, from: End, length: usize) {
        let [target, source] = [to, from].map(|end| self.pointer(end));
        let arguments =
            format!("ptr align 4 {target}, ptr align 4 {source}, i32 {length}, i1 false");
        writeln!(self.code, "call void @llvm.{how}.p0.p0.i32({arguments})").unwrap();
        let moved = self.bytes[from.0][from.1..][..length].to_vec();
        self.bytes[to.0][to.1..][..length].copy_from_slice(&moved);
    }

    fn fill(&mut self, to: End, length: usize) {
        let arguments = format!("ptr {}, i8 33, i32 {length}, i1 false", self.pointer(to));
        writeln!(self.code, "call void @llvm.memset.p0.i32({arguments})").unwrap();
        self.bytes[to.0][to.1..][..length].fill(33);
    }

    fn words(&self) -> Vec<u32> {
        self.bytes[0].as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
    }
}

#[test]
fn long_copies_and_fills_stay_loops() {
    let types = [
        "[2400 x i32]",
        "[9600 x i8]",
        "[800 x { float, i16, i16, i32 }]",
        "[4 x [150 x <4 x float>]]",
        "{ i32, [999 x float], [700 x double] }",
    ];
    let data = noise(2400);
    for ty in types {
        let mut moves = Moves::new(&data);
        moves.copy("memcpy", (1, 0), (0, 0), 9600);
        moves.copy("memcpy", (2, 0), (1, 0), 9600);
        moves.copy("memmove", (1, 20), (1, 8), 5004);
        moves.copy("memmove", (1, 4000), (1, 4004), 5000);
        moves.fill((1, 1002), 1301);
        moves.copy("memcpy", (2, 40), (1, 16), 9000);
        moves.copy("memcpy", (0, 0), (2, 0), 9600);

        let body = format!("%a = alloca {ty}\n%b = alloca {ty}\n{}", moves.code);
        check(&shader(BYTES, "", &body), 1500, &data, &moves.words());
    }
}

#[test]
fn a_long_copy_goes_from_element_to_element_of_a_buffer() {
    let data = noise(1800);
    for buffer in
        [r#"target("dx.RawBuffer", [3 x i32], 1, 0)"#, r#"target("dx.TypedBuffer", i32, 1, 0, 0)"#]
    {
        let mut moves = Moves::new(&data);
        moves.copy("memcpy", (1, 0), (0, 4), 2000);
        moves.copy("memmove", (0, 2008), (0, 2000), 2500);
        moves.copy("memcpy", (0, 4808), (1, 0), 2000);

        let body = format!("%a = alloca [500 x i32]\n{}", moves.code);
        check(&shader(buffer, "", &body), 300, &data, &moves.words());
    }
}

#[test]
fn a_long_copy_leaves_the_types_of_an_array_as_they_are() {
    let body = "%a = alloca [500 x { double, float }]
        call void @llvm.memset.p0.i32(ptr %a, i8 0, i32 8000, i1 false)
        %p = getelementptr { double, float }, ptr %a, i32 %x
        %v = load double, ptr %p
        %w = fptoui double %v to i32
        store i32 %w, ptr %u0";
    let listing = listing(&build_text(&shader(BYTES, "", body)));
    assert!(listing.contains("alloca [500 x double]") && !listing.contains("bitcast"), "{listing}");
}

#[test]
fn a_long_copy_may_take_a_handle_along() {
    let ty = format!("{{ [400 x i32], {BYTES} }}");
    let body = format!(
        "%a = alloca {ty}
        %b = alloca {ty}
        call void @llvm.memcpy.p0.p0.i32(ptr %a, ptr align 4 %u0, i32 1600, i1 false)
        %in.a = getelementptr {ty}, ptr %a, i32 0, i32 1
        store {BYTES} %h, ptr %in.a
        call void @llvm.memcpy.p0.p0.i32(ptr %b, ptr %a, i32 1604, i1 false)
        %in.b = getelementptr {ty}, ptr %b, i32 0, i32 1
        %again = load {BYTES}, ptr %in.b
        %first = call ptr @llvm.dx.resource.getpointer({BYTES} %again, i32 0)
        %p = getelementptr i32, ptr %b, i32 %x
        %v = load i32, ptr %p
        store i32 %v, ptr %first"
    );
    let mut data = noise(400);
    data[0] = 399;
    let expect = [&[data[399]], &data[1..]].concat();
    check(&shader(BYTES, "", &body), 100, &data, &expect);
}

#[test]
fn long_arrays_are_passed_by_value_in_loops() {
    let callee = "define internal i32 @pick(ptr byval([4096 x i32]) %a, i32 %i) {
          %p = getelementptr i32, ptr %a, i32 %i
          %old = load i32, ptr %p
          %new = add i32 %old, 1
          store i32 %new, ptr %p
          %sum = add i32 %i, %new
          ret i32 %sum
        }";
    let call = |n| format!("%v{} = call i32 @pick(ptr byval([4096 x i32]) %a, i32 %v{n})", n + 1);
    let body = format!(
        "%a = alloca [4096 x i32]
        store [4096 x i32] zeroinitializer, ptr %a
        %p = getelementptr i32, ptr %a, i32 %x
        store i32 -1, ptr %p
        %v0 = sub i32 %x, 5
        {}
        store i32 %v20, ptr %u0",
        repeat(20, call)
    );
    // The calls count up to the element that is -1, and stay there if none sees another's store.
    check(&shader(BYTES, callee, &body), 600, &[4000], &[4000]);
}

#[test]
fn a_chain_of_pointer_steps_is_summed_once() {
    let table = "@table = internal constant [4 x { i32, i32, i32 }] [
        { i32, i32, i32 } { i32 0, i32 2, i32 0 }, { i32, i32, i32 } { i32 0, i32 -1, i32 0 },
        { i32, i32, i32 } { i32 0, i32 1, i32 0 }, { i32, i32, i32 } { i32 0, i32 -2, i32 0 }]";
    for flags in ["", "inbounds"] {
        let step = |n| {
            let next =
                format!("%p{} = getelementptr {flags} [3 x i32], ptr %p{n}, i32 %v{n}", n + 1);
            format!("%v{n} = load i32, ptr %p{n}\n{next}")
        };
        let start = format!("%p0 = getelementptr {flags} [3 x i32], ptr @table, i32 %x, i32 1");
        let body = format!("{start}\n{}store i32 %v299, ptr %u0", repeat(300, step));
        // The walk goes round 0, 2, 3, 1.
        check(&shader(BYTES, table, &body), 6000, &[2], &[2]);
    }
}

#[test]
fn a_chain_of_insertions_keeps_each_of_its_values() {
    const COUNT: usize = 3000;
    let ty = format!("{{ i8, [{COUNT} x i32] }}");
    let insert = |n| {
        let old = if n == 0 { "zeroinitializer".into() } else { format!("%a{n}") };
        format!("%v{n} = add i32 %x, {n}\n%a{} = insertvalue {ty} {old}, i32 %v{n}, 1, {n}", n + 1)
    };
    let picks = [(3000, 2999), (3000, 0), (2000, 2000), (2000, 1999), (17, 16), (256, 256)];
    let pick = |n: usize| {
        let (version, index) = picks[n];
        format!(
            "%r{n} = extractvalue {ty} %a{version}, 1, {index}
            %p{n} = getelementptr i32, ptr %u0, i32 {n}
            store i32 %r{n}, ptr %p{n}"
        )
    };
    let body = repeat(COUNT, insert) + &repeat(picks.len(), pick);
    check(&shader(BYTES, "", &body), 40, &[5; 6], &[3004, 5, 0, 2004, 21, 0]);
}

#[test]
fn each_trip_gets_only_its_case_of_a_switch() {
    const COUNT: usize = 2000;
    let body = format!(
        "br label %top
      top:
        %i = phi i32 [0, %entry], [%next, %latch]
        %sum = phi i32 [%x, %entry], [%new, %latch]
        switch i32 %i, label %latch [{}]
        {}
      latch:
        %new = phi i32 [%sum, %top] {}
        %next = add i32 %i, 1
        %more = icmp ule i32 %next, {COUNT}
        br i1 %more, label %top, label %end, !llvm.loop !0
      end:
        store i32 %new, ptr %u0",
        repeat(COUNT, |n| format!("i32 {n}, label %c{n}")),
        repeat(COUNT, |n| format!(
            "c{n}:\n%m{n} = mul i32 %sum, 3\n%s{n} = xor i32 %m{n}, {n}\nbr label %latch"
        )),
        repeat(COUNT, |n| format!(", [%s{n}, %c{n}]")),
    );
    let sum = (0..COUNT as u32).fold(7, |sum: u32, n| sum.wrapping_mul(3) ^ n);
    check(&shader(BYTES, UNROLL, &body), 2 * COUNT + 10, &[7], &[sum]);
}

#[test]
fn many_exits_of_a_loop_each_keep_their_values() {
    const COUNT: usize = 200;
    let exit = |n| {
        format!(
            "%a{n} = add i32 %left, {n}
            %b{n} = mul i32 %a{n}, {n}
            %c{n} = icmp eq i32 %left, {n}
            br i1 %c{n}, label %exit{n}, label %on{n}
          exit{n}:
            %r{n} = sub i32 %b{n}, %a{n}
            store i32 %r{n}, ptr %u0
            br label %end
          on{n}:"
        )
    };
    let body = format!(
        "br label %top
      top:
        %i = phi i32 [0, %entry], [%next, %latch]
        %left = sub i32 %x, %i
        {}
        br label %latch
      latch:
        %next = add i32 %i, 1000
        %more = icmp ult i32 %next, 2000
        br i1 %more, label %top, label %end, !llvm.loop !0
      end:",
        repeat(COUNT, exit)
    );
    let text = shader(BYTES, UNROLL, &body);
    assert!(listing(&build_text(&text)).matches(" = phi ").count() < 40);
    for (x, expect) in [(3, 12), (1150, 300 * 149), (500, 500)] {
        check(&text, 20 * COUNT, &[x], &[expect]);
    }
}

#[test]
fn implicit_arrays_pass_the_gaps_that_are_too_small() {
    let bind = |n: usize, how: &str, first: usize, second: usize, size: usize| {
        format!(
            "%h{n} = call {BYTES} @llvm.dx.resource.handlefrom{how}(i32 {first}, i32 {second}, i32 {size}, i32 0, ptr null)
            call void @llvm.dx.resource.store.rawbuffer({BYTES} %h{n}, i32 0, i32 0, i32 %x)\n"
        )
    };
    let explicit = [2, 5].map(|register| bind(register, "binding", 0, register, 1));
    let implicit = [(10, 3), (11, 2), (12, 2), (13, 1), (14, 1)];
    let implicit = implicit.map(|(order, size)| bind(order, "implicitbinding", order, 0, size));
    let listing =
        listing(&build_text(&shader(BYTES, "", &(explicit.concat() + &implicit.concat()))));
    for (register, size) in [(6, 3), (3, 2), (9, 2), (1, 1), (11, 1)] {
        assert!(
            listing.contains(&format!("i32 0, i32 {register}, i32 {size}, i32 11,")),
            "{listing}"
        );
    }
}

#[test]
fn all_passes_share_one_budget() {
    // Neither inlining these copies nor writing one out is large, but both together are.
    let mut functions = "@g = internal global [300 x i32] zeroinitializer
        define internal void @f0(ptr %p) {
          call void @llvm.memcpy.p0.p0.i32(ptr @g, ptr %p, i32 1000, i1 false)
          ret void
        }\n"
    .to_owned();
    for level in 0..12 {
        let call = format!("call void @f{level}(ptr %p)\n");
        writeln!(
            functions,
            "define internal void @f{}(ptr %p) {{\n{call}{call}ret void\n}}",
            level + 1
        )
        .unwrap();
    }
    let text = shader(BYTES, &functions, "call void @f12(ptr %u0)");
    let refusal = try_build(&text, &Options::new()).unwrap_err();
    assert_eq!(refusal.matches("the module would grow past its budget of").count(), 1, "{refusal}");
}
