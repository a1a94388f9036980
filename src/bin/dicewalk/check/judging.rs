//! Judges one built program: on the small tests, then on the large ones, and under PyPy if need be.

use super::session::Session;
use super::{Notice, Progress};
use crate::judge::{Judgement, TestRun, Verdict};
use crate::process::{Cancel, Content, Ending, Program, RunError};
use crate::source::{self, Source};

/// A run within this share of the time limit, on either side, might end otherwise on another machine.
const NEAR: f64 = 0.3;

pub struct Judged {
    pub judgement: Judgement,
    pub runs: Vec<TestRun>,
    /// What there is to say of the program's speed.
    pub notices: Vec<Notice>,
}

pub fn judge(
    session: &Session,
    program: &mut Program,
    source: Option<&Source>,
) -> Result<Judged, RunError> {
    let mut judged = on_every_test(session, program)?;
    let too_slow =
        judged.judgement.failure.as_ref().filter(|run| run.verdict == Verdict::TimeLimit);
    let Some(test) = too_slow.map(|run| run.test.clone()) else {
        let is_near = judged.judgement.slowest > session.limits.time.mul_f64(1.0 - NEAR);
        judged.notices.extend(
            (is_near && judged.judgement.failure.is_none()).then_some(Notice::NearTheLimit),
        );
        return Ok(judged);
    };
    if session.problem.about().allows_pypy
        && source.is_some_and(|source| source.language.name == "Python")
    {
        match source::words_for_pypy(program, session.cancel)? {
            Some(words) => {
                let own_words = std::mem::replace(&mut program.words, words);
                let own_limits = program.limits;
                // Baekjoon gives PyPy this much more, for its compiler.
                program.limits = own_limits.memory_times(1, 96);
                let first =
                    session.judge(&|input, cancel| program.run(input, cancel)).run(&test)?;
                let again =
                    (!first.has_failed()).then(|| on_every_test(session, program)).transpose()?;
                (program.words, program.limits) = (own_words, own_limits);
                if let Some(passed) = again.filter(|again| again.judgement.failure.is_none()) {
                    return Ok(Judged { notices: vec![Notice::PassesUnderPypy], ..passed });
                }
            }
            // A program that hangs on a small input is not just slow.
            None if test.is_large() => judged.notices.push(Notice::MayPassUnderPypy),
            None => {}
        }
    }
    if test.is_large() && session.settings.explain {
        program.limits.time = session.limits.time.mul_f64(1.0 + NEAR);
        let ends_soon = program.run(&test.input, session.cancel)?.ending == Ending::Exited(0);
        program.limits.time = session.limits.time;
        judged.notices.extend(ends_soon.then_some(Notice::NearTheLimit));
    }
    Ok(judged)
}

fn on_every_test(session: &Session, program: &mut Program) -> Result<Judged, RunError> {
    let problem = session.problem;
    (session.progress)(Progress::Judging { cases: session.planned_tests() });
    let runner = |input: &Content, cancel: Cancel| session.run(program, input, cancel);
    let (mut judgement, mut runs) = session.judge(&runner).judge(
        problem.tests(),
        problem.time_for_generated_tests(),
        session.more_tests(),
    )?;
    if judgement.failure.is_none() {
        (session.progress)(Progress::JudgingLarge);
        let large = session.run_large_tests(program, 0, Verdict::breaks_a_limit)?;
        judgement.count(&large);
        runs.extend(large);
    }
    Ok(Judged { judgement, runs, notices: Vec::new() })
}
