//! A long-lived process that answers one request after another.
//!
//! A request goes to its standard input. The reply on standard output is a header line, such as
//! `\x1Eok 12`, and then that many bytes. Anything before the header is skipped.

use std::io::{self, PipeWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use super::{Cancel, Capture, Guard, Limits, MEGABYTE, Room, RunError, TICK, confinement, system};

const HEADER_START: u8 = 0x1E;

pub struct Server {
    /// This is `None` only during `drop`.
    process: Option<system::Process>,
    requests: PipeWriter,
    capture: Capture,
    _guard: Guard,
}

pub struct Reply {
    pub status: String,
    pub body: Vec<u8>,
}

impl Server {
    pub fn start(mut command: Command, writable: &Path) -> Result<Self, RunError> {
        let name = command.get_program().to_string_lossy().into_owned();
        let failed = |error| RunError::Start(name.clone(), error);
        let (stdin, requests) = io::pipe().map_err(failed)?;
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let _guard = Guard::take();
        let process = Some(confinement::spawn(&mut command, Some(writable)).map_err(failed)?);
        let capture =
            Capture { room: Room::for_stdout(16 * MEGABYTE as usize), ..Capture::default() };
        Ok(Self { process, requests, capture, _guard })
    }

    /// Returns `None` if the server ended or broke a limit. It cannot be used after that.
    pub fn ask(
        &mut self,
        request: &[u8],
        limits: Limits,
        cancel: Cancel,
    ) -> Result<Option<Reply>, RunError> {
        let Some(process) = &mut self.process else { return Ok(None) };
        if self.requests.write_all(request).is_err() {
            return Ok(None);
        }
        let (started, mut next_sample) = (Instant::now(), 5 * TICK);
        loop {
            let has_ended = process.pump(&mut self.capture);
            if cancel.is_requested() {
                return Err(RunError::Cancelled);
            }
            if let Some(reply) = take_reply(&mut self.capture.stdout) {
                return Ok(Some(reply));
            }
            let elapsed = started.elapsed();
            let is_too_large = elapsed >= next_sample && {
                next_sample = elapsed + 5 * TICK;
                process.usage().resident_bytes > limits.memory
            };
            if has_ended || is_too_large || elapsed > limits.time || self.capture.overflowed() {
                return Ok(None);
            }
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // If this fails, there was nothing left to end.
        let _ = self.process.take().map(|process| process.finish(&mut self.capture));
    }
}

fn take_reply(output: &mut Vec<u8>) -> Option<Reply> {
    let start = output.iter().position(|&byte| byte == HEADER_START)? + 1;
    let end = start + output[start..].iter().position(|&byte| byte == b'\n')?;
    let (status, length) = str::from_utf8(&output[start..end]).ok()?.rsplit_once(' ')?;
    let body = output[end + 1..].get(..length.parse().ok()?)?.to_vec();
    let reply = Reply { status: status.into(), body };
    output.clear();
    Some(reply)
}

#[test]
fn a_reply_is_taken_only_once_it_is_whole() {
    let mut output = b"noise\x1Eok 3\n7\n".to_vec();
    assert!(take_reply(&mut output).is_none());
    output.push(b'8');
    let reply = take_reply(&mut output).unwrap();
    assert_eq!((&*reply.status, &*reply.body, &*output), ("ok", &b"7\n8"[..], &[][..]));
}
