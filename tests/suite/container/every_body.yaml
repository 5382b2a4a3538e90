# As someone writes for yaml2obj: keys left out, other radixes, flow style, roomy sizes.
--- !dxcontainer
Header:
  Hash: [ 0, 0, 0, 0, 0, 0, 0, 0,
          0, 0, 0, 0, 0, 0, 0, 0xAB ]
  Version: { Major: 1, Minor: 0 }
  PartCount: 6
Parts:
- Name: DXIL
  Size: 0x20
  Program:
    MajorVersion: 6
    MinorVersion: 5
    ShaderKind: 3
    Size: 7
    DXILMajorVersion: 1
    DXILMinorVersion: 5
    DXIL: [ 0x42, 67, 0b11000000, 0336, ]
- Name: FKE0
  Size: 8
- Name: ISG1
  Size: 48
  Signature:
    Parameters:
    - { Stream: 0, Name: 'A: #1', Index: 2, SystemValue: Position, CompType: Float32,
        Register: 1, Mask: 7, ExclusiveMask: 2, MinPrecision: Any16 }
- Name: OSG1
  Size: 8
- Name: PSV0
  Size: 200
  PSVInfo:
    Version: 1
    ShaderStage: 3
    InputControlPointCount: 1
    OutputControlPointCount: 2
    TessellatorDomain: 3
    TessellatorOutputPrimitive: 4
    MinimumWaveLaneCount: 0
    MaximumWaveLaneCount: 0xFFFFFFFF
    UsesViewID: 1
    SigPatchConstOrPrimVectors: 1
    SigInputVectors: 1
    SigOutputVectors: [ 1, 0, 0, 0 ]
    ResourceStride: 16
    Resources:
    - { Type: CBV, Space: 2, LowerBound: 3, UpperBound: 4 }
    SigInputElements:
    - { Name: COLOR, Indices: [ 0, 1 ], StartRow: 0, Cols: 2, StartCol: 1, Allocated: true,
        Kind: Arbitrary, ComponentType: Float32, Interpolation: Linear, DynamicMask: 0x3, Stream: 0 }
    SigOutputElements:
    - { Name: OUTCOLOR, Indices: [ 1 ], StartRow: 0, Cols: 4, StartCol: 0, Allocated: yes,
        Kind: Arbitrary, ComponentType: UInt16, Interpolation: Constant, DynamicMask: 0, Stream: 2 }
    SigPatchOrPrimElements:
    OutputVectorMasks: [ [ 0x5 ], [], [], [] ]
    PatchOrPrimMasks: [ 0x6 ]
    InputOutputMap: [ [ 1, 2, 4, 8 ], [], [], [] ]
    InputPatchMap: [ 8, 4, 2, 1 ]
- Name: RTS0
  Size: 148
  RootSignature:
    Version: 3
    NumRootParameters: 2
    NumStaticSamplers: 1
    Parameters:
    - ParameterType: UAV
      ShaderVisibility: Hull
      Descriptor: { ShaderRegister: 31, RegisterSpace: 32, DATA_VOLATILE: true }
    - ParameterType: DescriptorTable
      ShaderVisibility: All
      Table:
        NumRanges: 1
        Ranges:
        - RangeType: CBuffer
          NumDescriptors: -1
          BaseShaderRegister: 42
          RegisterSpace: 43
          OffsetInDescriptorsFromTableStart: 41
          DESCRIPTORS_VOLATILE: true
    Samplers:
    - MipLODBias: 1.25
      ShaderRegister: 1
      RegisterSpace: 2
      ShaderVisibility: Pixel
      SAMPLER_FLAG_UINT_BORDER_COLOR: true
    AllowStreamOutput: true
...
