//! Builds and starts each candidate as the judge would. This is slow, but works for any program.

use std::vec;

use super::{Budget, Executor, Job, Loading, Run, Setup};
use crate::process::{Cancel, Program};
use crate::source::{Purpose, Source, SourceError, build};

pub struct Plain<'a> {
    setup: &'a Setup,
    jobs: vec::IntoIter<Job>,
    loaded: Option<(Source, Program)>,
}

impl<'a> Plain<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        Self { setup, jobs: vec::IntoIter::default(), loaded: None }
    }
}

impl Executor for Plain<'_> {
    fn begin(&mut self, jobs: Vec<Job>) {
        self.jobs = jobs.into_iter();
    }

    fn load_next(
        &mut self,
        end: usize,
        cancel: Cancel,
    ) -> Result<Option<(usize, Loading)>, SourceError> {
        let Some(job) = self.jobs.find(|job| job.id < end) else { return Ok(None) };
        let Setup { source, limits, compile_time, input_files, .. } = self.setup;
        let candidate = source.edited(job.edits);
        let Ok(program) =
            build(&candidate, *limits, *compile_time, Purpose::Judging, cancel)?.program
        else {
            return Ok(Some((job.id, Loading::DoesNotBuild)));
        };
        self.loaded = Some((
            candidate,
            Program { input_files: input_files.clone(), is_confined: true, ..program },
        ));
        Ok(Some((job.id, Loading::Ready)))
    }

    fn run(&mut self, input: &str, budget: Budget, cancel: Cancel) -> Result<Run, SourceError> {
        let Some((candidate, program)) = &mut self.loaded else { return Ok(Run::STOPPED) };
        program.limits.time = budget.time.min(self.setup.limits.time);
        program.most_output = budget.output_bytes as u64;
        Ok(Run::of(&program.run(&input.into(), cancel)?, candidate))
    }
}
