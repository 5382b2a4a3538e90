//! The bitcode of LLVM 15 to 23 gives what its text gives.

use std::fs;

use dxil_lowering::compile;

use super::*;
use crate::support::{dxil, inputs, root, tool};

fn samples() -> impl Iterator<Item = Vec<u8>> {
    inputs("bitcode", ".bc").into_iter().map(|path| fs::read(path).unwrap())
}

/// The bitcode that `assembler` makes of `text`.
fn bitcode(assembler: &mut Command, text: &str) -> Vec<u8> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let output = assembler.arg(file.path()).args(["-o", "-"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[track_caller]
fn assert_same_build(path: &Path, text: &str, bitcode: &[u8], options: &Options) -> bool {
    let build = |module| {
        let compiled = compile(module, options).map(|it| it.container().as_bytes().to_vec());
        compiled.map_err(|error| error.diagnostics()[0].message().to_owned())
    };
    let from_text = build(Module::parse("x.ll", text).unwrap());
    assert!(build(Module::from_bitcode("x.bc", bitcode).unwrap()) == from_text, "{path:?} differs");
    from_text.is_ok()
}

#[test]
fn every_record_reads_as_its_text_does() {
    for path in inputs("bitcode", ".ll") {
        let bitcode = fs::read(path.with_extension("bc")).unwrap();
        let found = Module::from_bitcode("x.bc", &bitcode).unwrap().to_string();
        let expected = reprint("x.ll", fs::read_to_string(&path).unwrap());
        assert_same_text(&found, &expected, path.to_str().unwrap());
    }
}

#[test]
fn clang_22s_corpus_gives_the_same_containers() {
    let Some(llvm_as) = tool("llvm-as-22") else { return };
    let mut built = 0;
    for path in [inputs("corpus/clang", ".ll"), inputs("corpus/clang/differs", ".ll")].concat() {
        let text = fs::read_to_string(&path).unwrap();
        let bitcode = bitcode(&mut Command::new(&llvm_as), &text);
        built += u32::from(assert_same_build(&path, &text, &bitcode, &Options::new()));
    }
    assert!(built >= 71);
}

#[test]
fn clang_23s_corpus_gives_the_same_containers() {
    let Some(clang) = tool("clang-23") else { return };
    let mut built = 0;
    for path in [inputs("corpus/clang23", ".ll"), inputs("corpus/clang23/only", ".ll")].concat() {
        // LLVM's verifier refuses what its optimiser made of these two.
        if path.ends_with("kernel_bitonic_sort.ll") || path.ends_with("kernel_reduce.ll") {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        let triple = text.split("target triple = \"").nth(1).unwrap().split('"').next().unwrap();
        let mut clang = Command::new(&clang);
        clang.args(["-cc1", "-triple", triple, "-emit-llvm-bc", "-disable-llvm-passes", "-xir"]);
        let bitcode = bitcode(&mut clang, &text);
        built += u32::from(assert_same_build(&path, &text, &bitcode, &Options::new()));
    }
    assert!(built >= 206);
}

#[test]
fn debug_information_gives_the_same_container() {
    let Some(llvm_as) = tool("clang-22").and(tool("llvm-as-22")) else { return };
    let path = root("tests/corpus/clang/kernel_bitonic_sort.hlsl");
    let mut clang = Command::new(root("tests/tools/hlsl-to-ll"));
    clang.env_remove("CLANG23").arg("cs_6_6").arg(&path).args(["-", "-Zi", "-Od"]);
    let text = run(&mut clang).success();
    let bitcode = bitcode(&mut Command::new(llvm_as), &text);
    assert!(assert_same_build(&path, &text, &bitcode, &Options::new().debug_info(true)));
}

/// A shader with `instruction` at line 12 of `inner.h`, inlined at line 30 of `k.c`.
fn shader_with(instruction: &str) -> String {
    format!(
        r#"target triple = "dxil-pc-shadermodel6.0-compute"
        @shared = addrspace(3) global i32 undef
        declare void @missing()
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" !dbg !3 {{
          %n = load i32, ptr addrspace(3) @shared, !dbg !6
          {instruction}, !dbg !6
          ret void
        }}
        !llvm.dbg.cu = !{{!0}}
        !llvm.module.flags = !{{!2}}
        !0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
        !1 = !DIFile(filename: "k.c", directory: "")
        !2 = !{{i32 2, !"Debug Info Version", i32 3}}
        !3 = distinct !DISubprogram(file: !1, line: 28, spFlags: DISPFlagDefinition, unit: !0)
        !4 = distinct !DISubprogram(file: !5, line: 11, spFlags: DISPFlagDefinition, unit: !0)
        !5 = !DIFile(filename: "inner.h", directory: "")
        !6 = !DILocation(line: 12, column: 5, scope: !4, inlinedAt: !DILocation(line: 30, column: 3, scope: !3))"#
    )
}

#[test]
fn errors_name_the_function_and_the_source_line() {
    let Some(llvm_as) = tool("llvm-as-22") else { return };
    let read = |instruction| {
        let bitcode = bitcode(&mut Command::new(&llvm_as), &shader_with(instruction));
        Module::from_bitcode("k.bc", &bitcode)
    };
    let place = "in function `main`, at inner.h:12:5, inlined at k.c:30:3";

    let error = compile(read("call void @missing()").unwrap(), &Options::new()).unwrap_err();
    assert!(error.to_string().contains(&format!(" --> k.bc, {place}")), "{error}");
    assert_eq!(error.diagnostics()[0].file(), Some("inner.h"));
    assert_eq!(error.diagnostics()[0].position(), Some((12, 5)));

    let indirect = read("%f = inttoptr i32 %n to ptr\n call void %f()").unwrap().to_string();
    assert!(indirect.contains("call void @llvm.indirect.call"), "{indirect}");

    let error = read("%x = va_arg ptr null, i32").unwrap_err().to_string();
    assert!(error.contains(&format!("`va_arg` is not supported, {place}")), "{error}");
}

#[test]
fn a_compiler_barrier_is_nothing_in_a_kernel() {
    let Some(llvm_as) = tool("llvm-as-22") else { return };
    let text = r#"define void @k(ptr %out) {
        call void asm sideeffect "", "r,~{memory}"(ptr %out)
        store i32 1, ptr %out
        call void asm "", ""()
        ret void
    }"#;
    let options = Options::new().target("cs_6_0".parse().unwrap()).entry("k").threads([1; 3]);
    let bitcode = bitcode(&mut Command::new(llvm_as), text);
    assert!(assert_same_build(Path::new("k"), text, &bitcode, &options));
}

#[test]
fn an_invoke_has_its_location_on_the_call() {
    let Some(llvm_as) = tool("llvm-as-22") else { return };
    let invoke = "invoke void @missing() to label %next unwind label %pad, !dbg !6
        pad: %caught = landingpad i32 cleanup
        unreachable
        next: call void @missing()";
    let text = shader_with(invoke).replace("!dbg !3", "personality ptr @missing !dbg !3");
    let bitcode = bitcode(&mut Command::new(llvm_as), &text);
    for module in [Module::parse("k.ll", text), Module::from_bitcode("k.bc", &bitcode)] {
        let printed = module.unwrap().to_string();
        assert_eq!(printed.matches("@missing(), !dbg").count(), 2, "{printed}");
        assert!(printed.contains("label %pad\n"), "{printed}");
    }
}

#[test]
fn rustcs_bitcode_holds_the_code_of_its_text() {
    let Some(rustc) = tool("rustc") else { return };
    let source = "pub fn sum(a: &[u32], by: u32) -> u32 { a.iter().map(|x| x / by).sum() }";
    let folder = tempfile::tempdir().unwrap();
    let file = |name| folder.path().join(name);
    fs::write(file("k.rs"), source).unwrap();
    for level in ["-Copt-level=0", "-Copt-level=2"] {
        let mut rustc = Command::new(&rustc);
        rustc.args(["--crate-type=lib", "--emit=llvm-bc,llvm-ir", level, "--out-dir"]);
        run(rustc.arg(folder.path()).arg(file("k.rs"))).success();
        let found = Module::from_bitcode("k.bc", &fs::read(file("k.bc")).unwrap()).unwrap();
        let expected = reprint("k.ll", fs::read_to_string(file("k.ll")).unwrap());
        assert_same_text(&found.to_string(), &expected, level);
    }
}

#[test]
fn what_no_shader_needs_is_named() {
    let Some(llvm_as) = tool("llvm-as-22") else { return };
    for (text, name) in [
        ("@x = external global x86_fp80", "`x86_fp80`"),
        ("declare void @f(<vscale x 2 x i32>)", "`vscale`"),
        ("module asm \"nop\"", "`module asm`"),
        ("define void @f() { call void asm \"nop\", \"\"() ret void }", "inline assembly"),
        ("@x = external global i256", "256 bits"),
    ] {
        let bitcode = bitcode(&mut Command::new(&llvm_as), text);
        let error = Module::from_bitcode("x.bc", &bitcode).unwrap_err().to_string();
        assert!(error.contains(name), "{error}");
    }
}

#[test]
fn the_commands_take_wrapped_and_dxils_bitcode() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("x.bc");
    let bare = samples().next().unwrap();
    let header = [0x0B17_C0DE, 0, 20, bare.len() as u32, 0].map(u32::to_le_bytes);
    fs::write(&file, [header.as_flattened(), &bare, &[0; 12]].concat()).unwrap();
    let expected = Module::from_bitcode("x.bc", &bare).unwrap().to_string();
    assert_eq!(dxil(&[&"opt", &file]).success(), expected);

    let container = open(&root("tests/corpus/dxc/cs_stripped.dxo"));
    fs::write(&file, &container.part(b"DXIL").unwrap().data()[HEADER..]).unwrap();
    assert_eq!(dxil(&[&"opt", &file]).success(), container.module().unwrap().to_string());

    fs::write(&file, [&bare[..], &bare[4..]].concat()).unwrap();
    assert!(dxil(&[&"lower", &file]).failure(1).contains("several modules"));
}

/// `MUTATIONS` sets how many are tried on each file.
#[test]
fn damage_causes_no_panic() {
    let rounds = std::env::var("MUTATIONS").map_or(300, |count| count.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(1);
    let mut read = 0;
    for bytes in samples() {
        for length in (0..bytes.len() - 16).step_by(37) {
            Module::from_bitcode("x.bc", &bytes[..length]).unwrap_err();
        }
        for _ in 0..rounds {
            let mut damaged = bytes.clone();
            damaged[rng.usize(..bytes.len())] ^= 1 << rng.u32(..8);
            match Module::from_bitcode("x.bc", &damaged) {
                Err(error) => assert!(error.diagnostics()[0].byte_offset().is_some(), "{error}"),
                Ok(module) => {
                    read += u32::from(!module.to_string().is_empty());
                    _ = compile(module, &Options::new()).map_err(|error| error.to_string());
                }
            }
        }
    }
    assert!(read > 0);
}
