//! Folding and scalarizing, judged by what LLVM's `opt` computes for the same constants.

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
        let llvm = tool("opt-22")?;
        let folder = tempfile::tempdir().unwrap();
        let text = self.0.concat();
        let path = folder.path().join("in.ll");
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

    /// Calls each of the intrinsics `names` with one argument, or with two.
    fn calls(&mut self, names: &str, arguments: usize, ty: &str, values: &[&str]) {
        let seconds = if arguments == 2 { values } else { &values[..1] };
        for name in names.split(',') {
            for (a, b) in values.iter().flat_map(|a| seconds.iter().map(move |b| (a, b))) {
                let list = [format!("{ty} {a}"), format!("{ty} {b}")][..arguments].join(", ");
                self.add(ty, format!("%r = call {ty} @llvm.{name}({list})"));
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
    let mut cases = Cases::default();
    let values = ["0", "1", "-1", "7", "32", "-2147483648", "2147483647"];
    cases.pairs("i32", "add,sub,mul,udiv,sdiv,urem,srem,shl,lshr,ashr,and,or,xor", "i32", &values);
    cases.pairs(
        "i1",
        &prefixed("icmp", "eq ne ugt uge ult ule sgt sge slt sle"),
        "i32",
        &values[..4],
    );
    cases.calls("smax.i32,smin.i32,umax.i32,umin.i32", 2, "i32", &values);
    cases.calls("ctpop.i32,bitreverse.i32", 1, "i32", &values);
    cases.casts("trunc", "i32", &values, &["i1", "i16"]);
    cases.casts("zext,sext", "i32", &values, &["i64"]);
    cases.casts("uitofp,sitofp", "i32", &values, &["half", "float", "double"]);
    cases.casts("bitcast", "i32", &values, &["float"]);
    let Some(left) = cases.compare("simplify") else { return };
    let may_be_undefined =
        |case: &&str| ["div", "rem", "sh", "to half"].iter().any(|op| case.contains(op));
    assert!(left.len() < 140 && left.iter().all(may_be_undefined), "{left:?}");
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
fn exact_float_intrinsics_fold_as_in_llvm() {
    let mut cases = Cases::default();
    let values = ["0.0", "-0.5", "2.5", "-3.5", "0x7FF0000000000000"];
    cases.calls("fabs.f32,roundeven.f32,floor.f32,ceil.f32,trunc.f32", 1, "float", &values);
    cases.calls("maxnum.f32,minnum.f32", 2, "float", &values);
    cases.calls("sqrt.f32,log2.f32", 1, "float", &["1.0", "4.0", "65536.0"]);
    cases.calls("exp2.f32", 1, "float", &["-0.0", "-126.0", "5.0", "127.0"]);
    assert_eq!(cases.compare("simplify").unwrap_or_default(), [""; 0]);
}

/// A function of random integer instructions on `%x` and `%y`, none of which can be poison.
fn random_function(rng: &mut fastrand::Rng) -> String {
    let mut code = String::new();
    let mut values = vec!["%x".to_owned(), "%y".to_owned()];
    for n in 0..8 {
        let [a, b, c] = [(); 3].map(|()| match rng.u8(..3) {
            0 => rng.choice([0, 1, -1, 5, i32::MIN, i32::MAX]).unwrap().to_string(),
            _ => values[values.len() - rng.usize(1..=2)].clone(),
        });
        let form = rng.u8(..8);
        let mut pick =
            |words: &'static str| rng.choice(words.split(',').collect::<Vec<_>>()).unwrap();
        let (op, test) = (pick("add,sub,mul,and,or,xor"), pick("eq,ne,ult,sle"));
        let (narrow, wide) = (pick("i1,i8"), pick("zext,sext"));
        code += &match form {
            0 => format!("%t{n} = icmp {test} i32 {a}, {b}\n%v{n} = {wide} i1 %t{n} to i32\n"),
            1 => format!(
                "%t{n} = icmp {test} i32 {a}, 0\n%v{n} = select i1 %t{n}, i32 {b}, i32 {c}\n"
            ),
            2 => format!(
                "%t{n} = trunc i32 {a} to {narrow}\n%u{n} = {wide} {narrow} %t{n} to i16\n\
                 %w{n} = {} i16 %u{n} to i64\n%v{n} = trunc i64 %w{n} to i32\n",
                pick("zext,sext")
            ),
            3 => format!("%v{n} = {} i32 {a}, {}\n", pick("shl,lshr,ashr"), pick("0,1,31")),
            4 => format!("%v{n} = {} i32 {a}, {}\n", pick("udiv,sdiv,urem,srem"), pick("1,3")),
            _ => format!("%v{n} = {op} i32 {a}, {b}\n"),
        };
        values.push(format!("%v{n}"));
    }
    let results: String =
        values.iter().map(|value| format!("call void @use(i32 {value})\n")).collect();
    format!("define internal void @f(i32 %x, i32 %y) {{\n{code}{results}ret void\n}}\n")
}

/// Once inlined, all is constant, and constants fold as in LLVM.
#[test]
fn simplifying_unknown_values_keeps_what_they_come_to() {
    for seed in 0..500 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let [x, y] = [rng.i32(..), rng.i32(-2..2)];
        let text = random_function(&mut rng)
            + &format!("define void @main() {{\ncall void @f(i32 {x}, i32 {y})\nret void\n}}\n")
            + "declare void @use(i32)";
        let expected = opt("inline,simplify", &text);
        assert!(!expected.contains('%'), "{expected}");
        assert_eq!(opt("simplify,inline,simplify", &text), expected, "{text}");
    }
}

/// The last `scalarizer` gathers lanes that have become constants.
const SPLIT_AND_FOLD: &str = "scalarizer,simplify,scalarizer";

/// LLVM 22 itself folds some of these wrongly.
#[test]
fn scalarizing_keeps_the_bits_of_every_bitcast() {
    const BITS: u128 = 0x5a17_c3e9_80f1_2b6d_94a7_0e38;
    let ty =
        |width| if width == 96 { "i96".into() } else { format!("<{} x i{width}>", 96 / width) };
    let constant = |width: u32| {
        let lane = |n| format!("i{width} {}", (BITS >> (n * width)) % (1 << width));
        let lanes = (0..96 / width).map(lane).collect::<Vec<_>>().join(", ");
        if width == 96 { lanes } else { format!("{} <{lanes}>", ty(width)) }
    };
    let widths = [96, 48, 32, 24, 16, 8, 1];
    for (from, to) in widths.iter().flat_map(|&from| widths.map(|to| (from, to))) {
        let source = constant(from);
        let result = ty(to);
        let function = |code| format!("define {result} @f() {{\n{code}\n}}");
        let cast = function(format!("%r = bitcast {source} to {result}\nret {result} %r"));
        let expected = function(format!("ret {}", constant(to)));
        assert_eq!(opt(SPLIT_AND_FOLD, &cast), opt("verify", &expected));
    }
}

#[test]
fn bitcasts_of_float_vectors_fold_as_in_llvm() {
    let mut cases = Cases::default();
    cases.casts("bitcast", "<2 x i32>", &["<i32 5, i32 1074340347>"], &["double", "<4 x half>"]);
    cases.casts("bitcast", "<2 x float>", &["<float 1.5, float -2.0>"], &["i64", "<1 x double>"]);
    assert_eq!(cases.compare(SPLIT_AND_FOLD).unwrap_or_default(), [""; 0]);
}
