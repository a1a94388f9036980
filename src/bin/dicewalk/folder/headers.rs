//! Finds the headers that a problem's C and C++ programs include.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dicewalk::text::decode_source;
use regex_lite::Regex;

use super::error::{Fault, ProblemError, unreadable};
use super::layout::Layout;
use crate::source::{self, Source};

pub const TESTLIB: &str = "testlib.h";

/// Returns the name and text of each local header that the source includes, directly or not.
pub fn included_by(
    source: &Source,
    layout: &Layout,
) -> Result<Vec<(String, Arc<str>)>, ProblemError> {
    let include =
        Regex::new(r#"^\s*#\s*include\s*["<]([^">]+)"#).expect("the pattern is a constant");
    let mut wanted = Vec::from_iter(source.included_headers().map(String::from));
    let mut found: Vec<(String, Arc<str>)> = Vec::new();
    while let Some(name) = wanted.pop() {
        if !source::stays_inside(&name) || found.iter().any(|(known, _)| *known == name) {
            continue;
        }
        let Some(path) = place_of(&name, &source.path, layout) else {
            if name == TESTLIB {
                return Err(ProblemError(source.path.clone(), Fault::NoTestlib));
            }
            continue;
        };
        let text = decode_source(&fs::read(&path).map_err(unreadable(&path))?).0;
        let lines = text.lines().filter(|line| line.contains("include"));
        for inner in lines.filter_map(|line| include.captures(line)) {
            // A header may name another from its own folder.
            wanted
                .extend(name.rsplit_once('/').map(|(folder, _)| format!("{folder}/{}", &inner[1])));
            wanted.push(inner[1].into());
        }
        found.push((name, text.into()));
    }
    Ok(found)
}

/// Looks beside the program and the problem, and for `testlib.h` also in the folders above.
fn place_of(name: &str, program: &Path, layout: &Layout) -> Option<PathBuf> {
    let beside = [program.parent()?, &layout.folder];
    let mut places = Vec::from_iter(beside.map(|folder| folder.join(name)));
    if name == TESTLIB {
        // Polygon keeps `testlib.h` in `files/`.
        places.push(layout.folder.join("files").join(name));
        let starts = beside.into_iter().chain(layout.collection.as_deref());
        for start in starts.filter_map(|folder| Path::new(".").join(folder).canonicalize().ok()) {
            places.extend(start.parent().map(|outer| outer.join(name)));
            places.extend(
                start.ancestors().map(|folder| folder.join("third_party/testlib").join(name)),
            );
        }
    }
    places.into_iter().find(|place| place.is_file())
}
