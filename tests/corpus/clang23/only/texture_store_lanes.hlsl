// cs_6_6
// Parts of a texel, at constant and varying lanes.
StructuredBuffer<uint> In : register(t0);
Texture2D<float4> Colour : register(t1);
RWStructuredBuffer<float4> Out : register(u0);
RWTexture2D<float4> Image : register(u1);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  Image[id.xy].y = t;
  Image[id.xy].wx = Colour[id.xy].xy;
  Out[t] = Image[id.xy][In[t] & 3];
}
