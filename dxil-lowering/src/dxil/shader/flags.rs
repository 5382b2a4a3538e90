//! The shader-flags word of the metadata, and the feature bits that a container derives from it.

use dxil_ops::{Feature, TABLE, Table};

bitflags::bitflags! {
    /// What a shader needs from the device, and the options it was compiled with.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct ShaderFlags: u64 {
        const DISABLE_OPTIMIZATIONS = 1 << 0;
        const DISABLE_MATH_REFACTORING = 1 << 1;
        const DOUBLES = 1 << 2;
        const EARLY_DEPTH_STENCIL = 1 << 3;
        const RAW_AND_STRUCTURED_BUFFERS = 1 << 4;
        const LOW_PRECISION = 1 << 5;
        const DOUBLE_EXTENSIONS = 1 << 6;
        const MSAD = 1 << 7;
        const ALL_RESOURCES_BOUND = 1 << 8;
        const VIEWPORT_AND_TARGET_INDEX = 1 << 9;
        const INNER_COVERAGE = 1 << 10;
        const STENCIL_REF = 1 << 11;
        const TILED_RESOURCES = 1 << 12;
        const TYPED_UAV_LOADS = 1 << 13;
        const LEVEL_9_COMPARISON_FILTERING = 1 << 14;
        const MANY_UAVS = 1 << 15;
        const UAVS_AT_EVERY_STAGE = 1 << 16;
        const RAW_BUFFERS_IN_MODEL_4 = 1 << 17;
        const RASTERIZER_ORDERED_VIEWS = 1 << 18;
        const WAVE_OPS = 1 << 19;
        const INT64 = 1 << 20;
        const VIEW_ID = 1 << 21;
        const BARYCENTRICS = 1 << 22;
        /// 16-bit types have exactly 16 bits, not at least 16.
        const NATIVE_LOW_PRECISION = 1 << 23;
        const SHADING_RATE = 1 << 24;
        const RAYTRACING_TIER_1_1 = 1 << 25;
        const SAMPLER_FEEDBACK = 1 << 26;
        const ATOMIC64_ON_TYPED_RESOURCE = 1 << 27;
        const ATOMIC64_ON_GROUP_SHARED = 1 << 28;
        const DERIVATIVES_IN_MESH_STAGES = 1 << 29;
        const RESOURCE_HEAP_INDEXING = 1 << 30;
        const SAMPLER_HEAP_INDEXING = 1 << 31;
        const ATOMIC64_ON_HEAP_RESOURCE = 1 << 32;
        const RESOURCES_MAY_NOT_ALIAS = 1 << 33;
        const ADVANCED_TEXTURE_OPS = 1 << 34;
        const WRITEABLE_MSAA_TEXTURES = 1 << 35;
        const SAMPLE_CMP_GRADIENT_OR_BIAS = 1 << 37;
        const EXTENDED_COMMAND_INFO = 1 << 38;
        /// Only ever set on a function.
        const USES_DERIVATIVES = 1 << 39;
        /// Only ever set on a function.
        const REQUIRES_GROUP = 1 << 40;
    }
}

/// The flags that are device features but no op's, with their bit numbers. The table has the others.
const FEATURE_BITS: [(ShaderFlags, u32); 15] = [
    (ShaderFlags::DOUBLES, 0),
    (ShaderFlags::RAW_BUFFERS_IN_MODEL_4, 1),
    (ShaderFlags::UAVS_AT_EVERY_STAGE, 2),
    (ShaderFlags::MANY_UAVS, 3),
    (ShaderFlags::LEVEL_9_COMPARISON_FILTERING, 7),
    (ShaderFlags::STENCIL_REF, 9),
    (ShaderFlags::TYPED_UAV_LOADS, 11),
    (ShaderFlags::RASTERIZER_ORDERED_VIEWS, 12),
    (ShaderFlags::VIEWPORT_AND_TARGET_INDEX, 13),
    (ShaderFlags::INT64, 15),
    (ShaderFlags::SHADING_RATE, 19),
    (ShaderFlags::ATOMIC64_ON_TYPED_RESOURCE, 22),
    (ShaderFlags::ATOMIC64_ON_GROUP_SHARED, 23),
    (ShaderFlags::DERIVATIVES_IN_MESH_STAGES, 24),
    (ShaderFlags::ATOMIC64_ON_HEAP_RESOURCE, 28),
];
const MINIMUM_PRECISION_FEATURE: u64 = 1 << 4;
const NATIVE_16_BIT_FEATURE: u64 = 1 << 18;

impl ShaderFlags {
    /// The flags that a compiler is told, as opposed to those that follow from the code.
    pub const OPTIONS: Self = Self::DISABLE_OPTIMIZATIONS
        .union(Self::DISABLE_MATH_REFACTORING)
        .union(Self::EARLY_DEPTH_STENCIL)
        .union(Self::ALL_RESOURCES_BOUND)
        .union(Self::NATIVE_LOW_PRECISION);

    /// The flags whose declared value Microsoft's validator compares with the code.
    pub const CHECKED: Self = Self::all()
        .difference(Self::OPTIONS)
        .difference(Self::LEVEL_9_COMPARISON_FILTERING)
        .difference(Self::RASTERIZER_ORDERED_VIEWS);

    pub fn of(feature: Feature) -> Self {
        Self::from_bits_retain(1 << feature.flag())
    }

    /// The feature bits, as SFI0 and RDAT hold them.
    pub fn features(self, table: &Table) -> u64 {
        let precision = match self.contains(Self::NATIVE_LOW_PRECISION) {
            _ if !self.contains(Self::LOW_PRECISION) => 0,
            true => NATIVE_16_BIT_FEATURE,
            false => MINIMUM_PRECISION_FEATURE,
        };
        // A table may lack those that signatures and resources imply too.
        let declared = table.features().chain(TABLE.features());
        let declared = declared.filter_map(|&it| Some((Self::of(it), it.container_bit()?.into())));
        let present =
            FEATURE_BITS.into_iter().chain(declared).filter(|(flag, _)| self.contains(*flag));
        present.fold(precision, |features, (_, bit)| features | 1 << bit)
    }

    /// These flags if `condition` holds, else none.
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::empty() }
    }
}
