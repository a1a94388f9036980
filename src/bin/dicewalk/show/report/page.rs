//! The replay page on the failing input, with what was found.

use serde::Serialize;

use super::json::Run;
use super::{explanation, outputs};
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
    paragraphs: Vec<String>,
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
        let mut paragraphs = explanation(report, locale);
        paragraphs.extend(report.notices.iter().map(|notice| locale.notice(notice)));
        paragraphs.extend(comparison.map(|comparison| locale.slip(comparison, &failure.case)));
        paragraphs.extend(locale.ending(&failure.outcome.ending));
        Words {
            title: format!("{}: {}", report.name, locale.verdict(report.verdict())),
            paragraphs,
        }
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
        step: step.or_else(|| outputs::first_wrong_step(failure)).unwrap_or(0),
        run: Run::of(failure),
        yours: comparison.map(|comparison| comparison.yours.iter().map(your_die).collect()),
    };
    page::page(&failure.case, Some(finding), locale)
}
