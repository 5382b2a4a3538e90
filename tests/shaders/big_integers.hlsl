// cs_6_3
// Multi-word multiplication with 64-bit carries.
#include "common.hlsli"

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint product[6] = {0, 0, 0, 0, 0, 0};
  for (uint i = 0; i < Scale.x; ++i) {
    uint64_t carry = 0;
    for (uint j = 0; j < 3; ++j) {
      carry += (uint64_t)(Ints[i + t] * 0x9e3779b9) * (Ints[j + 8] * 0x85ebca6b) + product[i + j];
      product[i + j] = (uint)carry; carry >>= 32;
    }
    product[i + 3] = (uint)carry;
  }
  for (uint k = 0; k < 6; ++k) IntsOut[t * 6 + k] = product[k];
}
