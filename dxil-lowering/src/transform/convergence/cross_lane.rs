//! The calls whose result depends on which lanes run them together.

use dxil_ops::model::Step;
use dxil_ops::{Flag, Op, TABLE, Table};
use smallvec::SmallVec;

use crate::ir::{Arena, FunctionId, Inst, Intrinsic, Module};
use crate::options::Options;

pub(in crate::transform) struct CrossLane {
    table: &'static Table,
    /// For each function but those of ops, whether it may be or make such a call.
    callees: Arena<FunctionId, bool>,
}

impl CrossLane {
    pub fn new(module: &Module, options: &Options) -> Self {
        let table = options.table;
        let mut callees = module.functions.table(false);
        for (id, function) in module.functions.iter() {
            if module.is_op_function(id) || Intrinsic::of(module, id).is_some() {
                continue;
            }
            let name = module.function_name(id);
            if std::ptr::eq(table, &TABLE) && is_generic(name) {
                continue;
            }
            callees[id] = match table.rule_name(name).filter(|_| function.body.is_none()) {
                Some(rules) => rules_cross_lanes(table, rules),
                None => match table.by_c_function(name).filter(|_| function.body.is_none()) {
                    Some((op, _)) => crosses_lanes(op),
                    None => !name.starts_with("llvm."),
                },
            };
        }
        Self { table, callees }
    }

    pub fn includes(&self, module: &Module, inst: &Inst) -> bool {
        match module.op_call(self.table, inst) {
            Some(call) => crosses_lanes(call.op),
            None => inst.callee().is_some_and(|callee| self.callees.get(callee) == Some(&true)),
        }
    }

    /// Whether the module has such a call. Without ops, its declarations tell.
    pub fn occurs_in(&self, module: &Module) -> bool {
        let mut has_ops = false;
        for (id, function) in module.functions.iter() {
            if function.body.is_none() && self.callees[id] {
                return true;
            }
            has_ops |= module.is_op_function(id);
        }

        // Few opcodes make up all calls, so each is looked up once.
        let mut is_seen = module.constants.table(false);
        let mut is_such = |inst: &Inst| {
            inst.callee().filter(|&callee| module.is_op_function(callee))?;
            let opcode = inst.operands.first()?.as_const()?;
            (!std::mem::replace(&mut is_seen[opcode], true)).then_some(())?;
            self.table.get(module.opcode(inst)?).map(crosses_lanes)
        };
        has_ops
            && module
                .bodies()
                .any(|(_, body)| body.iter().any(|(_, inst)| is_such(inst) == Some(true)))
    }
}

/// Whether `name` is an intrinsic of every target. No built-in rule makes a wave op of one.
fn is_generic(name: &str) -> bool {
    name.starts_with("llvm.") && !name.starts_with("llvm.dx.")
}

/// A barrier gives nothing, and one that waits is reached by the whole group in one trip.
fn crosses_lanes(op: &Op) -> bool {
    op.is_convergent() && !op.flags().contains(&Flag::Barrier)
}

/// Whether the rules for the function `name`, or for what those call, have such an op.
fn rules_cross_lanes(table: &Table, name: &'static str) -> bool {
    let mut names = SmallVec::<[_; 8]>::from_slice(&[name]);
    let mut next = 0;
    while let Some(&name) = names.get(next) {
        next += 1;
        for rule in table.rules_named(name) {
            if rule.direct().and_then(|it| table.op_in_rule(rule, it)).is_some_and(crosses_lanes) {
                return true;
            }
            let crosses = rule.steps().any(|step| match *step {
                Step::Op(opcode, ..) => table.get(opcode).is_some_and(crosses_lanes),
                Step::Call(callee, ..) if !names.contains(&callee) => {
                    names.push(callee);
                    false
                }
                _ => false,
            });
            if crosses {
                return true;
            }
        }
    }
    false
}

#[cfg(test)]
#[test]
fn no_generic_intrinsic_crosses_lanes() {
    assert!(rules_cross_lanes(&TABLE, "llvm.dx.wave.any"));
    for name in TABLE.rules().map(|rule| rule.name()).filter(|name| is_generic(name)) {
        assert!(!rules_cross_lanes(&TABLE, name), "{name}");
    }
}
