//! Names neither steer the terminal nor change on the way.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use super::Folder;
use crate::support::{Ran, dxil_command, root, run};

const ESCAPES: &str = "\u{1b}[2J\u{9b}\r\u{7f}\u{202e}";
const CODES: &str = "<U+001B>[2J<U+009B><U+000D><U+007F><U+202E>";

/// All that was printed, after checking that none of [`ESCAPES`] is in it.
#[track_caller]
fn harmless(ran: Ran) -> String {
    let printed = ran.stdout + &ran.stderr;
    let is_raw = |c: char| (c.is_control() && !"\n\t".contains(c)) || c == '\u{202e}';
    assert!(!printed.contains(is_raw), "{printed:?}");
    printed
}

#[test]
fn a_file_name_is_shown_by_its_codes() {
    let folder = Folder::new();
    fs::write(folder.path(&format!("bad{ESCAPES}\n")), "define").unwrap();
    for command in [
        "lower",
        "opt",
        "build -o out",
        "asm -o out",
        "dis",
        "info",
        "sign",
        "validate",
        "to-yaml",
        "from-yaml -o out",
        "ops check",
        "lower a.ll -o",
    ] {
        for start in ["bad", "missing/"] {
            let ran = folder.dxil(&format!("{command} {start}{ESCAPES}\n"));
            let has_failed = ran.status != Some(0);
            let printed = harmless(ran);
            assert_eq!(printed.contains(&format!("{CODES}<U+000A>")), has_failed, "{printed}");
        }
        fs::write(folder.path(&format!("bad{ESCAPES}\n")), "define").unwrap();
    }
    for command in ["validate --json", "ops show", "build a.ll -### -E", "lower -T", "info a.ll"] {
        harmless(folder.dxil(&format!("{command} bad{ESCAPES}")));
    }
}

#[test]
fn names_within_files_are_shown_by_their_codes() {
    let folder = Folder::new();
    let text = fs::read_to_string(root("tests/corpus/clang/kernel_blur.ll")).unwrap();
    fs::write(folder.path("in.ll"), text.replace("@main(", &format!("@\"m{ESCAPES}\"("))).unwrap();
    folder.dxil("build --no-dxv in.ll -o in.dxo").success();
    assert!(harmless(folder.dxil("info in.dxo")).contains(CODES));
    for command in ["dis in.dxo", "to-yaml in.dxo", "lower in.ll", "build in.ll -Fc - -E other"] {
        harmless(folder.dxil(command));
    }

    let json = harmless(folder.dxil("info --json in.dxo"));
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["entries"][0]["name"], format!("m{ESCAPES}"));

    let op = format!(r#"(opcode: 900, name: "Mine", sig: "fn()", doc: "{ESCAPES}")"#);
    fs::write(folder.path("t.ron"), format!("(ops: [{op}])")).unwrap();
    for command in ["list", "show Mine"] {
        assert!(harmless(folder.dxil(&format!("--ops t.ron ops {command}"))).contains("<U+202E>"));
    }
    for format in ["json", "markdown", "c", "rust"] {
        let ran = folder.dxil(&format!("--ops t.ron ops export --format {format}"));
        assert!(harmless(ran).contains("900"));
    }
}

#[test]
fn an_invisible_character_in_an_error_is_shown_by_its_code() {
    let folder = Folder::new();
    for (command, text, place) in [
        ("lower", "@\"\u{200b}\" = global i32\u{a0}0", "in:1:18"),
        ("from-yaml -o out", "Header\u{a0}: {} # \u{200b}", "in:1:1"),
        ("ops check", "(ops:\u{a0}[]) // \u{200b}", "in:1:"),
    ] {
        fs::write(folder.path("in"), text).unwrap();
        let errors = folder.dxil(&format!("{command} in")).failure(1);
        assert!(errors.lines().nth(3).unwrap().starts_with("1 | "), "{errors}");
        assert!([place, "<U+00A0>", "<U+200B>"].iter().all(|it| errors.contains(it)), "{errors}");
    }
}

#[test]
fn bytes_that_are_not_utf8_change_no_name() {
    let folder = Folder::new();
    let refused: [(&str, &[u8]); 5] = [
        ("lower", b"\n@\"caf\xe9\" = global i32 0"),
        ("lower", b"\n@caf\xe9 = global i32 0"),
        ("from-yaml -o out", b"Header: {}\nParts: [{Name: ILDN, DebugName: {DebugName: caf\xe9}}]"),
        ("ops check", b"\n(rules: [(\"caf\xe9(x: f32)\", \"x\")])"),
        ("ops check", b"\n(ops: [(opcode: 900, name: \"A\", sig: \"fn()\", doc: \"caf\xe9\")])"),
    ];
    for (command, text) in refused {
        fs::write(folder.path("in"), text).unwrap();
        let errors = folder.dxil(&format!("{command} in")).failure(1);
        assert!(errors.contains("line 2 has the byte 0xE9"), "{errors}");
    }

    fs::write(folder.path("in"), b"@s = constant [5 x i8] c\"\xe9\\\xe8\\\\\xe7\" ; \xff").unwrap();
    let lowered = folder.dxil("lower in").success().replace(r"\5C", r"\\");
    assert!(lowered.contains(r#"c"\E9\\\E8\\\E7""#), "{lowered}");

    fs::write(folder.path("in"), b"\xff\xfe@\0\"\0\0\xd8\"\0").unwrap();
    assert!(folder.dxil("lower in").failure(1).contains("UTF-16"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_name_that_is_not_utf8_stays_as_it_is() {
    let folder = Folder::new();
    let input = OsStr::from_bytes(b"caf\xe9.ll");
    let build = || {
        run(dxil_command().current_dir(&folder.0).args(["build", "--no-dxv", "-oout/"]).arg(input))
    };
    assert!(build().failure(1).contains(r"cannot read caf\xE9.ll"));

    fs::rename(folder.path("a.ll"), folder.0.path().join(input)).unwrap();
    build().success();
    assert!(folder.read(OsStr::from_bytes(b"out/caf\xe9.dxo")).starts_with(b"DXBC"));
}
