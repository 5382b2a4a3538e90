//! Makes one op of the neighbouring accesses that a block makes to a raw or structured buffer.
//!
//! Loads meet at the first of them, and stores at the last. Direct3D checks each value of an op against
//! the buffer's end by itself, so merging is safe there. But the values of one op never wrap round
//! to address zero, as two addresses may.

use dxil_ops::{Access, Role};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use super::Facts;
use super::integers::multiple;
use super::memory::{Footprint, RESOURCES};
use crate::dxil::shader::ResourceKind;
use crate::error::Result;
use crate::ir::{Arena, BinaryOp, Body, Inst, InstId, Kind, Module, TypeId, Value};
use crate::transform::ranges::Ranges;

/// The values that one op moves.
const CHANNELS: i64 = 4;
/// Marks a load whose status, or whole result, is used.
const OTHER_USE: u8 = 1 << CHANNELS;
/// The most groups that wait for neighbours, and the most stores that a load moves past.
const MOST_OPEN: usize = 16;
/// How many instructions back an address is taken apart.
const DEPTH: usize = 4;

type Span = std::ops::Range<i64>;

/// Accesses that have the same one are a constant number of bytes apart.
#[derive(Clone, Copy, PartialEq)]
struct Base {
    handle: Value,
    /// The element of a structured buffer.
    element: Option<Value>,
    /// What varies in the byte offset, and its factor.
    term: Option<(Value, u32)>,
}

/// One load or store.
#[derive(Clone)]
struct Transfer {
    id: InstId,
    base: Base,
    span: Span,
    /// The bytes in each value.
    size: i64,
    /// The positions of operands.
    offset_at: usize,
    mask_at: Option<usize>,
    values_at: Option<usize>,
    is_read_only: bool,
}

struct Group {
    members: SmallVec<[Transfer; 2]>,
    span: Span,
    /// What has been stored at the same base since the first load.
    stored: Vec<Span>,
}

impl Transfer {
    fn is_store(&self) -> bool {
        self.values_at.is_some()
    }
}

fn overlap(a: &Span, b: &Span) -> bool {
    a.start < b.end && b.start < a.end
}

pub(crate) fn merge_accesses(module: &mut Module, body: &mut Body, facts: &Facts) -> Result<bool> {
    facts.trace_handles(module, body);
    let kinds = [ResourceKind::RawBuffer, ResourceKind::StructuredBuffer];
    if !kinds.into_iter().any(|kind| facts.has_resource_of(kind)) {
        return Ok(false);
    }
    let ranges = Ranges::new(facts.table, facts.threads());
    let mut finder = Finder {
        module,
        body,
        facts,
        ranges,
        channels: used_channels(module, body, facts),
        open: Vec::new(),
        closed: Vec::new(),
    };
    for (_, block) in body.blocks.iter() {
        block.insts.iter().for_each(|&id| finder.visit(id));
        finder.close(|_| true);
    }

    let groups = finder.closed;
    let mut merger = Merger::default();
    for group in &groups {
        merger.merge(module, body, group);
    }
    let changed = !merger.removed.is_empty();
    if changed {
        merger.apply(module, body);
    }
    Ok(changed)
}

fn used_channels(module: &Module, body: &Body, facts: &Facts) -> Arena<InstId, u8> {
    let mut channels = body.insts.table(0);
    for (_, inst) in body.iter() {
        match (inst.kind, &inst.operands[..]) {
            (
                Kind::Binary(_) | Kind::Cast(_) | Kind::ICmp(_) | Kind::FCmp(_) | Kind::Gep { .. },
                _,
            ) => {}
            (Kind::Call { .. }, _)
                if facts.pure_op(module, inst).is_some() && inst.ty.is_float() => {}
            (Kind::ExtractValue, &[whole, field])
                if module.as_int(field) < Some(CHANNELS as u64) =>
            {
                whole
                    .as_inst()
                    .zip(module.as_int(field))
                    .inspect(|&(id, field)| channels[id] |= 1 << field);
            }
            (_, operands) => {
                operands
                    .iter()
                    .filter_map(|it| it.as_inst())
                    .for_each(|id| channels[id] |= OTHER_USE);
            }
        }
    }
    channels
}

struct Finder<'a> {
    module: &'a Module,
    body: &'a Body,
    facts: &'a Facts<'a>,
    ranges: Ranges<'a>,
    channels: Arena<InstId, u8>,
    open: Vec<Group>,
    closed: Vec<Group>,
}

impl Finder<'_> {
    fn close(&mut self, mut ends: impl FnMut(&mut Group) -> bool) {
        let has_work =
            |group: &Group| group.members.len() > 1 || group.members[0].mask_at.is_some();
        self.closed.extend(self.open.extract_if(.., |group| ends(group)).filter(has_work));
    }

    #[inline]
    fn visit(&mut self, id: InstId) {
        let footprint = Footprint::of(self.module, self.body, self.facts, &self.body[id]);
        if footprint.reads | footprint.writes == 0 && !footprint.is_plain_read {
            return;
        }
        let Some(new) = self.transfer(id) else {
            let writes = footprint.writes & RESOURCES != 0;
            let touches = writes || footprint.reads & RESOURCES != 0;
            return self.close(|group| match &group.members[0] {
                first if first.is_store() => touches,
                first => writes && !first.is_read_only,
            });
        };

        // No store may move past an access that may overlap it.
        if !new.is_read_only {
            self.close(|group| {
                group.members[0].is_store()
                    && (group.members[0].base != new.base || overlap(&group.span, &new.span))
            });
        }
        let written = self.join(new.clone());
        if new.is_store() {
            self.close(|group| {
                let first = &group.members[0];
                if first.is_store() || first.is_read_only {
                    return false;
                }
                group.stored.push(written.clone());
                first.base != new.base || group.stored.len() > MOST_OPEN
            });
        }
    }

    /// Gives the span of the group that takes it.
    fn join(&mut self, new: Transfer) -> Span {
        for position in 0..self.open.len() {
            let group = &self.open[position];
            let first = &group.members[0];
            let span = group.span.start.min(new.span.start)..group.span.end.max(new.span.end);
            let adjoins = group.span.end == new.span.start || new.span.end == group.span.start;
            let fits = first.base == new.base
                && self.body[first.id].kind == self.body[new.id].kind
                && span.end - span.start <= CHANNELS * new.size
                && (new.span.start - group.span.start) % new.size == 0
                && (adjoins || !new.is_store())
                && !group.stored.iter().any(|stored| overlap(stored, &new.span));
            if fits && self.cannot_wrap(new.base, &span) {
                self.open[position].span = span.clone();
                self.open[position].members.push(new);
                return span;
            }
        }

        if self.open.len() == MOST_OPEN {
            self.closed.push(self.open.remove(0));
        }
        let span = new.span.clone();
        self.open.push(Group { span: span.clone(), members: smallvec![new], stored: Vec::new() });
        span
    }

    /// It cannot within one element of an array, nor if its base is small.
    fn cannot_wrap(&mut self, base: Base, span: &Span) -> bool {
        let is_whole = span.start >= 0 || span.end <= 0;
        let Some((value, factor)) = base.term.filter(|_| base.element.is_none()) else {
            return is_whole || base.element.is_some();
        };
        let range = self.ranges.estimate(self.module, self.body, value);
        let stride = i64::from(factor) << range.bits.trailing_zeros().min(16);
        let address =
            |value: u64, offset: i64| i128::from(value) * i128::from(factor) + i128::from(offset);
        (stride > 0 && span.start.div_euclid(stride) == (span.end - 1).div_euclid(stride))
            || (address(range.min, span.start) >= 0 && address(range.max, span.end) <= 1 << 32)
    }

    fn transfer(&self, id: InstId) -> Option<Transfer> {
        let module = self.module;
        let inst = &self.body[id];
        let call = module.op_call(self.facts.table, inst)?;
        let resource = self.facts.accessed_by(&call).filter(|resource| !resource.is_coherent())?;
        let position =
            |role, nth| call.op.operands_with(role).nth(nth).map(|position| position + 1);
        let (element, offset_at) = match resource.properties.kind {
            ResourceKind::RawBuffer => (None, position(Role::Coordinate, 0)?),
            ResourceKind::StructuredBuffer => {
                (call.in_role(Role::Coordinate), position(Role::Coordinate, 1)?)
            }
            _ => return None,
        };

        let mask_at = position(Role::Mask, 0);
        let (ty, channels, values_at) = match call.op.access()? {
            Access::LoadBuffer | Access::LoadRaw => {
                (module.types.member(inst.ty, 0)?, self.channels[id].into(), None)
            }
            Access::StoreBuffer | Access::StoreRaw => {
                let last = position(Role::Value, CHANNELS as usize - 1)?;
                let mask = module
                    .as_int(inst.operands[mask_at?])
                    .filter(|mask| (mask + 1).is_power_of_two())?;
                (module.type_of(self.body, inst.operands[last]), mask, position(Role::Value, 0))
            }
            _ => return None,
        };
        let bits = module
            .types
            .bits(ty)
            .filter(|&bits| bits >= 32 || (bits == 16 && module.has_native_16_bits()))?;
        let size = i64::from(bits / 8);
        (1..OTHER_USE.into()).contains(&channels).then_some(())?;

        let (term, start) = self.take_apart(inst.operands[offset_at]);
        Some(Transfer {
            id,
            base: Base { handle: call.in_role(Role::Resource)?, element, term },
            span: start..start + size * i64::from(channels.ilog2() + 1),
            size,
            offset_at,
            mask_at,
            values_at,
            is_read_only: resource.is_read_only(),
        })
    }

    /// An offset as `value * factor + constant`.
    fn take_apart(&self, mut value: Value) -> (Option<(Value, u32)>, i64) {
        let signed = |number: u32| i64::from(number as i32);
        if let Some(constant) = self.module.as_int(value) {
            return (None, signed(constant as u32));
        }
        let mut factor = 1u32;
        let mut constant = 0u32;
        for _ in 0..DEPTH {
            let Some(inst) = self.body.definition(value) else { break };
            if let Some((_, inner)) = multiple(self.module, inst) {
                factor = factor.wrapping_mul(inner as u32);
            } else if inst.kind == Kind::Binary(BinaryOp::Add)
                && let Some(more) = self.module.as_int(inst.operands[1])
            {
                constant = constant.wrapping_add(factor.wrapping_mul(more as u32));
            } else {
                break;
            }
            value = inst.operands[0];
        }
        (Some((value, factor)), signed(constant))
    }
}

#[derive(Default)]
struct Merger {
    removed: FxHashSet<InstId>,
    /// For each merged load: the one that stands for it, and the channel there of its first value.
    loads: FxHashMap<Value, (InstId, u64)>,
    /// The new addresses, by the load that each goes before.
    addresses: FxHashMap<InstId, InstId>,
}

impl Merger {
    /// A load that is alone still comes to ask for no more than is used.
    fn merge(&mut self, module: &mut Module, body: &mut Body, Group { members, span, .. }: &Group) {
        let kept = if members[0].is_store() { &members[members.len() - 1] } else { &members[0] };
        let channel = |member: &Transfer| ((member.span.start - span.start) / member.size) as usize;
        if let Some(mask_at) = kept.mask_at {
            body[kept.id].operands[mask_at] =
                module.int(TypeId::I8, (1 << ((span.end - span.start) / kept.size)) - 1).into();
        }
        if members.len() == 1 {
            return;
        }

        let mut operands = body[kept.id].operands.clone();
        for member in members {
            let count = ((member.span.end - member.span.start) / member.size) as usize;
            match member.values_at {
                Some(at) => operands[at + channel(member)..][..count]
                    .copy_from_slice(&body[member.id].operands[at..][..count]),
                None => _ = self.loads.insert(member.id.into(), (kept.id, channel(member) as u64)),
            }
            self.removed.extend((member.id != kept.id).then_some(member.id));
        }

        let lowest = members.iter().find(|member| channel(member) == 0).unwrap_or(kept);
        let call = &body[lowest.id];
        // The last operand of a raw op is the alignment of its address.
        if let Some(at) = kept.mask_at.map(|at| at + 1).filter(|&at| at < operands.len()) {
            operands[at] = call.operands[at];
        }
        let mut address = call.operands[lowest.offset_at];
        if !kept.is_store() && lowest.id != kept.id && address.as_const().is_none() {
            let back = module.int(TypeId::I32, span.start - kept.span.start).into();
            let sum = Inst::new(
                Kind::Binary(BinaryOp::Add),
                TypeId::I32,
                &[operands[kept.offset_at], back],
            );
            let sum = body.insts.push(Inst { origin: body[kept.id].origin, ..sum });
            self.addresses.insert(kept.id, sum);
            address = sum.into();
        }
        operands[kept.offset_at] = address;
        body[kept.id].operands = operands;
    }

    fn apply(&self, module: &mut Module, body: &mut Body) {
        body.for_each_mut(|_, inst| {
            if inst.kind == Kind::ExtractValue
                && let Some(&(load, first)) = self.loads.get(&inst.operands[0])
                && let Some(field) = module.as_int(inst.operands[1])
            {
                inst.operands[0] = load.into();
                inst.operands[1] = module.int(TypeId::I32, first + field).into();
            }
        });
        for block in body.blocks.order.clone() {
            let kept = body.blocks[block].insts.iter().filter(|id| !self.removed.contains(id));
            let insts = kept.flat_map(|id| self.addresses.get(id).into_iter().chain([id]));
            body.blocks[block].insts = insts.copied().collect();
        }
    }
}
