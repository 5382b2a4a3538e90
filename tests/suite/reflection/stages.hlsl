// Every graphics stage. They fit one another, until a macro is defined.
#ifndef POINTS
#define POINTS 3
#endif
#ifndef CONSTANT
#define CONSTANT BULGE
#endif
#ifndef WORDS
#define WORDS 1
#endif

struct Vertex { float4 position : SV_Position; float2 uv : TEXCOORD0; };
struct Patch { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float bulge : CONSTANT; };
struct Payload { uint words[WORDS]; };

void vs(out Vertex v) {
  v.position = 0;
  v.uv.x = 1;
#ifndef HALF_WRITTEN
  v.uv.y = 1;
#endif
}

Patch constants() { return (Patch)1; }

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_ccw")]
[outputcontrolpoints(3)] [patchconstantfunc("constants")]
Vertex hs(InputPatch<Vertex, 3> points, uint i : SV_OutputControlPointID) { return points[i]; }

[domain("tri")]
Vertex ds(Patch patch, OutputPatch<Vertex, POINTS> points) { return points[patch.bulge]; }

[maxvertexcount(1)]
#ifdef LINES
void gs(line Vertex v[2], inout PointStream<Vertex> stream) { stream.Append(v[0]); }
#else
void gs(triangle Vertex v[3], inout PointStream<Vertex> stream) { stream.Append(v[0]); }
#endif

[numthreads(1, 1, 1)]
void as() { Payload payload = (Payload)0; DispatchMesh(1, 1, 1, payload); }

// Not in the pixel shader's order.
struct MeshVertex { float2 uv : TEXCOORD0; float4 position : SV_Position; };

[numthreads(1, 1, 1)] [outputtopology("triangle")]
void ms(in payload Payload payload, out vertices MeshVertex v[3], out indices uint3 t[1]) {
  SetMeshOutputCounts(3, 1);
  v[0] = (MeshVertex)payload.words[0];
  t[0] = 0;
}

#ifdef PRIMITIVE
float4 ps(Vertex v, uint id : SV_PrimitiveID) : SV_Target { return id; }
#else
float4 ps(Vertex v) : SV_Target { return v.uv.xyxy; }
#endif
