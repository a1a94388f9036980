//! What macOS's libproc tells of processes.
#![allow(unsafe_code, reason = "libproc is a C interface")]

use rustix::process::Pid;

pub fn resident_bytes(group: Pid) -> u64 {
    let mut pids = [0; 256];
    // SAFETY: the buffer is as long as the size that is passed with it.
    unsafe {
        libc::proc_listpgrppids(
            group.as_raw_pid(),
            pids.as_mut_ptr().cast(),
            size_of_val(&pids) as i32,
        );
    }
    pids.into_iter().filter(|&pid| pid > 0).map(resident_bytes_of).sum()
}

fn resident_bytes_of(pid: libc::pid_t) -> u64 {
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
        info.pti_resident_size
    }
}

pub fn inherited_peak() -> u64 {
    0
}

/// macOS cannot adopt orphans, so a process that leaves its group on purpose is out of reach.
pub fn adopt_strays() {}

pub fn end_strays() {}
