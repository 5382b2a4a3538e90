//! Turns each point into a square sprite.
//!
//! `cargo run --example geometry -- sprites.gs.dxo`

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Result};

pub(crate) fn shader() -> Result<Container> {
    let b = Builder::new("gs_6_0".parse()?);
    b.fast_math(true);
    b.geometry(Primitive::Point, Topology::Triangles, 4);

    // An input is an array over the primitive's vertices, of which a point has one.
    let centre = b.load(b.member(b.input("SV_Position", Format::F32.vector(4)), 0));
    let radius = b.load(b.member(b.input("RADIUS", Format::F32), 0));
    let position = b.output("SV_Position", Format::F32.vector(4));
    let uv = b.output("TEXCOORD", Format::F32.vector(2));

    b.repeat(4, Unroll::Full, |index| {
        let corner = b.vector([b.and(index, 1), b.lshr(index, 1)]);
        let corner = b.convert_unsigned(corner, Type::F32.vector(2));
        let offset = b.mul(b.sub(b.mul(corner, 2.0), 1.0), radius);
        b.store(position, b.add(centre, b.vector([offset, 0.0.into(), 0.0.into()])));
        b.store(uv, corner);
        b.dx().emit_stream(0);
    });
    b.dx().cut_stream(0);
    b.ret(());
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: geometry OUT.dxo")?;
    Ok(std::fs::write(path, shader()?.as_bytes())?)
}
