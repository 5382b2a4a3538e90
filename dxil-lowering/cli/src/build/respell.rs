//! DXC's and Clang's spellings of options, turned into ones that clap can parse.

use std::ffi::OsString;

/// Each name after its `-` or `/`, what it stands for, and whether a value follows.
const SPELLINGS: [(&str, &str, bool); 7] = [
    ("Fo", "--output", true),
    ("Fc", "--listing", true),
    ("T", "-T", true),
    ("E", "-E", true),
    ("Zi", "--debug-info", false),
    ("Vd", "--no-validate", false),
    ("###", "--dry-run", false),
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
    SPELLINGS.iter().find_map(|&(name, option, has_value)| match word.strip_prefix(name)? {
        "" => Some(option.to_owned()),
        // A value may be joined on, but `/Temp/a.ll` is a path.
        value if has_value && argument.starts_with('-') => {
            Some(format!("{option}={}", value.strip_prefix('=').unwrap_or(value)))
        }
        _ => None,
    })
}
