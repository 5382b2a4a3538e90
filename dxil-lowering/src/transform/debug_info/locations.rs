//! Makes all locations in a function lead to one subprogram, as LLVM 3.7 demands.
//!
//! Clang's do not: an entry point is a wrapper with no subprogram of its own, so the code inlined into it
//! keeps the locations of the user's function and of the constructors of globals side by side.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::debug_nodes::{child, has_word, kind};
use crate::ir::{Body, Location, MetadataId, Module, Node};

#[derive(Default)]
pub(super) struct Owners {
    /// The subprogram at the end of each location's or scope's chain; `None` if it leads to none.
    outermost: FxHashMap<MetadataId, Option<MetadataId>>,
    /// The subprograms that describe a function already.
    taken: FxHashSet<MetadataId>,
}

impl Owners {
    /// Chooses the subprogram of a function, and marks code from any other as inlined into it.
    pub fn settle(
        &mut self,
        module: &mut Module,
        body: &mut Body,
        name: &str,
        attached: Option<MetadataId>,
    ) -> Option<MetadataId> {
        let mut found = Vec::new();
        body.for_each_mut(|_, inst| {
            let owner = inst.origin.location.and_then(|location| self.outermost(module, location));
            inst.origin.location = owner.and(inst.origin.location);
            found.extend(owner.filter(|owner| found.last() != Some(owner)));
        });
        let suitability = |&id: &MetadataId| {
            let same_name =
                child(module, id, "name").and_then(|id| module.metadata.as_str(id)) == Some(name);
            (same_name, !has_word(module, id, "flags", "DIFlagArtificial"))
        };
        let mut own = attached.or_else(|| found.into_iter().max_by_key(suitability))?;
        if !self.taken.insert(own) {
            own = module.metadata.nodes.push(module.metadata[own].clone());
        }

        let call = Location { distinct: true, line: 0, column: 0, scope: own, inlined_at: None };
        let call = module.metadata.add(Node::Location(call));
        let mut moved = FxHashMap::default();
        body.for_each_mut(|_, inst| {
            if let Some(location) =
                inst.origin.location.filter(|location| self.outermost[location] != Some(own))
            {
                inst.origin.location =
                    Some(module.metadata.inlined(location, Some(call), &mut moved));
            }
        });
        Some(own)
    }

    fn outermost(&mut self, module: &Module, start: MetadataId) -> Option<MetadataId> {
        let mut path = Vec::new();
        let mut next = Some(start);
        let end = loop {
            let Some(id) = next else { break None };
            if let Some(&known) = self.outermost.get(&id) {
                break known;
            }
            // Entered at once, so that a cycle ends here.
            self.outermost.insert(id, None);
            path.push(id);
            next = match (&module.metadata[id], kind(module, id)) {
                (Node::Location(at), _) => Some(at.inlined_at.unwrap_or(at.scope)),
                (_, "DILexicalBlock" | "DILexicalBlockFile") => child(module, id, "scope"),
                (_, "DISubprogram") => break Some(id),
                _ => None,
            };
        };
        self.outermost.extend(path.into_iter().map(|id| (id, end)));
        end
    }
}
