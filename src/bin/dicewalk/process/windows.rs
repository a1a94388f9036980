//! A program starts suspended, joins a job object that dies with us, and only then runs.
#![allow(unsafe_code, reason = "job objects are a C interface")]

use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, HandleOrInvalid, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use windows_sys::Win32::Foundation::{self as status, HANDLE};
use windows_sys::Win32::System::Diagnostics::{Debug, ToolHelp};
use windows_sys::Win32::System::ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::{JobObjects, Threading};

use super::{Capture, Ending, Remains, Stream, TICK, Usage};

/// Programs inherit this error mode, so a crash ends them without a dialog box.
pub fn prepare() {
    // SAFETY: the call takes plain flags.
    unsafe { Debug::SetErrorMode(Debug::SEM_FAILCRITICALERRORS | Debug::SEM_NOGPFAULTERRORBOX) };
}

/// `handle` runs on its own thread. Its argument ends the tool as Ctrl-C would have.
pub fn on_interrupt(handle: fn(&dyn Fn())) {
    // Without a handler, everything still works; only the clean-up is lost.
    let _ =
        ctrlc::set_handler(move || handle(&|| std::process::exit(status::STATUS_CONTROL_C_EXIT)));
}

/// Nothing can leave a job object, so there are no strays.
pub fn end_strays() {}

pub struct Process {
    child: Child,
    job: OwnedHandle,
    chunks: Receiver<(Stream, Vec<u8>)>,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = new_job()?;
        let flags = Threading::CREATE_SUSPENDED | Threading::CREATE_NEW_PROCESS_GROUP;
        let mut child = command.creation_flags(flags).spawn()?;
        // SAFETY: both handles are open.
        let joined = unsafe {
            JobObjects::AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle())
        };
        if let Err(error) = succeeded(joined).and_then(|()| resume(child.id())) {
            let _ = child.kill();
            return Err(error);
        }
        let (sender, chunks) = mpsc::sync_channel(4);
        forward(child.stdout.take(), Stream::Stdout, sender.clone());
        forward(child.stderr.take(), Stream::Stderr, sender);
        Ok(Self { child, job, chunks })
    }

    /// Captures output for up to a tick, and says whether the program has exited.
    pub(super) fn pump(&mut self, capture: &mut Capture) -> bool {
        match self.chunks.recv_timeout(TICK) {
            Ok((stream, bytes)) => capture.take(stream, &bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                wait_for(self.child.as_raw_handle(), TICK.subsec_millis())
            }
        }
        !matches!(self.child.try_wait(), Ok(None))
    }

    pub(super) fn usage(&self) -> Usage {
        let resident = |member: &OwnedHandle| memory(member.as_raw_handle()).WorkingSetSize as u64;
        let resident_bytes = self.members().iter().map(resident).sum();
        Usage { resident_bytes, cpu: self.cpu(), is_runnable: false }
    }

    /// Wine reports no CPU time, so under Wine all the time counts as sleep.
    fn cpu(&self) -> Duration {
        let mut sums = JobObjects::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the struct is the one that the class asks for.
        unsafe { self.query(JobObjects::JobObjectBasicAccountingInformation, &mut sums) };
        Duration::from_nanos(100 * (sums.TotalUserTime + sums.TotalKernelTime).unsigned_abs())
    }

    /// A failure leaves `answer` as it is.
    ///
    /// # Safety
    /// `T` has the layout that `class` asks for.
    unsafe fn query<T>(&self, class: JobObjects::JOBOBJECTINFOCLASS, answer: &mut T) {
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        let answer = std::ptr::from_mut(answer).cast();
        // SAFETY: the handle is open, and the buffer has the size that is passed.
        unsafe { JobObjects::QueryInformationJobObject(job, class, answer, size, null_mut()) };
    }

    fn members(&self) -> Vec<OwnedHandle> {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its ids.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; 256],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; 256] };
        // SAFETY: the list has the layout that the class asks for.
        unsafe { self.query(JobObjects::JobObjectBasicProcessIdList, &mut list) };
        let access = Threading::PROCESS_QUERY_LIMITED_INFORMATION | Threading::PROCESS_SYNCHRONIZE;
        // SAFETY: the handle is new, or null.
        let open =
            |&id: &usize| unsafe { owned(Threading::OpenProcess(access, 0, id as u32)) }.ok();
        list.ids.iter().take(list.listed as usize).filter_map(open).collect()
    }

    pub(super) fn finish(mut self, capture: &mut Capture) -> io::Result<Remains> {
        let members = self.members();
        // SAFETY: the handle is open.
        succeeded(unsafe { JobObjects::TerminateJobObject(self.job.as_raw_handle(), 1) })?;
        self.chunks.iter().for_each(|(stream, bytes)| capture.take(stream, &bytes));
        // A folder cannot be removed while a dying process is still in it.
        members.iter().for_each(|member| wait_for(member.as_raw_handle(), 1000));
        let ending = ending(self.child.wait()?.code().unwrap_or(1));
        let peak_memory = memory(self.child.as_raw_handle()).PeakWorkingSetSize as u64;
        Ok(Remains { ending, cpu: self.cpu(), peak_memory })
    }
}

fn ending(code: i32) -> Ending {
    let name = match code {
        status::STATUS_ACCESS_VIOLATION => "STATUS_ACCESS_VIOLATION",
        status::STATUS_STACK_OVERFLOW => "STATUS_STACK_OVERFLOW",
        status::STATUS_STACK_BUFFER_OVERRUN => "STATUS_STACK_BUFFER_OVERRUN",
        status::STATUS_INTEGER_DIVIDE_BY_ZERO => "STATUS_INTEGER_DIVIDE_BY_ZERO",
        status::STATUS_ILLEGAL_INSTRUCTION => "STATUS_ILLEGAL_INSTRUCTION",
        status::STATUS_HEAP_CORRUPTION => "STATUS_HEAP_CORRUPTION",
        _ => return Ending::Exited(code),
    };
    Ending::Killed(name.to_owned())
}

fn new_job() -> io::Result<OwnedHandle> {
    let mut limits = JobObjects::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags = JobObjects::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    let (class, size) =
        (JobObjects::JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the handle is new, or null; `limits` has the type and size that `class` asks for.
    unsafe {
        let job = owned(JobObjects::CreateJobObjectW(null(), null()))?;
        succeeded(JobObjects::SetInformationJobObject(
            job.as_raw_handle(),
            class,
            (&raw const limits).cast(),
            size,
        ))?;
        Ok(job)
    }
}

/// The standard library keeps the first thread's handle to itself, so the thread is looked up.
fn resume(process: u32) -> io::Result<()> {
    let mut entry = ToolHelp::THREADENTRY32::default();
    entry.dwSize = size_of_val(&entry) as u32;
    // SAFETY: each handle is new and checked before use, and `entry` carries its own size.
    unsafe {
        let snapshot = ToolHelp::CreateToolhelp32Snapshot(ToolHelp::TH32CS_SNAPTHREAD, 0);
        let snapshot = OwnedHandle::try_from(HandleOrInvalid::from_raw_handle(snapshot))
            .map_err(|_| io::Error::last_os_error())?;
        succeeded(ToolHelp::Thread32First(snapshot.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != process {
            succeeded(ToolHelp::Thread32Next(snapshot.as_raw_handle(), &mut entry))?;
        }
        let thread =
            owned(Threading::OpenThread(Threading::THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
        succeeded((Threading::ResumeThread(thread.as_raw_handle()) != u32::MAX).into())
    }
}

/// Anonymous pipes cannot be polled, so each gets a thread.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    sender: SyncSender<(Stream, Vec<u8>)>,
) {
    let Some(mut pipe) = pipe else { return };
    std::thread::spawn(move || {
        let mut buffer = [0; 32 * 1024];
        while let Ok(count @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..count].to_vec())).is_ok()
        {}
    });
}

fn memory(process: HANDLE) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the struct's true size is passed. A failure leaves it at zero.
    unsafe {
        GetProcessMemoryInfo(process, &mut counters, size_of::<PROCESS_MEMORY_COUNTERS>() as u32)
    };
    counters
}

fn wait_for(process: HANDLE, milliseconds: u32) {
    // SAFETY: every caller holds the handle open.
    unsafe { Threading::WaitForSingleObject(process, milliseconds) };
}

/// # Safety
/// `handle` is null, or open and owned by nothing else.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: the caller guarantees that nothing else owns the handle.
    OwnedHandle::try_from(unsafe { HandleOrNull::from_raw_handle(handle) })
        .map_err(|_| io::Error::last_os_error())
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
