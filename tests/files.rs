//! File-driven tests.
fn main() {}
