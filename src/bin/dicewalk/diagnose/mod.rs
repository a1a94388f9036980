//! Explains a wrong program from the outside, seeing only cases and what it printed for them.
//!
//! ```text
//! fit a model ──→ confirm it on fresh cases ──→ shortest case on the model ──→ mistakes
//!      │  ↑______________ refuted ______________________________│
//!      └─ none fits ──→ shrink against the program ──→ narrow ──→ observations
//! ```
//!
//! A wrong diagnosis is worse than none, so only what survives every run is called a mistake.

mod compare;
mod confirm;
mod evidence;
mod fit;
mod lab;
pub mod model;
mod narrow;
mod shortest;
mod shrink;
#[cfg(test)]
mod sweep;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

pub use compare::{Comparison, Slip, Snapshot};
pub use lab::Lab;
#[cfg(test)]
pub use model::every_mistake;
pub use model::{Mistake, Rule};
pub use narrow::Feature;

use confirm::confirm;
use model::limits::Size;
use model::{Model, copy, direction};

use crate::judge::{Trial, Verdict};
use crate::process::RunError;

/// The budget for shrinking against the program itself.
const SHRINK_RUNS: usize = 400;
const SHRINK_TIME: Duration = Duration::from_secs(15);
/// Each run that breaks a limit is slow, so those get less.
const SHRINK_TIME_AT_A_LIMIT: Duration = Duration::from_secs(3);

pub struct Diagnosis {
    /// The program's run on the smallest failing input found.
    pub smallest: Trial,
    pub mistakes: Vec<Mistake>,
    pub observations: Vec<Observation>,
    pub comparison: Option<Comparison>,
    /// How many more runs all this took.
    pub runs: usize,
}

/// A finding that is true of the runs, but is not a confirmed mistake.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Observation {
    /// These mistakes would print exactly the same.
    Alternative(Vec<Mistake>),
    RightBesidesExtraOutput,
    CrashesOnEveryMove,
    Unexplained,
    #[strum(serialize = "varies-between-runs")]
    Varies,
    AlwaysFails,
    MovementRight {
        runs: usize,
    },
    #[strum(serialize = "only-from-size")]
    OnlyFrom(Size, usize),
    OnlyWith(Vec<Feature>),
    BudgetSpent,
}

/// What the source and the output as a whole have already told.
#[derive(Clone, Copy, PartialEq)]
pub enum Known {
    Nothing,
    ExtraOutput,
    /// Something that accounts for the rejection, and hides what the rules would show.
    Cause,
}

pub fn diagnose(mut lab: Lab, failure: &Trial, known: Known) -> Result<Diagnosis, RunError> {
    if lab.trials.iter().all(|trial| trial.case != failure.case) {
        lab.trials.push(failure.clone());
    }
    let runs_before = lab.trials.len();
    let mut diagnosis = Diagnosis {
        smallest: failure.clone(),
        mistakes: Vec::new(),
        observations: Vec::new(),
        comparison: None,
        runs: 0,
    };
    let cause_is_known = known == Known::Cause;
    let has_extra_output = known == Known::ExtraOutput;
    let mut confirmed = if cause_is_known { None } else { confirm(&mut lab, failure.verdict)? };
    if confirmed.is_none() && has_extra_output && !cause_is_known {
        lab.overlooks_text = true;
        confirmed = confirm(&mut lab, failure.verdict)?;
    }
    match confirmed {
        Some((models, smallest)) => {
            match smallest {
                Some(smallest) => diagnosis.smallest = smallest,
                None => diagnosis.shrink(&mut lab)?,
            }
            diagnosis.name(&models, &lab);
        }
        None if cause_is_known || has_extra_output || failure.verdict.breaks_a_limit() => {
            diagnosis.shrink(&mut lab)?
        }
        None => diagnosis.fall_back(&mut lab)?,
    }
    diagnosis.runs = lab.trials.len() - runs_before;
    Ok(diagnosis)
}

impl Diagnosis {
    fn name(&mut self, models: &[Model], lab: &Lab) {
        self.mistakes = model::mistakes(&models[0]);
        if self.mistakes.is_empty() {
            return self
                .observations
                .extend(lab.overlooks_text.then_some(Observation::RightBesidesExtraOutput));
        }
        // That is a slip in code that every command runs, and the program's own error says which.
        if self
            .mistakes
            .iter()
            .filter(|mistake| {
                matches!(mistake, Mistake::Direction(direction::Mistake::CrashesOn(_)))
            })
            .count()
            == 4
        {
            self.mistakes.clear();
            return self.observations.push(Observation::CrashesOnEveryMove);
        }
        // With no telling which slip it is, no step can be blamed either.
        if self.mistakes.contains(&Mistake::Copy(copy::Mistake::Take(copy::Take::Nothing))) {
            return;
        }
        self.comparison = Comparison::new(&models[0], &self.smallest.case);
        // An equal explanation is worth a mention if it would send the learner elsewhere.
        let rules = |mistakes: &[Mistake]| BTreeSet::from_iter(mistakes.iter().map(Mistake::rule));
        let as_simple = models.iter().filter(|model| model.weight() == models[0].weight());
        let other =
            as_simple.map(model::mistakes).find(|other| rules(other) != rules(&self.mistakes));
        self.observations.extend(other.map(Observation::Alternative));
    }

    fn fall_back(&mut self, lab: &mut Lab) -> Result<(), RunError> {
        // Shrinking would chase luck.
        if lab.varies_on(&self.smallest, 3)? {
            self.observations.push(Observation::Varies);
            return Ok(());
        }
        // A short case has few outputs to choose from, and may repeat one by chance.
        let mut failures = Vec::from_iter(
            lab.trials.iter().filter(|trial| trial.verdict != Verdict::Accepted).cloned(),
        );
        failures.sort_by_key(|trial| Reverse(trial.case.commands().len()));
        self.shrink(lab)?;
        for failure in failures.iter().take(4) {
            if lab.varies_on(failure, 1)? {
                // Any pattern would be an accident.
                self.observations.push(Observation::Varies);
                return Ok(());
            }
        }
        if let Some(limit) = narrow::size_limit(lab, &self.smallest.case)? {
            self.mistakes.push(limit);
        } else {
            let narrowed = narrow::observations(lab, &self.smallest.case)?;
            self.observations
                .splice(..0, std::iter::once(Observation::Unexplained).chain(narrowed));
        }
        Ok(())
    }

    /// Shrinks against the program itself, keeping the verdict.
    fn shrink(&mut self, lab: &mut Lab) -> Result<(), RunError> {
        let verdict = self.smallest.verdict;
        let time = if verdict.breaks_a_limit() { SHRINK_TIME_AT_A_LIMIT } else { SHRINK_TIME };
        let (deadline, last_run) = (Instant::now() + time, lab.trials.len() + SHRINK_RUNS);
        let (mut error, mut spent) = (None, false);
        shrink::shrink(self.smallest.case.clone(), |case| {
            spent = lab.trials.len() >= last_run
                || Instant::now() + self.smallest.outcome.time > deadline;
            if spent {
                return None;
            }
            let trial = lab.run(case).map_err(|stopped| error = Some(stopped)).ok()?;
            if trial.verdict == verdict {
                self.smallest = trial.clone();
            }
            Some(trial.verdict == verdict)
        });
        let could_be_shorter = self.smallest.case.commands().len() > 1;
        self.observations.extend((spent && could_be_shorter).then_some(Observation::BudgetSpent));
        error.map_or(Ok(()), Err)
    }
}
