//! The stages that make primitives: geometry, hull, domain and mesh.

use super::Builder;
use crate::dxil::shader::{Geometry, Mesh, Tessellation};
use crate::dxil::target::Stage;
use crate::error::{Error, Result};

const CONTROL_POINTS: u32 = 32;
const MESH_OUTPUTS: u32 = 256;

/// What a geometry shader takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Primitive {
    /// One vertex.
    Point,
    /// Two vertices.
    Line,
    /// Three vertices.
    Triangle,
    /// A line and its neighbours: four vertices.
    LineWithAdjacency,
    /// A triangle and its neighbours: six vertices.
    TriangleWithAdjacency,
    /// From 1 to 32 control points.
    Patch(u32),
}

/// What a geometry shader emits, as strips, or a mesh shader, as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// Not for a mesh.
    Points,
    /// Of two vertices each.
    Lines,
    /// Of three vertices each.
    Triangles,
}

/// The shape that is tessellated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Domain {
    /// It has two `SV_TessFactor`s.
    Isoline = 1,
    /// It has three `SV_TessFactor`s and one `SV_InsideTessFactor`.
    Triangle,
    /// It has four `SV_TessFactor`s and two `SV_InsideTessFactor`s.
    Quad,
}

/// How the tessellator rounds its factors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Partitioning {
    /// Up to an integer.
    Integer = 1,
    /// Up to a power of two.
    PowerOfTwo,
    /// Up to an odd number of segments, which move smoothly.
    FractionalOdd,
    /// Up to an even number of segments, which move smoothly.
    FractionalEven,
}

/// What the tessellator makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TessellatorOutput {
    /// Of any domain.
    Points = 1,
    /// Of isolines.
    Lines,
    /// HLSL's `triangle_cw`.
    ClockwiseTriangles,
    /// HLSL's `triangle_ccw`.
    CounterclockwiseTriangles,
}

/// The properties of a hull shader, for [`Builder::hull`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Hull(Tessellation);

impl Hull {
    /// With integer factors up to 64, and lines or clockwise triangles as the domain has it.
    pub fn new(domain: Domain, input_control_points: u32, output_control_points: u32) -> Self {
        let output = match domain {
            Domain::Isoline => TessellatorOutput::Lines,
            _ => TessellatorOutput::ClockwiseTriangles,
        };
        Self(Tessellation {
            patch_function: None,
            input_control_points,
            output_control_points,
            domain: domain as u32,
            partitioning: Partitioning::Integer as u32,
            output_primitive: output as u32,
            max_factor: 64.0,
        })
    }

    /// HLSL's `partitioning`.
    pub fn partitioning(self, partitioning: Partitioning) -> Self {
        Self(Tessellation { partitioning: partitioning as u32, ..self.0 })
    }

    /// HLSL's `outputtopology`.
    pub fn output(self, output: TessellatorOutput) -> Self {
        Self(Tessellation { output_primitive: output as u32, ..self.0 })
    }

    /// The greatest factor that the shader gives, from 1 to 64.
    pub fn max_factor(self, max_factor: f32) -> Self {
        Self(Tessellation { max_factor, ..self.0 })
    }
}

impl Builder {
    /// Says what a geometry shader takes and emits, before its inputs and outputs are declared.
    /// Each [`input`](Self::input) of a vertex is then an array over the vertices of the primitive.
    #[track_caller]
    pub fn geometry(&self, input: Primitive, output: Topology, max_vertices: u32) {
        self.step("geometry", |state| {
            let input_primitive = match input {
                Primitive::Point => 1,
                Primitive::Line => 2,
                Primitive::Triangle => 3,
                Primitive::LineWithAdjacency => 6,
                Primitive::TriangleWithAdjacency => 7,
                Primitive::Patch(points) => {
                    7 + within(points, 1, CONTROL_POINTS, "control points")?
                }
            };
            let output_topology = match output {
                Topology::Points => 1,
                Topology::Lines => 3,
                Topology::Triangles => 5,
            };
            let own = &mut state.new_entry(&[Stage::Geometry])?.properties.geometry;
            only_once(own.output_topology)?;
            let instances = own.instances.max(1);
            *own = Geometry {
                input_primitive,
                max_vertices,
                stream_mask: 1,
                output_topology,
                instances,
            };
            Ok(())
        });
    }

    /// Runs a geometry shader `count` times for each primitive. `SV_GSInstanceID` tells them apart.
    #[track_caller]
    pub fn instances(&self, count: u32) {
        self.step("instances", |state| {
            let own = &mut state.new_entry(&[Stage::Geometry])?.properties.geometry;
            own.instances = within(count, 1, 32, "instances")?;
            Ok(())
        });
    }

    /// Gives a hull shader its properties, before its inputs are declared. The entry point computes one
    /// control point, and each [`input`](Self::input) is an array over those of the input patch.
    #[track_caller]
    pub fn hull(&self, Hull(hull): Hull) {
        self.step("hull", |state| {
            within(hull.input_control_points, 0, CONTROL_POINTS, "input control points")?;
            within(hull.output_control_points, 1, CONTROL_POINTS, "output control points")?;
            let own = &mut state.new_entry(&[Stage::Hull])?.properties.tessellation;
            only_once(own.domain)?;
            *own = Tessellation { patch_function: own.patch_function, ..hull };
            Ok(())
        });
    }

    /// Defines the function of a hull shader that runs once for each patch, and stores each
    /// [`patch_constant`](Self::patch_constant). `body` writes its code, which ends with `ret(())`.
    #[track_caller]
    pub fn patch_constant_function(&self, body: impl FnOnce()) {
        let outside = self.step("patch_constant_function", |state| {
            let entry = state.new_entry(&[Stage::Hull])?;
            only_once(entry.properties.tessellation.patch_function.is_some().into())?;
            let name = format!("{}.patch", entry.name);
            let outside = state.cursor;
            let function = state.start_root(&name, &[], Stage::Hull)?;
            state.entry(&[Stage::Hull])?.properties.tessellation.patch_function = Some(function);
            Ok(outside)
        });
        body();
        self.return_to(outside.flatten());
    }

    /// Says what a domain shader takes, before its inputs are declared. Each [`input`](Self::input) of a
    /// control point is then an array over the patch.
    #[track_caller]
    pub fn domain(&self, domain: Domain, control_points: u32) {
        self.step("domain", |state| {
            let own = &mut state.new_entry(&[Stage::Domain])?.properties.tessellation;
            only_once(own.domain)?;
            own.domain = domain as u32;
            own.input_control_points = within(control_points, 0, CONTROL_POINTS, "control points")?;
            Ok(())
        });
    }

    /// Says what a mesh shader's group emits, before its outputs are declared. Each
    /// [`output`](Self::output) is then an array over the vertices, and each
    /// [`primitive_output`](Self::primitive_output) one over the primitives.
    #[track_caller]
    pub fn mesh(&self, topology: Topology, max_vertices: u32, max_primitives: u32) {
        self.step("mesh", |state| {
            let output_topology = match topology {
                Topology::Points => return Err(Error::new("a mesh has lines or triangles")),
                Topology::Lines => 1,
                Topology::Triangles => 2,
            };
            within(max_vertices, 0, MESH_OUTPUTS, "vertices")?;
            within(max_primitives, 0, MESH_OUTPUTS, "primitives")?;
            let own = &mut state.new_entry(&[Stage::Mesh])?.properties.mesh;
            only_once(own.output_topology)?;
            *own = Mesh { max_vertices, max_primitives, output_topology };
            Ok(())
        });
    }
}

pub(super) fn within(count: u32, least: u32, most: u32, noun: &str) -> Result<u32> {
    match (least..=most).contains(&count) {
        true => Ok(count),
        false => Err(Error::new(format!("there can be {least} to {most} {noun}, not {count}"))),
    }
}

/// `code` is zero until the property is given.
pub(super) fn only_once(code: u32) -> Result<()> {
    if code == 0 { Ok(()) } else { Err(Error::new("the entry point has this already")) }
}
