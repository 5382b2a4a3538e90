//! Folding and scalarizing, judged by what LLVM's `opt` computes for the same constants.

use std::fmt::Write;
use std::process::Command;

use super::opt;
use crate::support::{run, tool};

/// Functions that each return one constant expression.
#[derive(Default)]
struct Cases(Vec<String>);

impl Cases {
    fn add(&mut self, ty: &str, code: String) {
        self.0.push(format!("define {ty} @f{}() {{\n  {code}\n  ret {ty} %r\n}}\n", self.0.len()));
    }

    /// Checks every case that `passes` reduce to a constant, and returns those that they do not.
    fn compare(&self, passes: &str) -> Option<Vec<&str>> {
        let (llvm, folder) = (tool("opt-22")?, tempfile::tempdir().unwrap());
        let (text, path) = (self.0.concat(), folder.path().join("in.ll"));
        std::fs::write(&path, &text).unwrap();
        let theirs =
            run(Command::new(llvm).args(["-S", "-passes=instcombine"]).arg(path)).success();
        let (ours, theirs) = (opt(passes, &text), opt("verify", &theirs));
        let results = |text: &str| -> Vec<String> {
            text.lines().filter(|line| line.starts_with("  ret ")).map(Into::into).collect()
        };
        let mut left = Vec::new();
        for ((ours, theirs), case) in results(&ours).iter().zip(results(&theirs)).zip(&self.0) {
            if ours.contains('%') {
                left.push(case.as_str());
            } else {
                assert_eq!(*ours, theirs, "{case}");
            }
        }
        Some(left)
    }

    fn pairs(&mut self, result: &str, ops: &str, ty: &str, values: &[&str]) {
        for op in ops.split(',') {
            for (a, b) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))) {
                self.add(result, format!("%r = {op} {ty} {a}, {b}"));
            }
        }
    }

    fn casts(&mut self, ops: &str, from: &str, values: &[&str], to: &[&str]) {
        for op in ops.split(',') {
            for (value, to) in values.iter().flat_map(|a| to.iter().map(move |b| (a, b))) {
                self.add(to, format!("%r = {op} {from} {value} to {to}"));
            }
        }
    }
}

fn prefixed(prefix: &str, words: &str) -> String {
    words.split(' ').map(|word| format!("{prefix} {word}")).collect::<Vec<_>>().join(",")
}

#[test]
fn integers_fold_as_in_llvm() {
    let (mut cases, values) =
        (Cases::default(), ["0", "1", "-1", "7", "32", "-2147483648", "2147483647"]);
    cases.pairs("i32", "add,sub,mul,udiv,sdiv,urem,srem,shl,lshr,ashr,and,or,xor", "i32", &values);
    cases.pairs(
        "i1",
        &prefixed("icmp", "eq ne ugt uge ult ule sgt sge slt sle"),
        "i32",
        &values[..4],
    );
    cases.casts("trunc", "i32", &values, &["i1", "i16"]);
    cases.casts("zext,sext", "i32", &values, &["i64"]);
    cases.casts("uitofp,sitofp", "i32", &values, &["half", "float", "double"]);
    cases.casts("bitcast", "i32", &values, &["float"]);
    let Some(left) = cases.compare("simplify") else { return };
    let may_be_undefined = |case: &&str| ["div", "rem", "sh"].iter().any(|op| case.contains(op));
    assert!(left.len() < 130 && left.iter().all(may_be_undefined), "{left:?}");
}

#[test]
fn floats_fold_as_in_llvm() {
    let mut cases = Cases::default();
    let floats = [
        "0.0",
        "-0.0",
        "3.0",
        "-2.5",
        "0x3FF0000020000000",
        "0x41E0000000000000",
        "0x7FF0000000000000",
    ];
    let halves = ["0xH3C01", "0xHC200", "0xH7BFF", "0xH1001"];
    for (ty, values) in [("float", &floats[..]), ("double", &floats), ("half", &halves)] {
        cases.pairs(ty, "fadd,fsub,fmul,fdiv,frem", ty, values);
        cases.casts("fptosi,fptoui", ty, values, &["i16", "i32"]);
    }
    let predicates = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true";
    cases.pairs("i1", &prefixed("fcmp", predicates), "float", &floats[..3]);
    cases.casts("fptrunc", "double", &["0x3FF0020000000001", "0.1", "1.0e10"], &["half", "float"]);
    cases.casts("fpext", "half", &halves, &["double"]);
    let Some(left) = cases.compare("simplify") else { return };
    assert!(left.len() < cases.0.len() / 4, "{left:?}");
}

#[test]
fn scalarizing_keeps_the_bits_of_every_bitcast() {
    let shapes = [(1, 96), (2, 48), (3, 32), (4, 24), (6, 16), (12, 8), (96, 1)];
    let (mut cases, mut rng) = (Cases::default(), fastrand::Rng::with_seed(1));
    let name = |(lanes, bits)| {
        if lanes == 1 { format!("i{bits}") } else { format!("<{lanes} x i{bits}>") }
    };
    for (from, to) in shapes.iter().flat_map(|&a| shapes.map(|b| (name(a), name(b)))) {
        let mut code = format!("%a = bitcast i96 {} to {from}\n", rng.u128(..1 << 95));
        write!(code, "  %r = bitcast {from} %a to {to}").unwrap();
        cases.add(&to, code);
    }
    cases.casts("bitcast", "<2 x i32>", &["<i32 5, i32 1074340347>"], &["double", "<4 x half>"]);
    cases.casts("bitcast", "<2 x float>", &["<float 1.5, float -2.0>"], &["i64", "<1 x double>"]);
    // The last `scalarizer` gathers lanes that have become constants.
    assert_eq!(cases.compare("scalarizer,simplify,scalarizer").unwrap_or_default(), [""; 0]);
}
