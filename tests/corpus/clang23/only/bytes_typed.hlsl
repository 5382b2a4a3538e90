// cs_6_2 -enable-16bit-types
// Byte-address buffers, with loads and stores of vectors and structs.
RWStructuredBuffer<uint4> Words : register(u0);
struct Pair { float2 position; uint16_t low; uint16_t high; };
ByteAddressBuffer Source : register(t1);
RWByteAddressBuffer Target : register(u1);

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  Pair pair = Source.Load<Pair>(4 * t);
  pair.high = pair.low + uint16_t(t);
  Target.Store<Pair>(12 * t, pair);
  uint size;
  Source.GetDimensions(size);
  Words[t] = uint4(Source.Load3(4 * t), size);
}
