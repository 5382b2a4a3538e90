//! Leads edges through blocks that they share with others, and on to their targets.
//!
//! Such an edge carries cargo in phis: where its lanes are going, and what the phis there get.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::error::Result;
use crate::ir::{
    Arena, BinaryOp, BlockId, Body, Cost, Dominators, Id, Inst, InstId, IntPredicate, Kind,
    LOOP_HINTS, MetadataId, Module, Origin, Symbol, TypeId, Value, hinted_header,
};
use crate::transform::blocks::{
    Redirections, insert_last, jump, jump_target, take_hints, terminator, terminator_mut,
};

/// This many targets at a time have a flag and phis of their own, through which constants fold. All
/// others share theirs, or n edges that meet would need n phis.
pub(super) const TARGETS_WITH_OWN_SLOTS: usize = 8;

/// What becomes of a branch whose two edges meet at once.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Branches {
    Stay,
    /// Its condition becomes the flag.
    MayGo,
}

/// An edge whose target has not been placed yet.
pub(super) enum Edge {
    /// As the function has it. It stands for all edges between the two.
    Direct {
        source: BlockId,
        target: BlockId,
    },
    Detour(Box<Detour>),
}

/// An edge from a new block, which goes nowhere yet.
pub(super) struct Detour {
    source: BlockId,
    /// Its position among the operands of the branch.
    operand: usize,
    targets: Targets,
    cargo: Cargo,
}

type Targets = IndexSet<BlockId, FxBuildHasher>;
type Cargo = IndexMap<Slot, Value, FxBuildHasher>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    /// It is `when` for the lanes that go to `target`, and the opposite for all others.
    Flag { target: BlockId, when: bool },
    /// The number of the target, if that has no flag, or else zero.
    Selector,
    /// The input of this phi.
    Input(InstId),
    /// The input of the phi with this type and rank, in whichever block the selector says.
    Shared(TypeId, usize),
}

impl Edge {
    pub fn some_target(&self) -> BlockId {
        match self {
            Self::Direct { target, .. } => *target,
            Self::Detour(detour) => detour.targets[0],
        }
    }

    fn source(&self) -> BlockId {
        match self {
            Self::Direct { source, .. } => *source,
            Self::Detour(detour) => detour.source,
        }
    }

    fn may_lead_to(&self, wanted: BlockId) -> bool {
        match self {
            Self::Direct { target, .. } => *target == wanted,
            Self::Detour(detour) => detour.targets.contains(&wanted),
        }
    }

    fn leads_only_to(&self, wanted: BlockId) -> bool {
        let has_others = matches!(self, Self::Detour(detour) if detour.targets.len() > 1);
        self.may_lead_to(wanted) && !has_others
    }
}

/// For each phi its type, and how many before it have that. Blocks of which only one is entered at a
/// time can pass the inputs of their phis in the same such places.
pub(super) fn shared_places(phis: &[InstId], body: &Body) -> Vec<(TypeId, usize)> {
    let mut counts = FxHashMap::<TypeId, usize>::default();
    let place = |&phi: &InstId| {
        let count = counts.entry(body[phi].ty).or_default();
        *count += 1;
        (body[phi].ty, *count - 1)
    };
    phis.iter().map(place).collect()
}

pub(super) struct Router<'a> {
    module: &'a mut Module,
    body: &'a mut Body,
    dominators: &'a Dominators,
    branches: Branches,
    /// How many open edges may lead to each block, and where the latest came from.
    ways: Arena<BlockId, (u32, Option<BlockId>)>,
    /// The flag or the selector, for each block that a detour is on its way to.
    signals: FxHashMap<BlockId, Slot>,
    flags_in_use: usize,
    /// By target and by source, what the phis got.
    inputs: FxHashMap<BlockId, FxHashMap<(InstId, BlockId), Value>>,
    /// Those of the loops whose back edges are on a detour, by header.
    hints: FxHashMap<BlockId, MetadataId>,
    redirections: Redirections,
    /// The instructions that carry cargo, each after its operands.
    carriers: Vec<InstId>,
}

impl<'a> Router<'a> {
    pub fn new(
        module: &'a mut Module,
        body: &'a mut Body,
        dominators: &'a Dominators,
        branches: Branches,
    ) -> Self {
        Self {
            ways: body.blocks.table((0, None)),
            module,
            body,
            dominators,
            branches,
            signals: FxHashMap::default(),
            flags_in_use: 0,
            inputs: FxHashMap::default(),
            hints: FxHashMap::default(),
            redirections: Redirections::default(),
            carriers: Vec::new(),
        }
    }

    /// Says whether any edge has changed. Phis then have stale inputs, and values may not dominate their uses.
    pub fn finish(mut self) -> bool {
        if self.inputs.is_empty() {
            return false;
        }
        self.redirections.apply(self.body);

        let mut uses = self.body.use_counts();
        let mut is_dead = self.body.insts.table(false);
        for &id in self.carriers.iter().rev() {
            is_dead[id] = uses[id] == 0;
            let operands = self.body[id].operands.iter().filter_map(|operand| operand.as_inst());
            operands.filter(|_| is_dead[id]).for_each(|used| uses[used] -= 1);
        }
        self.body.retain(|id, _| !is_dead[id]);
        true
    }

    /// Adds to `open` the edges from `source` to the blocks that `waits` takes.
    pub fn open_edges(
        &mut self,
        source: BlockId,
        waits: impl Fn(BlockId) -> bool,
        open: &mut Vec<Edge>,
    ) {
        for target in self.body.successors(source).filter(|&target| waits(target)) {
            let (count, latest) = &mut self.ways[target];
            if latest.replace(source) != Some(source) {
                *count += 1;
                open.push(Edge::Direct { source, target });
            }
        }
    }

    pub fn is_only_way(&self, edge: &Edge, target: BlockId) -> bool {
        self.ways[target].0 == 1 && edge.may_lead_to(target)
    }

    /// If the `open` edges from `start` on all lead to `header`, has them meet in a block that only jumps there.
    pub fn ensure_jump(
        &mut self,
        open: &mut Vec<Edge>,
        start: usize,
        header: BlockId,
    ) -> Result<()> {
        let edges = &open[start..];
        let is_jump = |edge: &Edge| jump_target(terminator(self.body, edge.source())).is_some();
        if edges.iter().all(|edge| edge.leads_only_to(header))
            && !matches!(edges, [only] if is_jump(only))
        {
            let jump = self.merge(open.split_off(start), "merge")?;
            open.push(Edge::Detour(Box::new(jump)));
        }
        Ok(())
    }

    /// Takes the `open` edges from `start` on, and leads to `target` the lanes that are to go there.
    /// Gives the edge by which all others go on.
    pub fn lead(
        &mut self,
        open: &mut Vec<Edge>,
        start: usize,
        target: BlockId,
    ) -> Result<Option<Edge>> {
        let edges = &open[start..];
        let skip = if edges.iter().all(|edge| edge.leads_only_to(target)) {
            for edge in open.drain(start..) {
                if let Edge::Detour(detour) = edge {
                    self.arrive(&detour, target);
                }
            }
            None
        } else if matches!(edges, [one, other] if self.are_one_branch(one, other)) {
            open.drain(start..).find(|edge| !edge.may_lead_to(target))
        } else {
            self.signal(target, self.polarity(edges, target));
            let guard = self.merge(open.split_off(start), "guard")?;
            Some(Edge::Detour(Box::new(self.test(guard, target))))
        };

        self.ways[target].0 = 0;
        if let Some(Slot::Flag { .. }) = self.signals.remove(&target) {
            self.flags_in_use -= 1;
        }
        Ok(skip)
    }

    fn are_one_branch(&self, one: &Edge, other: &Edge) -> bool {
        one.source() == other.source() && terminator(self.body, one.source()).kind == Kind::Br
    }

    /// The value that the flag of `target` had best have, so that a condition need not be negated.
    fn polarity(&self, edges: &[Edge], target: BlockId) -> bool {
        let is_if_false =
            |pair: &[Edge]| pair[1].may_lead_to(target) && self.are_one_branch(&pair[0], &pair[1]);
        self.branches == Branches::Stay || !edges.windows(2).any(is_if_false)
    }

    /// The slot that says whether lanes go to `target`, and its value if they do.
    fn signal(&mut self, target: BlockId, when: bool) -> (Slot, Value) {
        let slot = *self.signals.entry(target).or_insert_with(|| {
            if self.flags_in_use == TARGETS_WITH_OWN_SLOTS {
                return Slot::Selector;
            }
            self.flags_in_use += 1;
            Slot::Flag { target, when }
        });
        let value = match slot {
            Slot::Flag { when, .. } => self.module.int(TypeId::I1, when),
            _ => self.module.int(TypeId::I32, target.index() as u64 + 1),
        };
        (slot, value.into())
    }

    /// Each phi of `target`, with the slot of its input.
    fn slots(&self, target: BlockId) -> Vec<(InstId, Slot)> {
        let phis = self.body.phis(target);
        if self.signals[&target] != Slot::Selector {
            return phis.iter().map(|&phi| (phi, Slot::Input(phi))).collect();
        }
        let places = shared_places(phis, self.body).into_iter();
        phis.iter().zip(places).map(|(&phi, (ty, rank))| (phi, Slot::Shared(ty, rank))).collect()
    }

    /// Starts a detour for the edge from `source` to `target`.
    fn load(&mut self, source: BlockId, target: BlockId, when: bool) -> Cargo {
        let hinted = hinted_header(self.module, self.body, self.dominators, source);
        if hinted.is_some_and(|(header, _)| header == target)
            && let Some(hints) = take_hints(self.module, self.body, source)
        {
            self.hints.insert(target, hints);
        }

        let mut cargo = Cargo::from_iter([self.signal(target, when)]);
        let slots = self.slots(target);
        let body = &*self.body;
        let inputs = self.inputs.entry(target).or_insert_with(|| {
            let of = |&phi: &InstId| body[phi].incoming().map(move |(it, from)| ((phi, from), it));
            body.phis(target).iter().flat_map(of).collect()
        });
        let values = slots.into_iter().map(|(phi, slot)| (slot, inputs[&(phi, source)]));
        cargo.extend(values.filter(|&(_, value)| !self.module.is_undef(value)));
        cargo
    }

    /// Ends `detour` at `target`.
    fn arrive(&mut self, detour: &Detour, target: BlockId) {
        for (phi, slot) in self.slots(target) {
            let undef = self.module.undef(self.body[phi].ty).into();
            let value = detour.cargo.get(&slot).copied().unwrap_or(undef);
            self.body[phi].operands.extend([value, detour.source.into()]);
        }

        let branch = terminator_mut(self.body, detour.source);
        branch.operands[detour.operand] = target.into();
        if let Some(hints) = self.hints.remove(&target) {
            branch.attach(self.module.symbol(LOOP_HINTS), hints);
        }
    }

    /// Makes the jump of a new block a branch to `target`, and gives its other edge.
    fn test(&mut self, mut detour: Detour, target: BlockId) -> Detour {
        let block = detour.source;
        let (slot, wanted) = self.signal(target, true);
        let (condition, when) = match slot {
            Slot::Flag { when, .. } => (detour.cargo[&slot], when),
            _ => {
                let equal = Kind::ICmp(IntPredicate::Eq);
                (self.carry(block, equal, TypeId::I1, &[detour.cargo[&slot], wanted]), true)
            }
        };
        let nowhere = block.into();
        terminator_mut(self.body, block).operands = [condition, nowhere, nowhere][..].into();
        detour.operand = if when { 1 } else { 2 };
        self.arrive(&detour, target);

        detour.operand = if when { 2 } else { 1 };
        detour.targets.swap_remove(&target);
        if slot != Slot::Selector {
            let inputs = self.slots(target).into_iter().map(|(_, input)| input);
            inputs.chain([slot]).for_each(|slot| _ = detour.cargo.swap_remove(&slot));
        }
        if detour.targets.len() == 1 {
            detour.cargo.extend([self.signal(detour.targets[0], true)]);
        }
        detour
    }

    /// Leads `edges` to a new block, and gives the edge from there.
    fn merge(&mut self, edges: Vec<Edge>, name: &str) -> Result<Detour> {
        let origin = terminator(self.body, edges[edges.len() - 1].source()).origin;
        let name = self.module.symbol(name);
        let block = self.add_jump(name, origin, None);

        let mut targets = Targets::default();
        let mut sources = Vec::new();
        let mut cargoes = Vec::new();
        let mut edges = edges.into_iter().peekable();
        while let Some(edge) = edges.next() {
            let is_twin = |next: &Edge| self.are_one_branch(&edge, next);
            let twin = edges.next_if(|next| self.branches == Branches::MayGo && is_twin(next));
            let detour = match (edge, twin) {
                (Edge::Detour(detour), _) => {
                    terminator_mut(self.body, detour.source).operands[detour.operand] =
                        block.into();
                    *detour
                }
                (Edge::Direct { source, target }, Some(twin)) => {
                    self.dissolve(source, [target, twin.some_target()], block)
                }
                (Edge::Direct { source, target }, None) => {
                    let is_taken = sources.last() == Some(&source);
                    self.divert(source, target, block, is_taken)
                }
            };
            self.unite(&mut targets, detour.targets);
            sources.push(detour.source);
            cargoes.push(detour.cargo);
        }

        let mut cargo = Cargo::default();
        for (slot, values) in self.columns(&cargoes) {
            self.module.spend(self.body, values.len() * Cost::PHI_INPUT)?;
            cargo.insert(slot, self.meet(block, slot, &values, &sources));
        }
        Ok(Detour { source: block, operand: 0, targets, cargo })
    }

    /// Leads one edge to `block`. A phi has one value for each source, so where `block` is taken or
    /// there may be more such edges, it goes by a block of its own.
    fn divert(
        &mut self,
        source: BlockId,
        target: BlockId,
        block: BlockId,
        is_taken: bool,
    ) -> Detour {
        let cargo = self.load(source, target, true);
        let &Inst { kind, origin, ref operands, .. } = terminator(self.body, source);
        let is_shared =
            is_taken || kind == Kind::Switch || matches!(operands[..], [_, a, b] if a == b);
        let landing = is_shared.then(|| self.add_jump(Symbol::EMPTY, origin, Some(block)));
        self.redirections.insert(source, target, landing.unwrap_or(block));

        let source = landing.unwrap_or(source);
        Detour { source, operand: 0, targets: Targets::from_iter([target]), cargo }
    }

    /// Makes the branch from `source` to `targets` a jump to `block`.
    fn dissolve(&mut self, source: BlockId, targets: [BlockId; 2], block: BlockId) -> Detour {
        let sides = [self.load(source, targets[0], true), self.load(source, targets[1], false)];
        let branch = terminator_mut(self.body, source);
        let condition = branch.operands[0];
        *branch = Inst { origin: branch.origin, ..jump(block) };

        let [yes, no] = [true, false].map(|bit| Value::from(self.module.int(TypeId::I1, bit)));
        let mut cargo = Cargo::default();
        for (slot, values) in self.columns(&sides) {
            let known: SmallVec<[Value; 2]> = values.into_iter().flatten().collect();
            let value = match known[..] {
                [a, b] if [a, b] == [yes, no] => condition,
                [a, b] if [a, b] == [no, yes] => {
                    self.carry(source, Kind::Binary(BinaryOp::Xor), TypeId::I1, &[condition, yes])
                }
                [a, b] if a != b => {
                    let ty = self.module.type_of(self.body, a);
                    self.carry(source, Kind::Select, ty, &[condition, a, b])
                }
                _ => known[0],
            };
            cargo.insert(slot, value);
        }
        Detour { source, operand: 0, targets: Targets::from_iter(targets), cargo }
    }

    /// Adds the smaller set to the larger.
    fn unite(&mut self, all: &mut Targets, mut more: Targets) {
        if more.len() > all.len() {
            std::mem::swap(all, &mut more);
        }
        for target in more {
            self.ways[target].0 -= u32::from(!all.insert(target));
        }
    }

    /// For each slot, its value in each cargo, where that matters.
    fn columns(&mut self, cargoes: &[Cargo]) -> IndexMap<Slot, Vec<Option<Value>>, FxBuildHasher> {
        let mut columns = IndexMap::<_, _, FxBuildHasher>::default();
        for (position, cargo) in cargoes.iter().enumerate() {
            for (&slot, &value) in cargo {
                let column = columns.entry(slot).or_insert_with(|| {
                    let elsewhere = match slot {
                        Slot::Flag { when, .. } => Some(self.module.int(TypeId::I1, !when)),
                        Slot::Selector => Some(self.module.zero(TypeId::I32)),
                        Slot::Input(_) | Slot::Shared(..) => None,
                    };
                    vec![elsewhere.map(Value::from); cargoes.len()]
                });
                column[position] = Some(value);
            }
        }
        columns
    }

    /// The value in `block` of a slot that has `values` in `sources`.
    fn meet(
        &mut self,
        block: BlockId,
        slot: Slot,
        values: &[Option<Value>],
        sources: &[BlockId],
    ) -> Value {
        let first = *values.iter().flatten().next().expect("a slot is in some cargo");
        let agrees =
            |value: &Option<Value>| value.map_or(first.as_inst().is_none(), |it| it == first);
        if values.iter().all(agrees) {
            return first;
        }

        let ty = self.module.type_of(self.body, first);
        let undef = self.module.undef(ty).into();
        let input =
            |(value, &source): (&Option<Value>, &BlockId)| [value.unwrap_or(undef), source.into()];
        let operands: Vec<_> = values.iter().zip(sources).flat_map(input).collect();
        let phi = self.carry(block, Kind::Phi, ty, &operands);
        let name = match slot {
            Slot::Flag { .. } => self.module.symbol("flag"),
            Slot::Selector => self.module.symbol("selector"),
            Slot::Input(phi) => self.body[phi].name,
            Slot::Shared(..) => Symbol::EMPTY,
        };
        self.body[self.carriers[self.carriers.len() - 1]].name = name;
        phi
    }

    fn carry(&mut self, block: BlockId, kind: Kind, ty: TypeId, operands: &[Value]) -> Value {
        let origin = terminator(self.body, block).origin;
        let value = insert_last(self.body, block, Inst { origin, ..Inst::new(kind, ty, operands) });
        self.carriers.extend(value.as_inst());
        value
    }

    /// Without a `target`, it jumps to itself for now.
    fn add_jump(&mut self, name: Symbol, origin: Origin, target: Option<BlockId>) -> BlockId {
        let block = self.body.add_block(name);
        self.body.append(block, Inst { origin, ..jump(target.unwrap_or(block)) });
        block
    }
}
