//! Built shaders beside what DXC makes of the same HLSL.

use std::collections::BTreeSet;
use std::process::Command;

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Options};
use regex_lite::Regex;
use serde_json::Value as Json;

use super::{finish, listing, start};
use crate::support::{run, tool};

const FLOAT4: Format = Format::F32.vector(4);

/// Checks that the signature, pipeline and feature parts are equal byte for byte, and that the
/// flags, the resources and the calls that touch resources and signatures are equal.
#[track_caller]
pub(super) fn assert_like_dxc(ours: &Container, hlsl: &str) {
    let Some(dxc) = tool("dxc") else { return };
    let (summary, folder) = (facts(ours), tempfile::tempdir().unwrap());
    let (source, output) = (folder.path().join("in.hlsl"), folder.path().join("out.dxo"));
    std::fs::write(&source, hlsl).unwrap();
    let option = |name: &str| summary[name].as_str().unwrap();
    let mut command = Command::new(dxc);
    command.args(["-T", option("target"), "-validator-version", option("validator_version")]);
    command.args(hlsl.contains("16_t").then_some("-enable-16bit-types"));
    run(command.arg(source).arg("-Fo").arg(&output)).success();
    let theirs = Container::read(&std::fs::read(output).unwrap()).unwrap();

    for key in ["flags", "entries", "resources", "signatures"] {
        assert!(!summary[key].is_null(), "a summary has no {key}");
        assert_eq!(summary[key], facts(&theirs)[key], "{key} of {hlsl}");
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
    let text = listing(container);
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

/// An input or output: its declaration in HLSL up to its name, its semantic, and its format.
type Element = (&'static str, &'static str, Semantic, Format);

fn element(declaration: &'static str, name: &'static str) -> Element {
    let words: Vec<&str> = declaration.split(' ').collect();
    let (ty, modes) = words.split_last().unwrap();
    let scalar = ty.trim_end_matches(['1', '2', '3', '4']);
    let format = match scalar {
        "float" => Format::F32,
        "uint" => Format::U32,
        "int" => Format::I32,
        "bool" => Format::BOOL,
        "float16_t" => Format::F16,
        "uint16_t" => Format::U16,
        _ => Format::I16,
    };
    let (stem, rows) =
        name.split_once('[').map_or((name, None), |(stem, rows)| (stem, rows[..1].parse().ok()));
    let semantic = rows.into_iter().fold(Semantic::new(stem), Semantic::rows);
    let mode = match modes {
        [] => None,
        ["nointerpolation"] => Some(Interpolation::Flat),
        ["linear"] => Some(Interpolation::Linear),
        ["centroid"] => Some(Interpolation::Centroid),
        ["sample"] => Some(Interpolation::Sample),
        ["noperspective"] => Some(Interpolation::NoPerspective),
        ["noperspective", "centroid"] => Some(Interpolation::NoPerspectiveCentroid),
        _ => Some(Interpolation::NoPerspectiveSample),
    };
    let semantic = mode.into_iter().fold(semantic, Semantic::interpolation);
    (declaration, name, semantic, format.vector(ty[scalar.len()..].parse().unwrap_or(1)))
}

/// Compares a shader that writes the sum of the first lane of each input to all of each output.
/// An element is written `float2 TEXCOORD1`, or `float2 TEXCOORD1[3]` for an array.
#[track_caller]
fn compare_signatures(profile: &str, inputs: &[&'static str], outputs: &[&'static str]) {
    let parse =
        |text: &&'static str| text.rsplit_once(' ').map(|(ty, name)| element(ty, name)).unwrap();
    let (b, mut parameters, mut code) = (start(profile), Vec::new(), String::new());
    let mut declare = |direction: &str, declaration: &str, name: &str| {
        let (semantic, rows) = name.split_at(name.find('[').unwrap_or(name.len()));
        let variable = format!("v{}", parameters.len());
        parameters.push(format!("{direction} {declaration} {variable}{rows} : {semantic}"));
        (variable, rows.get(1..2).map(|rows| rows.parse::<u32>().unwrap()))
    };
    let mut sum = Value::from(0.0);
    for (declaration, name, semantic, format) in inputs.iter().map(parse) {
        let ((variable, rows), mut input) =
            (declare("in", declaration, name), b.input(semantic, format));
        code += &format!("sum += {variable}{}.x;", if rows.is_some() { "[uint(sum)]" } else { "" });
        if rows.is_some() {
            input = b.member(input, b.convert_unsigned(sum, Type::I32));
        }
        sum = b.add(sum, b.convert_unsigned(b.swizzle(b.load(input), &[0]), Type::F32));
    }
    for (declaration, name, semantic, format) in outputs.iter().map(parse) {
        let ((variable, rows), output) =
            (declare("out", declaration, name), b.output(semantic, format));
        let ty = match declaration.rsplit(' ').next().unwrap().trim_end_matches(['2', '3', '4']) {
            "float" => Type::F32,
            "float16_t" => Type::F16,
            "int16_t" | "uint16_t" => Type::I16,
            _ => Type::I32,
        };
        let lanes = declaration[declaration.len() - 1..].parse().unwrap_or(1);
        let value = match declaration.contains("bool") {
            true => b.compare(Compare::Ne, sum, 0.0),
            false => b.convert_unsigned(sum, ty),
        };
        let value = b.swizzle(value, &vec![0; lanes]);
        for row in 0..rows.unwrap_or(1) {
            code +=
                &format!("{variable}{} = sum;", rows.map_or(String::new(), |_| format!("[{row}]")));
            b.store(rows.map_or(output, |_| b.member(output, row)), value);
        }
    }
    let hlsl = format!("void main({}) {{ float sum = 0; {code} }}", parameters.join(", "));
    assert_like_dxc(&finish(b), &hlsl);
}

const VARYINGS: [&str; 16] = [
    "float2 A",
    "centroid float2 B",
    "nointerpolation float C",
    "uint2 D",
    "float2 E",
    "sample float3 F",
    "noperspective float G",
    "noperspective centroid float3 H",
    "noperspective sample float2 I",
    "linear float3 J4[3]",
    "float K[2]",
    "int L",
    "bool2 M",
    "float4 SV_Position",
    "float2 SV_ClipDistance0",
    "float3 SV_CullDistance1",
];

#[test]
fn vertex_signatures() {
    let inputs =
        ["float3 POSITION", "uint SV_VertexID", "int2 BONES1[2]", "uint SV_InstanceID", "bool2 B"];
    compare_signatures("vs_6_0", &inputs, &VARYINGS);
    let outputs = [
        "uint SV_RenderTargetArrayIndex",
        "uint SV_ViewportArrayIndex",
        "uint SV_ShadingRate",
        "float4 sv_position",
    ];
    compare_signatures("vs_6_4", &["uint SV_ViewID", "float4 SV_Position"], &outputs);
    let inputs = ["int SV_StartVertexLocation", "uint SV_StartInstanceLocation", "float A"];
    compare_signatures("vs_6_8", &inputs, &["float SV_ClipDistance[2]", "uint SV_InstanceID"]);
    let narrow = ["float16_t2 A", "float B", "float16_t C", "uint16_t D", "uint E", "int16_t3 F"];
    compare_signatures("vs_6_2", &narrow, &narrow);
}

#[test]
fn pixel_signatures() {
    compare_signatures(
        "ps_6_0",
        &VARYINGS,
        &["float4 SV_Target", "uint2 SV_Target3", "float SV_Depth"],
    );
    let inputs = [
        "uint A",
        "uint SV_PrimitiveID",
        "bool SV_IsFrontFace",
        "uint SV_SampleIndex",
        "uint SV_Coverage",
        "uint SV_RenderTargetArrayIndex",
        "uint SV_ViewportArrayIndex",
        "uint SV_InstanceID",
    ];
    compare_signatures(
        "ps_6_0",
        &inputs,
        &["uint SV_Coverage", "uint SV_StencilRef", "float3 SV_Target1"],
    );
    let inputs = [
        "centroid float4 SV_Position",
        "uint SV_InnerCoverage",
        "uint SV_ViewID",
        "uint SV_ShadingRate",
    ];
    compare_signatures("ps_6_4", &inputs, &["float SV_DepthGreaterEqual"]);
    let inputs = [
        "sample float4 SV_Position",
        "float3 SV_Barycentrics",
        "noperspective float3 SV_Barycentrics1",
    ];
    compare_signatures("ps_6_1", &inputs, &["float SV_DepthLessEqual", "int4 SV_Target7"]);
    compare_signatures(
        "ps_6_6",
        &["float16_t3 A", "float B", "float16_t C"],
        &["float16_t4 SV_Target"],
    );
}

/// Compares a pixel shader whose `code` has the inputs `f` and `i`, and adds values to the target.
#[track_caller]
fn compare_pixel(
    profile: &str,
    globals: &str,
    code: &str,
    build: impl FnOnce(&Builder, [Value; 2]) -> Vec<Value>,
) {
    let b = start(profile);
    let inputs =
        [b.input("F", FLOAT4), b.input("I", Format::I32.vector(4))].map(|input| b.load(input));
    // All of both inputs is used, so that the usage masks do not depend on the code.
    let terms = [build(&b, inputs), inputs.to_vec()]
        .concat()
        .into_iter()
        .flat_map(|value| (0..b.type_of(value).lanes()).map(move |lane| (value, lane)));
    let sum = terms.fold(Value::from(0.0), |sum, (value, lane)| {
        b.add(sum, b.convert_signed(b.swizzle(value, &[lane]), Type::F32))
    });
    b.store(b.output("SV_Target", Format::F32), sum);
    let hlsl = format!(
        "{globals}
        static float sum;
        template<typename T, int N> void add(vector<T, N> v) {{ [unroll] for (int n = 0; n < N; n++) sum += v[n]; }}
        void add1(float v) {{ sum += v; }}
        float main(float4 f : F, int4 i : I) : SV_Target {{ {code} add(f); add(i); return sum; }}"
    );
    assert_like_dxc(&finish(b), &hlsl);
}

/// Each kind with its axes and its coordinates.
const KINDS: [(TextureKind, usize, usize); 7] = [
    (TextureKind::Texture1D, 1, 1),
    (TextureKind::Texture1DArray, 1, 2),
    (TextureKind::Texture2D, 2, 2),
    (TextureKind::Texture2DArray, 2, 3),
    (TextureKind::Texture3D, 3, 3),
    (TextureKind::TextureCube, 3, 3),
    (TextureKind::TextureCubeArray, 3, 4),
];

fn first(b: &Builder, vector: Value, count: usize) -> Value {
    b.swizzle(vector, &[0, 1, 2, 3][..count])
}

#[test]
fn sampling_each_kind_of_texture() {
    for (kind, axes, coordinates) in KINDS {
        let (is_cube, compares) =
            (format!("{kind:?}").contains("Cube"), kind != TextureKind::Texture3D);
        let (at, rate) = (format!("f.{}", &"xyzw"[..coordinates]), format!("f.{}", &"xyz"[..axes]));
        let (gathers, offset) = (axes == 2 || is_cube, if is_cube { "" } else { ", -3" });
        let globals = format!(
            "{kind:?}<float3> t : register(t2, space1); SamplerState s : register(s0);
            SamplerComparisonState c : register(s1);"
        );
        let mut code = format!(
            "add(t.Sample(s, {at})); add(t.SampleLevel(s, {at}, 2{offset})); add(t.SampleBias(s, {at}, f.x));
            add(t.SampleGrad(s, {at}, {rate}, {rate}{offset}, 1.5));"
        );
        if compares {
            code += &format!(
                "add1(t.SampleCmp(c, {at}, 0.5)); add1(t.SampleCmpLevelZero(c, {at}, f.y{offset}));
                add1(t.SampleCmpLevel(c, {at}, 0.5, 3)); add1(t.SampleCmpBias(c, {at}, 0.5, 1));
                add1(t.SampleCmpGrad(c, {at}, 0.5, {rate}, {rate}));"
            );
        }
        if gathers {
            code +=
                &format!("add(t.GatherBlue(s, {at}{offset})); add(t.GatherCmp(c, {at}, 0.25));");
        }
        compare_pixel("ps_6_8", &globals, &code, |b, [f, _]| {
            let t = b.bind(
                "t",
                Resource::texture(kind, Format::F32.vector(3)),
                Register::new(2).space(1),
            );
            let (s, at, rate) =
                (b.bind("s", Resource::sampler(), 0), first(b, f, coordinates), first(b, f, axes));
            let (plain, moved) = (
                Sampling::new(),
                if is_cube { Sampling::new() } else { Sampling::new().offset(-3) },
            );
            let hows = [
                plain,
                moved.level(2),
                plain.bias(b.extract(f, 0)),
                moved.gradients(rate, rate).clamp(1.5),
            ];
            let mut values = hows.map(|how| b.sample(t, s, at, how)).to_vec();
            if compares {
                let (c, half) =
                    (b.bind("c", Resource::comparison_sampler(), 1), plain.compare(0.5));
                let at_zero = moved.compare(b.extract(f, 1)).level(0);
                let hows = [half, at_zero, half.level(3), half.bias(1), half.gradients(rate, rate)];
                values.extend(hows.map(|how| b.sample(t, c, at, how)));
                if gathers {
                    values.extend([
                        b.gather(t, s, at, 2, moved),
                        b.gather(t, c, at, 0, plain.compare(0.25)),
                    ]);
                }
            }
            values
        });
    }
}

#[test]
fn texels_of_each_kind_of_texture() {
    for (profile, (kind, _, coordinates)) in ["ps_6_0", "ps_6_7"]
        .into_iter()
        .flat_map(|profile| KINDS[..5].iter().map(move |&kind| (profile, kind)))
    {
        let at = format!("i.{}", &"xyz"[..coordinates]);
        let globals = format!(
            "{kind:?}<int2> t : register(t0); RW{kind:?}<unorm float4> u : register(u1);
            globallycoherent RW{kind:?}<uint> a : register(u2); RasterizerOrdered{kind:?}<float> r : register(u3);"
        );
        let code = format!(
            "add(t[{at}]); add(t.mips[i.w][{at}]); add(u[{at}]); u[{at}] = f; r[{at}] = f.x;
            uint old; InterlockedMin(a[{at}], 7, old); add1(old);
            InterlockedCompareExchange(a[{at}], 1, 2, old); add1(old);"
        );
        compare_pixel(profile, &globals, &code, |b, [f, i]| {
            let (texture, at) =
                (|format| Resource::texture(kind, format), first(b, i, coordinates));
            let t = b.bind("t", texture(Format::I32.vector(2)), 0);
            let u = b.texel(b.bind("u", texture(Format::UNORM.vector(4)).writable(), 1), at);
            let a = b.texel(b.bind("a", texture(Format::U32).globally_coherent(), 2), at);
            let loaded =
                [b.texel(t, at), b.texel_at(t, at, b.extract(i, 3)), u].map(|texel| b.load(texel));
            b.store(u, f);
            b.store(
                b.texel(b.bind("r", texture(Format::F32).rasterizer_ordered(), 3), at),
                b.extract(f, 0),
            );
            [&loaded[..], &[b.atomic(AtomicOpKind::UMin, a, 7), b.compare_exchange(a, 1, 2)]]
                .concat()
        });
    }
}

#[test]
fn multisampled_wide_and_feedback_textures() {
    let globals =
        "Texture2DMS<float4, 4> m : register(t0); Texture2DMSArray<uint2> n : register(t1);
        Texture2D<float16_t4> h : register(t2); RWTexture2DMS<float4> w : register(u1);
        RWTexture2D<uint64_t> k : register(u2); SamplerState s : register(s0);
        FeedbackTexture2D<SAMPLER_FEEDBACK_MIP_REGION_USED> used : register(u3);";
    let code = "add(m.Load(i.xy, i.z)); add(n.Load(i.xyz, 1)); add(h.Sample(s, f.xy)); w.sample[i.z][i.xy] = f;
        InterlockedMax(k[i.xy], 5); used.WriteSamplerFeedbackLevel(h, s, f.xy, 1);";
    compare_pixel("ps_6_7", globals, code, |b, [f, i]| {
        use TextureKind::*;
        let (xy, z, none) = (first(b, i, 2), b.extract(i, 2), Value::UNDEF);
        let m = b.bind("m", Resource::texture(Texture2DMS, FLOAT4).samples(4), 0);
        let n = b.bind("n", Resource::texture(Texture2DMSArray, Format::U32.vector(2)), 1);
        let h = b.bind("h", Resource::texture(Texture2D, Format::F16.vector(4)), 2);
        let w = b.bind("w", Resource::texture(Texture2DMS, FLOAT4).writable(), 1);
        let k = b.bind("k", Resource::texture(Texture2D, Format::U64).writable(), 2);
        let used = b.bind("used", Resource::feedback_texture(Feedback::MipRegionUsed), 3);
        let s = b.bind("s", Resource::sampler(), 0);
        b.store(b.texel_at(w, xy, z), f);
        b.atomic(AtomicOpKind::UMax, b.texel(k, xy), 5);
        b.dx().write_sampler_feedback_level(
            used,
            h,
            s,
            b.extract(f, 0),
            b.extract(f, 1),
            none,
            none,
            1,
        );
        let loaded =
            [b.texel_at(m, xy, z), b.texel_at(n, first(b, i, 3), 1)].map(|texel| b.load(texel));
        vec![loaded[0], loaded[1], b.sample(h, s, first(b, f, 2), Sampling::new())]
    });
}

#[test]
fn buffers_and_arrays_of_resources() {
    let globals = "cbuffer C : register(b3) { float4 rows[4]; int2 pair; };
        Buffer<snorm float2> typed : register(t0); ByteAddressBuffer raw : register(t1);
        Texture2D<float4> some[3] : register(t4); Texture2D<float4> all[] : register(t0, space2);
        RWStructuredBuffer<float3> list : register(u1); RWByteAddressBuffer bytes : register(u2);
        RWBuffer<int2> pairs : register(u3);";
    let code =
        "add(rows[i.x]); add(pair); add(typed[i.x]); add(raw.Load3(i.y)); add(some[i.x][i.xy]);
        add(some[2][i.xy]); add(all[NonUniformResourceIndex(i.y)][i.xy]);
        list[list.IncrementCounter()] = f.xyz; bytes.Store2(i.x, i.zw); pairs[i.x] = i.yz;";
    for profile in ["ps_6_0", "ps_6_2", "ps_6_6"] {
        compare_pixel(profile, globals, code, |b, [f, i]| {
            let ([x, y], xy) = ([0, 1].map(|lane| b.extract(i, lane)), first(b, i, 2));
            let (c, image) = (
                b.bind("C", Resource::constant_buffer(72), 3),
                Resource::texture(TextureKind::Texture2D, FLOAT4),
            );
            let typed = b.bind("typed", Resource::typed_buffer(Format::SNORM.vector(2)), 0);
            let raw = b.bind("raw", Resource::raw_buffer(), 1);
            let some = b.bind_array("some", image, 4, Some(3));
            let all = b.bind_array("all", image, Register::new(0).space(2), None);
            let list = b.bind("list", Resource::structured_buffer(12).with_counter(), 1);
            let bytes = b.bind("bytes", Resource::raw_buffer().writable(), 2);
            let pairs =
                b.bind("pairs", Resource::typed_buffer(Format::I32.vector(2)).writable(), 3);
            b.store(
                b.field(list, b.dx().buffer_update_counter(list, 1), 0, Type::F32.vector(3)),
                first(b, f, 3),
            );
            b.store(b.bytes(bytes, x, Type::I32.vector(2)), b.swizzle(i, &[2, 3]));
            b.store(b.texel(pairs, x), b.swizzle(i, &[1, 2]));
            let places = [
                b.bytes(c, b.mul(x, 16), Type::F32.vector(4)),
                b.bytes(c, 64, Type::I32.vector(2)),
                b.texel(typed, x),
                b.bytes(raw, y, Type::I32.vector(3)),
                b.texel(b.handle(some, x, Uniformity::Uniform), xy),
                b.texel(b.handle(some, 2, Uniformity::NonUniform), xy),
                b.texel(b.handle(all, y, Uniformity::NonUniform), xy),
            ];
            places.map(|place| b.load(place)).to_vec()
        });
    }
}

#[test]
fn early_depth_and_evaluation() {
    let b = start("ps_6_1");
    b.early_depth_stencil();
    let (smooth, flat) = (
        b.input("A", Format::F32),
        b.input(Semantic::new("B").interpolation(Interpolation::Flat), Format::F32),
    );
    let centroid = b.dx().eval_centroid(Type::F32, b.signature_id(smooth), 0, 0);
    let corner = b.dx().attribute_at_vertex(Type::F32, b.signature_id(flat), 0, 0, 2);
    b.store(
        b.output("SV_Target", Format::F32),
        b.add(b.add(centroid, corner), b.add(b.load(smooth), b.load(flat))),
    );
    let hlsl =
        "[earlydepthstencil] float main(float a : A, nointerpolation float b : B) : SV_Target {
        return EvaluateAttributeCentroid(a) + GetAttributeAtVertex(b, 2) + a + b;
    }";
    assert_like_dxc(&finish(b), hlsl);
}

#[test]
fn wave_sizes_and_a_ray_query() {
    for (profile, lanes, preferred, size) in
        [("cs_6_6", 32..=32, None, "32"), ("cs_6_8", 16..=64, Some(32), "16, 64, 32")]
    {
        let b = start(profile);
        b.wave_size(lanes, preferred);
        let scene = b.bind("scene", Resource::acceleration_structure(), 0);
        let hits = b.bind("hits", Resource::typed_buffer(Format::U32).writable(), 0);
        let query = b.dx().allocate_ray_query(RayFlags::FORCE_OPAQUE);
        b.dx().ray_query_trace_ray_inline(
            query,
            scene,
            RayFlags::default(),
            255,
            0,
            0,
            0,
            0,
            0,
            0,
            1,
            9,
        );
        let found = b.convert_unsigned(b.dx().ray_query_proceed(query), Type::I32);
        b.store(b.texel(hits, b.load(b.input("SV_GroupIndex", Format::U32))), found);
        let hlsl = format!(
            "RaytracingAccelerationStructure scene : register(t0); RWBuffer<uint> hits : register(u0);
            [WaveSize({size})] [numthreads(1, 1, 1)] void main(uint index : SV_GroupIndex) {{
                RayQuery<RAY_FLAG_FORCE_OPAQUE> query;
                RayDesc ray = {{ 0, 0, 0, 0, 0, 0, 1, 9 }};
                query.TraceRayInline(scene, 0, 255, ray);
                hits[index] = query.Proceed();
            }}"
        );
        assert_like_dxc(&finish(b), &hlsl);
    }
}
