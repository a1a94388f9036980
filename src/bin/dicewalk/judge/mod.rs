//! Cases and a runnable program in, a verdict out.

mod notice;
mod parallel;
mod tests_folder;
mod verdict;

use std::time::Duration;

use dicewalk::Case;
use indicatif::ProgressBar;

pub use notice::Notice;
pub use tests_folder::read_tests;
pub use verdict::{Verdict, is_number, output_lines};

use crate::generate::Named;
use crate::run::{Ending, Limits, Outcome, Program, RunError};

/// After the suite, cases are run this many at a time and then forgotten, to stay small.
const BATCH: usize = 200;

/// One run of the program on one case.
#[derive(Clone)]
pub struct Trial {
    pub case: Case,
    pub outcome: Outcome,
    pub verdict: Verdict,
}

impl Trial {
    pub fn run(
        program: &Program,
        case: &Case,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<Self, RunError> {
        let mut outcome = program.run(&case.to_string(), unwanted)?;
        let verdict = Verdict::of(&outcome, &case.answer());
        // Forty floods would add up. This leaves room for a debug line or two at each step.
        outcome.stdout.truncate(16 * 1024 + 128 * case.commands().len());
        outcome.stdout.shrink_to_fit();
        Ok(Self { case: case.clone(), outcome, verdict })
    }
}

/// What is known of one program. Apart from time and memory, it does not depend on `jobs`.
pub struct Judgement {
    pub verdict: Verdict,
    /// How many cases were run, and how many of those were accepted.
    pub cases: usize,
    pub passed: usize,
    pub slowest: Duration,
    pub peak_memory: u64,
    pub limits: Limits,
    /// The failure that decides the verdict, with its case's name.
    pub failure: Option<(String, Trial)>,
    /// Every run on the suite.
    pub trials: Vec<Trial>,
    pub notice: Option<Notice>,
}

/// Runs the suite and, if that passes, `more` up to the first failure.
///
/// A wrong answer or a crash is quick, so the suite goes on after one. A broken limit ends it.
pub fn judge(
    program: &Program,
    suite: &[Named],
    mut more: impl Iterator<Item = Named>,
    jobs: usize,
    progress: &ProgressBar,
) -> Result<Judgement, RunError> {
    let trials = run_all(program, suite, jobs, progress, Verdict::breaks_a_limit)?;
    let mut judgement = Judgement {
        verdict: Verdict::Accepted,
        cases: 0,
        passed: 0,
        slowest: Duration::ZERO,
        peak_memory: 0,
        limits: program.limits,
        failure: None,
        trials: Vec::new(),
        notice: None,
    };
    judgement.count(suite, &trials);
    while judgement.failure.is_none() {
        let batch: Vec<_> = more.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        let rejected = |verdict| verdict != Verdict::Accepted;
        judgement.count(&batch, &run_all(program, &batch, jobs, progress, rejected)?);
    }
    if let Some((_, failure)) = &judgement.failure {
        judgement.notice = notice::about_output(failure, &trials);
    }
    judgement.trials = trials;
    Ok(judgement)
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
fn run_all(
    program: &Program,
    cases: &[Named],
    jobs: usize,
    progress: &ProgressBar,
    stops: fn(Verdict) -> bool,
) -> Result<Vec<Trial>, RunError> {
    let run = |cases: &[Named], jobs| {
        let work = |named: &Named, unwanted: &dyn Fn() -> bool| {
            Trial::run(program, &named.case, unwanted).inspect(|_| progress.inc(1))
        };
        let is_last =
            |result: &Result<Trial, _>| result.as_ref().map_or(true, |trial| stops(trial.verdict));
        parallel::map_until(cases, jobs, work, is_last).into_iter().collect::<Result<Vec<_>, _>>()
    };
    let mut trials = run(cases, jobs)?;
    // With more jobs than cores, a time-out may be our own doing, so it is tried with fewer.
    if jobs > cores() && trials.pop_if(|last| last.outcome.ending == Ending::TimeLimit).is_some() {
        trials.extend(run(&cases[trials.len()..], cores())?);
    }
    Ok(trials)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
