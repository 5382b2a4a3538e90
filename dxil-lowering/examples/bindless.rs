//! Counts the brightness of many textures into one histogram, with all taken from the descriptor heap.
//!
//! `cargo run --example bindless -- histogram.dxo`

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Result};

const BINS: u32 = 256;

pub(crate) fn shader() -> Result<Container> {
    let b = Builder::new("cs_6_6".parse()?);
    b.threads([8, 8, 2]);
    // Where in the heap the histogram is, and the first of the textures.
    let indices = b.bind("Indices", Resource::constant_buffer(8), 0);
    let index_at = |offset: u32| b.load(b.bytes(indices, offset, Type::I32));
    let id = b.load(b.input("SV_DispatchThreadID", Format::U32.vector(3)));

    let histogram = b.heap(Resource::raw_buffer().writable(), index_at(0), Uniformity::Uniform);
    // A wave spans two values of z, so its lanes may pick different textures.
    let image = Resource::texture(TextureKind::Texture2D, Format::F32.vector(3));
    let image = b.heap(image, b.add(index_at(4), b.extract(id, 2)), Uniformity::NonUniform);

    let colour = b.load(b.texel(image, b.swizzle(id, &[0, 1])));
    let weights = b.vector([0.2126, 0.7152, 0.0722]);
    let brightness = b.dx().saturate(b.intrinsic("llvm.dx.fdot", Type::F32, [colour, weights]));
    let bin = b.convert_unsigned(b.mul(brightness, BINS - 1), Type::I32);
    b.atomic(AtomicOpKind::Add, b.bytes(histogram, b.mul(bin, 4), Type::I32), 1);

    // After the bins comes the highest that was hit, from one lane of each wave.
    let highest = b.dx().wave_active_op(bin, WaveOpKind::Max, SignedOpKind::Unsigned);
    b.if_then(b.dx().wave_is_first_lane(), || {
        b.atomic(AtomicOpKind::UMax, b.bytes(histogram, 4 * BINS, Type::I32), highest);
    });
    b.ret(());
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: bindless OUT.dxo")?;
    Ok(std::fs::write(path, shader()?.as_bytes())?)
}
