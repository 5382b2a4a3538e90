// cs_6_6
// Counters that are incremented and decremented, with annotated handles.
#include "common.hlsli"

struct Hit { uint index; float depth; uint flags[2]; };
AppendStructuredBuffer<Hit> Hits : register(u2);
RWStructuredBuffer<uint> Slots : register(u3);
[numthreads(1, 1, 1)]
void main() {
  for (uint i = 0; i < 8; ++i) {
    Hit h; h.index = i; h.depth = Floats[i]; h.flags[0] = Ints[i]; h.flags[1] = 1;
    if (h.depth > 0) Hits.Append(h); else Slots[Slots.IncrementCounter()] = i + 1;
  }
}
