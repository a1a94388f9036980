//! From a [`Source`] to a [`Program`], by the judge's conventions, in a scratch folder.

use std::ffi::OsString;
use std::process::Stdio;
use std::time::Duration;

use super::{CompilerWarning, Edit, Quirk, Source, SourceError, file_paths};
use crate::process::{self, Cancel, Ending, Limits, MEGABYTE, Outcome, RunError};
use crate::process::{Program, Room, STDIN_FILE, Scratch, WorkingFolder};

pub(super) const EXECUTABLE: &str = "main.exe";

pub struct Built {
    /// The program, or the compiler's complaint.
    pub program: Result<Program, String>,
    pub quirks: Vec<Quirk>,
    pub compiler_warnings: Vec<CompilerWarning>,
}

impl Built {
    pub fn plain(program: Program) -> Self {
        Self { program: Ok(program), quirks: Vec::new(), compiler_warnings: Vec::new() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Judging,
    /// The program stops at its first invalid step, and names the line. Right programs take such
    /// steps too, so this is never judged.
    FindingACrash,
    /// A switched program, which has to build fast and start fast.
    Bulk,
}

pub fn build(
    source: &Source,
    limits: Limits,
    compile_time: Duration,
    purpose: Purpose,
    cancel: Cancel,
) -> Result<Built, SourceError> {
    let mut quirks = Vec::from_iter(source.had_pasted_spaces.then_some(Quirk::PastedSpaces));
    let mut input_files = Vec::new();
    for (quirk, _) in file_paths::named_files(source) {
        if let Quirk::ReadsFile(path) = &quirk
            && !input_files.contains(path)
        {
            input_files.push(path.clone());
            quirks.extend((!file_paths::chooses_by_platform(source)).then_some(quirk));
        }
    }
    quirks
        .extend((source.language.needs_main && !source.has_word("main")).then_some(Quirk::NoMain));
    let devices = source.text().match_indices("/dev/stdin").filter(|_| cfg!(windows));
    let source =
        source.edited(devices.map(|(at, path)| Edit::replace(at..at + path.len(), STDIN_FILE)));

    let mut build = Build {
        scratch: Scratch::new()?,
        limits,
        purpose,
        quirks,
        warnings: Vec::new(),
        file: String::new(),
        compile_time,
        cancel,
    };
    let program = match (source.language.build)(&mut build, &source) {
        Ok(Launch { words, script }) => Ok(Program {
            input_files,
            file_names: Some([build.file, source.name.clone()]),
            ..Program::new(words, WorkingFolder::Fresh { script }, build.scratch, limits)
        }),
        Err(BuildError::Complaint(text)) => {
            build.quirks.retain(|quirk| !matches!(quirk, Quirk::ReadsFile(_)));
            Err(text.replace(&build.file, &source.name))
        }
        Err(BuildError::Unable(error)) => return Err(error),
    };
    Ok(Built { program, quirks: build.quirks, compiler_warnings: build.warnings })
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
    pub purpose: Purpose,
    pub quirks: Vec<Quirk>,
    pub warnings: Vec<CompilerWarning>,
    /// The name under which the source was last saved.
    pub file: String,
    compile_time: Duration,
    cancel: Cancel<'a>,
}

impl Build<'_> {
    /// Saves `source` as `name`, runs a tool in the scratch folder.
    pub fn compile(
        &mut self,
        source: &Source,
        name: &str,
        words: &[OsString],
    ) -> Result<Outcome, BuildError> {
        self.scratch.write(name, source.text())?;
        self.file = name.into();
        let mut command = self.scratch.command(words, self.scratch.path());
        command.stdin(Stdio::null());
        let limits = Limits { time: self.compile_time, memory: 2048 * MEGABYTE };
        let mut room = Room::for_stdout(MEGABYTE as usize);
        if self.purpose == Purpose::Bulk {
            room.stderr = 8 * MEGABYTE as usize;
        }
        let outcome = process::execute(command, limits, room, self.cancel)?;
        match outcome.ending {
            Ending::Exited(0) => return Ok(outcome),
            Ending::TimeLimit | Ending::MemoryLimit => self.quirks.push(Quirk::CompilerStopped),
            _ => {}
        }
        Err(BuildError::Complaint(
            String::from_utf8_lossy(&outcome.stdout).into_owned() + &outcome.stderr,
        ))
    }

    /// Starts the [`EXECUTABLE`] that a compiler wrote.
    pub fn executable(&self) -> Launch {
        Launch { words: vec![self.scratch.path().join(EXECUTABLE).into()], script: None }
    }
}
