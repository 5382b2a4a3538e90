//! The programs in `dxil-lowering/examples`.

use md5::{Digest, Md5};
use serde_json::json;

use super::against_dxc::{assert_like_dxc, assert_serves_as_dxc};
use super::{accepted, listing, run};
use crate::support::root;

#[allow(dead_code)]
#[path = "../../../dxil-lowering/examples"]
mod programs {
    pub mod amplification;
    pub mod bindless;
    pub mod domain;
    pub mod geometry;
    pub mod hull;
    pub mod mesh;
    pub mod patch;
    pub mod pixel;
    pub mod ray_tracing;
    pub mod vertex;
}
use programs::patch::compute;
use programs::{amplification, bindless, domain, geometry, mesh, pixel, ray_tracing, vertex};
pub(super) use programs::{hull, patch::patch};

const SURFACE: &str = "struct Surface {
    float4 position : SV_Position; float3 normal : NORMAL; float2 uv : TEXCOORD; uint layer : LAYER;
};";

/// So the tests below show that programs written for release 0.1 still compile, and still work.
#[test]
fn the_examples_are_those_of_the_release() {
    for (name, released) in [
        ("bindless", 0x1b7f641a34928deb9b477c39d650fed8),
        ("compute", 0x6ce687f0e52ce7d0ba68b3b5a9ce9f01),
        ("patch", 0xdf138eb08fb92324942544e0a14f9be7),
        ("pixel", 0x4c654fa66585cdbe009cfe1dcf6ecc45),
        ("vertex", 0xc58387b8d7590271931e3c897af82bd1),
    ] {
        let path = root(&format!("dxil-lowering/examples/{name}.rs"));
        let text = std::fs::read_to_string(path).unwrap();
        let digest = u128::from_be_bytes(Md5::digest(text).into());
        assert!(digest == released, "keep the release's {name}.rs in tests/release, and test that");
    }
}

#[test]
fn compute_sums_each_group() {
    let numbers: Vec<u32> = (0..192).map(|n| n * n % 101).collect();
    let sums: Vec<u32> = numbers.chunks(64).map(|group| group.iter().sum()).collect();
    let buffers = json!([
        {"binding": "t0", "type": "f32", "data": numbers},
        {"binding": "u0", "type": "f32", "zeros": 3, "expect": sums},
    ]);
    run(&accepted(compute::shader().unwrap()), 3, buffers);
}

#[test]
fn patch_stores_zero_for_a_nan() {
    let mut numbers = vec![json!(1); 128];
    numbers[70] = json!("nan");
    let original = compute::shader().unwrap();
    for (shader, second) in [(patch(&original).unwrap(), json!(0)), (original, json!("nan"))] {
        let buffers = json!([
            {"binding": "t0", "type": "f32", "data": numbers},
            {"binding": "u0", "type": "f32", "data": [9, 9], "expect": [64, second]},
        ]);
        run(&accepted(shader), 2, buffers);
    }
}

#[test]
fn vertex_is_like_its_hlsl() {
    let hlsl = "cbuffer Camera : register(b0) { row_major float4x4 world, view; };
        Surface main(float3 position : POSITION, float3 normal : NORMAL, float2 uv : TEXCOORD,
                     uint instance : SV_InstanceID) {
            Surface surface = { mul(view, mul(world, float4(position, 1))),
                                normalize(mul(world, float4(normal, 0)).xyz), uv, instance };
            return surface;
        }";
    assert_like_dxc(&accepted(vertex::shader().unwrap()), &[SURFACE, hlsl].concat());
}

#[test]
fn pixel_is_like_its_hlsl() {
    let hlsl = "Texture2DArray<float4> albedo : register(t0);
        SamplerState bilinear : register(s0);
        cbuffer Light : register(b1) { float3 direction; float ambient; float3 colour; };
        float4 main(Surface surface) : SV_Target {
            float4 texel = albedo.Sample(bilinear, float3(surface.uv, surface.layer));
            clip(texel.a - 0.5);
            float facing = saturate(dot(normalize(surface.normal), direction));
            return float4(texel.rgb * (colour * facing + ambient), texel.a);
        }";
    assert_like_dxc(&accepted(pixel::shader().unwrap()), &[SURFACE, hlsl].concat());
}

#[test]
fn bindless_is_like_its_hlsl() {
    let hlsl = "cbuffer Indices : register(b0) { uint counts, first; };
        [numthreads(8, 8, 2)] void main(uint3 id : SV_DispatchThreadID) {
            RWByteAddressBuffer histogram = ResourceDescriptorHeap[counts];
            Texture2D<float3> image = ResourceDescriptorHeap[NonUniformResourceIndex(first + id.z)];
            uint bin = saturate(dot(image[id.xy], float3(0.2126, 0.7152, 0.0722))) * 255;
            histogram.InterlockedAdd(bin * 4, 1);
            uint highest = WaveActiveMax(bin);
            if (WaveIsFirstLane()) histogram.InterlockedMax(1024, highest);
        }";
    assert_like_dxc(&accepted(bindless::shader().unwrap()), hlsl);
}

#[test]
pub(super) fn geometry_is_like_its_hlsl() {
    let hlsl = "struct Sprite { float4 centre : SV_Position; float radius : RADIUS; };
        struct Vertex { float4 position : SV_Position; float2 uv : TEXCOORD; };
        [maxvertexcount(4)] void main(point Sprite sprite[1], inout TriangleStream<Vertex> stream) {
            [unroll] for (uint index = 0; index < 4; index++) {
                float2 corner = float2(index & 1, index >> 1);
                Vertex next = { sprite[0].centre + float4((corner * 2 - 1) * sprite[0].radius, 0, 0), corner };
                stream.Append(next);
            }
            stream.RestartStrip();
        }";
    let shader = accepted(geometry::shader().unwrap());
    let stores = |code: &str| code.matches("call void @dx.op.storeOutput").count();
    let vertices: Vec<_> =
        listing(&shader).split("call void @dx.op.emitStream").map(stores).collect();
    assert_eq!(vertices, [6, 6, 6, 6, 0]);
    assert_serves_as_dxc(&shader, hlsl);
}

const PATCH: &str = "struct Corner { float3 position : POSITION; };
    struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; };";

#[test]
pub(super) fn hull_is_like_its_hlsl() {
    let hlsl = r#"cbuffer Settings : register(b0) { float density; };
        Factors cut(InputPatch<Corner, 3> corners) {
            Factors factors;
            [unroll] for (uint edge = 0; edge < 3; edge++)
                factors.edges[edge] = distance(corners[(edge + 1) % 3].position, corners[(edge + 2) % 3].position) * density;
            factors.inside = (factors.edges[0] + factors.edges[1] + factors.edges[2]) / 3;
            return factors;
        }
        [domain("tri")] [partitioning("fractional_odd")] [outputtopology("triangle_cw")]
        [outputcontrolpoints(3)] [patchconstantfunc("cut")]
        Corner main(InputPatch<Corner, 3> corners, uint index : SV_OutputControlPointID) { return corners[index]; }"#;
    assert_serves_as_dxc(&accepted(hull::shader().unwrap()), &[PATCH, hlsl].concat());
}

#[test]
pub(super) fn domain_is_like_its_hlsl() {
    let hlsl = r#"Texture2D<float> heights : register(t0);
        SamplerState bilinear : register(s0);
        [domain("tri")] void main(Factors factors, OutputPatch<Corner, 3> corners, float3 weights : SV_DomainLocation,
                                  out float4 position : SV_Position, out float2 uv : TEXCOORD) {
            float3 at = corners[0].position * weights.x + corners[1].position * weights.y + corners[2].position * weights.z;
            uv = at.xy;
            position = float4(uv, at.z + heights.SampleLevel(bilinear, uv, 0), 1);
        }"#;
    assert_serves_as_dxc(&accepted(domain::shader().unwrap()), &[PATCH, hlsl].concat());
}

const SPRITES: &str =
    "struct Payload { uint sprites[32]; }; StructuredBuffer<float4> sprites : register(t0);";

#[test]
pub(super) fn amplification_is_like_its_hlsl() {
    let hlsl = "groupshared Payload payload; groupshared uint count;
        [numthreads(32, 1, 1)] void main(uint thread : SV_GroupIndex, uint sprite : SV_DispatchThreadID) {
            if (thread == 0) count = 0;
            GroupMemoryBarrierWithGroupSync();
            if (sprites[sprite].w > 0) { uint slot; InterlockedAdd(count, 1, slot); payload.sprites[slot] = sprite; }
            GroupMemoryBarrierWithGroupSync();
            DispatchMesh(count, 1, 1, payload);
        }";
    // DXC loads a structured buffer's vector from its start.
    let hlsl = [SPRITES, hlsl].concat().replace("Buffer<float4>", "Buffer<Sprite>");
    let hlsl = "struct Sprite { float x, y, z, w; };".to_owned() + &hlsl;
    assert_serves_as_dxc(&accepted(amplification::shader().unwrap()), &hlsl);
}

#[test]
pub(super) fn mesh_is_like_its_hlsl() {
    let hlsl = r#"struct Vertex { float4 position : SV_Position; float2 uv : TEXCOORD; };
        struct Face { uint owner : SPRITE; };
        [numthreads(4, 1, 1)] [outputtopology("triangle")]
        void main(uint thread : SV_GroupIndex, uint group : SV_GroupID, in payload Payload picked,
                  out vertices Vertex points[4], out primitives Face faces[2], out indices uint3 corners[2]) {
            SetMeshOutputCounts(4, 2);
            uint index = picked.sprites[group];
            float4 sprite = sprites[index];
            float2 corner = float2(thread & 1, thread >> 1);
            points[thread].position = float4(sprite.xy + (corner * 2 - 1) * sprite.w, sprite.z, 1);
            points[thread].uv = corner;
            if (thread < 2) { corners[thread] = uint3(thread * 3, 2 - thread, thread + 1); faces[thread].owner = index; }
        }"#;
    assert_serves_as_dxc(&accepted(mesh::shader().unwrap()), &[SPRITES, hlsl].concat());
}

#[test]
pub(super) fn ray_tracing_is_like_its_hlsl() {
    let hlsl = r#"RaytracingAccelerationStructure scene : register(t0);
        RWTexture2D<float4> image : register(u0);
        struct Payload { float4 colour; };
        [shader("raygeneration")] void generate() {
            uint2 pixel = DispatchRaysIndex().xy;
            RayDesc ray = { float2(pixel) / DispatchRaysDimensions().xy, 0, 0, 0, 0, 1, 100 };
            Payload payload = (Payload)0;
            TraceRay(scene, 0, 0xff, 0, 1, 0, ray, payload);
            image[pixel] = payload.colour;
        }
        [shader("closesthit")] void shade(inout Payload payload, BuiltInTriangleIntersectionAttributes hit) {
            payload.colour = float4(hit.barycentrics, 0, 1);
        }
        [shader("miss")] void sky(inout Payload payload) { payload.colour = float4(0.25, 0.5, 1, 1); }
        TriangleHitGroup triangles = { "", "shade" };
        RaytracingShaderConfig sizes = { 16, 8 };
        RaytracingPipelineConfig depth = { 1 };"#;
    assert_serves_as_dxc(&accepted(ray_tracing::shader().unwrap()), hlsl);
}
