//! The usage masks and dependency tables, which Microsoft's validator never compares with the code.

use super::findings::{Subject, Validator, require};
use crate::error::Result;

impl Validator<'_> {
    /// Under strict validation, checks what a valid module states of its signatures. It may state nothing.
    pub(super) fn statements(&self) -> Result<()> {
        if !self.options.strict {
            return Ok(());
        }
        let stated = self.shader;
        let mut derived = stated.clone();
        derived.derive_signature_use(self.module, self.reach.calls, self.options.table);

        for (entry, right) in stated.entries.iter().zip(&derived.entries) {
            let [elements, right] =
                [entry, right].map(|each| each.signatures.all().into_iter().flatten());
            for (element, right) in elements.zip(right) {
                let is_unstated = element.usage_mask == 0 && element.dynamic_mask == 0;
                require!(self.at(Subject::Element(entry, element)), is_unstated || element == right => WellFormed,
                    "has the usage mask {} and the dynamic mask {}, but the code makes them {} and {}",
                    element.usage_mask, element.dynamic_mask, right.usage_mask, right.dynamic_mask);
            }
        }
        let is_right =
            stated.dependencies.is_empty() || stated.dependencies == derived.dependencies;
        require!(self.at(Subject::Module), is_right => WellFormed,
            "has a `!dx.viewIdState` that does not follow from its code");
        self.verdict()
    }
}
