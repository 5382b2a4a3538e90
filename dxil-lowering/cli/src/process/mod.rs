//! How the command starts, and how it holds memory. Most shaders take less time to compile than an
//! ordinary program takes to start, so `docs/benchmark.md` has what each step here saves.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc {
    mod entry;
    pub mod heap;
    mod small_blocks;
}

use std::path::Path;

/// Leaves `value` for the system to free with the whole process, which costs nothing.
pub fn until_exit<T>(value: T) -> &'static mut T {
    Box::leak(Box::new(value))
}

/// Gives large inputs huge pages. For small ones, clearing one would take longer than all the work.
pub fn make_room_for<'a>(inputs: impl Iterator<Item = &'a Path>) {
    /// As much of LLVM's text fills half a huge page.
    const LARGE: u64 = 128 << 10;
    /// How many bytes of that text one byte of a container, bitcode or WGSL stands for.
    const DENSITY: u64 = 6;
    /// The most memory that a byte of that text takes in a compile, as a rule.
    const GROWTH: u64 = 24;

    let weight = |input: &Path| {
        let density = if input.extension().is_some_and(|it| it == "ll") { 1 } else { DENSITY };
        match input.metadata() {
            Ok(file) if file.is_file() => file.len().saturating_mul(density),
            // A pipe may bring any amount.
            _ => LARGE,
        }
    };
    let total = inputs.map(weight).fold(0, u64::saturating_add);
    if total >= LARGE {
        use_huge_pages(total.saturating_mul(GROWTH).try_into().unwrap_or(usize::MAX));
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
use glibc::heap::use_huge_pages;

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn use_huge_pages(_: usize) {}
