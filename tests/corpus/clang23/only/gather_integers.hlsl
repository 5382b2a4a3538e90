// cs_6_0
// Gathering integers, and from a slice.
Texture2DArray<float4> Layers : register(t3);
SamplerState Linear : register(s0);
RWStructuredBuffer<float4> Out : register(u0);
Texture2D<uint2> Ids : register(t1);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  Out[t] = Ids.GatherGreen(Linear, uv);
  Out[16 + t] = Layers.GatherBlue(Linear, float3(uv, 1), int2(1, 0));
}
