// cs_6_0
// Resources as members of global structs, of their bases and of arrays of them.
RWStructuredBuffer<float4> Out : register(u0);
struct Inputs { Buffer<float> scale; Texture2D<float4> map; };
struct Pass : Inputs { Buffer<float> bias; };
Pass first : register(t1);
Inputs more[2] : register(t4);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  Out[t] = first.map[id.xy] * first.scale[t] + first.bias[t];
  Out[16 + t] = more[1].map[id.yx] + more[0].scale[t];
}
