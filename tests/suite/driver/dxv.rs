//! The dxv job, with shell scripts in place of dxv.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use dxil_lowering::DigestState;

use super::Folder;
use crate::support::{root, run, tool};

impl Folder {
    fn mock(&self, place: &str, script: &str) {
        let program = self.path(place).join("dxv");
        fs::create_dir_all(self.path(place)).unwrap();
        fs::write(&program, format!("#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n")).unwrap();
        fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// A dxv that accepts, and notes its place in the file `ran`.
    fn marking_mock(&self, place: &str) {
        let note = format!("printf '{place}' > '{}'", self.path("ran").display());
        self.mock(
            place,
            &format!(r#"[ $# = 3 -a "$2" = -o ] && cp "$1" "$3" && {note}; echo Fine"#),
        );
    }
}

#[test]
fn dxv_is_found_in_the_given_folder_then_beside_the_binary_then_on_path() {
    let folder = Folder::new();
    let places = ["my tools", "bin", "path"];
    places.iter().for_each(|place| folder.marking_mock(place));
    fs::hard_link(env!("CARGO_BIN_EXE_dxil"), folder.path("bin/dxil")).unwrap();
    folder.build(&["a.ll", "-o", "ours.dxo", "--no-dxv"]).success();

    for place in places {
        for option in [&["--dxv-path", "my tools"][..], &["--dxv-path=my tools"]] {
            let args = [&["a.ll", "-o", "my shader.dxo"], option].concat();
            let ran = folder.run(Command::new(folder.path("bin/dxil")), &args);
            assert_eq!((ran.status, &*ran.stderr), (Some(0), ""));
            assert_eq!(folder.read("ran"), place.as_bytes());
            assert!(folder.read("my shader.dxo") == folder.read("ours.dxo"));
        }
        fs::remove_file(folder.path(place).join("dxv")).unwrap();
    }
}

#[test]
fn what_dxv_writes_also_reaches_standard_output() {
    let folder = Folder::new();
    // The mark of a preview is a digest that we would not give this container.
    let preview = r"\2".repeat(16);
    folder.mock("path", &format!(r#"(printf 'DXBC{preview}'; tail -c +21 "$1") > "$3""#));
    let written = folder.build(&["a.ll", "-o", "-"]).success();
    assert!(written.starts_with(&format!("DXBC{}", "\x02".repeat(16))));
}

#[test]
fn dxv_sees_fixed_names_in_a_folder_that_is_then_removed() {
    let folder = Folder::new();
    let note = format!(r#"echo "$*" > '{0}/words'; pwd > '{0}/cwd'"#, folder.0.path().display());
    folder.mock("path", &format!(r#"{note}; cp "$1" "$3""#));
    folder.build(&["a.ll", "-o", "@é.dxo"]).success();

    assert_eq!(folder.read("words"), b"unchecked.dxo -o checked.dxo\n");
    assert!(!fs::exists(String::from_utf8(folder.read("cwd")).unwrap().trim()).unwrap());
    assert_eq!(folder.container("@é.dxo").digest_state(), DigestState::Valid);
}

#[test]
fn a_dxv_that_goes_wrong_replaces_nothing() {
    let folder = Folder::new();
    fs::write(folder.path("old.dxo"), "old").unwrap();
    folder.build(&["a.ll", "-o", "unsigned.dxo", "-Vd"]).success();
    folder.build(&["b.ll", "-o", "other.dxo", "--no-dxv"]).success();
    let copy = |name| format!(r#"cp '{}' "$3""#, folder.path(name).display());

    for (script, message) in [
        (r#": > "$3""#, "not the signed container"),
        (r#"head -c 100 "$1" > "$3""#, "not the signed container"),
        (r#"cat "$1" "$1" > "$3""#, "not the signed container"),
        (&copy("unsigned.dxo"), "not the signed container"),
        (&copy("other.dxo"), "not the signed container"),
        (r#": > "$3"; kill -KILL $$"#, "signal: 9"),
        (r"printf '\033[2J'; exit 1", "<U+001B>[2J"),
    ] {
        folder.mock("path", script);
        let errors = folder.build(&["a.ll", "-o", "old.dxo"]).failure(1);
        assert!(errors.contains(message), "{script}: {errors}");
    }

    folder.mock("path", r#": > "$3"; exec sleep 100"#);
    let errors = folder.build(&["a.ll", "-o", "old.dxo", "--dxv-timeout", "1"]).failure(1);
    assert!(errors.contains("time limit of 1 s"), "{errors}");
    assert_eq!(folder.read("old.dxo"), b"old");
}

#[test]
fn the_real_dxv_takes_any_name() {
    let Some(dxv) = tool("dxv") else { return };
    let folder = Folder::new();
    let place = dxv.parent().unwrap().to_str().unwrap();
    let ran = folder.build(&["a.ll", "-o", "@着色器.dxo", "--dxv-path", place]);
    assert_eq!((ran.status, &*ran.stderr), (Some(0), ""));
    assert_eq!(folder.container("@着色器.dxo").digest_state(), DigestState::Valid);
}

#[test]
fn a_failing_dxv_is_quoted_and_leaves_the_outputs_as_they_were() {
    let folder = Folder::new();
    fs::write(folder.path("old.dxo"), "old").unwrap();
    for damage in ["", r#"echo half > "$3""#] {
        folder.mock("path", &format!("echo first; echo second >&2; {damage}\nexit 3"));
        for output in ["old.dxo", "new.dxo"] {
            let errors = folder.build(&["a.ll", "-o", output, "-Fc", "new.ll"]).failure(1);
            assert!(errors.starts_with("error: a.ll: ") && errors.ends_with("first\nsecond\n"));
        }
        assert_eq!(folder.read("old.dxo"), b"old");
        assert!(!folder.path("new.dxo").exists() && !folder.path("new.ll").exists());
    }
}

#[test]
fn a_dxv_that_accepts_without_writing_leaves_no_stale_output() {
    let folder = Folder::new();
    folder.mock("path", "exit 0");
    fs::write(folder.path("a.dxo"), "stale").unwrap();
    folder.build(&["a.ll", "-o", "a.dxo"]).success();
    assert_eq!(folder.container("a.dxo").digest_state(), DigestState::Valid);
}

#[test]
fn the_job_can_be_skipped_quietly() {
    let folder = Folder::new();
    folder.mock("path", "exit 1");
    for (option, state) in [
        ("--no-dxv", DigestState::Valid),
        ("-Vd", DigestState::Unsigned),
        ("-validator-version=0.0", DigestState::Unsigned),
    ] {
        let ran = folder.build(&["a.ll", "-o", "a.dxo", option]);
        assert_eq!((ran.status, &*ran.stderr), (Some(0), ""));
        assert_eq!(folder.container("a.dxo").digest_state(), state);
    }
}

#[test]
fn a_dry_run_prints_commands_that_do_the_same() {
    let folder = Folder::new();
    folder.marking_mock("my tools");
    fs::copy(root("tests/corpus/clang/kernel_nbody.Zi.ll"), folder.path("-c.ll")).unwrap();
    fs::copy(root("ops/examples/twice.ron"), folder.path("t.ron")).unwrap();

    let options = "--ops t.ron -Emain -Tcs_6_7 /Zi --strict --require-position \
        --allow-overlapping-bindings /validator-version 1.7 -auto-binding-space 3";
    let printed = r#""--ops" "t.ron"|"-E" "main"|"-T" "cs_6_7"|"-Zi"|"--strict"|"--require-position"|"--allow-overlapping-bindings"|"-validator-version" "1.7"|"-auto-binding-space" "3""#;
    for (output, written) in [
        ("$HOME \"`.dxo", "$HOME \"`.dxo"),
        ("-\u{1b}%s'é\n", "-\u{1b}%s'é\n"),
        ("new/folder/", "new/folder/-c.dxo"),
    ] {
        let output = format!("-Fo{output}");
        let mut args: Vec<_> = options.split(' ').collect();
        args.extend([&output, "-Fc", "c.txt", "--dxv-path", "my tools", "--", "-c.ll"]);

        let jobs = folder.build(&[&["-###"], &args[..]].concat()).failure(0);
        assert!(printed.split('|').all(|option| jobs.contains(option)), "{jobs}");
        assert!(!folder.path(written).exists() && !folder.path("ran").exists());

        run(Command::new("sh").args(["-ec", &jobs]).current_dir(&folder.0)).success();
        let by_the_commands = [written, "c.txt", "ran"].map(|name| folder.read(name));
        folder.build(&args).success();
        assert!([written, "c.txt", "ran"].map(|name| folder.read(name)) == by_the_commands);
        fs::remove_file(folder.path("ran")).unwrap();
    }
}
