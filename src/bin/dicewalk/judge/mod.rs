//! Cases and anything that runs in, a verdict out.

mod parallel;
mod verdict;

use std::time::Duration;

use dicewalk::Case;

pub use parallel::map_until;
pub use verdict::{Verdict, is_number, output_lines};

use crate::cases::replay::Replay;
use crate::cases::{Named, answer_text};
use crate::process::{Cancel, Ending, Outcome, RunError};

/// After the suite, cases are run this many at a time and then forgotten, to stay small.
pub const BATCH: usize = 200;

/// Runs a program once on an input. Several runs may go on at the same time.
pub type Runner<'a> = &'a (dyn Fn(&str, Cancel) -> Result<Outcome, RunError> + Sync);

/// One run of the program on one case.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub outcome: Outcome,
    pub verdict: Verdict,
}

impl Trial {
    pub fn run(runner: Runner, case: &Case, cancel: Cancel) -> Result<Self, RunError> {
        Ok(run_all(runner, &[case], 1, cancel, |_| true)?.remove(0))
    }

    pub fn new(case: &Case, mut outcome: Outcome) -> Self {
        let verdict = Verdict::of(&outcome, &case.answer());
        // Forty floods would add up. This leaves room for a debug line or two at each step.
        outcome.stdout.truncate(16 * 1024 + 128 * case.commands().len());
        outcome.stdout.shrink_to_fit();
        Self { case: case.clone(), outcome, verdict }
    }

    /// The step that should have printed the first line that is wrong or missing.
    pub fn first_unmatched_step(&self) -> Option<usize> {
        let mut actual = output_lines(&self.outcome.stdout);
        let mut wrong = |top: u8| actual.next() != Some(top.to_string().as_bytes());
        Replay::new(&self.case)
            .find(|frame| frame.step.output().is_some_and(&mut wrong))
            .map(|frame| frame.number)
    }

    /// Whether the output is right as far as it goes, and the run was cut off. What it printed
    /// after that may have been lost in a buffer.
    pub fn may_have_lost_output(&self) -> bool {
        let answer = answer_text(&self.case.answer());
        let printed = Vec::from_iter(output_lines(&self.outcome.stdout)).join(&b'\n');
        self.outcome.ending != Ending::Exited(0) && answer.as_bytes().starts_with(&printed)
    }
}

/// What is known of one program. Apart from time and memory, it does not depend on `jobs`.
#[derive(Default)]
pub struct Judgement {
    pub verdict: Verdict,
    /// How many cases were run, and how many of those were accepted.
    pub cases: usize,
    pub passed: usize,
    pub slowest: Duration,
    pub peak_memory: u64,
    /// The failure that decides the verdict, with its case's name.
    pub failure: Option<(String, Trial)>,
}

/// Runs the suite and, if that passes, `more` up to the first failure. Beside the judgement, it
/// gives every run on the suite.
///
/// A wrong answer or a crash is quick, so the suite goes on after one. A broken limit ends it.
pub fn judge(
    runner: Runner,
    suite: &[Named],
    mut more: impl Iterator<Item = Named>,
    jobs: usize,
    cancel: Cancel,
) -> Result<(Judgement, Vec<Trial>), RunError> {
    let run = |cases: &[Named], stops| {
        run_all(runner, &Vec::from_iter(cases.iter().map(|named| &named.case)), jobs, cancel, stops)
    };
    let trials = run(suite, Verdict::breaks_a_limit as fn(_) -> _)?;
    let mut judgement = Judgement::default();
    judgement.count(suite, &trials);
    while judgement.failure.is_none() {
        let batch: Vec<_> = more.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        judgement.count(&batch, &run(&batch, |verdict| verdict != Verdict::Accepted)?);
    }
    Ok((judgement, trials))
}

impl Judgement {
    fn count(&mut self, cases: &[Named], trials: &[Trial]) {
        for (named, trial) in cases.iter().zip(trials) {
            self.cases += 1;
            self.passed += usize::from(trial.verdict == Verdict::Accepted);
            self.slowest = self.slowest.max(trial.outcome.time);
            self.peak_memory = self.peak_memory.max(trial.outcome.peak_memory);
            // "The numbers are right" is said only if they are right in every case.
            let outranks = match self.verdict {
                Verdict::Accepted => trial.verdict != Verdict::Accepted,
                Verdict::PresentationError => trial.verdict > Verdict::PresentationError,
                _ => false,
            };
            if outranks {
                self.verdict = trial.verdict;
                self.failure = Some((named.name.clone(), trial.clone()));
            }
        }
    }
}

/// The trials in order, up to and including the first whose verdict `stops`.
pub fn run_all(
    runner: Runner,
    cases: &[&Case],
    jobs: usize,
    cancel: Cancel,
    stops: fn(Verdict) -> bool,
) -> Result<Vec<Trial>, RunError> {
    let work =
        |case: &&Case, cancel: Cancel| Ok(Trial::new(case, runner(&case.to_string(), cancel)?));
    run_fairly(cases, jobs, cancel, work, |trial| &trial.outcome, |trial| stops(trial.verdict))
}

/// Like [`map_until`], but a time-out has to happen again, with nothing else of ours running. A
/// virus scan can hold up a new program's first start for seconds.
pub fn run_fairly<T: Sync, R: Send>(
    items: &[T],
    jobs: usize,
    cancel: Cancel,
    run: impl Fn(&T, Cancel) -> Result<R, RunError> + Sync,
    outcome_of: fn(&R) -> &Outcome,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Result<Vec<R>, RunError> {
    let timed_out = |result: &R| outcome_of(result).ending == Ending::TimeLimit;
    let mut results: Vec<R> = Vec::new();
    while results.len() < items.len() && !results.last().is_some_and(&is_last) {
        let rest = &items[results.len()..];
        results.extend(map_until(rest, jobs, cancel, &run, |one| timed_out(one) || is_last(one))?);
        if results.pop_if(|last| timed_out(last)).is_some() {
            results.push(run(&items[results.len()], cancel)?);
        }
    }
    Ok(results)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cases::{answer_text, suite};

    fn judged(program: impl Fn(&Case) -> Outcome + Sync, more: &[Named]) -> Judgement {
        let runner = |input: &str, _: Cancel| Ok(program(&input.parse().unwrap()));
        judge(&runner, &suite(), more.iter().cloned(), 3, Cancel::NEVER).unwrap().0
    }

    fn right(case: &Case) -> Outcome {
        Outcome::printing(answer_text(&case.answer()))
    }

    #[test]
    fn more_cases_run_only_after_the_whole_suite_has_passed() {
        let all = judged(right, &suite());
        assert_eq!((all.verdict, all.passed), (Verdict::Accepted, 80));
        let silent = judged(|_| Outcome::printing(""), &suite());
        assert_eq!((silent.verdict, silent.cases, silent.passed), (Verdict::WrongAnswer, 40, 1));
    }

    #[test]
    fn a_broken_limit_ends_the_suite() {
        let hangs = |case: &Case| match case.answer()[..] {
            [] => Outcome { ending: Ending::TimeLimit, ..right(case) },
            _ => right(case),
        };
        let judgement = judged(hangs, &[]);
        assert_eq!((judgement.verdict, judgement.cases), (Verdict::TimeLimit, 6));
    }

    #[test]
    fn a_wrong_number_outranks_an_earlier_slip_of_layout() {
        let spaced =
            |case: &Case| Outcome::printing(answer_text(&case.answer()).replace('\n', " "));
        assert_eq!(judged(spaced, &[]).verdict, Verdict::PresentationError);
        let wrong_when_long = |case: &Case| {
            if case.commands().len() < 500 { spaced(case) } else { Outcome::printing("") }
        };
        assert_eq!(judged(wrong_when_long, &[]).verdict, Verdict::WrongAnswer);
    }

    #[test]
    fn cancelling_reaches_the_runner() {
        let runner = |_: &str, cancel: Cancel| {
            if cancel.is_requested() { Err(RunError::Cancelled) } else { Ok(Outcome::printing("")) }
        };
        let judged = judge(&runner, &suite(), std::iter::empty(), 2, Cancel::when(&|| true));
        assert!(matches!(judged, Err(RunError::Cancelled)));
    }
}
