//! Rounds of candidates. Each is a parent that did better than its own, and one more change.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::time::Instant;

use super::changes::changes;
use super::frontier::{Attempt, Candidate, Frontier};
use super::sieve::{self, Sieve};
use super::standing::Standing;
use super::trim::{attribute, trim};
use super::{Claim, Found, Miss, Prover, Step, Task};
use crate::process::{Cancel, RunError};
use crate::source::{Bench, Copy, SourceError};

/// Each holds a compiler or a runtime.
const MOST_BENCHES: usize = 8;

pub fn search(task: &Task, prove: Prover) -> Result<Result<Found, Miss>, SourceError> {
    let (source, deadline) = (&task.setup.source, Instant::now().checked_add(task.time));
    let benches = (0..task.jobs.min(MOST_BENCHES)).map(|_| Bench::new(&task.setup, task.cancel));
    let mut benches = benches.collect::<Result<Vec<_>, _>>()?;
    let is_late = || deadline.is_some_and(|deadline| Instant::now() > deadline);
    let is_over = || is_late() || task.cancel.is_requested();
    let in_time = Cancel::when(&is_over);

    let Some(standing) = unless_late(task, as_it_is(task, &mut benches, in_time))?.flatten() else {
        return Ok(Err(if is_late() { Miss::OutOfTime } else { Miss::CannotRunInBulk }));
    };
    if standing.passes_everything()
        && !task.given.is_empty()
        && prove(&[], Claim::PassesEverything)?
    {
        return Ok(Ok(Found { steps: Vec::new(), claim: Claim::PassesEverything }));
    }
    let mut changes = changes(source, &task.setup.mending.phrasebook, &task.leads);
    changes.retain(|change| !change.overlaps(&Vec::from_iter(&task.given)));
    let mut frontier =
        Frontier { task, changes, attempts: vec![Attempt::new(Vec::new(), 0, standing)] };

    while !is_late() {
        let candidates = frontier.next_round(benches.len());
        if candidates.is_empty() {
            return Ok(frontier.first_step(prove)?.ok_or(Miss::OutOfChanges));
        }
        for attempt in frontier.try_all(&candidates, &mut benches, in_time)? {
            if let Some(found) = frontier.finish(&attempt, &mut benches[0], prove)? {
                return Ok(Ok(found));
            } else if is_late() {
                break;
            }
        }
    }
    Ok(frontier.first_step(prove)?.ok_or(Miss::OutOfTime))
}

/// Every bench runs the program once, side by side, since a host takes a while to start.
fn as_it_is(
    task: &Task,
    benches: &mut [Bench],
    cancel: Cancel,
) -> Result<Option<Standing>, SourceError> {
    let mut standings = on_each(benches, |index, bench| {
        let mut standing = None;
        let is_wanted = index == 0 || bench.is_slow_to_start();
        let mut visit = |_, copy: Copy| {
            sieve::complete(task, copy, Vec::new()).map(|found| standing = Some(found))
        };
        bench.each(&[Vec::from_iter(&task.given)], &|_| is_wanted, &mut visit, cancel)?;
        Ok(standing)
    });
    standings.swap_remove(0)
}

fn on_each<T: Send>(benches: &mut [Bench], work: impl Fn(usize, &mut Bench) -> T + Sync) -> Vec<T> {
    let work = &work;
    std::thread::scope(|scope| {
        let threads = benches
            .iter_mut()
            .enumerate()
            .map(|(index, bench)| scope.spawn(move || work(index, bench)));
        Vec::from_iter(threads)
            .into_iter()
            .map(|thread| thread.join().expect("no bench panics"))
            .collect()
    })
}

/// The end of the time is no error, but Ctrl-C is.
fn unless_late<T>(task: &Task, result: Result<T, SourceError>) -> Result<Option<T>, SourceError> {
    match result {
        Err(SourceError::Run(RunError::Cancelled)) if !task.cancel.is_requested() => Ok(None),
        other => other.map(Some),
    }
}

impl Frontier<'_> {
    /// Takes in the candidates that did better, and gives those that pass everything, the cheapest
    /// first. Once one passes, dearer ones are left for a later round.
    fn try_all(
        &mut self,
        candidates: &[Candidate],
        benches: &mut [Bench],
        cancel: Cancel,
    ) -> Result<Vec<Attempt>, SourceError> {
        let (cheapest, count) = (AtomicI32::new(i32::MAX), benches.len());
        let results = on_each(benches, |index, bench| {
            // A change goes to the same bench under every parent, so that it is compiled once.
            let own = Vec::from_iter(
                candidates.iter().filter(|one| one.with.change % count == index).copied(),
            );
            let mut better = Vec::new();
            unless_late(self.task, self.try_on(bench, &own, &cheapest, &mut better, cancel))
                .map(|_| better)
        });
        for candidate in candidates.iter().filter(|one| one.cost <= cheapest.load(Relaxed)) {
            self.attempts[candidate.parent].tried.insert(candidate.with);
        }
        let mut better = Vec::from_iter(
            results.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().flatten(),
        );
        better.sort_by(|a, b| (a.cost, &a.changes).cmp(&(b.cost, &b.changes)));
        let (passing, partial): (Vec<_>, Vec<_>) =
            better.into_iter().partition(|attempt| attempt.standing.passes_everything());
        for attempt in partial {
            let is_known = |known: &Attempt| {
                known.standing.runs == attempt.standing.runs && known.cost <= attempt.cost
            };
            if !self.attempts.iter().any(is_known) {
                self.attempts.push(attempt);
            }
        }
        Ok(passing)
    }

    fn try_on(
        &self,
        bench: &mut Bench,
        candidates: &[Candidate],
        cheapest: &AtomicI32,
        better: &mut Vec<Attempt>,
        cancel: Cancel,
    ) -> Result<(), SourceError> {
        let copies =
            Vec::from_iter(candidates.iter().map(|&one| self.edits_of(self.changes_of(one))));
        // To delete code stops many a crash, and must not crowd out the changes that mend one.
        // Nor must those crowd out the revisions.
        let mut sieves = Vec::from_iter(self.attempts.iter().map(|parent| {
            [true, true, false]
                .map(|has_a_gate| Sieve::new(self.task, &parent.standing, parent.lap, has_a_gate))
        }));
        let mut visit = |index: usize, copy: Copy| {
            let candidate = candidates[index];
            (self.task.progress)();
            let change = &self.changes[candidate.with.change];
            let kind = candidate.with.revises.map_or(usize::from(change.takes_away), |_| 2);
            if let Some(standing) = sieves[candidate.parent][kind].sift(copy, &change.lines)? {
                if standing.passes_everything() {
                    cheapest.fetch_min(candidate.cost, Relaxed);
                }
                better.push(Attempt::new(self.changes_of(candidate), candidate.cost, standing));
            }
            Ok(())
        };
        bench.each(
            &copies,
            &|index| candidates[index].cost <= cheapest.load(Relaxed),
            &mut visit,
            cancel,
        )
    }

    /// A fix that is found is worth finishing, even after the time is up.
    fn finish(
        &self,
        attempt: &Attempt,
        bench: &mut Bench,
        prove: Prover,
    ) -> Result<Option<Found>, SourceError> {
        let whole = self.steps_of(attempt);
        // A fault that only an ordinary build shows cannot tell which edits are needed.
        let can_be_trimmed = !self.attempts[0].standing.passes_everything();
        let trimmed = if can_be_trimmed { trim(self.task, bench, &whole)? } else { None };
        for mut steps in trimmed.into_iter().chain([whole]) {
            if prove(&Step::all_edits(&steps), Claim::PassesEverything)? {
                attribute(self.task, bench, &mut steps)?;
                return Ok(Some(Found { steps, claim: Claim::PassesEverything }));
            }
        }
        Ok(None)
    }
}
