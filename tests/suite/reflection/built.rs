//! What the builder is told of buffers.

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Stage};

use super::{judge, open, outline_of};
use crate::support::{run, tool};

fn with_buffer(buffer: Resource, contents: DataType) -> dxil_lowering::Result<Container> {
    let b = Builder::new("cs_6_2".parse().unwrap());
    b.threads([1; 3]);
    b.bind("data", b.describe(buffer, contents), 0);
    b.ret(());
    b.finish()
}

fn structure(name: &str, fields: &[(&str, u32, Format)]) -> DataType {
    DataType::structure(name, fields.iter().map(|&(name, at, format)| Field::new(name, at, format)))
}

#[test]
fn a_constant_buffer_keeps_every_offset() {
    let light = structure("Light", &[("way", 0, Format::F32.vector(3)), ("on", 12, Format::BOOL)]);
    let fields = [
        Field::new("lights", 64, light.clone().array(2, 16)),
        Field::new("view", 0, DataType::matrix(Format::F32.vector(3), 4, 16)),
        Field::new("narrow", 96, DataType::matrix(Format::F32.vector(2), 2, 8)),
        Field::new("count", 112, Format::U32),
        Field::new("askew", 116, light.clone()),
        Field::new("sparse", 144, light.array(2, 32)),
    ];
    let container = with_buffer(Resource::constant_buffer(208), DataType::structure("", fields));
    let container = container.unwrap();
    let light = "Light{float3 way@0, bool on@12}";
    let expected = format!(
        "float3x4 view@0?, {light} lights[2]@64?, float2 narrow[0]@96?, float2 narrow[1]@104?, \
         uint count@112?, float3 askew.way@116?, bool askew.on@128?, \
         {light} sparse[0]@144?, {light} sparse[1]@176?"
    );
    assert_eq!(outline_of(&container, "data"), expected);
    judge(&container, "constants");
}

#[test]
fn a_structured_buffer_keeps_every_offset() {
    let wide = structure("Wide", &[("a", 0, Format::F64), ("b", 8, Format::F32)]);
    let short = structure("Short", &[("a", 0, Format::F16), ("b", 4, Format::U16)]);
    let packed = [Field::new("wide", 0, wide.clone()), Field::new("after", 12, Format::I32)];
    let cases = [
        (16, wide.clone(), "Wide{double a@0, float b@8}"),
        (24, wide, "Wide{double a@0, float b@8, uint $padding[3]@12}"),
        (
            16,
            DataType::structure("Tight", packed),
            "Tight{Wide{double a@0, float b@8} wide@0, int after@12}",
        ),
        (6, short, "Short{float16_t a@0, uint16_t $padding[1]@2, uint16_t b@4}"),
        (16, Format::F32.vector(3).into(), "data{float3 data@0, uint $padding[1]@12}"),
        (24, DataType::matrix(Format::F32.vector(2), 3, 8), "float2x3"),
        (4, structure("BufferInfo", &[("size", 0, Format::U32)]), "BufferInfo{uint size@0}"),
    ];
    for (stride, contents, expected) in cases {
        let container = with_buffer(Resource::structured_buffer(stride), contents).unwrap();
        assert_eq!(outline_of(&container, "data"), format!("{expected} $Element@0"));
        assert_eq!(container.reflection().unwrap().buffers[0].size, stride);
        judge(&container, expected);
    }
}

#[test]
fn variables_are_used_if_they_may_be_read() {
    let outline = |offset: fn(&Builder) -> Value| {
        let b = Builder::new("cs_6_6".parse().unwrap());
        b.threads([1; 3]);
        let fields = structure("", &[("a", 0, Format::F32), ("b", 4, Format::F32)]);
        let constants = b.bind("data", b.describe(Resource::constant_buffer(16), fields), 0);
        let out = b.bind("out", Resource::raw_buffer().writable(), 0);
        b.store(b.bytes(out, 0, Type::F32), b.load(b.bytes(constants, offset(&b), Type::F32)));
        b.ret(());
        outline_of(&b.finish().unwrap(), "data")
    };
    assert_eq!(outline(|_| 4.into()), "float a@0?, float b@4");
    assert_eq!(outline(|b| b.mul(b.dx().thread_id(0), 4)), "float a@0, float b@4");
}

#[test]
fn descriptions_that_cannot_be_true_are_refused() {
    let pair =
        |second| structure("", &[("a", 0, Format::F32.vector(2)), ("b", second, Format::F32)]);
    let word = || DataType::from(Format::U32);
    let constants = Resource::constant_buffer(16);
    let cases = [
        (constants, pair(4), "`a` overlaps `b`"),
        (constants, pair(16), "`b` does not end within 16 bytes"),
        (constants, pair(u32::MAX), "`b` does not end within 16 bytes"),
        (constants, word().array(u32::MAX, 0), "more than 65536 parts"),
        (constants, (0..100).fold(word(), |ty, _| ty.array(1, 16)), "nests more than"),
        (constants, DataType::matrix(Format::F32, 5, 16), "1 to 4 columns"),
        (constants, Format::F32.vector(5).into(), "1 to 4 lanes"),
        (Resource::structured_buffer(8), pair(8), "`b` does not end within 8 bytes"),
        (Resource::raw_buffer(), word(), "no layout for a RawBuffer"),
    ];
    for (buffer, contents, words) in cases {
        let error = with_buffer(buffer, contents).expect_err(words).to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn libraries_that_share_a_buffer_are_linked_with_its_variables() {
    for model in ["6_3", "6_6"] {
        let library = |code: fn(&Builder, Value)| {
            let b = Builder::new(format!("lib_{model}").parse().unwrap());
            let light = structure("Light", &[("way", 0, Format::F32.vector(3))]);
            let fields = [
                Field::new("view", 0, DataType::matrix(Format::F32.vector(4), 2, 16)),
                Field::new("light", 32, light),
                Field::new("unread", 48, Format::U32),
            ];
            let scene = b.describe(Resource::constant_buffer(52), DataType::structure("", fields));
            code(&b, b.bind("Scene", scene, 0));
            b.finish().unwrap()
        };
        let callee = library(|b, scene| {
            b.export("way", [], Type::F32, |_| b.ret(b.load(b.bytes(scene, 32, Type::F32))));
        });
        let caller = library(|b, scene| {
            let way = b.import("way", [], Type::F32);
            let element = structure("Pair", &[("a", 0, Format::F32), ("b", 8, Format::I32)]);
            let out = b.describe(Resource::structured_buffer(12).writable(), element);
            let out = b.bind("out", out, 0);
            b.entry("main", Stage::Compute, || {
                b.threads([1; 3]);
                let sum = b.add(b.call(way, []), b.load(b.bytes(scene, 0, Type::F32)));
                b.store(b.field(out, 0, 0, Type::F32), sum);
                b.ret(());
            });
        });
        let light = "Light{float3 way@0} light@32";
        let expected = format!("float4x2 view@0?, {light}, uint unread@48?");
        assert_eq!(outline_of(&callee, "Scene"), expected);
        judge(&callee, model);
        judge(&caller, model);

        let Some(dxc) = tool("dxc") else { continue };
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("callee"), callee.as_bytes()).unwrap();
        std::fs::write(folder.path().join("caller"), caller.as_bytes()).unwrap();
        let link = ["-link", "caller;callee", "-T", &format!("cs_{model}"), "-Fo", "linked"];
        run(std::process::Command::new(dxc).args(link).current_dir(&folder)).success();
        let linked = open(folder.path().join("linked"));
        assert_eq!(outline_of(&linked, "Scene"), expected.replacen('?', "", 1));
    }
}
