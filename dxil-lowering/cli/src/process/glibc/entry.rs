//! The program's entry, in place of Rust's.
//!
//! That one reads `/proc/self/maps` and maps a second stack, only to name an overflow of the first,
//! which our limits rule out. It is a thirtieth of a short run.

#![expect(unsafe_code, reason = "neither an entry nor these system calls have a safe form")]

use std::fs::File;
use std::os::fd::{AsRawFd, IntoRawFd};

use libc::{c_char, c_int};

unsafe extern "C" {
    // The linker puts these around the constants and the code.
    static __executable_start: c_char;
    static etext: c_char;
}

#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    read_program_in_huge_pages();

    // SAFETY: it installs no handler. A write to a closed pipe then fails, and ends nothing.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };

    // A file that took the number of a closed standard stream would get its messages too.
    while let Ok(file) = File::options().read(true).write(true).open("/dev/null")
        && file.as_raw_fd() <= libc::STDERR_FILENO
    {
        _ = file.into_raw_fd();
    }

    super::heap::prepare();
    crate::exit_status().into()
}

/// For when it is not in the page cache. Later runs then map it with a few faults, and not a hundred.
fn read_program_in_huge_pages() {
    let start = &raw const __executable_start;
    let length = (&raw const etext).addr() - start.addr();
    // SAFETY: the advice changes no contents.
    unsafe { libc::madvise(start.cast_mut().cast(), length, libc::MADV_HUGEPAGE) };
}
