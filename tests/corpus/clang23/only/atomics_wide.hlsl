// cs_6_6
// Atomics of 64 bits.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint4> Words : register(u0);
RWStructuredBuffer<uint64_t> Sums : register(u1);
groupshared int64_t total;

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  total = 0;
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(Sums[t & 1], uint64_t(In[t]) << 28);
  InterlockedOr(total, int64_t(1) << (4 * t));
  GroupMemoryBarrierWithGroupSync();
  Words[t] = uint4(uint(total), uint(total >> 32), 0, 0);
}
