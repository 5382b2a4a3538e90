//! What built shaders compute. Each reads its inputs from a buffer, so that nothing is folded.

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Options, read_table};
use serde_json::json;

use super::{finish, listing, run, start};

/// Checks the `i32`s that `code` makes of `inputs`. Floats are given times 100, as integers.
#[track_caller]
fn check(
    profile: &str,
    inputs: &[i32],
    code: impl FnOnce(&Builder, &[Value]) -> Vec<(Value, i64)>,
) -> Container {
    let b = start(profile);
    let source = b.bind("in", Resource::typed_buffer(Format::I32), 0);
    let results = b.bind("out", Resource::typed_buffer(Format::I32).writable(), 0);
    let loaded: Vec<Value> =
        (0..inputs.len() as u32).map(|index| b.load(b.texel(source, index))).collect();
    let mut expected = Vec::new();
    for ((value, expect), index) in code(&b, &loaded).into_iter().zip(0..) {
        let word = match b.type_of(value) {
            Type::F16 | Type::F32 | Type::F64 => b.convert_signed(
                b.dx().round_ne(b.mul(b.convert_signed(value, Type::F32), 100)),
                Type::I32,
            ),
            _ => b.convert_unsigned(value, Type::I32),
        };
        b.store(b.texel(results, index), word);
        expected.push(expect as i32);
    }
    let buffers = json!([
        {"binding": "t0", "type": "i32", "data": inputs},
        {"binding": "u0", "type": "i32", "zeros": expected.len(), "expect": expected},
    ]);
    let container = finish(b);
    run(&container, 1, buffers);
    container
}

#[test]
fn arithmetic_comparisons_and_conversions() {
    check("cs_6_2", &[-7, 2, 33], |b, v| {
        let (x, y) = (b.convert_signed(v[0], Type::F32), b.convert_signed(v[1], Type::F32));
        let wide = b.convert_signed(v[0], Type::I64);
        let nan = b.dx().sqrt(x);
        let halves = b.bitcast(b.mul(wide, 1i64 << 32), Type::I32.vector(2));
        let mut all = vec![
            (b.add(v[0], v[1]), -5),
            (b.sub(v[0], v[1]), -9),
            (b.mul(v[0], v[1]), -14),
            (b.sdiv(v[0], v[1]), -3),
            (b.udiv(v[0], v[1]), 0x7fff_fffc),
            (b.srem(v[0], v[1]), -1),
            (b.urem(v[0], v[1]), 1),
            (b.and(v[0], 15), 9),
            (b.or(v[1], 5), 7),
            (b.xor(v[2], 3), 34),
            (b.shl(v[1], v[2]), 4),
            (b.shl(v[1], 34), 8),
            (b.lshr(v[0], 28), 15),
            (b.ashr(v[0], v[2]), -4),
            (b.neg(v[0]), 7),
            (b.bitcast(b.convert_signed(0.1, Type::F64), Type::I64), 0.1f64.to_bits() as i64),
            (b.not(v[0]), 6),
            (b.neg(x), 700),
            (b.add(x, y), -500),
            (b.sub(x, y), -900),
            (b.fdiv(x, y), -350),
            (b.frem(x, y), -100),
            (b.bitcast(b.neg(b.sub(y, y)), Type::I32), 1 << 31),
            (b.bitcast(y, Type::I32), 0x4000_0000),
            (b.extract(halves, 0), 0),
            (b.extract(halves, 1), -7),
            (b.lshr(b.convert_unsigned(v[0], Type::I64), 32), 0),
            (b.lshr(wide, 32), -1),
            (b.convert_unsigned(v[0], Type::I16), 0xfff9),
            (b.mul(b.convert_signed(x, Type::F16), 0.5), -350),
            (b.fdiv(b.convert_unsigned(v[0], Type::F64), 1u64 << 32), 100),
            (b.convert_signed(b.not(b.compare(Compare::Eq, x, y)), Type::I32), -1),
            (b.select(b.compare(Compare::Slt, v[0], 0), 1.5, y), 150),
            (b.compare(Compare::Ne, nan, nan), 1),
            (b.compare(Compare::Fge, nan, nan), 0),
        ];
        use Compare::*;
        let below = [
            (Eq, 0, 1),
            (Ne, 1, 0),
            (Slt, 1, 0),
            (Sle, 1, 1),
            (Sgt, 0, 0),
            (Sge, 0, 1),
            (Ult, 0, 0),
            (Ule, 0, 1),
            (Ugt, 1, 0),
            (Uge, 1, 1),
        ]
        .map(|row| (row, v[0], v[1]));
        let floats = [(Eq, 0, 1), (Ne, 1, 0), (Flt, 1, 0), (Fle, 1, 1), (Fgt, 0, 0), (Fge, 0, 1)]
            .map(|row| (row, x, y));
        for ((how, apart, same), left, right) in below.into_iter().chain(floats) {
            all.extend([(b.compare(how, left, right), apart), (b.compare(how, left, left), same)]);
        }
        all
    });
}

#[test]
fn vectors_structs_ops_and_intrinsics() {
    for profile in ["cs_6_0", "cs_6_9"] {
        check(profile, &[1, -4, 9], |b, v| {
            let ints = b.vector([v[0], b.swizzle(b.vector(v.to_vec()), &[2, 1]), 5.into()]);
            let floats = b.convert_signed(ints, Type::F32.vector(4));
            let chosen = b.select(b.compare(Compare::Sgt, ints, v[0]), ints, 70);
            let pair = b.structure("Pair", &[Type::I32, Type::F32.vector(4)]);
            let pair = b.insert(b.composite(pair, [v[2], floats]), 0, 8);
            let both = b.intrinsic(
                "llvm.modf",
                b.structure("Parts", &[Type::F32; 2]),
                [b.fdiv(b.extract(floats, 1), 4)],
            );
            let mixed =
                b.intrinsic("llvm.dx.lerp", Type::F32.vector(4), [floats, 1.0.into(), 0.5.into()]);
            let mut all = vec![
                (b.extract(ints, v[0]), 9),
                (b.extract(b.insert(ints, v[0], 6), 1), 6),
                (b.extract(b.mul(v[2], ints), 3), 45),
                (b.extract(chosen, 2), 70),
                (b.extract(chosen, 3), 5),
                (b.extract(pair, 0), 8),
                (b.extract(b.extract(pair, 1), 2), -400),
                (b.extract(both, 0), 25),
                (b.extract(both, 1), 200),
                (b.extract(mixed, 1), 500),
                (b.intrinsic("llvm.ctpop", Type::I32, [v[2]]), 2),
                (b.op("IMax", &[], [v[1], 3.into()]), 3),
            ];
            // `run-dxil` has no ops on vectors, which only the newer model keeps whole.
            if profile == "cs_6_0" {
                all.push((b.extract(b.dx().fmax(floats, 2), 2), 200));
                all.push((b.extract(b.dx().is_nan(b.dx().sqrt(floats)), 2), 1));
            }
            all
        });
    }
}

#[test]
fn blocks_phis_and_functions() {
    check("cs_6_0", &[3, 27], |b, v| {
        let classify = b.function([Type::I32], Type::I32, |x| {
            let start = b.current_block();
            let odd = b.block();
            let end = b.block();
            b.switch(x[0], [(1, odd), (2, end), (3, odd), (4, end)], end);
            b.enter(odd);
            b.jump(end);
            b.enter(end);
            let doubled = b.add(x[0], x[0]);
            let phi = b.phi(Type::I32);
            b.incoming(phi, 100, start);
            b.incoming(phi, 200, odd);
            b.ret(b.add(phi, doubled));
        });
        let collatz = b.function([b.pointer(Type::I32)], Type::VOID, |x| {
            let n = b.load(b.pointee(x[0]));
            let place = b.pointee(x[0]);
            let step = |next| {
                b.store(place, next);
                b.ret(());
            };
            b.if_else(
                b.compare(Compare::Eq, b.and(n, 1), 0),
                || step(b.lshr(n, 1)),
                || step(b.add(b.mul(n, 3), 1)),
            );
        });
        let n = b.local(Type::I32, v[1]);
        let steps = b.global(Type::I32, 1000);
        b.while_loop(
            Unroll::Auto,
            || b.compare(Compare::Ne, b.load(n), 1),
            || {
                b.call(collatz, [b.address(n)]);
                b.store(steps, b.add(b.load(steps), 1));
            },
        );
        vec![
            (b.call(classify, [v[0]]), 206),
            (b.call(classify, [v[1]]), 154),
            (b.load(steps), 1111),
        ]
    });
}

#[test]
fn variables_and_shared_atomics() {
    check("cs_6_0", &[2, 5], |b, v| {
        let table = b.array(Type::I32, 4);
        let primes = b.global(table, b.composite(table, [2, 3, 5, 7]));
        let cells = b.local(
            b.array(b.structure("Cell", &[Type::BOOL, Type::F32.vector(3)]), 3),
            Value::ZERO,
        );
        let cell = b.member(cells, v[0]);
        b.store(b.member(cell, 0), true);
        b.store(b.member(b.member(cell, 1), v[0]), 2.5);
        // A variable in a loop starts anew in each trip.
        let total = b.local(Type::I32, 0);
        b.repeat(v[1], Unroll::Auto, |i| {
            let fresh = b.local(Type::I32, 10);
            b.store(fresh, b.add(b.load(fresh), i));
            b.store(total, b.add(b.load(total), b.load(fresh)));
        });
        let last = b.load(b.member(cells, 2));
        let mut all = vec![
            (b.load(b.member(primes, v[0])), 5),
            (b.extract(last, 0), 1),
            (b.extract(b.extract(last, 1), 2), 250),
            (b.load(b.member(b.member(cells, 1), 0)), 0),
            (b.load(total), 60),
        ];
        let shared = b.member(b.shared(table), v[0]);
        b.store(shared, 12);
        use AtomicOpKind::*;
        let steps = [
            (Add, 3, 12),
            (And, 6, 15),
            (Or, 9, 6),
            (Xor, 3, 15),
            (IMin, -1, 12),
            (UMin, 4, -1),
            (IMax, -2, 4),
            (UMax, -2, 4),
            (Exchange, 8, -2),
        ];
        all.extend(steps.map(|(op, value, old)| (b.atomic(op, shared, value), old)));
        all.extend([
            (b.compare_exchange(shared, 7, 1), 8),
            (b.compare_exchange(shared, 8, 2), 8),
            (b.load(shared), 2),
        ]);
        all
    });
}

#[test]
fn vectors_of_conditions_in_variables() {
    check("cs_6_0", &[1, 2], |b, v| {
        let three = Type::BOOL.vector(3);
        let masks = b.array(three, 2);
        let table = b.global(
            masks,
            b.composite(
                masks,
                [[true, false, false], [false, true, true]].map(|lanes| b.vector(lanes)),
            ),
        );
        let copy = b.local(b.structure("Masks", &[Type::I32, masks]), Value::ZERO);
        b.store(b.member(copy, 1), b.load(table));
        let row = b.member(b.member(copy, 1), v[0]);
        b.store(b.member(row, v[1]), false);
        (0..3).map(|lane| (b.extract(b.load(row), lane), (lane == 1).into())).collect()
    });
}

#[test]
fn bytes_of_each_kind_of_buffer() {
    for profile in ["cs_6_0", "cs_6_6"] {
        let b = start(profile);
        let constants = b.bind("c", Resource::constant_buffer(48), 0);
        let raw = b.bind("raw", Resource::raw_buffer().writable(), 0);
        let records = b.bind("records", Resource::structured_buffer(24).writable(), 1);
        let wide = b.bind("wide", Resource::typed_buffer(Format::U64).writable(), 2);
        let (eight, ints) =
            (b.load(b.bytes(constants, 0, Type::I32)), |lanes| Type::I32.vector(lanes));
        b.store(b.bytes(raw, 4, ints(6)), b.load(b.bytes(constants, eight, ints(6))));
        b.store(
            b.field(records, 1, eight, Type::I64),
            b.add(b.load(b.bytes(constants, 40, Type::I64)), 1),
        );
        b.store(b.field(records, 0, 12, ints(3)), b.load(b.bytes(raw, eight, ints(3))));
        b.atomic(
            AtomicOpKind::Add,
            b.field(records, 1, 20, Type::I32),
            b.compare_exchange(b.bytes(raw, 4, Type::I32), 2, 50),
        );
        b.store(b.texel(wide, 1), b.shl(b.load(b.texel(wide, 0)), 31));
        let buffers = json!([
            {"binding": "b0", "type": "u32", "data": [8, 1, 2, 3, 4, 5, 6, 7, 8, 9, u32::MAX, 11]},
            {"binding": "u0", "type": "u32", "zeros": 8, "expect": [0, 50, 3, 4, 5, 6, 7, 0]},
            {"binding": "u1", "type": "u32", "zeros": 12, "expect": [0, 0, 0, 3, 4, 5, 0, 0, 0, 12, 0, 2]},
            {"binding": "u2", "type": "u32", "channels": 2, "data": [6, 1, 0, 0], "expect": [6, 1, 0, 0x8000_0003u32]},
        ]);
        run(&finish(b), 1, buffers);
    }
}

/// A loop's counter looks like a multiple of everything while its phi has only the first value.
#[test]
fn offsets_that_vary_in_a_loop() {
    let b = start("cs_6_0");
    let constants = b.bind("c", Resource::constant_buffer(64), 0);
    let raw = b.bind("raw", Resource::raw_buffer().writable(), 0);
    let pair = Type::I32.vector(2);
    b.repeat(3, Unroll::Auto, |i| {
        let offsets =
            [b.mul(i, 4), b.add(12, b.shl(i, 4)), b.add(b.mul(-8, i), 20), b.or(b.mul(i, 8), 4)];
        for (offset, start) in offsets.into_iter().zip([0, 24, 48, 72]) {
            b.store(
                b.bytes(raw, b.add(b.mul(i, 8), start), pair),
                b.load(b.bytes(constants, offset, pair)),
            );
        }
    });
    let expected =
        [[0, 1, 1, 2, 2, 3], [3, 4, 7, 8, 11, 12], [5, 6, 3, 4, 1, 2], [1, 2, 3, 4, 5, 6]].concat();
    let buffers = json!([
        {"binding": "b0", "type": "u32", "data": Vec::from_iter(0..16)},
        {"binding": "u0", "type": "u32", "zeros": 24, "expect": expected},
    ]);
    run(&finish(b), 1, buffers);
}

#[test]
fn a_handle_may_be_an_argument() {
    for profile in ["cs_6_0", "cs_6_6"] {
        let b = start(profile);
        let bump = b.function([Type::HANDLE], Type::VOID, |x| {
            b.dx().atomic_bin_op(x[0], AtomicOpKind::Add, 0, Value::UNDEF, Value::UNDEF, 5);
            b.ret(());
        });
        b.call(bump, [b.bind("raw", Resource::raw_buffer().writable(), 0)]);
        run(&finish(b), 1, json!([{"binding": "u0", "type": "u32", "data": [2], "expect": [7]}]));
    }
}

#[test]
fn loop_hints() {
    // The hint, and then the copies of the body, the back edges and the marks that are left.
    let hints = [
        (Unroll::Auto, 6, false, false),
        (Unroll::Full, 6, false, false),
        (Unroll::IfPossible, 6, false, false),
        (Unroll::Count(2), 2, true, true),
        (Unroll::Disable, 1, true, true),
    ];
    for (unroll, copies, is_loop, is_marked) in hints {
        let text = listing(&check("cs_6_0", &[3], |b, v| {
            let sum = b.local(Type::I32, v[0]);
            b.repeat(6, unroll, |i| b.store(sum, b.dx().umax(b.add(b.load(sum), i), 5)));
            vec![(b.load(sum), 20)]
        }));
        assert_eq!(text.matches("(i32 39,").count(), copies, "{unroll:?}: {text}");
        assert_eq!(
            (text.contains(" phi "), text.contains("unroll.disable")),
            (is_loop, is_marked),
            "{text}"
        );
    }
}

#[test]
fn arithmetic_is_precise_until_fast_math_is_allowed() {
    for fast in [false, true] {
        let b = start("ps_6_0");
        b.fast_math(fast);
        let x = b.load(b.input("X", Format::F32));
        b.store(
            b.output("SV_Target", Format::F32),
            b.intrinsic("llvm.sin", Type::F32, [b.dx().cos(b.add(x, 1))]),
        );
        let text = listing(&finish(b));
        assert_eq!(
            (text.contains("fadd fast"), text.matches("!dx.precise").count()),
            (fast, if fast { 0 } else { 3 })
        );
    }
}

#[test]
fn experimental_ops_and_those_of_a_users_table_are_called_by_name() {
    let ron = r#"(ops: [(opcode: 5000, name: "Twist", category: "Mine", overloads: "f", memory: Pure,
        sig: "fn(value: T) -> T", doc: "Made up.")], rules: [("halve(x)", "fmul(x, 0.5)")])"#;
    let options = Options::new()
        .table(read_table(&[("mine.ron", ron)]).unwrap())
        .validate(false)
        .entry("twisted");
    let b = Builder::with_options("cs_6_10".parse().unwrap(), &options);
    b.threads([1, 1, 1]);
    let wave = b.convert_unsigned(b.op("GetGroupWaveIndex", &[], []), Type::F32);
    let out = b.bind("out", Resource::raw_buffer().writable(), 0);
    b.store(
        b.bytes(out, 0, Type::F32),
        b.op("Twist", &[], [b.intrinsic("halve", Type::F32, [wave])]),
    );
    b.ret(());
    let text = listing(&b.finish().unwrap());
    for expected in
        ["@twisted()", "@dx.op.twist.f32(i32 5000,", "@dx.op.getGroupWaveIndex(", "5.000000e-01"]
    {
        assert!(text.contains(expected), "{text}");
    }
}

#[test]
fn a_root_signature_is_embedded_and_checked() {
    let donor =
        std::fs::read(crate::support::root("tests/corpus/dxc/ps_root_signature.dxo")).unwrap();
    let bytes = Container::read(&donor).unwrap().part(b"RTS0").unwrap().data().to_vec();
    let (covered, uncovered) = (start("ps_6_0"), start("ps_6_0"));
    covered.root_signature(&bytes);
    assert_eq!(finish(covered).part(b"RTS0").unwrap().data(), bytes);
    uncovered.root_signature(&bytes);
    uncovered.bind("far", Resource::raw_buffer(), Register::new(77).space(77));
    uncovered.ret(());
    assert!(uncovered.finish().unwrap_err().to_string().contains("root signature"));
}

#[test]
fn rust_numbers_are_not_cut_short() {
    let b = start("cs_6_0");
    let ints = [
        (b.convert_signed(3_000_000_000i64, Type::I64), 3_000_000_000),
        (b.convert_signed(16_777_217.0, Type::I32), 16_777_217),
        (b.convert_unsigned(-1i16, Type::I32), 0xffff),
        (b.convert_signed(-1i16, Type::I64), u64::MAX),
        (b.shl(1u64, 40), 1 << 40),
    ];
    assert_eq!(ints.map(|(value, _)| b.as_int(value)), ints.map(|(_, number)| Some(number)));
    assert_eq!(b.as_float(b.convert_signed(3_000_000_001i64, Type::F64)), Some(3_000_000_001.0));
    finish(b);
}

#[test]
fn a_folded_index_may_be_out_of_range_where_it_is_guarded() {
    let b = start("cs_6_0");
    let words = Resource::raw_buffer().writable();
    let buffers = b.bind_array("buffers", words, 0, Some(2));
    let constants = b.bind("constants", Resource::constant_buffer(16), 0);
    let first = b.handle(buffers, 0, Uniformity::Uniform);
    let table = b.local(b.array(Type::I32, 2), Value::ZERO);
    let wild = b.add(b.constant(Type::I32, 4), 1);

    b.if_then(b.compare(Compare::Ult, wild, b.load(b.bytes(first, 0, Type::I32))), || {
        let row = b.load(b.bytes(constants, b.mul(wild, 16), Type::I32));
        let sum = b.add(row, b.load(b.member(table, wild)));
        b.store(b.bytes(b.handle(buffers, wild, Uniformity::Uniform), 0, Type::I32), sum);
    });
    b.store(b.bytes(first, 4, Type::I32), 7);
    assert!(listing(&finish(b)).contains("cbufferLoadLegacy"));
}
