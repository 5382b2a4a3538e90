//! Room on the stack for naga, which recurses for each `else if` and each operator of a chain.

use std::{mem, panic, thread};

use dxil_lowering::{Error, Result};

// The bytes that one level takes where naga is not optimised, as in a build script.
const BLOCK: usize = 64 << 10;
const OPERATOR: usize = 16 << 10;

/// What any thread can spare. The main one has 1 MiB on Windows.
const SPARE: usize = 768 << 10;
const MOST: usize = 256 << 20;

/// Runs `work`, which gives naga `text` or its module, on a thread of its own if that nests deeply.
pub fn with_room_for<T: Send>(
    file: &str,
    text: &str,
    work: impl FnOnce() -> Result<T> + Send,
) -> Result<T> {
    let fault = |message: String| Error::from_message(message).in_file(file);
    let bytes = estimate(text);
    if bytes <= SPARE {
        return work();
    }
    if bytes > MOST {
        return Err(fault("a chain of operators, or of `else if`, is too long".into()));
    }

    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(2 * bytes).spawn_scoped(scope, work);
        let worker = worker.map_err(|error| fault(format!("cannot start a thread: {error}")))?;
        worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}

fn estimate(text: &str) -> usize {
    let mut most = 0;
    let mut bytes = 0usize;
    // What the latest statement took, which an `else` goes on from.
    let mut ended = 0;
    // What was taken outside each open bracket, and just within it.
    let mut brackets = Vec::new();
    let start = |brackets: &[(usize, usize)]| brackets.last().map_or(0, |&(_, within)| within);
    for line in text.lines() {
        let code = line.as_bytes();
        for (position, &byte) in code.iter().enumerate() {
            match byte {
                b'/' if code[position..].starts_with(b"//") => break,
                b'{' | b'(' | b'[' => {
                    let outside = bytes;
                    bytes += if byte == b'{' { BLOCK } else { OPERATOR };
                    brackets.push((outside, bytes));
                }
                b')' | b']' => bytes = brackets.pop().unwrap_or_default().0,
                b'}' => {
                    ended = brackets.pop().unwrap_or_default().0;
                    bytes = start(&brackets);
                }
                b',' | b';' => ended = mem::replace(&mut bytes, start(&brackets)),
                b'+' | b'-' | b'*' | b'/' | b'%' | b'&' | b'|' | b'^' | b'.' => bytes += OPERATOR,
                b'~' | b'!' | b'<' | b'>' | b'=' | b'?' => bytes += OPERATOR,
                b'e' if code[position..].starts_with(b"else") => bytes = bytes.max(ended) + BLOCK,
                _ => continue,
            }
            most = most.max(bytes);
            if most > MOST {
                return most;
            }
        }
    }
    most
}
