//! With only a few tests, many edits pass by chance. This decides whether one can be trusted.
//!
//! A wrong suggestion mostly has a *rival*: another candidate that passes too, and costs little
//! more. The limits were set on a part of Codeflaws, whose held-out tests show which are wrong.

use itertools::Itertools;

use super::Mutation;
use super::schedule::{Candidate, RIVALS_WITHIN};

/// A rival is tolerated only if it is on the same line and costs over this much more.
const TOO_CLOSE: i32 = 2;
const TOO_MANY_RIVALS: usize = 3;
/// An edit that costs this much is mostly wrong, even with no rival.
const TOO_UNLIKELY: i32 = 15;
/// A removal costs extra, since code that a few tests can do without is mostly still needed.
const COST_OF_A_REMOVAL: i32 = 3;

/// The likeliest of the candidates that pass every test, unless it looks like a coincidence.
pub fn likeliest<'a>(plausible: &'a [Candidate], mutations: &[Mutation]) -> Option<&'a Candidate> {
    let parts = |candidate: &Candidate| {
        Vec::from_iter(candidate.mutations.iter().map(|&one| &mutations[one]))
    };
    let cost = |candidate: &Candidate| {
        let removals = parts(candidate).into_iter().filter(|part| part.may_hide_a_fault()).count();
        candidate.cost + COST_OF_A_REMOVAL * removals as i32
    };
    let lines = |candidate: &Candidate| {
        Vec::from_iter(parts(candidate).into_iter().flat_map(|part| &part.lines))
    };

    let best = plausible.iter().min_by_key(|&candidate| (cost(candidate), candidate))?;
    let is_a_rival = |other: &&Candidate| *other != best && other.cost <= best.cost + RIVALS_WITHIN;
    let rivals =
        Vec::from_iter(plausible.iter().filter(is_a_rival).unique_by(|other| &other.mutations));
    let casts_doubt = |rival: &&Candidate| {
        let is_elsewhere = lines(rival).iter().all(|line| !lines(best).contains(line));
        is_elsewhere || rival.cost <= best.cost + TOO_CLOSE
    };
    let is_a_coincidence = rivals.len() >= TOO_MANY_RIVALS
        || rivals.iter().any(casts_doubt)
        || cost(best) >= TOO_UNLIKELY;
    (!is_a_coincidence).then_some(best)
}
