// cs_6_6
// Comparison sampling, in which only its use tells the mode of a sampler.
Texture2D<float> Height : register(t2);
Texture2DArray<float4> Layers : register(t3);
SamplerComparisonState Shadow : register(s1);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  Out[t].x = Height.SampleCmp(Shadow, uv, 0.5);
  Out[t].y = Height.SampleCmp(Shadow, uv, 0.25, int2(1, -1), 2.0);
  Out[t].z = Height.SampleCmpLevelZero(Shadow, uv, 0.75, int2(2, 3));
  Out[t].w = Layers.SampleCmpLevelZero(Shadow, float3(uv, 1), 0.125);
}
