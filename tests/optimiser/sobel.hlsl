// cs_6_0
// Edge detection over a clamped 3x3 window, with a median by a sorting network.
cbuffer Size : register(b0) { int width; int height; };
StructuredBuffer<float> Image : register(t0);
RWStructuredBuffer<float2> Edges : register(u0);
static const float Across[9] = {-1, 0, 1, -2, 0, 2, -1, 0, 1};

void order(inout float a, inout float b) {
  if (a > b) { float t = a; a = b; b = t; }
}

[numthreads(4, 4, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  if ((int)id.x >= width || (int)id.y >= height) return;
  float window[9];
  for (int y = 0; y < 3; ++y)
    for (int x = 0; x < 3; ++x)
      window[y * 3 + x] = Image[clamp((int)id.y + y - 1, 0, height - 1) * width + clamp((int)id.x + x - 1, 0, width - 1)];
  float gx = 0, gy = 0;
  for (int i = 0; i < 9; ++i) {
    gx += window[i] * Across[i];
    gy += window[i] * Across[i % 3 * 3 + i / 3];
  }
  for (int pass = 0; pass < 5; ++pass)
    for (int j = 8; j > pass; --j) order(window[j - 1], window[j]);
  Edges[id.y * width + id.x] = float2(sqrt(gx * gx + gy * gy), window[4]);
}
