// cs_6_2
// A sparse matrix times a vector, with rows of varying length and fields written one by one.
struct Entry { uint column; float value; };
struct Result { float sum; float largest; float smallest; uint used; };
cbuffer Scale : register(b0) { float alpha; float cutoff; };
StructuredBuffer<uint> Starts : register(t0);
StructuredBuffer<Entry> Entries : register(t1);
StructuredBuffer<float> Vector : register(t2);
RWStructuredBuffer<Result> Results : register(u0);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  float sum = 0, largest = -9, smallest = 9;
  uint used = 0;
  for (uint i = Starts[id.x]; i < Starts[id.x + 1]; ++i) {
    if (abs(Entries[i].value) < cutoff) continue;
    float term = Entries[i].value * Vector[Entries[i].column];
    sum += term * alpha;
    if (term > largest) largest = term;
    if (term < smallest) smallest = term;
    ++used;
  }
  Results[id.x].sum = sum;
  Results[id.x].largest = largest;
  Results[id.x].smallest = smallest;
  Results[id.x].used = used;
}
