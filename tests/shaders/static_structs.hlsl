// cs_6_0
// Static structs with arrays inside, copied whole.
#include "common.hlsli"

struct Cell { float2 at; uint counts[3]; uint tag; };
static Cell cells[4] = (Cell[4])0;
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Cell c = (Cell)0;
  c.at = float2(Floats[t], t); c.counts[t % 3] = Ints[t]; c.tag = t * 5;
  cells[t] = c;
  cells[3 - t].counts[1] = 9;
  Cell n = cells[(t + Scale.x + 1) & 3];
  IntsOut[t] = n.counts[(t + 1) % 3] + n.tag + cells[3 - t].counts[Ints[t] % 3];
  FloatsOut[t] = n.at.x * n.at.y;
}
