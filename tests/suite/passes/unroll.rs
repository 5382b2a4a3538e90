//! Properties of unrolling, and of obeying convergence tokens, on random loop nests. `NESTS=10000` runs that many for each property.
//!
//! In a debug build, the pass itself checks its loops against a fresh analysis, and that every
//! exiting block dominates the latch once it has structurized them.

use std::collections::HashMap;
use std::panic::catch_unwind;

use super::interpreter::{Event, Program};
use super::nests::{self, Style};
use super::opt;

const STRUCTURIZED: &str = "dxil-loop-unroll,StructurizeLoopExits=1";

/// Seeds of shapes that few nests have: an outer loop's exit from within an inner one that code
/// with a wave op follows, and a loop to unroll in the exit of one whose test has `||`.
const RARE: [u64; 6] = [123, 491, 495, 509, 1204, 1595];

/// Calls `check` with a seed and eight arguments, one for each lane.
fn for_each_seed(check: fn(u64, [i32; 8])) {
    let count = std::env::var("NESTS").map_or(60, |count| count.parse().unwrap());
    let fails = |&seed: &u64| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let lanes = std::array::from_fn(|_| rng.i32(..));
        catch_unwind(|| check(seed, lanes)).is_err()
    };
    let seeds = (0..count).chain(RARE.into_iter().filter(|&seed| seed >= count));
    assert_eq!(seeds.filter(fails).take(10).collect::<Vec<_>>(), [0; 0], "these seeds fail");
}

fn events(program: &Program, x: i32) -> Vec<Event> {
    program.run(x).into_iter().map(|(event, _)| event).collect()
}

/// Simplifying first lets exits share blocks with one another and with what follows the loop.
fn preparation(seed: u64) -> &'static str {
    ["mem2reg", "mem2reg,simplify,dce"][seed as usize % 2]
}

#[test]
fn unrolling_keeps_results_and_stores() {
    for_each_seed(|seed, lanes| {
        let input = nests::generate(seed, Style::default());
        let pass = [STRUCTURIZED, "loop-unroll,StructurizeLoopExits=1", "loop-unroll"];
        let output = opt(&format!("{},{}", preparation(seed), pass[seed as usize % 3]), &input);
        let (before, after) = (Program::new(&input), Program::new(&output));
        for x in lanes {
            assert_eq!(events(&before, x), events(&after, x), "{input}\n{output}");
        }
    });
}

/// Checks that two lanes meet in a call of `output` just if they do in the source.
fn assert_same_lanes(input: &str, output: &str, lanes: [i32; 8]) {
    let (before, after) = (Program::new(input), Program::new(output));
    let (mut places, mut calls) = (HashMap::new(), HashMap::new());
    for x in lanes {
        assert_eq!(events(&before, x), events(&after, x), "{input}\n{output}");
        for (event, place) in after.run(x) {
            let Event::Wave(call) = event else { continue };
            let first_place = places.entry(call).or_insert_with(|| place.clone());
            assert_eq!(*first_place, place, "parted: {input}\n{output}");
            assert_eq!(*calls.entry(place).or_insert(call), call, "merged: {input}\n{output}");
        }
    }
}

#[test]
fn full_unrolling_leaves_no_loop_and_keeps_the_lanes_of_each_wave_call() {
    for_each_seed(|seed, lanes| {
        let input = nests::generate(seed, Style { all_unroll: true, tokens: seed % 4 == 3 });
        let output = opt(&format!("{},{STRUCTURIZED}", preparation(seed)), &input);
        assert!(Program::new(&input).has_loop() && !Program::new(&output).has_loop(), "{output}");
        assert_same_lanes(&input, &output, lanes);
    });
}

/// The loops stay, or are unrolled in part or in full. Tidying afterwards undoes nothing.
fn check_lanes_with_any_hints(seed: u64, lanes: [i32; 8], tokens: bool) {
    let input = nests::generate(seed, Style { tokens, ..Style::default() });
    let pass = ["obey-convergence-tokens", STRUCTURIZED, "loop-unroll"][seed as usize % 3];
    let passes = format!("add-convergence-tokens,{},{pass},simplify,dce", preparation(seed));
    assert_same_lanes(&input, &opt(&passes, &input), lanes);
}

#[test]
fn wave_calls_keep_the_lanes_that_their_tokens_give_them() {
    for_each_seed(|seed, lanes| check_lanes_with_any_hints(seed, lanes, true));
}

#[test]
fn wave_calls_without_tokens_keep_the_lanes_of_their_source() {
    for_each_seed(|seed, lanes| check_lanes_with_any_hints(seed, lanes, false));
}
