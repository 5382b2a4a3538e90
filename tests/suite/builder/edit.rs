//! Editing compiled shaders.

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Options};
use serde_json::json;

use super::examples::{hull, patch};
use super::{accepted, finish, listing, run, start};
use crate::container::corpus::check_each;
use crate::support::root;
use crate::verdicts::assert_accepted;

fn open(path: impl AsRef<std::path::Path>) -> Container {
    Container::read(&std::fs::read(path).unwrap()).unwrap()
}

fn edit(container: &Container) -> Builder {
    Builder::edit(container, &Options::new()).unwrap()
}

fn calls_of(b: &Builder, code: OpCode) -> Vec<Call<'_>> {
    b.calls().into_iter().filter(|call| call.code() == Some(code)).collect()
}

/// Sets each of four numbers `x` to `sqrt(sqrt(x))`, in a loop.
fn fourth_roots() -> Container {
    let b = start("cs_6_0");
    let numbers = b.bind("numbers", Resource::typed_buffer(Format::F32).writable(), 0);
    b.repeat(4, Unroll::Disable, |i| {
        b.store(b.texel(numbers, i), b.dx().sqrt(b.dx().sqrt(b.load(b.texel(numbers, i)))));
    });
    finish(b)
}

#[track_caller]
fn check(change: impl FnOnce(&Builder), expected: [f32; 4]) {
    let b = edit(&fourth_roots());
    change(&b);
    let buffers =
        json!([{"binding": "u0", "type": "f32", "data": [0, 1, 16, 256], "expect": expected}]);
    run(&accepted(b.finish().unwrap()), 1, buffers);
}

#[test]
fn replacing_reaches_every_use_in_either_order() {
    for is_reversed in [false, true] {
        let change = |b: &Builder| {
            let mut calls = calls_of(b, OpCode::Sqrt);
            if is_reversed {
                calls.reverse();
            }
            calls.into_iter().for_each(|call| call.replace(|| b.add(call.operand("value"), 1)));
        };
        check(change, [2.0, 3.0, 18.0, 258.0]);
    }
}

#[test]
fn a_patch_constant_function_gets_its_own_copy_of_a_new_global() {
    let b = edit(&hull::shader().unwrap());
    let count = b.global(Type::F32, 3.0);
    let next = b.function([], Type::F32, |_| {
        b.store(count, b.add(b.load(count), 1.0));
        b.ret(b.load(count));
    });
    for code in [OpCode::StoreOutput, OpCode::StorePatchConstant] {
        calls_of(&b, code)[0].set_operand("value", || b.call(next, []));
    }

    let text = listing(&accepted(b.finish().unwrap()));
    let globals: Vec<_> = text.lines().filter(|line| line.starts_with('@')).collect();
    assert_eq!(globals.len(), 2, "{text}");
    for global in globals {
        let name = format!("float* {}", global.split(' ').next().unwrap());
        assert!(global.contains("float 3.0"), "{text}");
        assert_eq!(text.split("\ndefine").filter(|code| code.contains(&name)).count(), 1, "{text}");
    }
}

#[test]
fn a_replacement_may_use_the_result() {
    let doubled = |b: &Builder| {
        calls_of(b, OpCode::Sqrt)
            .into_iter()
            .for_each(|call| call.replace(|| b.mul(call.result(), 4)))
    };
    check(doubled, [0.0, 8.0, 16.0, 32.0]);
    let squared = |b: &Builder| {
        let load = calls_of(b, OpCode::BufferLoad)[0];
        load.replace(|| {
            b.insert(
                load.result(),
                0,
                b.intrinsic("llvm.pow", Type::F32, [b.extract(load.result(), 0), 2.0.into()]),
            )
        });
    };
    check(squared, [0.0, 1.0, 4.0, 16.0]);
}

#[test]
fn a_kept_call_runs_where_its_result_is_asked_for() {
    let guarded = |b: &Builder| {
        let store = calls_of(b, OpCode::BufferStore)[0];
        let is_last = || b.compare(Compare::Eq, store.operand("coord0"), 3);
        store.replace(|| b.if_then(is_last(), || _ = store.result()));
    };
    check(guarded, [0.0, 1.0, 16.0, 4.0]);
    let after_another = |b: &Builder| {
        let store = calls_of(b, OpCode::BufferStore)[0];
        store.replace(|| {
            b.store(b.texel(store.operand("uav"), store.operand("coord0")), 9.0);
            store.result()
        });
    };
    check(after_another, [0.0, 1.0, 2.0, 4.0]);
}

#[test]
fn texels_of_64_bits_keep_their_width_or_are_refused() {
    let copy_again = |from_heap: bool| {
        let b = start("cs_6_6");
        let wide = Resource::typed_buffer(Format::U64).writable();
        let handle =
            if from_heap { b.heap(wide, 0, Uniformity::Uniform) } else { b.bind("wide", wide, 0) };
        b.store(b.texel(handle, 1), b.load(b.texel(handle, 0)));
        let b = edit(&finish(b));
        let store = calls_of(&b, OpCode::BufferStore)[0];
        let at = |index: u32| b.texel(store.operand("uav"), index);
        store.insert_after(|| b.store(at(2), b.add(b.load(at(0)), 1u64 << 32)));
        b.finish()
    };
    let buffers = json!([{"binding": "u0", "type": "u32", "channels": 2,
        "data": [11, 22, 0, 0, 0, 0], "expect": [11, 22, 11, 22, 11, 23]}]);
    run(&accepted(copy_again(false).unwrap()), 1, buffers);
    assert!(copy_again(true).unwrap_err().to_string().contains("32 or 64 bits"));
}

#[test]
fn operands_are_set_in_turn_and_calls_removed() {
    let twice = |b: &Builder| {
        let store = calls_of(b, OpCode::BufferStore)[0];
        store.set_operand("value0", || b.add(store.operand("value0"), 1));
        store.set_operand("value0", || b.mul(store.operand("value0"), 10));
    };
    let keep = |b: &Builder| b.calls().into_iter().for_each(|call| call.replace(|| call.result()));
    check(keep, [0.0, 1.0, 2.0, 4.0]);
    check(twice, [10.0, 20.0, 30.0, 50.0]);
    check(|b| calls_of(b, OpCode::BufferStore)[0].remove(), [0.0, 1.0, 16.0, 256.0]);
}

#[test]
fn new_code_may_have_functions_variables_vectors_and_loops() {
    let change = |b: &Builder| {
        let triple = b.function([Type::F32], Type::F32, |x| {
            b.ret(b.extract(b.mul(b.vector([x[0], x[0]]), b.vector([2.0, 3.0])), 1))
        });
        let store = calls_of(b, OpCode::BufferStore)[0];
        let table = b.array(Type::F32, 4);
        let steps = b.global(table, b.composite(table, [1, 2, 3, 4]));
        store.insert_after(|| {
            let index = store.operand("coord0");
            let copy = b.local(table, b.load(steps));
            let texel = b.texel(store.operand("uav"), index);
            let sum = b.local(Type::F32, 0);
            b.repeat(3, Unroll::Full, |_| {
                b.store(sum, b.add(b.load(sum), b.load(b.member(copy, index))))
            });
            b.if_then(b.compare(Compare::Ne, index, 1), || {
                b.store(texel, b.add(b.call(triple, [b.load(texel)]), b.load(sum)))
            });
        });
    };
    check(change, [3.0, 1.0, 15.0, 24.0]);
}

#[test]
fn a_new_resource_counts_calls() {
    let b = edit(&fourth_roots());
    let counter = b.bytes(
        b.bind("counter", Resource::raw_buffer().writable(), Register::new(0).space(9)),
        0,
        Type::I32,
    );
    for call in calls_of(&b, OpCode::Sqrt) {
        call.insert_before(|| _ = b.atomic(AtomicOpKind::Add, counter, 1));
    }
    let buffers = json!([
        {"binding": "u0", "type": "f32", "data": [0, 1, 16, 256], "expect": [0, 1, 2, 4]},
        {"binding": "u0,space9", "type": "u32", "zeros": 1, "expect": [8]},
    ]);
    run(&accepted(b.finish().unwrap()), 1, buffers);
}

/// Checks that an edit which means the same keeps the parts that describe the shader.
#[track_caller]
fn assert_same_parts(new: &Container, old: &Container) {
    // DXC's PSV0 misses some inputs that an output depends on, and ours may list them.
    let may_differ = [b"DXIL", b"HASH", b"ILDB", b"ILDN", b"STAT", b"PSV0"];
    for part in old.parts().filter(|part| !may_differ.contains(&part.name())) {
        let data = new.part(part.name()).map(|new| new.data());
        assert!(data == Some(part.data()), "{}", part.name().escape_ascii());
    }
    assert_eq!(new.digest_state(), old.digest_state());
}

#[test]
fn no_edit_leaves_the_code_and_the_parts() {
    check_each("unchanged by no edit", |_, old| {
        let new = edit(old).finish().unwrap();
        let code = |container| {
            let text = listing(container);
            let lines = text.lines().filter(|line| line.starts_with("  "));
            lines.map(|line| line.split(", !").next().unwrap().to_owned()).collect::<Vec<_>>()
        };
        assert_eq!((code(&new), new.parts().len()), (code(old), old.parts().len()));
        assert_same_parts(&new, old);
        true
    });
}

#[test]
fn any_shader_can_be_patched_and_split_at_each_call() {
    check_each("patched and split", |path, old| {
        let b = edit(&patch(old).unwrap());
        for call in b.calls() {
            call.replace(|| call.result());
            if call.op().memory() != dxil_ops::Memory::NoReturn {
                call.insert_after(|| b.if_then(true, || {}));
            }
        }
        let calls = b.calls().len();
        let new = b.finish().unwrap();
        assert_same_parts(&new, old);
        assert!(calls == 0 || new.part(b"ILDB").is_none());
        assert_eq!(new.reflection().unwrap().buffers, old.reflection().unwrap().buffers);
        assert_accepted(new.as_bytes(), &path.display().to_string());
        true
    });
}

#[test]
fn nothing_follows_an_op_that_never_returns() {
    let b = edit(&open(root("tests/corpus/dxc/lib_raytracing.dxo")));
    let ends = [OpCode::IgnoreHit, OpCode::AcceptHitAndEndSearch];
    ends.into_iter().flat_map(|op| calls_of(&b, op)).for_each(|call| call.insert_after(|| {}));
    let message = b.finish().unwrap_err().to_string();
    assert!(message.contains("never returns"), "{message}");
}

#[test]
fn mistakes_in_edits() {
    type Change = fn(&Builder, &[Call]);
    let cases: [(&str, Change); 10] = [
        ("did you mean `value`?", |_, calls| _ = calls[0].operand("valeu")),
        ("the replacement must be float, which `()` is not", |_, calls| calls[0].remove()),
        ("operand `value` of `Sqrt` must be float", |_, calls| {
            calls[0].set_operand("value", || true)
        }),
        ("replaced already", |_, calls| {
            [1.0, 2.0].into_iter().for_each(|x| calls[0].replace(|| x))
        }),
        ("not computed on every path", |b, calls| {
            calls[0].set_operand("value", || b.neg(calls[1].result()))
        }),
        ("within another", |_, calls| calls[0].insert_before(|| calls[1].insert_after(|| {}))),
        ("must end in an open block", |b, calls| calls[0].insert_before(|| b.ret(()))),
        ("no place for this code", |b, calls| _ = b.neg(calls[0].result())),
        ("without 16-bit types", |b, _| _ = b.constant(Type::F16, 1)),
        ("stay as they are", |b, _| _ = b.input("A", Format::F32)),
    ];
    let shader = fourth_roots();
    for (words, change) in cases {
        let b = edit(&shader);
        change(&b, &calls_of(&b, OpCode::Sqrt));
        let error = b.finish().expect_err(words);
        assert!(error.to_string().contains(words), "{error}");
        assert_eq!(error.diagnostics()[0].file(), Some(file!()), "{error}");
    }
    let b = edit(&open(root("tests/corpus/dxc/lib_raytracing.dxo")));
    b.bind("more", Resource::sampler(), 9);
    assert!(b.check().unwrap_err().to_string().contains("cannot be added to a library"));
    assert!(Builder::edit(&Container::new(), &Options::new()).is_err());
}

#[test]
fn new_code_is_made_reducible_and_nested() {
    let b = edit(&fourth_roots());
    let call = calls_of(&b, OpCode::Sqrt)[1];
    call.replace(|| {
        // A cycle that adds 1 and doubles. Numbers from 2 up start with the doubling.
        let x = call.operand("value");
        let start = b.current_block();
        let [add, double, end] = [(); 3].map(|()| b.block());
        b.branch(b.compare(Compare::Fge, x, 2.0), double, add);

        b.enter(add);
        let before = b.phi(Type::F32);
        let sum = b.add(before, 1);
        b.jump(double);

        b.enter(double);
        let half = b.phi(Type::F32);
        let whole = b.mul(half, 2);
        b.branch(b.compare(Compare::Flt, whole, 10.0), add, end);

        b.incoming(before, x, start);
        b.incoming(before, whole, double);
        b.incoming(half, x, start);
        b.incoming(half, sum, add);
        b.enter(end);
        whole
    });

    let container = accepted(b.finish().unwrap());
    let verify: dxil_lowering::Passes = "verify-nesting".parse().unwrap();
    verify.run(&mut container.module().unwrap(), &Options::new()).unwrap();
    let numbers = json!({"binding": "u0", "type": "f32", "data": [0, 1, 16, 256], "expect": [14, 10, 18, 32]});
    run(&container, 1, json!([numbers]));
}
