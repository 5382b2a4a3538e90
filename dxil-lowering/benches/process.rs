//! What a whole process costs, as the operating system counts it.

use std::fmt::{self, Display, Formatter};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::Result;

pub const DXIL: &str = env!("CARGO_BIN_EXE_dxil");

#[derive(Clone, Copy)]
pub struct Job<'a> {
    /// Words with single spaces between them.
    pub line: &'a str,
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
        write!(f, "{:.1} ms | {:.0} MiB", self.milliseconds, self.mebibytes)
    }
}

impl<'a> Job<'a> {
    pub fn word(self, position: usize) -> &'a str {
        self.line.split(' ').nth(position).unwrap_or_default()
    }

    pub fn program(self) -> which::Result<PathBuf> {
        match self.word(0) {
            "dxil" => Ok(DXIL.into()),
            peer => which::which(peer),
        }
    }

    pub fn run(self) -> Result<Cost> {
        let log = self.folder.join("errors.txt");
        let mut command = Command::new(self.program()?);
        command.args(self.line.split(' ').skip(1)).current_dir(self.folder);
        let ended = command.stdout(Stdio::null()).stderr(File::create(&log)?).spawn()?.wait4()?;
        if !ended.status.success() {
            eprintln!("{}", fs::read_to_string(log)?);
            return Err(format!("`{}` failed", self.line).into());
        }
        Ok(Cost {
            milliseconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64() * 1000.0,
            mebibytes: ended.rusage.maxrss as f64 / f64::from(1 << 20),
        })
    }
}

/// The median cost of each job. They take turns, so that a change in the machine's load meets all.
pub fn in_turns<const N: usize>(jobs: [Job; N], runs: u16) -> Result<[Cost; N]> {
    let mut costs = jobs.map(|_| Vec::new());
    for _ in 0..runs {
        for (job, costs) in jobs.iter().zip(&mut costs) {
            costs.push(job.run()?);
        }
    }
    Ok(costs.map(|costs| Cost {
        milliseconds: median(costs.iter().map(|cost| cost.milliseconds).collect()),
        mebibytes: median(costs.iter().map(|cost| cost.mebibytes).collect()),
    }))
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
