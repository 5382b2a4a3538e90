//! The functions that passes know by name: ops, and the intrinsics of memory and resources, which need
//! the module's context, so that no table rule can replace them.

use super::{Function, FunctionId, Inst, Module, Type, TypeId};

/// Where both binding intrinsics have the index into the resource array. Its size comes just before,
/// and its name just after.
pub(crate) const BINDING_INDEX: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Intrinsic {
    /// space, register, size, index, name
    Binding,
    /// order, space, size, index, name
    ImplicitBinding,
    NonUniform,
    GetPointer,
    BasePointer,
    Load,
    Store,
    /// The handle that ops take, for one of a target type.
    CastHandle,
    MemCopy,
    MemMove,
    MemSet,
    /// It computes nothing.
    Hint,
}

/// Names after `llvm.`, with the operands that lowering relies on: `h` is a handle, `p` a pointer,
/// `i` an integer, `w` an `i32`, `c` an integer or the coordinates of a texel, and `v` any value.
const INTRINSICS: [(&str, Intrinsic, &str); 17] = [
    ("dx.resource.getpointer", Intrinsic::GetPointer, "hc"),
    ("dx.resource.getbasepointer", Intrinsic::BasePointer, "h"),
    ("dx.resource.handlefrombinding", Intrinsic::Binding, "wwww"),
    ("dx.resource.handlefromimplicitbinding", Intrinsic::ImplicitBinding, "wwww"),
    ("dx.resource.nonuniformindex", Intrinsic::NonUniform, "w"),
    ("dx.resource.load.typedbuffer", Intrinsic::Load, "hw"),
    ("dx.resource.load.rawbuffer", Intrinsic::Load, "hww"),
    ("dx.resource.store.typedbuffer", Intrinsic::Store, "hwv"),
    ("dx.resource.store.rawbuffer", Intrinsic::Store, "hwwv"),
    ("dx.resource.casthandle", Intrinsic::CastHandle, "h"),
    ("memcpy", Intrinsic::MemCopy, "ppi"),
    ("memmove", Intrinsic::MemMove, "ppi"),
    ("memset", Intrinsic::MemSet, "pii"),
    ("lifetime", Intrinsic::Hint, ""),
    ("invariant", Intrinsic::Hint, ""),
    ("assume", Intrinsic::Hint, ""),
    ("dbg", Intrinsic::Hint, ""),
];

/// What a function's name says of it. The module keeps this, as most passes ask it of every call.
#[derive(Clone, Copy, Default)]
pub(super) enum Role {
    Op,
    /// With the letters of its operands, and a function type that is known to have those.
    Intrinsic(Intrinsic, &'static str, Option<TypeId>),
    #[default]
    Other,
}

impl Role {
    pub fn of(module: &Module, function: FunctionId) -> Self {
        let name = module.function_name(function);
        if name.starts_with("dx.op.") {
            return Self::Op;
        }
        let Some(name) = name.strip_prefix("llvm.") else { return Self::Other };
        let is_named = |stem: &str| {
            name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let row = INTRINSICS.iter().find(|(stem, ..)| is_named(stem));
        let Some(&(_, intrinsic, operands)) = row else { return Self::Other };
        let fits = intrinsic.fits(module, function, operands);
        Self::Intrinsic(intrinsic, operands, fits.then_some(module.functions[function].ty))
    }
}

impl Intrinsic {
    /// `None` also for a function of such a name with other operands, which is then refused as unknown.
    #[inline]
    pub fn of(module: &Module, function: FunctionId) -> Option<Self> {
        let Role::Intrinsic(intrinsic, operands, fitting) = module.roles[function] else {
            return None;
        };
        let is_unchanged = fitting == Some(module.functions[function].ty);
        (is_unchanged || intrinsic.fits(module, function, operands)).then_some(intrinsic)
    }

    fn fits(self, module: &Module, function: FunctionId, operands: &str) -> bool {
        let ty = module.functions[function].ty;
        let Some(signature) = module.types.signature(ty) else { return false };
        let fits = |letter: u8, ty: TypeId| match letter {
            b'h' => is_handle(module, ty),
            b'p' => module.types.space(ty).is_some(),
            b'i' => module.types.is_int(ty),
            b'c' => module.types.is_int(ty) || is_texel_index(module, ty),
            b'w' => ty == TypeId::I32,
            _ => true,
        };
        let result = match self {
            Self::Binding | Self::ImplicitBinding => b'h',
            Self::GetPointer | Self::BasePointer => b'p',
            Self::NonUniform => b'w',
            _ => b'v',
        };
        let mut params = operands
            .bytes()
            .enumerate()
            .map(|(position, letter)| (letter, signature.params.get(position)));
        fits(result, signature.result)
            && params.all(|(letter, ty)| ty.is_some_and(|&ty| fits(letter, ty)))
    }

    #[inline]
    pub fn called_by(module: &Module, inst: &Inst) -> Option<Self> {
        Self::of(module, inst.callee()?)
    }

    pub fn binds(self) -> bool {
        matches!(self, Self::Binding | Self::ImplicitBinding)
    }

    pub fn is_of_resources(self) -> bool {
        !self.moves_block() && self != Self::Hint
    }

    pub fn moves_block(self) -> bool {
        matches!(self, Self::MemCopy | Self::MemMove | Self::MemSet)
    }

    /// Whether the module declares one that `pick` takes. It spares the look at every instruction.
    pub fn any_declared(module: &Module, pick: impl Fn(Self) -> bool) -> bool {
        module.functions.order.iter().filter_map(|&id| Self::of(module, id)).any(pick)
    }

    pub fn declare_cast_handle(module: &mut Module, from: TypeId, to: TypeId) -> FunctionId {
        module.declare("llvm.dx.resource.casthandle", to, &[from])
    }

    pub fn declare_get_pointer(module: &mut Module, handle: TypeId, pointer: TypeId) -> FunctionId {
        module.declare("llvm.dx.resource.getpointer", pointer, &[handle, TypeId::I32])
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

fn is_texel_index(module: &Module, ty: TypeId) -> bool {
    matches!(module.types[ty], Type::Vector(TypeId::I32, 1..=3))
}

#[inline]
pub(crate) fn is_handle(module: &Module, ty: TypeId) -> bool {
    matches!(module.types[ty], Type::Target { .. })
}

/// Whether `ty` is a pointer or a handle. DXIL can neither store one nor choose between two.
#[inline]
pub(crate) fn is_reference(module: &Module, ty: TypeId) -> bool {
    matches!(module.types[ty], Type::Pointer { .. } | Type::Target { .. })
}
