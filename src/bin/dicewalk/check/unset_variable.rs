//! A C or C++ program can pass only because a variable that it never sets happens to hold 0. That
//! differs from one machine to the next, so the verdict stands, and the learner is warned.

use std::time::Duration;

use super::session::Session;
use super::{Notice, Warning};
use crate::judge::{Test, TestRun, Verdict};
use crate::process::{Cancel, Content, Program, RunError};
use crate::source::{CompilerWarning, Purpose, Source, SourceError};

const WITH_RUBBISH: Purpose = Purpose::FindingAnUnsetVariable;
/// Testing a variable takes a build, so only this many are tested.
const MOST_VARIABLES: usize = 6;
/// The tests that are run again are those that first took this long in all.
const TIME_FOR_THE_TESTS: Duration = Duration::from_millis(500);

enum Trial {
    Unknown,
    Fails(Box<Test>),
    Passes,
}

/// Warns if the program fails with rubbish in its local variables. A variable is named if setting
/// it to 0 makes the failed test pass again.
pub fn warning(
    session: &Session,
    source: &Source,
    program: &Program,
    runs: &[TestRun],
    compiler_warnings: &[CompilerWarning],
) -> Result<Option<Warning>, SourceError> {
    let variables = source.unset_variables(compiler_warnings);
    if variables.is_empty() {
        return Ok(None);
    }
    let try_out = |copy: &Source, purpose, tests: &[Test]| match session
        .build_copy(copy, program, purpose)?
    {
        Some(copy) => trial(session, &copy, tests),
        None => Ok(Trial::Unknown),
    };
    let Trial::Fails(test) = try_out(source, WITH_RUBBISH, &quick_tests(runs))? else {
        return Ok(None);
    };
    let (failed, mut zeroings) = ([*test], Vec::new());
    // A copy may fail for another reason, such as a file that it is not allowed to write.
    if !matches!(try_out(source, Purpose::Judging, &failed)?, Trial::Passes) {
        return Ok(None);
    }
    for variable in variables.into_iter().take(MOST_VARIABLES) {
        let zeroed = source.edited(zeroings.iter().chain([&variable.zeroing]).cloned());
        match try_out(&zeroed, WITH_RUBBISH, &failed)? {
            Trial::Unknown => {}
            // The program may need both this variable and a later one to be set.
            Trial::Fails(_) => zeroings.push(variable.zeroing),
            Trial::Passes => {
                let name = source.text()[variable.name.clone()].into();
                let place = source.place(variable.name);
                let notice = Notice::UnsetVariable(Some((name, place.line)));
                return Ok(Some(Warning { notice, places: vec![place] }));
            }
        }
    }
    Ok(Some(Notice::UnsetVariable(None).into()))
}

fn quick_tests(runs: &[TestRun]) -> Vec<Test> {
    let (mut tests, mut time) = (Vec::new(), Duration::ZERO);
    for run in runs {
        if time >= TIME_FOR_THE_TESTS {
            break;
        }
        time += run.outcome.time;
        tests.push(run.test.clone());
    }
    tests
}

fn trial(session: &Session, copy: &Program, tests: &[Test]) -> Result<Trial, SourceError> {
    let runner = |input: &Content, cancel: Cancel| copy.run(input, cancel);
    let runs = match session.judge(&runner).run_until(tests, |verdict| verdict != Verdict::Accepted)
    {
        // A copy can print what no checker was written for, and that must not undo the verdict.
        Err(RunError::Checker(..)) => return Ok(Trial::Unknown),
        runs => runs?,
    };
    // Filling a large array with rubbish at every call is slow, so a time-out proves nothing.
    Ok(match runs.into_iter().find(TestRun::has_failed) {
        Some(run) if run.verdict.breaks_a_limit() => Trial::Unknown,
        Some(run) => Trial::Fails(Box::new(run.test)),
        None => Trial::Passes,
    })
}
