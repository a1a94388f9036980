//! How near to right a candidate is.

use super::{Hints, Mistakes, Prediction};
use crate::judge::same_lines;
use crate::source::{Exit, Run};

/// Almost any wrong program prints this word, so getting it right says little.
pub const FILLER: &str = "0";
/// The score of a right output that holds only filler. Any other right output gets twice this.
pub const RIGHT: i32 = 1000;
/// An output whose only fault is its layout gets this, the highest score of a wrong output.
const RIGHT_BUT_FOR_LAYOUT: i32 = 700;
/// Any other output gets a share of each of these. Programs mostly earn them in this order.
const FOR_ENDING_NORMALLY: i32 = 100;
const FOR_A_NEAR_LENGTH: i32 = 100;
const FOR_THE_EXACT_LENGTH: i32 = 200;
const FOR_A_RIGHT_START: i32 = 150;
const FOR_RIGHT_WORDS: i32 = 200;

/// A candidate's run on one test.
#[derive(Clone)]
pub struct TestResult {
    pub run: Run,
    pub score: i32,
}

/// A candidate's results on the tests and, if it passes all, on validation tests up to a failure.
#[derive(Clone)]
pub struct Fitness {
    pub results: Vec<TestResult>,
    /// The known mistakes that the candidate no longer shows.
    pub mended: Mistakes,
    pub score: i32,
}

impl TestResult {
    pub fn new(run: Run, is_right: bool, answer: &str) -> Self {
        let is_all_filler = answer.split_ascii_whitespace().all(|word| word == FILLER);
        let score = match is_right {
            true if is_all_filler => RIGHT,
            true => 2 * RIGHT,
            false => similarity(&run, answer),
        };
        Self { run, score }
    }

    pub fn is_right(&self) -> bool {
        self.score >= RIGHT
    }
}

impl Fitness {
    pub fn new(hints: &Hints, results: Vec<TestResult>) -> Self {
        let confirmed =
            hints.predictions.iter().filter(|prediction| prediction.is_confirmed_by(&results));
        // If two predictions print the same, only what both have mended is certain.
        let mended = confirmed
            .map(|prediction| prediction.mended.clone())
            .reduce(|a, b| &a & &b)
            .unwrap_or_default();
        let score = results.iter().take(hints.tests.len()).map(|result| result.score).sum();
        Self { results, mended, score }
    }

    /// The indices of the tests that it fails.
    pub fn failures(&self) -> impl Iterator<Item = usize> {
        (0..self.results.len()).filter(|&test| !self.results[test].is_right())
    }

    pub fn passes_everything(&self) -> bool {
        self.failures().next().is_none()
    }

    pub fn behaves_as(&self, other: &Self) -> bool {
        self.results.len() == other.results.len()
            && self.results.iter().zip(&other.results).all(|(a, b)| a.run.is_the_same_as(&b.run))
    }

    /// The line of its first crash, if that is known.
    pub fn crash_line(&self) -> Option<usize> {
        self.results.iter().find(|result| result.run.exit != Exit::Normal)?.run.crash_line()
    }

    /// How many stages it passes before one that it fails.
    pub fn stages_passed(&self, hints: &Hints) -> usize {
        let passes = |stage: &&Vec<usize>| stage.iter().all(|&test| self.results[test].is_right());
        hints.stages.iter().take_while(passes).count()
    }
}

impl Prediction {
    /// Returns `None` if nothing is predicted for the test.
    fn agrees_with(&self, test: usize, run: &Run) -> Option<bool> {
        let output = self.outputs.get(test)?.as_ref()?;
        Some(run.exit == Exit::Normal && same_lines(&run.stdout, output.as_bytes()))
    }

    /// A prediction must cover most of the tests, and be right on all that it covers.
    fn is_confirmed_by(&self, results: &[TestResult]) -> bool {
        let mut checks =
            (0..).zip(results).filter_map(|(test, result)| self.agrees_with(test, &result.run));
        2 * checks.clone().count() > self.outputs.len() && checks.all(|agrees| agrees)
    }
}

/// How like the answer a wrong output is.
fn similarity(run: &Run, answer: &str) -> i32 {
    let output = String::from_utf8_lossy(&run.stdout);
    let [printed, wanted] =
        [&*output, answer].map(|text| Vec::from_iter(text.split_ascii_whitespace()));
    let pairs = Vec::from_iter(printed.iter().copied().zip(wanted.iter().copied()));

    let right_from_the_start =
        pairs.iter().take_while(|(printed, wanted)| printed == wanted).count();
    // The end of the output counts as one more word to get right.
    let for_the_start = share(FOR_A_RIGHT_START, right_from_the_start, wanted.len() + 1);
    if run.exit != Exit::Normal {
        // A crash or a hang must not outrank a run that ends normally, however wrong that is.
        return for_the_start / 2;
    }
    if printed.concat() == wanted.concat() {
        return RIGHT_BUT_FOR_LAYOUT;
    }

    let for_the_length = if printed.len() == wanted.len() {
        FOR_THE_EXACT_LENGTH
    } else {
        share(FOR_A_NEAR_LENGTH, pairs.len(), printed.len().max(wanted.len()))
    };
    let counts = |&&(printed, wanted): &&(&str, &str)| printed != wanted || wanted != FILLER;
    let counted = Vec::from_iter(pairs.iter().filter(counts));
    let right_words = counted.iter().filter(|(printed, wanted)| printed == wanted).count();
    FOR_ENDING_NORMALLY
        + for_the_length
        + for_the_start
        + share(FOR_RIGHT_WORDS, right_words, counted.len())
}

fn share(points: i32, part: usize, whole: usize) -> i32 {
    (points as usize * part / whole.max(1)) as i32
}

#[test]
fn similarity_rises_with_each_thing_that_is_put_right() {
    let score = |stdout: &str, exit| {
        similarity(&Run { stdout: stdout.into(), exit, ..Run::STOPPED }, "0\n3\n0\n7\n")
    };
    let crashes = ["", "0\n3\n"].map(|stdout| score(stdout, Exit::Crash(None)));
    let wrong = ["", "0\n", "0\n0\n0\n0\n", "0\n3\n0\n0\n", "0 3 0 7"]
        .map(|stdout| score(stdout, Exit::Normal));
    let all = [&crashes[..], &wrong, &[RIGHT]].concat();
    assert!(all.is_sorted_by(|a, b| a < b), "{all:?}");
}
