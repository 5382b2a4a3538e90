//! Which types DXIL permits. Each is judged once, since a struct can hold another many times over.

use super::findings::{At, Validator, require};
use super::rules::Rule;
use crate::dxil::target::Target;
use crate::ir::{Arena, Module, Type, TypeId, Types};

/// The names of HLSL's objects, after `class.` or `struct.` and any prefix for their access.
const OBJECTS: &[&str] = &[
    "SamplerState",
    "SamplerComparisonState",
    "ByteAddressBuffer",
    "RaytracingAccelerationStructure",
    "Buffer<",
    "StructuredBuffer<",
    "ConstantBuffer<",
    "TextureBuffer<",
    "Texture1D<",
    "Texture1DArray<",
    "Texture2D<",
    "Texture2DArray<",
    "Texture2DMS<",
    "Texture2DMSArray<",
    "Texture3D<",
    "TextureCube<",
    "TextureCubeArray<",
    "PointStream<",
    "LineStream<",
    "TriangleStream<",
];
const ACCESS_PREFIXES: [&str; 6] = ["", "RW", "RasterizerOrdered", "Append", "Consume", "Feedback"];

#[derive(Clone, Copy)]
struct Facts {
    /// The rule that the type breaks as a member of a struct.
    flaw: Option<Rule>,
    holds_object: bool,
}

pub(super) struct TypeFacts(Arena<TypeId, Option<Facts>>);

impl TypeFacts {
    pub fn new(module: &Module, target: Target) -> Self {
        let mut facts = Self(module.types.interned.table(None));
        module.types.interned.ids().for_each(|ty| _ = facts.learn(&module.types, target, ty));
        facts
    }

    /// Whether `ty` is, or holds by value, a handle or another of DXIL's or HLSL's objects.
    pub fn holds_object(&self, ty: TypeId) -> bool {
        self.0[ty].is_some_and(|facts| facts.holds_object)
    }

    fn learn(&mut self, types: &Types, target: Target, ty: TypeId) -> Facts {
        if let Some(facts) = self.0[ty] {
            return facts;
        }
        let name = types.struct_name(ty).unwrap_or("");
        let flaw = match types[ty] {
            Type::Int(1 | 8 | 16 | 32 | 64) | Type::Half | Type::Float | Type::Double => None,
            Type::Int(_) => Some(Rule::IntWidth),
            Type::Pointer { .. } => Some(Rule::NoPtrToPtr),
            Type::Vector(_, lanes) if target.is_library() || lanes > 1 && target.has_model(9) => {
                None
            }
            Type::Vector(..) => Some(Rule::NoVector),
            Type::Named(_) if is_storable_object(name) => None,
            Type::Named(_) if name.starts_with("dx.types.") => Some(Rule::DxilStructUser),
            Type::Named(_) if name.starts_with("dx.") => Some(Rule::DxilNsReserved),
            Type::Array(..) | Type::Struct(_) | Type::Named(_) => None,
            _ => Some(Rule::Defined).filter(|_| !target.is_library()),
        };
        let mut facts = Facts { flaw, holds_object: !name.is_empty() && is_object(name) };
        for part in types.parts(ty).filter(|_| types.is_aggregate(ty) && !is_storable_object(name))
        {
            let part = self.learn(types, target, part);
            facts.flaw = facts.flaw.or(part.flaw);
            facts.holds_object |= part.holds_object;
        }
        *self.0[ty].insert(facts)
    }
}

fn is_storable_object(name: &str) -> bool {
    matches!(name, "dx.types.Handle" | "dx.types.HitObject")
        || name.starts_with("dx.types.LinAlgMatrix")
}

fn is_object(name: &str) -> bool {
    if name.starts_with("dx.types.") {
        return true;
    }
    let bare = ["class.", "struct."].iter().fold(name, |mut name, keyword| {
        while let Some(rest) = name.strip_prefix(keyword) {
            name = rest;
        }
        name
    });
    let stem = bare.split_inclusive('<').next().unwrap_or(bare);
    let mut stems = ACCESS_PREFIXES.iter().filter_map(|prefix| stem.strip_prefix(prefix));
    stems.any(|stem| OBJECTS.contains(&stem)) && !name.ends_with("_slice_type")
}

impl Validator<'_> {
    /// Checks the type of a variable, or of a value that is loaded or stored.
    pub(super) fn stored_type(&self, at: At, ty: TypeId) -> bool {
        let types = &self.module.types;
        let stored = self.pointee(ty);
        let flaw = match types[stored] {
            Type::Array(element, _) if matches!(types[element], Type::Array(..)) => {
                Some(Rule::NoMultiDim)
            }
            _ => self.type_facts.0[stored].and_then(|facts| facts.flaw),
        };
        flaw.is_none_or(|rule| require!(at, false => rule, "has the type `{}`", self.show(ty)))
    }

    /// What `ty` is an array of, through all its dimensions, or else `ty` itself.
    pub(super) fn innermost(&self, ty: TypeId) -> TypeId {
        self.module.types.innermost(ty)
    }
}
