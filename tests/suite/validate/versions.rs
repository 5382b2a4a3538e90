//! A module is held to the rules of the validator that it names, and signed only if that one would.

use dxil_lowering::{Container, DigestState, Module, Options, assemble, assemble_with_warnings};
use regex_lite::Regex;

use super::rules::shader;
use super::{broken_rules, read, validate};
use crate::support::root;

fn parse(text: &str) -> Module {
    Module::parse("test.ll", text).unwrap()
}

fn unsigned(text: &str) -> Container {
    assemble(&parse(text), &Options::new().validate(false)).unwrap()
}

fn signed(mut container: Container) -> Container {
    container.sign().unwrap();
    container
}

fn for_validator(text: &str, minor: u32) -> String {
    text.replacen("!1 = !{i32 1, i32 8}", &format!("!1 = !{{i32 1, i32 {minor}}}"), 1)
}

#[test]
fn derivatives_in_a_compute_shader_suit_validators_from_1_6() {
    let text = read("tests/cases/older_validator.dxil.ll");
    for minor in 6..=10 {
        let text = text.replace("!{i32 1, i32 7}", &format!("!{{i32 1, i32 {minor}}}"));
        let container = assemble(&parse(&text), &Options::new().strict(true)).unwrap();
        assert_eq!(container.digest_state(), DigestState::Valid);
        container.validate(&Options::new()).unwrap();
    }
}

#[test]
fn a_rule_binds_from_the_version_that_brought_it() {
    let no_points = shader("hull", "@factors, i32 3, i32 4 => @factors, i32 3, i32 0");
    let large = shader("buffers", "i32 36, null => i32 65540, null");
    for (text, rule, first) in
        [(no_points, "SM.OUTPUTCONTROLPOINTCOUNTRANGE", 8), (large, "SM.CBUFFERSIZE", 6)]
    {
        assert_eq!(broken_rules(&validate(&for_validator(&text, first))), [rule]);
        let older = for_validator(&text, first - 1);
        validate(&older).unwrap();
        assert_eq!(broken_rules(&parse(&older).validate(&Options::new().strict(true))), [rule]);
    }
}

#[test]
fn a_signed_container_needs_to_pass_only_the_first_release_of_its_version() {
    let container = unsigned(&read("tests/cases/reject_handle_index.ll"));
    assert_eq!(broken_rules(&container.validate(&Options::new())), ["INSTR.OPCONSTRANGE"]);
    signed(container).validate(&Options::new()).unwrap();
}

#[test]
fn only_older_validators_take_an_older_psv0() {
    let text = shader("vertex", "");
    let old = unsigned(&for_validator(&text, 5));
    for (minor, is_valid) in [(6, true), (8, true), (9, false)] {
        let mut container = unsigned(&for_validator(&text, minor));
        container.replace_part(b"PSV0", old.part(b"PSV0").unwrap().data()).unwrap();
        assert_eq!(signed(container).validate(&Options::new()).is_ok(), is_valid, "1.{minor}");
    }
}

#[test]
fn a_digest_must_match_unless_it_is_none_or_a_mark() {
    let mut bytes = std::fs::read(root("tests/corpus/dxc/cs_math.dxo")).unwrap();
    for (fill, is_valid) in [(0, true), (1, true), (2, true), (3, false)] {
        bytes[4..20].fill(fill);
        let mut container = Container::read(&bytes).unwrap();
        assert_eq!(container.validate(&Options::new()).is_ok(), is_valid, "{fill}");
        container.validate_and_sign(&Options::new()).unwrap();
        assert_eq!(container.digest_state(), DigestState::Valid);
    }
}

#[test]
fn what_only_we_allow_is_left_unsigned() {
    let overlapping =
        shader("buffers", r#"!"list", i32 0, i32 1, i32 1 => !"list", i32 0, i32 1, i32 2"#);
    // An empty root signature of version 1.2.
    let words = [3, 0, 24, 0, 24, 0].map(|word| format!("\\{word:02X}\\00\\00\\00")).concat();
    let newer = shader("vertex", "")
        + &format!("!dx.rootSignature = !{{!99}}\n!99 = !{{[24 x i8] c\"{words}\"}}");

    let options = Options::new().allow_overlapping_bindings(true);
    for (text, rule) in
        [(overlapping, "SM.RESOURCERANGEOVERLAP"), (newer, "CONTAINER.ROOTSIGNATUREINCOMPATIBLE")]
    {
        let assembled = assemble_with_warnings(&parse(&text), None, &options).unwrap();
        assert_eq!(assembled.warnings()[0].rule(), Some(rule));
        let mut container = assembled.into_container();
        container.validate(&options).unwrap();
        assert_eq!(broken_rules(&container.validate_and_sign(&options)), [rule]);
        assert_eq!(container.digest_state(), DigestState::Unsigned);
    }
}

#[test]
fn a_validator_that_is_too_old_for_the_model_is_raised() {
    let text = for_validator(&shader("mesh", ""), 4);
    let verdict = unsigned(&text).validate_and_sign(&Options::new());
    assert_eq!(broken_rules(&verdict), ["META.VERSIONSUPPORTED"]);

    let assembled = assemble_with_warnings(&parse(&text), None, &Options::new()).unwrap();
    assert!(assembled.warnings()[0].message().ends_with("so this is for 1.5"));
    assert_eq!(assembled.container().digest_state(), DigestState::Valid);
}

#[test]
fn a_mesh_with_an_index_for_each_vertex_goes_through_text() {
    let listing = read("tests/corpus/dxc/ms_meshlet.ll");
    let indices = Regex::new(r#"(!"SV_Position", i8 9, i8 3), !\d+"#).unwrap();
    let surplus = indices.replace(&listing, "$1, !{i32 0, i32 1, i32 2}");
    let rows = |container: &Container| container.part(b"OSG1").unwrap().data()[0];
    for (minor, kept) in [(7, 2), (8, 0)] {
        let text = surplus.replace("!{i32 1, i32 10}", &format!("!{{i32 1, i32 {minor}}}"));
        assert_eq!(validate(&text).is_ok(), minor == 7);

        let container = assemble(&parse(&text), &Options::new()).unwrap();
        container.validate(&Options::new()).unwrap();
        assert_eq!(rows(&container), rows(&unsigned(&listing)) + kept, "1.{minor}");
    }
}

#[test]
fn a_half_may_be_classified_before_validator_1_9() {
    let call = "+ %h = fptrunc float %x to half | %nan = call i1 @dx.op.isSpecialFloat.f16(i32 8, half %h)";
    let text = shader("ops", call);
    assert!(broken_rules(&validate(&text)).contains(&"SM.ISSPECIALFLOAT"));
    let older = text.replace("!1 = !{i32 1, i32 9}", "!1 = !{i32 1, i32 8}");
    assemble(&parse(&older), &Options::new()).unwrap();
}
