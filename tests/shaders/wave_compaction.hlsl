// cs_6_0
// Stream compaction with ballots in a loop.
#include "common.hlsli"

[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint written = 0;
  for (uint base = 0; base < 16; base += 4) {
    uint v = Ints[base + t];
    bool keep = v % 3 != 0;
    uint before = countbits(WaveActiveBallot(keep).x & ((1u << WaveGetLaneIndex()) - 1));
    if (keep) IntsOut[written + before] = v + WaveActiveMax(v);
    written += WaveActiveCountBits(keep);
  }
  if (WaveIsFirstLane()) IntsOut[31] = written;
}
