//! The grammar of rules.
//!
//! ```text
//! pattern      name "(" (".." | params) ")" ["->" type] ["where" (T|U) ":" letters, ...]
//!              ["before" model] ["with" flag ...] ["within" number]
//! param        "_" | number | constant ("|" constant)* | name [":" ["const"] type] | "[" names "]" [":" type]
//! replacement  (["let" (name | "[" names "]") "="] expression ";")* expression
//! expression   number | name ("|" name)* | name ["!"] "(" expressions ")" | name "!" | "[" expressions "]"
//! ```

use dxil_ops_model::{FastMath, Literal, Param, RuleType, Scalar, Scalars, ShaderModel, Table};

use crate::limits::EXPRESSION_DEPTH;
use crate::read::error::{Result, fault, unknown};
use crate::read::tokens::{Tokens, function_name, is_number, number, scalars, shader_model};

const PATTERN: &str = "a pattern looks like \"llvm.ldexp(x, n: i32) where T: hf\"";
const REPLACEMENT: &str = "a replacement looks like \"let y = fmul(x, 2); Cos(y)\"";

pub struct Pattern {
    pub name: &'static str,
    /// The pattern up to its conditions.
    pub call: &'static str,
    pub clauses: &'static str,
    /// `None` for `(..)`. Each parameter comes with the names of its slots.
    pub params: Option<Vec<(Param, Vec<&'static str>)>>,
    pub result: Option<RuleType>,
    /// What `where` says of `T` and `U`.
    pub declared: [Option<Scalars>; 2],
    pub before: Option<ShaderModel>,
    pub needs: Vec<FastMath>,
    pub within: Option<&'static str>,
}

pub struct Replacement {
    /// A statement that gives nothing has no names.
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

pub const TYPES: &[(&str, RuleType)] = &[
    ("f16", RuleType::Fixed(Scalar::F16)),
    ("f32", RuleType::Fixed(Scalar::F32)),
    ("f64", RuleType::Fixed(Scalar::F64)),
    ("i1", RuleType::Fixed(Scalar::I1)),
    ("i8", RuleType::Fixed(Scalar::I8)),
    ("i16", RuleType::Fixed(Scalar::I16)),
    ("i32", RuleType::Fixed(Scalar::I32)),
    ("i64", RuleType::Fixed(Scalar::I64)),
    ("T", RuleType::Var(0)),
    ("U", RuleType::Var(1)),
    ("Bits", RuleType::Bits),
    ("Wide", RuleType::Wide),
];

pub fn lookup<T: Copy>(known: &[(&str, T)], name: &str) -> Option<T> {
    known.iter().find(|entry| entry.0 == name).map(|entry| entry.1)
}

pub fn rule_type(name: &'static str) -> Result<RuleType> {
    lookup(TYPES, name).ok_or_else(|| unknown("type", name, TYPES.iter().map(|known| known.0)))
}

/// A constant that `table` declares.
pub fn constant(table: &Table, name: &str) -> Option<Literal> {
    name.starts_with(char::is_uppercase).then_some(())?;
    number(table.constants().find(|row| row.0 == name)?.1)
}

pub fn pattern(text: &'static str, table: &Table) -> Result<Pattern> {
    let text = text.trim_start().trim_start_matches('@');
    let name = function_name(text);
    let tokens = &mut Tokens::new(&text[name.len()..]);
    if name.is_empty() {
        return Err(tokens.expected("a name", PATTERN));
    }
    tokens.expect("(", PATTERN)?;
    let params = match tokens.eat("..") {
        true => tokens.expect(")", PATTERN).map(|()| None)?,
        false => Some(tokens.list(")", PATTERN, |tokens| param(tokens, table))?),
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
    let within = tokens.eat("within").then(|| bound(tokens)).transpose()?;
    tokens.end(PATTERN)?;

    let clauses = &text[call.len()..];
    Ok(Pattern { name, call, clauses, params, result, declared, before, needs, within })
}

fn bound(tokens: &mut Tokens) -> Result<&'static str> {
    match tokens.peek().parse().is_ok_and(|bound: f64| (0.0..f64::INFINITY).contains(&bound)) {
        true => Ok(tokens.next()),
        false => Err(tokens.expected("an error bound", "write it as in `within 1e-6`")),
    }
}

/// One flag or more.
fn fast_math_flags(tokens: &mut Tokens) -> Result<Vec<FastMath>> {
    let mut flags = Vec::new();
    while flags.is_empty() || !matches!(tokens.peek(), "" | "within") {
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

fn param(tokens: &mut Tokens, table: &Table) -> Result<(Param, Vec<&'static str>)> {
    if let Some(value) = fixed_number(tokens, table)? {
        return Ok((Param::Equal(value), Vec::new()));
    }
    if tokens.eat("_") {
        return Ok((Param::Ignored, Vec::new()));
    }
    let is_vector = tokens.peek() == "[";
    let names = names(tokens, PATTERN)?;
    let mut is_const = false;
    let mut ty = RuleType::Var(0);
    if tokens.eat(":") {
        is_const = !is_vector && tokens.eat("const");
        let name = tokens.generic_name(PATTERN)?;
        let declared = table.types().find(|ty| ty.name() == name);
        if !is_vector && (name == "Ptr" || declared.is_some()) {
            return Ok((Param::Whole(declared), names));
        }
        ty = rule_type(name)?;
    }
    let param = match (is_vector, is_const) {
        (true, _) => Param::Lanes(names.len() as u8, ty),
        (_, true) => Param::Constant(ty),
        _ => Param::Value(ty),
    };
    Ok((param, names))
}

/// A whole number, or the bits of some constants together.
fn fixed_number(tokens: &mut Tokens, table: &Table) -> Result<Option<i64>> {
    let whole = |word| match number(word).or_else(|| constant(table, word)) {
        Some(Literal::Int(value)) => Some(value),
        _ => None,
    };
    let Some(mut value) = whole(tokens.peek()) else { return Ok(None) };
    tokens.next();
    while tokens.eat("|") {
        let name = tokens.next();
        value |= whole(name)
            .ok_or_else(|| unknown("constant", name, table.constants().map(|row| row.0)))?;
    }
    Ok(Some(value))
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
    loop {
        if tokens.eat("let") {
            let names = names(tokens, REPLACEMENT)?;
            tokens.expect("=", REPLACEMENT)?;
            lets.push((names, expression(tokens, 0)?));
            tokens.expect(";", REPLACEMENT)?;
            continue;
        }
        let result = expression(tokens, 0)?;
        if !tokens.eat(";") {
            return tokens.end(REPLACEMENT).map(|()| Replacement { lets, result });
        }
        lets.push((Vec::new(), result));
    }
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

impl Expr {
    /// The expressions directly within this one.
    pub fn parts(&self) -> &[Expr] {
        match &self.form {
            Form::Call(parts) | Form::Helper(parts) | Form::List(parts) => parts,
            Form::Word | Form::Flags(_) => &[],
        }
    }

    pub fn is_fold(&self) -> bool {
        self.at == "fold" && matches!(self.form, Form::Helper(_))
    }
}
