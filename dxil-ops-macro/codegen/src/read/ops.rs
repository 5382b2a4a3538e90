//! Turns op rows into the model, and checks them against each other.

use std::collections::{BTreeMap, BTreeSet};

use dxil_ops_model::{Access, Eval, Flag, Memory, Op, Operand, ShaderModel, Stage, Stages, Table};
use heck::{ToSnakeCase, ToUpperCamelCase};

use super::declarations::Declarations;
use super::error::{Fault, Faults, Result, fault, repeated, required, unknown};
use super::facts::{self, words};
use super::fields::{Text, Word, items};
use super::schema::{Class, Row};
use super::signature::{Signature, overloads, signature};
use super::tokens::{capitalised, identifier, one_line, scalars, shader_model};
use super::{leak, leak_str};
use crate::limits::SHARED_BYTES;

/// The rows read so far. Those of the base table can be used, and their names taken again.
pub struct Ops<'a> {
    declarations: &'a Declarations,
    /// The table that this one extends, or would if it did not stand alone.
    built_in: Option<&'static Table>,
    classes: BTreeMap<Text, Signature>,
    /// The classes that the file at hand defines.
    defined: BTreeSet<Text>,
    opcodes: BTreeMap<u32, Text>,
    /// What must be unique, as (kind, name), with the op that has it.
    names: BTreeMap<(&'static str, String), Text>,
    /// The first op that each declaration serves.
    symbols: BTreeMap<String, Op>,
    /// By their places, the names in `roles` and `defined`, and whether each fits some operand.
    operand_names: BTreeMap<*const u8, (Text, bool)>,
}

impl<'a> Ops<'a> {
    pub fn new(
        declarations: &'a Declarations,
        base: Option<&'static Table>,
        built_in: Option<&'static Table>,
        is_replaced: impl Fn(&Op) -> bool,
    ) -> Self {
        let mut ops = Self {
            declarations,
            built_in,
            classes: BTreeMap::new(),
            defined: BTreeSet::new(),
            opcodes: BTreeMap::new(),
            names: BTreeMap::new(),
            symbols: BTreeMap::new(),
            operand_names: BTreeMap::new(),
        };
        for op in base.iter().flat_map(|base| base.ops()) {
            ops.classes.entry(op.class).or_insert((op.operands, op.result));
            if !is_replaced(op) {
                ops.symbols.extend(symbols(op).map(|symbol| (symbol, *op)));
            }
        }
        ops
    }

    /// The classes that follow may replace all that came before.
    pub fn start_file(&mut self) {
        self.defined.clear();
    }

    pub fn add_class(&mut self, class: &Class) -> Result<()> {
        let name = identifier(required(class.name, class.status.at, "name")?, "a class")?;
        self.classes.insert(name, signature(required(class.sig, name, "sig")?, self.declarations)?);
        self.defined.insert(name).then_some(()).ok_or_else(|| repeated("class", name))
    }

    /// A group's name need not fit each of its ops, but one that fits none is a slip.
    pub fn unused_operand_names(&self) -> impl Iterator<Item = Fault> {
        let unused = self.operand_names.values().filter(|(_, fits)| !fits);
        unused.map(|&(name, _)| {
            fault(name, format!("no op here has an operand `{name}`"), "spell it as `sig` does")
        })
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
        let own = row.sig.map(|text| signature(text, self.declarations)).transpose()?;
        let (operands, result) = own.or(shared).ok_or_else(|| missing("sig"))?;
        // Roles are the row's own, and no part of what a class lends.
        let plain = |operand: &Operand| Operand { role: None, is_defined: false, ..*operand };
        let mut operands: Vec<_> = operands.iter().map(plain).collect();
        facts::describe_operands(row, &mut operands, |name, fits| {
            self.operand_names.entry(name.as_ptr()).or_insert((name, false)).1 |= fits;
        })?;
        let operands = leak(operands);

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
            None => facts::default_function(class),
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
            .map(|(stages, model)| Ok((words(stages.0, Stage::SPELLINGS)?, shader_model(model)?)));
        let since_with = items(row.since_with)
            .iter()
            .map(|(letters, model)| Ok((scalars(letters, "")?, shader_model(model)?)));
        let memory = row.memory.map_or(Ok(Memory::Any), |word| word.among(Memory::SPELLINGS))?;
        let access = row.access.map(|word| word.among(Access::SPELLINGS)).transpose()?;
        let [reads, writes] = facts::spaces(name, row, memory, access)?;
        let flags = leak(words(items(row.flags), Flag::SPELLINGS)?);

        let mut op = Op {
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
            memory,
            reads,
            writes,
            may_speculate: false,
            eval: row.eval.map(|word| word.among(Eval::SPELLINGS)).transpose()?,
            access,
            kinds: facts::kinds(row, self.declarations)?,
            system_value: row
                .system_value
                .map(|it| identifier(it, "a system value"))
                .transpose()?,
            flags,
            stages: match items(row.stages) {
                [] => Stages::ANY,
                stages => words(stages, Stage::SPELLINGS)?,
            },
            since,
            since_in_library: row.since_in_library.map_or(Ok(since), shader_model)?,
            since_in: leak(since_in.collect::<Result<_>>()?),
            since_with: leak(since_with.collect::<Result<_>>()?),
            features: leak(facts::features(row, operands, self.declarations)?),
            counters: items(row.counters),
        };
        if let Some(namesake) = self.built_in.and_then(|table| table.get(op.opcode)) {
            facts::inherit(&mut op, row, namesake);
        }
        op.may_speculate = facts::may_speculate(&op, row)?;
        facts::check_eval(&op, self.declarations)?;
        facts::check_access(&op)?;
        self.register(&op)?;
        Ok(op)
    }

    /// For a row that has a fault: the others in it that do not follow from that one.
    pub fn find_more_faults(&self, row: &Row, faults: &mut Faults) {
        let feature = |word: &Word| self.declarations.features.find("feature", word.0).map(drop);
        let results = [
            row.sig.map(|text| signature(text, self.declarations).map(drop)),
            row.overloads.map(|text| overloads(text).map(drop)),
            row.since.map(|text| shader_model(text).map(drop)),
            row.memory.map(|word| word.among(Memory::SPELLINGS).map(drop)),
            row.access.map(|word| word.among(Access::SPELLINGS).map(drop)),
            row.eval.map(|word| word.among(Eval::SPELLINGS).map(drop)),
        ];
        let results = (results.into_iter().flatten())
            .chain(items(row.flags).iter().map(|word| word.among(Flag::SPELLINGS).map(drop)))
            .chain(items(row.stages).iter().map(|word| word.among(Stage::SPELLINGS).map(drop)))
            .chain(items(row.features).iter().map(feature));
        results.for_each(|result| _ = faults.check("", || result));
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
        for symbol in symbols(op) {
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

/// The declarations of `op`, with one name for all that have more than a scalar suffix.
fn symbols(op: &Op) -> impl Iterator<Item = String> {
    let others = op.symbols.is_empty().then(|| match op.overloads {
        [] => op.function.into(),
        _ => format!("{}.*", op.function),
    });
    op.symbols.iter().map(|&symbol| symbol.into()).chain(others)
}
