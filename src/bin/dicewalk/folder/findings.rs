//! What was found out about a program, and what the search for a fix is told.

use itertools::Itertools;

use crate::check;
use crate::fix::{Hints, Mistakes, SourceHints};
use crate::judge::{Test, TestRun};

/// In bytes. Each of thousands of candidates may be run on a test.
const LARGEST_TEST_TO_SEARCH_ON: usize = 4096;
const MOST_FAILURES: usize = 12;
const MOST_OTHER_TESTS: usize = 20;

pub struct Findings {
    /// Something was in the way, and behind it no wrong answer was found.
    pub is_otherwise_right: bool,
    /// The bytes of the smallest failing input before it was shrunk.
    pub bytes_before_shrinking: usize,
    pub(super) tests: Vec<Test>,
}

impl check::Findings for Findings {
    fn hints(&self, failures: &[TestRun]) -> Hints {
        let is_small =
            |test: &&Test| test.is_in_memory() && test.size() <= LARGEST_TEST_TO_SEARCH_ON;
        let failed =
            failures.iter().map(|run| &run.test).filter(is_small).sorted_by_key(|test| test.size());
        let all = failed.take(MOST_FAILURES).chain(self.tests.iter().filter(is_small));
        let mut tests = Vec::from_iter(all.unique_by(|test| &test.input).cloned());
        let validation_tests = tests.split_off(tests.len().min(MOST_FAILURES + MOST_OTHER_TESTS));
        tests.sort_by_key(Test::size);
        let source = SourceHints {
            suspect_lines: Vec::new(),
            suspect_code: Vec::new(),
            // The indices of a table of four directions.
            small_numbers: 0..=4,
            longest_side: None,
            longest_list: None,
            cycle_length: None,
            directions: None,
            zeroed_table_lengths: 0..0,
        };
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
