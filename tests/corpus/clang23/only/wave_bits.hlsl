// cs_6_0
// Bitwise reductions, of vectors and of 64 bits.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint4> Words : register(u0);

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  uint key = In[t];
  uint64_t wide = WaveActiveBitXor(uint64_t(key) << 30);
  Words[t] = uint4(WaveActiveBitAnd(uint2(key | 9, ~key)), WaveActiveBitOr(key), uint(wide >> 8));
}
