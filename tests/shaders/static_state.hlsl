// cs_6_0
// Static variables with run-time initial values, changed by functions.
#include "common.hlsli"

static uint seed = Scale.y * 7 + 1;
static float history[4] = {1, 2, 3, 4};
static bool flipped;
uint next() { static uint calls = 0; flipped = !flipped; seed = seed * 1664525 + 1013904223 + ++calls; return seed >> 8; }
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  for (uint i = 0; i <= t; ++i) history[next() & 3] += Floats[i];
  IntsOut[t] = next() + flipped;
  FloatsOut[t] = history[t] + history[0];
}
