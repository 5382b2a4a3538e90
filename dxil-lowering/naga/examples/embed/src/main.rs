//! Holds the shaders that `build.rs` has compiled, and links no compiler.

static VERTEX: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/triangle.vertex.dxo"));
static FRAGMENT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/triangle.fragment.dxo"));

fn main() {
    for (stage, bytes) in [("vertex", VERTEX), ("fragment", FRAGMENT)] {
        println!("{stage}: {} bytes of {}", bytes.len(), bytes[..4].escape_ascii());
    }
}
