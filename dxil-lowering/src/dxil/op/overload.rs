//! Which overloads an op has, what they are called, and which one a declaration is.

use std::borrow::Cow;
use std::fmt::{self, Display};

use dxil_ops::model::Type as OpType;
use dxil_ops::{Op, Overloads};
use smallvec::SmallVec;

use super::shape::shapes;
use crate::ir::{FunctionId, Module, Type, TypeId, Types};

pub(crate) type Overload = SmallVec<[TypeId; 4]>;

pub(crate) fn is_legal(types: &Types, op: &Op, overload: &[TypeId]) -> bool {
    let allows = |(allowed, &ty): (&Overloads, &TypeId)| {
        let scalar = types.as_scalar(types.scalar(ty));
        match types[ty] {
            Type::Vector(..) => scalar.is_some_and(|scalar| allowed.vectors().contains(scalar)),
            Type::Named(_) => allowed.object(),
            Type::Pointer { pointee, .. } => {
                allowed.user_type() && pointee.is_some_and(|to| types.struct_name(to).is_some())
            }
            _ => scalar.is_some_and(|scalar| allowed.scalars().contains(scalar)),
        }
    };
    overload.len() == op.overloads().len() && op.overloads().iter().zip(overload).all(allows)
}

/// A type as it stands in the names of functions and structs.
pub(super) fn suffix(types: &Types, ty: TypeId) -> impl Display {
    fmt::from_fn(move |f| {
        if let Some(count) = types.lanes(ty) {
            write!(f, "v{count}")?;
        }
        let core = types.pointee(ty).unwrap_or(types.scalar(ty));
        match (types.as_scalar(core), types.struct_name(core)) {
            (Some(scalar), _) => write!(f, "{scalar}"),
            (_, Some(name)) => match name.strip_prefix("dx.types.LinAlgMatrix") {
                Some(mangling) => write!(f, "m{mangling}"),
                None => f.write_str(name),
            },
            _ => write!(f, "{}", types.show(core)),
        }
    })
}

/// The name of the declaration, such as `dx.op.unary.f32`.
pub(crate) fn function_name(types: &Types, op: &Op, overload: &[TypeId]) -> Cow<'static, str> {
    let known = match *overload {
        [] => Some(op.function()),
        [only] => types.as_scalar(only).and_then(|scalar| op.symbol(scalar)),
        _ => None,
    };
    known.map(Cow::Borrowed).unwrap_or_else(|| {
        let suffixes = overload.iter().map(|&ty| format!(".{}", suffix(types, ty)));
        Cow::Owned(op.function().to_owned() + &suffixes.collect::<String>())
    })
}

/// The overload that gives `op` these operand types, and this result if one is known.
/// It need not be legal, and the other operands need not fit.
fn infer(types: &Types, op: &Op, operands: &[TypeId], result: Option<TypeId>) -> Option<Overload> {
    let operands = op.operands().iter().map(|operand| operand.ty()).zip(operands.iter().copied());
    let known = operands.chain(result.map(|result| (op.result(), result)));
    let variable = |index| {
        let (pattern, ty) = known.clone().find(|(ty, _)| ty.variable() == Some(index))?;
        match pattern {
            OpType::ResRet | OpType::CBufRet | OpType::Struct(_) | OpType::Vector(_) => {
                types.member(ty, pattern.variable_member().unwrap_or(0) as u64)
            }
            OpType::Shared(_) => types.pointee(ty),
            _ => Some(ty),
        }
    };
    (0..op.overloads().len()).map(variable).collect()
}

impl Module {
    /// The overload of `op` that the type of `function` implies. It need not be legal.
    pub(crate) fn declared_overload(&self, op: &Op, function: FunctionId) -> Option<Overload> {
        let signature = self.signature(function);
        infer(&self.types, op, signature.params.get(1..)?, Some(signature.result))
    }

    /// Whether `function` has the type of `op` at `overload`. [`function_name`] gives its name.
    pub(crate) fn has_op_type(
        &self,
        function: FunctionId,
        op: &Op,
        overload: &[TypeId],
        min_precision: bool,
    ) -> bool {
        let signature = self.signature(function);
        let found = [&signature.result].into_iter().chain(&signature.params);
        !signature.variadic
            && signature.params.len() == op.operands().len() + 1
            && overload.len() == op.overloads().len()
            && shapes(&self.types, op, overload, min_precision)
                .zip(found)
                .all(|(shape, &ty)| shape.describes(&self.types, ty))
    }
}
