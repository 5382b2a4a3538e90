// cs_6_0
// Writes to single lanes of typed elements, at constant and run-time positions.
#include "common.hlsli"

RWBuffer<uint> Scalars : register(u2);
RWStructuredBuffer<uint4> Quads : register(u3);
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Scalars[t] = Ints[t]; Scalars[t] ^= 5;
  Quads[t] = uint4(1, 2, 3, 4);
  Quads[t].wy = uint2(t, Ints[t]);
  uint4 q = Quads[t];
  q[t] += 50;
  Quads[t + 4] = q.wzyx;
  IntsOut[t] = Quads[t][3 - t];
}
