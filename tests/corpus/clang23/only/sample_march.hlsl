// cs_6_0
// Sampling in a loop that lanes leave at different trips.
Texture2D<float> Height : register(t2);
SamplerState Linear : register(s0);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  float2 at = uv;
  uint steps = 0;
  while (steps < 12 && Height.SampleLevel(Linear, at, 0) < 1.1) {
    at += float2(0.125, 0.25);
    steps++;
  }
  Out[t] = float4(at, steps, 0);
}
