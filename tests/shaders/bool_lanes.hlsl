// cs_6_0
// Single lanes of bool vectors in each kind of memory, which the optimiser reads as bits.
#include "common.hlsli"
RWStructuredBuffer<bool4> Stored : register(u2);
cbuffer Switches : register(b2) { bool4 Four; bool2 Two; };
groupshared bool4 Shared[8];

[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  bool4 bits = (Ints[t] & uint4(1, 2, 4, 8)) != 0;
  Shared[t] = bits;
  Stored[t] = !bits;
  bool3 local[4];
  for (uint i = 0; i < 4; i++) local[i] = (Ints[t + i] & uint3(16, 32, 64)) != 0;
  GroupMemoryBarrierWithGroupSync();
  IntsOut[t] = Shared[7 - t].z;
  IntsOut[t + 8] = Stored[7 - t].w;
  IntsOut[t + 16] = local[t & 3].y;
  IntsOut[t + 24] = (Four.z ? 1 : 0) + (Two.x ? 2 : 0) + (Two.y ? 4 : 0);
}
