//! Bitcode has no lines to quote, so its spans stand for a function and a line of the source.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::error::{Site, Source, SourceLine, Span};
use crate::ir::debug_nodes::{child, field};
use crate::ir::{Body, Field, FunctionId, MetadataId, Module, Node};
use crate::limits;

/// Gives a span to each global, function and instruction of a module from the file `name`.
pub(super) fn mark(module: &mut Module, name: &str) {
    let mut sites = Sites::default();
    for id in module.globals.arena.ids() {
        let subject = format!("`@{:.200}`", module.global_name(id)).into();
        module.globals[id].header.span = sites.add(Site::of(subject));
    }
    for id in module.functions.arena.ids() {
        let subject = subject(module, id);
        let mut attached = module.functions[id].header.attachments.iter();
        let line = attached.find_map(|&(_, node)| sites.line(module, node));
        let span = sites.add(Site { line, ..Site::of(subject.clone()) });

        module.functions[id].header.span = span;
        if let Some(mut body) = module.functions[id].body.take() {
            sites.mark_body(module, &mut body, &subject);
            module.functions[id].body = Some(body);
        }
    }
    module.source = Some(Source::of_sites(name, sites.list));
}

#[derive(Default)]
struct Sites {
    list: Vec<Site>,
    /// The text of each file name.
    files: FxHashMap<MetadataId, Arc<str>>,
}

impl Sites {
    fn add(&mut self, site: Site) -> Span {
        self.list.push(site);
        Span::new(self.list.len() - 1)
    }

    fn mark_body(&mut self, module: &Module, body: &mut Body, subject: &Arc<str>) {
        let somewhere = self.add(Site::of(subject.clone()));
        let mut spans = FxHashMap::default();
        body.for_each_mut(|_, inst| {
            inst.origin.span = inst.origin.location.map_or(somewhere, |location| {
                *spans.entry(location).or_insert_with(|| {
                    let site = self.site(module, subject, location);
                    self.add(site)
                })
            });
        });
    }

    fn site(&mut self, module: &Module, subject: &Arc<str>, location: MetadataId) -> Site {
        let caller = |&id: &MetadataId| match module.metadata[id] {
            Node::Location(at) => at.inlined_at,
            _ => None,
        };
        let calls = std::iter::successors(caller(&location), caller).take(limits::NESTING);
        let call = calls.last().and_then(|call| self.line(module, call));
        Site { line: self.line(module, location), call, ..Site::of(subject.clone()) }
    }

    /// That of a location or a subprogram. Line 0 means none.
    fn line(&mut self, module: &Module, id: MetadataId) -> Option<SourceLine> {
        let (scope, line, column) = match (&module.metadata[id], field(module, id, "line")) {
            (Node::Location(at), _) => (at.scope, at.line, at.column),
            (_, Some(Field::Int(line))) => (id, line.try_into().ok()?, 0),
            _ => return None,
        };
        let name = child(module, child(module, scope, "file")?, "filename")?;
        let new = || module.metadata.as_str(name).unwrap_or("?").into();
        let file = self.files.entry(name).or_insert_with(new).clone();
        (line > 0).then_some(SourceLine { file, line, column: column.max(1) })
    }
}

fn subject(module: &Module, function: FunctionId) -> Arc<str> {
    format!("function `{:.200}`", module.function_name(function)).into()
}

/// Where the reader is, for an error of its own.
pub(super) fn describe(module: &Module, function: FunctionId, at: Option<MetadataId>) -> Site {
    let subject = subject(module, function);
    at.map(|at| Sites::default().site(module, &subject, at)).unwrap_or(Site::of(subject))
}
