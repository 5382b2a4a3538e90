//! Prints a module as LLVM of its dialect lays it out. This file has the top level.
//!
//! Struct types, attribute groups and metadata are listed as the text first mentions them, so what
//! nothing reaches is left out and the order depends on no handle.

mod attributes;
mod body;
mod instructions;
mod metadata;
mod output;
mod structs;
mod values;

use std::io::{self, Write};

use dxil_ops::Table;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use strum::EnumCount;

use super::words;
use crate::ir::{
    Arena, Attribute, BinaryOp, Body, ConstId, ConstKind, Flags, Function, FunctionId, Global,
    Header, Layout, Linkage, MetadataId, Module, Symbol, TypeId, UnnamedAddr, Value, Visibility,
};
use output::{Output, Spelling};

/// Writes the text of `module`. In DXIL, each call of an op in `table` gets a comment.
pub(super) fn print(module: &Module, table: &Table, sink: &mut dyn Write) -> io::Result<()> {
    let mut printer = Printer::new(module, table, sink);
    printer.preamble();
    printer.contents();
    printer.out.finish()
}

struct Printer<'a> {
    module: &'a Module,
    table: &'a Table,
    layout: Layout,
    out: Output<'a>,
    spelt: Spelt,
    /// The numbers of the structs that have no name.
    numbered_structs: FxHashMap<TypeId, u64>,
    /// The numbers of the globals and functions that have no name.
    numbered_addresses: FxHashMap<ConstKind, u64>,
    groups: IndexSet<&'a [Attribute], FxBuildHasher>,
    nodes: Vec<MetadataId>,
    node_numbers: Arena<MetadataId, Option<u32>>,
    /// The debug record that stands for the calls of each function, if one does.
    records: Arena<FunctionId, Option<&'static str>>,
    locals: body::Locals<'a>,
}

/// What the text repeats, which is formatted only once.
struct Spelt {
    types: Arena<TypeId, Spelling>,
    /// `float %`
    local_prefixes: Arena<TypeId, Spelling>,
    /// With their types.
    constants: Arena<ConstId, Spelling>,
    bare_constants: Arena<ConstId, Spelling>,
    /// By opcode, for the latest callee and number of arguments.
    comments: Arena<ConstId, ((FunctionId, usize), Spelling)>,
    /// The latest of each function.
    calls: Arena<FunctionId, instructions::SpeltCall>,
    /// `fmul fast float`, by operation, for the latest flags and type.
    arithmetic: [((Flags, TypeId), Spelling); BinaryOp::COUNT],
    latest_flags: (Flags, Spelling),
}

impl<'a> Printer<'a> {
    fn new(module: &'a Module, table: &'a Table, sink: &'a mut dyn Write) -> Self {
        let globals =
            module.globals.iter().map(|(id, global)| (ConstKind::Global(id), &global.header));
        let functions = module
            .functions
            .iter()
            .map(|(id, function)| (ConstKind::Function(id), &function.header));
        let unnamed = globals.chain(functions).filter(|(_, header)| header.name == Symbol::EMPTY);
        Printer {
            module,
            table,
            layout: module.layout(),
            out: Output::new(sink),
            spelt: Spelt {
                types: module.types.interned.table(Spelling::default()),
                local_prefixes: module.types.interned.table(Spelling::default()),
                constants: module.constants.table(Spelling::default()),
                bare_constants: module.constants.table(Spelling::default()),
                comments: module.constants.table(Default::default()),
                calls: module.functions.table(Default::default()),
                arithmetic: Default::default(),
                latest_flags: Default::default(),
            },
            numbered_structs: FxHashMap::default(),
            numbered_addresses: unnamed.map(|(address, _)| address).zip(0..).collect(),
            groups: IndexSet::default(),
            nodes: Vec::new(),
            node_numbers: module.metadata.nodes.table(None),
            records: body::debug_records(module),
            locals: body::Locals::default(),
        }
    }

    fn preamble(&mut self) {
        let module = self.module;
        let source_filename = module.source_filename.as_ref().filter(|_| !module.is_dxil());
        for (key, value) in [
            ("source_filename = ", source_filename),
            ("target datalayout = ", module.data_layout.as_ref()),
            ("target triple = ", module.triple.as_ref()),
        ] {
            if let Some(value) = value {
                self.put(key).quoted(value.as_bytes()).put("\n");
            }
        }
        let has_no_name = |&ty: &TypeId| module.types.struct_name(ty) == Some("");
        let (numbered, named): (Vec<_>, _) =
            structs::reached_structs(module).into_iter().partition(has_no_name);
        self.numbered_structs = numbered.iter().copied().zip(0..).collect();
        self.paragraph([numbered, named].concat(), |printer, ty| {
            printer.ty(ty).put(" = type ");
            match module.types.fields(ty) {
                Some(fields) => printer.braced(fields.packed, &fields.types, Self::ty),
                None => printer.put("opaque"),
            }
        });
        let globals = module.globals.iter().map(|(_, global)| &global.header);
        let headers = globals.chain(module.functions.iter().map(|(_, function)| &function.header));
        let comdats = headers.map(|header| header.comdat).filter(|&comdat| comdat != Symbol::EMPTY);
        for comdat in comdats.collect::<IndexSet<_, FxBuildHasher>>() {
            self.put("\n$").name(module.text(comdat)).put(" = comdat any\n");
        }
    }

    fn contents(&mut self) {
        let module = self.module;
        self.paragraph(module.globals.iter(), |printer, (id, global)| {
            printer.address(ConstKind::Global(id), &global.header).put(" = ").global(global)
        });
        module.metadata.named.values().flatten().for_each(|&node| self.number_nodes(node));
        let records = &self.records;
        let functions: Vec<_> =
            module.functions.iter().filter(|&(id, _)| records[id].is_none()).collect();
        for (_, function) in &functions {
            self.group_number(&module.attributes[function.attributes].function);
        }
        for (id, function) in functions {
            self.function(id, function);
        }
        self.attribute_groups();
        self.metadata();
    }

    fn global(&mut self, global: &Global) -> &mut Self {
        let header = &global.header;
        self.put_if(
            global.initializer.is_none() && header.linkage == Linkage::External,
            "external ",
        );
        self.linkage(header);
        if let Some(unnamed_addr) = self.unnamed_addr(header) {
            self.put(unnamed_addr).put(" ");
        }
        if global.space != 0 {
            self.put("addrspace(").number(global.space).put(") ");
        }
        self.put_if(global.externally_initialized, "externally_initialized ");
        self.put(if global.constant { "constant " } else { "global " }).ty(global.ty);
        if let Some(initializer) = global.initializer {
            self.put(" ").constant(initializer);
        }
        self.placement(header, ", ").attachments(&header.attachments, ", ")
    }

    fn function(&mut self, id: FunctionId, function: &'a Function) {
        let module = self.module;
        let header = &function.header;
        let signature = module.signature(id);
        let attributes = &module.attributes[function.attributes];
        self.put("\n").attribute_comment(&attributes.function);
        match &function.body {
            Some(body) => self.enter(body).put("define "),
            None => self.put("declare").attachments(&header.attachments, " ").put(" "),
        };
        self.linkage(header).convention(function.convention).result_attributes(&attributes.result);
        self.ty(signature.result).put(" ").address(ConstKind::Function(id), header).put("(");
        self.commas((0..).zip(&signature.params), |printer, (position, &ty)| {
            printer.ty(ty).param_attributes(attributes.param(position as usize));
            // LLVM 3.7 takes no number here.
            let is_shown = |body: &Body| {
                !module.is_dxil() || body.params[position as usize].name != Symbol::EMPTY
            };
            match &function.body {
                Some(body) if is_shown(body) => printer.put(" ").value(Value::arg(position)),
                _ => printer,
            }
        });
        self.ellipsis(signature).put(")");
        if let Some(unnamed_addr) = self.unnamed_addr(header) {
            self.put(" ").put(unnamed_addr);
        }
        self.group(&attributes.function).placement(header, " ");
        if let Some(body) = &function.body {
            self.attachments(&header.attachments, " ").put(" {").blocks(body).put("}");
        }
        self.end_line();
    }

    fn linkage(&mut self, header: &Header) -> &mut Self {
        if header.linkage != Linkage::External {
            self.put(header.linkage.into_str()).put(" ");
        }
        self.put_if(header.dso_local && !self.module.is_dxil(), "dso_local ");
        if header.visibility != Visibility::Default {
            self.put(header.visibility.into_str()).put(" ");
        }
        self
    }

    fn unnamed_addr(&self, header: &Header) -> Option<&'static str> {
        let known = |kind: &UnnamedAddr| *kind == UnnamedAddr::Global || !self.module.is_dxil();
        header.unnamed_addr.filter(known).map(Into::into)
    }

    fn convention(&mut self, convention: u32) -> &mut Self {
        match words::CONVENTIONS.iter().find(|(number, _)| *number == convention) {
            Some((0, _)) => self,
            Some((_, word)) => self.put(word).put(" "),
            None => self.put("cc ").number(convention).put(" "),
        }
    }

    fn placement(&mut self, header: &Header, gap: &str) -> &mut Self {
        let module = self.module;
        if header.section != Symbol::EMPTY {
            self.put(gap).put("section ").quoted(module.text(header.section).as_bytes());
        }
        if header.comdat != Symbol::EMPTY {
            self.put(gap).put("comdat");
            if header.comdat != header.name {
                self.put("($").name(module.text(header.comdat)).put(")");
            }
        }
        if header.align != 0 {
            self.put(gap).put("align ").number(header.align);
        }
        self
    }
}
