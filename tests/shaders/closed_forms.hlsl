// cs_6_0
// Loops whose sums the optimiser solves with 33-bit and 64-bit products.
#include "common.hlsli"

[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint n = Ints[t] % 50, sum = 0, squares = 0;
  for (uint i = 0; i < n; ++i) { sum += i; squares += i * i; }
  int down = 0;
  for (int j = n; j > 3; j -= 2) down += j;
  IntsOut[t] = sum; IntsOut[8 + t] = squares; IntsOut[16 + t] = down;
}
