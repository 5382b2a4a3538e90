//! WGSL's tests. Their judges are the specification, and naga's HLSL as DXC compiles it.

mod builtins;
mod contract;
mod corpus;
mod draws;
mod hal;
mod reference;
mod sources;
mod support;

use hal::PipelineError;
use libtest_mimic::{Arguments, Completion, Trial};

/// A name, what it needs on `PATH` or beside the checkout, and a function that panics if it fails.
type Test = (&'static str, &'static [&'static str], fn());

/// Names each function after itself.
#[macro_export]
macro_rules! tests {
    ($($name:ident: $needs:expr,)*) => {
        pub const TESTS: &[$crate::Test] = &[$((stringify!($name), $needs, $name)),*];
    };
}

fn main() -> std::process::ExitCode {
    let modules = [
        ("builtins", builtins::TESTS),
        ("contract", contract::TESTS),
        ("corpus", corpus::TESTS),
        ("draws", draws::TESTS),
        ("hal", hal::TESTS),
        ("sources", sources::TESTS),
    ];
    let trial = |module: &str, &(name, needs, run): &Test| {
        let complete = move || match needs.iter().find(|need| !support::has(need)) {
            Some(need) => Ok(Completion::ignored_with(format!("needs {need}"))),
            None => {
                run();
                Ok(Completion::Completed)
            }
        };
        // These take minutes.
        let is_slow = name.starts_with("slow_");
        Trial::ignorable_test(format!("{module}::{name}"), complete).with_ignored_flag(is_slow)
    };
    let trials =
        modules.iter().flat_map(|(module, tests)| tests.iter().map(|it| trial(module, it)));
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
