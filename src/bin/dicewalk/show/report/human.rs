use super::any_problem::{self, Section};
use super::blocks::{Block, Item, Reader, Reveal};
use super::findings::{bare_mistakes, error_text, findings, shown_run, sighting};
use super::outputs::side_by_side;
use super::remedies::remedies;
use super::steps::short_trace;
use crate::check::{Notice, Report};
use crate::dice::cases::case_of;
use crate::dice::diagnose::Stage;
use crate::judge::{Judgement, TestRun, Verdict};
use crate::process::{Limits, MEGABYTE};
use crate::show::terminal::{
    BAD, GOOD, STRONG, clip, diff, escape, excerpt, indent, paint, quote, table, wrap,
};
use crate::show::text::Locale;
use crate::source::Quirk;

/// The verdict, which can be shown before the cause is looked for.
pub fn headline(report: &Report, locale: Locale) -> String {
    let verdict = format!("{}: {}", escape(&report.name), painted(report.verdict(), locale));
    let Ok(judgement) = &report.judgement else { return verdict + "\n" };
    format!(
        "{verdict} ({})\n{}\n",
        score(report, judgement, locale),
        measurements(judgement, report.limits, locale)
    )
}

pub(super) fn score(report: &Report, judgement: &Judgement, locale: Locale) -> String {
    let mut passed = if report.problem.is_built_in {
        locale.passed(judgement.passed, judgement.cases)
    } else {
        format!("{}: {}", report.problem.name(), locale.passed_by_origin(&judgement.tallies))
    };
    if let left @ 1.. = report.cases_not_run() {
        passed += &format!("; {}", locale.stopped_early(left));
    }
    passed
}

/// All that follows the headline, when no fix is looked for.
pub fn details(report: &Report, reader: Reader) -> String {
    details_with(report, reader, remedies(report, reader, true).into_iter().flatten().collect())
}

/// The same without the hints, which a fix may overrule.
pub fn details_before_the_fix(report: &Report, reader: Reader) -> String {
    details_with(report, reader, bare_mistakes(report, reader.locale))
}

/// What follows that.
pub fn fix(report: &Report, reader: Reader) -> String {
    let paragraphs =
        remedies(report, reader, false).into_iter().filter(|_| reader.reveal > Reveal::Input);
    paragraphs
        .map(|blocks| format!("\n{}", String::from_iter(blocks.into_iter().map(draw))))
        .collect()
}

fn details_with(report: &Report, reader: Reader, mistakes: Vec<Block>) -> String {
    let (blocks, locale) = (findings(report, reader, mistakes).into_iter(), reader.locale);
    let mut paragraphs =
        Vec::from_iter(blocks.map(|blocks| String::from_iter(blocks.into_iter().map(draw))));
    match (&report.judgement, shown_run(report, reader)) {
        (Err(complaint), _) => {
            let lacks_main = report
                .warnings
                .iter()
                .any(|warning| warning.notice == Notice::Source(Quirk::NoMain));
            // The linker names no line of the file, and has nothing to add.
            if !lacks_main || complaint.contains(&format!("{}:", report.name)) {
                paragraphs.push(excerpt(complaint, 20, 0));
            }
        }
        (Ok(_), Some(run)) if !report.problem.is_built_in => {
            let drawn = |Section { heading, blocks }| {
                let heading = heading.map(|text| paint(STRONG, text) + "\n");
                String::from_iter(heading.into_iter().chain(blocks.into_iter().map(draw)))
            };
            paragraphs
                .push(any_problem::failure(report, run, locale).into_iter().map(drawn).collect());
            paragraphs.push(ending(report, run, reader));
        }
        (Ok(judgement), None)
            if !report.problem.is_built_in && report.verdict() == Verdict::Accepted =>
        {
            paragraphs.push(wrap(&locale.basis(judgement).join(" ")));
        }
        (Ok(_), Some(run)) => paragraphs.extend(failure(report, run, reader)),
        _ => {}
    }
    paragraphs
        .iter()
        .filter(|paragraph| !paragraph.is_empty())
        .map(|paragraph| format!("\n{paragraph}"))
        .collect()
}

fn draw(block: Block) -> String {
    match block {
        Block::Sentence { text } => wrap(&text),
        Block::Input { text } => indent(&text),
        Block::Quote { file, line, parts, label } => indent(&format!(
            "{file}:{line}\n{}",
            quote(line, parts.each_ref().map(|part| &**part), &label)
        )),
        Block::Diff { file, line, before, after } => {
            indent(&format!("{file}:{line}\n{}", diff(line, &before, &after)))
        }
        Block::Checklist { items } => {
            let row = |Item { id, state, state_text, text }| {
                let state = match state {
                    "passed" => paint(GOOD, state_text),
                    "failed" => paint(BAD, state_text),
                    _ => state_text,
                };
                vec![state, id.into(), text]
            };
            indent(&table(&Vec::from_iter(items.into_iter().map(row))))
        }
    }
}

fn failure(report: &Report, run: &TestRun, reader: Reader) -> [String; 4] {
    let (locale, tells_the_cause) = (reader.locale, reader.reveal >= Reveal::Cause);
    let heading = match (report.staged().filter(|_| tells_the_cause), &report.diagnosis.explanation)
    {
        (Some(staged), _) if staged.failed < Stage::Roll => {
            locale.failing_input(staged.failed.into())
        }
        (_, Some(_)) => locale.smallest_input(),
        (_, None) => locale.failing_input(&escape(&run.test.name)),
    };
    let steps = match report.comparison().filter(|_| tells_the_cause) {
        Some(comparison) => short_trace(comparison, &case_of(&run.test), locale),
        None if run.may_have_lost_output() => {
            let rows = side_by_side(run, locale);
            let has_a_gap = rows.iter().flatten().any(|cell| cell == "?");
            let legend = if has_a_gap { locale.output_may_be_lost() + "\n" } else { String::new() };
            indent(&(table(&rows) + &legend))
        }
        None => indent(&table(&side_by_side(run, locale))),
    };
    let sighting = sighting(report, run, locale).filter(|_| tells_the_cause);
    [
        input(&heading, run, locale),
        sighting.as_deref().map(wrap).unwrap_or_default(),
        steps,
        ending(report, run, reader),
    ]
}

/// The warnings that no other part of the report shows.
pub fn warn_of(report: &Report, locale: Locale) {
    for warning in report.advice() {
        crate::show::warn(
            locale,
            &format!("{}: {}", escape(&report.name), locale.notice(&warning.notice)),
        );
    }
}

/// What was found, on one line.
pub fn gist(report: &Report, locale: Locale) -> String {
    let causes = report.warnings.iter().filter(|warning| warning.notice.bears_on_the_verdict());
    let mistakes = report.mistakes().iter().map(|mistake| locale.mistake(mistake));
    let mut all =
        Vec::from_iter(causes.map(|warning| locale.notice(&warning.notice)).chain(mistakes));
    match (&report.judgement, report.counterexample()) {
        _ if !all.is_empty() => {}
        (Err(complaint), _) => {
            let error = complaint.lines().find(|line| line.to_lowercase().contains("error"));
            all.extend(error.map(|line| clip(&escape(line.trim()), 160)));
        }
        (_, Some(run)) => {
            all.extend(
                sighting(report, run, locale)
                    .or_else(|| any_problem::mismatch(run, locale))
                    .or_else(|| locale.ending(&run.outcome, report.language)),
            );
            let site = report.diagnosis.crashes.first().filter(|site| site.other_input.is_none());
            all.extend(site.map(|site| clip(&escape(&site.crash.error), 160)));
        }
        (_, None) => {}
    }
    all.join(" ")
}

fn painted(verdict: Verdict, locale: Locale) -> String {
    paint(if verdict == Verdict::Accepted { GOOD } else { BAD }, locale.verdict(verdict))
}

fn measurements(judgement: &Judgement, limits: Limits, locale: Locale) -> String {
    let peak = judgement.peak_memory.div_ceil(MEGABYTE);
    locale.measurements(
        judgement.slowest.as_millis(),
        limits.time.as_secs_f64(),
        peak,
        limits.memory / MEGABYTE,
    )
}

fn input(heading: &str, run: &TestRun, locale: Locale) -> String {
    let text = run.test.input.text();
    // Any official case is shown whole, so that it can be copied.
    let shown = if text.len() < 3000 {
        indent(text)
    } else {
        excerpt(text, 22, 1) + &locale.input_is_cut() + "\n"
    };
    format!("{}\n{shown}", paint(STRONG, heading))
}

fn ending(report: &Report, run: &TestRun, reader: Reader) -> String {
    let Some(sentence) = reader.locale.ending(&run.outcome, report.language) else {
        return String::new();
    };
    let errors = if run.outcome.ending.is_a_crash() { error_text(run, reader) } else { "" };
    // Java names its exception first, and Python last.
    wrap(&sentence) + &excerpt(errors, 6, 6)
}
