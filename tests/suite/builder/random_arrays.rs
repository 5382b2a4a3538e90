//! Random programs that move arrays as values, against the same on the host. A value must not
//! change when the memory that it came from does.

use dxil_lowering::builder::*;
use fastrand::Rng;
use serde_json::json;

use super::{finish, run, start};

const COLUMNS: usize = 3;
/// Where two of the places start in one buffer, in words. They overlap.
const STARTS: [usize; 2] = [0, 2];
/// The last two are those in the buffer.
const PLACES: usize = 6;

/// Each step names its grids by their positions among those in scope, and most add one.
enum Step {
    Load(usize),
    Store(usize, usize),
    /// Changes one number in a place.
    Poke(usize, Index),
    /// A grid, with one row of another in place of one of its own.
    MoveRow([usize; 2], [Index; 2]),
    Select([usize; 2]),
    /// Chooses by a function with two returns.
    Call([usize; 2]),
    /// Adds one number of a grid to the hash.
    Peek(usize, Index),
    /// The same for a place.
    Read(usize, Index),
    If(Vec<Step>),
    /// Two trips, with two phis. One takes the other's grid, which takes the last grid of the trip.
    Loop([usize; 2], Vec<Step>),
}

/// A constant, or else one that follows from the hash.
type Index = Option<usize>;

fn steps(rng: &mut Rng, mut grids: usize, depth: u32) -> Vec<Step> {
    let step = |_| {
        let pair = [rng.usize(..grids), grids - 1 - rng.usize(..grids.min(2))];
        let indices = [(); 2].map(|()| rng.bool().then(|| rng.usize(..2)));
        let place = rng.usize(..PLACES);
        let (step, added) = match rng.u8(..if depth < 2 { 14 } else { 12 }) {
            0 | 1 => (Step::Load(place), 1),
            2 | 3 => (Step::Store(place, pair[1]), 0),
            4 | 5 => (Step::Poke(place.max(1), indices[0]), 0),
            6 => (Step::MoveRow([pair[1], pair[0]], indices), 1),
            7 if rng.bool() => (Step::Select(pair), 1),
            7 => (Step::Call(pair), 1),
            8 => (Step::Read(place, indices[0]), 0),
            9..12 => (Step::Peek(pair[rng.usize(..2)], indices[0]), 0),
            12 => (Step::If(steps(rng, grids, depth + 1)), 0),
            _ => (Step::Loop(pair, steps(rng, grids + 2, depth + 1)), 2),
        };
        grids += added;
        step
    };
    (0..[60, 8, 5][depth as usize]).map(step).collect()
}

struct Host {
    rows: usize,
    /// The variables, and then the buffer.
    memory: Vec<u32>,
    grids: Vec<Vec<u32>>,
    hash: u32,
}

impl Host {
    fn place(&mut self, place: usize) -> &mut [u32] {
        let size = self.rows * COLUMNS;
        let variables = PLACES - STARTS.len();
        let start =
            place.min(variables) * size + place.checked_sub(variables).map_or(0, |it| STARTS[it]);
        &mut self.memory[start..start + size]
    }

    fn row(&self, index: Index) -> usize {
        COLUMNS * index.unwrap_or((self.hash as usize >> 8) % 2)
    }

    fn run(&mut self, steps: &[Step]) {
        for step in steps {
            let is_set = self.hash & 16 != 0;
            let scope = self.grids.len();
            match *step {
                Step::Load(place) => {
                    let grid = self.place(place).to_vec();
                    self.grids.push(grid);
                }
                Step::Store(place, grid) => {
                    let grid = self.grids[grid].clone();
                    self.place(place).copy_from_slice(&grid);
                }
                Step::Poke(place, index) => {
                    let at = self.row(index) + 1;
                    self.place(place)[at] = self.hash;
                }
                Step::MoveRow([target, source], [to, from]) => {
                    let mut grid = self.grids[target].clone();
                    let row = &self.grids[source][self.row(from)..][..COLUMNS];
                    grid[self.row(to)..][..COLUMNS].copy_from_slice(row);
                    self.grids.push(grid);
                }
                Step::Select(pair) | Step::Call(pair) => {
                    self.grids.push(self.grids[pair[usize::from(!is_set)]].clone());
                }
                Step::Peek(grid, index) => {
                    let number = self.grids[grid][self.row(index) + 1];
                    self.hash = self.hash.wrapping_mul(7919).wrapping_add(number);
                }
                Step::Read(place, index) => {
                    let at = self.row(index) + 1;
                    self.hash = self.hash.wrapping_add(self.place(place)[at]);
                }
                Step::If(ref inner) => {
                    self.run(if is_set { inner } else { &[] });
                    self.grids.truncate(scope);
                }
                Step::Loop(pair, ref inner) => {
                    self.grids.extend(pair.map(|grid| self.grids[grid].clone()));
                    for _ in 0..2 {
                        self.run(inner);
                        let next =
                            [self.grids[self.grids.len() - 1].clone(), self.grids[scope].clone()];
                        self.grids.splice(scope.., next);
                    }
                }
            }
        }
    }
}

struct Writer<'b> {
    b: &'b Builder,
    places: Vec<Place>,
    grids: Vec<Value>,
    hash: Place,
    choose: Function,
}

impl Writer<'_> {
    fn write(&mut self, steps: &[Step]) {
        let b = self.b;
        for step in steps {
            let hash = b.load(self.hash);
            let is_set = b.compare(Compare::Ne, b.and(hash, 16), 0);
            let row =
                |index: Index| index.map_or(b.and(b.lshr(hash, 8), 1), |it| (it as u32).into());
            let scope = self.grids.len();
            let grids = &mut self.grids;
            match *step {
                Step::Load(place) => grids.push(b.load(self.places[place])),
                Step::Store(place, grid) => b.store(self.places[place], grids[grid]),
                Step::Poke(place, index) => {
                    b.store(b.member(b.member(self.places[place], row(index)), 1), hash);
                }
                Step::MoveRow([target, source], [to, from]) => {
                    grids.push(b.insert(
                        grids[target],
                        row(to),
                        b.extract(grids[source], row(from)),
                    ));
                }
                Step::Select([one, other]) => {
                    grids.push(b.select(is_set, grids[one], grids[other]))
                }
                Step::Call([one, other]) => {
                    grids.push(b.call(self.choose, [is_set, grids[one], grids[other]]));
                }
                Step::Peek(grid, index) => {
                    let number = b.extract(b.extract(grids[grid], row(index)), 1);
                    b.store(self.hash, b.add(b.mul(hash, 7919), number));
                }
                Step::Read(place, index) => {
                    let number = b.member(b.member(self.places[place], row(index)), 1);
                    b.store(self.hash, b.add(hash, b.load(number)));
                }
                Step::If(ref inner) => {
                    b.if_then(is_set, || self.write(inner));
                    self.grids.truncate(scope);
                }
                Step::Loop(pair, ref inner) => self.write_loop(pair, inner),
            }
        }
    }

    fn write_loop(&mut self, pair: [usize; 2], inner: &[Step]) {
        let b = self.b;
        let scope = self.grids.len();
        let before = b.current_block();
        let [header, inside, after] = [(); 3].map(|()| b.block());
        b.jump(header);
        b.enter(header);
        let first = [self.grids[pair[0]], self.grids[pair[1]], b.constant(Type::I32, 0)];
        let phis = first.map(|value| b.phi(b.type_of(value)));
        phis.into_iter().zip(first).for_each(|(phi, value)| b.incoming(phi, value, before));
        b.branch(b.compare(Compare::Ult, phis[2], 2), inside, after);

        b.enter(inside);
        self.grids.extend(&phis[..2]);
        self.write(inner);
        let next = [self.grids[self.grids.len() - 1], phis[0], b.add(phis[2], 1)];
        phis.into_iter()
            .zip(next)
            .for_each(|(phi, value)| b.incoming(phi, value, b.current_block()));
        b.jump(header);
        b.enter(after);
        self.grids.truncate(scope + 2);
    }
}

/// Adds one program, whose buffer is at `register`. Gives that buffer, with the hash at its end.
fn add_program(b: &Builder, rng: &mut Rng, register: u32) -> serde_json::Value {
    let rows = [2, 90][rng.usize(..2)];
    let row = match rng.bool() {
        true => b.strided_array(Type::I32, COLUMNS as u32, 4),
        false => b.structure_at("Row", &[0, 4, 8].map(|offset| (offset, Type::I32))),
    };
    let grid = b.strided_array(row, rows as u32, 12);
    let buffer = b.bind("buffer", Resource::raw_buffer().writable(), register);
    let zero = Value::ZERO;
    let mut places =
        vec![b.local(grid, zero), b.local(grid, zero), b.global(grid, zero), b.zeroed_shared(grid)];
    places.extend(STARTS.map(|start| b.bytes(buffer, 4 * start as u32, grid)));
    let choose = b.function([Type::BOOL, grid, grid], grid, |x| {
        b.if_else(x[0], || b.ret(x[1]), || b.ret(x[2]));
    });

    let size = rows * COLUMNS;
    let data: Vec<u32> = (0..size + STARTS[1] + 1).map(|_| rng.u32(..)).collect();
    let mut program = vec![Step::Load(PLACES - 1)];
    program.extend(steps(rng, 1, 0));
    let hash = b.bytes(buffer, 4 * (data.len() as u32 - 1), Type::I32);
    let mut writer =
        Writer { b, places, grids: Vec::new(), hash: b.local(Type::I32, b.load(hash)), choose };
    writer.write(&program);
    b.store(hash, b.load(writer.hash));

    let variables = size * (PLACES - STARTS.len());
    let memory = [vec![0; variables], data.clone()].concat();
    let mut host = Host { rows, memory, grids: Vec::new(), hash: data[data.len() - 1] };
    host.run(&program);
    let expected = [&host.memory[variables..host.memory.len() - 1], &[host.hash]].concat();
    json!({"binding": format!("u{register}"), "type": "u32", "data": data, "expect": expected})
}

#[test]
fn values_keep_what_was_loaded() {
    let programs: u64 = std::env::var("PROGRAMS").map_or(20, |count| count.parse().unwrap());
    for seed in 0..programs.div_ceil(5) {
        let b = start("cs_6_0");
        let mut rng = Rng::with_seed(seed);
        let buffers = (0..5).map(|register| add_program(&b, &mut rng, register)).collect();
        run(&finish(b), 1, buffers);
    }
}
