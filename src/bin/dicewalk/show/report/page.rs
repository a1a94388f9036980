//! The replay page on the failing input, with what was found.

use serde::Serialize;

use super::blocks::{Block, Reader, Reveal, sentence};
use super::findings::{error_text, findings, shown_run, sighting};
use super::next_step::next_step;
use super::outputs::{legend_for, side_by_side};
use crate::check::Report;
use crate::dice::Trial;
use crate::dice::cases::case_of;
use crate::dice::diagnose::Snapshot;
use crate::judge::TestRun;
use crate::show::failure::Failure;
use crate::show::page::{self, Translated};
use crate::show::terminal::escape;
use crate::show::text::Locale;
use crate::source::Source;

/// `data.js` has the same types.
#[derive(Serialize)]
struct Finding<'a> {
    words: Translated<Words>,
    step: usize,
    /// The step at which the output gives that away.
    shown_step: usize,
    run: Run,
    yours: Option<Vec<YourDie>>,
    listing: Option<Listing<'a>>,
}

#[derive(Serialize)]
struct Run {
    input: String,
    expected: String,
    actual: String,
    /// The rest of the output may have been lost, so no line is marked as wrong.
    may_be_cut: bool,
}

/// The learner's file, with the lines that the fix changes.
#[derive(Serialize)]
struct Listing<'a> {
    lines: Vec<&'a str>,
    marked: Vec<usize>,
}

#[derive(Serialize)]
struct Words {
    title: String,
    next_step: String,
    listing_title: String,
    blocks: Vec<Block>,
    /// What it wrote to standard error.
    error_text: String,
    /// The steps beside the output, where there is no die of the learner's to show.
    steps: Option<Vec<Vec<String>>>,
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
        let seen = sighting(report, failure, locale).filter(|_| tells_the_cause);
        let error_text = error_text(report, failure, reader);
        let heading = (!error_text.is_empty()).then(|| locale.on_standard_error());
        let ending = locale.ending(&failure.outcome, report.language);
        let has_steps = report.staged().is_some() || !tells_the_cause;
        let steps = has_steps.then(|| side_by_side(failure, locale));
        let legend = steps.as_deref().and_then(|rows| legend_for(failure, rows, locale));
        blocks.extend(seen.into_iter().chain(ending).chain(legend).chain(heading).map(sentence));
        Words {
            title: format!("{}: {}", escape(&report.name), locale.verdict(report.verdict())),
            next_step: next_step(report, reader).unwrap_or_default(),
            listing_title: locale.your_source(),
            blocks,
            error_text,
            steps,
        }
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
            input: failure.test.input.text().into(),
            expected: failure.test.answer.text().into(),
            actual: String::from_utf8_lossy(&failure.outcome.stdout).into(),
            may_be_cut: failure.may_have_lost_output(),
        },
        yours: comparison.map(|comparison| comparison.yours.iter().map(your_die).collect()),
        listing: source
            .filter(|_| reader.reveal >= Reveal::Line)
            .and_then(|source| listing(report, source)),
    };
    page::page(&case_of(&failure.test), Some(finding), reader.locale)
}

fn listing<'a>(report: &Report, source: &'a Source) -> Option<Listing<'a>> {
    let hunks = &report.fix()?.hunks;
    let marked =
        hunks.iter().flat_map(|hunk| hunk.lines.line..hunk.lines.line + hunk.lines.before.len());
    Some(Listing { lines: source.text().lines().collect(), marked: marked.collect() })
}
