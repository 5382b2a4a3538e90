// cs_6_0
// Switches that can become tables, with fall-through and no default.
#include "common.hlsli"

float weight(uint k) { switch (k & 3) { case 0: return 0.25; case 1: return 4; case 2: return -1; case 3: return 9; } return 0; }
uint days(uint m) { switch (m) { case 1: return 28; case 3: case 5: case 8: case 10: return 30; default: return 31; } }
[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  FloatsOut[t] = weight(Ints[t]);
  uint v = days(Ints[t] % 12);
  switch (t) { case 0: v += 1; case 1: v *= 2; break; case 5: v = 0; case 6: v += 7; break; }
  IntsOut[t] = v + (t == 1 || t == 4 || t == 6 || t == 7 ? 100 : 0);
}
