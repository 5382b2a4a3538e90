//! Transforms a vertex by the matrices in a constant buffer, for the `pixel` example to shade.
//!
//! `cargo run --example vertex -- mesh.vs.dxo`

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Result};

const FLOAT3: Type = Type::F32.vector(3);
const FLOAT4: Type = Type::F32.vector(4);

pub(crate) fn shader() -> Result<Container> {
    let b = Builder::new("vs_6_0".parse()?);
    b.fast_math(true);
    // Two row-major 4x4 matrices: object to world, and world to clip space.
    let camera = b.bind("Camera", Resource::constant_buffer(128), 0);
    let transform = |matrix: u32, vector: Value| {
        let row = |row: u32| b.load(b.bytes(camera, 64 * matrix + 16 * row, FLOAT4));
        b.vector((0..4).map(|index| b.intrinsic("llvm.dx.fdot", Type::F32, [row(index), vector])))
    };

    let position = b.load(b.input("POSITION", Format::F32.vector(3)));
    let normal = b.load(b.input("NORMAL", Format::F32.vector(3)));
    let uv = b.load(b.input("TEXCOORD", Format::F32.vector(2)));
    let instance = b.load(b.input("SV_InstanceID", Format::U32));

    let world = transform(0, b.vector([position, 1.0.into()]));
    let normal = b.swizzle(transform(0, b.vector([normal, 0.0.into()])), &[0, 1, 2]);
    let normal = b.intrinsic("llvm.dx.normalize", FLOAT3, [normal]);

    b.store(b.output("SV_Position", Format::F32.vector(4)), transform(1, world));
    b.store(b.output("NORMAL", Format::F32.vector(3)), normal);
    b.store(b.output("TEXCOORD", Format::F32.vector(2)), uv);
    b.store(b.output("LAYER", Format::U32), instance);
    b.ret(());
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: vertex OUT.dxo")?;
    Ok(std::fs::write(path, shader()?.as_bytes())?)
}
