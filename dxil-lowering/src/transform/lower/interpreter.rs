//! Runs the steps of a rule. Their types were checked when the table was read.

use dxil_ops::Scalar;
use dxil_ops::model::{Body, Helper, Instruction, Literal, Output, Param, Program, RuleType, Step};

use super::matching::Match;
use super::slots::{Slot, Slots, Values};
use super::state::{Interpreter, Mode};
use crate::error::{Error, Result};
use crate::ir::{
    AttributesId, BinaryOp, CastOp, Cost, Flags, FloatPredicate, Function, FunctionId,
    IntPredicate, Kind, TypeId, Value,
};
use crate::{limits, transform};

impl Interpreter<'_, '_> {
    /// What a call with a result of type `ty` becomes by the rule that it matches.
    pub fn lower(&mut self, found: Match, args: &[Slot], ty: TypeId) -> Result<Option<Value>> {
        let results = self.apply(found, args)?;
        let mut parts = Values::new();
        for (index, &result) in results.iter().enumerate() {
            let types = &self.editor.module.types;
            let expected =
                if results.len() == 1 { ty } else { types.member(ty, index as u64).unwrap_or(ty) };
            let part = self.joined(result, types.lanes(expected))?;
            if self.editor.type_of(part) != expected {
                return Err(self.no_match(found.rule.name(), args, ty));
            }
            parts.push(part);
        }
        match parts[..] {
            [] | [_] => Ok(parts.pop()),
            _ => self.join(ty, &parts).map(Some),
        }
    }

    fn apply(&mut self, found: Match, args: &[Slot]) -> Result<Slots> {
        let mut slots = Slots::new();
        for (param, &arg) in found.rule.params().iter().zip(args) {
            match *param {
                Param::Value(_) | Param::Constant(_) => slots.push(self.split(arg)?),
                Param::Lanes(count, _) => {
                    let vector = self.split(arg)?;
                    slots.extend(
                        (0..count.into()).map(|lane| Slot::One(self.value_in(vector, lane))),
                    );
                }
                Param::Whole(_) => slots.push(arg),
                Param::Ignored | Param::Equal(_) => {}
            }
        }
        let Body::Steps(program) = found.rule.body() else { return Ok(Slots::new()) };

        self.running.push(found.rule);
        self.run(program, found, &mut slots)?;
        self.running.pop();
        Ok(read(&slots, program.outputs()))
    }

    fn run(&mut self, program: Program, found: Match, slots: &mut Slots) -> Result<()> {
        let Match { rule, variables, lanes } = found;
        if self.running.len() > limits::NESTING {
            return Err(Error::new(format!("rules nest more than {} deep here", limits::NESTING)));
        }
        // Steps that fold emit nothing, but take time all the same.
        let steps = (program.steps().len() + 1) * lanes.unwrap_or(1) as usize;
        self.editor.module.spend(self.editor.body, steps * Cost::OPERAND)?;

        for &step in program.steps() {
            let mut resolve =
                |ty: RuleType| self.editor.module.types.of_scalar(ty.resolve(variables));
            let result = match step {
                Step::Literal(ty, literal) => {
                    let ty = resolve(ty);
                    Slot::One(self.literal(ty, literal, variables[0]))
                }
                Step::Instruction(instruction, ty, operands) => {
                    let ty = resolve(ty);
                    self.each_lane(&read(slots, operands), |this, it| {
                        Ok(this.instruction(instruction, ty, it))
                    })?
                }
                Step::Op(opcode, overload, operands) => {
                    let overload = overload.map(resolve);
                    let op = self.settings.table.op_in_rule(rule, opcode);
                    let op = op.expect("a rule's ops are in its table");
                    self.op_step(op, overload, &read(slots, operands), lanes, slots)?;
                    continue;
                }
                Step::Call(name, operands, outputs) => {
                    let results = self.call(name, &read(slots, operands), outputs, variables)?;
                    slots.extend(results);
                    continue;
                }
                Step::Helper(helper, operands) => {
                    self.each_lane(&read(slots, operands), |this, it| match helper {
                        Helper::FpClass => this.fp_class(it[0], it[1]),
                        Helper::Power => Ok(this.power(it[0], it[1])),
                    })?
                }
                Step::Fold(operands, first, next) => {
                    self.fold(&read(slots, operands), [first, next], found)?
                }
                Step::Pack(ty, members) => {
                    let members = read(slots, members);
                    let overload =
                        ty.variable_member().map(|index| self.shape_of(members[index]).0);
                    let ty = self.editor.module.op_type(ty, overload.as_slice());
                    self.each_lane(&members, |this, members| this.pack(ty, members))?
                }
                Step::Load(ty, pointer) => {
                    let ty = resolve(ty);
                    let pointer = self.value_in(slots[usize::from(pointer)], 0);
                    Slot::One(self.editor.emit(
                        Kind::Load { align: 0, atomic: None },
                        ty,
                        &[pointer],
                    ))
                }
                Step::Store(value, pointer) => {
                    let value = self.joined(slots[usize::from(value)], None)?;
                    self.store(value, self.value_in(slots[usize::from(pointer)], 0))?;
                    continue;
                }
            };
            slots.push(result);
        }
        Ok(())
    }

    fn fold(
        &mut self,
        operands: &[Slot],
        [first, next]: [Program; 2],
        found: Match,
    ) -> Result<Slot> {
        let mut so_far = None;
        for lane in 0..found.lanes.unwrap_or(1) {
            let in_lane = operands.iter().map(|&operand| Slot::One(self.value_in(operand, lane)));
            let mut slots: Slots = in_lane.chain(so_far).collect();
            let program = if lane == 0 { first } else { next };
            self.run(program, Match { lanes: None, ..found }, &mut slots)?;
            so_far = read(&slots, program.outputs()).pop();
        }
        Ok(so_far.expect("a vector has a lane"))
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

    /// What the rules for `name` make of `args`. A later rule may outrank the one that the caller was
    /// checked against, so only one that gives the same `outputs` will do.
    pub fn call(
        &mut self,
        name: &str,
        args: &[Slot],
        outputs: &[Output],
        variables: [Scalar; 2],
    ) -> Result<Slots> {
        let has_vectors = args.iter().any(|arg| arg.count().is_some());
        let shape = |output: &Output, variables| {
            (output.ty().map(|ty| ty.resolve(variables)), output.has_lanes() && has_vectors)
        };
        let found = self.select(name, args, None, |found| {
            let theirs = found.rule.results().iter().map(|it| shape(it, found.variables));
            matches!(found.rule.body(), Body::Steps(_))
                && theirs.eq(outputs.iter().map(|it| shape(it, variables)))
        });
        let found = found.ok_or_else(|| self.no_match(name, args, None))?;

        if self.settings.mode == Mode::Expansions
            && found.rule.direct().is_some()
            && found.rule.is_lane_wise()
            // A call that is left for later would match a user's rule for it again.
            && self.settings.table.rule_layers(name).count() == 1
            && let Some(callee) = self.declare_intrinsic(found, args)
        {
            let call = self.each_lane(args, |this, args| {
                let result = this.editor.module.signature(callee).result;
                let flags = if result.is_float() { this.editor.fast_math } else { Flags::empty() };
                let kind = Kind::Call { callee, attributes: AttributesId::NONE };
                Ok(this.editor.emit_with(kind, flags, result, args))
            });
            return Ok(Slots::from_slice(&[call?]));
        }
        self.apply(found, args)
    }

    /// The intrinsic itself, on scalars, unless its name is taken by a variable or another type.
    fn declare_intrinsic(&mut self, found: Match, args: &[Slot]) -> Option<FunctionId> {
        let ([result], [_, ..]) = (found.rule.results(), found.rule.variables()) else {
            return None;
        };
        let params: Vec<_> = args.iter().map(|&arg| self.shape_of(arg).0).collect();
        let module = &mut *self.editor.module;
        let result = module.types.of_scalar(result.ty()?.resolve(found.variables));
        let ty = module.types.function(result, &params);
        let name = format!("{}.{}", found.rule.name(), found.variables[0]);
        if module.find_function(&name).is_none() && module.has_global(&name) {
            return None;
        }
        let callee = module.find_function(&name).unwrap_or_else(|| {
            let name = module.symbol(&name);
            module.add_function(Function::declaration(name, ty, AttributesId::NONE))
        });
        (module.functions[callee].ty == ty).then_some(callee)
    }
}

#[inline]
fn read(slots: &[Slot], indices: &[u16]) -> Slots {
    // `collect` takes several times as long for so few.
    let mut chosen = Slots::new();
    indices.iter().for_each(|&index| chosen.push(slots[usize::from(index)]));
    chosen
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
