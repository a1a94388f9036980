//! Reads the memory and CPU time of processes from Linux's `/proc`.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use rustix::param;
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::Usage;

struct Stat {
    parent: i32,
    resident_pages: u64,
    /// This includes the ticks of the children that the process has waited for.
    cpu_ticks: u64,
    is_runnable: bool,
    has_started_a_program: bool,
}

fn all_ids() -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
}

/// Returns `None` if the process no longer exists.
fn stat_of(pid: Pid) -> Option<Stat> {
    let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_pid())).ok()?;
    // The name, in parentheses, may hold anything; the fields after it are numbers.
    let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    let fields: Vec<_> = after_name.split_whitespace().collect();
    let (parent, resident_pages) = (fields.get(1)?.parse().ok()?, fields.get(21)?.parse().ok()?);
    let cpu_ticks = fields[11..15].iter().filter_map(|ticks| ticks.parse::<u64>().ok()).sum();
    let has_started_a_program = fields[6].parse::<u32>().ok()? & libc::PF_FORKNOEXEC as u32 == 0;
    let is_runnable = fields[0] == "R";
    Some(Stat { parent, resident_pages, cpu_ticks, is_runnable, has_started_a_program })
}

/// Reading every process's `stat` instead would take a tenth of a core for each run.
#[allow(unsafe_code, reason = "rustix's `getpgid` does not allow for the kernel's group 0")]
fn is_in_group(pid: Pid, group: Pid) -> bool {
    // SAFETY: `getpgid` takes and returns plain integers.
    unsafe { libc::getpgid(pid.as_raw_pid()) == group.as_raw_pid() }
}

/// A spawn can return just before the child calls `exec`. Until then `/proc` shows our memory.
fn shares_our_memory(child: Pid) -> bool {
    child != process::getpid() && stat_of(child).is_none_or(|stat| !stat.has_started_a_program)
}

pub fn usage(group: Pid) -> Usage {
    let mut usage = Usage::default();
    if shares_our_memory(group) {
        return Usage { is_runnable: true, ..usage };
    }
    for member in all_ids().filter(|&pid| is_in_group(pid, group)).filter_map(stat_of) {
        usage.resident_bytes += member.resident_pages * param::page_size() as u64;
        usage.cpu += Duration::from_secs(member.cpu_ticks) / param::clock_ticks_per_second() as u32;
        usage.is_runnable |= member.is_runnable;
    }
    usage
}

/// Returns a running process's peak of resident bytes since its program started.
pub fn peak_of(pid: Pid) -> u64 {
    if shares_our_memory(pid) {
        return 0;
    }
    let status =
        fs::read_to_string(format!("/proc/{}/status", pid.as_raw_pid())).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    let kilobytes = line.and_then(|line| line.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(0u64) * 1024
}

fn children() -> Vec<Pid> {
    // This is called after every run, and scanning all processes takes longer than a run does.
    if Path::new("/proc/thread-self/children").exists() {
        let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
        let lists =
            threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
        let all = String::from_iter(lists);
        return all.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect();
    }
    let own = process::getpid().as_raw_pid();
    all_ids().filter(|&pid| stat_of(pid).is_some_and(|stat| stat.parent == own)).collect()
}

/// Children inherited from a shell, as in `dicewalk check x > >(tee log)`, must not be killed.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// Makes orphaned descendants our children, so that even one that left its group can be found.
pub fn adopt_strays() {
    INHERITED.get_or_init(children);
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Kills the adopted processes and their descendants. Call it only while no run is going on.
pub fn end_strays() {
    let Some(inherited) = INHERITED.get() else { return };
    let end = |pid: Pid| {
        !inherited.contains(&pid)
            && process::kill_process(pid, Signal::KILL).is_ok()
            && process::waitpid(Some(pid), WaitOptions::empty()).is_ok()
    };
    while children().into_iter().filter(|&pid| end(pid)).count() > 0 {}
}
