//! The rules that a root signature must keep, alone and against the resources of a shader.

use std::{collections::BTreeMap, fmt};

use super::{
    CBV, DESCRIPTORS_VOLATILE, DescriptorRange, Payload, RootSignature, SAMPLER, SRV,
    StaticSampler, UAV, UNBOUNDED_OR_APPEND,
};
use crate::{
    error::{Error, Result},
    formats::container::psv::{Resource, stage},
};

const ROOT_FLAGS: u32 = 0x8000_0fff;
const DATA_STATIC: u32 = 0x8;
/// Volatile, static while set, and static.
const DATA_FLAGS: u32 = 0xe;
const KEEPING_BOUNDS_CHECKS: u32 = 0x1_0000;
const FIRST_RESERVED_SPACE: u32 = 0xffff_fff0;

const ALL_STAGES: u32 = 0;
/// The stages in the order of their visibility codes from 1, each with the flag that shuts it out.
const STAGES: [(u8, u32); 7] = [
    (stage::VERTEX, 0x2),
    (stage::HULL, 0x4),
    (stage::DOMAIN, 0x8),
    (stage::GEOMETRY, 0x10),
    (stage::PIXEL, 0x20),
    (stage::AMPLIFICATION, 0x100),
    (stage::MESH, 0x200),
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Register {
    class: u32,
    space: u32,
    number: u32,
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = ['t', 'u', 'b', 's'][self.class as usize];
        write!(f, "{letter}{} in space {}", self.number, self.space)
    }
}

/// A run of registers that the root signature binds.
#[derive(Clone, Copy)]
struct Binding {
    last: u32,
    in_table: bool,
}

/// The bindings by visibility and first register. Those that one stage sees do not overlap.
#[derive(Default)]
struct Bindings(BTreeMap<(u32, Register), Binding>);

impl Bindings {
    /// The last binding that shares a register with `first..=last`, and its own first register.
    fn meeting(&self, visibility: u32, first: Register, last: u32) -> Option<(u32, Binding)> {
        let key = |number| (visibility, Register { number, ..first });
        let (&(_, start), &binding) = self.0.range(key(0)..=key(last)).next_back()?;
        (binding.last >= first.number).then_some((start.number, binding))
    }

    fn add(&mut self, visibility: u32, first: Register, binding: Binding) -> Result<()> {
        let visibilities = 0..=STAGES.len() as u32;
        require(
            visibilities.contains(&visibility),
            format_args!("visibility {visibility} is unknown"),
        )?;
        let space = first.space;
        require(
            space < FIRST_RESERVED_SPACE,
            format_args!("space {space} is reserved for the system"),
        )?;
        let seen_together =
            |&other: &u32| other == visibility || other.min(visibility) == ALL_STAGES;
        let mut others = visibilities.filter(seen_together);
        if let Some((start, _)) = others.find_map(|other| self.meeting(other, first, binding.last))
        {
            let twice = Register { number: start.max(first.number), ..first };
            return Err(Error::new(format!("{twice} is bound a second time")));
        }
        self.0.insert((visibility, first), binding);
        Ok(())
    }

    fn add_one(&mut self, visibility: u32, class: u32, space: u32, number: u32) -> Result<()> {
        self.add(
            visibility,
            Register { class, space, number },
            Binding { last: number, in_table: false },
        )
    }

    fn add_parameter(&mut self, visibility: u32, payload: &Payload) -> Result<()> {
        let (class, descriptor) = match payload {
            Payload::Table(ranges) => return self.add_table(visibility, ranges),
            Payload::Constants(constants) => {
                return self.add_one(visibility, CBV, constants.space, constants.register);
            }
            Payload::Cbv(descriptor) => (CBV, descriptor),
            Payload::Srv(descriptor) => (SRV, descriptor),
            Payload::Uav(descriptor) => (UAV, descriptor),
        };
        check_flags(descriptor.flags, DATA_FLAGS)?;
        self.add_one(visibility, class, descriptor.space, descriptor.register)
    }

    fn add_table(&mut self, visibility: u32, ranges: &[DescriptorRange]) -> Result<()> {
        let samplers = ranges.iter().filter(|range| range.class == SAMPLER).count();
        require(
            samplers == 0 || samplers == ranges.len(),
            "the table mixes samplers with other descriptors",
        )?;
        let mut free_slot = Some(0);
        for (index, range) in ranges.iter().enumerate() {
            let added = self.add_range(visibility, range, free_slot);
            free_slot = added.map_err(|error| error.context(format_args!("range {index}")))?;
        }
        Ok(())
    }

    /// Takes and returns the slot at which an appended range would start, if there is one.
    fn add_range(
        &mut self,
        visibility: u32,
        range: &DescriptorRange,
        free_slot: Option<u32>,
    ) -> Result<Option<u32>> {
        let &DescriptorRange { class, count, register, space, flags, offset } = range;
        require(class <= SAMPLER, format_args!("type {class} is unknown"))?;
        require(count != 0, "it has no descriptors")?;
        let data_flags = if class == SAMPLER { 0 } else { DATA_FLAGS };
        check_flags(flags, DESCRIPTORS_VOLATILE | KEEPING_BOUNDS_CHECKS | data_flags)?;

        let slot = if offset == UNBOUNDED_OR_APPEND { free_slot } else { Some(offset) };
        let slot = slot.ok_or_else(|| {
            Error::new("it follows a range without an end, so it needs an offset")
        })?;
        let last_from = |first: u32| match count {
            UNBOUNDED_OR_APPEND => Ok(u32::MAX),
            _ => (first.checked_add(count - 1)).ok_or_else(|| {
                Error::new(format!("{count} descriptors from {first} on run past 32 bits"))
            }),
        };
        let binding = Binding { last: last_from(register)?, in_table: true };
        self.add(visibility, Register { class, space, number: register }, binding)?;
        Ok(last_from(slot)?.checked_add(1))
    }

    fn check_resource(&self, visibility: u32, resource: &Resource) -> Result<()> {
        // A root descriptor is only an address, which leaves no room for a format or a counter.
        let (class, needs_table) = match resource.ty {
            1 => (SAMPLER, false),
            2 => (CBV, false),
            ty @ 3..=5 => (SRV, ty == 3),
            ty @ 6..=9 => (UAV, ty == 6 || ty == 9),
            _ => return Ok(()),
        };
        let first = Register { class, space: resource.space, number: resource.lower_bound };
        // Of an unbounded array, only the first element has to be bound.
        let last =
            if resource.upper_bound == u32::MAX { first.number } else { resource.upper_bound };
        let covering = |visibility| {
            let (_, binding) = self.meeting(visibility, first, first.number)?;
            (binding.last >= last).then_some(binding)
        };
        let Some(binding) = covering(ALL_STAGES).or_else(|| covering(visibility)) else {
            let rest = if last > first.number {
                format!(" to register {last}, in one range")
            } else {
                String::new()
            };
            return Err(Error::new(format!(
                "the root signature does not give the shader {first}{rest}"
            )));
        };
        require(
            binding.in_table || !needs_table,
            format_args!(
                "{first} is typed or has a counter, so it needs a descriptor table, not a root descriptor"
            ),
        )
    }
}

impl RootSignature {
    /// Checks the root signature on its own.
    pub fn check(&self) -> Result<()> {
        self.bindings().map(drop)
    }

    /// Checks the root signature, and that it binds all the resources of a shader of that stage.
    pub fn check_bindings(&self, stage: u8, resources: &[Resource]) -> Result<()> {
        let bindings = self.bindings()?;
        let own = (1..).zip(STAGES).find(|&(_, (other, _))| other == stage);
        let (visibility, deny) =
            own.map_or((ALL_STAGES, 0), |(visibility, (_, deny))| (visibility, deny));
        let denied = self.flags & deny != 0 && !resources.is_empty();
        require(
            !denied,
            "the shader has resources, but a root flag denies its stage access to them",
        )?;
        Error::gather(
            resources.iter().map(|resource| bindings.check_resource(visibility, resource)),
        )
    }

    fn bindings(&self) -> Result<Bindings> {
        let unknown = self.flags & !ROOT_FLAGS;
        require(unknown == 0, format_args!("the root flags {unknown:#x} are unknown"))?;
        let mut bindings = Bindings::default();
        for (index, parameter) in self.parameters.iter().enumerate() {
            (bindings.add_parameter(parameter.visibility, &parameter.payload))
                .map_err(|error| error.context(format_args!("root parameter {index}")))?;
        }
        for (index, sampler) in self.samplers.iter().enumerate() {
            check_sampler(sampler)
                .and_then(|()| {
                    bindings.add_one(sampler.visibility, SAMPLER, sampler.space, sampler.register)
                })
                .map_err(|error| error.context(format_args!("static sampler {index}")))?;
        }
        Ok(bindings)
    }
}

fn require(holds: bool, otherwise: impl fmt::Display) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::new(otherwise.to_string())) }
}

fn check_flags(flags: u32, allowed: u32) -> Result<()> {
    require(
        flags & !allowed == 0,
        format_args!("it cannot have the flags {:#x}", flags & !allowed),
    )?;
    require((flags & DATA_FLAGS).count_ones() <= 1, "it has more than one of the DATA flags")?;
    let clash = DESCRIPTORS_VOLATILE | DATA_STATIC;
    require(flags & clash != clash, "its data cannot be static while its descriptors are volatile")
}

fn check_sampler(sampler: &StaticSampler) -> Result<()> {
    let &StaticSampler { filter, address, mip_lod_bias, max_anisotropy, comparison, .. } = sampler;
    // Bits 0, 2 and 4 choose linear filtering, 6 anisotropic, and 7 and 8 the reduction.
    let sampling = filter & 0x7f;
    let reduction = filter >> 7;
    let known = (sampling & !0x15 == 0 || sampling == 0x55) && reduction <= 3;
    require(known, format_args!("filter {filter:#x} is unknown"))?;
    require(address.iter().all(|mode| (1..=5).contains(mode)), "an address mode is unknown")?;
    require(reduction != 1 || (1..=8).contains(&comparison), "its comparison is unknown")?;
    require((-16.0..=15.99).contains(&mip_lod_bias), "its mip bias is not between -16 and 15.99")?;
    require(max_anisotropy <= 16, "its anisotropy is above 16")?;
    require(
        !sampler.min_lod.is_nan() && !sampler.max_lod.is_nan(),
        "a bound on its level of detail is NaN",
    )?;
    check_flags(sampler.flags & !0x3, 0)
}
