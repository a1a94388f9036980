//! When there is no whole fix, this looks for one edit that provably helps.

use std::cmp::Reverse;

use super::fitness::{FILLER, Fitness};
use super::schedule::{Parent, Schedule};
use super::workers::Workers;
use super::{Claim, Hints, Patch, PatchPart, Prover, Task, deletions, edits_of, proof};
use crate::source::SourceError;

/// A first step has to be an ordinary slip: a strange edit can pass a stage by luck.
const HIGHEST_COST: i32 = 12;
/// Each proof takes a build after the search's time is up, so few are made.
const MOST_PROOFS: usize = 2;

/// The best single mutation of which something can be proven.
pub fn first_step(
    task: &Task,
    schedule: &Schedule,
    workers: &mut Workers,
    prover: &dyn Prover,
) -> Result<Option<Patch>, SourceError> {
    let is_one_ordinary_edit = |parent: &&Parent| match parent.candidate.mutations[..] {
        [only] => parent.candidate.cost <= HIGHEST_COST && !schedule.mutations[only].removes_code,
        _ => false,
    };
    let mut steps = Vec::from_iter(schedule.parents.iter().filter(is_one_ordinary_edit));
    steps.sort_by_key(|step| (Reverse(step.fitness.score), step.candidate.cost));

    let program = &schedule.parents[0].fitness;
    let claims = steps
        .into_iter()
        .filter_map(|step| Some((step, claim_for(&task.hints, program, &step.fitness)?)));
    for (step, claim) in claims.take(MOST_PROOFS) {
        let mut parts = schedule.parts_of(&step.candidate);
        if !is_a_disguised_deletion(task, schedule, workers, step, &parts[0])?
            && proof::holds(prover, &edits_of(&parts), &claim)?
        {
            parts[0].mends = step.fitness.mended.clone();
            return Ok(Some(Patch { parts, claim, fresh: 0 }));
        }
    }
    Ok(None)
}

/// Whether deleting the code that the step edits has the same effect as the step.
fn is_a_disguised_deletion(
    task: &Task,
    schedule: &Schedule,
    workers: &mut Workers,
    step: &Parent,
    part: &PatchPart,
) -> Result<bool, SourceError> {
    let removals = deletions::removals_for(task, workers, schedule.mutations, part);
    let edits = Vec::from_iter(removals.iter().map(|removal| removal.edits.clone()));
    let mut is_one = false;
    workers.visit_each(task, &edits, |_, tester| {
        is_one |= tester.fitness()?.behaves_as(&step.fitness);
        Ok(usize::MAX)
    })?;
    Ok(is_one)
}

fn claim_for(hints: &Hints, program: &Fitness, step: &Fitness) -> Option<Claim> {
    if !hints.predictions.is_empty() {
        let mended = &step.mended - &program.mended;
        // A step that seems to remove every known mistake, yet still fails, is not trusted.
        let mends_some = !mended.is_empty() && mended != hints.known_mistakes();
        return mends_some.then_some(Claim::Mends(mended));
    }
    let stages = step.stages_passed(hints);
    let breaks_nothing = step.failures().all(|test| program.failures().any(|known| known == test));
    // The first stages may be passed by any edit that prints only filler.
    let prints_more_than_filler = step.results.iter().any(|result| {
        String::from_utf8_lossy(&result.run.stdout).split_whitespace().any(|word| word != FILLER)
    });
    let helps = stages > program.stages_passed(hints) && breaks_nothing && prints_more_than_filler;
    helps.then(|| Claim::PassesStage(stages - 1))
}
