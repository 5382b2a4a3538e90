// cs_6_0
// Methods, inheritance and templates.
#include "common.hlsli"

struct Shape { float size; float area() { return size * size; } void grow(float by) { size += by; } };
struct Box : Shape { float depth; float volume() { return area() * depth; } };
template <typename T> T twice(T x) { return x + x; }
[numthreads(4, 1, 1)]
void main(uint t : SV_GroupIndex) {
  Box boxes[2];
  boxes[0].size = Floats[t]; boxes[0].depth = 2; boxes[1].size = 1; boxes[1].depth = Floats[t + 1];
  boxes[t & 1].grow(0.5);
  FloatsOut[t] = twice(boxes[0].volume()) + boxes[1].volume();
  IntsOut[t] = twice(uint2(t, Ints[t])).y;
}
