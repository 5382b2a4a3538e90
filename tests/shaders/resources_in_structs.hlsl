// cs_6_0
// Structs that hold a resource beside members that are indexed at run time.
#include "common.hlsli"
RWStructuredBuffer<uint> Other : register(u2);
struct Lanes { RWStructuredBuffer<uint> target; uint4 values; };
struct Keyed { RWStructuredBuffer<uint> target; uint key; };

[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Lanes lanes = {IntsOut, 1, 2, 3, 4};
  lanes.values[t & 3] = Ints[t];
  lanes.target[t] = lanes.values.y + lanes.values[Ints[t] & 3];

  Keyed pair[2];
  pair[0].target = IntsOut;
  pair[0].key = Ints[t + 8];
  pair[1].target = Other;
  pair[1].key = t;
  pair[0].target[t + 8] = pair[t & 1].key;
  pair[1].target[t] = pair[~t & 1].key;
}
