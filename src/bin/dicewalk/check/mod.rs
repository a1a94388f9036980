//! One submission in, one [`Report`] out: build, judge, look past what is in the way, diagnose,
//! fix. Nothing here prints.

mod explain;
mod notice;
mod reading;
mod repair;
mod report;
mod session;
mod settings;
mod subject;

use std::ffi::OsString;

pub use notice::{Notice, Warning};
pub use reading::Extra;
pub use repair::{FRESH_CASES, Fix, NoFix, Reach, Repair};
pub use report::{CrashSite, Explanation, Report};
pub use settings::Settings;

use session::Session;

use crate::cases::suite;
use crate::judge::{self, Verdict};
use crate::process::{Cancel, Program};
use crate::source::{Built, Source, SourceError};

/// In bytes. Only its start is of use to a person.
const LONGEST_COMPLAINT: usize = 8192;

pub enum Submission {
    Source(Source),
    /// Any other program, run from the current folder.
    Command(Vec<OsString>),
}

/// What a check is doing, for whoever shows it.
pub enum Progress<'a> {
    Building,
    Judging {
        cases: usize,
    },
    /// The verdict is known, and the rest of the report is still to come.
    Judged(&'a Report),
    /// One more run of the program is over.
    Ran,
    /// All but the fix is known, and the search for one begins.
    Fixing(&'a Report),
    /// That many edited copies have been tried.
    Tried(usize),
}

pub fn check(
    submission: &Submission,
    settings: &Settings,
    progress: &(dyn Fn(Progress) + Sync),
    cancel: Cancel,
) -> Result<Report, SourceError> {
    progress(Progress::Building);
    let (limits, session) = (settings.limits(submission), Session::new(settings, progress, cancel));
    let (Built { program, quirks, compiler_warnings }, helped) = match submission {
        Submission::Source(source) => session.build_with_what_it_needs(source, limits)?,
        Submission::Command(words) => (Built::plain(Program::from_command(words, limits)?), None),
    };
    let source = helped.as_ref().or(submission.source());
    let suite = suite();
    let mut report = Report {
        name: submission.name(),
        language: source.map(|source| source.language),
        limits,
        planned_cases: suite.len() + settings.own_cases.len() + settings.random as usize,
        warnings: quirks.into_iter().map(|quirk| Warning::from(Notice::Source(quirk))).collect(),
        judgement: Err(String::new()),
        crashes: Vec::new(),
        endless_loop: None,
        explanation: None,
        repair: None,
    };
    let program = match program {
        Ok(program) => program,
        Err(mut complaint) => {
            complaint.truncate(complaint.floor_char_boundary(LONGEST_COMPLAINT));
            report.judgement = Err(complaint);
            progress(Progress::Judged(&report));
            return Ok(report);
        }
    };

    progress(Progress::Judging { cases: report.planned_cases });
    let runner = |input: &str, cancel: Cancel| session.run(&program, input, cancel);
    let (judgement, mut trials) =
        judge::judge(&runner, &suite, settings.more_cases(), settings.jobs, cancel)?;
    // It may have come after the suite, even on a case of the suite that had passed.
    if let Some((_, failure)) = &judgement.failure
        && trials.iter().all(|trial| trial.verdict == Verdict::Accepted)
    {
        trials.push(failure.clone());
    }
    report.judgement = Ok(judgement);
    progress(Progress::Judged(&report));

    if report.verdict() != Verdict::Accepted {
        let groundwork = explain::explain(&session, source, program, trials, &mut report)?;
        report.warnings.extend(
            source.into_iter().flat_map(|source| notice::of_compiler(source, &compiler_warnings)),
        );
        if let Some(source) = source.filter(|_| settings.explain && !settings.fix_time.is_zero()) {
            progress(Progress::Fixing(&report));
            report.repair = Some(repair::repair(&session, source, groundwork, &report)?);
        }
    }
    Ok(report)
}

impl Submission {
    fn name(&self) -> String {
        match self {
            Self::Source(source) => source.name.clone(),
            Self::Command(words) => words.join(" ".as_ref()).display().to_string(),
        }
    }

    pub fn source(&self) -> Option<&Source> {
        match self {
            Self::Source(source) => Some(source),
            Self::Command(_) => None,
        }
    }
}
