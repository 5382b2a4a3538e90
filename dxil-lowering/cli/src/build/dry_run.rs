//! `-###`: commands for a POSIX shell that do what the jobs do.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory};
use dxil_lowering::Diagnostic;

use super::dxv::Dxv;
use super::respell::usual_spelling;
use super::{Job, Work};
use crate::failure::{Failure, Outcome, say};
use crate::files;

/// The arguments that plan the jobs. Every other one is handed on to each job.
const PLANNING: [&str; 7] =
    ["inputs", "output", "listing", "dry_run", "dxv_path", "dxv_timeout", "no_dxv"];

pub fn print(jobs: &[Job], folders: &[&Path], dxv: Option<&Dxv>, given: &ArgMatches) -> Outcome {
    if let Some(Work::Refused(reason)) =
        jobs.iter().map(|job| &job.work).find(|work| matches!(work, Work::Refused(_)))
    {
        return Err(Failure::rendered(reason));
    }

    for folder in folders.iter().filter(|folder| !folder.is_dir()) {
        say(line(["mkdir".into(), "-p".into(), operand(folder)]));
    }
    let options = options(given);
    jobs.iter().flat_map(|job| commands(job, &options, dxv)).for_each(say);
    Ok(())
}

/// The options as they were given. Asking clap means that a new one cannot be forgotten.
fn options(given: &ArgMatches) -> Vec<OsString> {
    let mut cli = crate::Cli::command();
    cli.build();
    let build = cli.find_subcommand("build").expect("this is that command");

    let mut words = Vec::new();
    for option in build.get_arguments() {
        let id = option.get_id().as_str();
        let is_given = given.ids().any(|given| given == id)
            && given.value_source(id) == Some(ValueSource::CommandLine);
        if !is_given || PLANNING.contains(&id) {
            continue;
        }

        let name = OsString::from(usual_spelling(option));
        if option.get_action().takes_values() {
            let values = given.get_raw(id).into_iter().flatten();
            words.extend(values.flat_map(|value| [name.clone(), value.into()]));
        } else {
            words.push(name);
        }
    }
    words
}

fn commands(job: &Job, options: &[OsString], dxv: Option<&Dxv>) -> Vec<String> {
    let dxil = env::args_os().next().unwrap_or_default();
    let build = |output: Option<&Path>| {
        let mut words = vec![dxil.clone(), "build".into(), operand(job.input)];
        words.extend_from_slice(options);
        if let (Work::Entry(entry), false) = (&job.work, options.iter().any(|word| word == "-E")) {
            words.extend(["-E".into(), entry.name().into()]);
        }
        for (name, path) in [("-Fc", job.listing.as_deref()), ("-o", output)] {
            words.extend(path.into_iter().flat_map(|path| [name.into(), operand(path)]));
        }
        words.push("--no-dxv".into());
        line(words)
    };
    let (Some(dxv), Some(output)) = (dxv, &job.output) else {
        return vec![build(job.output.as_deref())];
    };

    // Here too dxv sees none of the user's names, and `sign` only puts its result in place.
    let scratch = env::temp_dir().join(format!("dxil-{:016x}", fastrand::u64(..)));
    let unchecked = scratch.with_extension("unchecked.dxo");
    let checked = scratch.with_extension("checked.dxo");
    let check = [dxv.program.as_os_str(), unchecked.as_ref(), "-o".as_ref(), checked.as_ref()];
    let install = ["sign".into(), "--no-validate".into(), checked.clone().into(), "-o".into()];

    let uses_standard_output = job.outputs().any(|(path, _)| files::is_standard_stream(path));
    vec![
        build(Some(&unchecked)),
        line(check) + if uses_standard_output { " >&2" } else { "" },
        line([dxil.clone()].into_iter().chain(install).chain([operand(output)])),
    ]
}

/// A path that cannot be taken for an option.
fn operand(path: &Path) -> OsString {
    let has_dash = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let folder = if has_dash && !files::is_standard_stream(path) { "." } else { "" };
    PathBuf::from(folder).join(path).into()
}

/// A command as Clang's `-###` prints it.
fn line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    words.into_iter().map(|word| format!(" \"{}\"", escaped(word.as_ref()))).collect()
}

/// A word for double quotes. What a terminal should not get is left to `printf` to make.
fn escaped(word: &OsStr) -> String {
    if let Some(text) = word.to_str().filter(|text| !text.contains(Diagnostic::is_invisible)) {
        let escape = |text: String, special| text.replace(special, &format!("\\{special}"));
        return ['\\', '"', '$', '`'].into_iter().fold(text.into(), escape);
    }

    let spell = |&byte: &u8| match byte.is_ascii_alphanumeric() || b"./_".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("\\{byte:03o}"),
    };
    let bytes = word.as_encoded_bytes();
    let spelt: String = bytes.iter().map(spell).collect();

    // A shell drops the line feeds that end a command's output.
    let line_feeds = bytes.iter().rev().take_while(|&&byte| byte == b'\n').count();
    format!("$(printf '{spelt}'){}", "\n".repeat(line_feeds))
}
