// cs_6_0
// Slices of a texture array.
StructuredBuffer<uint> In : register(t0);
Texture2DArray<float4> Layers : register(t3);
RWStructuredBuffer<float4> Out : register(u0);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  Out[t] = Layers.Load(int4(id.xy, In[t] & 1, 0)) - Layers[uint3(id.yx, 1)];
  Out[16 + t] = Layers.Load(int4(id.xy / 2, 1, 0), int2(2, 1));
}
