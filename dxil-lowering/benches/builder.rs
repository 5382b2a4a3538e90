//! The builder on a shader of a thousand instructions, beside DXC's library on the same in HLSL.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use dxil_lowering::Container;
use dxil_lowering::builder::*;

use crate::process::{self, median, on_path};
use crate::{Result, dxc};

const PROFILE: &str = "cs_6_6";
const STATEMENTS: u32 = 62;
/// How often each compiles the shader before it is the other's turn.
const RUNS_IN_A_TURN: u16 = 5;

/// HLSL's name for each function, and its op.
const FUNCTIONS: [(&str, &str); 6] = [
    ("cos", "Cos"),
    ("sin", "Sin"),
    ("floor", "Round_ni"),
    ("frac", "Frc"),
    ("exp2", "Exp"),
    ("sqrt", "Sqrt"),
];

enum Statement {
    Step { function: (&'static str, &'static str), factor: f32 },
    Branch { element: u32 },
}

fn statements() -> impl Iterator<Item = Statement> {
    (0..STATEMENTS).map(|number| match number % 10 {
        9 => Statement::Branch { element: number },
        _ => Statement::Step {
            function: FUNCTIONS[number as usize % FUNCTIONS.len()],
            factor: 0.3 + number as f32 / 64.0,
        },
    })
}

fn hlsl() -> Result<String> {
    let mut text = String::from(
        "StructuredBuffer<float4> In : register(t0);
RWStructuredBuffer<float4> Out : register(u0);
[numthreads(64, 1, 1)] void main(uint id : SV_DispatchThreadID) {
  float4 x = In[id], y = In[id + 1];
",
    );
    for statement in statements() {
        match statement {
            Statement::Step { function: (name, _), factor } => {
                writeln!(text, "  x = max({name}(x) * {factor} + y, y.yzwx);")?;
            }
            Statement::Branch { element: n } => {
                writeln!(text, "  if (x.x > y.y) {{ Out[id + {n}] = x; y = In[id + {n}]; }}")?;
            }
        }
    }
    Ok(text + "  Out[id] = x;\n}\n")
}

fn build() -> Result<Container> {
    let b = Builder::new(PROFILE.parse()?);
    b.threads([64, 1, 1]);
    b.fast_math(true);
    let float4 = Type::F32.vector(4);
    let input = b.bind("In", Resource::structured_buffer(16), 0);
    let output = b.bind("Out", Resource::structured_buffer(16).writable(), 0);
    let id = b.dx().thread_id(0);
    let element = |buffer, number: u32| b.field(buffer, b.add(id, number), 0, float4);

    let x = b.local(float4, b.load(element(input, 0)));
    let y = b.local(float4, b.load(element(input, 1)));
    for statement in statements() {
        match statement {
            Statement::Step { function: (_, op), factor } => {
                let sum = b.add(b.mul(b.op(op, &[], [b.load(x)]), factor), b.load(y));
                b.store(x, b.dx().fmax(sum, b.swizzle(b.load(y), &[1, 2, 3, 0])));
            }
            Statement::Branch { element: number } => {
                let [left, right] = [b.extract(b.load(x), 0), b.extract(b.load(y), 1)];
                b.if_then(b.compare(Compare::Fgt, left, right), || {
                    b.store(element(output, number), b.load(x));
                    b.store(y, b.load(element(input, number)));
                });
            }
        }
    }
    b.store(element(output, 0), b.load(x));
    b.ret(());
    Ok(b.finish()?)
}

pub fn run(root: &Path, runs: u16) -> Result {
    fs::create_dir_all(root)?;
    let source = root.join("builder.hlsl");
    let compiled = root.join("builder.dxo");
    fs::write(&source, hlsl()?)?;
    let mut command = Command::new(on_path("dxc")?);
    process::prepare(command.args(["-T", PROFILE]).arg(&source).arg("-Fo").arg(&compiled))?;
    let our_size = instructions(&build()?)?;
    let their_size = instructions(&Container::read(&fs::read(compiled)?)?)?;

    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for _ in 0..runs {
        ours.push(median((0..RUNS_IN_A_TURN).map(|_| time()).collect::<Result<Vec<_>>>()?));
        theirs.push(dxc::time(&source, &["-T", PROFILE], RUNS_IN_A_TURN)?);
    }
    let [ours, theirs] = [ours, theirs].map(median);
    println!("| Through | Instructions | Time | Speed-up |\n|---|--:|--:|--:|");
    println!("| the builder | {our_size} | {ours:.2} ms | {:.1}x |", theirs / ours);
    println!("| DXC's library | {their_size} | {theirs:.2} ms | |\n");
    Ok(())
}

fn time() -> Result<f64> {
    let start = Instant::now();
    build()?;
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn instructions(container: &Container) -> Result<usize> {
    Ok(container.module()?.to_string().lines().filter(|line| line.starts_with("  ")).count())
}
