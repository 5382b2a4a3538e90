//! Every rule at every type, derived from the table, so that a new row needs no new test.

use std::collections::{BTreeMap, BTreeSet};

use dxil_ops::model::{Body, Param};
use dxil_ops::{Rule, TABLE};
use regex_lite::Regex;

use super::assert_llvm_accepts;
use super::calls::{Arg, Call, allows, lower, variables};
use crate::support::root;

fn lower_call(call: &Call) -> Result<String, dxil_lowering::Error> {
    lower(&(call.declaration() + &call.function("f")), &TABLE, call.target)
}

/// Whether a rule of the same name, at types that it allows, makes a call that covers `call`.
fn is_covered(call: &Call, lanes: Option<usize>) -> bool {
    TABLE.rules_named(call.name).any(|rule| {
        variables(rule).filter(|&types| allows(rule, types)).any(|types| {
            let legal = Call::new(&TABLE, rule, types, lanes);
            let covers = |(param, (theirs, ours)): (&Param, (&Arg, &Arg))| match param {
                Param::Ignored => true,
                Param::Equal(value) => ours.1 == Some(*value),
                Param::Constant(_) => theirs.0 == ours.0 && ours.1.is_some(),
                // Beside vectors, a scalar stands for every lane.
                _ => theirs.0 == ours.0 || ours.0 == theirs.0.scalar.into(),
            };
            rule.before().is_none_or(|end| call.target.shader_model() < end)
                && (legal.args.len(), &legal.results) == (call.args.len(), &call.results)
                && rule.params().iter().zip(legal.args.iter().zip(&call.args)).all(covers)
        })
    })
}

#[test]
fn every_rule_lowers_at_its_overloads_and_no_other() {
    let op_call = Regex::new(r"@(dx\.op\.[\w.]+)\(i32 (\d+)").unwrap();
    let mut accepted = BTreeMap::<_, (_, String)>::new();
    let mut refused = 0;
    let mut lowered = 0;
    for rule in TABLE.rules() {
        let shapes = variables(rule).flat_map(|types| [(types, None), (types, Some(2))]);
        for (types, lanes) in shapes {
            let call = Call::new(&TABLE, rule, types, lanes);
            let text = match lower_call(&call) {
                Ok(text) => text,
                Err(error) => {
                    assert!(!allows(rule, types) && !is_covered(&call, lanes), "{call}: {error}");
                    let problem = &error.diagnostics()[0];
                    let help = problem.help().unwrap_or_default();
                    assert!(
                        problem.position().is_some() && help.contains(call.name),
                        "{call}: {error}"
                    );
                    refused += 1;
                    continue;
                }
            };
            let is_plain_and_huge = types[0].bits() > 64 && !text.contains("call ");
            assert!(
                allows(rule, types) || is_covered(&call, lanes) || is_plain_and_huge,
                "{call} is not refused"
            );
            assert!(!text.contains("@llvm.") && !text.contains("@dxil."), "{text}");
            for found in
                text.lines().filter(|l| l.contains("@dx.op")).filter_map(|l| op_call.captures(l))
            {
                let op = TABLE.get(found[2].parse().unwrap()).unwrap();
                let symbol = &found[1];
                assert!(op.symbols().contains(&symbol) || op.function() == symbol, "{text}");
            }
            if let Some(opcode) = rule.direct().filter(|_| allows(rule, types)) {
                assert!(text.contains(&format!("(i32 {opcode}")), "{call}: {text}");
            }
            lowered += 1;
            // A helper of the table's own is declared, and so has only one type in a module.
            if call.declaration().is_empty() {
                let batch = accepted.entry(call.target.to_string());
                batch.or_insert((call.target, String::new())).1 +=
                    &call.function(&format!("f{lowered}"));
            }
        }
    }
    println!("{} rules: {lowered} calls lowered, {refused} refused", TABLE.rules().count());
    assert!(lowered > 1000 && refused > 1000);
    for (name, (target, text)) in accepted {
        assert_llvm_accepts(&lower(&text, &TABLE, target).unwrap(), &name);
    }
}

#[test]
fn an_intrinsic_that_is_one_op_has_the_overloads_of_that_op() {
    for rule in TABLE.rules().filter(|rule| rule.call().ends_with("-> T")) {
        let Some(op) = rule.direct().and_then(|opcode| TABLE.get(opcode)) else { continue };
        assert_eq!(rule.variables()[0], op.overloads()[0].scalars(), "{}", rule.call());
    }
}

/// `intrinsics.tsv` says what LLVM's back end does, independently of the table.
#[test]
fn every_intrinsic_of_llvms_back_end_lowers_as_it_does_there() {
    let rows = std::fs::read_to_string(root("tests/spec/intrinsics.tsv")).unwrap();
    // These need the whole module, and have no rules.
    let is_rule =
        |row: &&str| !row.starts_with("llvm.mem") && !row.starts_with("llvm.dx.resource.");
    for row in rows.lines().skip(1).filter(is_rule) {
        let [name, kind, opcodes, overloads, constants] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}");
        };
        let rules: Vec<&Rule> = TABLE.rules_named(TABLE.rule_name(name).expect(name)).collect();
        if kind != "direct" || matches!(rules[0].body(), Body::Helper(_)) {
            continue;
        }
        let mut found = BTreeSet::new();
        let mut overloads: BTreeSet<_> = overloads.split_whitespace().collect();
        for rule in rules.into_iter().filter(|rule| rule.direct().is_some()) {
            found.insert(rule.direct().unwrap().to_string());
            for types in variables(rule).filter(|&types| allows(rule, types)) {
                let text = lower_call(&Call::new(&TABLE, rule, types, None)).unwrap();
                overloads.retain(|overload| !text.contains(&format!(".{overload}(i32")));
                assert!(text.contains(&format!("{constants})")), "{name}: {text}");
            }
        }
        assert_eq!(found, opcodes.split(' ').map(String::from).collect(), "{name}");
        assert!(overloads.is_empty(), "{name} lacks {overloads:?}");
    }
}
