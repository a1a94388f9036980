//! Reads the user's own cases for the dice, from the folder of `--tests`.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::files::Input;
use crate::dice::cases::{test_of, validate};
use crate::judge::{Test, same_lines};
use crate::process::MEGABYTE;
use crate::show::failure::Failure;
use crate::show::text::Locale;
use crate::show::{terminal, warn};

/// The cases are all kept in memory.
const MOST_FILES: usize = 10_000;
const MOST_MEGABYTES: u64 = 32;

pub struct OwnCase {
    input: PathBuf,
    answers: Vec<PathBuf>,
}

/// Every `*.in` and `input*.txt` below `folder`, each with its `.out` or `.ans`.
pub fn find(folder: &Path) -> Result<Vec<OwnCase>, Failure> {
    // `WalkDir` would treat a plain file as an empty folder, and report no error.
    fs::read_dir(folder).map_err(|error| Failure::Read(Some(folder.to_owned()), error))?;
    let (mut cases, mut bytes) = (Vec::new(), 0);
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry =
            entry.map_err(|error| Failure::Read(error.path().map(Path::to_owned), error.into()))?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_input = name.ends_with(".in") || name.starts_with("input") && name.ends_with(".txt");
        // A broken link is kept, so that it is reported. A pipe or a device might never end.
        if !is_input || entry.path().metadata().is_ok_and(|found| !found.is_file()) {
            continue;
        }
        let answers = ["out", "ans"].map(|extension| entry.path().with_extension(extension));
        let answers = answers.into_iter().filter(|path| path.is_file()).collect();
        let case = OwnCase { input: entry.into_path(), answers };
        bytes += case.files().filter_map(|path| Some(path.metadata().ok()?.len())).sum::<u64>();
        cases.push(case);
        if cases.len() > MOST_FILES || bytes > MOST_MEGABYTES * MEGABYTE {
            let (most_files, most_megabytes) = (MOST_FILES, MOST_MEGABYTES);
            return Err(Failure::TooManyTests {
                folder: folder.to_owned(),
                most_files,
                most_megabytes,
            });
        }
    }
    if cases.is_empty() { Err(Failure::NoTests(folder.to_owned())) } else { Ok(cases) }
}

impl OwnCase {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.input].into_iter().chain(&self.answers)
    }

    /// The expected answer is always our own; a file that differs from it gets a warning.
    pub fn read(&self, locale: Locale) -> Result<Test, Failure> {
        let case = Input::open(Some(&self.input))?.read_case(locale)?;
        if !validate::violations(case.to_string().as_bytes()).is_empty() {
            warn(locale, &locale.beyond_official_limits(&terminal::escape_path(&self.input)));
        }
        let test = test_of(&self.input.display().to_string(), &case);
        for path in &self.answers {
            let Ok(bytes) = fs::read(path) else { continue };
            let theirs = dicewalk::text::decode_case(&bytes);
            if !same_lines(theirs.as_bytes(), test.answer.loaded().as_bytes()) {
                warn(locale, &locale.answer_file_differs(&terminal::escape_path(path)));
            }
        }
        Ok(test)
    }
}
