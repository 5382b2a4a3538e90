// cs_6_0
// ConstantBuffer<T>, with padding, arrays and a nested struct.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<float4> Out : register(u0);
struct Light { float3 direction; float power; float2 range; };
struct Scene { float scale; float2 shift; float weights[3]; Light lights[2]; float4 tint; };
ConstantBuffer<Scene> scene : register(b0);

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  Light light = scene.lights[In[t] & 1];
  Out[t] = float4(light.direction * light.power, light.range.y) + scene.tint;
  Out[16 + t] = float4(scene.shift, scene.scale, scene.weights[t % 3]);
}
