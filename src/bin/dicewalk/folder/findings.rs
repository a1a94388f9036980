//! What was found out about a program, and what the search for a fix is told.

use itertools::Itertools;

use crate::check;
use crate::fix::{Hints, Mistakes, SourceHints};
use crate::inputs::shrink::Threshold;
use crate::judge::{Test, TestRun};

/// In bytes. Each of thousands of candidates may be run on a test.
const LARGEST_TEST_TO_SEARCH_ON: usize = 4096;
const MOST_FAILURES: usize = 12;
const MOST_OTHER_TESTS: usize = 20;
const MOST_ANSWER_LINES: usize = 60;

pub struct Findings {
    /// Something was in the way, and behind it no wrong answer was found.
    pub is_otherwise_right: bool,
    /// The bytes of the smallest failing input before it was shrunk.
    pub bytes_before_shrinking: usize,
    pub threshold: Option<Threshold>,
    pub(super) tests: Vec<Test>,
}

impl check::Findings for Findings {
    fn hints(&self, failures: &[TestRun]) -> Hints {
        let is_small =
            |test: &&Test| test.is_in_memory() && test.size() <= LARGEST_TEST_TO_SEARCH_ON;
        let failed = failures.iter().map(|run| &run.test).filter(|test| test.is_in_memory());
        let mut failed = failed.sorted_by_key(|test| test.size());
        // The first is needed whatever its size: too deep a recursion shows on no small input.
        let first = failed.next();
        let all = first
            .into_iter()
            .chain(failed.filter(is_small))
            .take(MOST_FAILURES)
            .chain(self.tests.iter().filter(is_small));
        let mut tests = Vec::from_iter(all.unique_by(|test| &test.input).cloned());
        let validation_tests = tests.split_off(tests.len().min(MOST_FAILURES + MOST_OTHER_TESTS));
        tests.sort_by_key(Test::size);
        let lines = tests.iter().flat_map(|test| test.answer.text().lines().map(str::trim_end));
        let answer_lines = lines.map(String::from).unique().take(MOST_ANSWER_LINES).collect();
        let source = SourceHints { answer_lines, ..SourceHints::of_any_problem() };
        Hints {
            tests,
            validation_tests,
            stages: Vec::new(),
            predictions: Vec::new(),
            filler: None,
            source,
        }
    }

    fn predicted_output(&self, _: &Mistakes, _: &Test) -> Option<String> {
        None
    }
}
