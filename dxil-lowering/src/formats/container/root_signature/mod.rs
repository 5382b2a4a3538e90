//! `RTS0`: a serialised root signature, which says how the application binds each register.
//!
//! The version is 1 for root signature 1.0; 2 for 1.1, which adds flags to descriptors and ranges;
//! and 3 for 1.2, which adds them to static samplers. A flag that its version lacks reads as zero.

mod check;

use super::{
    Part,
    wire::{Reader, Wire, record},
};
use crate::error::Result;

/// As a range's count: no upper bound. As its offset: straight after the range before it.
pub(crate) const UNBOUNDED_OR_APPEND: u32 = u32::MAX;

// The classes of descriptor.
pub(crate) const SRV: u32 = 0;
pub(crate) const UAV: u32 = 1;
pub(crate) const CBV: u32 = 2;
pub(crate) const SAMPLER: u32 = 3;

pub(crate) const DESCRIPTORS_VOLATILE: u32 = 0x1;
pub(crate) const DATA_VOLATILE: u32 = 0x2;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct RootSignature {
    pub version: u32,
    pub flags: u32,
    pub parameters: Vec<Parameter>,
    pub samplers: Vec<StaticSampler>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parameter {
    /// A `D3D12_SHADER_VISIBILITY`; 0 is every stage.
    pub visibility: u32,
    pub payload: Payload,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Payload {
    Table(Vec<DescriptorRange>),
    Constants(Constants),
    Cbv(Descriptor),
    Srv(Descriptor),
    Uav(Descriptor),
}

record! {
    pub(crate) struct Constants {
        register: u32,
        space: u32,
        count: u32,
    }
}

record! {
    pub(crate) struct Descriptor {
        register: u32,
        space: u32,
        flags: u32,
    }
}

record! {
    pub(crate) struct DescriptorRange {
        class: u32,
        count: u32,
        register: u32,
        space: u32,
        flags: u32,
        /// In descriptors from the start of the table.
        offset: u32,
    }
}

record! {
    pub(crate) struct StaticSampler {
        filter: u32,
        address: [u32; 3],
        mip_lod_bias: f32,
        max_anisotropy: u32,
        comparison: u32,
        border_color: u32,
        min_lod: f32,
        max_lod: f32,
        register: u32,
        space: u32,
        visibility: u32,
        flags: u32,
    }
}

record! {
    struct Header {
        version: u32,
        parameter_count: u32,
        parameters_offset: u32,
        sampler_count: u32,
        samplers_offset: u32,
        flags: u32,
    }
}

record! {
    struct ParameterHeader {
        ty: u32,
        visibility: u32,
        payload_offset: u32,
    }
}

/// The number of ranges and their offset.
type TableHeader = [u32; 2];

/// Where writing puts things.
pub(super) struct Offsets {
    pub parameters: u32,
    /// For each parameter: its payload, and the ranges if that is a table.
    pub payloads: Vec<(u32, u32)>,
    pub samplers: u32,
}

impl Payload {
    /// The `D3D12_ROOT_PARAMETER_TYPE`.
    pub fn ty(&self) -> u32 {
        match self {
            Self::Table(_) => 0,
            Self::Constants(_) => 1,
            Self::Cbv(_) => 2,
            Self::Srv(_) => 3,
            Self::Uav(_) => 4,
        }
    }

    /// An empty payload of that type.
    pub fn of_type(ty: u32) -> Option<Self> {
        let descriptor = Descriptor::default();
        let all = [
            Self::Table(Vec::new()),
            Self::Constants(Constants::default()),
            Self::Cbv(descriptor),
            Self::Srv(descriptor),
            Self::Uav(descriptor),
        ];
        all.into_iter().find(|payload| payload.ty() == ty)
    }
}

impl RootSignature {
    pub const VERSIONS: std::ops::RangeInclusive<u32> = 1..=3;

    /// The size of a record whose flags came in version `since`.
    fn size_of<T: Wire>(&self, since: u32) -> usize {
        if self.version < since { T::SIZE - 4 } else { T::SIZE }
    }

    pub fn read(part: Part) -> Result<Self> {
        let start = part.reader();
        let header: Header = part.reader().read("the header")?;
        if !Self::VERSIONS.contains(&header.version) {
            return Err(start.error(format_args!("version {} is unknown", header.version)));
        }
        let mut signature =
            Self { version: header.version, flags: header.flags, ..Self::default() };

        let mut list = start.at(header.parameters_offset, "the parameter list")?;
        // Tables that share their ranges could make a small part fill any amount of memory.
        let mut room = part.data().len();
        for _ in 0..header.parameter_count {
            signature.parameters.push(signature.read_parameter(&mut list, &mut room)?);
        }
        if header.sampler_count > 0 {
            let size = signature.size_of::<StaticSampler>(3);
            let mut list = start.at(header.samplers_offset, "the sampler list")?;
            signature.samplers = list.list(header.sampler_count, size, "the sampler list")?;
        }
        Ok(signature)
    }

    fn read_parameter(&self, list: &mut Reader, room: &mut usize) -> Result<Parameter> {
        let here = list.clone();
        let header: ParameterHeader = list.read("a parameter")?;
        let mut payload = Payload::of_type(header.ty)
            .ok_or_else(|| here.error(format_args!("parameter type {} is unknown", header.ty)))?;
        let mut reader = here.at(header.payload_offset, "a parameter's payload")?;
        match &mut payload {
            Payload::Constants(constants) => *constants = reader.read("a root constant")?,
            Payload::Cbv(descriptor) | Payload::Srv(descriptor) | Payload::Uav(descriptor) => {
                let size = self.size_of::<Descriptor>(2);
                *descriptor = Wire::take(&mut reader.bytes(size, "a root descriptor")?);
            }
            Payload::Table(ranges) => {
                let [count, offset]: TableHeader = reader.read("a descriptor table")?;
                let size = self.size_of::<DescriptorRange>(2);
                *ranges = reader.at(offset, "a range list")?.list(count, size, "a range list")?;
                *room = (room.checked_sub(size * ranges.len()))
                    .ok_or_else(|| here.error("the descriptor tables overlap"))?;
                ranges.iter_mut().for_each(|range| *range = self.in_wire_order(*range));
            }
        }
        Ok(Parameter { visibility: header.visibility, payload })
    }

    /// A range's flags were put before its offset, so version 1 has the offset in their place.
    /// Swapping converts either way.
    fn in_wire_order(&self, range: DescriptorRange) -> DescriptorRange {
        match self.version {
            1 => DescriptorRange { flags: range.offset, offset: range.flags, ..range },
            _ => range,
        }
    }

    pub(super) fn offsets(&self) -> Offsets {
        let mut end = Header::SIZE + ParameterHeader::SIZE * self.parameters.len();
        let mut payloads = Vec::with_capacity(self.parameters.len());
        for parameter in &self.parameters {
            payloads.push((end as u32, (end + TableHeader::SIZE) as u32));
            end += match &parameter.payload {
                Payload::Table(ranges) => {
                    TableHeader::SIZE + ranges.len() * self.size_of::<DescriptorRange>(2)
                }
                Payload::Constants(_) => Constants::SIZE,
                _ => self.size_of::<Descriptor>(2),
            };
        }
        Offsets { parameters: Header::SIZE as u32, payloads, samplers: end as u32 }
    }

    pub fn write(&self) -> Vec<u8> {
        let offsets = self.offsets();
        let header = Header {
            version: self.version,
            parameter_count: self.parameters.len() as u32,
            parameters_offset: offsets.parameters,
            sampler_count: self.samplers.len() as u32,
            samplers_offset: offsets.samplers,
            flags: self.flags,
        };
        let mut out = header.to_bytes();
        let placed = || self.parameters.iter().zip(offsets.payloads.iter().copied());
        for (&Parameter { visibility, ref payload }, (payload_offset, _)) in placed() {
            ParameterHeader { ty: payload.ty(), visibility, payload_offset }.put(&mut out);
        }
        for (parameter, (_, ranges_offset)) in placed() {
            match &parameter.payload {
                Payload::Constants(constants) => constants.put(&mut out),
                Payload::Cbv(descriptor) | Payload::Srv(descriptor) | Payload::Uav(descriptor) => {
                    descriptor.put_prefix(self.size_of::<Descriptor>(2), &mut out);
                }
                Payload::Table(ranges) => {
                    [ranges.len() as u32, ranges_offset].put(&mut out);
                    let size = self.size_of::<DescriptorRange>(2);
                    for &range in ranges {
                        self.in_wire_order(range).put_prefix(size, &mut out);
                    }
                }
            }
        }
        for sampler in &self.samplers {
            sampler.put_prefix(self.size_of::<StaticSampler>(3), &mut out);
        }
        out
    }
}
