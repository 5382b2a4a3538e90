//! The module's versions, named metadata and shader flags, and the metadata on instructions.

use rustc_hash::FxHashSet;

use super::annotations;
use super::findings::{At, Form, Subject, Validator, require};
use super::releases::Release;
use super::rules::Rule;
use crate::dxil::shader::{Requirements, Resource, Shader, ShaderFlags, dxil_version_of, list};
use crate::dxil::target::Target;
use crate::error::{Error, Result};
use crate::ir::{Body, Inst, Kind, MetadataId, Module, Node};
use crate::limits;
use crate::options::Options;

const KNOWN: &[&str] = &[
    list::VERSION,
    list::VALIDATOR_VERSION,
    list::SHADER_MODEL,
    list::RESOURCES,
    list::DEPENDENCIES,
    list::ENTRY_POINTS,
    crate::dxil::reflection::annotation::TYPES,
    annotations::PAYLOADS,
    "dx.targetTypes",
    "llvm.ident",
    "llvm.module.flags",
];

const HINTS: &str = "dx.controlflow.hints";

/// Reads the metadata, and names the rule if that fails.
pub(crate) fn read_shader(module: &Module) -> Result<Shader> {
    Shader::read(module).map_err(|error: Error| {
        let required = [list::VERSION, list::SHADER_MODEL, list::ENTRY_POINTS];
        let rule = if required.iter().any(|name| module.metadata.list(name).is_empty()) {
            Rule::Required
        } else if module.target().is_ok_and(|target| target.to_string().parse::<Target>().is_err())
        {
            Rule::Name
        } else {
            Rule::WellFormed
        };
        rule.broken(error)
    })
}

/// Whether the flags that `shader` states would pass, were it to be signed.
pub(crate) fn accepts_flags(
    shader: &Shader,
    requirements: &Requirements,
    options: &Options,
) -> bool {
    let release = Release::judging(shader, false, options);
    unmarked_atomics(shader, requirements).next().is_none()
        && shader.flags == right_flags(shader, requirements, release)
}

/// The declared flags, with those put right that `release` compares with the code.
fn right_flags(shader: &Shader, requirements: &Requirements, release: Release) -> ShaderFlags {
    let is_unsettled = (Release::V1_9..Release::V1_9_2607).contains(&release);
    let checked = ShaderFlags::CHECKED - ShaderFlags::SAMPLER_FEEDBACK.when(is_unsettled);
    let checked = checked.when(!shader.is_library() || release >= Release::V1_8);
    (shader.flags - checked) | (requirements.expected_flags(shader) & checked)
}

fn unmarked_atomics<'a>(
    shader: &'a Shader,
    requirements: &Requirements,
) -> impl Iterator<Item = &'a Resource> {
    let used = requirements.atomic64.iter().map(|&id| &shader.resources[id]);
    used.filter(|resource| !resource.used_by_atomic64 && shader.validator_from(6))
}

impl Validator<'_> {
    pub(super) fn named_metadata(&self) {
        let at = self.at(Subject::Module);
        let module = self.module;
        let shader = self.shader;
        let triple = module.triple.as_deref().unwrap_or("");
        require!(at, triple == "dxil-ms-dx" => Target, "has the triple `{triple}`");
        let newest = self.options.table.newest_model();
        require!(at, shader.target.model <= newest || shader.is_only_for_linking() => Name,
            "is for {}, but the table ends at shader model {newest}", shader.target);
        for (what, (major, minor)) in
            [("validator", shader.validator), ("DXIL", shader.dxil_version)]
        {
            require!(at, major == 1 && minor <= newest.minor().max(10).into() => VersionSupported,
                "is for {what} version {major}.{minor}");
        }
        let (major, minor) = shader.dxil_version;
        require!(at, shader.dxil_version == dxil_version_of(shader.target) => DxilVersion,
            "is DXIL {major}.{minor}, but its target is {}", shader.target);
        let (_, validator) = shader.validator;
        require!(at.unsigned_if(true), shader.validator >= shader.dxil_version => VersionSupported,
            "is DXIL {major}.{minor}, which its validator, 1.{validator}, does not know");
        require!(at, !shader.has_unknown_tags => WellFormed,
            "has an entry, element or resource with a tag that {} does not define", shader.target);
        for name in module.metadata.named.keys() {
            let is_detached = self.form == Form::Whole && list::DETACHED.contains(&name.as_str());
            let known = is_detached || KNOWN.contains(&name.as_str());
            require!(at, known => Known, "has the metadata `!{name}`");
        }
        for &node in module.metadata.list("llvm.ident") {
            let is_name = matches!(module.metadata.as_tuple(node), Some(&[Some(name)]) if matches!(module.metadata[name], Node::String(_)));
            require!(at, is_name => Valid, "has an `!llvm.ident` that is not one string");
        }
        self.module_flags(at);
    }

    /// Each is a way to merge, a name and a value. Only requirements may share a name.
    fn module_flags(&self, at: At) {
        const REQUIRES: u64 = 3;
        let metadata = &self.module.metadata;
        let mut names = FxHashSet::default();
        for &flag in metadata.list("llvm.module.flags") {
            let name = metadata.item(flag, 1).and_then(|name| metadata.as_str(name));
            let is_sound = match (metadata.as_tuple(flag), self.item_int(flag, 0), name) {
                (Some([_, _, _]), Some(way @ 1..=6), Some(name)) => {
                    way == REQUIRES || names.insert(name)
                }
                _ => false,
            };
            require!(at, is_sound => Valid, "has a module flag that is malformed or repeated");
        }
    }

    pub(super) fn shader_flags(&self) {
        for resource in unmarked_atomics(self.shader, self.requirements) {
            require!(self.at(Subject::Resource(resource)), false => FlagsUsage,
                "has 64-bit atomics that its metadata does not mention");
        }

        let at = self.at(Subject::Module);
        let declared = self.shader.flags;
        let right = right_flags(self.shader, self.requirements, self.release);
        let names = |flags: ShaderFlags| {
            let names: Vec<_> = flags.iter_names().map(|(name, _)| name).collect();
            if names.is_empty() { "none".to_owned() } else { names.join(", ") }
        };
        require!(at, declared == right => FlagsUsage,
            "declares the flags {} but needs {} (missing: {}; not needed: {})",
            declared.bits(), right.bits(), names(right - declared), names(declared - right));
    }

    /// Checks what no single instruction shows: the shader model that flags and stages need.
    pub(super) fn shader_model(&self) {
        let target = self.shader.target;
        for entry in &self.shader.entries {
            let Some(needs) = entry.function.map(|id| self.requirements.functions[id]) else {
                continue;
            };
            let at = self.at(Subject::Entry(entry));
            // Older versions have masks that are too narrow, for RDAT alone.
            let fits =
                needs.stages >> entry.stage as u32 & 1 != 0 || !self.shader.validator_from(8);
            require!(at, fits => IncompatibleStage, "uses an op that is not for its stage");
            require!(at, needs.model <= target.model
                => IncompatibleShaderModel, "needs SM {}, but the target is {target}", needs.model);
        }
    }

    pub(super) fn attachments(&self, at: At, body: &Body, inst: &Inst) {
        for &(kind, node) in inst.attachments() {
            let kind = self.module.text(kind);
            let items = self.module.metadata.as_tuple(node).unwrap_or(&[]);
            let only = self.item_int(node, 0).filter(|_| items.len() == 1);
            let well_formed = match kind {
                // Many branches can share one long list.
                HINTS => {
                    !self.may_repeat(items.len().saturating_sub(5)) || self.hints(at, inst, items)
                }
                "dx.precise" => {
                    require!(at.strict_if(!self.has_minimum_precision()), only <= Some(1) => ValueRange, "has a `!{kind}` above 1");
                    let is_small = |&operand: &_| {
                        self.module.types.bits(self.module.type_of(body, operand)) == Some(16)
                    };
                    require!(at, only != Some(1) || !self.has_minimum_precision() || !inst.operands.iter().any(is_small)
                        => MinPrecisionNotPrecise, "is precise, and has a 16-bit operand");
                    only.is_some()
                }
                "dx.nonuniform" if self.shader.is_library() => {
                    require!(at, only.is_none_or(|value| value == 1) => ValueRange,
                        "has a `!{kind}` other than 1");
                    only.is_some() && matches!(inst.kind, Kind::Gep { .. })
                }
                "llvm.loop" => self.is_loop_hint(node),
                "tbaa" => self.is_alias_type(node),
                "range" | "noalias" | "alias.scope" => true,
                _ => {
                    at.report(Rule::Used, format_args!("has `!{kind}` attached"));
                    true
                }
            };
            require!(at, well_formed => WellFormed, "has a malformed `!{kind}`");
        }
    }

    fn has_minimum_precision(&self) -> bool {
        let precision = ShaderFlags::LOW_PRECISION | ShaderFlags::NATIVE_LOW_PRECISION;

        self.shader.flags & precision == ShaderFlags::LOW_PRECISION
    }

    /// Checks the hints, which follow the node itself and a name, and tells if all are numbers.
    fn hints(&self, at: At, inst: &Inst, items: &[Option<MetadataId>]) -> bool {
        const BRANCH: u64 = 1;
        const FLATTEN: u64 = 2;
        const FORCE_CASE: u64 = 5;
        require!(at, inst.kind.is_terminator() => ControlFlowHintNotOnControlFlow, "has `!{HINTS}`");
        let hints = items.iter().skip(2).map(|&item| self.module.node_int(item?));
        let Some(hints) = hints.collect::<Option<Vec<_>>>() else { return false };
        for hint in &hints {
            require!(at, [BRANCH, FLATTEN, FORCE_CASE].contains(hint) => InvalidControlFlowHint,
                "has the hint {hint}");
        }
        require!(at, !hints.contains(&BRANCH) || !hints.contains(&FLATTEN) => BranchFlatten,
            "is hinted both to branch and to flatten");
        require!(at, !hints.contains(&FORCE_CASE) || inst.kind == Kind::Switch => ForceCaseOnSwitch,
            "has the force-case hint");
        true
    }

    /// A node that names itself, then at most another such node or one hint on unrolling.
    fn is_loop_hint(&self, root: MetadataId) -> bool {
        let metadata = &self.module.metadata;
        let chain = std::iter::successors(Some(root), |&node| metadata.item(node, 1));
        let ends = |node: MetadataId| match *metadata.as_tuple(node).unwrap_or(&[]) {
            [first] if first == Some(node) => Some(true),
            [first, _] if first == Some(node) => None,
            [Some(name), ref rest @ ..] if node != root && rest.len() <= 1 => {
                Some(match metadata.as_str(name) {
                    Some("llvm.loop.unroll.full" | "llvm.loop.unroll.disable") => true,
                    Some("llvm.loop.unroll.count") => self.item_int(node, 1).is_some(),
                    _ => false,
                })
            }
            _ => Some(false),
        };
        chain.take(limits::NESTING).find_map(ends).unwrap_or(false)
    }

    /// A chain of (name, parent, optional "is constant") that ends in a lone name.
    fn is_alias_type(&self, leaf: MetadataId) -> bool {
        let metadata = &self.module.metadata;
        let chain = std::iter::successors(Some(leaf), |&node| metadata.item(node, 1));
        let ends = |node: MetadataId| match *metadata.as_tuple(node).unwrap_or(&[]) {
            [Some(name)] => Some(metadata.as_str(name).is_some()),
            [_, _] => None,
            [_, _, _] if matches!(self.item_int(node, 2), Some(0 | 1)) => None,
            _ => Some(false),
        };
        chain.take(limits::NESTING).find_map(ends).unwrap_or(false)
    }

    pub(super) fn item_int(&self, node: MetadataId, position: usize) -> Option<u64> {
        self.module.node_int(self.module.metadata.item(node, position)?)
    }
}
