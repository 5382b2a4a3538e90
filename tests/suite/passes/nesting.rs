//! The checker of nesting refuses each fault, and the structuriser mends it, in linear size.

use dxil_lowering::{Module, Options, Passes};

use super::opt;

/// A function with these edges from each of its blocks.
fn function(blocks: &[Vec<usize>]) -> String {
    let block = |(n, targets): (usize, &Vec<usize>)| {
        let end = match targets[..] {
            [] => "ret void".to_owned(),
            [only] => format!("br label %b{only}"),
            [yes, no] => format!("br i1 %c, label %b{yes}, label %b{no}"),
            [default, ref cases @ ..] => {
                let cases =
                    cases.iter().enumerate().map(|(n, to)| format!("i32 {n}, label %b{to} "));
                format!("switch i32 %x, label %b{default} [{}]", cases.collect::<String>())
            }
        };
        format!("b{n}:\nstore i32 {n}, ptr %v\n%r{n} = call i32 @work(ptr %p)\n{end}\n")
    };
    let blocks: String = blocks.iter().enumerate().map(block).collect();
    format!("declare i32 @work(ptr)\ndefine void @f(i1 %c, i32 %x, ptr %p, ptr %v) {{\n{blocks}}}")
}

#[test]
fn each_fault_is_found_and_mended() {
    let faults: [(&[&[usize]], &str); 11] = [
        (&[&[1, 2], &[], &[]], "is a second end"),
        (&[&[2], &[2], &[]], "cannot be reached"),
        (&[&[2, 1], &[2, 3], &[3], &[]], "joins only some arms"),
        (&[&[3, 1, 2], &[2], &[3], &[]], "joins only some arms"),
        (&[&[1], &[1, 2], &[1, 3], &[]], "starts a trip from within a branch"),
        (&[&[1], &[2, 3], &[3, 4], &[1], &[]], "leaves a loop from within a branch"),
        (&[&[1], &[2, 2, 3], &[1], &[]], "leaves a loop from within a branch"),
        (&[&[1], &[2, 3], &[1, 4], &[4], &[]], "for a second block"),
        (&[&[1], &[2], &[3, 5], &[2, 4], &[1], &[]], "leaves several loops"),
        (&[&[1], &[1, 2], &[2, 3], &[]], "for the header of another"),
        (&[&[1, 2], &[2], &[1, 3], &[]], "does not nest"),
    ];
    let verify: Passes = "verify-nesting".parse().unwrap();
    for (blocks, fault) in faults {
        let text = function(&blocks.iter().map(|targets| targets.to_vec()).collect::<Vec<_>>());
        let mut module = Module::parse("in.ll", &text).unwrap();
        let refusal = verify.run(&mut module, &Options::new()).unwrap_err().to_string();
        assert!(refusal.contains(fault), "{refusal}");

        let mended = opt("structurize,verify-nesting", &text);
        assert_eq!(opt("structurize", &mended), opt("verify", &mended));
    }
}

/// Checks that four times the rungs give little more than four times the text.
#[track_caller]
fn assert_linear(text: impl Fn(usize) -> String) {
    let [small, large] = [200, 800].map(|n| opt("structurize,verify-nesting", &text(n)).len());
    assert!(large < 5 * small, "{small} and {large} bytes");
}

#[test]
fn jumps_across_one_another_stay_linear() {
    // Each case falls through, and then also goes back to the one before.
    for has_cycles in [false, true] {
        assert_linear(|n| {
            let case =
                |at: usize| if has_cycles && at > 1 { vec![at + 1, at - 1] } else { vec![at + 1] };
            let blocks = [(1..=n).collect()].into_iter().chain((1..=n).map(case)).chain([vec![]]);
            function(&blocks.collect::<Vec<_>>())
        });
    }
    // Each test may jump into a second chain of blocks.
    assert_linear(|n| {
        let tests = (0..n).map(|at| vec![at + 1, n + at + 1]);
        let chain = (n..2 * n).map(|at| vec![at + 1]);
        function(&tests.chain(chain).chain([vec![]]).collect::<Vec<_>>())
    });
}

#[test]
fn exits_that_each_take_a_value_along_stay_linear() {
    assert_linear(|n| {
        let rung = |at| {
            format!(
                "r{at}:\n%v{at} = call i32 @work()\n%w{at} = call i32 @work()\nbr i1 %c, label %e{at}, label %r{}\n\
                 e{at}:\nstore i32 %v{at}, ptr %p\nbr label %end\n",
                at + 1
            )
        };
        let rungs: String = (0..n).map(rung).collect();
        let inputs: Vec<_> = (0..n).map(|at| format!("[%w{at}, %e{at}]")).collect();
        format!(
            "declare i32 @work()\ndefine i32 @f(i1 %c, ptr %p) {{\nbr label %r0\n{rungs}r{n}:\nbr label %r0\n\
             end:\n%r = phi i32 {}\nret i32 %r\n}}",
            inputs.join(", ")
        )
    });
}
