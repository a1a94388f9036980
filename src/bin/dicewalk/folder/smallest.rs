//! Finds a smaller input on which a program fails in the same way: first by sizes, then as text.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::error::ignore_fault;
use super::{Folder, shrink};
use crate::inputs::shrink::Threshold;
use crate::inputs::{self, Recipe};
use crate::judge::{Origin, Subject, Test, TestRun};
use crate::process::{Cancel, Content, RunError};

/// The name of a test that shrinking has made.
pub const SHRUNK: &str = "smallest";
/// The text shrinker holds many copies of an input, so it gets none of more bytes than this.
const LARGEST_TEXT_TO_SHRINK: usize = 200_000;

impl Folder {
    /// Nothing is shrunk without a validator, or after a broken limit, where each try is slow. If a
    /// helper fails on a new input, only that input is lost, since the verdict is known.
    pub(super) fn shrink(
        &self,
        mut run: TestRun,
        Subject { judge, .. }: Subject,
        runs: &AtomicUsize,
    ) -> Result<(TestRun, Option<Threshold>), RunError> {
        let (oracle, verdict) = (&self.oracle, run.verdict);
        if oracle.validator.is_none() || oracle.references.is_empty() || verdict.breaks_a_limit() {
            return Ok((run, None));
        }
        let run_on = |input: &Content, origin: Origin, cancel: Cancel| {
            let made = oracle.test_of(SHRUNK.into(), origin, input, cancel);
            let Some(Ok(test)) = ignore_fault(made)? else { return Ok(None) };
            runs.fetch_add(1, Relaxed);
            let run = TestRun::new(&test, (judge.runner)(&test.input, cancel)?, self);
            ignore_fault(run.map_err(Into::into))
        };
        if let Some(case_writer) =
            self.case_writer(judge.cancel).filter(|_| !run.test.input.is_small())
        {
            let shrunk = case_writer.with_a_survey(|writer, survey| {
                let recipe = match self.recipe_of(&run.test) {
                    Some(recipe) => recipe,
                    None => inputs::shrink::replay_of(writer, survey, &run.test.input)?,
                };
                let run_on = |input: &Content| run_on(input, Origin::Corner, judge.cancel);
                inputs::shrink::shrink(writer, survey, (recipe, run.clone()), run_on)
            })?;
            match shrunk {
                Some((smaller, None)) => run = smaller,
                Some(found) => return Ok(found),
                None => {}
            }
        }
        if run.test.input.len() > LARGEST_TEXT_TO_SHRINK {
            return Ok((run, None));
        }
        // A shrunk input keeps its origin, so that it is validated as strictly as the original was.
        let origin = run.test.origin.clamp(Origin::Generated, Origin::Corner);
        let fails = |input: &str, cancel: Cancel| {
            run_on(&input.into(), origin, cancel)
                .map(|run| run.filter(|run| run.verdict == verdict))
        };
        let shrink = || Ok(shrink::shrink(run.clone(), fails, judge.jobs, judge.cancel)?);
        Ok((ignore_fault(oracle.working(judge.cancel, shrink))?.unwrap_or(run), None))
    }

    fn recipe_of(&self, test: &Test) -> Option<Recipe> {
        let large = self.large.lock().expect("no thread panics with the lock");
        large
            .values()
            .flatten()
            .find(|(made, _)| made == test)
            .and_then(|(_, recipe)| recipe.clone())
    }
}
