//! Arrays and structs as values, in variables and in buffers, and pointers to them.

use dxil_lowering::Container;
use dxil_lowering::builder::*;
use serde_json::json;

use super::{finish, instructions, listing, run, start, words};

fn barrier(b: &Builder) {
    b.dx().barrier(BarrierMode::SYNC_THREAD_GROUP | BarrierMode::GROUP_SHARED_FENCE);
}

/// The bytes of all group-shared variables.
fn shared_bytes(container: &Container) -> u32 {
    let variable = r"addrspace\(3\) global (?:\[(\d+) x )?(\w+)";
    let size = |found: regex_lite::Captures| {
        let bytes = match &found[2] {
            "half" | "i16" => 2,
            "double" | "i64" => 8,
            _ => 4,
        };
        bytes * found.get(1).map_or(1, |count| count.as_str().parse().unwrap())
    };
    regex_lite::Regex::new(variable).unwrap().captures_iter(&listing(container)).map(size).sum()
}

#[test]
fn an_array_passed_by_value_is_read_in_its_buffer() {
    let b = start("cs_6_0");
    let word = words(&b);
    let block = b.structure_at("B", &[(0, b.strided_array(Type::I32.vector(4), 256, 16))]);
    let uniform = b.bind("u", Resource::constant_buffer(4096), 1);
    let pick = b.function([block, Type::I32], Type::I32, |x| {
        let index = b.dx().umin(x[1], 255);
        b.ret(b.extract(b.extract(b.extract(x[0], 0), index), 0));
    });
    let whole = b.load(b.bytes(uniform, 0, block));
    b.store(word(0.into()), b.call(pick, [whole, b.load(word(1.into()))]));

    let container = finish(b);
    // DXC takes 11.
    assert!(instructions(&container) <= 11, "{}", listing(&container));
    let buffers = json!([
        {"binding": "b1", "type": "u32", "data": Vec::from_iter(0..1024)},
        {"binding": "u0", "type": "u32", "data": [0, 200], "expect": [800, 200]},
    ]);
    run(&container, 1, buffers);
}

#[test]
fn one_member_of_a_whole_constant_buffer_takes_one_load() {
    let b = start("ps_6_0");
    let float4 = Type::F32.vector(4);
    let light = b.structure_at("Light", &[(0, float4), (16, float4)]);
    let scene = b.structure_at("Scene", &[(0, b.strided_array(light, 2048, 32))]);
    let first = b.function([scene], float4, |x| {
        b.ret([0, 0, 1].into_iter().fold(x[0], |whole, index| b.extract(whole, index)));
    });
    let whole = b.load(b.bytes(b.bind("scene", Resource::constant_buffer(65536), 0), 0, scene));
    b.store(b.output("SV_Target", Format::F32.vector(4)), b.call(first, [whole]));
    assert!(instructions(&finish(b)) <= 11);
}

#[test]
fn building_and_indexing_an_array_take_linear_code() {
    let size = |count: u32| {
        let b = start("cs_6_0");
        let word = words(&b);
        let seed = b.load(word(0.into()));
        let ty = b.array(Type::I32, count);
        let mut array = b.composite(ty, (0..count).map(|index| b.add(seed, index)));
        for index in 0..count {
            let from = b.urem(b.add(seed, index), count);
            array = b.insert(array, index, b.mul(b.extract(array, from), 3));
        }
        b.store(word(0.into()), b.extract(array, seed));

        let mut expected = Vec::from_iter(7..7 + count);
        (0..count as usize)
            .for_each(|at| expected[at] = expected[(7 + at) % count as usize].wrapping_mul(3));
        let container = finish(b);
        let buffer = json!({"binding": "u0", "type": "u32", "data": [7], "expect": [expected[7]]});
        run(&container, 1, json!([buffer]));
        assert!(!listing(&container).contains(" phi "));
        instructions(&container)
    };
    assert!(size(2048) <= 17 * size(128));
}

#[test]
fn a_constant_array_becomes_one_table() {
    let b = start("cs_6_0");
    let word = words(&b);
    let pair = b.structure("Pair", &[Type::I32, Type::BOOL.vector(2)]);
    let element = |n: u32| b.composite(pair, [(n * n).into(), b.vector([n == 1, n == 2])]);
    let table = b.composite(b.array(pair, 4), (0..4).map(element));
    for at in 0..2 {
        let found = b.extract(table, b.load(word(at.into())));
        let flag = b.convert_unsigned(b.extract(b.extract(found, 1), 1), Type::I32);
        b.store(word(at.into()), b.add(b.extract(found, 0), flag));
    }
    let container = finish(b);
    let text = listing(&container);
    assert_eq!(
        (text.matches(" constant [").count(), text.contains("alloca")),
        (2, false),
        "{text}"
    );
    run(&container, 1, json!([{"binding": "u0", "type": "u32", "data": [3, 2], "expect": [9, 5]}]));
}

#[test]
fn a_local_that_only_names_a_value_is_not_copied() {
    let b = start("cs_6_0");
    let word = words(&b)(0.into());
    let rows = b.strided_array(Type::I32.vector(4), 256, 16);
    let spilled = b.local(rows, Value::ZERO);
    b.store(spilled, b.load(b.bytes(b.bind("u", Resource::constant_buffer(4096), 0), 0, rows)));
    let short = b.array(Type::I32, 3);
    let weights = b.local(short, b.composite(short, [5, 50, 200]));
    let row = b.member(spilled, b.load(b.member(weights, b.load(word))));
    b.store(word, b.load(b.member(row, b.load(word))));

    let container = finish(b);
    assert!(
        !listing(&container).contains("alloca [256")
            && !listing(&container).contains("store i32 200")
    );
    let buffers = json!([
        {"binding": "b0", "type": "u32", "data": Vec::from_iter(0..1024)},
        {"binding": "u0", "type": "u32", "data": [2], "expect": [802]},
    ]);
    run(&container, 1, buffers);
}

#[test]
fn a_copy_between_layouts_leaves_the_padding() {
    for profile in ["cs_6_0", "cs_6_6"] {
        let b = start(profile);
        let layout = |stride, second| {
            let item = b.structure_at("Item", &[(0, Type::I32), (second, Type::I32.vector(2))]);
            b.strided_array(item, 100, stride)
        };
        let source = b.bind("source", Resource::structured_buffer(1200), 0);
        let target = b.bind("target", Resource::raw_buffer().writable(), 0);
        b.store(b.bytes(target, 0, layout(20, 8)), b.load(b.field(source, 1, 0, layout(12, 4))));

        let container = finish(b);
        assert!(instructions(&container) < 80 && !listing(&container).contains("alloca"));
        let expected = (0..100).flat_map(|n| [300 + 3 * n, 9, 301 + 3 * n, 302 + 3 * n, 9]);
        let buffers = json!([
            {"binding": "t0", "type": "u32", "data": Vec::from_iter(0..600)},
            {"binding": "u0", "type": "u32", "data": vec![9; 500], "expect": Vec::from_iter(expected)},
        ]);
        run(&container, 1, buffers);
    }
}

#[test]
fn a_long_local_is_zeroed_by_a_loop() {
    for element in [Type::I32.vector(4), Type::BOOL.vector(3)] {
        let b = start("cs_6_0");
        let word = words(&b);
        let one = b.convert_unsigned(true, element.scalar());
        b.repeat(2, Unroll::Disable, |trip| {
            let array = b.local(b.array(element, 1024), Value::ZERO);
            let lane = |index| b.member(b.member(array, index), 0);
            b.store(lane(b.load(word(trip))), one);
            let found = b.convert_unsigned(b.load(lane(b.load(word(0.into())))), Type::I32);
            b.store(word(b.add(trip, 2)), found);
        });
        let container = finish(b);
        assert!(instructions(&container) < 60, "{}", listing(&container));
        let data = json!({"binding": "u0", "type": "u32", "data": [900, 5, 7, 7], "expect": [900, 5, 1, 0]});
        run(&container, 1, json!([data]));
    }
}

#[test]
fn the_group_zeroes_its_variables_together() {
    let b = Builder::new("cs_6_0".parse().unwrap());
    b.threads([4, 2, 1]);
    let word = words(&b);
    let tile = b.zeroed_shared(b.structure("Tile", &[b.array(Type::I32, 1000), Type::I32]));
    b.zeroed_shared(b.array(Type::F32, 500));
    let thread = b.dx().flattened_thread_id_in_group();
    b.atomic(AtomicOpKind::Add, b.member(tile, 1), 1);
    b.atomic(AtomicOpKind::Add, b.member(b.member(tile, 0), b.mul(thread, 100)), thread);
    barrier(&b);
    let mine = b.load(b.member(b.member(tile, 0), b.mul(thread, 100)));
    b.store(word(thread), b.add(mine, b.load(b.member(tile, 1))));

    let container = finish(b);
    let text = listing(&container);
    assert_eq!(shared_bytes(&container), 4004);
    assert_eq!(text.matches("store i32 0, i32 addrspace(3)*").count(), 2, "{text}");
    assert_eq!(text.matches("call void @dx.op.barrier").count(), 2, "{text}");
    assert!(regex_lite::Regex::new(r"add (n.w )*i32 %\S+, 8\n").unwrap().is_match(&text), "{text}");
    let expected = Vec::from_iter(8..16);
    run(&container, 1, json!([{"binding": "u0", "type": "u32", "zeros": 8, "expect": expected}]));
}

#[test]
fn arrays_no_longer_than_the_group_are_zeroed_without_a_loop() {
    let b = Builder::new("cs_6_0".parse().unwrap());
    b.threads([8, 1, 1]);
    let word = words(&b)(0.into());
    for length in [8, 5] {
        let array = b.zeroed_shared(b.array(Type::I32, length));
        b.store(word, b.atomic(AtomicOpKind::Add, b.member(array, b.load(word)), 1));
    }
    let text = listing(&finish(b));
    let counts =
        ["store i32 0, i32 addrspace(3)*", "icmp ult", " phi "].map(|it| text.matches(it).count());
    assert_eq!(counts, [2, 1, 0], "{text}");
    assert!(regex_lite::Regex::new(r"icmp ult i32 %\S+, 5\n").unwrap().is_match(&text), "{text}");
}

#[test]
fn payloads_and_exports_are_values_too() {
    let options = dxil_lowering::Options::new().debug_info(true);
    let b = Builder::with_options("lib_6_3".parse().unwrap(), &options);
    b.drop_unused_resources();
    b.bind("unused", Resource::raw_buffer(), 0);
    b.at_line("rays.wgsl", 1, 1);
    let word = words(&b);
    let samples = b.array(Type::F32, 300);
    let payload = b.structure("Payload", &[samples, Type::BOOL]);
    let blur = b.import("blur", [samples], samples);
    let pick = b.export("pick", [samples, Type::I32], Type::F32, |x| {
        b.ret(b.precise(b.extract(b.call(blur, [x[0]]), x[1])));
    });
    b.entry("miss", dxil_lowering::Stage::Miss, || {
        b.at_line("rays.wgsl", 2, 1);
        let place = b.payload(payload);
        let old = b.extract(b.load(place), 0);
        let index = b.load(word(0.into()));
        b.store(b.member(place, 0), b.insert(old, index, b.call(pick, [old, index])));
        b.ret(());
    });
    let container = super::accepted(b.finish().unwrap());
    assert!(container.part(b"ILDB").is_some() && !listing(&container).contains("unused"));
}

#[test]
fn shared_structs_have_their_true_size() {
    // The element and length of an array, the counter beside it, and the bytes of both.
    let cases = [
        (Type::BOOL, 64, Type::I32, 260),
        (Type::F16, 64, Type::I32, 132),
        (Type::I32, 64, Type::I64, 264),
        (Type::F32, 8000, Type::I32, 32004),
    ];
    for (element, length, counter, bytes) in cases {
        let b = Builder::new("cs_6_6".parse().unwrap());
        b.threads([4, 1, 1]);
        let word = words(&b);
        let fields = [b.array(Type::BOOL, 64), b.array(element, length), counter];
        let shared = b.shared(b.structure("S", &fields));
        let thread = b.dx().flattened_thread_id_in_group();
        let count = b.member(shared, 2);
        b.store(count, 0);
        barrier(&b);
        b.store(b.member(b.member(shared, 0), thread), true);
        b.store(b.member(b.member(shared, 1), thread), b.convert_unsigned(true, element));
        b.atomic(AtomicOpKind::Add, count, 10);
        barrier(&b);
        let next = |field| b.member(b.member(shared, field), b.xor(thread, 1));
        let found = [next(0), next(1), count].map(|it| b.convert_unsigned(b.load(it), Type::I32));
        b.store(word(thread), b.add(b.add(found[0], found[1]), found[2]));

        let container = finish(b);
        assert_eq!(shared_bytes(&container), 256 + bytes);
        run(
            &container,
            1,
            json!([{"binding": "u0", "type": "u32", "zeros": 4, "expect": vec![42; 4]}]),
        );
    }
}

#[test]
fn scalars_beside_an_indexed_array_stay_out_of_memory() {
    let b = start("cs_6_0");
    let word = words(&b);
    let fields = [b.array(Type::I32, 32), Type::I32, Type::F32];
    let state = b.local(b.structure("Stack", &fields), Value::ZERO);
    let top = b.member(state, 1);
    b.repeat(b.load(word(0.into())), Unroll::Auto, |trip| {
        b.store(b.member(b.member(state, 0), b.load(top)), trip);
        b.store(top, b.add(b.load(top), 2));
    });
    b.store(word(0.into()), b.load(b.member(b.member(state, 0), b.sub(b.load(top), 2))));

    let container = finish(b);
    let text = listing(&container);
    assert!(text.matches("alloca").count() == 1 && text.contains("alloca [32 x i32]"), "{text}");
    run(&container, 1, json!([{"binding": "u0", "type": "u32", "data": [6], "expect": [5]}]));
}

#[test]
fn a_pointer_parameter_takes_any_space() {
    let b = start("cs_6_0");
    let buffer = b.bind("buffer", Resource::raw_buffer().writable(), 0);
    let record = b.structure_at("Record", &[(0, Type::I32), (8, b.strided_array(Type::I32, 2, 8))]);
    let bump = b.function([b.pointer(Type::I32)], Type::I32, |x| {
        b.atomic(AtomicOpKind::Add, b.pointee(x[0]), 5);
        b.ret(b.compare_exchange(b.pointee(x[0]), 8, 20));
    });
    let update = b.function([b.pointer(record), Type::I32], Type::VOID, |x| {
        let item = b.member(b.member(b.pointee(x[0]), 1), x[1]);
        b.store(item, 3);
        let old = b.call(bump, [b.address(item)]);
        b.store(b.member(b.pointee(x[0]), 0), b.add(old, b.load(item)));
        b.ret(());
    });

    let index = b.load(b.bytes(buffer, 4, Type::I32));
    b.call(update, [b.address(b.bytes(buffer, 0, record)), index]);
    let variables = [b.local(record, Value::ZERO), b.global(record, Value::ZERO), b.shared(record)];
    for (variable, offset) in variables.into_iter().zip([20, 24, 28]) {
        b.call(update, [b.address(variable), index]);
        b.store(b.bytes(buffer, offset, Type::I32), b.load(b.member(variable, 0)));
    }
    b.call(bump, [b.address(b.bytes(buffer, 8, Type::I32))]);
    let plain = b.shared(Type::I32);
    b.store(plain, 1);
    b.store(b.bytes(buffer, 12, Type::I32), b.call(bump, [b.address(plain)]));

    let expected = [28, 1, 5, 6, 20, 28, 28, 28];
    let buffer = json!({"binding": "u0", "type": "u32", "data": [0, 1, 0, 0, 0, 0, 0, 0], "expect": expected});
    run(&finish(b), 1, json!([buffer]));
}

#[test]
fn functions_take_textures_samplers_and_buffers() {
    for profile in ["ps_6_0", "ps_6_6"] {
        let b = start(profile);
        let float4 = Format::F32.vector(4);
        let image = Resource::texture(TextureKind::Texture2D, float4);
        let resources = [image, Resource::sampler(), Resource::constant_buffer(16)];
        let params = resources.map(|resource| b.resource_type(resource));
        let shade = b.function(params, Type::F32.vector(4), |x| {
            let uv = b.load(b.bytes(x[2], 8, Type::F32.vector(2)));
            b.ret(b.add(b.sample(x[0], x[1], uv, Sampling::new()), b.load(b.texel(x[0], 0))));
        });
        let outer = b.function(params, Type::F32.vector(4), |x| b.ret(b.call(shade, x.to_vec())));

        let sampler = b.bind("sampler", Resource::sampler(), 0);
        let constants = b.bind("constants", Resource::constant_buffer(32), 0);
        let index = b.load(b.input("INDEX", Format::U32));
        let any = b.handle(b.bind_array("images", image, 1, None), index, Uniformity::NonUniform);
        let [one, other] =
            [b.bind("image", image, 0), any].map(|it| b.call(outer, [it, sampler, constants]));
        b.store(b.output("SV_Target", float4), b.add(one, other));
        assert_eq!(
            listing(&finish(b)).matches("= call %dx.types.ResRet.f32 @dx.op.sample.").count(),
            2
        );
    }
}
