// cs_6_6
// A large constant table, and one built in group-shared memory.
#include "common.hlsli"

static const uint Nibbles[16] = {0x00000000, 0x1db71064, 0x3b6e20c8, 0x26d930ac, 0x76dc4190, 0x6b6b51f4, 0x4db26158, 0x5005713c,
                                 0xedb88320, 0xf00f9344, 0xd6d6a3e8, 0xcb61b38c, 0x9b64c2b0, 0x86d3d2d4, 0xa00ae278, 0xbdbdf21c};
static const float2 Taps[2][3] = {float2(1, 2), float2(3, 4), float2(5, 6), float2(7, 8), float2(9, 0), float2(0, 0)};
groupshared uint built[16];
[numthreads(16, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint c = t;
  [unroll] for (uint k = 0; k < 4; ++k) c = c & 1 ? 0xedb88320 ^ c >> 1 : c >> 1;
  built[t] = c;
  GroupMemoryBarrierWithGroupSync();
  uint crc = ~Ints[t];
  for (uint i = 0; i < 4; ++i) { crc = Nibbles[crc & 15] ^ crc >> 4; crc = built[crc & 15] ^ crc >> 4; }
  IntsOut[t] = crc; FloatsOut[t] = Taps[t & 1][t % 3][t >> 3] + Taps[1][0].y;
}
