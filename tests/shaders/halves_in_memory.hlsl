// cs_6_2 -enable-16bit-types
// Halves and shorts in arrays, structs and buffers.
#include "common.hlsli"

struct Texel { half2 uv; uint16_t id; int16_t bias; };
static Texel texels[4];
RWStructuredBuffer<Texel> Texels : register(u2);
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Texel x = {half2(Floats[t], t), (uint16_t)Ints[t], (int16_t)(t - 2)};
  texels[t] = x;
  half steps[3] = {0.5, 1.5, x.uv.x};
  Texel y = texels[Scale.x == 3 ? t : 0];
  Texels[t] = y;
  FloatsOut[t] = y.uv.x + steps[t % 3];
  IntsOut[t] = y.id * y.bias;
}
