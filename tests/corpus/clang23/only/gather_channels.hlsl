// cs_6_0
// Each channel of a gather.
Texture2D<float4> Colour : register(t1);
Texture2D<float> Height : register(t2);
SamplerState Linear : register(s0);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  Out[t] = Colour.Gather(Linear, uv) + 2 * Colour.GatherGreen(Linear, uv) + 4 * Colour.GatherBlue(Linear, uv, int2(1, -1));
  Out[16 + t] = Colour.GatherAlpha(Linear, uv) - Height.GatherRed(Linear, uv, int2(-2, 1));
}
