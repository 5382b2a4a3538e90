//! HLSL whose `[unroll]` loops Clang leaves rolled, built to loop-free DXIL and run on one wave.

use std::fs;
use std::process::Command;

use super::interpreter::Program;
use crate::support::{Runner, assert_dxv_agrees, dxil, root, run, tool};

const LANES: u32 = 8;

/// `body` has the thread's index in `t`, and writes `Out`.
#[track_caller]
fn check(globals: &str, body: &str, expected: &[u32]) {
    let Some(runner) = Runner::find() else { return };
    let folder = tempfile::tempdir().unwrap();
    let [hlsl, ir, shader] = ["in.hlsl", "in.ll", "out.dxo"].map(|name| folder.path().join(name));
    let source = format!(
        "RWStructuredBuffer<uint> Out : register(u0);\n{globals}\n\
         [numthreads({LANES}, 1, 1)] void main(uint t : SV_GroupIndex) {{\n{body}\n}}\n"
    );
    fs::write(&hlsl, &source).unwrap();
    let mut clang = Command::new(root("tests/tools/hlsl-to-ll"));
    run(clang.arg("cs_6_0").args([&hlsl, &ir]).arg("-Od")).success();
    let hinted = fs::read_to_string(&ir).unwrap().matches(", !llvm.loop").count();
    assert!(hinted >= source.matches("[unroll").count(), "Clang has unrolled a loop itself");

    let built = dxil(&[&"build", &ir, &"-o", &shader, &"--no-dxv", &"--strict"]);
    assert_eq!((built.status, &*built.stderr), (Some(0), ""));
    let listing = dxil(&[&"dis", &shader]).success();
    assert!(!Program::new(&listing).has_loop(), "{listing}");
    let container = fs::read(&shader).unwrap();
    if let Some(dxv) = tool("dxv") {
        assert_dxv_agrees(&dxv, &container, body);
    }
    let case = format!(
        r#"{{"groups": [1, 1, 1], "wave_size": {LANES}, "buffers": [
            {{"binding": "u0", "type": "u32", "zeros": {}, "expect": {expected:?}}}]}}"#,
        expected.len()
    );
    runner.check(&container, &case, body);
}

fn each_lane(result: impl Fn(u32) -> u32) -> Vec<u32> {
    (0..LANES).map(result).collect()
}

#[test]
fn a_wave_op_before_an_early_exit_sees_the_lanes_that_are_still_there() {
    let body = "
        uint seen = 0;
        [unroll] for (uint i = 0; i < 4; ++i) {
          if (t & 1) {
            seen = seen * 10 + WaveActiveCountBits(true);
            if (t / 2 == i) break;
          }
          seen = seen * 10 + WaveActiveCountBits(true);
        }
        Out[t] = seen;
        Out[8 + t] = WaveActiveCountBits(true);";
    // One odd lane leaves in each trip, and all meet again after the loop.
    let seen = [7654, 4, 7654, 473, 7654, 47362, 7654, 4736251];
    check("", body, &[seen, [LANES; 8]].concat());
}

#[test]
fn a_wave_op_on_the_way_out_sees_the_lanes_that_leave_in_its_trip() {
    let search = "
        uint search(uint t) {
          [unroll] for (uint i = 0; i < 2; ++i) {
            if (t % 3 == i) return WaveActiveSum(t);
          }
          return 100 + WaveActiveSum(t);
        }";
    let sum = |t| (0..LANES).filter(|lane| lane % 3 == t % 3).sum::<u32>();
    let expected = each_lane(|t| (sum(t) + if t % 3 == 2 { 100 } else { 0 }) * 10 + LANES);
    check(search, "uint sum = search(t); Out[t] = sum * 10 + WaveActiveSum(1u);", &expected);
}

#[test]
fn either_half_of_a_condition_may_lead_to_the_same_wave_op() {
    let body = "
        uint seen = 0, step;
        [unroll] for (uint i = 0; i < 2; ++i) {
          if (t == i || (step = t / 2) == i + 1) { seen += WaveActiveSum(t); break; }
          seen += 100 * step;
        }
        Out[t] = seen;";
    check("", body, &[5, 10, 5, 5, 210, 210, 600, 600]);
}

#[test]
fn all_lanes_meet_after_a_loop_of_any_form_that_could_return() {
    let loops = [
        "for (; i < 3 && i < t; ++i) { MAY_RETURN }",
        "for (; i < t && i < 3; ++i) { MAY_RETURN }",
        "while ((i < t || i < 1) && i < 3) { MAY_RETURN ++i; }",
        "do { MAY_RETURN } while (++i < 3 && i < t);",
        "for (;; ++i) { if (i == t || i == 3) break; }",
        "for (;; ++i) { if (i == t || i == 3) break; MAY_RETURN }",
        "for (;; ++i) { MAY_RETURN if (i == t) break; if (i == 3) break; }",
    ];
    for code in loops {
        let body = format!("uint i = 0; [unroll] {code} Out[t] = WaveActiveSum(1u);");
        check("#define MAY_RETURN if (t == 100 + i) return;", &body, &[LANES; 8]);
    }
}

#[test]
fn the_breaks_of_a_loop_without_a_test_keep_their_trips_apart() {
    let search = "
        [unroll] for (uint i = 0;; ++i) {
          if (i == t || i == 3) { seen += WaveActiveSum(1u); break; }
          if (t == 100 + i) break;
        }
        seen = seen * 10 + WaveActiveSum(1u);";
    let once = each_lane(|t| if t < 3 { 18 } else { 58 });
    check("", &format!("uint seen = 0; {search} Out[t] = seen;"), &once);
    let nest = format!("uint seen = 0; [unroll] for (uint j = 0; j < 2; ++j) {{ {search} }}");
    check("", &format!("{nest} Out[t] = seen;"), &each_lane(|t| if t < 3 { 198 } else { 638 }));
}

#[test]
fn a_nest_keeps_its_breaks_continues_and_returns() {
    let body = "
        uint sum = 0;
        [unroll] for (uint i = 1; i < 5; ++i) {
          [unroll(4)] for (uint j = 0; j < i; ++j) {
            switch ((t + i * j) % 5) {
              case 0: continue;
              case 1: if (sum > 200) { Out[t] = sum + 1000000; return; }
            }
            sum = sum * 3 + j + t;
            if (sum % 7 == 0) break;
          }
        }
        Out[t] = sum;";
    let expected = each_lane(|t| {
        let mut sum = 0;
        for i in 1..5 {
            for j in 0..i {
                match (t + i * j) % 5 {
                    0 => continue,
                    1 if sum > 200 => return sum + 1_000_000,
                    _ => sum = sum * 3 + j + t,
                }
                if sum % 7 == 0 {
                    break;
                }
            }
        }
        sum
    });
    check("", body, &expected);
}

#[test]
fn bounds_of_every_kind_are_found() {
    // Each loop shows the digits that follow it. `L` is `[unroll] for`.
    let loops = [
        ("int n = -9; L (int i = 1; i < clamp(abs(n), 1, 4); ++i) SHOW(i)", 123),
        ("uint m = 0x92; L (uint i = 1; i <= countbits(m); ++i) SHOW(i)", 123),
        ("L (uint m = 0x92; m; m ^= 1u << firstbithigh(m)) SHOW(firstbitlow(m) + m / 64)", 311),
        ("float r = 2.5; L (int i = -ceil(r); i < floor(-r) + 3; ++i) SHOW(-i)", 321),
        ("float n = 8; L (int i = log2(n); i < pow(2.0f, log2(n)); ++i) SHOW(i)", 34567),
        ("L (float f = 1; f < 2; f += 0.25) SHOW(f * 4)", 4567),
        (
            "int2 p; L (p.x = 1; p.x < 3; ++p.x) L (p.y = 0; p.y < 2; ++p.y) SHOW(p.x * 2 + p.y)",
            2345,
        ),
        ("int2 n = int2(2, t) * 2; L (int i = 1; i < n.x; ++i) SHOW(i + n.y - 2 * t)", 123),
        ("L (int2 p = 1; all(p < 6); p += int2(1, 2)) SHOW(p.y)", 135),
        ("L (uint i = 0; i < 3; ++i) L (uint j = 1; j <= Table[i]; ++j) SHOW(j)", 121123),
        ("uint n[2] = {3, 1}; L (uint i = 0; i < 2; ++i) L (uint j = n[i]; j; --j) SHOW(j)", 3211),
        ("L (uint i = t; i < t + 4; ++i) SHOW(i - t + 1)", 1234),
        ("int x = t; L (int i = x - 1; i <= x + 1; ++i) SHOW(i - x + 2)", 123),
        ("L (uint i = 1; i < t + 9 && i < 4; ++i) SHOW(i)", 123),
    ];
    let globals = "static const uint Table[3] = {2, 1, 3};\n\
                   #define SHOW(digit) digits = digits * 10 + (uint)(digit);";
    let block = |(n, (code, _)): (usize, &(&str, u32))| {
        let code = code.replace("L (", "[unroll] for (");
        format!("{{ uint digits = 0; {code} Out[{n} * {LANES} + t] = digits; }}\n")
    };
    let body: String = loops.iter().enumerate().map(block).collect();
    check(globals, &body, &loops.map(|(_, digits)| [digits; LANES as usize]).concat());
}
