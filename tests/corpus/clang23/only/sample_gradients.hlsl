// cs_6_0
// SampleGrad, with an offset and a clamp.
Texture2D<float4> Colour : register(t1);
Texture2D<float> Height : register(t2);
SamplerState Linear : register(s0);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  Out[t] = Colour.SampleGrad(Linear, uv, float2(0.125, 0.25), float2(0.5, 0.75));
  Out[16 + t] = Height.SampleGrad(Linear, uv, float2(1, 2), float2(3, 4), int2(-1, 2), 0.0);
}
