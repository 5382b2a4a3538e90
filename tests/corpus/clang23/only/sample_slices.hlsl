// cs_6_6
// Each way to sample a texture array.
StructuredBuffer<uint> In : register(t0);
Texture2DArray<float4> Layers : register(t3);
SamplerState Linear : register(s0);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  float3 at = float3(uv, In[t] & 1);
  Out[t] = Layers.Sample(Linear, at) + Layers.SampleLevel(Linear, at, 0, int2(1, 0));
  Out[16 + t] = Layers.SampleBias(Linear, at, 1.0) - Layers.SampleGrad(Linear, at.yxz, float2(1, 2), float2(3, 4));
}
