// cs_6_0
// Choices between local, static and group-shared arrays.
#include "common.hlsli"

static const uint Primes[6] = {2, 3, 5, 7, 11, 13};
static const uint Squares[6] = {0, 1, 4, 9, 16, 25};
groupshared uint ping[8], pong[8];
[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint a[4] = {1, 2, 3, Ints[t]}, b[4] = {t, 7, 8, 9};
  if (t & 1) a[Ints[t] & 3] += 5; else b[Ints[t + 1] & 3] += 5;
  ping[t] = t & 2 ? Primes[t % 6] : Squares[Ints[t] % 6];
  pong[t] = 0;
  for (uint pass = 0; pass < Scale.x; ++pass) {
    GroupMemoryBarrierWithGroupSync();
    if (pass & 1) ping[t] = pong[(t + 1) & 7] + 1; else pong[t] = ping[(t + 3) & 7] * 2;
  }
  IntsOut[t] = ping[t] + pong[t] * 100;
  IntsOut[8 + t] = a[t & 3] * 1000 + b[(t >> 1) & 3];
}
