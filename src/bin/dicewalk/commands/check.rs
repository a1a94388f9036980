use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use clap::value_parser;

use super::{REJECTED, UNABLE, files, own_cases};
use crate::check::{self, Progress, Report, Settings, Submission};
use crate::judge::{self, Verdict};
use crate::process::{self, Cancel, MEGABYTE, RunError};
use crate::show::failure::Failure;
use crate::show::report::{Reader, Reveal};
use crate::show::text::Locale;
use crate::show::{self, report, terminal};
use crate::source::{Language, Source, SourceError};

/// Judge a program offline, explain what is wrong with it, and find a fix
///
/// Builds and runs C, C++, Java, Python, JavaScript and Rust with the toolchains on PATH, or those
/// named by CC, CXX, JAVAC, JAVA, PYTHON, NODE and RUSTC.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  dicewalk check Main.java\n  dicewalk check dice.py --report why.html\n  dicewalk check class/*.py\n  \
    dicewalk check -- ruby dice.rb\n\n\
    This is not a sandbox: the program runs with your rights. Check only code that you trust."
)]
pub struct Options {
    /// The source files to judge; several give a summary table
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    sources: Vec<PathBuf>,

    /// Any other program, run from this folder
    #[arg(last = true)]
    command: Vec<OsString>,

    /// Also run your own cases: every *.in and input*.txt below this folder
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,

    /// Also run this many random cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    random: u32,

    /// The seed of the first random case
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,

    /// Time for each case [default: 2; Java 5; Python and JavaScript 8]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Memory for each case [default: 512; Java 1040; Python and JavaScript 1056]
    #[arg(long, value_name = "MB", value_parser = value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,

    /// Time for the compiler
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "30")]
    compile_limit: Duration,

    /// Cases to run at once [default: the number of cores]
    #[arg(short, long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    jobs: Option<u16>,

    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Write a page that replays the failing input, with your die beside the right one
    #[arg(long, value_name = "PAGE.html")]
    report: Option<PathBuf>,

    /// Write the corrected copy of the source to this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["command", "no_explain"])]
    save_fix: Option<PathBuf>,

    /// How much to tell, for those who want to find the rest themselves
    #[arg(long, value_name = "LEVEL", default_value = "fix")]
    reveal: Reveal,

    /// Time for the search for a fix; 0 turns it off
    #[arg(long, value_name = "SECONDS", value_parser = seconds_or_none, default_value = "20")]
    fix_time: Duration,

    /// Only judge: do not look for the cause, a smaller input or a fix
    #[arg(long)]
    no_explain: bool,

    /// Print one line of JSON for each program
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected seconds, such as 2 or 0.5")
}

fn seconds_or_none(text: &str) -> Result<Duration, &'static str> {
    if text.parse() == Ok(0.0) { Ok(Duration::ZERO) } else { seconds(text) }
}

pub fn run(options: &Options, locale: Locale) -> Result<ExitCode, Failure> {
    options.check_destination("--save", options.save.as_deref())?;
    options.check_destination("--report", options.report.as_deref())?;
    options.check_fix_destination()?;
    let reader = Reader { locale, reveal: options.reveal };
    let (settings, cancel) = (options.settings(locale)?, cancel_on_ctrl_c());
    process::prepare();

    let is_a_class = options.sources.len() > 1;
    let (mut reports, mut status) = (Vec::new(), 0);
    for submission in options.submissions() {
        let checked = submission.and_then(|submission| {
            let meter = report::Meter::new(locale, settings.fix_time);
            let show_progress = |progress: Progress| {
                let text = match progress {
                    Progress::Judged(report) => Some(report::headline(report, locale)),
                    Progress::Fixing(report) => {
                        Some(report::details_before_the_fix(report, reader))
                    }
                    _ => None,
                };
                if let Some(text) = text.filter(|_| !options.json) {
                    // If this cannot be written, the rest cannot either, and that is an error.
                    let _ = meter.around(|| show::print_verdict(&text));
                }
                meter.show(progress);
            };
            Ok((check::check(&submission, &settings, &show_progress, cancel)?, submission))
        });
        match checked {
            _ if cancel.is_requested() => return Err(SourceError::Run(RunError::Cancelled).into()),
            Ok((report, submission)) => {
                options.print(&report, is_a_class, reader)?;
                options.save(&report, submission.source(), reader)?;
                status =
                    status.max(if report.verdict() == Verdict::Accepted { 0 } else { REJECTED });
                reports.push(report);
            }
            // One missing file or toolchain does not hold up the rest of a class.
            Err(error) => {
                show::complain(locale, &error.into());
                status = UNABLE;
            }
        }
    }
    if is_a_class && !reports.is_empty() && !options.json {
        show::print_verdict(&report::summary(&reports, reader))?;
    }
    Ok(ExitCode::from(status))
}

/// Ctrl-C only raises a flag, so that programs are killed and scratch folders removed by the same
/// code as after any other run.
fn cancel_on_ctrl_c() -> Cancel<'static> {
    static PRESSED: AtomicBool = AtomicBool::new(false);
    // Without a handler, judging still works; only the clean-up after Ctrl-C is lost.
    let _ = ctrlc::set_handler(|| PRESSED.store(true, Relaxed));
    Cancel::when(&|| PRESSED.load(Relaxed))
}

impl Options {
    fn submissions(&self) -> impl Iterator<Item = Result<Submission, SourceError>> {
        let command =
            self.sources.is_empty().then(|| Ok(Submission::Command(self.command.clone())));
        self.sources.iter().map(|path| Source::read(path).map(Submission::Source)).chain(command)
    }

    fn settings(&self, locale: Locale) -> Result<Settings, Failure> {
        let own_cases = self.tests.as_deref().map(|folder| own_cases::read(folder, locale));
        let shows_a_fix = self.reveal >= Reveal::Line || self.json || self.save_fix.is_some();
        Ok(Settings {
            own_cases: own_cases.transpose()?.unwrap_or_default(),
            random: self.random,
            seed: self.seed,
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map(|limit| u64::from(limit) * MEGABYTE),
            compile_limit: self.compile_limit,
            jobs: self.jobs.map_or_else(judge::cores, usize::from),
            explain: !self.no_explain,
            fix_time: if shows_a_fix { self.fix_time } else { Duration::ZERO },
        })
    }

    /// `--save a.py b.py`, with the file name forgotten, must not cost anyone `a.py`.
    fn check_destination(&self, flag: &'static str, path: Option<&Path>) -> Result<(), Failure> {
        match path {
            Some(_) if self.sources.len() > 1 => Err(Failure::OneProgramOnly(flag)),
            Some(path)
                if fs::canonicalize(path).is_ok_and(|real| Language::of(&real).is_some()) =>
            {
                Err(Failure::WouldReplace(path.to_owned()))
            }
            _ => Ok(()),
        }
    }

    /// A corrected copy may take the place of an earlier one, but never of what it is made from.
    fn check_fix_destination(&self) -> Result<(), Failure> {
        match (&self.save_fix, &self.sources[..]) {
            (Some(_), [_, _, ..]) => Err(Failure::OneProgramOnly("--save-fix")),
            (copy, sources) => {
                files::refuse_to_replace(sources.first().map(AsRef::as_ref), copy.as_deref())
            }
        }
    }

    fn print(&self, report: &Report, one_of_many: bool, reader: Reader) -> Result<(), Failure> {
        let locale = reader.locale;
        if self.json {
            return show::print_verdict(&report::json_line(report, locale));
        }
        let rest = if report.repair.is_some() { report::fix } else { report::details };
        show::print_verdict(&rest(report, reader))?;
        let advice =
            report.warnings.iter().filter(|warning| !warning.notice.bears_on_the_verdict());
        advice.for_each(|warning| show::warn(locale, &locale.notice(&warning.notice)));
        show::print_verdict(if one_of_many { "\n" } else { "" })
    }

    fn save(
        &self,
        report: &Report,
        source: Option<&Source>,
        reader: Reader,
    ) -> Result<(), Failure> {
        let locale = reader.locale;
        if let (Some(path), Some(trial)) = (&self.save, report.counterexample()) {
            files::save(Some(path), trial.case.to_string())?;
            terminal::tell(locale.saved(&terminal::escape_path(path)));
        }
        if let Some(path) = &self.report {
            match report::page(report, source, reader)? {
                Some(page) => {
                    files::save(Some(path), &page)?;
                    terminal::tell(locale.wrote_page(&terminal::escape_path(path)));
                }
                None => terminal::tell(locale.nothing_to_report()),
            }
        }
        match (&self.save_fix, report.fix()) {
            (Some(path), Some(fix)) => {
                files::save(Some(path), fix.edited.bytes())?;
                let saved =
                    if fix.is_complete() { Locale::saved_fix } else { Locale::saved_first_step };
                terminal::tell(saved(locale, &terminal::escape_path(path)));
            }
            (Some(_), None) => terminal::tell(locale.no_fix_to_save()),
            (None, _) => {}
        }
        Ok(())
    }
}
