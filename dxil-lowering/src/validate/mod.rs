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
mod nesting;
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

use declarations::Uses;
pub(crate) use findings::{Form, Validator};
use flow::Flow;
pub(crate) use metadata::{accepts_flags, read_shader};
pub(crate) use nesting::nesting;
use ops::Ops;
use rules::Rule;
pub use rules::validation_rules;
pub(crate) use structure::structure;

use crate::dxil::parts::{implied, stripped};
use crate::dxil::shader::{NEWEST_VERSION, Requirements, list};
use crate::error::{Diagnostic, Error, Result};
use crate::formats::bitcode;
use crate::formats::container::root_signature::RootSignature;
use crate::formats::container::{Container, DigestState};
use crate::ir::{Body, FunctionId, Kind, Module};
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

    /// Gives the objections, as [`Validator::conclude`] does.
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
        let form = if digest == DigestState::Valid { Form::Signed } else { Form::Unsigned };
        let check = |module: &Module| self.validate_against(module, form, options);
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

    /// The functional tier, for this container and its well-formed `module`.
    pub(crate) fn validate_against(
        &self,
        module: &Module,
        form: Form,
        options: &Options,
    ) -> Result<Option<Error>> {
        let shader = read_shader(module)?;
        let requirements = Requirements::new(module, &shader, options.table);
        let validator = Validator::new(module, &shader, &requirements, form, options);
        validator.program()?;
        validator.parts_as_read(self);
        let objections = validator.conclude()?;
        validator.statements().map(|()| objections)
    }
}

impl Module {
    /// Checks this module as it stands: what [`assemble`](crate::assemble) would derive afresh must be right too.
    ///
    /// ```
    /// use dxil_lowering::{Module, Options};
    ///
    /// let module = Module::parse("empty.ll", "target triple = \"dxil-ms-dx\"")?;
    /// let error = module.validate(&Options::new()).unwrap_err();
    /// assert_eq!(error.diagnostics()[0].rule(), Some("META.REQUIRED"));
    /// # Ok::<(), dxil_lowering::Error>(())
    /// ```
    ///
    /// # Errors
    /// The module is not DXIL, or is not valid. The error holds every finding.
    pub fn validate(&self, options: &Options) -> Result<()> {
        well_formed_dxil(self)?;
        let mut shader = read_shader(self)?;
        // Text that names no validator is for the newest, as it is to Microsoft's assembler.
        if !self.metadata.named.contains_key(list::VALIDATOR_VERSION) {
            shader.validator = NEWEST_VERSION;
        }

        let program = stripped(self);
        let requirements = Requirements::new(&program, &shader, options.table);
        let validator = Validator::new(&program, &shader, &requirements, Form::Whole, options);
        validator.program()?;
        // Text can say more than LLVM 3.7 has records for, and only their writer knows what.
        bitcode::write(self, &list::DETACHED)?;
        let parts = implied(&program, &shader, &requirements)?;
        let parts: Vec<_> = parts.iter().map(|(name, data)| (*name, &data[..])).collect();
        validator.parts_as_made(&Container::from_parts(&parts)?);
        validator.conclude()?;
        validator.statements()
    }
}

/// The structural tier, for a module that has to be DXIL.
pub(crate) fn well_formed_dxil(module: &Module) -> Result<()> {
    if !module.is_dxil() {
        return Err(Error::new(
            "this is not DXIL, which has typed pointers and the triple `dxil-ms-dx`",
        )
        .help("`dxil build` compiles Clang's IR; only DXIL can be assembled"));
    }
    structure(module)
}

impl Validator<'_> {
    /// Checks the metadata and the code. Checks of the container may follow, and then [`Self::conclude`].
    pub fn program(&self) -> Result<()> {
        self.named_metadata();
        self.entries();
        self.resources();
        self.annotations();
        self.constant_layouts();
        self.recursion();
        let ops = Ops::new(self);
        let mut uses = Uses::new(self.module);
        for (function, body) in self.module.bodies() {
            self.code(function, body, &ops, &mut uses);
        }
        self.declarations(uses);
        for (entry, usage) in self.shader.entries.iter().zip(ops.usages.take()) {
            self.signatures(entry, usage.reads_view_id);
            self.outputs_written(entry, &usage);
        }
        self.shader_flags();
        // What follows is derived from the module as a whole, and would only repeat its faults.
        self.verdict()?;
        self.shader_model();
        Ok(())
    }

    /// The one walk over a function's instructions.
    #[inline(never)]
    fn code(&self, function: FunctionId, body: &Body, ops: &Ops, uses: &mut Uses) {
        let flow = Flow::new(body);
        self.loops(function, &flow);
        let mut calls = ops.in_function(function, body);
        let is_library = self.shader.is_library();
        for (_, block) in body.blocks.iter() {
            for (position, inst) in block.insts.iter().map(|&id| &body[id]).enumerate() {
                // Most of a shader is arithmetic on plain numbers, and no rule is about that.
                let is_arithmetic = match inst.kind {
                    Kind::Binary(_) => inst.ty.is_float() && !is_library,
                    _ => calls.is_settled(inst),
                };
                if !uses.has_only_numbers(inst) {
                    uses.add(self.module, function, inst);
                } else if is_arithmetic && inst.extras.is_none() {
                    continue;
                }

                let previous = position.checked_sub(1).map(|before| &body[block.insts[before]]);
                self.instruction(function, body, inst, previous);
                calls.check(inst);
            }
        }
        self.order(function, body, &flow);
    }

    /// Fails with the findings that are left. A valid module may still meet objections: faults that
    /// we allow, and for which Microsoft's validator would not sign it.
    pub fn conclude(&self) -> Result<Option<Error>> {
        self.verdict().map(|()| self.objections())
    }
}
