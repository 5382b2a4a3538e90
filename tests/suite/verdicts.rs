//! The verdicts of `dxv`, recorded so that tests can check them where it is missing.
//!
//! Each test has a file in `tests/verdicts`, with a line for each input: its hash and the verdict.
//! Where `dxv` is on PATH it has the word, and the record must agree; `BLESS=1` renews the record.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use md5::{Digest, Md5};

use crate::harness::note_missing;
use crate::support::{inputs, root, run};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepts,
    /// It accepts a container, but signs it with another digest.
    Changes,
    Refuses,
    Crashes,
}

impl Verdict {
    fn named(name: &str) -> Self {
        let mut all = [Self::Accepts, Self::Changes, Self::Refuses, Self::Crashes].into_iter();
        all.find(|verdict| format!("{verdict:?}") == name).expect("the name of a verdict")
    }
}

/// Runs `dxv` on text or a container. Also gives what it printed.
pub fn ask(dxv: &Path, input: &[u8]) -> (Verdict, String) {
    let folder = tempfile::tempdir().unwrap();
    let unchecked = folder.path().join("in");
    let checked = folder.path().join("out");
    fs::write(&unchecked, input).unwrap();

    let ran = run(Command::new(dxv).arg(&unchecked).arg("-o").arg(&checked));
    let verdict = match ran.status {
        Some(0) if input.starts_with(b"DXBC") && fs::read(checked).unwrap() != input => {
            Verdict::Changes
        }
        Some(0) => Verdict::Accepts,
        Some(_) => Verdict::Refuses,
        None => Verdict::Crashes,
    };
    (verdict, ran.stdout + &ran.stderr)
}

/// As [`ask`], from the record if there is no `dxv`. With neither, the test is reported as ignored.
#[track_caller]
pub fn ask_or_recall(input: &[u8]) -> Option<(Verdict, String)> {
    RECORD.with_borrow_mut(|record| record.get_or_insert_with(Record::open).verdict(input))
}

/// Checks that `dxv` accepts a container and leaves it unchanged, or has done so.
#[track_caller]
pub fn assert_accepted(container: &[u8], name: &str) {
    if let Some((verdict, said)) = ask_or_recall(container) {
        assert_eq!(verdict, Verdict::Accepts, "dxv on {name}: {said}");
    }
}

/// Ends a test that has not failed.
pub fn close_record() {
    let Some(record) = RECORD.take().filter(Record::is_renewed) else { return };
    let lines = record.verdicts.iter().map(|(hash, verdict)| format!("{hash} {verdict:?}\n"));
    fs::create_dir_all(root(FOLDER)).unwrap();
    fs::write(&record.path, lines.collect::<String>()).unwrap();
}

const FOLDER: &str = "tests/verdicts";
const ADVICE: &str = "run .ci/record-verdicts";

thread_local! {
    static RECORD: RefCell<Option<Record>> = const { RefCell::new(None) };
}

struct Record {
    path: PathBuf,
    verdicts: BTreeMap<String, Verdict>,
    dxv: Option<PathBuf>,
}

impl Record {
    fn open() -> Self {
        let path = file_of(thread::current().name().expect("the thread of a test"));
        let mut record = Self { path, verdicts: BTreeMap::new(), dxv: which::which("dxv").ok() };
        if !record.is_renewed() {
            let text = fs::read_to_string(&record.path).unwrap_or_default();
            for (hash, verdict) in text.lines().map(|line| line.split_once(' ').unwrap()) {
                record.verdicts.insert(hash.into(), Verdict::named(verdict));
            }
        }
        record
    }

    fn is_renewed(&self) -> bool {
        self.dxv.is_some() && env::var_os("BLESS").is_some()
    }

    fn verdict(&mut self, input: &[u8]) -> Option<(Verdict, String)> {
        let hash: String =
            Md5::digest(input)[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        let recorded = self.verdicts.get(&hash).copied();
        let answer = self.dxv.as_ref().map(|dxv| ask(dxv, input));

        match (&answer, recorded) {
            (Some((verdict, _)), _) if self.is_renewed() => {
                _ = self.verdicts.insert(hash, *verdict)
            }
            (Some((verdict, said)), Some(recorded)) => {
                // On some bad input one build of dxv crashes, and another says no.
                let is_no = |verdict| matches!(verdict, Verdict::Refuses | Verdict::Crashes);
                let agree = *verdict == recorded || is_no(*verdict) && is_no(recorded);
                assert!(
                    agree,
                    "dxv says {verdict:?} on {hash}, and the record {recorded:?}: {said}"
                );
            }
            (_, None) if env::var_os("REQUIRE_VERDICTS").is_some() => {
                panic!("no verdict is recorded for {hash}; {ADVICE}")
            }
            (None, None) => note_missing("dxv"),
            (Some(_), None) | (None, Some(_)) => {}
        }
        answer.or(recorded.map(|verdict| (verdict, "(from the record)".into())))
    }
}

fn file_of(test: &str) -> PathBuf {
    root(FOLDER).join(test.replace("::", ".") + ".txt")
}

#[test]
fn each_record_belongs_to_a_test() {
    let files: Vec<_> = crate::harness::names().map(|name| file_of(&name)).collect();
    for path in inputs("verdicts", ".txt") {
        assert!(files.contains(&path), "no test reads {}; {ADVICE}", path.display());
    }
}
