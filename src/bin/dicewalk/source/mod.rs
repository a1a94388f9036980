//! A learner's source file: parsed once, edited by span, and built by its language's conventions,
//! alone or in bulk. It knows nothing of dice.

mod build;
mod bulk;
mod crash;
mod edit;
mod file_paths;
mod helpers;
mod languages;
mod newer_syntax;
mod obstacles;
mod parsed;
mod phrasebook;
mod place;
mod prints;
mod saved;
mod side_effects;
pub mod syntax;
mod tool;
mod writers;

use std::io;
use std::path::PathBuf;

pub use build::{Built, Purpose, build};
pub use bulk::{Bench, Copy, Run, Setup};
pub use crash::{Crash, error_in};
pub use edit::Edit;
pub use file_paths::stays_inside;
pub use helpers::files_of;
pub use languages::{Language, Mending};
pub use obstacles::{Obstacle, obstacles};
pub use parsed::{MOST_MEGABYTES, Source, is_string};
pub use phrasebook::Phrasebook;
pub use place::Place;
pub use prints::{Chunk, Print, chunks, marks};
pub use tool::{Dud, Flaw, Search, Tool};

use crate::process::RunError;

/// Why a source file could not be judged. None of these is the program's fault.
#[derive(Debug)]
pub enum SourceError {
    UnknownLanguage(PathBuf),
    Unreadable(PathBuf, io::Error),
    /// It is over [`MOST_MEGABYTES`].
    TooLarge(PathBuf),
    MissingTool(&'static Tool, &'static Search),
    Run(RunError),
}

impl From<RunError> for SourceError {
    fn from(error: RunError) -> Self {
        Self::Run(error)
    }
}

/// Something about a source file that was worked around, or that explains its verdict.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    #[strum(serialize = "ignores-input")]
    PastedSample,
    NoMain,
    CompilerStopped,
    /// With the names of the others.
    SeveralFiles(Vec<String>),
    #[strum(serialize = "needs-cpp20")]
    NeedsCpp20,
    /// The source uses syntax that came after the toolchain.
    NeedsNewerToolchain {
        needed: String,
        found: String,
    },
}

pub struct CompilerWarning {
    pub line: usize,
    pub hazard: Hazard,
    pub text: String,
}

/// What a compiler may warn of that changes what a program does; the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hazard {
    NoReturn,
    AssignmentAsTest,
    ChainedComparison,
    FallThrough,
    OutOfBounds,
    NoEffect,
    Uninitialised,
}
