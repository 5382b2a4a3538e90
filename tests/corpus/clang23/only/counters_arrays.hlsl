// cs_6_6
// Counters of an array of buffers, and of a buffer in a struct.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint4> Words : register(u0);
RWStructuredBuffer<uint> Lists[2] : register(u1);
struct Queue { RWStructuredBuffer<uint> items; };

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  if (t == 0) {
    for (uint i = 0; i < 8; i++) {
      uint list = In[i] & 1;
      Lists[list][Lists[list].IncrementCounter()] = i;
    }
    Queue queue;
    queue.items = Lists[1];
    Words[0] = queue.items.IncrementCounter();
  }
}
