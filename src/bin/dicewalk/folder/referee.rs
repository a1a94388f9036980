//! Says whether an output is right: by the problem's checker if it has one, or else by its text.

use std::collections::HashMap;
use std::fs;
use std::sync::Mutex;

use super::comparison::Comparison;
use super::error::{Fault, ProblemError};
use super::helper::Helper;
use crate::judge::{Compared, Comparer, Difference, Test, Verdict, same_lines};
use crate::process::{Cancel, Content, Ending, RunError};
use crate::source::SourceError;

/// The status by which a checker that uses testlib says that it, or the answer, is at fault.
const TESTLIB_FAILURE: Ending = Ending::Exited(3);

/// In bytes.
const LONGEST_KEPT_OUTPUT: usize = 1024;
const MOST_RULINGS: usize = 20_000;

pub struct Referee {
    pub comparison: Comparison,
    pub checker: Option<Helper>,
    /// A checker runs inside a comparison, which has no token of its own.
    pub interrupt: Cancel<'static>,
    /// What the checker has said of an input and an output. Most candidates for a fix print the same.
    pub rulings: Mutex<HashMap<(Content, Vec<u8>), Compared>>,
}

impl Comparer for Referee {
    fn compare(&self, test: &Test, output: &[u8]) -> Result<Compared, RunError> {
        let answer = test.answer.bytes()?;
        match &self.checker {
            None => Ok(self.comparison.compare(output, &answer)),
            Some(_) if same_lines(output, &answer) => Ok(Verdict::Accepted.into()),
            Some(checker) if output.len() > LONGEST_KEPT_OUTPUT => self.ask(checker, test, output),
            Some(checker) => self.ask_once(checker, test, output),
        }
    }
}

impl Referee {
    /// Makes sure that the checker runs, and that it accepts what is surely right.
    pub fn try_the_checker(&self, test: &Test) -> Result<(), ProblemError> {
        let Some(checker) = &self.checker else { return Ok(()) };
        if self.ask(checker, test, &test.answer.bytes()?)?.verdict == Verdict::Accepted {
            return Ok(());
        }
        Err(ProblemError(checker.path.clone(), Fault::RefusesAnAnswer(test.name.clone())))
    }

    fn ask_once(&self, checker: &Helper, test: &Test, output: &[u8]) -> Result<Compared, RunError> {
        let rulings = || self.rulings.lock().expect("no thread panics with the lock");
        let question = (test.input.clone(), output.to_vec());
        if let Some(known) = rulings().get(&question) {
            return Ok(known.clone());
        }
        let ruling = self.ask(checker, test, output)?;
        if rulings().len() < MOST_RULINGS {
            rulings().insert(question, ruling.clone());
        }
        Ok(ruling)
    }

    fn ask(&self, checker: &Helper, test: &Test, output: &[u8]) -> Result<Compared, RunError> {
        let program = checker.program(self.interrupt).map_err(|error| match error.1 {
            Fault::Source(SourceError::Run(error)) => error,
            _ => unreachable!("the checker is built before any test is run"),
        })?;
        let folder = tempfile::tempdir_in(program.scratch.path()).map_err(RunError::Scratch)?;
        let paths = ["input", "output", "answer"].map(|name| folder.path().join(name));
        test.input.save_as(&paths[0])?;
        test.answer.save_as(&paths[2])?;
        // As testcase.ac does, since a strict checker would trip on a blank at a line's end.
        let lines = crate::judge::output_lines(output).flat_map(|line| [line, b"\n"]);
        fs::write(&paths[1], Vec::from_iter(lines).concat()).map_err(RunError::Scratch)?;

        let outcome =
            program.run_with(&paths.map(Into::into), &Content::from(""), self.interrupt)?;
        if checker.crashed_in(&outcome)
            || checker.uses_testlib() && outcome.ending == TESTLIB_FAILURE
        {
            return Err(RunError::Checker(checker.path.clone(), Box::new(outcome)));
        }
        if outcome.ending == Ending::Exited(0) {
            return Ok(Verdict::Accepted.into());
        }
        let said = format!("{}\n{}", outcome.stderr, String::from_utf8_lossy(&outcome.stdout));
        let remark = said.trim().lines().next().unwrap_or_default();
        Ok(Compared {
            verdict: Verdict::WrongAnswer,
            difference: Some(Difference::Checker(remark.into())),
        })
    }
}
