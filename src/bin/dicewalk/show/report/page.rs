//! The replay page on the failing input, with what was found.

use serde::Serialize;

use super::blocks::{Block, Reader, Reveal, sentence};
use super::findings::{error_text, findings, shown_run, sighting};
use super::outputs::side_by_side;
use super::remedies::remedies;
use crate::check::Report;
use crate::dice::Trial;
use crate::dice::cases::case_of;
use crate::dice::diagnose::Snapshot;
use crate::judge::Verdict;
use crate::show::failure::Failure;
use crate::show::page::{self, Translated};
use crate::show::terminal::{escape, excerpt};
use crate::show::text::Locale;
use crate::source::Source;

/// `data.js` has the same types.
#[derive(Serialize)]
struct Finding<'a> {
    words: Translated<Words>,
    step: usize,
    /// The step at which the output gives that away.
    shown_step: usize,
    /// `None` if no case failed.
    run: Option<Run>,
    is_accepted: bool,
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
    listing_title: String,
    blocks: Vec<Block>,
    /// What the compiler or the crash said.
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

/// With no failing case, it replays the bundled example.
pub fn page(report: &Report, source: Option<&Source>, reader: Reader) -> Result<String, Failure> {
    if !report.problem.is_built_in || report.is_for_another_problem() {
        return Ok(super::plain_page::page(report, source, reader));
    }
    let is_too_large =
        shown_run(report, reader).is_some_and(|run| !page::can_hold(&case_of(&run.test)));
    let failure = shown_run(report, reader).filter(|_| !is_too_large);
    let tells_the_cause = reader.reveal >= Reveal::Cause;
    let comparison = report.comparison().filter(|_| tells_the_cause && !is_too_large);
    let words = |locale: Locale| {
        let reader = Reader { locale, ..reader };
        let remedies = remedies(report, reader, true).into_iter().flatten().collect();
        let mut blocks = Vec::from_iter(findings(report, reader, remedies).into_iter().flatten());
        blocks.extend(report.advice().map(|warning| sentence(locale.notice(&warning.notice))));
        if let Some(failure) = failure {
            let seen = sighting(report, failure, locale).filter(|_| tells_the_cause);
            blocks.extend(
                seen.into_iter()
                    .chain(locale.ending(&failure.outcome, report.language))
                    .map(sentence),
            );
        }
        blocks.extend(is_too_large.then(|| sentence(locale.too_large_to_replay())));
        let error_text = match (&report.judgement, failure) {
            (Err(complaint), _) => excerpt(complaint, 20, 0),
            (_, failure) => excerpt(failure.map_or("", |run| error_text(run, reader)), 6, 6),
        };
        let title = format!("{}: {}", escape(&report.name), locale.verdict(report.verdict()));
        let has_steps = report.staged().is_some() || !tells_the_cause;
        let steps = failure.filter(|_| has_steps).map(|failure| side_by_side(failure, locale));
        Words { title, listing_title: locale.your_source(), blocks, error_text, steps }
    };
    let your_die = |&Snapshot { spot: (row, col), faces, cell, crashed, .. }: &Snapshot| YourDie {
        row,
        col,
        faces,
        cell,
        crashed,
    };
    let shown_step = comparison.map(|comparison| comparison.shown_step);
    let shown_step = shown_step
        .or_else(|| {
            Trial::of(failure.filter(|run| !run.may_have_lost_output())?).first_unmatched_step()
        })
        .unwrap_or(0);
    let finding = Finding {
        words: Translated::new(words),
        step: comparison.map_or(shown_step, |comparison| comparison.wrong_step),
        shown_step,
        run: failure.map(|run| Run {
            input: run.test.input.text().into(),
            expected: run.test.answer.text().into(),
            actual: String::from_utf8_lossy(&run.outcome.stdout).into(),
            may_be_cut: run.may_have_lost_output(),
        }),
        is_accepted: report.verdict() == Verdict::Accepted,
        yours: comparison.map(|comparison| comparison.yours.iter().map(your_die).collect()),
        listing: source
            .filter(|_| reader.reveal >= Reveal::Line)
            .and_then(|source| listing(report, source)),
    };
    let case = failure.map_or_else(page::example, |run| case_of(&run.test));
    page::page(&case, Some(finding), reader.locale)
}

fn listing<'a>(report: &Report, source: &'a Source) -> Option<Listing<'a>> {
    let hunks = &report.fix()?.hunks;
    let marked =
        hunks.iter().flat_map(|hunk| hunk.lines.line..hunk.lines.line + hunk.lines.before.len());
    Some(Listing { lines: source.text().lines().collect(), marked: marked.collect() })
}
