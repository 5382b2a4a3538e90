//! Turns enums and op rows into the model, and checks them against each other.

use std::collections::{BTreeMap, BTreeSet};

use dxil_ops_model::{
    Condition, Enum, Feature, Op, Operand, Scalar, ShaderModel, Stages, Table, Type,
};
use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};

use super::error::{Fault, Result, fault, unknown};
use super::schema::{Class, EnumRow, List, Repr, Row, When, items};
use super::signature::{Signature, overloads, signature};
use super::tokens::{capitalised, identifier, scalars, shader_model};
use super::{leak, leak_str};
use crate::limits::SHARED_BYTES;

/// The rows read so far. Those of the base table can be used, and their names taken again.
#[derive(Default)]
pub struct Ops {
    enums: Vec<&'static Enum>,
    classes: BTreeMap<&'static str, Signature>,
    /// The enums and classes that the table itself defines, as (kind, name).
    defined: BTreeSet<(&'static str, &'static str)>,
    opcodes: BTreeMap<u32, &'static str>,
    /// What must be unique, as (kind, name), with the op that has it.
    names: BTreeMap<(&'static str, String), &'static str>,
    /// The first op that each declaration serves.
    symbols: BTreeMap<String, Op>,
}

fn repeated(what: &str, name: &'static str) -> Fault {
    fault(name, format!("{what} `{name}` is repeated"), "rename or remove one of them")
}

impl Ops {
    /// `replaced` has the opcodes of the ops that the table does not keep, sorted.
    pub fn extending(base: Option<&'static Table>, replaced: &[u32]) -> Result<Self> {
        let mut ops = Self::default();
        let Some(base) = base else { return Ok(ops) };

        ops.enums.extend(base.enums());
        for op in base.ops() {
            ops.classes.entry(op.class).or_insert((op.operands, op.result));
            if replaced.binary_search(&op.opcode).is_err() {
                ops.declare(op)?;
            }
        }
        Ok(ops)
    }

    pub fn add_enum(&mut self, row: &EnumRow) -> Result<Enum> {
        /// Names that the generated Rust and C use.
        const GENERATED: &[&str] = &[
            "OpCode", "Class", "Category", "Op", "OP", "OPS", "TABLE", "Some", "None", "Ok", "Err",
        ];
        let name = capitalised(row.name, "an enum")?;
        if GENERATED.contains(&name)
            || Type::spellings().any(|spelling| spelling.1 == name)
            || !self.defined.insert(("type", name))
        {
            return Err(repeated("type", name));
        }
        if row.values.is_empty() {
            return Err(fault(name, format!("`{name}` has no values"), "list at least one"));
        }
        let repr = match row.repr {
            Repr::I8 => Scalar::I8,
            Repr::I32 => Scalar::I32,
        };
        let (mut names, mut numbers) = (BTreeSet::new(), BTreeSet::new());
        for &(value, number) in &row.values {
            let constant = capitalised(value, "a value")?.to_shouty_snake_case();
            if !names.insert(constant) || !numbers.insert(number) {
                return Err(repeated("the name or number of", value));
            }
            if u64::from(number) >> repr.bits() != 0 {
                return Err(fault(value, format!("{number} does not fit {repr}"), "use `I32`"));
            }
        }
        let doc = one_line(&row.doc);
        let values = leak(row.values.clone());
        let enumeration = Enum { name, doc, repr, is_flags: row.flags, values };
        self.enums.retain(|known| known.name != name);
        self.enums.push(Box::leak(Box::new(enumeration)));
        Ok(enumeration)
    }

    pub fn add_class(&mut self, class: &Class) -> Result<()> {
        let name = identifier(class.name, "a class")?;
        self.classes.insert(name, signature(class.sig, &self.enums)?);
        self.defined.insert(("class", name)).then_some(()).ok_or_else(|| repeated("class", name))
    }

    /// Gives `opcode` to the op or reserved slot `name`.
    pub fn claim(&mut self, opcode: u32, name: &'static str) -> Result<()> {
        let Some(owner) = self.opcodes.insert(opcode, name) else { return Ok(()) };
        let message = format!("opcode {opcode} is repeated: `{owner}` has it already");
        Err(fault(name, message, "give each op a number of its own"))
    }

    pub fn add_op(&mut self, name: &'static str, row: &Row) -> Result<Op> {
        let missing = |field| {
            fault(name, format!("`{name}` has no `{field}`"), "give it in the row or its group")
        };
        if let Some(text) = row.shared_texts().find(|text| text.len() > SHARED_BYTES) {
            let message = format!("this string is over {SHARED_BYTES} bytes long");
            return Err(fault(text, message, "shorten it"));
        }
        let class = identifier(row.class.unwrap_or(capitalised(name, "an op")?), "a class")?;
        let shared = self.classes.get(class).copied();
        if shared.is_none() && class != name {
            return Err(unknown("class", class, self.classes.keys().copied()));
        }
        let own = row.sig.map(|text| signature(text, &self.enums)).transpose()?;
        let (operands, result) = own.or(shared).ok_or_else(|| missing("sig"))?;
        let (variables, letters) = overloads(row.overloads.unwrap_or("v"))?;
        let types = operands.iter().map(Operand::ty).chain([result]);
        if let Some(ty) = types.max_by_key(|ty| ty.variable())
            && ty.variable().is_some_and(|index| index >= variables.len())
        {
            let message = format!("`{name}` uses `{ty}`, but has no overloads for it");
            return Err(fault(name, message, "add letters to `overloads`, such as \"hf\""));
        }
        let stem = match row.function {
            Some(stem) => identifier(stem, "a function")?.into(),
            None => class[..1].to_lowercase() + &class[1..],
        };
        let function = leak_str(format!("dx.op.{stem}"));
        let symbols = match &variables[..] {
            [only] => only.scalars.iter().map(|ty| leak_str(format!("{function}.{ty}"))).collect(),
            _ => Vec::new(),
        };
        let category = row.category.unwrap_or("Other");
        let variant = category.to_upper_camel_case();
        if !variant.is_ascii() || !variant.starts_with(char::is_uppercase) || variant == "Self" {
            let hint = "start with a letter and keep to ASCII, since it becomes a Rust name";
            return Err(fault(category, format!("`{category}` cannot name a category"), hint));
        }
        let since = row.since.map_or(Ok(ShaderModel::new(6, 0)), shader_model)?;
        let since_in = items(row.since_in)
            .iter()
            .map(|(stages, model)| Ok((stages.0.iter().copied().collect(), shader_model(model)?)));
        let since_with = items(row.since_with)
            .iter()
            .map(|(letters, model)| Ok((scalars(letters, "")?, shader_model(model)?)));
        let op = Op {
            opcode: row.opcode.ok_or_else(|| missing("opcode"))?,
            name,
            llvm_name: identifier(row.llvm_name.unwrap_or(name), "an op")?,
            doc: one_line(&row.doc),
            class,
            category,
            method: match row.method {
                Some(method) => identifier(method, "a method")?,
                None => leak_str(name.to_snake_case()),
            },
            function,
            symbols: leak(symbols),
            letters: leak_str(letters),
            overloads: leak(variables),
            operands,
            result,
            memory: row.memory.unwrap_or_default(),
            invariant: row.invariant.unwrap_or_default(),
            eval: row.eval,
            flags: items(row.flags),
            stages: match items(row.stages) {
                [] => Stages::ANY,
                stages => stages.iter().copied().collect(),
            },
            since,
            since_in_library: row.since_in_library.map_or(Ok(since), shader_model)?,
            since_in: leak(since_in.collect::<Result<_>>()?),
            since_with: leak(since_with.collect::<Result<_>>()?),
            features: leak(features(row, operands)?),
            counters: items(row.counters),
        };
        check_eval(&op)?;
        self.register(&op)?;
        Ok(op)
    }

    fn register(&mut self, op: &Op) -> Result<()> {
        let name = op.name;
        self.claim(op.opcode, name)?;
        self.classes.entry(op.class).or_insert((op.operands, op.result));
        for (kind, key) in [("name", name), ("method", op.method)] {
            if let Some(owner) = self.names.insert((kind, key.into()), name) {
                let message =
                    format!("the {kind} `{key}` is repeated: op `{owner}` has it already");
                return Err(fault(name, message, format!("give this op another `{kind}`")));
            }
        }
        self.declare(op)
    }

    /// A module can declare a symbol only once, with one type and one set of attributes.
    fn declare(&mut self, op: &Op) -> Result<()> {
        let name = op.name;
        let others = op.symbols.is_empty().then(|| match op.overloads {
            [] => op.function.into(),
            _ => format!("{}.*", op.function),
        });
        for symbol in op.symbols.iter().map(|&symbol| symbol.into()).chain(others) {
            let first = self.symbols.entry(String::clone(&symbol)).or_insert(*op);
            if first.memory != op.memory || !first.types().eq(op.types()) {
                let message = format!(
                    "`{symbol}` would have two signatures: `{}` ({:?}) for `{}`, and `{}` ({:?}) for `{name}`",
                    first.signature(),
                    first.memory,
                    first.name,
                    op.signature(),
                    op.memory,
                );
                return Err(fault(name, message, "make them agree, or use another `class`"));
            }
        }
        Ok(())
    }
}

/// An op can compute only what has its types.
fn check_eval(op: &Op) -> Result<()> {
    let Some(eval) = op.eval else { return Ok(()) };
    let (text, is_float) = eval.signature();
    let (operands, result) = signature(text, &[])?;

    let mut scalars = op.overloads.iter().flat_map(|types| (types.scalars | types.vectors).iter());
    if op.types().eq(Op { operands, result, ..*op }.types())
        && scalars.all(|scalar| scalar.is_float() == is_float)
    {
        return Ok(());
    }
    let kind = if is_float { "floats" } else { "integers" };
    let message = format!("`{}` cannot compute `{eval:?}`, which is `{text}` on {kind}", op.name);
    Err(fault(op.name, message, "change `sig` or `overloads`, or remove `eval`"))
}

fn features(row: &Row, operands: &[Operand]) -> Result<Vec<(Feature, Condition)>> {
    let position = |name: &&'static str| {
        let index = operands.iter().position(|operand| operand.name == *name);
        index
            .map(|index| index as u8)
            .ok_or_else(|| unknown("operand", name, operands.iter().map(Operand::name)))
    };
    let mut features: Vec<_> =
        items(row.features).iter().map(|&feature| (feature, Condition::Always)).collect();
    for (feature, when) in items(row.features_if).iter() {
        let mut add = |condition| features.push((*feature, condition));
        match when {
            When::Varies(List(names)) => names
                .iter()
                .try_for_each(|name| position(name).map(Condition::Varies).map(&mut add))?,
            When::NonZero(name) => add(Condition::NonZero(position(name)?)),
            When::Zero(name) => add(Condition::Zero(position(name)?)),
            When::HasAny(name, bits) => add(Condition::HasAny(position(name)?, *bits)),
            When::Names(name, bits) => add(Condition::Names(position(name)?, *bits)),
        }
    }
    Ok(features)
}

/// `text` with each run of white space and control characters as one space.
pub fn one_line(text: &str) -> &'static str {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    leak_str(words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" "))
}
