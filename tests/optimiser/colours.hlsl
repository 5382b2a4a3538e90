// cs_6_7
// Straight-line colour conversions with chains of conditions, between packed words.
cbuffer Grade : register(b0) { float shift; float gain; };
Buffer<uint> Packed : register(t0);
RWBuffer<uint> Graded : register(u0);

float3 toHsv(float3 c) {
  float high = max(c.r, max(c.g, c.b)), span = high - min(c.r, min(c.g, c.b));
  float hue;
  if (span == 0) hue = 0;
  else if (high == c.r) hue = (c.g - c.b) / span;
  else if (high == c.g) hue = 2 + (c.b - c.r) / span;
  else hue = 4 + (c.r - c.g) / span;
  return float3(hue < 0 ? hue + 6 : hue, high > 0 ? span / high : 0, high);
}

float3 toRgb(float3 c) {
  float f = frac(c.x), p = c.z * (1 - c.y), q = c.z * (1 - c.y * f), t = c.z * (1 - c.y * (1 - f));
  int sector = (int)c.x % 6;
  if (sector == 0) return float3(c.z, t, p);
  if (sector == 1) return float3(q, c.z, p);
  if (sector == 2) return float3(p, c.z, t);
  if (sector == 3) return float3(p, q, c.z);
  return sector == 4 ? float3(t, p, c.z) : float3(c.z, p, q);
}

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint word = Packed[id.x];
  float3 c = toHsv(float3(word & 255, word >> 8 & 255, word >> 16 & 255) / 256.0);
  bool vivid = c.y > 0.4 && c.z > 0.3;
  if (vivid || (word & 1)) c.x += shift;
  uint3 bytes = (uint3)(saturate(toRgb(c) * gain) * 255.0 + 0.37);
  Graded[id.x] = bytes.r | bytes.g << 8 | bytes.b << 16;
}
