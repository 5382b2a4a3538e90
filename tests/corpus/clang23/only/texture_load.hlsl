// cs_6_0
// Load with and without an offset, and by subscript.
Texture2D<float4> Colour : register(t1);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  Out[t] = Colour.Load(int3(id.yx, 0)) + 2 * Colour[3 - id.xy];
  Out[16 + t] = Colour.Load(int3(id.xy / 2 + 1, 0), int2(1, -1));
}
