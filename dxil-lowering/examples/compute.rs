//! Sums each group of 64 numbers through group-shared memory.
//!
//! `cargo run --example compute -- sum.dxo`

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Result};

const GROUP: u32 = 64;

pub(crate) fn shader() -> Result<Container> {
    let b = Builder::new("cs_6_0".parse()?);
    b.threads([GROUP, 1, 1]);
    let numbers = b.bind("numbers", Resource::structured_buffer(4), 0);
    let sums = b.bind("sums", Resource::structured_buffer(4).writable(), 0);
    let partial = b.shared(b.array(Type::F32, GROUP));
    let sync = || b.dx().barrier(BarrierMode::SYNC_THREAD_GROUP | BarrierMode::GROUP_SHARED_FENCE);

    let thread = b.dx().flattened_thread_id_in_group();
    let mine = b.member(partial, thread);
    b.store(mine, b.load(b.field(numbers, b.dx().thread_id(0), 0, Type::F32)));
    sync();

    // Each round, the lower half of the threads that are left adds the upper half's numbers.
    b.repeat(GROUP.ilog2(), Unroll::Full, |round| {
        let half = b.lshr(GROUP / 2, round);
        b.if_then(b.compare(Compare::Ult, thread, half), || {
            let other = b.member(partial, b.add(thread, half));
            b.store(mine, b.add(b.load(mine), b.load(other)));
        });
        sync();
    });

    b.if_then(b.compare(Compare::Eq, thread, 0), || {
        b.store(b.field(sums, b.dx().group_id(0), 0, Type::F32), b.load(mine));
    });
    b.ret(());
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: compute OUT.dxo")?;
    Ok(std::fs::write(path, shader()?.as_bytes())?)
}
