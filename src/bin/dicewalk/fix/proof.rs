//! Tests a candidate that has passed every test of the search, on cases that it has never met.

use std::time::{Duration, Instant};

use super::baseline::budget_for_a_new_test;
use super::workers::Workers;
use super::{Claim, Task};
use crate::judge::Test;
use crate::source::{Edit, Mode, SourceError};

/// A slow program is tried on only as many new cases as fit into this.
const TIME_FOR_FRESH_TESTS: Duration = Duration::from_secs(20);

pub enum Proof {
    /// With the number of fresh tests that were passed.
    Holds(usize),
    /// With the test that it failed, if it got so far.
    Refuted(Option<Test>),
}

/// What the search needs of its caller, to be sure of anything.
pub trait Prover {
    /// Cases that neither the search nor an earlier proof has seen.
    fn fresh_tests(&self) -> Result<Vec<Test>, SourceError>;

    /// Judges an ordinary build with these edits and the given ones: on what the claim needs, on all
    /// of `more`, and on as many of `fresh` as it takes `time` to run.
    fn prove(
        &self,
        edits: &[Edit],
        claim: &Claim,
        more: &[Test],
        fresh: (&[Test], Duration),
    ) -> Result<Proof, SourceError>;
}

pub fn of_a_whole_fix(
    task: &Task,
    workers: &mut Workers,
    prover: &dyn Prover,
    edits: &[Edit],
) -> Result<Proof, SourceError> {
    let (fresh, started) = (prover.fresh_tests()?, Instant::now());
    let (mut more, mut passed_in_the_host) = (Vec::new(), 0);
    if workers.mode == Mode::Host && task.source.language.has_undefined_behaviour {
        // An optimised build may do something else, and is as quick to start as the host.
        more = [&task.hints.tests[..], &task.hints.validation_tests].concat();
    } else if workers.mode == Mode::Host && !fresh.is_empty() {
        // To start a runtime hundreds of times would take longer than the whole search.
        workers.visit_each(task, &[edits.to_vec()], |_, tester| {
            for test in &fresh {
                let is_late = started.elapsed() > TIME_FOR_FRESH_TESTS;
                if is_late || !tester.passes(test, budget_for_a_new_test(test))? {
                    break;
                }
                passed_in_the_host += 1;
            }
            Ok(usize::MAX)
        })?;
    }
    let time_left = TIME_FOR_FRESH_TESTS.saturating_sub(started.elapsed());
    let rest = (&fresh[passed_in_the_host..], time_left);
    Ok(match prover.prove(edits, &Claim::PassesEverything, &more, rest)? {
        Proof::Holds(passed) => Proof::Holds(passed_in_the_host + passed),
        refuted => refuted,
    })
}

pub fn holds(prover: &dyn Prover, edits: &[Edit], claim: &Claim) -> Result<bool, SourceError> {
    Ok(matches!(prover.prove(edits, claim, &[], (&[], Duration::ZERO))?, Proof::Holds(_)))
}
