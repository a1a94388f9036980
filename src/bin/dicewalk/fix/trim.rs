//! What is done to a fix once it is found: drop what it does not need, and tell what each of its
//! parts is for.

use itertools::Itertools;

use super::baseline::Workers;
use super::tester::Tester;
use super::{Mistakes, PatchPart, Task, edits_of};
use crate::source::{Edit, Job, Loading, Mode, SourceError};

/// With more edits than this, they are dropped one at a time and not in every combination.
const MOST_FOR_ALL_SUBSETS: usize = 6;
/// Likewise, where each subset takes a build.
const MOST_FOR_A_BUILD_EACH: usize = 3;

/// The fewest of the edits that still pass everything, if that is fewer.
pub fn trim(
    task: &Task,
    workers: &mut Workers,
    parts: &[PatchPart],
) -> Result<Option<Vec<PatchPart>>, SourceError> {
    let all = edits_of(parts);
    let takes_builds =
        workers.mode == Mode::Plain || all.iter().any(|edit| task.source.needs_its_own_build(edit));
    let most_for_all_subsets =
        if takes_builds { MOST_FOR_A_BUILD_EACH } else { MOST_FOR_ALL_SUBSETS };

    let mut kept = all.clone();
    while kept.len() > most_for_all_subsets {
        let singles = kept.iter().cloned().combinations(1);
        let all_but_one = kept.iter().cloned().combinations(kept.len() - 1);
        match first_to_pass(task, workers, singles.chain(all_but_one).collect())? {
            Some(fewer) => kept = fewer,
            None => break,
        }
    }
    if kept.len() <= most_for_all_subsets {
        let smaller = (1..kept.len()).flat_map(|size| kept.iter().cloned().combinations(size));
        kept = first_to_pass(task, workers, smaller.collect())?.unwrap_or(kept);
    }

    let mut trimmed = parts.to_vec();
    trimmed.iter_mut().for_each(|part| part.edits.retain(|edit| kept.contains(edit)));
    trimmed.retain(|part| !part.edits.is_empty());
    Ok((kept.len() < all.len()).then_some(trimmed))
}

fn first_to_pass(
    task: &Task,
    workers: &mut Workers,
    mut subsets: Vec<Vec<Edit>>,
) -> Result<Option<Vec<Edit>>, SourceError> {
    let mut first = None;
    test_each(task, workers, &subsets, |index, tester| {
        if tester.passes_everything()? {
            first = Some(index);
        }
        Ok(first.unwrap_or(usize::MAX))
    })?;
    Ok(first.map(|index| subsets.swap_remove(index)))
}

/// A part removes the known mistakes that come back without it.
pub fn attribute(
    task: &Task,
    workers: &mut Workers,
    parts: &mut [PatchPart],
) -> Result<(), SourceError> {
    let known = task.hints.known_mistakes();
    if parts.len() == 1 || known.len() <= 1 {
        parts.iter_mut().for_each(|part| part.mends = known.clone());
        return Ok(());
    }
    let without =
        |index: usize| [edits_of(&parts[..index]), edits_of(&parts[index + 1..])].concat();
    let subsets = Vec::from_iter((0..parts.len()).map(without));
    test_each(task, workers, &subsets, |index, tester| {
        let mended = tester.fitness()?.mended;
        // If it behaves as no prediction says, nothing can be told.
        parts[index].mends = if mended.is_empty() { Mistakes::new() } else { &known - &mended };
        Ok(usize::MAX)
    })
}

/// Visits each set of edits that builds. `visit` gives the index from which on none is wanted.
fn test_each(
    task: &Task,
    Workers { executors, budgets, .. }: &mut Workers,
    subsets: &[Vec<Edit>],
    mut visit: impl FnMut(usize, &mut Tester) -> Result<usize, SourceError>,
) -> Result<(), SourceError> {
    let executor = &mut *executors[0];
    let job = |index: usize, is_alone| task.job(index, subsets[index].clone(), is_alone);
    let mut jobs: Vec<Job> = (0..subsets.len()).map(|index| job(index, false)).collect();
    let mut end = usize::MAX;
    while !jobs.is_empty() {
        executor.begin(std::mem::take(&mut jobs));
        while let Some((index, loading)) = executor.load_next(end, task.cancel)? {
            match loading {
                Loading::Ready => {
                    end = visit(index, &mut Tester::new(task, executor, budgets, task.cancel))?
                }
                Loading::OnlyAlone => jobs.push(job(index, true)),
                Loading::DoesNotBuild => {}
            }
        }
    }
    Ok(())
}
