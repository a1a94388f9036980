use super::findings::{Block, Item, findings, sighting};
use super::outputs::side_by_side;
use super::steps::short_trace;
use crate::check::{Notice, Report};
use crate::diagnose::Stage;
use crate::judge::{Judgement, Trial, Verdict};
use crate::process::{Ending, Limits, MEGABYTE};
use crate::show::terminal::{BAD, GOOD, STRONG, clip, escape, indent, paint, quote, table, wrap};
use crate::show::text::Locale;
use crate::source::Quirk;

/// The verdict, which can be shown before the cause is looked for.
pub fn headline(report: &Report, locale: Locale) -> String {
    let verdict = format!("{}: {}", escape(&report.name), painted(report.verdict(), locale));
    match &report.judgement {
        Err(_) => verdict + "\n",
        Ok(judgement) => {
            let passed = locale.passed(judgement.passed, judgement.cases);
            format!("{verdict} ({passed})\n{}\n", measurements(judgement, report.limits, locale))
        }
    }
}

/// All that follows the headline, as paragraphs.
pub fn details(report: &Report, locale: Locale) -> String {
    let blocks = findings(report, locale).into_iter();
    let mut paragraphs =
        Vec::from_iter(blocks.map(|blocks| String::from_iter(blocks.into_iter().map(draw))));
    match (&report.judgement, report.counterexample()) {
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
        (Ok(Judgement { failure: Some((name, _)), .. }), Some(trial)) => {
            paragraphs.extend(failure(report, name, trial, locale))
        }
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
        Block::Quote { file, line, parts } => {
            indent(&format!("{file}:{line}\n{}", quote(line, parts.each_ref().map(|part| &**part))))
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

fn failure(report: &Report, case_name: &str, trial: &Trial, locale: Locale) -> [String; 4] {
    let heading = match (report.staged(), &report.explanation) {
        (Some(staged), _) if staged.failed < Stage::Roll => {
            locale.failing_input(staged.failed.into())
        }
        (_, Some(_)) => locale.smallest_input(),
        (_, None) => locale.failing_input(&escape(case_name)),
    };
    let steps = match report.comparison() {
        Some(comparison) => short_trace(comparison, &trial.case, locale),
        None => indent(&table(&side_by_side(trial, locale))),
    };
    let sighting = sighting(report, trial, locale);
    [
        input(&heading, trial, locale),
        sighting.as_deref().map(wrap).unwrap_or_default(),
        steps,
        ending(trial, locale),
    ]
}

/// A line for each program of a class.
pub fn summary(reports: &[Report], locale: Locale) -> String {
    let mut rows = vec![locale.summary_headings().map(|heading| paint(STRONG, heading)).to_vec()];
    for report in reports {
        let mut row = vec![escape(&report.name), painted(report.verdict(), locale)];
        if let Ok(judgement) = &report.judgement {
            row.push(format!("{}/{}", judgement.passed, judgement.cases));
            row.push(format!("{} ms", judgement.slowest.as_millis()));
            row.push(format!("{} MB", judgement.peak_memory.div_ceil(MEGABYTE)));
            let mut rules =
                Vec::from_iter(report.mistakes().iter().map(|mistake| locale.rule(mistake)));
            rules.dedup();
            row.push(rules.join(", "));
        }
        rows.push(row);
    }
    table(&rows)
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

fn input(heading: &str, trial: &Trial, locale: Locale) -> String {
    let text = trial.case.to_string();
    // Any official case is shown whole, so that it can be copied.
    let shown = if text.len() < 3000 {
        indent(&text)
    } else {
        excerpt(&text, 22, 1) + &locale.input_is_cut() + "\n"
    };
    format!("{}\n{shown}", paint(STRONG, heading))
}

fn ending(trial: &Trial, locale: Locale) -> String {
    let Some(sentence) = locale.ending(&trial.outcome) else {
        return String::new();
    };
    let crashed = matches!(trial.outcome.ending, Ending::Exited(_) | Ending::Killed(_));
    // Java names its exception first, and Python last.
    wrap(&sentence) + &if crashed { excerpt(&trial.outcome.stderr, 6, 6) } else { String::new() }
}

/// The first and last lines of another program's text, made safe to show.
fn excerpt(text: &str, first: usize, last: usize) -> String {
    let mut lines: Vec<_> = text.trim_end().lines().collect();
    if lines.len() > first + last {
        lines.splice(first..lines.len() - last, ["…"]);
    }
    let safe = |line: &str| clip(&escape(line.replace('\t', "    ")), 160) + "\n";
    indent(&String::from_iter(lines.into_iter().map(safe)))
}
