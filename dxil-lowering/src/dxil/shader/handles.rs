//! Traces a handle back to the resource that it stands for.
//!
//! A phi or a select counts as its first choice, as it does for Microsoft's validator.

use std::rc::Rc;

use dxil_ops::{OpCode, Table};
use rustc_hash::FxHashMap;

use super::{ResourceClass, ResourceId, ResourceProperties, Resources, Shader};
use crate::ir::{
    Body, ConstKind, GlobalId, Inst, InstId, Kind, Module, USUAL_FEW, Value, ValueDef, map_for,
};
use crate::limits;

/// What is known of a handle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Handle {
    pub source: HandleSource,
    /// Absent for the heap, and where the metadata lists no such resource.
    pub resource: Option<ResourceId>,
    /// From the handle's annotation, or else from its resource.
    pub properties: Option<ResourceProperties>,
    pub is_annotated: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum HandleSource {
    /// An argument, a load or the like.
    #[default]
    Unknown,
    /// `CreateHandle`.
    Range,
    Binding,
    Heap,
    /// A library's global.
    Global,
    /// An element of a library's global array.
    GlobalElement,
}

/// Finds a shader's resources by the ways in which code names them.
pub(crate) struct Handles<'a> {
    module: &'a Module,
    shader: &'a Shader,
    table: &'a Table,
    index: Rc<ResourceIndex>,
}

/// What [`Handles`] looks resources up in. It borrows no module, and so can outlast edits.
#[derive(Default)]
pub(crate) struct ResourceIndex {
    /// By lower bound, upper bound, space and class, as in a `ResBind`.
    by_binding: FxHashMap<[u32; 4], ResourceId>,
    by_global: FxHashMap<GlobalId, ResourceId>,
}

impl ResourceIndex {
    pub fn new(module: &Module, shader: &Shader) -> Rc<Self> {
        let mut index = Self { by_binding: map_for(USUAL_FEW), ..Self::default() };
        for (id, resource) in shader.resources.iter() {
            let binding =
                [resource.lower_bound, resource.upper_bound(), resource.space, id.class as u32];
            index.by_binding.entry(binding).or_insert(id);
            index.by_global.extend(resource.global(module).map(|global| (global, id)));
        }
        Rc::new(index)
    }
}

/// Traces the handles of one function. Each is traced once.
pub(crate) struct Tracer<'a> {
    handles: &'a Handles<'a>,
    body: &'a Body,
    known: FxHashMap<InstId, Handle>,
}

/// How an instruction's handle comes about.
enum Step {
    Made(Handle),
    Same(Value),
    Annotated(Value, Option<ResourceProperties>),
}

impl<'a> Handles<'a> {
    pub fn new(module: &'a Module, shader: &'a Shader, table: &'a Table) -> Self {
        Self::with_index(module, shader, table, ResourceIndex::new(module, shader))
    }

    pub fn with_index(
        module: &'a Module,
        shader: &'a Shader,
        table: &'a Table,
        index: Rc<ResourceIndex>,
    ) -> Self {
        Self { module, shader, table, index }
    }

    pub fn in_body(&'a self, body: &'a Body) -> Tracer<'a> {
        Tracer { handles: self, body, known: map_for(USUAL_FEW) }
    }

    fn step(&self, body: &Body, inst: &Inst) -> Option<Step> {
        let module = self.module;
        match inst.kind {
            Kind::Phi => return inst.operands.first().copied().map(Step::Same),
            Kind::Select => return inst.operands.get(1).copied().map(Step::Same),
            _ => {}
        }
        let call = module.op_call(self.table, inst)?;
        let (source, resource) = match (call.code()?, call.args) {
            (OpCode::AnnotateHandle, &[handle, words]) => {
                let properties = module.words(words).map(ResourceProperties::from_words);
                return Some(Step::Annotated(handle, properties));
            }
            (OpCode::CreateHandle, &[class, range, ..]) => {
                (HandleSource::Range, self.shader.resources.by_range(module, class, range))
            }
            (OpCode::CreateHandleFromBinding, &[binding, ..]) => {
                let resource =
                    module.words(binding).and_then(|words| self.index.by_binding.get(&words));
                (HandleSource::Binding, resource.copied())
            }
            (OpCode::CreateHandleFromHeap, _) => (HandleSource::Heap, None),
            (OpCode::CreateHandleForLib, &[loaded]) => self.by_load(body, loaded)?,
            _ => return None,
        };
        let properties = resource.map(|id| self.shader.resources[id].properties);
        Some(Step::Made(Handle { source, resource, properties, is_annotated: false }))
    }

    fn by_load(&self, body: &Body, loaded: Value) -> Option<(HandleSource, Option<ResourceId>)> {
        let load = body.definition(loaded).filter(|inst| matches!(inst.kind, Kind::Load { .. }))?;
        let pointer = *load.operands.first()?;
        let base = |&pointer: &Value| {
            let is_step = |inst: &&Inst| matches!(inst.kind, Kind::Gep { .. } | Kind::Cast(_));
            body.definition(pointer).filter(is_step)?.operands.first().copied()
        };
        let root = std::iter::successors(Some(pointer), base).take(limits::NESTING).last()?;
        let source = match self.module.as_global(pointer) {
            Some(_) => HandleSource::Global,
            None => HandleSource::GlobalElement,
        };
        Some((source, self.index.by_global.get(&self.module.root_global(root)?).copied()))
    }
}

impl Resources {
    /// The resource that these operands of `CreateHandle` name.
    pub fn by_range(&self, module: &Module, class: Value, range: Value) -> Option<ResourceId> {
        let number = |value| u32::try_from(module.as_int(value)?).ok();
        let id =
            ResourceId { class: ResourceClass::from_code(number(class)?)?, index: number(range)? };
        self.get(id).map(|_| id)
    }
}

impl Tracer<'_> {
    pub fn trace(&mut self, mut value: Value) -> Handle {
        // Each instruction on the way, with the annotation that it adds.
        let mut path = smallvec::SmallVec::<[_; 2]>::new();
        let mut handle = loop {
            let ValueDef::Inst(id) = value.def() else { break Handle::default() };
            if let Some(&known) = self.known.get(&id) {
                break known;
            }
            // What a cycle finds when it comes round.
            self.known.insert(id, Handle::default());
            let (next, annotation) = match self.handles.step(self.body, &self.body[id]) {
                None => break Handle::default(),
                Some(Step::Made(handle)) => {
                    self.known.insert(id, handle);
                    break handle;
                }
                Some(Step::Same(next)) => (next, None),
                Some(Step::Annotated(next, properties)) => (next, Some(properties)),
            };
            path.push((id, annotation));
            value = next;
        };
        for (id, annotation) in path.into_iter().rev() {
            if let Some(properties) = annotation {
                handle = Handle { properties, is_annotated: true, ..handle };
            }
            self.known.insert(id, handle);
        }
        handle
    }
}

impl Module {
    /// The members of a constant struct of `N` integers.
    pub(crate) fn words<const N: usize>(&self, value: Value) -> Option<[u32; N]> {
        match self.const_kind(value)? {
            ConstKind::Zero => Some([0; N]),
            ConstKind::Aggregate(members) => {
                let mut words = [0; N];
                for (word, &member) in words.iter_mut().zip(<&[_; N]>::try_from(&members[..]).ok()?)
                {
                    *word = self.as_int(member)? as u32;
                }
                Some(words)
            }
            _ => None,
        }
    }

    /// The global that a constant pointer points into.
    pub(crate) fn root_global(&self, pointer: impl Into<Value>) -> Option<GlobalId> {
        let mut pointer = pointer.into().as_const()?;
        while let ConstKind::Expression(_, _, operands) = &self.constants[pointer].kind {
            pointer = *operands.first()?;
        }
        self.as_global(pointer)
    }
}
