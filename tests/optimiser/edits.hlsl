// cs_6_0
// The edit distance of two short strings by rows of a table, and an insertion sort.
StructuredBuffer<uint> Text : register(t0);
RWStructuredBuffer<uint2> Results : register(u0);

[numthreads(4, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint row[9];
  for (uint j = 0; j <= 8; ++j) row[j] = j;
  for (uint i = 1; i <= 6 + id.x; ++i) {
    uint diagonal = row[0];
    row[0] = i;
    for (uint k = 1; k <= 8; ++k) {
      uint above = row[k];
      row[k] = min(min(above, row[k - 1]) + 1, diagonal + (Text[8 + i] == Text[id.x + k] ? 0 : 1));
      diagonal = above;
    }
  }
  uint keys[8];
  for (int n = 0; n < 8; ++n) {
    uint key = Text[id.x * 4 + n];
    int at = n;
    while (at > 0 && keys[at - 1] > key) { keys[at] = keys[at - 1]; --at; }
    keys[at] = key;
  }
  Results[id.x] = uint2(row[8], keys[3] * 16 + keys[6]);
}
