// cs_6_0
// Prefix sums, products and counts, under a condition.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  uint key = In[t];
  if (key & 3) {
    Out[t] = float4(WavePrefixSum(float2(key, t)), WavePrefixProduct(key % 5 + 1), WavePrefixCountBits(key & 4));
    Out[16 + t] = float4(WaveActiveProduct(int(key % 3) - 3), WaveActiveAllEqual(uint2(key, 7)), WaveActiveBallot(key & 8).x);
  }
}
