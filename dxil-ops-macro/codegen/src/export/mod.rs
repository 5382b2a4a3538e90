//! A table in other languages, with the table that it extends. Descriptions stay text in each.
//!
//! ```
//! let text = r#"(ops: [(opcode: 900, name: "Halt", sig: "fn()", doc: "Stops | halts.")])"#;
//! let table = dxil_ops_codegen::read(&[("mine.ron", text)], None)?;
//! assert!(dxil_ops_codegen::export::c(table).contains("DXIL_OP_Halt = 900"));
//! # Ok::<(), dxil_ops_codegen::Error>(())
//! ```

mod c;
mod json;
mod markdown;
mod rust;

use dxil_ops_model::{Op, Table};

pub use self::c::{c, check_c};
pub use self::json::json;
pub use self::markdown::markdown;
pub use self::rust::rust;

fn by_opcode(table: &Table) -> Vec<&'static Op> {
    let mut ops: Vec<_> = table.ops().collect();
    ops.sort_by_key(|op| op.opcode);
    ops
}

/// A line for each item.
fn lines<T>(items: impl IntoIterator<Item = T>, line: impl Fn(T) -> String) -> String {
    items.into_iter().map(|item| line(item) + "\n").collect()
}
