//! `check`: once, on each save, or for a class.

mod archive;
mod class;
mod guard;
mod options;
mod pages;
mod problem;
mod saving;
mod submissions;
mod watch;

use std::process::ExitCode;

use class::Class;
pub use options::Options;

use super::own_cases::{self, OwnCase};
use super::{REJECTED, files, interrupt};
use crate::check::{self, Problem, Progress, Report, Settings, Submission};
use crate::folder::Layout;
use crate::judge::Verdict;
use crate::process::{self, Cancel, RunError};
use crate::show::failure::Failure;
use crate::show::report::Reader;
use crate::show::text::Locale;
use crate::show::{self, report};
use crate::source::{Source, SourceError};

struct Checker {
    options: Options,
    problem: Box<dyn Problem>,
    settings: Settings,
    reader: Reader,
}

pub fn run(mut options: Options, locale: Locale) -> Result<ExitCode, Failure> {
    options.sources = options.sources.iter().flat_map(|path| files::expanded(path)).collect();
    let layout = problem::layout(&options)?;
    // With another problem, the user's own cases are among its tests.
    let own_folder = options.tests.as_deref().filter(|_| layout.is_none());
    let own_cases = own_folder.map(own_cases::find).transpose()?.unwrap_or_default();
    let cancel = interrupt::cancel();
    process::prepare();
    let class = Class::of(&options, layout.as_ref())?;
    let tests = own_cases
        .iter()
        .flat_map(OwnCase::files)
        .chain(layout.iter().flat_map(Layout::files_in_use));
    guard::refuse_to_lose_a_file(&options, &class.files(), tests)?;
    let mut settings = options.settings(&own_cases, layout.is_none(), locale)?;
    let jobs = settings.jobs;
    settings.jobs /= class.at_once(jobs);
    if options.open && options.report.is_none() && !options.is_for_a_class() {
        options.report = Some(files::temporary_page()?);
    }
    if let ([path], false) = (&options.sources[..], options.is_for_a_class()) {
        // A name that was mistyped must not be watched, or wait for the problem's builds.
        Source::read(path)?;
    }
    let problem = problem::prepare(layout.as_ref(), &options, locale, cancel)
        .inspect_err(|why| saving::retire_the_page(&options, why, locale))?;
    let checker =
        Checker { reader: Reader { locale, reveal: options.reveal }, options, problem, settings };

    let status = match &checker.options.sources[..] {
        _ if checker.options.is_for_a_class() => checker.class(&class, jobs, cancel),
        [] => checker.one(&Submission::Command(checker.options.command.clone()), true, cancel),
        [path, ..] if checker.options.watch => watch::run(&checker, path, cancel),
        [path, ..] => checker.one(&Submission::Source(Source::read(path)?), true, cancel),
    };
    status.map(ExitCode::from)
}

impl Checker {
    /// Checks, tells and saves. The exit status is the verdict's.
    fn one(&self, submission: &Submission, may_open: bool, cancel: Cancel) -> Result<u8, Failure> {
        let report = self
            .check_aloud(submission, cancel)
            .inspect_err(|why| saving::retire_the_page(&self.options, why, self.reader.locale))?;
        self.save(&report, submission.source(), may_open)?;
        Ok(status_of(&report))
    }

    /// Prints each part of the report as soon as it is known.
    fn check_aloud(&self, submission: &Submission, cancel: Cancel) -> Result<Report, Failure> {
        let (reader, locale) = (self.reader, self.reader.locale);
        let meter = report::Meter::new(locale, self.settings.fix_time);
        let show_progress = |progress: Progress| {
            let text = match progress {
                Progress::Judged(report) => Some(report::headline(report, locale)),
                Progress::Fixing(report) => Some(report::details_before_the_fix(report, reader)),
                _ => None,
            };
            if let Some(text) = text.filter(|_| !self.options.json) {
                // If this cannot be written, the rest cannot either, and that is an error.
                let _ = meter.around(|| show::print_verdict(&text));
            }
            meter.show(progress);
        };
        let checked =
            check::check(submission, &*self.problem, &self.settings, &show_progress, cancel);
        drop(meter);
        if cancel.is_requested() {
            return Err(SourceError::Run(RunError::Cancelled).into());
        }
        let report = checked?;
        if self.options.json {
            return show::print_verdict(&report::json_line(&report, locale)).map(|()| report);
        }
        let rest = if report.repair.is_some() { report::fix } else { report::details };
        show::print_verdict(&rest(&report, reader))?;
        report::warn_of(&report, locale);
        Ok(report)
    }
}

fn status_of(report: &Report) -> u8 {
    if report.verdict() == Verdict::Accepted { 0 } else { REJECTED }
}
