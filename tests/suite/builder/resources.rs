//! Resources and their ops, against DXC's for the same HLSL.

use dxil_lowering::builder::*;

use super::against_dxc::assert_like_dxc;
use super::{finish, start};

const FLOAT4: Format = Format::F32.vector(4);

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
        let is_cube = format!("{kind:?}").contains("Cube");
        let compares = kind != TextureKind::Texture3D;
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
            let s = b.bind("s", Resource::sampler(), 0);
            let at = first(b, f, coordinates);
            let rate = first(b, f, axes);
            let plain = Sampling::new();
            let moved = if is_cube { Sampling::new() } else { Sampling::new().offset(-3) };
            let hows = [
                plain,
                moved.level(2),
                plain.bias(b.extract(f, 0)),
                moved.gradients(rate, rate).clamp(1.5),
            ];
            let mut values = hows.map(|how| b.sample(t, s, at, how)).to_vec();
            if compares {
                let c = b.bind("c", Resource::comparison_sampler(), 1);
                let half = plain.compare(0.5);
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
        let xy = first(b, i, 2);
        let z = b.extract(i, 2);
        let none = Value::UNDEF;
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
        RWBuffer<int2> pairs : register(u3); RWStructuredBuffer<uint> counted : register(u4);";
    let code =
        "add(rows[i.x]); add(pair); add(typed[i.x]); add(raw.Load3(i.y)); add(some[i.x][i.xy]);
        add(some[2][i.xy]); add(all[NonUniformResourceIndex(i.y)][i.xy]);
        list[counted.IncrementCounter()] = f.xyz; bytes.Store2(i.x, i.zw); pairs[i.x] = i.yz;";
    for profile in ["ps_6_0", "ps_6_2", "ps_6_6"] {
        compare_pixel(profile, globals, code, |b, [f, i]| {
            let [x, y] = [0, 1].map(|lane| b.extract(i, lane));
            let xy = first(b, i, 2);
            let c = b.bind("C", Resource::constant_buffer(72), 3);
            let image = Resource::texture(TextureKind::Texture2D, FLOAT4);
            let typed = b.bind("typed", Resource::typed_buffer(Format::SNORM.vector(2)), 0);
            let raw = b.bind("raw", Resource::raw_buffer(), 1);
            let some = b.bind_array("some", image, 4, Some(3));
            let all = b.bind_array("all", image, Register::new(0).space(2), None);
            let list = b.bind("list", Resource::structured_buffer(12).writable(), 1);
            let bytes = b.bind("bytes", Resource::raw_buffer().writable(), 2);
            let pairs =
                b.bind("pairs", Resource::typed_buffer(Format::I32.vector(2)).writable(), 3);
            let counted = b.bind("counted", Resource::structured_buffer(4).with_counter(), 4);
            b.store(
                b.field(list, b.dx().buffer_update_counter(counted, 1), 0, Type::F32.vector(3)),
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

#[test]
fn unused_resources_can_be_dropped() {
    for profile in ["cs_6_0", "cs_6_6"] {
        let b = start(profile);
        b.drop_unused_resources();
        let raw = Resource::raw_buffer();
        b.bind("twin", Resource::structured_buffer(8), 1);
        b.load(b.bytes(b.bind("dead", raw, 0), 0, Type::I32));
        let guarded = b.bind("guarded", raw.writable(), 0);
        b.if_then(false, || b.store(b.bytes(guarded, 0, Type::I32), 1));
        let word = b.load(b.bytes(b.bind("source", raw, 1), 0, Type::I32));
        b.store(b.bytes(b.bind("target", raw.writable(), 1), 0, Type::I32), word);
        let hlsl =
            "ByteAddressBuffer source : register(t1); RWByteAddressBuffer target : register(u1);
            [numthreads(1, 1, 1)] void main() { target.Store(0, source.Load(0)); }";
        assert_like_dxc(&finish(b), hlsl);
    }
}
