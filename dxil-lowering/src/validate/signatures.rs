//! Signatures: each element alone, the elements of one signature together, and a stage's demands.

use rustc_hash::FxHashSet;

use super::entries::ray_parameters;
use super::findings::{At, Subject, Validator, require};
use super::releases::Release;
use super::rules::Rule;
use crate::dxil::shader::{
    ComponentType, Conflict, Element, Entry, Grid, Interpolation, Interpretation, Location,
    SIGNATURE_ROWS, SemanticKind, ShaderFlags, SignaturePoint,
};
use crate::dxil::target::Stage;

pub(super) fn is_linear(mode: Interpolation) -> bool {
    !matches!(mode, Interpolation::Undefined | Interpolation::Constant | Interpolation::Other(_))
}

/// The elements of one stream that were seen so far.
struct Stream {
    grid: Grid,
    semantics: FxHashSet<(String, u32)>,
    system_values: FxHashSet<SemanticKind>,
    distance_rows: FxHashSet<u32>,
    distance_components: u64,
    /// Whether barycentrics were seen with perspective, and without.
    barycentrics: [bool; 2],
}

impl Validator<'_> {
    /// `reads_view_id` tells whether the entry's code does.
    pub(super) fn signatures(&self, entry: &Entry, reads_view_id: bool) {
        let at = self.at(Subject::Entry(entry));
        let signatures = &entry.signatures;
        if entry.stage == Stage::Compute || ray_parameters(entry.stage).is_some() {
            let rule = if entry.stage == Stage::Compute {
                Rule::CsNoSignatures
            } else {
                Rule::RayShaderSignatures
            };
            require!(at, signatures.all().iter().all(|list| list.is_empty()) => rule, "has signature elements");
            return;
        }
        let [inputs, ..] = signatures.all().map(|elements| self.signature(entry, elements));
        match entry.stage {
            Stage::Pixel => {
                conservative_depth(at, entry);
                require!(at, !reads_view_id || has_room_for_view_id(&inputs) => ViewIdNeedsSlot,
                    "reads the view id, but no input row has room for it");
            }
            Stage::Vertex if self.options.require_position => {
                require!(at, signatures.writes_position() => CompletePosition, "has no SV_Position");
            }
            _ => {}
        }
    }

    /// Checks one signature, and gives the rows of its first stream.
    fn signature(&self, entry: &Entry, elements: &[Element]) -> Grid {
        let native = self.shader.flags.contains(ShaderFlags::NATIVE_LOW_PRECISION);
        let mut streams = [(); 4].map(|()| Stream::new(native));
        for element in elements {
            let at = self.at(Subject::Element(entry, element));
            let stream = element.stream;
            let is_streamed = element.point == SignaturePoint::GeometryOut;
            require!(at, stream < if is_streamed { 4 } else { 1 } => StreamIndexRange,
                "is in stream {stream}");
            let emits_points = entry.properties.geometry.output_topology == 1;
            require!(at, stream == 0 || !is_streamed || emits_points => MultiStreamMustBePoint,
                "is in stream {stream}, and the shader does not emit points");
            let rows = element.rows as usize;
            let indices = element.indices.len();
            // Some releases of DXC give a mesh's output an index for each vertex.
            let dated = if indices > rows { at.since(Release::V1_8_2502) } else { at };
            require!(dated.strict_if(self.shader.is_library()), indices == rows => WellFormed,
                "has {rows} rows, but {indices} semantic indices");
            semantic(at, element);
            component_type(at, element);
            interpolation(at, element);
            streams[stream as usize % 4].add(at, element);
        }
        let [first, ..] = streams;
        first.grid
    }
}

fn semantic(at: At, element: &Element) {
    use {Interpretation::*, SemanticKind as Kind};
    let kind = element.kind;
    let interpretation = element.interpretation();
    require!(at.strict_if(kind.name().is_some()), (1..=64).contains(&element.name.len()) => SemanticLen,
        "has a name of {} bytes", element.name.len());
    require!(at.strict_if(true), kind.name().is_none() || kind == Kind::from_name(&element.name)
        => SemaKindMatchesName, "has the kind of SV_{kind:?}");
    if matches!(interpretation, NotAvailable | NotInSignature) {
        let rule = if element.point == SignaturePoint::PixelOut {
            Rule::PsOutputSemantic
        } else {
            Rule::Semantic
        };
        return at.report(rule, format_args!("has a kind of semantic that cannot stand there"));
    }
    match element.start {
        None => {
            require!(at, !interpretation.is_packed() => SemanticShouldBeAllocated, "has no row")
        }
        Some(Location { row, .. }) => require!(at, interpretation.is_packed()
            => SemanticShouldNotBeAllocated, "is at row {row}, but is never packed"),
    };
    let rows = element.rows;
    let index = element.indices.first().copied().unwrap_or(0);
    let last_index = match kind {
        Kind::Arbitrary | Kind::ClipDistance | Kind::CullDistance => return,
        Kind::Target => 7,
        Kind::Barycentrics => 1,
        _ => 0,
    };
    require!(at, index <= last_index => SemanticIndexMax, "has the index {index}");
    if let (Kind::Target, Some(Location { row, column })) = (kind, element.start) {
        require!(at, row == index => PsTargetIndexMatchesRow, "has the index {index} at row {row}");
        require!(at, column == 0 => PsTargetCol0, "starts in column {column}");
        require!(at, rows <= 1 => NoPsOutputIdx, "has {rows} rows");
    } else {
        require!(at, rows <= 1 || interpretation == TessFactor => SystemValueRows, "has {rows} rows");
    }
}

fn component_type(at: At, element: &Element) {
    use {ComponentType::*, SemanticKind::*};
    let component = element.component;
    let columns = element.columns;
    require!(at, component.bits() > 0 => SignatureCompType, "has the type {}", component.code());
    let float = component.is_float() && component.bits() <= 32;
    let (fits, needed) = match element.kind {
        Depth | DepthLessEqual | DepthGreaterEqual => (float && columns == 1, "one float"),
        Position => (float && columns == 4, "four floats"),
        ClipDistance | CullDistance | TessFactor | InsideTessFactor | Barycentrics => {
            (float, "floats")
        }
        Target => (component.bits() <= 32, "at most 32 bits each"),
        Coverage => (component == U32 && columns == 1, "one U32"),
        IsFrontFace => (matches!(component, U32 | I32) && columns == 1, "one U32"),
        CullPrimitive => (component == I1 && columns == 1, "one I1"),
        RenderTargetArrayIndex
        | ViewportArrayIndex
        | VertexID
        | PrimitiveID
        | InstanceID
        | SampleIndex
        | StencilRef
        | ShadingRate => (matches!(component, U32 | U16) && columns == 1, "one U32 or U16"),
        _ => return,
    };
    require!(at, fits => SemanticCompType, "has {columns} of {component:?}, but needs {needed}");
    require!(at, element.kind != Barycentrics || columns == 3 => BarycentricsFloat3,
        "has {columns} components");
}

fn interpolation(at: At, element: &Element) {
    use SignaturePoint::*;
    let mode = element.interpolation;
    let (holds, rule) = match element.point {
        _ if !Interpolation::ALL.contains(&mode) => (false, Rule::InterpModeValid),
        VertexIn | PixelOut | PatchIn | PatchOut => {
            (mode == Interpolation::Undefined, Rule::NoInterpMode)
        }
        MeshPrimitiveOut => (mode == Interpolation::Constant, Rule::ConstantInterpMode),
        _ if element.kind == SemanticKind::Barycentrics => {
            (is_linear(mode), Rule::BarycentricsInterpolation)
        }
        _ => (element.component.is_float() || !is_linear(mode), Rule::IntegerInterpMode),
    };
    require!(at, holds => rule, "has the interpolation mode {mode:?}");
}

impl Stream {
    fn new(native_16_bit: bool) -> Self {
        let (semantics, system_values, distance_rows, distance_components, barycentrics) =
            Default::default();
        let grid = Grid::new(SIGNATURE_ROWS, native_16_bit);
        Self { grid, semantics, system_values, distance_rows, distance_components, barycentrics }
    }

    fn add(&mut self, at: At, element: &Element) {
        use {Interpolation::*, SemanticKind as Kind};
        let name = element.kind.name().unwrap_or_else(|| element.name.clone());
        let name: String = name.chars().take(64).flat_map(char::to_uppercase).collect();
        for &index in &element.indices {
            require!(at, self.semantics.insert((name.clone(), index)) => NoSemanticOverlap,
                "repeats the index {index}");
        }
        match element.kind {
            Kind::Arbitrary | Kind::Target | Kind::Invalid => {}
            Kind::ClipDistance | Kind::CullDistance => self.add_distance(at, element),
            Kind::Barycentrics => {
                let flat =
                    [LinearNoperspective, LinearNoperspectiveCentroid, LinearNoperspectiveSample];
                let seen =
                    &mut self.barycentrics[usize::from(flat.contains(&element.interpolation))];
                require!(at, !std::mem::replace(seen, true) => BarycentricsTwoPerspectives,
                    "has the perspective of an earlier one");
            }
            kind if kind.is_depth() => {
                _ = require!(at, self.system_values.insert(Kind::Depth)
                => PsMultipleDepthSemantic, "is a second depth")
            }
            kind => {
                _ = require!(at, self.system_values.insert(kind) => DuplicateSysValue,
                "is a second SV_{kind:?}")
            }
        }
        self.place(at, element);
    }

    fn add_distance(&mut self, at: At, element: &Element) {
        let first = element.start.unwrap_or_default().row;
        self.distance_rows.extend(first..first.saturating_add(element.rows.min(SIGNATURE_ROWS)));
        self.distance_components += u64::from(element.columns);
        require!(at, self.distance_rows.len() <= 2 => ClipCullMaxRows,
            "brings the distances to {} rows", self.distance_rows.len());
        require!(at, self.distance_components <= 8 => ClipCullMaxComponents,
            "brings the distances to {} components", self.distance_components);
    }

    fn place(&mut self, at: At, element: &Element) {
        let start = element.start.unwrap_or_default();
        let Element { rows, columns, .. } = element;
        let is_packed = element.start.is_some() && element.interpretation().is_packed();
        let conflict = match self.grid.check(element, start) {
            _ if start.column.saturating_add(*columns) > 4 => Conflict::Fit,
            _ if !is_packed || element.kind == SemanticKind::Target => return,
            Ok(()) => return self.grid.place(element, start),
            Err(conflict) => conflict,
        };
        let (rule, fault) = match conflict {
            Conflict::Fit => (Rule::SignatureOutOfRange, "does not fit"),
            Conflict::Indexed | Conflict::IndexedTessFactor => {
                (Rule::SignatureIndexConflict, "clashes with the indexing of its rows")
            }
            Conflict::Interpolation => {
                (Rule::InterpModeInOneRow, "differs from its row in interpolation")
            }
            Conflict::DataWidth => (Rule::SignatureDataWidth, "differs from its row in width"),
            Conflict::NoRoom | Conflict::Overlap => (Rule::SignatureOverlap, "overlaps another"),
            Conflict::Order => (Rule::SignatureIllegalComponentOrder, "is out of order"),
        };
        require!(at, false => rule,
            "{fault}: it is {rows} x {columns} at row {}, column {}", start.row, start.column);
    }
}

fn has_room_for_view_id(inputs: &Grid) -> bool {
    // The view id is packed as any system-generated value is.
    let view_id = Element {
        component: ComponentType::U32,
        interpolation: Interpolation::Constant,
        rows: 1,
        columns: 1,
        ..Element::new(SignaturePoint::PixelIn, "", SemanticKind::PrimitiveID)
    };
    (0..SIGNATURE_ROWS).any(|row| inputs.check(&view_id, Location { row, column: 3 }).is_ok())
}

fn conservative_depth(at: At, entry: &Entry) {
    use {Interpolation::*, SemanticKind::*};
    let signatures = &entry.signatures;
    let is_bound = |output: &Element| matches!(output.kind, DepthLessEqual | DepthGreaterEqual);
    if signatures.output.iter().any(is_bound) && !signatures.runs_per_sample() {
        for position in signatures.input.iter().filter(|input| input.kind == Position) {
            let mode = position.interpolation;
            require!(at, matches!(mode, Undefined | LinearNoperspectiveCentroid)
                => PsConsistentInterp, "outputs a bound on depth, and its position is {mode:?}");
        }
    }
}
