// cs_6_0
// Cloth: springs to four neighbours, integrated in steps through structs and methods.
struct Node { float4 position; float4 velocity; };
struct State {
  float3 x, v;
  void advance(float3 force, float dt) { v += force * dt; x += v * dt; }
};
cbuffer Cloth : register(b0) { float stiffness; float rest; float dt; float steps; };
StructuredBuffer<Node> Before : register(t0);
RWStructuredBuffer<Node> After : register(u0);
static const int2 Around[4] = {int2(1, 0), int2(-1, 0), int2(0, 1), int2(0, -1)};

bool inside(int2 p) { return p.x >= 0 && p.y >= 0 && p.x < 4 && p.y < 4; }

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint at = id.y * 4 + id.x;
  State s = {Before[at].position.xyz, Before[at].velocity.xyz};
  for (int step = 0; step < (int)steps; ++step) {
    float3 force = float3(0, -9.8, 0) - 0.1 * s.v;
    for (int n = 0; n < 4; ++n) {
      int2 other = (int2)id.xy + Around[n];
      if (!inside(other)) continue;
      float3 d = Before[other.y * 4 + other.x].position.xyz - s.x;
      force += normalize(d) * (length(d) - rest) * stiffness;
    }
    s.advance(force, dt);
    if (s.x.y < -0.5) { s.x.y = -0.5; s.v.y = -s.v.y * 0.5; }
  }
  After[at].position = float4(s.x, 1);
  After[at].velocity.x = s.v.x;
  After[at].velocity.y = s.v.y;
  After[at].velocity.z = s.v.z;
}
