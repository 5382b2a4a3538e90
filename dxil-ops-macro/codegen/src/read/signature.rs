//! An op's signature and overload letters.

use dxil_ops_model::{Enum, Operand, Overloads, Published, Scalar, Type};

use super::declarations::Declarations;
use super::error::{Result, fault};
use super::leak;
use super::tokens::{Tokens, identifier, scalars};

const FORM: &str = "a signature looks like \"fn(value: T, lane: const u32 max 3) -> T\"";

pub type Signature = (&'static [Operand], Type);

pub fn signature(text: &'static str, declarations: &Declarations) -> Result<Signature> {
    let mut tokens = Tokens::new(text);
    tokens.expect("fn", FORM)?;
    tokens.expect("(", FORM)?;
    let operands = tokens.list(")", FORM, |tokens| operand(tokens, declarations))?;
    let result =
        if tokens.eat("->") { declarations.ty(tokens.generic_name(FORM)?)? } else { Type::Void };
    tokens.end(FORM)?;
    for (index, Operand { name, .. }) in operands.iter().enumerate() {
        if operands[..index].iter().any(|earlier| earlier.name == *name) {
            return Err(fault(name, format!("operand `{name}` is repeated"), "rename one of them"));
        }
    }
    Ok((leak(operands), result))
}

/// `name: const u32 max 3`, `name: SomeEnum` or `name: i32 [const SomeEnum]`. The brackets hold
/// limits that Microsoft's table does not state.
fn operand(tokens: &mut Tokens, declarations: &Declarations) -> Result<Operand> {
    let name = identifier(tokens.name(FORM)?, "an operand")?;
    tokens.expect(":", FORM)?;
    let mut is_const = tokens.eat("const");
    let type_name = tokens.generic_name(FORM)?;
    let mut enumeration = declarations.enums.get(type_name).copied();
    let ty =
        enumeration.map_or_else(|| declarations.ty(type_name), |e| Ok(Type::Scalar(e.repr)))?;
    is_const |= enumeration.is_some_and(|e| !e.is_flags);
    let mut max = maximum(tokens)?;
    let published = Published { is_const, max: max.is_some(), enumeration: enumeration.is_some() };

    if tokens.eat("[") {
        is_const |= tokens.eat("const");
        max = maximum(tokens)?.or(max);
        if tokens.peek() != "]" {
            enumeration = Some(declarations.enums.find("enum", tokens.name(FORM)?)?);
        }
        tokens.expect("]", FORM)?;
    }
    if let Some(Enum { name: enum_name, repr, .. }) = enumeration
        && ty.scalar() != Some(*repr)
    {
        let message = format!("`{name}` is {ty}, but the values of `{enum_name}` are {repr}");
        return Err(fault(type_name, message, format!("make the operand {repr}")));
    }
    if max.is_some() && !matches!(ty.scalar(), Some(Scalar::Int(_))) {
        return Err(fault(type_name, "only an integer has a maximum", "remove `max`"));
    }
    Ok(Operand { name, ty, role: None, is_defined: false, is_const, max, enumeration, published })
}

fn maximum(tokens: &mut Tokens) -> Result<Option<u32>> {
    if !tokens.eat("max") {
        return Ok(None);
    }
    let max = tokens.peek().parse().map_err(|_| tokens.expected("a number", FORM))?;
    tokens.next();
    Ok(Some(max))
}

/// The type variables that `text` describes, and `text` with the letters after each `<` written out.
pub fn overloads(text: &'static str) -> Result<(Vec<Overloads>, String)> {
    if text == "v" {
        return Ok((Vec::new(), text.into()));
    }
    let (mut variables, mut spelt) = (Vec::new(), Vec::new());
    for letters in text.split(',') {
        let (plain, vectors) = match letters.split_once('<') {
            Some((plain, "")) => (plain, Some(plain)),
            Some((plain, vectors)) => (plain, Some(vectors)),
            None => (letters, None),
        };
        let variable = Overloads {
            scalars: scalars(plain, "uo")?,
            vectors: scalars(vectors.unwrap_or_default(), "")?,
            user_type: plain.contains('u'),
            object: plain.contains('o'),
        };
        if variable == Overloads::default() || variables.len() == 4 {
            let hint = "give one to four groups of letters, or \"v\" for no overloads";
            return Err(fault(letters, "this is no type variable", hint));
        }
        variables.push(variable);
        spelt.push(vectors.map_or_else(|| plain.into(), |vectors| format!("{plain}<{vectors}")));
    }
    Ok((variables, spelt.join(",")))
}
