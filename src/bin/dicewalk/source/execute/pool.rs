//! Runs one script many times in long-lived hosts, since its runtime starts slower than it runs.

use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::host::Host;
use super::{Budget, Exit, Run, Setup};
use crate::process::{Cancel, MEGABYTE, Program};
use crate::source::{Edit, Source, SourceError};

const LOADING_TIME: Duration = Duration::from_secs(30);

pub struct HostPool {
    setup: Setup,
    /// Each idle host has the script loaded.
    idle: Mutex<Vec<Host>>,
}

impl HostPool {
    /// `None` unless the source is a script of one file. `program` is its ordinary build.
    pub fn of(source: &Source, program: &Program) -> Option<Self> {
        let is_a_lone_script = !source.language.is_compiled() && source.helpers().is_empty();
        let setup = Setup {
            source: source.clone(),
            support: source.language.repair.filter(|_| is_a_lone_script)?,
            limits: program.limits,
            compile_time: LOADING_TIME,
            input_files: program.input_files.clone(),
        };
        Some(Self { setup, idle: Mutex::default() })
    }

    /// Returns `None` if the run fails. Only an ordinary run shows whether the host is at fault.
    pub fn run(
        &self,
        argument: &str,
        input: &str,
        cancel: Cancel,
    ) -> Result<Option<Run>, SourceError> {
        let idle = self.idle().pop();
        let mut host = match idle {
            Some(host) => host,
            None => {
                let (mut host, text) = (Host::new(&self.setup, cancel)?, self.setup.source.text());
                if host
                    .load(Edit::apply(&host.as_on_a_judge, text, 0..text.len()), cancel)?
                    .is_err()
                {
                    return Ok(None);
                }
                host
            }
        };
        let budget = Budget { time: self.setup.limits.time, output_bytes: MEGABYTE as usize };
        let run = host.run(argument, input, budget, cancel)?;
        self.idle().push(host);
        Ok(Some(run).filter(|run| run.exit == Exit::Normal))
    }

    /// Ends the hosts. A later run starts others.
    pub fn release(&self) {
        self.idle().clear();
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Host>> {
        self.idle.lock().expect("no thread panics with the lock")
    }
}
