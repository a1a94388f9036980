//! Runs thousands of edited copies of one source, at a small part of the cost of building and
//! starting each.
//!
//! They run in a [`host`] process that stays. It compiles a script's copies one by one; in a
//! compiled language, a whole batch of copies becomes one [`switched`] program.
//!
//! What a copy does here is only a guide: it is built in another way than a judge would build it.

pub(super) mod host;
pub(super) mod switched;
mod units;

use std::collections::BTreeSet;
use std::time::Duration;

use super::newer_syntax::Version;
use super::{Edit, Mending, Source, SourceError};
use crate::process::{Cancel, Limits};
use host::{Host, Launcher};
use switched::{Switchboard, Switching};
use units::Variant;

/// A batch may be built this often, each time without the copies that the errors point to.
const MOST_ATTEMPTS: usize = 5;

/// How a language runs in bulk.
pub(super) struct Bulk {
    pub launcher: fn(&Source, Cancel) -> Result<Launcher, SourceError>,
    pub switching: Option<Switching>,
    /// The first version that can run the host.
    pub oldest_toolchain: Version,
}

impl Mending {
    /// If the toolchain is too old for the host: the major version that it takes, and the one found.
    pub fn lacks_a_toolchain(
        &self,
        source: &Source,
        cancel: Cancel,
    ) -> Result<Option<(u32, String)>, SourceError> {
        let (toolchain, oldest) = (source.language.tool.find(cancel)?, self.bulk.oldest_toolchain);
        let is_too_old = toolchain.number().is_some_and(|number| number < oldest);
        Ok(is_too_old.then(|| (oldest[0], toolchain.version.clone())))
    }
}

pub struct Setup {
    pub source: Source,
    pub mending: &'static Mending,
    pub limits: Limits,
    pub compile_time: Duration,
    /// The relative paths that get a copy of each input.
    pub input_files: Vec<String>,
}

/// What a copy did on one input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    pub stdout: Vec<u8>,
    /// If it did not end well: at which line, or else 0.
    pub crash: Option<usize>,
}

impl Run {
    /// It hung, flooded, or took its host with it.
    pub(super) const STOPPED: Self = Self { stdout: Vec::new(), crash: Some(0) };
}

/// Runs one copy on an input.
pub type Copy<'a> = &'a mut dyn FnMut(&str) -> Result<Run, SourceError>;

/// Is given each copy that builds, with its index.
pub type Visitor<'a> = &'a mut dyn FnMut(usize, Copy) -> Result<(), SourceError>;

/// One core's worth of running.
pub struct Bench<'a> {
    source: &'a Source,
    host: Host<'a>,
    switching: Option<&'static Switching>,
    /// The variants that did not build, so that none spoils a later batch.
    refused: BTreeSet<Variant>,
}

impl<'a> Bench<'a> {
    pub fn new(setup: &'a Setup, cancel: Cancel) -> Result<Self, SourceError> {
        let Setup { source, mending: Mending { bulk, .. }, .. } = setup;
        let host = Host::new(setup, (bulk.launcher)(source, cancel)?)?;
        Ok(Self { source, host, switching: bulk.switching.as_ref(), refused: BTreeSet::new() })
    }

    /// Whether its first copy costs much more than the rest.
    pub fn is_slow_to_start(&self) -> bool {
        self.host.outlives_its_programs()
    }

    /// Visits the copies that are still wanted when their turn comes, roughly in order.
    pub fn each(
        &mut self,
        copies: &[Vec<&Edit>],
        is_wanted: &dyn Fn(usize) -> bool,
        visit: Visitor,
        cancel: Cancel,
    ) -> Result<(), SourceError> {
        let text = self.source.text();
        let Some(switching) = self.switching else {
            for (index, edits) in copies.iter().enumerate().filter(|&(index, _)| is_wanted(index)) {
                let edited = Edit::apply(edits.iter().copied(), text, 0..text.len());
                if self.host.load(edited, cancel)?.is_none() {
                    visit(index, &mut |input| self.host.run("", input, cancel))?;
                }
            }
            return Ok(());
        };
        let mut waiting = Switchboard::for_all(self.source, switching, copies, &self.refused);
        waiting.reverse();
        while let Some(mut board) = waiting.pop() {
            if !board.copies().any(|(index, _)| is_wanted(index)) {
                continue;
            }
            if !self.build(&mut board, cancel)? {
                // Java limits the size of a method, and blames no line for that.
                waiting.extend(board.halves().into_iter().flatten());
                continue;
            }
            for (index, switches) in board.copies().filter(|&(index, _)| is_wanted(index)) {
                visit(index, &mut |input| {
                    let run = self.host.run(&switches, input, cancel)?;
                    Ok(Run { crash: run.crash.map(|line| board.own_line(line)), ..run })
                })?;
            }
        }
        Ok(())
    }

    fn build(&mut self, board: &mut Switchboard, cancel: Cancel) -> Result<bool, SourceError> {
        for _ in 0..MOST_ATTEMPTS {
            let Some(complaint) = self.host.load(board.render(), cancel)? else {
                return Ok(true);
            };
            let blamed = board.drop_those_blamed(&complaint);
            if blamed.is_empty() || board.copies().next().is_none() {
                break;
            }
            self.refused.extend(blamed.into_iter().filter(|_| board.is_of_the_plain_source()));
        }
        Ok(false)
    }
}
