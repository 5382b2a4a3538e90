// cs_6_0
// Values that are set on some paths only, and used only on those.
#include "common.hlsli"

struct Result { uint found; float where; };
bool find(uint key, out Result r) { for (uint i = 0; i < 8; ++i) if (Ints[i] % 8 == key) { r.found = i; r.where = Floats[i]; return true; } return false; }
[numthreads(8, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Result r;
  float3 partial;
  partial.y = t;
  bool hit = find(t, r);
  if (hit) partial.x = r.where;
  IntsOut[t] = hit ? r.found + 1 : 0;
  FloatsOut[t] = hit ? partial.x + partial.y : partial.y;
}
