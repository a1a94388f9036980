//! From a diagnosis to a proven fix: what the search is given, and how its claims are put to the test.

mod probes;
mod proof;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use strum::VariantArray;

pub use proof::FRESH_CASES;

use super::session::Session;
use super::{Extra, Notice, Progress, Report};
use crate::cases::official::{LONGEST_SIDE, MOST_COMMANDS};
use crate::diagnose::{Rule, Stage};
use crate::fix::{self, Claim, Found, Hunk, Leads, Miss, Part, Task};
use crate::judge::Trial;
use crate::process::STDIN_FILE;
use crate::source::{Edit, Mending, Place, Quirk, Setup, Source, SourceError};

/// The search for a fix, and what came of it.
pub struct Repair {
    pub fix: Result<Fix, NoFix>,
    pub candidates: usize,
    pub time: Duration,
}

pub struct Fix {
    /// Each with the rules whose mistakes it removes, where that is known.
    pub hunks: Vec<(Hunk, Vec<Rule>)>,
    pub edited: Source,
    pub reach: Reach,
}

/// What has been proven of a fix.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// It passes this many cases that the program was judged on, and [`FRESH_CASES`] more.
    Complete(usize),
    /// Likewise, but only in a copy that is also rid of a path or a pasted sample.
    BesidesAnObstacle(usize),
    RemovesAMistake,
    PassesStage(Stage),
}

#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NoFix {
    Language,
    ReachesOut(Place),
    TooLong,
    /// With the major version that it takes, and the one that was found.
    #[strum(serialize = "cannot-run-in-bulk")]
    OldToolchain(u32, String),
    SeveralFiles,
    /// All that is wrong is a path or a pasted sample, which is never edited.
    OnlyAnObstacle,
    #[strum(transparent)]
    Missed(Miss),
}

impl Fix {
    pub fn passes_everything(&self) -> bool {
        matches!(self.reach, Reach::Complete(_) | Reach::BesidesAnObstacle(_))
    }

    pub fn is_complete(&self) -> bool {
        matches!(self.reach, Reach::Complete(_))
    }
}

/// What the diagnosis learnt that the report does not hold.
pub struct Groundwork {
    /// The edits that took a path or a pasted sample out of the copy that was diagnosed.
    pub hidden: Vec<Edit>,
    pub failures: Vec<Trial>,
    pub input_files: Vec<String>,
}

pub fn repair(
    session: &Session,
    source: &Source,
    groundwork: Groundwork,
    report: &Report,
) -> Result<Repair, SourceError> {
    let (started, candidates) = (Instant::now(), AtomicUsize::new(0));
    let fix = match searchable(source) {
        Err(reason) => Err(reason),
        Ok(mending)
            if let Some((needed, found)) = mending.lacks_a_toolchain(source, session.cancel)? =>
        {
            Err(NoFix::OldToolchain(needed, found))
        }
        Ok(mending) => {
            let tried =
                || (session.progress)(Progress::Tried(candidates.fetch_add(1, Relaxed) + 1));
            search(session, source, mending, groundwork, report, &tried)?
        }
    };
    Ok(Repair { fix, candidates: candidates.into_inner(), time: started.elapsed() })
}

fn searchable(source: &Source) -> Result<&'static Mending, NoFix> {
    let mending = source.language.mending.ok_or(NoFix::Language)?;
    if !source.helpers().is_empty() {
        return Err(NoFix::SeveralFiles);
    }
    if source.nodes().nth(fix::MOST_NODES).is_some() || !source.is_parsed_whole() {
        return Err(NoFix::TooLong);
    }
    source.side_effect().map_or(Ok(mending), |place| Err(NoFix::ReachesOut(place)))
}

fn search(
    session: &Session,
    source: &Source,
    mending: &'static Mending,
    Groundwork { hidden, failures, mut input_files }: Groundwork,
    report: &Report,
    progress: &(dyn Fn() + Sync),
) -> Result<Result<Fix, NoFix>, SourceError> {
    let settings = session.settings;
    let cleaning = cleaning(source, report);
    let rules = probes::rules(report);
    let cases = probes::cases(report, &failures);
    input_files.extend((!hidden.is_empty()).then(|| STDIN_FILE.into()));
    let task = Task {
        setup: Setup {
            source: source.clone(),
            mending,
            limits: report.limits,
            compile_time: settings.compile_limit,
            input_files,
        },
        probes: cases.iter().map(|(stage, case)| probes::probe(case, *stage)).collect(),
        exam: probes::exam(),
        milestones: probes::milestones(report, &rules, &cases),
        given: [&hidden[..], &cleaning].concat(),
        leads: leads(report),
        jobs: settings.jobs,
        time: settings.fix_time,
        progress,
        cancel: session.cancel,
    };
    let prove = |edits: &[Edit], claim| {
        let copy = source.edited([&task.given, edits].concat());
        proof::holds(session, &copy, report, &rules, claim)
    };
    let Found { steps, claim } = match fix::search(&task, &prove)? {
        Ok(found) => found,
        Err(miss) => return Ok(Err(NoFix::Missed(miss))),
    };

    let shown =
        steps.iter().flat_map(|step| step.edits.iter().map(|edit| (edit.clone(), step.mends)));
    let (edits, mends): (Vec<_>, Vec<_>) =
        shown.chain(cleaning.iter().map(|edit| (edit.clone(), 0))).unzip();
    if edits.is_empty() {
        return Ok(Err(NoFix::OnlyAnObstacle));
    }
    let with_its_rules = |hunk: Hunk| {
        let mended = hunk.edits.iter().fold(0, |all, &index| all | mends[index]);
        (hunk, probes::rules_in(&rules, mended))
    };
    let judged = report.planned_cases;
    let reach = match claim {
        Claim::PassesEverything if hidden.is_empty() => Reach::Complete(judged),
        Claim::PassesEverything => Reach::BesidesAnObstacle(judged),
        Claim::Mends(_) => Reach::RemovesAMistake,
        Claim::PassesStage(stage) => Reach::PassesStage(Stage::VARIANTS[stage]),
    };
    Ok(Ok(Fix {
        hunks: fix::hunks(source, &edits).into_iter().map(with_its_rules).collect(),
        edited: source.edited(edits),
        reach,
    }))
}

/// Takes out the debug prints, unless one of them has to become the answer.
fn cleaning(source: &Source, report: &Report) -> Vec<Edit> {
    if report.warnings.iter().any(|warning| warning.notice == Notice::NoAnswer) {
        return Vec::new();
    }
    let [unwanted, kept] =
        [is_in_the_way, is_about_the_answer].map(|which| lines_where(report, which));
    fix::without_the_calls_at(source, &unwanted, &kept)
}

fn is_in_the_way(notice: &Notice) -> bool {
    matches!(
        notice,
        Notice::ExtraOutput(Extra::Debug | Extra::Prompt, _) | Notice::Source(Quirk::Breakpoint)
    )
}

fn is_about_the_answer(notice: &Notice) -> bool {
    matches!(
        notice,
        Notice::ExtraOutput(Extra::Label | Extra::Decimal | Extra::Stray, _) | Notice::Layout
    )
}

fn lines_where(report: &Report, is_wanted: fn(&Notice) -> bool) -> Vec<usize> {
    let warnings = report.warnings.iter().filter(|warning| is_wanted(&warning.notice));
    warnings.flat_map(|warning| warning.lines()).collect()
}

fn leads(report: &Report) -> Leads {
    let part = |rule| match rule {
        Rule::Start => &[Part::Reading][..],
        Rule::Direction => &[Part::Steps],
        Rule::Bounds => &[Part::Comparisons],
        Rule::Blocked => &[Part::Jumps, Part::Printing],
        Rule::Roll => &[Part::Shuffles],
        Rule::Copy => &[Part::Cells],
        Rule::Output => &[Part::Printing],
        Rule::Limits => &[Part::Sizes],
    };
    let crashes = report.crashes.iter().map(|site| site.crash.place.line);
    let crashes = crashes.chain(report.endless_loop.iter().map(|place| place.line));
    Leads {
        lines: crashes.chain(lines_where(report, |_| true)).collect(),
        parts: report.mistakes().iter().flat_map(|mistake| part(mistake.rule())).copied().collect(),
        sizes: [LONGEST_SIDE as i64, MOST_COMMANDS as i64],
    }
}
