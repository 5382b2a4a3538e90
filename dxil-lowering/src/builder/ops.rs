//! Calls of ops, by a generated method or by name, and of intrinsics that the table's rules lower.

use dxil_ops::model::{Body as RuleBody, Type as OpType, Whole};
use dxil_ops::{Access, Op, OpCode, Operand, Role, Rule};

use super::state::State;
use super::{Builder, Type, Value};
use crate::dxil::op::{Overload, check_model, check_stage, stand_in};
use crate::dxil::target::Stage;
use crate::error::{Error, Result, closest};
use crate::ir::{self, AttributesId, Flags, Function, FunctionId, Kind, TypeId};

/// One method for each released op, from [`Builder::dx`].
///
/// The overload follows from the operands. Where it cannot, the method takes it first. Operands
/// that DXIL wants constant are Rust numbers or enums, and unused ones get [`Value::UNDEF`].
/// Before shader model 6.9, an op that works lane by lane is called once for each lane of a vector.
#[derive(Clone, Copy, Debug)]
pub struct Dx<'b>(&'b Builder);

macro_rules! parameter {
    (value) => { impl Into<Value> };
    (flags $ty:ident) => { impl Into<Value> };
    (constant $ty:ident) => { $ty };
    (named $ty:ident) => { dxil_ops::$ty };
}

macro_rules! argument {
    (named $name:ident) => {
        Value::from(u32::from($name))
    };
    ($kind:ident $name:ident) => {
        $name.into()
    };
}

macro_rules! method {
    ($doc:literal $code:ident $name:ident $operands:tt inferred $result:ident) => {
        method!($doc $code $name $operands [] $result);
    };
    ($doc:literal $code:ident $name:ident $operands:tt explicit $result:ident) => {
        method!($doc $code $name $operands [overload] $result);
    };
    ($doc:literal $code:ident $name:ident $operands:tt $overload:tt value) => {
        method!($doc $code $name $operands $overload (Value, std::convert::identity));
    };
    ($doc:literal $code:ident $name:ident $operands:tt $overload:tt void) => {
        method!($doc $code $name $operands $overload ((), |_| ()));
    };
    (
        $doc:literal $code:ident $name:ident ($($operand:ident: $kind:ident $($ty:ident)?),*)
        [$($overload:ident)?] ($result:ty, $finish:expr)
    ) => {
        #[doc = $doc]
        #[track_caller]
        #[allow(clippy::too_many_arguments, clippy::redundant_closure_call)]
        pub fn $name(
            self, $($overload: Type,)? $($operand: parameter!($kind $($ty)?)),*
        ) -> $result {
            ($finish)(self.invoke(OpCode::$code, &[$($overload)?], &[$(argument!($kind $operand)),*]))
        }
    };
}

macro_rules! methods {
    ($(#[doc = $doc:literal] $code:ident fn $name:ident $operands:tt $overload:ident -> $result:ident;)*) => {
        impl Dx<'_> {
            $(method!($doc $code $name $operands $overload $result);)*
        }
    };
}

dxil_ops::for_each_op!(methods);

impl Dx<'_> {
    #[track_caller]
    fn invoke(self, code: OpCode, overload: &[Type], args: &[Value]) -> Value {
        let table = self.0.0.borrow().options.table;
        match stand_in(table, code.op()) {
            Ok(op) => self.0.invoke(op, overload, args),
            Err(error) => self.0.compute("", |_| Err(error)),
        }
    }
}

impl Builder {
    /// The released ops.
    pub fn dx(&self) -> Dx<'_> {
        Dx(self)
    }

    /// Calls any op of the table by its name, an experimental one or your own too. `overload` has a
    /// type for each type variable, or is empty if the operands imply them.
    #[track_caller]
    pub fn op(
        &self,
        name: &str,
        overload: &[Type],
        args: impl IntoIterator<Item = Value>,
    ) -> Value {
        let args: Vec<Value> = args.into_iter().collect();
        let op = self.step("", |state| {
            let table = state.options.table;
            table.by_name(name).ok_or_else(|| unknown("op", name, table.ops().map(Op::name)))
        });
        let Some(op) = op else { return Value::FAILED };
        self.invoke(op, overload, &args)
    }

    /// Calls a function that the table has rules for, such as `llvm.pow` or `llvm.dx.normalize`,
    /// named without a type suffix. [`finish`](Self::finish) finds the rule for the types.
    ///
    /// A Rust number takes the scalar type of the first argument of its kind, or else of `result`.
    #[track_caller]
    pub fn intrinsic(
        &self,
        name: &str,
        result: Type,
        args: impl IntoIterator<Item = Value>,
    ) -> Value {
        let args: Vec<Value> = args.into_iter().collect();
        self.compute("intrinsic", |state| state.intrinsic(name, result, &args))
    }
}

pub(super) fn unknown<'a>(noun: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Error {
    let error = Error::new(format!("there is no {noun} `{name}`"));
    match closest(name, known) {
        Some(meant) => error.help(format!("did you mean `{meant}`?")),
        None => error,
    }
}

impl State {
    pub fn invoke(&mut self, op: &'static Op, overload: &[Type], args: &[Value]) -> Result<Value> {
        let name = op.name();
        let count = op.operands().len();
        if args.len() != count {
            let message = format!("`{name}` takes {count} operands, not {}", args.len());
            return Err(Error::new(message).help(format!("the op is `{}`", op.signature())));
        }
        let overload = match overload {
            [] => self.implied_overload(op, args),
            given => given.iter().map(|&ty| self.ty(ty)).collect(),
        };
        let in_op = |error: Error| error.context(format!("`{name}`"));
        let given = overload.map_err(in_op)?;
        let overload = self.declare_with_record(op, given.clone()).map_err(in_op)?;
        let callee = self.declare(op, &overload, args)?;
        let params = self.module.signature(callee).params.clone();
        let take = |((operand, &arg), &ty)| self.take_operand(op, operand, arg, ty);
        let operands = op.operands().iter().zip(args).zip(&params[1..]).map(take);
        let operands: Vec<_> = operands.collect::<Result<_>>()?;
        self.check_format(op, &overload, args)?;
        let result = match overload[..] {
            [ty] if self.splits(op, ty) => self.call_by_lane(op, ty, &operands)?,
            _ => self.call_op(op, &overload, &operands)?,
        };
        if op.access().is_some()
            && let Ok(entry) = self.current_entry()
        {
            self.note_store(entry, op, &operands);
        }
        match (op.result(), &given[..]) {
            (OpType::Var(0) | OpType::UserType, &[ty]) => self.give_as(result, ty, None),
            _ => self.give(result),
        }
    }

    /// Declares `op`, and blames an overload that it lacks on the operand that implies it.
    fn declare(
        &mut self,
        op: &'static Op,
        overload: &[TypeId],
        args: &[Value],
    ) -> Result<FunctionId> {
        self.module.declare_op(op, overload).map_err(|error| {
            let mut operands = op.operands().iter().zip(args);
            let mut is_typed = |arg| matches!(self.info(arg), Ok(Some(_)));
            match operands
                .find(|(operand, arg)| operand.ty().variable().is_some() && is_typed(**arg))
            {
                Some((operand, _)) => error.context(format!("operand `{}`", operand.name())),
                None => error,
            }
        })
    }

    fn implied_overload(&mut self, op: &Op, args: &[Value]) -> Result<Overload> {
        let variable = |(index, allowed): (usize, &dxil_ops::Overloads)| {
            let pairs = op.operands().iter().zip(args);
            let mut pairs =
                pairs.filter(|(operand, _)| operand.ty().variable() == Some(index)).peekable();
            let is_shared =
                matches!(pairs.peek(), Some((first, _)) if matches!(first.ty(), OpType::Shared(_)));
            let given: Vec<Value> = pairs.map(|(_, &arg)| arg).collect();
            let mut is_open = true;
            for &arg in &given {
                is_open &= self.info(arg)?.is_none();
            }
            match allowed.scalars().iter().collect::<Vec<_>>()[..] {
                [only] if is_open => Ok(self.module.types.of_scalar(only)),
                _ if given.is_empty() => Err(Error::new("its operands do not imply its overload")),
                _ => {
                    let ty = self.common_type(&given)?;
                    Ok(self.module.types.pointee(ty).filter(|_| is_shared).unwrap_or(ty))
                }
            }
        };
        op.overloads().iter().enumerate().map(variable).collect()
    }

    pub fn take_operand(
        &mut self,
        op: &Op,
        operand: &Operand,
        arg: Value,
        ty: TypeId,
    ) -> Result<ir::Value> {
        let role = format_args!("operand `{}` of `{}`", operand.name(), op.name());
        let value = match operand.is_const() {
            true => self.take_constant(arg, ty, role)?.into(),
            false => self.take_spread(arg, ty, role)?,
        };
        let Some(number) = self.module.as_int(value) else { return Ok(value) };
        match (operand.max(), self.options.table.enum_of(operand)) {
            (Some(max), _) if number > max.into() && (operand.is_const() || self.always_runs()) => {
                Err(Error::new(format!("{role} must be at most {max}, not {number}")))
            }
            (_, Some(named)) if !named.allows(number) => Err(Error::new(format!(
                "{role} must be a `{}`, which {number} is not",
                named.name()
            ))),
            _ => Ok(value),
        }
    }

    /// An op would hand over the bits of a float texel as an integer, and no validator objects.
    fn check_format(&mut self, op: &Op, overload: &[TypeId], args: &[Value]) -> Result<()> {
        use Access::*;
        let moves_texels = matches!(
            op.access(),
            Some(LoadBuffer | StoreBuffer | LoadTexel | StoreTexel | Sample | Gather)
        ) && op.operands_with(Role::Reference).count() == 0;
        if let (true, Some(resource), [_]) =
            (moves_texels, op.operands_with(Role::Resource).next(), overload)
            && let Some(format) = self.info(args[resource])?.and_then(|info| info.resource?.format)
            && format.component.is_float() != overload[0].is_float()
            && format.component.bits() < 64
        {
            let held = self.module.types.show(format.component.ir_type());
            let role = format!("the overload of `{}` on this resource", op.name());
            return Err(self.mismatch(&role, held, overload[0]));
        }
        Ok(())
    }

    fn splits(&self, op: &Op, ty: TypeId) -> bool {
        self.module.types.lanes(ty).is_some()
            && !self.shader.target.has_model(9)
            && op.is_lane_wise()
            && matches!(op.result(), OpType::Var(0) | OpType::PerLane(_))
    }

    fn call_by_lane(
        &mut self,
        op: &'static Op,
        ty: TypeId,
        args: &[ir::Value],
    ) -> Result<ir::Value> {
        let scalar = self.module.types.scalar(ty);
        let lanes = self.module.types.lanes(ty);
        let args: Vec<_> = args.iter().map(|&arg| self.lanes_of(arg)).collect::<Result<_>>()?;
        let call = |lane: usize| {
            let args: Vec<_> = args.iter().map(|lanes| lanes[lane % lanes.len()]).collect();
            self.call_op(op, &[scalar], &args)
        };
        let results: Vec<_> = (0..lanes.unwrap_or(1) as usize).map(call).collect::<Result<_>>()?;
        self.join(&results)
    }

    /// Calls `op` if the target has it. Which stages reach a library's other functions is the validator's to find.
    pub fn call_op(
        &mut self,
        op: impl Into<&'static Op>,
        overload: &[TypeId],
        args: &[ir::Value],
    ) -> Result<ir::Value> {
        let op = stand_in(self.options.table, op.into())?;
        let target = self.shader.target;
        let stage = self.stage_here();
        if stage != Stage::Library {
            check_stage(op, stage)?;
        }
        check_model(&self.module.types, op, overload, target.stage, target.model)?;
        self.editor()?.op(op, overload, args)
    }

    fn intrinsic(&mut self, name: &str, result: Type, args: &[Value]) -> Result<Value> {
        let table = self.options.table;
        let rule = table.rules_named(name).next();
        let rule = rule.ok_or_else(|| unknown("rule for", name, table.rules().map(Rule::name)))?;
        if let RuleBody::Helper(Whole::Keep | Whole::LoadInput | Whole::StoreOutput) = rule.body() {
            return Err(Error::new(format!("`{name}` is not for a builder")).help(
                "memory, resources, inputs and outputs are places, which `load` and `store` take",
            ));
        }
        let result = self.ty(result)?;
        let mut scalars = Vec::new();
        for &arg in args {
            scalars.extend(self.info(arg)?.map(|info| self.module.types.scalar(info.ty)));
        }
        scalars.push(self.module.types.scalar(result));
        let take = |(position, &arg)| {
            let mut ty = self.common_type(&[arg])?;
            if self.info(arg)?.is_none() && ty != TypeId::I1 {
                let is_number = |scalar| self.module.types.bits(scalar) > Some(1);
                let fits =
                    |&scalar: &TypeId| is_number(scalar) && scalar.is_float() == ty.is_float();
                ty = scalars.iter().copied().find(fits).unwrap_or(ty);
            }
            Ok((self.take(arg, self.require_data(ty)?, format_args!("argument {position}"))?, ty))
        };
        let (args, params): (Vec<_>, Vec<_>) =
            args.iter().enumerate().map(take).collect::<Result<_>>()?;
        let ty = self.module.types.function(result, &params);
        let callee = self.declare_intrinsic(name, ty)?;
        let flags = if self.is_float(result) { self.fast_math } else { Flags::empty() };
        let kind = Kind::Call { callee, attributes: AttributesId::NONE };
        let result = self.editor()?.emit_with(kind, flags, result, &args);
        self.give(result)
    }

    /// Rules ignore the suffix of an `llvm.*` name, so the number of its type serves as one.
    fn declare_intrinsic(&mut self, name: &str, ty: TypeId) -> Result<FunctionId> {
        let symbol = match name.starts_with("llvm.") {
            true => format!("{name}.t{}", ir::Id::index(ty)),
            false => name.to_owned(),
        };
        let function = self.module.find_function(&symbol).unwrap_or_else(|| {
            let symbol = self.module.symbol(&symbol);
            self.module.add_function(Function::declaration(symbol, ty, AttributesId::NONE))
        });
        let found = &self.module.functions[function];
        match found.ty == ty && found.body.is_none() {
            true => Ok(function),
            false => Err(Error::new(format!(
                "the shader has a `{name}` already, of type {}",
                self.module.types.show(found.ty)
            ))),
        }
    }
}
