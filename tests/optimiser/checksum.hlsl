// cs_6_6
// A bitwise CRC, a block cipher's rounds and interleaved coordinates.
StructuredBuffer<uint4> Words : register(t0);
RWStructuredBuffer<uint4> Sums : register(u0);

uint crc(uint state, uint word) {
  state ^= word;
  for (int bit = 0; bit < 32; ++bit) {
    if (state & 1) state = (state >> 1) ^ 0xedb88320u; else state >>= 1;
  }
  return state;
}

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  uint4 words = Words[id.x];
  uint state = ~0u;
  for (int i = 0; i < 4; ++i) state = crc(state, words[i]);
  uint2 v = words.xy;
  uint sum = 0;
  for (int turn = 0; turn < 16; ++turn) {
    sum += 0x9e3779b9u;
    v.x += ((v.y << 4) + words.z) ^ (v.y + sum) ^ ((v.y >> 5) + words.w);
    v.y += ((v.x << 4) + words.w) ^ (v.x + sum) ^ ((v.x >> 5) + words.z);
  }
  uint code = 0;
  for (uint b = 0; b < 8; ++b) code |= ((words.x >> b) & 1) << (2 * b) | ((words.y >> b) & 1) << (2 * b + 1);
  Sums[id.x] = uint4(~state, v, code);
}
