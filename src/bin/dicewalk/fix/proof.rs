//! Tests a candidate that has passed every test of the search, on cases that it has never met.

use std::time::Duration;

use super::baseline::budget_for_a_new_test;
use super::workers::Workers;
use super::{Claim, Task};
use crate::judge::Test;
use crate::source::{Edit, Mode, SourceError};

/// A slow program is tried on only as many new cases as fit into this much processor time.
const TIME_FOR_FRESH_TESTS: Duration = Duration::from_secs(40);

pub enum Proof {
    /// The number is how many fresh tests were passed.
    Holds(usize),
    /// This holds the failed test, unless the copy did not build or broke the checker.
    Refuted(Option<Test>),
}

/// The search's caller provides this, to prove a claim on an ordinary build.
pub trait Prover {
    /// Cases that neither the search nor an earlier proof has seen.
    fn fresh_tests(&self) -> Result<Vec<Test>, SourceError>;

    /// Judges an ordinary build with these edits and the given ones. It runs the tests that the
    /// claim needs, and as many of `fresh` as fit into `time`.
    fn prove(
        &self,
        edits: &[Edit],
        claim: &Claim,
        fresh: &[Test],
        time: Duration,
    ) -> Result<Proof, SourceError>;
}

pub fn of_a_whole_fix(
    task: &Task,
    workers: &mut Workers,
    prover: &dyn Prover,
    edits: &[Edit],
) -> Result<Proof, SourceError> {
    let (fresh, claim) = (prover.fresh_tests()?, Claim::PassesEverything);
    // An optimised C or C++ build may behave differently, and starts as quickly as the host.
    if workers.mode == Mode::Plain || task.source.language.has_undefined_behaviour {
        return prover.prove(edits, &claim, &fresh, TIME_FOR_FRESH_TESTS);
    }

    // Starting a runtime hundreds of times would take longer than the whole search.
    let (ordinary, passed) = std::thread::scope(|scope| {
        let in_the_host = scope.spawn(|| passed_in_the_host(task, workers, edits, &fresh));
        let ordinary = prover.prove(edits, &claim, &[], Duration::ZERO);
        (ordinary, in_the_host.join().expect("no worker panics"))
    });
    let passed = passed?;
    Ok(match ordinary? {
        Proof::Holds(_) if passed == fresh.len() => Proof::Holds(passed),
        Proof::Holds(_) => {
            match prover.prove(edits, &claim, &fresh[passed..], TIME_FOR_FRESH_TESTS)? {
                Proof::Holds(more) => Proof::Holds(passed + more),
                refuted => refuted,
            }
        }
        refuted => refuted,
    })
}

/// Counts the tests that the edited source passes in the host before its first failure.
fn passed_in_the_host(
    task: &Task,
    workers: &mut Workers,
    edits: &[Edit],
    tests: &[Test],
) -> Result<usize, SourceError> {
    let mut passed = 0;
    workers.visit_each(task, &[edits.to_vec()], |_, tester| {
        for test in tests {
            if !tester.passes(test, budget_for_a_new_test(test))? {
                break;
            }
            passed += 1;
        }
        Ok(usize::MAX)
    })?;
    Ok(passed)
}

pub fn holds(prover: &dyn Prover, edits: &[Edit], claim: &Claim) -> Result<bool, SourceError> {
    Ok(matches!(prover.prove(edits, claim, &[], Duration::ZERO)?, Proof::Holds(_)))
}
