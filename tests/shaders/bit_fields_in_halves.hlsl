// cs_6_2 -enable-16bit-types
// Bit fields of one byte, in elements that are no whole number of words.
#include "common.hlsli"
struct Fields { uint16_t a : 8; uint16_t b : 8; uint16_t c; uint16_t d; };
StructuredBuffer<Fields> Packed : register(t5);

[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  IntsOut[t] = Packed[t].a;
  IntsOut[t + 8] = Packed[t].b;
}
