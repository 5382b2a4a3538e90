// cs_6_0
// InterlockedAdd and InterlockedOr on typed, structured and group-shared memory.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint4> Words : register(u0);
struct Bin { float weight; uint count; int mask; };
RWStructuredBuffer<Bin> Bins : register(u1);
RWBuffer<uint> Totals : register(u2);
groupshared uint seen[2];

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  seen[t & 1] = 0;
  GroupMemoryBarrierWithGroupSync();
  InterlockedAdd(Bins[In[t] & 3].count, 1u);
  InterlockedOr(Bins[t & 3].mask, int(1 << t));
  uint before;
  InterlockedAdd(Totals[t], In[t], before);
  InterlockedOr(seen[In[t] & 1], 1u << t);
  GroupMemoryBarrierWithGroupSync();
  Words[t] = uint4(before, seen[0], seen[1], 0);
}
