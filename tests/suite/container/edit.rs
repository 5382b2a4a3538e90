use dxil_lowering::{Container, DigestState};

use super::{corpus, odd_container};

fn contents(container: &Container) -> Vec<([u8; 4], Vec<u8>)> {
    container.parts().map(|part| (*part.name(), part.data().to_vec())).collect()
}

#[test]
fn adding_the_parts_one_by_one_gives_the_compilers_bytes() {
    let original = corpus("debug_compute");
    let mut copy = Container::new();
    original.parts().for_each(|part| copy.add_part(part.name(), part.data()).unwrap());
    copy.sign().unwrap();
    assert!(copy.as_bytes() == original.as_bytes());
}

#[test]
fn edits_change_one_part_and_never_sign() {
    let mut container = corpus("ps_root_signature");
    let digest = container.digest();
    let mut expected = contents(&container);

    let stat = expected.iter().position(|(name, _)| name == b"STAT").unwrap();
    assert_eq!(container.remove_part(b"STAT"), Some(expected.remove(stat).1));
    container.replace_part(b"SFI0", b"odd").unwrap();
    expected[0].1 = b"odd".to_vec();
    container.add_part(b"PRIV", b"").unwrap();
    expected.push((*b"PRIV", Vec::new()));

    assert_eq!(contents(&container), expected);
    assert_eq!(Container::read(container.as_bytes()).unwrap(), container);
    assert_eq!((container.digest(), container.digest_state()), (digest, DigestState::Invalid));
}

#[test]
fn edits_keep_gaps_order_and_trailing_bytes() {
    let mut container = Container::read(&odd_container()).unwrap();
    assert_eq!(contents(&container), [(*b"1234", b"two".into()), (*b"\xff\0'\"", b"first".into())]);

    container.replace_part(b"\xff\0'\"", b"a longer first").unwrap();
    container.add_part(b"NEW!", b"new").unwrap();
    assert_eq!(Container::read(container.as_bytes()).unwrap(), container);
    container.remove_part(b"NEW!").unwrap();
    container.replace_part(b"\xff\0'\"", b"first").unwrap();
    assert_eq!(container.into_bytes(), odd_container());
}

#[test]
fn an_edit_that_cannot_apply_names_the_part() {
    let mut container = corpus("debug_compute");
    let message = |error: dxil_lowering::Error| error.diagnostics()[0].message().to_owned();
    let added = message(container.add_part(b"ILDB", &[]).unwrap_err());
    assert_eq!(added, "the container already has a part named ILDB");
    let replaced = message(container.replace_part(b"RTS0", &[]).unwrap_err());
    assert_eq!(replaced, "the container has no part named RTS0");
    assert_eq!(container.remove_part(b"RTS0"), None);
    assert_eq!(container, corpus("debug_compute"));
}
