//! Runs each program in a process group of its own. The group is killed before its leader is
//! reaped, because until then the id cannot be reused.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use wait4::Wait4;

#[cfg(target_os = "linux")]
use super::linux as kernel;
#[cfg(target_os = "macos")]
use super::macos as kernel;
use super::{Capture, Ending, Remains, STACK_BYTES, Stream, TICK, Usage, watchdog};

pub use kernel::end_strays;

/// Sets what every program inherits. Doing it here, once, lets each be started without a fork.
pub fn prepare() {
    for (resource, wanted) in [(Resource::Stack, STACK_BYTES), (Resource::Core, 0)] {
        let maximum = process::getrlimit(resource).maximum;
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        // If this is refused, programs run with the limits that the user has.
        let _ = process::setrlimit(resource, Rlimit { current, maximum });
    }
    // The watchdog starts first, so that it is not mistaken for an orphan and killed.
    watchdog::start();
    kernel::adopt_strays();
}

/// `handle` runs on its own thread. Its argument ends the tool as the signal would have.
pub fn on_interrupt(handle: fn(&dyn Fn())) {
    let hangup = (!is_under_nohup()).then_some(SIGHUP);
    // Without a handler, everything still works; only the clean-up is lost.
    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM, SIGQUIT].into_iter().chain(hangup)) else {
        return;
    };
    std::thread::spawn(move || {
        signals.forever().for_each(|signal| handle(&|| drop(emulate_default_handler(signal))));
    });
}

#[allow(unsafe_code, reason = "no safe interface tells what a signal does now")]
fn is_under_nohup() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

pub struct Process {
    child: Child,
    /// The streams that are still open.
    pipes: Vec<(Stream, OwnedFd)>,
    /// The next sleep once the pipes have closed. It starts short, since an exit is then near.
    sleep_time: Duration,
    /// The next wait for output. It starts short, so that even a short run's memory is sampled.
    poll_time: Duration,
    /// The highest peak that has been sampled so far.
    peak_memory: u64,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        watchdog::mark(command);
        let mut child = command.process_group(0).spawn()?;
        watchdog::watch(child.id());
        let stdout = child.stdout.take().map(|pipe| (Stream::Stdout, pipe.into()));
        let stderr = child.stderr.take().map(|pipe| (Stream::Stderr, pipe.into()));
        let pipes = stdout.into_iter().chain(stderr).collect();
        Ok(Self {
            child,
            pipes,
            sleep_time: Duration::from_micros(10),
            poll_time: Duration::from_micros(500),
            peak_memory: 0,
        })
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    /// Captures output for up to a tick, and says whether the program has exited.
    pub(super) fn pump(&mut self, capture: &mut Capture) -> bool {
        if self.pipes.is_empty() {
            std::thread::sleep(self.sleep_time);
            self.sleep_time = TICK.min(self.sleep_time * 2);
        } else {
            self.peak_memory = self.peak_memory.max(kernel::peak_of(self.pid()));
            self.read_ready(self.poll_time, capture);
            self.poll_time = TICK.min(self.poll_time * 3 / 2);
        }
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(process::waitid(WaitId::Pid(self.pid()), peek), Ok(None) | Err(Errno::INTR))
    }

    /// Reads once from each pipe that has something, and says whether any had.
    fn read_ready(&mut self, poll_time: Duration, capture: &mut Capture) -> bool {
        let mut polled =
            Vec::from_iter(self.pipes.iter().map(|(_, pipe)| PollFd::new(pipe, PollFlags::IN)));
        let timeout = Timespec { tv_sec: 0, tv_nsec: poll_time.subsec_nanos().into() };
        let any = poll(&mut polled, Some(&timeout)).is_ok_and(|count| count > 0);
        let mut ready =
            Vec::from_iter(polled.iter().map(|pipe| !pipe.revents().is_empty())).into_iter();
        let mut buffer = [0; 32 * 1024];
        self.pipes.retain(|(stream, pipe)| {
            if ready.next() != Some(true) {
                return true;
            }
            let read = rustix::io::read(pipe, &mut buffer);
            capture.take(*stream, &buffer[..read.unwrap_or(0)]);
            matches!(read, Ok(1..) | Err(Errno::INTR))
        });
        any
    }

    pub(super) fn usage(&self) -> Usage {
        kernel::usage(self.pid())
    }

    pub(super) fn finish(mut self, capture: &mut Capture) -> io::Result<Remains> {
        // These calls fail only if there is nothing left to kill.
        let _ = process::kill_process_group(self.pid(), Signal::KILL);
        let _ = process::kill_process(self.pid(), Signal::KILL);
        watchdog::forget(self.child.id());
        // Read at most one full pipe, since a process that left the group may still be writing.
        for _ in 0..32 {
            if !self.read_ready(Duration::ZERO, capture) {
                break;
            }
        }
        let used = self.child.wait4()?;
        // Linux starts a child's `maxrss` at its parent's peak. Both figures are approximate, so
        // `maxrss` is the child's own only if it is well above our peak.
        let own_peak = kernel::peak_of(process::getpid());
        let is_its_own = used.rusage.maxrss > own_peak + own_peak / 2;
        let peak_memory = if is_its_own { used.rusage.maxrss } else { self.peak_memory };
        let cpu = used.rusage.utime + used.rusage.stime;
        Ok(Remains { ending: ending(used.status), cpu, peak_memory })
    }
}

fn ending(status: ExitStatus) -> Ending {
    // The standard library knows the names: "signal: 11 (SIGSEGV)".
    let signal_in = |text: String| text.split(['(', ')']).nth(1).unwrap_or(&text).to_owned();
    status.code().map_or_else(|| Ending::Killed(signal_in(status.to_string())), Ending::Exited)
}
