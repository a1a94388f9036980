//! From a [`Source`] to a [`Program`], by the judge's conventions, in a scratch folder.

use std::ffi::OsString;
use std::process::Stdio;
use std::time::Duration;

use super::{Edit, Quirk, Source, SourceError, file_paths};
use crate::process::{self, Cancel, Ending, Limits, MEGABYTE, RunError};
use crate::process::{Program, STDIN_FILE, Scratch, WorkingFolder};

pub(super) const EXECUTABLE: &str = "main.exe";

pub struct Built {
    /// The program, or the compiler's complaint.
    pub program: Result<Program, String>,
    pub quirks: Vec<Quirk>,
}

pub fn build(
    source: &Source,
    limits: Limits,
    compile_time: Duration,
    cancel: Cancel,
) -> Result<Built, SourceError> {
    let files = file_paths::named_files(source);
    let mut quirks = Vec::from_iter(source.had_pasted_spaces.then_some(Quirk::PastedSpaces));
    if !file_paths::chooses_by_platform(source) {
        quirks.extend(files.clone());
    }
    let input_files = Vec::from_iter(files.into_iter().filter_map(|file| match file {
        Quirk::ReadsFile(path) => Some(path),
        _ => None,
    }));
    let devices = source.text().match_indices("/dev/stdin").filter(|_| cfg!(windows));
    let source =
        source.edited(devices.map(|(at, path)| Edit::replace(at..at + path.len(), STDIN_FILE)));

    let mut build = Build { scratch: Scratch::new()?, limits, quirks, compile_time, cancel };
    let program = match (source.language.build)(&mut build, &source) {
        Ok(Launch { words, script }) => {
            let folder = WorkingFolder::Fresh { input_files, script };
            Ok(Program { limits, scratch: build.scratch, words, folder })
        }
        Err(BuildError::Complaint(text)) => {
            build.quirks.retain(|quirk| !matches!(quirk, Quirk::ReadsFile(_)));
            Err(text)
        }
        Err(BuildError::Unable(error)) => return Err(error),
    };
    Ok(Built { program, quirks: build.quirks })
}

/// How to start what was built.
pub(super) struct Launch {
    pub words: Vec<OsString>,
    /// The name and text of an interpreted program.
    pub script: Option<(String, String)>,
}

pub(super) enum BuildError {
    /// What the compiler said of the source.
    Complaint(String),
    Unable(SourceError),
}

impl From<SourceError> for BuildError {
    fn from(error: SourceError) -> Self {
        Self::Unable(error)
    }
}

impl From<RunError> for BuildError {
    fn from(error: RunError) -> Self {
        Self::Unable(error.into())
    }
}

/// A build in progress.
pub(super) struct Build<'a> {
    pub scratch: Scratch,
    /// Those that the program will run under.
    pub limits: Limits,
    pub quirks: Vec<Quirk>,
    compile_time: Duration,
    cancel: Cancel<'a>,
}

impl Build<'_> {
    /// Saves `source` as `name`, runs a tool in the scratch folder, and gives what it printed.
    pub fn compile(
        &mut self,
        source: &Source,
        name: &str,
        words: &[OsString],
    ) -> Result<String, BuildError> {
        self.scratch.write(name, source.text())?;
        let mut command = self.scratch.command(words, self.scratch.path());
        command.stdin(Stdio::null());
        let limits = Limits { time: self.compile_time, memory: 2048 * MEGABYTE };
        let outcome = process::execute(command, limits, MEGABYTE as usize, self.cancel)?;
        let stdout = String::from_utf8_lossy(&outcome.stdout).into_owned();
        match outcome.ending {
            Ending::Exited(0) => return Ok(stdout),
            Ending::TimeLimit | Ending::MemoryLimit => self.quirks.push(Quirk::CompilerStopped),
            _ => {}
        }
        Err(BuildError::Complaint(stdout + &outcome.stderr))
    }

    /// Starts the [`EXECUTABLE`] that a compiler wrote.
    pub fn executable(&self) -> Launch {
        Launch { words: vec![self.scratch.path().join(EXECUTABLE).into()], script: None }
    }
}
