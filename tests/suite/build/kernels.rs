//! The kernels in `tests/kernels`, against what the same source computes on this machine.

use std::collections::HashSet;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use dxil_lowering::{Container, Options};
use regex_lite::Regex;
use serde_json::json;

use super::{Judges, try_build};
use crate::support::{root, run, tool};

fn options(kernel: &str) -> Options {
    Options::new().target("cs_6_0".parse().unwrap()).entry(kernel).threads([64, 1, 1])
}

/// The first argument of each use of the macro `opening` in `source`.
fn kernel_names(source: &Path, opening: &str) -> Vec<String> {
    let text = fs::read_to_string(source).unwrap();
    let uses = text.lines().filter_map(|line| line.strip_prefix(opening));
    uses.map(|rest| rest.split(',').next().unwrap().to_owned()).collect()
}

/// Runs the kernels in `code`, and gives a case for each.
fn run_on_host(clang: &Path, code: &Path, names: &[String], folder: &Path) -> Vec<String> {
    let list: String = names.iter().map(|name| format!("KERNEL({name}) ")).collect();
    let program = folder.join("host");
    let mut link = Command::new(clang);
    link.arg(root("tests/kernels/host.c")).arg(code).arg(format!("-DKERNELS={list}"));
    run(link.args(["-w", "-ffp-contract=off", "-lm", "-o"]).arg(&program)).success();
    run(&mut Command::new(program)).success().lines().map(str::to_owned).collect()
}

/// `KERNELS=a,b` picks some.
fn check_all(names: &[String], cases: &[String], levels: &[&str], to_ir: impl Fn(&str) -> String) {
    assert!(names.len() >= 20 && cases.len() == names.len());
    let picked = env::var("KERNELS").ok();
    let is_picked =
        |name: &str| picked.as_ref().is_none_or(|list| list.split(',').any(|it| it == name));
    let judges = Judges::find();
    let mut checked = HashSet::new();
    for level in levels {
        let ir = to_ir(level);
        for (name, case) in names.iter().zip(cases).filter(|(name, _)| is_picked(name)) {
            let label = format!("{name} at level {level}");
            let container =
                try_build(&ir, &options(name)).unwrap_or_else(|error| panic!("{label}: {error}"));
            let summary = container.summary(&Options::new()).unwrap().to_string();
            assert!(!summary.contains("INT64"), "{label} needs 64-bit integers");
            if checked.insert(container.as_bytes().to_vec()) {
                judges.check(&container, Some(case), &label);
            }
        }
    }
}

#[test]
fn in_c() {
    let Some(clang) = tool("clang-22") else { return };
    let folder = tempfile::tempdir().unwrap();
    let source = root("tests/kernels/kernels.c");
    let names = kernel_names(&source, "KERNEL(");
    let cases = run_on_host(&clang, &source, &names, folder.path());

    let to_ir = |level: &str| {
        let arguments = format!("-O{level} -S -emit-llvm -o -");
        run(Command::new(&clang).arg(&source).args(arguments.split(' '))).success()
    };
    check_all(&names, &cases, &["0", "1", "2", "3", "s"], to_ir);

    if cfg!(target_arch = "x86_64") {
        let ir = to_ir("2 -march=x86-64-v4");
        for kind in ["load", "store", "gather", "scatter"] {
            assert!(ir.contains(&format!("@llvm.masked.{kind}")), "{kind}");
        }
        let container = try_build(&ir, &options("conditions")).unwrap();
        let case = &cases[names.iter().position(|name| name == "conditions").unwrap()];
        Judges::find().check(&container, Some(case), "masked lanes");
    }
}

#[test]
fn in_rust() {
    let (Some(clang), Some(rustc)) = (tool("clang-22"), tool("rustc")) else { return };
    let folder = tempfile::tempdir().unwrap();
    let source = root("tests/kernels/kernels.rs");
    let compile = |arguments: &[&str]| {
        let mut command = Command::new(&rustc);
        command.current_dir(folder.path()).arg(&source).args(["--edition=2024", "-Cpanic=abort"]);
        run(command.args(arguments)).success()
    };
    compile(&["--crate-type=staticlib", "-Cdebug-assertions=off", "-o", "kernels.a"]);
    let names = kernel_names(&source, "kernel!(");
    let cases = run_on_host(&clang, &folder.path().join("kernels.a"), &names, folder.path());

    check_all(&names, &cases, &["1", "2", "3"], |level| {
        compile(&["--crate-type=lib", &format!("-Copt-level={level}"), "--emit=llvm-ir=-"])
    });
}

/// As x86-64 passes `(char, uint32_t *, bool, short, struct { float a, b; }, double, void *, uint32_t *,
/// struct { int items[5]; })`.
const PARAMETERS: &str = r#"
    target datalayout = "e-i64:64"
    target triple = "x86_64-pc-linux-gnu"
    @other_name = alias void (i8, ptr, i1, i16, <2 x float>, double, ptr, ptr, ptr), ptr @k
    define void @k(i8 signext %char, ptr %out, i1 zeroext %bool, i16 signext %short, <2 x float> %pair,
                   double %double, ptr %unused, ptr %in, ptr byval({ [5 x i32] }) align 8 %struct) {
      %index = load i32, ptr %in
      %item.at = getelementptr i32, ptr %struct, i32 %index
      %item = load i32, ptr %item.at
      %a = sext i8 %char to i32
      %b = zext i1 %bool to i32
      %c = sext i16 %short to i32
      %second = extractelement <2 x float> %pair, i32 1
      %d = fptosi float %second to i32
      %e = fptosi double %double to i32
      %v0 = insertvalue [6 x i32] poison, i32 %a, 0
      %v1 = insertvalue [6 x i32] %v0, i32 %b, 1
      %v2 = insertvalue [6 x i32] %v1, i32 %c, 2
      %v3 = insertvalue [6 x i32] %v2, i32 %d, 3
      %v4 = insertvalue [6 x i32] %v3, i32 %e, 4
      %v5 = insertvalue [6 x i32] %v4, i32 %item, 5
      store [6 x i32] %v5, ptr %out
      ret void
    }
"#;

#[test]
fn parameters_lie_as_in_a_struct() {
    let container: Container = try_build(PARAMETERS, &options("other_name")).unwrap();
    let double = 9.5f64.to_bits();
    let constants = [
        0xfffd_01fe,
        0,
        7.0f32.to_bits(),
        0,
        double as u32,
        (double >> 32) as u32,
        10,
        11,
        12,
        13,
        14,
        0,
    ];
    let case = json!({"groups": [1, 1, 1], "buffers": [
        {"binding": "u0", "type": "i32", "zeros": 6, "expect": [-2, 1, -3, 7, 9, 13]},
        {"binding": "u2", "type": "u32", "data": [3]},
        {"binding": "b0", "type": "u32", "data": constants},
    ]});
    Judges::find().check(&container, Some(&case.to_string()), "parameters");
}

/// The offset of the last parameter, which is a scalar, after `others` as a compiler for x86-64 has them.
fn last_offset(others: &str) -> Result<u32, String> {
    let text = format!(
        r#"target datalayout = "e-i64:64"
        target triple = "x86_64-pc-linux-gnu"
        define void @k(ptr noundef %out, {others}, i8 noundef %last) {{
          %word = zext i8 %last to i32
          store i32 %word, ptr %out
          ret void
        }}"#
    );
    let container = try_build(&text, &options("k"))?;
    let listing = super::listing(&container);
    let number = |pattern: &str| {
        let found = Regex::new(pattern).unwrap().captures(&listing).map(|it| it[1].parse::<u32>());
        found.map_or(0, Result::unwrap)
    };
    let row = number(r"cbufferLoadLegacy.i32\(i32 59, [^,]*, i32 (\d+)");
    Ok(16 * row + 4 * number(r"extractvalue .*, (\d)") + number(r"lshr i32 .*, (\d+)") / 8)
}

#[test]
fn a_small_struct_has_its_place_or_is_refused() {
    for (others, offset) in [
        ("<2 x float>, float", 12),
        ("{ <2 x float>, float }", 12),
        ("i32 noundef, <2 x float>, <2 x float>", 20),
        ("i8 noundef, i24", 4),
        ("i24", 3),
        ("i64", 8),
        ("{ double, float }", 16),
    ] {
        assert_eq!(last_offset(others), Ok(offset), "{others}");
    }
    for (others, offsets) in [
        ("double, float", "12 or 16"),
        ("i64, i32", "12 or 16"),
        ("{ i64, i32 }", "12 or 16"),
        ("i32 noundef, i64", "4 or 8"),
        ("i32 noundef, <2 x float>, double", "4 or 8"),
    ] {
        let error = last_offset(others).unwrap_err();
        assert!(error.contains(&format!("may be at byte {offsets}")), "{others}: {error}");
    }
}
