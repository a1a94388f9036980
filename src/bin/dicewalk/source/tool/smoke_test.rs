//! Runs a candidate toolchain on a tiny program.

use std::ffi::OsString;
use std::time::Duration;

use super::{EXECUTABLE, Toolchain, output_of, run_tool};
use crate::process::{Cancel, Ending, RunError, Scratch};

const TIME: Duration = Duration::from_secs(15);

/// Why a candidate toolchain cannot be used.
#[derive(Debug)]
pub enum Flaw {
    /// Holds its error message, which may be empty.
    Fails(String),
    /// Holds its version.
    TooOld(String),
    NoRuntime,
}

pub enum SmokeTestError {
    Flawed(Flaw),
    Run(RunError),
}

impl From<RunError> for SmokeTestError {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Start(_, cause) => Self::Flawed(Flaw::Fails(cause.to_string())),
            other => Self::Run(other),
        }
    }
}

pub struct SmokeTest<'a> {
    pub scratch: Scratch,
    pub(super) cancel: Cancel<'a>,
}

impl SmokeTest<'_> {
    /// Returns what a command printed on both streams, if it exited with 0.
    pub fn run(&self, toolchain: &Toolchain, words: &[OsString]) -> Result<String, SmokeTestError> {
        let outcome = run_tool(&self.scratch, toolchain, words, TIME, self.cancel)?;
        let said = output_of(&outcome);
        if outcome.ending == Ending::Exited(0) {
            return Ok(said.trim().into());
        }
        let mut lines = said.lines().map(str::trim).filter(|line| !line.is_empty());
        let telling = lines.clone().find(|line| line.contains("rror")).or_else(|| lines.next());
        Err(SmokeTestError::Flawed(Flaw::Fails(telling.unwrap_or_default().into())))
    }

    /// Returns what follows `label` in a command's output. A stub may exit with 0 in silence.
    pub fn ask(
        &self,
        toolchain: &Toolchain,
        words: &[OsString],
        label: &str,
    ) -> Result<String, SmokeTestError> {
        let said = self.run(toolchain, words)?;
        let answer = said.lines().find_map(|line| line.strip_prefix(label));
        let failure = || Flaw::Fails(said.lines().next().unwrap_or_default().into());
        answer.map(|text| text.trim().into()).ok_or_else(|| SmokeTestError::Flawed(failure()))
    }

    /// Runs the [`EXECUTABLE`] that was built, which prints `works`.
    pub fn run_what_was_built(&self) -> Result<(), SmokeTestError> {
        let words = [self.scratch.path().join(EXECUTABLE).into()];
        self.ask(&Toolchain::default(), &words, "works").map(drop)
    }
}
