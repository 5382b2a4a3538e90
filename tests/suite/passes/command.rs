//! `dxil opt` as a whole: its manual, and every pass on the corpus.

use std::fs::{self, File};
use std::process::Command;

use super::opt;
use crate::support::{assert_current, dxil, dxil_command, inputs, root, run, tool};

const EVERYTHING: &str =
    "inline,mem2reg,scalarizer,simplify,loop-unroll,StructurizeLoopExits=1,dce,globaldce";

#[test]
fn the_manual_lists_the_passes() {
    const START: &str = "$ dxil opt --list-passes\n";
    let manual = fs::read_to_string(root("docs/passes.md")).unwrap();
    let (before, rest) = manual.split_once(START).unwrap();
    let list = dxil(&[&"opt", &"--list-passes"]).success();
    let after = &rest[rest.find("```").unwrap()..];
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
    let llvm = tool("llvm-as-22");
    let folder = tempfile::tempdir().unwrap();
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

#[test]
fn a_misspelt_word_is_taken_for_the_option_or_pass_that_it_is_nearest_to() {
    for (wrong, meant) in [("StructurizeLoopExit", "StructurizeLoopExits"), ("simplfy", "simplify")]
    {
        let message = dxil(&[&"opt", &format!("-loop-unroll,{wrong}"), &"absent.ll"]).failure(2);
        assert!(message.contains(&format!("did you mean `{meant}`?")), "{message}");
    }
}

#[test]
fn the_passes_of_a_compile_give_its_code_one_by_one() {
    let passes = "normalize-input add-convergence-tokens inline-all,link-parameters,trace-pointers,simplify,dce,\
        keep-lanes,unroll-by-hints,lower-memory lower-intrinsics simplify dce legalize-integers globaldce \
        hide-exit-flags number-arms end-shaders change-dialect";
    let path = crate::support::root("tests/corpus/clang23/kernel_blur.Od.ll");
    let source = std::fs::read_to_string(path).unwrap();
    let options = dxil_lowering::Options::new().optimize(false);
    let parse = |text: &str| dxil_lowering::Module::parse("in.ll", text).unwrap();

    let mut text = source.clone();
    for list in passes.split(' ') {
        let mut module = parse(&text);
        list.parse::<dxil_lowering::Passes>().unwrap().run(&mut module, &options).unwrap();
        text = module.to_string();
    }
    let code = |container: &dxil_lowering::Container| {
        let listing = container.module().unwrap().to_string();
        listing.lines().filter(|line| line.starts_with("  ")).map(str::to_owned).collect::<Vec<_>>()
    };
    let stepwise = dxil_lowering::assemble(&parse(&text), &options).unwrap();
    let at_once = dxil_lowering::compile(parse(&source), &options).unwrap();
    assert_eq!(code(&stepwise), code(at_once.container()));
}
