//! A switched program, built once for a batch and started for each run.

use std::time::Duration;

use crate::process::{Cancel, Ending, Program};
use crate::source::bulk::switched::Switching;
use crate::source::bulk::{Bulk, Engine, Run, Setup};
use crate::source::{Purpose, Source, SourceError, build};

pub const BULK: Bulk = Bulk {
    engine: |setup| Ok(Box::new(Native { setup: setup.clone(), program: None })),
    switching: Some(Switching {
        on: "dw_on",
        truth: "!!",
        groundwork: |_| Vec::new(),
        most_builds: 2,
    }),
};

pub const HEADER: [&str; 2] = ["switches.h", include_str!("switches.h")];

/// A missing `return` does harm only when optimised, so here it is made a trap.
pub const FLAGS: &[&str] = &[
    "-w",
    "-O0",
    "-pipe",
    "-fpermissive",
    "-Wno-narrowing",
    "-fsanitize=return",
    "-fsanitize-undefined-trap-on-error",
    "-include",
    HEADER[0],
];

pub const MSVC_FLAGS: &[&str] = &["-Od", "-TP", "-FI", HEADER[0]];

/// Without it, most of a run goes on loading the C++ library.
pub const STATIC: &[&str] = if cfg!(target_os = "macos") { &[] } else { &["-static"] };

struct Native {
    setup: Setup,
    program: Option<Program>,
}

impl Engine for Native {
    fn is_a_host(&self) -> bool {
        false
    }

    fn load(&mut self, text: &str, cancel: Cancel) -> Result<Option<String>, SourceError> {
        let Setup { source, limits, compile_time, input_files } = &self.setup;
        let source = Source::new(format!("main.{}", source.language.extension()).as_ref(), text)?;
        let built = build(&source, *limits, *compile_time, Purpose::Bulk, cancel)?;
        Ok(built.program.map_or_else(Some, |program| {
            let input_files = input_files.clone();
            self.program = Some(Program { input_files, most_output: 1 << 16, ..program });
            None
        }))
    }

    fn run(&mut self, switches: &str, input: &str, cancel: Cancel) -> Result<Run, SourceError> {
        let Some(program) = &mut self.program else { return Ok(Run::STOPPED) };
        let fuel = 100_000 + 1000 * input.len();
        program.variable = Some(("DICEWALK_SWITCHES", format!("{fuel},{switches}")));
        // Fuel ends almost every hang. This has to allow for a virus scanner's first look.
        program.limits.time = Duration::from_millis(if cfg!(windows) { 2000 } else { 400 });
        let outcome = program.run(input, cancel)?;
        Ok(Run {
            crash: (outcome.ending != Ending::Exited(0)).then_some(0),
            stdout: outcome.stdout,
        })
    }
}
