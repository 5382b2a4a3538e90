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
mod releases;
mod resources;
mod rules;
mod signatures;
mod statements;
mod structure;
mod types;

use findings::Validator;
use rules::Rule;
pub use rules::validation_rules;
pub(crate) use statements::statements;
pub(crate) use structure::structure;

use crate::dxil::shader::Requirements;
use crate::error::{Diagnostic, Error, Result};
use crate::formats::bitcode;
use crate::formats::container::root_signature::RootSignature;
use crate::formats::container::{Container, DigestState};
use crate::ir::Module;
use crate::options::Options;

impl Container {
    /// Checks the program as [`Module::validate`] does, then the other parts against it.
    ///
    /// A root signature alone is checked as that. A digest that does not match is an error, as it is
    /// to Direct3D; having none, or a mark in its place, is not.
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
        let digest = self.digest_state();
        let contents = self.validate_contents(digest, options).map(drop);
        let signature = match digest {
            DigestState::Invalid => {
                Err(Error::at_byte(4, "the digest does not match the contents").help(
                    "if the container was changed on purpose, sign it again with `dxil sign`",
                ))
            }
            _ => Ok(()),
        };
        Error::gather([contents, signature])
    }

    /// Validates all but the old digest, and writes a new one.
    ///
    /// ```no_run
    /// use dxil_lowering::{Container, Options};
    ///
    /// let mut container = Container::read(&std::fs::read("shader.dxo")?)?;
    /// container.remove_part(b"STAT");
    /// container.validate_and_sign(&Options::new())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The container is not valid, or Microsoft's validator would not sign it whatever `options` allow.
    pub fn validate_and_sign(&mut self, options: &Options) -> Result<()> {
        if let Some(objections) = self.validate_contents(self.digest_state(), options)? {
            return Err(objections
                .context("Microsoft's validator would not sign this")
                .help("`dxil sign --no-validate` signs it nevertheless"));
        }
        if self.part(b"ILDB").is_some() {
            self.debug_module().map_err(|error| Rule::Valid.broken(error))?;
        }
        self.sign()
    }

    /// Gives the objections, as [`functional`] does.
    fn validate_contents(&self, digest: DigestState, options: &Options) -> Result<Option<Error>> {
        if let Some(part) = self.part(b"RTS0").filter(|_| self.parts().len() == 1) {
            let broken = |error| Rule::RootSignatureIncompatible.broken(error);
            let signature = RootSignature::read(part).map_err(broken)?;
            signature.check().map_err(broken)?;
            return Ok(parts::is_known_to_validator(&signature).err().map(broken));
        }
        let rule = if self.part(b"DXIL").is_some() { Rule::PartInvalid } else { Rule::PartMissing };
        let program = self.program().map_err(|error| rule.broken(error))?;
        let module = bitcode::read(program.bitcode, program.bitcode_offset);
        let module = module.map_err(|error| Rule::Valid.broken(error))?;
        let check = |module: &Module| {
            let objections = functional(module, Some(self), digest == DigestState::Valid, options)?;
            statements(module, options).map(|()| objections)
        };
        structure(&module)?;
        let verdict = check(&module);
        #[cfg(feature = "parser")]
        let verdict = verdict.map_err(|error| {
            // The same findings in the disassembly show the instructions that they are about.
            let text = Module::parse("disassembly", module.to_text(options));
            let text = text.ok().filter(|text| structure(text).is_ok());
            let is_same = |shown: &Error| {
                let [shown, found] =
                    [shown, &error].map(|it| it.diagnostics().iter().map(Diagnostic::rule));
                shown.eq(found)
            };
            text.and_then(|text| check(&text).err()).filter(is_same).unwrap_or(error)
        });
        verdict
    }
}

/// The functional tier, for a well-formed module as a `DXIL` part has it, and its container if
/// one could be made.
///
/// A valid module may still meet objections: faults that we allow, and for which Microsoft's
/// validator would not sign it.
pub(crate) fn functional(
    module: &Module,
    container: Option<&Container>,
    is_signed: bool,
    options: &Options,
) -> Result<Option<Error>> {
    let shader = metadata::read_shader(module)?;
    let validator = Validator::new(module, &shader, is_signed, options);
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
    validator.shader_flags(&requirements);
    // What follows is derived from the module as a whole, and would only repeat its faults.
    validator.verdict()?;
    validator.shader_model(&requirements);
    if let Some(container) = container {
        validator.parts(container);
    }
    validator.verdict().map(|()| validator.objections())
}

/// Whether the shader flags are all that `error` finds wrong.
pub(crate) fn blames_flags(error: &Error) -> bool {
    error.diagnostics().iter().all(|finding| finding.rule() == Some(Rule::FlagsUsage.name()))
}
