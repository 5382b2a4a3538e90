// cs_6_0
// Gathering comparisons, beside a plain sampler.
Texture2D<float> Height : register(t2);
Texture2DArray<float4> Layers : register(t3);
SamplerState Linear : register(s0);
SamplerComparisonState Shadow : register(s1);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  Out[t] = Height.GatherCmp(Shadow, uv, 0.5) + Height.Gather(Linear, uv);
  Out[16 + t] = Layers.GatherCmpRed(Shadow, float3(uv, 1), 0.25, int2(1, 2));
}
