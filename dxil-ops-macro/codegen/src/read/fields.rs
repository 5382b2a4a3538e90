//! Reads RON a field at a time, so that a bad field hides no other.

use std::fmt::{self, Formatter};

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::error::{Fault, Faults, Result, fault, unknown};
use crate::limits::{FILE_BYTES, LIST_ITEMS, RON_DEPTH};

/// A string that is a slice of the file, and so knows its place.
pub type Text = &'static str;

/// A word without quotes, such as `Pure`.
#[derive(Clone, Copy)]
pub struct Word(pub Text);

impl Word {
    /// What the word stands for among `known`.
    pub fn among<T: Copy>(self, known: &[(&str, T)]) -> Result<T> {
        let found = known.iter().find(|entry| entry.0 == self.0).map(|entry| entry.1);
        found.ok_or_else(|| unknown("value", self.0, known.iter().map(|entry| entry.0)))
    }
}

impl Deserialize<'static> for Word {
    fn deserialize<D: Deserializer<'static>>(ron: D) -> std::result::Result<Self, D::Error> {
        ron.deserialize_identifier(Word(""))
    }
}

impl Visitor<'static> for Word {
    type Value = Self;

    fn expecting(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("a word")
    }

    fn visit_borrowed_str<E>(self, word: Text) -> std::result::Result<Self, E> {
        Ok(Self(word))
    }
}

/// A list that is short, and free to copy into each op of a group.
#[derive(Clone, Copy)]
pub struct List<T: 'static>(pub &'static [T]);

impl<T: Deserialize<'static>> Deserialize<'static> for List<T> {
    fn deserialize<D: Deserializer<'static>>(ron: D) -> std::result::Result<Self, D::Error> {
        let items = Vec::deserialize(ron)?;
        match items.len() > LIST_ITEMS {
            true => Err(serde::de::Error::custom(format!("it has over {LIST_ITEMS} items"))),
            false => Ok(Self(items.leak())),
        }
    }
}

/// The items of a list that may be missing.
pub fn items<T>(list: Option<List<T>>) -> &'static [T] {
    list.map_or(&[], |list| list.0)
}

/// Where a record is, and whether it is worth checking further.
#[derive(Clone, Copy, Default)]
pub struct Status {
    /// The name of its first field.
    pub at: Text,
    pub has_bad_field: bool,
}

/// A struct of the schema.
pub trait Record {
    /// What RON may call the struct.
    fn name(&self) -> &'static str;
    /// Each field, with a value such as it wants.
    fn fields(&self) -> &'static [(&'static str, &'static str)];
    fn status(&mut self) -> &mut Status;
    /// The field `key`, if it is a list of records.
    fn records(&mut self, key: &str) -> Option<&mut dyn Records>;
    /// Reads any other field.
    fn set(&mut self, key: &str, value: Text, blame: Blame);
}

/// Takes some text that is not the value it should be, and the reason.
pub type Blame<'a> = &'a mut dyn FnMut(Text, ron::error::SpannedError);

/// What a field holds.
pub trait Value: Sized {
    fn read(text: Text, blame: Blame) -> Option<Self>;
}

macro_rules! read_whole {
    ($($ty:ty $(where $inner:ident)?),*) => {$(
        impl$(<$inner: Deserialize<'static>>)? Value for $ty {
            fn read(text: Text, blame: Blame) -> Option<Self> {
                value(text).map_err(|error| blame(text, error)).ok()
            }
        }
    )*};
}

read_whole!(bool, String, Text, (u32, Text), (Text, u32), (Text, Text), Option<T> where T);

/// A bad item is left out, so that the others are still checked.
impl<T: Value> Value for Vec<T> {
    fn read(text: Text, blame: Blame) -> Option<Self> {
        let items: Vec<&RawValue> = value(text).map_err(|error| blame(text, error)).ok()?;
        Some(items.iter().filter_map(|item| T::read(item.get_ron(), blame)).collect())
    }
}

pub trait Records {
    fn add(&mut self) -> &mut dyn Record;
}

impl<R: Record + Default> Records for Vec<R> {
    fn add(&mut self) -> &mut dyn Record {
        self.push_mut(R::default())
    }
}

fn options() -> ron::Options {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.with_recursion_limit(RON_DEPTH)
}

pub fn value<T: Deserialize<'static>>(text: Text) -> ron::error::SpannedResult<T> {
    options().from_str(text)
}

/// Fills `file` from `text`. It fails only where the text is no RON.
pub fn parse(text: Text, file: &mut dyn Record, faults: &mut Faults) -> Result<()> {
    const FORM: &str =
        r#"a table is RON, as in `(ops: [(opcode: 900, name: "Mine", sig: "fn()")])`"#;
    if text.len() > FILE_BYTES {
        let message = format!("the file is over the limit of {} KiB", FILE_BYTES >> 10);
        return Err(fault(text, message, "split it into several files"));
    }

    options().from_str_seed(text, Fields(file, faults)).map_err(|error| {
        let at = place(text, &error);
        match error.code {
            ron::Error::ExceededRecursionLimit => {
                fault(at, format!("the table nests more than {RON_DEPTH} deep"), "use fewer groups")
            }
            code => fault(at, code.to_string(), FORM),
        }
    })
}

/// The rest of `text`, from the token that `error` is about.
fn place(text: Text, error: &ron::error::SpannedError) -> Text {
    let start = error.span.start;
    let lines = text.split_inclusive('\n').take(start.line.saturating_sub(1));
    let mut rest = text[lines.map(str::len).sum()..].chars();
    rest.by_ref().take(start.col.saturating_sub(1)).for_each(drop);
    rest.as_str().trim_start()
}

fn wrong_value(key: Text, example: &str, value: Text, error: ron::error::SpannedError) -> Fault {
    let at = place(value, &error);
    match error.code {
        ron::Error::InvalidValueForType { expected, .. } if expected == "a borrowed string" => {
            fault(at, "this string holds a backslash", "only a `doc` may have escapes")
        }
        code => fault(
            at,
            format!("`{key}` cannot be this: {code}"),
            format!("write it as in `{key}: {example}`"),
        ),
    }
}

/// Reads the fields of one record.
struct Fields<'a>(&'a mut dyn Record, &'a mut Faults);

impl DeserializeSeed<'static> for Fields<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'static>>(self, ron: D) -> std::result::Result<(), D::Error> {
        ron.deserialize_struct(self.0.name(), &[], self)
    }
}

impl Visitor<'static> for Fields<'_> {
    type Value = ();

    fn expecting(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("fields in round brackets")
    }

    fn visit_map<A: MapAccess<'static>>(self, mut map: A) -> std::result::Result<(), A::Error> {
        let Self(record, faults) = self;
        let fields = record.fields();
        let mut is_seen = vec![false; fields.len()];
        while let Some(Word(key)) = map.next_key()? {
            if record.status().at.is_empty() {
                record.status().at = key;
            }
            let position = fields.iter().position(|field| field.0 == key);
            let is_new = position.is_some_and(|at| !std::mem::replace(&mut is_seen[at], true));
            if let Some(records) = record.records(key).filter(|_| is_new) {
                map.next_value_seed(Elements(records, faults))?;
                continue;
            }

            let value = map.next_value::<&RawValue>()?.get_ron();
            let mut is_bad = false;
            let mut report = |fault| {
                faults.add("", fault);
                is_bad = true;
            };
            match position {
                None => report(unknown("field", key, fields.iter().map(|field| field.0))),
                Some(_) if !is_new => {
                    report(fault(key, format!("field `{key}` is repeated"), "remove one of them"))
                }
                Some(at) => record.set(key, value, &mut |text, error| {
                    report(wrong_value(key, fields[at].1, text, error))
                }),
            }
            record.status().has_bad_field |= is_bad;
        }
        Ok(())
    }
}

/// Reads a list of records.
struct Elements<'a>(&'a mut dyn Records, &'a mut Faults);

impl DeserializeSeed<'static> for Elements<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'static>>(self, ron: D) -> std::result::Result<(), D::Error> {
        ron.deserialize_seq(self)
    }
}

impl Visitor<'static> for Elements<'_> {
    type Value = ();

    fn expecting(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'static>>(self, mut list: A) -> std::result::Result<(), A::Error> {
        while list.next_element_seed(Element(self.0, self.1))?.is_some() {}
        Ok(())
    }
}

/// Reads the next record of a list, if there is one.
struct Element<'a>(&'a mut dyn Records, &'a mut Faults);

impl DeserializeSeed<'static> for Element<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'static>>(self, ron: D) -> std::result::Result<(), D::Error> {
        Fields(self.0.add(), self.1).deserialize(ron)
    }
}
