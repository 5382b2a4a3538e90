//! What rules compute on edge inputs, judged by what `lli` computes for the original call.

use std::collections::BTreeSet;

use dxil_lowering::Target;
use dxil_ops::model::Param;
use dxil_ops::{Rule, Scalar, TABLE, Table};

use super::calls::{Call, Type, allows, lower, variables};
use super::host::Host;
use super::meaning::{agrees, defined, fit_for_lli, is_open};
use super::numbers::{edges, float_bits, int_bits, rows, show};

/// The calls that try `rule`: each overload, with several values for a free constant.
pub fn calls(table: &Table, rule: &Rule) -> Vec<Call> {
    let mut calls = Vec::new();
    for types in variables(rule).filter(|&types| allows(rule, types)) {
        // LLVM swaps only whole pairs of bytes.
        let is_invalid = rule.name() == "llvm.bswap" && types[0].bits() % 16 != 0;
        let types = if is_invalid { [Scalar::Int(48); 2] } else { types };
        let lanes = (!rule.is_lane_wise()).then_some(3);
        let call = Call::new(table, rule, types, lanes);
        let Some(at) = rule.params().iter().position(|p| matches!(p, Param::Constant(_))) else {
            calls.push(call);
            continue;
        };
        let constants: Vec<i64> = match rule.name() {
            "llvm.is.fpclass" => (0..10).map(|bit| 1 << bit).chain((0..1024).step_by(31)).collect(),
            _ => vec![-3, -1, 0, 1, 2, 7, 8, 33],
        };
        calls.extend(constants.into_iter().map(|constant| {
            let mut call = call.clone();
            call.args[at].1 = Some(constant);
            call
        }));
    }
    calls
}

fn edge_rows(call: &Call) -> Vec<u64> {
    let mut columns: Vec<_> = call.inputs().into_iter().map(edges).collect();
    if call.name == "llvm.is.fpclass" {
        let signalling = float_bits(call.inputs()[0], f64::INFINITY) + 1;
        columns[0].extend([signalling, signalling | 1 << (call.inputs()[0].bits() - 1)]);
    }
    rows(&columns)
}

/// Lowers and runs each call on its rows, and checks every output.
fn judge(table: &'static Table, calls: &[Call], rows: fn(&Call) -> Vec<u64>) {
    let Some(host) = Host::find() else { return };
    let mut failures = Vec::new();
    let mut values = 0;
    let targets: BTreeSet<_> = calls.iter().map(|call| call.target.to_string()).collect();
    for target in targets.iter().map(|target| target.parse::<Target>().unwrap()) {
        let calls: Vec<_> = calls.iter().filter(|call| call.target == target).collect();
        let rows: Vec<_> = calls.iter().map(|call| rows(call)).collect();
        let jobs: Vec<_> = (0..calls.len()).map(|at| (at, calls[at], &*rows[at])).collect();
        let fitted: Vec<_> = jobs.iter().map(|&(_, call, rows)| fit_for_lli(call, rows)).collect();
        let mut originals: Vec<_> =
            jobs.iter().map(|&(at, call, _)| (at, call, &*fitted[at])).collect();
        originals.retain(|job| !is_defined(job.1));
        let found = host.run(&lower(&module(&jobs), table, target).unwrap(), &jobs);
        let mut expected = host.run(&module(&originals), &originals).into_iter();
        for (&(_, call, rows), found) in jobs.iter().zip(found) {
            let types = call.inputs();
            let by_definition = |row| defined(call, &types, row).unwrap();
            let expected = match is_defined(call) {
                true => rows.chunks(types.len()).flat_map(by_definition).collect(),
                false => expected.next().unwrap(),
            };
            values += found.len();
            failures.extend(first_difference(call, rows, &expected, &found));
        }
    }
    println!("{} calls, {values} values", calls.len());
    assert!(values > 0 && failures.is_empty(), "{}", failures.join("\n"));
}

fn is_defined(call: &Call) -> bool {
    let types = call.inputs();
    !types.is_empty() && defined(call, &types, &vec![0; types.len()]).is_some()
}

fn module(jobs: &[(usize, &Call, &[u64])]) -> String {
    let declarations: BTreeSet<_> = jobs.iter().map(|job| job.1.declaration()).collect();
    let functions = jobs.iter().map(|(number, call, _)| call.function(&format!("f{number}")));
    declarations.into_iter().chain(functions).collect()
}

fn first_difference(call: &Call, rows: &[u64], expected: &[u64], found: &[u64]) -> Option<String> {
    let inputs = call.inputs();
    let outputs = call.outputs();
    assert_eq!(expected.len(), found.len());
    expected.iter().zip(found).enumerate().find_map(|(at, (&expected, &found))| {
        let row = &rows[at / outputs.len() * inputs.len()..][..inputs.len()];
        let index = at % outputs.len();
        let ty = outputs[at % outputs.len()];
        if is_open(call, &inputs, row, index) {
            return None;
        }
        (!agrees(call, ty, expected, found)).then(|| {
            let row: Vec<_> = inputs.iter().zip(row).map(|(&ty, &bits)| show(ty, bits)).collect();
            let (expected, found) = (show(ty, expected), show(ty, found));
            format!("{call} of {row:?}: output {index} is {found}, not {expected}")
        })
    })
}

/// The calls to LLVM's own intrinsics whose first operand is a float, or else an integer.
fn generic(is_float: bool) -> Vec<Call> {
    let is_generic = |name: &str| name.starts_with("llvm.") && !name.starts_with("llvm.dx.");
    // This one mixes vectors with a scalar, which `Call` cannot. `build::memory` checks its values.
    let is_mixed = |name: &str| name.ends_with("extract.last.active");
    let rules = TABLE.rules().filter(|rule| is_generic(rule.name()) && !is_mixed(rule.name()));
    let calls = rules.flat_map(|rule| calls(&TABLE, rule));
    calls.filter(|call| call.args[0].0.scalar.is_float() == is_float).collect()
}

#[test]
fn integer_intrinsics_mean_what_llvm_says() {
    judge(&TABLE, &generic(false), edge_rows);
}

#[test]
fn float_intrinsics_mean_what_llvm_says() {
    judge(&TABLE, &generic(true), edge_rows);
}

/// Where the right result is a float, a unit's error would show in `floor` or a cast.
#[test]
fn whole_powers_and_their_logarithms_are_exact() {
    let Some(host) = Host::find() else { return };
    let powers = (2..=12).flat_map(|x| (0..16).map(move |n| (f64::from(x), n)));
    let powers: Vec<_> = powers.filter(|&(x, n)| x.powi(n) < 24f64.exp2()).collect();
    let bits = |value| float_bits(Scalar::F32, value);

    for name in ["llvm.pow", "llvm.powi", "llvm.exp10", "llvm.log10"] {
        let pairs: Vec<(Vec<u64>, f64)> = match name {
            "llvm.exp10" => (0..=10).map(|n| (vec![bits(n.into())], 10f64.powi(n))).collect(),
            "llvm.log10" => (-37..=38).map(|n| (vec![bits(10f64.powi(n))], n.into())).collect(),
            _ => {
                let exponent = |n: i32| if name == "llvm.pow" { bits(n.into()) } else { n as u64 };
                powers.iter().map(|&(x, n)| (vec![bits(-x), exponent(n)], (-x).powi(n))).collect()
            }
        };
        let rule = TABLE.rules_named(name).find(|rule| rule.is_general()).unwrap();
        let call = Call::new(&TABLE, rule, [Scalar::F32, Scalar::I32], None);
        let rows: Vec<_> = pairs.iter().flat_map(|pair| pair.0.clone()).collect();

        let jobs = [(0, &call, &*rows)];
        let found = host.run(&lower(&module(&jobs), &TABLE, call.target).unwrap(), &jobs);
        assert_eq!(found[0], pairs.iter().map(|pair| bits(pair.1)).collect::<Vec<_>>(), "{name}");
    }
}

#[test]
fn hlsl_intrinsics_mean_what_hlsl_says() {
    let rules = TABLE.rules().filter(|r| r.name().starts_with("llvm.dx.") && r.direct().is_none());
    let calls: Vec<_> = rules.flat_map(|rule| calls(&TABLE, rule)).collect();
    for call in &calls {
        assert!(is_defined(call), "meaning.rs must say what {call} gives");
    }
    judge(&TABLE, &calls, edge_rows);
}

#[test]
fn vectors_keep_their_lanes_apart() {
    let names = ["llvm.smul.with.overflow", "llvm.scmp", "llvm.fshl", "llvm.ldexp", "llvm.modf"];
    let rules = names.into_iter().flat_map(|name| TABLE.rules_named(name));
    let rules = rules.filter(|rule| rule.params().iter().all(|p| matches!(p, Param::Value(_))));
    let calls = rules.filter_map(|rule| {
        let is_plain = |types: &[Scalar; 2]| types[0].bits() == 32 && allows(rule, *types);
        Some(Call::new(&TABLE, rule, variables(rule).find(is_plain)?, Some(3)))
    });
    judge(&TABLE, &calls.collect::<Vec<_>>(), edge_rows);
}

#[test]
fn matrices_mean_what_llvm_says() {
    let mut calls = Vec::new();
    let target = "cs_6_8".parse().unwrap();
    for scalar in [Scalar::F16, Scalar::F32, Scalar::F64, Scalar::I16, Scalar::I32, Scalar::I64] {
        let matrix = |cells: i64| Type { scalar, lanes: Some(cells as usize) };
        let size = |count| (Scalar::I32.into(), Some(count));
        for (m, k, n) in [(2, 1, 3), (3, 2, 2), (1, 3, 2), (2, 4, 3), (2, 5, 1)] {
            let (left, right) = ((matrix(m * k), None), (matrix(k * n), None));
            let args = vec![left, right, size(m), size(k), size(n)];
            let results = vec![matrix(m * n)];
            calls.push(Call {
                name: "llvm.matrix.multiply",
                args,
                results,
                target,
                flags: String::new(),
            });
            let (args, results) = (vec![left, size(m), size(k)], vec![left.0]);
            calls.push(Call {
                name: "llvm.matrix.transpose",
                args,
                results,
                target,
                flags: String::new(),
            });
        }
    }
    // Sums of small products are exact, fused or not.
    judge(&TABLE, &calls, |call| {
        let mut rng = fastrand::Rng::with_seed(1);
        let cell = |ty: Scalar| match ty.is_float() {
            true => float_bits(ty, rng.u8(1..20).into()),
            false => int_bits(ty, rng.i64(..)),
        };
        call.inputs().repeat(20).into_iter().map(cell).collect()
    });
}
