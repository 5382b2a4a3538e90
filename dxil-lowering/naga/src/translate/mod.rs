//! From naga's IR to calls of the builder.
//!
//! Every call is inlined here, so that an argument can be anything that an expression stands for.
//! Nothing returns a `Result`: the builder keeps the first fault, and ignores all that follows it.

// What the whole shader has.
mod globals;
mod interface;
mod mesh;
mod operand;
mod types;

// The code of one function.
mod atomics;
mod expressions;
mod external;
mod function;
mod image;
mod loops;
mod math;
mod matrix;
mod memory;
mod ray_query;
mod statements;
mod subgroup;

use std::cell::{Cell, OnceCell};

use dxil_lowering::builder::{Builder, Place, SourceFile, Type, Value};
use dxil_lowering::{Result, ShaderModel};
use naga::back::hlsl;
use naga::valid::{FunctionInfo, ModuleInfo};
use naga::{Module, ShaderStage, Span};

use crate::EntryPoint;
use crate::bindings::Layout;
use operand::Operand;

/// One entry point, while it is translated.
struct Shader<'a> {
    b: &'a Builder,
    module: &'a Module,
    info: &'a ModuleInfo,
    entry: &'a naga::EntryPoint,
    entry_info: &'a FunctionInfo,
    pipeline: &'a EntryPoint<'a>,
    fragment: Option<(&'a Module, &'a naga::Function)>,
    layout: &'a Layout<'a>,
    options: &'a hlsl::Options,
    file: Option<SourceFile>,

    // Each by the index of its handle.
    types: Vec<OnceCell<Type>>,
    constants: Vec<OnceCell<Value>>,
    globals: Vec<Operand>,

    special_constants: Option<Value>,
    payload: OnceCell<Place>,
    /// The minor shader model that the code so far needs.
    needed_model: Cell<u8>,
    /// How many statements and expressions have been inlined.
    size: Cell<usize>,
}

/// Writes the entry point into `b`, and gives the lowest shader model that serves it.
pub fn translate(
    b: &Builder,
    module: &Module,
    info: &ModuleInfo,
    pipeline: &EntryPoint,
    layout: &Layout,
) -> Result<ShaderModel> {
    let position = pipeline.position_in(module)?;
    let mut fragment = None;
    if let Some((module, name)) = pipeline.fragment {
        let position = EntryPoint::new(ShaderStage::Fragment, name).position_in(module)?;
        fragment = Some((module, &module.entry_points[position].function));
    }

    let mut shader = Shader {
        b,
        module,
        info,
        entry: &module.entry_points[position],
        entry_info: info.get_entry_point(position),
        pipeline,
        fragment,
        layout,
        options: &layout.hlsl,
        file: (!pipeline.text.is_empty()).then(|| b.source(pipeline.file, pipeline.text)),
        types: vec![OnceCell::new(); module.types.len()],
        constants: vec![OnceCell::new(); module.global_expressions.len()],
        globals: Vec::new(),
        special_constants: None,
        payload: OnceCell::new(),
        needed_model: Cell::new(0),
        size: Cell::new(0),
    };
    b.fast_math(true);
    b.drop_unused_resources();
    shader.at_entry();
    shader.set_properties();
    shader.declare_globals();
    shader.run();
    Ok(ShaderModel::new(6, shader.needed_model.get()))
}

impl Shader<'_> {
    fn set_properties(&self) {
        if self.entry.stage.mesh_like() {
            self.need_model(5);
        }
        if self.entry.stage.compute_like() {
            self.b.threads(self.entry.workgroup_size);
        }
        if let Some(mesh) = &self.entry.mesh_info {
            self.set_mesh(mesh);
        }
        if self.entry.early_depth_test == Some(naga::EarlyDepthTest::Force) {
            self.b.early_depth_stencil();
        }
    }

    fn run(&self) {
        self.at_entry();
        let arguments = self.read_inputs();
        let result = function::inline(self, &self.entry.function, self.entry_info, arguments, 0);

        self.at_entry();
        match &self.entry.mesh_info {
            Some(mesh) => self.write_mesh(mesh),
            None if self.entry.stage == ShaderStage::Task => self.dispatch_meshes(result),
            None => self.write_outputs(result),
        }
        self.b.ret(());
    }

    fn need_model(&self, minor: u8) {
        self.needed_model.update(|needed| needed.max(minor));
    }

    fn threads(&self) -> u32 {
        self.entry.workgroup_size.into_iter().fold(1, u32::saturating_mul)
    }

    /// Blames what follows on `span`.
    fn at(&self, span: Span) {
        if let (Some(file), Some(range)) = (self.file, span.to_range()) {
            self.b.at(file, range.start);
        }
    }

    /// naga keeps no span of an entry point, so that of its first parameter or statement stands in.
    fn at_entry(&self) {
        let function = &self.entry.function;
        let expressions = function.expressions.iter().map(|it| function.expressions.get_span(it.0));
        let mut spans = expressions.chain(function.body.span_iter().map(|(_, &span)| span));
        match self.file {
            Some(file) => {
                let first = spans.find_map(Span::to_range);
                self.b.at(file, first.map_or(0, |range| range.start));
            }
            None => {
                let file = self.pipeline.file;
                self.b.at_line(if file.is_empty() { &self.entry.name } else { file }, 1, 1);
            }
        }
    }

    fn unsupported(&self, subject: impl std::fmt::Display) -> Value {
        self.b.fail(&format!("{subject} is not supported on Direct3D 12"));
        Value::UNDEF
    }
}
