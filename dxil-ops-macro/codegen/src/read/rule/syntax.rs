//! The grammar of rules.
//!
//! ```text
//! pattern      name "(" (".." | params) ")" ["->" type] ["where" (T|U) ":" letters, ...]
//!              ["before" model] ["with" flag ...]
//! param        "_" | number | name [":" ["const"] type] | "[" names "]" [":" type]
//! replacement  ("let" (name | "[" names "]") "=" expression ";")* expression
//! expression   number | name ("|" name)* | name ["!"] "(" expressions ")" | name "!" | "[" expressions "]"
//! ```

use dxil_ops_model::{FastMath, LETTERS, Param, RuleType, Scalars, ShaderModel};

use super::compile::lookup;
use crate::limits::EXPRESSION_DEPTH;
use crate::read::error::{Result, fault, unknown};
use crate::read::tokens::{Tokens, scalars, shader_model};

const PATTERN: &str = "a pattern looks like \"llvm.ldexp(x, n: i32) where T: hf\"";
const REPLACEMENT: &str = "a replacement looks like \"let y = fmul(x, 2); Cos(y)\"";

pub struct Pattern {
    pub name: &'static str,
    /// The pattern up to its conditions.
    pub call: &'static str,
    /// `None` for `(..)`. Each parameter comes with the names of its slots.
    pub params: Option<Vec<(Param, Vec<&'static str>)>>,
    pub result: Option<RuleType>,
    /// What `where` says of `T` and `U`.
    pub declared: [Option<Scalars>; 2],
    pub before: Option<ShaderModel>,
    pub needs: Vec<FastMath>,
}

pub struct Replacement {
    pub lets: Vec<(Vec<&'static str>, Expr)>,
    pub result: Expr,
}

pub struct Expr {
    /// The first token: the number, the name or the bracket.
    pub at: &'static str,
    pub form: Form,
}

pub enum Form {
    /// A number or a name.
    Word,
    /// `A | B`, with all the names.
    Flags(Vec<&'static str>),
    Call(Vec<Expr>),
    Helper(Vec<Expr>),
    List(Vec<Expr>),
}

const VARIABLE_TYPES: [(&str, RuleType); 4] = [
    ("T", RuleType::Var(0)),
    ("U", RuleType::Var(1)),
    ("Bits", RuleType::Bits),
    ("Wide", RuleType::Wide),
];

pub fn rule_type(name: &'static str) -> Result<RuleType> {
    let fixed = LETTERS.map(|(_, scalar)| (scalar.to_string(), RuleType::Fixed(scalar)));
    let all = fixed.iter().map(|(name, ty)| (&**name, *ty)).chain(VARIABLE_TYPES);
    let found = all.clone().find(|known| known.0 == name);
    found.map(|known| known.1).ok_or_else(|| unknown("type", name, all.map(|known| known.0)))
}

pub fn pattern(text: &'static str) -> Result<Pattern> {
    // A mangled name may hold nearly any character, so this one is no token.
    let text = text.trim_start().trim_start_matches('@');
    let ends_name = |c: char| c.is_whitespace() || c.is_control() || "()`".contains(c);
    let (name, rest) = text.split_at(text.find(ends_name).unwrap_or(text.len()));
    let tokens = &mut Tokens::new(rest);
    if name.is_empty() {
        return Err(tokens.expected("a name", PATTERN));
    }
    tokens.expect("(", PATTERN)?;
    let params = match tokens.eat("..") {
        true => tokens.expect(")", PATTERN).map(|()| None)?,
        false => Some(tokens.list(")", PATTERN, param)?),
    };
    let result = tokens.eat("->").then(|| rule_type(tokens.name(PATTERN)?)).transpose()?;
    let call = tokens.since(text);
    let mut declared = [None; 2];
    let mut lead = "where";
    while tokens.eat(lead) {
        let index = ["T", "U"].iter().position(|name| tokens.eat(name));
        let index = index.ok_or_else(|| tokens.expected("`T` or `U`", PATTERN))?;
        tokens.expect(":", PATTERN)?;
        let letters = tokens.next();
        let odd = Scalars { mask: if letters.contains('x') { Scalars::ODD_WIDTHS } else { 0 } };
        declared[index] = Some(scalars(letters, "x")? | odd);
        lead = ",";
    }
    let before = tokens.eat("before").then(|| shader_model(tokens.next())).transpose()?;
    let needs = if tokens.eat("with") { fast_math_flags(tokens)? } else { Vec::new() };
    tokens.end(PATTERN)?;
    Ok(Pattern { name, call, params, result, declared, before, needs })
}

/// One flag or more, up to the end of the pattern.
fn fast_math_flags(tokens: &mut Tokens) -> Result<Vec<FastMath>> {
    let mut flags = Vec::new();
    while flags.is_empty() || !tokens.peek().is_empty() {
        let word = tokens.name(PATTERN)?;
        let known = FastMath::SPELLINGS.iter().map(|known| known.0);
        let flag = lookup(FastMath::SPELLINGS, word).ok_or_else(|| unknown("flag", word, known))?;
        if flags.contains(&flag) {
            return Err(fault(word, format!("`{word}` is repeated"), "remove one of them"));
        }
        flags.push(flag);
    }
    Ok(flags)
}

fn param(tokens: &mut Tokens) -> Result<(Param, Vec<&'static str>)> {
    if let Ok(value) = tokens.peek().parse() {
        tokens.next();
        return Ok((Param::Equal(value), Vec::new()));
    }
    if tokens.eat("_") {
        return Ok((Param::Ignored, Vec::new()));
    }
    let is_vector = tokens.peek() == "[";
    let names = names(tokens, PATTERN)?;
    let (is_const, ty) = match tokens.eat(":") {
        true => (!is_vector && tokens.eat("const"), rule_type(tokens.name(PATTERN)?)?),
        false => (false, RuleType::Var(0)),
    };
    let param = match (is_vector, is_const) {
        (true, _) => Param::Lanes(names.len() as u8, ty),
        (_, true) => Param::Constant(ty),
        _ => Param::Value(ty),
    };
    Ok((param, names))
}

/// `name`, or `[name, ...]`.
fn names(tokens: &mut Tokens, hint: &str) -> Result<Vec<&'static str>> {
    match tokens.eat("[") {
        true => tokens.list("]", hint, |tokens| tokens.name(hint)),
        false => Ok(vec![tokens.name(hint)?]),
    }
}

pub fn replacement(text: &'static str) -> Result<Replacement> {
    let tokens = &mut Tokens::new(text);
    let mut lets = Vec::new();
    while tokens.eat("let") {
        let names = names(tokens, REPLACEMENT)?;
        tokens.expect("=", REPLACEMENT)?;
        lets.push((names, expression(tokens, 0)?));
        tokens.expect(";", REPLACEMENT)?;
    }
    let result = expression(tokens, 0)?;
    tokens.end(REPLACEMENT)?;
    Ok(Replacement { lets, result })
}

fn expression(tokens: &mut Tokens, depth: usize) -> Result<Expr> {
    let at = tokens.peek();
    if depth > EXPRESSION_DEPTH {
        let message = format!("this expression nests more than {EXPRESSION_DEPTH} deep");
        return Err(fault(at, message, "name its parts with `let`"));
    }
    let list = |tokens: &mut Tokens, close| {
        tokens.list(close, REPLACEMENT, |tokens| expression(tokens, depth + 1))
    };
    if is_number(at) {
        return Ok(Expr { at: tokens.next(), form: Form::Word });
    }
    if tokens.eat("[") {
        return Ok(Expr { at, form: Form::List(list(tokens, "]")?) });
    }
    tokens.name(REPLACEMENT)?;
    let form = if tokens.eat("!") {
        Form::Helper(if tokens.eat("(") { list(tokens, ")")? } else { Vec::new() })
    } else if tokens.eat("(") {
        Form::Call(list(tokens, ")")?)
    } else if tokens.peek() == "|" {
        let mut names = vec![at];
        while tokens.eat("|") {
            names.push(tokens.name(REPLACEMENT)?);
        }
        Form::Flags(names)
    } else {
        Form::Word
    };
    Ok(Expr { at, form })
}

pub fn is_number(word: &str) -> bool {
    word.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
}
