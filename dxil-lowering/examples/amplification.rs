//! Keeps those of 32 sprites that can be seen, and launches a group of the `mesh` example for each.
//!
//! `cargo run --example amplification -- sprites.as.dxo`

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Result};

pub(crate) fn shader() -> Result<Container> {
    let b = Builder::new("as_6_5".parse()?);
    b.fast_math(true);
    b.threads([32, 1, 1]);
    // Each has a centre, and then a radius.
    let sprites = b.bind("sprites", Resource::structured_buffer(16), 0);
    let payload = b.shared(b.structure("Payload", &[b.array(Type::I32, 32)]));
    let count = b.shared(Type::I32);
    let barrier =
        || b.dx().barrier(BarrierMode::SYNC_THREAD_GROUP | BarrierMode::GROUP_SHARED_FENCE);

    let is_first = b.compare(Compare::Eq, b.load(b.input("SV_GroupIndex", Format::U32)), 0);
    b.if_then(is_first, || b.store(count, 0));
    barrier();

    let sprite = b.load(b.input("SV_DispatchThreadID", Format::U32));
    let radius = b.load(b.field(sprites, sprite, 12, Type::F32));
    b.if_then(b.compare(Compare::Fgt, radius, 0.0), || {
        let slot = b.atomic(AtomicOpKind::Add, count, 1);
        b.store(b.member(b.member(payload, 0), slot), sprite);
    });
    barrier();

    b.dx().dispatch_mesh(b.load(count), 1, 1, b.address(payload));
    b.ret(());
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: amplification OUT.dxo")?;
    Ok(std::fs::write(path, shader()?.as_bytes())?)
}
