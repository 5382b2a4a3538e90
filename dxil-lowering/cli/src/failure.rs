//! How a command fails, and what it says on standard error.

use std::fmt::Display;
use std::io::Write;

use dxil_lowering::Diagnostic;

pub type Outcome<T = ()> = Result<T, Failure>;

pub struct Failure {
    /// Ready to print. Empty if the command has said it all.
    pub text: String,
    status: u8,
}

impl Failure {
    /// The input is at fault, or a file cannot be read or written.
    pub fn rejected(message: impl Display) -> Self {
        Self::rendered(format_args!("error: {message}"))
    }

    /// As [`Failure::rejected`], for text that has its `error:` already.
    pub fn rendered(text: impl Display) -> Self {
        Self { text: text.to_string(), status: 1 }
    }

    /// The command line is at fault.
    pub fn usage(message: impl Display) -> Self {
        Self { status: 2, ..Self::rejected(message) }
    }

    /// As [`Failure::usage`], for text that has its `error:` already.
    pub fn misused(text: impl Display) -> Self {
        Self { status: 2, ..Self::rendered(text) }
    }

    pub fn report(self) -> u8 {
        if !self.text.is_empty() {
            say(&self.text);
        }
        self.status
    }
}

impl From<dxil_lowering::Error> for Failure {
    fn from(error: dxil_lowering::Error) -> Self {
        Self::rendered(error)
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub fn say(line: impl Display) {
    let _ = std::io::stderr().write_all(visible_lines(&format!("{line}\n")).as_bytes());
}

/// `text` with nothing but its line ends left to steer a terminal.
pub fn visible_lines(text: &str) -> String {
    text.lines().map(|line| Diagnostic::visible(&line.replace('\t', " ")) + "\n").collect()
}
