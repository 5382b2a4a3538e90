// cs_6_0
// A short kernel without loops, where there is little to gain.
cbuffer Params : register(b0) { uint count; uint mode; };
StructuredBuffer<int> A : register(t0);
StructuredBuffer<int> B : register(t1);
RWStructuredBuffer<int> C : register(u0);

[numthreads(16, 1, 1)]
void main(uint3 id : SV_DispatchThreadID) {
  if (id.x >= count) return;
  int a = A[id.x], b = B[id.x];
  if (a > 20 || (mode == 1 && b < 9)) C[id.x] = a - b / 4;
  else if (a != b) C[id.x] = a % 3 == 0 ? a : b;
}
