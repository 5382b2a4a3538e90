// cs_6_0
// Loops that clear and copy arrays for a run-time length.
#include "common.hlsli"

groupshared uint staging[16];
[numthreads(1, 1, 1)]
void main() {
  uint a[16], b[16], n = Scale.y + 4;
  for (uint i = 0; i < 16; ++i) { a[i] = Ints[i]; b[i] = 1; staging[i] = 2; }
  for (uint j = 0; j < n; ++j) b[j] = a[j];
  for (uint k = 2; k < n; ++k) a[k] = 0;
  for (uint l = 0; l + 1 < n; ++l) b[l] = b[l + 1];
  for (uint m = 0; m < n; ++m) staging[m] = b[m];
  for (uint o = 0; o < 16; ++o) IntsOut[o] = a[o] + staging[o] * 1000;
}
