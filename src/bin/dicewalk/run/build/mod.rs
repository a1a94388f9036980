//! From a source file to a [`Program`], by the judge's conventions, on a copy in a scratch folder.

mod java;
mod native;
mod script;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use super::process::{self, Ending, Limits, MEGABYTE};
use super::program::{Furnishings, Program, STDIN_FILE, Scratch};
use super::source::Source;
use super::{Language, Quirk, RunError};

pub struct Built {
    /// The program, or the compiler's complaint.
    pub program: Result<Program, String>,
    pub quirks: Vec<Quirk>,
}

pub fn build(
    path: &Path,
    limits_for: impl Fn(Language) -> Limits,
    compile_time: Duration,
) -> Result<Built, RunError> {
    let mut source = Source::read(path)?;
    let mut furnishings = Furnishings { input_files: source.input_files(), script: None };
    if cfg!(windows) {
        source.text = source.text.replace("/dev/stdin", STDIN_FILE);
    }
    let (language, limits) = (source.language, limits_for(source.language));
    let mut site = Site { source, scratch: Scratch::new()?, compile_time };
    let words = match language {
        Language::C | Language::Cpp => native::c_or_cpp(&mut site),
        Language::Rust => native::rust(&mut site),
        Language::Java => java::build(&mut site, path, limits),
        Language::Python => script::python(&mut site, &mut furnishings),
        Language::JavaScript => script::javascript(&mut site, path, &mut furnishings),
    };
    let program = match words {
        Ok(words) => {
            Ok(Program { limits, scratch: site.scratch, words, furnishings: Some(furnishings) })
        }
        Err(Halt::Complaint(text)) => {
            site.source.quirks.retain(|quirk| !matches!(quirk, Quirk::ReadsFile(_)));
            Err(text)
        }
        Err(Halt::Error(error)) => return Err(error),
    };
    Ok(Built { program, quirks: site.source.quirks })
}

/// Why a build ends without a program.
enum Halt {
    Complaint(String),
    Error(RunError),
}

impl From<RunError> for Halt {
    fn from(error: RunError) -> Self {
        Self::Error(error)
    }
}

/// A build in progress.
struct Site {
    source: Source,
    scratch: Scratch,
    compile_time: Duration,
}

impl Site {
    fn write(&self, name: &str, text: &str) -> Result<(), RunError> {
        let path = self.scratch.path().join(name);
        let parent = path.parent().unwrap_or(&path);
        fs::create_dir_all(parent).and_then(|()| fs::write(&path, text)).map_err(RunError::Scratch)
    }

    /// Saves the source as `name`, runs a tool in the scratch folder, and gives what it printed.
    fn compile(&mut self, name: &str, words: &[OsString]) -> Result<String, Halt> {
        self.write(name, &self.source.text)?;
        let mut command = self.scratch.command(words, self.scratch.path());
        command.stdin(Stdio::null());
        let limits = Limits { time: self.compile_time, memory: 2048 * MEGABYTE };
        let outcome = process::execute(command, limits, MEGABYTE as usize, &|| false)?;
        let stdout = String::from_utf8_lossy(&outcome.stdout).into_owned();
        match outcome.ending {
            Ending::Exited(0) => return Ok(stdout),
            Ending::TimeLimit | Ending::MemoryLimit => {
                self.source.quirks.push(Quirk::CompilerStopped)
            }
            _ => {}
        }
        Err(Halt::Complaint(stdout + &outcome.stderr))
    }
}

fn with(mut words: Vec<OsString>, more: &[&str]) -> Vec<OsString> {
    words.extend(more.iter().map(OsString::from));
    words
}
