//! What is done to a fix once it is found: drop what it does not need, and tell what each of its
//! steps is for.

use std::cell::Cell;

use super::sieve::complete;
use super::standing::RIGHT;
use super::{Step, Task};
use crate::source::{Bench, Copy, Edit, SourceError};

/// With more edits than this, they are dropped one at a time and not in every combination.
const MOST_FOR_ALL_SUBSETS: usize = 6;

/// The fewest of the edits that still pass everything, if that is fewer.
pub fn trim(
    task: &Task,
    bench: &mut Bench,
    steps: &[Step],
) -> Result<Option<Vec<Step>>, SourceError> {
    let all = Vec::from_iter(steps.iter().flat_map(|step| &step.edits));
    let mut kept = all.clone();
    while let Some(fewer) = first_to_pass(task, bench, subsets(&kept))? {
        let was_thorough = kept.len() <= MOST_FOR_ALL_SUBSETS;
        kept = fewer;
        if was_thorough {
            break;
        }
    }
    let remains = |step: &Step| Step {
        edits: step.edits.iter().filter(|edit| kept.contains(edit)).cloned().collect(),
        mends: 0,
    };
    let trimmed = steps.iter().map(remains).filter(|step| !step.edits.is_empty());
    Ok((kept.len() < all.len()).then(|| trimmed.collect()))
}

/// The smallest first, and neither none nor all.
fn subsets<'a>(edits: &[&'a Edit]) -> Vec<Vec<&'a Edit>> {
    let count = edits.len();
    let those = |is_kept: &dyn Fn(usize) -> bool| {
        Vec::from_iter((0..count).filter(|&index| is_kept(index)).map(|index| edits[index]))
    };
    let mut all = match count <= MOST_FOR_ALL_SUBSETS {
        true => {
            Vec::from_iter((1..(1 << count) - 1).map(|bits| those(&|index| bits >> index & 1 == 1)))
        }
        false => Vec::from_iter(
            (0..count).flat_map(|one| [those(&|index| index == one), those(&|index| index != one)]),
        ),
    };
    all.sort_by_key(Vec::len);
    all
}

fn first_to_pass<'a>(
    task: &Task,
    bench: &mut Bench,
    mut subsets: Vec<Vec<&'a Edit>>,
) -> Result<Option<Vec<&'a Edit>>, SourceError> {
    let copies = Vec::from_iter(
        subsets.iter().map(|edits| edits.iter().copied().chain(&task.given).collect()),
    );
    let first = Cell::new(usize::MAX);
    let mut visit = |index, copy: Copy| {
        // The later probes are the harder ones.
        for case in task.probes.iter().rev().chain(&task.exam) {
            if case.nearness(&copy(&case.input)?) < RIGHT {
                return Ok(());
            }
        }
        first.set(index);
        Ok(())
    };
    bench.each(&copies, &|index| index < first.get(), &mut visit, task.cancel)?;
    Ok((first.get() < subsets.len()).then(|| subsets.swap_remove(first.get())))
}

/// A step removes the known mistakes that come back without it.
pub fn attribute(task: &Task, bench: &mut Bench, steps: &mut [Step]) -> Result<(), SourceError> {
    let all = task.all_mistakes();
    if steps.len() == 1 || all.count_ones() < 2 {
        steps.iter_mut().for_each(|step| step.mends = all);
        return Ok(());
    }
    let without = |left_out: usize| {
        let others = steps.iter().enumerate().filter(|&(index, _)| index != left_out);
        Vec::from_iter(others.flat_map(|(_, step)| &step.edits).chain(&task.given))
    };
    let mut mends = vec![0; steps.len()];
    let mut visit = |index: usize, copy: Copy| {
        let mended = complete(task, copy, Vec::new())?.mended;
        mends[index] = if mended == 0 { 0 } else { all & !mended };
        Ok(())
    };
    bench.each(
        &Vec::from_iter((0..steps.len()).map(without)),
        &|_| true,
        &mut visit,
        task.cancel,
    )?;
    steps.iter_mut().zip(mends).for_each(|(step, mends)| step.mends = mends);
    Ok(())
}
