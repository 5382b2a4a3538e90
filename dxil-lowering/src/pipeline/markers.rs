//! The passes that only a builder's code needs. They come before all others.

use super::Context;
use super::steps::INLINE_ALL;
use crate::error::Result;
use crate::transform::{self, Marker, Markers, legalize};

impl Context {
    /// Leaves plain LLVM IR, with every call inlined. `records` is `None` if the code has none.
    pub fn resolve(
        &mut self,
        markers: &mut Markers,
        records: Option<&[legalize::Alias]>,
    ) -> Result<()> {
        self.run(&[&INLINE_ALL])?;
        let table = self.options.table;
        let (module, shader) = self.with_shader()?;
        records.map_or(Ok(()), |aliases| legalize::resolve_aliases(module, aliases))?;
        legalize::separate_patch_globals(module, shader)?;
        legalize::lower_aggregates(module, markers, shader.target, table)?;
        if records.is_some() {
            legalize::lower_records(module, shader)?;
        }
        if markers.has(Marker::Precise) {
            // All that is stored to a variable counts, so a value is told apart better without one.
            transform::promote(module)?;
            transform::spread_precise(module, markers)?;
        }
        Ok(())
    }
}
