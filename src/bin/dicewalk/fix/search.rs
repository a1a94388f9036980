//! The search from start to end: the baseline, the rounds, and the proof.

use std::time::Instant;

use itertools::Itertools;

use super::baseline::{self, Workers};
use super::first_step::first_step;
use super::fitness::Fitness;
use super::log::{Entry, Log, Outcome};
use super::mutations::mutations;
use super::round::{self, Evaluation};
use super::schedule::{Candidate, Schedule};
use super::trim::{attribute, trim};
use super::{Claim, Miss, Patch, Prover, Task, edits_of};
use crate::process::{Cancel, RunError};
use crate::source::{Mode, SourceError};

type Found = Result<Patch, Miss>;

pub fn search(task: &Task, prove: Prover) -> Result<(Found, Log), SourceError> {
    let deadline = Instant::now().checked_add(task.time);
    let is_over =
        || task.cancel.is_requested() || deadline.is_some_and(|deadline| Instant::now() > deadline);
    let mut log = Log::default();
    let found = match search_until(task, prove, Cancel::when(&is_over), &mut log) {
        // The end of the time is no error, but Ctrl-C is.
        Err(SourceError::Run(RunError::Cancelled)) if !task.cancel.is_requested() => {
            Err(Miss::OutOfTime)
        }
        other => other?,
    };
    Ok((found, log))
}

fn search_until(
    task: &Task,
    prove: Prover,
    time_up: Cancel,
    log: &mut Log,
) -> Result<Found, SourceError> {
    let mut miss = Miss::DoesNotBuild;
    for mode in [Mode::Host, Mode::Plain] {
        let Some((workers, program)) = baseline::start(task, mode, time_up)? else { continue };
        if !program.passes_everything() {
            return in_rounds(task, prove, workers, program, time_up, log);
        }
        if !task.given.is_empty() && prove(&[], &Claim::PassesEverything)? {
            return Ok(Ok(Patch { parts: Vec::new(), claim: Claim::PassesEverything }));
        }
        // Its fault may show only in an optimised build, which the plain executor makes.
        miss = Miss::NotReproduced;
    }
    Ok(Err(miss))
}

fn in_rounds(
    task: &Task,
    prove: Prover,
    mut workers: Workers,
    program: Fitness,
    time_up: Cancel,
    log: &mut Log,
) -> Result<Found, SourceError> {
    let Some(support) = task.source.language.repair else { return Ok(Err(Miss::OutOfMutations)) };
    log.mode = Some(workers.mode);
    log.mutations = mutations(task.source, &support.templates, &task.hints.source);
    log.mutations.retain(|mutation| !mutation.overlaps(&Vec::from_iter(&task.given)));
    let mut schedule = Schedule::new(task, workers.mode, &log.mutations, program);

    let miss = loop {
        let children = schedule.next_round();
        if children.is_empty() {
            break Miss::OutOfMutations;
        } else if time_up.is_requested() {
            break Miss::OutOfTime;
        }
        let evaluations = round::evaluate(task, &schedule, &children, &mut workers, time_up)?;
        if task.cancel.is_requested() {
            return Err(RunError::Cancelled.into());
        }
        for (child, evaluation) in children.iter().zip(evaluations) {
            let (mut patch, mut test) = (None, None);
            let outcome = match evaluation {
                None => continue,
                Some(Evaluation::OnlyAlone) => {
                    schedule.mark_as_only_alone(child);
                    continue;
                }
                Some(Evaluation::Dropped(outcome, on)) => {
                    test = on.map(|index| task.hints.test(index).name.clone());
                    outcome
                }
                Some(Evaluation::Better(fitness)) => {
                    adopt_if_new(&mut schedule, &child.candidate, fitness)
                }
                Some(Evaluation::PassesEverything) => {
                    patch = finish(task, &schedule, &child.candidate, &mut workers, prove)?;
                    if patch.is_some() { Outcome::Proven } else { Outcome::Refuted }
                }
            };
            schedule.mark_as_tried(child);
            let Candidate { cost, mutations } = child.candidate.clone();
            log.entries.push(Entry { mutations, cost, outcome, test });
            if let Some(patch) = patch {
                return Ok(Ok(patch));
            }
        }
        for parent in children.iter().map(|child| child.parent).unique() {
            schedule.end_finished_passes(parent);
        }
    };
    Ok(first_step(task, &schedule, prove)?.ok_or(miss))
}

fn adopt_if_new(schedule: &mut Schedule, candidate: &Candidate, fitness: Fitness) -> Outcome {
    let mut cheaper =
        schedule.parents.iter().filter(|known| known.candidate.cost <= candidate.cost);
    if cheaper.any(|known| known.fitness.behaves_as(&fitness)) {
        return Outcome::Duplicate;
    }
    schedule.adopt(candidate.clone(), fitness);
    Outcome::Better
}

/// A fix that is found is worth finishing, even after the time is up.
fn finish(
    task: &Task,
    schedule: &Schedule,
    candidate: &Candidate,
    workers: &mut Workers,
    prove: Prover,
) -> Result<Option<Patch>, SourceError> {
    let whole = schedule.parts_of(candidate);
    let trimmed = trim(task, workers, &whole)?;
    for mut parts in trimmed.into_iter().chain([whole]) {
        if prove(&edits_of(&parts), &Claim::PassesEverything)? {
            attribute(task, workers, &mut parts)?;
            return Ok(Some(Patch { parts, claim: Claim::PassesEverything }));
        }
    }
    Ok(None)
}
