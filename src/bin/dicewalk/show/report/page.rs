//! The replay page on the failing input, with what was found.

use serde::Serialize;

use super::findings::{Block, findings, sentence, sighting};
use super::json::Run;
use super::outputs::side_by_side;
use crate::check::Report;
use crate::diagnose::Snapshot;
use crate::judge::Trial;
use crate::show::failure::Failure;
use crate::show::page::{self, Translated};
use crate::show::text::Locale;

/// `data.js` has the same types.
#[derive(Serialize)]
struct Finding<'a> {
    words: Translated<Words>,
    step: usize,
    run: Run<'a>,
    yours: Option<Vec<YourDie>>,
}

#[derive(Serialize)]
struct Words {
    title: String,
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

pub fn page(report: &Report, failure: &Trial, locale: Locale) -> Result<String, Failure> {
    let comparison = report.comparison();
    let words = |locale: Locale| {
        let mut blocks = Vec::from_iter(findings(report, locale).into_iter().flatten());
        let advice =
            report.warnings.iter().filter(|warning| !warning.notice.bears_on_the_verdict());
        let sentences = advice.map(|warning| locale.notice(&warning.notice));
        blocks.extend(
            sentences
                .chain(sighting(report, failure, locale))
                .chain(locale.ending(&failure.outcome))
                .map(sentence),
        );
        let title = format!("{}: {}", report.name, locale.verdict(report.verdict()));
        Words { title, blocks, steps: report.staged().map(|_| side_by_side(failure, locale)) }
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
    };
    page::page(&failure.case, Some(finding), locale)
}
