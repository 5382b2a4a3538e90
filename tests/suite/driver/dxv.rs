//! The dxv job, with shell scripts in place of dxv.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use dxil_lowering::DigestState;

use super::Folder;

impl Folder {
    fn mock(&self, place: &str, script: &str) {
        let program = self.path(place).join("dxv");
        fs::create_dir_all(self.path(place)).unwrap();
        fs::write(&program, format!("#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n")).unwrap();
        fs::set_permissions(program, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// A dxv that writes its own place and then its input.
    fn marking_mock(&self, place: &str) {
        self.mock(
            place,
            &format!(r#"[ $# = 3 -a "$2" = -o ] && (printf '{place}:'; cat "$1") > "$3""#),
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
            let expected = [place.as_bytes(), b":", &folder.read("ours.dxo")].concat();
            assert!(folder.read("my shader.dxo") == expected, "{place}");
        }
        fs::remove_file(folder.path(place).join("dxv")).unwrap();
    }
}

#[test]
fn what_dxv_writes_also_reaches_standard_output() {
    let folder = Folder::new();
    folder.marking_mock("path");
    assert!(folder.build(&["a.ll", "-o", "-"]).success().starts_with("path:DXBC"));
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
    for (option, state) in [("--no-dxv", DigestState::Valid), ("-Vd", DigestState::Unsigned)] {
        let ran = folder.build(&["a.ll", "-o", "a.dxo", option]);
        assert_eq!((ran.status, &*ran.stderr), (Some(0), ""));
        assert_eq!(folder.container("a.dxo").digest_state(), state);
    }
}

#[test]
fn a_dry_run_prints_commands_that_do_the_same() {
    let folder = Folder::new();
    folder.marking_mock("my tools");
    let output = "$HOME \"`.dxo";
    let args = ["a.ll", "-Emain", "-o", output, "--dxv-path", "my tools"];
    let jobs = folder.build(&[&args[..], &["-###"]].concat()).failure(0);
    assert!(jobs.lines().count() == 2 && jobs.contains(r#""-E" "main""#), "{jobs}");
    assert!(!folder.path(output).exists());

    crate::support::run(Command::new("sh").args(["-ec", &jobs]).current_dir(&folder.0)).success();
    let by_the_commands = folder.read(output);
    folder.build(&args).success();
    assert!(folder.read(output) == by_the_commands);
}
