//! The values that an entry point takes from the stage before it and hands to the one after it.

use super::codes::{ComponentType, codes};
use super::packing::SIGNATURE_ROWS;
use super::semantic::{Interpretation, SemanticKind, SignaturePoint};
use crate::error::{Error, Result, closest};

codes! {
    /// How the rasteriser spreads a value over a primitive.
    Interpolation {
        Undefined, Constant, Linear, LinearCentroid, LinearNoperspective,
        LinearNoperspectiveCentroid, LinearSample, LinearNoperspectiveSample,
    }
}

impl Interpolation {
    /// The mode that an element gets when it asks for this one.
    fn settle(self, point: SignaturePoint, kind: SemanticKind, component: ComponentType) -> Self {
        use Interpolation::*;
        match (self, kind) {
            _ if point == SignaturePoint::MeshPrimitiveOut => Constant,
            _ if !point.is_interpolated() => Undefined,
            // It belongs to the primitive, and not to a vertex.
            (_, SemanticKind::PrimitiveID) if point == SignaturePoint::GeometryIn => Undefined,
            // A position is in screen space already.
            (Undefined | Linear, SemanticKind::Position) => LinearNoperspective,
            (LinearCentroid, SemanticKind::Position) => LinearNoperspectiveCentroid,
            (LinearSample, SemanticKind::Position) => LinearNoperspectiveSample,
            (Undefined, _) if component.is_float() => Linear,
            (Undefined, _) => Constant,
            _ => self,
        }
    }
}

/// An entry's signatures. Ops name an element by its position in its list.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Signatures {
    pub input: Vec<Element>,
    pub output: Vec<Element>,
    /// The patch constants of a hull or domain shader, or a mesh shader's primitive outputs.
    pub patch_or_primitive: Vec<Element>,
}

/// A rectangle of scalars under one semantic.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Element {
    pub point: SignaturePoint,
    /// The semantic without its index.
    pub name: String,
    /// The semantic index of each row.
    pub indices: Vec<u32>,
    /// `Arbitrary` also for a system value that means nothing special at this point, and
    /// `Invalid` for one that is not allowed here.
    pub kind: SemanticKind,
    pub component: ComponentType,
    pub interpolation: Interpolation,
    pub rows: u32,
    pub columns: u8,
    /// Where the element is packed, if it is.
    pub start: Option<Location>,
    pub stream: u32,
    /// The columns, counted from the element's first, that the code reads or writes.
    pub usage_mask: u32,
    /// Those that it reaches through a row that is not a constant.
    pub dynamic_mask: u32,
}

/// The tags of an element's property list.
pub(super) mod element_tag {
    pub const STREAM: u32 = 0;
    /// Means something only before a module is lowered to DXIL.
    pub const SYMBOL: u32 = 1;
    pub const DYNAMIC_MASK: u32 = 2;
    pub const USAGE_MASK: u32 = 3;
}

/// A place in a signature's 32 rows of four columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Location {
    pub row: u32,
    pub column: u8,
}

impl Signatures {
    pub fn all(&self) -> [&[Element]; 3] {
        [&self.input, &self.output, &self.patch_or_primitive]
    }

    /// The list at this position of [`Signatures::all`].
    pub fn list_mut(&mut self, position: usize) -> &mut Vec<Element> {
        match position {
            0 => &mut self.input,
            1 => &mut self.output,
            _ => &mut self.patch_or_primitive,
        }
    }

    pub fn elements_mut(&mut self) -> impl Iterator<Item = &mut Element> {
        self.input.iter_mut().chain(&mut self.output).chain(&mut self.patch_or_primitive)
    }

    pub fn writes_position(&self) -> bool {
        self.output.iter().any(|element| element.kind == SemanticKind::Position)
    }

    pub fn writes_depth(&self) -> bool {
        self.output.iter().any(|element| element.kind.is_depth())
    }

    /// Whether a pixel shader with these inputs runs once for each sample.
    pub fn runs_per_sample(&self) -> bool {
        use Interpolation::{LinearNoperspectiveSample, LinearSample};
        self.input.iter().any(|element| {
            element.kind == SemanticKind::SampleIndex
                || matches!(element.interpolation, LinearSample | LinearNoperspectiveSample)
        })
    }
}

impl Element {
    /// An element with nothing but its place and its meaning there.
    pub fn new(point: SignaturePoint, name: &str, kind: SemanticKind) -> Self {
        let kind = match kind.interpretation(point) {
            Interpretation::NotAvailable => SemanticKind::Invalid,
            Interpretation::Arbitrary => SemanticKind::Arbitrary,
            _ => kind,
        };
        Self { point, name: name.to_owned(), kind, ..Self::default() }
    }

    /// An element as HLSL declares one, for a semantic such as `TEXCOORD3`, not yet packed.
    /// `Interpolation::Undefined` asks for the usual mode.
    pub fn declare(
        point: SignaturePoint,
        semantic: &str,
        component: ComponentType,
        [rows, columns]: [u32; 2],
        interpolation: Interpolation,
    ) -> Result<Self> {
        let fail = |cause: &str| Error::new(format!("the semantic `{semantic}` {cause}"));
        let (name, digits) = split_semantic(semantic);
        if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
            return Err(fail("is not a name of letters, digits and `_`"));
        }
        let first: Option<u32> = if digits.is_empty() { Some(0) } else { digits.parse().ok() };
        let indices = first.and_then(|first| Some(first..first.checked_add(rows)?));
        let indices = indices.ok_or_else(|| fail("has too great an index"))?;
        if !(1..=SIGNATURE_ROWS).contains(&rows) || !(1..=4).contains(&columns) {
            return Err(fail(&format!("needs 1 to {SIGNATURE_ROWS} rows of 1 to 4 columns")));
        }
        let kind = SemanticKind::from_name(name);
        if kind == SemanticKind::Invalid {
            let names: Vec<String> =
                SemanticKind::ALL.iter().filter_map(|kind| kind.name()).collect();
            let meant = closest(name, names.iter().map(String::as_str));
            let hint = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
            return Err(fail(&format!("is no system value{hint}")));
        }
        let element = Self::new(point, name, kind);
        match element.interpretation() {
            Interpretation::NotAvailable => Err(fail("is not allowed in this signature")),
            Interpretation::NotInSignature => Err(fail("is read by an op of its own")),
            _ => Ok(Self {
                indices: indices.collect(),
                component,
                interpolation: interpolation.settle(point, kind, component),
                rows,
                columns: columns as u8,
                ..element
            }),
        }
    }

    /// The columns of its registers that this takes, with `x` as bit 0.
    pub fn register_mask(&self) -> u8 {
        ((1 << self.columns.min(4)) - 1) << self.first_column() & 0xf
    }

    /// Those of them that the code reads or writes.
    pub fn used_register_mask(&self) -> u8 {
        (self.usage_mask as u8) << self.first_column()
    }

    fn first_column(&self) -> u8 {
        self.start.map_or(0, |at| at.column.min(3))
    }

    pub fn interpretation(&self) -> Interpretation {
        self.kind.interpretation(self.point)
    }

    /// The name that containers hold: the usual spelling, if this is a system value.
    pub fn canonical_name(&self) -> String {
        self.kind.name().unwrap_or_else(|| self.name.clone())
    }
}

/// Splits `TEXCOORD3` into `TEXCOORD` and `3`.
pub(crate) fn split_semantic(semantic: &str) -> (&str, &str) {
    semantic.split_at(semantic.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// The number of rows up to the last that an element of `stream` is packed into.
pub(crate) fn rows_used(elements: &[Element], stream: u32) -> u32 {
    let in_stream = elements.iter().filter(|element| element.stream == stream);
    let end = |element: &Element| Some(element.start?.row.saturating_add(element.rows));
    in_stream.filter_map(end).max().unwrap_or(0)
}
