//! Reads a folder with no settings file, in which tests may lie among people's own files.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::test_files::{self, Pair, Text, lowercase_name, pairs_among};
use super::{Format, Layout, cph, format_described_by};
use crate::folder::comparison::Comparison;
use crate::folder::error::{Fault, ProblemError};
use crate::source::{Language, real};

/// A folder whose name begins with one of these words is for tests, even if a script is in it.
const FOLDERS_OF_TESTS: &str = "test testcase testdata sample example data case input 예제 테스트";

pub fn read(layout: &mut Layout, judged: &[PathBuf]) -> Result<(), ProblemError> {
    layout.find_programs();
    let is_polygons = |pair: &Pair| pair.input.extension().is_none();
    if pairs_among(&layout.files).iter().any(is_polygons) {
        // Polygon's default checker compares words, and a custom one is called `check`.
        (layout.format, layout.metadata.comparison) = (Format::Polygon, Comparison::WORDS);
        layout.checker = layout.checker.take().or(layout.program_called("check"));
        return read_tests(layout, judged, Text::Official);
    }
    if !layout.references.is_empty() {
        layout.metadata.comparison = Comparison::TestcaseAc;
    }
    read_tests(layout, judged, Text::Typed)?;
    let subfolders = layout.tests.iter().flat_map(|test| test.name.rsplit('/').skip(1));
    let has_a_problems_number = |name: &&str| {
        name.split(|c: char| !c.is_ascii_digit()).any(|digits| matches!(digits.len(), 4 | 5))
    };
    if !subfolders.filter(has_a_problems_number).all_equal() {
        return Err(ProblemError(layout.folder.clone(), Fault::SeveralProblems));
    }
    cph::read(layout, judged)
}

/// Reads the tests at any depth, except those of another problem and a student's scratch files.
pub fn read_tests(layout: &mut Layout, judged: &[PathBuf], text: Text) -> Result<(), ProblemError> {
    let Layout { folder, files, .. } = &*layout;
    let described = files.iter().filter(|path| format_described_by(path).is_some());
    let others =
        Vec::from_iter(described.filter_map(|path| path.parent()).filter(|other| other != folder));
    let mut pairs = pairs_among(files);
    pairs.retain(|pair| !others.iter().any(|other| pair.input.starts_with(other)));

    let sources = Vec::from_iter(files.iter().filter(|path| Language::of(path).is_some()));
    let judged = Vec::from_iter(judged.iter().map(|path| real(path)));
    let is_for_tests = |outer: &Path| {
        let name = lowercase_name(outer);
        let word = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        FOLDERS_OF_TESTS.split(' ').any(|known| known == word.trim_end_matches('s'))
    };
    // Someone who works in a folder keeps scratch inputs and outputs beside their sources.
    let workplace_of = |pair: &Pair| {
        let is_in_the_class = judged.contains(&real(folder))
            && pair.input.parent() == Some(folder)
            && lowercase_name(&pair.input) == "input.txt";
        let mut around = pair.input.ancestors().skip(1).take_while(|&outer| outer != folder);
        let has_sources = |outer: &Path| sources.iter().any(|source| source.starts_with(outer));
        let below = around.find(|outer| !is_for_tests(outer) && has_sources(outer));
        below.or(is_in_the_class.then_some(folder)).map(real)
    };
    let has_other_tests = pairs.iter().any(|pair| workplace_of(pair).is_none());
    let is_judged_here = judged.iter().any(|path| path.starts_with(real(folder)));
    pairs.retain(|pair| {
        let Some(workplace) = workplace_of(pair) else { return true };
        let holds_the_judged = judged.iter().all(|path| path.starts_with(&workplace));
        let is_the_learners_own =
            holds_the_judged && matches!(&judged[..], [only] if only.is_file());
        is_the_learners_own || !has_other_tests && (holds_the_judged || !is_judged_here)
    });

    let singles =
        Vec::from_iter(layout.single_generators.iter().filter_map(|single| single.answer.as_ref()));
    let unused = test_files::unused_among(files, &pairs, &singles);
    layout.tests = test_files::read(&pairs, folder, text)?;
    layout.caveats.extend(unused);
    Ok(())
}
