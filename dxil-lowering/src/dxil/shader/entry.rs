//! Entry points, with the properties of every stage. Those of other stages stay at their defaults.

use super::signature::Signatures;
use crate::dxil::target::Stage;
use crate::ir::{FunctionId, MetadataId};

/// The stages that run in groups of threads.
pub(crate) const GROUP_STAGES: &[Stage] =
    &[Stage::Compute, Stage::Mesh, Stage::Amplification, Stage::Node];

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
    /// and the root signature from their fields, and all others too if this is empty.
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
    /// One of [`launch`].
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

/// How a node is launched.
pub(crate) mod launch {
    pub const BROADCASTING: u32 = 1;
    pub const COALESCING: u32 = 2;
    pub const THREAD: u32 = 3;

    pub fn name(launch: u32) -> &'static str {
        match launch {
            BROADCASTING => "broadcasting",
            COALESCING => "coalescing",
            THREAD => "thread",
            _ => "unknown",
        }
    }
}

/// The flags of a node's input or output, and of the handles of their records.
pub(crate) mod port {
    pub const INPUT: u32 = 0x1;
    pub const OUTPUT: u32 = 0x2;
    pub const WRITABLE: u32 = 0x4;
    pub const EMPTY: u32 = 0x8;
    pub const ARRAY: u32 = 0x10;
    pub const PER_THREAD: u32 = 0x20;
    pub const PER_GROUP: u32 = 0x40;
    /// Also the mask of these three.
    pub const PER_DISPATCH: u32 = 0x60;
    pub const TRACKS_SHARING: u32 = 0x100;
    pub const GLOBALLY_COHERENT: u32 = 0x200;
}

/// The tags of the properties of a node's input or output, and of those of its record.
pub(super) mod port_tag {
    pub const TARGET: u32 = 0;
    pub const FLAGS: u32 = 1;
    pub const RECORD: u32 = 2;
    pub const MAX_RECORDS: u32 = 3;
    pub const MAX_RECORDS_SHARED_WITH: u32 = 4;
    pub const ARRAY_SIZE: u32 = 5;
    pub const ALLOWS_SPARSE_NODES: u32 = 6;

    pub const RECORD_SIZE: u32 = 0;
    pub const RECORD_GRID: u32 = 1;
    pub const RECORD_ALIGNMENT: u32 = 2;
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
    /// Of [`port`].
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
        self.flags & port::INPUT != 0
    }

    /// Whether this leads to another node: it is an output, and not a record written for one.
    pub fn is_output(&self) -> bool {
        self.flags & (port::OUTPUT | port::PER_DISPATCH) == port::OUTPUT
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

    pub fn is_ray_stage(stage: Stage) -> bool {
        use Stage::*;
        matches!(stage, RayGeneration | Intersection | AnyHit | ClosestHit | Miss | Callable)
    }

    /// The minor version of the first shader model that has `stage`.
    pub fn first_model(stage: Stage) -> u8 {
        match stage {
            _ if Self::is_ray_stage(stage) => 3,
            Stage::Mesh | Stage::Amplification => 5,
            Stage::Node => 8,
            _ => 0,
        }
    }

    /// The function of an entry takes a payload, then attributes, as far as its stage has them.
    pub fn parameter_count(stage: Stage) -> usize {
        match stage {
            Stage::AnyHit | Stage::ClosestHit => 2,
            Stage::Miss | Stage::Callable => 1,
            _ => 0,
        }
    }

    /// How many vertices or control points it takes at once, if its stage takes several.
    pub fn input_vertices(&self) -> Option<u32> {
        match (self.stage, self.properties.geometry.input_primitive) {
            (Stage::Hull | Stage::Domain, _) => {
                Some(self.properties.tessellation.input_control_points)
            }
            (Stage::Geometry, plain @ 1..=3) => Some(plain),
            (Stage::Geometry, 6) => Some(4),
            (Stage::Geometry, 7) => Some(6),
            (Stage::Geometry, patch @ 8..=39) => Some(patch - 7),
            (Stage::Geometry, _) => Some(0),
            _ => None,
        }
    }

    /// The functions that the pipeline calls for this entry.
    pub fn roots(&self) -> impl Iterator<Item = FunctionId> + use<> {
        self.function.into_iter().chain(self.properties.tessellation.patch_function)
    }
}
