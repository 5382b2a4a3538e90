//! The layout of constant buffers, as type annotations state it.

use rustc_hash::FxHashMap;

use super::findings::{At, Subject, Validator, require};
use crate::dxil::reflection::annotation::{COMPONENT, MATRIX, OFFSET};
use crate::dxil::shader::{ComponentType, ResourceClass, ShaderFlags};
use crate::ir::{MetadataId, Type, TypeId};

const ROW: u64 = 16;

/// For each struct, a node with its size and then a node for each field.
type Annotations = FxHashMap<TypeId, MetadataId>;

impl Validator<'_> {
    pub(super) fn constant_layouts(&self) {
        let module = self.module;
        let structs: Annotations = module.struct_annotations().collect();
        let mut unchecked = structs.clone();
        for buffer in self.shader.resources.of(ResourceClass::CBuffer) {
            let mut pending = vec![self.resource_type(buffer)];
            while let Some(ty) = pending.pop() {
                if let Some(node) = unchecked.remove(&ty) {
                    self.fields(self.at(Subject::Resource(buffer)), &structs, ty, node);
                    pending.extend(module.types.parts(ty).map(|field| self.innermost(field)));
                }
            }
        }
    }

    fn fields(&self, at: At, structs: &Annotations, ty: TypeId, node: MetadataId) {
        let size = self.item_int(node, 0).unwrap_or(0);
        let shown = self.show(ty);
        let mut taken = Vec::new();
        for (field, position) in self.module.types.parts(ty).zip(1..) {
            let Some(annotation) = self.module.metadata.item(node, position) else { continue };
            let start = self.tagged_int(annotation, OFFSET);
            let end = start.saturating_add(self.extent(structs, field, annotation));
            require!(at, start.is_multiple_of(ROW) || self.innermost(field) == field => CBufferArrayOffsetAlignment,
                "has an array at byte {start} of `{shown}`");
            require!(at, end <= size => CBufferElementOverflow,
                "has a field that ends at byte {end} of `{shown}`, which has {size}");
            // Other fields may stand in the gaps of a struct.
            if start < end && !structs.contains_key(&self.innermost(field)) {
                taken.push((start, end));
            }
        }
        taken.sort_unstable();
        for pair in taken.windows(2) {
            require!(at, pair[0].1 <= pair[1].0 => CBufferOffsetOverlap,
                "has two fields at byte {} of `{shown}`", pair[1].0);
        }
    }

    /// The bytes from a field's first to its last, with each element of an array on a new row.
    fn extent(&self, structs: &Annotations, ty: TypeId, field: MetadataId) -> u64 {
        let types = &self.module.types;
        let in_rows = |count: u64, last: u64| {
            count
                .saturating_sub(1)
                .saturating_mul(last.div_ceil(ROW).saturating_mul(ROW))
                .saturating_add(last)
        };
        if let Type::Array(element, count) = types[ty] {
            return in_rows(count, self.extent(structs, element, field));
        } else if let Some(&node) = structs.get(&ty) {
            return self.item_int(node, 0).unwrap_or(0);
        }
        let is_native = self.shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION);
        let scalar = match ComponentType::from_code(self.tagged_int(field, COMPONENT) as u32).bits()
        {
            64 => 8,
            16 if is_native => 2,
            _ => 4,
        };
        let matrix = self
            .tagged(field, MATRIX)
            .map(|node| [0, 1, 2].map(|at| self.item_int(node, at).unwrap_or(0)));
        match matrix {
            _ if !types.is_aggregate(ty) => scalar * u64::from(types.lanes(ty).unwrap_or(1)),
            // By rows (1), or by columns.
            Some([count, lanes, 1] | [lanes, count, _]) => in_rows(count, scalar * lanes.min(4)),
            None => 0,
        }
    }

    /// The value after `tag`, in a node of tags and values.
    fn tagged(&self, node: MetadataId, tag: u32) -> Option<MetadataId> {
        let pairs = self.module.metadata.as_tuple(node)?.as_chunks().0;
        let is_wanted =
            |key: Option<_>| key.and_then(|key| self.module.node_int(key)) == Some(tag.into());
        // A field has fewer tags than this, and many fields can share one node.
        pairs.iter().take(32).find_map(|&[key, value]| value.filter(|_| is_wanted(key)))
    }

    fn tagged_int(&self, node: MetadataId, tag: u32) -> u64 {
        self.tagged(node, tag).and_then(|value| self.module.node_int(value)).unwrap_or(0)
    }
}
