// cs_6_0
// The mips subscript, at a constant level and at one from a buffer.
StructuredBuffer<uint> In : register(t0);
Texture2D<float4> Colour : register(t1);
Texture2D<float> Height : register(t2);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  Out[t] = Colour.mips[0][id.yx];
  Out[16 + t] = Height.mips[In[t] >> 8][id.xy];
}
