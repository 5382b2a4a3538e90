//! The intrinsics that legalising replaces. They need the module's context, so no table rule can.

use crate::ir::{Function, FunctionId, Inst, Module, Type, TypeId};

/// Where both binding intrinsics have the index into the resource array. Its size comes just before,
/// and its name just after.
pub(super) const BINDING_INDEX: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intrinsic {
    /// space, register, size, index, name
    Binding,
    /// order, space, size, index, name
    ImplicitBinding,
    NonUniform,
    GetPointer,
    Load,
    Store,
    LoadRow,
    UpdateCounter,
    Dimensions,
    MemCopy,
    MemMove,
    MemSet,
    /// It computes nothing.
    Hint,
}

/// Names after `llvm.`, with the operands that lowering relies on: `h` is a handle, `p` a pointer,
/// `i` an integer, `w` an `i32` and `v` any value.
const INTRINSICS: [(&str, Intrinsic, &str); 18] = [
    ("dx.resource.getpointer", Intrinsic::GetPointer, "hi"),
    ("dx.resource.handlefrombinding", Intrinsic::Binding, "wwww"),
    ("dx.resource.handlefromimplicitbinding", Intrinsic::ImplicitBinding, "wwww"),
    ("dx.resource.nonuniformindex", Intrinsic::NonUniform, "w"),
    ("dx.resource.load.typedbuffer", Intrinsic::Load, "hw"),
    ("dx.resource.load.rawbuffer", Intrinsic::Load, "hww"),
    ("dx.resource.store.typedbuffer", Intrinsic::Store, "hwv"),
    ("dx.resource.store.rawbuffer", Intrinsic::Store, "hwwv"),
    ("dx.resource.load.cbufferrow", Intrinsic::LoadRow, "hw"),
    ("dx.resource.updatecounter", Intrinsic::UpdateCounter, "hi"),
    ("dx.resource.getdimensions.x", Intrinsic::Dimensions, "h"),
    ("memcpy", Intrinsic::MemCopy, "ppi"),
    ("memmove", Intrinsic::MemMove, "ppi"),
    ("memset", Intrinsic::MemSet, "pii"),
    ("lifetime", Intrinsic::Hint, ""),
    ("invariant", Intrinsic::Hint, ""),
    ("assume", Intrinsic::Hint, ""),
    ("dbg", Intrinsic::Hint, ""),
];

impl Intrinsic {
    /// `None` also for a function of such a name with other operands, which is then refused as unknown.
    pub fn of(module: &Module, function: FunctionId) -> Option<Self> {
        let name = module.function_name(function).strip_prefix("llvm.")?;
        let is_named = |stem: &str| {
            name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let &(_, intrinsic, operands) = INTRINSICS.iter().find(|(stem, ..)| is_named(stem))?;
        let signature = module.signature(function);
        let fits = |letter: u8, ty: TypeId| match letter {
            b'h' => is_handle(module, ty),
            b'p' => module.types.space(ty).is_some(),
            b'i' => module.types.is_int(ty),
            b'w' => ty == TypeId::I32,
            _ => true,
        };
        let result = match intrinsic {
            Self::Binding | Self::ImplicitBinding => b'h',
            Self::GetPointer => b'p',
            Self::NonUniform | Self::UpdateCounter | Self::Dimensions => b'w',
            _ => b'v',
        };
        let mut params = operands
            .bytes()
            .enumerate()
            .map(|(position, letter)| (letter, signature.params.get(position)));
        (fits(result, signature.result)
            && params.all(|(letter, ty)| ty.is_some_and(|&ty| fits(letter, ty))))
        .then_some(intrinsic)
    }

    pub fn called_by(module: &Module, inst: &Inst) -> Option<Self> {
        Self::of(module, inst.callee()?)
    }

    pub fn binds(self) -> bool {
        matches!(self, Self::Binding | Self::ImplicitBinding)
    }

    pub fn moves_block(self) -> bool {
        matches!(self, Self::MemCopy | Self::MemMove | Self::MemSet)
    }

    /// Whether the module declares one that `pick` takes. It spares the look at every instruction.
    pub fn any_declared(module: &Module, pick: impl Fn(Self) -> bool) -> bool {
        module.functions.order.iter().filter_map(|&id| Self::of(module, id)).any(pick)
    }

    pub fn declare_non_uniform(module: &mut Module) -> FunctionId {
        let declared = module
            .functions
            .order
            .iter()
            .rev()
            .find(|&&id| Self::of(module, id) == Some(Self::NonUniform));
        declared.copied().unwrap_or_else(|| {
            let name = module.symbol("llvm.dx.resource.nonuniformindex.merged");
            let ty = module.types.function(TypeId::I32, &[TypeId::I32]);
            let attributes = module.function_flags(&["nounwind"]);
            module.add_function(Function::declaration(name, ty, attributes))
        })
    }
}

pub(super) fn is_handle(module: &Module, ty: TypeId) -> bool {
    matches!(module.types[ty], Type::Target { .. })
}

/// Whether `ty` is a pointer or a handle. DXIL can neither store one nor choose between two.
pub(super) fn is_reference(module: &Module, ty: TypeId) -> bool {
    matches!(module.types[ty], Type::Pointer { .. } | Type::Target { .. })
}
