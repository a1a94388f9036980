//! What Linux's `/proc` tells of processes.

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
    /// Its own, and those of the children that it has waited for.
    cpu_ticks: u64,
    is_runnable: bool,
    has_started_a_program: bool,
}

fn all_ids() -> impl Iterator<Item = Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
}

/// `None` if the process has gone.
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

/// To read every process's `stat` instead would take a tenth of a core for each run.
#[allow(unsafe_code, reason = "rustix's `getpgid` does not allow for the kernel's group 0")]
fn is_in_group(pid: Pid, group: Pid) -> bool {
    // SAFETY: it takes a number and gives one.
    unsafe { libc::getpgid(pid.as_raw_pid()) == group.as_raw_pid() }
}

/// A spawn can return a moment before the child has memory of its own. Until then it shows ours.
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

/// The most resident bytes that a running process has had since its program started.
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
    // This is asked after every run, and to look at every process takes longer than a run does.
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

/// Children that a shell handed over, as in `dicewalk check x > >(tee log)`. They are not ours.
static INHERITED: OnceLock<Vec<Pid>> = OnceLock::new();

/// Makes a process that leaves its group and its parent our child, so that it can be found.
pub fn adopt_strays() {
    INHERITED.get_or_init(children);
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Kills every adopted process, and then theirs. No run may be going on.
pub fn end_strays() {
    let Some(inherited) = INHERITED.get() else { return };
    let end = |pid: Pid| {
        !inherited.contains(&pid)
            && process::kill_process(pid, Signal::KILL).is_ok()
            && process::waitpid(Some(pid), WaitOptions::empty()).is_ok()
    };
    while children().into_iter().filter(|&pid| end(pid)).count() > 0 {}
}
