//! A class's results: in the terminal, as a spreadsheet, and as a page.

mod index;
mod spreadsheet;
mod terminal;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub use index::index;
pub use spreadsheet::csv;
pub use terminal::{line, table, totals};

use crate::check::{Report, Warning};
use crate::judge::{Judgement, Verdict};
use crate::show::failure::{Failure, Unjudged};
use crate::show::report::gist;
use crate::show::terminal::{escape, escape_path};
use crate::show::text::Locale;

const MOST_COMMON: usize = 5;

/// All that is kept of a program, so that a large class takes little memory.
#[derive(Default)]
pub struct Row {
    /// With its control characters spelt out.
    pub program: String,
    /// `None` if it could not be judged.
    verdict: Option<Verdict>,
    /// Without its failing run.
    judgement: Option<Judgement>,
    is_cut_short: bool,
    mistakes: Vec<Named>,
    lines: BTreeSet<usize>,
    pub message: String,
    warning_ids: Vec<&'static str>,
    /// The name of its own page.
    pub page: Option<String>,
}

struct Named {
    id: &'static str,
    rule: String,
    behaviour: String,
}

impl Row {
    pub fn new(report: &Report, page: Option<String>, locale: Locale) -> Self {
        let hunks = report.fix().into_iter().flat_map(|fix| &fix.hunks);
        let crashes = report.diagnosis.lines();
        let warned = report.warnings.iter().flat_map(Warning::lines);
        let mistakes = report.mistakes().iter().map(|mistake| Named {
            id: mistake.id(),
            rule: locale.rule(mistake),
            behaviour: locale.behaviour(mistake),
        });
        Self {
            program: escape(&report.name),
            verdict: Some(report.verdict()),
            judgement: report
                .judgement
                .as_ref()
                .ok()
                .map(|all| Judgement { failure: None, ..*all }),
            is_cut_short: report.cases_not_run() > 0,
            mistakes: mistakes.collect(),
            lines: hunks.map(|hunk| hunk.lines.line).chain(crashes).chain(warned).collect(),
            message: gist(report, locale),
            warning_ids: report.warnings.iter().map(|warning| warning.notice.id()).collect(),
            page,
        }
    }

    pub fn not_judged(path: &Path, why: &Failure, locale: Locale) -> Self {
        let message = Vec::from_iter(locale.failure(why).lines().map(str::trim)).join("; ");
        Self { program: escape_path(path), message, ..Self::default() }
    }

    /// An `older_page` is kept, and said to be so.
    pub fn not_reached(path: &Path, older_page: Option<String>, locale: Locale) -> Self {
        let mut row = Self::not_judged(path, &Failure::Unjudged(Unjudged::NotReached), locale);
        if older_page.is_some() {
            row.message = format!("{} {}", row.message, locale.page_is_older());
        }
        Self { page: older_page, ..row }
    }

    fn verdict_in_words(&self, locale: Locale) -> String {
        self.verdict.map_or_else(|| locale.not_judged(), |verdict| locale.verdict(verdict))
    }

    /// An ellipsis says that judging stopped early.
    fn score(&self) -> String {
        let more = if self.is_cut_short { "…" } else { "" };
        self.judgement
            .as_ref()
            .map_or(String::new(), |all| format!("{}/{}{more}", all.passed, all.cases))
    }

    fn lines_joined(&self, separator: &str) -> String {
        Vec::from_iter(self.lines.iter().map(usize::to_string)).join(separator)
    }
}

/// `left` programs were not reached.
fn counts(rows: &[Row], left: usize, locale: Locale) -> String {
    let accepted = rows.iter().filter(|row| row.verdict == Some(Verdict::Accepted)).count();
    let unjudged = rows.iter().filter(|row| row.verdict.is_none()).count();
    let counts =
        locale.class_totals(rows.len(), accepted, rows.len() - accepted - unjudged, unjudged);
    if left == 0 { counts } else { format!("{counts} {}", locale.not_reached(left)) }
}

/// They are counted by their words, since one id may be a wall on any side.
fn commonest_mistakes(rows: &[Row]) -> Vec<(&str, usize)> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for mistake in rows.iter().flat_map(|row| &row.mistakes) {
        *counts.entry(&mistake.behaviour).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().take(MOST_COMMON).collect()
}
