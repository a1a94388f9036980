//! Spends as few runs as it can on each candidate. Nearly all end after one.
//!
//! | Runs | A candidate goes on if |
//! |---|---|
//! | The gate: the simplest case that its parent fails | It passes, comes much nearer, or prints what a milestone foretells |
//! | A few more, failed and passed by its parent | It passes them all, or does as well as the best so far |
//! | Every probe, and then the exam | |

use super::standing::{RIGHT, Standing};
use super::{Milestone, Task};
use crate::source::{Copy, Run, SourceError};

/// A gain in nearness that luck seldom gives.
const MUCH_NEARER: i32 = 90;
const MORE_FAILED: usize = 5;
const PASSED: usize = 3;
/// A candidate is run on every probe if it is among this many best of its parent's so far.
const SHORTLIST: usize = 5;

/// For the candidates of one parent.
pub struct Sieve<'a> {
    task: &'a Task<'a>,
    parent: &'a Standing,
    /// The gate, and the few more.
    firsts: Vec<usize>,
    /// Without it, a candidate may show its gain on any of the first few.
    has_a_gate: bool,
    best_gains: Vec<i32>,
    /// Every case, with those that last refuted a candidate first.
    order: Vec<usize>,
}

impl<'a> Sieve<'a> {
    /// A parent that comes round again may take a later gate: each `lap` does.
    pub fn new(task: &'a Task, parent: &'a Standing, lap: usize, has_a_gate: bool) -> Self {
        let failed = Vec::from_iter(parent.failures());
        let passed =
            Vec::from_iter((0..task.probes.len()).rev().filter(|index| !failed.contains(index)));
        let spread = |all: &[usize], count: usize| {
            Vec::from_iter(all.iter().rev().step_by(all.len().div_ceil(count).max(1)).copied())
        };
        let gate = failed.get(lap * failed.len() / 3).or(failed.last());
        let mut firsts = Vec::from_iter(gate.copied());
        let passed = spread(&passed, PASSED);
        firsts.extend(
            passed.iter().chain(&spread(&failed, MORE_FAILED)).filter(|&index| Some(index) != gate),
        );
        let order =
            (0..task.probes.len()).rev().chain(task.probes.len()..task.cases().count()).collect();
        Self { task, parent, firsts, has_a_gate, best_gains: Vec::new(), order }
    }

    /// The candidate's standing, if it does better than its parent. `edited_lines` are its own.
    pub fn sift(
        &mut self,
        copy: Copy,
        edited_lines: &[usize],
    ) -> Result<Option<Standing>, SourceError> {
        let mut runs = vec![None; self.order.len()];
        let mut milestones = Vec::from_iter(
            self.task
                .milestones
                .iter()
                .filter(|milestone| milestone.mended & !self.parent.mended != 0),
        );
        let (mut gain, mut passes, mut moved_a_crash) = (0, true, false);
        for (position, &index) in self.firsts.iter().enumerate() {
            let run = copy(&self.task.case(index).input)?;
            let (nearness, before) =
                (self.task.case(index).nearness(&run), &self.parent.runs[index]);
            gain += nearness - self.parent.nearness[index];
            passes &= nearness >= RIGHT;
            milestones.retain(|milestone| milestone.foretells(index, &run).unwrap_or(position > 0));
            let is_the_gate = position == 0 && self.has_a_gate;
            if is_the_gate {
                // An edit of the line that crashed cannot make a crash come sooner.
                moved_a_crash = before.crash.is_some_and(|line| {
                    edited_lines.contains(&line)
                        && run.crash.is_some_and(|new| new != line && new > 0)
                });
                if run == *before {
                    return Ok(None);
                }
            }
            let is_behind = gain < if is_the_gate { MUCH_NEARER } else { -2 * RIGHT };
            if is_behind && milestones.is_empty() && !moved_a_crash {
                return Ok(None);
            }
            runs[index] = Some(run);
        }
        let passes = passes && self.passes_the_rest(copy, &mut runs)?;
        let on_course = |milestone: &&Milestone| {
            self.firsts
                .iter()
                .any(|&index| milestone.foretells(index, &self.parent.runs[index]) == Some(false))
        };
        let is_promising = passes
            || moved_a_crash
            || milestones.iter().any(on_course) && self.is_shortlisted(gain + 20 * RIGHT)
            || gain > 0 && self.is_shortlisted(gain);
        if !is_promising {
            return Ok(None);
        }
        let mut standing = complete(self.task, copy, runs)?;
        if moved_a_crash && gain >= 0 {
            standing.score = standing.score.max(self.parent.score + 1);
        }
        let goes_further = standing.runs.len() > self.parent.runs.len();
        Ok((standing.passes_everything() || standing.score > self.parent.score || goes_further)
            .then_some(standing))
    }

    fn passes_the_rest(
        &mut self,
        copy: Copy,
        runs: &mut [Option<Run>],
    ) -> Result<bool, SourceError> {
        for position in 0..self.order.len() {
            let (index, case) = (self.order[position], self.task.case(self.order[position]));
            if runs[index].is_none()
                && case.nearness(runs[index].insert(copy(&case.input)?)) < RIGHT
            {
                self.order[..=position].rotate_right(1);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_shortlisted(&mut self, gain: i32) -> bool {
        let better = self.best_gains.iter().filter(|&&best| best >= gain).count();
        self.best_gains.extend((better < SHORTLIST).then_some(gain));
        better < SHORTLIST
    }
}

/// A standing, from the runs that are `known` and as many more as it takes.
pub fn complete(task: &Task, copy: Copy, known: Vec<Option<Run>>) -> Result<Standing, SourceError> {
    let (mut runs, mut has_failed) = (Vec::new(), false);
    for (case, known) in task.cases().zip(known.into_iter().chain(std::iter::repeat(None))) {
        if has_failed && runs.len() >= task.probes.len() {
            break;
        }
        let run = known.map_or_else(|| copy(&case.input), Ok)?;
        has_failed |= case.nearness(&run) < RIGHT;
        runs.push(run);
    }
    Ok(Standing::new(task, runs))
}
