//! Runs one process tree under limits, and leaves none of it behind. It is no sandbox.
//!
//! Memory is polled, not capped: an address-space limit stops Java and Node from starting, and
//! macOS ignores it. `unix.rs` and `windows.rs` each define a `Process` with the same methods.

mod cancel;
mod clock;
mod confinement;
mod content;
mod environment;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod own_names;
mod program;
mod scratch;
mod server;
#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod watchdog;
#[cfg(windows)]
mod windows;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use clock::{Clock, Usage};
use dicewalk::text::decode_source;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use cancel::Cancel;
pub use content::Content;
pub use own_names::{OwnNames, starts_a_name};
pub use program::{Program, STDIN_FILE, WorkingFolder};
pub use scratch::Scratch;
pub use server::{Reply, Server};
pub use system::on_interrupt;

pub const MEGABYTE: u64 = 1 << 20;
/// The stack is large but below the usual memory limit, so endless recursion ends as a crash.
pub const STACK_BYTES: u64 = 448 * MEGABYTE;
/// How often the limits and the cancel token are checked.
const TICK: Duration = Duration::from_millis(10);

/// Why a program could not be run. None of these is the program's fault.
#[derive(Debug)]
pub enum RunError {
    Start(String, io::Error),
    Scratch(io::Error),
    /// A test's file could be read earlier, but not now.
    Unreadable(PathBuf, io::Error),
    /// The program that judges an output cannot be relied on.
    Checker(PathBuf, CheckerFault),
    Cancelled,
}

#[derive(Debug)]
pub enum CheckerFault {
    Crashed(Box<Outcome>),
    /// The checker refuses the problem's own answer to the test of this name.
    RefusesTheAnswer(String),
    AcceptsRubbish,
    GivesPoints,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// This counts the time spent computing or asleep: see [`clock`].
    pub time: Duration,
    /// This counts the resident bytes of the whole process tree.
    pub memory: u64,
}

impl Limits {
    pub fn time_times(self, factor: u32, more_seconds: u64) -> Self {
        Self { time: self.time * factor + Duration::from_secs(more_seconds), ..self }
    }

    pub fn memory_times(self, factor: u64, more_megabytes: u64) -> Self {
        Self { memory: self.memory * factor + more_megabytes * MEGABYTE, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Exited(i32),
    /// The process was killed by the signal or Windows exception of this name.
    Killed(String),
    /// A thread died of an error, and yet the exit status is 0.
    ThreadCrashed,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Ending {
    pub fn is_a_crash(&self) -> bool {
        *self != Self::Exited(0) && !self.is_a_limit()
    }

    /// Whether we stopped the run because it broke a limit.
    pub fn is_a_limit(&self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: String,
    /// The time that is charged against the limit.
    pub time: Duration,
    pub was_mostly_asleep: bool,
    pub peak_memory: u64,
}

impl Outcome {
    /// Whether the program exited with 0 and printed something.
    pub fn has_output(&self) -> bool {
        self.ending == Ending::Exited(0) && !self.stdout.trim_ascii().is_empty()
    }

    /// Makes the outcome of a run that prints `text` and exits with 0.
    pub fn printing(text: impl Into<Vec<u8>>) -> Self {
        let (ending, stdout) = (Ending::Exited(0), text.into());
        Self {
            ending,
            stdout,
            stderr: String::new(),
            time: Duration::ZERO,
            was_mostly_asleep: false,
            peak_memory: 0,
        }
    }
}

/// What the operating system reports about a process that has ended.
struct Remains {
    ending: Ending,
    cpu: Duration,
    peak_memory: u64,
}

#[derive(Clone, Copy)]
enum Stream {
    Stdout,
    Stderr,
}

/// Collects stdout and stderr. Both are always drained, but only a bounded part is kept.
#[derive(Default)]
struct Capture {
    room: Room,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

impl Capture {
    fn take(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Stdout if self.overflowed() => {}
            Stream::Stdout => self.stdout.extend_from_slice(bytes),
            Stream::Stderr => {
                self.stderr.extend_from_slice(bytes);
                let kept = self.room.stderr;
                if self.stderr.len() > 2 * kept {
                    // Cut at ASCII bytes, or half a character would suggest another encoding.
                    let (head, tail) = (&self.stderr[..kept], self.stderr.len() - kept);
                    let start = head.iter().rposition(u8::is_ascii).map_or(0, |at| at + 1);
                    let end = tail + self.stderr[tail..].iter().position(u8::is_ascii).unwrap_or(0);
                    self.stderr.splice(start..end, *b"\n...\n");
                }
            }
        }
    }

    fn overflowed(&self) -> bool {
        self.stdout.len() > self.room.stdout
    }
}

/// A guard that is held for as long as a process may be running.
struct Guard;

static ACTIVE_RUNS: Mutex<usize> = Mutex::new(0);

impl Guard {
    fn take() -> Self {
        *ACTIVE_RUNS.lock().expect("no thread panics with the lock") += 1;
        Self
    }
}

impl Drop for Guard {
    /// An orphan looks like any other run's process, so only the last run to end kills orphans.
    fn drop(&mut self) {
        let mut active_runs = ACTIVE_RUNS.lock().expect("no thread panics with the lock");
        *active_runs -= 1;
        if *active_runs == 0 {
            system::end_strays();
        }
    }
}

/// How many bytes of a process's output are kept.
#[derive(Clone, Copy, Default)]
pub struct Room {
    /// A run that prints more than this is stopped.
    pub stdout: usize,
    /// This many bytes are kept from the start of stderr, and as many from its end.
    pub stderr: usize,
}

impl Room {
    const USUAL_STDERR: usize = 4096;

    pub const fn for_stdout(stdout: usize) -> Self {
        Self { stdout, stderr: Self::USUAL_STDERR }
    }
}

/// Call this once, before any program is run.
pub fn prepare() {
    system::prepare();
    scratch::clear_abandoned();
}

/// With a `writable` folder, the process [can write](confinement) only inside that folder.
pub fn execute(
    mut command: Command,
    writable: Option<&Path>,
    limits: Limits,
    room: Room,
    cancel: Cancel,
) -> Result<Outcome, RunError> {
    let _guard = Guard::take();
    let name = command.get_program().to_string_lossy().into_owned();
    let failed = |error| RunError::Start(name.clone(), error);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut capture = Capture { room, ..Capture::default() };
    let started = Instant::now();
    let mut process = confinement::spawn(&mut command, writable).map_err(failed)?;

    let (mut clock, mut sampled, mut next_sample) = (Clock::default(), 0, TICK);
    while !process.pump(&mut capture) {
        let elapsed = started.elapsed();
        if elapsed >= next_sample {
            let usage = process.usage();
            clock.record(elapsed, usage);
            (sampled, next_sample) = (usage.resident_bytes.max(sampled), elapsed + 2 * TICK);
        }
        let over = clock.charged() > limits.time || sampled > limits.memory || capture.overflowed();
        if over || cancel.is_requested() {
            break;
        }
    }
    let elapsed = started.elapsed();
    let remains = process.finish(&mut capture).map_err(failed)?;
    let time = (remains.cpu + clock.asleep()).min(elapsed).max(clock.charged());
    if cancel.is_requested() {
        return Err(RunError::Cancelled);
    }

    let peak_memory = remains.peak_memory.max(sampled);
    let ending = if capture.overflowed() {
        Ending::OutputLimit
    } else if peak_memory > limits.memory {
        Ending::MemoryLimit
    } else if time > limits.time {
        Ending::TimeLimit
    } else {
        remains.ending
    };
    let stderr = decode_source(&capture.stderr).0;
    let was_mostly_asleep = 2 * clock.asleep() > time;
    Ok(Outcome { ending, stdout: capture.stdout, stderr, time, was_mostly_asleep, peak_memory })
}
