// cs_6_0
// Branches that index different arrays of resources.
#include "common.hlsli"

StructuredBuffer<uint> Left[2] : register(t2);
RWStructuredBuffer<uint> Sinks[2] : register(u2);
[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint v = t < 4 ? Left[0][t] : Left[1][t + 5];
  if (v & 1) Sinks[0][t] = v; else Sinks[1][t] = v + 1;
  IntsOut[t] = Left[NonUniformResourceIndex(t & 1)][t];
}
