// cs_6_6
// The level of detail, clamped and not, and a clamp on it.
Texture2D<float4> Colour : register(t1);
Texture2D<float> Height : register(t2);
Texture2DArray<float4> Layers : register(t3);
SamplerState Linear : register(s0);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  Out[t].x = Colour.CalculateLevelOfDetail(Linear, uv * 4);
  Out[t].y = Colour.CalculateLevelOfDetailUnclamped(Linear, uv * 4);
  Out[t].z = Layers.CalculateLevelOfDetailUnclamped(Linear, uv * 2);
  Out[t].w = Height.SampleBias(Linear, uv, 0.5, int2(0, 1), 1.5);
}
