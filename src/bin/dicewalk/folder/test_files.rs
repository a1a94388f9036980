//! Which files are inputs, and which are their answers, by the names that tools and people give them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::error::{Fault, ProblemError, unreadable};
use crate::judge::Origin;
use crate::process::{Content, MEGABYTE};
use crate::source::Language;

/// For one input or answer.
pub const MOST_MEGABYTES: u64 = 100;
/// Below a problem's folder, tests or not.
pub const MOST_FILES: usize = 20_000;
/// Small files are held in memory until they add up to this. The rest are read when they are run.
const MOST_BYTES_IN_MEMORY: usize = 64 * MEGABYTE as usize;

pub struct FixedTest {
    pub name: String,
    pub origin: Origin,
    pub input: Content,
    pub answer: Option<Content>,
    /// Those that it was read from.
    pub files: Vec<PathBuf>,
}

/// Every plain file below `folder`, in the order that a person would count them.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>, ProblemError> {
    // The walk takes a plain file for a folder with nothing in it.
    std::fs::read_dir(folder).map_err(unreadable(folder))?;
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_hidden = name.starts_with('.') && name != ".cph" && !name.ends_with(".prob");
        entry.depth() == 0 || !(is_hidden || ["__MACOSX", "node_modules", "venv"].contains(&&*name))
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_wanted) {
        let entry = entry.map_err(|error| {
            ProblemError(error.path().unwrap_or(folder).into(), Fault::Unreadable(error.into()))
        })?;
        // A pipe or a device might never end.
        files.extend(Some(entry.into_path()).filter(|path| path.is_file()));
        if files.len() > MOST_FILES {
            return Err(ProblemError(folder.into(), Fault::TooManyFiles));
        }
    }
    files.sort_by_cached_key(|path| with_padded_numbers(&path.to_string_lossy()));
    Ok(files)
}

fn with_padded_numbers(name: &str) -> Vec<u8> {
    let parts = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padding =
        |part: &[u8]| if part[0].is_ascii_digit() { 20usize.saturating_sub(part.len()) } else { 0 };
    parts.flat_map(|part| [&b"0".repeat(padding(part)), part].concat()).collect()
}

/// The tests among `files`, each named by its path from `folder`.
pub fn tests_among(files: &[PathBuf], folder: &Path) -> Result<Vec<FixedTest>, ProblemError> {
    let place = |path: &Path, name: String| (path.parent().map(Path::to_owned), name);
    let by_name = HashMap::<_, _>::from_iter(
        files.iter().map(|path| (place(path, lowercase_name(path)), path)),
    );
    let mut pairs = Vec::new();
    for path in files {
        let Some(answers) = names_of_its_answer(path) else { continue };
        pairs.push((
            path,
            answers.into_iter().find_map(|name| by_name.get(&place(path, name)).copied()),
        ));
    }
    for path in pairs.iter().flat_map(|&(input, answer)| answer.into_iter().chain([input])) {
        if path.metadata().map_err(unreadable(path))?.len() > MOST_MEGABYTES * MEGABYTE {
            return Err(ProblemError(path.clone(), Fault::TooLarge));
        }
    }

    let mut room = MOST_BYTES_IN_MEMORY;
    let mut read = |path: &PathBuf| {
        let content = Content::of_file(path, room).map_err(unreadable(path))?;
        room = room.saturating_sub(content.text().len());
        Ok::<_, ProblemError>(content)
    };
    let mut tests = Vec::new();
    for (input, answer) in pairs {
        let name = input.strip_prefix(folder).unwrap_or(input).to_string_lossy().replace('\\', "/");
        let is_a_sample =
            ["sample", "example", "예제"].iter().any(|word| name.to_lowercase().contains(word));
        let origin = if is_a_sample && answer.is_some() { Origin::Sample } else { Origin::Fixed };
        let files = answer.into_iter().chain([input]).cloned().collect();
        tests.push(FixedTest {
            name,
            origin,
            files,
            input: read(input)?,
            answer: answer.map(&mut read).transpose()?,
        });
    }
    Ok(tests)
}

pub fn lowercase_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// `None` if it is no input.
fn names_of_its_answer(path: &Path) -> Option<Vec<String>> {
    let name = lowercase_name(path);
    let is_in_tests = path.parent().is_some_and(|folder| lowercase_name(folder) == "tests");
    if Language::of(path).is_some() {
        None
    } else if let Some(stem) = name.strip_suffix(".in") {
        Some(vec![format!("{stem}.out"), format!("{stem}.ans")])
    } else if let Some(stem) = name.strip_suffix(".in.txt") {
        Some(vec![format!("{stem}.out.txt"), format!("{stem}.ans.txt")])
    } else if name.contains("input") && name.ends_with(".txt") {
        Some(["output", "answer", "expected"].map(|word| name.replace("input", word)).into())
    } else if name.starts_with("testcase") && name.ends_with(".txt") && !name.contains(".out") {
        Some(Vec::new())
    } else if name.bytes().all(|byte| byte.is_ascii_digit())
        && (is_in_tests || path.with_extension("a").is_file())
    {
        Some(vec![format!("{name}.a")])
    } else {
        None
    }
}
