//! `dxil validate`.

use std::path::{Path, PathBuf};

use dxil_lowering::{Container, Diagnostic, Error, Options, assemble, validate_pipeline};
use serde_json::{Value, json};

use crate::failure::{Failure, Outcome, say};
use crate::files::{self, Input, Paths};

#[derive(clap::Args)]
pub struct Args {
    /// Containers or DXIL text, or `-` for standard input
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print each file's findings as JSON, on standard output
    #[arg(long)]
    json: bool,
    /// Also check that the files fit one another, as the stages of one graphics pipeline
    #[arg(long)]
    pipeline: bool,

    /// List the rules that are checked, and do nothing else
    #[arg(long, conflicts_with_all = ["files", "json", "pipeline"])]
    list_rules: bool,
}

// The options of every command that validates. A doc comment would become the command's help.
#[derive(clap::Args)]
pub struct Validating<Own: clap::Args> {
    #[command(flatten)]
    pub own: Own,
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
    pub fn run(self, command: impl FnOnce(Own, Options) -> Outcome, options: Options) -> Outcome {
        let options = options.allow_overlapping_bindings(self.allow_overlapping_bindings);
        command(self.own, options.require_position(self.require_position).strict(self.strict))
    }
}

impl Args {
    pub fn paths(&self) -> Paths {
        let paths = Paths::default().reading(&self.files);
        if self.json { paths.writing(Path::new("-"), "--json") } else { paths }
    }
}

pub fn run(args: Args, options: Options) -> Outcome {
    if args.list_rules {
        let lines =
            dxil_lowering::validation_rules().map(|(name, text)| format!("{name}\t{text}\n"));
        return files::write(None, lines.collect::<String>().as_bytes());
    }

    if args.pipeline && args.files.len() < 2 {
        return Err(Failure::usage("--pipeline needs two files or more, such as vs.dxo ps.dxo"));
    }

    let mut reports = Vec::new();
    let mut stages = Vec::new();
    let mut all_valid = true;
    for path in &args.files {
        let mut input = Input::read(Some(path));
        let verdict = input
            .as_mut()
            .map(|input| (check(input, &options, args.pipeline.then_some(&mut stages)), &*input));
        all_valid &= matches!(verdict, Ok((Ok(()), _)));
        match verdict {
            _ if args.json => {
                reports.push(report(&files::name(path), verdict.map(|(checked, _)| checked)));
            }
            Ok((Ok(()), _)) => {}
            Ok((Err(error), input)) => say(input.blame(error).text),
            Err(unread) => say(&unread.text),
        }
    }
    if stages.len() == args.files.len() {
        let name = Vec::from_iter(args.files.iter().map(|path| files::name(path))).join(" + ");
        let verdict = validate_pipeline(&Vec::from_iter(&stages));
        all_valid &= verdict.is_ok();
        if args.json {
            reports.push(report(&name, Ok(verdict)));
        } else if let Err(error) = verdict {
            say(error.in_file(&name));
        }
    }
    if args.json {
        files::write_json(None, &format!("{:#}\n", Value::Array(reports)))?;
    }
    if all_valid { Ok(()) } else { Err(Failure::rendered("")) }
}

/// Also adds the shader to `stages`, if those are wanted.
fn check(
    input: &mut Input,
    options: &Options,
    stages: Option<&mut Vec<Container>>,
) -> Result<(), Error> {
    if input.bytes.starts_with(b"DXBC") {
        let container = input.take_container()?;
        let verdict = container.validate(options);
        if let Some(stages) = stages {
            stages.push(container);
        }
        return verdict;
    }
    let module = input.take_module()?;
    module.validate(options)?;
    if let Some(stages) = stages {
        stages.push(assemble(&module, options)?);
    }
    Ok(())
}

fn report(file: &str, verdict: Result<Result<(), Error>, &mut Failure>) -> Value {
    let findings = match verdict {
        Ok(Ok(())) => Vec::new(),
        Ok(Err(error)) => {
            error.diagnostics().iter().map(|it| finding(it.message(), Some(it))).collect()
        }
        Err(unread) => vec![finding(unread.text.trim_start_matches("error: "), None)],
    };
    json!({ "file": file, "valid": findings.is_empty(), "findings": findings })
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
