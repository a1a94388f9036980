//! The attempts that did better than their parents, and whose turn it is to be built on.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::changes::Change;
use super::standing::Standing;
use super::{Step, Task};
use crate::source::Edit;

const MOST_CHANGES: usize = 4;
/// A parent's turn is this many changes.
const TURN: usize = 600;
/// In one round.
const TURNS_FOR_TWO_BENCHES: usize = 3;
/// A parent's changes are tried again, behind another gate, this often.
const LAPS: usize = 3;
const DEAREST_ON_THE_FIRST_LAP: i32 = 16;
const DEAREST_REVISION: i32 = 12;

/// The program, or a candidate that did better than its parent.
pub struct Attempt {
    /// Indices into the search's changes.
    pub changes: Vec<usize>,
    pub cost: i32,
    pub standing: Standing,
    /// What has been tried on top of it in this lap.
    pub tried: HashSet<Move>,
    pub lap: usize,
    turns: usize,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub parent: usize,
    pub with: Move,
    pub cost: i32,
}

/// A change, beside the parent's own or in place of one of them.
///
/// While other slips are in the way, a wrong edit of the right line often does best. So once they
/// are gone, that line is thought over again.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub change: usize,
    pub revises: Option<usize>,
}

/// The changes, and every attempt so far. The first is the program itself.
pub struct Frontier<'a> {
    pub task: &'a Task<'a>,
    pub changes: Vec<Change>,
    pub attempts: Vec<Attempt>,
}

impl Attempt {
    pub fn new(changes: Vec<usize>, cost: i32, standing: Standing) -> Self {
        Self { changes, cost, standing, tried: HashSet::new(), lap: 0, turns: 0 }
    }
}

impl Frontier<'_> {
    pub fn edits_of(&self, changes: impl IntoIterator<Item = usize>) -> Vec<&Edit> {
        changes
            .into_iter()
            .flat_map(|index| &self.changes[index].edits)
            .chain(&self.task.given)
            .collect()
    }

    /// The best attempts take most of the turns, and the program itself is never left out for long.
    pub fn next_round(&mut self, benches: usize) -> Vec<Candidate> {
        let mut ranked = Vec::from_iter(0..self.attempts.len());
        ranked.sort_by_key(|&index| Reverse(self.promise(&self.attempts[index])));
        let mut candidates: Vec<Candidate> = Vec::new();
        for _ in 0..(TURNS_FOR_TWO_BENCHES * benches).div_ceil(2) {
            let is_open = |attempt: &Attempt| attempt.lap < LAPS;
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

    pub fn changes_of(&self, Candidate { parent, with, .. }: Candidate) -> Vec<usize> {
        let kept = self.attempts[parent].changes.iter().filter(|&&own| Some(own) != with.revises);
        kept.copied().chain([with.change]).collect()
    }

    /// All that can be tried on top of an attempt in its present lap.
    fn moves_from(&self, attempt: &Attempt) -> Vec<Move> {
        // The alternatives to its last change have been weighed against it already.
        let earlier = attempt.changes.iter().rev().skip(1).copied().map(Some);
        let has_room = attempt.changes.len() < MOST_CHANGES;
        let mut moves = Vec::new();
        for revises in earlier.chain(has_room.then_some(None)) {
            let made =
                self.edits_of(attempt.changes.iter().copied().filter(|&own| Some(own) != revises));
            let fits = |&change: &usize| {
                let new = &self.changes[change];
                let is_worth_it = match revises {
                    Some(old) => {
                        old != change
                            && new.cost <= DEAREST_REVISION
                            && self.changes[old].lines.contains(&new.lines[0])
                    }
                    None => attempt.lap > 0 || new.cost <= DEAREST_ON_THE_FIRST_LAP,
                };
                is_worth_it && !new.overlaps(&made)
            };
            moves.extend(
                (0..self.changes.len()).filter(fits).map(|change| Move { change, revises }),
            );
        }
        moves
    }

    /// A parent's next moves that are not `planned` already.
    fn turn_of(&mut self, parent: usize, planned: &[Candidate]) -> Vec<Candidate> {
        let planned = HashSet::<Move>::from_iter(
            planned.iter().filter(|one| one.parent == parent).map(|one| one.with),
        );
        // What helped one attempt may well be for another slip than this one's.
        let helped = HashSet::<usize>::from_iter(
            self.attempts.iter().flat_map(|attempt| attempt.changes.iter().copied()),
        );
        let attempt = &self.attempts[parent];
        let crash_line = attempt.standing.crash_line();
        let mut waiting = self.moves_from(attempt);
        waiting.retain(|one| !attempt.tried.contains(one) && !planned.contains(one));
        waiting.sort_by_key(|&Move { change, revises }| {
            let is_at_the_crash =
                crash_line.is_some_and(|line| self.changes[change].lines.contains(&line));
            self.changes[change].cost
                - 2 * i32::from(revises.is_some())
                - 5 * i32::from(is_at_the_crash)
                - 8 * i32::from(helped.contains(&change))
        });
        let candidate = |with: Move| {
            let saved = with.revises.map_or(0, |old| self.changes[old].cost);
            Candidate { parent, with, cost: attempt.cost + self.changes[with.change].cost - saved }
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

    /// A strange edit or a deletion has to gain more than an everyday edit does.
    fn promise(&self, attempt: &Attempt) -> (i32, usize) {
        let deletions = attempt.changes.iter().filter(|&&change| self.changes[change].takes_away);
        let doubt = 100 * attempt.cost + 4000 * deletions.count() as i32;
        (attempt.standing.score - doubt, attempt.standing.runs.len())
    }

    pub fn steps_of(&self, attempt: &Attempt) -> Vec<Step> {
        let step = |&index: &usize| Step { edits: self.changes[index].edits.clone(), mends: 0 };
        attempt.changes.iter().map(step).collect()
    }
}
