//! `dxil opt` as a whole: its manual, its limits, and every pass on the corpus.

use std::fmt::Write;
use std::fs::{self, File};
use std::process::Command;

use dxil_lowering::{Module, Options, Passes};

use super::opt;
use crate::support::{assert_current, dxil, dxil_command, inputs, root, run, tool};

const EVERYTHING: &str =
    "inline,mem2reg,scalarizer,simplify,loop-unroll,StructurizeLoopExits=1,dce,globaldce";

#[test]
fn the_manual_lists_the_passes() {
    const START: &str = "$ dxil opt --list-passes\n";
    let manual = fs::read_to_string(root("docs/passes.md")).unwrap();
    let (before, rest) = manual.split_once(START).unwrap();
    let (list, after) =
        (dxil(&[&"opt", &"--list-passes"]).success(), &rest[rest.find("```").unwrap()..]);
    assert_current("docs/passes.md", &[before, START, &list, after].concat());
}

#[test]
fn reads_standard_input_and_tells_a_wrong_call_from_wrong_input() {
    let input = File::open(root("tests/files/passes/spellings.ll")).unwrap();
    let ran = run(dxil_command().args(["opt", "-S", "-passes=simplify", "-o", "-"]).stdin(input));
    assert!(ran.success().contains("ret i32 5"));
    for wrong in
        ["-simplfy", "-loop-unroll,Structurize=1", "-passes=function(dce", "-dce,Threshold=1"]
    {
        dxil(&[&"opt", &wrong, &"absent.ll"]).failure(2);
    }
    dxil(&[&"opt", &"-dce", &"absent.ll"]).failure(1);
}

#[test]
fn llvm_accepts_what_the_passes_make_of_clangs_output() {
    let (llvm, folder) = (tool("llvm-as-22"), tempfile::tempdir().unwrap());
    for path in inputs("corpus/clang", ".ll") {
        let output = folder.path().join(path.file_name().unwrap());
        fs::write(&output, opt(EVERYTHING, &fs::read_to_string(&path).unwrap())).unwrap();
        if let Some(llvm) = &llvm {
            // Faulty debug information is only a warning.
            assert_eq!(run(Command::new(llvm).arg(output)).stderr, "", "{path:?}");
        }
    }
}

#[test]
fn the_passes_keep_dxcs_output_well_formed() {
    for path in inputs("corpus/dxc", ".ll") {
        assert!(
            opt(EVERYTHING, &fs::read_to_string(&path).unwrap()).contains("define"),
            "{path:?}"
        );
    }
}

fn refusal(passes: &str, text: &str) -> String {
    let mut module = Module::parse("in.ll", text).unwrap();
    passes.parse::<Passes>().unwrap().run(&mut module, &Options::new()).unwrap_err().to_string()
}

#[test]
fn inlining_refuses_runaway_growth() {
    let mut text = String::from("define internal void @f0() {\n  ret void\n}\n");
    for level in 1..80 {
        let (linkage, call) =
            (if level < 79 { "internal" } else { "" }, format!("call void @f{}()", level - 1));
        writeln!(text, "define {linkage} void @f{level}() {{\n{call}\n{call}\nret void\n}}")
            .unwrap();
    }
    assert!(refusal("inline", &text).contains("inlining into `f79` would add over"));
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
