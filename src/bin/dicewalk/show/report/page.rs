//! The replay page on the failing input, with what was found.

use html_escape::encode_safe;
use serde::Serialize;

use super::blocks::{Reader, Reveal, sentence};
use super::findings::{error_text, findings, lines_fixed, shown_run, symptom};
use super::html;
use super::next_step::next_step;
use super::outputs::{legend_for, side_by_side};
use crate::check::Report;
use crate::dice::Trial;
use crate::dice::cases::case_of;
use crate::dice::diagnose::Snapshot;
use crate::judge::TestRun;
use crate::show::document::element;
use crate::show::failure::Failure;
use crate::show::page::{self, Translated};
use crate::show::terminal::escape;
use crate::show::text::Locale;
use crate::source::Source;

/// `data.js` has the same types.
#[derive(Serialize)]
struct Finding {
    words: Translated<Words>,
    step: usize,
    /// The step at which the output first shows the mistake made at `step`.
    shown_step: usize,
    run: Run,
    yours: Option<Vec<YourDie>>,
}

#[derive(Serialize)]
struct Run {
    input: String,
    expected: String,
    actual: String,
    /// The rest of the output may have been lost, so no line is marked as wrong.
    may_be_cut: bool,
}

/// The card's title, and its HTML before and after the two outputs.
#[derive(Serialize)]
struct Words {
    title: String,
    above: String,
    below: String,
}

#[derive(Serialize)]
struct YourDie {
    row: i32,
    col: i32,
    faces: [Option<u8>; 6],
    cell: Option<u8>,
    crashed: bool,
}

pub fn page(report: &Report, source: Option<&Source>, reader: Reader) -> Result<String, Failure> {
    let can_be_replayed =
        |run: &TestRun| report.problem.has_a_replay && page::can_hold(&case_of(&run.test));
    let Some(failure) = &shown_run(report, reader).filter(can_be_replayed) else {
        return Ok(super::plain_page::page(report, source, reader));
    };
    let tells_the_cause = reader.reveal >= Reveal::Cause;
    let comparison = report.comparison().filter(|_| tells_the_cause);
    let words = |locale: Locale| {
        let reader = Reader { locale, ..reader };
        let mut blocks = Vec::from_iter(findings(report, reader).into_iter().flatten());
        blocks.extend(report.advice().map(|warning| sentence(locale.notice(&warning.notice))));
        let seen = symptom(report, failure, locale).filter(|_| tells_the_cause);
        let error_text = error_text(report, failure, reader);
        let heading = (!error_text.is_empty()).then(|| locale.on_standard_error());
        let ending = locale.ending(&failure.outcome, report.language);
        let has_steps = report.staged().is_some() || !tells_the_cause;
        let steps = has_steps.then(|| side_by_side(failure, locale));
        let legend = steps.as_deref().and_then(|rows| legend_for(failure, rows, locale));
        blocks.extend(seen.into_iter().chain(ending).chain(legend).chain(heading).map(sentence));
        let title = format!("{}: {}", escape(&report.name), locale.verdict(report.verdict()));
        let next_step = next_step(report, reader).unwrap_or_default();
        let mut above = element("h2", &title);
        above += &format!(r#"<p id="next-step">{}</p>"#, encode_safe(&next_step));
        above.extend(blocks.into_iter().map(html::draw));
        above += &format!("<pre id=\"error-text\">\n{}</pre>", encode_safe(&error_text));
        above.extend(steps.as_deref().map(html::table));
        let source = source.filter(|_| reader.reveal >= Reveal::Line && report.fix().is_some());
        let below = source.map(|source| html::listing(source, &lines_fixed(report), locale));
        Words { title, above, below: below.unwrap_or_default() }
    };
    let your_die = |&Snapshot { spot: (row, col), faces, cell, crashed, .. }: &Snapshot| YourDie {
        row,
        col,
        faces,
        cell,
        crashed,
    };
    let shown_step = match comparison {
        Some(comparison) => comparison.shown_step,
        None if failure.may_have_lost_output() => 0,
        None => Trial::of(failure).first_unmatched_step().unwrap_or(0),
    };
    let finding = Finding {
        words: Translated::new(words),
        step: comparison.map_or(shown_step, |comparison| comparison.wrong_step),
        shown_step,
        run: Run {
            input: failure.test.input.loaded().into(),
            expected: failure.test.answer.loaded().into(),
            actual: String::from_utf8_lossy(&failure.outcome.stdout).into(),
            may_be_cut: failure.may_have_lost_output(),
        },
        yours: comparison.map(|comparison| comparison.yours.iter().map(your_die).collect()),
    };
    page::page(&case_of(&failure.test), Some(finding), reader.locale)
}
