//! Subgroups, which are waves.

use dxil_lowering::builder::{Compare, QuadOpKind, SignedOpKind, Value, WaveBitOpKind, WaveOpKind};
use naga::{
    BallotFindBitOrder, CollectiveOperation, Direction, Expression, GatherMode, Handle, Scalar,
    ScalarKind, SubgroupOperation,
};

use super::function::Frame;

impl Frame<'_> {
    pub fn ballot(&mut self, predicate: Option<Handle<Expression>>) -> Value {
        let b = self.b;
        let words = b.dx().wave_active_ballot(predicate.map_or(true.into(), |it| self.value(it)));
        b.vector((0..4).map(|word| b.extract(words, word)))
    }

    /// The first or last lane in a ballot, which must have one.
    pub fn find_ballot_bit(
        &mut self,
        order: BallotFindBitOrder,
        ballot: Handle<Expression>,
    ) -> Value {
        let b = self.b;
        let ballot = self.value(ballot);
        // Each word wins over those before it.
        let (function, words) = match order {
            BallotFindBitOrder::Lsb => ("firstTrailingBit", [3, 2, 1, 0]),
            BallotFindBitOrder::Msb => ("firstLeadingBit", [0, 1, 2, 3]),
        };
        let bits = self.shader.built_in(function, Scalar::U32, b.type_of(ballot), [ballot]);
        words.into_iter().fold(u32::MAX.into(), |found, word: u32| {
            let has_lane = b.compare(Compare::Ne, b.extract(ballot, word), 0);
            b.select(has_lane, b.add(b.extract(bits, word), 32 * word), found)
        })
    }

    pub fn read_other_lane(&mut self, mode: GatherMode, value: Handle<Expression>) -> Value {
        let b = self.b;
        let dx = b.dx();
        let value = self.value(value);
        let lane = match mode {
            GatherMode::BroadcastFirst => return dx.wave_read_lane_first(value),
            GatherMode::QuadBroadcast(lane) => {
                return dx.quad_read_lane_at(value, self.value(lane));
            }
            GatherMode::QuadSwap(direction) => {
                let op = match direction {
                    Direction::X => QuadOpKind::ReadAcrossX,
                    Direction::Y => QuadOpKind::ReadAcrossY,
                    Direction::Diagonal => QuadOpKind::ReadAcrossDiagonal,
                };
                return dx.quad_op(value, op);
            }
            GatherMode::Broadcast(lane) | GatherMode::Shuffle(lane) => self.value(lane),
            GatherMode::ShuffleDown(by) => b.add(dx.wave_get_lane_index(), self.value(by)),
            GatherMode::ShuffleUp(by) => b.sub(dx.wave_get_lane_index(), self.value(by)),
            GatherMode::ShuffleXor(mask) => b.xor(dx.wave_get_lane_index(), self.value(mask)),
        };
        dx.wave_read_lane_at(value, lane)
    }

    pub fn combine_lanes(
        &mut self,
        op: SubgroupOperation,
        extent: CollectiveOperation,
        value: Handle<Expression>,
    ) -> Value {
        use {CollectiveOperation::*, SubgroupOperation::*};
        let b = self.b;
        let dx = b.dx();
        let is_unsigned = self.scalar_of(value).kind == ScalarKind::Uint;
        let sign = if is_unsigned { SignedOpKind::Unsigned } else { SignedOpKind::Signed };
        let value = self.value(value);

        let reduce = |op| dx.wave_active_op(value, op, sign);
        let prefix = |op| dx.wave_prefix_op(value, op, sign);
        match (extent, op) {
            (Reduce, All) => dx.wave_all_true(value),
            (Reduce, Any) => dx.wave_any_true(value),
            (Reduce, Add) => reduce(WaveOpKind::Sum),
            (Reduce, Mul) => reduce(WaveOpKind::Product),
            (Reduce, Min) => reduce(WaveOpKind::Min),
            (Reduce, Max) => reduce(WaveOpKind::Max),
            (Reduce, And) => dx.wave_active_bit(value, WaveBitOpKind::And),
            (Reduce, Or) => dx.wave_active_bit(value, WaveBitOpKind::Or),
            (Reduce, Xor) => dx.wave_active_bit(value, WaveBitOpKind::Xor),
            (ExclusiveScan, Add) => prefix(WaveOpKind::Sum),
            (ExclusiveScan, Mul) => prefix(WaveOpKind::Product),
            (InclusiveScan, Add) => b.add(value, prefix(WaveOpKind::Sum)),
            (InclusiveScan, Mul) => b.mul(value, prefix(WaveOpKind::Product)),
            _ => self.shader.unsupported(format_args!("a scan with {op:?}")),
        }
    }
}
