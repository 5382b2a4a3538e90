// cs_6_0
// A stack of structs with mixed members, pushed and popped at run time.
#include "common.hlsli"

struct Frame { uint node; float cost; int2 span; };
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Frame stack[6];
  uint top = 0, visited = 0;
  float total = 0;
  Frame root = {1, Floats[t], int2(0, 9)};
  stack[top++] = root;
  while (top > 0) {
    Frame f = stack[--top];
    total += f.cost; visited = visited * 3 + f.node + f.span.y;
    if (f.node < 4 + t && top < 4) {
      Frame l = f; l.node *= 2; l.span.y = (f.span.x + f.span.y) / 2; stack[top++] = l;
      l.node++; l.cost *= 0.5; stack[top++] = l;
    }
  }
  IntsOut[t] = visited; FloatsOut[t] = total;
}
