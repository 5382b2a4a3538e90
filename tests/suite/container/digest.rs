use std::fs;

use dxil_lowering::{Container, DigestState};

use super::corpus_bytes;
use crate::support::{assert_dxv_agrees, dxil, tool};

fn with_digest(mut bytes: Vec<u8>, byte: u8) -> Vec<u8> {
    bytes[4..20].fill(byte);
    bytes
}

#[test]
fn the_digest_is_right_at_every_length_of_the_last_block() {
    let Some(dxv) = tool("dxv") else { return };
    let mut container = Container::read(&corpus_bytes("cs_denormals")).unwrap();
    container.add_part(b"PRIV", &[]).unwrap();
    for length in 0..64 {
        container.replace_part(b"PRIV", &vec![7; length]).unwrap();
        container.sign().unwrap();
        assert_dxv_agrees(&dxv, container.as_bytes(), &format!("{length} private bytes"));
    }
}

#[test]
fn a_preview_shader_model_gets_the_preview_mark() {
    let mut container = Container::read(&corpus_bytes("cs_math")).unwrap();
    let mut program = container.part(b"DXIL").unwrap().data().to_vec();
    program[0] = 0x6a;
    container.replace_part(b"DXIL", &program).unwrap();
    container.sign().unwrap();
    assert_eq!((container.digest(), container.digest_state()), ([2; 16], DigestState::Preview));
}

#[test]
fn other_digests_have_their_states() {
    let state =
        |byte| Container::read(&with_digest(corpus_bytes("cs_math"), byte)).unwrap().digest_state();
    let expected = [DigestState::Unsigned, DigestState::Bypass, DigestState::Invalid];
    assert_eq!([0, 1, 3].map(state), expected);
}

#[test]
fn sign_writes_to_the_output_or_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let (file, out) = (folder.path().join("in.dxo"), folder.path().join("out.dxo"));
    let original = corpus_bytes("cs_math");
    let unsigned = with_digest(original.clone(), 0);
    fs::write(&file, &unsigned).unwrap();

    dxil(&[&"sign", &file, &"-o", &out]).success();
    assert!(fs::read(&out).unwrap() == original && fs::read(&file).unwrap() == unsigned);
    dxil(&[&"sign", &file]).success();
    assert!(fs::read(&file).unwrap() == original);
}

#[test]
fn sign_refuses_an_invalid_container_unless_told_not_to_validate() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("in.dxo");
    let mut container = Container::read(&corpus_bytes("cs_math")).unwrap();
    container.remove_part(b"PSV0").unwrap();
    fs::write(&file, container.as_bytes()).unwrap();

    assert!(dxil(&[&"sign", &file]).failure(1).contains("CONTAINER.PARTMISSING"));
    assert!(fs::read(&file).unwrap() == container.as_bytes());
    dxil(&[&"sign", &file, &"--no-validate"]).success();
    let signed = Container::read(&fs::read(&file).unwrap()).unwrap();
    assert_eq!(signed.digest_state(), DigestState::Valid);
}

#[test]
fn sign_says_what_shader_model_5_needs() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut container = Container::new();
    container.add_part(b"SHEX", &super::words(&[0x0001_0050, 3, 0x0100_003e])).unwrap();
    fs::write(&file, container.as_bytes()).unwrap();
    let said = dxil(&[&"sign", &file.path()]).failure(1);
    assert!(said.contains("Shader Model 4 or 5") && said.contains("`--no-validate`"), "{said}");
}
