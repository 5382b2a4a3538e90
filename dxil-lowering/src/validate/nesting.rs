//! Checks that control flow nests, as `docs/control-flow.md` defines it. DXIL has no such rule.
//!
//! It shares nothing with the structuriser but the search for loops. Branches and loops open
//! brackets, and the edges that meet in a block must close whole ones.

use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::ir::{Arena, BlockId, Body, Cfg, Kind, LoopId, Loops, Module};

pub(crate) fn nesting(module: &Module) -> Result<()> {
    for (_, body) in module.bodies() {
        // Only an any-hit shader's DXIL has one, after an op that leaves all brackets at once.
        if module.is_dxil() && body.iter().any(|(_, inst)| inst.kind == Kind::Unreachable) {
            continue;
        }
        let cfg = Cfg::new(body);
        if let Some(&block) = body.blocks.order.iter().find(|&&block| !cfg.is_reachable(block)) {
            return Err(refusal(module, body, block, "cannot be reached"));
        }

        let loops = Loops::new(module, body, cfg.into())?;
        let mut checker = Checker {
            body,
            loops: &loops,
            brackets: vec![Bracket { outer: FUNCTION, arms: 0 }],
            arrivals: body.blocks.table(Vec::new()),
            trips: loops.all.table(Trip::default()),
            has_ended: false,
        };
        checker.arrivals[body.entry()].push(FUNCTION);
        for &block in &loops.dominators.preorder {
            checker.visit(block).map_err(|fault| refusal(module, body, block, fault))?;
        }
    }
    Ok(())
}

fn refusal(module: &Module, body: &Body, block: BlockId, fault: Fault) -> Error {
    let span = body.terminator(block).map(|end| body[end].origin.span).unwrap_or_default();
    module.error(span, format!("control flow does not nest: this block {fault}"))
}

/// The bracket around all others.
const FUNCTION: usize = 0;

struct Bracket {
    outer: usize,
    /// How many edges close it together. None can close that of a loop.
    arms: usize,
}

#[derive(Clone, Copy, Default)]
struct Trip {
    bracket: usize,
    has_latch: bool,
    merge: Option<BlockId>,
}

struct Checker<'a> {
    body: &'a Body,
    loops: &'a Loops,
    brackets: Vec<Bracket>,
    /// The innermost bracket around each edge to a block. All exits of a loop count as one edge.
    arrivals: Arena<BlockId, Vec<usize>>,
    trips: Arena<LoopId, Trip>,
    has_ended: bool,
}

type Fault = &'static str;

fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    holds.then_some(()).ok_or(fault)
}

impl Checker<'_> {
    fn visit(&mut self, block: BlockId) -> Result<(), Fault> {
        let loops = self.loops;
        let mut bracket = self.close(block)?;
        if let Some(id) = loops.headed_by(block) {
            bracket = self.open(bracket, 0);
            self.trips[id].bracket = bracket;
        }

        let mut targets: Vec<_> = self.body.successors(block).collect();
        targets.sort_unstable();
        targets.dedup();
        if targets.is_empty() {
            require(!std::mem::replace(&mut self.has_ended, true), "is a second end")?;
        }

        let around = loops.around(block).next();
        if let Some(id) = around {
            for &exit in targets.iter().filter(|&&target| !loops.contains(id, target)) {
                self.leave(block, bracket, id, exit)?;
            }
            targets.retain(|&target| loops.contains(id, target));
        }

        if targets.len() > 1 {
            bracket = self.open(bracket, targets.len());
        }
        for target in targets {
            if !loops.dominators.retreats(block, target) {
                self.arrivals[target].push(bracket);
                continue;
            }
            let id = around.filter(|&id| loops.all[id].header == target);
            let trip = &mut self.trips[id.ok_or("closes a cycle that has several entries")?];
            let is_first = !std::mem::replace(&mut trip.has_latch, true);
            require(is_first && trip.bracket == bracket, "starts a trip from within a branch")?;
        }
        Ok(())
    }

    fn open(&mut self, outer: usize, arms: usize) -> usize {
        self.brackets.push(Bracket { outer, arms });
        self.brackets.len() - 1
    }

    /// Gives the bracket that is left around `block`.
    fn close(&mut self, block: BlockId) -> Result<usize, Fault> {
        let mut pending = std::mem::take(&mut self.arrivals[block]);
        let mut counts = FxHashMap::<usize, usize>::default();
        while let Some(bracket) = pending.pop() {
            let count = counts.entry(bracket).or_default();
            *count += 1;
            if *count == self.brackets[bracket].arms {
                counts.remove(&bracket);
                pending.push(self.brackets[bracket].outer);
            }
        }
        match Vec::from_iter(counts)[..] {
            [(bracket, 1)] => Ok(bracket),
            _ => Err("joins only some arms of a branch"),
        }
    }

    fn leave(
        &mut self,
        block: BlockId,
        bracket: usize,
        id: LoopId,
        exit: BlockId,
    ) -> Result<(), Fault> {
        let loops = self.loops;
        let is_plain = self.body.terminator(block).is_some_and(|it| self.body[it].kind == Kind::Br);
        require(
            is_plain && bracket == self.trips[id].bracket,
            "leaves a loop from within a branch",
        )?;

        let stays = |outer| loops.contains(outer, exit);
        require(loops.all[id].parent.is_none_or(stays), "leaves several loops")?;
        require(loops.headed_by(exit).is_none(), "leaves a loop for the header of another")?;

        match self.trips[id].merge.replace(exit) {
            Some(merge) => require(merge == exit, "leaves its loop for a second block"),
            None => {
                self.arrivals[exit].push(self.brackets[bracket].outer);
                Ok(())
            }
        }
    }
}
