//! Pairs inputs with their answers, by the file names that tools and people give them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::folder::error::{Caveat, Fault, ProblemError, unreadable};
use crate::judge::Origin;
use crate::process::{Content, MEGABYTE};
use crate::source::Language;

/// An input file or an answer file may be at most this large.
pub const MOST_MEGABYTES: u64 = 100;
/// A problem's folder may hold at most this many files, of any kind.
pub const MOST_FILES: usize = 20_000;
/// Small files are held in memory until they add up to this. The rest are read when they are run.
const MOST_BYTES_IN_MEMORY: usize = 64 * MEGABYTE as usize;

pub struct FixedTest {
    pub name: String,
    pub origin: Origin,
    pub input: Content,
    pub answer: Option<Content>,
    /// The test was read from these files.
    pub files: Vec<PathBuf>,
}

/// The files of one test.
pub struct Pair {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Text {
    /// A judge's own data is kept character for character.
    Official,
    /// The text may have been pasted from a web page, with odd spaces and line ends.
    Typed,
}

impl FixedTest {
    pub fn new(
        name: impl Into<String>,
        origin: Origin,
        input: Content,
        answer: Option<Content>,
    ) -> Self {
        Self { name: name.into(), origin, input, answer, files: Vec::new() }
    }
}

/// Lists every plain file below `folder`, in natural order: `2.in` comes before `10.in`.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>, ProblemError> {
    // `WalkDir` would not fail on a path that is a plain file.
    std::fs::read_dir(folder).map_err(unreadable(folder))?;
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_hidden = name.starts_with('.')
            && ![".cph", ".timelimit"].contains(&&*name)
            && !name.ends_with(".prob");
        entry.depth() == 0 || !(is_hidden || ["__MACOSX", "node_modules", "venv"].contains(&&*name))
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_wanted) {
        // A link to an ancestor adds nothing, and a broken link matters only if it may be a test.
        if let Err(error) = &entry
            && let Some(link) = error.path().filter(|path| path.is_symlink())
            && (error.loop_ancestor().is_some()
                || !looks_like_a_test(link) && link.extension().is_some())
        {
            continue;
        }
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

pub fn pairs_among(files: &[PathBuf]) -> Vec<Pair> {
    let lowercase = |path: &Path| path.to_string_lossy().to_lowercase();
    let by_path = HashMap::<_, _>::from_iter(files.iter().map(|path| (lowercase(path), path)));
    let pair_of = |input: &PathBuf| {
        let names = names_of_its_answer(input)?;
        // HackerRank keeps `input/input00.txt` and `output/output00.txt`.
        let beside = input.parent()?;
        let across = lowercase_name(beside)
            .strip_prefix("in")
            .map(|rest| beside.with_file_name(format!("out{rest}")));
        let same_name = across.iter().map(|folder| folder.join(lowercase_name(input)));
        let folders = [beside.to_owned()].into_iter().chain(across.clone());
        let mut paths = folders
            .flat_map(|folder| names.iter().map(move |name| folder.join(name)))
            .chain(same_name);
        let answer = paths.find_map(|path| by_path.get(&lowercase(&path)).copied().cloned());
        Some(Pair { input: input.clone(), answer })
    };
    files.iter().filter_map(pair_of).collect()
}

/// Names the files that look like a test's, and are neither in a pair nor `also_used`.
pub fn unused_among(files: &[PathBuf], pairs: &[Pair], also_used: &[&PathBuf]) -> Option<Caveat> {
    let paired = pairs.iter().flat_map(|pair| pair.answer.iter().chain([&pair.input]));
    let used = HashSet::<_>::from_iter(paired.chain(also_used.iter().copied()));
    let unused = files.iter().filter(|path| looks_like_a_test(path) && !used.contains(path));
    let unused = Vec::from_iter(unused.cloned());
    (!unused.is_empty()).then_some(Caveat::UnusedFiles(unused))
}

pub fn looks_like_a_test(path: &Path) -> bool {
    let name = lowercase_name(path);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let words = ["input", "output", "answer", "expected", "입력", "출력", "정답"];
    let is_named_so = words.iter().any(|word| stem.contains(word))
        || stem.ends_with(|last: char| last.is_ascii_digit())
        || stem.starts_with(|first: char| first.is_ascii_digit());
    // A compiler writes `a.out`.
    matches!(extension, "in" | "out" | "ans") && name != "a.out"
        || matches!(extension, "txt" | "a") && is_named_so && Language::of(path).is_none()
}

/// Each test is named by its path from `folder`.
pub fn read(pairs: &[Pair], folder: &Path, text: Text) -> Result<Vec<FixedTest>, ProblemError> {
    for path in pairs.iter().flat_map(|pair| pair.answer.iter().chain([&pair.input])) {
        if path.metadata().map_err(unreadable(path))?.len() > MOST_MEGABYTES * MEGABYTE {
            return Err(ProblemError(path.clone(), Fault::TooLarge));
        }
    }

    let as_content = if text == Text::Typed { Content::typed } else { Content::of_lines };
    let mut room = MOST_BYTES_IN_MEMORY;
    let mut read = |path: &PathBuf| {
        let content = Content::of_file(path, room, as_content).map_err(unreadable(path))?;
        room = room.saturating_sub(content.loaded().len());
        Ok::<_, ProblemError>(content)
    };
    let mut tests = Vec::new();
    for Pair { input, answer } in pairs {
        let name = input.strip_prefix(folder).unwrap_or(input).to_string_lossy().replace('\\', "/");
        let is_a_sample =
            ["sample", "example", "예제"].iter().any(|word| name.to_lowercase().contains(word));
        let origin = if is_a_sample && answer.is_some() { Origin::Sample } else { Origin::Fixed };
        let files = answer.iter().chain([input]).cloned().collect();
        let (input, answer) = (read(input)?, answer.as_ref().map(&mut read).transpose()?);
        tests.push(FixedTest { name, origin, input, answer, files });
    }
    Ok(tests)
}

pub fn lowercase_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn name_ends_with(path: &Path, endings: &[&str]) -> bool {
    let name = lowercase_name(path);
    endings.iter().any(|ending| name.ends_with(ending))
}

/// Returns `None` for a file that is no input. `.out` comes last, since a learner may write one.
pub fn names_of_its_answer(path: &Path) -> Option<Vec<String>> {
    let name = lowercase_name(path);
    let folder = path.parent().map(lowercase_name).unwrap_or_default();
    let around_dot_in =
        name.split_once(".in").filter(|(_, rest)| !rest.starts_with(char::is_alphabetic));
    let number = name.strip_suffix(".txt").and_then(|stem| stem.strip_prefix("in"));
    if Language::of(path).is_some() || name.ends_with(".prob") {
        None
    } else if let Some((stem, rest)) = around_dot_in {
        Some(vec![format!("{stem}.ans{rest}"), format!("{stem}.out{rest}")])
    } else if name.contains("input") && name.ends_with(".txt") {
        Some(["expected", "answer", "output"].map(|word| name.replace("input", word)).into())
    } else if let Some(number) =
        number.filter(|rest| !rest.is_empty() && !rest.contains(char::is_alphabetic))
    {
        Some(vec![format!("ans{number}.txt"), format!("out{number}.txt")])
    } else if name.ends_with(".txt")
        && !name.contains("out")
        && (name.starts_with("testcase") || matches!(&*folder, "in" | "input" | "inputs"))
    {
        Some(Vec::new())
    } else if name.bytes().all(|byte| byte.is_ascii_digit())
        && (folder == "tests" || path.with_extension("a").is_file())
    {
        Some(vec![format!("{name}.a")])
    } else {
        None
    }
}
