// cs_6_0
// Element-wise casts and initialiser lists between structs, arrays and vectors.
#include "common.hlsli"

struct Mixed { int a; float b; uint c[2]; };
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  float source[4] = {Floats[t], Floats[t + 1], 3.5, t};
  Mixed m = (Mixed)source;
  int all4[4] = (int[4])m;
  Mixed splat = (Mixed)(t + 2);
  float2 pairs[2] = {m.b, splat.c, all4[t]};
  FloatsOut[t] = pairs[t & 1].x + pairs[1].y * 10;
  IntsOut[t] = m.a + splat.a * 100;
}
