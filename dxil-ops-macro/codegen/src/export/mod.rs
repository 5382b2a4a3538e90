//! A table in other languages, with the table that it extends. Descriptions stay text in each.
//!
//! ```
//! let text = r#"(ops: [(opcode: 900, name: "Halt", sig: "fn()", doc: "Stops | halts.")])"#;
//! let table = dxil_ops_codegen::read(&[("mine.ron", text)], None)?;
//! assert!(dxil_ops_codegen::export::c(table).contains("DXIL_OP_Halt = 900"));
//! # Ok::<(), dxil_ops_codegen::Error>(())
//! ```

mod c;
mod diff;
mod json;
mod markdown;
mod ron;
mod ron_rows;
mod rust;

use dxil_ops_model::{Op, Scalar, Table, Type};

pub use self::c::{c, check_c};
pub use self::diff::diff;
pub use self::json::json;
pub use self::markdown::markdown;
pub use self::ron::ron;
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

/// A type, and whether it is unsigned.
type Number = (Scalar, bool);

/// One op at one overload, as a function of C's kind.
struct Function {
    name: String,
    op: &'static Op,
    params: Vec<Number>,
    /// Several are written through pointers after the operands, since ABIs differ about structs.
    results: Vec<Number>,
}

impl Function {
    fn all(table: &Table) -> impl Iterator<Item = Self> {
        by_opcode(table).into_iter().flat_map(|op| {
            op.c_functions().map(move |(name, overload)| {
                let number = |ty: Type| match ty {
                    Type::PerLane(scalar) => Some((scalar, false)),
                    _ => Some((ty.scalar().or(overload)?, matches!(ty, Type::Unsigned(_)))),
                };
                let results = match op.result {
                    Type::Void => Vec::new(),
                    Type::Struct(_) | Type::Vector(_) => op.result.members().collect(),
                    result => vec![result],
                };
                Self {
                    name: name.to_string(),
                    op,
                    params: op.operands.iter().filter_map(|operand| number(operand.ty)).collect(),
                    results: results.into_iter().filter_map(number).collect(),
                }
            })
        })
    }

    /// Whether it matters which threads make the call together.
    fn minds_lanes(&self) -> bool {
        self.op.is_convergent() || self.op.memory == dxil_ops_model::Memory::NoDuplicate
    }

    fn uses_half(&self) -> bool {
        self.params.iter().chain(&self.results).any(|number| number.0 == Scalar::F16)
    }

    /// The result that is returned, and those that pointers take.
    fn split_results(&self) -> (Option<Number>, &[Number]) {
        match &self.results[..] {
            &[only] => (Some(only), &[]),
            several => (None, several),
        }
    }
}
