//! What `check` needs of a problem. Nothing from here down knows which problem it is.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use super::{Notice, Warning};
use crate::fix::{Hints, Mistakes};
use crate::judge::{Comparer, Judge, Test, TestRun};
use crate::process::{Cancel, Content, Limits, Outcome, RunError};
use crate::source::{Language, Obstacle, Print, Source};

/// The methods that have a default are for what only some problems can know.
pub trait Problem: Comparer {
    fn about(&self) -> About;

    /// A program of no known language gets those for compiled code.
    fn limits(&self, language: Option<&Language>) -> Limits;

    /// In bytes, beyond four for each byte of input.
    fn most_output(&self) -> u64;

    /// Every program is judged on these tests, in this order.
    fn tests(&self) -> &[Test];

    /// What a program's runs on the generated ones among them may add up to.
    fn time_for_generated_tests(&self) -> Duration {
        Duration::MAX
    }

    /// A further test, to be run after those. The same seed gives the same test.
    fn random_test(&self, _seed: u64) -> Option<Test> {
        None
    }

    fn can_make_tests(&self) -> bool;

    /// Some hundreds to prove a fix on, from seeds that nothing else uses. Each `draw` has its own.
    fn fresh_tests(&self, draw: u64, cancel: Cancel) -> Result<Vec<Test>, RunError>;

    /// Tests with every size at its bound. They are slow to make, so they are asked for only once
    /// the others have passed. Draw 0 is judged, and any other is new.
    fn large_tests(&self, _draw: u64, _cancel: Cancel) -> Result<Vec<Test>, RunError> {
        Ok(Vec::new())
    }

    /// A few small tests on which almost any attempt prints something.
    fn gentle_tests(&self) -> Vec<Test>;

    /// Whether a rejected program was evidently written for another problem, or is not finished.
    fn needs_no_diagnosis(&self, _source: &Source, _runs: &[TestRun]) -> Option<Notice> {
        None
    }

    /// Samples that are typed into the source in a form that only this problem would know.
    fn pasted_samples(&self, _source: &Source) -> Vec<Obstacle> {
        Vec::new()
    }

    /// Samsung's own test has a first line with the number of cases, and learners keep reading it.
    fn expects_a_test_count(
        &self,
        runs: &[TestRun],
        run_each: RunEach,
    ) -> Result<Option<Notice>, RunError>;

    /// Whether a line of output has the form of a line of an answer.
    fn could_be_an_answer(&self, line: &[u8]) -> bool;

    /// Whether it is worth building a marked copy, to read its outputs.
    fn may_have_extra_output(&self, runs: &[TestRun]) -> bool;

    /// Tells the answer from the debug prints, prompts and labels around it.
    fn read_outputs(&self, outputs: &Outputs) -> Reading;

    /// Names the mistake if the extra output comes of one, such as a line printed too often.
    fn explain_extra_output(&self, _subject: Subject) -> Result<Option<Explanation>, RunError> {
        Ok(None)
    }

    fn explain(&self, subject: Subject, goal: Goal) -> Result<Explanation, RunError>;
}

/// Which problem it is.
#[derive(Clone)]
pub struct About {
    /// Its number, or else its folder's name.
    pub id: String,
    pub title: Option<String>,
    pub link: Option<String>,
    pub is_built_in: bool,
    /// Whether a failing input can be shown as a die's rolls.
    pub has_a_replay: bool,
    /// Whether a report says what kinds of tests there were, and what they did not reach.
    pub describes_its_tests: bool,
    /// The collection's judge takes the newest C++, though most coding tests do not.
    pub allows_newer_cpp: bool,
    /// Baekjoon counts PyPy3 as a language of its own, in which a slow Python program may pass.
    pub allows_pypy: bool,
}

/// Runs the program on each input, up to the first on which it breaks a limit.
pub type RunEach<'a> = &'a dyn Fn(&[Content]) -> Result<Vec<Outcome>, RunError>;

/// What a program printed for some tests.
pub struct Outputs<'a> {
    pub runs: Vec<(&'a Test, &'a Outcome)>,
    /// The source and its prints, if their output is [marked](crate::source::chunks).
    pub marked: Option<(&'a Source, &'a [Print])>,
    /// Then even text that bears no mark is known to come from one print.
    pub has_one_print: bool,
}

pub struct Reading {
    /// `None` if no answer was found.
    pub extractor: Option<AnswerExtractor>,
    /// What is in the answer's way.
    pub warnings: Vec<Warning>,
}

/// From a run's whole output to its answer alone.
pub type AnswerExtractor = Box<dyn Fn(&[u8]) -> Vec<u8> + Sync>;

/// A rejected program.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub judge: Judge<'a>,
    /// At least one has failed.
    pub runs: &'a [TestRun],
    pub source: Option<&'a Source>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    FindTheCause,
    /// The cause is known to be something in the way, with all else right.
    FindAnInput,
}

#[derive(Clone)]
pub struct Explanation {
    /// The run on the smallest failing input found.
    pub smallest: TestRun,
    /// How many runs it took.
    pub runs: usize,
    pub findings: Arc<dyn Findings>,
}

/// What a problem has found out about a program. `show` knows each problem's own type.
pub trait Findings: Any + Send + Sync {
    /// `failures` are the program's failed runs, that on the smallest input first.
    fn hints(&self, failures: &[TestRun]) -> Hints;

    /// What the program would print with these mistakes put right, if that is certain.
    fn predicted_output(&self, mended: &Mistakes, test: &Test) -> Option<String>;
}
