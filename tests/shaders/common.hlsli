// The buffers that every shader here may use. inputs.json has their contents.
StructuredBuffer<uint> Ints : register(t0);
StructuredBuffer<float> Floats : register(t1);
RWStructuredBuffer<uint> IntsOut : register(u0);
RWStructuredBuffer<float> FloatsOut : register(u1);
cbuffer Settings : register(b0) { uint4 Scale; };
