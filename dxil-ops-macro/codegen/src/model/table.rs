//! A whole table, and the ways to look things up in it.

use super::{Enum, Op, Rule};

record! {
    /// Ops and the rules that lower calls to them, perhaps on top of another table.
    pub struct Table {
        #[doc(hidden)]
        base: Option<&'static Table>,
        /// Sorted by opcode.
        #[doc(hidden)]
        own_ops: &'static [Op],
        #[doc(hidden)]
        own_reserved: &'static [(u32, &'static str)],
        #[doc(hidden)]
        own_enums: &'static [Enum],
        /// Sorted by name.
        #[doc(hidden)]
        own_rules: &'static [Rule],
    }
}

impl Table {
    /// This table, then the one it extends, and so on.
    fn layers(&self) -> impl Iterator<Item = &Table> + Clone {
        core::iter::successors(Some(self), |table| table.base)
    }

    /// Every op: the table's own by opcode, then those of the table that it extends.
    pub fn ops(&self) -> impl Iterator<Item = &'static Op> + Clone {
        self.layers().flat_map(|table| table.own_ops)
    }

    /// The op with this opcode.
    pub fn get(&self, opcode: u32) -> Option<&'static Op> {
        self.layers().find_map(|table| {
            let ops = table.own_ops;
            // Up to the first reserved slot, an opcode is its own index.
            let guess = ops.get(opcode as usize).filter(|op| op.opcode == opcode);
            guess.or_else(|| Some(&ops[ops.binary_search_by_key(&opcode, Op::opcode).ok()?]))
        })
    }

    /// The op with this name.
    pub fn by_name(&self, name: &str) -> Option<&'static Op> {
        self.ops().find(|op| op.name == name)
    }

    /// The opcodes that are set aside, with their names. No shader may use them.
    pub fn reserved(&self) -> impl Iterator<Item = (u32, &'static str)> {
        self.layers().flat_map(|table| table.own_reserved).copied()
    }

    /// Whether `opcode` is set aside.
    pub fn is_reserved(&self, opcode: u32) -> bool {
        self.reserved().any(|slot| slot.0 == opcode)
    }

    /// The enums and flag sets of operands.
    pub fn enums(&self) -> impl Iterator<Item = &'static Enum> + Clone {
        self.layers().flat_map(|table| table.own_enums)
    }

    /// Every lowering rule.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> + Clone {
        self.layers().flat_map(|table| table.own_rules)
    }

    /// The rules for the function `name`, which has no type suffix.
    pub fn rules_named(&self, name: &str) -> impl Iterator<Item = &'static Rule> + Clone {
        self.layers().flat_map(move |table| {
            let first = table.own_rules.partition_point(|rule| rule.name < name);
            table.own_rules[first..].iter().take_while(move |rule| rule.name == name)
        })
    }

    /// The name of the rules that lower calls to `symbol`.
    ///
    /// An `llvm.*` symbol matches by its longest dotted prefix, so its type suffixes may be
    /// missing or wrong; but `llvm.dx.wave.all.bogus` is not `llvm.dx.wave.all`. Any other symbol
    /// must match in full.
    pub fn rule_name(&self, symbol: &str) -> Option<&'static str> {
        let mut name = symbol;
        loop {
            if let Some(rule) = self.rules_named(name).next() {
                let has_only_types = symbol[name.len()..].split('.').all(is_type_suffix);
                return (has_only_types || rule.takes_any_suffix()).then_some(rule.name);
            }
            (name, _) = name.rsplit_once('.').filter(|_| symbol.starts_with("llvm."))?;
        }
    }
}

fn is_type_suffix(word: &str) -> bool {
    const TYPE_WORDS: [&str; 8] =
        ["half", "float", "double", "bool", "short", "int", "uint", "long"];
    word.len() <= 2 || word.contains(|c: char| c.is_ascii_digit()) || TYPE_WORDS.contains(&word)
}
