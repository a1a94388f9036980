//! Gives the search its task, and turns the patch that it finds into a fix to show.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::explain::Explained;
use super::proof::Prover;
use super::session::Session;
use super::{Explanation, Extra, Fix, Notice, Progress, Proven, Reach, Warning};
use crate::fix::{self, Claim, Log, Miss, Mistakes, Patch, PatchPart, Task};
use crate::judge::TestRun;
use crate::process::STDIN_FILE;
use crate::source::{Edit, Place, Quirk, RepairSupport, Setup, Source, SourceError};

/// The search for a fix, and what came of it.
pub struct Repair {
    pub fix: Result<Fix, NoFix>,
    pub log: Log,
    pub time: Duration,
}

#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum NoFix {
    Language,
    ReachesOut(Place),
    TooLong,
    SeveralFiles,
    /// All that is wrong is a path or a pasted sample, which is never edited.
    OnlyAnObstacle,
    #[strum(transparent)]
    Missed(Miss),
}

/// `real_runs` are the runs of the learner's own program when it was judged.
pub fn repair(
    session: &Session,
    source: &Source,
    explained: &Explained,
    real_runs: &[TestRun],
) -> Result<Repair, SourceError> {
    let started = Instant::now();
    let (fix, log) = match (searchable(source), &explained.analysis.explanation) {
        (Ok(support), Some(explanation)) => {
            search(session, source, support, explained, explanation, real_runs)?
        }
        (Ok(_), None) => (Err(NoFix::Missed(Miss::NotReproduced)), Log::default()),
        (Err(reason), _) => (Err(reason), Log::default()),
    };
    Ok(Repair { fix, log, time: started.elapsed() })
}

fn searchable(source: &Source) -> Result<&'static RepairSupport, NoFix> {
    let support = source.language.repair.ok_or(NoFix::Language)?;
    if !source.helpers().is_empty() {
        return Err(NoFix::SeveralFiles);
    }
    if source.nodes().nth(fix::MOST_NODES).is_some() || !source.is_parsed_whole() {
        return Err(NoFix::TooLong);
    }
    source.side_effect().map_or(Ok(support), |place| Err(NoFix::ReachesOut(place)))
}

fn search(
    session: &Session,
    source: &Source,
    support: &'static RepairSupport,
    explained: &Explained,
    explanation: &Explanation,
    real_runs: &[TestRun],
) -> Result<(Result<Fix, NoFix>, Log), SourceError> {
    let Explained { analysis, warnings, hidden_edits, failures, input_files } = explained;
    let Explanation { smallest, findings, .. } = explanation;
    let (settings, cancel) = (session.settings, session.cancel);
    let mut hints = findings.hints(
        &[std::slice::from_ref(smallest), failures].concat(),
        &session.problem.tests().judged,
    );
    hints
        .source
        .suspect_lines
        .extend(analysis.lines().chain(warnings.iter().flat_map(Warning::lines)));
    let mut input_files = input_files.clone();
    input_files.extend((!hidden_edits.is_empty()).then(|| STDIN_FILE.into()));
    let setup = Setup {
        source: source.clone(),
        support,
        limits: session.limits,
        compile_time: settings.compile_limit,
        input_files,
    };
    let debug_prints = without_debug_prints(source, warnings);

    let tried = AtomicUsize::new(0);
    let task = Task {
        source,
        given: [&hidden_edits[..], &debug_prints].concat(),
        hints,
        has_fresh_tests: session.problem.tests().can_be_drawn,
        comparer: session.problem,
        real_runs,
        executors: &setup,
        jobs: settings.jobs,
        time: settings.fix_time,
        progress: &|| (session.progress)(Progress::Tried(tried.fetch_add(1, Relaxed) + 1)),
        cancel,
    };
    let prover = Prover::new(session, &task, explanation);
    let (found, log) = fix::search(task, &prover)?;

    let fix = found.map_err(NoFix::Missed).and_then(|Patch { mut parts, claim, fresh }| {
        // The diagnosis ignored labels and the like, so removing one mends no named mistake.
        let extra_lines = Vec::from_iter(
            warnings
                .iter()
                .filter(|warning| warning.notice.is_about_output())
                .flat_map(Warning::lines),
        );
        for part in &mut parts {
            let changes_such_a_line = |edit: &Edit| {
                !edit.span.is_empty() && extra_lines.contains(&source.line_at(edit.span.start))
            };
            if part.places.iter().flatten().all(changes_such_a_line) {
                part.mends.clear();
            }
        }
        parts.push(PatchPart {
            kind: fix::DELETE_DEBUG_PRINT,
            subject: String::new(),
            places: vec![debug_prints],
            mends: Mistakes::new(),
        });
        let reach = match claim {
            Claim::PassesEverything if prover.fails_a_large_test.get() => Reach::PassesSmallTests,
            Claim::PassesEverything => Reach::of(Proven { given: session.planned_tests(), fresh }),
            Claim::Mends(_) => Reach::RemovesAMistake,
            Claim::PassesStage(stage) => Reach::PassesStage(stage),
        };
        Fix::new(source, &parts, reach, !hidden_edits.is_empty()).ok_or(NoFix::OnlyAnObstacle)
    });
    Ok((fix, log))
}

/// Takes out the debug prints, unless one of them has to become the answer.
fn without_debug_prints(source: &Source, warnings: &[Warning]) -> Vec<Edit> {
    let (mut unwanted, mut kept) = (Vec::new(), Vec::new());
    for warning in warnings {
        match warning.notice {
            Notice::NoAnswer => return Vec::new(),
            Notice::ExtraOutput(Extra::Debug | Extra::Prompt, _)
            | Notice::Source(Quirk::Breakpoint) => unwanted.extend(warning.lines()),
            Notice::ExtraOutput(Extra::Label | Extra::Decimal | Extra::Stray, _)
            | Notice::Layout => kept.extend(warning.lines()),
            _ => {}
        }
    }
    fix::without_the_calls_at(source, &unwanted, &kept)
}
