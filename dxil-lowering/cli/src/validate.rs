//! `dxil validate`.

use std::path::{Path, PathBuf};

use dxil_lowering::{Container, Diagnostic, Error, Options};
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Input};

#[derive(clap::Args)]
pub struct Args {
    /// Containers or DXIL text, or `-` for standard input
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print each file's findings as JSON, on standard output
    #[arg(long)]
    json: bool,

    /// List the rules that are checked, and do nothing else
    #[arg(long, conflicts_with_all = ["files", "json"])]
    list_rules: bool,
}

// The options of every command that validates. A doc comment would become the command's help.
#[derive(clap::Args)]
pub struct Validating<Own: clap::Args> {
    #[command(flatten)]
    own: Own,
    /// Let two resources share a register, which Microsoft's validator does not
    #[arg(long)]
    allow_overlapping_bindings: bool,
    /// Require that vertex shaders write SV_Position, which DXIL does not
    #[arg(long)]
    require_position: bool,
    /// Also refuse the faults that slip past Microsoft's validator
    #[arg(long)]
    strict: bool,
}

impl<Own: clap::Args> Validating<Own> {
    pub fn run(self, command: fn(Own, Options) -> Outcome, options: Options) -> Outcome {
        let options = options.allow_overlapping_bindings(self.allow_overlapping_bindings);
        command(self.own, options.require_position(self.require_position).strict(self.strict))
    }
}

pub fn run(args: Args, options: Options) -> Outcome {
    if args.list_rules {
        let lines =
            dxil_lowering::validation_rules().map(|(name, text)| format!("{name}\t{text}\n"));
        return files::write(None, lines.collect::<String>().as_bytes());
    }

    let (mut reports, mut all_valid) = (Vec::new(), true);
    for path in &args.files {
        let verdict = Input::read(Some(path)).map(|input| check(input, &options));
        all_valid &= matches!(verdict, Ok(Ok(())));
        match verdict {
            _ if args.json => reports.push(report(path, &verdict)),
            Ok(Ok(())) => {}
            Ok(Err(error)) => say(error),
            Err(unread) => say(unread.text),
        }
    }
    if args.json {
        files::write(None, format!("{:#}\n", Value::Array(reports)).as_bytes())?;
    }
    if all_valid { Ok(()) } else { Err(Failure::rendered("")) }
}

fn check(mut input: Input, options: &Options) -> Result<(), Error> {
    let verdict = if input.bytes.starts_with(b"DXBC") {
        Container::read(&input.bytes).and_then(|container| container.validate(options))
    } else {
        input.take_module().and_then(|module| module.validate(options))
    };
    verdict.map_err(|error| error.in_file(&input.name))
}

fn report(path: &Path, verdict: &Outcome<Result<(), Error>>) -> Value {
    let findings = match verdict {
        Ok(Ok(())) => Vec::new(),
        Ok(Err(error)) => {
            error.diagnostics().iter().map(|it| finding(it.message(), Some(it))).collect()
        }
        Err(unread) => vec![finding(unread.text.trim_start_matches("error: "), None)],
    };
    json!({ "file": path.to_string_lossy(), "valid": findings.is_empty(), "findings": findings })
}

/// Every finding has the same keys, that of a file which cannot be read too.
fn finding(message: &str, details: Option<&Diagnostic>) -> Value {
    let (line, column) = details.and_then(Diagnostic::position).unzip();
    json!({
        "rule": details.and_then(Diagnostic::rule),
        "message": message,
        "line": line,
        "column": column,
        "byte_offset": details.and_then(Diagnostic::byte_offset),
        "notes": details.into_iter().flat_map(Diagnostic::notes).collect::<Vec<_>>(),
        "help": details.and_then(Diagnostic::help),
    })
}
