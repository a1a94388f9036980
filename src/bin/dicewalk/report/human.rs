use super::Report;
use super::outputs::side_by_side;
use crate::judge::{Judgement, Trial, Verdict};
use crate::run::{Ending, MEGABYTE};
use crate::terminal::{BAD, GOOD, STRONG, clip, escape, indent, paint, table, wrap};
use crate::text::Lang;

/// One program's report, as paragraphs.
pub fn describe(report: &Report, lang: Lang) -> String {
    let mut headline = format!("{}: {}", escape(&report.name), painted(report.verdict(), lang));
    let mut paragraphs = Vec::new();
    match &report.judgement {
        Err(complaint) => paragraphs.push(excerpt(complaint, 20, 0)),
        Ok(judgement) => {
            headline += &format!(" ({})\n", lang.passed(judgement.passed, judgement.cases));
            headline += &measurements(judgement, lang);
            if let Some((name, trial)) = &judgement.failure {
                paragraphs.push(input(&lang.failing_input(&escape(name)), trial, lang));
                paragraphs.push(indent(&side_by_side(trial, lang)));
                paragraphs.push(ending(trial, lang));
            }
        }
    }
    paragraphs.insert(0, headline + "\n");
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n")
}

/// A line for each program of a class.
pub fn summary(reports: &[Report], lang: Lang) -> String {
    let mut rows =
        vec![lang.summary_headings().split('|').map(|heading| paint(STRONG, heading)).collect()];
    for report in reports {
        let mut row = vec![escape(&report.name), painted(report.verdict(), lang)];
        if let Ok(judgement) = &report.judgement {
            row.push(format!("{}/{}", judgement.passed, judgement.cases));
            row.push(format!("{} ms", judgement.slowest.as_millis()));
            row.push(format!("{} MB", judgement.peak_memory.div_ceil(MEGABYTE)));
        }
        rows.push(row);
    }
    table(&rows)
}

fn painted(verdict: Verdict, lang: Lang) -> String {
    paint(if verdict == Verdict::Accepted { GOOD } else { BAD }, lang.verdict(verdict))
}

fn measurements(judgement: &Judgement, lang: Lang) -> String {
    let (peak, limits) = (judgement.peak_memory.div_ceil(MEGABYTE), judgement.limits);
    lang.measurements(
        judgement.slowest.as_millis(),
        limits.time.as_secs_f64(),
        peak,
        limits.memory / MEGABYTE,
    )
}

fn input(heading: &str, trial: &Trial, lang: Lang) -> String {
    let text = trial.case.to_string();
    // Any official case is shown whole, so that it can be copied.
    let shown = if text.len() < 3000 {
        indent(&text)
    } else {
        excerpt(&text, 22, 1) + &lang.input_is_cut() + "\n"
    };
    format!("{}\n{shown}", paint(STRONG, heading))
}

fn ending(trial: &Trial, lang: Lang) -> String {
    let Some(sentence) = lang.ending(&trial.outcome.ending) else {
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
