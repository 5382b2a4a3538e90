//! Large and deep input: it is transformed on a test thread's small stack, or refused.

use std::fmt::Write;

use dxil_lowering::{Module, Options, Passes};

use super::opt;

const OVER_BUDGET: &str = "the module would grow past its budget of";
const FULL: &str = "!0 = distinct !{!0, !1}\n!1 = !{!\"llvm.loop.unroll.full\"}\n";

fn repeat(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}

fn refusal(passes: &str, text: &str) -> String {
    let mut module = Module::parse("in.ll", text).unwrap();
    passes.parse::<Passes>().unwrap().run(&mut module, &Options::new()).unwrap_err().to_string()
}

#[test]
fn inlining_refuses_runaway_growth() {
    let mut text = String::from("define internal void @f0() {\n  ret void\n}\n");
    for level in 1..80 {
        let linkage = if level < 79 { "internal" } else { "" };
        let call = format!("call void @f{}()", level - 1);
        writeln!(text, "define {linkage} void @f{level}() {{\n{call}\n{call}\nret void\n}}")
            .unwrap();
    }
    assert!(
        refusal("inline", &text).contains("cannot inline into `f79`: the module would grow past")
    );
}

#[test]
fn unrolling_refuses_runaway_nesting() {
    let headers: String = (0..70).map(|n| format!("h{n}:\nbr label %h{}\n", n + 1)).collect();
    let latch = |n| format!("h{}:\nbr i1 %c, label %h{}, label %h{}\n", 70 + n, 69 - n, 71 + n);
    let latches: String = (0..70).map(latch).collect();
    let text =
        format!("define void @f(i1 %c) {{\nbr label %h0\n{headers}{latches}h140:\nret void\n}}");
    assert!(refusal("loop-unroll", &text).contains("loops nest more than 64 deep"));
}

/// Loops in a row that can each leave for the block `out`.
fn loops_in_a_row(count: usize, start: fn(usize) -> String, bound: fn(usize) -> usize) -> String {
    let one = |n| {
        format!(
            "p{n}:\nbr label %h{n}\nh{n}:\n%i{n} = phi i32 [{}, %p{n}], [%n{n}, %l{n}]\n\
             %found{n} = icmp eq i32 %x, %i{n}\nbr i1 %found{n}, label %out, label %l{n}\n\
             l{n}:\n%n{n} = add i32 %i{n}, 1\n%more{n} = icmp ult i32 %n{n}, {}\n\
             br i1 %more{n}, label %h{n}, label %p{}, !llvm.loop !0\n",
            start(n),
            bound(n),
            n + 1
        )
    };
    let (loops, inputs) = (repeat(count, one), repeat(count, |n| format!(", [%i{n}, %h{n}]")));
    format!(
        "define i32 @f(i32 %x) {{\n{loops}p{count}:\nbr label %out\n\
         out:\n%r = phi i32 [-1, %p{count}]{inputs}\nret i32 %r\n}}\n{FULL}"
    )
}

#[test]
fn many_loops_may_leave_for_one_block() {
    let text = loops_in_a_row(1000, |_| "0".into(), |_| 2);
    let output = opt("dxil-loop-unroll,StructurizeLoopExits=1", &text);
    assert_eq!(output.matches("icmp eq i32 %x").count(), 2000);
}

#[test]
fn a_long_chain_of_bounds_is_refused_at_its_loop() {
    let start = |n| if n == 0 { "0".into() } else { format!("%n{}", n - 1) };
    let refusal = refusal("dxil-loop-unroll", &loops_in_a_row(65, start, |n| 2 * n + 2));
    assert!(
        refusal.contains("waits on a chain of 64") && refusal.contains("label %h64"),
        "{refusal}"
    );
}

#[test]
fn deep_calls_and_conditionals_need_no_stack() {
    const DEPTH: usize = 5000;
    let level = |n| {
        format!(
            "define internal i32 @f{n}(i32 %x, i1 %c) {{\n%slot = alloca i32\n\
             %y = add i32 %x, 1\nstore i32 %y, ptr %slot\nbr i1 %c, label %more, label %done\n\
             more:\n%z = load i32, ptr %slot\ncall i32 @f{}(i32 %z, i1 %c)\nbr label %done\n\
             done:\nret i32 0\n}}\n",
            n + 1
        )
    };
    let text = repeat(DEPTH, level).replacen("internal", "", 1)
        + &format!("declare i32 @f{DEPTH}(i32, i1)");
    let output = opt("inline,mem2reg,scalarizer,simplify,loop-unroll,dce,globaldce", &text);
    assert!(output.contains(&format!("add i32 %x, {DEPTH}")));
}

#[test]
fn promotion_refuses_runaway_phis() {
    const COUNT: usize = 3000;
    let slots = repeat(COUNT, |n| format!("%a{n} = alloca i32\n"));
    let store = |n| {
        format!("b{n}:\nstore i32 1, ptr %a{n}\nbr i1 %c, label %b{}, label %b{COUNT}\n", n + 1)
    };
    let stores = repeat(COUNT, store);
    let loads = repeat(COUNT, |n| format!("load i32, ptr %a{n}\n"));
    let text = format!(
        "define void @f(i1 %c) {{\n{slots}br label %b0\n{stores}b{COUNT}:\n{loads}ret void\n}}"
    );
    assert!(refusal("mem2reg", &text).contains(OVER_BUDGET));
}

#[test]
#[cfg_attr(debug_assertions, ignore = "slow without optimisation")]
fn scalarizing_refuses_runaway_growth() {
    let picks = repeat(10_000, |_| "extractelement <65536 x i32> %v, i32 %i\n".into());
    let text = format!("define void @f(<65536 x i32> %v, i32 %i) {{\n{picks}ret void\n}}");
    assert!(refusal("scalarizer", &text).contains(OVER_BUDGET));
}

/// Each loop leaves for the next through a wave op that is tied to it. With `nested`, so is that loop.
fn loops_with_exit_work(count: usize, nested: bool) -> String {
    let one = |n: usize| {
        let outer = if nested && n > 0 { format!("%trip{}", n - 1) } else { "%all".into() };
        format!(
            "h{n}:\n%trip{n} = call token @llvm.experimental.convergence.loop() \
             [ \"convergencectrl\"(token {outer}) ]\nbr i1 %c, label %w{n}, label %h{n}\n\
             w{n}:\ncall void @wave() [ \"convergencectrl\"(token %trip{n}) ]\nbr label %h{}\n",
            n + 1
        )
    };
    format!(
        "declare void @wave()\ndefine void @f(i1 %c) {{\n\
         %all = call token @llvm.experimental.convergence.entry()\nbr label %h0\n\
         {}h{count}:\nret void\n}}",
        repeat(count, one)
    )
}

#[test]
fn many_loops_may_have_wave_ops_before_their_exits() {
    let output = opt("obey-convergence-tokens", &loops_with_exit_work(3000, false));
    assert_eq!(output.matches("phi i1").count(), 3000);

    let refusal = refusal("obey-convergence-tokens", &loops_with_exit_work(100, true));
    assert!(refusal.contains("loops nest more than 64 deep"), "{refusal}");
}

#[test]
fn a_variable_may_meet_at_each_rung_of_a_long_ladder() {
    const COUNT: usize = 4000;
    let rung = |n| {
        let next = n + 1;
        format!(
            "c{n}:\nstore i32 {n}, ptr %a\nbr i1 %c, label %r{n}, label %c{next}\n\
             r{n}:\nbr label %r{next}\n"
        )
    };
    let text = format!(
        "define i32 @f(i1 %c) {{\n%a = alloca i32\nbr label %c0\n{}c{COUNT}:\nbr label %r{COUNT}\n\
         r{COUNT}:\n%v = load i32, ptr %a\nret i32 %v\n}}",
        repeat(COUNT, rung)
    );
    assert_eq!(opt("mem2reg", &text).matches("phi i32").count(), COUNT);
}

#[test]
fn no_copy_of_a_loop_is_unrolled_unless_all_fit_the_budget() {
    let text = "define void @f(i1 %c) {\nbr label %outer\nouter:\nbr label %inner\n\
        inner:\ncall void @work()\nbr i1 %c, label %inner, label %latch, !llvm.loop !1\n\
        latch:\nbr i1 %c, label %outer, label %done, !llvm.loop !0\ndone:\nret void\n}\n\
        declare void @work()\n!0 = distinct !{!0, !2}\n!1 = distinct !{!1, !2}\n\
        !2 = !{!\"llvm.loop.unroll.count\", i32 1000}";
    let mut module = Module::parse("in.ll", text).unwrap();
    let passes: Passes = "dxil-loop-unroll".parse().unwrap();
    let warnings = passes.run(&mut module, &Options::new()).unwrap();
    assert!(matches!(&warnings[..], [only] if only.message().contains(OVER_BUDGET)));
    assert_eq!(module.to_string().matches("call void @work").count(), 1000);
}
