//! The ranges that have been noted. A hash map would scatter those of a large function.

use rustc_hash::FxHashMap;

use super::Range;
use crate::ir::{Arena, InstId, USUAL_FEW, Value, id};

id!(RangeId);

#[derive(Default)]
pub(super) struct Known {
    ranges: Arena<RangeId, Range>,
    of_insts: Arena<InstId, Option<RangeId>>,
    of_others: FxHashMap<Value, Option<RangeId>>,
}

impl Known {
    #[inline]
    pub fn get(&self, value: Value) -> Option<Range> {
        let id =
            value.as_inst().map_or_else(|| self.of_others.get(&value), |id| self.of_insts.get(id));
        Some(self.ranges[(*id?)?])
    }

    pub fn insert(&mut self, value: Value, range: Range) {
        let slot = match value.as_inst() {
            Some(id) => self.of_insts.slot(id),
            None => self.of_others.entry(value).or_default(),
        };
        match *slot {
            Some(id) => self.ranges[id] = range,
            None => {
                self.ranges.reserve(USUAL_FEW.saturating_sub(self.ranges.len()));
                *slot = Some(self.ranges.push(range));
            }
        }
    }
}
