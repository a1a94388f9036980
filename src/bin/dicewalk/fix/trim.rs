//! Drops the edits that a fix does not need, and finds which mistakes each of its parts removes.

use itertools::Itertools;

use super::workers::Workers;
use super::{Mistakes, PatchPart, Task, edits_of};
use crate::source::{Edit, Mode, SourceError};

/// With more places than this, they are dropped one at a time and not in every combination.
const MOST_FOR_ALL_SUBSETS: usize = 6;
/// The limit is lower where each subset takes a build.
const MOST_FOR_A_BUILD_EACH: usize = 3;

/// Keeps the fewest places that still pass everything, or returns `None` if all are needed. The
/// edits of one place stay together, since half of a swap or a move is another kind of mutation.
pub fn trim(
    task: &Task,
    workers: &mut Workers,
    parts: &[PatchPart],
) -> Result<Option<Vec<PatchPart>>, SourceError> {
    let all = Vec::from_iter(parts.iter().flat_map(|part| part.places.clone()));
    let takes_builds = workers.mode == Mode::Plain
        || all.iter().flatten().any(|edit| task.source.needs_its_own_build(edit));
    let most_for_all_subsets =
        if takes_builds { MOST_FOR_A_BUILD_EACH } else { MOST_FOR_ALL_SUBSETS };

    let mut kept = all.clone();
    for place in &all {
        if kept.len() > most_for_all_subsets {
            let without = kept.iter().filter(|&other| other != place).cloned().collect();
            kept = first_to_pass(task, workers, vec![without])?.unwrap_or(kept);
        }
    }
    if kept.len() <= most_for_all_subsets {
        let smaller = (1..kept.len()).flat_map(|size| kept.iter().cloned().combinations(size));
        kept = first_to_pass(task, workers, smaller.collect())?.unwrap_or(kept);
    }

    let mut trimmed = parts.to_vec();
    trimmed.iter_mut().for_each(|part| part.places.retain(|place| kept.contains(place)));
    trimmed.retain(|part| !part.places.is_empty());
    Ok((kept.len() < all.len()).then_some(trimmed))
}

type Places = Vec<Vec<Edit>>;

fn first_to_pass(
    task: &Task,
    workers: &mut Workers,
    mut subsets: Vec<Places>,
) -> Result<Option<Places>, SourceError> {
    let edits = Vec::from_iter(subsets.iter().map(|places| places.concat()));
    Ok(workers.first_to_pass(task, &edits)?.map(|index| subsets.swap_remove(index)))
}

/// A part removes the known mistakes that come back without it.
pub fn attribute(
    task: &Task,
    workers: &mut Workers,
    parts: &mut [PatchPart],
) -> Result<(), SourceError> {
    let known = task.hints.known_mistakes();
    if parts.len() == 1 || known.is_empty() {
        parts.iter_mut().for_each(|part| part.mends = known.clone());
        return Ok(());
    }
    let without =
        |index: usize| [edits_of(&parts[..index]), edits_of(&parts[index + 1..])].concat();
    let subsets = Vec::from_iter((0..parts.len()).map(without));
    workers.visit_each(task, &subsets, |index, tester| {
        let mended = tester.fitness()?.mended;
        // If no prediction fits, it is not known which of several mistakes has come back.
        let is_unclear = mended.is_empty() && known.len() > 1;
        parts[index].mends = if is_unclear { Mistakes::new() } else { &known - &mended };
        Ok(usize::MAX)
    })
}
