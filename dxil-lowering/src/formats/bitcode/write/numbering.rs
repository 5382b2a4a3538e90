//! Finds what a module reaches, and gives each thing the number by which records refer to it.
//!
//! Parts come before their wholes, except where a cycle forbids it. Values are numbered as globals,
//! functions and shared constants, and then anew in each function.

use std::borrow::Cow;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::formats::bitcode::Attempt;
use crate::formats::bitcode::codes::ATTACHMENT_KINDS;
use crate::ir::{
    Arena, AttributesId, Body, ConstId, ConstKind, Constant, FunctionId, Inst, InstId, Interner,
    Kind, MetadataId, Module, Node, Symbol, Type, TypeId, Types, USUAL_INTERNED, Value, ValueDef,
};

pub(super) type Set<T> = IndexSet<T, FxBuildHasher>;

/// A function that is defined, with what its instructions use.
pub(super) struct Definition<'a> {
    pub id: FunctionId,
    pub body: &'a Body,
    pub constants: Vec<ConstId>,
    /// The arguments and results that are passed as metadata.
    pub wrapped: Set<Value>,
    /// Each result's place among the results.
    pub results: Arena<InstId, Option<u32>>,
    /// The instructions that have attachments, each with its place among all.
    pub with_attachments: Vec<(u64, &'a Inst)>,
}

/// An entry in the table of types.
#[derive(Clone, Copy)]
pub(super) enum ListedType {
    Interned(TypeId),
    /// The table has the type of each global's and function's address, which the module may lack.
    Pointer {
        pointee: TypeId,
        space: u32,
    },
}

pub(super) struct Numbering<'a> {
    module: &'a Module,
    types: &'a Types,
    /// The module's, and `one`.
    pub constants: Cow<'a, Interner<ConstId, Constant>>,
    /// The count of a plain `alloca`.
    one: ConstId,
    pub type_order: Vec<ListedType>,
    type_numbers: Arena<TypeId, Option<u32>>,
    /// Named structs to which a type in the table points.
    promised_types: Vec<TypeId>,
    /// The empty list is the first.
    pub attribute_lists: Vec<AttributesId>,
    attribute_numbers: Arena<AttributesId, Option<u32>>,
    pub attachment_kinds: Set<&'a str>,
    /// Those of initializers and metadata.
    pub shared_constants: Vec<ConstId>,
    value_numbers: Arena<ConstId, Option<u32>>,
    function_numbers: Arena<FunctionId, Option<u32>>,
    takes_metadata: Arena<FunctionId, bool>,
    pub value_count: u32,
    /// Which list each constant was last put on, and which is being made.
    listed: Arena<ConstId, u32>,
    list: u32,
    /// Nodes, and constants that stand for nodes.
    pub metadata: Set<Value>,
    visited_nodes: Arena<MetadataId, bool>,
    pub named_lists: Vec<(&'a String, &'a Vec<MetadataId>)>,
}

impl<'a> Numbering<'a> {
    pub fn new(module: &'a Module, omitted: &[&str]) -> (Self, Vec<Definition<'a>>) {
        let types = &module.types;
        let mut constants = Cow::Borrowed(&module.constants);
        let one = Constant { ty: TypeId::I32, kind: ConstKind::Int(1) };
        let one = constants.find(&one).unwrap_or_else(|| constants.to_mut().intern(one));
        let named_lists = module.metadata.named.iter();
        let mut numbers = Self {
            module,
            one,
            type_order: Vec::with_capacity(USUAL_INTERNED),
            type_numbers: types.interned.table(None),
            promised_types: Vec::new(),
            attribute_lists: Vec::new(),
            attribute_numbers: module.attributes.table(None),
            attachment_kinds: Set::from_iter(ATTACHMENT_KINDS),
            shared_constants: Vec::new(),
            value_numbers: constants.table(None),
            function_numbers: module.functions.table(None),
            takes_metadata: module.functions.table(false),
            value_count: 0,
            listed: constants.table(0),
            list: 0,
            metadata: Set::with_capacity_and_hasher(USUAL_INTERNED, FxBuildHasher),
            visited_nodes: module.metadata.nodes.table(false),
            named_lists: named_lists
                .filter(|(name, _)| !omitted.contains(&name.as_str()))
                .collect(),
            types,
            constants,
        };
        numbers.add_addresses();
        let definitions = numbers.add_contents();
        (numbers, definitions)
    }

    /// Numbers the globals and functions, which are the first values.
    fn add_addresses(&mut self) {
        let mut missing_types = Set::default();
        let mut add = |numbers: &mut Self, pointee, space, kind| {
            match numbers.types.interned.find(&Type::Pointer { pointee: Some(pointee), space }) {
                Some(ty) => {
                    numbers.add_type(ty);
                    if let Some(address) = numbers.constants.find(&Constant { ty, kind }) {
                        numbers.value_numbers[address] = Some(numbers.value_count);
                    }
                }
                None if missing_types.insert((pointee, space)) => {
                    numbers.add_type(pointee);
                    numbers.type_order.push(ListedType::Pointer { pointee, space });
                }
                None => {}
            }
            numbers.value_count += 1;
        };
        let module = self.module;
        for (id, global) in module.globals.iter() {
            add(self, global.ty, global.space, ConstKind::Global(id));
        }
        for (id, function) in module.functions.iter() {
            self.function_numbers[id] = Some(self.value_count);
            self.takes_metadata[id] = module.signature(id).params.contains(&TypeId::METADATA);
            add(self, function.ty, 0, ConstKind::Function(id));
        }
    }

    fn add_contents(&mut self) -> Vec<Definition<'a>> {
        let module = self.module;
        self.add_type(TypeId::METADATA);
        self.add_attributes(AttributesId::NONE);
        for (_, nodes) in self.named_lists.clone() {
            nodes.iter().for_each(|&node| self.add_metadata(node));
        }
        for (_, function) in module.functions.iter() {
            self.add_attributes(function.attributes);
            self.add_attachments(&function.header.attachments);
        }
        let definitions = module.bodies().map(|(id, body)| self.add_body(id, body)).collect();

        self.list += 1;
        let initializers = module.globals.iter().filter_map(|(_, global)| global.initializer);
        let roots: Vec<ConstId> =
            initializers.chain(self.metadata.iter().filter_map(|item| item.as_const())).collect();
        let mut shared = Vec::new();
        roots.into_iter().for_each(|root| self.add_constant(root, &mut shared));
        self.shared_constants = self.number_constants(shared);
        while let Some(ty) = self.promised_types.pop() {
            self.add_type(ty);
        }
        definitions
    }

    #[inline(never)]
    fn add_body(&mut self, id: FunctionId, body: &'a Body) -> Definition<'a> {
        let mut definition = Definition {
            id,
            body,
            constants: Vec::with_capacity(USUAL_INTERNED),
            wrapped: Set::default(),
            results: body.insts.table(None),
            with_attachments: Vec::new(),
        };
        self.list += 1;
        let mut result_count = 0;
        for (place, (id, inst)) in (0..).zip(body.iter()) {
            self.add_instruction(inst, &mut definition);
            if inst.ty != TypeId::VOID {
                definition.results[id] = Some(result_count);
                result_count += 1;
            }
            if !inst.attachments().is_empty() {
                self.add_attachments(inst.attachments());
                definition.with_attachments.push((place, inst));
            }
            if let Some(location) = inst.origin.location {
                self.module.metadata[location].for_each_child(|node| self.add_metadata(node));
            }
        }
        definition
    }

    #[inline]
    fn add_instruction(&mut self, inst: &Inst, definition: &mut Definition) {
        self.add_type(inst.ty);
        match inst.kind {
            Kind::Call { callee, attributes } => {
                self.add_attributes(attributes);
                if self.takes_metadata[callee] {
                    return self.add_wrapped_arguments(callee, inst, definition);
                }
            }
            Kind::Alloca { allocated: ty, .. } | Kind::Gep { source: ty } => self.add_type(ty),
            _ => {}
        }
        value_operands(inst).iter().for_each(|&operand| self.add_operand(operand, definition));
        if matches!(inst.kind, Kind::Alloca { .. }) && inst.operands.is_empty() {
            self.add_constant(self.one, &mut definition.constants);
        }
    }

    #[inline(always)]
    fn add_operand(&mut self, operand: Value, definition: &mut Definition) {
        match operand.def() {
            ValueDef::Const(id) => self.add_constant(id, &mut definition.constants),
            ValueDef::Metadata(node) => self.add_metadata(node),
            _ => {}
        }
    }

    #[inline(never)]
    fn add_wrapped_arguments(
        &mut self,
        callee: FunctionId,
        call: &Inst,
        definition: &mut Definition,
    ) {
        let params = &self.module.signature(callee).params;
        for (position, &operand) in call.operands.iter().enumerate() {
            let is_wrapped = params.get(position) == Some(&TypeId::METADATA);
            match operand.def() {
                ValueDef::Const(_) if is_wrapped => _ = self.metadata.insert(operand),
                ValueDef::Inst(_) | ValueDef::Arg(_) if is_wrapped => {
                    definition.wrapped.insert(operand);
                }
                _ => self.add_operand(operand, definition),
            }
        }
    }

    #[inline]
    fn add_attributes(&mut self, id: AttributesId) {
        if self.attribute_numbers[id].is_none() {
            self.attribute_numbers[id] = Some(self.attribute_lists.len() as u32);
            self.attribute_lists.push(id);
        }
    }

    #[inline(never)]
    fn add_attachments(&mut self, attachments: &[(Symbol, MetadataId)]) {
        for &(kind, node) in attachments {
            self.attachment_kinds.insert(self.module.text(kind));
            self.add_metadata(node);
        }
    }

    #[inline]
    fn add_type(&mut self, ty: TypeId) {
        if self.type_numbers[ty].is_none() {
            self.add_type_within(ty, false);
        }
    }

    /// A pointer within a named struct is not followed to another, which bounds the depth and breaks cycles.
    #[inline(never)]
    fn add_type_within(&mut self, ty: TypeId, within_struct: bool) {
        let types = self.types;
        let named = |ty| types.struct_name(ty).is_some();
        match types.pointee(ty) {
            _ if self.type_numbers[ty].is_some() => {}
            Some(pointee) if within_struct && named(pointee) => self.promised_types.push(pointee),
            _ => {
                let within_struct = within_struct || named(ty);
                types.parts(ty).for_each(|part| self.add_type_within(part, within_struct));
            }
        }
        if self.type_numbers[ty].is_none() {
            self.type_numbers[ty] = Some(self.type_order.len() as u32);
            self.type_order.push(ListedType::Interned(ty));
        }
    }

    /// Puts a constant on `list`, after its parts. An address is numbered already, or never.
    #[inline(always)]
    fn add_constant(&mut self, id: ConstId, list: &mut Vec<ConstId>) {
        if std::mem::replace(&mut self.listed[id], self.list) != self.list {
            self.add_new_constant(id, list);
        }
    }

    #[inline(never)]
    fn add_new_constant(&mut self, id: ConstId, list: &mut Vec<ConstId>) {
        self.add_type(self.constants[id].ty);
        if let ConstKind::Expression(Kind::Gep { source }, ..) = self.constants[id].kind {
            self.add_type(source);
        }
        match &self.constants[id].kind {
            ConstKind::Global(_) | ConstKind::Function(_) => return,
            ConstKind::Aggregate(parts) | ConstKind::Expression(_, _, parts)
                if !self.is_data(id) =>
            {
                parts.clone().iter().for_each(|&part| self.add_constant(part, list));
            }
            _ => {}
        }
        list.push(id);
    }

    /// Whether a constant is a sequence of numbers that its record holds itself. Halves never are.
    pub fn is_data(&self, id: ConstId) -> bool {
        let Constant { ty, kind: ConstKind::Aggregate(members) } = &self.constants[id] else {
            return false;
        };
        let (Type::Array(element, _) | Type::Vector(element, _)) = self.types[*ty] else {
            return false;
        };
        let is_number = |&member| {
            matches!(self.constants[member].kind, ConstKind::Int(_) | ConstKind::Float(_))
        };
        matches!(self.types[element], Type::Int(8 | 16 | 32 | 64) | Type::Float | Type::Double)
            && members.iter().all(is_number)
    }

    /// Without recursion, as chains of nodes can be long.
    #[inline(never)]
    fn add_metadata(&mut self, root: MetadataId) {
        if self.visited_nodes[root] {
            return;
        }
        let mut stack = SmallVec::<[_; 32]>::from_slice(&[(root, false)]);
        while let Some((id, children_done)) = stack.pop() {
            if children_done {
                self.metadata.insert(self.as_listed(Value::from(id)));
            } else if !std::mem::replace(&mut self.visited_nodes[id], true) {
                stack.push((id, true));
                let first_child = stack.len();
                self.module.metadata[id].for_each_child(|child| stack.push((child, false)));
                stack[first_child..].reverse();
            }
        }
    }

    /// A node that only holds a constant is listed as that constant.
    fn as_listed(&self, item: Value) -> Value {
        match item.def() {
            ValueDef::Metadata(id) if let Node::Value(constant) = self.module.metadata[id] => {
                constant.into()
            }
            _ => item,
        }
    }

    /// Numbers those of `constants` that have no number, and returns them in that order: the simple ones
    /// by type, since a change of type costs a record, and then the others, still after their parts.
    pub fn number_constants(&mut self, mut constants: Vec<ConstId>) -> Vec<ConstId> {
        constants.retain(|&id| self.value_numbers[id].is_none());
        constants.sort_by_cached_key(|&id| match self.constants[id] {
            Constant { kind: ConstKind::Aggregate(_) | ConstKind::Expression(..), .. } => u64::MAX,
            Constant { ty, .. } => self.ty(ty),
        });
        for &id in &constants {
            self.value_numbers[id] = Some(self.value_count);
            self.value_count += 1;
        }
        constants
    }

    /// Takes back the numbers of a function's constants.
    pub fn forget(&mut self, constants: &[ConstId]) {
        constants.iter().for_each(|&id| self.value_numbers[id] = None);
    }

    #[inline]
    pub fn ty(&self, ty: TypeId) -> u64 {
        self.type_numbers[ty].expect("every type that the module reaches is numbered").into()
    }

    /// The bits that the number of any type fits.
    pub fn type_width(&self) -> u32 {
        self.type_order.len().ilog2() + 1
    }

    #[inline]
    pub fn constant(&self, id: ConstId) -> Attempt<u32> {
        self.value_numbers[id]
            .ok_or_else(|| "a global or function that was removed is still used".into())
    }

    #[inline]
    pub fn function(&self, id: FunctionId) -> Attempt<u32> {
        self.function_numbers[id].ok_or_else(|| {
            format!("@{} was removed but is still called", self.module.function_name(id))
        })
    }

    pub fn one(&self) -> Value {
        self.one.into()
    }

    #[inline]
    pub fn attributes(&self, id: AttributesId) -> u64 {
        self.attribute_numbers[id].expect("every list that the module reaches is numbered").into()
    }

    pub fn node(&self, id: MetadataId) -> u64 {
        position(&self.metadata, &self.as_listed(Value::from(id)))
    }

    /// For references that count from 1, so that 0 can mean null.
    pub fn optional_node(&self, id: Option<MetadataId>) -> u64 {
        id.map_or(0, |id| self.node(id) + 1)
    }
}

pub(super) fn position<T: std::hash::Hash + Eq>(set: &Set<T>, item: &T) -> u64 {
    set.get_index_of(item).expect("everything that the module reaches is numbered") as u64
}

/// The operands that are values in a record too; it holds the indices of a member as plain numbers.
#[inline]
pub(super) fn value_operands(inst: &Inst) -> &[Value] {
    let count = match inst.kind {
        Kind::ExtractValue => 1,
        Kind::InsertValue => 2,
        _ => usize::MAX,
    };
    &inst.operands[..count.min(inst.operands.len())]
}
