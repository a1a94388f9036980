//! Rounds of candidates. Each is a parent that did better than its own, and one more change.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::time::Instant;

use super::changes::{Change, changes, line_of};
use super::sieve::{self, Sieve};
use super::standing::Standing;
use super::trim::{attribute, trim};
use super::{Claim, Found, Miss, Prover, Step, Task};
use crate::process::{Cancel, RunError};
use crate::source::{Bench, Copy, Edit, SourceError};

const MOST_CHANGES: usize = 4;
/// Each holds a compiler or a runtime.
const MOST_BENCHES: usize = 8;
/// A parent's turn is this many changes, and a bench has as many turns as this in a round.
const TURN: usize = 600;
const TURNS_FOR_TWO_BENCHES: usize = 3;
/// A parent's changes are tried again, behind another gate, this often.
const LAPS: usize = 3;
const DEAREST_ON_THE_FIRST_LAP: i32 = 16;
/// A first step has to be an ordinary slip: a strange edit can pass a stage by luck.
const DEAREST_FIRST_STEP: i32 = 12;

/// The program, or a candidate that did better than its parent.
struct Attempt {
    /// Indices into the search's changes.
    changes: Vec<usize>,
    cost: i32,
    standing: Standing,
    /// The changes that have been tried on top of it in this lap.
    tried: HashSet<usize>,
    lap: usize,
    turns: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    parent: usize,
    change: usize,
    cost: i32,
}

struct Search<'a> {
    task: &'a Task<'a>,
    changes: Vec<Change>,
    /// The lines of each change.
    lines: Vec<Vec<usize>>,
    attempts: Vec<Attempt>,
}

pub fn search(task: &Task, prove: Prover) -> Result<Result<Found, Miss>, SourceError> {
    let (source, deadline) = (&task.setup.source, Instant::now().checked_add(task.time));
    let benches = (0..task.jobs.min(MOST_BENCHES)).map(|_| Bench::new(&task.setup));
    let benches = benches.collect::<Result<Option<Vec<_>>, _>>()?;
    let (Some(mut benches), Some(phrases)) = (benches, source.language.phrasebook) else {
        return Ok(Err(Miss::CannotRunInBulk));
    };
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
    let mut changes = changes(source, phrases, &task.leads);
    changes.retain(|change| !change.overlaps(&Vec::from_iter(&task.given)));
    let lines_of =
        |change: &Change| change.edits.iter().map(|edit| line_of(source, edit)).collect();
    let lines = changes.iter().map(lines_of).collect();
    let mut search =
        Search { task, changes, lines, attempts: vec![Attempt::new(Vec::new(), 0, standing)] };

    while !is_late() {
        let candidates = search.next_round(benches.len());
        if candidates.is_empty() {
            return Ok(search.first_step(prove)?.ok_or(Miss::OutOfChanges));
        }
        for attempt in search.try_all(&candidates, &mut benches, in_time)? {
            if let Some(found) = search.finish(&attempt, &mut benches[0], prove)? {
                return Ok(Ok(found));
            } else if is_late() {
                break;
            }
        }
    }
    Ok(search.first_step(prove)?.ok_or(Miss::OutOfTime))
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

impl Attempt {
    fn new(changes: Vec<usize>, cost: i32, standing: Standing) -> Self {
        Self { changes, cost, standing, tried: HashSet::new(), lap: 0, turns: 0 }
    }
}

impl Search<'_> {
    fn edits_of(&self, changes: impl IntoIterator<Item = usize>) -> Vec<&Edit> {
        changes
            .into_iter()
            .flat_map(|index| &self.changes[index].edits)
            .chain(&self.task.given)
            .collect()
    }

    /// The best attempts take most of the turns, and the program itself is never left out for long.
    fn next_round(&mut self, benches: usize) -> Vec<Candidate> {
        let mut ranked = Vec::from_iter(0..self.attempts.len());
        ranked.sort_by_key(|&index| {
            let attempt = &self.attempts[index];
            let deletions =
                attempt.changes.iter().filter(|&&change| self.changes[change].takes_away);
            (
                Reverse(
                    attempt.standing.score - 100 * attempt.cost - 4000 * deletions.count() as i32,
                ),
                Reverse(attempt.standing.runs.len()),
            )
        });
        let mut candidates: Vec<Candidate> = Vec::new();
        for _ in 0..(TURNS_FOR_TWO_BENCHES * benches).div_ceil(2) {
            let is_open =
                |attempt: &Attempt| attempt.lap < LAPS && attempt.changes.len() < MOST_CHANGES;
            let wait = |(rank, &index): (usize, &usize)| {
                let attempt = &self.attempts[index];
                let rank = if index == 0 { rank.min(1) } else { rank };
                (3 * rank + 2 * attempt.turns + 8 * attempt.lap, index)
            };
            let open =
                ranked.iter().enumerate().filter(|&(_, &index)| is_open(&self.attempts[index]));
            let mut waits = Vec::from_iter(open.map(wait));
            waits.sort_unstable();
            let turn = waits
                .into_iter()
                .map(|(_, parent)| self.turn_of(parent, &candidates))
                .find(|turn| !turn.is_empty());
            candidates.extend(turn.unwrap_or_default());
        }
        candidates.sort_by_key(|candidate| candidate.cost);
        candidates
    }

    /// A parent's next changes that are not `planned` already.
    fn turn_of(&mut self, parent: usize, planned: &[Candidate]) -> Vec<Candidate> {
        let planned = HashSet::<usize>::from_iter(
            planned.iter().filter(|one| one.parent == parent).map(|one| one.change),
        );
        // What helped one attempt may well be for another slip than this one's.
        let helped = HashSet::<usize>::from_iter(
            self.attempts.iter().flat_map(|attempt| attempt.changes.iter().copied()),
        );
        let attempt = &self.attempts[parent];
        let (made, crash_line) =
            (self.edits_of(attempt.changes.iter().copied()), attempt.standing.crash_line());
        let is_new = |change: &usize| {
            !attempt.tried.contains(change)
                && (attempt.lap > 0 || self.changes[*change].cost <= DEAREST_ON_THE_FIRST_LAP)
                && !planned.contains(change)
                && !self.changes[*change].overlaps(&made)
        };
        let mut waiting = Vec::from_iter((0..self.changes.len()).filter(is_new));
        waiting.sort_by_key(|change| {
            let is_at_the_crash =
                crash_line.is_some_and(|line| self.lines[*change].contains(&line));
            self.changes[*change].cost
                - 5 * i32::from(is_at_the_crash)
                - 8 * i32::from(helped.contains(change))
        });
        let candidate = |change: usize| Candidate {
            parent,
            change,
            cost: attempt.cost + self.changes[change].cost,
        };
        let turn = Vec::from_iter(waiting.into_iter().take(TURN).map(candidate));
        let attempt = &mut self.attempts[parent];
        attempt.turns += 1;
        if turn.is_empty() && planned.is_empty() && attempt.lap < LAPS {
            attempt.lap += 1;
            // With so few failing cases there is no other gate.
            if attempt.standing.failures().nth(2).is_some() {
                attempt.tried.clear();
            }
            return if attempt.lap < LAPS { self.turn_of(parent, &[]) } else { Vec::new() };
        }
        turn
    }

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
                candidates.iter().filter(|one| one.change % count == index).copied(),
            );
            let mut better = Vec::new();
            unless_late(self.task, self.try_on(bench, &own, &cheapest, &mut better, cancel))
                .map(|_| better)
        });
        for candidate in candidates.iter().filter(|one| one.cost <= cheapest.load(Relaxed)) {
            self.attempts[candidate.parent].tried.insert(candidate.change);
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
        let changes_of =
            |one: &Candidate| [&self.attempts[one.parent].changes[..], &[one.change]].concat();
        let copies = Vec::from_iter(candidates.iter().map(|one| self.edits_of(changes_of(one))));
        // To delete code stops many a crash, and must not crowd out the changes that mend one.
        let mut sieves =
            Vec::from_iter(self.attempts.iter().map(|parent| {
                [(); 2].map(|()| Sieve::new(self.task, &parent.standing, parent.lap))
            }));
        let mut visit = |index: usize, copy: Copy| {
            let candidate = candidates[index];
            (self.task.progress)();
            if let Some(standing) = sieves[candidate.parent]
                [usize::from(self.changes[candidate.change].takes_away)]
            .sift(copy, &self.lines[candidate.change])?
            {
                if standing.passes_everything() {
                    cheapest.fetch_min(candidate.cost, Relaxed);
                }
                better.push(Attempt::new(changes_of(&candidate), candidate.cost, standing));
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
            if prove(&all_edits(&steps), Claim::PassesEverything)? {
                attribute(self.task, bench, &mut steps)?;
                return Ok(Some(Found { steps, claim: Claim::PassesEverything }));
            }
        }
        Ok(None)
    }

    fn steps_of(&self, attempt: &Attempt) -> Vec<Step> {
        let step = |&index: &usize| Step { edits: self.changes[index].edits.clone(), mends: 0 };
        attempt.changes.iter().map(step).collect()
    }

    /// The best attempt of which something can be proven, and which breaks nothing that worked.
    fn first_step(&self, prove: Prover) -> Result<Option<Found>, SourceError> {
        let program = &self.attempts[0].standing;
        let is_ordinary = |&index: &usize| {
            self.changes[index].cost <= DEAREST_FIRST_STEP && !self.changes[index].takes_away
        };
        let claim_of = |attempt: &Attempt| {
            let stages = attempt.standing.stages_passed(self.task);
            let keeps_all = attempt
                .standing
                .failures()
                .all(|index| program.failures().any(|known| known == index));
            match attempt.standing.mended & !program.mended {
                0 if stages > program.stages_passed(self.task)
                    && keeps_all
                    && self.task.milestones.is_empty() =>
                {
                    Some(Claim::PassesStage(stages - 1))
                }
                0 => None,
                mended => Some(Claim::Mends(mended)),
            }
        };
        let singles = self.attempts.iter().filter(|attempt| {
            attempt.changes.len() == 1 && attempt.changes.iter().all(is_ordinary)
        });
        let mut claims =
            Vec::from_iter(singles.filter_map(|attempt| Some((attempt, claim_of(attempt)?))));
        claims.sort_by_key(|(attempt, _)| (Reverse(attempt.standing.score), attempt.cost));
        for (attempt, claim) in claims.into_iter().take(2) {
            let mut steps = self.steps_of(attempt);
            if prove(&all_edits(&steps), claim)? {
                steps[0].mends = attempt.standing.mended;
                return Ok(Some(Found { steps, claim }));
            }
        }
        Ok(None)
    }
}

fn all_edits(steps: &[Step]) -> Vec<Edit> {
    steps.iter().flat_map(|step| step.edits.clone()).collect()
}
