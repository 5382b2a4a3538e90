//! Direct3D's enums. `as u32` gives its number for a variant.

macro_rules! direct3d_enums {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident $(= $number:literal)?),* $(,)? })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum $name {
            $($variant $(= $number)?,)*
        }
    )*};
}

direct3d_enums! {
    /// `D3D_CBUFFER_TYPE`. `ResourceBindInfo` is the layout of a structured buffer.
    BufferType { CBuffer, TBuffer, ResourceBindInfo = 3 }

    /// `D3D_SHADER_VARIABLE_CLASS`. `MatrixRows` is row-major.
    TypeClass { Scalar, Vector, MatrixRows, MatrixColumns, Object, Struct, BitField = 8 }

    /// `D3D_SHADER_VARIABLE_TYPE`. That of a struct is `Void`.
    BaseType {
        Void, Bool, Int, Float, Texture1D = 6, Texture2D, Texture3D, TextureCube, Sampler,
        Uint = 19, Buffer = 25, CBuffer, Double = 39, ByteAddressBuffer = 46,
        StructuredBuffer = 48, AppendStructuredBuffer = 50, ConsumeStructuredBuffer,
        Min16Float = 54, Min16Int = 56, Min16Uint, Int16, Uint16, Float16, Int64, Uint64,
    }

    /// `D3D_SHADER_INPUT_TYPE`.
    InputType {
        CBuffer, TBuffer, Texture, Sampler, UavRwTyped, Structured, UavRwStructured, ByteAddress,
        UavRwByteAddress, UavRwStructuredWithCounter = 11, RtAccelerationStructure,
        UavFeedbackTexture,
    }

    /// `D3D_RESOURCE_RETURN_TYPE`. That of a raw or structured buffer is `Mixed`.
    ReturnType { Unorm = 1, Snorm, Sint, Uint, Float, Mixed, Double }

    /// `D3D_SRV_DIMENSION`.
    Dimension {
        Unknown, Buffer, Texture1D, Texture1DArray, Texture2D, Texture2DArray, Texture2DMS,
        Texture2DMSArray, Texture3D, TextureCube, TextureCubeArray,
    }

    /// `D3D_REGISTER_COMPONENT_TYPE`. A 16-bit type also has a [`MinPrecision`].
    RegisterType { Unknown, Uint32, Sint32, Float32 }

    /// `D3D_MIN_PRECISION`.
    MinPrecision { Default, Float16, Sint16 = 4, Uint16 }

    /// `D3D_NAME`.
    #[derive(strum::FromRepr)]
    SystemValue {
        Undefined, Position, ClipDistance, CullDistance, RenderTargetArrayIndex,
        ViewportArrayIndex, VertexId, PrimitiveId, InstanceId, IsFrontFace, SampleIndex,
        FinalQuadEdgeTessFactor, FinalQuadInsideTessFactor, FinalTriEdgeTessFactor,
        FinalTriInsideTessFactor, FinalLineDetailTessFactor, Barycentrics = 23, ShadingRate,
        CullPrimitive, Target = 64, Depth, Coverage, DepthGreaterEqual, DepthLessEqual, StencilRef,
        InnerCoverage,
    }
}
