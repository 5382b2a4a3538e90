//! What wgpu expects of a back end for Direct3D 12, written as its front end would write it.
//!
//! Whole values, zeroing and pointers are in `aggregates`, `@invariant` is in `precision`, and debug
//! information is in `positions`.

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Options};
use serde_json::{Value as Json, json};

use super::against_dxc::assert_like_dxc;
use super::{finish, listing, run, start, words};
use crate::support::Runner;

const IMAGE: TextureKind = TextureKind::Texture2D;

fn buffer(data: &[i32], expected: &[i32]) -> Json {
    json!({"binding": "u0", "type": "i32", "data": data, "expect": expected})
}

fn constants(binding: &str, data: impl IntoIterator<Item = i32>) -> Json {
    json!({"binding": binding, "type": "i32", "data": Vec::from_iter(data)})
}

/// Runs four threads as one wave, which each give one word.
#[track_caller]
fn check_wave(expected: [i32; 4], code: impl FnOnce(&Builder, Value, Place)) -> Container {
    let b = Builder::new("cs_6_0".parse().unwrap());
    b.threads([4, 1, 1]);
    let thread = b.load(b.input("SV_GroupIndex", Format::U32));
    code(&b, thread, words(&b)(thread));
    let container = finish(b);
    let case =
        json!({"groups": [1, 1, 1], "wave_size": 4, "buffers": [buffer(&[0; 4], &expected)]});
    Runner::find().inspect(|runner| runner.check(container.as_bytes(), &case.to_string(), "it"));
    container
}

/// A loop that only `break`, a jump to the block that `body` gets, ends.
fn endless(b: &Builder, body: impl FnOnce(Block)) {
    let after = b.block();
    b.while_loop(Unroll::Auto, || true.into(), || body(after));
    b.jump(after);
    b.enter(after);
}

#[test]
fn one_signed_entry_point_in_each_model_with_no_root_signature() {
    for minor in 0..=9 {
        let options = Options::new().entry("shade");
        let b = Builder::with_options(format!("cs_6_{minor}").parse().unwrap(), &options);
        b.threads([8, 4, 2]);
        b.fast_math(true);
        let word = words(&b)(0.into());
        b.store(word, b.bitcast(b.mul(b.bitcast(b.load(word), Type::F32), 3), Type::I32));

        let container = finish(b);
        let text = listing(&container);
        assert!(container.part(b"RTS0").is_none());
        for part in
            ["@shade()", "fmul fast", "i32 8, i32 4, i32 2}", &format!("i32 6, i32 {minor}}}")]
        {
            assert!(text.contains(part), "{text}");
        }
    }
}

#[test]
fn buffers_and_storage_textures_at_their_registers() {
    let b = start("cs_6_0");
    b.drop_unused_resources();
    b.bind("unused", Resource::raw_buffer(), 9);
    let uniform = b.bind("uniform", Resource::constant_buffer(16), Register::new(0).space(1));
    let storage = b.bind("storage", Resource::raw_buffer(), 0);
    let depth = b.bind("depth", Resource::texture(IMAGE, Format::F32), 1);
    let coherent = b.bind("coherent", Resource::raw_buffer().globally_coherent(), 0);
    let colour = b.bind("colour", Resource::texture(IMAGE, Format::UNORM.vector(4)).writable(), 1);
    let signed = b.bind("signed", Resource::texture(IMAGE, Format::SNORM).writable(), 2);
    let at = b.load(b.bytes(uniform, 0, Type::I32));
    b.store(b.bytes(coherent, 0, Type::I32), b.load(b.bytes(storage, at, Type::I32)));
    let sum = b.add(b.load(b.texel(depth, 0)), b.load(b.texel(signed, 0)));
    b.store(b.texel(colour, 0), b.swizzle(sum, &[0; 4]));

    let hlsl = "cbuffer U : register(b0, space1) { uint4 at; } ByteAddressBuffer storage : register(t0);
        Texture2D<float> depth : register(t1); globallycoherent RWByteAddressBuffer coherent : register(u0);
        RWTexture2D<unorm float4> colour : register(u1); RWTexture2D<snorm float> narrow : register(u2);
        [numthreads(1, 1, 1)] void main() {
            coherent.Store(0, storage.Load(at.x));
            colour[uint2(0, 0)] = depth.Load(0) + narrow[uint2(0, 0)];
        }";
    assert_like_dxc(&finish(b), hlsl);
}

#[test]
fn samplers_come_from_a_heap_and_textures_from_binding_arrays() {
    let b = start("ps_6_0");
    let indices = b.bind("indices", Resource::structured_buffer(4), 0);
    let images = b.bind_array("images", Resource::texture(IMAGE, Format::F32), 1, None);
    let plain = b.bind_array("plain", Resource::sampler(), 0, Some(2048));
    let comparing = b.bind_array("comparing", Resource::comparison_sampler(), 2048, Some(2048));
    let index = b.load(b.input("LOC0", Format::U32));
    let image = b.handle(images, index, Uniformity::NonUniform);
    let look_up = |at: Value| b.load(b.field(indices, at, 0, Type::I32));
    let first = b.handle(plain, look_up(b.add(index, 2)), Uniformity::NonUniform);
    let second = b.handle(comparing, look_up(1.into()), Uniformity::Uniform);
    let how = Sampling::new();
    let sum = b.add(b.sample(image, first, 0.5, how), b.sample(image, second, 0.5, how.compare(1)));
    b.store(b.output("SV_Target", Format::F32), sum);

    let hlsl = "StructuredBuffer<uint> indices : register(t0); Texture2D<float> images[] : register(t1);
        SamplerState plain[2048] : register(s0); SamplerComparisonState comparing[2048] : register(s2048);
        float main(uint index : LOC0) : SV_Target {
            Texture2D<float> image = images[NonUniformResourceIndex(index)];
            return image.Sample(plain[NonUniformResourceIndex(indices[index + 2])], 0.5)
                + image.SampleCmp(comparing[indices[1]], 0.5, 1);
        }";
    assert_like_dxc(&finish(b), hlsl);
}

#[test]
fn special_constants_move_the_vertex_and_instance_index() {
    let b = start("vs_6_0");
    let special = b.bind("special", Resource::constant_buffer(12), 0);
    let location = b.load(b.input("LOC3", Format::U32));
    let sum =
        [("SV_VertexID", 0), ("SV_InstanceID", 4)].into_iter().fold(location, |sum, (name, at)| {
            b.mul(
                sum,
                b.add(b.load(b.input(name, Format::U32)), b.load(b.bytes(special, at, Type::I32))),
            )
        });
    b.store(b.output("LOC1", Format::U32), sum);
    b.store(b.output("SV_Position", Format::F32.vector(4)), 1);

    let hlsl = "cbuffer S : register(b0) { uint vertex0, instance0, other; }
        void main(uint l : LOC3, uint v : SV_VertexID, uint i : SV_InstanceID,
                  out uint sum : LOC1, out float4 position : SV_Position) {
            sum = l * (v + vertex0) * (i + instance0);
            position = 1;
        }";
    assert_like_dxc(&finish(b), hlsl);
}

#[test]
fn a_dynamic_offset_moves_each_access_but_not_the_length() {
    let b = start("cs_6_0");
    let storage = b.bind("storage", Resource::raw_buffer().writable(), 0);
    let offset = b.load(b.bytes(b.bind("offsets", Resource::constant_buffer(16), 0), 4, Type::I32));
    let record = b.bytes(storage, offset, b.structure_at("R", &[(0, Type::I32), (4, Type::I32)]));
    let bytes = b.extract(b.dx().get_dimensions(storage, Value::UNDEF), 0);
    b.store(b.member(record, 0), b.udiv(b.sub(bytes, 8), 4));
    b.atomic(AtomicOpKind::Add, b.member(record, 1), b.neg(3));
    run(&finish(b), 1, json!([constants("b0", [0, 8, 0, 0]), buffer(&[9; 5], &[9, 9, 3, 6, 9])]));
}

#[test]
fn constant_buffers_in_storage_layout_with_clamped_indices() {
    let b = start("cs_6_2");
    let word = words(&b);
    let matrix = b.strided_array(Type::I32.vector(2), 3, 8);
    let halves = b.strided_array(Type::I16.vector(2), 3, 4);
    let inner = b.structure_at("Inner", &[(0, b.strided_array(Type::I32, 5, 4)), (20, halves)]);
    let block =
        b.structure_at("Block", &[(0, Type::I32), (8, inner), (40, matrix), (64, Type::I64)]);
    let whole = b.load(b.bytes(b.bind("immediates", Resource::constant_buffer(80), 0), 0, block));
    let index = b.load(word(0.into()));
    let last = |array, last: u32| b.extract(array, b.dx().umin(index, last));
    let found = [
        last(b.extract(b.extract(whole, 1), 0), 4),
        b.extract(last(b.extract(b.extract(whole, 1), 1), 2), 0),
        b.extract(last(b.extract(whole, 2), 2), 1),
        b.lshr(b.extract(whole, 3), 32),
    ];
    for (value, at) in found.into_iter().zip(0..) {
        b.store(word(at.into()), b.convert_unsigned(value, Type::I32));
    }
    run(&finish(b), 1, json!([constants("b0", 0..20), buffer(&[-1; 4], &[6, 9, 15, 17])]));
}

#[test]
fn an_index_that_inlining_makes_wild_may_be_guarded() {
    let b = start("cs_6_0");
    let word = words(&b)(0.into());
    let table = b.strided_array(Type::I32.vector(4), 4, 16);
    let uniform = b.bind("uniform", Resource::constant_buffer(64), 0);
    let get = b.function([Type::I32], Type::I32, |x| {
        b.ret(b.extract(b.extract(b.load(b.bytes(uniform, 0, table)), x[0]), 0));
    });
    let is_set = b.compare(Compare::Eq, b.load(word), 7);
    b.store(word, b.call(get, [2.into()]));
    b.if_then(is_set, || b.store(word, b.add(b.call(get, [9.into()]), b.call(get, [(-1).into()]))));
    run(&finish(b), 1, json!([constants("b0", 0..16), buffer(&[0], &[8])]));
}

#[test]
fn an_external_texture_is_an_argument() {
    let b = start("ps_6_0");
    let plane = Resource::texture(IMAGE, Format::F32.vector(4));
    let resources = [plane, plane, plane, Resource::constant_buffer(208)];
    let params = resources.map(|resource| b.resource_type(resource));
    let load = b.function(params, Type::F32.vector(4), |x| {
        let planes = b.load(b.bytes(x[3], 200, Type::I32));
        b.if_then(b.compare(Compare::Eq, planes, 1), || b.ret(b.load(b.texel(x[0], 0))));
        b.ret(b.add(b.load(b.texel(x[1], 0)), b.load(b.texel(x[2], 0))));
    });
    let handles = resources.into_iter().zip(0..).map(|(resource, at)| b.bind("r", resource, at));
    b.store(b.output("SV_Target", Format::F32.vector(4)), b.call(load, handles));

    let hlsl = "Texture2D p0 : register(t0), p1 : register(t1), p2 : register(t2);
        cbuffer P : register(b3) { float4 rows[12]; uint4 last; }
        float4 main() : SV_Target { if (last.z == 1) return p0.Load(0); return p1.Load(0) + p2.Load(0); }";
    assert_like_dxc(&finish(b), hlsl);
}

#[test]
fn fragment_inputs_stay_unread_and_outputs_blend() {
    let b = start("ps_6_1");
    let input = |name, how, format| b.input(Semantic::new(name).interpolation(how), format);
    input("LOC0", Interpolation::NoPerspectiveSample, Format::F32.vector(2));
    let corner = input("LOC2", Interpolation::Flat, Format::F32);
    let position =
        input("SV_Position", Interpolation::NoPerspectiveCentroid, Format::F32.vector(4));
    let weights = input("SV_Barycentrics", Interpolation::NoPerspective, Format::F32.vector(3));
    let view = b.convert_unsigned(b.load(b.input("SV_ViewID", Format::U32)), Type::F32);
    let far = b.dx().attribute_at_vertex(Type::F32, b.signature_id(corner), 0, 0, 2);
    // Without a plain load, DXC leaves the input out of its dependency table.
    let far = b.sub(far, b.load(corner));
    b.store(b.output("SV_Target0", Format::F32), b.mul(far, b.load(b.member(weights, 2))));
    b.store(b.output("SV_Target1", Format::F32), b.fdiv(1.0, b.load(b.member(position, 3))));
    b.store(b.output("SV_DepthGreaterEqual", Format::F32), view);

    let hlsl = "void main(noperspective sample float2 unread : LOC0, nointerpolation float corner : LOC2,
            noperspective centroid float4 position : SV_Position, noperspective float3 weights : SV_Barycentrics,
            uint view : SV_ViewID, out float first : SV_Target0, out float second : SV_Target1,
            out float depth : SV_DepthGreaterEqual) {
        first = (GetAttributeAtVertex(corner, 2) - corner) * weights.z;
        second = 1 / position.w;
        depth = view;
    }";
    assert_like_dxc(&finish(b), hlsl);
}

#[test]
fn code_goes_on_after_discard() {
    let b = start("ps_6_0");
    let x = b.load(b.input("LOC0", Format::F32));
    b.if_then(b.compare(Compare::Flt, x, 0), || b.dx().discard(true));
    b.store(b.output("SV_Target", Format::F32), b.dx().deriv_fine_x(x));
    let text = listing(&finish(b));
    assert!(text.find("; Discard(").unwrap() < text.find("; DerivFineX(").unwrap(), "{text}");
    assert_eq!(text.matches("ret void").count(), 1, "{text}");
}

#[test]
fn a_counter_in_two_words_bounds_a_loop() {
    check_wave([6; 4], |b, _, result| {
        let bound = b.local(Type::I32.vector(2), b.vector([0, 6]));
        endless(b, |after| {
            let left = b.load(bound);
            let [high, low] = [0, 1].map(|lane| b.extract(left, lane));
            b.if_then(b.compare(Compare::Eq, b.or(high, low), 0), || b.jump(after));
            let borrow = b.convert_unsigned(b.compare(Compare::Eq, low, 0), Type::I32);
            b.store(bound, b.sub(left, b.vector([borrow, 1.into()])));
            b.store(result, b.add(b.load(result), 1));
        });
    });
}

#[test]
fn guarded_arithmetic_keeps_its_guards() {
    let b = start("cs_6_0");
    let word = words(&b);
    let [least, minus_one, zero, seven] = [0, 1, 2, 3].map(|at| b.load(word(at.into())));
    let divide = |left, right| {
        let overflows =
            b.and(b.compare(Compare::Eq, left, i32::MIN), b.compare(Compare::Eq, right, -1));
        b.sdiv(left, b.select(b.or(overflows, b.compare(Compare::Eq, right, 0)), 1, right))
    };
    let float = b.convert_signed(b.neg(seven), Type::F32);
    let remainder = b.sub(float, b.mul(4, b.dx().round_z(b.fdiv(float, 4))));
    let results = [
        (divide(least, minus_one), i32::MIN),
        (divide(seven, zero), 7),
        (b.dx().imax(least, b.neg(least)), i32::MIN),
        (b.add(least, minus_one), i32::MAX),
        (b.shl(seven, b.add(seven, 26)), 14),
        (b.convert_signed(remainder, Type::I32), -3),
        (
            b.convert_signed(b.dx().fmin(b.mul(float, -1e20), 2_147_483_520), Type::I32),
            2_147_483_520,
        ),
        (b.dx().ubfe(b.dx().umin(seven, 2), 30, minus_one), 3),
    ];
    results.iter().zip(0..).for_each(|(&(value, _), at)| b.store(word(at.into()), value));
    let data = [i32::MIN, -1, 0, 7, 0, 0, 0, 0];
    run(&finish(b), 1, json!([buffer(&data, &results.map(|(_, expected)| expected))]));
}

#[test]
fn barriers_and_a_uniform_load() {
    let container = check_wave([30; 4], |b, thread, result| {
        let fence = |memory| b.dx().barrier(BarrierMode::SYNC_THREAD_GROUP | memory);
        let shared = b.shared(b.array(Type::I32, 300));
        b.store(b.member(shared, thread), b.mul(thread, 10));
        fence(BarrierMode::GROUP_SHARED_FENCE);
        let whole = b.load(shared);
        fence(BarrierMode::GROUP_SHARED_FENCE);
        b.store(b.member(shared, thread), 0);
        fence(BarrierMode::UAV_FENCE_GLOBAL);
        b.store(result, b.extract(whole, b.or(thread, 3)));
    });
    let text = listing(&container);
    assert_eq!([9, 3].map(|mode| text.matches(&format!("(i32 80, i32 {mode})")).count()), [2, 1]);
}

/// The value is read before the barrier, though nothing of this thread's writes to its memory.
#[test]
fn a_shared_array_is_read_where_it_was_loaded() {
    let b = start("cs_6_0");
    let word = words(&b)(0.into());
    let shared = b.shared(b.array(Type::I32, 4));
    b.store(b.member(shared, b.load(word)), 1);
    let whole = b.load(shared);
    b.dx().barrier(BarrierMode::SYNC_THREAD_GROUP | BarrierMode::GROUP_SHARED_FENCE);
    b.store(word, b.extract(whole, b.load(word)));
    let text = listing(&finish(b));
    assert!(
        text.rfind("load i32, i32 addrspace(3)*").unwrap() < text.find("; Barrier(").unwrap(),
        "{text}"
    );
}

#[test]
fn subgroup_numbers_and_an_inclusive_scan() {
    check_wave([101, 103, 106, 110], |b, thread, result| {
        let lanes = b.dx().wave_get_lane_count();
        let count = b.udiv(b.add(lanes, 3), lanes);
        let own = b.add(thread, 1);
        let before = b.dx().wave_prefix_op(own, WaveOpKind::Sum, SignedOpKind::Unsigned);
        b.store(result, b.add(b.add(b.mul(count, 100), b.udiv(thread, lanes)), b.add(before, own)));
    });
}

#[test]
fn a_wave_op_before_break_sees_the_lanes_of_its_trip() {
    let lanes = |b: &Builder| b.dx().wave_active_op(1, WaveOpKind::Sum, SignedOpKind::Unsigned);
    for (is_inside, expected) in [(true, 2), (false, 4)] {
        check_wave([expected; 4], |b, thread, result| {
            let key = b.udiv(thread, 2);
            endless(b, |after| {
                b.if_then(b.compare(Compare::Eq, b.dx().wave_read_lane_first(key), key), || {
                    b.if_then(is_inside, || b.store(result, lanes(b)));
                    b.jump(after);
                });
            });
            b.if_then(!is_inside, || b.store(result, lanes(b)));
        });
    }
}

#[test]
fn a_ray_query_is_a_local_with_a_state_word() {
    let b = start("cs_6_5");
    let scene = b.bind("scene", Resource::acceleration_structure(), 0);
    let word = words(&b)(0.into());
    let query = b.local(Type::I32, b.dx().allocate_ray_query(RayFlags::default()));
    let is_started = b.local(Type::BOOL, false);
    let status = b.function([b.pointer(Type::I32), Type::BOOL], Type::I32, |x| {
        b.if_then(b.not(x[1]), || b.ret(0));
        b.dx().ray_query_proceed(b.load(b.pointee(x[0])));
        b.ret(b.dx().ray_query_committed_status(b.load(b.pointee(x[0]))));
    });
    let flags = b.load(word);
    b.if_then(b.compare(Compare::Ne, b.and(flags, 3), 3), || {
        b.dx().ray_query_trace_ray_inline(b.load(query), scene, flags, 255, 0, 0, 0, 0, 0, 0, 1, 9);
        b.store(is_started, true);
    });
    b.store(word, b.call(status, [b.address(query), b.load(is_started)]));

    let hlsl = "RaytracingAccelerationStructure scene : register(t0); RWByteAddressBuffer words : register(u0);
        [numthreads(1, 1, 1)] void main() {
            RayQuery<0> query;
            RayDesc ray = { 0, 0, 0, 0, 0, 0, 1, 9 };
            uint flags = words.Load(0), status = 0;
            if ((flags & 3) != 3) {
                query.TraceRayInline(scene, flags, 255, ray);
                query.Proceed();
                status = query.CommittedStatus();
            }
            words.Store(0, status);
        }";
    assert_like_dxc(&finish(b), hlsl);
}

#[test]
fn atomics_on_storage_and_texels() {
    let b = start("cs_6_6");
    let storage = b.bind("storage", Resource::raw_buffer().writable(), 0);
    let image = b.bind("image", Resource::texture(IMAGE, Format::U32).writable(), 1);
    let old = b.atomic(AtomicOpKind::UMax, b.texel(image, 0), 5);
    let old = b.compare_exchange(b.bytes(storage, 0, Type::I32), old, 6);
    b.atomic(
        AtomicOpKind::UMin,
        b.bytes(storage, 8, Type::I64),
        b.convert_unsigned(old, Type::I64),
    );

    let hlsl = "RWByteAddressBuffer storage : register(u0); RWTexture2D<uint> image : register(u1);
        [numthreads(1, 1, 1)] void main() {
            uint first, second;
            InterlockedMax(image[uint2(0, 0)], 5, first);
            storage.InterlockedCompareExchange(0, first, 6, second);
            storage.InterlockedMin64(8, (uint64_t)second);
        }";
    assert_like_dxc(&finish(b), hlsl);
}
