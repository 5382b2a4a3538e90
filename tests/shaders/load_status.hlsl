// cs_6_0
// Loads of bools and structs that also ask whether their memory is mapped.
#include "common.hlsli"
struct Record { uint key; uint values[2]; };
StructuredBuffer<Record> Records : register(t2);
StructuredBuffer<bool2> Pairs : register(t4);
StructuredBuffer<bool> Nonzero : register(t3);

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint status;
  bool2 pair = Pairs.Load(t, status);
  IntsOut[t] = (pair.x ? 1 : 0) + (pair.y ? 2 : 0) + (CheckAccessFullyMapped(status) ? 4 : 0);
  IntsOut[t + 4] = Nonzero.Load(t, status);
  // Clang 22 drops the struct that this gives.
  Records.Load(t, status);
  IntsOut[t + 8] = CheckAccessFullyMapped(status);
}
