//! Runs a compiler, or a runtime that only checks a source.

use std::ffi::OsString;
use std::process::Stdio;
use std::time::Duration;

use dicewalk::text::decode_source;

use super::Toolchain;
use crate::process::{self, Cancel, Ending, Limits, MEGABYTE, Outcome, Room, RunError, Scratch};

/// The name of the file that a compiler is told to write.
pub const EXECUTABLE: &str = "main.exe";

/// A tool that was held up, as by a virus scan on its first start, gets a second try.
pub fn run_tool(
    scratch: &Scratch,
    toolchain: &Toolchain,
    words: &[OsString],
    time: Duration,
    cancel: Cancel,
) -> Result<Outcome, RunError> {
    let run = || {
        let mut command = scratch.command(words, scratch.path());
        command.stdin(Stdio::null()).envs(toolchain.variables.iter().cloned());
        // A schema may have an error in each of its thousand variants.
        let room = Room { stdout: 8 * MEGABYTE as usize, stderr: 4 * MEGABYTE as usize };
        process::execute(command, None, Limits { time, memory: 2048 * MEGABYTE }, room, cancel)
    };
    let first = run()?;
    if first.ending == Ending::TimeLimit && first.was_mostly_asleep { run() } else { Ok(first) }
}

/// Everything that a tool printed. MSVC uses standard output, in Windows's code page.
pub fn output_of(outcome: &Outcome) -> String {
    decode_source(&outcome.stdout).0 + &outcome.stderr
}
