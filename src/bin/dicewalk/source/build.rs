//! Builds a [`Source`] into a [`Program`] in a scratch folder, as the judge would.

use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::time::Duration;

use itertools::Itertools;

use super::tool::{EXECUTABLE, Tool, Toolchain, output_of, run_tool, with};
use super::{CompilerWarning, Quirk, Source, SourceError, file_paths};
use crate::process::{Cancel, Ending, Limits, Outcome, RunError};
use crate::process::{OwnNames, Program, Scratch, WorkingFolder};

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
    /// The program stops at its first invalid operation, and names the line. Right programs have
    /// such operations too, so this build is never judged.
    FindingACrash,
    /// The source has probes, and is built with the runtime that they call.
    Profiling,
    /// Each local variable starts with a garbage value. This needs GCC 12 or Clang.
    FindingAnUnsetVariable,
    /// A helper that uses testlib is optimised only lightly, since it builds longer than it runs.
    Helper,
    /// A reference traps on undefined behaviour. This uses no sanitizer library, as MinGW has none.
    CheckedReference,
    /// The source holds many candidates, and has to build fast and start fast.
    Schema,
}

pub fn build(
    source: &Source,
    limits: Limits,
    compile_time: Duration,
    purpose: Purpose,
    cancel: Cancel,
) -> Result<Built, SourceError> {
    let mut quirks = Vec::from_iter(source.had_pasted_spaces.then_some(Quirk::PastedSpaces));
    let input_files = input_files(source);
    quirks.extend(input_files.iter().cloned().map(Quirk::ReadsFile));
    let helpers = Vec::from_iter(source.helpers().iter().map(|helper| helper.name.clone()));
    quirks.extend((!helpers.is_empty()).then_some(Quirk::SeveralFiles(helpers)));
    quirks
        .extend((source.language.needs_main && !source.has_word("main")).then_some(Quirk::NoMain));
    let mut source = source.edited(file_paths::as_on_a_judge(source));
    if purpose == Purpose::Profiling {
        source = source.with_the_profiler();
    }

    let mut build = Build {
        scratch: Scratch::new()?,
        limits,
        purpose,
        quirks,
        warnings: Vec::new(),
        file: String::new(),
        own_names: OwnNames::default(),
        compile_time,
        cancel,
    };
    let launch = (source.language.build)(&mut build, &source);
    build.own_names.add(&build.file, &source.name);
    let program = match launch {
        Ok(Launch { words, scripts }) => Ok(Program {
            input_files,
            own_names: build.own_names,
            ..Program::new(words, WorkingFolder::Fresh { scripts }, build.scratch, limits)
        }),
        Err(BuildError::Complaint(text)) => {
            build
                .quirks
                .retain(|quirk| !matches!(quirk, Quirk::ReadsFile(_) | Quirk::SeveralFiles(_)));
            Err(build.own_names.restore(&text))
        }
        Err(BuildError::Unable(error)) => return Err(error),
    };
    Ok(Built { program, quirks: build.quirks, compiler_warnings: build.warnings })
}

/// The bytes of a program that is one executable file.
pub fn executable_of(program: &Program) -> Option<Vec<u8>> {
    let path = program.scratch.path().join(EXECUTABLE);
    (program.words == [path.as_os_str()]).then(|| std::fs::read(path).ok())?
}

/// The program of `source`, from the bytes that an earlier build gave.
pub fn restore(source: &Source, executable: &[u8], limits: Limits) -> Result<Program, RunError> {
    let scratch = Scratch::new()?;
    let path = scratch.path().join(EXECUTABLE);
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
    let written = options
        .write(true)
        .create_new(true)
        .open(&path)
        .and_then(|mut file| file.write_all(executable));
    written.map_err(RunError::Scratch)?;
    let folder = WorkingFolder::Fresh { scripts: Vec::new() };
    Ok(Program {
        input_files: input_files(source),
        ..Program::new(vec![path.into()], folder, scratch, limits)
    })
}

fn input_files(source: &Source) -> Vec<String> {
    let read = file_paths::named_files(source).into_iter().filter_map(|(quirk, _)| match quirk {
        Quirk::ReadsFile(path) => Some(path),
        _ => None,
    });
    read.unique().collect()
}

/// How to start what was built.
pub(super) struct Launch {
    pub words: Vec<OsString>,
    /// The name and text of each file of an interpreted program.
    pub scripts: Vec<(String, String)>,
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
    /// The limits that the program will run under.
    pub limits: Limits,
    pub purpose: Purpose,
    pub quirks: Vec<Quirk>,
    pub warnings: Vec<CompilerWarning>,
    /// The name under which the source was last saved.
    pub file: String,
    /// Maps the other names that the copy was given back to the learner's own.
    pub own_names: OwnNames,
    compile_time: Duration,
    cancel: Cancel<'a>,
}

impl Build<'_> {
    pub fn find(&self, tool: &'static Tool) -> Result<&'static Toolchain, SourceError> {
        tool.find(self.cancel)
    }

    /// Saves `source` as `name`, and runs a tool in the scratch folder.
    pub fn compile(
        &mut self,
        source: &Source,
        name: &str,
        toolchain: &Toolchain,
        words: &[OsString],
    ) -> Result<Outcome, BuildError> {
        self.scratch.write(name, source.text())?;
        self.file = name.into();
        let outcome = run_tool(&self.scratch, toolchain, words, self.compile_time, self.cancel)?;
        match outcome.ending {
            Ending::Exited(0) => return Ok(outcome),
            Ending::TimeLimit | Ending::MemoryLimit => self.quirks.push(Quirk::CompilerStopped),
            _ => {}
        }
        Err(BuildError::Complaint(output_of(&outcome)))
    }

    /// Whether the compiler went over a limit, in which case no other flags are worth a try.
    pub fn was_stopped(&self) -> bool {
        self.quirks.contains(&Quirk::CompilerStopped)
    }

    /// Starts the [`EXECUTABLE`] that a compiler wrote.
    pub fn executable(&self) -> Launch {
        Launch { words: vec![self.scratch.path().join(EXECUTABLE).into()], scripts: Vec::new() }
    }
}

impl Launch {
    /// Starts a script under `name`, with its helpers beside it.
    pub fn of_a_script(words: Vec<OsString>, name: &str, source: &Source) -> Self {
        let helpers = source.helpers().iter().map(|helper| (&*helper.name, helper));
        let files = helpers.chain([(name, source)]);
        let scripts = files.map(|(name, file)| (name.into(), file.text().into())).collect();
        Self { words: with(words, &[name]), scripts }
    }
}
