//! Errors and warnings, with their places in text or in bytes.

mod caller;
#[cfg_attr(feature = "snippets", path = "snippets.rs")]
#[cfg_attr(not(feature = "snippets"), path = "plain.rs")]
mod render;
mod site;

use std::fmt::{self, Display, Formatter, Write};
use std::sync::{Arc, OnceLock};

pub(crate) use dxil_ops_codegen::closest;

use crate::limits;
pub(crate) use caller::Caller;
pub(crate) use site::{Site, SourceLine};

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A text file that diagnostics quote, or bitcode, which has sites in place of text.
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    line_starts: OnceLock<Vec<usize>>,
    sites: Vec<Site>,
}

impl Source {
    pub fn new(name: &str, text: impl Into<String>) -> Arc<Self> {
        Self::with(name, text.into(), Vec::new())
    }

    pub fn of_sites(name: &str, sites: Vec<Site>) -> Arc<Self> {
        Self::with(name, String::new(), sites)
    }

    fn with(name: &str, text: String, sites: Vec<Site>) -> Arc<Self> {
        Arc::new(Self { name: name.to_owned(), text, line_starts: OnceLock::new(), sites })
    }
}

/// A byte offset in a [`Source`], or one of its sites. The default is no place at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span(u32);

impl Span {
    pub fn new(offset: usize) -> Self {
        Self(u32::try_from(offset + 1).unwrap_or(0))
    }

    pub fn offset(self) -> Option<usize> {
        Some(self.0.checked_sub(1)? as usize)
    }
}

#[derive(Clone)]
struct Position {
    source: Arc<Source>,
    offset: usize,
}

impl Position {
    fn new(source: Option<&Arc<Source>>, span: Span) -> Option<Self> {
        let source = source?.clone();
        let mut offset = span.offset()?;
        if offset >= source.sites.len() {
            offset = source.text.floor_char_boundary(offset);
        }
        Some(Self { source, offset })
    }

    fn site(&self) -> Option<&Site> {
        self.source.sites.get(self.offset)
    }

    fn source_line(&self) -> Option<&SourceLine> {
        self.site()?.line.as_ref()
    }

    /// The line's number, its text, and the offset within it.
    fn line(&self) -> (usize, &str, usize) {
        let text = &self.source.text;
        let starts =
            || [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
        let starts = self.source.line_starts.get_or_init(starts);
        let number = starts.partition_point(|&start| start <= self.offset);
        let start = starts[number - 1];
        let line = text[start..].lines().next().unwrap_or("");
        (number, line, line.len().min(self.offset - start))
    }

    fn line_and_column(&self) -> (usize, usize) {
        let (number, line, offset) = self.line();
        (number, line[..offset].chars().count() + 1)
    }
}

/// As [`Diagnostic::visible`], but each `layout` stays as it is.
fn visible_around(text: &str, layout: &str) -> String {
    text.split(layout).map(Diagnostic::visible).collect::<Vec<_>>().join(layout)
}

/// One problem, or one warning. `Display` shows it with its source line.
#[derive(Clone)]
pub struct Diagnostic {
    warning: bool,
    rule: Option<&'static str>,
    message: String,
    place: Option<Position>,
    /// The file of a problem that has no place in text.
    file: Option<String>,
    byte_offset: Option<usize>,
    /// The line that a builder's code comes from, if there is no text to quote.
    caller: Option<SourceLine>,
    notes: Vec<(String, Option<Position>)>,
    help: Option<String>,
}

impl Diagnostic {
    /// What is wrong, without its place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The name of the validation rule that is broken, such as `INSTR.OLOAD`.
    pub fn rule(&self) -> Option<&str> {
        self.rule
    }

    /// The name of the file in which the problem lies. For bitcode with debug information, that is
    /// the source file.
    pub fn file(&self) -> Option<&str> {
        if let Some(at) = self.place.as_ref().and_then(Position::source_line) {
            return Some(&at.file);
        }
        self.place
            .as_ref()
            .map(|place| &place.source.name)
            .or(self.file.as_ref())
            .map(String::as_str)
            .or(self.caller.as_ref().map(|caller| &*caller.file))
    }

    /// The line and the column in text, both counted from 1.
    pub fn position(&self) -> Option<(usize, usize)> {
        if let Some(caller) = &self.caller {
            return Some((caller.line as usize, caller.column as usize));
        }
        let place = self.place.as_ref()?;
        match place.site() {
            Some(site) => site.line.as_ref().map(|at| (at.line as usize, at.column as usize)),
            None => Some(place.line_and_column()),
        }
    }

    /// The offset in binary input.
    pub fn byte_offset(&self) -> Option<usize> {
        self.byte_offset
    }

    /// Further facts, such as the entry point that reaches the problem.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().map(|(note, _)| note.as_str())
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// `text` as a diagnostic shows it: with its code for each [invisible](Self::is_invisible)
    /// character, so that a name from a file neither hides anything nor steers the terminal.
    ///
    /// ```
    /// assert_eq!(dxil_lowering::Diagnostic::visible("é\u{1b}[2J"), "é<U+001B>[2J");
    /// ```
    pub fn visible(text: &str) -> String {
        let mut shown = String::with_capacity(text.len());
        for character in text.chars() {
            match Self::is_invisible(character) {
                true => _ = write!(shown, "<U+{:04X}>", u32::from(character)),
                false => shown.push(character),
            }
        }
        shown
    }

    /// Whether `character` is a control, a space other than the usual, or one that Unicode says
    /// to draw as nothing.
    pub fn is_invisible(character: char) -> bool {
        let is_ignorable = matches!(
            u32::from(character),
            0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F
                | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFE00..=0xFE0F
                | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFFB | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A
                | 0xE0000..=0xE0FFF
        );
        is_ignorable || character.is_control() || (character.is_whitespace() && character != ' ')
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let is_quoted =
            |file: &&String| self.place.as_ref().is_some_and(|at| at.source.name == **file);
        let file =
            self.file.as_ref().filter(|file| !is_quoted(file)).map(|file| format!("{file}: "));
        let file = self.caller.as_ref().map(|caller| format!("{caller}: ")).or(file);
        let byte = self.byte_offset.map(|offset| format!("at byte {offset} ({offset:#x}): "));
        let message = file.unwrap_or_default() + &byte.unwrap_or_default() + &self.message;

        // An indented line continues a text. Any other line feed comes from a name.
        let show = |level, rule, text, place: &Option<Position>| {
            let text = visible_around(text, "\n  ");
            match place.as_ref().and_then(|at| Some((&at.source.name, at.site()?))) {
                Some((file, site)) => {
                    let origin = Diagnostic::visible(&format!("{file}, {site}"));
                    format!("{}\n --> {origin}", render::message(level, rule, &text, None))
                }
                None => render::message(level, rule, &text, place.as_ref()),
            }
        };

        let level = if self.warning { "warning" } else { "error" };
        f.write_str(&show(level, self.rule, &message, &self.place))?;
        for (note, place) in &self.notes {
            write!(f, "\n{}", show("note", None, note, place))?;
        }
        self.help.iter().try_for_each(|help| write!(f, "\n{}", show("help", None, help, &None)))
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

/// Why input was refused: all the problems that one run could find, and at least one.
#[derive(Clone)]
#[expect(clippy::box_collection, reason = "with one word for the error, results fit registers")]
pub struct Error(Box<Vec<Diagnostic>>);

impl Error {
    /// The problems, in the order in which they were found.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    /// Names the file of the problems that name none, such as those in a container.
    #[must_use]
    pub fn in_file(self, name: &str) -> Self {
        self.each(|problem| _ = problem.file.get_or_insert_with(|| name.to_owned()))
    }

    /// A problem of your own, for a front end whose errors should look like the library's.
    /// A line of `message` that starts with two spaces continues the one before it.
    pub fn from_message(message: impl Into<String>) -> Self {
        Self::new(message)
    }

    /// Puts the problems that have no place at the byte `offset` in `text`, which is that of `file`.
    #[must_use]
    pub fn in_text(self, file: &str, text: &str, offset: usize) -> Self {
        self.at(Some(&Source::new(file, text)), Span::new(offset.min(text.len())))
    }

    #[cold]
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::of(vec![Diagnostic {
            warning: false,
            rule: None,
            message: message.into(),
            place: None,
            file: None,
            byte_offset: None,
            caller: None,
            notes: Vec::new(),
            help: None,
        }])
    }

    /// For changing warnings as problems are changed.
    pub(crate) fn of(diagnostics: Vec<Diagnostic>) -> Self {
        Self(Box::new(diagnostics))
    }

    pub(crate) fn at_byte(offset: usize, message: impl Into<String>) -> Self {
        Self::new(message).each(|problem| problem.byte_offset = Some(offset))
    }

    /// Gives a place to the problems that have none.
    pub(crate) fn at(self, source: Option<&Arc<Source>>, span: Span) -> Self {
        self.each(|problem| {
            problem.place = problem.place.take().or_else(|| Position::new(source, span))
        })
    }

    /// Trades each problem's place in text, or its lack of one, for what a builder's code comes from.
    pub(crate) fn at_callers<'a>(
        mut self,
        caller: impl Fn(Option<usize>) -> Option<&'a Caller>,
    ) -> Self {
        // One call may have become an instruction for each lane.
        let mut seen = rustc_hash::FxHashSet::default();
        let offset = |problem: &Diagnostic| problem.place.as_ref().map(|place| place.offset);
        self.0.retain(|problem| seen.insert((problem.message.clone(), offset(problem))));
        self.each(|problem| {
            let caller = caller(problem.place.take().map(|place| place.offset));
            problem.place = caller.and_then(Caller::position);
            problem.caller = caller.filter(|_| problem.place.is_none()).map(Caller::line);
            problem.notes.iter_mut().for_each(|(_, place)| *place = None);
        })
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        let help = help.into();
        self.each(|problem| problem.help = Some(help.clone()))
    }

    pub(crate) fn note(
        self,
        note: impl Into<String>,
        source: Option<&Arc<Source>>,
        span: Span,
    ) -> Self {
        let note = (note.into(), Position::new(source, span));
        self.each(|problem| problem.notes.push(note.clone()))
    }

    pub(crate) fn rule(self, rule: &'static str) -> Self {
        self.each(|problem| problem.rule = Some(rule))
    }

    /// Puts `context` and a colon before each message.
    pub(crate) fn context(self, context: impl Display) -> Self {
        self.each(|problem| problem.message = format!("{context}: {}", problem.message))
    }

    pub(crate) fn into_warnings(self) -> Vec<Diagnostic> {
        *self.each(|problem| problem.warning = true).0
    }

    /// Runs through all of `results`, and fails with the problems of all that failed.
    pub(crate) fn gather(results: impl IntoIterator<Item = Result<()>>) -> Result<()> {
        let mut problems = Vec::new();
        for mut error in results.into_iter().filter_map(Result::err) {
            problems.append(&mut error.0);
        }
        if problems.is_empty() { Ok(()) } else { Err(Self::of(problems)) }
    }

    fn each(mut self, change: impl FnMut(&mut Diagnostic)) -> Self {
        self.0.iter_mut().for_each(change);
        self
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for (position, problem) in self.0.iter().enumerate().take(limits::PRINTED_DIAGNOSTICS) {
            write!(f, "{}{problem}", if position > 0 { "\n\n" } else { "" })?;
        }
        match self.0.len().saturating_sub(limits::PRINTED_DIAGNOSTICS) {
            0 => Ok(()),
            more => write!(f, "\n\nerror: {more} more problems are not shown"),
        }
    }
}

/// As `Display`, so that `unwrap` and a `main` that returns an error show something readable.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
