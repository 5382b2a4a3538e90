//! Seeded random programs give the same values in `run-dxil` as in `lli`.
//!
//! `PROGRAMS=5000` runs that many. `PROGRAM=N` runs one alone, and prints it.

mod memory;
mod numbers;
mod program;

use std::fmt::Write;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

use dxil_lowering::Container;
use serde_json::json;

use super::build_text;
use crate::support::{Runner, assert_dxv_agrees, run, tool};
use program::Program;

/// Programs in one shader. Starting the judges takes longer than running them.
const BATCH: u64 = 10;
/// Bytes of the raw buffer for each program of a batch.
const RAW_BYTES: u64 = 64;
const INPUTS: [u32; 8] =
    [3, 0xffff_ffff, 0x8000_0000, 0x1234_5678, 0x4049_0fdb, 0, 77, 0xdead_beef];

/// Every other batch has no integer of 64 bits or more, nor a double.
fn is_narrow(seed: u64) -> bool {
    (seed / BATCH).is_multiple_of(2)
}

/// The programs, and `@all`, which runs each.
fn batch(seeds: Range<u64>) -> String {
    let mut text = String::new();
    let mut calls = String::new();
    for (seed, position) in seeds.zip(0..) {
        text += &Program::generate(seed, is_narrow(seed), position * RAW_BYTES);
        writeln!(
            calls,
            "%r{seed} = call i32 @p{seed}()\ncall void @write(i32 {position}, i32 %r{seed})"
        )
        .unwrap();
    }
    format!(
        "{text}\ndefine internal void @all() {{\n{calls}ret void\n}}\n!0 = !{{!\"llvm.loop.unroll.enable\"}}\n"
    )
}

fn on_the_host(lli: &Path, programs: &str) -> Vec<u32> {
    let inputs = INPUTS.map(|input| format!("i32 {input}")).join(", ");
    let text = format!(
        r#"{programs}
        @inputs = global [8 x i32] [{inputs}]
        @bytes = global [{} x i8] zeroinitializer, align 16
        @format = constant [4 x i8] c"%u\0A\00"
        declare i32 @printf(ptr, ...)
        define i32 @read(i32 %i) {{
          %p = getelementptr i32, ptr @inputs, i32 %i
          %v = load i32, ptr %p
          ret i32 %v
        }}
        define ptr @raw(i32 %i) {{
          %p = getelementptr i8, ptr @bytes, i32 %i
          ret ptr %p
        }}
        define void @write(i32 %i, i32 %v) {{
          call i32 (ptr, ...) @printf(ptr @format, i32 %v)
          ret void
        }}
        define i32 @main() {{
          call void @all()
          ret i32 0
        }}"#,
        BATCH * RAW_BYTES
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("host.ll");
    std::fs::write(&path, text).unwrap();
    let printed = run(Command::new(lli).arg("-O0").arg(path)).success();
    printed.lines().map(|line| line.parse().unwrap()).collect()
}

/// With the layout of a 64-bit host, so that both agree on every offset.
fn as_a_shader(seeds: Range<u64>) -> Container {
    let model = ["6.0", "6.2", "6.6"][(seeds.start / BATCH % 3) as usize];
    let programs = batch(seeds);
    let typed = |writable| format!(r#"target("dx.TypedBuffer", i32, {writable}, 0, 0)"#);
    let (input, output) = (typed(0), typed(1));
    let raw = r#"target("dx.RawBuffer", i8, 1, 0)"#;
    let bind = "@llvm.dx.resource.handlefrombinding";
    build_text(&format!(
        r#"target datalayout = "e-i64:64-i128:128"
        target triple = "dxil-pc-shadermodel{model}-compute"
        {programs}
        define internal i32 @read(i32 %i) {{
          %h = call {input} {bind}(i32 0, i32 0, i32 1, i32 0, ptr null)
          %p = call ptr @llvm.dx.resource.getpointer({input} %h, i32 %i)
          %v = load i32, ptr %p
          ret i32 %v
        }}
        define internal ptr @raw(i32 %i) {{
          %h = call {raw} {bind}(i32 0, i32 1, i32 1, i32 0, ptr null)
          %p = call ptr @llvm.dx.resource.getpointer({raw} %h, i32 %i)
          ret ptr %p
        }}
        define internal void @write(i32 %i, i32 %v) {{
          %h = call {output} {bind}(i32 0, i32 0, i32 1, i32 0, ptr null)
          call void @llvm.dx.resource.store.typedbuffer({output} %h, i32 %i, i32 %v)
          ret void
        }}
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
          call void @all()
          ret void
        }}"#
    ))
}

/// The programs of each shader.
fn batches() -> Vec<Range<u64>> {
    let number = |name| std::env::var(name).ok().map(|number| number.parse::<u64>().unwrap());
    if let Some(seed) = number("PROGRAM") {
        println!("{}", batch(seed..seed + 1));
        return Vec::from([seed..seed + 1; 1]);
    }
    let firsts = (0..number("PROGRAMS").unwrap_or(300)).step_by(BATCH as usize);
    firsts.map(|first| first..first + BATCH).collect()
}

#[test]
fn programs_compute_what_lli_does() {
    let Some((lli, runner)) = tool("lli-22").zip(Runner::find()) else { return };
    for seeds in batches() {
        let expected = on_the_host(&lli, &batch(seeds.clone()));
        assert_eq!(expected.len(), seeds.clone().count());
        let case = json!({"groups": [1, 1, 1], "buffers": [
            {"binding": "t0", "type": "u32", "data": INPUTS},
            {"binding": "u0", "type": "u32", "zeros": expected.len(), "expect": expected},
            {"binding": "u1", "type": "u32", "zeros": BATCH * RAW_BYTES / 4},
        ]});
        let container = as_a_shader(seeds.clone());
        runner.check(container.as_bytes(), &case.to_string(), &format!("programs {seeds:?}"));

        const INT64_OPS: u8 = 0x80;
        let has_64_bits = container.part(b"SFI0").unwrap().data()[1] & INT64_OPS != 0;
        assert!(!(is_narrow(seeds.start) && has_64_bits), "{seeds:?} need 64-bit integers");
    }
}

#[test]
fn dxv_accepts_them() {
    let Some(dxv) = tool("dxv") else { return };
    for seeds in batches() {
        let name = format!("programs {seeds:?}");
        assert_dxv_agrees(&dxv, as_a_shader(seeds).as_bytes(), &name);
    }
}
