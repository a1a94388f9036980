//! Gives the search its task, and turns the patch that it finds into a fix to show.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::explain::Explained;
use super::proof::Prover;
use super::session::Session;
use super::{Analysis, Explanation, Extra, Fix, Notice, Progress, Proven, Reach, Warning, cure};
use crate::fix::{self, Claim, Log, Miss, Mistakes, Patch, PatchPart, Task};
use crate::judge::TestRun;
use crate::process::STDIN_FILE;
use crate::slow::Cure;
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

/// `real_runs` are the runs of the learner's own program when it was judged. The result is `None`
/// for a program that is simply too slow, and that no cure helps.
pub fn repair(
    session: &Session,
    source: &Source,
    explained: &Explained,
    real_runs: &[TestRun],
) -> Result<Option<Repair>, SourceError> {
    let (started, Analysis { explanation, overrun, .. }) = (Instant::now(), &explained.analysis);
    let (fix, log) = match (searchable(source), explanation) {
        (Ok(support), Some(explanation)) => {
            let cures = overrun.as_ref().map(|overrun| &overrun.cures);
            let failed = &explanation.smallest.test;
            let cure =
                cures.map(|all| cure::choose(session, source, all, failed)).transpose()?.flatten();
            // The search mends slips on small tests, which is no help to a slow algorithm.
            let is_simply_slow = overrun.as_ref().is_some_and(|one| {
                one.growth.is_some() || failed.is_large() && one.stuck_loop.is_none()
            });
            if cure.is_none() && is_simply_slow {
                return Ok(None);
            }
            search(session, (source, support), explained, explanation, cure, real_runs)?
        }
        (Ok(_), None) => (Err(NoFix::Missed(Miss::NotReproduced)), Log::default()),
        (Err(reason), _) => (Err(reason), Log::default()),
    };
    // A cure that fails its proof leaves the search no failing test, which is not worth telling.
    let is_of_a_failed_cure =
        overrun.is_some() && matches!(fix, Err(NoFix::Missed(Miss::NotReproduced)));
    Ok((!is_of_a_failed_cure).then(|| Repair { fix, log, time: started.elapsed() }))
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
    (source, support): (&Source, &'static RepairSupport),
    explained: &Explained,
    explanation: &Explanation,
    cure: Option<Cure>,
    real_runs: &[TestRun],
) -> Result<(Result<Fix, NoFix>, Log), SourceError> {
    let Explained { analysis, warnings, hidden_edits, failures, input_files } = explained;
    let Explanation { smallest, findings, .. } = explanation;
    let (settings, cancel) = (session.settings, session.cancel);
    // A cure has passed the failed test already, and the proof runs that test again.
    let mut failures = [std::slice::from_ref(smallest), failures].concat();
    failures.retain(|run| cure.is_none() || !run.verdict.breaks_a_limit());
    let mut hints = findings.hints(&failures, &session.problem.tests().judged);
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

    let cure_parts = cure.as_ref().map_or(&[][..], |cure| &cure.parts);

    let tried = AtomicUsize::new(0);
    let task = Task {
        source,
        given: [&hidden_edits[..], &debug_prints, &fix::edits_of(cure_parts)].concat(),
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
        parts.extend_from_slice(cure_parts);
        let reach = match claim {
            Claim::PassesEverything if prover.fails_a_large_test.get() => Reach::PassesSmallTests,
            Claim::PassesEverything => Reach::of(Proven { given: session.planned_tests(), fresh }),
            Claim::Mends(_) => Reach::RemovesAMistake,
            Claim::PassesStage(stage) => Reach::PassesStage(stage),
        };
        let fix = Fix::new(source, &parts, reach, !hidden_edits.is_empty());
        let cured = cure.clone().map(|cure| (cure, prover.slowest.get()));
        fix.map(|fix| Fix { cured, ..fix }).ok_or(NoFix::OnlyAnObstacle)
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
