//! Makes a test of an input: the validator says whether it is legal, and the references answer it.

use std::path::PathBuf;

use super::error::ProblemError;
use super::helper::Helper;
use super::referee::Referee;
use crate::judge::{self, Comparer, Origin, Test, Verdict};
use crate::process::{Cancel, Content, Ending, Outcome, RunError};

/// An ICPC package's validator accepts with this status.
const ICPC_SUCCESS: Ending = Ending::Exited(42);

pub struct Oracle {
    /// The second, if there is one, confirms the first.
    pub references: Vec<Helper>,
    pub generators: Vec<Helper>,
    pub single_generators: Vec<Helper>,
    pub validator: Option<Helper>,
    pub referee: Referee,
}

pub enum Made {
    /// With the runs of the references that finished, each by its index.
    Test(Test, Vec<(usize, Outcome)>),
    /// This program failed, or found the input illegal.
    Dropped(PathBuf),
    /// The references give different answers.
    Disputed,
}

impl Oracle {
    /// The slowest to compile come first.
    pub fn helpers(&self) -> impl Iterator<Item = &Helper> {
        let with_testlib =
            self.validator.iter().chain(&self.referee.checker).chain(&self.generators);
        with_testlib.chain(&self.single_generators).chain(&self.references)
    }

    pub fn build(&self, jobs: usize, cancel: Cancel) -> Result<(), ProblemError> {
        let helpers = Vec::from_iter(self.helpers());
        let build = |helper: &&Helper, cancel: Cancel| helper.program(cancel).map(drop);
        judge::map_until(&helpers, jobs, cancel, build, |()| false).map(drop)
    }

    /// The generators take turns.
    pub fn generate(&self, seed: u64, cancel: Cancel) -> Result<Made, ProblemError> {
        let generator = &self.generators[(seed % self.generators.len() as u64) as usize];
        let name = format!("{} {seed}", generator.name());
        match self.printed_by(generator, &[seed.to_string().into()], cancel)? {
            Some(input) => self.test_of(name, Origin::Generated, &input, cancel),
            None => Ok(Made::Dropped(generator.path.clone())),
        }
    }

    pub fn printed_by(
        &self,
        generator: &Helper,
        arguments: &[std::ffi::OsString],
        cancel: Cancel,
    ) -> Result<Option<Content>, ProblemError> {
        let outcome = generator.program(cancel)?.run_with(arguments, &"".into(), cancel)?;
        Ok(outcome.has_output().then(|| Content::printed(&outcome.stdout)))
    }

    /// There has to be a reference.
    pub fn test_of(
        &self,
        name: String,
        origin: Origin,
        input: &Content,
        cancel: Cancel,
    ) -> Result<Made, ProblemError> {
        let Ok(input) = self.legal_form_of(input, cancel)? else {
            return Ok(Made::Dropped(self.validator.iter().map(|one| &one.path).collect()));
        };
        let first = self.references[0].program(cancel)?.run(&input, cancel)?;
        if first.ending != Ending::Exited(0) {
            return Ok(Made::Dropped(self.references[0].path.clone()));
        }
        let test = Test { name, origin, input, answer: Content::printed(&first.stdout) };
        let mut runs = vec![(0, first)];
        if let Some(reference) = self.references.get(1) {
            let second = reference.program(cancel)?.run(&test.input, cancel)?;
            // One that is only slower has nothing to say against the first.
            if !second.ending.is_a_stop() {
                if !self.is_right(&test, &second)? {
                    return Ok(Made::Disputed);
                }
                runs.push((1, second));
            }
        }
        Ok(Made::Test(test, runs))
    }

    pub fn is_right(&self, test: &Test, outcome: &Outcome) -> Result<bool, RunError> {
        Ok(outcome.ending == Ending::Exited(0)
            && self.referee.compare(test, &outcome.stdout)?.verdict == Verdict::Accepted)
    }

    /// The input as it is if the validator takes it so, or else without stray blanks, on which
    /// validators are stricter than people and generators. Failing both, the validator's run.
    pub fn legal_form_of(
        &self,
        input: &Content,
        cancel: Cancel,
    ) -> Result<Result<Content, Outcome>, ProblemError> {
        let Some(validator) = &self.validator else { return Ok(Ok(input.clone())) };
        let is_of_a_package =
            validator.path.parent().is_some_and(|folder| folder.ends_with("input_validators"));
        let success = if is_of_a_package { ICPC_SUCCESS } else { Ending::Exited(0) };
        let validated = |form: Content| {
            let outcome = validator.program(cancel)?.run(&form, cancel)?;
            Ok(if outcome.ending == success { Ok(form) } else { Err(outcome) })
        };
        let as_it_is = validated(input.clone())?;
        if as_it_is.is_ok() || !input.is_in_memory() || tidied(input.text()) == input.text() {
            return Ok(as_it_is);
        }
        validated(tidied(input.text()).into())
    }
}

fn tidied(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
