//! The string table of `PSV0`, which DXC and LLVM lay out differently.

use rustc_hash::FxHashSet;

use crate::formats::container::wire::put_string;

/// Names with their offsets in the table. One name may be the end of another.
pub(crate) type Placements = Vec<(String, u32)>;

/// A table being written. A name without a placement is appended at each use, as DXC does.
pub(super) struct Strings {
    pub bytes: Vec<u8>,
    placements: Placements,
    /// The placement after the last one used, so that the copies of a name are used in turn.
    next: usize,
}

impl Strings {
    pub fn new(mut placements: Placements) -> Self {
        let mut bytes = vec![0];
        for (name, offset) in &placements {
            let start = *offset as usize;
            let end = *offset as usize + name.len();
            bytes.resize(bytes.len().max(end + 1), 0);
            bytes[start..end].copy_from_slice(name.as_bytes());
        }
        // An edited name can run into its neighbour. Both then go to the end of the table.
        placements.retain(|(name, offset)| {
            let after = bytes[*offset as usize..].strip_prefix(name.as_bytes());
            after.is_some_and(|after| after[0] == 0)
        });
        Self { bytes, placements, next: 0 }
    }

    pub fn place(&mut self, name: &str) -> u32 {
        let mut in_turn = (self.next..self.placements.len()).chain(0..self.next);
        if let Some(index) = in_turn.find(|&index| self.placements[index].0 == name) {
            self.next = index + 1;
            return self.placements[index].1;
        }
        if name.is_empty() && self.bytes[0] == 0 {
            return 0;
        }
        let offset = self.bytes.len() as u32;
        put_string(name, &mut self.bytes);
        offset
    }
}

/// LLVM's layout: sorted from the last character, so that a name can be the end of the one before.
pub(super) fn merged(mut names: Vec<&String>) -> Placements {
    names.sort_by(|a, b| b.bytes().rev().cmp(a.bytes().rev()));
    let mut previous = "";
    let mut terminator = 0;
    let mut placements = Vec::new();
    for name in names {
        if !previous.ends_with(name.as_str()) {
            (previous, terminator) = (name, terminator + 1 + name.len());
        }
        placements.push((name.clone(), (terminator - name.len()) as u32));
    }
    placements
}

/// How many names in `table` start at none of `offsets`. An empty first name and padding are none.
pub(super) fn unused(table: &[u8], offsets: &[u32]) -> usize {
    let is_start = |&at: &usize| at == 0 || table[at - 1] == 0;
    let is_name = |&at: &usize| table[at] != 0 || at > 0 && at + 4 <= table.len();
    let used: FxHashSet<usize> = offsets.iter().map(|&offset| offset as usize).collect();
    (0..table.len()).filter(is_start).filter(is_name).filter(|at| !used.contains(at)).count()
}
