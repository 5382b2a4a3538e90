//! Each input in `tests/cases` gives what its header says. The validator's tests have those that are DXIL.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use dxil_lowering::{Container, Options};
use serde_json::json;

use super::{Judges, build_text, in_place, listing, name, sibling, try_build};
use crate::support::{inputs, root, run, shared, tool};

fn source(name: &str) -> String {
    fs::read_to_string(root("tests/cases").join(name).with_extension("ll")).unwrap()
}

fn refusal(name: &str, profile: &str) -> String {
    try_build(&source(name), &Options::new().target(profile.parse().unwrap())).unwrap_err()
}

fn words(container: &Container, part: &[u8; 4]) -> Vec<u32> {
    let words = container.part(part).unwrap().data().as_chunks().0;
    words.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

/// The entry's flags and the features in SFI0.
fn flags(text: &str) -> (u64, u32) {
    let container = build_text(text);
    let listing = listing(&container);
    let stated =
        listing.split_once("!{i32 0, i64 ").map(|(_, rest)| rest.split(',').next().unwrap());
    (stated.map_or(0, |flags| flags.parse().unwrap()), words(&container, b"SFI0")[0])
}

fn line_with<'a>(listing: &'a str, part: &str) -> &'a str {
    listing
        .lines()
        .find(|line| line.contains(part))
        .unwrap_or_else(|| panic!("{part} in {listing}"))
}

#[test]
fn all_are_valid_and_compute_their_values() {
    let judges = Judges::find();
    let is_for_the_compiler = |path: &&PathBuf| {
        !["reject_", "stale_", "older_"].iter().any(|it| name(path).starts_with(it))
    };
    for path in inputs("cases", ".ll").iter().filter(is_for_the_compiler) {
        let packed = [100, 0x04FD02FF, 0x01010101];
        let case = match name(path) {
            "atomicrmw_record.ll" => Some(in_place("u32", json!([0]), json!([15]))),
            "raw_byte_load.ll" => Some(in_place("u32", json!([0x1234, 0]), json!([0x1234, 0x12]))),
            "raw_struct16.ll" => Some(in_place(
                "u16",
                json!([1, 2, 3, 4, 5, 6, 7, 8]),
                json!([1, 2, 3, 4, 5, 2, 3, 8]),
            )),
            "round_ties.ll" => Some(in_place("f32", json!([2.5, 0, 0]), json!([2.5, 2, 3]))),
            "dot4add_packed.ll" => {
                let with = |results: [u32; 2]| json!([&packed[..], &results].concat());
                Some(in_place("u32", with([0, 0]), with([102, 614])))
            }
            _ => fs::read_to_string(sibling(path, ".json")).ok(),
        };
        judges.check(&build_text(&source(name(path))), case.as_deref(), name(path));
    }
}

#[test]
fn a_derivative_stays_in_its_block() {
    let listing = listing(&build_text(&source("derivative_stays_put")));
    assert_eq!(listing.matches("(i32 83, ").count(), 1);
    assert!(listing.find("(i32 83, ").unwrap() < listing.find("  br ").unwrap(), "{listing}");
    assert!(refusal("derivative_stays_put", "cs_6_5").contains("6.6"));
}

#[test]
fn packed_dot_products_take_the_accumulator_first() {
    let listing = listing(&build_text(&source("dot4add_packed")));
    for opcode in [163, 164] {
        line_with(&listing, &format!("@dx.op.dot4AddPacked.i32(i32 {opcode}, i32 %acc, "));
    }
    assert!(refusal("dot4add_packed", "cs_6_3").contains("6.4"));
}

#[test]
fn only_all_of_hlsls_flags_make_fast() {
    let listing = listing(&build_text(&source("fast_math_bits")));
    for start in ["%all = fadd fast float", "%hlsl = fmul fast float", "%fuse = fmul float"] {
        line_with(&listing, start);
    }
    line_with(&listing, "%exact = fsub float");
    assert!(!line_with(&listing, "%root = call float @").contains("!dx.precise"));
}

#[test]
fn flags_are_exact() {
    let native = source("flag_native_16bit");
    assert_eq!(flags(&native), (0x800020, 0x40000));
    assert_eq!(flags(&native.replace("!llvm.module.flags = !{!1}", "")), (0x20, 0x10));
    assert_eq!(flags(&source("flag_srv_vector_load")), (0, 0));
    let ballot = source("flag_wave_ballot");
    assert_eq!(flags(&ballot), (0x80000, 0x4000));
    line_with(
        &listing(&build_text(&ballot)),
        "call %dx.types.fouri32 @dx.op.waveActiveBallot(i32 116",
    );
}

#[test]
fn an_unbounded_range_ends_at_the_last_register() {
    for size in ["i32 -1", "i32 0"] {
        let container = build_text(&source("psv_unbounded_range").replace("i32 -1", size));
        assert!(words(&container, b"PSV0").windows(3).any(|range| range == [1, 6, u32::MAX]));
        line_with(&listing(&container), "{ i32 6, i32 -1, i32 1, i8 0 }, i32 8, ");
    }
}

#[test]
fn the_validators_version_decides_the_layout() {
    let text = source("psv_version");
    assert_eq!(words(&build_text(&text), b"PSV0")[0], 48);
    assert_eq!(words(&build_text(&text.replace("i32 7}", "i32 8}")), b"PSV0")[0], 52);
}

#[test]
fn raw_ops_have_addresses_that_suit_their_types() {
    let byte = listing(&build_text(&source("raw_byte_load")));
    assert!(line_with(&byte, "@dx.op.rawBufferLoad.i32(i32 139").contains(", i32 0, i32 undef"));
    assert!(!listing(&build_text(&source("raw_struct16"))).contains(".i32(i32 1"));

    // An address that varies has no more alignment than the IR states.
    let varying = source("raw_struct16")
        .replace("i32 2) [", "i32 %at) [")
        .replace("  %3 = ", "  %at = call i32 @llvm.dx.thread.id(i32 0)\n  %3 = ");
    assert!(!listing(&build_text(&varying)).contains("rawBufferLoad.i32"));
}

#[test]
fn a_32_bit_shader_needs_no_64_bit_integers() {
    const INT64_OPS: u32 = 0x8000;
    for name in ["pair_copies", "index_wraps", "bool4_splat"] {
        assert_eq!(flags(&source(name)).1 & INT64_OPS, 0, "{name}");
    }
    assert_ne!(flags(&source("sum_squares64")).1 & INT64_OPS, 0);
}

#[test]
fn a_waiting_loop_reads_a_coherent_buffer_again() {
    for name in ["ordering_dropped", "volatile_dropped"] {
        let listing = listing(&build_text(&source(name)));
        let in_loop = listing.split_once("\nl:").unwrap().1.split_once("  br ").unwrap().0;
        line_with(in_loop, "@dx.op.barrier(i32 80, i32 2)");
        line_with(&listing, "i32 12, i1 true, ");
    }
}

#[test]
fn atomic_sub_and_nand_are_not_emitted() {
    let listing = listing(&build_text(&source("groupshared_sub_nand")));
    assert!(!listing.contains(" sub i32 addrspace") && !listing.contains("nand"), "{listing}");
}

#[test]
fn forms_that_dxil_spirv_misreads_are_avoided() {
    let mirrored = listing(&build_text(&source("mirrored_index")));
    let is_hidden = |line: &&str| line.contains("= add i32 %") && line.ends_with(", 0");
    assert_eq!(mirrored.lines().filter(is_hidden).count(), 3, "{mirrored}");
    assert!(!listing(&build_text(&source("wide_switch"))).contains("switch i64"));
}

#[test]
#[ignore = "it needs a Vulkan driver, and builds dxil-spirv"]
fn those_for_dxil_spirv_compute_their_values_there() {
    let Some(runner) = tool("spirv-val").and(shared("tools/vulkan/run-vulkan")) else { return };
    let folder = tempfile::tempdir().unwrap();
    let container = folder.path().join("shader.dxo");
    for name in ["flow_refused_on_proton", "flow_wrong_on_proton", "mirrored_index", "wide_switch"]
    {
        fs::write(&container, build_text(&source(name)).as_bytes()).unwrap();
        let case = root("tests/cases").join(name).with_extension("json");
        run(Command::new(&runner).arg(&container).arg(case)).success();
    }
}
