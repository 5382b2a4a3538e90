//! Passes a triangle on to the `domain` example, and cuts each edge by its length.
//!
//! `cargo run --example hull -- terrain.hs.dxo`

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Result};

pub(crate) fn shader() -> Result<Container> {
    let b = Builder::new("hs_6_0".parse()?);
    b.fast_math(true);
    b.hull(Hull::new(Domain::Triangle, 3, 3).partitioning(Partitioning::FractionalOdd));
    let settings = b.bind("Settings", Resource::constant_buffer(4), 0);
    let corners = b.input("POSITION", Format::F32.vector(3));

    // The entry point runs once for each control point.
    let index = b.load(b.input("SV_OutputControlPointID", Format::U32));
    b.store(b.output("POSITION", Format::F32.vector(3)), b.load(b.member(corners, index)));
    b.ret(());

    b.patch_constant_function(|| {
        let edges = b.patch_constant(Semantic::new("SV_TessFactor").rows(3), Format::F32);
        let inside = b.patch_constant("SV_InsideTessFactor", Format::F32);
        let density = b.load(b.bytes(settings, 0, Type::F32));
        let corner = |index: u32| b.load(b.member(corners, index % 3));

        let mut sum = Value::from(0.0);
        for edge in 0..3 {
            let side = b.sub(corner(edge + 1), corner(edge + 2));
            let length = b.dx().sqrt(b.intrinsic("llvm.dx.fdot", Type::F32, [side, side]));
            let factor = b.mul(length, density);
            b.store(b.member(edges, edge), factor);
            sum = b.add(sum, factor);
        }
        b.store(inside, b.fdiv(sum, 3.0));
        b.ret(());
    });
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: hull OUT.dxo")?;
    Ok(std::fs::write(path, shader()?.as_bytes())?)
}
