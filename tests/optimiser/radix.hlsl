// cs_6_5
// Counts and ranks keys by digit with wave ops, and takes maxima by a scan in groupshared memory.
StructuredBuffer<uint> Keys : register(t0);
RWStructuredBuffer<uint2> Ranks : register(u0);
groupshared uint highest[2][16];

[numthreads(16, 1, 1)]
void main(uint lane : SV_GroupIndex, uint3 id : SV_DispatchThreadID) {
  uint key = Keys[id.x], rank = 0, before = 0;
  for (uint digit = 0; digit < 4; ++digit) {
    bool mine = (key & 3) == digit;
    uint earlier = countbits(WaveActiveBallot(mine).x & ((1u << WaveGetLaneIndex()) - 1));
    if (mine) rank = before + earlier;
    before += WaveActiveCountBits(mine);
  }
  uint side = 0;
  highest[0][lane] = key;
  for (uint reach = 1; reach < 16; reach *= 2) {
    GroupMemoryBarrierWithGroupSync();
    uint value = highest[side][lane];
    if (lane >= reach) value = max(value, highest[side][lane - reach]);
    side = 1 - side;
    highest[side][lane] = value;
  }
  Ranks[id.x] = uint2(rank, highest[side][lane]);
}
