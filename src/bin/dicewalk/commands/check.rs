use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::value_parser;

use super::outputs::Outputs;
use super::own_cases::{self, OwnCase};
use super::{REJECTED, UNABLE, files, interrupt};
use crate::check::{self, Progress, Report, Settings, Submission};
use crate::judge::{self, Verdict};
use crate::process::{self, MEGABYTE, RunError};
use crate::show::failure::Failure;
use crate::show::report::{Reader, Reveal};
use crate::show::text::Locale;
use crate::show::{self, report, terminal};
use crate::source::{Language, Source, SourceError};

/// Judge a program offline, explain what is wrong with it, and find a fix
///
/// Builds and runs C, C++, Java, Python, JavaScript and Rust with the toolchains that `doctor`
/// lists. CC, CXX, JAVAC, JAVA, PYTHON, NODE and RUSTC name others.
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

pub fn run(mut options: Options, locale: Locale) -> Result<ExitCode, Failure> {
    options.sources = options.sources.iter().flat_map(|path| files::expanded(path)).collect();
    let own_cases = options.tests.as_deref().map(own_cases::find).transpose()?.unwrap_or_default();
    options.refuse_to_lose_a_file(&own_cases)?;
    let reader = Reader { locale, reveal: options.reveal };
    let (settings, cancel) = (options.settings(&own_cases, locale)?, interrupt::cancel());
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

/// Whatever in a command may name a file, as in `sh -c "ruby dice.rb"` and `--file=dice.rb`.
fn paths_in(command: &[OsString]) -> Vec<PathBuf> {
    let is_a_gap = |c: char| c.is_whitespace() || "=;&|<>()'\"".contains(c);
    let texts = command.iter().filter_map(|word| word.to_str());
    let parts = texts.flat_map(|text| text.split(is_a_gap).chain(text.split(['=', '\'', '"'])));
    let program = command.first().and_then(|name| which::which(name).ok());
    command.iter().map(PathBuf::from).chain(parts.map(PathBuf::from)).chain(program).collect()
}

impl Options {
    fn submissions(&self) -> impl Iterator<Item = Result<Submission, SourceError>> {
        let command =
            self.sources.is_empty().then(|| Ok(Submission::Command(self.command.clone())));
        self.sources.iter().map(|path| Source::read(path).map(Submission::Source)).chain(command)
    }

    fn settings(&self, own_cases: &[OwnCase], locale: Locale) -> Result<Settings, Failure> {
        let shows_a_fix = self.reveal >= Reveal::Line || self.json || self.save_fix.is_some();
        Ok(Settings {
            own_cases: own_cases.iter().map(|case| case.read(locale)).collect::<Result<_, _>>()?,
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

    fn refuse_to_lose_a_file(&self, own_cases: &[OwnCase]) -> Result<(), Failure> {
        let flags =
            [("--save", &self.save), ("--report", &self.report), ("--save-fix", &self.save_fix)];
        let Some((flag, _)) = flags.iter().find(|(_, path)| path.is_some()) else { return Ok(()) };
        if self.sources.len() > 1 {
            return Err(Failure::OneProgramOnly(flag));
        }
        // `--save a.py b.py`, with the file name forgotten, must not cost anyone `a.py`.
        let is_a_source = |path: &&PathBuf| {
            fs::canonicalize(path).is_ok_and(|real| Language::of(&real).is_some())
        };
        if let Some(path) = self.save.iter().chain(&self.report).find(is_a_source) {
            return Err(Failure::WouldReplace(path.clone()));
        }
        let outputs = Outputs::new(flags.iter().flat_map(|(_, path)| *path))?;
        outputs.spare_what_is_printed()?;
        let helped = self.sources.iter().filter_map(|path| Source::read(path).ok()?.with_helpers());
        let helpers = helped
            .flat_map(|source| Vec::from_iter(source.helpers().iter().map(|one| one.path.clone())));
        let cases = own_cases.iter().flat_map(OwnCase::files).cloned();
        let inputs = self.sources.iter().cloned().chain(helpers).chain(cases);
        inputs.chain(paths_in(&self.command)).try_for_each(|input| outputs.spare(Some(&input)))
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
