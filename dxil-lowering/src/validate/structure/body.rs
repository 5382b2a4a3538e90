//! The shape of a function's code: blocks, terminators, phis and dominance.

use super::{Checker, Verdict, ensure};
use crate::error::{Error, Result};
use crate::ir::{
    Arena, BlockId, Body, Cfg, Dominators, FunctionId, Inst, InstId, Kind, Node, TypeId, Value,
    ValueDef,
};

/// An instruction's block and its position there.
type Place = (BlockId, u32);

/// A body, with where each of its instructions stands.
struct Code<'a> {
    body: &'a Body,
    result: TypeId,
    live_blocks: Arena<BlockId, bool>,
    places: Arena<InstId, Option<Place>>,
}

impl Checker<'_> {
    pub(super) fn body(&mut self, function: FunctionId, body: &Body) -> Result<()> {
        let module = self.module;
        let name = self.module.function_name(function);
        let result = module.signature(function).result;
        let mut code = Code {
            body,
            result,
            live_blocks: body.blocks.table(false),
            places: body.insts.table(None),
        };
        let blame = |(block, position): Place, message: String| {
            let label = module.text(body.blocks[block].name);
            let label = if label.is_empty() {
                crate::ir::Id::index(block).to_string()
            } else {
                format!("%{label}")
            };
            match body.blocks[block].insts.get(position as usize).map(|&id| &body[id]) {
                Some(inst) => module
                    .error(
                        inst.origin.span,
                        format!("malformed `{}`: {message}", inst.kind.keyword()),
                    )
                    .note(
                        format!(
                            "it is instruction {position} of block {label:.100} in @{name:.100}"
                        ),
                        None,
                        Default::default(),
                    ),
                None => module.error(
                    module.functions[function].header.span,
                    format!("@{name:.100}: block {label} {message}"),
                ),
            }
        };
        let mut problems = Vec::new();
        for (id, block) in body.blocks.iter() {
            if block.insts.is_empty() || std::mem::replace(&mut code.live_blocks[id], true) {
                problems.push(blame((id, u32::MAX), "is empty or listed twice".into()));
            }
            for (&inst, position) in block.insts.iter().zip(0..) {
                if code.places[inst].replace((id, position)).is_some() {
                    problems.push(blame((id, position), "it is listed twice".into()));
                }
            }
        }
        // Each step relies on the one before it.
        let mut operand_types = Vec::new();
        if problems.is_empty() {
            code.visit(&mut problems, blame, |place, inst| {
                code.order(place, inst)
                    .and_then(|()| self.instruction(&code, inst, &mut operand_types))
            });
        }
        if problems.is_empty() {
            let cfg = Cfg::new(body);
            let dominators = Dominators::new(&cfg);
            code.visit(&mut problems, blame, |place, inst| match inst.kind {
                Kind::Phi => code.phi(&cfg, &dominators, place.0, inst),
                // Debug records may name a value anywhere.
                Kind::Call { callee, .. }
                    if module.signature(callee).params.contains(&TypeId::METADATA) =>
                {
                    Ok(())
                }
                _ => inst
                    .operands
                    .iter()
                    .try_for_each(|&operand| code.available(&dominators, operand, place)),
            });
            problems.extend(
                code.unreachable_cycle(&cfg)
                    .map(|place| blame(place, "it depends on itself".into())),
            );
        }
        Error::gather(problems.into_iter().map(Err))
    }

    fn instruction(
        &mut self,
        code: &Code,
        inst: &Inst,
        operand_types: &mut Vec<TypeId>,
    ) -> Verdict {
        operand_types.clear();
        for &operand in &inst.operands {
            match operand.def() {
                ValueDef::Inst(id) => {
                    ensure!(code.places[id].is_some(), "an operand was removed from the function")
                }
                ValueDef::Arg(position) => {
                    ensure!((position as usize) < code.body.params.len(), "no argument {position}")
                }
                ValueDef::Const(id) => self.constant(id)?,
                ValueDef::Block(id) => {
                    ensure!(
                        code.live_blocks[id],
                        "a block that it names was removed from the function"
                    );
                    ensure!(
                        id != code.body.entry() || inst.kind == Kind::Phi,
                        "nothing may branch to the entry block"
                    );
                }
                ValueDef::Metadata(id) => self.node(id)?,
            }
            operand_types.push(self.module.type_of(code.body, operand));
        }
        if let Some(location) = inst.origin.location {
            ensure!(
                matches!(self.module.metadata[location], Node::Location(_)),
                "its `!dbg` is not a location"
            );
            self.node(location)?;
        }
        inst.attachments().iter().try_for_each(|&(_, node)| self.root_node(node))?;
        if inst.kind == Kind::Ret {
            self.same_type(
                "the value",
                operand_types.first().copied().unwrap_or(TypeId::VOID),
                code.result,
            )?;
            ensure!(operand_types.first() != Some(&TypeId::VOID), "an operand cannot be `void`");
        }
        self.operation(inst.kind, inst.ty, inst.args(), &operand_types[..inst.args().len()])
    }
}

impl Code<'_> {
    fn visit(
        &self,
        problems: &mut Vec<Error>,
        blame: impl Fn(Place, String) -> Error,
        mut check: impl FnMut(Place, &Inst) -> Verdict,
    ) {
        for (id, block) in self.body.blocks.iter() {
            for (&inst, position) in block.insts.iter().zip(0..) {
                if let Err(message) = check((id, position), &self.body[inst]) {
                    problems.push(blame((id, position), message));
                }
            }
        }
    }

    fn order(&self, (block, position): Place, inst: &Inst) -> Verdict {
        let (before, rest) = self.body.blocks[block].insts.split_at(position as usize);
        ensure!(
            inst.kind.is_terminator() || rest.len() > 1,
            "its block ends here, without a terminator"
        );
        ensure!(
            !inst.kind.is_terminator() || rest.len() == 1,
            "a terminator must be the last in its block"
        );
        let among_phis = before.last().is_none_or(|&id| self.body[id].kind == Kind::Phi);
        ensure!(inst.kind != Kind::Phi || among_phis, "phis must come first in their block");
        Ok(())
    }

    #[inline]
    fn available(
        &self,
        dominators: &Dominators,
        value: Value,
        (block, position): Place,
    ) -> Verdict {
        let Some((home, defined)) = value.as_inst().and_then(|id| self.places[id]) else {
            return Ok(());
        };
        let precedes =
            if home == block { defined < position } else { dominators.dominates(home, block) };
        let unreachable = || dominators.parent[block].is_none() && block != self.body.entry();
        ensure!(
            precedes || unreachable(),
            "it uses a value that is not computed on every path to it"
        );
        Ok(())
    }

    fn phi(&self, cfg: &Cfg, dominators: &Dominators, block: BlockId, phi: &Inst) -> Verdict {
        let mut incoming: smallvec::SmallVec<[_; 4]> =
            phi.incoming().map(|(value, from)| (from, value)).collect();
        let listed = incoming.len();
        let needed = cfg.predecessors[block].len();
        ensure!(
            listed == needed,
            "it has {listed} incoming values, but {needed} edges enter its block"
        );
        let mut edges = cfg.predecessors[block].clone();
        incoming.sort_unstable();
        edges.sort_unstable();
        ensure!(
            incoming.iter().map(|&(from, _)| from).eq(edges),
            "its blocks are not the predecessors of its own"
        );
        let agrees = incoming.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[0] == pair[1]);
        ensure!(agrees, "it has two different values for one block");
        incoming
            .into_iter()
            .try_for_each(|(from, value)| self.available(dominators, value, (from, u32::MAX)))
    }

    /// Dominance says nothing of unreachable code, where LLVM lets `%x = add %x, 1` stand. Whatever
    /// follows operands would never end there.
    fn unreachable_cycle(&self, cfg: &Cfg) -> Option<Place> {
        let body = self.body;
        let dead_blocks = body.blocks.iter().filter(|&(id, _)| !cfg.is_reachable(id));
        let mut pending: Vec<(InstId, bool)> =
            dead_blocks.flat_map(|(_, block)| &block.insts).map(|&id| (id, false)).collect();
        // A depth-first search: `false` while an instruction is on the path, `true` once it is left.
        let mut left = rustc_hash::FxHashMap::default();
        while let Some((id, leaving)) = pending.pop() {
            match left.get(&id) {
                Some(false) if !leaving => return self.places[id],
                Some(true) => continue,
                _ => left.insert(id, leaving),
            };
            if !leaving {
                pending.push((id, true));
                let operands = body[id].operands.iter().filter(|_| body[id].kind != Kind::Phi);
                pending.extend(operands.filter_map(|operand| Some((operand.as_inst()?, false))));
            }
        }
        None
    }
}
