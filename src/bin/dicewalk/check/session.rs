//! Builds and runs for one check, and keeps count.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use dicewalk::Case;

use super::{Progress, Settings};
use crate::cases::Walk;
use crate::judge::{self, Trial, Verdict};
use crate::process::{Cancel, Limits, Outcome, Program, RunError};
use crate::source::{self, Built, Purpose, Quirk, Source, SourceError};

pub struct Session<'a> {
    pub settings: &'a Settings,
    pub cancel: Cancel<'a>,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    runs: AtomicUsize,
}

/// Who wrote the text that is built.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    Learner,
    Tool,
}

/// A case on which almost any attempt prints something: legal moves only, on a square map, from
/// its middle.
pub fn gentle_case(moves: usize) -> Case {
    Walk::on(moves as u64, (5, 5), (2, 2), 20).wander(moves, |_, to| to.is_some()).case()
}

impl<'a> Session<'a> {
    pub fn new(
        settings: &'a Settings,
        progress: &'a (dyn Fn(Progress) + Sync),
        cancel: Cancel<'a>,
    ) -> Self {
        Self { settings, cancel, progress, runs: AtomicUsize::new(0) }
    }

    pub fn runs(&self) -> usize {
        self.runs.load(Relaxed)
    }

    /// Only runs whose results are used are counted, so that the count does not depend on the jobs.
    pub fn count(&self, runs: usize) {
        self.runs.fetch_add(runs, Relaxed);
    }

    pub fn run(&self, program: &Program, input: &str, cancel: Cancel) -> Result<Outcome, RunError> {
        let outcome = program.run(input, cancel)?;
        (self.progress)(Progress::Ran);
        Ok(outcome)
    }

    /// The outcomes in order, up to the first that breaks a limit.
    pub fn run_each(&self, program: &Program, inputs: &[String]) -> Result<Vec<Outcome>, RunError> {
        let work = |input: &String, cancel: Cancel| self.run(program, input, cancel);
        let is_last = |outcome: &Outcome| outcome.ending.is_a_stop();
        judge::run_fairly(inputs, self.settings.jobs, self.cancel, work, |outcome| outcome, is_last)
            .inspect(|outcomes| self.count(outcomes.len()))
    }

    /// An edited copy of `program`'s source, to be run as `program` is. `None` if it does not build,
    /// or could do harm.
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
        let input_files = program.input_files.clone();
        Ok(built.program.ok().map(|copy| Program { input_files, is_confined: true, ..copy }))
    }

    /// With the build, the source and its helpers, if it needs any. One that compiles alone does not.
    pub fn build_with_what_it_needs(
        &self,
        source: &Source,
        limits: Limits,
    ) -> Result<(Built, Option<Source>), SourceError> {
        let alone = source
            .language
            .needs_main
            .then(|| self.build_and_probe(source, limits, Author::Learner))
            .transpose()?;
        let may_lack = alone.as_ref().is_none_or(|built| built.program.is_err());
        Ok(match (may_lack.then(|| source.with_helpers()).flatten(), alone) {
            (Some(helped), _) => {
                (self.build_and_probe(&helped, limits, Author::Learner)?, Some(helped))
            }
            (None, Some(built)) => (built, None),
            (None, None) => (self.build_and_probe(source, limits, Author::Learner)?, None),
        })
    }

    /// Builds the source, and finds out whether the input files that it names are really read.
    pub fn build_and_probe(
        &self,
        source: &Source,
        limits: Limits,
        author: Author,
    ) -> Result<Built, SourceError> {
        let mut built = source::build(
            source,
            limits,
            self.settings.compile_limit,
            Purpose::Judging,
            self.cancel,
        )?;
        let Ok(program) = &mut built.program else { return Ok(built) };
        program.is_confined = author == Author::Tool;
        if program.input_files.is_empty() {
            return Ok(built);
        }
        let case = gentle_case(9);
        let run = |program: &Program| {
            Trial::run(&|input, cancel| program.run(input, cancel), &case, self.cancel)
        };
        let with_files = run(program)?.outcome;
        let files = std::mem::take(&mut program.input_files);
        let without = run(program)?.outcome;
        // A program may use its files only if they exist, and then send its answer to one too.
        let is_better_without = Verdict::of(&without, &case.answer()) == Verdict::Accepted
            || without.has_output() && !with_files.has_output();
        if !is_better_without {
            program.input_files = files;
        }
        if is_better_without || without.has_output() && without.stdout == with_files.stdout {
            built.quirks.retain(|quirk| !matches!(quirk, Quirk::ReadsFile(_)));
        }
        Ok(built)
    }
}
