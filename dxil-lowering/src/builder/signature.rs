//! Inputs and outputs, declared by their semantics.

use dxil_ops::{Op, OpCode, Table};

use super::state::State;
use super::storage::{Port, Route, Storage};
use super::{Builder, Format, Place, Value};
use crate::dxil::shader::{
    self, ComponentType, Element, Interpretation, SemanticKind, SignaturePoint, split_semantic,
    system_value,
};
use crate::error::{Error, Result};
use crate::ir::{self, CastOp, IntPredicate, TypeId};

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
}

impl Semantic {
    /// One row under `name`, with the default interpolation.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), interpolation: None, rows: None }
    }

    /// For an output of a vertex shader, or an input of a pixel shader.
    pub fn interpolation(self, interpolation: Interpolation) -> Self {
        Self { interpolation: Some(interpolation), ..self }
    }

    /// Makes it an array, whose rows take the semantic indices from that of the name on.
    pub fn rows(self, rows: u32) -> Self {
        Self { rows: Some(rows), ..self }
    }
}

impl From<&str> for Semantic {
    fn from(name: &str) -> Self {
        Self::new(name)
    }
}

/// The op that reads a system value, if one does, and how many lanes it has.
fn reader(table: &Table, kind: SemanticKind) -> Option<(&'static Op, u32)> {
    let op = table.ops().find(|op| system_value(op) == Some(kind))?;
    // Its operand chooses an axis.
    Some((op, if op.operands().is_empty() { 1 } else { 3 }))
}

impl Builder {
    /// Declares an input, which every function may load. Inputs are packed in the order of these
    /// calls, as HLSL packs parameters. System values that an op reads are inputs too.
    #[track_caller]
    pub fn input(&self, semantic: impl Into<Semantic>, format: Format) -> Place {
        let semantic = semantic.into();
        self.locate("input", |state| state.declare_port(&semantic, format, true))
    }

    /// Declares an output, which every function may store to.
    #[track_caller]
    pub fn output(&self, semantic: impl Into<Semantic>, format: Format) -> Place {
        let semantic = semantic.into();
        self.locate("output", |state| state.declare_port(&semantic, format, false))
    }

    /// The number by which ops such as [`eval_centroid`](super::Dx::eval_centroid) name an input or output.
    #[track_caller]
    pub fn signature_id(&self, element: Place) -> u32 {
        let find = |state: &mut State| match state.storage(element)? {
            Storage::Port(Port { route: Route::Input(id) | Route::Output(id), .. }) => Ok(id),
            _ => Err(Error::new("the place is in no signature")),
        };
        self.step("signature_id", find).unwrap_or_default()
    }
}

impl State {
    fn declare_port(
        &mut self,
        semantic: &Semantic,
        format: Format,
        is_input: bool,
    ) -> Result<Storage> {
        if self.edits.is_some() {
            return Err(Error::new("the signatures of an edited shader stay as they are"));
        }
        let name = &semantic.name;
        let mut ty = self.format_type(format)?;
        let point = SignaturePoint::of(self.shader.target.stage)[usize::from(!is_input)];
        if format.component.bits() == 64 {
            return Err(Error::new(format!("`{name}` cannot hold 64-bit numbers")));
        }
        if semantic.interpolation.is_some() && !point.passes_vertices() {
            return Err(Error::new(format!("`{name}` is not interpolated here")));
        }
        let (stem, index) = split_semantic(name);
        let kind = SemanticKind::from_name(stem);
        let route = match (kind.interpretation(point), reader(self.options.table, kind)) {
            (
                how @ (Interpretation::NotInSignature | Interpretation::Shadow),
                Some((op, lanes)),
            ) => {
                let is_plain = semantic.rows.is_none() && matches!(index, "" | "0");
                if !is_plain || format.component.ir_type() != TypeId::I32 || format.lanes > lanes {
                    let ty = if lanes == 1 { "a `uint`" } else { "one to three `uint`s" };
                    return Err(Error::new(format!("`{stem}` must be {ty}, without an index")));
                }
                if how == Interpretation::Shadow {
                    self.add_element(point, semantic, format)?;
                }
                Route::Op(op)
            }
            _ if is_input => Route::Input(self.add_element(point, semantic, format)?),
            _ => {
                self.unwritten.push(Some(self.span));
                Route::Output(self.add_element(point, semantic, format)?)
            }
        };
        if let Some(rows) = semantic.rows {
            ty = self.module.types.array(ty, rows.into());
        }
        let row = semantic.rows.is_none().then_some(Value::ZERO);
        Ok(Storage::Port(Port { route, row, column: 0, ty }))
    }

    /// Gives the element's position. Packing is prefix-stable, so no earlier element moves.
    fn add_element(
        &mut self,
        point: SignaturePoint,
        semantic: &Semantic,
        format: Format,
    ) -> Result<u32> {
        let element = declare_element(point, semantic, format)?;
        let native = self.has_native_16_bits();
        let signatures = &mut self.shader.entries[0].signatures;
        let elements =
            if point.is_input() { &mut signatures.input } else { &mut signatures.output };
        let repeats = |other: &Element| {
            other.name.eq_ignore_ascii_case(&element.name)
                && other.indices.iter().any(|index| element.indices.contains(index))
        };
        if elements.iter().any(repeats) {
            return Err(Error::new(format!("`{}` is declared already", semantic.name)));
        }
        elements.push(element);
        shader::pack(elements, native)?;
        Ok(elements.len() as u32 - 1)
    }

    pub fn port_member(&mut self, port: Port, index: Value) -> Result<Port> {
        let (taken, ty) = self.pick(port.ty, index, port.row.is_none())?;
        Ok(match port.row {
            None => Port { row: Some(index), ty, ..port },
            Some(_) => Port { column: self.module.as_int(taken).unwrap_or(0) as u32, ty, ..port },
        })
    }

    fn rows(&mut self, port: Port) -> Result<Vec<Port>> {
        let count = self.module.types.member_count(port.ty).unwrap_or(0);
        (0..count).map(|row| self.port_member(port, row.into())).collect()
    }

    /// The first three operands of `LoadInput` and `StoreOutput`.
    fn cell(&mut self, id: u32, row: Value, column: u32) -> Result<[ir::Value; 3]> {
        let row = self.take(row, TypeId::I32, "the row")?;
        Ok([
            self.module.int(TypeId::I32, id).into(),
            row,
            self.module.int(TypeId::I8, column).into(),
        ])
    }

    pub fn load_port(&mut self, port: Port) -> Result<ir::Value> {
        let Some(row) = port.row else {
            let rows: Vec<_> = self
                .rows(port)?
                .into_iter()
                .map(|row| self.load_port(row))
                .collect::<Result<_>>()?;
            return self.assemble(port.ty, &rows);
        };
        let scalar = self.module.types.scalar(port.ty);
        let lanes = self.module.types.lanes(port.ty);
        let load = |column: u32| match port.route {
            Route::Output(_) => {
                Err(Error::new("an output cannot be read").help("keep its value in a variable"))
            }
            Route::Op(op) => {
                let axis = [self.module.int(TypeId::I32, column).into()];
                self.call_op(op, &[TypeId::I32], &axis[..op.operands().len().min(1)])
            }
            Route::Input(id) => {
                let [id, row, column] = self.cell(id, row, column)?;
                let operands = [id, row, column, self.module.undef(TypeId::I32).into()];
                if scalar != TypeId::I1 {
                    return self.call_op(OpCode::LoadInput, &[scalar], &operands);
                }
                let word = self.call_op(OpCode::LoadInput, &[TypeId::I32], &operands)?;
                let zero = self.module.zero(TypeId::I32).into();
                Ok(self.editor()?.icmp(IntPredicate::Ne, word, zero))
            }
        };
        let lanes: Vec<_> =
            (port.column..port.column + lanes.unwrap_or(1)).map(load).collect::<Result<_>>()?;
        self.join(&lanes)
    }

    pub fn store_port(&mut self, port: Port, value: ir::Value) -> Result<()> {
        let Route::Output(id) = port.route else {
            return Err(Error::new("an input cannot be written"));
        };
        let Some(row) = port.row else {
            return self.rows(port)?.into_iter().zip(0..).try_for_each(|(row, index)| {
                let member = self.member_of(value, index)?;
                self.store_port(row, member)
            });
        };
        let scalar = self.module.types.scalar(port.ty);
        let scalar = if scalar == TypeId::I1 { TypeId::I32 } else { scalar };
        self.lanes_of(value)?.into_iter().zip(port.column..).try_for_each(|(lane, column)| {
            let [id, row, column] = self.cell(id, row, column)?;
            let lane = self.editor()?.cast(CastOp::ZExt, lane, scalar);
            self.call_op(OpCode::StoreOutput, &[scalar], &[id, row, column, lane]).map(drop)
        })
    }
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
    // To the runtime, a system value that is a `bool` is a `uint`.
    if element.component == ComponentType::I1 && element.kind != SemanticKind::Arbitrary {
        element.component = ComponentType::U32;
    }
    Ok(element)
}
