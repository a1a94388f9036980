//! A problem on disk: its tests, and perhaps a reference, generators, a validator and a checker.
//!
//! [`Layout`] says what a folder holds. [`Folder`] builds the programs among that, makes the
//! [`suite`] of tests, and is then a [`Problem`] like the built-in one.

mod answer_reader;
pub mod cache;
mod comparison;
mod error;
mod findings;
mod helper;
mod layout;
mod metadata;
mod oracle;
mod referee;
mod shrink;
mod suite;
mod test_files;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use itertools::Itertools;

use answer_reader::Shape;
pub use error::{Caveat, Fault, ProblemError, Unsupported};
pub use findings::Findings;
use helper::Helper;
pub use layout::{Layout, folder_in};
use oracle::{Made, Oracle};
use referee::Referee;
pub use suite::Generation;
use suite::Suite;
pub use test_files::{MOST_FILES, MOST_MEGABYTES};

use crate::check::{About, Explanation, Goal, Notice, Outputs, Problem, Reading, RunEach, Subject};
use crate::judge::{self, Compared, Comparer, Origin, Test, TestRun, Verdict};
use crate::process::{Cancel, Ending, Limits, MEGABYTE, Outcome, RunError};
use crate::source::SourceError;

/// The first gives the answers, and the second confirms them.
const MOST_REFERENCES: usize = 2;
/// A program's runs on generated cases may add up to this, unless a number was asked for.
const TIME_FOR_GENERATED_TESTS: Duration = Duration::from_secs(10);
const GENTLE_TESTS: usize = 5;
/// A proof draws this many cases, of which some will not be new. Their seeds are far from any that a
/// user would type, and still fit a generator's `int`.
const FRESH_TESTS: u64 = 360;
const FRESH_SEED: u64 = 1_900_000_000;

pub struct Folder {
    about: About,
    oracle: Oracle,
    suite: Suite,
    shape: Arc<Shape>,
    generation: Generation,
    /// The first draw, which nearly every proof of a class needs.
    fresh_tests: OnceLock<Vec<Test>>,
}

impl Folder {
    pub fn prepare(
        layout: &Layout,
        generation: Generation,
        interrupt: Cancel<'static>,
    ) -> Result<Self, ProblemError> {
        layout.obstacle().map_or(Ok(()), Err)?;
        let read = |path: &PathBuf| Helper::read(path, layout);
        let read_if = |is_of_use: bool, paths: &[PathBuf]| {
            paths.iter().filter(|_| is_of_use).map(read).try_collect()
        };
        let has_a_reference = !layout.references.is_empty();
        let checker = layout.checker.as_ref().map(read).transpose()?;
        let oracle = Oracle {
            references: layout.references.iter().take(MOST_REFERENCES).map(read).try_collect()?,
            generators: read_if(
                has_a_reference && generation.count != Some(0),
                &layout.generators,
            )?,
            single_generators: read_if(has_a_reference, &layout.single_generators)?,
            validator: layout.validator.as_ref().map(read).transpose()?,
            referee: Referee {
                comparison: layout.metadata.comparison,
                checker,
                interrupt,
                rulings: Mutex::default(),
            },
        };
        let suite = suite::make(layout, &oracle, generation, interrupt)?;
        let Some(first) = suite.tests.first() else {
            return Err(ProblemError(layout.folder.clone(), Fault::NoTests));
        };
        if suite.tests.iter().all(|test| test.answer.text().trim().is_empty()) {
            let path = layout.references.first().unwrap_or(&layout.folder);
            return Err(ProblemError(path.clone(), Fault::EmptyAnswers));
        }
        if let Some(checker) = &oracle.referee.checker {
            checker.program(interrupt)?;
        }
        oracle.referee.try_the_checker(first)?;
        let shape = Arc::new(Shape::of(&suite.tests));
        Ok(Self {
            about: layout.about(),
            oracle,
            suite,
            shape,
            generation,
            fresh_tests: OnceLock::new(),
        })
    }

    pub fn caveats(&self) -> &[Caveat] {
        &self.suite.caveats
    }

    /// With no validator, no input is invented. Nor is one for a broken limit, where each try is slow.
    fn shrink(
        &self,
        run: TestRun,
        subject: Subject,
        runs: &AtomicUsize,
    ) -> Result<TestRun, RunError> {
        let (oracle, judge, verdict) = (&self.oracle, subject.judge, run.verdict);
        let can_make_a_test = oracle.validator.is_some() && !oracle.references.is_empty();
        if !can_make_a_test || verdict.breaks_a_limit() || !run.test.is_in_memory() {
            return Ok(run);
        }
        if unless_broken(oracle.build(judge.jobs, judge.cancel))?.is_none() {
            return Ok(run);
        }
        let fails = |input: &str, cancel: Cancel| {
            let made = oracle.test_of(SHRUNK.into(), Origin::Generated, &input.into(), cancel);
            let Some(Made::Test(test, _)) = unless_broken(made)? else { return Ok(None) };
            runs.fetch_add(1, Relaxed);
            let run = TestRun::new(&test, (judge.runner)(&test.input, cancel)?, self);
            Ok(unless_broken(run.map_err(Into::into))?.filter(|run| run.verdict == verdict))
        };
        shrink::shrink(run, fails, judge.jobs, judge.cancel)
    }
}

/// The name of a test that shrinking has made.
pub const SHRUNK: &str = "smallest";

/// Once the verdict is known, a helper that fails on a made-up input only costs that input.
fn unless_broken<T>(result: Result<T, ProblemError>) -> Result<Option<T>, RunError> {
    match result {
        Err(ProblemError(_, Fault::Source(SourceError::Run(RunError::Cancelled)))) => {
            Err(RunError::Cancelled)
        }
        other => Ok(other.ok()),
    }
}

impl Comparer for Folder {
    fn compare(&self, test: &Test, output: &[u8]) -> Result<Compared, RunError> {
        self.oracle.referee.compare(test, output)
    }
}

impl Problem for Folder {
    fn about(&self) -> About {
        self.about.clone()
    }

    fn limits(&self) -> Limits {
        self.suite.limits
    }

    fn most_output(&self) -> u64 {
        let longest = self.suite.tests.iter().map(|test| test.answer.len()).max().unwrap_or(0);
        // Room for CRLF and trailing blanks, and for enough debug prints to be told from a flood.
        3 * longest as u64 + 8 * MEGABYTE
    }

    fn tests(&self) -> &[Test] {
        &self.suite.tests
    }

    fn time_for_generated_tests(&self) -> Duration {
        if self.generation.count.is_some() { Duration::MAX } else { TIME_FOR_GENERATED_TESTS }
    }

    fn can_make_tests(&self) -> bool {
        !self.oracle.generators.is_empty()
    }

    fn fresh_tests(&self, draw: u64, cancel: Cancel) -> Result<Vec<Test>, RunError> {
        if let (0, Some(tests)) = (draw, self.fresh_tests.get()) {
            return Ok(tests.clone());
        }
        let (oracle, jobs) = (&self.oracle, self.generation.jobs);
        if !self.can_make_tests() || unless_broken(oracle.build(jobs, cancel))?.is_none() {
            return Ok(Vec::new());
        }
        let (first, started) = (FRESH_SEED + draw * FRESH_TESTS, Instant::now());
        let seeds = Vec::from_iter(first..first + FRESH_TESTS);
        let generate = |&seed: &u64, cancel: Cancel| unless_broken(oracle.generate(seed, cancel));
        let is_late = |_: &_| started.elapsed() > TIME_FOR_GENERATED_TESTS;
        let mut tests = Vec::new();
        for made in judge::map_until(&seeds, jobs, cancel, generate, is_late)? {
            if let Some(Made::Test(test, _)) = made {
                tests.push(test);
            }
        }
        Ok(if draw == 0 { self.fresh_tests.get_or_init(|| tests).clone() } else { tests })
    }

    fn gentle_tests(&self) -> Vec<Test> {
        let small = self.suite.tests.iter().filter(|test| test.is_in_memory());
        small.unique_by(|test| &test.answer).take(GENTLE_TESTS).cloned().collect()
    }

    /// Given a first line `1`, it gets more answers right, perhaps after `#1`.
    fn expects_a_test_count(
        &self,
        runs: &[TestRun],
        run_each: RunEach,
    ) -> Result<Option<Notice>, RunError> {
        let tests = self.gentle_tests();
        if runs.iter().filter(|run| !run.has_failed()).count() * 4 > runs.len() {
            return Ok(None);
        }
        let ends_in_the_answer = |test: &Test, outcome: &Outcome| {
            let [printed, answer] = [&outcome.stdout[..], test.answer.text().as_bytes()]
                .map(|text| Vec::from_iter(comparison::words(text)));
            outcome.ending == Ending::Exited(0) && printed.ends_with(&answer)
        };
        let right_with = |prefix| -> Result<usize, RunError> {
            let outcomes =
                run_each(&Vec::from_iter(tests.iter().map(|test| test.input.after(prefix))))?;
            Ok(tests
                .iter()
                .zip(&outcomes)
                .filter(|(test, outcome)| ends_in_the_answer(test, outcome))
                .count())
        };
        let with_a_count = right_with("1\n")?;
        if with_a_count < tests.len().min(2) || with_a_count <= right_with("")? {
            return Ok(None);
        }
        // A line `1` shifts what any program reads, and that can be right by chance. Two cases in a row cannot.
        let is_right_twice = |test: &Test, outcome: &Outcome| {
            let [printed, answer] = [&outcome.stdout[..], test.answer.text().as_bytes()]
                .map(|text| Vec::from_iter(comparison::words(text)));
            let (first, second) = printed.split_at(printed.len() / 2);
            first.ends_with(&answer) && second.ends_with(&answer) && first.len() == second.len()
        };
        let twice = tests.iter().map(|test| format!("2\n{0}{0}", test.input.text()).into());
        let outcomes = run_each(&Vec::from_iter(twice))?;
        let right_twice =
            tests.iter().zip(&outcomes).filter(|(test, outcome)| is_right_twice(test, outcome));
        Ok((right_twice.count() >= with_a_count).then_some(Notice::ExpectsATestCount(None)))
    }

    fn could_be_an_answer(&self, line: &[u8]) -> bool {
        !self.shape.is_one_number_a_line() || self.shape.fits(&String::from_utf8_lossy(line))
    }

    fn may_have_extra_output(&self, runs: &[TestRun]) -> bool {
        let has_more = |run: &TestRun| {
            let output = String::from_utf8_lossy(&run.outcome.stdout);
            output.split_whitespace().count() > run.test.answer.text().split_whitespace().count()
                || output.lines().any(|line| !self.shape.fits(line))
        };
        runs.iter().filter(|run| run.has_failed()).any(has_more)
    }

    fn read_outputs(&self, outputs: &Outputs) -> Reading {
        answer_reader::read(outputs, &self.shape, self.oracle.referee.comparison)
    }

    fn explain(&self, subject: Subject, goal: Goal) -> Result<Explanation, RunError> {
        let failures = || subject.runs.iter().filter(|run| run.has_failed());
        // As in judging, a wrong value outranks a slip of layout.
        let verdict = failures()
            .map(|run| run.verdict)
            .find(|&verdict| verdict != Verdict::PresentationError);
        let alike = failures().filter(|run| verdict.is_none_or(|verdict| run.verdict == verdict));
        let seen =
            alike.min_by_key(|run| run.test.input.len()).expect("a subject has failed a test");
        let findings = Findings {
            is_otherwise_right: goal == Goal::FindAnInput,
            bytes_before_shrinking: seen.test.input.len(),
            tests: self.suite.tests.clone(),
        };
        let runs = AtomicUsize::new(0);
        let smallest = self.shrink(seen.clone(), subject, &runs)?;
        Ok(Explanation { smallest, runs: runs.into_inner(), findings: Arc::new(findings) })
    }
}
