// cs_6_0
// Structured buffers of doubles and 64-bit vectors, below SM 6.3.
#include "common.hlsli"

StructuredBuffer<uint64_t2> Longs : register(t2);
RWStructuredBuffer<int64_t3> Triples : register(u2);
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint64_t2 v = Longs[t];
  Triples[t] = int64_t3(v.x + v.y, -(int64_t)v.y, v.x >> 7);
  uint low, high;
  asuint(asdouble(Ints[t], 0x40100000u + t) * 3.0L, low, high);
  IntsOut[t] = low ^ high;
}
