//! Wave ops before and after the exits of the builder's loops.

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Options};
use serde_json::json;

use crate::support::{Runner, assert_dxv_agrees, tool};

/// Lanes have the keys 0, 0, 1, 1, 2, 2, 3, 3.
const SAME_KEY: [u32; 8] = [3, 3, 12, 12, 48, 48, 192, 192];
const ALL: [u32; 8] = [255; 8];

struct Shader<'a> {
    b: &'a Builder,
    lane: Value,
    key: Value,
    /// It is 4, but not constant.
    count: Value,
    out: Value,
}

impl<'a> Shader<'a> {
    fn new(b: &'a Builder, out: Value) -> Self {
        let lane = b.dx().wave_get_lane_index();
        let count = b.lshr(b.dx().wave_get_lane_count(), 1);
        Self { b, lane, key: b.lshr(lane, 1), count, out }
    }

    /// Has a bit for each lane that runs this together.
    fn lanes(&self) -> Value {
        self.b.extract(self.b.dx().wave_active_ballot(true), 0)
    }

    fn store_lanes(&self, row: u32) {
        self.b.store(self.b.texel(self.out, self.b.add(self.lane, 8 * row)), self.lanes());
    }

    fn has_key(&self, key: Value) -> Value {
        self.b.compare(Compare::Eq, self.key, key)
    }

    fn has_first_key(&self) -> Value {
        self.has_key(self.b.dx().wave_read_lane_first(self.key))
    }

    /// Row 0 gets the lanes that leave in a trip, and row 1 those after the loop.
    fn search(&self, unroll: Unroll, count: Value) {
        let b = self.b;
        let done = b.block();
        b.repeat(count, unroll, |k| {
            b.if_then(self.has_key(k), || {
                self.store_lanes(0);
                b.jump(done);
            });
        });
        b.jump(done);
        b.enter(done);
        self.store_lanes(1);
    }
}

fn build(code: impl FnOnce(&Shader)) -> Container {
    let b = Builder::new("cs_6_6".parse().unwrap());
    b.threads([8, 1, 1]);
    let out = b.bind("out", Resource::typed_buffer(Format::U32).writable(), 0);
    code(&Shader::new(&b, out));
    b.ret(());
    b.finish().unwrap()
}

#[track_caller]
fn check(container: &Container, rows: &[[u32; 8]]) {
    if let Some(dxv) = tool("dxv") {
        assert_dxv_agrees(&dxv, container.as_bytes(), "the shader");
    }
    let out =
        json!({"binding": "u0", "type": "u32", "zeros": 8 * rows.len(), "expect": rows.concat()});
    let case = json!({"groups": [1, 1, 1], "wave_size": 8, "buffers": [out]}).to_string();
    Runner::find().inspect(|runner| runner.check(container.as_bytes(), &case, "the shader"));
}

fn listing(container: &Container) -> String {
    container.module().unwrap().to_string()
}

#[test]
fn a_closure_is_its_loops_braces() {
    for unroll in [Unroll::Auto, Unroll::Disable, Unroll::Count(3)] {
        let rolled = build(|s| s.search(unroll, s.count));
        assert!(listing(&rolled).contains("@dx.break.cond"));
        check(&rolled, &[SAME_KEY, ALL]);
    }

    let unrolled = build(|s| s.search(Unroll::Full, 4.into()));
    assert!(!listing(&unrolled).contains("@dx.break.cond"));
    check(&unrolled, &[SAME_KEY, ALL]);
}

#[test]
fn a_loop_without_a_test_has_its_wave_op_inside_or_after_it() {
    for (inside, expected) in [(true, SAME_KEY), (false, ALL)] {
        let shader = build(|s @ Shader { b, .. }| {
            let done = b.block();
            let leave = || {
                inside.then(|| s.store_lanes(0));
                b.jump(done);
            };
            b.while_loop(Unroll::Auto, || true.into(), || b.if_then(s.has_first_key(), leave));
            b.ret(());
            b.enter(done);
            (!inside).then(|| s.store_lanes(0));
        });
        check(&shader, &[expected]);
    }
}

#[test]
fn a_function_may_return_from_two_loops_or_be_called_before_a_break() {
    let shader = build(|s @ Shader { b, .. }| {
        let lanes = b.function([], Type::I32, |_| b.ret(s.lanes()));
        let search = b.function([Type::I32; 2], Type::I32, |args| {
            b.repeat(args[1], Unroll::Auto, |i| {
                b.repeat(2, Unroll::Auto, |j| {
                    let is_key = b.compare(Compare::Eq, args[0], b.add(b.mul(i, 2), j));
                    b.if_then(is_key, || b.ret(b.call(lanes, [])));
                });
            });
            b.ret(0);
        });
        b.store(b.texel(s.out, s.lane), b.call(search, [s.key, s.count]));
        s.store_lanes(1);
    });
    check(&shader, &[SAME_KEY, ALL]);
}

#[test]
fn a_loop_of_blocks_may_have_its_exit_work_anywhere_or_no_latch_of_its_own() {
    for form in ["work first", "latch first", "no latch"] {
        let shader = build(|s @ Shader { b, .. }| {
            let counter = b.local(Type::I32, 0);
            let [header, body, work, after] = [(); 4].map(|()| b.block());
            b.jump(header);
            b.enter(header);
            let k = b.load(counter);
            b.branch(b.compare(Compare::Ult, k, s.count), body, after);

            b.enter(body);
            b.store(counter, b.add(k, 1));
            let latch = if form == "no latch" { header } else { b.block() };
            b.branch(s.has_key(k), work, latch);

            let order = if form == "work first" { [work, latch] } else { [latch, work] };
            for block in order.into_iter().filter(|&block| block != header) {
                b.enter(block);
                (block == work).then(|| s.store_lanes(0));
                b.jump(if block == work { after } else { header });
            }
            b.enter(after);
            s.store_lanes(1);
        });
        check(&shader, &[SAME_KEY, ALL]);
    }
}

#[test]
fn an_edit_keeps_the_lanes_of_its_own_loops_and_of_the_old_ones() {
    let mut container = build(|s| s.search(Unroll::Auto, s.count));
    for _ in 0..2 {
        let b = Builder::edit(&container, &Options::new()).unwrap();
        let stores = b.calls().into_iter().filter(|call| call.code() == Some(OpCode::BufferStore));
        let last = stores.last().unwrap();
        last.insert_after(|| {
            let s = Shader::new(&b, last.operand("uav"));
            s.search(Unroll::Auto, s.count);
        });
        container = b.finish().unwrap();
        check(&container, &[SAME_KEY, ALL]);
    }
    assert_eq!(listing(&container).matches("@dx.break.cond = ").count(), 1);
}

#[test]
fn a_handle_for_one_trip_is_non_uniform_after_the_loop() {
    let is_marked = |leaves: bool, unroll| {
        let shader = build(|s @ Shader { b, .. }| {
            let done = b.block();
            b.repeat(4, unroll, |k| {
                b.if_then(s.has_key(k), || {
                    let buffer =
                        b.heap(Resource::typed_buffer(Format::U32), k, Uniformity::Uniform);
                    b.store(b.texel(s.out, s.lane), b.load(b.texel(buffer, 0)));
                    leaves.then(|| b.jump(done));
                });
            });
            b.jump(done);
            b.enter(done);
        });
        listing(&shader)
            .lines()
            .any(|line| line.contains("FromHeap(i32 218") && line.contains("i1 true)"))
    };
    assert!(is_marked(true, Unroll::Auto) && is_marked(true, Unroll::Full));
    assert!(!is_marked(false, Unroll::Auto) && !is_marked(false, Unroll::Full));
}
