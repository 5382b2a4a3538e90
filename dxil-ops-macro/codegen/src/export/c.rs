//! A C header. Descriptions stand only in string literals, where any text can be escaped.

use std::collections::BTreeMap;

use dxil_ops_model::{Scalar, Table};

use super::{Function, by_opcode, lines};

/// The opcodes, or the values of an operand, as one C enum.
struct Constants {
    /// What the table calls them.
    name: &'static str,
    tag: String,
    values: Vec<(&'static str, u32)>,
}

impl Constants {
    fn all(table: &Table) -> Vec<Self> {
        let values = by_opcode(table).iter().map(|op| (op.name, op.opcode)).collect();
        let opcodes = Self { name: "OP", tag: "dxil_op".into(), values };
        let enums = table.enums().map(|set| Self {
            name: set.name,
            tag: format!("DXIL_{}", set.name),
            values: set.values.to_vec(),
        });
        [opcodes].into_iter().chain(enums).collect()
    }

    fn identifier(&self, value: &str) -> String {
        format!("DXIL_{}_{value}", self.name)
    }

    /// An enum, and macros for the values that do not fit an `int`.
    fn definition(&self) -> String {
        let (small, large): (Vec<_>, Vec<_>) =
            self.values.iter().partition(|value| i32::try_from(value.1).is_ok());

        let mut text =
            lines(small, |(name, value)| format!("    {} = {value},", self.identifier(name)));
        if !text.is_empty() {
            text = format!("enum {} {{\n{text}}};\n", self.tag);
        }
        text +=
            &lines(large, |(name, value)| format!("#define {} {value:#x}u", self.identifier(name)));
        text + "\n"
    }
}

/// Checks that no two names of `table` become one in [`c`], which joins them with underscores.
///
/// # Errors
/// Two do, and this says which.
pub fn check_c(table: &Table) -> Result<(), String> {
    let mut owners = BTreeMap::from([
        ("DXIL_OPS_H".into(), "the include guard".into()),
        ("DXIL_CONVERGENT".into(), "an attribute".into()),
    ]);
    let mut claim = |identifier: String, owner: String| {
        owners.insert(identifier.clone(), owner.clone()).map_or(Ok(()), |first: String| {
            Err(format!("{first} and {owner} would both be `{identifier}` in C"))
        })
    };

    for set in Constants::all(table) {
        claim(set.tag.clone(), format!("the enum `{}`", set.name))?;
        for (value, _) in &set.values {
            let owner = match set.name {
                "OP" => format!("the op `{value}`"),
                name => format!("the value `{value}` of `{name}`"),
            };
            claim(set.identifier(value), owner)?;
        }
    }
    Function::all(table).try_for_each(|it| claim(it.name, format!("the op `{}`", it.op.name)))
}

fn declaration(function: &Function) -> String {
    let spell = |(scalar, is_unsigned)| match scalar {
        Scalar::F16 => "_Float16".into(),
        Scalar::F32 => "float".into(),
        Scalar::F64 => "double".into(),
        Scalar::I1 => "bool".into(),
        _ => format!("{}int{}_t", if is_unsigned { "u" } else { "" }, scalar.bits()),
    };
    let (result, written) = function.split_results();

    // An operand's name may be a keyword, or a macro of the user's.
    let params = function.params.iter().zip(function.op.operands);
    let params = params.map(|(&ty, operand)| format!("{} /* {} */", spell(ty), operand.name));
    let params: Vec<_> = params.chain(written.iter().map(|&ty| spell(ty) + " *")).collect();
    let params = if params.is_empty() { "void".into() } else { params.join(", ") };
    let extension = if function.uses_half() { "__extension__ " } else { "" };
    let attribute = if function.minds_lanes() { " DXIL_CONVERGENT" } else { "" };
    let result = result.map_or("void".into(), spell);
    format!("{extension}{result} {}({params}){attribute};", function.name)
}

/// A header for C99 and C++, with the opcodes, the operands' values, a look-up by opcode and
/// the `dx_` functions.
/// For a table that [`check_c`] refuses, it is one `#error` with the reason.
pub fn c(table: &Table) -> String {
    if let Err(collision) = check_c(table) {
        return format!("#error {}\n", literal(&collision));
    }

    let ops = by_opcode(table);
    let constants: String = Constants::all(table).iter().map(Constants::definition).collect();
    let rows = lines(&ops, |op| {
        let signature = op.signature().to_string();
        let [name, function, letters, signature, doc] =
            [op.name, op.function, op.letters, &signature, op.doc].map(literal);
        let opcode = op.opcode;
        let stages = op.stages.bits();
        let minor = op.since.minor;
        format!(
            "        {{{opcode}u, {name}, {function}, {letters}, {stages:#06x}, {minor},\n         {signature},\n         {doc}}},"
        )
    });
    let (with_half, others): (Vec<_>, Vec<_>) = Function::all(table).partition(Function::uses_half);
    let [with_half, others] = [with_half, others].map(|functions| lines(&functions, declaration));
    format!(
        "/* The DXIL operations. Generated by `dxil ops export --format c`. */

#ifndef DXIL_OPS_H
#define DXIL_OPS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

{constants}struct dxil_op_info {{
    uint32_t opcode;
    const char *name;
    const char *function;  /* without the overload's suffix */
    const char *overloads; /* in letters */
    uint32_t stages;       /* a bit for each shader kind */
    uint32_t since;        /* the first shader model is 6.since */
    const char *signature;
    const char *description;
}};

/* The op with this opcode, or NULL. */
static inline const struct dxil_op_info *dxil_op_find(uint32_t opcode) {{
    static const struct dxil_op_info ops[] = {{
{rows}        {{0, NULL, NULL, NULL, 0, 0, NULL, NULL}},
    }};
    const struct dxil_op_info *op = ops;
    while (op->name && op->opcode != opcode) op++;
    return op->name ? op : NULL;
}}

/* Keeps the optimiser from changing which threads make a call together. A function that calls
   such an op needs it too, or compile with -fconvergent-functions. */
#ifdef __clang__
#define DXIL_CONVERGENT __attribute__((convergent))
#else
#define DXIL_CONVERGENT
#endif

/* The ops as functions. `dxil` lowers the calls, so no library defines them. */
#ifdef __cplusplus
extern \"C\" {{
#endif

{others}
#ifdef __FLT16_MANT_DIG__
{with_half}#endif

#ifdef __cplusplus
}}
#endif

#endif
"
    )
}

/// A question mark is escaped since two of them can start a trigraph.
fn literal(text: &str) -> String {
    let escaped = text.bytes().map(|byte| match byte {
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
