use dicewalk::Case;

use super::evidence::{Behaviour, Evidence};
use super::model::Model;
use crate::judge::{Runner, Trial, is_number, output_lines};
use crate::process::{Cancel, RunError};

/// The program, and every run of it so far.
pub struct Lab<'a> {
    runner: Runner<'a>,
    pub(super) cancel: Cancel<'a>,
    pub(super) trials: Vec<Trial>,
    /// Lines that are not one number are left out of the evidence, as debug prints.
    pub(super) overlooks_text: bool,
}

impl<'a> Lab<'a> {
    pub fn new(runner: Runner<'a>, trials: Vec<Trial>, cancel: Cancel<'a>) -> Self {
        Self { runner, cancel, trials, overlooks_text: false }
    }

    pub(super) fn run(&mut self, case: &Case) -> Result<&Trial, RunError> {
        self.trials.push(Trial::run(self.runner, case, self.cancel)?);
        Ok(&self.trials[self.trials.len() - 1])
    }

    /// Whether any of this many more runs on the trial's case turns out differently.
    pub(super) fn varies_on(&mut self, trial: &Trial, runs: usize) -> Result<bool, RunError> {
        for _ in 0..runs {
            if Behaviour::of(self.run(&trial.case)?).differs_from(&Behaviour::of(trial)) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Drops the `models` that some run refutes, and says whether `model` is still among them.
    pub(super) fn bears_out(&self, model: Model, models: &mut Vec<Model>) -> bool {
        let Some(evidence) = self.evidence() else { return false };
        models.retain(|model| evidence.iter().all(|run| run.agrees_with(model)));
        models.contains(&model)
    }

    /// `None` if some run is beyond any model.
    pub(super) fn evidence(&self) -> Option<Vec<Evidence>> {
        let without_text = |trial: &Trial| {
            let numbers = output_lines(&trial.outcome.stdout).filter(|line| is_number(line));
            let mut cleaned = trial.clone();
            cleaned.outcome.stdout = Vec::from_iter(numbers).join(&b'\n');
            Evidence::of(&cleaned)
        };
        self.trials
            .iter()
            .map(
                |trial| if self.overlooks_text { without_text(trial) } else { Evidence::of(trial) },
            )
            .collect()
    }
}
