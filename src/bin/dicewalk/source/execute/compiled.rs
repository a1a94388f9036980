//! A compiled language's candidates, in as few builds as they allow. None is dropped: each comes
//! out as ready, as one that does not build, or as one that has to be built alone.

use std::collections::{BTreeSet, VecDeque};

use super::host::Host;
use super::schema::{Member, Rendered, Schema, Switching};
use super::sites::{Variant, split};
use super::{Budget, Executor, Exit, Job, Loading, Run, Setup};
use crate::process::Cancel;
use crate::source::{SourceError, file_paths};

/// A schema that fails with no line to blame is halved down to this. Halving further would take
/// as many builds as trying its members alone.
const FEWEST_TO_HALVE: usize = 8;

pub struct CompiledHost<'a> {
    setup: &'a Setup,
    switching: &'static Switching,
    host: Host<'a>,
    waiting: VecDeque<Schema>,
    /// The jobs whose outcome was settled by a complaint of the compiler's.
    settled: Vec<(usize, Loading)>,
    /// The schema that the host holds, its members that are still to run, and the present one's switches.
    rendered: Rendered,
    members: VecDeque<Member>,
    switches: String,
    /// The variants that did not build, so that none spoils a later batch.
    refused: BTreeSet<Variant>,
}

impl<'a> CompiledHost<'a> {
    pub fn new(
        setup: &'a Setup,
        switching: &'static Switching,
        cancel: Cancel,
    ) -> Result<Self, SourceError> {
        Ok(Self {
            setup,
            switching,
            host: Host::new(setup, cancel)?,
            waiting: VecDeque::new(),
            settled: Vec::new(),
            rendered: Rendered::default(),
            members: VecDeque::new(),
            switches: String::new(),
            refused: BTreeSet::new(),
        })
    }

    fn file(&mut self, job: Job) {
        if job.is_alone {
            let member = Member { id: job.id, variants: Vec::new() };
            return self.waiting.push_back(Schema {
                own_edits: Some(job.edits),
                common: Vec::new(),
                members: vec![member],
            });
        }
        let (common, variants) = split(&self.setup.source, &job.edits);
        if common.is_empty() && variants.iter().any(|variant| self.refused.contains(variant)) {
            return self.settled.push((job.id, Loading::DoesNotBuild));
        }
        let member = Member { id: job.id, variants };
        match self
            .waiting
            .iter_mut()
            .find(|schema| schema.own_edits.is_none() && schema.common == common)
        {
            Some(schema) => schema.members.push(member),
            None => {
                self.waiting.push_back(Schema { own_edits: None, common, members: vec![member] })
            }
        }
    }

    /// If it does not build, what is left of it waits again.
    fn build(&mut self, mut schema: Schema, cancel: Cancel) -> Result<(), SourceError> {
        let source = self.setup.source.edited(schema.own_edits.iter().flatten().cloned());
        let groundwork =
            [file_paths::as_on_a_judge(&source), (self.switching.groundwork)(&source)].concat();
        let (text, rendered) = schema.render(&source, self.switching, &groundwork);
        let Err(complaint) = self.host.load(text, cancel)? else {
            (self.rendered, self.members) = (rendered, schema.members.into());
            return Ok(());
        };

        let (blame, size_before) = (rendered.blame(&complaint), schema.members.len());
        schema.members.retain(|member| {
            let loading =
                if member.variants.iter().any(|variant| blame.sites.contains(&variant.site)) {
                    Loading::OnlyAlone
                } else if member.variants.iter().any(|variant| blame.variants.contains(variant)) {
                    Loading::DoesNotBuild
                } else {
                    return true;
                };
            self.settled.push((member.id, loading));
            false
        });
        // A common edit, such as a declaration, may bear on whether a variant builds.
        if schema.common.is_empty() {
            self.refused.extend(
                blame.variants.into_iter().filter(|variant| !blame.sites.contains(&variant.site)),
            );
        }

        if schema.members.len() < size_before {
            self.waiting.push_front(schema);
        } else if size_before >= FEWEST_TO_HALVE {
            // Java limits the size of a method, and blames no line for that.
            let later = schema.members.split_off(size_before / 2);
            self.waiting.push_front(Schema {
                own_edits: None,
                common: schema.common.clone(),
                members: later,
            });
            self.waiting.push_front(schema);
        } else {
            let loading =
                if schema.own_edits.is_some() { Loading::DoesNotBuild } else { Loading::OnlyAlone };
            self.settled.extend(schema.members.iter().map(|member| (member.id, loading)));
        }
        Ok(())
    }
}

impl Executor for CompiledHost<'_> {
    fn begin(&mut self, jobs: Vec<Job>) {
        self.waiting.clear();
        self.settled.clear();
        self.members.clear();
        jobs.into_iter().for_each(|job| self.file(job));
    }

    fn load_next(
        &mut self,
        end: usize,
        cancel: Cancel,
    ) -> Result<Option<(usize, Loading)>, SourceError> {
        loop {
            if let Some(settled) = self.settled.pop() {
                return Ok(Some(settled));
            }
            if let Some(member) = self.members.pop_front().filter(|member| member.id < end) {
                self.switches = self.rendered.switches_for(&member);
                return Ok(Some((member.id, Loading::Ready)));
            }
            self.members.clear();
            let Some(mut schema) = self.waiting.pop_front() else { return Ok(None) };
            schema.members.retain(|member| member.id < end);
            if !schema.members.is_empty() {
                self.build(schema, cancel)?;
            }
        }
    }

    fn run(&mut self, input: &str, budget: Budget, cancel: Cancel) -> Result<Run, SourceError> {
        let mut run = self.host.run(&self.switches, input, budget, cancel)?;
        if let Exit::Crash(line) = &mut run.exit {
            *line = line.and_then(|line| self.rendered.source_line(line));
        }
        Ok(run)
    }
}
