//! The programs in `dxil-lowering/examples`.

use md5::{Digest, Md5};
use serde_json::json;

use super::against_dxc::assert_like_dxc;
use super::{accepted, run};
use crate::support::root;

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
