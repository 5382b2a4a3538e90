//! Links the command so that it starts quickly, with glibc on Linux.
//!
//! Most shaders take less time to compile than an ordinary program takes to start.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// The libraries that rustc asks the linker for.
const LIBRARIES: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];
const ARCHIVES: &str =
    "GROUP(libutil.a librt.a libpthread.a libm.a libdl.a libc.a libgcc_eh.a libgcc.a)";

/// Despite its name, this has LLD 21 and later write the program with one call. Otherwise it, and
/// any copy of it, stays in the page cache as single pages, and to map those is a fifth of a short run.
const WRITE_WHOLE: &str = "-Wl,--mmap-output-file";

/// What runs before `main`, and has no name in `order.txt`. The members `dl-*` find the kernel's
/// vDSO, which valgrind hides.
const START_UP: &str = "*crt1.o(.text) *crtbegin*.o(.text) *(.iplt) *libm-*.a:*(.text)
    *libc.a:strcmp-*.o(.text*) *libc.a:dl-lookup.o(.text) *libc.a:dl-misc.o(.text)
    *libc.a:dl-object.o(.text) *libc.a:dl-setup_hash.o(.text) *libgcc_eh.a:unwind-dw2-fde*(.text)";

/// These run at each start and exit too, but must stay sections of their own.
const AROUND_MAIN: &str =
    ".init : { KEEP(*(SORT_NONE(.init))) } .fini : { KEEP(*(SORT_NONE(.fini))) }";

/// It uses the parts of glibc that have been known to link statically, and then not to work.
const PROBE: &str = "fn main() {
    let sine = std::thread::spawn(|| std::hint::black_box(1f64).sin()).join().unwrap();
    assert!(sine > 0.8);
}";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=order.txt");
    println!("cargo::rerun-if-env-changed=DXIL_SHARED_LIBC");
    if !variable("TARGET").ends_with("-linux-gnu") {
        return Ok(());
    }

    // At a fixed address, no start relocates the table's thousands of pointers. A static program
    // that may move starts differently, and the linker cannot be told both.
    let is_static = variable("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    let mut arguments = if is_static { Vec::new() } else { vec!["-no-pie".into()] };

    // The rest slows linking down, and is only used once it has been seen to work.
    if variable("PROFILE") == "release" && variable("HOST") == variable("TARGET") {
        let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
        let mut wishes = vec![in_order(&folder)?, vec![WRITE_WHOLE.into()]];
        if !is_static && env::var_os("DXIL_SHARED_LIBC").is_none() {
            wishes.push(static_libc(&folder)?);
        }
        for wish in wishes {
            let wished = [arguments.clone(), wish].concat();
            if works(&wished, &folder)? {
                arguments = wished;
            }
        }
    }

    for argument in arguments {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// Puts the functions that run together side by side, where two huge pages can map them all.
fn in_order(folder: &Path) -> io::Result<Vec<String>> {
    let order = fs::read_to_string("order.txt")?;
    let sections = |line: &str| match line.ends_with(".o") {
        true => format!("*libc.a:{line}(.text .text.*)\n"),
        false => format!("*(.text.{line}* .text.unlikely.{line}*)\n"),
    };
    let sections: String = order.lines().filter(|it| !it.starts_with('#')).map(sections).collect();

    let script = folder.join("order.ld");
    let hot = format!(".text.hot : ALIGN(2M) {{\n{sections}{START_UP}\n}} {AROUND_MAIN}");
    // The frames fill some of the gap before it. Their index then keeps other code out of its segment,
    // since each huge page counts as used memory.
    fs::write(
        &script,
        format!(
            "SECTIONS {{ .eh_frame : {{ *(.eh_frame) }} {hot} }} INSERT BEFORE .eh_frame_hdr;\n"
        ),
    )?;
    Ok(vec!["-T".into(), script.display().to_string()])
}

/// Spares the dynamic loader. Only the user can ask rustc for `crt-static`, so in place of each
/// shared library the linker finds a script that names the archives.
fn static_libc(folder: &Path) -> io::Result<Vec<String>> {
    for library in LIBRARIES {
        fs::write(folder.join(format!("lib{library}.so")), ARCHIVES)?;
    }
    Ok(vec!["-static".into(), format!("-L{}", folder.display())])
}

/// Whether a small program links with `arguments` as the command would, and then runs.
fn works(arguments: &[String], folder: &Path) -> io::Result<bool> {
    let source = folder.join("probe.rs");
    let program = folder.join("probe");
    fs::write(&source, PROBE)?;

    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(source).arg("-o").arg(&program);
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));

    let succeeds = |command: &mut Command| command.output().is_ok_and(|it| it.status.success());
    Ok(succeeds(&mut rustc) && succeeds(&mut Command::new(program)))
}
