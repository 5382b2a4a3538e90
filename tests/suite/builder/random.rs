//! Calls with random arguments. Each ends in an error or a valid shader, and none in a panic.

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Options, Stage};
use dxil_ops::TABLE;
use fastrand::Rng;

use super::{finish, start};
use crate::verdicts::assert_accepted;

/// All that the calls so far have given.
struct Pool<'b> {
    b: &'b Builder,
    rng: Rng,
    values: Vec<Value>,
    types: Vec<Type>,
    places: Vec<Place>,
    blocks: Vec<Block>,
}

impl<'b> Pool<'b> {
    fn new(b: &'b Builder) -> Self {
        let pair = Format::F32.vector(2);
        let image = TextureKind::Texture2D;
        let resources = [
            Resource::constant_buffer(64),
            Resource::raw_buffer().writable(),
            Resource::structured_buffer(16).writable(),
            Resource::texture(image, pair),
            Resource::texture(image, Format::U32).writable(),
            Resource::sampler(),
        ];
        let handles =
            resources.into_iter().zip(1..).map(|(resource, at)| b.bind("r", resource, at));
        let literals =
            [0.into(), 1.into(), 8.into(), 0.5.into(), true.into(), ().into(), Value::ZERO];
        let scalars = [Type::BOOL, Type::I32, Type::I64, Type::F32, Type::F64];
        Self {
            b,
            rng: Rng::new(),
            values: handles.chain(literals).collect(),
            types: [scalars, scalars.map(|ty| ty.vector(2))].concat(),
            places: vec![b.shared(b.array(Type::I32, 9))],
            blocks: Vec::new(),
        }
    }

    /// Makes the call that `seed` stands for.
    fn call(&mut self, seed: u64) {
        self.rng.seed(seed);
        let b = self.b;
        let rng = &mut self.rng;
        let [x, y, z] = [(); 3].map(|()| self.values[rng.usize(..self.values.len())]);
        let [ty, other] = [(); 2].map(|()| self.types[rng.usize(..self.types.len())]);
        let place = self.places[rng.usize(..self.places.len())];
        let block = rng.choice(&self.blocks).copied();
        let op = TABLE.get(rng.u32(..160)).unwrap();
        let value = match rng.u32(..41) {
            0 => b.add(x, y),
            1 => b.ashr(x, y),
            2 => b.compare(Compare::Ne, x, y),
            3 => b.select(x, y, z),
            4 => b.convert_signed(x, ty),
            5 => b.bitcast(x, ty),
            6 => b.vector([x, y]),
            7 => b.composite(ty, [x, y]),
            8 => b.extract(x, y),
            9 => b.insert(x, y, z),
            10 => b.op(op.name(), &[], [x, y, z].into_iter().cycle().take(op.operands().len())),
            11 => b.intrinsic(
                "llvm.dx.lerp",
                Type::F32,
                [x, y, z].map(|each| b.convert_signed(each, Type::F32)),
            ),
            12 => b.sample(x, y, z, Sampling::new().level(0)),
            13 | 14 => b.load(place),
            15 => b.atomic(AtomicOpKind::Xor, place, x),
            16 => b.address(place),
            17 => b.call(b.function([ty], ty, |args| b.ret(args[0])), [x]),
            18 => b.dx().wave_get_lane_index(),
            19 => {
                return self.types.push(if rng.bool() {
                    b.array(ty, 2)
                } else {
                    b.structure(&format!("S{seed}"), &[ty, other])
                });
            }
            20 => return self.places.push(b.local(ty, x)),
            21 => return self.places.push(b.global(ty, x)),
            22 => return self.places.push(b.member(place, x)),
            23 => return self.places.push(b.bytes(x, y, ty)),
            24 => {
                return self.places.push(if rng.bool() {
                    b.field(x, y, z, ty)
                } else {
                    b.texel(x, y)
                });
            }
            25 => return b.if_then(x, || b.store(place, y)),
            26 => {
                return b.repeat(
                    x,
                    if rng.bool() { Unroll::Auto } else { Unroll::Count(2) },
                    |_| b.store(place, y),
                );
            }
            27 => {
                let next = b.block();
                b.branch(x, block.unwrap_or(next), next);
                self.blocks.push(next);
                return b.enter(next);
            }
            28 => return self.types.push(b.strided_array(ty, [2, 300][rng.usize(..2)], 16)),
            29 => {
                return self
                    .types
                    .push(b.structure_at(&format!("S{seed}"), &[(0, ty), (16, other)]));
            }
            30 => return self.places.push(b.bytes(self.values[rng.usize(..2)], y, ty)),
            31 => return self.places.push(b.zeroed_shared(ty)),
            32 => return self.places.push(b.local(ty, Value::ZERO)),
            33 => b.precise(x),
            34 => b.extract(b.load(place), b.dx().thread_id(0)),
            35 => {
                let held = b.type_of(b.load(place));
                let swap = b.function([b.pointer(held), held], held, |args| {
                    let old = b.load(b.pointee(args[0]));
                    b.store(b.pointee(args[0]), args[1]);
                    b.ret(old);
                });
                b.call(swap, [b.address(place), x])
            }
            _ => return b.store(place, x),
        };
        self.values.push(value);
        // Whatever is a number is kept alive.
        if b.type_of(value) == Type::I32 {
            b.store(b.bytes(self.values[1], 0, Type::I32), value);
        }
    }
}

/// Makes the calls of `seeds` in a new shader, or within an edit of `original`.
fn play(seeds: &[u64], original: Option<&Container>) -> Builder {
    let b = original
        .map_or_else(|| start("cs_6_6"), |old| Builder::edit(old, &Options::new()).unwrap());
    let mut pool = Pool::new(&b);
    let mut code = || seeds.iter().for_each(|&seed| pool.call(seed));
    match b.calls().last() {
        Some(call) => call.insert_before(code),
        None => {
            code();
            b.ret(());
        }
    }
    b
}

/// Makes the calls of `seeds` in a library's entry, whose places are its payloads, records and signatures.
fn play_in_stage(seeds: &[u64], stage: Stage) -> Builder {
    let b = start("lib_6_8");
    let inner = b.structure("Inner", &[Type::BOOL.vector(2), Type::I64, b.array(Type::I32, 3)]);
    let record = b.structure("Record", &[Type::I32, b.array(inner, 9), Type::F32.vector(2)]);
    b.entry("run", stage, || {
        if stage != Stage::AnyHit {
            b.threads([2, 1, 1]);
        }
        let whole = match stage {
            Stage::Amplification => b.zeroed_shared(record),
            Stage::Node => {
                b.node(Node::coalescing());
                b.record(b.node_input(Records::of(record).writable()), 0)
            }
            _ => b.payload(record),
        };
        let lane = b.dx().wave_get_lane_index();
        let element = b.member(b.member(whole, 1), lane);
        let mut pool = Pool::new(&b);
        pool.types.extend([inner, record]);
        pool.values.push(lane);
        pool.places =
            vec![whole, b.member(whole, 0), element, b.member(element, 1), b.member(element, 2)];
        match stage {
            Stage::Mesh => {
                b.mesh(Topology::Lines, 2, 2);
                b.dx().set_mesh_output_counts(2, 2);
                let distances = b.output(Semantic::new("SV_ClipDistance").rows(5), Format::F32);
                b.store(distances, Value::ZERO);
                pool.places = vec![
                    b.member(b.member(distances, lane), lane),
                    b.local(inner, b.load(element)),
                ];
            }
            Stage::AnyHit => _ = b.attributes(b.structure("Hit", &[Type::I32])),
            _ => {}
        }
        seeds.iter().for_each(|&seed| pool.call(seed));
        match stage {
            Stage::Amplification => b.dx().dispatch_mesh(1, 1, 1, b.address(whole)),
            Stage::AnyHit => b.dx().ignore_hit(),
            _ => {}
        }
        b.ret(());
    });
    b
}

/// `BUILDER_RUNS` asks for more shaders than the usual few.
fn check_runs(usual: u64, play: impl Fn(u64, &[u64]) -> Builder) {
    let mut finished = 0;
    let runs = std::env::var("BUILDER_RUNS").map_or(usual, |runs| runs.parse().unwrap());
    for run in 0..runs {
        let mut rng = Rng::with_seed(run);
        let mut seeds = Vec::new();
        // A call that fails is taken back, so that the shader grows.
        for _ in 0..200 {
            seeds.push(rng.u64(..));
            if play(run, &seeds).check().is_err() {
                seeds.pop();
            }
        }
        match play(run, &seeds).finish() {
            Ok(container) => {
                assert_accepted(container.as_bytes(), &format!("run {run}"));
                finished += 1;
            }
            Err(error) => {
                println!("run {run}: {}", error.diagnostics()[0].message());
                assert!(!error.to_string().contains("internal error"), "run {run}: {error}");
            }
        }
    }
    println!("{finished} of {runs} finished");
    assert!(finished > 0);
}

#[test]
fn random_calls_never_panic() {
    let b = start("cs_6_6");
    b.store(b.bytes(b.bind("old", Resource::raw_buffer().writable(), 0), 0, Type::I32), 1);
    let original = finish(b);
    check_runs(12, |run, seeds| play(seeds, (run % 2 == 1).then_some(&original)));
}

#[test]
fn random_calls_on_records_never_panic() {
    let stages = [Stage::Amplification, Stage::Mesh, Stage::AnyHit, Stage::Node];
    check_runs(4, |run, seeds| play_in_stage(seeds, stages[run as usize % stages.len()]));
}
