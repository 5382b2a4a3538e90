//! A program that times the library on small shaders, and prints a line for each: what made it, its
//! name and its milliseconds. It uses only the public API, so it builds on older releases too.

#![allow(dead_code, reason = "each example has a `main` of its own")]

#[path = "../examples/bindless.rs"]
mod bindless;
#[path = "../examples/compute.rs"]
mod compute;
#[path = "../examples/pixel.rs"]
mod pixel;
#[path = "../examples/vertex.rs"]
mod vertex;

use std::error::Error;
use std::fs;
use std::time::Instant;

use dxil_lowering::{Module, Options};

/// The variable that names the folder of shaders.
pub const CORPUS: &str = "DXIL_TIMER_CORPUS";

const RUNS: usize = 5;

pub fn main() -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(std::env::var(CORPUS)?)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "ll") {
            let text = fs::read_to_string(&path)?;
            let compile =
                || dxil_lowering::compile(Module::parse("in.ll", &text)?, &Options::new());
            time("compile", &path.display().to_string(), compile);
        }
    }
    time("builder", "bindless", bindless::shader);
    time("builder", "compute", compute::shader);
    time("builder", "pixel", pixel::shader);
    time("builder", "vertex", vertex::shader);
    Ok(())
}

/// A shader that is refused gets no line.
fn time<T>(maker: &str, name: &str, make: impl Fn() -> dxil_lowering::Result<T>) {
    let run = |_| {
        let start = Instant::now();
        make().ok()?;
        Some(start.elapsed())
    };
    if let Some(mut times) = (0..RUNS).map(run).collect::<Option<Vec<_>>>() {
        times.sort();
        println!("{maker}\t{name}\t{}", times[RUNS / 2].as_secs_f64() * 1000.0);
    }
}
