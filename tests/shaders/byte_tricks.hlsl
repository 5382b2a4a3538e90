// cs_6_0
// Byte and short arithmetic, which the optimiser narrows to i8 and i16.
#include "common.hlsli"

[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint a = Ints[t] & 0xff, b = (Ints[t + 8] & 0x7f) + 1, c = Ints[t + 16] & 0xffff;
  IntsOut[t] = a / b + (a % b << 8) + (c / (b + 3) << 16);
  int s = (int)(Ints[t] * 37 << 24) >> 24, w = (int)(c * 911 << 16) >> 16;
  IntsOut[t + 8] = s / 3 + w % 7 + min(a, b) + countbits(c) + max(s, -5);
  IntsOut[t + 16] = min(a + (Ints[t + 1] & 0xff), 255u) | (c >> 8 | c << 8 & 0xff00) << 8;
  switch (Ints[t] & 0xff) { case 3: IntsOut[t + 24] = 1; break; case 200: IntsOut[t + 25] += 0; break; default: IntsOut[t + 32] = a; }
}
