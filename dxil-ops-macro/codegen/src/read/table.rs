//! From files as they are written to a table.

use dxil_ops_model::{Op, Rule, Table, name_hash};

use super::declarations::Declarations;
use super::error::{Faults, fault};
use super::fields::Text;
use super::ops::Ops;
use super::rule::Rules;
use super::schema::{File, Row};
use super::{Files, leak, tokens};
use crate::collections::{Map, sorted};

/// The ops and reserved slots of one file, without their groups.
#[derive(Default)]
struct Slots {
    rows: Vec<(Text, Row)>,
    reserved: Vec<(u32, Text)>,
    /// The rows with a field that could not be read.
    broken: Vec<Row>,
}

/// The table, as far as it has no faults.
pub fn check(
    mut files: Vec<File>,
    how: Files,
    base: Option<&'static Table>,
    faults: &mut Faults,
) -> Table {
    let is_standalone = files.iter().any(|file| file.standalone);
    let mut declarations = Declarations::new(base, is_standalone);
    let built_in = base;
    let base = base.filter(|_| !is_standalone);
    for file in &files {
        if how == Files::Stacked {
            declarations.start_file();
        }
        declarations.add_file(file, faults);
    }

    let mut slots: Vec<_> = files.iter_mut().map(|file| Slots::take(file, faults)).collect();
    let mut claims = Claims::default();
    for slots in slots.iter_mut().rev() {
        if how == Files::Stacked {
            claims.remove_from(slots);
        }
        claims.add(slots);
    }

    let mut ops =
        Ops::new(&declarations, base, built_in, |op| claims.take(Some(op.opcode), op.name));
    for file in &files {
        if how == Files::Stacked {
            ops.start_file();
        }
        for class in &file.classes {
            let name = class.name.unwrap_or_default();
            match class.status.has_bad_field {
                true => faults.skip(name),
                false => _ = faults.check(name, || ops.add_class(class)),
            }
        }
    }
    let reserved: Vec<_> = slots.iter().flat_map(|slots| slots.reserved.clone()).collect();
    for &(opcode, name) in &reserved {
        faults.check(name, || ops.claim(opcode, tokens::capitalised(name, "a reserved slot")?));
    }
    let rows = slots.iter().flat_map(|slots| &slots.rows);
    let mut own_ops = Vec::new();
    for (name, row) in rows {
        own_ops.extend(ops.add_op(name, row, faults));
    }
    for row in slots.iter().flat_map(|slots| &slots.broken) {
        ops.read_fields(row, faults);
    }
    if faults.found.is_empty() {
        faults.found.extend(ops.unused_operand_names());
    }

    let own_ops = sorted(&own_ops, Op::opcode);
    let positions: Vec<_> = (0..own_ops.len() as u32).collect();
    let name_order = sorted(&positions, |&position| own_ops[position as usize].name);
    let table = Table {
        base,
        written_for: base,
        own_model: own_ops.iter().map(newest_model).fold(declarations.model, Ord::max),
        own_ops: leak(own_ops),
        name_order: leak(name_order),
        own_reserved: leak(sorted(&reserved, |slot| slot.0)),
        own_enums: leak(declarations.enums.own().iter().map(|&set| *set).collect()),
        own_types: leak(declarations.types.own().to_vec()),
        own_features: leak(declarations.features.own().to_vec()),
        own_constants: leak(declarations.constants.own().to_vec()),
        own_rules: &[],
        rule_index: &[],
    };
    let rules = read_rules(&table, &files, &slots, how, faults).finish();
    Table { rule_index: leak(index(&rules)), own_rules: leak(rules), ..table }
}

fn index(rules: &[Rule]) -> Vec<(u32, u32)> {
    let mut firsts: Vec<_> = rules.iter().map(Rule::name).zip(0..).collect();
    firsts.dedup_by_key(|&mut (name, _)| name);
    let index: Vec<_> = firsts.iter().map(|&(name, first)| (name_hash(name), first)).collect();
    sorted(&index, |entry| entry.0)
}

fn newest_model(op: &Op) -> dxil_ops_model::ShaderModel {
    let later = op.since_in.iter().map(|row| row.1).chain(op.since_with.iter().map(|row| row.1));
    later.fold(op.since, Ord::max)
}

/// Those of rows come first, so that any other rule can call them.
fn read_rules(
    table: &Table,
    files: &[File],
    slots: &[Slots],
    how: Files,
    faults: &mut Faults,
) -> Rules {
    let mut rules = Rules::new(table);
    let mut next_layer = 0;
    let layer_of = |file: &File| {
        let layer = next_layer;
        next_layer += u32::from(how == Files::Stacked) + file.overlays.len() as u32;
        layer
    };
    let layers: Vec<u32> = files.iter().map(layer_of).collect();

    // The rules of a row that has a fault may have faults of their own.
    let mut unread = Vec::new();
    for (slots, &layer) in slots.iter().zip(&layers) {
        rules.layer = layer;
        unread.extend(&slots.broken);
        for (name, row) in &slots.rows {
            let op = table.by_name(name).filter(|op| std::ptr::eq(op.name, *name));
            let Some(op) = op else {
                skip_rules(row, faults);
                unread.push(row);
                continue;
            };
            for function in &row.from {
                faults.check(function, || rules.add_forwarding(function, op));
            }
            for &rule in &row.rules {
                faults.check(tokens::function_name(rule.0), || rules.add(rule, Some(op)));
            }
        }
    }
    for (file, &first) in files.iter().zip(&layers) {
        for (list, layer) in [&file.rules].into_iter().chain(&file.overlays).zip(first..) {
            rules.layer = layer;
            for &rule in list {
                faults.check(tokens::function_name(rule.0), || rules.add(rule, None));
            }
        }
    }
    for row in unread {
        // A helper that takes the whole call may need the row's op.
        for &rule in row.rules.iter().filter(|rule| !rule.0.contains("..")) {
            faults.check(tokens::function_name(rule.0), || rules.read(rule, None));
        }
    }
    rules
}

fn skip_rules(row: &Row, faults: &mut Faults) {
    let patterns = row.rules.iter().map(|rule| tokens::function_name(rule.0));
    row.from.iter().copied().chain(patterns).for_each(|name| faults.skip(name));
}

impl Slots {
    fn take(file: &mut File, faults: &mut Faults) -> Self {
        let mut slots = Self { reserved: std::mem::take(&mut file.reserved), ..Self::default() };
        file.ops.drain(..).for_each(|row| slots.flatten(row, faults));
        slots
    }

    /// Adds the ops under `row`, each with the fields that its groups lend it.
    fn flatten(&mut self, mut row: Row, faults: &mut Faults) {
        let members = std::mem::take(&mut row.ops);
        let has_own_fields = row.opcode.is_some()
            || row.name.or(row.method).or(row.llvm_name).is_some()
            || !(row.doc.is_empty() && row.from.is_empty() && row.rules.is_empty());
        match row.name {
            name if members.is_empty() && row.status.has_bad_field => {
                faults.skip(name.unwrap_or_default());
                skip_rules(&row, faults);
                self.broken.push(row);
            }
            Some(name) if members.is_empty() => self.rows.push((name, row)),
            _ if has_own_fields || members.is_empty() => {
                let at = row.name.or(row.sig).or(row.class).unwrap_or(row.status.at);
                let hint = "an op has `opcode` and `name`; a group has `ops` and what they share";
                faults.add("", fault(at, "this row is neither an op nor a group of ops", hint));
            }
            _ => {
                for mut member in members {
                    member.inherit(&row);
                    self.flatten(member, faults);
                }
            }
        }
    }
}

/// The opcodes and names for which the rows below must give way.
#[derive(Default)]
struct Claims {
    opcodes: Map<u32, ()>,
    names: Map<Text, ()>,
}

impl Claims {
    fn add(&mut self, slots: &Slots) {
        for (name, row) in &slots.rows {
            self.names.insert(name, ());
            if let Some(opcode) = row.opcode {
                self.opcodes.insert(opcode, ());
            }
        }
        for &(opcode, _) in &slots.reserved {
            self.opcodes.insert(opcode, ());
        }
    }

    fn take(&self, opcode: Option<u32>, name: Text) -> bool {
        opcode.is_some_and(|opcode| self.opcodes.contains(opcode)) || self.names.contains(name)
    }

    fn remove_from(&self, slots: &mut Slots) {
        slots.rows.retain(|(name, row)| !self.take(row.opcode, name));
        slots.reserved.retain(|slot| !self.opcodes.contains(slot.0));
    }
}
