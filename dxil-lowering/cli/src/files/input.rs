//! Reading a file, and decoding it as text.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs::File;
use std::io::{self, Read};
use std::mem;
use std::path::Path;

use dxil_lowering::{Container, Diagnostic, Error, MAX_INPUT_BYTES, Module};

use super::{is_standard_stream, name};
use crate::failure::{Failure, Outcome};

pub struct Input {
    pub name: String,
    /// Text that came as UTF-16 is UTF-8 here.
    pub bytes: Vec<u8>,
    /// Each line of the text that is not UTF-8, with the first byte at fault.
    stray_bytes: BTreeMap<usize, u8>,
}

impl Input {
    pub fn read(path: Option<&Path>) -> Outcome<Self> {
        let name = Self::name_of(path);
        let path = path.filter(|path| !is_standard_stream(path));
        match read_limited(path).and_then(without_byte_order_mark) {
            Ok(bytes) => Ok(Self { name, bytes, stray_bytes: BTreeMap::new() }),
            Err(error) => {
                let name = Diagnostic::visible(&name);
                Err(Failure::rejected(format!("cannot read {name}: {error}")))
            }
        }
    }

    pub fn name_of(path: Option<&Path>) -> String {
        path.filter(|path| !is_standard_stream(path)).map_or("<stdin>".into(), name)
    }

    /// The name as a message shows it.
    pub fn shown(&self) -> String {
        Diagnostic::visible(&self.name)
    }

    pub fn take_container(&mut self) -> Result<Container, Error> {
        Container::from_bytes(mem::take(&mut self.bytes))
    }

    /// Takes the bytes as LLVM's bitcode or text, whichever they are.
    pub fn take_module(&mut self) -> Result<Module, Error> {
        if Module::is_bitcode(&self.bytes) {
            return Module::from_bitcode(&self.name, &mem::take(&mut self.bytes));
        }
        let text = self.take_text();
        Module::parse(&self.name, text)
    }

    /// Takes the bytes as text, with `\E9` for one that is not UTF-8. That is harmless in a comment.
    /// In a string LLVM reads it as the very byte, and RON refuses it.
    pub fn take_text(&mut self) -> String {
        self.decode(|text, byte| {
            // A backslash that stands alone would take ours for its pair.
            let backslashes = text.len() - text.trim_end_matches('\\').len();
            let pair = if backslashes % 2 == 1 { "\\" } else { "" };
            _ = write!(text, "{pair}\\{byte:02X}");
        })
    }

    /// Takes the bytes as YAML, with U+FFFD for one that is not UTF-8. Only a comment may hold that.
    pub fn take_yaml(&mut self) -> String {
        self.decode(|text, _| text.push(char::REPLACEMENT_CHARACTER))
    }

    fn decode(&mut self, spell_stray_byte: impl Fn(&mut String, u8)) -> String {
        let bytes = match String::from_utf8(mem::take(&mut self.bytes)) {
            Ok(text) => return text,
            Err(error) => error.into_bytes(),
        };

        let mut text = String::new();
        for (line, number) in bytes.split_inclusive(|&byte| byte == b'\n').zip(1..) {
            for chunk in line.utf8_chunks() {
                text.push_str(chunk.valid());
                for &byte in chunk.invalid() {
                    self.stray_bytes.entry(number).or_insert(byte);
                    spell_stray_byte(&mut text, byte);
                }
            }
        }
        text
    }

    /// `error`, saying which file it is about where it does not yet, and if its line was not UTF-8.
    pub fn blame(&self, error: Error) -> Failure {
        let error = error.in_file(&self.name);
        let mut lines = error.diagnostics().iter().filter_map(Diagnostic::position);
        match lines.find_map(|(line, _)| self.stray_bytes.get_key_value(&line)) {
            None => error.into(),
            Some((line, byte)) => Failure::rendered(format_args!(
                "{error}\nnote: line {line} has the byte {byte:#X}, so the file is not UTF-8; save it as that"
            )),
        }
    }
}

fn read_limited(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let limit = MAX_INPUT_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if let Some(path) = path {
        let file = File::open(path)?;
        bytes.try_reserve_exact(file.metadata()?.len().min(limit) as usize)?;
        file.take(limit).read_to_end(&mut bytes)?;
    } else {
        io::stdin().take(limit).read_to_end(&mut bytes)?;
    }

    if bytes.len() > MAX_INPUT_BYTES {
        let message = format!("it is over the limit of {} MiB", MAX_INPUT_BYTES >> 20);
        return Err(io::Error::other(message));
    }
    Ok(bytes)
}

/// Turns text that starts with a byte-order mark into UTF-8 without one.
fn without_byte_order_mark(bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    match &bytes[..] {
        [0xEF, 0xBB, 0xBF, text @ ..] => Ok(text.to_vec()),
        [0xFF, 0xFE, text @ ..] => from_utf16(text, u16::from_le_bytes),
        [0xFE, 0xFF, text @ ..] => from_utf16(text, u16::from_be_bytes),
        _ => Ok(bytes),
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> io::Result<Vec<u8>> {
    let (pairs, odd_byte) = bytes.as_chunks();
    match char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>() {
        Ok(text) if odd_byte.is_empty() => Ok(text.into_bytes()),
        _ => Err(io::Error::other("it starts as UTF-16, but is not valid as that")),
    }
}
