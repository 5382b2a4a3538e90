//! What the checks of the functional tier share, and how they report.

use std::cell::{Cell, RefCell};

use dxil_ops::Op;

use super::reach::Reach;
use super::releases::Release;
use super::rules::Rule;
use super::types::TypeFacts;
use crate::dxil::shader::{Element, Entry, Requirements, Resource, Shader, unmangled};
use crate::error::{Error, Result};
use crate::ir::{Arena, FunctionId, GlobalId, Inst, Layout, Module, TypeId};
use crate::limits;
use crate::options::Options;

/// Reports a broken rule unless the condition holds, and tells whether it does.
macro_rules! require {
    ($at:expr, $holds:expr => $rule:expr, $($message:tt)+) => {{
        #[allow(unused_imports)]
        use $crate::validate::rules::Rule::*;
        let holds: bool = $holds;
        if !holds {
            std::hint::cold_path();
            $at.report($rule, format_args!($($message)+));
        }
        holds
    }};
}
pub(super) use require;

/// The form in which a module is judged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// As text has it: with the lists that a container holds in parts of their own.
    Whole,
    /// As the `DXIL` part of a container that has no valid digest.
    Unsigned,
    Signed,
}

/// A well-formed module and the shader that it is. No number in that shader is trusted.
pub(crate) struct Validator<'a> {
    pub(super) module: &'a Module,
    pub(super) shader: &'a Shader,
    pub(super) requirements: &'a Requirements,
    pub(super) form: Form,
    pub(super) options: &'a Options,
    /// Rules that came after this release do not bind.
    pub(super) release: Release,
    pub(super) reach: Reach<'a>,
    pub(super) type_facts: TypeFacts,
    /// The resource that each of a library's globals stands for.
    pub(super) resource_globals: Arena<GlobalId, Option<&'a Resource>>,
    layout: Layout,
    findings: RefCell<Vec<Error>>,
    /// What passes here, but would keep Microsoft's validator from signing.
    objections: RefCell<Vec<Error>>,
    repeats: Cell<usize>,
}

/// What a finding is about. Its name opens the message.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Module,
    /// A part of the container.
    Part(&'a [u8; 4]),
    Resource(&'a Resource),
    Global(GlobalId),
    Function(FunctionId),
    Entry(&'a Entry),
    Element(&'a Entry, &'a Element),
    /// An instruction, under its keyword.
    Inst(FunctionId, &'a Inst),
    /// An instruction, under the name of an op.
    Op(FunctionId, &'a Inst, &'a Op),
}

/// A place to report at.
#[derive(Clone, Copy)]
pub(super) struct At<'a> {
    validator: &'a Validator<'a>,
    subject: Subject<'a>,
    /// The entry to name in a note, if not simply the first that reaches the subject.
    entry: Option<&'a Entry>,
    weight: Weight,
}

/// What becomes of a broken rule.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Finding,
    Objection,
    Nothing,
}

impl<'a> Validator<'a> {
    pub fn new(
        module: &'a Module,
        shader: &'a Shader,
        requirements: &'a Requirements,
        form: Form,
        options: &'a Options,
    ) -> Self {
        let reach = Reach::new(module, shader, &requirements.calls);
        let type_facts = TypeFacts::new(module, shader.target);
        let mut resource_globals = module.globals.table(None);
        for (_, resource) in shader.resources.iter().filter(|_| shader.is_library()) {
            resource.global(module).inspect(|&global| resource_globals[global] = Some(resource));
        }
        Self {
            module,
            shader,
            requirements,
            form,
            options,
            release: Release::judging(shader, form == Form::Signed, options),
            reach,
            type_facts,
            resource_globals,
            layout: module.layout(),
            findings: RefCell::default(),
            objections: RefCell::default(),
            repeats: Cell::default(),
        }
    }

    pub(super) fn at<'b>(&'b self, subject: Subject<'b>) -> At<'b> {
        At { validator: self, subject, entry: None, weight: Weight::Finding }
    }

    /// Takes the findings so far.
    pub fn verdict(&self) -> Result<()> {
        Error::gather(self.findings.take().into_iter().map(Err))
    }

    /// Takes the objections so far.
    pub fn objections(&self) -> Option<Error> {
        Error::gather(self.objections.take().into_iter().map(Err)).err()
    }

    pub fn finding_count(&self) -> usize {
        self.findings.borrow().len()
    }

    /// Counts work that the module's size does not bound. Past the limit, the module is refused.
    pub fn may_repeat(&self, steps: usize) -> bool {
        let limit = limits::VALIDATION_REPEATS;
        let before = self.repeats.get();
        self.repeats.set(before.saturating_add(steps));
        if before <= limit && self.repeats.get() > limit {
            let message =
                format!("so much is shared that validation would repeat over {limit} steps");
            let error =
                Error::new(message).help("Split the library, or share less among its entries.");
            self.findings.borrow_mut().push(error);
        }
        self.repeats.get() <= limit
    }

    /// Whether the shader model is 6.`minor` or later.
    pub fn has_model(&self, minor: u8) -> bool {
        self.shader.target.has_model(minor)
    }

    pub fn size(&self, ty: TypeId) -> u64 {
        self.layout.size(&self.module.types, ty)
    }

    pub fn offset(&self, ty: TypeId, index: u64) -> u64 {
        self.layout.offset(&self.module.types, ty, index)
    }

    /// What `ty` points to, or else `ty` itself.
    pub fn pointee(&self, ty: TypeId) -> TypeId {
        self.module.types.pointee(ty).unwrap_or(ty)
    }

    pub fn show(&self, ty: TypeId) -> impl std::fmt::Display {
        self.module.types.show(ty)
    }
}

impl<'a> At<'a> {
    pub fn reached_from(self, entry: &'a Entry) -> Self {
        Self { entry: Some(entry), ..self }
    }

    /// Where the fault is one that `slips` past Microsoft's validator, only strict validation reports it.
    pub fn strict_if(self, slips: bool) -> Self {
        self.weighs_if(slips && !self.validator.options.strict, Weight::Nothing)
    }

    /// For a check that came with `release`.
    pub fn since(self, release: Release) -> Self {
        self.weighs_if(self.validator.release < release, Weight::Nothing)
    }

    /// Where the fault is one that we `allow` and Microsoft's validator does not, it only bars signing.
    pub fn unsigned_if(self, allow: bool) -> Self {
        self.weighs_if(allow, Weight::Objection)
    }

    fn weighs_if(self, condition: bool, weight: Weight) -> Self {
        if condition { Self { weight, ..self } } else { self }
    }

    #[cold]
    pub fn report(&self, rule: Rule, message: std::fmt::Arguments) {
        let module = self.validator.module;
        let name = match self.subject {
            Subject::Module => "the module".to_owned(),
            Subject::Part(name) => format!("the {} part", name.escape_ascii()),
            Subject::Resource(resource) => resource_name(resource),
            Subject::Global(id) => format!("@{:.100}", module.global_name(id)),
            Subject::Function(id) => format!("@{:.100}", module.function_name(id)),
            Subject::Entry(entry) => entry_name(entry),
            Subject::Element(entry, element) => {
                let direction = if element.point.is_input() { "input" } else { "output" };
                format!("{direction} `{:.100}` of {}", element.name, entry_name(entry))
            }
            Subject::Inst(_, inst) => format!("`{}`", inst.kind.keyword()),
            Subject::Op(.., op) => format!("`{}`", op.name()),
        };
        self.adopt::<()>(rule, Err(Error::new(format!("{name} {message}"))));
    }

    /// Reports the problems that other code found as findings against `rule`.
    pub fn adopt<T>(self, rule: Rule, result: Result<T>) -> Option<T> {
        let Validator { module, reach, findings, objections, .. } = self.validator;
        let list = match self.since(Release::of(rule)).weight {
            Weight::Finding => findings,
            Weight::Objection => objections,
            Weight::Nothing => return result.ok(),
        };
        let span_of = |function: FunctionId| module.functions[function].header.span;
        let span_of_entry = |entry: &Entry| entry.function.map(span_of).unwrap_or_default();
        let file = |error: Error| {
            let (span, function) = match self.subject {
                Subject::Module | Subject::Part(_) => Default::default(),
                Subject::Resource(resource) => (resource.span, None),
                Subject::Global(id) => (module.globals[id].header.span, None),
                Subject::Function(id) => (span_of(id), Some(id)),
                Subject::Entry(entry) | Subject::Element(entry, _) => (span_of_entry(entry), None),
                Subject::Inst(id, inst) | Subject::Op(id, inst, _) => (inst.origin.span, Some(id)),
            };
            let mut error = rule.broken(error.at(module.source.as_ref(), span));
            if let Some(entry) = self.entry.or_else(|| reach.entries(function?).first().copied()) {
                let note = format!("reached from {}", entry_name(entry));
                error = error.note(note, module.source.as_ref(), span_of_entry(entry));
            }
            list.borrow_mut().push(error);
        };
        result.map_err(file).ok()
    }
}

fn entry_name(entry: &Entry) -> String {
    format!("{} entry `{:.100}`", entry.stage.name(), unmangled(&entry.name))
}

/// Containers keep no names of resources, so the binding is given too.
pub(super) fn resource_name(resource: &Resource) -> String {
    let Resource { name, lower_bound, space, properties, .. } = resource;
    let name = if name.is_empty() { String::new() } else { format!("`{name:.100}` ") };
    format!("resource {name}at {}{lower_bound}, space {space},", properties.class.register_letter())
}
