//! Runs the steps of a rule. Their types were checked when the table was read.

use dxil_ops::model::{Body, Helper, Instruction, Literal, Param, Program, Step};
use dxil_ops::{Op, Rule, Scalar};
use smallvec::SmallVec;

use super::matching::Match;
use super::{Mode, Settings};
use crate::dxil::op::{check_model, check_stage, is_legal, stand_in};
use crate::error::{Error, Result};
use crate::ir::{
    AttributesId, BinaryOp, CastOp, Cost, Editor, Flags, FloatPredicate, Function, FunctionId,
    IntPredicate, Kind, TypeId, Value,
};
use crate::transform::scalarize::Members;
use crate::{limits, transform};

pub(super) type Values = SmallVec<[Value; 8]>;
type Slots = SmallVec<[Value; 32]>;

/// Lowers one call.
pub(super) struct Interpreter<'a, 'b> {
    pub editor: &'a mut Editor<'b>,
    pub settings: &'a Settings,
    /// Where composite values are held apart, if the function is being split into scalars too.
    members: Option<&'a mut Members>,
    /// The rules that have led here, outermost first.
    pub running: SmallVec<[&'static Rule; 8]>,
}

impl<'a, 'b> Interpreter<'a, 'b> {
    pub fn new(
        editor: &'a mut Editor<'b>,
        settings: &'a Settings,
        members: Option<&'a mut Members>,
    ) -> Self {
        Self { editor, settings, members, running: SmallVec::new() }
    }

    /// What a call with a result of type `ty` becomes by the rule that it matches.
    pub fn apply(&mut self, found: Match, args: &[Value], ty: TypeId) -> Result<Option<Value>> {
        let lanes = found.lanes.unwrap_or(1);
        self.check_size(lanes.into())?;
        // Each lane's results in turn; of a fold, only the last lane's.
        let mut results = Values::new();
        let mut slots = Slots::new();
        for lane in 0..lanes {
            self.fill_inputs(found, args, lane, &mut slots)?;
            let program = match found.rule.body() {
                Body::Fold(_, next) if lane > 0 => {
                    slots.extend(results.pop());
                    next
                }
                Body::Fold(program, _) | Body::Map(program) => program,
                Body::Whole(_) => break,
            };
            self.run(program, found, &mut slots, &mut results)?;
        }

        let count = found.rule.results().len();
        if count <= 1 {
            return (count == 1).then(|| self.join(ty, &results)).transpose();
        }
        let mut parts = Values::new();
        for index in 0..count {
            let part_type = self.editor.module.types.member(ty, index as u64).unwrap_or(ty);
            let lanes: Values = results.iter().skip(index).step_by(count).copied().collect();
            parts.push(self.join(part_type, &lanes)?);
        }
        self.join(ty, &parts).map(Some)
    }

    pub fn check_size(&self, scalars: u64) -> Result<()> {
        match scalars > limits::SCALARS {
            true => Err(Error::new(format!("this call has more than {} scalars", limits::SCALARS))),
            false => Ok(()),
        }
    }

    /// One member of a vector or an array. A scalar stands for every lane.
    pub fn lane(&mut self, value: Value, lane: u32) -> Result<Value> {
        if self.editor.module.types.member_count(self.editor.type_of(value)).is_none() {
            return Ok(value);
        }
        match &mut self.members {
            Some(members) => members.get(self.editor, value, lane as usize),
            None => Ok(self.editor.extract(value, lane)),
        }
    }

    /// The value of type `ty` that has these members. A scalar has one.
    pub fn join(&mut self, ty: TypeId, parts: &[Value]) -> Result<Value> {
        if self.editor.module.types.member_count(ty).is_none() {
            return Ok(parts[0]);
        }
        match &mut self.members {
            Some(members) => members.group(self.editor, ty, parts),
            None => Ok(self.editor.gather(ty, parts)),
        }
    }

    fn fill_inputs(
        &mut self,
        found: Match,
        args: &[Value],
        lane: u32,
        slots: &mut Slots,
    ) -> Result<()> {
        slots.clear();
        for (param, &arg) in found.rule.params().iter().zip(args) {
            let lanes = match *param {
                Param::Value(_) | Param::Constant(_) => lane..lane + 1,
                Param::Lanes(count, _) => 0..count.into(),
                Param::Ignored | Param::Equal(_) => continue,
            };
            for lane in lanes {
                slots.push(self.lane(arg, lane)?);
            }
        }
        Ok(())
    }

    /// Adds the program's outputs to `results`.
    fn run(
        &mut self,
        program: Program,
        found: Match,
        slots: &mut Slots,
        results: &mut Values,
    ) -> Result<()> {
        let Match { rule, variables, .. } = found;
        if self.running.len() == limits::NESTING {
            return Err(Error::new(format!("rules nest more than {} deep here", limits::NESTING)));
        }
        // Steps that fold emit nothing, but take time all the same.
        self.editor.module.spend(self.editor.body, (program.steps().len() + 1) * Cost::OPERAND)?;
        self.running.push(rule);
        for &step in program.steps() {
            let mut resolve = |ty: dxil_ops::model::RuleType| {
                self.editor.module.types.of_scalar(ty.resolve(variables))
            };
            match step {
                Step::Literal(ty, literal) => {
                    let ty = resolve(ty);
                    slots.push(self.literal(ty, literal, variables[0]));
                }
                Step::Instruction(instruction, ty, operands) => {
                    let ty = resolve(ty);
                    slots.push(self.instruction(instruction, ty, &read(slots, operands)));
                }
                Step::Op(opcode, overload, operands) => {
                    let overload = overload.map(resolve);
                    let op = self.settings.table.op_in_rule(rule, opcode);
                    let op = op.expect("a rule's ops are in its table");
                    let result = self.op(op, overload, &read(slots, operands))?;
                    let ty = self.editor.type_of(result);
                    match self.editor.module.types.member_count(ty) {
                        Some(count) => slots
                            .extend((0..count as u32).map(|at| self.editor.extract(result, at))),
                        None if ty == TypeId::VOID => {}
                        None => slots.push(result),
                    }
                }
                Step::Call(name, operands, results) => {
                    let results = results.iter().map(|ty| ty.resolve(variables));
                    slots.extend(self.call(name, &read(slots, operands), results)?)
                }
                Step::Helper(helper, operands) => {
                    let operands = read(slots, operands);
                    slots.push(match helper {
                        Helper::FpClass => self.fp_class(operands[0], operands[1])?,
                        Helper::Power => self.power(operands[0], operands[1]),
                    });
                }
            }
        }
        self.running.pop();
        program.outputs().iter().for_each(|&slot| results.push(slots[usize::from(slot)]));
        Ok(())
    }

    fn literal(&mut self, ty: TypeId, literal: Literal, t: Scalar) -> Value {
        let module = &mut *self.editor.module;
        Value::from(match (literal, literal.whole(t)) {
            (Literal::Float(bits), _) => module.float(ty, f64::from_bits(bits)),
            (_, Some(number)) if ty.is_float() => module.float(ty, number as f64),
            (_, Some(number)) => module.int(ty, number),
            (_, None) => module.undef(ty),
        })
    }

    /// Emits an instruction with a result of type `ty`, unless its operands give its value away.
    pub fn instruction(
        &mut self,
        instruction: Instruction,
        ty: TypeId,
        operands: &[Value],
    ) -> Value {
        let module = &*self.editor.module;
        let from = self.editor.type_of(operands[0]);
        let kind = kind(instruction, module.types.bits(ty) < module.types.bits(from));
        let flags = match kind {
            Kind::Cast(_) if from == ty => return operands[0],
            Kind::Binary(op) if op.is_float() => self.editor.fast_math,
            Kind::FCmp(_) => self.editor.fast_math,
            _ => Flags::empty(),
        };
        transform::fold(self.editor.module, kind, ty, operands)
            .unwrap_or_else(|| self.editor.emit_with(kind, flags, ty, operands))
    }

    /// Calls the table's row for `op`, if the target has it.
    pub fn op(
        &mut self,
        op: &'static Op,
        overload: Option<TypeId>,
        args: &[Value],
    ) -> Result<Value> {
        let op = stand_in(self.settings.table, op)?;
        let key = (op.opcode(), overload);
        let known = self.settings.declared.borrow().get(&key).copied();
        let callee = match known {
            Some(callee) => callee,
            None => {
                let callee = self.declare(op, overload.as_slice())?;
                self.settings.declared.borrow_mut().insert(key, callee);
                callee
            }
        };
        self.editor.declared_op(op, callee, args)
    }

    /// Each refusal opens with the words of LLVM's back end.
    fn declare(&mut self, op: &'static Op, overload: &[TypeId]) -> Result<FunctionId> {
        let Settings { stages, model, .. } = *self.settings;
        let refuse = |error: Error, cause: &dyn std::fmt::Display| {
            error.context(format_args!("Cannot create {} operation: {cause}", op.llvm_name()))
        };
        let types = &self.editor.module.types;
        for stage in stages.iter() {
            check_model(types, op, overload, stage, model).map_err(|error| {
                refuse(
                    error,
                    &format_args!("No valid overloads for DXIL version 1.{}", model.minor()),
                )
            })?;
            check_stage(op, stage).map_err(|error| refuse(error, &"Invalid stage"))?;
        }
        self.editor.module.declare_op(op, overload).map_err(|error| {
            match is_legal(&self.editor.module.types, op, overload) {
                true => error,
                false => refuse(error, &"Invalid overload type"),
            }
        })
    }

    /// What the rules for `name` make of scalar arguments. A later rule may outrank the one that
    /// the caller was checked against, so only one that gives the same `results` will do.
    pub fn call(
        &mut self,
        name: &str,
        args: &[Value],
        results: impl Iterator<Item = Scalar> + Clone,
    ) -> Result<Values> {
        let found = self.select(name, args, None, |Match { rule, variables, .. }| {
            matches!(rule.body(), Body::Map(_))
                && rule.results().iter().map(|ty| ty.resolve(*variables)).eq(results.clone())
        });
        let Some((found, Body::Map(program))) = found.map(|found| (found, found.rule.body()))
        else {
            return Err(self.no_match(name, args, None));
        };
        if self.settings.mode == Mode::Expansions
            && found.rule.direct().is_some()
            // A call that is left for later would match a user's rule for it again.
            && self.settings.table.rule_layers(name).count() == 1
            && let Some(call) = self.intrinsic_call(found, args)
        {
            return Ok(Values::from_slice(&[call]));
        }
        let mut slots = Slots::new();
        let mut results = Values::new();
        self.fill_inputs(found, args, 0, &mut slots)?;
        self.run(program, found, &mut slots, &mut results).map(|()| results)
    }

    /// A call to the intrinsic itself, unless its name is taken by a variable or another type.
    fn intrinsic_call(&mut self, found: Match, args: &[Value]) -> Option<Value> {
        let ([result], [_, ..]) = (found.rule.results(), found.rule.variables()) else {
            return None;
        };
        let params: Vec<_> = args.iter().map(|&arg| self.editor.type_of(arg)).collect();
        let module = &mut *self.editor.module;
        let result = module.types.of_scalar(result.resolve(found.variables));
        let ty = module.types.function(result, &params);
        let name = format!("{}.{}", found.rule.name(), found.variables[0]);
        if module.find_function(&name).is_none() && module.has_global(&name) {
            return None;
        }
        let callee = module.find_function(&name).unwrap_or_else(|| {
            let name = module.symbol(&name);
            module.add_function(Function::declaration(name, ty, AttributesId::NONE))
        });
        let flags = if result.is_float() { self.editor.fast_math } else { Flags::empty() };
        let kind = Kind::Call { callee, attributes: AttributesId::NONE };
        (module.functions[callee].ty == ty)
            .then(|| self.editor.emit_with(kind, flags, result, args))
    }
}

#[inline]
fn read(slots: &[Value], indices: &[u16]) -> Values {
    // `collect` takes several times as long for so few.
    let mut values = Values::new();
    indices.iter().for_each(|&index| values.push(slots[usize::from(index)]));
    values
}

/// `narrows` says whether the result has fewer bits than the first operand.
fn kind(instruction: Instruction, narrows: bool) -> Kind {
    macro_rules! kinds {
        ($($kind:ident($of:ident): $($from:ident $to:ident),*;)*) => {
            match instruction {
                Instruction::UCast | Instruction::SCast if narrows => Kind::Cast(CastOp::Trunc),
                Instruction::Select => Kind::Select,
                $($(Instruction::$from => Kind::$kind($of::$to),)*)*
            }
        };
    }
    kinds! {
        Binary(BinaryOp): Add Add, Sub Sub, Mul Mul, UDiv UDiv, SDiv SDiv, URem URem, SRem SRem,
            Shl Shl, LShr LShr, AShr AShr, And And, Or Or, Xor Xor,
            FAdd FAdd, FSub FSub, FMul FMul, FDiv FDiv, FRem FRem;
        ICmp(IntPredicate): Eq Eq, Ne Ne, Ult Ult, Ule Ule, Ugt Ugt, Uge Uge,
            Slt Slt, Sle Sle, Sgt Sgt, Sge Sge;
        FCmp(FloatPredicate): FOeq Oeq, FOne One, FOlt Olt, FOle Ole, FOgt Ogt, FOge Oge,
            FUne Une, FOrd Ord, FUno Uno;
        Cast(CastOp): Trunc Trunc, ZExt ZExt, SExt SExt, UCast ZExt, SCast SExt, Bitcast Bitcast,
            FpTrunc FpTrunc, FpExt FpExt, FpToSi FpToSi, FpToUi FpToUi, SiToFp SiToFp, UiToFp UiToFp;
    }
}
