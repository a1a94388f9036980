//! Reads the memory and CPU time of processes from macOS's libproc.
#![allow(unsafe_code, reason = "libproc is a C interface")]

use std::time::Duration;

use rustix::process::Pid;

use super::Usage;

pub fn usage(group: Pid) -> Usage {
    let mut pids = [0; 256];
    // SAFETY: the buffer is as long as the size that is passed with it.
    unsafe {
        libc::proc_listpgrppids(
            group.as_raw_pid(),
            pids.as_mut_ptr().cast(),
            size_of_val(&pids) as i32,
        );
    }
    let mut usage = Usage::default();
    for task in pids.into_iter().filter(|&pid| pid > 0).map(task_of) {
        usage.resident_bytes += task.pti_resident_size;
        usage.cpu += from_mach_time(task.pti_total_user + task.pti_total_system);
        usage.is_runnable |= task.pti_numrunning > 0;
    }
    usage
}

/// A tick is a nanosecond on Intel's processors, and about 42 on Apple's.
#[allow(deprecated, reason = "libc points to another crate, for this one call")]
fn from_mach_time(ticks: u64) -> Duration {
    let mut base = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the call only fills in the struct that it is given.
    unsafe { libc::mach_timebase_info(&mut base) };
    Duration::from_nanos(ticks) * base.numer / base.denom
}

fn task_of(pid: libc::pid_t) -> libc::proc_taskinfo {
    // SAFETY: the struct is all integers, so zeros are valid, and its true size is passed.
    unsafe {
        let mut info: libc::proc_taskinfo = std::mem::zeroed();
        libc::proc_pidinfo(
            pid,
            libc::PROC_PIDTASKINFO,
            0,
            (&raw mut info).cast(),
            size_of_val(&info) as i32,
        );
        info
    }
}

pub fn peak_of(_: Pid) -> u64 {
    0
}

/// macOS cannot adopt orphans, so a process that leaves its group on purpose is out of reach.
pub fn adopt_strays() {}

pub fn end_strays() {}
