//! Finds the struct types that a module reaches, since the text defines them before all else.

use crate::ir::{
    Arena, Attribute, Attributes, AttributesId, Body, ConstId, ConstKind, Kind, MetadataId, Module,
    Symbol, TypeId, ValueDef,
};

/// The named and numbered structs, in the order in which the text meets them.
pub(super) fn reached_structs(module: &Module) -> Vec<TypeId> {
    let mut finder = Finder {
        module,
        structs: Vec::new(),
        nodes: Vec::new(),
        seen_types: module.types.interned.table(false),
        seen_constants: module.constants.table(false),
        seen_attributes: module.attributes.table(false),
        seen_nodes: module.metadata.nodes.table(false),
    };
    for (_, global) in module.globals.iter() {
        finder.ty(global.ty);
        global.initializer.inspect(|&initializer| finder.constant(initializer));
        finder.attachments(&global.header.attachments);
    }
    finder.nodes.extend(module.metadata.named.values().flatten());
    for (_, function) in module.functions.iter() {
        finder.ty(function.ty);
        finder.attributes(function.attributes);
        finder.attachments(&function.header.attachments);
        function.body.as_ref().inspect(|body| finder.body(body));
    }
    finder.metadata();
    finder.structs
}

struct Finder<'a> {
    module: &'a Module,
    structs: Vec<TypeId>,
    /// Metadata ends the text, so its walk waits.
    nodes: Vec<MetadataId>,
    seen_types: Arena<TypeId, bool>,
    seen_constants: Arena<ConstId, bool>,
    seen_attributes: Arena<AttributesId, bool>,
    seen_nodes: Arena<MetadataId, bool>,
}

impl Finder<'_> {
    #[inline(never)]
    fn body(&mut self, body: &Body) {
        for (_, inst) in body.iter() {
            if let Kind::Alloca { allocated: ty, .. } | Kind::Gep { source: ty } = inst.kind {
                self.ty(ty);
            }
            self.ty(inst.ty);
            for operand in &inst.operands {
                match operand.def() {
                    ValueDef::Const(id) if !self.seen_constants[id] => self.constant(id),
                    ValueDef::Metadata(id) => self.nodes.push(id),
                    _ => {}
                }
            }
            if let Kind::Call { attributes, .. } = inst.kind
                && !self.seen_attributes[attributes]
            {
                self.attributes(attributes);
            }
            if inst.origin.location.is_some() || inst.extras.is_some() {
                self.nodes.extend(inst.origin.location);
                self.attachments(inst.attachments());
            }
        }
    }

    #[inline(never)]
    fn attachments(&mut self, attachments: &[(Symbol, MetadataId)]) {
        attachments.iter().for_each(|&(_, node)| self.nodes.push(node));
    }

    fn metadata(&mut self) {
        let metadata = &self.module.metadata;
        let mut pending = std::mem::take(&mut self.nodes);
        pending.reverse();
        while let Some(id) = pending.pop() {
            if std::mem::replace(&mut self.seen_nodes[id], true) {
                continue;
            }
            metadata.as_value(id).inspect(|&constant| self.constant(constant));
            // A constant stands in its node's own line, ahead of the nodes below.
            let first = pending.len();
            metadata[id].for_each_child(|child| match metadata.as_value(child) {
                Some(constant) => self.constant(constant),
                None => pending.push(child),
            });
            pending[first..].reverse();
        }
    }

    #[cold]
    fn attributes(&mut self, id: AttributesId) {
        self.seen_attributes[id] = true;
        let Attributes { result, params, function } = &self.module.attributes[id];
        for attribute in result.iter().chain(params.iter().flatten()).chain(function) {
            if let Attribute::Type(_, ty) = *attribute {
                self.ty(ty);
            }
        }
    }

    #[cold]
    fn constant(&mut self, id: ConstId) {
        if std::mem::replace(&mut self.seen_constants[id], true) {
            return;
        }
        let constant = &self.module.constants[id];
        self.ty(constant.ty);
        if let ConstKind::Expression(Kind::Gep { source }, ..) = constant.kind {
            self.ty(source);
        }
        if let ConstKind::Aggregate(parts) | ConstKind::Expression(_, _, parts) = &constant.kind {
            parts.iter().for_each(|&part| self.constant(part));
        }
    }

    #[inline(always)]
    fn ty(&mut self, ty: TypeId) {
        if !self.seen_types[ty] {
            self.new_type(ty);
        }
    }

    /// Pointers may chain structs without limit, so this loops.
    #[cold]
    fn new_type(&mut self, root: TypeId) {
        let types = &self.module.types;
        let mut pending = vec![root];
        while let Some(ty) = pending.pop() {
            if std::mem::replace(&mut self.seen_types[ty], true) {
                continue;
            }
            if types.struct_name(ty).is_some() {
                self.structs.push(ty);
            }
            let first = pending.len();
            pending.extend(types.parts(ty));
            pending[first..].reverse();
        }
    }
}
