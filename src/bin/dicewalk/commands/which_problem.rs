//! The flags that choose a problem.

use std::path::{Path, PathBuf};

use crate::dice;
use crate::folder::{self, Layout};
use crate::show::failure::Failure;
use crate::show::terminal::escape_path;

#[derive(clap::Args)]
pub struct Collection {
    /// A clone of testcase.ac's collection, in which a problem's number is looked up [default: DICEWALK_PROBLEMS]
    #[arg(long, value_name = "DIR")]
    problems: Option<PathBuf>,
}

impl Collection {
    pub fn folder(&self) -> Option<PathBuf> {
        let from_the_variable =
            || std::env::var_os("DICEWALK_PROBLEMS").filter(|path| !path.is_empty());
        self.problems.clone().or_else(|| from_the_variable().map(PathBuf::from))
    }

    /// The flag as it was given, to be repeated in a suggested command.
    pub fn as_a_flag(&self) -> String {
        self.problems.iter().map(|path| format!(" --problems {}", escape_path(path))).collect()
    }

    /// Returns `None` for the built-in problem. `judged` holds the sources, or their folders.
    pub fn layout(
        &self,
        problem: Option<&Path>,
        judged: &[PathBuf],
    ) -> Result<Option<Layout>, Failure> {
        let Some(folder) = self.folder_of(problem)? else { return Ok(None) };
        Ok(Some(Layout { collection: self.folder(), ..Layout::read(&folder, judged)? }))
    }

    /// Returns `None` for the built-in problem.
    pub fn folder_of(&self, problem: Option<&Path>) -> Result<Option<PathBuf>, Failure> {
        let Some(problem) = problem.filter(|path| path.as_os_str() != dice::NUMBER) else {
            return Ok(None);
        };
        let number = problem
            .to_str()
            .filter(|text| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()));
        // Learners name their own folders by number too, so the collection comes first.
        match number.map(|number| folder::folder_in(self.folder().as_deref(), number)) {
            Some(Ok(folder)) => Ok(Some(folder)),
            Some(Err(error)) if !problem.is_dir() => Err(error.into()),
            _ => Ok(Some(problem.to_owned())),
        }
    }
}
