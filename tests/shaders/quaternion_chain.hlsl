// cs_6_9
// Quaternion products through inout vectors and swizzles, at SM 6.9.
#include "common.hlsli"

void rotate(inout float4 q, float4 by) { q = float4(q.w * by.xyz + by.w * q.xyz + cross(q.xyz, by.xyz), q.w * by.w - dot(q.xyz, by.xyz)); }
void swap(inout float2 v) { v = v.yx; }
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  float4 q = float4(0, 0, 0, 1);
  for (uint i = 0; i <= t; ++i) { rotate(q, normalize(float4(Floats[i], Floats[i + 1], 1, 2))); swap(q.zx); }
  for (uint lane = 0; lane < 4; ++lane) FloatsOut[t * 4 + lane] = q[lane];
}
