//! A user's table, read at run time.

use dxil_ops::{Op, TABLE, Table};

use crate::error::{Error, Result, Source, Span};
use crate::ir::{Inst, Module};

/// Reads RON files, each given as its name and its text, into a table for
/// [`Options::table`](crate::Options::table). It extends the built-in table, unless a file says
/// `standalone: true`, and its rows replace the built-in ones that they meet. So do those of a
/// later file. The error has every mistake.
///
/// The table's memory, a few times the size of the text, is never freed. Read a table once.
///
/// ```
/// use dxil_lowering::{Module, Options, read_table};
///
/// let table = read_table(&[("mine.ron", r#"(rules: [("cosf(x: f32)", "Cos(x)")])"#)])?;
/// let mut module = Module::parse("f.ll", "
///     declare float @cosf(float)
///     define float @f(float %x) {
///       %y = call float @cosf(float %x)
///       ret float %y
///     }")?;
/// module.lower(&Options::new().table(table))?;
/// assert!(module.to_string().contains("@dx.op.unary.f32(i32 12, float %x)"));
/// # Ok::<(), dxil_lowering::Error>(())
/// ```
#[cfg(feature = "ron")]
pub fn read_table(files: &[(&str, &str)]) -> Result<&'static Table> {
    let report = |fault: &dxil_ops_codegen::Error| {
        let file = files.iter().find(|(name, _)| *name == fault.file());
        let source =
            file.map(|(name, text)| Source::new(name, text.trim_start_matches('\u{feff}')));
        let error = Error::new(fault.message()).help(fault.hint());
        error.at(source.as_ref(), Span::new(fault.offset())).diagnostics().to_vec()
    };
    dxil_ops_codegen::read(files, Some(&TABLE))
        .map_err(|faults| Error::of(faults.all().flat_map(report).collect()))
}

/// The row of `table` that takes the calls of `op`, which Rust or a built-in rule has named.
pub(crate) fn stand_in(table: &Table, op: &Op) -> Result<&'static Op> {
    table.stand_in(op).ok_or_else(|| lacks(table, op))
}

/// Refuses a call of a built-in op, such as a buffer's load, whose opcode means another in `table`.
pub(crate) fn check_not_replaced(module: &Module, table: &Table, inst: &Inst) -> Result<()> {
    if std::ptr::eq(table, &TABLE) {
        return Ok(());
    }
    let Some(op) = module.opcode(inst).and_then(|opcode| TABLE.get(opcode)) else { return Ok(()) };
    if table.get(op.opcode()).is_some_and(|row| std::ptr::eq(row, op)) {
        return Ok(());
    }
    let class = module.callee_name(inst).split('.').nth(2);
    let is_called = |op: &Op| op.function().rsplit('.').next() == class;

    match is_called(op) && !table.get(op.opcode()).is_some_and(is_called) {
        true => Err(lacks(table, op)),
        false => Ok(()),
    }
}

fn lacks(table: &Table, op: &Op) -> Error {
    let describe =
        |op: &Op| format!("opcode {} as `{}: {}`", op.opcode(), op.name(), op.signature());
    let rival = table.by_name(op.name()).or_else(|| table.get(op.opcode()));
    let cause = rival.map(|row| format!(": it has {}", describe(row))).unwrap_or_default();

    Error::new(format!("the table lacks the built-in `{}`{cause}", op.name()))
        .help(format!("this needs {}, or a rule that does without it", describe(op)))
}
