//! Attributes: groups, each for one place in a signature, and the lists that combine them.

use super::Writer;
use super::numbering::Set;
use crate::formats::bitcode::codes::{FLAG_ATTRIBUTES, INT_ATTRIBUTES, attribute, block};
use crate::formats::bitcode::{Attempt, ensure, inexpressible};
use crate::ir::{Attribute, Attributes, Symbol};

impl Writer<'_> {
    pub(super) fn attributes(&mut self) -> Attempt {
        let module = self.module;
        let mut groups = Set::default();
        let list = |&id| {
            let Attributes { function, result, params } = &module.attributes[id];
            let places = [(attribute::ON_RESULT, result)]
                .into_iter()
                .chain((attribute::ON_FIRST_PARAM..).zip(params));
            let places = places
                .chain([(attribute::ON_FUNCTION, function)])
                .filter(|(_, group)| !group.is_empty());
            places.map(|group| groups.insert_full(group).0 as u64 + 1).collect()
        };
        let lists: Vec<Vec<u64>> = self.numbers.attribute_lists.iter().skip(1).map(list).collect();

        self.block_of(
            block::ATTRIBUTE_GROUPS,
            (1..).zip(groups),
            |writer, (number, (place, group))| {
                let mut record = vec![number, place];
                group.iter().try_for_each(|&attribute| writer.attribute(attribute, &mut record))?;
                writer.stream.record(attribute::GROUP, &record);
                Ok(())
            },
        )?;
        self.block_of(block::ATTRIBUTE_LISTS, lists, |writer, list| {
            writer.stream.record(attribute::LIST, &list);
            Ok(())
        })
    }

    fn attribute(&self, attribute: Attribute, record: &mut Vec<u64>) -> Attempt {
        let name = self.module.text(attribute.name());
        match attribute {
            // A typed pointer says what the type in `sret(..)` says.
            Attribute::Flag(_) | Attribute::Type(..) => {
                record.extend([attribute::FLAG, FLAG_ATTRIBUTES.encode(name)?])
            }
            Attribute::Int(_, number) => {
                record.extend([attribute::INT, INT_ATTRIBUTES.encode(name)?, number])
            }
            Attribute::Other(..) => {
                return Err(inexpressible(format_args!("the attribute `{name}(..)`")));
            }
            Attribute::String(_, value) => {
                let value = (value != Symbol::EMPTY).then(|| self.module.text(value));
                record.push(if value.is_some() {
                    attribute::KEY_AND_VALUE
                } else {
                    attribute::KEY
                });
                for text in [name].into_iter().chain(value) {
                    ensure!(
                        !text.contains('\0'),
                        "{}",
                        inexpressible("a zero byte in an attribute")
                    );
                    record.extend(text.bytes().map(u64::from).chain([0]));
                }
            }
        }
        Ok(())
    }
}
