// cs_6_0
// Doubles and 64-bit integers in local arrays of structs, below SM 6.3.
#include "common.hlsli"

struct Term { double weight; uint64_t key; uint parts[2]; };
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Term terms[3];
  for (uint i = 0; i < Scale.x; ++i) { terms[i].weight = Floats[t + i]; terms[i].key = (uint64_t)Ints[i] << 29; terms[i].parts[0] = i; terms[i].parts[1] = t; }
  Term pick = terms[t % 3];
  pick.key += terms[(t + 1) % 3].key * 3;
  FloatsOut[t] = (float)(pick.weight * 2.5L);
  IntsOut[t] = (uint)(pick.key >> 32); IntsOut[4 + t] = (uint)pick.key + terms[t % 3].parts[t & 1];
}
