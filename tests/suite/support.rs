//! Paths, programs and checks that the tests share.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::harness::note_missing;
use crate::verdicts::{Verdict, ask};

/// A path from the root of the repository.
pub fn root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The files directly in `tests/FOLDER` whose names end in `ending`, sorted.
pub fn inputs(folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(root("tests").join(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.to_str().unwrap().ends_with(ending));
    paths.sort();
    assert!(!paths.is_empty(), "no {ending} files in {folder}");
    paths
}

/// All of DXC's containers in the corpus.
pub fn containers() -> Vec<PathBuf> {
    [inputs("corpus/clang", ".dxo"), inputs("corpus/dxc", ".dxo")].concat()
}

/// A program on PATH. Without it, the running test is reported as ignored.
pub fn tool(name: &str) -> Option<PathBuf> {
    which::which(name).inspect_err(|_| note_missing(name)).ok()
}

/// A file or folder in `../shared`, which holds inputs by others. Without it, the running test is
/// reported as ignored.
#[allow(dead_code)]
pub fn shared(path: &str) -> Option<PathBuf> {
    let path = format!("../shared/{path}");
    root(&path).canonicalize().inspect_err(|_| note_missing(&path)).ok()
}

pub struct Ran {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// Standard output, after checking for success.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Standard error, after checking the exit status.
    #[track_caller]
    pub fn failure(self, status: i32) -> String {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        self.stderr
    }
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ran { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

pub fn dxil_command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_dxil"))
}

/// Runs `dxil` with strings and paths: `dxil(&[&"dis", &path])`.
pub fn dxil(args: &[&dyn AsRef<OsStr>]) -> Ran {
    run(dxil_command().args(args))
}

/// Checks that `dxv` accepts a container and, since it signs again, leaves it unchanged.
#[track_caller]
pub fn assert_dxv_agrees(dxv: &Path, container: &[u8], name: &str) {
    let (verdict, said) = ask(dxv, container);
    assert_eq!(verdict, Verdict::Accepts, "dxv on {name}: {said}");
}

/// `run-dxil`, which runs a compute container on the CPU.
pub struct Runner(PathBuf);

impl Runner {
    pub fn find() -> Option<Self> {
        tool("clang-22").and_then(|_| tool("opt-22")).and_then(|_| tool("python3")).map(Self)
    }

    /// Checks the values that `container` computes against a case in JSON.
    #[track_caller]
    pub fn check(&self, container: &[u8], case: &str, name: &str) {
        let ran = self.run(container, case, &[]);
        assert_eq!(ran.status, Some(0), "{name}: {}{}", ran.stdout, ran.stderr);
    }

    /// The case, with what `container` computes as its expectations.
    #[track_caller]
    pub fn record(&self, container: &[u8], case: &str) -> serde_json::Value {
        serde_json::from_str(&self.run(container, case, &["--record"]).success()).unwrap()
    }

    fn run(&self, container: &[u8], case: &str, options: &[&str]) -> Ran {
        let folder = tempfile::tempdir().unwrap();
        let shader = folder.path().join("shader.dxo");
        let case_file = folder.path().join("case.json");
        std::fs::write(&shader, container).unwrap();
        std::fs::write(&case_file, case).unwrap();
        let script = root("tests/tools/run-dxil");
        run(Command::new(&self.0).args([script, shader, case_file]).args(options))
    }
}

/// Checks that a generated file is current. `BLESS=1` writes it instead.
#[track_caller]
pub fn assert_current(path: &str, expected: &str) {
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(root(path), expected).unwrap();
    }
    let found = std::fs::read_to_string(root(path)).unwrap_or_default();
    assert!(found == expected, "{path} is out of date; run the tests with BLESS=1");
}
