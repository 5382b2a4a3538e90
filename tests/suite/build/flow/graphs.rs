//! Random graphs, as `goto` would give them, irreducible ones too. `GRAPHS=1000` runs that many.

use std::fmt::Write;
use std::fs;
use std::process::Command;

use fastrand::Rng;
use serde_json::json;

use super::{LANES, THREADS, both_judges, number};
use crate::build::{Judges, build_text};
use crate::support::{Runner, run};

const BATCH: u64 = 10;
/// How often a thread may go back to an earlier block.
const FUEL: u32 = 8;

/// For each block, where it goes by the low bits of its value. The last block is the end.
struct Graph {
    seed: u64,
    targets: Vec<Vec<usize>>,
}

impl Graph {
    fn generate(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let end = rng.usize(3..16);
        let backwards = rng.u8(..5);
        let targets = |block| {
            let count = [1, 2, 2, 2, 2, 4][rng.usize(..6)];
            let target = |_| match rng.u8(..10) < backwards {
                true => rng.usize(..=block),
                false => rng.usize(block + 1..=end.min(block + 4)),
            };
            (0..count).map(target).collect()
        };
        Self { seed, targets: (0..end).map(targets).collect() }
    }

    /// Each block mixes one of two variables into the other.
    fn run(&self, thread: u32) -> u32 {
        let mut variables = [thread, !thread];
        let mut fuel = FUEL;
        let mut block = 0;
        while let Some(targets) = self.targets.get(block) {
            let mixed = variables[block % 2].wrapping_mul(0x0100_0193) >> 3;
            let value = mixed.wrapping_add(variables[1 - block % 2]);
            variables[block % 2] = value;
            let target = targets[value as usize % targets.len()];
            if target <= block {
                fuel -= 1;
            }
            block = if fuel == 0 { self.targets.len() } else { target };
        }
        variables[0] ^ variables[1]
    }

    /// With `waves`, every block also adds up its lanes.
    fn function(&self, waves: bool) -> String {
        let end = self.targets.len();
        let mut text = format!(
            "define internal i32 @g{}(i32 %t) {{\n%v0 = alloca i32\n%v1 = alloca i32\n%fuel = alloca i32\n\
             store i32 %t, ptr %v0\n%not = xor i32 %t, -1\nstore i32 %not, ptr %v1\n\
             store i32 {FUEL}, ptr %fuel\nbr label %b0\n",
            self.seed
        );
        for (b, targets) in self.targets.iter().enumerate() {
            let label =
                |&to: &usize| if to <= b { format!("%back{b}.{to}") } else { format!("%b{to}") };
            let labels: Vec<_> = targets.iter().map(label).collect();
            let branch = match &labels[..] {
                [only] => format!("br label {only}"),
                [even, odd] => {
                    format!("%c{b} = trunc i32 %x{b} to i1\nbr i1 %c{b}, label {odd}, label {even}")
                }
                all => format!(
                    "%c{b} = and i32 %x{b}, 3\nswitch i32 %c{b}, label {} [i32 1, label {} i32 2, label {} i32 3, label {}]",
                    all[0], all[1], all[2], all[3]
                ),
            };
            let other = if waves {
                "call i32 @llvm.dx.wave.reduce.usum.i32(i32 %q)"
            } else {
                "add i32 %q, 0"
            };
            let other = other.replace("%q", &format!("%q{b}"));
            writeln!(
                text,
                "b{b}:\n%p{b} = load i32, ptr %v{0}\n%q{b} = load i32, ptr %v{1}\n%o{b} = {other}\n\
                 %m{b} = mul i32 %p{b}, 16777619\n%s{b} = lshr i32 %m{b}, 3\n%x{b} = add i32 %s{b}, %o{b}\n\
                 store i32 %x{b}, ptr %v{0}\n{branch}",
                b % 2,
                1 - b % 2
            )
            .unwrap();

            for to in (0..=b).filter(|to| targets.contains(to)) {
                let n = format!("{b}.{to}");
                writeln!(
                    text,
                    "back{n}:\n%f{n} = load i32, ptr %fuel\n%g{n} = sub i32 %f{n}, 1\nstore i32 %g{n}, ptr %fuel\n\
                     %z{n} = icmp eq i32 %g{n}, 0\nbr i1 %z{n}, label %b{end}, label %b{to}"
                )
                .unwrap();
            }
        }
        text + &format!(
            "b{end}:\n%a = load i32, ptr %v0\n%b = load i32, ptr %v1\n%r = xor i32 %a, %b\nret i32 %r\n}}\n"
        )
    }
}

fn shader(graphs: &[Graph], waves: bool) -> String {
    let buffer = r#"target("dx.RawBuffer", i32, 1, 0)"#;
    let call = |(n, graph): (usize, &Graph)| {
        format!(
            "%r{n} = call i32 @g{}(i32 %t)\n%i{n} = add i32 %t, {}\n\
             %p{n} = call ptr @llvm.dx.resource.getpointer({buffer} %h, i32 %i{n})\nstore i32 %r{n}, ptr %p{n}\n",
            graph.seed,
            n * THREADS
        )
    };
    format!(
        r#"target triple = "dxil-pc-shadermodel6.0-compute"
        {}define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="{THREADS},1,1" {{
          %h = call {buffer} @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
          %t = call i32 @llvm.dx.thread.id(i32 0)
          {}ret void
        }}"#,
        graphs.iter().map(|graph| graph.function(waves)).collect::<String>(),
        graphs.iter().enumerate().map(call).collect::<String>(),
    )
}

fn batches() -> impl Iterator<Item = Vec<Graph>> {
    let firsts = (0..number("GRAPHS").unwrap_or(60)).step_by(BATCH as usize);
    firsts.map(|first| (first..first + BATCH).map(Graph::generate).collect())
}

fn case(graphs: &[Graph]) -> String {
    let results = |graph| (0..THREADS as u32).map(move |thread| Graph::run(graph, thread));
    let expected: Vec<_> = graphs.iter().flat_map(results).collect();
    let buffer =
        json!({"binding": "u0", "type": "u32", "zeros": expected.len(), "expect": expected});
    json!({"groups": [1, 1, 1], "wave_size": LANES, "buffers": [buffer]}).to_string()
}

#[test]
fn any_graph_computes_its_values() {
    let judges = Judges::find();
    for graphs in batches() {
        let name = format!("the graphs from {}", graphs[0].seed);
        judges.check(&build_text(&shader(&graphs, false)), Some(&case(&graphs)), &name);
    }
}

#[test]
#[ignore = "it needs a Vulkan driver, and builds dxil-spirv"]
fn lanes_meet_in_vulkan_where_they_do_in_run_dxil() {
    let Some(([_, vulkan], runner)) = both_judges().zip(Runner::find()) else { return };
    let scratch = tempfile::tempdir().unwrap();
    let folder = std::env::var_os("KEEP").map_or(scratch.path().into(), std::path::PathBuf::from);

    let differs = |graphs: &Vec<Graph>| {
        let file = |ending| folder.join(format!("graphs-{}.{ending}", graphs[0].seed));
        let container = build_text(&shader(graphs, true));
        let recorded = runner.record(container.as_bytes(), &case(graphs));
        fs::write(file("dxo"), container.as_bytes()).unwrap();
        fs::write(file("json"), recorded.to_string()).unwrap();
        run(Command::new(&vulkan).args([file("dxo"), file("json")])).status != Some(0)
    };
    let firsts: Vec<_> = batches().filter(differs).map(|graphs| graphs[0].seed).collect();
    assert_eq!(firsts, [0; 0], "the batches that start with these graphs differ");
}
