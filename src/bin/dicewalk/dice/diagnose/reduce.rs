//! Shrinks a stage's failing case by running the program itself, for when no model fits it.

use std::time::{Duration, Instant};

use dicewalk::Case;

use super::shrink::shrink;
use super::{Diagnosis, History, Observation, Stage, Staged};
use crate::dice::Trial;
use crate::dice::cases::with_commands;
use crate::judge::output_lines;
use crate::process::RunError;

/// Shrinking may use this many runs. A case from the last stage may be large, and gets more.
const RUNS: usize = 30;
const RUNS_FOR_ANY_SIZE: usize = 400;
const TIME: Duration = Duration::from_secs(15);
/// Runs that break a limit are slow, so shrinking them gets less time.
const TIME_AT_A_LIMIT: Duration = Duration::from_secs(3);
/// Once the budget is spent, up to this many commands may still be cut from the end.
const LAST_CUTS: usize = 12;

pub fn reduce(history: &mut History, stage: Stage, failure: Trial) -> Result<Diagnosis, RunError> {
    let mut smallest = cut_at_the_first_wrong_line(history, failure)?;
    let mut is_spent = false;
    // Earlier stages have only cells of 0, and a smaller map would belong to another stage.
    if stage >= Stage::Roll {
        (smallest, is_spent) = shrink_within(history, stage, smallest)?;
    }
    let mut shows_at_the_last_command = smallest.case.commands().len() == 1;
    for _ in 0..if smallest.verdict.breaks_a_limit() { 2 } else { LAST_CUTS } {
        let Some(shorter) = first_commands(&smallest.case, smallest.case.commands().len() - 1)
        else {
            break;
        };
        let trial = history.run(&shorter)?;
        shows_at_the_last_command = !trial.has_failed() || shorter.commands().len() == 1;
        if !trial.has_failed() {
            break;
        }
        smallest = trial;
    }
    let could_be_smaller = is_spent && stage == Stage::Full && smallest.case.commands().len() > 1;
    Ok(Diagnosis {
        staged: Some(Staged { failed: stage, shows_at_the_last_command }),
        observations: Vec::from_iter(could_be_smaller.then_some(Observation::BudgetSpent)),
        ..Diagnosis::of(smallest)
    })
}

fn first_commands(case: &Case, count: usize) -> Option<Case> {
    let commands = case.commands().get(..count).filter(|commands| !commands.is_empty())?;
    Some(with_commands(case, commands.to_vec()))
}

fn cut_at_the_first_wrong_line(history: &mut History, failure: Trial) -> Result<Trial, RunError> {
    let step = failure
        .first_unmatched_step()
        .filter(|_| output_lines(&failure.outcome.stdout).next().is_some());
    let Some(cut) = step.and_then(|step| first_commands(&failure.case, step)) else {
        return Ok(failure);
    };
    let trial = history.run(&cut)?;
    Ok(if trial.verdict == failure.verdict { trial } else { failure })
}

/// Shrinks a case while its verdict and stage stay the same. The flag says that the budget ran out.
fn shrink_within(
    history: &mut History,
    stage: Stage,
    mut smallest: Trial,
) -> Result<(Trial, bool), RunError> {
    let verdict = smallest.verdict;
    let deadline = Instant::now() + if verdict.breaks_a_limit() { TIME_AT_A_LIMIT } else { TIME };
    let last_run =
        history.trials.len() + if stage == Stage::Full { RUNS_FOR_ANY_SIZE } else { RUNS };
    let (mut error, mut is_spent) = (None, false);
    shrink(smallest.case.clone(), |case| {
        if stage != Stage::Full && Stage::of_case(case) != stage {
            return Some(false);
        }
        is_spent =
            history.trials.len() >= last_run || Instant::now() + smallest.outcome.time > deadline;
        if is_spent {
            return None;
        }
        let trial = history.run(case).map_err(|stopped| error = Some(stopped)).ok()?;
        let still_fails = trial.verdict == verdict;
        if still_fails {
            smallest = trial;
        }
        Some(still_fails)
    });
    error.map_or(Ok((smallest, is_spent)), Err)
}
