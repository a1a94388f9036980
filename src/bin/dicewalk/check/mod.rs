//! One submission in, one [`Report`] out: build, judge, diagnose. Nothing here prints.

mod notice;
mod report;

use std::ffi::OsString;
use std::time::Duration;

pub use notice::Notice;
pub use report::Report;

use crate::cases::{Named, Recipe, official, suite};
use crate::diagnose::{self, Lab};
use crate::judge;
use crate::process::{Cancel, Limits, MEGABYTE, Program};
use crate::source::{self, Built, Source, SourceError};

pub enum Submission {
    Source(Source),
    /// Any other program, run from the current folder.
    Command(Vec<OsString>),
}

pub struct Settings {
    /// These run once the suite has passed, and then `random` cases from `seed` on.
    pub own_cases: Vec<Named>,
    pub random: u32,
    pub seed: u64,
    /// A limit that is given is taken as it is, with no allowance for the language.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<u64>,
    pub compile_limit: Duration,
    pub jobs: usize,
    pub explain: bool,
}

/// What a check is doing, for whoever shows it.
pub enum Progress {
    Building,
    Judging {
        cases: usize,
    },
    Explaining,
    /// One more run of the program is over.
    Ran,
}

pub fn check(
    submission: &Submission,
    settings: &Settings,
    progress: &(dyn Fn(Progress) + Sync),
    cancel: Cancel,
) -> Result<Report, SourceError> {
    progress(Progress::Building);
    let limits = settings.limits(submission);
    let Built { program, quirks } = match submission {
        Submission::Source(source) => {
            source::build(source, limits, settings.compile_limit, cancel)?
        }
        Submission::Command(words) => {
            Built { program: Ok(Program::from_command(words, limits)?), quirks: Vec::new() }
        }
    };
    let (name, mut notices) =
        (submission.name(), Vec::from_iter(quirks.into_iter().map(Notice::Source)));
    let program = match program {
        Ok(program) => program,
        Err(complaint) => {
            return Ok(Report {
                name,
                limits,
                notices,
                judgement: Err(complaint),
                diagnosis: None,
            });
        }
    };
    let runner = |input: &str, cancel: Cancel| {
        program.run(input, cancel).inspect(|_| progress(Progress::Ran))
    };

    let suite = suite();
    progress(Progress::Judging {
        cases: suite.len() + settings.own_cases.len() + settings.random as usize,
    });
    let (judgement, trials) =
        judge::judge(&runner, &suite, settings.more_cases(), settings.jobs, cancel)?;

    let mut diagnosis = None;
    if let Some((_, failure)) = &judgement.failure {
        notices.extend(notice::about_output(failure, &trials));
        if settings.explain {
            progress(Progress::Explaining);
            let lab = Lab::new(&runner, trials, cancel);
            diagnosis = Some(diagnose::diagnose(lab, failure, notice::known(&notices))?);
        }
    }
    Ok(Report { name, limits, notices, judgement: Ok(judgement), diagnosis })
}

impl Submission {
    fn name(&self) -> String {
        match self {
            Self::Source(source) => source.name.clone(),
            Self::Command(words) => words.join(" ".as_ref()).display().to_string(),
        }
    }
}

impl Settings {
    fn limits(&self, submission: &Submission) -> Limits {
        let base =
            Limits { time: official::TIME_LIMIT, memory: official::MEMORY_LIMIT_MB * MEGABYTE };
        let usual = match submission {
            Submission::Source(source) => (source.language.allowance)(base),
            Submission::Command(_) => base,
        };
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            memory: self.memory_limit.unwrap_or(usual.memory),
        }
    }

    fn more_cases(&self) -> impl Iterator<Item = Named> {
        let random = (0..self.random).map(|index| {
            let seed = self.seed.wrapping_add(index.into());
            Named { name: format!("random-{seed}"), case: Recipe::mixed(seed).case() }
        });
        self.own_cases.iter().cloned().chain(random)
    }
}
