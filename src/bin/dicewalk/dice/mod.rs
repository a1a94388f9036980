//! The built-in problem: a die that rolls over a map. All that is known of it is below this module,
//! but for its wording in `show` and its subcommands in `commands`.

mod answer_reader;
pub mod cases;
pub mod diagnose;
mod foreign;
mod hints;
mod pasted_sample;
mod trial;
mod zeros;

use std::sync::Arc;

pub use trial::Trial;
pub use zeros::WhyZeros;

use cases::{Recipe, Walk, official, suite};
use diagnose::{Diagnosis, History, Observation};

use crate::check::{About, Explanation, Goal, Notice, Outputs, Problem, Reading, RunEach, Subject};
use crate::judge::{Compared, Comparer, Lines, Test, TestRun, output_lines};
use crate::process::{Cancel, Ending, Limits, MEGABYTE, Outcome, RunError};
use crate::source::{Language, Obstacle, Source};

/// Its number on Baekjoon.
pub const NUMBER: &str = "14499";
const FRESH_TESTS: u64 = 300;
/// Far from any seed that a user would type, and from those of the search.
const FRESH_SEED: u64 = 1 << 41;

pub struct Dice {
    tests: Vec<Test>,
}

impl Dice {
    pub fn new() -> Self {
        Self {
            tests: suite().iter().map(|named| cases::test_of(&named.name, &named.case)).collect(),
        }
    }
}

impl Comparer for Dice {
    fn compare(&self, test: &Test, output: &[u8]) -> Result<Compared, RunError> {
        Lines.compare(test, output)
    }
}

impl Problem for Dice {
    fn about(&self) -> About {
        let link = format!("https://www.acmicpc.net/problem/{NUMBER}");
        About {
            id: NUMBER.into(),
            title: Some("주사위 굴리기".into()),
            link: Some(link),
            is_built_in: true,
            has_a_replay: true,
            describes_its_tests: false,
            allows_newer_cpp: false,
            allows_pypy: false,
        }
    }

    fn most_output(&self) -> u64 {
        4 * MEGABYTE
    }

    fn limits(&self, language: Option<&Language>) -> Limits {
        let stated =
            Limits { time: official::TIME_LIMIT, memory: official::MEMORY_LIMIT_MB * MEGABYTE };
        language.map_or(stated, |language| language.limits(stated, true))
    }

    fn tests(&self) -> &[Test] {
        &self.tests
    }

    fn random_test(&self, seed: u64) -> Option<Test> {
        Some(cases::test_of(&format!("random-{seed}"), &Recipe::mixed(seed).case()))
    }

    fn can_make_tests(&self) -> bool {
        true
    }

    fn fresh_tests(&self, draw: u64, _: Cancel) -> Result<Vec<Test>, RunError> {
        let first = FRESH_SEED + draw * FRESH_TESTS;
        Ok((first..first + FRESH_TESTS).filter_map(|seed| self.random_test(seed)).collect())
    }

    /// Legal moves only, on a square map, from its middle.
    fn gentle_tests(&self) -> Vec<Test> {
        let walk = |moves: usize| {
            Walk::on(moves as u64, (5, 5), (2, 2), 20).wander(moves, |_, to| to.is_some()).case()
        };
        [9, 14].map(|moves| cases::test_of("gentle", &walk(moves))).into()
    }

    fn pasted_samples(&self, source: &Source) -> Vec<Obstacle> {
        Vec::from_iter(pasted_sample::sample_in_lists(source))
    }

    fn needs_no_diagnosis(&self, source: &Source, runs: &[TestRun]) -> Option<Notice> {
        foreign::notice(source, runs)
            .or_else(|| zeros::has_no_roll_yet(source, runs).then_some(Notice::NoRollYet))
    }

    fn expects_a_test_count(
        &self,
        runs: &[TestRun],
        run_each: RunEach,
    ) -> Result<Option<Notice>, RunError> {
        let lines_in = |test: &Test| test.answer.text().lines().count();
        // Such a program often heads its answer with a line `#1`.
        let has_every_line = |test: &Test, outcome: &Outcome| {
            let spare = output_lines(&outcome.stdout).count().checked_sub(lines_in(test));
            outcome.ending == Ending::Exited(0) && matches!(spare, Some(0 | 1))
        };
        let mut long =
            runs.iter().filter(|run| lines_in(&run.test) >= answer_reader::FEWEST_TELLING_LINES);
        if long.any(|run| has_every_line(&run.test, &run.outcome)) {
            return Ok(None);
        }
        let tests = self.gentle_tests();
        let fits = |prefix| -> Result<usize, RunError> {
            let outcomes =
                run_each(&Vec::from_iter(tests.iter().map(|test| test.input.after(prefix))))?;
            Ok(tests
                .iter()
                .zip(&outcomes)
                .filter(|(test, outcome)| has_every_line(test, outcome))
                .count())
        };
        let expects_one = fits("1\n")? == tests.len() && fits("")? == 0;
        Ok(expects_one.then_some(Notice::ExpectsATestCount(Some("N M x y K"))))
    }

    fn may_have_extra_output(&self, runs: &[TestRun]) -> bool {
        let outputs = Outputs {
            runs: runs.iter().map(|run| (&run.test, &run.outcome)).collect(),
            marked: None,
            has_one_print: false,
        };
        runs.iter().any(TestRun::has_failed) && !self.read_outputs(&outputs).warnings.is_empty()
    }

    fn could_be_an_answer(&self, line: &[u8]) -> bool {
        answer_reader::is_number(line)
    }

    fn read_outputs(&self, outputs: &Outputs) -> Reading {
        answer_reader::read(outputs)
    }

    /// An extra line may be a mistake of the rules, such as one printed for an ignored command.
    fn explain_extra_output(&self, subject: Subject) -> Result<Option<Explanation>, RunError> {
        let could_follow_a_rule = |line: &[u8]| {
            answer_reader::is_number(line) && line.len() <= 2
                || !line.iter().any(u8::is_ascii_digit)
        };
        if !subject
            .runs
            .iter()
            .flat_map(|run| output_lines(&run.outcome.stdout))
            .all(could_follow_a_rule)
        {
            return Ok(None);
        }
        let mut history = History::of(subject);
        Ok(diagnose::name(&mut history)?.map(|named| explanation(named, &history, subject)))
    }

    fn explain(&self, subject: Subject, goal: Goal) -> Result<Explanation, RunError> {
        let mut history = History::of(subject);
        let diagnosis = match goal {
            Goal::FindTheCause => diagnose::diagnose(&mut history)?,
            Goal::FindAnInput => {
                let mut located = diagnose::locate(&mut history)?;
                located.observations.push(Observation::RightBesidesExtraOutput);
                located
            }
        };
        Ok(explanation(diagnosis, &history, subject))
    }
}

fn explanation(mut diagnosis: Diagnosis, history: &History, subject: Subject) -> Explanation {
    diagnosis.why_zeros = subject.source.and_then(zeros::cause);
    let runs = history.runs() - subject.runs.len();
    Explanation { smallest: diagnosis.smallest.to_run(), runs, findings: Arc::new(diagnosis) }
}

#[test]
fn each_proof_draws_other_cases() {
    let [first, second] = [0, 1].map(|draw| Dice::new().fresh_tests(draw, Cancel::NEVER).unwrap());
    let is_new = |test: &&Test| first.iter().all(|old| old.input != test.input);
    assert!(second.iter().filter(is_new).count() > 250);
}
