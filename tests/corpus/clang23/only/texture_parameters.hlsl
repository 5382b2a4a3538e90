// cs_6_0
// Textures and samplers as parameters, locals and members, with implicit registers.
RWStructuredBuffer<float4> Out : register(u0);
Texture2D<float4> Base;
Texture2D<float4> Detail;
SamplerState Filter;

struct Material {
  Texture2D<float4> map;
  SamplerState filter;
  float4 at(float2 where) { return map.SampleLevel(filter, where, 0); }
};

float4 corner(Texture2D<float4> map) { return map[uint2(3, 3)]; }

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  Material material;
  material.map = Detail;
  material.filter = Filter;
  Texture2D<float4> local = Base;
  Out[t] = material.at(uv) + corner(local) * corner(Detail);
}
