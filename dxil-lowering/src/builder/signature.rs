//! Inputs and outputs, declared by their semantics.

use dxil_ops::{Access, Op, OpCode, Role, TABLE, Table};

use super::primitives::within;
use super::state::State;
use super::storage::{Port, Route, Spread, Storage, Vertex};
use super::{Builder, Format, Place, Value};
use crate::dxil::shader::{
    self, CLIP_CULL_ROWS, ComponentType, Element, Entry, Interpretation, STREAMS, SemanticKind,
    SignaturePoint, split_semantic, system_value,
};
use crate::dxil::target::Stage;
use crate::error::{Error, Result};
use crate::ir::{self, TypeId};

/// The positions of an entry's signatures.
const INPUTS: usize = 0;
const OUTPUTS: usize = 1;
const PATCH_OR_PRIMITIVE: usize = 2;

/// How a value is spread over a primitive. Both stages must say the same, since it decides which
/// values share a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Interpolation {
    /// `nointerpolation`: the value of one vertex. The default for integers.
    Flat,
    /// `linear`: with perspective, at the pixel's centre. The default for floats.
    Linear,
    /// `centroid`: with perspective, within the covered samples.
    Centroid,
    /// `sample`: with perspective, at each sample.
    Sample,
    /// `noperspective`.
    NoPerspective,
    /// `noperspective centroid`.
    NoPerspectiveCentroid,
    /// `noperspective sample`.
    NoPerspectiveSample,
}

/// What an input or output is called, such as `TEXCOORD1` or `SV_Position`. A `&str` converts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Semantic {
    name: String,
    interpolation: Option<Interpolation>,
    rows: Option<u32>,
    stream: u32,
}

impl Semantic {
    /// One row under `name`, with the default interpolation.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), interpolation: None, rows: None, stream: 0 }
    }

    /// For what a vertex carries, from the vertex or mesh shader's output to the pixel shader's input.
    pub fn interpolation(self, interpolation: Interpolation) -> Self {
        Self { interpolation: Some(interpolation), ..self }
    }

    /// Makes it an array, whose rows take the semantic indices from that of the name on.
    ///
    /// Three to eight scalar clip or cull distances become vectors, each with the next index.
    pub fn rows(self, rows: u32) -> Self {
        Self { rows: Some(rows), ..self }
    }

    /// Sends a geometry shader's output to a stream, from 0 to 3.
    pub fn stream(self, stream: u32) -> Self {
        Self { stream, ..self }
    }
}

impl From<&str> for Semantic {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

impl Builder {
    /// Declares an input, which every function may load. Inputs are packed in the order of these
    /// calls, as HLSL packs parameters. System values that an op reads are inputs too.
    ///
    /// In a geometry, hull or domain shader, what a vertex carries is an array over the vertices.
    #[track_caller]
    pub fn input(&self, semantic: impl Into<Semantic>, format: Format) -> Place {
        let semantic = semantic.into();
        self.locate("input", |state| state.declare_port(&semantic, format, INPUTS))
    }

    /// Declares an output, which every function may store to. In a mesh shader it is an array over
    /// the vertices.
    #[track_caller]
    pub fn output(&self, semantic: impl Into<Semantic>, format: Format) -> Place {
        let semantic = semantic.into();
        self.locate("output", |state| state.declare_port(&semantic, format, OUTPUTS))
    }

    /// Declares an output of a mesh shader that is an array over its primitives.
    #[track_caller]
    pub fn primitive_output(&self, semantic: impl Into<Semantic>, format: Format) -> Place {
        let semantic = semantic.into();
        self.locate("primitive_output", |state| {
            state.new_entry(&[Stage::Mesh])?;
            state.declare_port(&semantic, format, PATCH_OR_PRIMITIVE)
        })
    }

    /// Declares what a hull shader's [`patch_constant_function`](Self::patch_constant_function) stores, and
    /// a domain shader loads. Both must declare the same, in the same order.
    #[track_caller]
    pub fn patch_constant(&self, semantic: impl Into<Semantic>, format: Format) -> Place {
        let semantic = semantic.into();
        self.locate("patch_constant", |state| {
            state.new_entry(&[Stage::Hull, Stage::Domain])?;
            state.declare_port(&semantic, format, PATCH_OR_PRIMITIVE)
        })
    }

    /// A hull shader's `output` as an array over all control points, which its patch-constant
    /// function may load.
    #[track_caller]
    pub fn output_patch(&self, output: Place) -> Place {
        self.locate("output_patch", |state| {
            let wrong = || Error::new("the place is not the control-point output of a hull shader");
            let Storage::Port(port) = state.storage(output)? else { return Err(wrong()) };
            let Entry { stage, properties, .. } = &state.shader.entries[port.entry];
            let id = match (port.route, stage) {
                (Route::Store(op, id), Stage::Hull) if stored_list(op) == Some(OUTPUTS) => id,
                _ => return Err(wrong()),
            };
            let count = properties.tessellation.output_control_points;
            let ty = state.module.types.array(port.ty, count.into());
            let route = Route::Load(op_with(Access::LoadOutput), id);
            Ok(Storage::Port(Port { route, vertex: Vertex::Open, ty, ..port }))
        })
    }

    /// The number by which ops such as [`eval_centroid`](super::Dx::eval_centroid) name an input or output.
    #[track_caller]
    pub fn signature_id(&self, element: Place) -> u32 {
        let find = |state: &mut State| match state.storage(element)? {
            Storage::Port(Port { route: Route::Load(_, id) | Route::Store(_, id), .. }) => Ok(id),
            _ => Err(Error::new("the place is in no signature")),
        };
        self.step("signature_id", find).unwrap_or_default()
    }
}

/// The op that reads a system value at `point`, where that does not come from the signature.
fn reader(
    table: &Table,
    kind: SemanticKind,
    point: SignaturePoint,
    stage: Stage,
) -> Option<&'static Op> {
    let find = || table.ops().find(|op| system_value(op) == Some(kind));
    match kind.interpretation(point) {
        Interpretation::NotInSignature | Interpretation::Shadow => find(),
        Interpretation::NotAvailable => find().filter(|op| op.stages().contains(stage)),
        _ => None,
    }
}

fn op_with(access: Access) -> &'static Op {
    TABLE.ops().find(|op| op.access() == Some(access)).expect("the table has an op for each access")
}

/// The position of the signature that `op` stores to.
fn stored_list(op: &Op) -> Option<usize> {
    match op.access()? {
        Access::StoreOutput => Some(OUTPUTS),
        Access::StorePatchConstant | Access::StorePrimitiveOutput => Some(PATCH_OR_PRIMITIVE),
        _ => None,
    }
}

/// How code reaches the element `id` at `point`, and over how many vertices or primitives it is an array.
fn route(entry: &Entry, point: SignaturePoint, id: u32) -> (Route, Option<u32>) {
    use SignaturePoint::*;
    let mesh = &entry.properties.mesh;
    match point {
        PatchIn => (Route::Load(op_with(Access::LoadPatchConstant), id), Option::None),
        PatchOut => (Route::Store(op_with(Access::StorePatchConstant), id), Option::None),
        MeshVertexOut => {
            (Route::Store(OpCode::StoreVertexOutput.op(), id), Some(mesh.max_vertices))
        }
        MeshPrimitiveOut => {
            (Route::Store(op_with(Access::StorePrimitiveOutput), id), Some(mesh.max_primitives))
        }
        _ if point.is_input() => (Route::Load(OpCode::LoadInput.op(), id), entry.input_vertices()),
        _ => (Route::Store(OpCode::StoreOutput.op(), id), Option::None),
    }
}

impl State {
    fn declare_port(
        &mut self,
        semantic: &Semantic,
        format: Format,
        list: usize,
    ) -> Result<Storage> {
        if self.edits.is_some() {
            return Err(Error::new("the signatures of an edited shader stay as they are"));
        }
        let entry = self.current_entry()?;
        let stage = self.shader.entries[entry].stage;
        let point = SignaturePoint::of(stage)[list];
        let mut port = Port {
            entry,
            route: Route::Load(OpCode::LoadInput.op(), 0),
            vertex: Vertex::Only,
            row: semantic.rows.is_none().then_some(Value::ZERO),
            column: 0,
            spread: Spread::default(),
            ty: self.format_type(format)?,
        };
        check_semantic(point, semantic, format)?;

        let kind = SemanticKind::from_name(split_semantic(&semantic.name).0);
        let how = kind.interpretation(point);
        if let Some(op) = reader(self.options.table, kind, point, stage).filter(|_| list == INPUTS)
        {
            self.check_system_value(op, semantic, format)?;
            if how == Interpretation::Shadow {
                self.add_element(list, declare_element(point, semantic, format)?)?;
            }
            return Ok(Storage::Port(Port { route: Route::Op(op), ..port }));
        }
        if let Some((what, method)) = self.lacking_shape(entry) {
            let error = Error::new(format!("the {stage} shader has no {what} yet"));
            return Err(error.help(format!("call `{method}` first")));
        }

        let id = self.shader.entries[entry].signatures.all()[list].len() as u32;
        let element = declare_element(point, semantic, format)?;
        if how == Interpretation::ClipCull && element.columns == 1 && element.rows > CLIP_CULL_ROWS
        {
            port.spread = self.add_distances(list, &element)?;
        } else {
            self.add_element(list, element)?;
        }

        let vertices;
        (port.route, vertices) = route(&self.shader.entries[entry], point, id);
        for count in [semantic.rows, vertices].into_iter().flatten() {
            port.ty = self.module.types.array(port.ty, count.into());
        }
        port.vertex = if vertices.is_some() { Vertex::Open } else { Vertex::Only };
        Ok(Storage::Port(port))
    }

    fn check_system_value(&mut self, op: &Op, semantic: &Semantic, format: Format) -> Result<()> {
        let (stem, index) = split_semantic(&semantic.name);
        let scalar = op.overloads().first().and_then(|allowed| allowed.scalars().iter().next());
        let scalar = scalar.map_or(TypeId::I32, |scalar| self.module.types.of_scalar(scalar));
        // An operand chooses an axis.
        let lanes = if op.operands().is_empty() { 1 } else { 3 };
        let is_plain = semantic.rows.is_none() && matches!(index, "" | "0");
        if is_plain && format.component.ir_type() == scalar && format.lanes <= lanes {
            return Ok(());
        }
        let name = if scalar.is_float() { "float" } else { "uint" };
        let ty = if lanes == 1 { format!("a `{name}`") } else { format!("one to three `{name}`s") };
        Err(Error::new(format!("`{stem}` must be {ty}, without an index")))
    }

    /// Distances have two rows in all, so an array of more goes into the widest vectors that fit.
    fn add_distances(&mut self, list: usize, array: &Element) -> Result<Spread> {
        let mut spread = Spread::default();
        let mut left = within(array.rows, 0, spread.len() as u32, "clip and cull distances")? as u8;
        for (width, &index) in spread.iter_mut().zip(&array.indices) {
            let mut result = Ok(());
            for columns in (1..=left.min(4)).rev() {
                let vector = Element { indices: vec![index], rows: 1, columns, ..array.clone() };
                result = self.add_element(list, vector);
                if result.is_ok() {
                    *width = columns;
                    left -= columns;
                    break;
                }
            }
            result?;
        }
        Ok(spread)
    }

    /// Packing is prefix-stable, so no earlier element moves.
    fn add_element(&mut self, list: usize, element: Element) -> Result<()> {
        let native = self.has_native_16_bits();
        let position = self.current_entry()?;
        let Entry { signatures, properties, .. } = &mut self.shader.entries[position];
        let elements = signatures.list_mut(list);
        let repeats = |other: &Element| {
            other.stream == element.stream
                && other.name.eq_ignore_ascii_case(&element.name)
                && other.indices.iter().any(|index| element.indices.contains(index))
        };
        if elements.iter().any(repeats) {
            return Err(Error::new(format!("`{}` is declared already", spelled(&element))));
        }

        let point = element.point;
        elements.push(element);
        shader::pack(elements, native).inspect_err(|_| _ = elements.pop())?;
        if point == SignaturePoint::GeometryOut {
            let streams = elements.iter().map(|element| 1 << element.stream);
            properties.geometry.stream_mask = streams.fold(0, |mask, stream| mask | stream);
        }
        if !point.is_input() {
            self.entries.unwritten.insert((position, list, elements.len() as u32 - 1), self.span);
        }
        Ok(())
    }

    /// Notes the output of the entry at `position` that a call of `op` stores to, if it does.
    pub fn note_store(&mut self, position: usize, op: &Op, args: &[ir::Value]) {
        let Some(list) = stored_list(op) else { return };
        if let (OUTPUTS, Stage::Hull, Ok(cursor)) =
            (list, self.shader.entries[position].stage, self.here())
        {
            self.entries.control_point_stores.entry(cursor.function).or_insert(self.span);
        }
        let id = op.operands_with(Role::Element).find_map(|at| self.module.as_int(*args.get(at)?));
        id.inspect(|&id| _ = self.entries.unwritten.remove(&(position, list, id as u32)));
    }
}

/// Its semantic, with the index unless that is 0.
pub(super) fn spelled(element: &Element) -> String {
    match element.indices[0] {
        0 => element.name.clone(),
        index => format!("{}{index}", element.name),
    }
}

fn check_semantic(point: SignaturePoint, semantic: &Semantic, format: Format) -> Result<()> {
    let is_flat_primitive = point == SignaturePoint::MeshPrimitiveOut
        && semantic.interpolation == Some(Interpolation::Flat);
    let streams = if point == SignaturePoint::GeometryOut { STREAMS } else { 1 };
    let fault = if format.component.bits() == 64 {
        "cannot hold 64-bit numbers"
    } else if semantic.interpolation.is_some() && !point.is_interpolated() && !is_flat_primitive {
        "is not interpolated here"
    } else if semantic.stream >= streams {
        "has no such stream: a geometry shader's outputs have four, and nothing else has any"
    } else {
        return Ok(());
    };
    Err(Error::new(format!("`{}` {fault}", semantic.name)))
}

fn declare_element(point: SignaturePoint, semantic: &Semantic, format: Format) -> Result<Element> {
    use shader::Interpolation as Mode;
    let mode = match semantic.interpolation {
        None => Mode::Undefined,
        Some(Interpolation::Flat) => Mode::Constant,
        Some(Interpolation::Linear) => Mode::Linear,
        Some(Interpolation::Centroid) => Mode::LinearCentroid,
        Some(Interpolation::Sample) => Mode::LinearSample,
        Some(Interpolation::NoPerspective) => Mode::LinearNoperspective,
        Some(Interpolation::NoPerspectiveCentroid) => Mode::LinearNoperspectiveCentroid,
        Some(Interpolation::NoPerspectiveSample) => Mode::LinearNoperspectiveSample,
    };
    let size = [semantic.rows.unwrap_or(1), format.lanes];
    let mut element = Element::declare(point, &semantic.name, format.component, size, mode)?;
    element.stream = semantic.stream;
    // To the runtime, any other system value that is a `bool` is a `uint`.
    let stays_bool = matches!(element.kind, SemanticKind::Arbitrary | SemanticKind::CullPrimitive);
    if element.component == ComponentType::I1 && !stays_bool {
        element.component = ComponentType::U32;
    }
    Ok(element)
}
