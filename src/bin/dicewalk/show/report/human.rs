use super::explanation;
use super::outputs::{first_wrong_step, side_by_side};
use super::steps::short_trace;
use crate::check::Report;
use crate::judge::{Judgement, Trial, Verdict, output_lines};
use crate::process::{Ending, Limits, MEGABYTE};
use crate::show::terminal::{BAD, GOOD, STRONG, clip, escape, indent, paint, table, wrap};
use crate::show::text::Locale;

/// One program's report, as paragraphs.
pub fn describe(report: &Report, locale: Locale) -> String {
    let mut headline = format!("{}: {}", escape(&report.name), painted(report.verdict(), locale));
    let mut paragraphs = Vec::new();
    match &report.judgement {
        Err(complaint) => paragraphs.push(excerpt(complaint, 20, 0)),
        Ok(judgement) => {
            headline += &format!(" ({})\n", locale.passed(judgement.passed, judgement.cases));
            headline += &measurements(judgement, report.limits, locale);
            paragraphs.push(explanation(report, locale).iter().map(|line| wrap(line)).collect());
            if let (Some((name, _)), Some(trial)) = (&judgement.failure, report.counterexample()) {
                paragraphs.extend(failure(report, name, trial, locale));
            }
        }
    }
    paragraphs.insert(0, headline + "\n");
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n")
}

fn failure(report: &Report, case_name: &str, trial: &Trial, locale: Locale) -> [String; 4] {
    let heading = match report.diagnosis {
        Some(_) => locale.smallest_input(),
        None => locale.failing_input(&escape(case_name)),
    };
    let (sentence, details) = match report.comparison() {
        Some(comparison) => (
            Some(locale.slip(comparison, &trial.case)),
            short_trace(comparison, &trial.case, locale),
        ),
        None => {
            // Missing lines say nothing after a crash, and extra ones put every step out.
            let telling = trial.verdict == Verdict::WrongAnswer
                && output_lines(&trial.outcome.stdout).count() == trial.case.answer().len();
            let step = first_wrong_step(trial).filter(|&step| telling && step > 1);
            (step.map(|step| locale.differs_at_step(step)), indent(&side_by_side(trial, locale)))
        }
    };
    [
        input(&heading, trial, locale),
        sentence.as_deref().map(wrap).unwrap_or_default(),
        details,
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
    let Some(sentence) = locale.ending(&trial.outcome.ending) else {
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
