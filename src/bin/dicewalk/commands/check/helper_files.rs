//! Tells a student's own helper files from the files of classmates that lie beside them.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::submissions::Entry;
use crate::source::{Source, real};

/// Marks as alone each program that would otherwise be built with a classmate's file. It returns
/// the real paths of the files that only help another.
pub fn classify(entries: &mut [Entry]) -> HashSet<PathBuf> {
    let student_of = HashMap::<_, _>::from_iter(
        entries
            .iter()
            .filter_map(|entry| Some((real(entry.file.as_ref().ok()?), entry.student.clone()))),
    );
    let mut helpers = HashSet::new();
    for entry in entries {
        let Some(source) = entry.file.as_ref().ok().and_then(|path| Source::read(path).ok()) else {
            continue;
        };
        let Some(helped) = source.with_helpers() else { continue };
        let is_a_classmates = |helper: &Source| {
            let owner = student_of.get(&real(&helper.path));
            owner.is_some_and(|owner| *owner != entry.student) && is_a_submission(helper)
        };
        entry.is_alone = helped.helpers().iter().any(is_a_classmates);
        // Where two scripts import each other, the first one is taken as the program.
        let has_no_main = source.language.needs_main && !source.has_an_entry_point();
        if entry.is_alone || has_no_main || helpers.contains(&real(&source.path)) {
            continue;
        }
        for helper in helped.helpers() {
            // A file with a `main` is a program, even if another file uses it.
            if !(helper.language.needs_main && helper.has_an_entry_point()) {
                helpers.insert(real(&helper.path));
            }
        }
    }
    helpers
}

/// A Java helper is named after its class, as `Pair.java` is, and a submission after its student.
fn is_a_submission(file: &Source) -> bool {
    let stem = file.path.file_stem().unwrap_or_default().to_string_lossy();
    file.has_an_entry_point() || file.language.name == "Java" && !file.has_word(&stem)
}
