//! A resource's symbol: a pointer to a struct, or an array of them, whose first field has the type
//! of one element. Nothing else in the metadata says how many components an element has.

use super::{ComponentType, Resource, ResourceClass, ResourceKind};
use crate::ir::{ConstId, Fields, GlobalId, Module, Type, TypeId, Types};

/// The components in an element of the typed resource that `symbol` stands for.
pub(super) fn components_of(module: &Module, symbol: ConstId) -> u32 {
    element_of(module, symbol).map_or(0, |element| scalars(&module.types, element, &mut 256) as u32)
}

/// The type of an element of the typed resource that `symbol` stands for.
pub(crate) fn element_of(module: &Module, symbol: ConstId) -> Option<TypeId> {
    module.types.member(module.types.innermost(pointee_of(module, symbol)), 0)
}

fn pointee_of(module: &Module, symbol: ConstId) -> TypeId {
    let of_global = || Some(module.globals[module.as_global(symbol)?].ty);
    module.types.pointee(module.constants[symbol].ty).or_else(of_global).unwrap_or_default()
}

/// Counts the scalars in `ty`, as far as `budget` types reach.
fn scalars(types: &Types, ty: TypeId, budget: &mut usize) -> u64 {
    match &types[ty] {
        Type::Array(element, count) => scalars(types, *element, budget).saturating_mul(*count),
        Type::Vector(_, count) => (*count).into(),
        _ => types.fields(ty).map_or(1, |fields| {
            let counted = &fields.types[..fields.types.len().min(*budget)];
            *budget -= counted.len();
            counted.iter().map(|&field| scalars(types, field, budget)).fold(0, u64::saturating_add)
        }),
    }
}

impl ComponentType {
    /// What a `lane` is, if it has 64 bits.
    pub fn of_wide(lane: TypeId) -> Option<Self> {
        match lane {
            TypeId::I64 => Some(Self::U64),
            TypeId::DOUBLE => Some(Self::F64),
            _ => None,
        }
    }

    /// The IR type of a value of this type.
    pub fn ir_type(self) -> TypeId {
        match (self.bits(), self.is_float()) {
            (1, _) => TypeId::I1,
            (16, true) => TypeId::HALF,
            (32, true) => TypeId::FLOAT,
            (64, true) => TypeId::DOUBLE,
            (16, false) => TypeId::I16,
            (64, false) => TypeId::I64,
            _ => TypeId::I32,
        }
    }
}

impl Resource {
    /// The global that stands for this resource in a library.
    pub fn global(&self, module: &Module) -> Option<GlobalId> {
        module.root_global(self.symbol?)
    }

    /// What the symbol points to: a struct, or an array of them.
    pub fn declared_type(&self, module: &Module) -> TypeId {
        self.symbol.map(|symbol| pointee_of(module, symbol)).unwrap_or_default()
    }

    /// The struct that stands for one resource.
    pub fn struct_type(&self, module: &Module) -> TypeId {
        module.types.innermost(self.declared_type(module))
    }

    /// A type for the symbol to point to.
    pub fn symbol_type(&self, types: &mut Types) -> TypeId {
        let one = self.described.unwrap_or_else(|| self.plain_type(types));
        match self.count {
            1 => one,
            Self::UNBOUNDED => types.array(one, 0),
            count => types.array(one, count.into()),
        }
    }

    /// Its name follows from the properties, so equal resources have equal types in all libraries,
    /// as linking requires.
    fn plain_type(&self, types: &mut Types) -> TypeId {
        let own = self.properties;
        let lane = self.wide_lane.unwrap_or(own.component);
        // Bytes are not a type that a shader may use.
        let mut opaque = |bytes: u32| match bytes % 4 {
            0 => types.array(TypeId::I32, (bytes / 4).into()),
            _ => types.array(TypeId::I16, bytes.div_ceil(2).into()),
        };
        let (element, detail) = match own.kind {
            ResourceKind::StructuredBuffer => (opaque(own.stride), format!("<{}>", own.stride)),
            ResourceKind::CBuffer => (opaque(own.size), format!("<{}>", own.size)),
            kind if kind.is_typed() && own.components > 1 => {
                let vector = types.vector(lane.ir_type(), own.components);
                (vector, format!("<{lane:?}, {}>", own.components))
            }
            kind if kind.is_typed() => (lane.ir_type(), format!("<{lane:?}>")),
            _ => (TypeId::I32, String::new()),
        };
        let access = if own.class == ResourceClass::Uav { "RW" } else { "" };
        let name = format!("resource.{access}{:?}{detail}", own.kind);
        types.define(&name, Fields::new(&[element]))
    }
}
