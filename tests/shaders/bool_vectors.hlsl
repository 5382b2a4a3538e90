// cs_6_0
// Vectors and arrays of bools, with any, all and run-time lanes.
#include "common.hlsli"

[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint4 v = uint4(Ints[t], Ints[t + 1], Ints[t + 2], t);
  bool4 odd = (v & 1) != 0;
  bool3 big = v.xyz > 100;
  bool seen[5] = {false, false, true, false, false};
  seen[v.x % 5] = odd.y;
  uint bits = any(odd) | (uint)all(big) << 1 | (all(v.xy == v.zw) ? 4 : 0) | (uint)seen[t % 5] << 3;
  if (odd.x && odd.y && odd.z && odd.w) bits |= 16;
  IntsOut[t] = bits | dot(select(odd, uint4(1, 2, 4, 8), (uint4)0), (uint4)1) << 8;
}
