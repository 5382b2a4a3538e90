//! What a whole process costs, as the operating system counts it.

use std::fmt::{self, Display, Formatter};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::Result;

pub const DXIL: &str = env!("CARGO_BIN_EXE_dxil");

pub struct Job<'a> {
    pub program: PathBuf,
    /// Words with single spaces between them.
    pub arguments: &'a str,
    pub folder: &'a Path,
}

pub struct Cost {
    /// User and system CPU time.
    pub milliseconds: f64,
    /// Peak resident memory.
    pub mebibytes: f64,
}

/// Two cells of a Markdown table.
impl Display for Cost {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{:.1} ms | {:.1} MiB", self.milliseconds, self.mebibytes)
    }
}

impl<'a> Job<'a> {
    pub fn dxil(arguments: &'a str, folder: &'a Path) -> Self {
        Self { program: DXIL.into(), arguments, folder }
    }

    pub fn run(&self) -> Result<Cost> {
        let log = self.folder.join("errors.txt");
        let mut command = Command::new(&self.program);
        command.args(self.arguments.split(' ')).current_dir(self.folder);
        let ended = command.stdout(Stdio::null()).stderr(File::create(&log)?).spawn()?.wait4()?;
        if !ended.status.success() {
            let said = fs::read_to_string(log)?;
            return Err(format!("{command:?} failed:\n{said}").into());
        }
        Ok(Cost {
            milliseconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1000.0,
            mebibytes: ended.rusage.maxrss as f64 / f64::from(1 << 20),
        })
    }
}

/// The median cost of each job. They take turns, so that a change in the machine's load meets all.
pub fn in_turns(jobs: &[Job], runs: u16) -> Result<Vec<Cost>> {
    let mut costs: Vec<Vec<Cost>> = jobs.iter().map(|_| Vec::new()).collect();
    for _ in 0..runs {
        for (job, costs) in jobs.iter().zip(&mut costs) {
            costs.push(job.run()?);
        }
    }
    let middle = |costs: &Vec<Cost>| Cost {
        milliseconds: median(costs.iter().map(|cost| cost.milliseconds)),
        mebibytes: median(costs.iter().map(|cost| cost.mebibytes)),
    };
    Ok(costs.iter().map(middle).collect())
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn on_path(program: &str) -> Result<PathBuf> {
    Ok(which::which(program).map_err(|_| format!("{program} is not on PATH"))?)
}

/// Runs a step that is not timed.
pub fn prepare(command: &mut Command) -> Result {
    if command.status()?.success() { Ok(()) } else { Err(format!("{command:?} failed").into()) }
}

/// Has a script in `../shared/tools` write `output`.
pub fn generate(script: &str, arguments: &[&str], output: &Path) -> Result {
    let mut python = Command::new(on_path("python3")?);
    prepare(python.arg(crate::shared_tool(script)?).args(arguments).stdout(File::create(output)?))
}
