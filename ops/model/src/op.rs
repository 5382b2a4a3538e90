//! One row of the table.

use core::fmt;

use super::target::list;
use super::{
    Access, Condition, Eval, Feature, Flag, Memory, Operand, Overloads, Role, Scalar, Scalars,
    ShaderModel, Spaces, Stage, Stages, Type,
};

record! {
    /// An operation: all that is known about one opcode.
    pub struct Op {
        /// The number that a call passes first.
        opcode: u32,
        /// The name, as Microsoft's tools print it: `Round_ne`.
        name: &'static str,
        /// The name in LLVM's DirectX back end, which is mostly the same.
        #[doc(hidden)]
        llvm_name: &'static str,
        /// What the op does, in one line.
        doc: &'static str,
        /// The class. Ops of one class share their declarations.
        class: &'static str,
        /// The heading under which the op is listed.
        category: &'static str,
        /// The name of the builder's method, and of the C function after its `dx_`.
        method: &'static str,
        /// The declaration's name without the overload suffix: `dx.op.unary`.
        function: &'static str,
        /// The declarations' names at the scalar overloads, if the op has one type variable.
        symbols: &'static [&'static str],
        /// The overloads in letters: `hf<hf`.
        letters: &'static str,
        /// What each type variable may be. An op without overloads has no variable.
        overloads: &'static [Overloads],
        /// The operands after the opcode.
        operands: &'static [Operand],
        /// The type of the result.
        result: Type,
        /// What the declaration's attribute promises.
        memory: Memory,
        /// The memory that a call may read.
        reads: Spaces,
        /// The memory that a call may write.
        writes: Spaces,
        /// Whether a call may run where the program would not have made it.
        may_speculate: bool,
        /// What the op computes, if the compiler may work that out for constants.
        eval: Option<Eval>,
        /// What it does to a resource or a signature element.
        access: Option<Access>,
        /// The kinds of resource that it takes, a bit for each `ResourceKind`; 0 for any.
        #[doc(hidden)]
        kinds: u32,
        /// The system value that it reads, without `SV_`.
        system_value: Option<&'static str>,
        /// How it relates to other threads.
        flags: &'static [Flag],
        /// The stages that may use the op.
        stages: Stages,
        /// The first shader model with the op. See also [`Op::min_model`].
        since: ShaderModel,
        /// The first model in a library: lower than [`Op::since`] if a linker translates the op.
        since_in_library: ShaderModel,
        #[doc(hidden)]
        since_in: &'static [(Stages, ShaderModel)],
        #[doc(hidden)]
        since_with: &'static [(Scalars, ShaderModel)],
        /// What a call asks of the device, and when.
        features: &'static [(Feature, Condition)],
        /// The statistics in which DXC counts the op.
        counters: &'static [&'static str],
    }
}

impl Op {
    /// Whether Microsoft may still rename or renumber the op: its opcode's top bit is set.
    pub const fn is_experimental(&self) -> bool {
        self.opcode >> 31 != 0
    }

    /// Whether the op has `flag`.
    pub fn has(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    /// Whether the op involves other threads, so that a call must not be moved, merged or
    /// copied across control flow.
    pub fn is_convergent(&self) -> bool {
        self.flags.iter().any(|&flag| flag != Flag::Feedback)
    }

    /// Whether a call whose result is unused may be deleted.
    pub fn is_removable(&self) -> bool {
        self.writes.is_empty() && !matches!(self.memory, Memory::NoDuplicate | Memory::NoReturn)
    }

    /// Whether equal calls in one place give equal results, whatever is stored between them.
    pub fn is_repeatable(&self) -> bool {
        self.is_removable() && self.reads.is_invariant()
    }

    /// Whether the op takes a resource of the kind with this number.
    pub fn takes_kind(&self, kind: u32) -> bool {
        self.kinds == 0 || self.kinds.checked_shr(kind).is_some_and(|bits| bits & 1 != 0)
    }

    /// The positions of the operands that have `role`.
    pub fn operands_with(&self, role: Role) -> impl Iterator<Item = usize> + use<> {
        let operands = self.operands.iter().enumerate();
        operands.filter(move |(_, operand)| operand.role == Some(role)).map(|(index, _)| index)
    }

    /// Whether a call on vectors is a call on each of their lanes.
    pub fn is_lane_wise(&self) -> bool {
        let keeps_lanes = matches!(self.result, Type::Void | Type::Var(0) | Type::PerLane(_));
        match self.overloads {
            [] => true,
            [only] if only.vectors.is_empty() => !only.scalars.is_empty(),
            [_] => self.takes_scalars() && keeps_lanes,
            _ => false,
        }
    }

    /// Whether a call can pass a scalar for each operand.
    pub fn takes_scalars(&self) -> bool {
        self.overloads.len() <= 1
            && self.overloads.iter().all(|only| !only.scalars.is_empty())
            && self.operands.iter().all(|operand| operand.ty.is_number())
    }

    /// The C functions that are this op, each with its overload: `dx_saturate_f32`, `dx_thread_id`.
    /// An op that takes or gives more than numbers has none.
    pub fn c_functions(&self) -> impl Iterator<Item = (impl fmt::Display, Option<Scalar>)> {
        let gives_numbers = match self.result {
            Type::Struct(record) => !record.fields.is_empty(),
            Type::ResRet | Type::CBufRet | Type::FloatPointer | Type::Shared(_) => false,
            _ => true,
        };
        let scalars = self.overloads.first().map(|only| only.scalars);
        let has_several = scalars.is_some_and(|scalars| scalars.iter().count() > 1);
        let overloads = scalars.into_iter().flat_map(Scalars::iter).map(Some);
        let overloads = overloads.chain(scalars.is_none().then_some(None));

        overloads.filter(move |_| gives_numbers && self.takes_scalars()).map(move |overload| {
            let name = fmt::from_fn(move |f| match overload.filter(|_| has_several) {
                Some(scalar) => write!(f, "dx_{}_{scalar}", self.method),
                None => write!(f, "dx_{}", self.method),
            });
            (name, overload)
        })
    }

    /// Whether `symbol`, such as `dx.op.unary.f32`, names a declaration of this op.
    pub fn has_symbol(&self, symbol: &str) -> bool {
        let Some(suffix) = symbol.strip_prefix(self.function) else { return false };
        let is_scalar = |suffix: &str| {
            super::LETTERS
                .iter()
                .any(|(_, scalar)| super::spells(format_args!(".{scalar}"), suffix))
        };
        match self.overloads {
            [] => suffix.is_empty(),
            [_] if is_scalar(suffix) => self.symbols.contains(&symbol),
            [only] if only.vectors.is_empty() && !only.user_type && !only.object => false,
            _ => suffix.starts_with('.'),
        }
    }

    /// Whether this is `other`, or a row of its name that can take its calls.
    #[doc(hidden)]
    pub fn stands_for(&self, other: &Op) -> bool {
        core::ptr::eq(self, other)
            || self.name == other.name
                && self.overloads.len() == other.overloads.len()
                && self.types().eq(other.types())
    }

    /// The types of the operands and then of the result, as a declaration has them.
    #[doc(hidden)]
    pub fn types(&self) -> impl Iterator<Item = Type> {
        let types = self.operands.iter().map(Operand::ty).chain([self.result]);
        types.map(|ty| ty.scalar().map_or(ty, Type::Scalar))
    }

    /// The position of the operand `name`, not counting the opcode.
    pub fn operand_index(&self, name: &str) -> Option<usize> {
        self.operands.iter().position(|operand| operand.name == name)
    }

    /// The declaration's name at a scalar overload, if the op has that overload:
    /// `dx.op.unary.f32`.
    pub fn symbol(&self, overload: Scalar) -> Option<&'static str> {
        let [overloads] = self.overloads else { return None };
        Some(self.symbols[overloads.scalars.iter().position(|scalar| scalar == overload)?])
    }

    /// The first shader model in which an entry point of `stage` may use the op at `overload`.
    /// `overload` is the element type of a vector, and `None` if there is no such scalar.
    pub fn min_model(&self, stage: Stage, overload: Option<Scalar>) -> ShaderModel {
        let by_stage = self.since_in.iter().filter(|(stages, _)| stages.contains(stage));
        let by_type = (self.since_with.iter())
            .filter(|(scalars, _)| overload.is_some_and(|scalar| scalars.contains(scalar)));
        by_stage.map(|row| row.1).chain(by_type.map(|row| row.1)).fold(self.since, Ord::max)
    }

    /// The first shader model with its exceptions, in words: `6.0; 6.6 with i64`.
    #[doc(hidden)]
    pub fn models(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            write!(f, "{}", self.since)?;
            self.since_in
                .iter()
                .try_for_each(|(stages, model)| write!(f, "; {model} in {stages}"))?;
            self.since_with
                .iter()
                .try_for_each(|(types, model)| write!(f, "; {model} with {types}"))?;
            match self.since_in_library == self.since {
                true => Ok(()),
                false => write!(f, "; {} in a library", self.since_in_library),
            }
        })
    }

    /// The signature as a table writes it: `fn(value: T) -> T`.
    pub fn signature(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            f.write_str("fn(")?;
            list(f, self.operands.iter())?;
            match self.result {
                Type::Void => f.write_str(")"),
                result => write!(f, ") -> {result}"),
            }
        })
    }
}
