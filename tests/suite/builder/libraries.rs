//! Libraries: ray tracing, entries of other stages, exports, imports and subobjects.

use std::path::Path;
use std::process::Command;

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Options, Stage};
use serde_json::json;

use super::against_dxc::{assert_like_dxc, assert_serves_as_dxc};
use super::stages::at;
use super::{accepted, listing, run, start};
use crate::support::{self, tool};

const STRUCTS: &str = "struct Payload { float3 colour; bool hit; uint ids[3]; };
    struct Hit { float2 uv; uint kind; };
    RaytracingAccelerationStructure scene : register(t0);";

fn structs(b: &Builder) -> [Type; 2] {
    let payload = b.structure("Payload", &[Type::F32.vector(3), Type::BOOL, b.array(Type::I32, 3)]);
    [payload, b.structure("Hit", &[Type::F32.vector(2), Type::I32])]
}

fn trace(b: &Builder, payload: Place) {
    let scene = b.bind("scene", Resource::acceleration_structure(), 0);
    let payload = b.address(payload);
    b.dx().trace_ray(scene, 0, 255, 0, 1, 0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 9.0, payload);
}

const TRACE: &str =
    "RayDesc ray = { 0, 0, 0, 0, 0, 0, 1, 9 }; TraceRay(scene, 0, 255, 0, 1, 0, ray, p);";

/// Each stage has a library of its own, since dxil-spirv converts one entry.
#[test]
pub(super) fn each_ray_tracing_stage() {
    type Code = fn(&Builder, [Type; 2]);
    let cases: [(Stage, &str, Code); 6] = [
        (
            Stage::RayGeneration,
            "() { Payload p = (Payload)0; TRACE CallShader(p.ids[p.ids[0]], p); }",
            |b, [payload, _]| {
                let payload = b.local(payload, Value::ZERO);
                trace(b, payload);
                let first = b.load(at(b, payload, [2.into(), 0.into()]));
                b.dx().call_shader(b.load(at(b, payload, [2.into(), first])), b.address(payload));
            },
        ),
        (
            Stage::Intersection,
            "() { Hit h = { 1, 2, PrimitiveIndex() }; ReportHit(1, 0, h); }",
            |b, [_, hit]| {
                let own = b.composite(hit, [b.vector([1.0, 2.0]), b.dx().primitive_index()]);
                b.dx().report_hit(1.0, 0, b.address(b.local(hit, own)));
            },
        ),
        (
            Stage::AnyHit,
            "(inout Payload p, Hit h) { p.hit = true; if (h.kind == 1) IgnoreHit(); if (h.kind == 2) AcceptHitAndEndSearch(); p.hit = false; }",
            |b, [payload, hit]| {
                let kind = b.load(b.member(b.attributes(hit), 1));
                let has_hit = b.member(b.payload(payload), 1);
                b.store(has_hit, true);
                b.if_then(b.compare(Compare::Eq, kind, 1), || b.dx().ignore_hit());
                b.if_then(b.compare(Compare::Eq, kind, 2), || b.dx().accept_hit_and_end_search());
                b.store(has_hit, false);
            },
        ),
        (
            Stage::ClosestHit,
            "(inout Payload p, Hit h) { p.colour[h.kind] = h.uv.y; TRACE }",
            |b, [payload, hit]| {
                let [payload, hit] = [b.payload(payload), b.attributes(hit)];
                let lane = at(b, payload, [0.into(), b.load(b.member(hit, 1))]);
                b.store(lane, b.load(at(b, hit, [0.into(), 1.into()])));
                trace(b, payload);
            },
        ),
        (Stage::Miss, "(inout Payload p) { p.ids[p.ids[1]] = p.hit; }", |b, [payload, _]| {
            let payload = b.payload(payload);
            let index = b.load(at(b, payload, [2.into(), 1.into()]));
            let has_hit = b.convert_unsigned(b.load(b.member(payload, 1)), Type::I32);
            b.store(at(b, payload, [2.into(), index]), has_hit);
        }),
        (Stage::Callable, "(inout Hit h) { h.uv *= 2; }", |b, [_, hit]| {
            let double = b.function([b.pointer(hit)], Type::VOID, |hit| {
                let uv = b.member(b.pointee(hit[0]), 0);
                b.store(uv, b.mul(b.load(uv), 2.0));
                b.ret(());
            });
            b.call(double, [b.address(b.payload(hit))]);
        }),
    ];
    for (position, (stage, hlsl, code)) in cases.into_iter().enumerate() {
        // The form of a handle changes with 6.6.
        let b = start(if position < 3 { "lib_6_3" } else { "lib_6_6" });
        b.entry("run", stage, || {
            code(&b, structs(&b));
            b.ret(());
        });
        let library = accepted(b.finish().unwrap());
        let hlsl = format!(
            r#"{STRUCTS} [shader("{}")] void run{}"#,
            stage.name(),
            hlsl.replace("TRACE", TRACE)
        );
        assert_serves_as_dxc(&library, &hlsl);

        let text = listing(&library);
        match stage {
            Stage::AnyHit => {
                assert!(text.contains("IgnoreHit()\n  unreachable"), "{text}")
            }
            // What the inner ray found goes back to the caller.
            Stage::ClosestHit => {
                assert!(text.split_once("dx.op.traceRay").unwrap().1.contains("store <3 x float>"))
            }
            _ => {}
        }
    }
}

fn empty_root_signature(flags: u32) -> Vec<u8> {
    [2, 0, 24, 0, 24, flags].into_iter().flat_map(u32::to_le_bytes).collect()
}

#[test]
fn each_kind_of_subobject() {
    let b = start("lib_6_5");
    b.entry("run", Stage::RayGeneration, || b.ret(()));
    b.subobject("a", Subobject::state_object_config(4));
    b.subobject("b", Subobject::global_root_signature(&empty_root_signature(0)));
    b.subobject("c", Subobject::local_root_signature(&empty_root_signature(0x80)));
    b.subobject("d", Subobject::association("c", &["run", "g"]));
    b.subobject("e", Subobject::shader_config(20, 12));
    b.subobject("f", Subobject::pipeline_config_with_flags(2, 0x100));
    b.subobject("g", Subobject::procedural_hit_group(Some("any"), Some("closest"), "box"));
    let hlsl = r#"[shader("raygeneration")] void run() {}
        StateObjectConfig a = { STATE_OBJECT_FLAG_ALLOW_STATE_OBJECT_ADDITIONS };
        GlobalRootSignature b = { "RootFlags(0)" };
        LocalRootSignature c = { "RootFlags(0)" };
        SubobjectToExportsAssociation d = { "c", "run;g" };
        RaytracingShaderConfig e = { 20, 12 };
        RaytracingPipelineConfig1 f = { 2, RAYTRACING_PIPELINE_FLAG_SKIP_TRIANGLES };
        ProceduralPrimitiveHitGroup g = { "any", "closest", "box" };"#;
    assert_like_dxc(&accepted(b.finish().unwrap()), hlsl);
}

#[test]
fn entries_of_other_stages_share_resources_and_functions() {
    let b = start("lib_6_8");
    let scales = b.bind_array("scales", Resource::typed_buffer(Format::F32), 2, Some(4));
    let scale = b.function([Type::I32], Type::F32, |index| {
        b.ret(b.load(b.texel(b.handle(scales, index[0], Uniformity::NonUniform), 0)));
    });
    let scaled = |input: &str, output: &str| {
        let value = b.call(scale, [b.load(b.input(input, Format::U32))]);
        b.store(b.output(output, Format::F32), value);
        b.ret(());
    };
    b.entry("count", Stage::Compute, || {
        b.threads([8, 2, 1]);
        b.wave_size(16..=32, None);
        b.ret(());
    });
    b.entry("place", Stage::Vertex, || scaled("SV_VertexID", "A"));
    b.entry("shade", Stage::Pixel, || {
        b.early_depth_stencil();
        scaled("A", "SV_Target");
    });
    let hlsl = r#"Buffer<float> scales[4] : register(t2);
        float scale(uint index) { return scales[NonUniformResourceIndex(index)][0]; }
        [shader("compute")] [numthreads(8, 2, 1)] [WaveSize(16, 32)] void count() {}
        [shader("vertex")] float place(uint id : SV_VertexID) : A { return scale(id); }
        [shader("pixel")] [earlydepthstencil] float shade(uint a : A) : SV_Target { return scale(a); }"#;
    let library = accepted(b.finish().unwrap());
    assert_eq!(listing(&library).matches(", !dx.nonuniform").count(), 2);
    assert_like_dxc(&library, hlsl);
}

/// `Pair mix(Pair given, inout uint count, float2 by)`, as DXC names it.
const MIX: &str = "\x01?mix@@YA?AUPair@@U1@AIAIV?$vector@M$01@@@Z";
const PAIR: &str = "struct Pair { float x; float2 yz; bool flag; };";
const EXPORTER: &str = "export Pair mix(Pair given, inout uint count, float2 by) {
    given.yz *= by; given.flag = !given.flag; count += 1; return given;
}";
const IMPORTER: &str = r#"Pair mix(Pair given, inout uint count, float2 by);
    RWStructuredBuffer<float> results : register(u0);
    [shader("compute")] [numthreads(1, 1, 1)] void main() {
        Pair pair = { 1, 2, 3, false }; uint count = 7;
        Pair mixed = mix(pair, count, float2(10, 100));
        results[0] = mixed.x + mixed.yz.x + mixed.yz.y; results[1] = mixed.flag; results[2] = count;
    }"#;

fn mix_types(b: &Builder) -> (Type, [Type; 3]) {
    let pair = b.structure("Pair", &[Type::F32, Type::F32.vector(2), Type::BOOL]);
    (pair, [pair, b.pointer(Type::I32), Type::F32.vector(2)])
}

fn exporter() -> Container {
    let b = start("lib_6_3");
    let (pair, params) = mix_types(&b);
    b.export(MIX, params, pair, |args| {
        let count = b.pointee(args[1]);
        b.store(count, b.add(b.load(count), 1));
        let scaled = b.insert(args[0], 1, b.mul(b.extract(args[0], 1), args[2]));
        b.ret(b.insert(scaled, 2, b.not(b.extract(args[0], 2))));
    });
    accepted(b.finish().unwrap())
}

fn importer() -> Container {
    let b = start("lib_6_3");
    let (pair, params) = mix_types(&b);
    let mix = b.import(MIX, params, pair);
    let results = b.bind("results", Resource::structured_buffer(4).writable(), 0);
    b.entry("main", Stage::Compute, || {
        b.threads([1, 1, 1]);
        let count = b.local(Type::I32, 7);
        let given = b.composite(pair, [1.0.into(), b.vector([2.0, 3.0]), false.into()]);
        let mixed = b.call(mix, [given, b.address(count), b.vector([10.0, 100.0])]);
        let yz = b.extract(mixed, 1);
        let sum = b.add(b.add(b.extract(mixed, 0), b.extract(yz, 0)), b.extract(yz, 1));
        let [flag, count] =
            [b.extract(mixed, 2), b.load(count)].map(|it| b.convert_unsigned(it, Type::F32));
        (0..)
            .zip([sum, flag, count])
            .for_each(|(at, value)| b.store(b.field(results, at, 0, Type::F32), value));
        b.ret(());
    });
    accepted(b.finish().unwrap())
}

#[test]
fn exports_and_imports_link_with_ours_and_with_those_of_dxc() {
    let [exports, imports] = [exporter(), importer()];
    let their_exports = assert_like_dxc(&exports, &[PAIR, EXPORTER].concat());
    let their_imports = assert_like_dxc(&imports, &[PAIR, IMPORTER].concat());
    let (Some(dxc), Some(their_exports), Some(their_imports)) =
        (tool("dxc"), their_exports, their_imports)
    else {
        return;
    };
    for libraries in [[&exports, &imports], [&exports, &their_imports], [&their_exports, &imports]]
    {
        let linked = link(&dxc, libraries, "cs_6_3", "main");
        run(
            &linked,
            1,
            json!([{"binding": "u0", "type": "f32", "zeros": 3, "expect": [321, 1, 8]}]),
        );
    }
}

fn link<const N: usize>(
    dxc: &Path,
    libraries: [&Container; N],
    target: &str,
    entry: &str,
) -> Container {
    let folder = tempfile::tempdir().unwrap();
    let names: Vec<String> = (0..N).map(|number| format!("library{number}")).collect();
    for (name, library) in names.iter().zip(libraries) {
        // The linker wants one compiler's version in all libraries, or none.
        let mut library = library.clone();
        library.remove_part(b"VERS");
        std::fs::write(folder.path().join(name), library.as_bytes()).unwrap();
    }
    let arguments = ["-link", &names.join(";"), "-T", target, "-E", entry, "-Fo", "linked"];
    support::run(Command::new(dxc).current_dir(folder.path()).args(arguments)).success();
    Container::read(&std::fs::read(folder.path().join("linked")).unwrap()).unwrap()
}

/// Values take each way through a record: whole, by a member, by an index that varies, and as zeros.
/// It has no vectors, which DXC's linker cannot take out of a struct that is indexed at run time.
#[test]
fn records_keep_their_values() {
    let types = |b: &Builder| {
        let row = b.structure("Row", &[b.array(Type::BOOL, 2), b.array(Type::I32, 100), Type::I64]);
        let table = b.structure("Table", &[b.array(Type::I32, 3), b.array(row, 2)]);
        (table, [b.pointer(table), table, Type::I32])
    };
    let b = start("lib_6_3");
    let (table, params) = types(&b);
    b.export("change", params, Type::VOID, |args| {
        let [changed, given] = [b.pointee(args[0]), b.local(table, args[1])];
        let rows = |whole, index| at(&b, whole, [1.into(), index]);
        b.store(rows(changed, 0.into()), Value::ZERO);
        b.store(rows(changed, args[2]), b.load(rows(given, 0.into())));
        b.store(at(&b, changed, [0.into(), args[2]]), 5);
        b.ret(());
    });
    let exports = accepted(b.finish().unwrap());

    let b = start("lib_6_3");
    let (table, params) = types(&b);
    let change = b.import("change", params, Type::VOID);
    let words = b.bind("words", Resource::structured_buffer(4).writable(), 0);
    b.entry("main", Stage::Compute, || {
        b.threads([1, 1, 1]);
        let word = |index: u32| b.field(words, index, 0, Type::I32);
        let one = b.load(word(0));
        let own = b.local(table, Value::ZERO);
        let [first, second] = [0, 1].map(|row| at(&b, own, [1.into(), row.into()]));
        b.store(at(&b, first, [0.into(), one]), true);
        b.store(at(&b, first, [1.into(), b.mul(one, 99)]), 7);
        b.store(b.member(first, 2), 1u64 << 40 | 9);
        b.call(change, [b.address(own), b.load(own), one]);

        let places = [first, second].into_iter().flat_map(|row| {
            [
                at(&b, row, [0.into(), 1.into()]),
                at(&b, row, [1.into(), 99.into()]),
                b.member(row, 2),
            ]
        });
        for (place, index) in places.chain([at(&b, own, [0.into(), 1.into()])]).zip(0..) {
            b.store(word(index), b.convert_unsigned(b.load(place), Type::I32));
        }
        b.ret(());
    });
    let imports = accepted(b.finish().unwrap());
    if let Some(dxc) = tool("dxc") {
        let words = json!([{"binding": "u0", "type": "u32", "data": [1, 1, 1, 1, 1, 1, 1], "expect": [0, 0, 0, 1, 7, 9, 5]}]);
        run(&link(&dxc, [&exports, &imports], "cs_6_3", "main"), 1, words);
    }
}

#[test]
fn hit_objects_take_payloads_and_attributes() {
    let b = start("lib_6_9");
    let [payload, hit] = structs(&b);
    let scene = b.bind("scene", Resource::acceleration_structure(), 0);
    b.entry("run", Stage::RayGeneration, || {
        let dx = b.dx();
        let [payload, hit] = [b.local(payload, Value::ZERO), b.local(hit, Value::UNDEF)];
        let address = b.address(payload);
        let object = dx.hit_object_trace_ray(
            scene, 0, 255, 0, 1, 0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 9.0, address,
        );
        dx.hit_object_attributes(object, b.address(hit));
        dx.maybe_reorder_thread(object, b.load(b.member(hit, 1)), 2);
        dx.hit_object_invoke(object, address);
        b.ret(());
    });
    let hlsl = r#"struct [raypayload] Payload { uint ids[7] : read(caller, miss) : write(caller, miss); };
        struct Hit { float2 uv; uint kind; };
        RaytracingAccelerationStructure scene : register(t0);
        [shader("raygeneration")] void run() {
            Payload p = (Payload)0; RayDesc ray = { 0, 0, 0, 0, 0, 0, 1, 9 };
            dx::HitObject object = dx::HitObject::TraceRay(scene, 0, 255, 0, 1, 0, ray, p);
            Hit hit; object.GetAttributes(hit);
            dx::MaybeReorderThread(object, hit.kind, 2);
            dx::HitObject::Invoke(object, p);
        }"#;
    let library = accepted(b.finish().unwrap());
    let text = listing(&library);
    assert!(text.split_once("hitObject_Attributes").unwrap().1.contains("load i32"), "{text}");
    assert_like_dxc(&library, hlsl);
}

/// A library with an entry of each stage that has more than a signature, each with a little of all.
fn library_of_all(options: &Options) -> Container {
    let b = Builder::with_options("lib_6_6".parse().unwrap(), options);
    let [payload, hit] = structs(&b);
    b.bind("unused", Resource::raw_buffer(), 9);
    let settings = b.bind("settings", Resource::constant_buffer(16), 0);
    let images =
        b.bind_array("images", Resource::texture(TextureKind::Texture2D, Format::F32), 10, None);
    let sampler = b.bind("sampler", Resource::sampler(), 0);
    let calls = b.global(Type::I32, 0);
    let height = b.function([], Type::F32, |_| {
        b.store(calls, b.add(b.load(calls), 1));
        let index = b.add(b.load(b.bytes(settings, 4, Type::I32)), b.load(calls));
        let [first, other] =
            [0.into(), index].map(|index| b.handle(images, index, Uniformity::Uniform));
        let sample =
            |image| b.sample(image, sampler, b.vector([0.5, 0.5]), Sampling::new().level(0.0));
        b.ret(b.add(sample(first), sample(other)));
    });
    let entry = |stage: Stage, code: &dyn Fn()| {
        b.entry(stage.name(), stage, || {
            code();
            b.ret(());
        });
    };
    let write = |place| b.store(place, b.call(height, []));

    entry(Stage::Geometry, &|| {
        b.geometry(Primitive::Line, Topology::Points, 1);
        b.store(b.output("A", Format::F32), b.load(b.member(b.input("A", Format::F32), 1)));
        b.dx().emit_stream(0);
    });
    entry(Stage::Hull, &|| {
        b.hull(Hull::new(Domain::Isoline, 2, 2));
        write(b.output("A", Format::F32));
        b.patch_constant_function(|| {
            let factors = b.patch_constant(Semantic::new("SV_TessFactor").rows(2), Format::F32);
            b.repeat(2, Unroll::Auto, |row| write(b.member(factors, row)));
            b.ret(());
        });
    });
    entry(Stage::Domain, &|| {
        b.domain(Domain::Isoline, 2);
        write(b.output("A", Format::F32));
    });
    entry(Stage::Amplification, &|| {
        b.threads([1, 1, 1]);
        let own = b.zeroed_shared(payload);
        // Unrolling makes an index that is out of range, in code that never runs.
        b.repeat(9, Unroll::Full, |index| {
            let is_within = b.compare(Compare::Ult, index, b.dx().thread_id(0));
            b.if_then(is_within, || b.store(at(&b, own, [2.into(), index]), 1));
        });
        b.dx().dispatch_mesh(1, 1, 1, b.address(own));
    });
    entry(Stage::Mesh, &|| {
        b.threads([1, 1, 1]);
        b.mesh(Topology::Lines, 1, 1);
        b.payload(payload);
        b.dx().set_mesh_output_counts(1, 1);
        write(b.member(b.output("A", Format::F32), 0));
    });
    entry(Stage::AnyHit, &|| {
        let [payload, hit] = [b.payload(payload), b.attributes(hit)];
        b.repeat(b.load(b.member(hit, 1)), Unroll::Auto, |index| {
            b.store(at(&b, payload, [2.into(), index]), index);
            b.if_then(b.load(b.member(payload, 1)), || {
                b.dx().ignore_hit();
                write(at(&b, payload, [0.into(), 0.into()]));
            });
        });
    });
    accepted(b.finish().unwrap())
}

#[test]
fn entries_of_a_library_link_to_shaders() {
    let library = library_of_all(&Options::new());
    let Some(dxc) = tool("dxc") else { return };
    for (target, entry) in [
        ("gs", "geometry"),
        ("hs", "hull"),
        ("ds", "domain"),
        ("as", "amplification"),
        ("ms", "mesh"),
    ] {
        link(&dxc, [&library], &format!("{target}_6_6"), entry).validate(&Options::new()).unwrap();
    }
}

#[test]
fn debug_information_changes_no_part_of_a_library() {
    let plain = library_of_all(&Options::new());
    let debug = library_of_all(&Options::new().debug_info(true));
    assert!(debug.part(b"ILDB").is_some());
    assert_eq!(plain.part(b"RDAT").unwrap().data(), debug.part(b"RDAT").unwrap().data());
}

/// The other library may call an export that changes it.
#[test]
fn an_array_value_outlasts_a_call_of_an_import() {
    let b = start("lib_6_3");
    let array = b.global(b.array(Type::I32, 4), Value::ZERO);
    let other = b.import("other", [], Type::VOID);
    b.export("set", [Type::I32], Type::VOID, |index| {
        b.store(b.member(array, index[0]), 7);
        b.ret(());
    });
    b.export("get", [Type::I32], Type::I32, |index| {
        let old = b.load(array);
        b.call(other, []);
        b.ret(b.extract(old, index[0]));
    });
    let text = listing(&accepted(b.finish().unwrap()));
    let (before, after) = text.split_once("call void @other()").unwrap();
    let after = after.split_once("ret i32").unwrap().0;
    assert!(before.matches("load i32").count() == 4 && !after.contains("@global"), "{text}");
}
