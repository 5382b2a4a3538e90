// cs_6_0
// An interpreter of a stack machine: a switch in a loop, with a local array.
StructuredBuffer<uint> Program : register(t0);
RWStructuredBuffer<int> Results : register(u0);

[numthreads(8, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  int stack[8];
  for (int i = 0; i < 8; ++i) stack[i] = i + (int)id.x;
  uint top = 2;
  bool running = true;
  for (uint at = id.x; running && at < 40; ++at) {
    uint word = Program[at];
    int a = stack[top % 8], b = stack[(top - 1) % 8];
    switch (word % 8) {
    case 0: case 1: stack[++top % 8] = (int)(word / 8); break;
    case 2: stack[--top % 8] = a + b; break;
    case 3: stack[--top % 8] = a * b; break;
    case 4: if (a < b) ++at; break;
    case 5: stack[top % 8] = b != 0 ? a / b : 0; break;
    case 6: continue;
    default: running = word < 56;
    }
    if (top == 0) top = 8;
  }
  Results[id.x] = stack[top % 8];
}
