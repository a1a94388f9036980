//! The side of a host process that is the same in every language. There are two requests, each a
//! line and then as many bytes as its last word says:
//!
//! | Request | Body | Replies |
//! |---|---|---|
//! | `load NAME LENGTH` | The source | `ok`, or `refused` with the compiler's words |
//! | `run MILLISECONDS SWITCHES, LENGTH` | The input | `ok`, or the line of a crash, with the output |
//!
//! A host stops a copy that hangs or floods. If it cannot, it is killed and started again.

use std::ffi::OsString;
use std::time::Duration;

use super::{Run, Setup};
use crate::process::{Cancel, Limits, Reply, Resident, Scratch};
use crate::source::{Edit, Purpose, SourceError, build};

/// How a program gets into a host.
pub enum Launcher {
    /// The host is started once, and is sent each program.
    Sent {
        words: Vec<OsString>,
        /// The name and the text of the host's own source.
        script: [&'static str; 2],
        main_class: String,
        /// An edit near the start of the file that the host needs.
        adaptation: Option<Edit>,
    },
    /// Each program is built with a host inside it.
    Built,
}

impl Launcher {
    pub fn of_a_script(words: Vec<OsString>, script: [&'static str; 2]) -> Self {
        Self::Sent { words, script, main_class: "none".into(), adaptation: None }
    }
}

/// Holds one program at a time.
pub struct Host<'a> {
    setup: &'a Setup,
    launcher: Launcher,
    /// It is dropped before the folder in which it runs.
    resident: Option<Resident>,
    scratch: Scratch,
    words: Vec<OsString>,
    /// The request that loaded the present program, for a host that is started again.
    loading: Option<String>,
    /// A runtime loads much of itself on the first run.
    is_warm: bool,
}

impl<'a> Host<'a> {
    pub fn new(setup: &'a Setup, launcher: Launcher) -> Result<Self, SourceError> {
        let (scratch, mut words) = (Scratch::new()?, Vec::new());
        if let Launcher::Sent { words: own, script: [name, text], .. } = &launcher {
            scratch.write(name, text)?;
            words.clone_from(own);
        }
        Ok(Self { setup, launcher, resident: None, scratch, words, loading: None, is_warm: false })
    }

    pub fn outlives_its_programs(&self) -> bool {
        matches!(self.launcher, Launcher::Sent { .. })
    }

    /// If the text does not build, what the compiler said.
    pub fn load(&mut self, text: String, cancel: Cancel) -> Result<Option<String>, SourceError> {
        if let Launcher::Sent { main_class, adaptation, .. } = &self.launcher {
            let text = Edit::apply(adaptation, &text, 0..text.len());
            self.loading = Some(format!("load {main_class} {}\n{text}", text.len()));
            return self.send_the_program(cancel);
        }
        self.resident = None;
        let Setup { source, limits, compile_time, .. } = self.setup;
        let built = build(&source.unparsed(text), *limits, *compile_time, Purpose::Bulk, cancel)?;
        Ok(built
            .program
            .map(|program| (self.scratch, self.words) = (program.scratch, program.words))
            .err())
    }

    pub fn run(&mut self, switches: &str, input: &str, cancel: Cancel) -> Result<Run, SourceError> {
        if self.resident.is_none() && self.send_the_program(cancel)?.is_some() {
            return Ok(Run::STOPPED);
        }
        for name in &self.setup.input_files {
            // The name was read off the source. If it is no usable path, the program finds out.
            let _ = self.scratch.write(name, input);
        }
        let is_warm = self.resident.is_some() && std::mem::replace(&mut self.is_warm, true);
        let milliseconds = if is_warm { 20 + input.len() as u64 / 8 } else { 1000 };
        let request = format!("run {milliseconds} {switches}, {}\n{input}", input.len());
        let reply = self.ask(&request, Duration::from_millis(700 + 4 * milliseconds), cancel)?;
        let run = |Reply { status, body }| Run { stdout: body, crash: status.parse().ok() };
        Ok(reply.map_or(Run::STOPPED, run))
    }

    fn send_the_program(&mut self, cancel: Cancel) -> Result<Option<String>, SourceError> {
        let Some(request) = self.loading.clone() else { return Ok(None) };
        Ok(match self.ask(&request, self.setup.compile_time, cancel)? {
            Some(Reply { status, .. }) if status == "ok" => None,
            Some(Reply { body, .. }) => Some(String::from_utf8_lossy(&body).into_owned()),
            None => Some(String::new()),
        })
    }

    fn ask(
        &mut self,
        request: &str,
        time: Duration,
        cancel: Cancel,
    ) -> Result<Option<Reply>, SourceError> {
        let mut resident = match self.resident.take() {
            Some(resident) => resident,
            None => {
                self.is_warm = !self.outlives_its_programs();
                let folder = self.scratch.path();
                Resident::start(self.scratch.command(&self.words, folder), folder)?
            }
        };
        let reply =
            resident.ask(request.as_bytes(), Limits { time, ..self.setup.limits }, cancel)?;
        self.resident = reply.is_some().then_some(resident);
        Ok(reply)
    }
}
