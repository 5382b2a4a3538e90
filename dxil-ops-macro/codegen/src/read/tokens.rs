//! The tokens of signatures and rules. Each is a slice of the file, so a fault knows its column.

use dxil_ops_model::{LETTERS, Literal, Scalars, ShaderModel};

use super::error::{Fault, Result, fault};
use super::leak_str;
use crate::limits::{LIST_ITEMS, NAME_BYTES};

#[derive(Clone, Copy)]
pub struct Tokens {
    rest: &'static str,
}

fn is_word_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '.'
}

impl Tokens {
    pub fn new(text: &'static str) -> Self {
        Self { rest: text }
    }

    /// A word, which may hold dots; a number; `->`; or one other character. Empty at the end.
    pub fn next(&mut self) -> &'static str {
        let text = self.rest.trim_start();
        let is_number = is_number(text);
        let mut previous = 'e';
        let in_word = |c: char| {
            let is_sign = c == '-' && is_number && previous == 'e';
            previous = c;
            is_word_char(c) || is_sign
        };
        let length = match text.len() - text.trim_start_matches(in_word).len() {
            0 if text.starts_with("->") => 2,
            0 => text.chars().next().map_or(0, char::len_utf8),
            length => length,
        };
        let token;
        (token, self.rest) = text.split_at(length);
        token
    }

    pub fn peek(&self) -> &'static str {
        { *self }.next()
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.peek() == token && self.next() == token
    }

    pub fn expected(&self, what: &str, hint: &str) -> Fault {
        match self.peek() {
            end @ "" => fault(end, format!("expected {what}, but the string ends"), hint),
            found => fault(found, format!("expected {what}, found `{found}`"), hint),
        }
    }

    pub fn expect(&mut self, token: &str, hint: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.expected(&format!("`{token}`"), hint)) }
    }

    pub fn end(&self, hint: &str) -> Result<()> {
        if self.peek().is_empty() { Ok(()) } else { Err(self.expected("no more", hint)) }
    }

    /// A word that starts with a letter or an underscore.
    pub fn name(&mut self, hint: &str) -> Result<&'static str> {
        match self.peek().starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            true => Ok(self.next()),
            false => Err(self.expected("a name", hint)),
        }
    }

    /// A name, and the `<...>` after it if there is one.
    pub fn generic_name(&mut self, hint: &str) -> Result<&'static str> {
        let start = self.rest.trim_start();
        self.name(hint)?;
        if self.eat("<") {
            self.name(hint)?;
            self.expect(">", hint)?;
        }
        Ok(self.since(start))
    }

    /// The part of `text`, which ends where these tokens do, that has been read.
    pub fn since(&self, text: &'static str) -> &'static str {
        &text[..text.len() - self.rest.len()]
    }

    /// Items with commas between them, up to and including `close`.
    pub fn list<T>(
        &mut self,
        close: &str,
        hint: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if items.len() == LIST_ITEMS {
                let hint = format!("a list holds at most {LIST_ITEMS} items");
                return Err(fault(self.peek(), "this list is too long", hint));
            }
            items.push(item(self)?);
            if self.peek() != close && !self.eat(",") {
                return Err(self.expected(&format!("`,` or `{close}`"), hint));
            }
        }
        Ok(items)
    }
}

/// Checks a name that becomes a Rust and a C identifier.
pub fn identifier(name: &'static str, what: &str) -> Result<&'static str> {
    if name.len() > NAME_BYTES {
        return Err(fault(
            name,
            format!("this name is over {NAME_BYTES} bytes long"),
            "shorten it",
        ));
    }
    let is_valid = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    let hint = "start with a letter, and go on with ASCII letters, digits and underscores";
    is_valid
        .then_some(name)
        .ok_or_else(|| fault(name, format!("`{name}` cannot name {what}"), hint))
}

/// Checks a name that becomes a Rust type, variant or constant.
pub fn capitalised(name: &'static str, what: &str) -> Result<&'static str> {
    let is_valid = identifier(name, what)?.starts_with(char::is_uppercase) && name != "Self";
    let hint = "start with a capital letter, and avoid `Self`";
    is_valid
        .then_some(name)
        .ok_or_else(|| fault(name, format!("`{name}` cannot name {what}"), hint))
}

pub fn shader_model(text: &'static str) -> Result<ShaderModel> {
    // A container has four bits for it, and 15 marks a library that is only for linking.
    let minor = text.strip_prefix("6.").and_then(|minor| minor.parse().ok()).filter(|&it| it < 15);
    minor.map(|minor| ShaderModel::new(6, minor)).ok_or_else(|| {
        fault(
            text,
            format!("`{text}` is no shader model"),
            "write it as in \"6.6\", up to \"6.14\"",
        )
    })
}

/// The scalars that `letters` names. Those in `also` are left for the caller.
pub fn scalars(letters: &'static str, also: &str) -> Result<Scalars> {
    let letters_to_read = letters.char_indices().filter(|&(_, letter)| !also.contains(letter));
    letters_to_read
        .map(|(at, letter)| {
            let known = LETTERS.iter().find(|known| known.0 == letter);
            known.map(|known| known.1).ok_or_else(|| {
                let hint = "h, f and d are the floats; 1, 8, w, i and l are i1 to i64";
                fault(&letters[at..], format!("unknown overload letter `{letter}`"), hint)
            })
        })
        .collect()
}

/// The function that a pattern starts with. A mangled name may hold nearly any character.
pub fn function_name(pattern: &'static str) -> &'static str {
    let text = pattern.trim_start().trim_start_matches('@');
    let ends_name = |c: char| c.is_whitespace() || c.is_control() || "()`".contains(c);
    &text[..text.find(ends_name).unwrap_or(text.len())]
}

pub fn is_number(word: &str) -> bool {
    word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
}

pub const fn float_literal(value: f64) -> Literal {
    Literal::Float(value.to_bits())
}

pub fn number(word: &str) -> Option<Literal> {
    if !is_number(word) {
        return None;
    }
    match word.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok().map(|bits| Literal::Int(bits as i64)),
        None => word.parse().map(Literal::Int).ok().or_else(|| {
            word.parse().ok().filter(|value: &f64| value.is_finite()).map(float_literal)
        }),
    }
}

/// `text` with each run of white space and control characters as one space.
pub fn one_line(text: &str) -> &'static str {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    leak_str(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}
