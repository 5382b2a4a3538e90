//! Attributes: groups, each for one place in a signature, and the lists that combine them.

use super::{Reader, Record, look_up_or_default};
use crate::formats::bitcode::codes::{
    FLAG_ATTRIBUTES, INT_ATTRIBUTES, attribute, decode_signed, decode_wide,
};
use crate::formats::bitcode::{Attempt, ensure, modern_attributes};
use crate::ir::{Attribute, Attributes, AttributesId, Symbol, sign_extend};
use crate::limits;

impl Reader<'_> {
    pub(super) fn attribute_group(&mut self, code: u64, mut record: Record) -> Attempt {
        if code != attribute::GROUP {
            return Ok(());
        }
        let (number, place) = (record.next()?, record.next()?);
        let group = record.repeat(|record| self.attribute(record))?;
        self.tables.attribute_groups.insert(number, (place, group));
        Ok(())
    }

    fn attribute(&mut self, record: &mut Record) -> Attempt<Attribute> {
        let kind = record.next()?;
        if !self.module.is_dxil() && !matches!(kind, attribute::KEY | attribute::KEY_AND_VALUE) {
            return self.modern_attribute(kind, record);
        }
        let mut symbol = |text: &str| self.module.symbol(text);
        Ok(match kind {
            attribute::FLAG => Attribute::Flag(symbol(FLAG_ATTRIBUTES.decode(record.next()?)?)),
            attribute::INT => {
                Attribute::Int(symbol(INT_ATTRIBUTES.decode(record.next()?)?), record.next()?)
            }
            attribute::KEY => Attribute::String(symbol(&record.text_before_zero()?), Symbol::EMPTY),
            attribute::KEY_AND_VALUE => Attribute::String(
                symbol(&record.text_before_zero()?),
                symbol(&record.text_before_zero()?),
            ),
            kind => return Err(format!("{kind} is no kind of attribute")),
        })
    }

    fn modern_attribute(&mut self, kind: u64, record: &mut Record) -> Attempt<Attribute> {
        let name = modern_attributes::name(record.next()?)?;
        let symbol = self.module.symbol(name);
        let argument = match kind {
            attribute::FLAG | attribute::NO_TYPE => return Ok(Attribute::Flag(symbol)),
            attribute::TYPE => return Ok(Attribute::Type(symbol, self.ty(record)?)),
            attribute::INT => {
                return Ok(modern_attributes::with_number(&mut self.module, name, record.next()?));
            }
            attribute::RANGE => {
                let bits = record.next_u32()?;
                format!("i{bits} {}", range(record, bits)?)
            }
            attribute::RANGES => {
                let count = record.next()?;
                let bits = record.next_u32()?;
                let ranges = (0..count).map(|_| Ok(format!("({})", range(record, bits)?)));
                ranges.collect::<Attempt<Vec<_>>>()?.join(", ")
            }
            _ => return Err(format!("{kind} is no kind of attribute")),
        };
        Ok(Attribute::Other(symbol, self.module.symbol(&argument)))
    }

    pub(super) fn attribute_list(&mut self, code: u64, record: Record) -> Attempt {
        ensure!(code == attribute::LIST, "attribute record {code} is not one that DXIL uses");
        let mut list = Attributes::default();
        for number in record.0 {
            let Some((place, group)) = self.tables.attribute_groups.get(number) else { continue };
            self.stream.spend(group.len() as u64)?;
            match *place {
                attribute::ON_FUNCTION => list.function.extend(group),
                attribute::ON_RESULT => list.result.extend(group),
                place => {
                    self.stream.spend(place)?;
                    let position = (place - attribute::ON_FIRST_PARAM) as usize;
                    list.params.resize(list.params.len().max(position + 1), Vec::new());
                    list.params[position].extend(group);
                }
            }
        }
        self.tables.attribute_lists.push(self.module.attributes.intern(list));
        Ok(())
    }

    /// A list that is not defined is empty.
    #[inline]
    pub(super) fn attributes(&self, record: &mut Record) -> Attempt<AttributesId> {
        let list = look_up_or_default(&self.tables.attribute_lists, record.next()?, "list");
        Ok(list.unwrap_or_default())
    }
}

/// Two bounds, as text spells them. Wide ones follow the number of words in each.
fn range(record: &mut Record, bits: u32) -> Attempt<String> {
    ensure!(bits <= limits::INTEGER_BITS, "a range has {bits} bits");
    if bits <= 64 {
        return Ok(format!("{}, {}", decode_signed(record.next()?), decode_signed(record.next()?)));
    }
    let counts = record.next()?;
    let mut bound = |count: u32| -> Attempt<i128> {
        let mut words = Record(record.take(count as usize)?);
        Ok(sign_extend(decode_wide(words.optional(), words.optional()), bits))
    };
    Ok(format!("{}, {}", bound(counts as u32)?, bound((counts >> 32) as u32)?))
}
