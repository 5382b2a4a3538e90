// cs_6_0
// Bit fields of whole bytes in a buffer, which Clang stores without reading their neighbours.
#include "common.hlsli"
struct Fields { uint a : 8; uint b : 8; uint c : 16; uint d : 8; uint e : 24; };
RWStructuredBuffer<Fields> Packed : register(u2);

[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Packed[t].c = 0xffff;
  Packed[t].b = 0xff;
  Packed[t].a = Ints[t];
  Packed[t].d = t;
  Packed[t].e = Ints[t + 1] * 70001;
  GroupMemoryBarrierWithGroupSync();
  Packed[7 - t].b = Ints[t + 2];
  GroupMemoryBarrierWithGroupSync();
  IntsOut[t] = Packed[t].b + Packed[t].e;
  Packed[t + 8] = Packed[t];
}
