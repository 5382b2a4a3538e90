//! Entry points, with the properties of every stage. Those of other stages stay at their defaults.

use super::signature::Signatures;
use crate::dxil::target::Stage;
use crate::ir::{FunctionId, MetadataId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    /// Absent only in a hull shader that passes its control points through.
    pub function: Option<FunctionId>,
    pub name: String,
    pub stage: Stage,
    pub signatures: Signatures,
    pub properties: EntryProperties,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct EntryProperties {
    /// The list as it was read or written, repeats included. Writing makes the thread count, the wave size
    /// and the root signature from their fields, and takes all other properties from here.
    pub listed: Vec<(u32, Option<MetadataId>)>,
    pub threads: [u32; 3],
    pub wave_size: Option<WaveSize>,
    pub group_shared_limit: Option<u32>,
    /// Bytes of a ray's payload, a callable's parameter, or what amplification hands to mesh.
    pub payload_size: u32,
    /// Bytes of a hit's attributes.
    pub attribute_size: u32,
    /// A library entry's own root signature, serialised.
    pub root_signature: Vec<u8>,
    pub geometry: Geometry,
    pub tessellation: Tessellation,
    pub mesh: Mesh,
    pub node: Node,
}

/// The tags of an entry's property list.
pub(crate) mod tag {
    pub const FLAGS: u32 = 0;
    pub const GEOMETRY: u32 = 1;
    pub const DOMAIN: u32 = 2;
    pub const HULL: u32 = 3;
    pub const THREADS: u32 = 4;
    pub const AUTO_BINDING_SPACE: u32 = 5;
    pub const PAYLOAD_SIZE: u32 = 6;
    pub const ATTRIBUTE_SIZE: u32 = 7;
    pub const STAGE: u32 = 8;
    pub const MESH: u32 = 9;
    pub const AMPLIFICATION: u32 = 10;
    pub const WAVE_SIZE: u32 = 11;
    pub const ROOT_SIGNATURE: u32 = 12;
    pub const NODE_LAUNCH: u32 = 13;
    pub const NODE_IS_PROGRAM_ENTRY: u32 = 14;
    pub const NODE_ID: u32 = 15;
    pub const NODE_LOCAL_ROOT_INDEX: u32 = 16;
    pub const NODE_SHARES_INPUT_OF: u32 = 17;
    pub const NODE_GRID: u32 = 18;
    pub const NODE_MAX_RECURSION: u32 = 19;
    pub const NODE_INPUTS: u32 = 20;
    pub const NODE_OUTPUTS: u32 = 21;
    pub const NODE_MAX_GRID: u32 = 22;
    pub const WAVE_SIZE_RANGE: u32 = 23;
    pub const GROUP_SHARED_LIMIT: u32 = 24;
}

/// One wave size (`max` and `preferred` are zero), or a range of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct WaveSize {
    pub min: u32,
    pub max: u32,
    pub preferred: u32,
}

impl WaveSize {
    pub fn is_range(self) -> bool {
        self.max != 0
    }

    /// The least and the most lanes.
    pub fn lanes(self) -> [u32; 2] {
        [self.min, if self.is_range() { self.max } else { self.min }]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Geometry {
    pub input_primitive: u32,
    pub max_vertices: u32,
    pub stream_mask: u32,
    pub output_topology: u32,
    pub instances: u32,
}

/// A hull shader has all of these; a domain shader has the domain and the input control points.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tessellation {
    pub patch_function: Option<FunctionId>,
    pub input_control_points: u32,
    pub output_control_points: u32,
    /// 1 for isolines, 2 for triangles, 3 for quads.
    pub domain: u32,
    pub partitioning: u32,
    pub output_primitive: u32,
    pub max_factor: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Mesh {
    pub max_vertices: u32,
    pub max_primitives: u32,
    pub output_topology: u32,
}

/// A node of a work graph.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Node {
    /// 1 for broadcasting, 2 for coalescing, 3 for thread.
    pub launch: u32,
    pub is_program_entry: bool,
    pub id: NodeId,
    pub local_root_index: Option<u32>,
    pub shares_input_of: NodeId,
    pub grid: [u32; 3],
    pub max_grid: [u32; 3],
    pub max_recursion: u32,
    pub inputs: Vec<NodePort>,
    pub outputs: Vec<NodePort>,
}

/// An empty name stands for no node.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NodeId {
    pub name: String,
    pub index: u32,
}

/// An input or an output of a node.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NodePort {
    /// Input 1, output 2, writable 4, empty 8, array 0x10; per thread 0x20, group 0x40 or
    /// dispatch 0x60; tracks sharing 0x100, globally coherent 0x200.
    pub flags: u32,
    pub target: NodeId,
    pub max_records: u32,
    pub max_records_shared_with: Option<u32>,
    pub array_size: u32,
    pub allows_sparse_nodes: bool,
    pub record_size: u32,
    pub record_alignment: u32,
    /// The record's `SV_DispatchGrid` field: byte offset, component type and component count.
    pub record_grid: [u32; 3],
}

impl NodePort {
    pub fn is_input(&self) -> bool {
        self.flags & 1 != 0
    }

    /// Whether this leads to another node: it is an output, and not a record written for one.
    pub fn is_output(&self) -> bool {
        self.flags & 0x62 == 2
    }
}

/// `shade` for `\01?shade@@YA..`.
pub(crate) fn unmangled(name: &str) -> &str {
    name.strip_prefix("\x01?").and_then(|rest| rest.split('@').next()).unwrap_or(name)
}

impl Entry {
    pub fn new(function: Option<FunctionId>, name: &str, stage: Stage) -> Self {
        let (signatures, properties) = Default::default();
        Self { function, name: name.to_owned(), stage, signatures, properties }
    }

    /// The functions that the pipeline calls for this entry.
    pub fn roots(&self) -> impl Iterator<Item = FunctionId> + use<> {
        self.function.into_iter().chain(self.properties.tessellation.patch_function)
    }
}
