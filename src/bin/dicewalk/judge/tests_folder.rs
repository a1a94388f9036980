//! The user's own cases.

use std::fs;
use std::path::{Path, PathBuf};

use super::output_lines;
use crate::failure::Failure;
use crate::files::{self, Input};
use crate::generate::Named;
use crate::text::Locale;
use crate::{terminal, validate};

/// Reads every `*.in` and `input*.txt` below `folder`. The expected answer is always our own;
/// a `.out` or `.ans` file that differs from it gets a warning.
pub fn read_tests(folder: &Path, locale: Locale) -> Result<Vec<Named>, Failure> {
    let mut paths = Vec::new();
    collect(folder, &mut paths)?;
    if paths.is_empty() {
        return Err(Failure::NoTests(folder.to_owned()));
    }
    paths.sort();
    let read = |path: PathBuf| {
        let case = Input::open(Some(&path))?.read_case(locale)?;
        if !validate::violations(case.to_string().as_bytes()).is_empty() {
            terminal::warn(locale, &locale.beyond_official_limits(&terminal::escape_path(&path)));
        }
        let answer = files::answer_text(&case.answer());
        for answer_path in ["out", "ans"].map(|extension| path.with_extension(extension)) {
            let Ok(bytes) = fs::read(&answer_path) else { continue };
            let theirs = dicewalk::text::decode_case(&bytes);
            if !output_lines(theirs.as_bytes()).eq(output_lines(answer.as_bytes())) {
                terminal::warn(
                    locale,
                    &locale.answer_file_differs(&terminal::escape_path(&answer_path)),
                );
            }
        }
        Ok(Named { name: path.display().to_string(), case })
    };
    paths.into_iter().map(read).collect()
}

fn collect(folder: &Path, paths: &mut Vec<PathBuf>) -> Result<(), Failure> {
    let unreadable = |error| Failure::Read(Some(folder.to_owned()), error);
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.file_type().map_err(unreadable)?.is_dir() {
            collect(&entry.path(), paths)?;
        } else if name.ends_with(".in") || name.starts_with("input") && name.ends_with(".txt") {
            paths.push(entry.path());
        }
    }
    Ok(())
}
