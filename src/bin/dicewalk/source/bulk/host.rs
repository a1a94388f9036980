//! The side of a host process that is the same in every language. There are two requests, each a
//! line and then as many bytes as its last word says:
//!
//! | Request | Body | Replies |
//! |---|---|---|
//! | `load NAME LENGTH` | The source | `ok`, or `refused` with the compiler's words |
//! | `run MILLISECONDS SWITCHES LENGTH` | The input | `ok`, or the line of a crash, with the output |
//!
//! A host stops a copy that hangs or floods. If it cannot, it is killed and started again.

use std::ffi::OsString;
use std::time::Duration;

use super::{Engine, Run, Setup};
use crate::process::{Cancel, Limits, Reply, Resident, Scratch};
use crate::source::SourceError;

/// From a copy's text to the name of its main class, and the text that the host is given.
pub type Adapt = Box<dyn Fn(&str) -> (String, String) + Send>;

pub struct Host {
    /// It is dropped before the folder in which it runs.
    resident: Option<Resident>,
    scratch: Scratch,
    words: Vec<OsString>,
    setup: Setup,
    adapt: Adapt,
    /// The request that loaded the present program, for a host that is started again.
    loaded: Vec<u8>,
    /// A runtime loads much of itself on the first run.
    is_warm: bool,
}

impl Host {
    /// `words` start it, in a folder that has `script` as a name and a text.
    pub fn boxed(
        setup: &Setup,
        words: Vec<OsString>,
        script: [&str; 2],
        adapt: Adapt,
    ) -> Result<Box<dyn Engine>, SourceError> {
        let scratch = Scratch::new()?;
        scratch.write(script[0], script[1])?;
        let (setup, loaded) = (setup.clone(), Vec::new());
        Ok(Box::new(Self { resident: None, scratch, words, setup, adapt, loaded, is_warm: false }))
    }

    fn ask(
        &mut self,
        request: &[u8],
        time: Duration,
        cancel: Cancel,
    ) -> Result<Option<Reply>, SourceError> {
        let mut resident = match self.resident.take() {
            Some(resident) => resident,
            None => {
                self.is_warm = false;
                Resident::start(self.scratch.command(&self.words, self.scratch.path()))?
            }
        };
        let reply = resident.ask(request, Limits { time, ..self.setup.limits }, cancel)?;
        self.resident = reply.is_some().then_some(resident);
        Ok(reply)
    }

    fn send_program(&mut self, cancel: Cancel) -> Result<Option<String>, SourceError> {
        let reply = self.ask(&self.loaded.clone(), self.setup.compile_time, cancel)?;
        Ok(match reply {
            Some(Reply { status, .. }) if status == "ok" => None,
            Some(Reply { body, .. }) => Some(String::from_utf8_lossy(&body).into_owned()),
            None => Some(String::new()),
        })
    }
}

impl Engine for Host {
    fn is_a_host(&self) -> bool {
        true
    }

    fn load(&mut self, text: &str, cancel: Cancel) -> Result<Option<String>, SourceError> {
        let (name, text) = (self.adapt)(text);
        self.loaded = format!("load {name} {}\n{text}", text.len()).into();
        self.send_program(cancel)
    }

    fn run(&mut self, switches: &str, input: &str, cancel: Cancel) -> Result<Run, SourceError> {
        if self.resident.is_none() && self.send_program(cancel)?.is_some() {
            return Ok(Run::STOPPED);
        }
        for name in &self.setup.input_files {
            // The name was read off the source. If it is no usable path, the program finds out.
            let _ = self.scratch.write(name, input);
        }
        let milliseconds = if self.is_warm { 20 + input.len() as u64 / 8 } else { 1000 };
        self.is_warm = true;
        let request = format!("run {milliseconds} {switches}, {}\n{input}", input.len());
        let patience = Duration::from_millis(1500 + 4 * milliseconds);
        let reply = self.ask(request.as_bytes(), patience, cancel)?;
        Ok(reply.map_or(Run::STOPPED, |Reply { status, body }| Run {
            stdout: body,
            crash: status.parse().ok(),
        }))
    }
}
