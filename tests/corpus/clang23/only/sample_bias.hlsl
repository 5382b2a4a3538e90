// cs_6_6
// SampleBias, with an offset and a clamp.
Texture2D<float4> Colour : register(t1);
Texture2D<float> Height : register(t2);
SamplerState Linear : register(s0);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  Out[t] = Colour.SampleBias(Linear, uv, -1.5) + Height.SampleBias(Linear, uv, 0.5, int2(1, 2));
  Out[16 + t] = Colour.SampleBias(Linear, uv, 2.0, int2(3, -1), 0.0);
}
