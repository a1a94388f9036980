//! From a rejected program to what is wrong with it.

use std::time::Duration;

use super::reading::is_plain;
use super::repair::Groundwork;
use super::session::Session;
use super::subject::Subject;
use super::{CrashSite, Explanation, Report, notice};
use crate::diagnose::{self, Lab, Observation};
use crate::judge::{Runner, Trial, Verdict, is_number, output_lines};
use crate::process::{Cancel, Program, RunError};
use crate::source::{Crash, Source, SourceError};

const MOST_CRASHES: usize = 3;

/// Fills in the report. With `explain` off, it goes only by the runs that were judged.
pub fn explain(
    session: &Session,
    source: Option<&Source>,
    mut program: Program,
    trials: Vec<Trial>,
    report: &mut Report,
) -> Result<Groundwork, SourceError> {
    program.limits.time =
        patience(&trials).map_or(program.limits.time, |time| time.min(program.limits.time));
    let mut subject = Subject::new(session, source, &program, trials.clone());
    if session.settings.explain {
        let mut explanation = look_past_and_diagnose(session, &mut subject, &program, trials)?;
        let shown = &explanation.diagnosis.smallest;
        report.crashes = crashes(source, &subject, shown, true)?;
        if shown.verdict == Verdict::TimeLimit {
            report.endless_loop = subject.find_a_loop(&shown.case)?;
        }
        explanation.runs = session.runs();
        report.explanation = Some(explanation);
    } else {
        report
            .warnings
            .extend(source.into_iter().flat_map(|source| notice::suspected(source, &trials)));
        if !notice::ignores_input(&trials) {
            subject.look_past_the_output(false)?;
        }
        if let Some(shown) = report.counterexample() {
            report.crashes = crashes(source, &subject, shown, false)?;
        }
    }
    report.warnings.append(&mut subject.warnings);
    report.warnings.extend(notice::about_all_runs(&subject.trials).map(Into::into));
    let hidden = subject.edits_for_input_and_output();
    subject.trials.retain(|trial| trial.verdict != Verdict::Accepted);
    Ok(Groundwork { hidden, failures: subject.trials, input_files: program.input_files.clone() })
}

/// A program that has hung once will hang again, and is not given the whole limit each time.
fn patience(trials: &[Trial]) -> Option<Duration> {
    let (hung, finished): (Vec<_>, Vec<_>) =
        trials.iter().partition(|trial| trial.verdict == Verdict::TimeLimit);
    let slowest = finished.iter().map(|trial| trial.outcome.time).max().unwrap_or_default();
    (!hung.is_empty()).then(|| Duration::from_secs(2) + 5 * slowest)
}

fn look_past_and_diagnose(
    session: &Session,
    subject: &mut Subject,
    own: &Program,
    own_trials: Vec<Trial>,
) -> Result<Explanation, SourceError> {
    subject.look_past_the_source()?;
    subject.look_past_a_test_count()?;
    let mut named = None;
    if !is_plain(&subject.trials) && !notice::ignores_input(&subject.trials) {
        // An extra line may be a mistake of the rules, such as one printed for an ignored command.
        if subject
            .trials
            .iter()
            .flat_map(|trial| output_lines(&trial.outcome.stdout))
            .all(could_follow_a_rule)
        {
            named = in_a_lab(
                session,
                &|input, cancel| subject.run(input, cancel),
                &subject.trials,
                diagnose::name,
            )?;
        }
        if named.is_none() {
            subject.look_past_the_output(true)?;
        }
    }

    let run_own = |input: &str, cancel: Cancel| session.run(own, input, cancel);
    if subject.trials.iter().all(|trial| trial.verdict == Verdict::Accepted) {
        let mut diagnosis = in_a_lab(session, &run_own, &own_trials, diagnose::locate)?;
        diagnosis.observations.push(Observation::RightBesidesExtraOutput);
        return Ok(Explanation { diagnosis, own_run: None, runs: 0 });
    }
    let diagnosis = match named {
        Some(diagnosis) => diagnosis,
        None => in_a_lab(
            session,
            &|input, cancel| subject.run(input, cancel),
            &subject.trials,
            diagnose::diagnose,
        )?,
    };
    let own_run = subject
        .is_cleaned()
        .then(|| Trial::run(&run_own, &diagnosis.smallest.case, session.cancel));
    session.count(own_run.iter().count());
    Ok(Explanation { own_run: own_run.transpose()?, diagnosis, runs: 0 })
}

fn could_follow_a_rule(line: &[u8]) -> bool {
    is_number(line) && line.len() <= 2 || !line.iter().any(u8::is_ascii_digit)
}

fn in_a_lab<T>(
    session: &Session,
    runner: Runner,
    trials: &[Trial],
    study: fn(&mut Lab) -> Result<T, RunError>,
) -> Result<T, RunError> {
    let mut lab = Lab::new(runner, trials.to_vec(), session.settings.jobs, session.cancel);
    study(&mut lab).inspect(|_| session.count(lab.runs() - trials.len()))
}

/// The lines at which it crashed, that of the `shown` run first. If it `may_build`, a copy finds a
/// line that the program does not tell.
fn crashes(
    source: Option<&Source>,
    subject: &Subject,
    shown: &Trial,
    may_build: bool,
) -> Result<Vec<CrashSite>, SourceError> {
    let Some(source) = source else { return Ok(Vec::new()) };
    let mut others = Vec::from_iter(&subject.trials);
    others.sort_by_cached_key(|trial| trial.case.to_string().len());
    let mut crashed = Vec::from_iter([shown].into_iter().chain(others));
    crashed.retain(|trial| trial.verdict == Verdict::RuntimeError);
    let site = |crash, trial: &Trial| CrashSite {
        crash,
        other_input: (trial.case != shown.case).then(|| trial.case.to_string()),
    };

    let mut found: Vec<CrashSite> = Vec::new();
    for &trial in &crashed {
        let Some(crash) = source.crash_in(&trial.outcome.stderr) else { continue };
        if found.len() < MOST_CRASHES && found.iter().all(|known| known.crash.place != crash.place)
        {
            found.push(site(crash, trial));
        }
    }
    if let Some(trial) = crashed.first()
        && found.is_empty()
        && may_build
    {
        let crash = subject.find_a_crash(&trial.case)?;
        found
            .extend(crash.map(|crash| site(Crash { is_of_a_checked_build: true, ..crash }, trial)));
    }
    Ok(found)
}
