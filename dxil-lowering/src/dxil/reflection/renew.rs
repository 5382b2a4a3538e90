//! Brings DXC's `STAT` part up to date with a changed program.
//!
//! The names and layouts of the resources that are still there stay, and all else is the program's.

use std::borrow::Cow;

use dxil_ops::Table;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::annotation::Annotations;
use super::describe::free_name;
use super::read::{COUNTERS, read_shader};
use super::types::HOST_LAYOUT;
use super::usage::{constant_reads, set_marks, with_usage_masks, wrong_marks};
use crate::dxil::parts;
use crate::dxil::shader::{Resource, ResourceClass, Shader, list};
use crate::formats::bitcode;
use crate::formats::container::program::Program;
use crate::ir::{
    AttributesId, ConstId, ConstKind, Fields, Function, FunctionId, MetadataId, Module, Node, Type,
    TypeId,
};

const RENEWED: [&str; 5] =
    [list::VERSION, list::SHADER_MODEL, list::RESOURCES, list::DEPENDENCIES, list::ENTRY_POINTS];

/// The new part, unless the `old` one is damaged or cannot describe the program.
pub(crate) fn renew(
    old: Program,
    program: &Module,
    shader: &Shader,
    table: &Table,
) -> Option<Vec<u8>> {
    let (mut module, described) = read_shader(old).ok()?;
    if described.target.stage != shader.target.stage {
        return None;
    }
    let mut importer = Importer {
        from: program,
        to: &mut module,
        types: IndexMap::default(),
        nodes: FxHashMap::default(),
    };
    // Direct3D looks up each function that RDAT lists.
    program.bodies().for_each(|(function, _)| _ = importer.function(function));
    for class in ResourceClass::ALL {
        importer.resources(class, shader.resources.of(class), described.resources.of(class))?;
    }
    for name in RENEWED {
        let nodes = program.metadata.list(name).iter().map(|&node| importer.node(node, 0));
        let nodes = nodes.collect::<Option<Vec<_>>>()?;
        importer.to.metadata.named.insert(name.to_owned(), nodes);
    }
    importer.annotations()?;
    module.metadata.named.retain(|name, nodes| name != COUNTERS && !nodes.is_empty());

    let mut described = Shader::read(&module).ok()?;
    if let (Cow::Owned(derived), [entry]) =
        (with_usage_masks(program, shader, table), &mut described.entries[..])
    {
        entry.signatures = derived.entries.into_iter().next()?.signatures;
        described.write(&mut module);
    }
    let changes = wrong_marks(&module, &described, || constant_reads(program, shader, table));
    set_marks(&mut module, changes);
    Some(parts::program(shader, &bitcode::write(&module, &list::DETACHED).ok()?))
}

/// Copies metadata from one module to another, with the types and constants that it names.
struct Importer<'a> {
    from: &'a Module,
    to: &'a mut Module,
    types: IndexMap<TypeId, TypeId, FxBuildHasher>,
    nodes: FxHashMap<MetadataId, MetadataId>,
}

impl Importer<'_> {
    /// Copies the records of the `new` resources, each with the symbol and name of its `old` self.
    fn resources(
        &mut self,
        class: ResourceClass,
        new: &[Resource],
        old: &[Resource],
    ) -> Option<()> {
        let metadata = &self.from.metadata;
        let lists = metadata.list(list::RESOURCES).first();
        let list = lists.and_then(|&lists| metadata.item(lists, class as usize));
        let records = list.and_then(|list| metadata.as_tuple(list)).unwrap_or_default();

        let place = |resource: &Resource| (resource.space, resource.lower_bound);
        let by_place: FxHashMap<_, _> = old.iter().map(|it| (place(it), it)).collect();
        let by_name: FxHashMap<_, _> = old.iter().map(|it| (&it.name, it)).collect();
        for (position, (resource, &record)) in new.iter().zip(records).enumerate() {
            // Adding or removing a resource may renumber the others, and otherwise they may move.
            let former = match by_name.get(&resource.name) {
                named if !resource.name.is_empty() => named.copied(),
                _ if new.len() == old.len() => old.get(position),
                _ => None,
            };
            let former = former.into_iter().chain(by_place.get(&place(resource)).copied());
            let (symbol, name) = match former.into_iter().find(|old| self.is_same(resource, old)) {
                Some(old) if resource.name.is_empty() => (old.symbol?, &old.name),
                Some(old) => (old.symbol?, &resource.name),
                None => {
                    let ty = self.ty(resource.declared_type(self.from));
                    let pointer = self.to.pointer_to(ty, 0);
                    (self.to.undef(pointer), &resource.name)
                }
            };

            let record = record?;
            let mut items = metadata.as_tuple(record)?.to_vec();
            *items.get_mut(1)? = None;
            let mut items = self.items(&items, 0)?;
            items[1] = Some(self.to.metadata.value(symbol));
            *items.get_mut(2)? = Some(self.to.metadata.string(name));
            self.nodes.insert(record, self.to.metadata.tuple(items));
        }
        Some(())
    }

    fn is_same(&self, new: &Resource, old: &Resource) -> bool {
        let identity = |resource: &Resource, module: &Module| {
            let own = resource.properties;
            let name = module.types.struct_name(resource.struct_type(module)).unwrap_or_default();
            let name = name.trim_start_matches(HOST_LAYOUT).to_owned();
            (own.kind, own.size, own.stride, resource.count == 1, name)
        };
        identity(new, self.from) == identity(old, self.to)
    }

    /// Copies those of the structs that were copied.
    fn annotations(&mut self) -> Option<()> {
        let mut copied = Annotations::default();
        for (ty, node) in self.from.struct_annotations() {
            if let Some(&copy) = self.types.get(&ty) {
                copied.insert(copy, self.node(node, 0)?);
            }
        }
        self.to.annotate_structs(copied);
        Some(())
    }

    /// `None` for what no shader's metadata has, such as a cycle.
    fn node(&mut self, id: MetadataId, depth: usize) -> Option<MetadataId> {
        if let Some(&copy) = self.nodes.get(&id) {
            return Some(copy);
        }
        let node = match &self.from.metadata[id] {
            Node::String(bytes) => Node::String(bytes.clone()),
            Node::Value(constant) => Node::Value(self.constant(*constant)?),
            Node::Tuple { items, .. } if depth < crate::limits::NESTING => {
                Node::Tuple { distinct: false, items: self.items(items, depth + 1)?.into() }
            }
            _ => return None,
        };
        let copy = self.to.metadata.add(node);
        self.nodes.insert(id, copy);
        Some(copy)
    }

    fn items(
        &mut self,
        items: &[Option<MetadataId>],
        depth: usize,
    ) -> Option<Vec<Option<MetadataId>>> {
        items
            .iter()
            .map(|item| item.map_or(Some(None), |id| self.node(id, depth).map(Some)))
            .collect()
    }

    fn constant(&mut self, id: ConstId) -> Option<ConstId> {
        let constant = &self.from.constants[id];
        let kind = match &constant.kind {
            ConstKind::Function(function) => {
                let function = self.function(*function);
                return Some(self.to.function_address(function));
            }
            ConstKind::Aggregate(members) => {
                let members = members.iter().map(|&member| self.constant(member));
                ConstKind::Aggregate(members.collect::<Option<_>>()?)
            }
            ConstKind::Global(_) | ConstKind::Expression(..) => return None,
            plain => plain.clone(),
        };
        let ty = self.ty(constant.ty);
        Some(self.to.constant(ty, kind))
    }

    /// Only its name matters.
    fn function(&mut self, id: FunctionId) -> FunctionId {
        let name = self.from.function_name(id);
        self.to.find_function(name).unwrap_or_else(|| {
            let name = self.to.symbol(name);
            let ty = self.to.types.function(TypeId::VOID, &[]);
            self.to.add_function(Function::declaration(name, ty, AttributesId::NONE))
        })
    }

    fn ty(&mut self, ty: TypeId) -> TypeId {
        if let Some(&copy) = self.types.get(&ty) {
            return copy;
        }
        let types = &self.from.types;
        let copy = match types[ty] {
            Type::Array(element, count) => Type::Array(self.ty(element), count),
            Type::Vector(lane, count) => Type::Vector(self.ty(lane), count),
            Type::Struct(_) | Type::Named(_) => {
                let packed = types.fields(ty).is_some_and(|fields| fields.packed);
                let fields = types.parts(ty).map(|field| self.ty(field)).collect();
                let name = types.struct_name(ty).unwrap_or_default();
                let name = free_name(&self.to.types, &["", HOST_LAYOUT], name, |_| false);
                let copy = self.to.types.define(&name, Fields { types: fields, packed });
                self.to.types[copy].clone()
            }
            // Reflection follows no pointer.
            Type::Pointer { .. } | Type::Function(_) | Type::Target { .. } => {
                Type::Pointer { pointee: Some(TypeId::I8), space: 0 }
            }
            ref scalar => scalar.clone(),
        };
        let copy = self.to.types.intern(copy);
        self.types.insert(ty, copy);
        copy
    }
}
