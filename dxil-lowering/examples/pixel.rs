//! Textures and lights what the `vertex` example puts out.
//!
//! `cargo run --example pixel -- mesh.ps.dxo`

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Result};

const FLOAT3: Type = Type::F32.vector(3);

pub(crate) fn shader() -> Result<Container> {
    let b = Builder::new("ps_6_0".parse()?);
    b.fast_math(true);
    let layers = Resource::texture(TextureKind::Texture2DArray, Format::F32.vector(4));
    let albedo = b.bind("albedo", layers, 0);
    let sampler = b.bind("bilinear", Resource::sampler(), 0);
    let light = b.bind("Light", Resource::constant_buffer(28), 1);
    let direction = b.load(b.bytes(light, 0, FLOAT3));
    let ambient = b.load(b.bytes(light, 12, Type::F32));
    let colour = b.load(b.bytes(light, 16, FLOAT3));

    // The inputs repeat the vertex shader's outputs, in their order, so that both are packed alike.
    b.input("SV_Position", Format::F32.vector(4));
    let normal = b.load(b.input("NORMAL", Format::F32.vector(3)));
    let uv = b.load(b.input("TEXCOORD", Format::F32.vector(2)));
    let layer = b.convert_unsigned(b.load(b.input("LAYER", Format::U32)), Type::F32);

    let texel = b.sample(albedo, sampler, b.vector([uv, layer]), Sampling::new());
    let alpha = b.extract(texel, 3);
    b.dx().discard(b.compare(Compare::Flt, alpha, 0.5));

    let normal = b.intrinsic("llvm.dx.normalize", FLOAT3, [normal]);
    let facing = b.dx().saturate(b.intrinsic("llvm.dx.fdot", Type::F32, [normal, direction]));
    let lit = b.mul(b.swizzle(texel, &[0, 1, 2]), b.add(b.mul(colour, facing), ambient));
    b.store(b.output("SV_Target", Format::F32.vector(4)), b.vector([lit, alpha]));
    b.ret(());
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: pixel OUT.dxo")?;
    Ok(std::fs::write(path, shader()?.as_bytes())?)
}
