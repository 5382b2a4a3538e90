//! Reads RON files and checks them. The macro, build scripts and run-time users all come here,
//! and so get the same checks and messages.

mod declarations;
mod error;
mod facts;
mod fields;
mod ops;
mod rule;
mod schema;
mod signature;
mod table;
mod tokens;

use dxil_ops_model::Table;

pub use self::error::Error;
use self::error::{Fault, Faults};
use self::schema::File;
#[cfg(feature = "export")]
pub use self::{
    facts::{default_function, is_plain_arithmetic},
    signature::overloads,
    tokens::shader_model,
};
use crate::collections::sorted;

/// Reads RON files, each given as its name and its text, into a `dxil_ops::Table`.
///
/// The table extends `base`, unless a file says `standalone: true`, and its rows replace those of
/// `base` that they meet. So do those of a later file. Like a generated table it is `'static`: its
/// memory, a few times the size of the text, is never freed. Read a table once.
///
/// ```
/// let text = r#"(ops: [(opcode: 900, name: "Twice", overloads: "f", sig: "fn(x: T) -> T")])"#;
/// let table = dxil_ops_codegen::read(&[("mine.ron", text)], None)?;
/// assert_eq!(table.get(900).map(|op| op.function()), Some("dx.op.twice"));
/// # Ok::<(), dxil_ops_codegen::Error>(())
/// ```
pub fn read(files: &[(&str, &str)], base: Option<&'static Table>) -> Result<&'static Table, Error> {
    read_as(Files::Stacked, files, base)
}

/// How the files of a table stand to each other.
#[derive(Clone, Copy, PartialEq)]
pub enum Files {
    /// The later one wins.
    Stacked,
    /// They are parts of one, so a repeat is an error.
    #[cfg_attr(not(feature = "emit"), allow(dead_code))]
    Parts,
}

pub fn read_as(
    how: Files,
    files: &[(&str, &str)],
    base: Option<&'static Table>,
) -> Result<&'static Table, Error> {
    let own = |text: &str| leak_str(text.trim_start_matches('\u{feff}').into());
    let sources: Vec<_> = files.iter().map(|&(name, text)| (name, own(text))).collect();

    let mut faults = Faults::default();
    let mut parse = |&(_, text): &(&str, &'static str)| {
        let mut file = File::default();
        let parsed = fields::parse(text, &mut file, &mut faults);
        faults.check("", || parsed).map(|()| file)
    };
    let files: Vec<_> = sources.iter().map(&mut parse).collect();
    // Without a file, whatever uses its rows would be blamed.
    let files: Option<Vec<_>> = files.into_iter().collect();
    let table = files.map(|files| table::check(files, how, base, &mut faults));

    match place(&faults.found, &sources) {
        Some(error) => Err(error),
        None => Ok(Box::leak(Box::new(table.expect("a file that is not read has a fault")))),
    }
}

/// Finds the file and the line of each fault.
fn place(faults: &[Fault], sources: &[(&str, &'static str)]) -> Option<Error> {
    let locate = |at: &str| {
        let found = sources.iter().enumerate().find_map(|(file, (_, text))| {
            let offset = at.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
            (offset <= text.len()).then_some((file, offset))
        });
        found.unwrap_or((sources.len() - 1, 0))
    };

    let faults = sorted(faults, |fault| locate(fault.at));
    Error::gather(faults.into_iter().map(|Fault { at, message, hint }| {
        let (file, offset) = locate(at);
        let (name, text) = sources[file];
        Error::new(name, text, offset, message, hint)
    }))
}

pub fn leak<T>(items: Vec<T>) -> &'static [T] {
    items.leak()
}

pub fn leak_str(text: String) -> &'static str {
    text.leak()
}
