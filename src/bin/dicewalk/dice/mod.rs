//! The built-in problem: a die that rolls over a map. All that is known of it is below this module,
//! but for its wording in `show` and its subcommands in `commands`.

mod answer_reader;
pub mod cases;
pub mod diagnose;
mod hints;
mod pasted_sample;
mod starters;
mod trial;

use std::sync::Arc;

pub use starters::starter;
pub use trial::Trial;

use cases::{Recipe, Walk, official, suite};
use diagnose::{Diagnosis, History, Observation};

use crate::check::{Explanation, Goal, Outputs, Problem, Reading, Subject};
use crate::judge::{Comparer, Lines, Test, Verdict, output_lines};
use crate::process::{Cancel, Limits, MEGABYTE, RunError};
use crate::source::{Obstacle, Source};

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
    fn compare(&self, test: &Test, output: &[u8]) -> Result<Verdict, RunError> {
        Lines.compare(test, output)
    }
}

impl Problem for Dice {
    fn limits(&self) -> Limits {
        Limits { time: official::TIME_LIMIT, memory: official::MEMORY_LIMIT_MB * MEGABYTE }
    }

    fn tests(&self) -> &[Test] {
        &self.tests
    }

    fn generate(&self, seed: u64, _: Cancel) -> Result<Option<Test>, RunError> {
        Ok(Some(cases::test_of(&format!("random-{seed}"), &Recipe::mixed(seed).case())))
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

fn explanation(diagnosis: Diagnosis, history: &History, subject: Subject) -> Explanation {
    let runs = history.runs() - subject.runs.len();
    Explanation { smallest: diagnosis.smallest.to_run(), runs, findings: Arc::new(diagnosis) }
}
