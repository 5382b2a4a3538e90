//! Edits a compiled shader, so that it stores zero to its buffers and outputs in place of each NaN.
//!
//! `cargo run --example patch -- patched.dxo shader.dxo`
//!
//! Without a second argument, it edits the shader of the `compute` example.

use dxil_lowering::builder::*;
use dxil_lowering::{Container, Options, Result};

#[allow(dead_code)]
#[path = "compute.rs"]
pub(crate) mod compute;

pub(crate) fn patch(shader: &Container) -> Result<Container> {
    use OpCode::{BufferStore, RawBufferStore, StoreOutput, TextureStore};
    let b = Builder::edit(shader, &Options::new())?;
    for call in b.calls() {
        if !matches!(call.code(), Some(BufferStore | RawBufferStore | TextureStore | StoreOutput)) {
            continue;
        }
        let names = call.op().operands().iter().map(|operand| operand.name());
        for name in names.filter(|name| name.starts_with("value")) {
            let value = call.operand(name);
            // The channels that a store leaves out are undefined, and must stay so.
            if b.type_of(value) == Type::F32 && !b.is_undef(value) {
                call.set_operand(name, || b.select(b.dx().is_nan(value), 0.0, value));
            }
        }
    }
    b.finish()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = std::env::args_os().skip(1);
    let output = paths.next().ok_or("usage: patch OUT.dxo [IN.dxo]")?;
    let shader = match paths.next() {
        Some(input) => Container::read(&std::fs::read(input)?)?,
        None => compute::shader()?,
    };
    Ok(std::fs::write(output, patch(&shader)?.as_bytes())?)
}
