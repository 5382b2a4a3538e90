// cs_6_0
// Branches that write to different buffers, which the optimiser merges into one store.
#include "common.hlsli"

RWStructuredBuffer<uint> Other : register(u2);
[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  if (Ints[t] & 1) IntsOut[t] = Ints[t] * 3; else Other[t + 1] = Ints[t] + 9;
  uint v;
  switch (t % 3) { case 0: v = Ints[t + 3]; break; case 1: v = Other[32 + t]; break; default: v = Scale.y; }
  IntsOut[16 + t] = v;
}
