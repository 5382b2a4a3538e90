// cs_6_0
// Sizes and levels, as integers and as floats.
RWStructuredBuffer<float4> Out : register(u0);
Texture2D<float> Strip : register(t1);
RWTexture2D<float> Tall : register(u1);

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  uint4 size;
  Strip.GetDimensions(size.x, size.y);
  Tall.GetDimensions(size.z, size.w);
  Out[t] = size;
  float3 level;
  Strip.GetDimensions(0, level.x, level.y, level.z);
  Out[16 + t].xyz = level;
}
