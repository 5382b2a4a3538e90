// cs_6_6 -enable-16bit-types
// Reads across a quad, at several types.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  uint key = In[t];
  Out[t] = float4(QuadReadAcrossX(float2(id.x, key)), QuadReadAcrossY(half(key)), QuadReadAcrossDiagonal(key));
  Out[16 + t] = float4(QuadReadAcrossX(int16_t(key)), uint(QuadReadAcrossY(uint64_t(key) << 33) >> 32), 0, 0);
}
