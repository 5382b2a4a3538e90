//! DXC's and Clang's spellings of options, turned into ones that clap can parse.

use std::ffi::OsString;

/// What follows an option's name.
#[derive(Clone, Copy, PartialEq)]
enum Value {
    None,
    /// The next argument, or what follows `=`.
    Separate,
    /// That, or the rest of the same argument.
    Joined,
}

/// Each name after its `-` or `/`, and the long option that it stands for.
const SPELLINGS: [(&str, &str, Value); 11] = [
    ("Fo", "output", Value::Joined),
    ("Fc", "listing", Value::Joined),
    ("T", "target", Value::Joined),
    ("E", "entry", Value::Joined),
    ("Zi", "debug-info", Value::None),
    ("Qstrip_reflect", "strip-reflection", Value::None),
    ("Od", "no-optimize", Value::None),
    ("Vd", "no-validate", Value::None),
    ("###", "dry-run", Value::None),
    ("validator-version", "validator-version", Value::Separate),
    ("auto-binding-space", "auto-binding-space", Value::Separate),
];

pub fn respell(arguments: &mut [OsString]) {
    for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
        if let Some(respelt) = argument.to_str().and_then(respelt) {
            *argument = respelt.into();
        }
    }
}

fn respelt(argument: &str) -> Option<String> {
    let word = argument.strip_prefix(['-', '/'])?;
    SPELLINGS.iter().find_map(|&(name, long, value)| {
        let rest = word.strip_prefix(name)?;
        let joined = match rest.strip_prefix('=') {
            _ if rest.is_empty() => return Some(format!("--{long}")),
            Some(joined) if value != Value::None => joined,
            _ if value == Value::Joined => rest,
            _ => return None,
        };
        // `/Temp/a.ll` is a path.
        argument.starts_with('-').then(|| format!("--{long}={joined}"))
    })
}

/// DXC's spelling of an option, or else our own.
pub fn usual_spelling(option: &clap::Arg) -> String {
    let long = option.get_long().unwrap_or_default();
    let spelling = SPELLINGS.iter().find(|&&(_, stands_for, _)| stands_for == long);
    spelling.map_or_else(|| format!("--{long}"), |(name, ..)| format!("-{name}"))
}
