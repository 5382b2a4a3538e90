//! One description of a YAML mapping that serves both directions.
//!
//! A schema function names each key with the variable that it stands for. When the [`Map`] is being
//! written the variable is copied into it, and when it is being read the variable is set. So the
//! two directions cannot drift apart, and a key that no one asked for is always an error.

use std::fmt::Display;

use super::node::{Entry, Node, Place, Radix, boolean, number};
use crate::error::{Error, Result, closest};

/// The names of an enumeration's codes, or of the masks in a set of flags.
pub(super) type Names = &'static [(u64, &'static str)];

pub(super) struct Map {
    /// Where the mapping starts, if it is being read.
    reading: Option<Place>,
    /// The entries not yet read, or those written so far.
    entries: Vec<Entry>,
    asked: Vec<&'static str>,
}

impl Map {
    pub fn write(schema: impl FnOnce(&mut Self) -> Result<()>) -> Result<Node> {
        let mut map = Self { reading: None, entries: Vec::new(), asked: Vec::new() };
        schema(&mut map)?;
        Ok(Node::Map(map.entries))
    }

    pub fn read<T>(
        node: Node,
        place: &Place,
        schema: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let entries = match node {
            Node::Map(entries) => entries,
            Node::Empty => Vec::new(),
            _ => return Err(place.error("expected keys with their values")),
        };
        let mut map = Self { reading: Some(place.clone()), entries, asked: Vec::new() };
        let value = schema(&mut map).map_err(|error| place.locate(error))?;
        let Some(Entry { key, place, .. }) = map.entries.first() else { return Ok(value) };
        if map.asked.contains(&key.as_str()) {
            return Err(place.error(format!("`{key}` is given twice")));
        }
        Err(place.error(format!("`{key}` is not a key here")).help(suggestion(key, map.asked)))
    }

    /// Whether the mapping is being read, and has this key left.
    pub fn has(&self, key: &str) -> bool {
        self.reading.is_some() && self.entries.iter().any(|entry| entry.key == key)
    }

    pub fn required(&mut self, key: &'static str) -> Slot<'_> {
        Slot { required: true, ..self.optional(key) }
    }

    /// A key that is always written. Where it is left out, the variable keeps its value.
    pub fn optional(&mut self, key: &'static str) -> Slot<'_> {
        self.shown_if(true, key)
    }

    /// An optional key that is written only when it has something to say.
    pub fn shown_if(&mut self, shown: bool, key: &'static str) -> Slot<'_> {
        self.asked.push(key);
        Slot { map: self, key, required: false, shown }
    }

    /// One key for each flag, written if it is set or `show_clear`, and one for the unnamed bits.
    pub fn flags<T: Number>(
        &mut self,
        flags: &mut T,
        names: Names,
        show_clear: bool,
    ) -> Result<()> {
        for entry in &mut self.entries {
            if let Some((_, name)) = in_any_case(names, &entry.key) {
                entry.key = name.into();
            }
        }

        let mut bits: u64 = (*flags).into();
        let mut others = names.iter().fold(bits, |bits, (mask, _)| bits & !mask);
        for &(mask, name) in names {
            let mut set = bits & mask != 0;
            self.shown_if(set || show_clear, name).value(&mut set)?;
            bits |= if set { mask } else { 0 };
        }
        self.shown_if(others != 0, "OtherFlags").hex(&mut others)?;
        *flags = narrow(bits | others)?;
        Ok(())
    }
}

fn in_any_case(names: Names, word: &str) -> Option<(u64, &'static str)> {
    names.iter().copied().find(|(_, name)| name.eq_ignore_ascii_case(word))
}

fn suggestion(word: &str, known: Vec<&str>) -> String {
    match closest(word, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("expected one of {}", known.join(", ")),
    }
}

/// A key, waiting to be told what its value is.
pub(super) struct Slot<'a> {
    map: &'a mut Map,
    key: &'static str,
    required: bool,
    shown: bool,
}

impl Slot<'_> {
    /// Calls `write` or `read`, whichever fits the direction, or neither for a key that is left out.
    pub fn convert<T: ?Sized>(
        self,
        value: &mut T,
        write: impl FnOnce(&mut T) -> Result<Node>,
        read: impl FnOnce(&mut T, Node, &Place) -> Result<()>,
    ) -> Result<()> {
        let Self { map, key, required, shown } = self;
        let Some(start) = &map.reading else {
            if shown {
                map.entries.push(Entry {
                    key: key.into(),
                    place: Place::default(),
                    value: write(value)?,
                });
            }
            return Ok(());
        };
        if let Some(index) = map.entries.iter().position(|entry| entry.key == key) {
            let Entry { place, value: node, .. } = map.entries.remove(index);
            return read(value, node, &place).map_err(|error| place.locate(error));
        }
        if !required {
            return Ok(());
        }
        let misspelt = map.entries.iter().find(|entry| closest(&entry.key, [key]).is_some());
        Err(misspelt
            .map_or(start, |entry| &entry.place)
            .error(format!("the key `{key}` is missing")))
    }

    /// A scalar with a spelling of its own.
    pub fn word<T>(
        self,
        value: &mut T,
        write: impl FnOnce(&T) -> Node,
        read: impl FnOnce(&str) -> Result<T>,
    ) -> Result<()> {
        let key = self.key;
        let read = |value: &mut T, node, _: &Place| {
            let word = word(node)?;
            let absent = || Error::new(format!("`{key}` has no value"));
            *value = read(&word).map_err(|error| if word.is_empty() { absent() } else { error })?;
            Ok(())
        };
        self.convert(value, |value| Ok(write(value)), read)
    }

    pub fn value<T: Scalar>(self, value: &mut T) -> Result<()> {
        self.word(value, T::to_node, T::parse)
    }

    pub fn hex<T: Number>(self, value: &mut T) -> Result<()> {
        self.word(value, |&value| Node::Word(format!("{:#X}", value.into())), T::parse)
    }

    /// A code, by its name if it has one.
    pub fn named<T: Number>(self, value: &mut T, names: Names) -> Result<()> {
        let key = self.key;
        let write = |&value: &T| match names.iter().find(|&&(code, _)| code == value.into()) {
            Some(&(_, name)) => Node::Word(name.into()),
            None => value.to_node(),
        };
        let read = |word: &str| {
            let named = in_any_case(names, word).map(|(code, _)| code);
            narrow(named.or_else(|| number(word)).ok_or_else(|| {
                let help = suggestion(word, names.iter().map(|&(_, name)| name).collect());
                Error::new(format!("`{word}` is not a value of `{key}`")).help(help)
            })?)
        };
        self.word(value, write, read)
    }

    /// A size, count or offset that follows from the rest. Writes `computed`; returns what is read.
    pub fn derived(self, computed: impl TryInto<u32>) -> Result<Stated> {
        let key = self.key;
        let mut stated = Stated::default();
        let write = |_: &mut Stated| Ok(computed.try_into().unwrap_or(u32::MAX).to_node());
        self.convert(&mut stated, write, |stated, node, place| {
            *stated = Stated { key, value: Some(u32::parse(&word(node)?)?), place: place.clone() };
            Ok(())
        })?;
        Ok(stated)
    }

    pub fn numbers<T: Number>(self, values: &mut Vec<T>, radix: Radix) -> Result<()> {
        let read =
            |values: &mut Vec<T>, node, _: &Place| read_numbers(node).map(|read| *values = read);
        self.convert(values, |values| Ok(numbers_node(values, radix)), read)
    }

    /// A list of exactly as many numbers as `values` has.
    pub fn array<T: Number>(self, values: &mut [T], radix: Radix) -> Result<()> {
        let key = self.key;
        let read = |values: &mut [T], node, _: &Place| {
            let read = read_numbers(node)?;
            let wanted = values.len();
            if read.len() != wanted {
                return Err(Error::new(format!(
                    "`{key}` takes {wanted} numbers, not {}",
                    read.len()
                )));
            }
            values.copy_from_slice(&read);
            Ok(())
        };
        self.convert(values, |values| Ok(numbers_node(values, radix)), read)
    }

    /// A list of words for each of the four streams.
    pub fn streams(self, streams: &mut [Vec<u32>; 4]) -> Result<()> {
        let item = |words: &Vec<u32>| (Place::default(), numbers_node(words, Radix::Hex));
        let read = |streams: &mut [Vec<u32>; 4], node, _: &Place| {
            for (index, (place, node)) in items(node)?.into_iter().enumerate() {
                let stream = streams.get_mut(index);
                *stream.ok_or_else(|| place.error("there are only four streams"))? =
                    read_numbers(node)?;
            }
            Ok(())
        };
        self.convert(streams, |streams| Ok(Node::List(streams.iter().map(item).collect())), read)
    }

    pub fn mapping(self, mut schema: impl FnMut(&mut Map) -> Result<()>) -> Result<()> {
        self.convert(
            &mut schema,
            |schema| Map::write(schema),
            |schema, node, place| Map::read(node, place, schema),
        )
    }

    /// A list of mappings. Each item that is read starts as `blank`.
    pub fn list<T: Clone>(
        self,
        values: &mut Vec<T>,
        blank: T,
        mut schema: impl FnMut(&mut Map, &mut T) -> Result<()>,
    ) -> Result<()> {
        self.convert(
            &mut (values, &mut schema),
            |(values, schema)| {
                let item = |value| Ok((Place::default(), Map::write(|map| schema(map, value))?));
                values.iter_mut().map(item).collect::<Result<_>>().map(Node::List)
            },
            |(values, schema), node, _| {
                for (place, node) in items(node)? {
                    let mut value = blank.clone();
                    Map::read(node, &place, |map| schema(map, &mut value))?;
                    values.push(value);
                }
                Ok(())
            },
        )
    }
}

/// What the text says of a value that could be computed.
#[derive(Clone, Default)]
pub(super) struct Stated {
    key: &'static str,
    pub value: Option<u32>,
    place: Place,
}

impl Stated {
    /// The stated value, which must be at least `needed`, or else `needed`.
    pub fn at_least(&self, needed: usize) -> Result<usize> {
        let value = self.value.map_or(needed, |value| value as usize);
        self.require(value >= needed, format_args!("at least {needed}")).map(|()| value)
    }

    /// Refuses a stated value that the layout has no way to honour.
    pub fn exactly(&self, computed: usize) -> Result<()> {
        self.require(self.value.is_none_or(|value| value as usize == computed), computed)
    }

    fn require(&self, holds: bool, wanted: impl Display) -> Result<()> {
        if holds {
            return Ok(());
        }
        let error = self.place.error(format!("`{}` must be {wanted} for these contents", self.key));
        Err(error.help("sizes, counts and offsets that are left out are computed"))
    }
}

fn word(node: Node) -> Result<String> {
    match node {
        Node::Word(word) | Node::Text(word) => Ok(word),
        Node::Empty => Ok(String::new()),
        _ => Err(Error::new("expected a single value")),
    }
}

fn items(node: Node) -> Result<Vec<(Place, Node)>> {
    match node {
        Node::List(items) => Ok(items),
        Node::Empty => Ok(Vec::new()),
        _ => Err(Error::new("expected a list, with `-` before each item")),
    }
}

fn numbers_node<T: Number>(values: &[T], radix: Radix) -> Node {
    Node::Numbers(values.iter().map(|&value| value.into() as u32).collect(), radix)
}

fn read_numbers<T: Number>(node: Node) -> Result<Vec<T>> {
    match node {
        Node::Numbers(numbers, _) => {
            numbers.into_iter().map(|number| narrow(number.into())).collect()
        }
        Node::List(items) if items.is_empty() => Ok(Vec::new()),
        Node::Empty => Ok(Vec::new()),
        _ => Err(Error::new("expected a list of numbers, such as `[ 0x1, 0x2 ]`")),
    }
}

fn narrow<T: Number>(number: u64) -> Result<T> {
    let bits = 8 * size_of::<T>();
    T::try_from(number).map_err(|_| Error::new(format!("{number} does not fit in {bits} bits")))
}

pub(super) trait Scalar: Sized {
    fn to_node(&self) -> Node;
    fn parse(word: &str) -> Result<Self>;
}

pub(super) trait Number: Copy + Into<u64> + TryFrom<u64> {}
impl Number for u8 {}
impl Number for u16 {}
impl Number for u32 {}
impl Number for u64 {}

impl<T: Number> Scalar for T {
    fn to_node(&self) -> Node {
        Node::Word((*self).into().to_string())
    }

    fn parse(word: &str) -> Result<Self> {
        narrow(
            number(word)
                .ok_or_else(|| Error::new(format!("`{word}` is not an unsigned number")))?,
        )
    }
}

impl Scalar for bool {
    fn to_node(&self) -> Node {
        Node::Word(self.to_string())
    }

    fn parse(word: &str) -> Result<Self> {
        boolean(word).ok_or_else(|| Error::new(format!("`{word}` is neither `true` nor `false`")))
    }
}

impl Scalar for f32 {
    /// The shortest digits that read back as the same value.
    fn to_node(&self) -> Node {
        Node::Word(format!("{self:?}").trim_end_matches(".0").into())
    }

    fn parse(word: &str) -> Result<Self> {
        // YAML's own `.inf` and `.nan` are Rust's with a dot.
        let has_digits = word.contains(|c: char| c.is_ascii_digit());
        let spelling = if has_digits { word.into() } else { word.replacen('.', "", 1) };
        match spelling.parse::<f32>() {
            Ok(value) if value.is_finite() || !has_digits => Ok(value),
            Ok(_) => Err(Error::new(format!("{word} does not fit in a 32-bit float"))),
            Err(_) => Err(Error::new(format!("`{word}` is not a number"))),
        }
    }
}

impl Scalar for String {
    fn to_node(&self) -> Node {
        Node::Text(self.clone())
    }

    fn parse(word: &str) -> Result<Self> {
        if word.contains('\0') {
            return Err(Error::new("a zero byte would end this string early"));
        }
        Ok(word.into())
    }
}
