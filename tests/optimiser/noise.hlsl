// cs_6_0
// Octaves of value noise, and the nearest of the jittered points around a cell.
RWStructuredBuffer<float2> Heights : register(u0);

float hash(int2 p) {
  uint h = (uint)p.x * 374761393u + (uint)p.y * 668265263u;
  h = (h ^ (h >> 13)) * 1274126177u;
  return (float)((h ^ (h >> 16)) & 0xffffu) / 65536.0;
}

float noise(float2 p) {
  int2 cell = (int2)floor(p);
  float2 f = frac(p);
  f = f * f * (3.0 - 2.0 * f);
  return lerp(lerp(hash(cell), hash(cell + int2(1, 0)), f.x), lerp(hash(cell + int2(0, 1)), hash(cell + int2(1, 1)), f.x), f.y);
}

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float2 p = (float2)id.xy * 0.375;
  float height = 0, amplitude = 0.5;
  for (int octave = 0; octave < 5; ++octave) {
    height += amplitude * noise(p * exp2((float)octave));
    amplitude *= 0.5;
  }
  float nearest = 8;
  for (int y = -1; y <= 1; ++y)
    for (int x = -1; x <= 1; ++x) {
      int2 cell = (int2)floor(p) + int2(x, y);
      nearest = min(nearest, distance(p, (float2)cell + hash(cell)));
    }
  Heights[id.y * 4 + id.x] = float2(height, nearest);
}
