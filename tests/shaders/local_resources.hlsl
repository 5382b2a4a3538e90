// cs_6_0
// Resources in local arrays, structs and parameters.
#include "common.hlsli"

RWStructuredBuffer<uint> Other : register(u2);
void put(RWStructuredBuffer<uint> to[2], uint at, uint v) { to[0][at] = v; to[1][at] = v * 2; }
uint sum(StructuredBuffer<uint> from, uint n) { uint s = 0; for (uint i = 0; i < n; ++i) s += from[i]; return s; }
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  RWStructuredBuffer<uint> both[2] = {IntsOut, Other};
  put(both, t, sum(Ints, t + 2));
  RWStructuredBuffer<uint> alias = Other;
  alias[8 + t] = 77;
}
