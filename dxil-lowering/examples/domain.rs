//! Places the points that the tessellator makes for the `hull` example, and lifts them by a height map.
//!
//! `cargo run --example domain -- terrain.ds.dxo`

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Result};

pub(crate) fn shader() -> Result<Container> {
    let b = Builder::new("ds_6_0".parse()?);
    b.fast_math(true);
    b.domain(Domain::Triangle, 3);
    let heights = b.bind("heights", Resource::texture(TextureKind::Texture2D, Format::F32), 0);
    let sampler = b.bind("bilinear", Resource::sampler(), 0);

    // The patch constants are declared as the hull shader declares them, read or not.
    b.patch_constant(Semantic::new("SV_TessFactor").rows(3), Format::F32);
    b.patch_constant("SV_InsideTessFactor", Format::F32);
    let corners = b.input("POSITION", Format::F32.vector(3));
    let weights = b.load(b.input("SV_DomainLocation", Format::F32.vector(3)));

    let weighted = |index: u32| b.mul(b.load(b.member(corners, index)), b.extract(weights, index));
    let point = b.add(b.add(weighted(0), weighted(1)), weighted(2));
    let uv = b.swizzle(point, &[0, 1]);
    let height = b.sample(heights, sampler, uv, Sampling::new().level(0.0));

    let position = b.vector([uv, b.add(b.extract(point, 2), height), 1.0.into()]);
    b.store(b.output("SV_Position", Format::F32.vector(4)), position);
    b.store(b.output("TEXCOORD", Format::F32.vector(2)), uv);
    b.ret(());
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: domain OUT.dxo")?;
    Ok(std::fs::write(path, shader()?.as_bytes())?)
}
