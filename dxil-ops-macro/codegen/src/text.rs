//! Keeps a description text in Markdown, which Rust's documentation is too.

use dxil_ops_model::Op;

/// `text` with everything escaped that Markdown would act on, in a paragraph or a table cell.
pub fn markdown(text: &str) -> String {
    text.chars().fold(String::new(), |mut escaped, c| {
        if "\\`*_[]<>|#&~".contains(c) {
            escaped.push('\\');
        }
        escaped.push(if c.is_control() { ' ' } else { c });
        escaped
    })
}

/// The documentation of an op's variant and method.
pub fn op_doc(op: &Op) -> String {
    let overloads = op.overloads.iter().zip("TUVW".chars());
    let overloads: String = overloads.map(|(types, name)| format!(" `{name}`: {types}.")).collect();
    format!(
        "{}\n\nOpcode {}, `{}`.{overloads} Stages: {}. Since shader model {}.",
        markdown(op.doc),
        op.opcode,
        op.signature(),
        op.stages,
        op.since,
    )
}
