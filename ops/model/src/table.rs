//! A whole table, and the ways to look things up in it. Its own rows win over those of its base.

use super::{Enum, Op, Operand, Rule};

record! {
    /// Ops and the rules that lower calls to them, perhaps on top of another table.
    pub struct Table {
        #[doc(hidden)]
        base: Option<&'static Table>,
        /// The opcodes of the base's ops and reserved slots that this table replaces, sorted.
        #[doc(hidden)]
        replaced: &'static [u32],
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

    /// The `rows` of each layer, but for those that a layer above it `hides`.
    fn visible<T: 'static>(
        &self,
        rows: fn(&Table) -> &'static [T],
        hides: fn(&Table, &T) -> bool,
    ) -> impl Iterator<Item = &'static T> + Clone {
        self.layers().enumerate().flat_map(move |(depth, layer)| {
            let above = self.layers().take(depth);
            rows(layer).iter().filter(move |row| !above.clone().any(|table| hides(table, row)))
        })
    }

    fn replaces(&self, opcode: u32) -> bool {
        self.replaced.binary_search(&opcode).is_ok()
    }

    /// Every op: the table's own by opcode, then those that it keeps of the table that it extends.
    pub fn ops(&self) -> impl Iterator<Item = &'static Op> + Clone {
        self.visible(Table::own_ops, |table, op| table.replaces(op.opcode))
    }

    /// The op with this opcode.
    pub fn get(&self, opcode: u32) -> Option<&'static Op> {
        let ops = self.own_ops;
        // Up to the first reserved slot, an opcode is its own index.
        let guess = ops.get(opcode as usize).filter(|op| op.opcode == opcode);
        guess
            .or_else(|| Some(&ops[ops.binary_search_by_key(&opcode, Op::opcode).ok()?]))
            .or_else(|| self.base.filter(|_| !self.replaces(opcode))?.get(opcode))
    }

    /// The row that takes the calls of `op`: itself, or one of its name and types.
    #[doc(hidden)]
    pub fn stand_in(&self, op: &Op) -> Option<&'static Op> {
        let fits = |row: &&Op| row.stands_for(op);
        self.get(op.opcode).filter(fits).or_else(|| self.ops().find(fits))
    }

    /// The op that `opcode` meant where `rule` was written, which may have been replaced since.
    #[doc(hidden)]
    pub fn op_in_rule(&self, rule: &Rule, opcode: u32) -> Option<&'static Op> {
        let holds = |table: &&Table| table.own_rules.as_ptr_range().contains(&(rule as *const _));
        self.layers().find(holds)?.get(opcode)
    }

    /// The op with this name.
    pub fn by_name(&self, name: &str) -> Option<&'static Op> {
        self.ops().find(|op| op.name == name)
    }

    /// The opcodes that are set aside, with their names. No shader may use them.
    pub fn reserved(&self) -> impl Iterator<Item = (u32, &'static str)> {
        self.visible(Table::own_reserved, |table, slot| table.replaces(slot.0)).copied()
    }

    /// Whether `opcode` is set aside.
    pub fn is_reserved(&self, opcode: u32) -> bool {
        self.reserved().any(|slot| slot.0 == opcode)
    }

    /// The enums and flag sets of operands.
    pub fn enums(&self) -> impl Iterator<Item = &'static Enum> + Clone {
        self.visible(Table::own_enums, |table, set| table.own_enum(set.name).is_some())
    }

    fn own_enum(&self, name: &str) -> Option<&'static Enum> {
        self.own_enums.iter().find(|set| set.name == name)
    }

    /// The enum or flag set of `operand`, as this table has it.
    pub fn enum_of(&self, operand: &Operand) -> Option<&'static Enum> {
        let written = operand.enumeration?;
        let mut extensions = self.layers().filter(|table| table.base.is_some());
        extensions.find_map(|table| table.own_enum(written.name)).or(Some(written))
    }

    /// Every lowering rule, but for those of the base that the table's own leave no call to.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> + Clone {
        self.visible(Table::own_rules, |table, rule| {
            table.own_rules_named(rule.name).iter().any(|own| own.covers(rule))
        })
    }

    /// The rules for the function `name`, which has no type suffix. The table's own come first.
    pub fn rules_named(&self, name: &str) -> impl Iterator<Item = &'static Rule> + Clone {
        self.rule_layers(name).flatten()
    }

    /// The rules for `name`, table by table. A call goes by the first that has a match for it.
    #[doc(hidden)]
    pub fn rule_layers(&self, name: &str) -> impl Iterator<Item = &'static [Rule]> + Clone {
        self.layers().map(|table| table.own_rules_named(name)).filter(|rules| !rules.is_empty())
    }

    fn own_rules_named(&self, name: &str) -> &'static [Rule] {
        let rest = &self.own_rules[self.own_rules.partition_point(|rule| rule.name < name)..];
        &rest[..rest.iter().take_while(|rule| rule.name == name).count()]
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
