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
        if let Some(aliases) = records {
            legalize::lower_records(module, shader, aliases)?;
        }
        legalize::lower_aggregates(module, markers, shader.target, table)?;
        if markers.has(Marker::Precise) {
            // All that is stored to a variable counts, so a value is told apart better without one.
            transform::promote(module)?;
            transform::spread_precise(module, markers)?;
        }
        Ok(())
    }
}
