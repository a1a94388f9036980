//! `check`: once, on each save, or for a class.

mod archive;
mod class;
mod guard;
mod helper_files;
mod options;
mod pages;
mod problem;
mod saving;
mod submissions;
mod watch;

use std::process::ExitCode;
use std::sync::OnceLock;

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

struct Checker<'a> {
    options: &'a Options,
    problem: Box<dyn Problem>,
    class: Class,
    settings: Settings,
    reader: Reader,
}

pub fn run(mut options: Options, locale: Locale) -> Result<ExitCode, Failure> {
    options.sources = options.sources.iter().flat_map(|path| files::expanded(path)).collect();
    let cancel = interrupt::cancel();
    process::prepare();
    if options.open && options.report.is_none() && !options.is_for_a_class() {
        options.report = Some(files::temporary_page()?);
    }
    let problem_as_it_was = options.watch.then(|| watch::list_problem_files(&options));
    let checker = Checker::new(&options, locale, cancel)?;
    let once = |submission| checker.one(&submission, true, cancel).map(|report| status_of(&report));
    let status = match (&options.sources[..], problem_as_it_was) {
        _ if options.is_for_a_class() => checker.class(cancel),
        ([], _) => once(Submission::Command(options.command.clone())),
        ([path, ..], Some(seen)) => watch::run(checker, seen, path, cancel),
        ([path, ..], None) => once(Submission::Source(Source::read(path)?)),
    };
    status.map(ExitCode::from)
}

impl<'a> Checker<'a> {
    fn new(options: &'a Options, locale: Locale, cancel: Cancel<'static>) -> Result<Self, Failure> {
        let layout = problem::layout(options)?;
        // With another problem, the user's own cases are among its tests.
        let own_folder = options.tests.as_deref().filter(|_| layout.is_none());
        let own_cases = own_folder.map(own_cases::find).transpose()?.unwrap_or_default();
        let class = Class::of(options, layout.as_ref())?;
        let tests = own_cases
            .iter()
            .flat_map(OwnCase::files)
            .chain(layout.iter().flat_map(Layout::files_in_use));
        guard::refuse_unsafe_outputs(options, &class.files(), tests)?;
        let mut settings = options.settings(&own_cases, layout.is_none(), locale)?;
        settings.jobs /= class.at_once(options.jobs());
        if let ([path], false) = (&options.sources[..], options.is_for_a_class()) {
            // A name that was mistyped must not be watched, or wait for the problem's builds.
            Source::read(path)?;
        }
        let problem = problem::prepare(layout.as_ref(), options, locale, cancel)
            .inspect_err(|why| saving::replace_stale_page(options, why, locale))?;
        Ok(Self {
            options,
            problem,
            class,
            settings,
            reader: Reader { locale, reveal: options.reveal },
        })
    }

    /// Checks one program, prints its report, and writes the files that were asked for.
    fn one(
        &self,
        submission: &Submission,
        may_open: bool,
        cancel: Cancel,
    ) -> Result<Report, Failure> {
        let report = self
            .check_and_print(submission, cancel)
            .inspect_err(|why| saving::replace_stale_page(self.options, why, self.reader.locale))?;
        self.save(&report, submission.source(), may_open)?;
        Ok(report)
    }

    /// Prints the verdict at once, and the details after the search, because they begin with the
    /// fix. During the search, the diagnosis is shown above the progress bar.
    fn check_and_print(&self, submission: &Submission, cancel: Cancel) -> Result<Report, Failure> {
        let (reader, locale) = (self.reader, self.reader.locale);
        let (meter, diagnosis) =
            (report::Meter::new(locale, self.settings.fix_time), OnceLock::new());
        let show_progress = |progress: Progress| {
            match progress {
                _ if self.options.json => {}
                // A failed write is ignored here, since printing the details will fail too.
                Progress::Judged(report) => {
                    drop(meter.around(|| show::print_verdict(&report::headline(report, locale))))
                }
                Progress::Fixing(report) => {
                    meter.show_meanwhile(
                        diagnosis.get_or_init(|| report::details(report, reader)).clone(),
                    );
                }
                _ => {}
            }
            meter.show(progress);
        };
        let checked =
            check::check(submission, &*self.problem, &self.settings, &show_progress, cancel);
        drop(meter);
        if cancel.is_requested() {
            show::print_verdict(diagnosis.get().map_or("", String::as_str))?;
            return Err(SourceError::Run(RunError::Cancelled).into());
        }
        let report = checked?;
        if self.options.json {
            return show::print_verdict(&report::json_line(&report, locale)).map(|()| report);
        }
        show::print_verdict(&report::details(&report, reader))?;
        report::warn_of(&report, locale);
        Ok(report)
    }
}

fn status_of(report: &Report) -> u8 {
    if report.verdict() == Verdict::Accepted { 0 } else { REJECTED }
}
