// cs_6_0
// Whole texels, read and written.
Texture2D<float4> Colour : register(t1);
RWStructuredBuffer<float4> Out : register(u0);
RWTexture2D<float4> Image : register(u1);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  Out[t] = Image[id.yx].wzyx;
  Image[id.yx] += Colour[id.xy] * 2 + t;
}
