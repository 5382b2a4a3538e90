//! What every command owes its user: any way of saving a file works, other kinds of file are
//! named, limits refuse, and a failed write leaves nothing behind.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::support::{Ran, dxil, dxil_command, root, run};

const SHADER: &str = "tests/corpus/clang/kernel_blur.ll";
const CONTAINER: &str = "tests/corpus/clang/kernel_blur.dxc.dxo";

/// Runs `dxil` on a file named `é in`, in a folder of its own. Also gives what it wrote to `out`.
fn with_file(words: &str, input: &[u8]) -> (Ran, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("é in"), input).unwrap();
    let ran = run(dxil_command().current_dir(&folder).args(words.split(' ')).arg("é in"));
    (ran, fs::read(folder.path().join("out")).ok())
}

fn ways_to_save(text: &str, comment: &str) -> [(&'static str, Vec<u8>); 7] {
    let with_tabs = |line: &str| match line.contains('"') {
        true => line.to_owned(),
        false => line.replace(", ", ",\t").replace("  ", "\t"),
    };
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("a BOM", format!("\u{feff}{text}").into()),
        ("UTF-16LE", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", windows.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("tabs", text.split_inclusive('\n').map(with_tabs).collect::<String>().into()),
        ("no final newline", text.trim_end().into()),
        ("Latin-1", [b"\n", comment.as_bytes(), b" caf\xe9\n\n", text.as_bytes()].concat()),
    ]
}

#[test]
fn the_way_a_file_is_saved_does_not_matter() {
    let shader = fs::read_to_string(root(SHADER)).unwrap();
    let listing = dxil(&[&"dis", &root(CONTAINER)]).success();
    let yaml = dxil(&[&"to-yaml", &root(CONTAINER)]).success();
    let table = fs::read_to_string(root("tests/crates/by-macro/ops.ron")).unwrap();
    let table = table.replace(", ", ",\n");
    for (words, text, comment) in [
        ("lower -o out", &shader, ";"),
        ("build --no-dxv -o out", &shader, ";"),
        ("asm -o out", &listing, ";"),
        ("from-yaml -o out", &yaml, "#"),
        ("ops export --format json -o out --ops", &table, "//"),
    ] {
        let (ran, clean) = with_file(words, text.as_bytes());
        ran.success();
        assert!(clean.is_some());
        for (way, bytes) in ways_to_save(text, comment) {
            let (ran, output) = with_file(words, &bytes);
            assert!(output == clean, "`{words}` differs with {way}: {}", ran.stderr);
        }
    }
}

#[test]
fn another_kind_of_file_is_named() {
    let hlsl = fs::read(root(SHADER).with_extension("hlsl")).unwrap();
    let container = fs::read(root(CONTAINER)).unwrap();
    let bitcode = b"BC\xc0\xde\x35\x14\0\0\x05\0\0\0\x62\x0c\x30\x24".to_vec();
    let mut old = dxil_lowering::Container::new();
    old.add_part(b"SHEX", &[0x50, 0, 5, 0, 2, 0, 0, 0]).unwrap();
    let readers = ["lower", "opt -S", "build -o out", "asm -o out", "from-yaml -o out"];
    let openers = ["dis", "info", "to-yaml", "sign", "validate"];
    let all = [readers, openers].concat();
    for (commands, bytes, kind) in [
        (&all[..], hlsl, "HLSL"),
        (&all, bitcode, "bitcode"),
        (&readers, container, "container"),
        (&["build -o out"], Vec::new(), "empty"),
        (&["dis", "validate"], old.into_bytes(), "Shader Model 4 or 5"),
    ] {
        for words in commands {
            let (ran, output) = with_file(words, &bytes);
            let message = ran.failure(1);
            assert!(message.contains(kind) && output.is_none(), "{words}, {kind}: {message}");
        }
    }
}

#[test]
fn huge_things_in_small_files_are_refused() {
    let nested =
        format!("@g = external global {}i32{}", "[1 x ".repeat(200_000), "]".repeat(200_000));
    let copy = |ty: &str| {
        format!(
            "@a = internal global {ty} zeroinitializer
             @b = internal global {ty} zeroinitializer
             define void @f(i1 %c) {{
               %v = load {ty}, ptr @a
               %w = select i1 %c, {ty} %v, {ty} zeroinitializer
               store {ty} %w, ptr @b
               ret void
             }}"
        )
    };
    let (array, vector) = (copy("[4000000000 x i32]"), copy("<4000000000 x i32>"));
    for (text, limit) in [(nested, "more than 64 deep"), (array, "65536"), (vector, "65536")] {
        for words in ["build -o out", "opt -S -scalarizer"] {
            let message = with_file(words, text.as_bytes()).0.failure(1);
            assert!(message.contains(limit) && message.len() < 2000, "{words}: {message:.2000}");
        }
    }
    let mut container = fs::read(root(CONTAINER)).unwrap();
    let part_count = 28..32;
    container[part_count].fill(0xff);
    for words in ["dis", "info", "to-yaml", "sign", "validate"] {
        let message = with_file(words, &container).0.failure(1);
        assert!(message.contains("at byte 32"), "{words}: {message}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    for words in [&["to-yaml", CONTAINER][..], &["lower", SHADER], &["ops", "list"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = run(dxil_command().current_dir(root("")).args(words).stdout(writer));
        assert_eq!((ran.status, &*ran.stderr), (Some(0), ""), "{words:?}");
    }
}

#[test]
fn a_closed_pipe_for_messages_keeps_the_status() {
    for (command, status) in [("dis", 1), ("build", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut dxil = dxil_command();
        dxil.args([command, SHADER, "-o", "-"]).current_dir(root("")).env("PATH", "");
        assert_eq!(run(dxil.stdout(Stdio::null()).stderr(writer)).status, Some(status));
    }
}

/// Else the next file to be opened would get the stream's number, and all that is written to that.
#[cfg(target_os = "linux")]
#[test]
fn a_closed_standard_stream_gets_a_stand_in() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"exec "$0" validate - 2>&-"#]).arg(dxil_command().get_program());
    let mut waiting = shell.stdin(Stdio::piped()).spawn().unwrap();

    // More than a pipe holds, so this ends only once the command is reading.
    std::io::Write::write_all(waiting.stdin.as_mut().unwrap(), &[b' '; 2 << 20]).unwrap();
    let stand_in = std::fs::read_link(format!("/proc/{}/fd/2", waiting.id()));
    waiting.wait().unwrap();
    assert_eq!(stand_in.unwrap().to_str(), Some("/dev/null"));
}

#[test]
fn a_missing_folder_is_named() {
    let message = dxil(&[&"dis", &root(CONTAINER), &"-o", &"no/such/out.ll"]).failure(1);
    assert!(message.contains("cannot write no/such/out.ll"), "{message}");
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("out.ll"), "old").unwrap();
    // With its signal ignored, a limit on file size fails a write as a full disk does.
    let script = r#"trap '' XFSZ; ulimit -f 1; exec "$0" dis "$1" -o out.ll"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script]).args([Path::new(env!("CARGO_BIN_EXE_dxil")), &root(CONTAINER)]);
    let message = run(shell.current_dir(&folder)).failure(1);
    assert!(message.contains("cannot write out.ll"), "{message}");
    assert_eq!(fs::read_to_string(folder.path().join("out.ll")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn tables_may_stand_on_both_sides_of_the_command() {
    let tables = ["tests/release/libm.ron", "ops/examples/twice.ron"].map(root);
    let rules =
        dxil(&[&"--ops", &tables[0], &"ops", &"list", &"--ops", &tables[1], &"--rules"]).success();
    assert!(rules.contains("=> Hcos(x)") && rules.contains("llvm.dx.twice"));
    dxil(&[&"--ops", &tables[1], &"opt", &"-S", &"-dxil-op-lower", &root(SHADER)]).success();
}

#[test]
fn dxil_is_not_built_for_another_target_or_entry() {
    let listing = dxil(&[&"dis", &root(CONTAINER)]).success();
    let build = |words| with_file(&format!("build --no-dxv -o out {words}"), listing.as_bytes()).0;
    build("-E main").success();
    assert!(build("-T vs_6_6").failure(1).contains("cannot become vs_6_6"));
    assert!(build("-E other").failure(1).contains("no entry point `other`"));
}

#[test]
fn a_c_header_whose_names_collide_is_not_written() {
    let table = br#"(enums: [(name: "A_B", repr: I8, values: [("C", 0)]),
        (name: "A", repr: I8, values: [("B_C", 0)])])"#;
    let (ran, output) = with_file("ops export --format c -o out --ops", table);
    let message = ran.failure(1);
    assert!(message.contains("would both be") && output.is_none(), "{message}");
}

#[test]
fn an_op_that_takes_an_opcode_is_not_shown_with_its_rules() {
    let table = br#"(ops: [(opcode: 12, name: "Mine", sig: "fn()")])"#;
    assert!(!with_file("ops show Mine --ops", table).0.success().contains("llvm.cos"));
    assert!(dxil(&[&"ops", &"show", &"12"]).success().contains("llvm.cos"));
}

#[test]
fn a_stale_digest_is_signed_again() {
    let signed = fs::read(root(CONTAINER)).unwrap();
    let mut stale = signed.clone();
    stale[4] ^= 1;
    assert!(with_file("sign -o out", &stale).1 == Some(signed));
}
