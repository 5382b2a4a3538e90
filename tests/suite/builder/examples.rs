//! The programs in `dxil-lowering/examples`.

use serde_json::json;

use super::against_dxc::assert_like_dxc;
use super::{accepted, run};

#[allow(dead_code)]
#[path = "../../../dxil-lowering/examples"]
mod programs {
    pub mod bindless;
    pub mod patch;
    pub mod pixel;
    pub mod vertex;
}
use programs::patch::compute;
pub(super) use programs::patch::patch;
use programs::{bindless, pixel, vertex};

const SURFACE: &str = "struct Surface {
    float4 position : SV_Position; float3 normal : NORMAL; float2 uv : TEXCOORD; uint layer : LAYER;
};";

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
