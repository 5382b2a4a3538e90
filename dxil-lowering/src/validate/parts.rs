//! A container's parts against its module.

use rustc_hash::FxHashSet;

use super::findings::{At, Subject, Validator, require};
use super::rules::Rule;
use crate::container::program::Program;
use crate::container::psv::Psv;
use crate::container::root_signature::RootSignature;
use crate::container::signature::Signature;
use crate::container::small_parts::CompilerVersion;
use crate::container::{Container, Part};
use crate::parts;
use crate::target::Stage;

impl Validator<'_> {
    /// Checks a container whose module is valid.
    pub(super) fn parts(&self, container: &Container) {
        let whole = self.at(Subject::Module);
        let mut shader = self.shader.clone();
        if let Some(part) = container.part(b"RDAT") {
            shader.subobjects =
                whole.adopt(Rule::PartMatches, parts::read_subobjects(part)).unwrap_or_default();
        }
        let derived = parts::derive(self.module, &shader, self.options.table);
        let Some(derived) = whole.adopt(Rule::PartMatches, derived) else { return };
        for (name, _) in &derived {
            require!(self.at(Subject::Part(name)), container.part(name).is_some() => PartMissing, "is missing");
        }

        let mut seen = FxHashSet::default();
        // The header, then an offset for each part.
        let mut end = 32 + 4 * container.parts().len();
        for part in container.parts() {
            let at = self.at(Subject::Part(part.name()));
            // Each part has a name and a size before its data.
            require!(at, part.offset() == end + 8 => PartInvalid, "does not start where the last ends");
            end = part.offset() + part.data().len();
            if !require!(at, seen.insert(part.name()) => PartRepeated, "is there twice") {
                continue;
            }
            match derived.iter().find(|(name, _)| name == part.name()) {
                Some((_, expected)) if expected == part.data() => {}
                Some((_, expected)) if part.name() == b"PSV0" => {
                    self.pipeline_state(at, part, expected)
                }
                Some((_, expected)) if is_reordered_signature(part, expected) => {}
                Some((_, expected)) => differs(at, Rule::PartMatches, part, expected),
                None => self.other_part(at, part),
            }
        }
    }

    fn other_part(&self, at: At, part: Part) {
        let target = self.shader.target;
        match part.name() {
            b"DXIL" | b"ILDB" => {
                let Some(program) = at.adopt(Rule::PartInvalid, Program::read(part)) else {
                    return;
                };
                let (major, minor) = program.shader_model;
                require!(at, (major, minor) == (target.model.major(), target.model.minor())
                    => ProgramVersion, "is for SM {major}.{minor}, but the module is {target}");
            }
            b"RTS0" if !target.is_library() => self.root_signature(at, part),
            b"HASH" => {
                _ = require!(at, part.data().len() == 20 => PartInvalid,
                "has {} bytes, not 20", part.data().len())
            }
            // An empty signature, which these stages may have or lack.
            b"PSG1"
                if part.data() == [0, 0, 0, 0, 8, 0, 0, 0]
                    && matches!(target.stage, Stage::Hull | Stage::Domain | Stage::Mesh) => {}
            b"VERS" if target.is_library() => {
                _ = at.adopt(Rule::PartInvalid, CompilerVersion::read(part))
            }
            b"RDEF" | b"STAT" | b"PRIV" | b"ILDN" => {}
            _ => at.report(Rule::PartInvalid, format_args!("has no place in a {target} container")),
        }
    }

    /// Tables may be laid out in any order, so differing bytes can still say the same.
    fn pipeline_state(&self, at: At, part: Part, expected: &[u8]) {
        let read = Psv::read(part, self.shader.target.stage as u8).and_then(|psv| psv.write());
        if at.adopt(Rule::ContentInvalid, read).is_some_and(|rewritten| rewritten != expected) {
            differs(at, Rule::ContentMatches, part, expected);
        }
    }

    fn root_signature(&self, at: At, part: Part) {
        let Some(entry) = self.shader.only_entry() else { return };
        let covers = RootSignature::read(part).and_then(|signature| {
            let psv = parts::psv(self.module, self.shader, entry)?;
            signature.check_bindings(entry.stage as u8, &psv.resources)
        });
        at.adopt(Rule::RootSignatureIncompatible, covers);
    }
}

/// Builds of DXC differ in how they sort the rows of a signature that tie.
fn is_reordered_signature(part: Part, expected: &[u8]) -> bool {
    let rows = |part| {
        let mut rows = Signature::read(part).ok()?.parameters;
        let places: Vec<_> = rows.iter().map(|row| (row.stream, row.register)).collect();
        rows.sort_by_key(|row| (row.stream, row.register, row.name.clone(), row.index));
        rows.iter_mut().for_each(|row| row.name_copy = 0);
        Some((places, rows))
    };
    let mut other = Container::new();
    part.name().ends_with(b"SG1")
        && other.add_part(part.name(), expected).is_ok()
        && other.part(part.name()).is_some_and(|other| rows(other) == rows(part))
}

fn differs(at: At, rule: Rule, part: Part, expected: &[u8]) {
    let same =
        part.data().iter().zip(expected).take_while(|(found, expected)| found == expected).count();
    require!(at, false => rule,
        "differs from what the module implies, first at its byte {same} (it has {} bytes, for {}); \
        `dxil dis` and `dxil asm` write it afresh", part.data().len(), expected.len());
}
