// cs_6_6
// An array of ConstantBuffer<T>, and one copied whole.
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<float4> Out : register(u0);
struct Draw { float4 colour; float2 size; };
ConstantBuffer<Draw> draws[3] : register(b0);

float area(Draw draw) { return draw.size.x * draw.size.y; }

[numthreads(4, 4, 1)]
void main(uint t : SV_GroupIndex) {
  Draw first = draws[0];
  Out[t] = draws[In[0] % 3].colour * area(first);
  Out[16 + t] = draws[NonUniformResourceIndex(t % 3)].size.xyxy + area(draws[2]);
}
