//! Runs both arms of a small branch, and selects between their results.

use smallvec::SmallVec;

use super::Facts;
use crate::error::Result;
use crate::ir::{
    Arena, BinaryOp, BlockId, Body, Dominators, Inst, InstId, Kind, Module, Replacements, TypeId,
    Value,
};
use crate::transform::blocks::{insert_last, jump, jump_target, prune, terminator, terminator_mut};
use crate::transform::effects::is_debug;

/// The most instructions, selects included, that may replace a branch and the jump of one arm.
const MOST_WORK: usize = 3;
/// The same where the source asks for it with `[flatten]`.
const MOST_FLATTENED: usize = 64;
/// The most blocks in an arm, and the most edges to the block where two arms meet.
const MOST_BLOCKS: usize = 16;

/// The number of `[flatten]` in a hint. The other is `[branch]`.
const FLATTEN: u64 = 2;

pub(crate) fn make_selects(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    let cfg = prune(body);
    facts.trace_handles(module, body);
    let mut edges = body.blocks.table(0);
    body.blocks.order.iter().for_each(|&block| edges[block] = cfg.predecessors[block].len());

    let mut converter = Converter {
        module,
        body,
        facts,
        edges,
        replacements: Replacements::default(),
        post_dominators: None,
    };
    let mut changed = false;
    for &block in cfg.reverse_post_order.iter().rev() {
        while converter.join_tests(block).is_some() {
            changed = true;
        }
        changed |= converter.convert(block).is_some();
    }
    if changed {
        converter.replacements.apply(converter.body);
        let Converter { body, edges, .. } = converter;
        let entry = body.entry();
        body.blocks.retain(|block, _| block == entry || edges[block] > 0);
    }
    Ok(changed)
}

struct Converter<'a> {
    module: &'a mut Module,
    body: &'a mut Body,
    facts: &'a Facts<'a>,
    /// How many lead to each block.
    edges: Arena<BlockId, usize>,
    replacements: Replacements,
    /// As they were when they were first needed. They only guide choices.
    post_dominators: Option<Dominators>,
}

/// A line of blocks that one edge of a branch leads through.
struct Arm {
    blocks: SmallVec<[BlockId; 2]>,
    /// The block with the edge to `end`.
    last: BlockId,
    end: BlockId,
    work: usize,
}

/// The operands of a block's branch, if it goes two ways and has no hint.
fn plain_branch(body: &Body, block: BlockId) -> Option<[Value; 3]> {
    let branch = terminator(body, block);
    let operands: [Value; 3] = branch.operands[..].try_into().ok()?;
    (branch.kind == Kind::Br && branch.attachments().is_empty() && operands[1] != operands[2])
        .then_some(operands)
}

impl Converter<'_> {
    fn convert(&mut self, head: BlockId) -> Option<()> {
        let branch = terminator(self.body, head);
        let (Kind::Br, &[condition, yes, no]) = (branch.kind, &branch.operands[..]) else {
            return None;
        };
        let most = self.most_work(branch).filter(|_| yes != no)?;
        let yes = self.arm(head, yes.as_block()?, most + 1)?;
        let no = self.arm(head, no.as_block()?, most + 1)?;
        let end = yes.end;
        (end == no.end && self.edges[end] <= MOST_BLOCKS).then_some(())?;

        let mut work = yes.work + no.work;
        let mut choices = Vec::new();
        for &phi in self.body.phis(end) {
            let input =
                |arm: &Arm| Some(self.body[phi].incoming().find(|&(_, from)| from == arm.last)?.0);
            let inputs = [input(&yes)?, input(&no)?].map(|value| self.replacements.resolve(value));
            let ty = self.body[phi].ty;
            let is_condition = ty == TypeId::I1 && inputs.iter().all(|it| it.as_const().is_some());
            if inputs[0] != inputs[1] {
                self.module.types.bits(ty)?;
                work += usize::from(!is_condition);
            }
            choices.push((phi, inputs));
        }
        let has_two_jumps = !yes.blocks.is_empty() && !no.blocks.is_empty();
        (work <= most + usize::from(has_two_jumps)).then_some(())?;

        self.flatten(head, condition, [&yes, &no], choices);
        Some(())
    }

    /// Makes one branch of the two in `if (a || b)`, whose common target would otherwise need a flag.
    fn join_tests(&mut self, head: BlockId) -> Option<()> {
        let [condition, yes, no] = plain_branch(self.body, head)?;
        let (side, shared, next) =
            [(1, yes, no), (2, no, yes)].into_iter().find_map(|(side, shared, next)| {
                let next = next.as_block().filter(|&next| self.edges[next] == 1)?;
                plain_branch(self.body, next)?[1..].contains(&shared).then_some((
                    side,
                    shared.as_block()?,
                    next,
                ))
            })?;
        let second = plain_branch(self.body, next)?;
        let other = second[1..].iter().find(|&&target| target != shared.into())?.as_block()?;
        self.work(next, 0, MOST_WORK)?;
        (self.edges[shared].max(self.edges[other]) <= MOST_BLOCKS).then_some(())?;
        for &phi in self.body.phis(shared) {
            let mut inputs =
                self.body[phi].incoming().filter(|&(_, from)| from == head || from == next);
            let mut input = || Some(self.replacements.resolve(inputs.next()?.0));
            (input() == input()).then_some(())?;
        }
        let post_dominators =
            self.post_dominators.get_or_insert_with(|| Dominators::post(self.body));
        let is_merge = post_dominators.dominates(shared, head);
        (!is_merge).then_some(())?;

        self.absorb(head, next);
        let body = &mut *self.body;
        let origin = terminator(body, head).origin;
        let mut binary = |op, left, right| {
            insert_last(
                body,
                head,
                Inst { origin, ..Inst::new(Kind::Binary(op), TypeId::I1, &[left, right]) },
            )
        };
        let mut later = second[0];
        if second[side] != shared.into() {
            later = binary(BinaryOp::Xor, later, self.module.int(TypeId::I1, 1).into());
        }
        let both = binary(if side == 1 { BinaryOp::Or } else { BinaryOp::And }, condition, later);
        let branch = terminator_mut(body, head);
        branch.operands[0] = both;
        branch.replace_operand(next.into(), other.into());

        for phi in body.phis(shared).to_vec() {
            let kept = body[phi].incoming().filter(|&(_, from)| from != next);
            body[phi].operands = kept.flat_map(|(value, from)| [value, from.into()]).collect();
        }
        body.move_edges(next, head);
        self.edges[shared] -= 1;
        Some(())
    }

    /// `work`, and that of running `block` unasked, if that may be done for no more than `most`.
    fn work(&self, block: BlockId, mut work: usize, most: usize) -> Option<usize> {
        let (_, code) = self.body.blocks[block].insts.split_last()?;
        for &id in code.iter().filter(|&&id| !is_debug(self.module, &self.body[id])) {
            work += usize::from(self.body[id].kind != Kind::ExtractValue);
            (work <= most && self.facts.may_speculate(self.module, self.body, id)).then_some(())?;
        }
        Some(work)
    }

    /// Moves the code of `block` to the end of `head`.
    fn absorb(&mut self, head: BlockId, block: BlockId) {
        let mut code = std::mem::take(&mut self.body.blocks[block].insts);
        code.pop();
        // A debugger would show what an arm assigns as if it had been taken.
        code.retain(|&id| !is_debug(self.module, &self.body[id]));
        let insts = &mut self.body.blocks[head].insts;
        insts.splice(insts.len() - 1..insts.len() - 1, code);
        self.edges[block] = 0;
    }

    fn most_work(&self, branch: &Inst) -> Option<usize> {
        let module = &*self.module;
        match *branch.attachments() {
            [] => Some(MOST_WORK),
            [(kind, hint)] if module.text(kind).contains("controlflow.hint") => {
                let number = module.metadata.as_tuple(hint)?.last().copied().flatten()?;
                (module.node_int(number)? == FLATTEN).then_some(MOST_FLATTENED)
            }
            _ => None,
        }
    }

    fn arm(&self, head: BlockId, first: BlockId, most: usize) -> Option<Arm> {
        let mut arm = Arm { blocks: SmallVec::new(), last: head, end: first, work: 0 };
        while self.edges[arm.end] == 1 {
            let last = terminator(self.body, arm.end);
            let next = jump_target(last).filter(|_| last.attachments().is_empty())?;
            arm.work = self.work(arm.end, arm.work, most)?;
            arm.blocks.push(arm.end);
            (arm.blocks.len() <= MOST_BLOCKS).then_some(())?;
            arm.last = std::mem::replace(&mut arm.end, next);
        }
        Some(arm)
    }

    fn flatten(
        &mut self,
        head: BlockId,
        condition: Value,
        arms: [&Arm; 2],
        choices: Vec<(InstId, [Value; 2])>,
    ) {
        arms.iter().flat_map(|arm| &arm.blocks).for_each(|&block| self.absorb(head, block));
        let body = &mut *self.body;
        let end = arms[0].end;
        let origin = terminator(body, head).origin;
        *terminator_mut(body, head) = Inst { origin, ..jump(end) };
        self.edges[end] -= 1;

        let count = choices.len();
        for (phi, [yes, no]) in choices {
            let Inst { ty, name, .. } = body[phi];
            let select =
                Inst { name, origin, ..Inst::new(Kind::Select, ty, &[condition, yes, no]) };
            let value = if yes == no { yes } else { insert_last(body, head, select) };
            let others =
                body[phi].incoming().filter(|&(_, from)| arms.iter().all(|arm| arm.last != from));
            body[phi].operands = others
                .chain([(value, head)])
                .flat_map(|(value, from)| [value, from.into()])
                .collect();
            if self.edges[end] == 1 {
                self.replacements.insert(phi, value);
            }
        }
        if self.edges[end] == 1 {
            body.blocks[end].insts.drain(..count);
        }
    }
}
