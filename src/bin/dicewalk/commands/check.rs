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
use crate::show::text::Locale;
use crate::show::{self, report, terminal};
use crate::source::{Language, Source, SourceError};

/// Judge a program offline, and explain what is wrong with it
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

    /// Only judge: do not look for the cause, or for a smaller input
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

pub fn run(options: &Options, locale: Locale) -> Result<ExitCode, Failure> {
    options.check_destination("--save", options.save.as_deref())?;
    options.check_destination("--report", options.report.as_deref())?;
    let (settings, cancel) = (options.settings(locale)?, cancel_on_ctrl_c());
    process::prepare();

    let is_a_class = options.sources.len() > 1;
    let (mut reports, mut status) = (Vec::new(), 0);
    for submission in options.submissions() {
        let checked = submission.and_then(|submission| {
            let meter = report::Meter::new(locale);
            let show_progress = |progress: Progress| {
                if let Progress::Judged(report) = progress
                    && !options.json
                {
                    // If this cannot be written, the rest of the report cannot either, and that is an error.
                    let _ = meter.around(|| show::print_verdict(&report::headline(report, locale)));
                }
                meter.show(progress);
            };
            check::check(&submission, &settings, &show_progress, cancel)
        });
        match checked {
            _ if cancel.is_requested() => return Err(SourceError::Run(RunError::Cancelled).into()),
            Ok(report) => {
                options.print(&report, is_a_class, locale)?;
                options.save(&report, locale)?;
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
        show::print_verdict(&report::summary(&reports, locale))?;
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
        Ok(Settings {
            own_cases: own_cases.transpose()?.unwrap_or_default(),
            random: self.random,
            seed: self.seed,
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map(|limit| u64::from(limit) * MEGABYTE),
            compile_limit: self.compile_limit,
            jobs: self.jobs.map_or_else(judge::cores, usize::from),
            explain: !self.no_explain,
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

    fn print(&self, report: &Report, one_of_many: bool, locale: Locale) -> Result<(), Failure> {
        if self.json {
            return show::print_verdict(&report::json_line(report, locale));
        }
        show::print_verdict(&report::details(report, locale))?;
        let advice =
            report.warnings.iter().filter(|warning| !warning.notice.bears_on_the_verdict());
        advice.for_each(|warning| show::warn(locale, &locale.notice(&warning.notice)));
        show::print_verdict(if one_of_many { "\n" } else { "" })
    }

    fn save(&self, report: &Report, locale: Locale) -> Result<(), Failure> {
        if let (Some(path), Some(trial)) = (&self.save, report.counterexample()) {
            files::save(Some(path), &trial.case.to_string())?;
            terminal::tell(locale.saved(&terminal::escape_path(path)));
        }
        match (&self.report, report.counterexample()) {
            (Some(path), Some(trial)) => {
                files::save(Some(path), &report::page(report, trial, locale)?)?;
                terminal::tell(locale.wrote_page(&terminal::escape_path(path)));
            }
            (Some(_), None) => terminal::tell(locale.nothing_to_report()),
            (None, _) => {}
        }
        Ok(())
    }
}
