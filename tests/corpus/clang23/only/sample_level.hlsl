// cs_6_0
// SampleLevel, with offsets.
Texture2D<float4> Colour : register(t1);
Texture2D<float> Height : register(t2);
SamplerState Linear : register(s0);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  Out[t] = Colour.SampleLevel(Linear, uv, 0) + Height.SampleLevel(Linear, uv.yx, 1.5);
  Out[16 + t] = Colour.SampleLevel(Linear, uv, 0.25, int2(-2, 1));
}
