//! Makes two triangles of the sprite that the `amplification` example has picked for this group.
//!
//! `cargo run --example mesh -- sprites.ms.dxo`

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Result};

pub(crate) fn shader() -> Result<Container> {
    let b = Builder::new("ms_6_5".parse()?);
    b.fast_math(true);
    b.threads([4, 1, 1]);
    b.mesh(Topology::Triangles, 4, 2);
    let sprites = b.bind("sprites", Resource::structured_buffer(16), 0);
    let payload = b.payload(b.structure("Payload", &[b.array(Type::I32, 32)]));

    // An output is an array over the vertices, or over the primitives.
    let positions = b.output("SV_Position", Format::F32.vector(4));
    let uvs = b.output("TEXCOORD", Format::F32.vector(2));
    let owners = b.primitive_output("SPRITE", Format::U32);
    b.dx().set_mesh_output_counts(4, 2);

    let thread = b.load(b.input("SV_GroupIndex", Format::U32));
    let group = b.load(b.input("SV_GroupID", Format::U32));
    let index = b.load(b.member(b.member(payload, 0), group));
    let sprite = b.load(b.field(sprites, index, 0, Type::F32.vector(4)));

    let corner = b.vector([b.and(thread, 1), b.lshr(thread, 1)]);
    let corner = b.convert_unsigned(corner, Type::F32.vector(2));
    let offset = b.mul(b.sub(b.mul(corner, 2.0), 1.0), b.extract(sprite, 3));
    let xy = b.add(b.swizzle(sprite, &[0, 1]), offset);
    b.store(b.member(positions, thread), b.vector([xy, b.extract(sprite, 2), 1.0.into()]));
    b.store(b.member(uvs, thread), corner);

    b.if_then(b.compare(Compare::Ult, thread, 2), || {
        b.dx().emit_indices(thread, b.mul(thread, 3), b.sub(2, thread), b.add(thread, 1));
        b.store(b.member(owners, thread), index);
    });
    b.ret(());
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: mesh OUT.dxo")?;
    Ok(std::fs::write(path, shader()?.as_bytes())?)
}
