//! Which variables and buffers each value may hold an address in, whether it is a pointer or a number.
//!
//! The analysis knows neither the order of instructions nor the fields of a variable.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::demangled;
use super::parameters::BUFFER_START;
use crate::error::{Diagnostic, Error, Result};
use crate::ir::{
    Arena, Body, CastOp, ConstId, ConstKind, Inst, InstId, Intrinsic, Kind, Module, TypeId, Value,
    ValueDef,
};
use crate::transform::legalize::access;

/// Globals, and the instructions that [`is_root`] takes.
pub(super) type Roots = BTreeSet<Value>;

pub(super) struct Targets {
    /// It stands among the roots of a pointer that was made of a number, and so may be any.
    pub any_number: Value,
    values: Arena<InstId, Roots>,
    /// For each root, those of all that is stored in it.
    contents: FxHashMap<Value, Roots>,
}

/// Whether `inst`, in the entry block, gives the start of a variable or of a parameter's buffer.
pub(super) fn is_root(module: &Module, inst: &Inst) -> bool {
    match inst.kind {
        Kind::Alloca { .. } => inst.operands.iter().all(|count| count.as_const().is_some()),
        _ => module.callee_name(inst).starts_with(BUFFER_START),
    }
}

impl Targets {
    pub fn new(module: &mut Module, body: &Body) -> Result<Self> {
        let mut targets = Self {
            any_number: module.undef(TypeId::I64).into(),
            values: body.insts.table(Roots::new()),
            contents: FxHashMap::default(),
        };
        for id in module.globals.order.clone() {
            let initial =
                module.globals[id].initializer.map(|value| targets.of(module, value.into()));
            targets.contents.insert(module.global_address(id).into(), initial.unwrap_or_default());
        }
        for &id in &body.blocks[body.entry()].insts {
            targets.values[id].extend(is_root(module, &body[id]).then_some(Value::from(id)));
        }

        let mut size = 0;
        loop {
            for (id, _) in body.iter() {
                let work = targets.follow(module, body, id);
                module.spend(body, 1 + work / 16)?;
            }
            let sets =
                targets.values.iter().map(|(_, roots)| roots).chain(targets.contents.values());
            let new_size = sets.map(Roots::len).sum();
            if std::mem::replace(&mut size, new_size) == new_size {
                return Ok(targets);
            }
        }
    }

    pub fn of(&self, module: &Module, value: Value) -> Roots {
        let mut roots = Roots::new();
        match value.def() {
            ValueDef::Inst(id) => roots.extend(self.values.get(id).into_iter().flatten()),
            ValueDef::Const(id) => self.add_constant(module, id, &mut roots),
            _ => {}
        }
        roots
    }

    fn add_constant(&self, module: &Module, id: ConstId, roots: &mut Roots) {
        let parts = match &module.constants[id].kind {
            ConstKind::Global(_) => return roots.extend([Value::from(id)]),
            ConstKind::Expression(kind, _, parts) => {
                roots.extend(
                    is_made_of_number(module, *kind, parts[0].into()).then_some(self.any_number),
                );
                parts
            }
            ConstKind::Aggregate(parts) => parts,
            _ => return,
        };
        parts.iter().for_each(|&part| self.add_constant(module, part, roots));
    }

    fn of_all(&self, module: &Module, values: impl IntoIterator<Item = Value>) -> Roots {
        values.into_iter().flat_map(|value| self.of(module, value)).collect()
    }

    /// Carries the roots through one instruction, and gives how many it has handled.
    fn follow(&mut self, module: &Module, body: &Body, id: InstId) -> usize {
        let inst = &body[id];
        let operands = inst.operands.iter().copied();
        let mut work = 0;
        let mut found = match (inst.kind, access(module, body, id)) {
            (Kind::Load { .. }, Some((pointer, _))) => self.read(module, pointer),
            (kind, Some((pointer, _))) => {
                let position = usize::from(matches!(kind, Kind::Store { .. }));
                let stored = operands.enumerate().filter(|&(at, _)| at != position);
                work += self.write(module, pointer, self.of_all(module, stored.map(|(_, it)| it)));
                self.read(module, pointer)
            }
            _ if Intrinsic::called_by(module, inst).is_some_and(Intrinsic::moves_block) => {
                return self.write(module, inst.operands[0], self.read(module, inst.operands[1]));
            }
            (Kind::ICmp(_) | Kind::FCmp(_) | Kind::Alloca { .. }, _) => return 0,
            _ if is_root(module, inst) => return 0,
            (Kind::Gep { .. }, _) if !module.is_zero(inst.operands[0]) => {
                self.of(module, inst.operands[0])
            }
            _ => self.of_all(module, operands),
        };

        let is_loaded =
            matches!(inst.kind, Kind::Load { .. }) && module.types.space(inst.ty).is_some();
        let is_made =
            inst.operands.first().is_some_and(|&it| is_made_of_number(module, inst.kind, it));
        found.extend((is_loaded || is_made).then_some(self.any_number));
        work += found.len();
        self.values[id].extend(found);
        work
    }

    fn read(&self, module: &Module, pointer: Value) -> Roots {
        let places = self.of(module, pointer);
        places.iter().filter_map(|place| self.contents.get(place)).flatten().copied().collect()
    }

    fn write(&mut self, module: &Module, pointer: Value, stored: Roots) -> usize {
        let places = self.of(module, pointer);
        for &place in places.iter().filter(|&&place| place != self.any_number) {
            self.contents.entry(place).or_default().extend(&stored);
        }
        places.len() * stored.len()
    }
}

/// Whether an operation of this kind, on this first operand, makes a pointer of a number.
pub(super) fn is_made_of_number(module: &Module, kind: Kind, first: Value) -> bool {
    kind == Kind::Cast(CastOp::IntToPtr)
        || matches!(kind, Kind::Gep { .. }) && module.is_zero(first)
}

/// A CPU's threads share a global variable, and each of a shader's has its own.
pub(crate) fn check_statics(module: &mut Module) -> Result<Vec<Diagnostic>> {
    let mut warnings = Vec::new();
    let mut unwritten: BTreeSet<_> = (module.globals.iter())
        .filter_map(|(id, global)| (!global.constant && global.space == 0).then_some(id))
        .collect();
    if unwritten.is_empty() {
        return Ok(warnings);
    }

    let statics = unwritten.clone();
    module.edit_bodies(|module, _, body| {
        let targets = Targets::new(module, body)?;
        for (_, inst) in body.iter() {
            let (pointer, is_atomic) = match inst.kind {
                Kind::Store { atomic, .. } => (inst.operands[1], atomic.is_some()),
                Kind::AtomicRmw { .. } | Kind::CmpXchg { .. } => (inst.operands[0], true),
                _ if Intrinsic::called_by(module, inst).is_some_and(Intrinsic::moves_block) => {
                    (inst.operands[0], false)
                }
                _ => continue,
            };
            let globals =
                targets.of(module, pointer).into_iter().filter_map(|it| module.as_global(it));
            for global in globals.filter(|global| statics.contains(global)) {
                let problem = |what: &str| -> Error {
                    let name = demangled(module.global_name(global));
                    let message =
                        format!("{name} is {what}, but each thread has its own copy of it");
                    let help = "threads share only buffers, and variables in address space 3";
                    module.error(inst.origin.span, message).help(help)
                };
                if is_atomic {
                    return Err(problem("atomic"));
                }
                if unwritten.remove(&global) {
                    warnings.extend(problem("written").into_warnings());
                }
            }
        }
        Ok(())
    })?;
    Ok(warnings)
}
