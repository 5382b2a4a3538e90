// cs_6_0
// Swizzles, rows and elements of a matrix, at varying indices.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint4> Words : register(u0);

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  int3x3 m = int3x3(1, 2, 3, 4, 5, 6, 7, 8, t);
  m._m01_m12 = int2(In[t] & 15, -1);
  m[t % 3] = m[(t + 1) % 3].zyx * 2;
  m[In[t] % 3][t & 1] += 100;
  int2x2 cut = (int2x2)m;
  bool2x2 odd = (bool2x2)cut;
  Words[t] = uint4(m._11_22_33, odd[t & 1][1]);
  Words[16 + t] = uint4(cut[0], m[2].xy);
}
