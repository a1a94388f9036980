//! The replay page on the failing input, with what was found.

use serde::Serialize;

use super::blocks::{Block, Reader, Reveal, sentence};
use super::findings::{findings, shown_run, sighting};
use super::json::Run;
use super::outputs::side_by_side;
use super::remedies::remedies;
use crate::check::Report;
use crate::diagnose::Snapshot;
use crate::show::failure::Failure;
use crate::show::page::{self, Translated};
use crate::show::text::Locale;
use crate::source::Source;

/// `data.js` has the same types.
#[derive(Serialize)]
struct Finding<'a> {
    words: Translated<Words>,
    step: usize,
    run: Run<'a>,
    yours: Option<Vec<YourDie>>,
    listing: Option<Listing<'a>>,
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

/// `None` if no case failed.
pub fn page(
    report: &Report,
    source: Option<&Source>,
    reader: Reader,
) -> Result<Option<String>, Failure> {
    let Some(failure) = shown_run(report, reader) else { return Ok(None) };
    let tells_the_cause = reader.reveal >= Reveal::Cause;
    let comparison = report.comparison().filter(|_| tells_the_cause);
    let words = |locale: Locale| {
        let reader = Reader { locale, ..reader };
        let remedies = remedies(report, reader, true).into_iter().flatten().collect();
        let mut blocks = Vec::from_iter(findings(report, reader, remedies).into_iter().flatten());
        let advice =
            report.warnings.iter().filter(|warning| !warning.notice.bears_on_the_verdict());
        let sentences = advice.map(|warning| locale.notice(&warning.notice));
        blocks.extend(
            sentences
                .chain(sighting(report, failure, locale).filter(|_| tells_the_cause))
                .chain(locale.ending(&failure.outcome))
                .map(sentence),
        );
        let title = format!("{}: {}", report.name, locale.verdict(report.verdict()));
        let has_steps = report.staged().is_some() || !tells_the_cause;
        let steps = has_steps.then(|| side_by_side(failure, locale));
        Words { title, listing_title: locale.your_source(), blocks, steps }
    };
    let your_die = |&Snapshot { spot: (row, col), faces, cell, crashed, .. }: &Snapshot| YourDie {
        row,
        col,
        faces,
        cell,
        crashed,
    };
    let step = comparison.map(|comparison| comparison.wrong_step);
    let finding = Finding {
        words: Translated::new(words),
        step: step.or_else(|| failure.first_wrong_step()).unwrap_or(0),
        run: Run::of(failure),
        yours: comparison.map(|comparison| comparison.yours.iter().map(your_die).collect()),
        listing: source
            .filter(|_| reader.reveal >= Reveal::Line)
            .and_then(|source| listing(report, source)),
    };
    page::page(&failure.case, Some(finding), reader.locale).map(Some)
}

fn listing<'a>(report: &Report, source: &'a Source) -> Option<Listing<'a>> {
    let hunks = &report.fix()?.hunks;
    let marked = hunks.iter().flat_map(|(hunk, _)| hunk.line..hunk.line + hunk.before.len());
    Some(Listing { lines: source.text().lines().collect(), marked: marked.collect() })
}
