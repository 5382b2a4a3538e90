//! Runs each file under `tests/files` that has `RUN:` lines, and matches the output against the
//! file's own `CHECK:` lines. `tests/files/README.md` gives the syntax.

#[path = "files/check.rs"]
mod check;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/files");
    let mut files = Vec::new();
    collect_tests(&root, &mut files);
    files.sort();
    let trials = files.into_iter().map(|path| {
        let name = path.strip_prefix(&root).expect("found under the root").display().to_string();
        Trial::test(name, move || run_file(&path))
    });
    let own = Trial::test("the matcher", check::self_test);
    libtest_mimic::run(&Arguments::from_args(), trials.chain([own]).collect()).exit_code()
}

/// Tests stand in folders by subject. A folder named `inputs` holds files that tests refer to.
fn collect_tests(folder: &Path, files: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).expect("a readable folder") {
        let path = entry.expect("a readable entry").path();
        if path.is_dir() && !path.ends_with("inputs") {
            collect_tests(&path, files);
        } else if path.is_file() && !folder.ends_with("files") {
            files.push(path);
        }
    }
}

fn run_file(path: &Path) -> Result<(), Failed> {
    let text = fs::read_to_string(path)?;
    let runs: Vec<&str> = text.lines().filter_map(|l| Some(l.split_once(" RUN:")?.1)).collect();
    if runs.is_empty() {
        return Err("the file has no `RUN:` line".into());
    }
    let scratch = tempfile::tempdir()?;
    for run in runs {
        let (commands, prefixes) = run.split_once("| check ").unwrap_or((run, "CHECK"));
        let prefixes: Vec<&str> = prefixes.split(',').map(str::trim).collect();
        let mut output = String::new();
        for pipeline in commands.split("&&") {
            output += &run_pipeline(pipeline, path, scratch.path())?;
        }
        check::check(&text, &prefixes, &output)
            .map_err(|why| format!("RUN:{run}\n{why}\n\nThe output was:\n{output}"))?;
    }
    Ok(())
}

/// Returns the last command's standard output, followed by every command's standard error.
fn run_pipeline(pipeline: &str, test: &Path, scratch: &Path) -> Result<String, Failed> {
    let folder = test.parent().expect("tests are in folders");
    let pipe = scratch.join("pipe");
    fs::write(&pipe, "")?;
    let mut errors = String::new();
    for command in pipeline.split('|') {
        let words: Vec<&str> = command.split_whitespace().collect();
        let (expected, arguments) = match words.as_slice() {
            ["dxil", arguments @ ..] => (0, arguments),
            ["not", "dxil", arguments @ ..] => (1, arguments),
            _ => return Err(format!("`{command}` must start with `dxil` or `not dxil`").into()),
        };
        let arguments = arguments.iter().map(|word| {
            word.replace("%s", &test.file_name().expect("a file").to_string_lossy())
                .replace("%t", &scratch.join("t").to_string_lossy())
        });
        let result = Command::new(env!("CARGO_BIN_EXE_dxil"))
            .args(arguments)
            .current_dir(folder)
            .stdin(Stdio::from(fs::File::open(&pipe)?))
            .output()?;
        errors += &String::from_utf8_lossy(&result.stderr);
        if result.status.code() != Some(expected) {
            let status = result.status;
            return Err(format!("`{command}` ended with {status}, not {expected}\n{errors}").into());
        }
        fs::write(&pipe, result.stdout)?;
    }
    Ok(String::from_utf8_lossy(&fs::read(&pipe)?).into_owned() + &errors)
}
