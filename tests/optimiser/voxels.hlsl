// cs_6_0
// Steps rays through a grid until one hits or leaves it, and solves a small system.
StructuredBuffer<uint> Solid : register(t0);
RWStructuredBuffer<float4> Hits : register(u0);

bool trace(float2 origin, float2 direction, out float t) {
  int2 cell = (int2)floor(origin), stride = (int2)sign(direction);
  float2 delta = abs(1.0 / direction);
  float2 next = (select(direction > 0, 1.0 - frac(origin), frac(origin))) * delta;
  t = 0;
  for (int i = 0; i < 24; ++i) {
    if (any(cell < 0) || any(cell >= 16)) break;
    if (Solid[cell.y] >> cell.x & 1) return true;
    if (next.x < next.y) { t = next.x; next.x += delta.x; cell.x += stride.x; }
    else { t = next.y; next.y += delta.y; cell.y += stride.y; }
  }
  return false;
}

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float angle = 0.1 + id.x * 0.39, t;
  float4 result = -1;
  if (trace(float2(7.3, 8.6), float2(cos(angle), sin(angle)), t)) {
    float m[3][4];
    for (int r = 0; r < 3; ++r)
      for (int c = 0; c < 4; ++c) m[r][c] = r == c ? 4 + t : angle / (1 + r + c);
    for (int pivot = 0; pivot < 3; ++pivot)
      for (int other = 0; other < 3; ++other) {
        if (other == pivot) continue;
        float factor = m[other][pivot] / m[pivot][pivot];
        for (int k = pivot; k < 4; ++k) m[other][k] -= factor * m[pivot][k];
      }
    result = float4(m[0][3] / m[0][0], m[1][3] / m[1][1], m[2][3] / m[2][2], t);
  }
  Hits[id.x] = result;
}
