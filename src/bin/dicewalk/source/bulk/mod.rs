//! Runs thousands of edited copies of one source, at a small part of the cost of building and
//! starting each.
//!
//! A script is compiled and run inside a [`host`] process that stays. For a compiled language,
//! a whole batch of copies becomes one [`switched`] program.
//!
//! What a copy does here is only a guide: it is built in another way than a judge would build it.

pub(super) mod host;
pub(super) mod switched;

use std::time::Duration;

use super::{Edit, Source, SourceError};
use crate::process::{Cancel, Limits};
use switched::{Switchboard, Switching};

/// A batch may be built this often, each time without the copies that the errors point to.
const MOST_ATTEMPTS: usize = 5;

/// How a language runs in bulk.
pub(super) struct Bulk {
    pub engine: fn(&Setup) -> Result<Box<dyn Engine>, SourceError>,
    pub switching: Option<Switching>,
}

#[derive(Clone)]
pub struct Setup {
    pub source: Source,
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

/// Holds one program at a time.
pub(super) trait Engine: Send {
    /// If the text does not build, what the compiler said.
    fn load(&mut self, text: &str, cancel: Cancel) -> Result<Option<String>, SourceError>;

    fn run(&mut self, switches: &str, input: &str, cancel: Cancel) -> Result<Run, SourceError>;

    fn is_a_host(&self) -> bool;
}

/// Runs one copy on an input.
pub type Copy<'a> = &'a mut dyn FnMut(&str) -> Result<Run, SourceError>;

/// Is given each copy that builds, with its index.
pub type Visitor<'a> = &'a mut dyn FnMut(usize, Copy) -> Result<(), SourceError>;

/// One core's worth of running.
pub struct Bench<'a> {
    source: &'a Source,
    engine: Box<dyn Engine>,
    switching: Option<&'static Switching>,
}

impl<'a> Bench<'a> {
    /// `None` for a language that cannot run in bulk.
    pub fn new(setup: &'a Setup) -> Result<Option<Self>, SourceError> {
        let Some(bulk) = &setup.source.language.bulk else { return Ok(None) };
        let (engine, switching) = ((bulk.engine)(setup)?, bulk.switching.as_ref());
        Ok(Some(Self { source: &setup.source, engine, switching }))
    }

    /// Whether it keeps a process, which takes a while to start.
    pub fn has_a_host(&self) -> bool {
        self.engine.is_a_host()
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
                if self.engine.load(&edited, cancel)?.is_none() {
                    visit(index, &mut |input| self.engine.run("", input, cancel))?;
                }
            }
            return Ok(());
        };
        let mut waiting = Switchboard::for_all(self.source, switching, copies);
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
                    let run = self.engine.run(&switches, input, cancel)?;
                    Ok(Run { crash: run.crash.map(|line| board.own_line(line)), ..run })
                })?;
            }
        }
        Ok(())
    }

    fn build(&mut self, board: &mut Switchboard, cancel: Cancel) -> Result<bool, SourceError> {
        for _ in 0..MOST_ATTEMPTS {
            let Some(complaint) = self.engine.load(&board.render(), cancel)? else {
                return Ok(true);
            };
            if !board.drop_those_blamed(&complaint) {
                break;
            }
        }
        Ok(false)
    }
}
