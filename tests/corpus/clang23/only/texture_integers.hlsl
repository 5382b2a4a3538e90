// cs_6_6
// Signed and unsigned texels of one to three channels.
RWStructuredBuffer<uint4> Words : register(u0);
Texture2D<int3> Three : register(t1);
Texture2D<uint2> Two : register(t2);
Texture2D<int> One : register(t3);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  Words[t] = uint4(One[id.xy] >> 1, Two.Load(int3(id.yx, 0)) >> 1, Two[id.xy].y);
  Words[16 + t].xyz = Three.Load(int3(id.xy, 0));
}
