//! Reflection through edits and `asm`.

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Module, Options, assemble, assemble_like};

use super::against_dxa::all_containers;
use super::compiled::compiled;
use super::{judge, open, outline_of};

fn edited(text: &str, from: &str, to: &str) -> Module {
    assert!(text.contains(from), "{text}");
    Module::parse("", text.replace(from, to)).unwrap()
}

#[test]
fn a_change_keeps_all_of_dxcs_reflection_but_the_counts() {
    let options = Options::new().validate(false);
    let mut differing = Vec::new();
    for path in all_containers() {
        let old = open(&path);
        let text = old.module().unwrap().to_string() + "!llvm.changed = !{}\n";
        let new = assemble_like(&Module::parse("", text).unwrap(), &old, &options).unwrap();
        let mut expected = old.reflection().unwrap();
        expected.counts.clear();
        if new.reflection().unwrap() != expected {
            differing.push(path);
        }
    }
    assert!(differing.is_empty(), "{differing:#?}");
}

#[test]
fn an_edit_adds_a_resource_and_changes_the_group() {
    let ours = compiled("corpus/clang/kernel_nbody.ll", &Options::new());
    for old in [ours, open("corpus/clang/kernel_nbody.dxc.dxo")] {
        let b = Builder::edit(&old, &Options::new()).unwrap();
        b.threads([3, 2, 1]);
        let fields = [Field::new("unread", 0, Format::U32), Field::new("gain", 4, Format::F32)];
        let extra = b.describe(Resource::constant_buffer(8), DataType::structure("", fields));
        let gain = b.bytes(b.bind("Extra", extra, 7), 4, Type::F32);
        for call in b.calls().iter().filter(|call| call.op().name() == "Rsqrt") {
            call.replace(|| b.mul(call.result(), b.load(gain)));
        }
        let new = b.compile().unwrap();
        assert!(new.warnings().is_empty());

        let new = new.into_container();
        assert_eq!(new.reflection().unwrap().threads, [3, 2, 1]);
        assert_eq!(outline_of(&new, "Extra"), "uint unread@0?, float gain@4");
        for name in ["Step", "Before", "After"] {
            assert_eq!(outline_of(&new, name), outline_of(&old, name));
        }
        judge(&new, "an edit");
    }
}

#[test]
fn the_marks_of_use_follow_the_text() {
    let old = compiled("suite/reflection/params.ll", &Options::new());
    let text = old.module().unwrap().to_string();
    let load = text.lines().rfind(|line| line.contains("call %dx.types.CBufRet")).unwrap();
    let module = edited(&text, load, &load.replace("i32 1)", "i32 0)"));
    let new = assemble(&module, &Options::new()).unwrap();
    assert_eq!(outline_of(&new, "Params"), "float scale@0, float4 bias@16?");
}

#[test]
fn a_resource_that_moves_keeps_its_name() {
    let old = open("corpus/clang/kernel_nbody.dxc.dxo");
    let text = old.module().unwrap().to_string();
    let module = edited(&text, r#"%Step* undef, !"", i32 0"#, r#"%Step* undef, !"", i32 5"#);
    let new = assemble_like(&module, &old, &Options::new().validate(false)).unwrap();
    assert_eq!(new.reflection().unwrap().binding("Step").unwrap().space, 5);

    let stripped = assemble_like(&module, &old, &Options::new().validate(false).reflection(false));
    assert_eq!(stripped.unwrap().reflection().unwrap().binding("Step"), None);
}

#[test]
fn damaged_reflection_is_an_error_and_no_panic() {
    let old = open("corpus/clang/kernel_nbody.dxc.dxo");
    let part = old.part(b"STAT").unwrap();
    let mut refused = 0;
    for at in (part.offset() + 24..part.offset() + part.data().len()).step_by(7) {
        let mut bytes = old.as_bytes().to_vec();
        bytes[at] ^= 1 << (at % 8);
        let container = Container::read(&bytes).unwrap();
        if container.reflection().is_err() {
            refused += 1;
            let summary = container.summary(&Options::new()).unwrap();
            assert!(summary.to_json().contains("reflection_error"));
        }
    }
    assert!(refused > 10);
}
