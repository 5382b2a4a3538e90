//! The parser and the printer.

mod leniency;
mod refusals;
mod round_trip;

/// A function around `code`, which starts on line 2.
fn function(code: &str) -> String {
    format!("define void @f(i32 %a, float %x) {{\n{code}\nret void\n}}")
}
