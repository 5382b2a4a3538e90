//! Reads RON files and checks them. The macro, build scripts and run-time users all come here,
//! and so get the same checks and messages.

mod error;
mod ops;
mod rule;
mod schema;
mod signature;
mod tokens;

use std::collections::BTreeSet;

use dxil_ops_model::{Op, Table};
use ron::extensions::Extensions;

pub use self::error::Error;
use self::error::{Fault, Result, choices, fault};
use self::ops::Ops;
use self::rule::Rules;
use self::schema::{File, Row};
use crate::limits::{FILE_BYTES, RON_DEPTH};

/// Reads RON files, each given as its name and its text, into a `dxil_ops::Table`.
///
/// The table extends `base`, unless a file says `standalone: true`, and its rows replace those of
/// `base` that they meet. Like a generated table it is `'static`: its memory, a few times the size
/// of the text, is never freed. Read a table once.
///
/// ```
/// let text = r#"(ops: [(opcode: 900, name: "Twice", overloads: "f", sig: "fn(x: T) -> T")])"#;
/// let table = dxil_ops_codegen::read(&[("mine.ron", text)], None)?;
/// assert_eq!(table.get(900).map(|op| op.function()), Some("dx.op.twice"));
/// # Ok::<(), dxil_ops_codegen::Error>(())
/// ```
pub fn read(
    files: &[(&str, &str)],
    base: Option<&'static Table>,
) -> std::result::Result<&'static Table, Error> {
    let own = |text: &str| leak_str(text.trim_start_matches('\u{feff}').into());
    let sources: Vec<_> = files.iter().map(|&(name, text)| (name, own(text))).collect();
    let files = sources.iter().map(|&(name, text)| parse(name, text));
    let table = check(files.collect::<std::result::Result<_, _>>()?, base);
    table.map(|table| &*Box::leak(Box::new(table))).map_err(|Fault { at, message, hint }| {
        let place = sources.iter().find_map(|&(name, text)| {
            let offset = at.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
            (offset <= text.len()).then_some((name, text, offset))
        });
        let (name, text, offset) = place.unwrap_or((sources.last().map_or("", |s| s.0), "", 0));
        Error::new(name, text, offset, message, hint)
    })
}

fn parse(name: &str, text: &'static str) -> std::result::Result<File, Error> {
    if text.len() > FILE_BYTES {
        let message = format!("the file is over the limit of {} KiB", FILE_BYTES >> 10);
        return Err(Error::new(name, text, 0, message, "split it into several files".into()));
    }
    let options = ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(RON_DEPTH);
    options.from_str(text).map_err(|error| {
        let start = error.span.start;
        let lines = text.split_inclusive('\n');
        let line: usize = lines.take(start.line.saturating_sub(1)).map(str::len).sum();
        let rest = text[line..].char_indices().skip(start.col.saturating_sub(1));
        let found = rest.into_iter().find(|(_, c)| !c.is_whitespace());
        let offset = found.map_or(text.len(), |(at, _)| line + at);
        let (message, hint) = explain(&error.code);
        Error::new(name, text, offset, message, hint)
    })
}

/// The message and the hint for what RON refuses.
fn explain(error: &ron::Error) -> (String, String) {
    const FORM: &str =
        r#"a table is RON, as in `(ops: [(opcode: 900, name: "Mine", sig: "fn()")])`"#;
    let name = |what, found: &str, known: &[&str]| {
        (format!("unknown {what} `{found}`"), choices(what, found, known))
    };
    match error {
        ron::Error::NoSuchStructField { expected, found, .. } => name("field", found, expected),
        ron::Error::NoSuchEnumVariant { expected, found, .. } => name("value", found, expected),
        ron::Error::InvalidValueForType { expected, .. } if expected == "a borrowed string" => {
            ("this string holds a backslash".into(), "only a `doc` may have escapes".into())
        }
        ron::Error::ExceededRecursionLimit => {
            (format!("the table nests more than {RON_DEPTH} deep"), "use fewer groups".into())
        }
        ron::Error::DuplicateStructField { field, .. } => {
            (format!("field `{field}` is repeated"), "remove one of them".into())
        }
        _ => (error.to_string(), FORM.into()),
    }
}

fn check(mut files: Vec<File>, base: Option<&'static Table>) -> Result<Table> {
    let base = base.filter(|_| !files.iter().any(|file| file.standalone));
    let mut rows = Vec::new();
    for row in files.iter_mut().flat_map(|file| file.ops.drain(..)) {
        flatten(row, &mut rows)?;
    }
    let reserved: Vec<_> = files.iter().flat_map(|file| file.reserved.clone()).collect();
    let replaced = base.map_or(Vec::new(), |base| replaced(base, &rows, &reserved));

    let mut ops = Ops::extending(base, &replaced)?;
    let enums = files.iter().flat_map(|file| &file.enums).map(|row| ops.add_enum(row));
    let own_enums = leak(enums.collect::<Result<_>>()?);
    files.iter().flat_map(|file| &file.classes).try_for_each(|class| ops.add_class(class))?;
    for &(opcode, name) in &reserved {
        ops.claim(opcode, tokens::capitalised(name, "a reserved slot")?)?;
    }

    let own_ops = rows.iter().map(|(name, row)| ops.add_op(name, row));
    let mut own_ops = own_ops.collect::<Result<Vec<_>>>()?;
    own_ops.sort_by_key(Op::opcode);
    let table = Table {
        base,
        replaced: leak(replaced),
        own_ops: leak(own_ops),
        own_reserved: leak(reserved),
        own_enums,
        own_rules: &[],
    };

    let mut rules = Rules::new(&table);
    for (name, row) in &rows {
        let op = rules.op(name)?;
        row.from.iter().try_for_each(|function| rules.add_forwarding(function, op))?;
        row.rules.iter().try_for_each(|&rule| rules.add(rule, Some(op)))?;
    }
    files.iter().flat_map(|file| &file.rules).try_for_each(|&rule| rules.add(rule, None))?;
    Ok(Table { own_rules: leak(rules.finish()), ..table })
}

/// The opcodes in `base` that give way to a row of the same opcode or name, sorted.
fn replaced(base: &Table, rows: &[(&str, Row)], reserved: &[(u32, &str)]) -> Vec<u32> {
    let names: BTreeSet<_> = rows.iter().map(|&(name, _)| name).collect();
    let opcodes = rows.iter().filter_map(|(_, row)| row.opcode);
    let opcodes: BTreeSet<_> = opcodes.chain(reserved.iter().map(|slot| slot.0)).collect();

    let ops = base.ops().filter(|op| opcodes.contains(&op.opcode) || names.contains(op.name));
    let slots = base.reserved().map(|slot| slot.0).filter(|opcode| opcodes.contains(opcode));
    let mut replaced: Vec<_> = ops.map(Op::opcode).chain(slots).collect();
    replaced.sort_unstable();
    replaced
}

/// Collects the ops under `row`, each with the fields that its groups lend it.
fn flatten(mut row: Row, ops: &mut Vec<(&'static str, Row)>) -> Result<()> {
    let members = std::mem::take(&mut row.ops);
    let has_own_fields = row.opcode.is_some()
        || row.name.or(row.method).or(row.llvm_name).is_some()
        || !(row.doc.is_empty() && row.from.is_empty() && row.rules.is_empty());
    match row.name {
        Some(name) if members.is_empty() => ops.push((name, row)),
        _ if has_own_fields || members.is_empty() => {
            let at = row.name.or(row.sig).or(row.class).or(row.category).unwrap_or_default();
            let hint = "an op has `opcode` and `name`; a group has `ops` and what they share";
            return Err(fault(at, "this row is neither an op nor a group of ops", hint));
        }
        _ => {
            for mut member in members {
                member.inherit(&row);
                flatten(member, ops)?;
            }
        }
    }
    Ok(())
}

fn leak<T>(items: Vec<T>) -> &'static [T] {
    items.leak()
}

fn leak_str(text: String) -> &'static str {
    text.leak()
}
