//! The programs below a folder: each once, and none that only helps another.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{Language, Source, SourceError};

/// These cannot be judged, but are someone's work all the same.
const OTHER_SOURCES: &str =
    "ipynb kt kts go rb cs swift ts php scala groovy dart lua pl r hs jl pas vb m";
const OF_TOOLS: &str = "node_modules __pycache__ __MACOSX site-packages venv target build out dist \
    CMakeFiles Debug Release x64 module-info.java package-info.java pch.cpp stdafx.cpp __init__.py";

/// In the order of their paths. A folder that cannot be read is an error in its place.
pub fn programs_below(folder: &Path) -> Vec<Result<PathBuf, SourceError>> {
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_a_tools(entry)) {
        match entry.map(DirEntry::into_path) {
            Ok(path) if is_a_source(&path) && seen.insert(real(&path)) => found.push(Ok(path)),
            Ok(_) => {}
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                found.push(Err(SourceError::Unreadable(path, error.into())));
            }
        }
    }
    let helpers = helpers_among(&Vec::from_iter(found.iter().flatten()));
    found.retain(|entry| !entry.as_ref().is_ok_and(|path| helpers.contains(&real(path))));
    found
}

fn is_a_tools(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    // Directly below the class's folder, Bin is more likely a student.
    let is_output = entry.depth() > 1 && matches!(&*name, "bin" | "obj");
    let is_an_environment = entry.file_type().is_dir()
        && ["pyvenv.cfg", "conda-meta"].iter().any(|sign| entry.path().join(sign).exists());
    name.starts_with('.')
        || name.starts_with("cmake-build-")
        || OF_TOOLS.split(' ').any(|own| own == name)
        || is_output
        || is_an_environment
}

fn is_a_source(path: &Path) -> bool {
    let is_another =
        |extension: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    (Language::of(path).is_some() || OTHER_SOURCES.split(' ').any(is_another)) && path.is_file()
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A file with a `main` is a program whoever uses it. Of two scripts that import each other, the
/// first is.
fn helpers_among(paths: &[&PathBuf]) -> HashSet<PathBuf> {
    let mut helpers = HashSet::new();
    for source in paths.iter().filter_map(|path| Source::read(path).ok()) {
        if source.language.needs_main && !source.has_word("main")
            || helpers.contains(&real(&source.path))
        {
            continue;
        }
        let helped = source.with_helpers();
        let used = helped.iter().flat_map(Source::helpers);
        let only_helps =
            |helper: &&Source| !(helper.language.needs_main && helper.has_word("main"));
        helpers.extend(used.filter(only_helps).map(|helper| real(&helper.path)));
    }
    helpers
}
