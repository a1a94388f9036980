use dicewalk::Case;

use super::evidence::Evidence;
use super::model::Model;
use crate::dice::Trial;
use crate::dice::cases::test_of;
use crate::judge::Subject;
use crate::judge::{Judge, Verdict};
use crate::process::RunError;

/// The program, and every run of it so far. At least one has failed.
pub struct History<'a> {
    pub(super) judge: Judge<'a>,
    pub(super) trials: Vec<Trial>,
}

impl<'a> History<'a> {
    pub fn of(subject: Subject<'a>) -> Self {
        Self { judge: subject.judge, trials: subject.runs.iter().map(Trial::of).collect() }
    }

    /// Those that it was given, and its own.
    pub fn runs(&self) -> usize {
        self.trials.len()
    }

    /// The run on `case`, which is made only if there is none yet.
    pub(super) fn run(&mut self, case: &Case) -> Result<Trial, RunError> {
        if let Some(known) = self.trials.iter().find(|trial| trial.case == *case) {
            return Ok(known.clone());
        }
        self.trials.push(Trial::of(&self.judge.run(&test_of("", case))?));
        Ok(self.trials[self.trials.len() - 1].clone())
    }

    /// New runs on the cases, up to the first whose verdict `stops`.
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

    /// The one that decides the verdict: a wrong number outranks a slip of layout.
    pub(super) fn first_failure(&self) -> &Trial {
        let first = self.failures().min_by_key(|trial| trial.verdict == Verdict::PresentationError);
        first.expect("only a rejected program is diagnosed")
    }

    /// Drops the `models` that some run refutes, and says whether `model` is still among them.
    pub(super) fn bears_out(&self, model: Model, models: &mut Vec<Model>) -> bool {
        let Some(evidence) = self.evidence() else { return false };
        models.retain(|model| evidence.iter().all(|run| run.agrees_with(model)));
        models.contains(&model)
    }

    /// `None` if some run is beyond any model.
    pub(super) fn evidence(&self) -> Option<Vec<Evidence>> {
        self.trials.iter().map(Evidence::of).collect()
    }
}
