//! Reads from the tokens which blocks outside a loop's cycle belong to its trips.

use rustc_hash::FxHashMap;

use super::cross_lane::CrossLane;
use super::tokens::{HEART, is_token, token_of};
use crate::error::{Error, Result};
use crate::ir::{Arena, Block, BlockId, Body, Inst, InstId, Kind, LoopId, Loops, Module, ValueDef};
use crate::transform::blocks::{jump, rename_sources};

/// By the header of each loop that has a wave op outside its cycle: the blocks that are tied to it.
pub(super) type Ties = FxHashMap<BlockId, Vec<BlockId>>;

/// Which lanes a token stands for.
#[derive(Clone, Copy, PartialEq)]
enum Lanes {
    /// Those of all trips of any loop.
    Function,
    Trip(LoopId),
    /// Those of a trip of a loop that an optimiser has deleted.
    Lost,
}

/// Also ends each block after the last of its calls that is tied to a loop, so that no more goes there.
pub(super) fn find(
    module: &Module,
    body: &mut Body,
    loops: &Loops,
    cross_lane: &CrossLane,
) -> Result<Ties> {
    let mut reader = Reader {
        module,
        loops,
        tokens: FxHashMap::default(),
        outer: loops.all.table(Lanes::Function),
        is_needed: loops.all.table(false),
        tied: loops.all.table(Vec::new()),
    };
    let mut heirs = body.blocks.table(None);
    for &block in &loops.dominators.preorder {
        let cuts = reader.read_block(body, block, cross_lane)?;
        heirs[block] = reader.cut_block(body, block, &cuts);
    }
    rename_sources(body, &heirs);
    Ok(reader.finish())
}

struct Reader<'a> {
    module: &'a Module,
    loops: &'a Loops,
    tokens: FxHashMap<InstId, Lanes>,
    /// The lanes that start each loop together.
    outer: Arena<LoopId, Lanes>,
    /// Whether a wave op depends on the trips of each loop.
    is_needed: Arena<LoopId, bool>,
    tied: Arena<LoopId, Vec<BlockId>>,
}

impl Reader<'_> {
    fn lanes_of(&self, call: &Inst) -> Option<Lanes> {
        let token = token_of(self.module, call)?;
        Some(match token.def() {
            ValueDef::Inst(token) => *self.tokens.get(&token)?,
            _ if self.module.is_undef(token) => Lanes::Lost,
            _ => return None,
        })
    }

    /// Gives the position after each run of calls that are tied to one loop, with that loop.
    fn read_block(
        &mut self,
        body: &Body,
        block: BlockId,
        cross_lane: &CrossLane,
    ) -> Result<Vec<(usize, LoopId)>> {
        let mut cuts: Vec<(usize, LoopId)> = Vec::new();
        for (position, &id) in body.blocks[block].insts.iter().enumerate() {
            let inst = &body[id];
            if is_token(self.module, inst) {
                self.read_token(block, id, inst);
            }
            if !cross_lane.includes(self.module, inst) {
                continue;
            }

            match self.lanes_of(inst) {
                Some(Lanes::Lost) => return Err(self.lost(inst)),
                Some(Lanes::Trip(trip)) => {
                    self.is_needed[trip] = true;
                    if !self.loops.contains(trip, block) {
                        cuts.pop_if(|(_, earlier)| *earlier == trip);
                        cuts.push((position + 1, trip));
                    }
                }
                _ => {}
            }
        }
        Ok(cuts)
    }

    fn read_token(&mut self, block: BlockId, id: InstId, inst: &Inst) {
        let here = self.loops.around(block).next().map_or(Lanes::Function, Lanes::Trip);
        let is_heart = self.module.callee_name(inst) == HEART;
        let lanes = match (self.lanes_of(inst).filter(|_| is_heart), self.loops.headed_by(block)) {
            (None, _) => here,
            // What is left of a loop that makes one trip, or is within a deleted one.
            (Some(outer), None) | (Some(outer @ Lanes::Lost), _) => outer,
            (Some(outer), Some(this)) => {
                if outer != here {
                    self.outer[this] = outer;
                }
                here
            }
        };
        self.tokens.insert(id, lanes);
    }

    /// Gives the new block that has the terminator, if there is one.
    fn cut_block(
        &mut self,
        body: &mut Body,
        block: BlockId,
        cuts: &[(usize, LoopId)],
    ) -> Option<BlockId> {
        cuts.first()?;
        let insts = std::mem::take(&mut body.blocks[block].insts);
        let mut current = block;
        let mut start = 0;
        for &(end, trip) in cuts {
            // The struct that an op gives cannot pass a phi, so its members do.
            let is_member = |id: &&InstId| body[**id].kind == Kind::ExtractValue;
            let end = end + insts[end..].iter().take_while(is_member).count();
            let origin = body[insts[end - 1]].origin;

            let next = body.blocks.push(Block::default());
            body.blocks[current].insts.extend(&insts[start..end]);
            body.append(current, Inst { origin, ..jump(next) });
            self.tied[trip].push(current);
            current = next;
            start = end;
        }
        body.blocks[current].insts.extend(&insts[start..]);
        Some(current)
    }

    /// An inner loop is tied as a wave op is, if one depends on it. Any other just comes along, as
    /// its bound may be known in each trip.
    fn finish(mut self) -> Ties {
        let mut companions = self.loops.all.table(Vec::new());
        let mut ties = Ties::default();
        for id in self.loops.all.ids().rev() {
            let header = self.loops.all[id].header;
            if !self.tied[id].is_empty() {
                let mut blocks = std::mem::take(&mut self.tied[id]);
                blocks.append(&mut companions[id]);
                ties.insert(header, blocks);
            }

            let Lanes::Trip(outer) = self.outer[id] else { continue };
            self.is_needed[outer] |= self.is_needed[id];
            if !self.loops.contains(outer, header) {
                let list = if self.is_needed[id] { &mut self.tied } else { &mut companions };
                list[outer].push(header);
            }
        }
        ties
    }

    fn lost(&self, call: &Inst) -> Error {
        let message = "this wave op is for the lanes of one trip of a loop that Clang's optimiser has deleted";
        let help = "give Clang `-Xclang -disable-llvm-passes` or `-Od`";
        self.module.error(call.origin.span, message).help(help)
    }
}
