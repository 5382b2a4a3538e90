//! Line tables for the positions of a builder's code, as Clang would write them.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::positions::{Positions, Scope};
use super::state::State;
use crate::error::{Caller, SourceLine, Span};
use crate::ir::debug_info::UNITS;
use crate::ir::debug_nodes::child;
use crate::ir::{Body, Field, Location, MetadataId, Module, Node};

impl State {
    pub fn add_debug_info(&mut self) {
        let module = &mut self.module;
        let unit = node(module, "DICompileUnit", true, &[]);
        let mut tables = LineTables {
            positions: &self.positions,
            unit,
            files: IndexMap::default(),
            inlined: FxHashMap::default(),
        };
        for id in module.bodies().map(|(id, _)| id).collect::<Vec<_>>() {
            let name = self.debug_names.get(&id).map_or(module.function_name(id), String::as_str);
            let name = if name.is_empty() { "function" } else { name }.to_owned();
            let start = module.functions[id].header.span;
            let describe =
                |module: &mut _, body: &mut _| tables.describe(module, body, &name, start);
            if let Some(subprogram) = module.edit_body(id, describe).flatten() {
                let kind = module.symbol("dbg");
                module.functions[id].header.attachments.push((kind, subprogram));
            }
        }

        let (main_name, main_file) = match tables.files.first() {
            Some((name, &file)) => (name.clone(), file),
            None => ("".into(), tables.file(module, &"".into())),
        };
        let producer = module.metadata.string(env!("CARGO_PKG_NAME"));
        let fields = [("file", Field::Node(main_file)), ("producer", Field::Node(producer))];
        module.metadata.nodes[unit] = debug_node(module, "DICompileUnit", true, &fields);
        module.metadata.named.insert(UNITS.into(), vec![unit]);
        embed_sources(module, &self.positions, &main_name);
    }
}

struct LineTables<'a> {
    positions: &'a Positions,
    unit: MetadataId,
    files: IndexMap<Arc<str>, MetadataId, FxBuildHasher>,
    /// The subprograms of the functions that the user has inlined, by their names.
    inlined: FxHashMap<&'a str, MetadataId>,
}

/// A function's code, or one copy of it.
#[derive(Clone, Copy)]
struct Frame {
    subprogram: MetadataId,
    call: Option<MetadataId>,
}

impl LineTables<'_> {
    /// Gives the instructions their locations. `None` if the function has no line at all.
    fn describe(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        name: &str,
        start: Span,
    ) -> Option<MetadataId> {
        let in_body = || body.iter().find_map(|(_, inst)| self.line(inst.origin.span));
        let line = self.line(start).or_else(in_body)?;
        let own = Frame { subprogram: self.subprogram(module, name, &line), call: None };

        let mut frames = FxHashMap::from_iter([(None, own), (self.positions.scope(start), own)]);
        let mut locations = FxHashMap::default();
        body.for_each_mut(|_, inst| {
            let span = inst.origin.span;
            inst.origin.location = *locations.entry(span).or_insert_with(|| {
                let frame = self.frame(module, &mut frames, span);
                let location = self.location(module, frame, self.line(span)?);
                Some(module.metadata.add(Node::Location(location)))
            });
        });
        Some(own.subprogram)
    }

    /// The frame that `span` is in. It adds that one, and those around it, to `frames`.
    fn frame(
        &mut self,
        module: &mut Module,
        frames: &mut FxHashMap<Option<usize>, Frame>,
        mut span: Span,
    ) -> Frame {
        let positions = self.positions;
        let mut missing = Vec::new();
        while let Some(scope) = positions.scope(span).filter(|&it| !frames.contains_key(&Some(it)))
        {
            missing.push((scope, span));
            span = positions.scopes[scope].call;
        }

        let mut frame = frames[&positions.scope(span)];
        for (scope, first) in missing.into_iter().rev() {
            let Scope { name, call } = &positions.scopes[scope];
            if let Some((call, first)) = self.line(*call).zip(self.line(first)) {
                // A node of its own tells two calls on one line apart.
                let call = Location { distinct: true, ..self.location(module, frame, call) };
                let known = self.inlined.get(name.as_str()).copied();
                let subprogram = known.unwrap_or_else(|| self.subprogram(module, name, &first));
                self.inlined.insert(name, subprogram);
                frame = Frame { subprogram, call: Some(module.metadata.add(Node::Location(call))) };
            }
            frames.insert(Some(scope), frame);
        }
        frame
    }

    fn subprogram(&mut self, module: &mut Module, name: &str, start: &SourceLine) -> MetadataId {
        let fields = [
            ("name", Field::Node(module.metadata.string(name))),
            ("file", Field::Node(self.file(module, &start.file))),
            ("line", Field::Int(start.line.into())),
            ("scopeLine", Field::Int(start.line.into())),
            ("unit", Field::Node(self.unit)),
        ];
        node(module, "DISubprogram", true, &fields)
    }

    fn location(&mut self, module: &mut Module, frame: Frame, at: SourceLine) -> Location {
        let file = self.file(module, &at.file);
        let mut scope = frame.subprogram;
        if child(module, scope, "file") != Some(file) {
            let fields = [("scope", Field::Node(scope)), ("file", Field::Node(file))];
            scope = node(module, "DILexicalBlockFile", false, &fields);
        }
        // LLVM has 16 bits for it, and 0 for none.
        let column = u16::try_from(at.column).unwrap_or(0).into();
        Location { distinct: false, line: at.line, column, scope, inlined_at: frame.call }
    }

    fn line(&self, span: Span) -> Option<SourceLine> {
        self.positions.blamed(span).map(Caller::line)
    }

    fn file(&mut self, module: &mut Module, name: &Arc<str>) -> MetadataId {
        *self.files.entry(name.clone()).or_insert_with(|| {
            let fields = [("filename", &**name), ("directory", "")];
            let fields =
                fields.map(|(field, text)| (field, Field::Node(module.metadata.string(text))));
            node(module, "DIFile", false, &fields)
        })
    }
}

fn node(module: &mut Module, kind: &str, distinct: bool, fields: &[(&str, Field)]) -> MetadataId {
    let node = debug_node(module, kind, distinct, fields);
    module.metadata.add(node)
}

fn debug_node(module: &mut Module, kind: &str, distinct: bool, fields: &[(&str, Field)]) -> Node {
    let fields = fields.iter().map(|&(name, field)| (module.symbol(name), field)).collect();
    Node::Debug { distinct, kind: module.symbol(kind), fields }
}

/// Writes the lists from which debuggers take the text.
fn embed_sources(module: &mut Module, positions: &Positions, main: &str) {
    let mut strings = |texts: &[&str]| {
        let items: Vec<_> = texts.iter().map(|text| module.metadata.string(text)).collect();
        module.metadata.tuple(items)
    };
    let files = positions.files.items.iter();
    let contents: Vec<_> = files.map(|file| strings(&[&file.name, &file.text])).collect();
    if contents.is_empty() {
        return;
    }
    let lists = [
        ("dx.source.contents", contents),
        ("dx.source.defines", vec![strings(&[])]),
        ("dx.source.mainFileName", vec![strings(&[main])]),
        ("dx.source.args", vec![strings(&[])]),
    ];
    module.metadata.named.extend(lists.map(|(name, list)| (name.to_owned(), list)));
}
