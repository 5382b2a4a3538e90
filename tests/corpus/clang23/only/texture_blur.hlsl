// cs_6_0
// A blur through group-shared memory.
Texture2D<float4> Colour : register(t1);
RWTexture2D<float4> Image : register(u1);
groupshared float4 tile[4][4];

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  tile[id.y][id.x] = Colour[id.xy];
  GroupMemoryBarrierWithGroupSync();
  float4 sum = 0;
  for (int y = -1; y <= 1; y++)
    for (int x = -1; x <= 1; x++)
      sum += tile[(id.y + y) & 3][(id.x + x) & 3];
  Image[id.xy] = sum / 8;
}
