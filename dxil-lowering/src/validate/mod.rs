//! The validator, in two tiers.
//!
//! [`structure`] asks whether the IR is well formed. The functional tier, which is all the other
//! files, asks whether it is a legal shader; it runs only on what the first tier passed. It goes on
//! after a finding, so each check must stand any number in the metadata.

mod annotations;
mod constant_layouts;
mod declarations;
mod entries;
mod findings;
mod flow;
mod instructions;
mod metadata;
mod ops;
mod parts;
mod reach;
mod resources;
mod rules;
mod signatures;
mod structure;
mod types;

use findings::Validator;
use rules::Rule;
pub use rules::validation_rules;
pub(crate) use structure::structure;

use crate::bitcode;
use crate::container::Container;
use crate::container::root_signature::RootSignature;
use crate::error::{Diagnostic, Error, Result};
use crate::ir::Module;
use crate::options::Options;
use crate::shader::Requirements;

impl Container {
    /// Checks the program as [`Module::validate`] does, then the other parts against it.
    ///
    /// A root signature alone is checked as that. The digest is not checked: see [`Container::digest_state`].
    ///
    /// ```
    /// use dxil_lowering::{Container, Options};
    ///
    /// let error = Container::new().validate(&Options::new()).unwrap_err();
    /// assert_eq!(error.diagnostics()[0].rule(), Some("CONTAINER.PARTMISSING"));
    /// ```
    ///
    /// # Errors
    /// The container is not valid. The error holds every finding, with lines of the disassembly.
    pub fn validate(&self, options: &Options) -> Result<()> {
        if let Some(part) = self.part(b"RTS0").filter(|_| self.parts().len() == 1) {
            let checked = RootSignature::read(part).and_then(|signature| signature.check());
            return checked.map_err(|error| Rule::RootSignatureIncompatible.broken(error));
        }
        let rule = if self.part(b"DXIL").is_some() { Rule::PartInvalid } else { Rule::PartMissing };
        let program = self.program().map_err(|error| rule.broken(error))?;
        let module = bitcode::read(program.bitcode, program.bitcode_offset);
        let module = module.map_err(|error| Rule::Valid.broken(error))?;
        let check = |module: &Module| {
            structure(module).and_then(|()| functional(module, Some(self), options))
        };
        structure(&module)?;
        functional(&module, Some(self), options).map_err(|error| {
            // The same findings in the disassembly show the instructions that they are about.
            let text = Module::parse("disassembly", module.to_text(options));
            let is_same = |shown: &Error| {
                let [shown, found] =
                    [shown, &error].map(|it| it.diagnostics().iter().map(Diagnostic::rule));
                shown.eq(found)
            };
            text.ok().and_then(|text| check(&text).err()).filter(is_same).unwrap_or(error)
        })
    }
}

/// The functional tier, for a well-formed module as a `DXIL` part has it, and its container if
/// one could be made.
pub(crate) fn functional(
    module: &Module,
    container: Option<&Container>,
    options: &Options,
) -> Result<()> {
    let shader = metadata::read_shader(module)?;
    let validator = Validator::new(module, &shader, options);
    validator.named_metadata();
    validator.entries();
    validator.resources();
    validator.annotations();
    validator.constant_layouts();
    validator.declarations();
    validator.recursion();
    let mut ops = ops::Ops::new(&validator);
    for (function, body) in module.bodies() {
        let flow = flow::Flow::new(body);
        validator.loops(function, &flow);
        validator.instructions(function, body);
        ops.function(function, body, &flow);
    }
    for (entry, usage) in shader.entries.iter().zip(&ops.usages) {
        validator.signatures(entry, usage.reads_view_id);
        validator.outputs_written(entry, usage);
    }
    let requirements = Requirements::new(module, &shader, &validator.reach.calls, options.table);
    validator.shader_flags(requirements.flags);
    // What follows is derived from the module as a whole, and would only repeat its faults.
    validator.verdict()?;
    validator.shader_model(&requirements);
    if let Some(container) = container {
        validator.parts(container);
    }
    validator.verdict()
}
