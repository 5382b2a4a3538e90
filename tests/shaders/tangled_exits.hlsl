// cs_6_0
// Nested loops with returns, breaks and continues.
#include "common.hlsli"

int search(uint from, out uint steps) {
  steps = 0;
  for (uint i = from; i < 12; ++i) {
    uint j = 0;
    do {
      ++steps;
      if ((Ints[i] + j) % 7 == 0) break;
      if (Ints[j] & 1) continue;
      if (Ints[i] % 11 == Ints[j] % 11 && i != j) return i * 16 + j;
    } while (++j < i);
  }
  return -1;
}
[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) { uint steps; IntsOut[t] = search(t, steps); IntsOut[8 + t] = steps; }
