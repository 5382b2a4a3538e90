// cs_6_0
// A three-dimensional local array, passed to and from functions.
#include "common.hlsli"

void fill(out int cube[2][3][2], int seed) { for (int i = 0; i < 2; ++i) for (int j = 0; j < 3; ++j) for (int k = 0; k < 2; ++k) cube[i][j][k] = seed * i + j * 10 - k; }
int row(int plane[3][2], uint j) { plane[j][0] += 1; return plane[j][0] * plane[2 - j][1]; }
[numthreads(6, 1, 1)]
void main(uint t : SV_GroupIndex) {
  int cube[2][3][2];
  fill(cube, Ints[t]);
  IntsOut[t] = row(cube[t & 1], t % 3) + cube[1][t % 3][0];
}
