//! Resources: where each is bound, and what it is.

use super::codes::{ComponentType, codes};
use crate::error::Span;
use crate::ir::{ConstId, TypeId};

/// The four classes, each with registers of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum ResourceClass {
    #[default]
    Srv,
    Uav,
    CBuffer,
    Sampler,
}

impl ResourceClass {
    /// In the order of their numbers, which is also that of the lists in the metadata.
    pub const ALL: [Self; 4] = [Self::Srv, Self::Uav, Self::CBuffer, Self::Sampler];

    pub fn from_code(code: u32) -> Option<Self> {
        Self::ALL.get(code as usize).copied()
    }

    pub fn register_letter(self) -> char {
        ['t', 'u', 'b', 's'][self as usize]
    }
}

codes! {
    ResourceKind {
        Invalid, Texture1D, Texture2D, Texture2DMS, Texture3D, TextureCube, Texture1DArray,
        Texture2DArray, Texture2DMSArray, TextureCubeArray, TypedBuffer, RawBuffer,
        StructuredBuffer, CBuffer, Sampler, TBuffer, AccelerationStructure, FeedbackTexture2D,
        FeedbackTexture2DArray,
    }
}

impl ResourceKind {
    /// Whether elements have a component type: true of typed buffers and ordinary textures.
    pub fn is_typed(self) -> bool {
        (Self::Texture1D.code()..=Self::TypedBuffer.code()).contains(&self.code())
    }

    pub fn is_multisampled(self) -> bool {
        matches!(self, Self::Texture2DMS | Self::Texture2DMSArray)
    }

    pub fn is_raw_or_structured(self) -> bool {
        matches!(self, Self::RawBuffer | Self::StructuredBuffer)
    }

    pub fn is_feedback(self) -> bool {
        matches!(self, Self::FeedbackTexture2D | Self::FeedbackTexture2DArray)
    }
}

codes! { SamplerKind { Default, Comparison, Mono } }

/// What a resource is, wherever it is bound. Fields that its kind lacks are zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ResourceProperties {
    pub class: ResourceClass,
    pub kind: ResourceKind,
    pub component: ComponentType,
    /// The components in an element of a typed resource.
    pub components: u32,
    pub samples: u32,
    /// The bytes in an element of a structured buffer.
    pub stride: u32,
    /// The alignment of a structured buffer's element, if that is a struct. Only handles have it.
    pub alignment_log2: u32,
    /// The bytes in a constant buffer.
    pub size: u32,
    pub sampler: SamplerKind,
    /// What a feedback texture records: 0 for the least mip level, 1 for the regions used.
    pub feedback: u32,
    pub has_counter: bool,
    pub rasterizer_ordered: bool,
    pub globally_coherent: bool,
    pub reorder_coherent: bool,
}

const ALIGNMENT_SHIFT: u32 = 8;
const UAV: u32 = 1 << 12;
const RASTERIZER_ORDERED: u32 = 1 << 13;
const GLOBALLY_COHERENT: u32 = 1 << 14;
const COUNTER_OR_COMPARISON: u32 = 1 << 15;
const REORDER_COHERENT: u32 = 1 << 16;

impl ResourceProperties {
    /// The two words that `AnnotateHandle` takes.
    pub fn to_words(self) -> [u32; 2] {
        let bits = [
            (self.class == ResourceClass::Uav, UAV),
            (self.rasterizer_ordered, RASTERIZER_ORDERED),
            (self.globally_coherent, GLOBALLY_COHERENT),
            (self.has_counter || self.sampler == SamplerKind::Comparison, COUNTER_OR_COMPARISON),
            (self.reorder_coherent, REORDER_COHERENT),
        ];
        let base = self.kind.code() | self.alignment_log2 << ALIGNMENT_SHIFT;
        let first = bits.iter().filter(|(set, _)| *set).fold(base, |word, (_, bit)| word | bit);
        let second = match self.kind {
            ResourceKind::StructuredBuffer => self.stride,
            ResourceKind::CBuffer | ResourceKind::TBuffer => self.size,
            kind if kind.is_feedback() => self.feedback,
            kind if kind.is_typed() => {
                self.component.code() | self.components << 8 | self.samples << 16
            }
            _ => 0,
        };
        [first, second]
    }

    pub fn from_words([first, second]: [u32; 2]) -> Self {
        let has = |bit| first & bit != 0;
        let kind = ResourceKind::from_code(first & 0xff);
        let class = match kind {
            ResourceKind::CBuffer => ResourceClass::CBuffer,
            ResourceKind::Sampler => ResourceClass::Sampler,
            _ if has(UAV) => ResourceClass::Uav,
            _ => ResourceClass::Srv,
        };
        let second_if = |applies| if applies { second } else { 0 };
        let [component, components, samples, _] =
            second_if(kind.is_typed()).to_le_bytes().map(u32::from);
        let is_sampler = class == ResourceClass::Sampler;
        Self {
            class,
            kind,
            component: ComponentType::from_code(component),
            components,
            samples,
            stride: second_if(kind == ResourceKind::StructuredBuffer),
            alignment_log2: first >> ALIGNMENT_SHIFT & 0xf,
            size: second_if(matches!(kind, ResourceKind::CBuffer | ResourceKind::TBuffer)),
            sampler: SamplerKind::from_code((is_sampler && has(COUNTER_OR_COMPARISON)).into()),
            feedback: second_if(kind.is_feedback()),
            has_counter: !is_sampler && has(COUNTER_OR_COMPARISON),
            rasterizer_ordered: has(RASTERIZER_ORDERED),
            globally_coherent: has(GLOBALLY_COHERENT),
            reorder_coherent: has(REORDER_COHERENT),
        }
    }
}

/// A range of registers that holds one resource, or an array of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Resource {
    /// In a valid shader, the position among the resources of its class.
    pub id: u32,
    /// A pointer whose type describes the resource: a library's global, and elsewhere `undef`.
    /// Without one, writing makes an `undef`.
    pub symbol: Option<ConstId>,
    pub name: String,
    pub space: u32,
    pub lower_bound: u32,
    /// The number of registers, or [`Resource::UNBOUNDED`].
    pub count: u32,
    pub properties: ResourceProperties,
    pub used_by_atomic64: bool,
    /// For a new symbol: a typed resource's 64-bit lane, which the properties give as `U32`.
    pub wide_lane: Option<ComponentType>,
    /// Where a builder bound it.
    pub span: Span,
    /// For a new symbol: the annotated struct that tells what a buffer holds.
    pub described: Option<TypeId>,
}

/// The tags of a resource's property list.
pub(super) mod resource_tag {
    pub const COMPONENT: u32 = 0;
    pub const STRIDE: u32 = 1;
    pub const FEEDBACK: u32 = 2;
    pub const ATOMIC64: u32 = 3;
    pub const REORDER_COHERENT: u32 = 4;
    /// The one tag of a constant buffer's list.
    pub const IS_TBUFFER: u32 = 0;
}

impl Resource {
    pub const UNBOUNDED: u32 = u32::MAX;

    /// The last register, or all ones if there is none.
    pub fn upper_bound(&self) -> u32 {
        match self.count {
            Self::UNBOUNDED => u32::MAX,
            count => self.lower_bound.wrapping_add(count).wrapping_sub(1),
        }
    }
}

/// A shader's resources, in one list for each class.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Resources([Vec<Resource>; 4]);

/// Where a resource is in [`Resources`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ResourceId {
    pub class: ResourceClass,
    pub index: u32,
}

impl Resources {
    pub fn of(&self, class: ResourceClass) -> &[Resource] {
        &self.0[class as usize]
    }

    pub fn get(&self, id: ResourceId) -> Option<&Resource> {
        self.of(id.class).get(id.index as usize)
    }

    /// Appends `resource` to the list of its class, and numbers it.
    pub fn add(&mut self, resource: Resource) -> ResourceId {
        let class = resource.properties.class;
        let index = self.of(class).len() as u32;
        self.push(Resource { id: index, ..resource });
        ResourceId { class, index }
    }

    pub(super) fn push(&mut self, resource: Resource) {
        self.0[resource.properties.class as usize].push(resource);
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Resource> {
        self.0.iter_mut().flatten()
    }

    /// All of them, in the order in which PSV0 and RDAT list them.
    pub fn iter(&self) -> impl Iterator<Item = (ResourceId, &Resource)> {
        use ResourceClass::*;
        [CBuffer, Sampler, Srv, Uav].into_iter().flat_map(|class| {
            (0..).map(move |index| ResourceId { class, index }).zip(self.of(class))
        })
    }
}

impl std::ops::Index<ResourceId> for Resources {
    type Output = Resource;

    fn index(&self, id: ResourceId) -> &Resource {
        &self.of(id.class)[id.index as usize]
    }
}

impl std::ops::IndexMut<ResourceId> for Resources {
    fn index_mut(&mut self, id: ResourceId) -> &mut Resource {
        &mut self.0[id.class as usize][id.index as usize]
    }
}
