//! The enums of a table as Rust source, which the macro and the plain export share.

use std::fmt::{self, Display, Formatter};

use dxil_ops_model::{Enum, Op};
use heck::ToShoutySnakeCase;

use crate::text::{markdown, op_doc};

/// A Rust enum. `Display` gives its definition.
pub struct Definition {
    pub name: &'static str,
    pub doc: String,
    pub variants: Vec<Variant>,
}

pub struct Variant {
    pub name: String,
    pub number: u32,
    pub doc: String,
}

impl Definition {
    pub fn op_code<'a>(ops: impl Iterator<Item = &'a Op>) -> Self {
        let variant =
            |op: &Op| Variant { name: op.name.into(), number: op.opcode, doc: op_doc(op) };
        let doc = "The opcode of a released op.".into();
        Self { name: "OpCode", doc, variants: ops.map(variant).collect() }
    }

    /// The values of an operand. Those of a flag set are named as constants are.
    pub fn operand(set: &Enum) -> Self {
        let variants = set.values.iter().map(|&(name, number)| match set.is_flags {
            true => {
                let doc = format!("Bit mask {number:#x}.");
                Variant { name: name.to_shouty_snake_case(), number, doc }
            }
            false => Variant { name: name.into(), number, doc: format!("Value {number}.") },
        });
        Self { name: set.name, doc: markdown(set.doc), variants: variants.collect() }
    }
}

impl Display for Definition {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        // Rust gives no `repr` to an enum without variants.
        if self.variants.is_empty() {
            return Ok(());
        }

        writeln!(f, "#[doc = {:?}]", self.doc)?;
        writeln!(f, "#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]")?;
        writeln!(f, "#[allow(non_camel_case_types)]\n#[repr(u32)]\npub enum {} {{", self.name)?;
        for Variant { name, number, doc } in &self.variants {
            writeln!(f, "    #[doc = {doc:?}]\n    {name} = {number},")?;
        }
        writeln!(f, "}}\n")
    }
}
