// cs_6_0
// Stores that the optimiser merges into one, through a choice of pointers.
StructuredBuffer<uint> In : register(t0);
Texture2D<float4> Colour : register(t1);
RWStructuredBuffer<float4> Out : register(u0);
RWTexture2D<float4> Image : register(u1);
RWTexture2D<float4> Other : register(u2);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float4 value = Colour[id.xy];
  if (In[t] & 1)
    Image[id.xy] = value;
  else if (In[t] & 2)
    Other[id.yx] = value + 1;
  else
    Out[t] = value + 2;
}
