//! Attributes: groups, each for one place in a signature, and the lists that combine them.

use super::{Reader, Record, look_up_or_default, unused_record};
use crate::formats::bitcode::codes::{FLAG_ATTRIBUTES, INT_ATTRIBUTES, attribute};
use crate::formats::bitcode::{Attempt, ensure};
use crate::ir::{Attribute, Attributes, AttributesId, Symbol};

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
        let mut symbol = |text: &str| self.module.symbol(text);
        Ok(match record.next()? {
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

    pub(super) fn attribute_list(&mut self, code: u64, record: Record) -> Attempt {
        ensure!(code == attribute::LIST, "{}", unused_record("attribute", code));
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
