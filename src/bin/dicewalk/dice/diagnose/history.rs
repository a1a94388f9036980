use dicewalk::Case;

use super::evidence::Evidence;
use super::model::Model;
use crate::dice::Trial;
use crate::dice::cases::test_of;
use crate::judge::Subject;
use crate::judge::{Judge, Verdict};
use crate::process::RunError;

/// Holds the program and every run of it so far. At least one run has failed.
pub struct History<'a> {
    pub(super) judge: Judge<'a>,
    pub(super) trials: Vec<Trial>,
}

impl<'a> History<'a> {
    pub fn of(subject: Subject<'a>) -> Self {
        Self { judge: subject.judge, trials: subject.runs.iter().map(Trial::of).collect() }
    }

    /// Counts the judge's runs as well as those made for the diagnosis.
    pub fn runs(&self) -> usize {
        self.trials.len()
    }

    /// Runs the program on `case`, unless an earlier run on it can be reused.
    pub(super) fn run(&mut self, case: &Case) -> Result<Trial, RunError> {
        if let Some(known) = self.trials.iter().find(|trial| trial.case == *case) {
            return Ok(known.clone());
        }
        self.trials.push(Trial::of(&self.judge.run(&test_of("", case))?));
        Ok(self.trials[self.trials.len() - 1].clone())
    }

    /// Runs the program on each case afresh, until `stops` accepts a verdict.
    pub(super) fn run_until(
        &mut self,
        cases: &[Case],
        stops: fn(Verdict) -> bool,
    ) -> Result<&[Trial], RunError> {
        let before = self.trials.len();
        let tests = Vec::from_iter(cases.iter().map(|case| test_of("", case)));
        self.trials.extend(self.judge.run_until(&tests, stops)?.iter().map(Trial::of));
        Ok(&self.trials[before..])
    }

    pub(super) fn run_all(&mut self, cases: &[Case]) -> Result<&[Trial], RunError> {
        self.run_until(cases, Verdict::breaks_a_limit)
    }

    pub(super) fn failures(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.has_failed())
    }

    /// Returns the failure that decides the verdict. A presentation error ranks below the others.
    pub(super) fn first_failure(&self) -> &Trial {
        let first = self.failures().min_by_key(|trial| trial.verdict == Verdict::PresentationError);
        first.expect("only a rejected program is diagnosed")
    }

    /// Drops the `models` that some run refutes, and says whether `model` is still among them.
    pub(super) fn still_fits(&self, model: Model, models: &mut Vec<Model>) -> bool {
        let Some(evidence) = self.evidence() else { return false };
        models.retain(|model| evidence.iter().all(|run| run.agrees_with(model)));
        models.contains(&model)
    }

    /// Returns `None` if some run cannot be modelled.
    pub(super) fn evidence(&self) -> Option<Vec<Evidence>> {
        self.trials.iter().map(Evidence::of).collect()
    }
}
