//! The ops that read and write an entry's signatures, and whether all outputs get written.

use dxil_ops::{Access, Op, Role};

use super::{Call, Check};
use crate::dxil::shader::{Element, Entry, Interpolation, SemanticKind, system_value};
use crate::dxil::target::Stage;
use crate::validate::entries::QUADS;
use crate::validate::findings::{Subject, Validator, require};
use crate::validate::rules::Rule;
use crate::validate::signatures::is_linear;

/// What an entry's code does with its signatures.
pub(in crate::validate) struct Usage {
    /// The columns that are written, for each output and each patch constant or primitive output.
    written: [Vec<u32>; 2],
    /// Whether it reads the inner coverage, if it reads either kind.
    inner_coverage: Option<bool>,
    pub reads_view_id: bool,
}

impl Usage {
    pub(super) fn new(entry: &Entry) -> Self {
        let [_, written @ ..] = entry.signatures.all().map(|elements| vec![0; elements.len()]);
        Self { written, inner_coverage: None, reads_view_id: false }
    }
}

pub(super) fn check_of(op: &Op) -> Option<Check> {
    use {Access::*, SemanticKind::*};
    Some(match (op.access(), system_value(op)) {
        (Some(LoadInput | InterpolateInput | LoadVertexInput), _) => {
            |call| call.in_each_entry(Call::input)
        }
        (Some(StoreOutput | StorePatchConstant | StorePrimitiveOutput), _) => {
            |call| call.in_each_entry(Call::output)
        }
        (Some(LoadOutput), _) => |call| call.in_each_entry(Call::control_point),
        (Some(Emit), _) => |call| call.in_each_entry(Call::stream),
        (_, Some(OutputControlPointID | DomainLocation | Coverage | InnerCoverage | ViewID)) => {
            |call| call.in_each_entry(Call::system_value)
        }
        _ => return None,
    })
}

impl Call<'_, '_> {
    fn in_each_entry(&self, check: fn(&Self, &Entry, &mut Usage)) {
        let mut usages = self.ops.usages.borrow_mut();
        let entries = self.validator.reach.rooted_at(self.function);
        require!(self.at, !entries.is_empty() => SignatureOperationNotInEntry,
            "stands in @{:.100}", self.validator.module.function_name(self.function));
        // Hull shaders can share a patch-constant function. A finding costs far more than a check.
        for (repeats, &position) in entries.iter().enumerate() {
            let before = self.validator.finding_count();
            check(self, &self.validator.shader.entries[position], &mut usages[position]);
            let steps = 1 + 64 * (self.validator.finding_count() - before);
            if repeats > 0 && !self.validator.may_repeat(steps) {
                break;
            }
        }
    }

    /// The element that the operands name, with its position and the column.
    fn element<'e>(&self, elements: &'e [Element]) -> Option<(&'e Element, usize, u64)> {
        let [id, row, column] =
            [Role::Element, Role::Row, Role::Column].map(|role| self.int_in(role));
        let at = self.at;
        let id = id? as usize;
        let column = column?;
        require!(at, id < elements.len() => OpConstRange,
            "names element {id} of a signature that has {}", elements.len());
        let element @ Element { name, rows, columns, .. } = elements.get(id)?;
        require!(at, row.is_none_or(|row| row < (*rows).into()) => OperandRange,
            "names row {} of `{name:.100}`, which has {rows}", row.unwrap_or(0));
        let is_next = column == u64::from(*columns);
        require!(at.strict_if(is_next), column < (*columns).into() => OperandRange,
            "names column {column} of `{name:.100}`, which has {columns}");
        (column <= (*columns).min(4).into()).then_some((element, id, column))
    }

    fn input(&self, entry: &Entry, _: &mut Usage) {
        let Some((element, ..)) = self.element(&entry.signatures.input) else { return };
        let at = self.at;
        let name = &element.name;
        let mode = element.interpolation;
        match self.op.access() {
            Some(Access::LoadInput) => self.vertex_index(entry),
            Some(Access::LoadVertexInput) => {
                _ = require!(at, mode == Interpolation::Constant
                => AttributeAtVertexNoInterpolation, "reads `{name:.100}`, whose mode is {mode:?}")
            }
            _ => {
                require!(at, is_linear(mode) => EvalInterpolationMode,
                    "reads `{name:.100}`, whose mode is {mode:?}");
                require!(at, element.kind != SemanticKind::Position => CannotPullPosition,
                    "reads `{name:.100}`");
            }
        }
    }

    fn vertex_index(&self, entry: &Entry) {
        let Some(vertices) = entry.input_vertices() else {
            require!(self.at, !self.is_given("gsVertexAxis") => Operand,
                "has a vertex index in a {} shader", entry.stage);
            return;
        };
        if let Some(index) = self.int("gsVertexAxis") {
            require!(self.at, index < vertices.into() => OperandRange,
                "reads vertex {index} of {vertices}");
        }
    }

    fn output(&self, entry: &Entry, usage: &mut Usage) {
        let is_third = self.op.access() != Some(Access::StoreOutput);
        if self.op.access() == Some(Access::StorePatchConstant) {
            self.hull_phase(entry, true);
        }
        let elements = entry.signatures.all()[1 + usize::from(is_third)];
        if let Some((_, id, column)) = self.element(elements) {
            usage.written[usize::from(is_third)][id] |= 1 << column;
        }
    }

    fn hull_phase(&self, entry: &Entry, for_patch: bool) {
        let is_patch = entry.properties.tessellation.patch_function == Some(self.function);
        let phase = if for_patch { "patch-constant" } else { "control-point" };
        require!(self.at, is_patch == for_patch => OpcodeInInvalidFunction,
            "is for a hull shader's {phase} function");
    }

    fn control_point(&self, entry: &Entry, _: &mut Usage) {
        self.hull_phase(entry, true);
        self.element(&entry.signatures.output);
    }

    fn stream(&self, entry: &Entry, _: &mut Usage) {
        let mask = entry.properties.geometry.stream_mask;
        let Some(stream) = self.int("streamId") else { return };
        require!(self.at, stream < 4 && mask >> stream & 1 != 0 => OperandRange,
            "names stream {stream}, but the stream mask is {mask}");
    }

    fn system_value(&self, entry: &Entry, usage: &mut Usage) {
        let at = self.at;
        match system_value(self.op) {
            Some(SemanticKind::OutputControlPointID) => self.hull_phase(entry, false),
            Some(SemanticKind::DomainLocation) => {
                let count = if entry.properties.tessellation.domain == QUADS { 2 } else { 3 };
                let component = self.int("component").unwrap_or(0);
                require!(at, component < count => DomainLocationIdxOob,
                    "reads component {component} of {count}");
            }
            Some(SemanticKind::ViewID) => usage.reads_view_id = true,
            coverage => {
                let is_inner = coverage == Some(SemanticKind::InnerCoverage);
                require!(at, *usage.inner_coverage.get_or_insert(is_inner) == is_inner
                    => PsCoverageAndInnerCoverage, "is used with the other kind of coverage");
            }
        }
    }
}

impl Validator<'_> {
    /// Checks that every column of the system values among the outputs is written somewhere.
    pub(in crate::validate) fn outputs_written(&self, entry: &Entry, usage: &Usage) {
        // A hull shader's control points may pass through untouched.
        let list = usize::from(entry.stage == Stage::Hull);
        for (element, &written) in entry.signatures.all()[1 + list].iter().zip(&usage.written[list])
        {
            let rule = match element.kind {
                SemanticKind::Arbitrary | SemanticKind::Target => continue,
                SemanticKind::Position => Rule::CompletePosition,
                _ => Rule::UndefinedOutput,
            };
            require!(self.at(Subject::Element(entry, element)),
                written + 1 == 1 << element.columns.min(31) => rule,
                "has {} columns, but the mask of those written is {written}", element.columns);
        }
    }
}
