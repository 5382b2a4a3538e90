// cs_6_5
// Assigns points to the nearest of some centres, which are staged in groupshared memory.
cbuffer Params : register(b0) { uint centres; uint points; };
StructuredBuffer<float4> Points : register(t0);
StructuredBuffer<float4> Centres : register(t1);
RWStructuredBuffer<uint> Labels : register(u0);
RWStructuredBuffer<float> Errors : register(u1);
groupshared float4 staged[16];

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint lane : SV_GroupIndex) {
  for (uint i = lane; i < 16; i += 8) staged[i] = Centres[i];
  GroupMemoryBarrierWithGroupSync();
  for (uint p = id.x; p < points; p += 8) {
    uint best = 0;
    float least = 1e9;
    for (uint c = 0; c < centres; ++c) {
      float squared = 0;
      for (int axis = 0; axis < 4; ++axis) {
        float d = Points[p][axis] - staged[c][axis];
        squared += d * d;
      }
      if (squared < least) { least = squared; best = c; }
    }
    Labels[p] = best;
    Errors[id.x] += least;
  }
}
