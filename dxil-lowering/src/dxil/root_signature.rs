//! Root signatures as Clang states them: `!dx.rootsignatures` lists a function, its elements and a
//! version, and each element is a name and then the fields of its record.

use crate::dxil::shader::{Operand, Reading};
use crate::error::{Error, Result};
use crate::formats::container::root_signature::{
    CBV, Constants, DATA_VOLATILE, DESCRIPTORS_VOLATILE, Descriptor, DescriptorRange, Parameter,
    Payload, RootSignature, SAMPLER, SRV, StaticSampler, UAV,
};
use crate::formats::container::wire::Wire;
use crate::ir::{FunctionId, Module};

const LIST: &str = "dx.rootsignatures";

impl RootSignature {
    /// Checks and removes Clang's list, and returns each root signature with its function.
    pub fn take_from(module: &mut Module) -> Result<Vec<(FunctionId, Self)>> {
        let listed = Reading::new(module).each(LIST, |operand| {
            let [function, elements, version] = operand.fields()?;
            Ok((function.function()?, Self::from_elements(elements, number(version)?)?))
        })?;
        let mut functions: Vec<_> = listed.iter().map(|(function, _)| function).collect();
        functions.sort_unstable();
        if functions.windows(2).any(|pair| pair[0] == pair[1]) {
            return Err(Error::new(format!("!{LIST} gives one function two root signatures")));
        }
        module.metadata.named.shift_remove(LIST);
        Ok(listed)
    }

    fn from_elements(elements: Operand, version: u32) -> Result<Self> {
        if !Self::VERSIONS.contains(&version) {
            return Err(Error::new(format!("root signature version {version} is unknown")));
        }
        let mut signature = Self { version, ..Self::default() };
        elements.list("element", |element| signature.add(element))?;
        signature.check()?;
        Ok(signature)
    }

    fn add(&mut self, element: Operand) -> Result<()> {
        let (name, fields) = named(element)?;
        let (visibility, payload) = match name.as_str() {
            "RootFlags" => return numbers(&fields).map(|[flags]| self.flags |= flags),
            "StaticSampler" => return self.sampler(&fields).map(|new| self.samplers.push(new)),
            "RootConstants" => {
                let [visibility, register, space, count] = numbers(&fields)?;
                (visibility, Payload::Constants(Constants { register, space, count }))
            }
            "RootCBV" => self.descriptor(&fields, Payload::Cbv)?,
            "RootSRV" => self.descriptor(&fields, Payload::Srv)?,
            "RootUAV" => self.descriptor(&fields, Payload::Uav)?,
            "DescriptorTable" => {
                let (visibility, ranges) = fields.split_at(fields.len().min(1));
                let [visibility] = numbers(visibility)?;
                let ranges = ranges.iter().map(|&range| self.range(range));
                (visibility, Payload::Table(ranges.collect::<Result<_>>()?))
            }
            _ => return Err(Error::new(format!("`{name}` is not a kind of root element"))),
        };
        self.parameters.push(Parameter { visibility, payload });
        Ok(())
    }

    fn descriptor(
        &self,
        fields: &[Operand],
        of: fn(Descriptor) -> Payload,
    ) -> Result<(u32, Payload)> {
        let [visibility, register, space, flags] = numbers(fields)?;
        let flags = self.flags_since(2, flags, DATA_VOLATILE)?;
        Ok((visibility, of(Descriptor { register, space, flags })))
    }

    fn range(&self, range: Operand) -> Result<DescriptorRange> {
        let (name, fields) = named(range)?;
        let class = match name.as_str() {
            "SRV" => SRV,
            "UAV" => UAV,
            "CBV" => CBV,
            "Sampler" => SAMPLER,
            _ => return Err(Error::new(format!("`{name}` is not a kind of descriptor range"))),
        };
        let [count, register, space, offset, flags] = numbers(&fields)?;
        let implied = DESCRIPTORS_VOLATILE | if class == SAMPLER { 0 } else { DATA_VOLATILE };
        let flags = self.flags_since(2, flags, implied)?;
        Ok(DescriptorRange { class, count, register, space, flags, offset })
    }

    fn sampler(&self, fields: &[Operand]) -> Result<StaticSampler> {
        // The bias and the two bounds on the level of detail are the floats.
        let words = words::<14>(fields, &[4, 8, 9])?;
        let sampler = StaticSampler::take(&mut &words.to_bytes()[..]);
        if sampler.border_color > 4 {
            return Err(Error::new(format!("border colour {} is unknown", sampler.border_color)));
        }
        Ok(StaticSampler { flags: self.flags_since(3, sampler.flags, 0)?, ..sampler })
    }

    /// Before `version` there is no room for flags, so only the `implied` ones can be had.
    fn flags_since(&self, version: u32, flags: u32, implied: u32) -> Result<u32> {
        match self.version >= version {
            true => Ok(flags),
            false if flags == implied || flags == 0 => Ok(0),
            false => Err(Error::new(format!(
                "the flags {flags:#x} need root signature 1.{}",
                version - 1
            ))),
        }
    }
}

fn named(node: Operand) -> Result<(String, Vec<Operand>)> {
    let mut items = node.items()?.into_iter();
    let name = items.next().ok_or_else(|| Error::new("expected a name, found an empty node"))?;
    Ok((name.string()?, items.collect()))
}

fn number(operand: Operand) -> Result<u32> {
    let number = operand.u64()?;
    number.try_into().map_err(|_| Error::new(format!("{number} does not fit in 32 bits")))
}

fn numbers<const N: usize>(fields: &[Operand]) -> Result<[u32; N]> {
    words(fields, &[])
}

/// Exactly `N` fields: integers, except for the bits of a float at each of `floats`.
fn words<const N: usize>(fields: &[Operand], floats: &[usize]) -> Result<[u32; N]> {
    let word = |(position, &field): (usize, &Operand)| match floats.contains(&position) {
        true => field.f32().map(f32::to_bits),
        false => number(field),
    };
    let words: Vec<u32> = fields.iter().enumerate().map(word).collect::<Result<_>>()?;
    let wrong =
        |_| Error::new(format!("expected {N} numbers after the name, found {}", fields.len()));
    words.try_into().map_err(wrong)
}
