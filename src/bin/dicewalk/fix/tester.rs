//! Runs the candidate that an executor holds, on each test at most once.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::Task;
use super::fitness::{Fitness, TestResult};
use crate::judge::{Test, Verdict};
use crate::process::{Cancel, RunError};
use crate::source::{Budget, Edit, Executor, Exit, Job, Loading, Run, SourceError};

pub struct Tester<'a> {
    task: &'a Task<'a>,
    executor: &'a mut dyn Executor,
    /// There is one budget for each test.
    budgets: &'a [Budget],
    cancel: Cancel<'a>,
    results: BTreeMap<usize, TestResult>,
}

impl<'a> Tester<'a> {
    pub fn new(
        task: &'a Task,
        executor: &'a mut dyn Executor,
        budgets: &'a [Budget],
        cancel: Cancel<'a>,
    ) -> Self {
        Self { task, executor, budgets, cancel, results: BTreeMap::new() }
    }

    pub fn result(&mut self, index: usize) -> Result<&TestResult, SourceError> {
        let place = match self.results.entry(index) {
            Entry::Occupied(known) => return Ok(known.into_mut()),
            Entry::Vacant(place) => place,
        };
        let test = self.task.hints.test(index);
        let run = self.executor.run(test.input.loaded(), self.budgets[index], self.cancel)?;
        let is_right = self.task.is_right(test, &run)?;
        Ok(place.insert(TestResult::new(run, is_right, test.answer.loaded())))
    }

    pub fn passes(&mut self, test: &Test, budget: Budget) -> Result<bool, SourceError> {
        let run = self.executor.run(test.input.loaded(), budget, self.cancel)?;
        self.task.is_right(test, &run)
    }

    pub fn passes_everything(&mut self) -> Result<bool, SourceError> {
        let hints = &self.task.hints;
        // The later tests are the harder ones, and so refute soonest.
        for test in (0..hints.tests.len()).rev().chain(hints.tests.len()..hints.test_count()) {
            if test == hints.tests.len() {
                // A candidate that has come this far is finished even after the time is up.
                self.cancel = self.task.cancel;
            }
            if !self.result(test)?.is_right() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn fitness(&mut self) -> Result<Fitness, SourceError> {
        let hints = &self.task.hints;
        let (mut results, mut has_failed) = (Vec::new(), false);
        for test in 0..hints.test_count() {
            if has_failed && test >= hints.tests.len() {
                break;
            }
            let result = self.result(test)?.clone();
            has_failed |= !result.is_right();
            results.push(result);
        }
        Ok(Fitness::new(hints, results))
    }
}

impl Task<'_> {
    pub(super) fn is_right(&self, test: &Test, run: &Run) -> Result<bool, SourceError> {
        if run.exit != Exit::Normal {
            return Ok(false);
        }
        match self.comparer.compare(test, &run.stdout) {
            // A candidate can print what no checker was written for.
            Err(RunError::Checker(..)) => Ok(false),
            compared => Ok(compared?.verdict == Verdict::Accepted),
        }
    }

    /// The job for these edits and the given ones.
    pub(super) fn job(
        &self,
        id: usize,
        edits: impl IntoIterator<Item = Edit>,
        is_alone: bool,
    ) -> Job {
        Job { id, edits: edits.into_iter().chain(self.given.iter().cloned()).collect(), is_alone }
    }

    /// Loads the source with only the given edits, and says whether it builds.
    pub(super) fn load_unchanged(
        &self,
        executor: &mut dyn Executor,
        cancel: Cancel,
    ) -> Result<bool, SourceError> {
        for is_alone in [false, true] {
            executor.begin(vec![self.job(0, [], is_alone)]);
            if executor.load_next(1, cancel)? == Some((0, Loading::Ready)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
