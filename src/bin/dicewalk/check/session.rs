//! Builds and runs programs for one check, and counts the runs.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Draw, Problem, Progress, Settings};
use crate::judge::{self, Judge, Origin, Runner, Test, TestRun, Verdict};
use crate::process::{Cancel, Content, Limits, Outcome, Program, RunError};
use crate::source::{self, Built, Obstacle, Purpose, Quirk, Source, SourceError};

pub struct Session<'a> {
    pub problem: &'a dyn Problem,
    pub settings: &'a Settings,
    pub limits: Limits,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    pub cancel: Cancel<'a>,
    runs: AtomicUsize,
    /// How many large tests there are, once that is known.
    large: AtomicUsize,
}

/// Who wrote the text that is built.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Learner,
    Tool,
}

impl<'a> Session<'a> {
    pub fn new(
        problem: &'a dyn Problem,
        settings: &'a Settings,
        limits: Limits,
        progress: &'a (dyn Fn(Progress) + Sync),
        cancel: Cancel<'a>,
    ) -> Self {
        Self {
            problem,
            settings,
            limits,
            progress,
            cancel,
            runs: AtomicUsize::new(0),
            large: AtomicUsize::new(0),
        }
    }

    pub fn judge<'b>(&'b self, runner: Runner<'b>) -> Judge<'b> {
        Judge { runner, comparer: self.problem, jobs: self.settings.jobs, cancel: self.cancel }
    }

    pub fn planned_tests(&self) -> usize {
        let asked_for = self.settings.own_tests.len() + self.settings.random as usize;
        self.problem.tests().judged.len() + asked_for + self.large.load(Relaxed)
    }

    /// Runs the large tests of one draw, up to the first run whose verdict `stops`.
    pub fn run_large_tests(
        &self,
        program: &mut Program,
        draw: u64,
        stops: fn(Verdict) -> bool,
    ) -> Result<Vec<TestRun>, RunError> {
        let tests = self.problem.draw(Draw::Large(draw), self.cancel)?;
        self.large.fetch_max(tests.len(), Relaxed);
        // The answers to large tests can be far longer than those to the judged ones.
        let longest = tests.iter().map(|test| test.answer.len() as u64).max().unwrap_or(0);
        program.most_output = self.problem.tests().most_output + 2 * longest;
        self.judge(&|input, cancel| self.run(program, input, cancel)).run_until(&tests, stops)
    }

    /// The user's own tests and the random ones, which are judged after the fixed tests.
    pub fn more_tests(&self) -> impl Iterator<Item = Test> {
        let Settings { own_tests, random, seed, .. } = self.settings;
        let seeds = (0..u64::from(*random)).map(|index| seed.wrapping_add(index));
        own_tests.iter().cloned().chain(
            seeds.flat_map(|seed| self.problem.draw(Draw::Seeded(seed), self.cancel)).flatten(),
        )
    }

    pub fn obstacles(&self, source: &Source) -> Vec<Obstacle> {
        let given =
            self.problem.tests().judged.iter().filter(|test| test.origin < Origin::Generated);
        let inputs = Vec::from_iter(given.map(|test| test.input.loaded()));
        source::obstacles(source, self.problem.pasted_samples(source), &inputs)
    }

    pub fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    /// Only runs whose results are used are counted, so that the count does not depend on the jobs.
    pub fn count(&self, runs: usize) {
        self.runs.fetch_add(runs, Relaxed);
    }

    pub fn run(
        &self,
        program: &Program,
        input: &Content,
        cancel: Cancel,
    ) -> Result<Outcome, RunError> {
        let outcome = program.run(input, cancel)?;
        (self.progress)(Progress::Ran);
        Ok(outcome)
    }

    /// Runs the program on each input, up to the first run that breaks a limit.
    pub fn run_each(
        &self,
        program: &Program,
        inputs: &[Content],
    ) -> Result<Vec<Outcome>, RunError> {
        let work = |input: &Content, cancel: Cancel| self.run(program, input, cancel);
        let is_last = |outcome: &Outcome| outcome.ending.is_a_limit();
        judge::run_with_retries(
            inputs,
            self.settings.jobs,
            self.cancel,
            work,
            |outcome| outcome,
            is_last,
        )
        .inspect(|outcomes| self.count(outcomes.len()))
    }

    /// Builds an edited copy, to be run as `program` is. The result is `None` if the copy does not
    /// build, or could do harm.
    pub fn build_copy(
        &self,
        copy: &Source,
        program: &Program,
        purpose: Purpose,
    ) -> Result<Option<Program>, SourceError> {
        let Some(copy) = copy.made_harmless() else { return Ok(None) };
        let built = source::build(
            &copy,
            program.limits,
            self.settings.compile_limit,
            purpose,
            self.cancel,
        )?;
        let (input_files, most_output) = (program.input_files.clone(), program.most_output);
        Ok(built.program.ok().map(|copy| Program {
            input_files,
            most_output,
            is_confined: true,
            ..copy
        }))
    }

    /// Also returns the changed source, if the build needed helpers or a newer standard.
    pub fn build_with_what_it_needs(
        &self,
        source: &Source,
    ) -> Result<(Built, Option<Source>), SourceError> {
        let build = |source: &Source| self.build_and_probe(source, Author::Learner);
        let alone = source.language.needs_main.then(|| build(source)).transpose()?;
        if alone.as_ref().is_some_and(|built| built.program.is_err())
            && self.problem.about().allows_newer_cpp
        {
            for newer in source.in_other_standards() {
                let built = build(&newer)?;
                if built.program.is_ok() {
                    return Ok((built, Some(newer)));
                }
            }
        }
        let may_lack = alone.as_ref().is_none_or(|built| built.program.is_err());
        Ok(match (may_lack.then(|| source.with_helpers()).flatten(), alone) {
            (Some(helped), _) => (build(&helped)?, Some(helped)),
            (None, Some(built)) => (built, None),
            (None, None) => (build(source)?, None),
        })
    }

    /// Builds the source, and finds out whether the input files that it names are really read.
    pub fn build_and_probe(&self, source: &Source, author: Author) -> Result<Built, SourceError> {
        let mut built = source::build(
            source,
            self.limits,
            self.settings.compile_limit,
            Purpose::Judging,
            self.cancel,
        )?;
        let Ok(program) = &mut built.program else { return Ok(built) };
        (program.is_confined, program.most_output) =
            (author == Author::Tool, self.problem.tests().most_output);
        if program.input_files.is_empty() {
            return Ok(built);
        }
        let Some(test) = self.problem.tests().easy.first() else { return Ok(built) };
        let run =
            |program: &Program| self.judge(&|input, cancel| program.run(input, cancel)).run(test);
        let with_files = run(program)?.outcome;
        let files = std::mem::take(&mut program.input_files);
        let without = run(program)?;
        let prints_without = without.outcome.has_output();
        // Some programs use files only if they exist, and then write their answer to a file too.
        let is_better_without = !without.has_failed() || prints_without && !with_files.has_output();
        if !is_better_without {
            program.input_files = files;
        }
        if is_better_without || prints_without && without.outcome.stdout == with_files.stdout {
            built.quirks.retain(|quirk| !matches!(quirk, Quirk::ReadsFile(_)));
        }
        Ok(built)
    }
}
