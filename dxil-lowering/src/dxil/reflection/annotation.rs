//! The annotations of structs in `!dx.typeAnnotations`: each field's name, offset and number type.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::dxil::shader::{ComponentType, Operand, Reading};
use crate::error::Result;
use crate::ir::{MetadataId, Module, TypeId};

pub(crate) const TYPES: &str = "dx.typeAnnotations";

/// The first operand of the node of that list which is about structs.
pub(crate) const STRUCTS: u32 = 0;

/// The tags of a field's annotation.
pub(crate) const MATRIX: u32 = 2;
pub(crate) const OFFSET: u32 = 3;
pub(crate) const NAME: u32 = 6;
pub(crate) const COMPONENT: u32 = 7;
pub(crate) const USED: u32 = 9;
pub(crate) const BIT_FIELDS: u32 = 11;
const BIT_WIDTH: u32 = 12;
const LANES: u32 = 13;

/// The orientations of a matrix.
pub(super) const ROW_MAJOR: u32 = 1;
pub(super) const COLUMN_MAJOR: u32 = 2;

/// For each struct, a node with its size in a constant buffer and then a node for each field.
pub(crate) type Annotations = IndexMap<TypeId, MetadataId, FxBuildHasher>;

#[derive(Clone, Default)]
pub(super) struct FieldAnnotation {
    pub name: String,
    /// In a constant buffer. Elsewhere the type alone tells.
    pub offset: u32,
    pub component: ComponentType,
    /// Rows, columns and orientation.
    pub matrix: Option<[u32; 3]>,
    /// Of a vector, whose type may be an array. Zero leaves it to the type.
    pub lanes: u32,
    pub is_used: bool,
    /// The name and the width of each.
    pub bit_fields: Vec<(String, u32)>,
}

impl FieldAnnotation {
    fn read(node: Operand) -> Result<Self> {
        let mut field = Self::default();
        node.properties(|tag, value| {
            match tag {
                NAME => field.name = value.string()?,
                OFFSET => field.offset = value.u32()?,
                COMPONENT => field.component = ComponentType::from_code(value.u32()?),
                MATRIX => field.matrix = Some(value.numbers()?),
                LANES => field.lanes = value.u32()?,
                USED => field.is_used = value.bool()?,
                BIT_FIELDS => field.bit_fields = value.list("bit field", bit_field)?,
                _ => {}
            }
            Ok(())
        })?;
        Ok(field)
    }

    /// Writes what [`describe`](super::describe) can say, which is neither lanes nor bit fields.
    pub fn write(&self, module: &mut Module) -> MetadataId {
        let number = |module: &mut Module, value: u32| module.int_node(TypeId::I32, value);
        let mut items = smallvec::SmallVec::<[_; 10]>::new();
        items.extend([number(module, NAME), module.metadata.string(&self.name)]);
        if let Some(matrix) = self.matrix {
            let matrix = matrix.map(|value| number(module, value));
            items.extend([number(module, MATRIX), module.metadata.tuple(matrix)]);
        }
        items.extend([OFFSET, self.offset].map(|value| number(module, value)));
        if self.component != ComponentType::Invalid {
            items.extend([COMPONENT, self.component.code()].map(|value| number(module, value)));
        }
        if self.is_used {
            items.extend(used_mark(module));
        }
        module.metadata.tuple(items)
    }
}

pub(super) fn used_mark(module: &mut Module) -> [MetadataId; 2] {
    [module.int_node(TypeId::I32, USED), module.int_node(TypeId::I1, true)]
}

fn bit_field(node: Operand) -> Result<(String, u32)> {
    let mut name = String::new();
    let mut width = 0;
    node.properties(|tag, value| {
        match tag {
            NAME => name = value.string()?,
            BIT_WIDTH => width = value.u32()?,
            _ => {}
        }
        Ok(())
    })?;
    Ok((name, width))
}

/// Reads annotations as they are asked for. All that it unfolds counts towards one limit.
pub(super) struct AnnotationReader<'a> {
    reading: Reading<'a>,
    nodes: FxHashMap<TypeId, MetadataId>,
}

impl<'a> AnnotationReader<'a> {
    pub fn new(module: &'a Module) -> Self {
        Self { reading: Reading::new(module), nodes: module.struct_annotations().collect() }
    }

    /// The fields of the struct `ty`: none if it has no annotation, or takes no room.
    pub fn fields(&self, ty: TypeId) -> Result<Vec<(TypeId, FieldAnnotation)>> {
        let types = &self.reading.module.types;
        let node = Operand { reading: &self.reading, node: self.nodes.get(&ty).copied() };
        let read = || -> Result<Vec<_>> {
            // Each use of the struct repeats its name.
            self.reading.unfold(types.struct_name(ty).map_or(0, str::len) / 8)?;
            let items = node.list("field", Ok)?;
            let Some((size, nodes)) = items.split_first() else { return Ok(Vec::new()) };
            let nodes = if size.u32()? == 0 { &[] } else { nodes };
            let field = |(ty, &node)| Ok((ty, FieldAnnotation::read(node)?));
            types.parts(ty).zip(nodes).map(field).collect()
        };
        read().map_err(|error| error.context(format_args!("the annotation of {}", types.show(ty))))
    }
}

impl Module {
    /// Each annotated struct with its node. What has the wrong shape is left to the validator.
    pub(crate) fn struct_annotations(&self) -> impl Iterator<Item = (TypeId, MetadataId)> {
        let metadata = &self.metadata;
        let lists = metadata.list(TYPES).iter().filter(|&&list| self.is_about_structs(list));
        let pairs = lists.filter_map(|&list| metadata.as_tuple(list));
        pairs.flat_map(|items| items[1..].as_chunks().0).filter_map(|&[subject, node]| {
            Some((self.constants[metadata.as_value(subject?)?].ty, node?))
        })
    }

    /// Gives these structs their annotations, in place of any that they have.
    pub(crate) fn annotate_structs(&mut self, new: Annotations) {
        if !new.is_empty() {
            let all: Annotations = self.struct_annotations().chain(new).collect();
            self.set_struct_annotations(all);
        }
    }

    /// The annotations of functions stay.
    pub(super) fn set_struct_annotations(
        &mut self,
        all: impl IntoIterator<Item = (TypeId, MetadataId)>,
    ) {
        let mut items = vec![self.int_node(TypeId::I32, STRUCTS)];
        for (ty, node) in all {
            let subject = self.undef(ty);
            items.extend([self.metadata.value(subject), node]);
        }
        let mut lists = Vec::from_iter((items.len() > 1).then(|| self.metadata.tuple(items)));
        let old = self.metadata.list(TYPES).iter().copied();
        lists.extend(old.filter(|&list| !self.is_about_structs(list)));
        if lists.is_empty() {
            self.metadata.named.shift_remove(TYPES);
        } else {
            self.metadata.named.insert(TYPES.to_owned(), lists);
        }
    }

    fn is_about_structs(&self, list: MetadataId) -> bool {
        self.metadata.item(list, 0).and_then(|tag| self.node_int(tag)) == Some(STRUCTS.into())
    }
}
