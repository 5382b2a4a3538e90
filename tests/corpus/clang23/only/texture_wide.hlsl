// cs_6_0
// Texels of 64 bits, which take two channels for each lane.
RWStructuredBuffer<uint4> Words : register(u0);
Texture2D<uint64_t> Longs : register(t1);
Texture2D<double> Doubles : register(t2);
RWTexture2D<uint64_t> Target : register(u1);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  uint low, high;
  asuint(Doubles.Load(int3(id.yx, 0)), low, high);
  Words[t] = uint4(low, high, 0, 1);
  Target[id.xy] = Longs.Load(int3(id.xy, 0)) * 3 + Longs[id.yx];
}
