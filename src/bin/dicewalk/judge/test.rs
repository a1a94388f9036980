use std::sync::Arc;

use super::{Bound, Compared, Comparer, Difference, Verdict, output_lines};
use crate::process::{Content, Ending, Outcome, RunError};

/// Output is cut to save memory, but with room for a debug line or two for each input number.
const KEPT_BYTES: usize = 16 * 1024;
const KEPT_PER_BYTE_OF_INPUT: usize = 64;
/// A slow program is seldom exposed by an input of fewer bytes than this.
const LARGE_INPUT: usize = 100_000;

/// An input, and what a right program prints for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub name: String,
    pub origin: Origin,
    pub input: Content,
    pub answer: Content,
    /// The bounds and values of the input's numbers, as the validator reported them.
    pub bounds: Arc<[Bound]>,
}

/// From `Generated` on, a test's answer is a reference's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Origin {
    Sample,
    Fixed,
    Generated,
    /// The validator wrote these two: tiny inputs with extreme values, and the largest inputs.
    Corner,
    Large,
}

impl Origin {
    /// Whether a problem has hundreds of such tests, of which no single one matters.
    pub fn is_bulk(self) -> bool {
        matches!(self, Self::Generated | Self::Corner)
    }
}

impl Test {
    pub fn new(
        name: impl Into<String>,
        input: impl Into<Content>,
        answer: impl Into<Content>,
    ) -> Self {
        Self {
            name: name.into(),
            origin: Origin::Fixed,
            input: input.into(),
            answer: answer.into(),
            bounds: Arc::default(),
        }
    }

    pub fn size(&self) -> usize {
        self.input.len() + self.answer.len()
    }

    pub fn is_large(&self) -> bool {
        self.origin == Origin::Large || self.input.len() > LARGE_INPUT
    }

    pub fn is_in_memory(&self) -> bool {
        self.input.is_in_memory() && self.answer.is_in_memory()
    }
}

/// One run of a program on one test.
#[derive(Clone)]
pub struct TestRun {
    pub test: Test,
    pub outcome: Outcome,
    pub verdict: Verdict,
    pub difference: Option<Difference>,
    /// Whether the outcome has only the start of what was printed.
    pub is_cut_short: bool,
}

impl TestRun {
    pub fn new(
        test: &Test,
        mut outcome: Outcome,
        comparer: &dyn Comparer,
    ) -> Result<Self, RunError> {
        let Compared { verdict, difference } = match Verdict::of_ending(&outcome) {
            Some(verdict) => verdict.into(),
            None => comparer.compare(test, &outcome.stdout)?,
        };
        let kept = KEPT_BYTES
            + KEPT_PER_BYTE_OF_INPUT * test.input.loaded().len()
            + test.answer.loaded().len();
        let is_cut_short = outcome.stdout.len() > kept;
        outcome.stdout.truncate(kept);
        outcome.stdout.shrink_to_fit();
        Ok(Self { test: test.clone(), outcome, verdict, difference, is_cut_short })
    }

    pub fn has_failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether the run was cut off after printing a right start of the answer. Any later output may
    /// have been lost in a buffer.
    pub fn may_have_lost_output(&self) -> bool {
        let [printed, answer] = [&self.outcome.stdout, self.test.answer.loaded().as_bytes()]
            .map(|text| Vec::from_iter(output_lines(text)).join(&b'\n'));
        self.outcome.ending != Ending::Exited(0) && answer.starts_with(&printed)
    }
}
