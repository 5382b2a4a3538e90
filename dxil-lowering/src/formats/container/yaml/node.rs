//! A YAML document as a tree, read from text and printed as LLVM prints it.
//!
//! In this schema the scalars in a list are always numbers, and there is one for each byte of
//! bitcode. So such a list is one node.

use std::{fmt::Write, sync::Arc};

use granit_parser::{Event, Marker, Parser, ScalarStyle};

use crate::{
    error::{Error, Result, Source, Span},
    limits,
};

pub(super) const TAG: &str = "!dxcontainer";

/// Where a node was read. The nodes that we make ourselves have the default: nowhere.
#[derive(Clone, Default)]
pub(super) struct Place(Option<Arc<Source>>, Span);

impl Place {
    pub fn locate(&self, error: Error) -> Error {
        error.at(self.0.as_ref(), self.1)
    }

    pub fn error(&self, message: impl Into<String>) -> Error {
        self.locate(Error::new(message))
    }
}

#[derive(Clone)]
pub(super) struct Entry {
    pub key: String,
    pub place: Place,
    pub value: Node,
}

#[derive(Clone)]
pub(super) enum Node {
    /// A key with nothing after it.
    Empty,
    /// A number, a flag or the name of a code. Everything that is read is one of these.
    Word(String),
    /// Free text, which printing quotes if it could be taken for anything else.
    Text(String),
    Numbers(Vec<u32>, Radix),
    List(Vec<(Place, Node)>),
    Map(Vec<Entry>),
}

impl Node {
    /// What this counts against the limit on values. Long text counts as several, since a part can
    /// use one name many times.
    pub fn weight(&self) -> usize {
        1 + match self {
            Self::Text(text) => text.len() / 32,
            Self::List(items) => items.iter().map(|(_, item)| item.weight()).sum(),
            Self::Map(entries) => entries.iter().map(|entry| entry.value.weight()).sum(),
            Self::Empty | Self::Word(_) | Self::Numbers(..) => 0,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum Radix {
    Decimal,
    Hex,
}

/// A number as LLVM reads one: decimal, or after `0x`, `0b`, `0o` or an octal `0`.
pub(super) fn number(word: &str) -> Option<u64> {
    let (digits, radix) = match word.as_bytes() {
        [b'0', b'x' | b'X', ..] => (&word[2..], 16),
        [b'0', b'b' | b'B', ..] => (&word[2..], 2),
        [b'0', b'o', ..] => (&word[2..], 8),
        [b'0', ..] => (word, 8),
        _ => (word, 10),
    };
    u64::from_str_radix(digits, radix).ok()
}

pub(super) fn boolean(word: &str) -> Option<bool> {
    match word.to_ascii_lowercase().as_str() {
        "true" | "yes" | "y" | "on" => Some(true),
        "false" | "no" | "n" | "off" => Some(false),
        _ => None,
    }
}

/// Reads the one document in `source`.
pub(super) fn parse(source: &Arc<Source>) -> Result<(Place, Node)> {
    let place = |marker: &Marker| {
        Place(Some(source.clone()), marker.byte_offset().map(Span::new).unwrap_or_default())
    };
    let is_damaged = |span: &granit_parser::Span| {
        let spelling = span.byte_range().and_then(|range| source.text.get(range));
        spelling.is_some_and(|spelling| spelling.contains(char::REPLACEMENT_CHARACTER))
    };
    let mut events = Parser::new_from_str(&source.text);
    let next = || loop {
        match events.next() {
            Some(Ok((Event::Scalar { .. }, span))) if is_damaged(&span) => {
                let error = place(&span.start)
                    .error("this holds U+FFFD, the mark of a byte that was not UTF-8");
                return Err(error.help(r#"if that character is meant, write "\uFFFD""#));
            }
            Some(Ok((event, span))) if event.is_node() => {
                return Ok(Some((event, place(&span.start))));
            }
            Some(Ok((Event::SequenceEnd { .. } | Event::MappingEnd { .. }, _))) | None => {
                return Ok(None);
            }
            Some(Ok(_)) => {}
            Some(Err(error)) => {
                return Err(place(error.marker()).error(format!("invalid YAML: {}", error.info())));
            }
        }
    };
    let mut builder = Builder { next, nodes: 0 };

    let (event, place) = (builder.next)()?.ok_or_else(|| Error::new("the YAML text is empty"))?;
    if let Event::MappingStart { tag: Some(tag), .. } = &event
        && tag.original() != TAG
    {
        return Err(place.error(format!("this is a `{}` document, not `{TAG}`", tag.original())));
    }
    let root = builder.node(event, &place, 0)?;
    if let Some((_, second)) = (builder.next)()? {
        let help = "put each container in a file of its own";
        return Err(second.error("a second YAML document starts here").help(help));
    }
    Ok((place, root))
}

struct Builder<Next> {
    /// Gives the event that starts the next node, or nothing at the end of a collection.
    next: Next,
    nodes: usize,
}

impl<'a, Next: FnMut() -> Result<Option<(Event<'a>, Place)>>> Builder<Next> {
    fn node(&mut self, event: Event, place: &Place, depth: usize) -> Result<Node> {
        self.nodes += 1;
        if self.nodes > limits::YAML_NODES || depth > limits::NESTING {
            let nodes = limits::YAML_NODES;
            let depth = limits::NESTING;
            return Err(place.error(format!("the YAML is past {nodes} values or {depth} levels")));
        }
        match event {
            Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. }
                if matches!(&*value, "" | "~") =>
            {
                Ok(Node::Empty)
            }
            Event::Scalar { value, .. } => Ok(Node::Word(value.into_owned())),
            Event::SequenceStart { .. } => self.list(depth),
            Event::MappingStart { .. } => self.map(depth),
            _ => Err(place.error("YAML aliases are not supported").help("write the value out")),
        }
    }

    fn list(&mut self, depth: usize) -> Result<Node> {
        let (mut numbers, mut items) = (Vec::new(), Vec::new());
        while let Some((event, place)) = (self.next)()? {
            if let Event::Scalar { value, .. } = &event {
                let number = number(value).and_then(|number| u32::try_from(number).ok());
                let problem = || place.error(format!("`{value}` is not a 32-bit number"));
                numbers.push(number.ok_or_else(problem)?);
            } else {
                items.push((place.clone(), self.node(event, &place, depth + 1)?));
            }
            if !numbers.is_empty() && !items.is_empty() {
                return Err(place.error("this list mixes numbers with other values"));
            }
        }
        Ok(if numbers.is_empty() { Node::List(items) } else { Node::Numbers(numbers, Radix::Hex) })
    }

    fn map(&mut self, depth: usize) -> Result<Node> {
        let mut entries = Vec::new();
        while let Some((event, place)) = (self.next)()? {
            let (Event::Scalar { value: key, .. }, Some((value, _))) = (event, (self.next)()?)
            else {
                return Err(place.error("a key must be a plain word"));
            };
            let value = self.node(value, &place, depth + 1)?;
            entries.push(Entry { key: key.into_owned(), place, value });
        }
        Ok(Node::Map(entries))
    }
}

/// LLVM's columns, so that a comparison with `obj2yaml` shows only real differences.
const KEY_WIDTH: usize = 16;
const WRAP_AFTER: usize = 70;

pub(super) fn print(root: &Node) -> String {
    let mut out = format!("--- {TAG}\n");
    print_node(root, 0, &mut out);
    out + "...\n"
}

/// Prints a node from the current column, and ends its line. Further lines start at `indent`.
fn print_node(node: &Node, indent: usize, out: &mut String) {
    let start_line = |out: &mut String, index| {
        out.extend(std::iter::repeat_n(' ', if index == 0 { 0 } else { indent }));
    };
    match node {
        Node::Map(entries) => {
            for (index, Entry { key, value, .. }) in entries.iter().enumerate() {
                start_line(out, index);
                let is_block = matches!(value, Node::Map(_))
                    || matches!(value, Node::List(items) if !items.is_empty());
                let _ = match is_block {
                    true => write!(out, "{key}:\n{:1$}", "", indent + 2),
                    false => {
                        write!(out, "{key}:{:1$}", "", KEY_WIDTH.saturating_sub(key.len()).max(1))
                    }
                };
                print_node(value, indent + 2, out);
            }
            return;
        }
        Node::List(items) if !items.is_empty() => {
            for (index, (_, item)) in items.iter().enumerate() {
                start_line(out, index);
                out.push_str("- ");
                print_node(item, indent + 2, out);
            }
            return;
        }
        Node::Empty | Node::List(_) => out.push_str("[]"),
        Node::Word(word) => out.push_str(word),
        Node::Text(text) => print_text(text, out),
        Node::Numbers(numbers, radix) => print_numbers(numbers, *radix, out),
    }
    out.push('\n');
}

fn print_numbers(numbers: &[u32], radix: Radix, out: &mut String) {
    let mut line_start = out.rfind('\n').map_or(0, |end| end + 1);
    out.push_str("[ ");
    let margin = " ".repeat(out.len() - line_start);
    for (index, number) in numbers.iter().enumerate() {
        if index > 0 {
            out.push_str(", ");
        }
        if out.len() - line_start > WRAP_AFTER {
            out.push('\n');
            line_start = out.len();
            out.push_str(&margin);
        }
        let _ = match radix {
            Radix::Decimal => write!(out, "{number}"),
            Radix::Hex => write!(out, "{number:#X}"),
        };
    }
    out.push_str(" ]");
}

fn print_text(text: &str, out: &mut String) {
    let is_printable = |c: char| matches!(c, ' '..='~');
    // Readers differ on what a number is, such as `1_0` or `0o7`, but none starts with a letter.
    let is_plain = text.trim_start_matches('_').starts_with(|c: char| c.is_ascii_alphabetic())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_.".contains(c))
        && !text.eq_ignore_ascii_case("null")
        && boolean(text).is_none()
        && text.parse::<f64>().is_err();
    if is_plain {
        out.push_str(text);
    } else if text.chars().all(is_printable) {
        let _ = write!(out, "'{}'", text.replace('\'', "''"));
    } else {
        out.push('"');
        for c in text.chars() {
            let _ = match u32::from(c) {
                _ if is_printable(c) && !matches!(c, '"' | '\\') => write!(out, "{c}"),
                code @ ..=0xFF => write!(out, "\\x{code:02X}"),
                code => write!(out, "\\U{code:08X}"),
            };
        }
        out.push('"');
    }
}
