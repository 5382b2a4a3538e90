// cs_6_0
// Copies of eight-byte structs, which the optimiser makes 64-bit loads.
#include "common.hlsli"

struct Pair { uint key; float value; };
StructuredBuffer<Pair> Pairs : register(t2);
RWStructuredBuffer<Pair> Sorted : register(u2);
[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Pair p[5];
  for (uint i = 0; i < 5; ++i) p[i] = Pairs[t * 5 + i];
  for (uint j = 1; j < 5; ++j)
    for (uint k = j; k > 0 && p[k - 1].key > p[k].key; --k) { Pair s = p[k]; p[k] = p[k - 1]; p[k - 1] = s; }
  for (uint n = 0; n < 5; ++n) Sorted[t * 5 + n] = p[n];
}
