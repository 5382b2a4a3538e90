// cs_6_2 -enable-16bit-types
// Texels of 16 bits, loaded, sampled and stored.
SamplerState Linear : register(s0);
RWStructuredBuffer<float4> Out : register(u0);
Texture2D<half4> Source : register(t1);
Texture2D<uint16_t> Counts : register(t2);
RWTexture2D<half2> Target : register(u1);

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float2 uv = (id.xy + float2(0.25, 0.75)) / 4;
  half4 texel = Source.SampleLevel(Linear, uv, 0);
  Target[id.xy] = texel.zx + Source[id.yx].yw;
  Out[t] = Counts.Load(int3(id.xy, 0));
}
