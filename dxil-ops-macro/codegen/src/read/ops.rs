//! Turns op rows into the model, and checks them against each other.

use dxil_ops_model::{
    Access, Condition, Eval, Flag, Memory, Op, Operand, Role, ShaderModel, Space, Stage, Stages,
    Table, Type,
};
use heck::{ToSnakeCase, ToUpperCamelCase};

use super::declarations::Declarations;
use super::error::{Fault, Faults, Result, fault, repeated, required, unknown};
use super::facts;
use super::fields::{List, Text, Word, items};
use super::schema::{Class, Row};
use super::signature::{Signature, overloads, signature};
use super::tokens::{capitalised, identifier, one_line, scalars, shader_model};
use super::{leak, leak_str};
use crate::collections::Map;
use crate::limits::SHARED_BYTES;

/// The rows read so far. Those of the base table can be used, and their names taken again.
pub struct Ops<'a> {
    declarations: &'a Declarations,
    /// The table that this one extends, or would if it did not stand alone.
    built_in: Option<&'static Table>,
    classes: Map<Text, Signature>,
    /// The classes that the file at hand defines.
    defined: Map<Text, ()>,
    opcodes: Map<u32, Text>,
    /// The names and the methods, which must be unique, each with the op that has it.
    names: [Map<Text, Text>; 2],
    /// The first op that each declaration serves.
    symbols: Map<Text, Op>,
    /// By their addresses, the names in `roles` and `defined`, and whether each fits some operand.
    operand_names: Map<usize, (Text, bool)>,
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
            classes: Map::default(),
            defined: Map::default(),
            opcodes: Map::default(),
            names: Default::default(),
            symbols: Map::default(),
            operand_names: Map::default(),
        };
        for op in base.iter().flat_map(|base| base.ops()) {
            ops.classes.get_or_insert(op.class, (op.operands, op.result));
            if !is_replaced(op) {
                symbols(op).iter().for_each(|symbol| _ = ops.symbols.insert(symbol, *op));
            }
        }
        ops
    }

    /// The classes that follow may replace all that came before.
    pub fn start_file(&mut self) {
        self.defined = Map::default();
    }

    pub fn add_class(&mut self, class: &Class) -> Result<()> {
        let name = identifier(required(class.name, class.status.at, "name")?, "a class")?;
        self.classes.insert(name, signature(required(class.sig, name, "sig")?, self.declarations)?);
        self.defined.insert(name, ()).map_or(Ok(()), |()| Err(repeated("class", name)))
    }

    /// A group's name need not fit each of its ops, but one that fits none is a slip.
    pub fn unused_operand_names(&self) -> impl Iterator<Item = Fault> {
        let unused = self.operand_names.values().iter().filter(|(_, fits)| !fits);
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

    /// Adds the op `name`, or else all the faults of its row.
    pub fn add_op(&mut self, name: Text, row: &Row, faults: &mut Faults) -> Option<Op> {
        let earlier = faults.count;
        let op = self.read_fields(row, faults);
        let opcode = row.opcode.ok_or_else(|| missing(name, "opcode"));
        faults.keep(name, opcode.and_then(|opcode| self.claim(opcode, name)));

        // The other checks compare fields, and would blame what stands in for a bad one.
        let mut op = op.filter(|_| faults.count == earlier)?;
        if let Some(spaces) = faults.keep(name, facts::spaces(&op, row)) {
            [op.reads, op.writes] = spaces;
        }
        if let Some(namesake) = self.built_in.and_then(|table| table.get(op.opcode)) {
            facts::inherit(&mut op, row, namesake);
        }
        op.may_speculate = faults.keep(name, facts::may_speculate(&op, row)).unwrap_or(false);
        faults.keep(name, check_variables(&op));
        faults.keep(name, facts::check_eval(&op, self.declarations));
        faults.keep(name, facts::check_access(&op));
        faults.keep(name, self.register(&op));
        (faults.count == earlier).then_some(op)
    }

    /// Reads each field for itself, so that no fault hides another. A default stands in for a bad one.
    pub fn read_fields(&mut self, row: &Row, faults: &mut Faults) -> Option<Op> {
        let name = row.name.unwrap_or_default();
        faults.check(name, || check_lengths(row))?;
        let fields = &mut Fields { name, faults };
        fields.read(row.name, |name| capitalised(name, "an op"));

        let class = row.class.unwrap_or(name);
        let signature = self.signature(row, fields);
        let (operands, result) = signature.unwrap_or((&[], Type::Void));
        let operands = self.described(operands, row, fields);
        let (variables, letters) =
            fields.read(row.overloads.or(Some("v")), overloads).unwrap_or_default();
        let stem = fields.identifier(row.function, "a function");
        let stem = stem.map_or_else(|| facts::default_function(class), str::to_owned);
        let function = leak_str(format!("dx.op.{stem}"));
        let symbols = match &variables[..] {
            [only] => only.scalars.iter().map(|ty| leak_str(format!("{function}.{ty}"))).collect(),
            _ => Vec::new(),
        };

        let since = fields.model(row.since).unwrap_or(ShaderModel::new(6, 0));
        let mut since_in = Vec::new();
        for &(stages, model) in items(row.since_in) {
            let stages = Stages::from_iter(fields.words(Some(stages), Stage::SPELLINGS));
            since_in.push((stages, fields.model(Some(model)).unwrap_or(since)));
        }
        let mut since_with = Vec::new();
        for &(letters, model) in items(row.since_with) {
            let types = fields.keep(scalars(letters, "")).unwrap_or_default();
            since_with.push((types, fields.model(Some(model)).unwrap_or(since)));
        }

        let mut features = Vec::new();
        let find = |word: Word| self.declarations.features.find("feature", word.0);
        for &word in items(row.features) {
            features.extend(fields.keep(find(word)).map(|&feature| (feature, Condition::Always)));
        }
        for (word, when) in items(row.features_if) {
            let feature = fields.keep(find(*word));
            let conditions = signature.and_then(|_| fields.keep(facts::conditions(when, operands)));
            for condition in conditions.unwrap_or_default() {
                features.extend(feature.map(|&feature| (feature, condition)));
            }
        }

        let known_kinds =
            self.declarations.enums.get("ResourceKind").map_or(&[][..], |set| set.values);
        let kinds = fields.words(row.kinds, known_kinds);
        let method = fields.identifier(row.method, "a method");
        Some(Op {
            opcode: row.opcode.unwrap_or_default(),
            name,
            llvm_name: fields.identifier(row.llvm_name, "an op").unwrap_or(name),
            doc: one_line(&row.doc),
            class,
            category: fields.read(row.category, category).unwrap_or("Other"),
            method: method.unwrap_or_else(|| leak_str(name.to_snake_case())),
            function,
            symbols: leak(symbols),
            letters: leak_str(letters),
            overloads: leak(variables),
            operands,
            result,
            memory: fields.word(row.memory, Memory::SPELLINGS).unwrap_or_default(),
            reads: fields.words(row.reads, Space::SPELLINGS).into_iter().collect(),
            writes: fields.words(row.writes, Space::SPELLINGS).into_iter().collect(),
            may_speculate: false,
            eval: fields.word(row.eval, Eval::SPELLINGS),
            access: fields.word(row.access, Access::SPELLINGS),
            kinds: kinds.iter().fold(0, |bits, number| bits | 1 << (number % u32::BITS)),
            system_value: fields.identifier(row.system_value, "a system value"),
            flags: leak(fields.words(row.flags, Flag::SPELLINGS)),
            stages: match items(row.stages) {
                [] => Stages::ANY,
                _ => Stages::from_iter(fields.words(row.stages, Stage::SPELLINGS)),
            },
            since,
            since_in_library: fields.model(row.since_in_library).unwrap_or(since),
            since_in: leak(since_in),
            since_with: leak(since_with),
            features: leak(features),
            counters: items(row.counters),
        })
    }

    /// The row's own signature, or else that of its class.
    fn signature(&self, row: &Row, fields: &mut Fields) -> Option<Signature> {
        let own = fields.read(row.sig, |text| signature(text, self.declarations));
        let name = fields.name;
        let class =
            if row.class.is_some() { fields.identifier(row.class, "a class")? } else { name };
        let shared = self.classes.get(class).copied();
        if shared.is_none() && class != name {
            fields.faults.add(name, unknown("class", class, self.classes.keys()));
        } else if shared.is_none() && row.sig.is_none() && !row.status.has_bad_field {
            fields.faults.add(name, missing(name, "sig"));
        }
        if row.sig.is_some() { own } else { shared }
    }

    /// `operands` with the roles that `row` gives them, which are no part of what a class lends.
    fn described(
        &mut self,
        operands: &[Operand],
        row: &Row,
        fields: &mut Fields,
    ) -> &'static [Operand] {
        let mut roles = Vec::new();
        for &(name, role) in items(row.roles) {
            roles.extend(fields.word(Some(role), Role::SPELLINGS).map(|role| (name, role)));
        }

        let plain = |operand: &Operand| Operand { role: None, is_defined: false, ..*operand };
        let mut operands: Vec<_> = operands.iter().map(plain).collect();
        facts::describe_operands(&roles, items(row.defined), &mut operands, |name, fits| {
            self.operand_names.get_or_insert(name.as_ptr().addr(), (name, false)).1 |= fits;
        });
        leak(operands)
    }

    fn register(&mut self, op: &Op) -> Result<()> {
        let name = op.name;
        self.classes.get_or_insert(op.class, (op.operands, op.result));
        for (taken, (kind, key)) in
            self.names.iter_mut().zip([("name", name), ("method", op.method)])
        {
            if let Some(owner) = taken.insert(key, name) {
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
            let first = self.symbols.get_or_insert(symbol, *op);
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

/// Reads the fields of the row `name`, and goes on after a fault.
struct Fields<'a> {
    name: Text,
    faults: &'a mut Faults,
}

impl Fields<'_> {
    fn keep<T>(&mut self, result: Result<T>) -> Option<T> {
        self.faults.keep(self.name, result)
    }

    fn read<T>(&mut self, field: Option<Text>, read: impl FnOnce(Text) -> Result<T>) -> Option<T> {
        self.keep(read(field?))
    }

    fn identifier(&mut self, field: Option<Text>, what: &str) -> Option<Text> {
        self.keep(identifier(field?, what))
    }

    fn model(&mut self, field: Option<Text>) -> Option<ShaderModel> {
        self.keep(shader_model(field?))
    }

    fn word<T: Copy>(&mut self, field: Option<Word>, known: &[(&str, T)]) -> Option<T> {
        self.keep(field?.among(known))
    }

    fn words<T: Copy>(&mut self, field: Option<List<Word>>, known: &[(&str, T)]) -> Vec<T> {
        items(field).iter().filter_map(|&word| self.word(Some(word), known)).collect()
    }
}

fn missing(name: Text, field: &str) -> Fault {
    fault(name, format!("`{name}` has no `{field}`"), "give it in the row or its group")
}

fn check_lengths(row: &Row) -> Result<()> {
    let Some(text) = row.shared_texts().find(|text| text.len() > SHARED_BYTES) else {
        return Ok(());
    };
    Err(fault(text, format!("this string is over {SHARED_BYTES} bytes long"), "shorten it"))
}

fn category(text: Text) -> Result<Text> {
    let variant = text.to_upper_camel_case();
    if !variant.is_ascii() || !variant.starts_with(char::is_uppercase) || variant == "Self" {
        let hint = "start with a letter and keep to ASCII, since it becomes a Rust name";
        return Err(fault(text, format!("`{text}` cannot name a category"), hint));
    }
    Ok(text)
}

/// Each type variable in the signature needs its overloads.
fn check_variables(op: &Op) -> Result<()> {
    let lacks_them = |ty: &Type| ty.variable().is_some_and(|index| index >= op.overloads.len());
    let Some(ty) = op.types().find(lacks_them) else { return Ok(()) };
    let message = format!("`{}` uses `{ty}`, but has no overloads for it", op.name);
    Err(fault(op.name, message, "add letters to `overloads`, such as \"hf\""))
}

/// The declarations of `op`, with one name for all that have more than a scalar suffix.
fn symbols(op: &Op) -> Vec<Text> {
    match (op.symbols, op.overloads) {
        ([], []) => vec![op.function],
        ([], _) => vec![leak_str(format!("{}.*", op.function))],
        (symbols, _) => symbols.to_vec(),
    }
}
