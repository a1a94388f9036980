use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::value_parser;
use indicatif::ProgressBar;

use crate::diagnose::{self, Lab};
use crate::failure::{Failure, REJECTED, UNABLE};
use crate::generate::{Named, Recipe, suite};
use crate::judge::{self, Notice, Trial, Verdict};
use crate::report::{self, Report};
use crate::run::{self, Built, Language, Limits, MEGABYTE, Program};
use crate::text::Locale;
use crate::{files, official, terminal};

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
    let own_cases = options.tests.as_deref().map(|folder| judge::read_tests(folder, locale));
    let session = Session {
        options,
        locale,
        suite: suite(),
        own_cases: own_cases.transpose()?.unwrap_or_default(),
    };
    run::watch_for_interrupts();
    run::prepare();

    let mut subjects: Vec<_> = options.sources.iter().map(|path| Some(&**path)).collect();
    subjects.resize(subjects.len().max(1), None);
    let (mut reports, mut status) = (Vec::new(), 0);
    for &source in &subjects {
        match session.check(source) {
            _ if run::interrupted() => return Err(run::RunError::Stopped.into()),
            Ok(report) => {
                session.present(&report, subjects.len() > 1)?;
                status =
                    status.max(if report.verdict() == Verdict::Accepted { 0 } else { REJECTED });
                reports.push(report);
            }
            // One missing file or toolchain does not hold up the rest of a class.
            Err(failure) => {
                failure.report(locale);
                status = UNABLE;
            }
        }
    }
    if subjects.len() > 1 && !reports.is_empty() && !options.json {
        terminal::print_verdict(&report::summary(&reports, locale))?;
    }
    Ok(ExitCode::from(status))
}

impl Options {
    /// A limit that the user gives is taken as it is, with no allowance for the language.
    fn limits(&self, language: Option<Language>) -> Limits {
        let base =
            Limits { time: official::TIME_LIMIT, memory: official::MEMORY_LIMIT_MB * MEGABYTE };
        let usual = language.map_or(base, |language| language.allowance(base));
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            memory: self.memory_limit.map_or(usual.memory, |limit| u64::from(limit) * MEGABYTE),
        }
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
}

struct Session<'a> {
    options: &'a Options,
    locale: Locale,
    suite: Vec<Named>,
    own_cases: Vec<Named>,
}

impl Session<'_> {
    /// Judges a source file or, given none, the command.
    fn check(&self, source: Option<&Path>) -> Result<Report, Failure> {
        let options = self.options;
        let total = self.suite.len() + self.own_cases.len() + options.random as usize;
        let progress = terminal::progress_bar(total as u64, "{msg} {bar:30} {pos}/{len}");
        progress.set_message(self.locale.building());
        let (name, Built { program, quirks }) = match source {
            Some(path) => {
                let limits = |language| options.limits(Some(language));
                (path.display().to_string(), run::build(path, limits, options.compile_limit)?)
            }
            None => {
                let program = Ok(Program::from_command(&options.command, options.limits(None))?);
                (
                    options.command.join(" ".as_ref()).display().to_string(),
                    Built { program, quirks: Vec::new() },
                )
            }
        };
        let notices = quirks.into_iter().map(Notice::Source).collect();
        match program {
            Ok(program) => self.judge(&program, name, notices, &progress),
            Err(complaint) => {
                Ok(Report { name, notices, judgement: Err(complaint), diagnosis: None })
            }
        }
    }

    fn judge(
        &self,
        program: &Program,
        name: String,
        mut notices: Vec<Notice>,
        progress: &ProgressBar,
    ) -> Result<Report, Failure> {
        let options = self.options;
        let random = (0..options.random).map(|index| {
            let seed = options.seed.wrapping_add(index.into());
            Named { name: format!("random-{seed}"), case: Recipe::mixed(seed).case() }
        });
        let more = self.own_cases.iter().cloned().chain(random);
        let jobs = options.jobs.map_or_else(judge::cores, usize::from);
        progress.set_message(self.locale.judging());
        let mut judgement = judge::judge(program, &self.suite, more, jobs, progress)?;
        notices.extend(judgement.notice.take());
        let trials = std::mem::take(&mut judgement.trials);

        let failure = judgement.failure.as_ref().filter(|_| !options.no_explain);
        let diagnosis = failure.map(|(_, failure)| {
            progress.set_message(self.locale.explaining());
            let run = |case: &_| {
                progress.inc_length(1);
                Trial::run(program, case, &|| false).inspect(|_| progress.inc(1))
            };
            diagnose::diagnose(Lab::new(&run, trials), failure, &notices)
        });
        Ok(Report { name, notices, diagnosis: diagnosis.transpose()?, judgement: Ok(judgement) })
    }

    fn present(&self, report: &Report, one_of_many: bool) -> Result<(), Failure> {
        let locale = self.locale;
        if self.options.json {
            terminal::print_verdict(&report::json_line(report, locale))?;
        } else {
            terminal::print_verdict(&report::describe(report, locale))?;
            report.notices.iter().for_each(|notice| terminal::warn(locale, &locale.notice(notice)));
            terminal::print_verdict(if one_of_many { "\n" } else { "" })?;
        }
        if let (Some(path), Some(trial)) = (&self.options.save, report.counterexample()) {
            files::save(Some(path), &trial.case.to_string())?;
            terminal::tell(locale.saved(&terminal::escape_path(path)));
        }
        match (&self.options.report, report.counterexample()) {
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
