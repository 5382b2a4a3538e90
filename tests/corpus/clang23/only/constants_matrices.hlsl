// cs_6_0
// Matrices in both kinds of constant buffer.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<float4> Out : register(u0);
struct Camera { float4x4 view; float2x3 skew; float last; float3x3 turn; };
struct Joint { float3x2 spin; row_major float2x3 shear; };
ConstantBuffer<Camera> camera : register(b0);
cbuffer Bones : register(b1) { float3x4 bones[2]; float3x2 warp; Joint joints[2]; };

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID, uint t : SV_GroupIndex) {
  float4 position = float4(id, 1);
  Out[t] = mul(camera.view, position) + camera.last + camera.skew[1].xyzz;
  Out[16 + t] = float4(mul(bones[In[t] & 1], position), warp[t % 3][1] + camera.skew._m01);
  Out[t].xyz += mul(camera.turn, position.xyw);
  float2x3 skew = camera.skew;
  Out[16 + t].xy += mul(position.xyw, joints[In[0] & 1].spin) + mul(skew, position.wxy) + mul(joints[1].shear, position.ywx);
}
