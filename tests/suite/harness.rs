//! Runs the tests. One that lacks a judge runs as far as it can, and is then reported as ignored
//! unless it has failed. Rust's own harness can only ignore a test before it starts.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::process::ExitCode;
use std::{panic, thread};

use libtest_mimic::{Arguments, Completion, Failed, Trial};

/// What `#[test]` makes of a function.
pub struct Test {
    pub module: &'static str,
    pub name: &'static str,
    pub is_ignored: bool,
    pub run: fn() -> ExitCode,
}

inventory::collect!(Test);

thread_local! {
    /// The judges that this thread's test lacks. Other threads have no set.
    static MISSING: RefCell<Option<BTreeSet<String>>> = const { RefCell::new(None) };
}

pub fn run() -> ExitCode {
    let mut trials: Vec<_> = inventory::iter::<Test>().map(Test::trial).collect();
    trials.sort_by(|a, b| a.name().cmp(b.name()));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

pub fn names() -> impl Iterator<Item = String> {
    inventory::iter::<Test>().map(Test::full_name)
}

/// Keeps the running test from being reported as passed.
pub fn note_missing(judge: &str) {
    MISSING.with_borrow_mut(|missing| {
        missing.as_mut().expect("ask for judges on the test's own thread").insert(judge.into())
    });
}

impl Test {
    fn full_name(&self) -> String {
        let path = format!("{}::{}", self.module, self.name);
        let (_crate, name) = path.split_once("::").expect("a path");
        name.into()
    }

    fn trial(&'static self) -> Trial {
        // The thread's name is in the message of a panic, and names the test's record of verdicts.
        let thread = thread::Builder::new().name(self.full_name());
        let run = || {
            let ended = thread.spawn(|| self.complete())?.join();
            ended.unwrap_or_else(|payload| panic::resume_unwind(payload))
        };
        Trial::ignorable_test(self.full_name(), run).with_ignored_flag(self.is_ignored)
    }

    fn complete(&self) -> Result<Completion, Failed> {
        MISSING.set(Some(BTreeSet::new()));
        if (self.run)() != ExitCode::SUCCESS {
            return Err("the test returned an error".into());
        }
        crate::verdicts::close_record();

        let missing = Vec::from_iter(MISSING.take().unwrap_or_default());
        if missing.is_empty() {
            return Ok(Completion::Completed);
        }
        Ok(Completion::ignored_with(format!("needs {}", missing.join(", "))))
    }
}

#[test]
fn a_test_without_its_judge_is_ignored() {
    let this_program = std::env::current_exe().unwrap();
    let mut command = std::process::Command::new(this_program);
    command.args(["--exact", "validate::parts::dxv_refuses_each"]).env("PATH", "");

    let report = crate::support::run(&mut command).success();
    assert!(report.contains("needs dxv"), "{report}");
    assert!(report.contains("0 passed; 0 failed; 1 ignored"), "{report}");
}
