//! The shape of a function's code: blocks, terminators, phis and dominance.

use std::cell::OnceCell;

use smallvec::SmallVec;

use super::{Checker, Verdict, ensure};
use crate::error::{Error, Result};
use crate::ir::{
    Arena, BlockId, Body, Cfg, Dominators, FunctionId, Id, Inst, InstId, Kind, Module, Node,
    TypeId, Value, ValueDef,
};

/// An instruction's block and its position there.
type Place = (BlockId, u32);

/// A body, with where each of its instructions stands.
struct Code<'a> {
    module: &'a Module,
    function: FunctionId,
    body: &'a Body,
    live_blocks: Arena<BlockId, bool>,
    places: Arena<InstId, Option<Place>>,
    cfg: Cfg,
    /// Only a use in another block than its definition asks for these.
    dominators: OnceCell<Dominators>,
}

/// An instruction that is being checked.
struct Site<'a> {
    code: &'a Code<'a>,
    place: Place,
    inst: &'a Inst,
    /// Whether each operand so far is computed before it.
    is_dominated: bool,
}

impl Checker<'_> {
    #[inline(never)]
    pub(super) fn body(&mut self, function: FunctionId, body: &Body) -> Result<()> {
        let code = &Code::new(self.module, function, body)?;
        let mut malformed = Vec::new();
        let mut undominated = Vec::new();
        for (id, block) in body.blocks.iter() {
            let phis = body.phis(id).len();
            for (position, &inst) in block.insts.iter().enumerate() {
                let inst = &body[inst];
                let place = (id, position as u32);
                let mut site = Site { code, place, inst, is_dominated: position >= phis };
                let verdict = order(inst, position + 1 == block.insts.len(), position < phis);
                match verdict.and_then(|()| self.instruction(&mut site)) {
                    Ok(()) if site.is_dominated => {}
                    Ok(()) => undominated.push((place, inst)),
                    Err(message) => malformed.push(code.blame(place, message)),
                }
            }
        }

        // Dominance means nothing among malformed instructions.
        Error::gather(malformed.into_iter().map(Err))?;
        let misplaced = undominated.into_iter().map(|(place, inst)| {
            code.dominance(place, inst).map_err(|message| code.blame(place, message))
        });
        let cycle = code.unreachable_cycle();
        let cycle = cycle.map(|place| Err(code.blame(place, "it depends on itself".into())));
        Error::gather(misplaced.chain(cycle))
    }

    /// Checks all but dominance. Calls and arithmetic, which are most of a shader, need no list of types.
    #[inline(always)]
    fn instruction(&mut self, site: &mut Site) -> Verdict {
        let inst = site.inst;
        if inst.origin.location.is_some() || inst.extras.is_some() {
            site.is_dominated &= self.extras(site.code, site.place, inst)?;
        }
        match (inst.kind, &inst.operands[..]) {
            (Kind::Call { callee, .. }, _) => self.call(site, callee),
            (Kind::Binary(op), &[left, right]) => {
                let types = [self.operand_at(site, left)?, self.operand_at(site, right)?];
                self.arithmetic(op, inst.ty, types)
            }
            _ => {
                site.is_dominated &= self.other_instruction(site.code, site.place, inst)?;
                Ok(())
            }
        }
    }

    #[inline(always)]
    fn call(&mut self, site: &mut Site, callee: FunctionId) -> Verdict {
        let signature = self.signatures[callee].ok_or_else(|| self.uncallable(callee))?;
        let args = site.inst.args();
        let params = &signature.params;
        if args.len() != params.len() {
            self.expect_variadic(callee, args.len())?;
        }
        for (position, &arg) in args.iter().enumerate() {
            let ty = self.operand_at(site, arg)?;
            if params.get(position) != Some(&ty) {
                self.unlike_argument(callee, position, ty)?;
            }
        }
        self.same_type("the result", site.inst.ty, signature.result)
    }

    /// Tells whether its operands are computed before it.
    #[inline(never)]
    fn other_instruction(
        &mut self,
        code: &Code,
        place: Place,
        inst: &Inst,
    ) -> Result<bool, String> {
        let mut site = Site { code, place, inst, is_dominated: true };
        let mut types = SmallVec::<[TypeId; 8]>::new();
        for &operand in inst.args() {
            types.push(self.operand_at(&mut site, operand)?);
        }
        if matches!(inst.kind, Kind::Ret) {
            let value = types.first().copied();
            let expected = self.module.signature(code.function).result;
            self.same_type("the value", value.unwrap_or(TypeId::VOID), expected)?;
            ensure!(value != Some(TypeId::VOID), "an operand cannot be `void`");
        }
        self.operation(inst.kind, inst.ty, inst.args(), &types).map(|()| site.is_dominated)
    }

    /// Checks an operand, and gives its type.
    #[inline(always)]
    fn operand_at(&mut self, site: &mut Site, operand: Value) -> Result<TypeId, String> {
        let code = site.code;
        if let Some(id) = operand.as_inst()
            && let Some(home) = code.places[id]
        {
            if !code.precedes(home, site.place) {
                site.is_dominated = false;
            }
            return Ok(code.body[id].ty);
        }
        let known = operand.as_const().and_then(|id| self.seen_constants[id]);
        known.map_or_else(|| self.other_operand(code, site.inst, operand), Ok)
    }

    #[inline(never)]
    fn other_operand(
        &mut self,
        code: &Code,
        inst: &Inst,
        operand: Value,
    ) -> Result<TypeId, String> {
        match operand.def() {
            ValueDef::Inst(_) => return Err("an operand was removed from the function".into()),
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
        Ok(self.module.type_of(code.body, operand))
    }

    /// Checks metadata and bundles, and tells whether the operands of those are computed before it.
    #[inline(never)]
    fn extras(&mut self, code: &Code, place: Place, inst: &Inst) -> Result<bool, String> {
        if let Some(location) = inst.origin.location {
            ensure!(
                matches!(self.module.metadata[location], Node::Location(_)),
                "its `!dbg` is not a location"
            );
            self.node(location)?;
        }
        inst.attachments().iter().try_for_each(|&(_, node)| self.root_node(node))?;

        let mut site = Site { code, place, inst, is_dominated: true };
        for &operand in &inst.operands[inst.args().len()..] {
            self.operand_at(&mut site, operand)?;
        }
        Ok(site.is_dominated)
    }
}

#[inline(always)]
fn order(inst: &Inst, is_last: bool, is_among_phis: bool) -> Verdict {
    if is_last {
        ensure!(inst.kind.is_terminator(), "its block ends here, without a terminator");
    } else {
        ensure!(!inst.kind.is_terminator(), "a terminator must be the last in its block");
    }
    ensure!(
        is_among_phis || !matches!(inst.kind, Kind::Phi),
        "phis must come first in their block"
    );
    Ok(())
}

impl<'a> Code<'a> {
    /// Fails unless each block has instructions, and each of either is listed once.
    fn new(module: &'a Module, function: FunctionId, body: &'a Body) -> Result<Self> {
        let mut code = Self {
            module,
            function,
            body,
            live_blocks: body.blocks.table(false),
            places: body.insts.table(None),
            cfg: Cfg::new(body),
            dominators: OnceCell::new(),
        };
        let mut problems = Vec::new();
        for (id, block) in body.blocks.iter() {
            if block.insts.is_empty() || std::mem::replace(&mut code.live_blocks[id], true) {
                problems.push(code.blame((id, u32::MAX), "is empty or listed twice".into()));
            }
            for (&inst, position) in block.insts.iter().zip(0..) {
                if code.places[inst].replace((id, position)).is_some() {
                    problems.push(code.blame((id, position), "it is listed twice".into()));
                }
            }
        }
        Error::gather(problems.into_iter().map(Err)).map(|()| code)
    }

    /// A position beyond the last instruction stands for the block itself.
    #[cold]
    fn blame(&self, (id, position): Place, message: String) -> Error {
        let module = self.module;
        let block = &self.body.blocks[id];
        let name = module.function_name(self.function);
        let label = match module.text(block.name) {
            "" => id.index().to_string(),
            label => format!("%{label}"),
        };
        let Some(inst) = block.insts.get(position as usize).map(|&id| &self.body[id]) else {
            let span = module.functions[self.function].header.span;
            return module.error(span, format!("@{name:.100}: block {label} {message}"));
        };
        let note = format!("it is instruction {position} of block {label:.100} in @{name:.100}");
        module
            .error(inst.origin.span, format!("malformed `{}`: {message}", inst.kind.keyword()))
            .note(note, None, Default::default())
    }

    fn dominance(&self, place: Place, inst: &Inst) -> Verdict {
        match inst.kind {
            Kind::Phi => self.phi(place.0, inst),
            // What is wrapped as metadata, as in a debug record, may be a value from anywhere.
            Kind::Call { callee, .. } if !self.module.is_op_function(callee) => {
                let params = &self.module.signature(callee).params;
                let operands = inst.operands.iter().enumerate();
                let mut plain =
                    operands.filter(|&(at, _)| params.get(at) != Some(&TypeId::METADATA));
                plain.try_for_each(|(_, &operand)| self.available(operand, place))
            }
            _ => inst.operands.iter().try_for_each(|&operand| self.available(operand, place)),
        }
    }

    /// Whether every path to `place` passes `earlier` first.
    #[inline]
    fn precedes(&self, (home, earlier): Place, (block, position): Place) -> bool {
        if home == block { earlier < position } else { self.dominates(home, block) }
    }

    #[inline(never)]
    fn dominates(&self, above: BlockId, block: BlockId) -> bool {
        self.dominators.get_or_init(|| Dominators::new(&self.cfg)).dominates(above, block)
    }

    #[inline]
    fn available(&self, value: Value, place: Place) -> Verdict {
        let home = value.as_inst().and_then(|id| self.places[id]);
        ensure!(
            home.is_none_or(|home| self.precedes(home, place)) || !self.cfg.is_reachable(place.0),
            "it uses a value that is not computed on every path to it"
        );
        Ok(())
    }

    fn phi(&self, block: BlockId, phi: &Inst) -> Verdict {
        let mut incoming = SmallVec::<[_; 4]>::new();
        phi.incoming().for_each(|(value, from)| incoming.push((from, value)));
        let mut edges = SmallVec::<[_; 4]>::from_slice(&self.cfg.predecessors[block]);
        let listed = incoming.len();
        let needed = edges.len();
        ensure!(
            listed == needed,
            "it has {listed} incoming values, but {needed} edges enter its block"
        );
        incoming.sort_unstable();
        edges.sort_unstable();
        ensure!(
            incoming.iter().map(|(from, _)| from).eq(&edges),
            "its blocks are not the predecessors of its own"
        );
        let agrees = incoming.windows(2).all(|pair| pair[0].0 != pair[1].0 || pair[0] == pair[1]);
        ensure!(agrees, "it has two different values for one block");
        incoming.iter().try_for_each(|&(from, value)| self.available(value, (from, u32::MAX)))
    }

    /// Dominance says nothing of unreachable code, where LLVM lets `%x = add %x, 1` stand. Whatever
    /// follows operands would never end there.
    fn unreachable_cycle(&self) -> Option<Place> {
        let body = self.body;
        let dead_blocks = body.blocks.iter().filter(|&(id, _)| !self.cfg.is_reachable(id));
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
