// cs_6_6
// Arrays of resources with two dimensions or no bound, and a row as a parameter.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint4> Words : register(u0);
RWBuffer<uint> Grid[2][2] : register(u1);
Buffer<uint> Pool[] : register(t1);

uint both(RWBuffer<uint> row[2], uint at) { return row[0][at] + 2 * row[1][at]; }

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  Words[t] = uint4(both(Grid[1], t), both(Grid[In[0] & 1], t), Pool[NonUniformResourceIndex(t % 3)][t], 0);
  Grid[0][NonUniformResourceIndex(t & 1)][t] = t;
}
