//! The `llvm.loop.unroll.*` hints.

use crate::ir::{Inst, LOOP_HINTS, MetadataId, Module, set_hints};

const PREFIX: &str = "llvm.loop.unroll.";

/// Of several hints on one loop, the greatest holds.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Hint {
    #[default]
    None,
    /// Only if another hint asks for it.
    NotUnasked,
    /// Fully, if that can be done.
    Enable,
    /// Fully, or it is an error.
    Full,
    /// This many copies of the body in each trip.
    Count(usize),
    Disable,
}

impl Hint {
    pub fn of(module: &Module, branch: &Inst) -> Self {
        let read = |node| {
            let count = || module.node_int(module.metadata.item(node, 1)?)?.try_into().ok();
            if full_name(module, node)? == "llvm.loop.disable_nonforced" {
                return Some(Self::NotUnasked);
            }
            Some(match name(module, node)? {
                "enable" => Self::Enable,
                "full" => Self::Full,
                "count" => count().filter(|&count| count > 1).map_or(Self::Disable, Self::Count),
                "disable" => Self::Disable,
                _ => return None,
            })
        };
        hints(module, branch).filter_map(read).max().unwrap_or(Self::None)
    }

    pub fn asks_to_unroll(self) -> bool {
        !matches!(self, Self::None | Self::NotUnasked | Self::Disable)
    }
}

/// Marks the loop that `branch` closes as unrolled already. Hints about other things stay.
pub(super) fn disable(module: &mut Module, branch: &mut Inst) {
    let mut kept: Vec<_> = hints(module, branch).filter(|&at| name(module, at).is_none()).collect();
    let disable = module.metadata.string(&format!("{PREFIX}disable"));
    kept.push(module.metadata.tuple([disable]));
    set_hints(module, branch, kept);
}

fn hints(module: &Module, branch: &Inst) -> impl Iterator<Item = MetadataId> {
    let list =
        module.attachment(branch, LOOP_HINTS).and_then(|list| module.metadata.as_tuple(list));
    list.unwrap_or_default().iter().skip(1).flatten().copied()
}

fn name(module: &Module, hint: MetadataId) -> Option<&str> {
    full_name(module, hint)?.strip_prefix(PREFIX)
}

fn full_name(module: &Module, hint: MetadataId) -> Option<&str> {
    module.metadata.as_str(module.metadata.item(hint, 0)?)
}
