//! With only a few given tests, many edits pass them by chance. This tells a likely one from those.
//!
//! The limits were set on a part of Codeflaws, whose held-out tests show which suggestions are wrong.

use itertools::Itertools;

use super::Mutation;
use super::schedule::{Candidate, RIVALS_WITHIN};

/// If so many edits pass, or edits at so many other places, the tests let nearly anything through.
const TOO_MANY_RIVALS: usize = 12;
const TOO_MANY_PLACES: usize = 3;
/// An edit of this cost needs more than [`FEW_TESTS`] behind it.
const FAR_FETCHED: i32 = 14;
const FEW_TESTS: usize = 2;
/// Code that a few tests can do without is mostly needed by some other test.
const DOUBT_OF_A_REMOVAL: i32 = 3;
/// The same edit in the places that look alike is preferred, if it costs no more than this extra.
const FOR_THE_LIKE_PLACES: i32 = 2;

/// The likeliest of the candidates that pass every test, unless it looks like a coincidence.
pub fn likeliest<'a>(
    plausible: &'a [Candidate],
    mutations: &[Mutation],
    tests: usize,
) -> Option<&'a Candidate> {
    let parts = |candidate: &Candidate| {
        Vec::from_iter(candidate.mutations.iter().map(|&one| &mutations[one]))
    };
    let doubt = |candidate: &Candidate| {
        let removals = parts(candidate).into_iter().filter(|part| part.may_hide_a_fault()).count();
        candidate.cost + DOUBT_OF_A_REMOVAL * removals as i32
    };
    let lines = |candidate: &Candidate| {
        Vec::from_iter(parts(candidate).into_iter().flat_map(|part| &part.lines))
    };
    let edits = |candidate: &Candidate| {
        Vec::from_iter(parts(candidate).into_iter().flat_map(|part| &part.edits))
    };

    let best = plausible.iter().min_by_key(|&candidate| (doubt(candidate), candidate))?;
    let is_a_rival = |other: &&Candidate| *other != best && other.cost <= best.cost + RIVALS_WITHIN;
    let rivals =
        Vec::from_iter(plausible.iter().filter(is_a_rival).unique_by(|other| &other.mutations));
    let is_elsewhere = |other: &Vec<&usize>| lines(best).iter().all(|line| !other.contains(line));
    let other_places =
        rivals.iter().map(|&other| lines(other)).filter(is_elsewhere).unique().count();
    if rivals.len() >= TOO_MANY_RIVALS
        || other_places >= TOO_MANY_PLACES
        || doubt(best) >= FAR_FETCHED && tests <= FEW_TESTS
    {
        return None;
    }

    // The tests may show a pasted slip at only one of its places.
    let repeats_it = |other: &&Candidate| {
        other.cost <= best.cost + FOR_THE_LIKE_PLACES
            && parts(other).iter().all(|part| !part.may_hide_a_fault())
            && edits(best).iter().all(|edit| edits(other).contains(edit))
    };
    rivals.into_iter().filter(repeats_it).max_by_key(|&other| edits(other).len()).or(Some(best))
}
