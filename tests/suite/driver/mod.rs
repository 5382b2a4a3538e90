//! `dxil build` as a driver: its options, its outputs and its jobs.

#[cfg(unix)]
mod dxv;
#[cfg(unix)]
mod files;
#[cfg(unix)]
mod names;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use dxil_lowering::{Container, DigestState};

use crate::support::{Ran, dxil_command, root, run};

/// A folder to build in, with two inputs and nothing on PATH.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        // Beside the binary, so that it can be linked into here.
        let folder = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        for (name, source) in [("a.ll", "dxc/cs_denormals.ll"), ("b.ll", "dxc/cs_stripped.ll")] {
            fs::copy(root("tests/corpus").join(source), folder.path(name)).unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, mut dxil: Command, args: &[&str]) -> Ran {
        run(dxil
            .current_dir(&self.0)
            .env("PATH", self.path("path"))
            .env("TMPDIR", self.0.path())
            .arg("build")
            .args(args))
    }

    fn build(&self, args: &[&str]) -> Ran {
        self.run(dxil_command(), args)
    }

    /// Runs any command, given with single spaces between its words.
    fn dxil(&self, words: &str) -> Ran {
        run(dxil_command().current_dir(&self.0).args(words.split(' ')))
    }

    fn read(&self, name: impl AsRef<Path>) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn container(&self, name: &str) -> Container {
        Container::read(&self.read(name)).unwrap()
    }
}

#[test]
fn a_folder_without_dxv_is_named() {
    let ran = Folder::new().build(&["a.ll", "-o", "a.dxo", "--dxv-path", "nowhere"]);
    assert!(ran.stderr.contains("nowhere has no dxv"), "{}", ran.stderr);
    ran.success();
}

#[test]
fn without_dxv_there_is_one_warning_and_our_own_digest() {
    let folder = Folder::new();
    let ran = folder.build(&["a.ll", "b.ll", "-o", "out"]);
    assert!(ran.stderr.starts_with("warning: dxv not found") && ran.stderr.lines().count() == 1);
    ran.success();
    assert_eq!(folder.container("out/a.dxo").digest_state(), DigestState::Valid);
}

#[test]
fn several_inputs_give_the_bytes_that_each_gives_alone() {
    let folder = Folder::new();
    folder.build(&["a.ll", "b.ll", "-o", "new/out", "-Fc", "text", "--no-dxv"]).success();
    for name in ["a", "b"] {
        folder.build(&[&format!("{name}.ll"), "-Fo", "one.dxo", "-Fcone.ll", "--no-dxv"]).success();
        assert!(folder.read(format!("new/out/{name}.dxo")) == folder.read("one.dxo"));
        assert!(folder.read(format!("text/{name}.dxil.ll")) == folder.read("one.ll"));
    }
    assert!(folder.read("new/out/a.dxo") != folder.read("new/out/b.dxo"));
}

#[test]
fn a_bad_input_does_not_stop_the_others() {
    let folder = Folder::new();
    fs::write(folder.path("bad.ll"), "define").unwrap();
    let errors = folder.build(&["bad.ll", "a.ll", "gone.ll", "-o", "out", "--no-dxv"]).failure(1);
    let order = ["bad.ll:1", "cannot read gone.ll", "2 of 3 inputs"].map(|text| errors.find(text));
    assert!(order[0].is_some() && order.is_sorted(), "{errors}");
    let built: Vec<_> =
        fs::read_dir(folder.path("out")).unwrap().map(|file| file.unwrap().file_name()).collect();
    assert_eq!(built, ["a.dxo"]);
}

#[test]
fn wrong_calls_are_refused_before_anything_is_written() {
    let folder = Folder::new();
    let cases: [(&[&str], &str); 7] = [
        (&["a.ll"], "--output"),
        (&["a.ll", "-o", "out", "-T", "cs_5_0"], "no profile `cs_5_0`"),
        (&["a.ll", "-o", "out", "--dxv-path", "b.ll"], "takes the folder"),
        (&["a.ll", "-o", "out", "-validator-version", "1"], "such as 1.7"),
        (&["a.ll", "b.ll", "-o", "-"], "need a folder"),
        (&["a.ll", "-Fc", "./a.ll"], "both an input and an output"),
        (&["a.ll", "other/a.ll", "-o", "out"], "for both a.ll and other/a.ll"),
    ];
    for (args, message) in cases {
        assert!(folder.build(args).failure(2).contains(message), "{args:?}");
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn a_listing_alone_needs_no_dxv() {
    let ran = Folder::new().build(&["a.ll", "/Fc", "-"]);
    assert_eq!(ran.stderr, "");
    assert!(ran.success().contains("call void @dx.op."));
}
