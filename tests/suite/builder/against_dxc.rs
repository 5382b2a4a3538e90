//! Built shaders beside what DXC makes of the same HLSL.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::process::Command;

use dxil_lowering::{Container, Options};
use regex_lite::Regex;
use serde_json::Value as Json;

use super::listing;
use crate::support::{run, shared, tool};

/// Checks that the signature, pipeline, run-time and feature parts are equal byte for byte, and that the
/// flags, the resources and the calls that touch resources and signatures are equal.
///
/// Gives DXC's container.
#[track_caller]
pub(super) fn assert_like_dxc(ours: &Container, hlsl: &str) -> Option<Container> {
    let dxc = tool("dxc")?;
    let summary = facts(ours);
    let folder = tempfile::tempdir().unwrap();
    let (source, output) = (folder.path().join("in.hlsl"), folder.path().join("out.dxo"));
    std::fs::write(&source, hlsl).unwrap();
    let option = |name: &str| summary[name].as_str().unwrap();
    let mut command = Command::new(dxc);
    command.args(["-T", option("target"), "-validator-version", option("validator_version")]);
    command.args(hlsl.contains("16_t").then_some("-enable-16bit-types"));
    run(command.arg(source).arg("-Fo").arg(&output)).success();
    let theirs = Container::read(&std::fs::read(output).unwrap()).unwrap();

    let expected = facts(&theirs);
    for key in ["flags", "entries", "resources", "signatures"] {
        let [mine, other] = [&summary, &expected].map(|facts| facts[key].as_array().unwrap());
        let difference = mine.iter().zip(other).find(|(mine, other)| mine != other);
        assert_eq!((difference, mine.len()), (None, other.len()), "{key} of {hlsl}");
    }
    let (mine, other) = (calls(ours), calls(&theirs));
    let (only_ours, only_theirs): (Vec<_>, Vec<_>) =
        (mine.difference(&other).collect(), other.difference(&mine).collect());
    assert!(mine == other, "{hlsl}\nonly ours: {only_ours:#?}\nonly DXC's: {only_theirs:#?}");
    for name in [b"ISG1", b"OSG1", b"PSG1", b"PSV0", b"RDAT", b"SFI0"] {
        let data =
            |container: &Container| Some(container.part(name)?.data().escape_ascii().to_string());
        assert_eq!(data(ours), data(&theirs), "{} of {hlsl}", name.escape_ascii());
    }
    Some(theirs)
}

thread_local! {
    /// Whether the running test asks dxil-spirv too, which takes minutes to build.
    pub(super) static CONVERTS: Cell<bool> = const { Cell::new(false) };
}

/// With [`CONVERTS`], also checks that dxil-spirv makes valid SPIR-V of ours, unless it refuses DXC's too.
#[track_caller]
pub(super) fn assert_serves_as_dxc(ours: &Container, hlsl: &str) {
    let Some(theirs) = assert_like_dxc(ours, hlsl).filter(|_| CONVERTS.get()) else { return };
    let Some(script) = tool("spirv-val").and_then(|_| shared("tools/vulkan/run-vulkan")) else {
        return;
    };
    let refusal = |container: &Container| {
        let folder = tempfile::tempdir().unwrap();
        let shader = folder.path().join("shader.dxo");
        std::fs::write(&shader, container.as_bytes()).unwrap();
        let ran =
            run(Command::new(&script).arg("--export").arg(folder.path().join("out")).arg(shader));
        (ran.status != Some(0)).then(|| ran.stdout + &ran.stderr)
    };
    if let Some(said) = refusal(ours) {
        let is_verdict = said.contains("convert: status") || said.contains("spirv-val: status");
        assert!(is_verdict && refusal(&theirs).is_some(), "{said}\n{}", listing(ours));
        println!("dxil-spirv refuses DXC's too: {said}");
    }
}

/// The summary, without the names of resources, which DXC strips.
fn facts(container: &Container) -> Json {
    let mut summary: Json =
        serde_json::from_str(&container.summary(&Options::new()).unwrap().to_json()).unwrap();
    for resource in summary["resources"].as_array_mut().unwrap() {
        resource["name"].take();
    }
    summary
}

/// The calls that make or take a handle, or use a signature, with `_` for what is no constant; and
/// the resources' records in the metadata, from their registers on.
fn calls(container: &Container) -> BTreeSet<String> {
    // HLSL has fast math unless it says otherwise, and the builder does not. Nor does it give hints.
    let precise = Regex::new(r", !dx\.precise !\d+| nonnull|  ; .*").unwrap();
    let text = precise.replace_all(&listing(container), "").into_owned();
    let signatures = "loadInput|store.*Output|eval|.*PatchConstant|loadOutputControlPoint|.*Stream";
    let call = format!(r"@dx\.op\.(.*\.(Node\w*)?Handle|createHandle|{signatures}).*\)");
    let call = Regex::new(&call).unwrap();
    // The names of a library's structs are each compiler's own.
    let own_struct =
        Regex::new(r#"(%|\.)("(class|struct|resource)[^"]*"|(class|struct|resource)[\w.]*)"#)
            .unwrap();
    let record = Regex::new(r#"\* undef, !"\w*", (.*?)(!\d+)?\}"#).unwrap();
    let local = Regex::new(r" %[\w.]+([,)])").unwrap();
    let node =
        |name: &str| text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(" ="));
    let records = record.captures_iter(&text).map(|found| {
        format!("{}{}", &found[1], found.get(2).and_then(|name| node(name.as_str())).unwrap_or(""))
    });
    let calls =
        text.lines().filter(|line| line.contains("call ")).filter_map(|line| call.find(line));
    calls
        .map(|found| local.replace_all(found.as_str(), " _$1"))
        .filter(|call| !call.contains("createHandleForLib"))
        .map(|call| own_struct.replace_all(&call, "").into_owned())
        .chain(records)
        .collect()
}
