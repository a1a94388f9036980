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

    /// To repeat it in a command that is suggested.
    pub fn as_a_flag(&self) -> String {
        self.problems.iter().map(|path| format!(" --problems {}", escape_path(path))).collect()
    }

    /// `None` is the built-in problem. `source` is the program that is to be judged.
    pub fn layout(
        &self,
        problem: Option<&Path>,
        source: Option<&Path>,
    ) -> Result<Option<Layout>, Failure> {
        let Some(problem) = problem.filter(|path| path.as_os_str() != dice::NUMBER) else {
            return Ok(None);
        };
        let collection = self.folder();
        let number = problem
            .to_str()
            .filter(|text| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()));
        // Learners name their own folders by number too, so the collection comes first.
        let folder = match number.map(|number| folder::folder_in(collection.as_deref(), number)) {
            Some(Ok(folder)) => folder,
            Some(Err(error)) if !problem.is_dir() => return Err(error.into()),
            _ => problem.to_owned(),
        };
        Ok(Some(Layout { collection, ..Layout::read(&folder, source)? }))
    }
}
