// cs_6_0
// The built-in matrix type, with element access and arithmetic.
#include "common.hlsli"

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  matrix<float, 2, 2> m;
  m[0][0] = Floats[t]; m[0][1] = 2; m[1][0] = t; m[1][1] = Floats[t + 1];
  matrix<float, 2, 2> n = m + m;
  n[t & 1][t >> 1] = 7;
  FloatsOut[t] = n[0][0] * n[1][1] - n[0][1] * n[1][0];
}
