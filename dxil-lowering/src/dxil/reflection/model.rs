//! What reflection tells, in the shape of Direct3D's descriptions.

use super::codes::*;
use crate::dxil::target::{Stage, Target};

/// What `ID3D12ShaderReflection` or `ID3D12LibraryReflection` tells of a container.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reflection {
    /// The stage and the shader model.
    pub target: Target,
    /// The compiler's name for itself.
    pub creator: Option<String>,
    /// The `D3D_SHADER_REQUIRES_*` bits.
    pub required_features: u64,
    /// The size of a thread group, or zeros.
    pub threads: [u32; 3],
    /// What a geometry, hull or domain shader works on.
    pub primitives: Primitives,
    /// The input signature, row by row.
    pub inputs: Vec<Parameter>,
    /// The output signature.
    pub outputs: Vec<Parameter>,
    /// The patch constants, or a mesh shader's primitive outputs.
    pub patch_constants: Vec<Parameter>,
    /// The layouts of constant, structured and texture buffers.
    pub buffers: Vec<Buffer>,
    /// Constant buffers, then samplers, SRVs and UAVs.
    pub bindings: Vec<Binding>,
    /// Those that a library defines, in the order of their symbols.
    pub functions: Vec<Function>,
    /// The counts of `D3D12_SHADER_DESC`, such as `InstructionCount`. Only DXC records them.
    pub counts: Vec<(&'static str, u32)>,
}

impl Reflection {
    /// The layout of the buffer called `name`.
    pub fn buffer(&self, name: &str) -> Option<&Buffer> {
        self.buffers.iter().find(|buffer| buffer.name == name)
    }

    /// Where the resource called `name` is bound.
    pub fn binding(&self, name: &str) -> Option<&Binding> {
        self.bindings.iter().find(|binding| binding.name == name)
    }

    /// The first variable called `name`, with its buffer.
    pub fn variable(&self, name: &str) -> Option<(&Buffer, &Variable)> {
        self.buffers.iter().find_map(|buffer| {
            Some((buffer, buffer.variables.iter().find(|variable| variable.name == name)?))
        })
    }
}

/// The properties of the geometry and tessellation stages. Those of other stages are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Primitives {
    /// A `D3D_PRIMITIVE`, for a geometry or hull shader.
    pub input_primitive: u32,
    /// A geometry shader's `D3D_PRIMITIVE_TOPOLOGY`.
    pub output_topology: u32,
    /// The most vertices that a geometry shader emits.
    pub max_output_vertices: u32,
    /// How often a geometry shader runs for each primitive.
    pub instances: u32,
    /// Those that a hull shader writes, or a domain shader reads.
    pub control_points: u32,
    /// A `D3D_TESSELLATOR_DOMAIN`.
    pub domain: u32,
    /// A hull shader's `D3D_TESSELLATOR_PARTITIONING`.
    pub partitioning: u32,
    /// A hull shader's `D3D_TESSELLATOR_OUTPUT_PRIMITIVE`.
    pub output_primitive: u32,
}

/// One row of a signature element: `D3D12_SIGNATURE_PARAMETER_DESC`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// Without its index. That of a system value is in capitals.
    pub semantic_name: String,
    /// The 3 of `TEXCOORD3`.
    pub semantic_index: u32,
    /// The row, or `u32::MAX` for a value such as `SV_Depth` that has none.
    pub register: u32,
    /// What the pipeline makes of the value.
    pub system_value: SystemValue,
    /// The type of each column.
    pub component_type: RegisterType,
    /// The columns, with `x` as bit 0.
    pub mask: u8,
    /// The columns that are read of an input, or never written of an output.
    pub read_write_mask: u8,
    /// The stream of a geometry shader's output.
    pub stream: u32,
    /// Other than the default for 16-bit types.
    pub min_precision: MinPrecision,
}

/// The layout of a buffer: `D3D12_SHADER_BUFFER_DESC`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Buffer {
    /// That of an array of structured buffers ends in `[0]`.
    pub name: String,
    /// Constant, texture or structured.
    pub buffer_type: BufferType,
    /// In bytes: whole rows of a constant buffer, or one element of a structured buffer.
    pub size: u32,
    /// A structured buffer has just `$Element`.
    pub variables: Vec<Variable>,
}

/// `D3D12_SHADER_VARIABLE_DESC`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variable {
    /// As the source has it.
    pub name: String,
    /// In bytes from the start of the buffer.
    pub offset: u32,
    /// The bytes from its first to its last.
    pub size: u32,
    /// Whether the code may read it.
    pub is_used: bool,
    /// What it holds.
    pub ty: Type,
}

/// `D3D12_SHADER_TYPE_DESC`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Type {
    /// As Direct3D gives it: `dword` for `uint`, and a struct may lose leading lower-case letters.
    pub name: String,
    /// As HLSL spells it.
    pub source_name: String,
    /// That of the elements, for an array.
    pub class: TypeClass,
    /// The type of each number.
    pub base: BaseType,
    /// 1, but for a matrix.
    pub rows: u32,
    /// Of a vector or matrix; the numbers in a struct; or the width of a bit field.
    pub columns: u32,
    /// The product of an array's dimensions, or 0 if this is no array.
    pub elements: u32,
    /// Those of a struct, or the bit fields in an integer.
    pub members: Vec<Member>,
}

/// A field of a struct.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Member {
    /// As the source has it.
    pub name: String,
    /// In bytes from the start of the struct. That of a bit field is in bits.
    pub offset: u32,
    /// What it holds.
    pub ty: Type,
}

/// Where a resource is bound: `D3D12_SHADER_INPUT_BIND_DESC`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binding {
    /// Empty if reflection was stripped.
    pub name: String,
    /// The kind of view.
    pub input_type: InputType,
    /// Its position among the resources of its class.
    pub id: u32,
    /// The first register, or `u32::MAX` where a library leaves that to the linker.
    pub bind_point: u32,
    /// The number of registers. Unbounded is 0, or `u32::MAX` for constant buffers.
    pub bind_count: u32,
    /// The register space.
    pub space: u32,
    /// Constant buffers, texture buffers and samplers have none.
    pub return_type: Option<ReturnType>,
    /// The shape.
    pub dimension: Dimension,
    /// The samples of a multisampled texture, or the stride of a structured buffer.
    /// Other textures and typed buffers have `u32::MAX`.
    pub samples: u32,
    /// The `D3D_SIF_*` bits: 1 for a constant buffer, 2 for a comparison sampler, and a texel's
    /// components less one from bit 2.
    pub flags: u32,
}

/// A function of a library: `D3D12_FUNCTION_DESC`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Function {
    /// As the source has it.
    pub name: String,
    /// The mangled name, which is the one that Direct3D gives.
    pub symbol: String,
    /// `Library` for one that is no entry point.
    pub stage: Stage,
    /// The `D3D_SHADER_REQUIRES_*` bits.
    pub required_features: u64,
    /// What it uses of [`Reflection::buffers`], by position.
    pub buffers: Vec<usize>,
    /// What it uses of [`Reflection::bindings`], by position.
    pub bindings: Vec<usize>,
}
