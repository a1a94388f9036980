//! What `check` needs of a problem. Nothing from here down knows which problem it is.

use std::any::Any;
use std::sync::Arc;

use super::Warning;
use crate::fix::{Hints, Mistakes};
use crate::judge::{Comparer, Judge, Test, TestRun};
use crate::process::{Cancel, Limits, Outcome, RunError};
use crate::source::{Obstacle, Print, Source};

pub trait Problem: Comparer {
    /// For compiled code. Each language adds its allowance.
    fn limits(&self) -> Limits;

    /// The fixed tests, the simplest first.
    fn tests(&self) -> &[Test];

    /// The same seed gives the same test. `None` if it gives none.
    fn generate(&self, seed: u64, cancel: Cancel) -> Result<Option<Test>, RunError>;

    /// A few small tests on which almost any attempt prints something.
    fn gentle_tests(&self) -> Vec<Test>;

    /// Samples that are typed into the source in a form that only this problem would know.
    fn pasted_samples(&self, source: &Source) -> Vec<Obstacle>;

    /// Whether a line of output has the form of a line of an answer.
    fn could_be_an_answer(&self, line: &[u8]) -> bool;

    /// Tells the answer from the debug prints, prompts and labels around it.
    fn read_outputs(&self, outputs: &Outputs) -> Reading;

    /// Names the mistake if the extra output comes of one, such as a line printed too often.
    fn explain_extra_output(&self, subject: Subject) -> Result<Option<Explanation>, RunError>;

    fn explain(&self, subject: Subject, goal: Goal) -> Result<Explanation, RunError>;
}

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
