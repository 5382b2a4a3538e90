//! Semantics, and what each means at each place in the pipeline.

use dxil_ops::Op;

use super::codes::codes;
use crate::dxil::target::Stage;

codes! {
    /// A system value, named as after `SV_` in HLSL, or a semantic of the shader's own.
    SemanticKind {
        Arbitrary, VertexID, InstanceID, Position, RenderTargetArrayIndex, ViewportArrayIndex,
        ClipDistance, CullDistance, OutputControlPointID, DomainLocation, PrimitiveID, GSInstanceID,
        SampleIndex, IsFrontFace, Coverage, InnerCoverage, Target, Depth, DepthLessEqual,
        DepthGreaterEqual, StencilRef, DispatchThreadID, GroupID, GroupIndex, GroupThreadID,
        TessFactor, InsideTessFactor, ViewID, Barycentrics, ShadingRate, CullPrimitive,
        StartVertexLocation, StartInstanceLocation, Invalid,
    }
}

/// The system value that `op` reads.
pub(crate) fn system_value(op: &Op) -> Option<SemanticKind> {
    op.system_value().map(SemanticKind::from_bare_name)
}

/// Which signature of which stage an element belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SignaturePoint {
    /// The stage has no such signature.
    #[default]
    None,
    VertexIn,
    VertexOut,
    HullIn,
    HullOut,
    PatchOut,
    PatchIn,
    DomainIn,
    DomainOut,
    GeometryIn,
    GeometryOut,
    PixelIn,
    PixelOut,
    /// The input of a compute, mesh or amplification shader, where no element may stand.
    ThreadIn,
    MeshVertexOut,
    MeshPrimitiveOut,
}

/// How an element is passed, and so how it is packed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interpretation {
    /// The semantic is not allowed at this point.
    NotAvailable,
    Arbitrary,
    SystemValue,
    /// Made by the system unless an earlier stage writes it; last in its row.
    SystemGenerated,
    ClipCull,
    TessFactor,
    Target,
    /// Read through an op of its own, and absent from the signature.
    NotInSignature,
    /// In the signature, without a row.
    NotPacked,
    /// In the signature without a row, yet read through an op of its own.
    Shadow,
}

impl SignaturePoint {
    /// The points of a stage's input, output, and patch-constant or primitive signatures.
    pub fn of(stage: Stage) -> [Self; 3] {
        use SignaturePoint::*;
        match stage {
            Stage::Vertex => [VertexIn, VertexOut, None],
            Stage::Hull => [HullIn, HullOut, PatchOut],
            Stage::Domain => [DomainIn, DomainOut, PatchIn],
            Stage::Geometry => [GeometryIn, GeometryOut, None],
            Stage::Pixel => [PixelIn, PixelOut, None],
            Stage::Mesh => [ThreadIn, MeshVertexOut, MeshPrimitiveOut],
            Stage::Compute | Stage::Amplification => [ThreadIn, None, None],
            _ => [None; 3],
        }
    }

    pub fn is_input(self) -> bool {
        use SignaturePoint::*;
        matches!(self, VertexIn | HullIn | PatchIn | DomainIn | GeometryIn | PixelIn | ThreadIn)
    }

    /// Whether what stands here is spread over a primitive in the end.
    pub fn is_interpolated(self) -> bool {
        self.passes_vertices() || self == Self::MeshVertexOut
    }

    /// Whether vertices pass here, between the vertex shader and the pixel shader.
    pub fn passes_vertices(self) -> bool {
        use SignaturePoint::*;
        matches!(
            self,
            VertexOut
                | HullIn
                | HullOut
                | DomainIn
                | DomainOut
                | GeometryIn
                | GeometryOut
                | PixelIn
        )
    }
}

impl SemanticKind {
    /// The kind of a semantic without its index, in any case: `Invalid` for an unknown `SV_` name.
    pub fn from_name(name: &str) -> Self {
        match name.split_at_checked(3) {
            Some((prefix, bare)) if prefix.eq_ignore_ascii_case("SV_") => {
                Self::from_bare_name(bare)
            }
            _ => Self::Arbitrary,
        }
    }

    /// The system value whose name is `SV_` and then `bare`.
    fn from_bare_name(bare: &str) -> Self {
        let is_named =
            |kind: &Self| kind.bare_name().is_some_and(|own| own.eq_ignore_ascii_case(bare));
        Self::ALL.iter().copied().find(is_named).unwrap_or(Self::Invalid)
    }

    fn bare_name(self) -> Option<&'static str> {
        self.variant().filter(|_| !matches!(self, Self::Arbitrary | Self::Invalid))
    }

    /// The usual spelling of a system value.
    pub fn name(self) -> Option<String> {
        self.bare_name().map(|bare| ["SV_", bare].concat())
    }

    pub fn is_depth(self) -> bool {
        matches!(self, Self::Depth | Self::DepthLessEqual | Self::DepthGreaterEqual)
    }

    pub fn interpretation(self, point: SignaturePoint) -> Interpretation {
        use Interpretation as I;
        use SemanticKind::*;
        use SignaturePoint::*;
        let vertices = point.passes_vertices();
        match (self, point) {
            (
                Arbitrary
                | Position
                | RenderTargetArrayIndex
                | ViewportArrayIndex
                | ClipDistance
                | CullDistance,
                VertexIn | PatchOut | PatchIn,
            )
            | (Arbitrary, MeshVertexOut | MeshPrimitiveOut) => I::Arbitrary,
            (Arbitrary | InstanceID, _) if vertices => I::Arbitrary,
            (VertexID | InstanceID, VertexIn) | (PrimitiveID, MeshPrimitiveOut) => I::SystemValue,
            (Position, _) if vertices || point == MeshVertexOut => I::SystemValue,
            (RenderTargetArrayIndex | ViewportArrayIndex | ShadingRate, _)
                if vertices || point == MeshPrimitiveOut =>
            {
                I::SystemValue
            }
            (ClipDistance | CullDistance, _) if vertices || point == MeshVertexOut => I::ClipCull,
            (PrimitiveID | IsFrontFace, GeometryOut | PixelIn) => I::SystemGenerated,
            (PrimitiveID, GeometryIn) | (SampleIndex, PixelIn) => I::Shadow,
            (TessFactor | InsideTessFactor, PatchOut | PatchIn) => I::TessFactor,
            (Target, PixelOut) => I::Target,
            (Coverage | Depth | DepthLessEqual | DepthGreaterEqual | StencilRef, PixelOut)
            | (Barycentrics, PixelIn)
            | (CullPrimitive, MeshPrimitiveOut) => I::NotPacked,
            (ViewID | StartVertexLocation | StartInstanceLocation, VertexIn)
            | (ViewID | DomainLocation | PrimitiveID, PatchIn)
            | (ViewID | Coverage | InnerCoverage | CullPrimitive, PixelIn)
            | (ViewID | DispatchThreadID | GroupID | GroupIndex | GroupThreadID, ThreadIn) => {
                I::NotInSignature
            }
            _ => I::NotAvailable,
        }
    }
}

impl Interpretation {
    /// Whether such an element needs a row and a column.
    pub fn is_packed(self) -> bool {
        !matches!(self, Self::NotAvailable | Self::NotInSignature | Self::NotPacked | Self::Shadow)
    }
}
