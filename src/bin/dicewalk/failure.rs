//! Everything that ends a command with "could not do it".

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use dicewalk::InputError;

use crate::run::RunError;
use crate::terminal::{self, BAD, paint};
use crate::text::Locale;

/// The exit status for "the thing judged is wrong".
pub const REJECTED: u8 = 1;
/// The exit status for "could not do it".
pub const UNABLE: u8 = 2;

/// A path of `None` is standard input or output.
#[derive(Debug)]
pub enum Failure {
    Read(Option<PathBuf>, io::Error),
    Write(Option<PathBuf>, io::Error),
    Refused(Option<PathBuf>, Box<InputError>),
    MapTooLarge { rows: usize, cols: usize, limit: u64 },
    NoSuchStep { first: usize, total: usize },
    TooLargeToView,
    FolderNotEmpty(PathBuf),
    NoTests(PathBuf),
    OneProgramOnly(&'static str),
    WouldReplace(PathBuf),
    Run(RunError),
}

impl From<RunError> for Failure {
    fn from(error: RunError) -> Self {
        Self::Run(error)
    }
}

impl Failure {
    pub fn stdout(error: io::Error) -> Self {
        Self::Write(None, error)
    }

    pub fn from_library(
        error: dicewalk::Error,
        input: Option<PathBuf>,
        output: Option<PathBuf>,
    ) -> Self {
        match error {
            dicewalk::Error::Input(error) => Self::Refused(input, error),
            dicewalk::Error::Read(error) => Self::Read(input, error),
            dicewalk::Error::Write(error) => Self::Write(output, error),
            other => Self::Read(input, io::Error::other(other)),
        }
    }

    /// Tells the user, and gives the exit status.
    pub fn report(&self, locale: Locale) -> ExitCode {
        // The reader of a pipe, such as `head`, has all that it wanted.
        if matches!(self, Self::Write(None, error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        terminal::tell(format_args!("{}: {}", paint(BAD, locale.error()), locale.failure(self)));
        ExitCode::from(UNABLE)
    }
}
