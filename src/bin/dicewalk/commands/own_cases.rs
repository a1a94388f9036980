//! The user's own cases.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::files::Input;
use crate::cases::{Named, answer_text, validate};
use crate::judge::output_lines;
use crate::show::failure::Failure;
use crate::show::text::Locale;
use crate::show::{terminal, warn};

/// Reads every `*.in` and `input*.txt` below `folder`. The expected answer is always our own;
/// a `.out` or `.ans` file that differs from it gets a warning.
pub fn read(folder: &Path, locale: Locale) -> Result<Vec<Named>, Failure> {
    let paths = inputs_below(folder)?;
    if paths.is_empty() {
        return Err(Failure::NoTests(folder.to_owned()));
    }
    let read = |path: PathBuf| {
        let case = Input::open(Some(&path))?.read_case(locale)?;
        if !validate::violations(case.to_string().as_bytes()).is_empty() {
            warn(locale, &locale.beyond_official_limits(&terminal::escape_path(&path)));
        }
        let answer = answer_text(&case.answer());
        for answer_path in ["out", "ans"].map(|extension| path.with_extension(extension)) {
            let Ok(bytes) = fs::read(&answer_path) else { continue };
            let theirs = dicewalk::text::decode_case(&bytes);
            if !output_lines(theirs.as_bytes()).eq(output_lines(answer.as_bytes())) {
                warn(locale, &locale.answer_file_differs(&terminal::escape_path(&answer_path)));
            }
        }
        Ok(Named { name: path.display().to_string(), case })
    };
    paths.into_iter().map(read).collect()
}

fn inputs_below(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    // The walk takes a plain file for a folder with nothing in it.
    fs::read_dir(folder).map_err(|error| Failure::Read(Some(folder.to_owned()), error))?;
    let mut paths = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry =
            entry.map_err(|error| Failure::Read(error.path().map(Path::to_owned), error.into()))?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_input = name.ends_with(".in") || name.starts_with("input") && name.ends_with(".txt");
        paths.extend((is_input && !entry.path().is_dir()).then(|| entry.into_path()));
    }
    Ok(paths)
}
