// cs_6_2
// Matrices as elements of structured buffers, and in group-shared memory.
RWStructuredBuffer<float4> Out : register(u0);
StructuredBuffer<float2x3> Source : register(t1);
RWStructuredBuffer<float3x2> Target : register(u1);
groupshared float2x3 staged[16];

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  staged[t] = Source[t & 3];
  GroupMemoryBarrierWithGroupSync();
  float2x3 m = staged[15 - t];
  Target[t] = transpose(m);
  Target[t][t % 3][1] = t;
  Out[t] = float4(m[1], Source[1][t & 1][2]);
}
