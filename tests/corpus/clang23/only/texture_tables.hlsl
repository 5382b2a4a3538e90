// cs_6_6
// Arrays of textures and samplers, with indices that differ between lanes.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<float4> Out : register(u0);
Texture2D<float4> Table[3] : register(t1);
SamplerState Filters[2] : register(s0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  Out[t] = Table[NonUniformResourceIndex(In[t] % 3)][id.xy];
  Out[16 + t] = Table[In[0] % 3].SampleLevel(Filters[In[1] & 1], uv, 0);
}
