// cs_6_0
// Floats and integers that share memory and lanes through bit casts.
#include "common.hlsli"

groupshared uint words[8];
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  words[t * 2] = asuint(Floats[t]); words[t * 2 + 1] = Ints[t];
  GroupMemoryBarrierWithGroupSync();
  float f = asfloat(words[(t * 2 + 2) & 7]);
  uint3 bits = asuint(float3(f, -f, abs(f)));
  uint key = bits.x ^ (bits.x >> 31 ? 0xffffffff : 0x80000000);
  IntsOut[t] = key + bits.y + (bits.z >> 23);
  FloatsOut[t] = asfloat(bits.x & 0x80000000 | asuint(1.5)) + f16tof32(0x3c00 + (words[t * 2 + 1] & 0xff));
}
