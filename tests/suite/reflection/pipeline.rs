//! Stages that fit, and stages that do not.

use std::process::Command;

use dxil_lowering::builder::*;
use dxil_lowering::{Container, validate_pipeline};

use super::open;
use crate::support::{dxil, run, tool};

const POSITION: (&str, Format) = ("SV_Position", Format::F32.vector(4));
const UV: (&str, Format) = ("TEXCOORD0", Format::F32.vector(2));
const COLOR: (&str, Format) = ("COLOR", Format::F32.vector(4));

fn vertex() -> Container {
    let b = Builder::new("vs_6_0".parse().unwrap());
    for ((semantic, format), lanes) in [POSITION, UV, COLOR].into_iter().zip([4, 2, 4]) {
        b.store(b.output(semantic, format), b.constant(Type::F32.vector(lanes), 0));
    }
    b.ret(());
    b.finish().unwrap()
}

fn pixel(inputs: &[(&str, Format)]) -> Container {
    let b = Builder::new("ps_6_0".parse().unwrap());
    inputs.iter().for_each(|&(semantic, format)| _ = b.input(semantic, format));
    b.ret(());
    b.finish().unwrap()
}

fn problems(shaders: &[&Container]) -> Vec<String> {
    let error = validate_pipeline(shaders).err();
    error.iter().flat_map(|it| it.diagnostics()).map(|it| it.message().to_owned()).collect()
}

#[test]
fn a_pixel_shader_may_take_less_and_what_the_system_makes() {
    let vertex = vertex();
    let front = ("SV_IsFrontFace", Format::BOOL);
    let primitive = ("SV_PrimitiveID", Format::U32);
    let fitting: [&[_]; 4] = [
        &[],
        &[POSITION, ("texcoord", Format::F32)],
        &[POSITION, UV, COLOR],
        &[POSITION, front, primitive],
    ];
    for inputs in fitting {
        assert_eq!(problems(&[&pixel(inputs), &vertex]), [""; 0]);
    }
}

#[test]
fn each_mismatch_is_named() {
    let vertex = vertex();
    let cases: [(&[_], &str); 4] = [
        (
            &[POSITION, ("TEXCOORD1", UV.1)],
            "the pixel shader has the input `TEXCOORD1`, but the vertex shader has no such output",
        ),
        (
            &[UV],
            "`TEXCOORD0` is at register 1.xy in the vertex shader's output, and register 0.xy in the pixel shader's input",
        ),
        (
            &[POSITION, (UV.0, Format::U32.vector(2))],
            "`TEXCOORD0` is float in the vertex shader's output, and uint in the pixel shader's input",
        ),
        (
            &[POSITION, (UV.0, Format::F32.vector(3))],
            "`TEXCOORD0` is float2 in the vertex shader's output, and float3 in the pixel shader's input",
        ),
    ];
    for (inputs, expected) in cases {
        assert_eq!(problems(&[&vertex, &pixel(inputs)]), [expected]);
    }
    assert_eq!(problems(&[&vertex, &pixel(&[POSITION, COLOR, UV])]).len(), 2);
    assert_eq!(problems(&[&vertex, &vertex]), ["the pipeline has two vertex shaders"]);
    assert!(problems(&[&vertex, &open("corpus/dxc/cs_math.dxo")])[0].contains("is no stage"));
    assert!(problems(&[&vertex])[0].contains("two shaders or more"));
}

#[test]
fn the_other_stages_are_checked_too() {
    let Some(dxc) = tool("dxc") else { return };
    let folder = tempfile::tempdir().unwrap();
    let source = crate::support::root("tests/suite/reflection/stages.hlsl");
    // From an entry point's name, which is its profile's prefix, and a macro to define.
    let stage = |words: &str| {
        let (entry, definition) = words.split_once(':').unwrap_or((words, "NOTHING"));
        let output = folder.path().join(words.replace([':', '"'], "-"));
        if !output.exists() {
            let options = ["-T", &format!("{entry}_6_5"), "-E", entry, "-D", definition];
            run(Command::new(&dxc).args(options).arg(&source).arg("-Fo").arg(&output)).success();
        }
        open(output)
    };
    let cases = [
        ("vs hs ds gs ps", ""),
        ("as ms ps", ""),
        ("hs ds:POINTS=4", "control points is 3 in the hull shader, and 4 in the domain shader"),
        ("hs ds:CONSTANT=OTHER", "has the input `OTHER0`, but the hull shader has no such output"),
        ("hs ds gs:LINES", "the hull shader makes triangles, and the geometry shader takes lines"),
        ("gs ps:PRIMITIVE", "the input `SV_PrimitiveID0`, but the geometry shader has no such"),
        ("vs:HALF_WRITTEN ps", "reads .y of `TEXCOORD0`, which the vertex shader never writes"),
        ("as ms:WORDS=2", "4 bytes in the amplification shader, and 8 bytes in the mesh shader"),
        ("vs hs ps", "no pixel shader can follow the hull shader"),
        ("vs ms ps", "no mesh shader can follow the vertex shader"),
    ];
    for (stages, expected) in cases {
        let shaders = Vec::from_iter(stages.split(' ').map(stage));
        let found = problems(&Vec::from_iter(&shaders));
        assert_eq!(found.len(), usize::from(!expected.is_empty()), "{stages}: {found:?}");
        assert!(found.concat().contains(expected), "{stages}: {found:?}");
    }
}

#[test]
fn the_command_checks_containers_and_text() {
    let folder = tempfile::tempdir().unwrap();
    let [vs, good, bad] = ["vs.dxo", "good.ll", "bad.dxo"].map(|name| folder.path().join(name));
    std::fs::write(&vs, vertex().as_bytes()).unwrap();
    std::fs::write(&good, pixel(&[POSITION, UV]).module().unwrap().to_string()).unwrap();
    std::fs::write(&bad, pixel(&[UV]).as_bytes()).unwrap();

    dxil(&[&"validate", &"--pipeline", &vs, &good]).success();
    dxil(&[&"validate", &vs, &bad]).success();
    dxil(&[&"validate", &"--pipeline", &vs]).failure(2);
    let said = dxil(&[&"validate", &"--pipeline", &vs, &bad]).failure(1);
    assert!(said.contains("`TEXCOORD0` is at") && said.contains("bad.dxo"), "{said}");
    let json = dxil(&[&"validate", &"--pipeline", &"--json", &vs, &bad]).stdout;
    let reports: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!([0, 1, 2].map(|at| &reports[at]["valid"]), [true, true, false]);
}
