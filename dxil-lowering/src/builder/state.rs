//! All that a builder holds.

use rustc_hash::FxHashMap;

use super::changes::Edits;
use super::entries::Entries;
use super::labels::{Callee, Cursor, Label};
use super::positions::Positions;
use super::registry::{Key, Registry};
use super::resource::Resource;
use super::storage::Storage;
use super::types::{Extent, TypeInfo};
use super::value::ValueInfo;
use crate::dxil::reflection::DataType;
use crate::dxil::shader::{Entry, ResourceId, Shader, ShaderFlags, dxil_version_of};
use crate::dxil::target::Target;
use crate::error::{Diagnostic, Error, Result, Span};
use crate::ir::{self, Body, Dialect, Editor, Flags, FunctionId, Module, Origin, TypeId};
use crate::options::Options;
use crate::transform::{Marker, Markers, Writing};

/// The oldest validator that a built shader is for.
const VALIDATOR: (u32, u32) = (1, 8);

pub(super) struct State {
    pub module: Module,
    pub shader: Shader,
    pub options: Options,
    pub error: Option<Error>,
    pub cursor: Option<Cursor>,
    /// That of the cursor's function, whose own is empty meanwhile.
    pub body: Body,
    pub fast_math: Flags,
    pub positions: Positions,
    /// That of the code which is being added.
    pub span: Span,
    pub debug_names: FxHashMap<FunctionId, String>,
    pub warnings: Vec<Diagnostic>,
    pub markers: Markers,
    pub values: Registry<ValueInfo>,
    pub places: Registry<Storage>,
    pub labels: Registry<Label>,
    pub writing: Writing,
    pub callees: Registry<Callee>,
    pub arrays: Registry<(ResourceId, Resource)>,
    pub contents: Registry<DataType>,
    pub types: Registry<TypeInfo>,
    pub type_keys: FxHashMap<TypeInfo, Key>,
    pub extents: FxHashMap<TypeId, Extent>,
    pub stored_types: FxHashMap<TypeId, TypeId>,
    pub entries: Entries,
    /// `None` for a new shader.
    pub edits: Option<Edits>,
}

impl State {
    pub fn new(module: Module, shader: Shader, options: &Options) -> Self {
        Self {
            options: options.clone().target(shader.target),
            module,
            shader,
            error: None,
            cursor: None,
            body: Body::default(),
            fast_math: Flags::empty(),
            positions: Positions::default(),
            span: Span::default(),
            debug_names: FxHashMap::default(),
            warnings: Vec::new(),
            markers: Markers::default(),
            values: Registry::default(),
            places: Registry::default(),
            labels: Registry::default(),
            writing: Writing::default(),
            callees: Registry::default(),
            arrays: Registry::default(),
            contents: Registry::default(),
            types: Registry::default(),
            type_keys: FxHashMap::default(),
            extents: FxHashMap::default(),
            stored_types: FxHashMap::default(),
            entries: Entries::default(),
            edits: None,
        }
    }

    pub fn empty(target: Target, options: &Options) -> Self {
        let mut shader = Shader::new(target, VALIDATOR.max(dxil_version_of(target)));
        shader.flags = ShaderFlags::RESOURCES_MAY_NOT_ALIAS;
        Self::new(Module::new(Dialect::Modern), shader, &options.clone().strict(true))
    }

    /// Keeps the mistake that the method `name` has found.
    #[cold]
    pub fn fail(&mut self, name: &str, error: Error) {
        let error = if name.is_empty() { error } else { error.context(format!("`{name}`")) };
        self.error = Some(self.placed(error));
    }

    /// `error` at the code which is being added.
    pub fn placed(&self, error: Error) -> Error {
        error.at_callers(|_| self.positions.caller(self.span))
    }

    pub fn require_new(&self) -> Result<()> {
        match self.edits {
            Some(_) => Err(Error::new("this is for new shaders, not for edited ones")),
            None => Ok(()),
        }
    }

    pub fn mark(
        &mut self,
        marker: Marker,
        ty: TypeId,
        operands: &[ir::Value],
    ) -> Result<ir::Value> {
        self.require_new()?;
        let mut markers = std::mem::take(&mut self.markers);
        let call = self.editor().map(|mut editor| markers.emit(&mut editor, marker, ty, operands));
        self.markers = markers;
        call
    }

    pub fn require_model(&self, minor: u8, subject: &str) -> Result<()> {
        let target = self.shader.target;
        let message = || format!("{subject} needs shader model 6.{minor}, not {}", target.model);
        target.has_model(minor).then_some(()).ok_or_else(|| Error::new(message()))
    }

    /// Moves the cursor, and gives the old one.
    pub fn move_to(&mut self, cursor: Option<Cursor>) -> Option<Cursor> {
        for Cursor { function, .. } in [self.cursor, cursor].into_iter().flatten() {
            std::mem::swap(
                self.module.functions[function].body.get_or_insert_default(),
                &mut self.body,
            );
        }
        std::mem::replace(&mut self.cursor, cursor)
    }

    pub fn body_of(&mut self, function: FunctionId) -> &mut Body {
        match self.cursor {
            Some(cursor) if cursor.function == function => &mut self.body,
            _ => self.module.functions[function].body.get_or_insert_default(),
        }
    }

    pub fn here(&self) -> Result<Cursor> {
        self.cursor.ok_or_else(|| {
            Error::new("there is no place for this code in the shader")
                .help("write it in the closure of a call's `replace`, `insert_before` or the like")
        })
    }

    /// Whether the current block can take more code.
    pub fn is_open(&self) -> bool {
        self.cursor.is_some_and(|cursor| self.body.terminator(cursor.block).is_none())
    }

    /// Whether new code goes to the first block of an entry point. Any other may be guarded.
    pub fn always_runs(&self) -> bool {
        self.here().is_ok_and(|cursor| {
            let is_entry = |entry: &Entry| entry.function == Some(cursor.function);
            cursor.block == self.body.entry() && self.shader.entries.iter().any(is_entry)
        })
    }

    pub fn editor(&mut self) -> Result<Editor<'_>> {
        let block = self.here()?.block;
        if !self.is_open() {
            return Err(Error::new("the current block has ended already")
                .help("`enter` another block after a `jump`, `branch`, `switch` or `ret`"));
        }
        let origin = Origin { span: self.span, location: None };
        let fast_math = self.fast_math;
        Ok(Editor { origin, fast_math, ..Editor::new(&mut self.module, &mut self.body, block) })
    }
}
