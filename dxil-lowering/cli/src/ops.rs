//! `dxil ops`, and the `--ops` of every command.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use dxil_ops::{Op, Rule, Spaces, TABLE, Table};
use dxil_ops_codegen::{closest, export};

use crate::failure::{Failure, Outcome, visible_lines};
use crate::files::{self, Input, Paths};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the ops, one a line
    List {
        /// List the lowering rules instead
        #[arg(long)]
        rules: bool,
    },
    /// Show all that is known about an op or an intrinsic
    Show {
        /// A name, an opcode or an intrinsic: Cos, 12 or llvm.cos
        op: String,
    },
    /// Check RON tables, as the macro and --ops do
    Check {
        /// The files, of which the later wins
        #[arg(required = true, value_name = "TABLE")]
        files: Vec<PathBuf>,
    },
    /// Compare the table with a dump of DXC's op database, and print the rows that differ
    Diff {
        /// The dump, in the form of `export --format json`
        #[arg(value_name = "OPS.json")]
        dump: PathBuf,
    },
    /// Write the table in another language
    Export {
        /// The language
        #[arg(long)]
        format: Format,
        /// Where to write [default: standard output]
        #[arg(short, long, value_name = "OUT")]
        output: Option<PathBuf>,
    },
}

#[derive(Clone, clap::ValueEnum)]
enum Format {
    Ron,
    Json,
    Markdown,
    C,
    Rust,
}

impl Args {
    /// The tables to read together with those of `--ops`.
    pub fn tables(&self) -> &[PathBuf] {
        if let Command::Check { files } = &self.command { files } else { &[] }
    }

    pub fn paths(&self) -> Paths {
        let output = match &self.command {
            Command::Export { output: Some(output), .. } => output,
            _ => Path::new("-"),
        };
        let paths = Paths::default().writing(output, "-o");
        if let Command::Diff { dump } = &self.command { paths.reading([dump]) } else { paths }
    }
}

/// The built-in table, with the user's `files`.
pub fn table(files: &[PathBuf]) -> Outcome<&'static Table> {
    if files.is_empty() {
        return Ok(&TABLE);
    }
    let mut inputs =
        files.iter().map(|path| Input::read(Some(path))).collect::<Outcome<Vec<_>>>()?;
    let texts: Vec<_> = inputs.iter_mut().map(Input::take_text).collect();
    let files: Vec<_> =
        inputs.iter().zip(&texts).map(|(input, text)| (&*input.name, &**text)).collect();

    dxil_lowering::read_table(&files).map_err(|error| {
        let at_fault = error.diagnostics()[0].file();
        match inputs.iter().find(|input| Some(&*input.name) == at_fault) {
            Some(input) => input.blame(error),
            None => error.into(),
        }
    })
}

pub fn run(args: Args, table: &'static Table) -> Outcome {
    let text = match args.command {
        Command::List { rules: true } => table.rules().map(rule_line).collect(),
        Command::List { rules: false } => list(table),
        Command::Show { op } => show(table, &op)?,
        Command::Check { .. } => {
            let ops = table.own_ops().len();
            let rules = table.own_rules().len();
            let plural = |count| if count == 1 { "" } else { "s" };
            format!("ok: {ops} op{}, {rules} rule{}\n", plural(ops), plural(rules))
        }
        Command::Diff { dump } => return diff(table, &dump),
        Command::Export { format, output } => return export(table, format, output.as_deref()),
    };
    files::write(None, visible_lines(&text).as_bytes())
}

fn diff(table: &'static Table, dump: &Path) -> Outcome {
    let mut input = Input::read(Some(dump))?;
    let rows = export::diff(table, input.take_text().trim_start_matches('\u{feff}'));
    // As with `diff`, 1 means only that the two differ.
    match rows.map_err(|cause| Failure::usage(format!("{}: {cause}", input.name)))? {
        None => Ok(()),
        Some(rows) => files::write(None, rows.as_bytes()).and(Err(Failure::rendered(""))),
    }
}

fn export(table: &'static Table, format: Format, output: Option<&Path>) -> Outcome {
    let text = match format {
        Format::Json => return files::write_json(output, &export::json(table)),
        Format::Ron => export::ron(table).map_err(|cause| {
            Failure::rejected(format!("the table cannot be one file: {cause}\nhelp: rename yours"))
        })?,
        Format::Markdown => visible_lines(&export::markdown(table)),
        Format::C => {
            export::check_c(table).map_err(|collision| {
                Failure::rejected(format!("{collision}\nhelp: rename one of them"))
            })?;
            export::c(table)
        }
        Format::Rust => export::rust(table),
    };
    files::write(output, text.as_bytes())
}

fn list(table: &Table) -> String {
    let mut ops: Vec<_> = table.ops().collect();
    ops.sort_by_key(|op| op.opcode());
    let line = |op: &Op| {
        let since = op.since().to_string();
        format!(
            "{:>4}  {:<28} {since:<4} {:<18} {}\n",
            op.opcode(),
            op.name(),
            op.letters(),
            op.doc()
        )
    };
    ops.into_iter().map(line).collect()
}

fn rule_line(rule: &Rule) -> String {
    let conditions = rule.conditions().to_string();
    let conditions = if conditions.is_empty() { conditions } else { format!(" [{conditions}]") };
    format!("{}{conditions} => {}\n", rule.call(), rule.replacement())
}

fn show(table: &Table, query: &str) -> Outcome<String> {
    let number = match query.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => query.parse(),
    };
    if let Ok(opcode) = number {
        let reserved = table.is_reserved(opcode).then(|| format!("opcode {opcode} is reserved\n"));
        let text = table.get(opcode).map(|op| describe(table, op)).or(reserved);
        return text.ok_or_else(|| Failure::rejected(format!("no op has the opcode {opcode}")));
    }
    if let Some(name) = table.rule_name(query.trim_start_matches('@')) {
        let mut ops: Vec<_> =
            table.rules_named(name).filter_map(|rule| direct_op(table, rule)).collect();
        ops.dedup_by_key(|op| op.opcode());
        let ops = ops.into_iter().map(|op| format!("\n{}", describe(table, op)));
        return Ok(table.rules_named(name).map(rule_line).chain(ops).collect());
    }
    if let Some((op, _)) = table.by_c_function(query) {
        return Ok(describe(table, op));
    }
    let spellings = [Op::name, Op::llvm_name, Op::method];
    let found = spellings
        .iter()
        .find_map(|name| table.ops().find(|op| name(op).eq_ignore_ascii_case(query)));
    found.map(|op| describe(table, op)).ok_or_else(|| {
        let names = table.ops().map(Op::name).chain(table.rules().map(Rule::name));
        let help = closest(query, names).map_or_else(
            || "`dxil ops list` shows the ops, and with `--rules` the intrinsics".into(),
            |near| format!("did you mean `{near}`?"),
        );
        Failure::rejected(format!("the table has no op or rule called `{query}`\nhelp: {help}"))
    })
}

/// The op that `rule` does no more than call. A user's row may have moved it, or taken its opcode.
fn direct_op(table: &Table, rule: &Rule) -> Option<&'static Op> {
    let named = table.op_in_rule(rule, rule.direct()?)?;
    table.by_name(named.name()).filter(|op| op.stands_for(named))
}

fn describe(table: &Table, op: &Op) -> String {
    fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
        items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
    }
    const NEXT_LINE: &str = "\n              ";
    let values = op.operands().iter().filter_map(|operand| table.enum_of(operand)).map(|set| {
        let values = set.values().iter().map(|(name, value)| format!("{name} = {value}"));
        format!("{}: {}", set.name(), joined(values, ", "))
    });
    let gives_it =
        |rule: &&Rule| direct_op(table, rule).is_some_and(|it| it.opcode() == op.opcode());
    let rules = table.rules().filter(gives_it).map(Rule::call);
    let mut features: Vec<_> = op.features().iter().map(|(feature, _)| feature.name()).collect();
    features.dedup();
    let roles =
        op.operands().iter().filter_map(|it| Some(format!("{}: {:?}", it.name(), it.role()?)));
    let spaces = |spaces: Spaces| match spaces {
        Spaces::ANY => "anything".into(),
        _ => joined(spaces.iter().map(|space| format!("{space:?}")), ", "),
    };
    let symbols = if op.symbols().is_empty() { &[op.function()] } else { op.symbols() };
    let fields = [
        ("opcode", op.opcode().to_string()),
        ("class", op.class().into()),
        ("category", op.category().into()),
        ("signature", op.signature().to_string()),
        ("values", joined(values, NEXT_LINE)),
        ("overloads", joined(op.overloads(), NEXT_LINE)),
        ("functions", joined(symbols, ", ")),
        ("memory", format!("{:?}", op.memory())),
        ("reads", spaces(op.reads())),
        ("writes", spaces(op.writes())),
        ("speculated", if op.may_speculate() { "may be" } else { "" }.into()),
        ("computes", joined(op.eval().map(|eval| format!("{eval:?}")), "")),
        ("access", joined(op.access().map(|access| format!("{access:?}")), "")),
        ("roles", joined(roles, ", ")),
        ("in C", joined(op.c_functions().map(|(name, _)| name), ", ")),
        ("flags", joined(op.flags().iter().map(|flag| format!("{flag:?}")), ", ")),
        ("may need", features.join(", ")),
        ("stages", op.stages().to_string()),
        ("model", op.models().to_string()),
        ("from", joined(rules, NEXT_LINE)),
    ];
    let fields = fields.iter().filter(|(_, text)| !text.is_empty());
    let lines: String = fields.map(|(name, text)| format!("  {name:<11} {text}\n")).collect();
    format!("{}: {}\n{lines}", op.name(), op.doc())
}
