// cs_6_0
// A histogram and a mask, in textures.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint4> Words : register(u0);
RWTexture2D<uint> Counts : register(u1);
RWTexture2D<int> Masks : register(u2);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  uint2 cell = uint2(In[t] & 3, In[t] >> 2 & 1);
  InterlockedAdd(Counts[cell], t + 1);
  int before;
  InterlockedOr(Masks[id.yx], 256 << t, before);
  Words[t] = before;
}
