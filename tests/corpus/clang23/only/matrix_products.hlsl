// cs_6_0
// Products and transposes of float and integer matrices.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2x3 a = float2x3(t, 1, 2, In[t] & 7, 4, 5);
  float3x2 b = transpose(a) + 1;
  float2x2 c = mul(a, b);
  int2x2 n = int2x2(In[0] & 3, t, -2, 3);
  int2x2 square = mul(n, n);
  Out[t] = float4(c[0], c[1]);
  Out[16 + t] = float4(mul(float3(id), b), mul(square, int2(1, t)));
}
