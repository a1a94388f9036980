//! Chooses the cure of a slow program that is worth a proof, by running each on the failing test.

use std::time::Instant;

use super::session::{Author, Session};
use crate::fix::edits_of;
use crate::judge::{Test, TestRun, Verdict};
use crate::process::{Cancel, Content, RunError};
use crate::slow::{Cure, Cures};
use crate::source::{Source, SourceError};

/// A cure that changes the answers mostly shows it on this many small tests.
const SMALL_TESTS: usize = 12;

pub fn choose(
    session: &Session,
    source: &Source,
    cures: &Cures,
    failed: &Test,
) -> Result<Option<Cure>, SourceError> {
    let started = Instant::now();
    let small = session.problem.tests().judged.iter().filter(|test| test.input.is_small());
    let tests = Vec::from_iter(small.take(SMALL_TESTS).chain([failed]).cloned());
    for cure in cures.main.iter().take_while(|_| started.elapsed() < session.settings.fix_time) {
        let Some(alone) = last_run(session, source, cure, &tests)? else { continue };
        // A cure that uses over half of the limit here might break it on another large test.
        if 2 * alone.outcome.time > session.limits.time {
            let more = cures.faster_io.iter().filter(|part| part.kind != cure.parts[0].kind);
            let both =
                Cure { parts: cure.parts.iter().chain(more).cloned().collect(), ..cure.clone() };
            if both.parts.len() > cure.parts.len()
                && last_run(session, source, &both, &tests)?.is_some_and(|run| !run.has_failed())
            {
                return Ok(Some(both));
            }
        }
        if !alone.has_failed() {
            return Ok(Some(cure.clone()));
        }
    }
    Ok(None)
}

/// Runs a cured copy up to its first failure. The result is `None` if the copy does not build.
fn last_run(
    session: &Session,
    source: &Source,
    cure: &Cure,
    tests: &[Test],
) -> Result<Option<TestRun>, SourceError> {
    let copy = source.edited(edits_of(&cure.parts));
    let Ok(mut program) = session.build_and_probe(&copy, Author::Tool)?.program else {
        return Ok(None);
    };
    program.most_output += tests.iter().map(|test| 2 * test.answer.len() as u64).max().unwrap_or(0);
    let runner = |input: &Content, cancel: Cancel| session.run(&program, input, cancel);
    match session.judge(&runner).run_until(tests, |verdict| verdict != Verdict::Accepted) {
        // An edited copy can print what no checker was written for.
        Err(RunError::Checker(..)) => Ok(None),
        runs => Ok(runs?.pop()),
    }
}
