//! A user's table, read at run time.

use dxil_ops::{TABLE, Table};

use crate::error::{Error, Result, Source, Span};

/// Reads RON files, each given as its name and its text, into a table for
/// [`Options::table`](crate::Options::table). It extends the built-in table, unless a file says
/// `standalone: true`.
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
pub fn read_table(files: &[(&str, &str)]) -> Result<&'static Table> {
    dxil_ops_codegen::read(files, Some(&TABLE)).map_err(|fault| {
        let file = files.iter().find(|(name, _)| *name == fault.file());
        let source =
            file.map(|(name, text)| Source::new(name, text.trim_start_matches('\u{feff}')));
        Error::new(fault.message())
            .help(fault.hint())
            .at(source.as_ref(), Span::new(fault.offset()))
    })
}
