// cs_6_0
// Run-time indices into constant arrays of vectors, scalars and structs.
#include "common.hlsli"

struct Light { float4 colour; uint4 mask; };
cbuffer Tables : register(b1) { uint4 rows[3]; uint singles[3]; Light lights[2]; };
[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  IntsOut[t] = rows[t % 3][t & 3] + singles[(t + 1) % 3] * 1000;
  IntsOut[8 + t] = lights[t & 1].mask[t >> 1] + (t > 3 ? rows[0].y : rows[2].w);
  IntsOut[16 + t] = t & 1 ? Scale.x : singles[2];
}
