//! Built shaders beside what DXC makes of the same HLSL.

use std::collections::BTreeSet;
use std::process::Command;

use dxil_lowering::{Container, Options};
use regex_lite::Regex;
use serde_json::Value as Json;

use super::listing;
use crate::support::{run, tool};

/// Checks that the signature, pipeline and feature parts are equal byte for byte, and that the
/// flags, the resources and the calls that touch resources and signatures are equal.
#[track_caller]
pub(super) fn assert_like_dxc(ours: &Container, hlsl: &str) {
    let Some(dxc) = tool("dxc") else { return };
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
    for name in [b"ISG1", b"OSG1", b"PSV0", b"SFI0"] {
        let data = |container: &Container| container.part(name).unwrap().data().to_vec();
        assert_eq!(data(ours), data(&theirs), "{} of {hlsl}", name.escape_ascii());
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
    // HLSL has fast math unless it says otherwise, and the builder does not.
    let precise = Regex::new(r", !dx\.precise !\d+").unwrap();
    let text = precise.replace_all(&listing(container), "").into_owned();
    let call =
        Regex::new(r"@dx\.op\.(.*\.Handle.*|createHandle.*|loadInput.*|storeOutput.*|eval.*)\)")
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
        .map(|found| local.replace_all(found.as_str(), " _$1").into_owned())
        .chain(records)
        .collect()
}
