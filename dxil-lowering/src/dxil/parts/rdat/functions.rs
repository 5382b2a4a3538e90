//! What reflection reads of RDAT's table of functions.

use super::subobjects::{Pools, section};
use super::tables::Section;
use crate::error::Result;
use crate::formats::container::Part;

pub(crate) struct FunctionRecord {
    pub symbol: String,
    /// Positions in the table of resources.
    pub resources: Vec<usize>,
    pub features: u64,
}

pub(crate) fn read_functions(part: Part) -> Result<Vec<FunctionRecord>> {
    let what = "the table of functions";
    let mut table = section(part, Section::Functions)?;
    if table.rest().is_empty() {
        return Ok(Vec::new());
    }
    let mut pools = Pools::of(part)?;
    let [count, stride]: [u32; 2] = table.read(what)?;
    let function = |[symbol, _, resources, .., low, high]: [u32; 9]| {
        let resources = pools.array(resources, "a list of resources")?;
        Ok(FunctionRecord {
            symbol: pools.string(symbol)?,
            resources: resources.into_iter().map(|position| position as usize).collect(),
            features: u64::from(high) << 32 | u64::from(low),
        })
    };
    table.list(count, stride as usize, what)?.into_iter().map(function).collect()
}
