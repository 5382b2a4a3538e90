//! The validator. `rules/README.md` tells how to add an input for a rule.

mod command;
mod differential;
mod edits;
mod parts;
mod rules;
mod scale;
mod versions;

use std::path::Path;

use dxil_lowering::{Container, Module, Options, Result};

use crate::support::{containers, root};
use crate::verdicts::{Verdict, ask};

fn validate(text: &str) -> Result<()> {
    Module::parse("test.ll", text)?.validate(&Options::new())
}

/// The rule of each finding. Text that does not parse breaks none.
fn broken_rules(verdict: &Result<()>) -> Vec<&str> {
    let findings = verdict.as_ref().err().into_iter().flat_map(|error| error.diagnostics());
    findings.map(|finding| finding.rule().unwrap_or("no rule")).collect()
}

fn read(path: &str) -> String {
    std::fs::read_to_string(root(path)).unwrap()
}

/// What `dxv` says of text or a container: its messages if it refuses, and nothing if it crashes.
fn ask_dxv(dxv: &Path, input: &[u8]) -> Option<Result<(), String>> {
    match ask(dxv, input) {
        (Verdict::Accepts | Verdict::Changes, _) => Some(Ok(())),
        (Verdict::Refuses, said) => Some(Err(said)),
        (Verdict::Crashes, _) => None,
    }
}

#[test]
fn the_corpus_is_valid_as_containers_and_as_text() {
    for path in containers() {
        let container = Container::read(&std::fs::read(&path).unwrap()).unwrap();
        let text = container.module().unwrap().to_string();
        let verdict =
            container.validate(&Options::new().strict(true)).and_then(|()| validate(&text));
        verdict.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    }
}

#[test]
fn a_handle_index_is_a_register() {
    let text = read("tests/cases/reject_handle_index.ll");
    assert_eq!(broken_rules(&validate(&text)), ["INSTR.OPCONSTRANGE"]);
    validate(&text.replace("}, i32 0, i1 false)", "}, i32 3, i1 false)")).unwrap();
}

#[test]
fn a_reserved_opcode_cannot_be_called() {
    let text = read("tests/cases/reject_reserved_opcode.ll");
    assert_eq!(broken_rules(&validate(&text)), ["INSTR.OPCODERESERVED"]);
    let mended: Vec<_> = text.lines().filter(|line| !line.contains("@dx.op.reserved")).collect();
    validate(&mended.join("\n")).unwrap();
}

/// What all calls of an op share is checked at the first, and must hide nothing of the others.
#[test]
fn each_call_of_an_op_gets_its_own_findings() {
    let rules = |calls: &[&str]| {
        let calls: String =
            calls.iter().map(|args| format!("call float @dx.op.unary.f32({args})\n")).collect();
        let verdict = validate(&format!(
            "target triple = \"dxil-ms-dx\"
            declare float @dx.op.unary.f32(i32, float)
            define void @main() {{\n{calls} ret void\n}}
            !dx.version = !{{!0}}
            !dx.shaderModel = !{{!1}}
            !dx.entryPoints = !{{!2}}
            !0 = !{{i32 1, i32 0}}
            !1 = !{{!\"vs\", i32 6, i32 0}}
            !2 = !{{void ()* @main, !\"main\", null, null, null}}"
        ));
        broken_rules(&verdict).join(" ")
    };
    let logarithm = "i32 23, float 1.0";
    let of_infinity = "i32 23, float 0x7FF0000000000000";
    let derivative = "i32 83, float 1.0";
    assert_eq!(rules(&[logarithm, logarithm]), "");
    assert_eq!(rules(&[logarithm, of_infinity]), "INSTR.NOINDEFINITELOG");
    assert_eq!(rules(&[logarithm, derivative, derivative]), "SM.OPCODE SM.OPCODE");
}
