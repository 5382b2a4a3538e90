//! The fixed block at the start of `PSV0`. Much of it is a union that the stage selects from.

/// DXIL's shader kinds, as far as the layout depends on them.
pub(crate) mod stage {
    pub const PIXEL: u8 = 0;
    pub const VERTEX: u8 = 1;
    pub const GEOMETRY: u8 = 2;
    pub const HULL: u8 = 3;
    pub const DOMAIN: u8 = 4;
    pub const MESH: u8 = 13;
    pub const AMPLIFICATION: u8 = 14;
}

/// The block's size in each version, which is all that tells the versions apart.
pub(super) const SIZES: [usize; 5] = [24, 36, 48, 52, 56];
/// Where the fields lie that describe the rest of the part.
pub(super) const STAGE_AT: usize = 24;
pub(super) const ELEMENT_COUNTS_AT: usize = 28;
pub(super) const ENTRY_NAME_AT: usize = 48;
/// The name of the field that version 4 adds.
pub(crate) const GROUP_SHARED_BYTES: &str = "NumBytesGroupSharedMemory";

/// The fields of every stage and version. Those that a part's own lack read as zero, and are not
/// written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RuntimeInfo {
    pub depth_output: u32,
    pub sample_frequency: u32,
    pub output_position_present: u32,
    pub input_primitive: u32,
    pub output_topology: u32,
    pub output_stream_mask: u32,
    pub input_control_points: u32,
    pub output_control_points: u32,
    pub tessellator_domain: u32,
    pub tessellator_output_primitive: u32,
    pub mesh_group_shared_bytes: u32,
    pub mesh_group_shared_bytes_by_view_id: u32,
    pub payload_bytes: u32,
    pub max_output_vertices: u32,
    pub max_output_primitives: u32,
    pub min_wave_lanes: u32,
    pub max_wave_lanes: u32,
    // From version 1.
    pub uses_view_id: u32,
    pub max_vertex_count: u32,
    /// The rows of the patch-constant signature, or of a mesh shader's primitive signature.
    pub patch_vectors: u32,
    pub mesh_output_topology: u32,
    pub input_vectors: u32,
    pub output_vectors: [u32; 4],
    // From version 2.
    pub num_threads: [u32; 3],
    // From version 4.
    pub group_shared_bytes: u32,
}

/// A value, or an array of them, and its place in the block.
pub(crate) struct Field<'a> {
    /// Its key in YAML.
    pub name: &'static str,
    pub offset: usize,
    /// The bytes in one value.
    pub width: usize,
    pub values: &'a mut [u32],
}

impl RuntimeInfo {
    /// The layout for one stage and version, in the order of LLVM's YAML.
    pub fn fields(&mut self, stage: u8, version: u32) -> Vec<Field<'_>> {
        use stage::*;
        let field = |name, offset, width, value| Field {
            name,
            offset,
            width,
            values: std::slice::from_mut(value),
        };
        let position = "OutputPositionPresent";
        let mut fields = match stage {
            PIXEL => vec![
                field("DepthOutput", 0, 1, &mut self.depth_output),
                field("SampleFrequency", 1, 1, &mut self.sample_frequency),
            ],
            VERTEX => vec![field(position, 0, 1, &mut self.output_position_present)],
            GEOMETRY => vec![
                field("InputPrimitive", 0, 4, &mut self.input_primitive),
                field("OutputTopology", 4, 4, &mut self.output_topology),
                field("OutputStreamMask", 8, 4, &mut self.output_stream_mask),
                field(position, 12, 1, &mut self.output_position_present),
            ],
            HULL => vec![
                field("InputControlPointCount", 0, 4, &mut self.input_control_points),
                field("OutputControlPointCount", 4, 4, &mut self.output_control_points),
                field("TessellatorDomain", 8, 4, &mut self.tessellator_domain),
                field("TessellatorOutputPrimitive", 12, 4, &mut self.tessellator_output_primitive),
            ],
            DOMAIN => vec![
                field("InputControlPointCount", 0, 4, &mut self.input_control_points),
                field(position, 4, 1, &mut self.output_position_present),
                field("TessellatorDomain", 8, 4, &mut self.tessellator_domain),
            ],
            MESH => vec![
                field("GroupSharedBytesUsed", 0, 4, &mut self.mesh_group_shared_bytes),
                field(
                    "GroupSharedBytesDependentOnViewID",
                    4,
                    4,
                    &mut self.mesh_group_shared_bytes_by_view_id,
                ),
                field("PayloadSizeInBytes", 8, 4, &mut self.payload_bytes),
                field("MaxOutputVertices", 12, 2, &mut self.max_output_vertices),
                field("MaxOutputPrimitives", 14, 2, &mut self.max_output_primitives),
            ],
            AMPLIFICATION => vec![field("PayloadSizeInBytes", 0, 4, &mut self.payload_bytes)],
            _ => Vec::new(),
        };
        fields.extend([
            field("MinimumWaveLaneCount", 16, 4, &mut self.min_wave_lanes),
            field("MaximumWaveLaneCount", 20, 4, &mut self.max_wave_lanes),
            field("UsesViewID", 25, 1, &mut self.uses_view_id),
        ]);
        match stage {
            GEOMETRY => fields.push(field("MaxVertexCount", 26, 2, &mut self.max_vertex_count)),
            HULL | DOMAIN => {
                fields.push(field("SigPatchConstOrPrimVectors", 26, 1, &mut self.patch_vectors));
            }
            MESH => fields.extend([
                field("SigPrimVectors", 26, 1, &mut self.patch_vectors),
                field("MeshOutputTopology", 27, 1, &mut self.mesh_output_topology),
            ]),
            _ => {}
        }
        let [x, y, z] = &mut self.num_threads;
        fields.extend([
            field("SigInputVectors", 31, 1, &mut self.input_vectors),
            Field {
                name: "SigOutputVectors",
                offset: 32,
                width: 1,
                values: &mut self.output_vectors,
            },
            field("NumThreadsX", 36, 4, x),
            field("NumThreadsY", 40, 4, y),
            field("NumThreadsZ", 44, 4, z),
            field(GROUP_SHARED_BYTES, 52, 4, &mut self.group_shared_bytes),
        ]);
        fields.retain(|field| SIZES.get(version as usize).is_none_or(|&size| field.offset < size));
        fields
    }
}
