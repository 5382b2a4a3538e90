//! C's maths library, from C through Clang to a shader, against the host's own library.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use dxil_lowering::{Module, Options, compile};
use dxil_ops::{Scalar, TABLE};
use serde_json::json;

use super::numbers::{edges, float, float_bits, show};
use crate::support::{Runner, assert_dxv_agrees, root, run, tool};

/// `x`, `y`, `z` and an `int`, as bits.
type Row = [u64; 4];

/// A float of some kind that functions find hard, with either sign.
fn sample(rng: &mut fastrand::Rng, ty: Scalar) -> u64 {
    let sign = 1 << (ty.bits() - 1);
    let size = match rng.u8(..6) {
        0 => rng.u64(..float_bits(ty, f64::INFINITY)),
        1 => rng.u64(..sign) >> rng.u8(8..ty.bits()),
        // Ties, and the poles of the gamma functions.
        2 => float_bits(ty, f64::from(rng.u8(1..90)) / 2.0) + rng.u64(..5) - 2,
        3 => float_bits(ty, rng.f64() * 130.0),
        4 => float_bits(ty, rng.f64() * 3.0),
        _ => float_bits(ty, (rng.f64() * 100.0 - 35.0).exp2()),
    };
    if rng.bool() { size | sign } else { size }
}

fn rows(ty: Scalar) -> Vec<Row> {
    let mut rng = fastrand::Rng::with_seed(1);
    let edges = edges(ty);
    let mut triples = Vec::new();
    for &x in &edges {
        triples.extend(edges.iter().map(|&y| [x, y, edges[rng.usize(..edges.len())]]));
    }
    for _ in 0..500 {
        let [x, y, z] = [(); 3].map(|()| sample(&mut rng, ty));
        // A sum that leaves only the product's rounding error, and a power near the greatest float.
        let cancelling = float_bits(ty, -float(ty, x) * float(ty, y));
        let steep = float_bits(ty, (127.9 - rng.f64() * 9.0) / float(ty, x).abs().log2());
        triples.extend([[x, y, z], [z, x, y], [x, y, cancelling], [x, steep, z]]);
    }
    let reach = if ty == Scalar::F32 { 300 } else { 2200 };
    triples.into_iter().map(|[x, y, z]| [x, y, z, rng.i64(-reach..reach) as u64]).collect()
}

fn clang(ty: Scalar, rows: &[Row], setting: &str) -> Command {
    let mut clang = Command::new("clang-22");
    clang.arg(root("tests/suite/lower/library.c")).args(setting.split(' '));
    clang.arg(format!("-DROWS={}", rows.len())).args((ty == Scalar::F64).then_some("-DDOUBLES"));
    clang
}

/// A line of `name type bits` for each output of each row.
fn on_host(ty: Scalar, rows: &[Row], setting: &str, folder: &Path) -> String {
    let program = folder.join("host");
    let input = folder.join("rows");
    run(clang(ty, rows, setting).args(["-DHOST", "-fno-builtin", "-lm", "-o"]).arg(&program))
        .success();
    let bytes: Vec<_> = rows.as_flattened().iter().flat_map(|bits| bits.to_le_bytes()).collect();
    fs::write(&input, bytes).unwrap();
    run(Command::new(program).stdin(File::open(input).unwrap())).success()
}

fn build(ty: Scalar, rows: &[Row], setting: &str) -> Vec<u8> {
    // As on Windows, a `long double` is a `double`.
    let options = ["-mlong-double-64", "-S", "-emit-llvm", "-o", "-"];
    let text = run(clang(ty, rows, setting).args(options)).success();
    let is_defined_later = |line: &&str| line.starts_with("declare") && line.contains("_word(");
    let lines = text.lines().filter(|line| !is_defined_later(line));
    let text = lines.chain([include_str!("library.ll")]).collect::<Vec<_>>().join("\n");

    let module = Module::parse("library.ll", text).unwrap();
    let options = Options::new().strict(true).target("cs_6_0".parse().unwrap());
    let container = compile(module, &options).unwrap().into_container();
    if ty == Scalar::F32 {
        let text = container.module().unwrap().to_string();
        let is_wide = |line: &&str| line.contains(" double") || line.contains(" i64 %");
        assert_eq!(text.lines().find(is_wide), None);
    }
    container.as_bytes().to_vec()
}

/// The first output of every row, then the second, and so on.
fn on_device(runner: &Runner, container: &[u8], rows: &[Row], outputs: usize) -> Vec<u64> {
    let case = json!({"groups": [rows.len(), 1, 1], "buffers": [
        {"binding": "u0", "type": "u64", "data": rows.as_flattened()},
        {"binding": "u1", "type": "u64", "zeros": outputs},
    ]});
    let recorded = runner.record(container, &case.to_string());
    serde_json::from_value(recorded["buffers"][1]["expect"].clone()).unwrap()
}

/// As a part of the larger of 1 and the result. Integers, zeros, infinities and NaN allow none.
fn error(ty: Scalar, expected: u64, found: u64) -> f64 {
    let wanted = float(ty, expected);
    let got = float(ty, found);
    if expected == found || ty.is_float() && wanted.is_nan() && got.is_nan() {
        return 0.0;
    }
    match ty.is_float() && wanted != 0.0 && wanted.is_finite() && got.is_finite() {
        true => (wanted - got).abs() / wanted.abs().max(1.0),
        false => f64::INFINITY,
    }
}

/// Checks every output of `library.c`, and gives each function's worst error.
fn judge(runner: &Runner, real: Scalar, setting: &str) -> BTreeMap<String, f64> {
    let folder = tempfile::tempdir().unwrap();
    let rows = rows(real);
    let container = build(real, &rows, setting);
    if let Some(dxv) = tool("dxv") {
        assert_dxv_agrees(&dxv, &container, setting);
    }
    let expected = on_host(real, &rows, setting, folder.path());
    let found = on_device(runner, &container, &rows, expected.lines().count());
    let per_row = found.len() / rows.len();

    let mut worst = BTreeMap::new();
    for (index, line) in expected.lines().enumerate() {
        let [name, ty, bits] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let types = [Scalar::F32, Scalar::F64, Scalar::I64];
        let ty = types.into_iter().find(|known| known.to_string() == ty).unwrap();
        let row = index / per_row;
        let expected = bits.parse().unwrap();
        let found = found[index % per_row * rows.len() + row];

        let error = error(ty, expected, found);
        let [x, y, z, n] = rows[row];
        assert!(
            error <= bound(name),
            "{name} at {setting} on {:?} and {} gives {}, not {}",
            [x, y, z].map(|bits| show(real, bits)),
            n as i32,
            show(ty, found),
            show(ty, expected)
        );
        worst.entry(name).and_modify(|worst| *worst = error.max(*worst)).or_insert(error);
    }
    worst.into_iter().map(|(name, error)| (name.into(), error)).collect()
}

fn bound(name: &str) -> f64 {
    TABLE.rules_named(name).find_map(|rule| rule.bound()).expect(name)
}

fn agrees_with_the_host(setting: &str) {
    // The source takes `-mlong-double-64`, and expects glibc's names and values.
    let is_glibc_on_x86 =
        cfg!(all(target_arch = "x86_64", target_os = "linux", target_env = "gnu"));
    if !is_glibc_on_x86 {
        return crate::harness::note_missing("glibc on x86-64");
    }
    let Some(runner) = Runner::find() else { return };
    let mut worst = judge(&runner, Scalar::F32, setting);
    worst.extend(judge(&runner, Scalar::F64, setting));

    let with_bounds = TABLE.rules().filter(|rule| rule.bound().is_some());
    let library: BTreeSet<_> = with_bounds.map(|rule| rule.name()).collect();
    assert_eq!(library, worst.keys().map(String::as_str).collect());
    println!("{setting}: {} functions, {} rows", worst.len(), rows(Scalar::F32).len());
    for (name, error) in worst {
        assert!(bound(&name) <= 1e-5, "{name}");
        if error > 0.0 {
            println!("  {name}: {error:.1e}");
        }
    }
}

#[test]
fn unoptimised_calls_agree_with_the_host() {
    agrees_with_the_host("-O0");
}

#[test]
fn optimised_calls_agree_with_the_host() {
    agrees_with_the_host("-O2");
}

#[test]
fn the_intrinsics_for_calls_agree_with_the_host() {
    agrees_with_the_host("-O2 -fno-math-errno");
}
