// cs_6_0
// Padded matrices in a constant buffer's struct, whose loads Clang's optimiser cuts down and merges.
RWStructuredBuffer<int> Out : register(u0);
struct Inner { int2x2 spin; int count; };
struct Scene {
  int first;
  int3x3 left, right;
  int2x3 skew;
  row_major int3x2 shear;
  int3x4 wide;
  int2 pairs[3];
  int singles[3];
  Inner inner[2];
  int64_t3x2 big;
};
ConstantBuffer<Scene> scene : register(b0);

[numthreads(2, 1, 1)]
void main(uint t : SV_GroupIndex) {
  uint at = 16 * t;
  Out[at] = scene.skew[1][1];
  Out[at + 1] = scene.left[2][1];
  Out[at + 2] = scene.shear[2][1];
  Out[at + 3] = scene.right[t][t + 1];
  Out[at + 4] = t ? scene.left[1][2] : scene.right[2][2];
  Out[at + 5] = t ? scene.first : scene.skew[0][2];
  Out[at + 6] = scene.inner[t].spin[1][1];
  int2x2 corner = (int2x2)scene.wide;
  Out[at + 7] = dot(corner[0], corner[1]);
  Out[at + 8] = scene.big[0][1] >> 9;
  Out[at + 9] = scene.shear._m10;
  Out[at + 10] = scene.pairs[2][1];
  Out[at + 11] = scene.pairs[1][t];
  Out[at + 12] = scene.pairs[t].y;
  Out[at + 13] = scene.singles[t + 1];
}
