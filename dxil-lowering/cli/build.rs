//! Links the command at a fixed address on Linux, as GCC links its compilers. Otherwise each start
//! relocates the table's thousands of pointers, and copies every page that holds one.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target = std::env::var("TARGET").unwrap_or_default();
    let features = std::env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    // A static program that may move starts differently, and the linker cannot be told both.
    if target.ends_with("-linux-gnu") && !features.contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
