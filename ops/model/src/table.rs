//! A whole table, and the ways to look things up in it. Its own rows win over those of its base.

use super::{Enum, Feature, Op, Operand, Rule, Scalar, ShaderModel, Type};

record! {
    /// Ops and the rules that lower calls to them, perhaps on top of another table.
    pub struct Table {
        #[doc(hidden)]
        base: Option<&'static Table>,
        /// The base that the rules were checked against, whose opcodes they use.
        #[doc(hidden)]
        written_for: Option<&'static Table>,
        /// Sorted by opcode.
        #[doc(hidden)]
        own_ops: &'static [Op],
        /// The positions in `own_ops`, sorted by name.
        #[doc(hidden)]
        name_order: &'static [u32],
        /// Sorted by opcode.
        #[doc(hidden)]
        own_reserved: &'static [(u32, &'static str)],
        #[doc(hidden)]
        own_enums: &'static [Enum],
        #[doc(hidden)]
        own_types: &'static [Type],
        #[doc(hidden)]
        own_features: &'static [Feature],
        #[doc(hidden)]
        own_constants: &'static [(&'static str, &'static str)],
        #[doc(hidden)]
        own_model: ShaderModel,
        /// Sorted by name, and then from the last file to the first.
        #[doc(hidden)]
        own_rules: &'static [Rule],
        /// The [`name_hash`] of each name in `own_rules`, with the position of its first rule. Sorted.
        #[doc(hidden)]
        rule_index: &'static [(u32, u32)],
    }
}

/// Rules are looked up by this, since their names have long prefixes in common. It is the same on
/// every machine: the macro computes it on one, and the program on another.
#[doc(hidden)]
pub fn name_hash(name: &str) -> u32 {
    let mix =
        |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (words, rest) = name.as_bytes().as_chunks();
    let last_word = rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    let hash = words.iter().map(|&word| u64::from_le_bytes(word)).fold(0, mix);
    (mix(hash, last_word) >> 32) as u32
}

impl Table {
    /// This table's own rows on top of `base`, in place of the table that it extends. So tables from
    /// several calls of the macro serve together, and the upper one wins.
    pub const fn on_top_of(&self, base: &'static Table) -> Table {
        Table { base: Some(base), ..*self }
    }

    /// This table, then the one it extends, and so on.
    #[doc(hidden)]
    pub fn layers(&self) -> impl Iterator<Item = &Table> + Clone {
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

    fn own_op(&self, opcode: u32) -> Option<&'static Op> {
        Some(&self.own_ops[self.own_ops.binary_search_by_key(&opcode, Op::opcode).ok()?])
    }

    fn own_op_named(&self, name: &str) -> Option<&'static Op> {
        let op = |&position: &u32| &self.own_ops[position as usize];
        let found = self.name_order.binary_search_by_key(&name, |position| op(position).name);
        Some(op(&self.name_order[found.ok()?]))
    }

    fn owns_opcode(&self, opcode: u32) -> bool {
        self.own_op(opcode).is_some()
            || self.own_reserved.binary_search_by_key(&opcode, |slot| slot.0).is_ok()
    }

    /// Whether a row of this table has the opcode or the name of `op`.
    fn replaces(&self, op: &Op) -> bool {
        self.owns_opcode(op.opcode) || self.own_op_named(op.name).is_some()
    }

    /// Every op: the table's own by opcode, then those that it keeps of the table that it extends.
    pub fn ops(&self) -> impl Iterator<Item = &'static Op> + Clone {
        self.visible(Table::own_ops, Table::replaces)
    }

    /// The op with this opcode.
    #[inline]
    pub fn get(&self, opcode: u32) -> Option<&'static Op> {
        // Up to the first reserved slot, an opcode is its own index.
        let guess = self.own_ops.get(opcode as usize).filter(|op| op.opcode == opcode);
        guess.or_else(|| self.search(opcode))
    }

    fn search(&self, opcode: u32) -> Option<&'static Op> {
        self.own_op(opcode).or_else(|| self.base?.get(opcode).filter(|op| !self.replaces(op)))
    }

    /// The ops that are called through the declaration `symbol`, such as `dx.op.unary.f32`.
    pub fn by_symbol(&self, symbol: &str) -> impl Iterator<Item = &'static Op> {
        self.ops().filter(move |op| op.has_symbol(symbol))
    }

    /// The op and the overload that the C function `name` stands for, such as `dx_saturate_f32`.
    pub fn by_c_function(&self, name: &str) -> Option<(&'static Op, Option<Scalar>)> {
        let method = name.strip_prefix("dx_")?;
        self.ops().filter(|op| method.starts_with(op.method)).find_map(|op| {
            let (_, overload) = op.c_functions().find(|(own, _)| super::spells(own, name))?;
            Some((op, overload))
        })
    }

    /// The newest shader model that the table declares, or that a row needs.
    pub fn newest_model(&self) -> ShaderModel {
        self.layers().map(Table::own_model).fold(self.own_model, Ord::max)
    }

    /// The structs and fixed vectors that signatures can name.
    pub fn types(&self) -> impl Iterator<Item = Type> + Clone {
        let hides =
            |table: &Table, ty: &Type| table.own_types.iter().any(|own| own.name() == ty.name());
        self.visible(Table::own_types, hides).copied()
    }

    /// What ops can ask of the device.
    pub fn features(&self) -> impl Iterator<Item = &'static Feature> + Clone {
        self.visible(Table::own_features, |table, feature| {
            table.own_features.iter().any(|own| own.name == feature.name)
        })
    }

    /// The numbers that rules can name, as the table writes them.
    #[doc(hidden)]
    pub fn constants(&self) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
        let hides = |table: &Table, row: &(&str, &str)| {
            table.own_constants.iter().any(|own| own.0 == row.0)
        };
        self.visible(Table::own_constants, hides).copied()
    }

    /// The row that takes the calls of `op`: itself, or one of its name and types.
    #[doc(hidden)]
    pub fn stand_in(&self, op: &Op) -> Option<&'static Op> {
        let fits = |row: &&Op| row.stands_for(op);
        self.get(op.opcode).filter(fits).or_else(|| self.by_name(op.name).filter(fits))
    }

    /// The op that `opcode` meant where `rule` was written, which may have been replaced since.
    #[doc(hidden)]
    pub fn op_in_rule(&self, rule: &Rule, opcode: u32) -> Option<&'static Op> {
        let holds = |table: &&Table| table.own_rules.as_ptr_range().contains(&(rule as *const _));
        let layer = self.layers().find(holds)?;
        layer.own_op(opcode).or_else(|| layer.written_for?.get(opcode))
    }

    /// The op with this name.
    pub fn by_name(&self, name: &str) -> Option<&'static Op> {
        self.own_op_named(name).or_else(|| self.base?.by_name(name).filter(|op| !self.replaces(op)))
    }

    /// The opcodes that are set aside, with their names. No shader may use them.
    pub fn reserved(&self) -> impl Iterator<Item = (u32, &'static str)> {
        self.visible(Table::own_reserved, |table, slot| table.owns_opcode(slot.0)).copied()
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

    /// Every lowering rule, but for those that a later table or file leaves no call to.
    pub fn rules(&self) -> impl Iterator<Item = &'static Rule> + Clone {
        self.visible(Table::own_rules, |table, rule| {
            table.own_rules_named(rule.name).iter().any(|own| own.covers(rule))
        })
        .filter(|rule| {
            let rivals = self.layers().map(|table| table.own_rules_named(rule.name));
            let mut own =
                rivals.filter(|rules| rules.as_ptr_range().contains(&(*rule as *const _)));
            !own.any(|rules| {
                rules.iter().any(|later| later.layer > rule.layer && later.covers(rule))
            })
        })
    }

    /// The rules for the function `name`, which has no type suffix. The table's own come first.
    pub fn rules_named(&self, name: &str) -> impl Iterator<Item = &'static Rule> + Clone {
        self.rule_layers(name).flatten()
    }

    /// The rules for `name`, file by file. A call goes by the first that has a match for it.
    #[doc(hidden)]
    pub fn rule_layers(&self, name: &str) -> impl Iterator<Item = &'static [Rule]> + Clone {
        let same_file = |a: &Rule, b: &Rule| a.layer == b.layer;
        self.layers().flat_map(move |table| table.own_rules_named(name).chunk_by(same_file))
    }

    fn own_rules_named(&self, name: &str) -> &'static [Rule] {
        let hash = name_hash(name);
        let onwards = &self.rule_index[self.rule_index.partition_point(|entry| entry.0 < hash)..];
        let mut candidates = onwards.iter().take_while(|entry| entry.0 == hash).map(|entry| {
            let rest = &self.own_rules[entry.1 as usize..];
            &rest[..rest.iter().take_while(|rule| rule.name == name).count()]
        });
        candidates.find(|rules| !rules.is_empty()).unwrap_or_default()
    }

    /// The name of the rules that lower calls to `symbol`.
    ///
    /// An `llvm.*` symbol matches by its longest dotted prefix, so its type suffixes may be
    /// missing or wrong; but `llvm.dx.wave.all.bogus` is not `llvm.dx.wave.all`. Any other symbol
    /// must match in full.
    pub fn rule_name(&self, symbol: &str) -> Option<&'static str> {
        let mut name = symbol;
        loop {
            if let Some(rule) = self.layers().find_map(|table| table.own_rules_named(name).first())
            {
                // The name of a resource's type may hold any words.
                let mut words = symbol[name.len()..].split('.').take_while(|&word| word != "tdx");
                let has_only_types = words.all(is_type_suffix);
                return (has_only_types || rule.takes_any_suffix()).then_some(rule.name);
            }
            let last_dot = name.bytes().rposition(|byte| byte == b'.');
            name = &name[..last_dot.filter(|_| symbol.starts_with("llvm."))?];
        }
    }
}

fn is_type_suffix(word: &str) -> bool {
    const TYPE_WORDS: [&str; 8] =
        ["half", "float", "double", "bool", "short", "int", "uint", "long"];
    word.len() <= 2 || word.contains(|c: char| c.is_ascii_digit()) || TYPE_WORDS.contains(&word)
}
