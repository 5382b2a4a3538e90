//! Containers whose parts do not suit their module.

use dxil_lowering::{Container, Module, Options, assemble};

use super::rules::shader;
use super::{ask_dxv, broken_rules};
use crate::support::{root, tool};

fn edited(name: &str, edit: impl FnOnce(&mut Container)) -> Container {
    let bytes = std::fs::read(root(&format!("tests/corpus/dxc/{name}.dxo"))).unwrap();
    let mut container = Container::read(&bytes).unwrap();
    edit(&mut container);
    unsigned(container)
}

fn unsigned(container: Container) -> Container {
    let mut bytes = container.into_bytes();
    bytes[4..20].fill(0);
    Container::read(&bytes).unwrap()
}

/// Puts one more name at the end of the table in a shader without resources.
fn with_unused_name() -> Container {
    let module = Module::parse("", shader("amplification", "")).unwrap();
    let mut container = assemble(&module, &Options::new()).unwrap();
    let mut data = container.part(b"PSV0").unwrap().data().to_vec();
    let size_at = data.windows(5).position(|it| it == b"\0main").unwrap() - 4;
    data[size_at] += 4;
    data.splice(size_at + 10..size_at + 10, *b"odd\0");
    container.replace_part(b"PSV0", &data).unwrap();
    unsigned(container)
}

fn with_data(name: &str, part: &[u8; 4], edit: impl FnOnce(&mut Vec<u8>)) -> Container {
    edited(name, |container| {
        let mut data = container.part(part).unwrap().data().to_vec();
        edit(&mut data);
        container.replace_part(part, &data).unwrap();
    })
}

fn with_two_of_a_part() -> Container {
    let container = edited("cs_math", |it| it.add_part(b"COPY", &[0; 20]).unwrap());
    let name = container.part(b"COPY").unwrap().offset() - 8;
    let mut bytes = container.into_bytes();
    bytes[name..][..4].copy_from_slice(b"HASH");
    Container::read(&bytes).unwrap()
}

/// Each container, with the one rule that it breaks.
pub fn cases() -> Vec<(&'static str, Container)> {
    let added = |name, part, data: &[u8]| edited(name, |it| it.add_part(part, data).unwrap());
    let empty_root_signature = [2, 0, 24, 0, 24, 0].map(u32::to_le_bytes).concat();
    vec![
        ("CONTAINER.PARTMISSING", edited("cs_math", |it| _ = it.remove_part(b"PSV0"))),
        ("CONTAINER.PARTMISSING", edited("lib_linkable", |it| _ = it.remove_part(b"RDAT"))),
        ("CONTAINER.PARTREPEATED", with_two_of_a_part()),
        ("CONTAINER.PARTINVALID", added("cs_math", b"MINE", &[0; 4])),
        ("CONTAINER.PARTINVALID", with_data("cs_math", b"HASH", |data| data.truncate(16))),
        ("CONTAINER.PARTINVALID", with_data("lib_linkable", b"VERS", |data| data.truncate(8))),
        ("CONTAINER.PARTMATCHES", with_data("cs_math", b"SFI0", |data| data[1] ^= 0x40)),
        // The first row's register.
        ("CONTAINER.PARTMATCHES", with_data("vs_instanced", b"ISG1", |data| data[28] = 20)),
        // The threads along X.
        ("CONTAINER.CONTENTMATCHES", with_data("cs_math", b"PSV0", |data| data[40] ^= 1)),
        ("CONTAINER.CONTENTINVALID", with_data("cs_math", b"PSV0", |data| data.truncate(64))),
        ("CONTAINER.CONTENTINVALID", with_data("cs_math", b"PSV0", |data| data.extend([0; 4]))),
        ("CONTAINER.UNUSEDITEMINTABLE", with_unused_name()),
        ("CONTAINER.ROOTSIGNATUREINCOMPATIBLE", added("cs_math", b"RTS0", &empty_root_signature)),
        ("SM.PROGRAMVERSION", with_data("cs_math", b"DXIL", |data| data[0] ^= 1)),
    ]
}

#[test]
fn each_breaks_its_rule() {
    for (rule, container) in cases() {
        let verdict = container.validate(&Options::new());
        let mut found = broken_rules(&verdict);
        found.dedup();
        assert_eq!(found, [rule]);
    }
}

#[test]
fn dxv_refuses_each() {
    let Some(dxv) = tool("dxv") else { return };
    for (rule, container) in cases() {
        assert!(matches!(ask_dxv(&dxv, container.as_bytes()), Some(Err(_))), "{rule}");
    }
}
