//! Tests what the search claims of an edited source, built and run as any submission is.

use std::time::Duration;

use super::Findings;
use super::session::{Author, Session};
use crate::fix::{Claim, Hints, Mistakes};
use crate::judge::{Judge, Test, Verdict, same_lines};
use crate::process::{Cancel, Content, Ending, RunError};
use crate::source::{Source, SourceError};

pub fn holds(
    session: &Session,
    copy: &Source,
    claim: &Claim,
    hints: &Hints,
    findings: &dyn Findings,
) -> Result<bool, SourceError> {
    let Ok(program) = session.build_and_probe(copy, Author::Tool)?.program else {
        return Ok(false);
    };
    let runner = |input: &Content, cancel: Cancel| program.run(input, cancel);
    let judge = session.judge(&runner);
    Ok(match claim {
        Claim::PassesEverything => {
            let fixed = session.problem.tests().iter().cloned();
            passes(
                judge,
                fixed
                    .chain(session.more_tests())
                    .chain(session.problem.fresh_tests(session.cancel)?),
            )?
        }
        Claim::PassesStage(last) => passes(
            judge,
            hints.stages[..=*last].iter().flatten().map(|&test| hints.tests[test].clone()),
        )?,
        Claim::Mends(mended) => {
            behaves_as_predicted(judge, session.problem.tests(), mended, findings)?
        }
    })
}

fn passes(judge: Judge, tests: impl Iterator<Item = Test>) -> Result<bool, RunError> {
    match judge.judge(&[], Duration::MAX, tests) {
        // An edited copy can print what no checker was written for.
        Err(RunError::Checker(..)) => Ok(false),
        judged => Ok(judged?.0.verdict == Verdict::Accepted),
    }
}

/// On most of the tests, and on all for which something is predicted.
fn behaves_as_predicted(
    judge: Judge,
    tests: &[Test],
    mended: &Mistakes,
    findings: &dyn Findings,
) -> Result<bool, RunError> {
    let mut agreements = 0;
    for run in judge.run_until(tests, Verdict::breaks_a_limit)? {
        let Some(predicted) = findings.predicted_output(mended, &run.test) else { continue };
        if run.outcome.ending != Ending::Exited(0)
            || !same_lines(&run.outcome.stdout, predicted.as_bytes())
        {
            return Ok(false);
        }
        agreements += 1;
    }
    Ok(2 * agreements > tests.len())
}
