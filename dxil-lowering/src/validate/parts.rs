//! A container's parts against its module.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::findings::{At, Subject, Validator, require};
use super::releases::Release;
use super::rules::Rule;
use crate::dxil::parts;
use crate::dxil::target::Stage;
use crate::error::{Error, Result};
use crate::formats::container::program::Program;
use crate::formats::container::psv::Psv;
use crate::formats::container::root_signature::RootSignature;
use crate::formats::container::signature::Signature;
use crate::formats::container::small_parts::CompilerVersion;
use crate::formats::container::{Container, Part};

impl Validator<'_> {
    /// Checks a container that was read, and whose module is valid.
    pub(super) fn parts_as_read(&self, container: &Container) {
        let whole = self.at(Subject::Module);
        let mut shader = Cow::Borrowed(self.shader);
        if let Some(part) = container.part(b"RDAT") {
            shader.to_mut().subobjects =
                whole.adopt(Rule::PartMatches, parts::read_subobjects(part)).unwrap_or_default();
        }
        let derived = parts::derive(self.module, &shader, self.requirements);
        let Some(derived) = whole.adopt(Rule::PartMatches, derived) else { return };
        for (name, _) in &derived {
            require!(self.at(Subject::Part(name)), container.part(name).is_some() => PartMissing, "is missing");
        }
        self.each_part(container, |at, part| {
            match derived.iter().find(|(name, _)| name == part.name()) {
                Some((_, expected)) if expected == part.data() => {}
                Some((_, expected)) if part.name() == b"PSV0" => {
                    self.pipeline_state(at, part, expected)
                }
                Some((_, expected)) if is_reordered_signature(part, expected) => {}
                Some((_, expected)) => differs(at, Rule::PartMatches, part, expected),
                None => self.other_part(at, part),
            }
        });
    }

    /// Checks a container that was just made of the module, so that its derived parts are right.
    pub fn parts_as_made(&self, container: &Container) {
        self.each_part(container, |at, part| {
            if !parts::is_derived(part.name()) {
                self.other_part(at, part);
            }
        });
    }

    /// Checks where each part lies, and has `check` look at the first of each name.
    fn each_part(&self, container: &Container, check: impl Fn(At, Part)) {
        let mut seen = FxHashSet::default();
        // The header, then an offset for each part.
        let mut end = 32 + 4 * container.parts().len();
        for part in container.parts() {
            let at = self.at(Subject::Part(part.name()));
            // Each part has a name and a size before its data.
            require!(at, part.offset() == end + 8 => PartInvalid, "does not start where the last ends");
            end = part.offset() + part.data().len();
            if require!(at, seen.insert(part.name()) => PartRepeated, "is there twice") {
                check(at, part);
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
        let stage = self.shader.target.stage as u8;
        let Some(found) = at.adopt(Rule::ContentInvalid, Psv::read(part, stage)) else { return };
        if self.is_as_older_releases_wrote(part, &found) {
            return;
        }
        if at.adopt(Rule::ContentInvalid, found.write()).is_some_and(|bytes| bytes != expected) {
            return differs(at, Rule::ContentMatches, part, expected);
        }
        let Some(waste) = at.adopt(Rule::ContentInvalid, Psv::waste(part, stage)) else { return };
        require!(at, waste.bytes == 0 => ContentInvalid, "has {} bytes after its end", waste.bytes);
        require!(at, waste.items == 0 => UnusedItemInTable, "has {} unused items", waste.items);
    }

    /// They took the part in any version that they knew, and wrote the tables of all a geometry
    /// shader's streams over one another.
    fn is_as_older_releases_wrote(&self, part: Part, found: &Psv) -> bool {
        let entry = self.shader.only_entry().filter(|_| self.release < Release::V1_8_2502);
        let derived = entry.and_then(|entry| parts::psv(self.module, self.shader, entry).ok());
        let Some(mut expected) = derived.filter(|derived| found.version <= derived.version) else {
            return false;
        };
        expected.version = found.version;
        if self.release < Release::V1_7_2308 && expected.info.output_vectors[1..] != [0; 3] {
            expected.dependencies = found.dependencies.clone();
        }
        expected.write().is_ok_and(|bytes| bytes == part.data())
    }

    fn root_signature(&self, at: At, part: Part) {
        let Some(entry) = self.shader.only_entry() else { return };
        let rule = Rule::RootSignatureIncompatible;
        let Some(signature) = at.adopt(rule, RootSignature::read(part)) else { return };
        let covers = parts::psv(self.module, self.shader, entry)
            .and_then(|psv| signature.check_bindings(entry.stage as u8, &psv.resources));
        at.adopt(rule, covers);
        at.unsigned_if(true).adopt(rule, is_known_to_validator(&signature));
    }
}

/// Direct3D takes a root signature of version 1.2, and Microsoft's validator does not.
pub(super) fn is_known_to_validator(signature: &RootSignature) -> Result<()> {
    match signature.version {
        ..=2 => Ok(()),
        later => Err(Error::new(format!("the root signature has version 1.{}", later - 1))),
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
