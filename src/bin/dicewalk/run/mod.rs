//! Builds a source file and runs it under limits. It knows nothing of dice, and is no sandbox.

mod build;
mod interrupt;
mod language;
mod process;
mod program;
mod source;

use std::io;
use std::path::PathBuf;

pub use build::{Built, build};
pub use interrupt::{interrupted, watch_for_interrupts};
pub use language::{Language, Tool};
pub use process::{Ending, Limits, MEGABYTE, Outcome, prepare};
pub use program::Program;

/// Why a program could not be judged. None of these is the program's fault.
#[derive(Debug)]
pub enum RunError {
    UnknownLanguage(PathBuf),
    Source(PathBuf, io::Error),
    MissingTool {
        tool: Tool,
        overridden: Option<String>,
    },
    Start(String, io::Error),
    Scratch(io::Error),
    /// Ctrl-C, or the run was no longer needed.
    Stopped,
}

/// Something about a source file that was worked around, or that explains its verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Quirk {
    PastedSpaces,
    JavaPackage,
    JavaClassName(String),
    JavaFileName(String),
    ReadsFile(String),
    ReadsFileElsewhere(String),
    WritesFile(String),
    VisualStudio(String),
    WindowsOnly(String),
    CppInCFile,
    Breakpoint,
    CompilerStopped,
}
