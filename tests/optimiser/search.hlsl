// cs_6_0
// Binary search and a probe of an open hash table, through functions that return early.
cbuffer Counts : register(b0) { uint count; uint slots; };
StructuredBuffer<uint> Sorted : register(t0);
StructuredBuffer<uint2> Table : register(t1);
RWStructuredBuffer<int2> Found : register(u0);

int bisect(uint key) {
  int low = 0, high = (int)count - 1;
  while (low <= high) {
    int middle = (low + high) / 2;
    uint value = Sorted[middle];
    if (value == key) return middle;
    if (value < key) low = middle + 1; else high = middle - 1;
  }
  return -1;
}

bool probe(uint key, out uint value) {
  value = 0;
  for (uint i = 0; i < slots; ++i) {
    uint2 slot = Table[(key * 2654435761u + i) % slots];
    if (slot.x == 0) return false;
    if (slot.x != key) continue;
    value = slot.y;
    return true;
  }
  return false;
}

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint value;
  bool known = probe(id.x, value);
  Found[id.x] = int2(bisect(id.x * 3), known ? (int)value : -1);
}
