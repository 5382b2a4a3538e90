//! Values that are the same in all lanes of a trip, but not where lanes of several trips meet.

use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::has_lost_token;
use crate::error::Result;
use crate::ir::{
    Arena, BlockId, Body, InstId, IntPredicate, Kind, LoopId, Loops, Module, Value, ValueDef,
};
use crate::transform::blocks::find_loops;

/// The instructions that a loop computes and that are used outside it, and all that depend on them.
pub(crate) fn values_of_several_trips(
    module: &Module,
    body: &mut Body,
) -> Result<Arena<InstId, bool>> {
    let loops = find_loops(module, body)?;
    if loops.all.len() == 0 && !body.iter().any(|(_, inst)| has_lost_token(module, inst)) {
        return Ok(body.insts.table(false));
    }
    let mut homes = body.insts.table(BlockId::default());
    let mut users = FxHashMap::<Value, Vec<InstId>>::default();
    for (block, code) in body.blocks.iter() {
        for &id in &code.insts {
            homes[id] = block;
            body[id].operands.iter().for_each(|&used| users.entry(used).or_default().push(id));
        }
    }

    let flow = Flow { module, body, loops, homes, users, followed: FxHashSet::default() };
    Ok(flow.spread())
}

struct Flow<'a> {
    module: &'a Module,
    body: &'a Body,
    loops: Loops,
    homes: Arena<InstId, BlockId>,
    users: FxHashMap<Value, Vec<InstId>>,
    /// The pointers whose variable has been looked for.
    followed: FxHashSet<Value>,
}

impl Flow<'_> {
    fn spread(mut self) -> Arena<InstId, bool> {
        let body = self.body;
        let mut is_mixed = body.insts.table(false);
        let mut pending = Vec::new();
        let mut stand_ins = FxHashMap::<Value, FxHashSet<LoopId>>::default();
        for (id, inst) in body.iter() {
            if has_lost_token(self.module, inst) {
                pending.extend(inst.args().iter().filter_map(|handle| handle.as_inst()));
            }
            let Some(around) = self.loop_of(id) else { continue };
            match (inst.kind, &inst.operands[..]) {
                // After `if (key == first)`, an optimiser uses the one from outside for both.
                (Kind::ICmp(IntPredicate::Eq | IntPredicate::Ne), sides) => {
                    let outer = sides.iter().filter(|&&side| self.is_from_outside(around, side));
                    outer.for_each(|&side| _ = stand_ins.entry(side).or_default().insert(around));
                }
                (Kind::Store { .. }, &[_, pointer]) => pending.extend(self.take_accesses(pointer)),
                _ => {}
            }

            is_mixed[id] = self.users_outside(around, id.into()).next().is_some();
            pending.extend(self.users_outside(around, id.into()));
        }
        for (value, loops) in stand_ins {
            let is_elsewhere =
                |&&user: &&InstId| !self.loop_of(user).is_some_and(|id| loops.contains(&id));
            pending.extend(self.users.get(&value).into_iter().flatten().filter(is_elsewhere));
        }

        let mut is_visited = body.insts.table(false);
        while let Some(id) = pending.pop() {
            if !std::mem::replace(&mut is_visited[id], true) {
                is_mixed[id] = true;
                pending.extend(self.users.get(&id.into()).into_iter().flatten());
                if let Kind::Store { .. } = body[id].kind {
                    pending.extend(self.take_accesses(body[id].operands[1]));
                }
            }
        }
        is_mixed
    }

    fn loop_of(&self, id: InstId) -> Option<LoopId> {
        self.loops.around(self.homes[id]).next()
    }

    fn is_from_outside(&self, around: LoopId, value: Value) -> bool {
        match value.def() {
            ValueDef::Inst(id) => !self.loops.contains(around, self.homes[id]),
            _ => matches!(value.def(), ValueDef::Arg(_)),
        }
    }

    fn users_outside(&self, around: LoopId, value: Value) -> impl Iterator<Item = InstId> {
        let users = self.users.get(&value).into_iter().flatten().copied();
        users.filter(move |&user| !self.loops.contains(around, self.homes[user]))
    }

    /// The users of the variable that `pointer` leads into, the first time that they are asked for.
    fn take_accesses(&mut self, mut pointer: Value) -> Vec<InstId> {
        while let Some(step) = self.body.definition(pointer) {
            match step.kind {
                _ if !self.followed.insert(pointer) => return Vec::new(),
                Kind::Gep { .. } | Kind::Cast(_) => pointer = step.operands[0],
                Kind::Alloca { .. } => break,
                _ => return Vec::new(),
            }
        }
        self.users.remove(&pointer).unwrap_or_default()
    }
}
