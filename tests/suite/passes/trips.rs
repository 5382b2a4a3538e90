//! HLSL with wave ops before and after the exits of loops that stay rolled. The values are also DXC's,
//! but for a `return`, before which it lets the lanes of all trips meet.

use std::fs;
use std::path::Path;
use std::process::Command;

use dxil_lowering::{Container, Module, Options, compile};
use serde_json::json;

use crate::support::{Runner, assert_dxv_agrees, root, run, tool};

/// `LANES` has a bit for each lane that runs it together with this one.
const PRELUDE: &str = "
    StructuredBuffer<uint> In : register(t0);
    StructuredBuffer<uint> Pool[4] : register(t1);
    RWStructuredBuffer<uint> Out : register(u0);
    RWStructuredBuffer<uint> Log : register(u1);
    #define LANES WaveActiveSum(1u << t)
    #define FIRST(v) WaveReadLaneAt(v, firstbitlow(WaveActiveBallot(true).x))
    #define EACH_KEY for (uint k = 0; k < n; Log[t] += ++k)
    __attribute__((noinline)) uint lanes(uint t) { return LANES; }
    uint search(uint t, uint key, uint n) {
      for (uint i = 0; i < n - 1; ++i)
        EACH_KEY if (key == i * n + k) return LANES;
      return 0;
    }";

/// `In` has a key for each lane, and then `n`.
const INPUT: [u32; 9] = [0, 1, 1, 2, 3, 0, 2, 1, 3];
const SAME_KEY: [u32; 8] = [33, 134, 134, 72, 16, 33, 72, 134];
const SAME_KEY_BELOW_N: [u32; 8] = [33, 134, 134, 72, 0, 33, 72, 134];

/// Code, and the `x` that it gives each lane. All lanes meet again after it.
type Form = (&'static str, [u32; 8]);

const FORMS: [Form; 8] = [
    ("EACH_KEY if (key == k) { x = LANES; break; }", SAME_KEY_BELOW_N),
    ("EACH_KEY if (key == k) { x = lanes(t); break; }", SAME_KEY_BELOW_N),
    (
        "uint k = 0; while (k < n) { Log[t] += k; if (key != k++) continue; x = LANES; break; }",
        SAME_KEY_BELOW_N,
    ),
    (
        "uint k = 0; do { Log[t] += k; if (key == k) { x = LANES; break; } } while (++k < n);",
        SAME_KEY_BELOW_N,
    ),
    (
        "for (uint k = 0;;) { Log[t] += k; if (key == k) { x = LANES; break; } if (++k == n) break; }",
        SAME_KEY_BELOW_N,
    ),
    (
        "EACH_KEY if (key == k) { for (uint j = 0; j <= t % 2; ++j) x = LANES; break; }",
        [33, 130, 134, 8, 0, 32, 72, 130],
    ),
    ("uint k = 0; do Log[t] += k; while (k++ < key); x = LANES;", [255; 8]),
    ("for (;;) { Log[t] += 1; if (FIRST(key) == key) break; } x = LANES;", [255; 8]),
];

/// Those of which Clang 22's optimiser may leave too little.
const FRAGILE_FORMS: [Form; 6] = [
    ("[unroll(4)] EACH_KEY if (key == k) { x = LANES; break; }", SAME_KEY_BELOW_N),
    ("x = search(t, key, n);", SAME_KEY),
    (
        "for (uint k = 0;; Log[t] += ++k) if (key == k) { if (t != 4) x = LANES; break; }",
        SAME_KEY_BELOW_N,
    ),
    (
        "EACH_KEY { switch (key - k) { case 0: x = LANES; break; default: continue; } break; }",
        SAME_KEY_BELOW_N,
    ),
    (
        "for (uint i = 0; i < n; ++i) {
           bool found = false;
           EACH_KEY if (t / 2 == i * 2 + k && k < 2) { found = true; break; }
           if (found) { x = LANES; break; }
         }",
        [15, 15, 15, 15, 240, 240, 240, 240],
    ),
    (
        "bool found = false; EACH_KEY if (key == k) { found = true; break; } if (found) x = LANES;",
        [239, 239, 239, 239, 0, 239, 239, 239],
    ),
];

const UNOPTIMISED: &[&str] = &["-Xclang", "-disable-llvm-passes"];

/// One way to run Clang. Without a path it is Clang 22.
#[derive(Clone, Copy, Debug)]
struct Clang<'a>(Option<&'a Path>, &'a [&'a str]);

impl Clang<'_> {
    fn translate(self, profile: &str, code: &str) -> Module {
        let folder = tempfile::tempdir().unwrap();
        let [hlsl, ir] = ["in.hlsl", "in.ll"].map(|name| folder.path().join(name));
        let start = "uint key = In[t], n = In[8], x = 0;";
        let main = format!("void main(uint t : SV_GroupIndex) {{ {start}\n{code}\nOut[t] = x; }}");
        fs::write(&hlsl, format!("{PRELUDE}\n[numthreads(8, 1, 1)] {main}\n")).unwrap();

        let mut clang = Command::new(root("tests/tools/hlsl-to-ll"));
        clang.env("CLANG23", self.0.unwrap_or(Path::new("")));
        run(clang.arg(profile).args([&hlsl, &ir]).args(self.1)).success();
        Module::parse("in.ll", fs::read_to_string(ir).unwrap()).unwrap()
    }

    fn build(self, profile: &str, code: &str) -> Container {
        let compiled = compile(self.translate(profile, code), &Options::new()).unwrap();
        assert!(compiled.warnings().is_empty(), "{code}");
        if let Some(dxv) = tool("dxv") {
            assert_dxv_agrees(&dxv, compiled.container().as_bytes(), code);
        }
        compiled.into_container()
    }

    fn check(self, runner: &Runner, code: &str, expected: &[u32]) {
        let case = json!({"groups": [1, 1, 1], "wave_size": 8, "buffers": [
            {"binding": "t0", "type": "u32", "data": INPUT},
            {"binding": "u0", "type": "u32", "zeros": expected.len(), "expect": expected},
            {"binding": "u1", "type": "u32", "zeros": 8},
        ]});
        let name = format!("{self:?}: {code}");
        runner.check(self.build("cs_6_0", code).as_bytes(), &case.to_string(), &name);
    }

    fn check_forms(self, forms: &[Form]) {
        let Some(runner) = Runner::find() else { return };
        for &(code, expected) in forms {
            self.check(
                &runner,
                &format!("{code} Out[8 + t] = LANES;"),
                &[expected, [255; 8]].concat(),
            );
        }
    }

    /// Whether the handle into `Pool` is marked non-uniform.
    fn marks_handle(self, code: &str) -> bool {
        let listing = self.build("cs_6_0", code).module().unwrap().to_string();
        let mut handles =
            listing.lines().filter(|line| line.contains("(i32 57, i8 0, i32 1, i32 %"));
        handles.next().expect("a handle into `Pool`").contains("i1 true)")
    }
}

#[test]
fn ir_without_tokens_keeps_the_lanes_of_each_trip() {
    Clang(None, &["-Od"]).check_forms(&[&FORMS[..], &FRAGILE_FORMS].concat());
    Clang(None, UNOPTIMISED).check_forms(&[&FORMS[..], &FRAGILE_FORMS].concat());
}

#[test]
fn optimised_ir_without_tokens_keeps_them_where_it_still_shows_the_braces() {
    Clang(None, &[]).check_forms(&FORMS);
}

#[test]
fn ir_with_tokens_keeps_the_lanes_of_each_trip() {
    let Some(clang) = tool("clang-23") else { return };
    Clang(Some(&clang), &["-Od"]).check_forms(&[&FORMS[..], &FRAGILE_FORMS].concat());
    Clang(Some(&clang), &[]).check_forms(&[&FORMS[..], &FRAGILE_FORMS].concat());
}

const WATERFALL: &str = "for (;;) if (FIRST(key) == key) { x = LANES; break; }";

#[test]
fn a_loop_that_only_parts_the_lanes_keeps_them_apart() {
    let Some(runner) = Runner::find() else { return };
    let branching =
        "for (;;) { uint first = FIRST(key); if (first == key) { if (n) x = LANES; break; } }";
    for code in [WATERFALL, branching, &WATERFALL.replace("x =", "if (n) x =")] {
        Clang(None, &["-Od"]).check(&runner, code, &SAME_KEY);
        Clang(None, UNOPTIMISED).check(&runner, code, &SAME_KEY);
    }
}

#[test]
fn a_wave_op_whose_loop_clang_has_deleted_is_refused() {
    let Some(clang) = tool("clang-23") else { return };
    let module = Clang(Some(&clang), &[]).translate("cs_6_0", WATERFALL);
    let error = compile(module, &Options::new()).unwrap_err().to_string();
    assert!(error.contains("has deleted") && error.contains("token poison"), "{error}");
}

fn check_handles(clang: Option<&Path>) {
    let after_the_cycle = [
        "for (;;) { uint first = FIRST(key); if (first == key) { x = Pool[first][t]; break; } }",
        "EACH_KEY if (key == k) { x = Pool[k][t]; break; }",
        "EACH_KEY if (key / 2 == k) { Log[t] = LANES; x = Pool[FIRST(key)][t]; break; }",
    ];
    for flags in [&[][..], &["-Od"]] {
        let clang = Clang(clang, flags);
        for code in after_the_cycle {
            assert!(clang.marks_handle(code), "{clang:?}: {code}");
        }
        assert!(!clang.marks_handle("EACH_KEY x += Pool[k][t];"), "{clang:?}");
        assert!(!clang.marks_handle("EACH_KEY x += k; x += Pool[In[0]][t];"), "{clang:?}");
    }
}

#[test]
fn a_handle_for_one_trip_is_non_uniform_after_the_loop() {
    tool("clang-22").inspect(|_| check_handles(None));
}

#[test]
fn a_handle_with_a_token_is_non_uniform_after_the_loop() {
    tool("clang-23").inspect(|clang| check_handles(Some(clang)));
}
