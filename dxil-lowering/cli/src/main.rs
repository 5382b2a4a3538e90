//! The `dxil` command.

#![cfg_attr(all(target_os = "linux", target_env = "gnu"), no_main)]

mod asm;
mod build;
mod dis;
mod failure;
mod files;
mod info;
mod lower;
mod ops;
mod opt;
mod process;
mod sign;
mod validate;
mod yaml;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use dxil_lowering::Options;

use failure::{Failure, Outcome};
use files::Paths;
use validate::Validating;

/// Lower LLVM IR to DXIL; build, validate, read, write and sign DXIL containers.
#[derive(Parser)]
#[command(
    name = "dxil",
    version,
    after_help = "Exit status: 0 success, 1 rejected input, 2 wrong call."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Add the ops and rules of a RON table; of several, the later wins
    #[arg(long, global = true, value_name = "TABLE.ron")]
    ops: Vec<PathBuf>,
}

// Only the options of the command that is called are built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Turn the intrinsics in LLVM IR into dx.op calls
    Lower(lower::Args),
    /// Run single passes, spelt as LLVM's opt and DXC's dxopt spell them
    Opt(opt::Args),
    /// Compile WGSL or LLVM IR to a validated, signed container
    Build(Validating<build::Args>),
    /// Check containers or DXIL text
    Validate(Validating<validate::Args>),
    /// Print a container's program as DXIL text
    Dis(dis::Args),
    /// Assemble DXIL text into a validated, signed container
    Asm(Validating<asm::Args>),
    /// Print a container as YAML
    ToYaml(yaml::ToArgs),
    /// Make a container from YAML
    FromYaml(yaml::FromArgs),
    /// Validate a container and write its digest
    Sign(Validating<sign::Args>),
    /// Show a container's target, parts, resources, signatures and ops
    Info(info::Args),
    /// List, show, check, compare and export op tables
    Ops(ops::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

impl Command {
    fn paths(&self) -> Outcome<Paths> {
        Ok(match self {
            Self::Lower(args) => args.paths(),
            Self::Opt(args) => args.paths(),
            Self::Build(args) => args.own.paths()?,
            Self::Validate(args) => args.own.paths(),
            Self::Dis(args) => args.paths(),
            Self::Asm(args) => args.own.paths(),
            Self::ToYaml(args) => args.paths(),
            Self::FromYaml(args) => args.paths(),
            Self::Sign(args) => args.own.paths(),
            Self::Info(args) => args.paths(),
            Self::Ops(args) => args.paths(),
            Self::Completions { .. } => Paths::default(),
        })
    }
}

fn run(arguments: Vec<OsString>) -> Outcome {
    let given = || Cli::command().try_get_matches_from(&arguments).map_err(wrong_call);
    let cli = Cli::from_arg_matches_mut(&mut given()?).map_err(wrong_call)?;

    let mut tables = cli.ops;
    if let Command::Ops(args) = &cli.command {
        tables.extend_from_slice(args.tables());
    }
    let paths = cli.command.paths()?.reading(&tables);
    paths.check()?;
    process::make_room_for(paths.inputs());

    let table = ops::table(&tables)?;
    let options = Options::new().table(table);
    match cli.command {
        Command::Lower(args) => lower::run(args, options, table),
        Command::Opt(args) => opt::run(args, options),
        Command::Build(args) => {
            args.run(|args, options| build::run(args, options, table, &tables, given), options)
        }
        Command::Validate(args) => args.run(validate::run, options),
        Command::Dis(args) => dis::run(args, options),
        Command::Asm(args) => args.run(asm::run, options),
        Command::ToYaml(args) => yaml::to(args),
        Command::FromYaml(args) => yaml::from(args),
        Command::Sign(args) => args.run(sign::run, options),
        Command::Info(args) => info::run(args, options),
        Command::Ops(args) => ops::run(args, table),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "dxil", &mut script);
            files::write(None, &script)
        }
    }
}

/// Clap quotes the arguments as they are, so its errors are printed as ours are. Help ends the program.
fn wrong_call(error: clap::Error) -> Failure {
    if !error.use_stderr() {
        error.exit();
    }
    Failure::misused(error.to_string().trim_end())
}

/// Moves each `--ops` behind the other options. Given on both sides of a command's name, clap
/// would keep only the later ones.
fn gather_tables(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let end = arguments.iter().position(|argument| argument == "--").unwrap_or(arguments.len());
    let operands = arguments.split_off(end);
    let mut is_value = false;
    let (tables, others): (Vec<_>, _) = arguments.into_iter().partition(|argument| {
        let follows_option = std::mem::replace(&mut is_value, argument == "--ops");
        follows_option || is_value || argument.as_encoded_bytes().starts_with(b"--ops=")
    });
    [others, tables, operands].concat()
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn main() -> std::process::ExitCode {
    exit_status().into()
}

/// Runs the command.
fn exit_status() -> u8 {
    let mut arguments = gather_tables(std::env::args_os().collect());
    // Clap has no spelling for DXC's `-Fo` or LLVM's `-passes=`, so these are respelt first.
    match arguments.get(1).and_then(|command| command.to_str()) {
        Some("opt") => opt::respell(&mut arguments),
        Some("build" | "asm") => build::respell(&mut arguments),
        _ => {}
    }
    run(arguments).map_or_else(Failure::report, |()| 0)
}
