//! A class's results: in the terminal, as a spreadsheet, and as a page.

mod index;
mod spreadsheet;
mod terminal;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

pub use index::index;
use itertools::Itertools;
pub use spreadsheet::{csv, is_a_table};
pub use terminal::{line, table, totals};

use crate::check::Report;
use crate::judge::{Judgement, Verdict};
use crate::show::failure::{Failure, Unjudged};
use crate::show::report::{gist, lines_told};
use crate::show::terminal::{clip, escape, escape_path};
use crate::show::text::Locale;

/// How many of the most common ways to break one rule are listed.
const MOST_COMMON: usize = 3;
/// This many characters hold any official case of the dice, and fit in a spreadsheet's cell.
const LONGEST_INPUT: usize = 3000;

/// A row is all that is kept of a program, so that a large class takes little memory.
#[derive(Default)]
pub struct Row {
    /// The program's name, with its control characters escaped.
    pub program: String,
    /// `None` if it could not be judged.
    verdict: Option<Verdict>,
    /// The failing run is left out, to save memory.
    judgement: Option<Judgement>,
    is_cut_short: bool,
    mistakes: Vec<NamedMistake>,
    lines: BTreeSet<usize>,
    pub message: String,
    warning_ids: Vec<&'static str>,
    student: String,
    /// The failing input, or its start.
    input: String,
    files: Files,
}

/// The names of what was written for one program.
#[derive(Default)]
pub struct Files {
    pub page: Option<String>,
    pub text: Option<String>,
}

/// The students who broke one rule, and how many of them did so in each way.
struct BrokenRule<'a> {
    rule: &'a str,
    students: usize,
    behaviours: Vec<(&'a str, usize)>,
}

struct NamedMistake {
    id: &'static str,
    rule: String,
    rule_in_full: String,
    behaviour: String,
}

impl Row {
    pub fn new(report: &Report, files: Files, locale: Locale) -> Self {
        let hunks = report.fix().into_iter().flat_map(|fix| &fix.hunks);
        let input = report.counterexample().filter(|_| report.sole_finding().is_none());
        let mistakes = report.mistakes().iter().map(|mistake| NamedMistake {
            id: mistake.id(),
            rule: locale.rule(mistake),
            rule_in_full: locale.rule_in_full(mistake.rule()),
            behaviour: locale.behaviour(mistake),
        });
        Self {
            program: escape(&report.name),
            verdict: Some(report.verdict()),
            judgement: report.judgement.as_ref().ok().map(|all| Judgement {
                failure: None,
                bounds: Vec::new(),
                ..*all
            }),
            is_cut_short: report.cases_not_run() > 0,
            mistakes: mistakes.collect(),
            lines: hunks.map(|hunk| hunk.lines.line).chain(lines_told(report)).collect(),
            message: gist(report, locale),
            warning_ids: report.warnings.iter().map(|warning| warning.notice.id()).collect(),
            student: String::new(),
            input: input.map(|run| as_a_cell(run.test.input.loaded())).unwrap_or_default(),
            files,
        }
    }

    pub fn of(self, student: &str) -> Self {
        Self { student: escape(student), ..self }
    }

    pub fn not_judged(path: &Path, why: &Failure, locale: Locale) -> Self {
        let message = locale.failure(why).lines().map(str::trim).join("; ");
        Self { program: escape_path(path), message, ..Self::default() }
    }

    /// The row links to the `older` files of an earlier run, and says that they are older.
    pub fn not_reached(path: &Path, older: Files, locale: Locale) -> Self {
        let mut row = Self::not_judged(path, &Failure::Unjudged(Unjudged::NotReached), locale);
        if older.text.is_some() || older.page.is_some() {
            row.message = format!("{} {}", row.message, locale.page_is_older());
        }
        Self { files: older, ..row }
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
}

/// `left` is the number of programs that were not reached.
fn counts(rows: &[Row], left: usize, locale: Locale) -> String {
    let accepted = rows.iter().filter(|row| row.verdict == Some(Verdict::Accepted)).count();
    let unjudged = rows.iter().filter(|row| row.verdict.is_none()).count();
    let counts =
        locale.class_totals(rows.len(), accepted, rows.len() - accepted - unjudged, unjudged);
    if left == 0 { counts } else { format!("{counts} {}", locale.not_reached(left)) }
}

fn as_a_cell(input: &str) -> String {
    clip(input.trim_end(), LONGEST_INPUT).lines().map(escape).join("\n")
}

/// The commonest rule comes first. Mistakes are grouped by wording, as one id can have several.
fn broken_rules(rows: &[Row]) -> Vec<BrokenRule<'_>> {
    let mut students = BTreeMap::<&str, BTreeMap<&str, BTreeSet<&str>>>::new();
    for row in rows {
        for mistake in &row.mistakes {
            let ways = students.entry(&mistake.rule_in_full).or_default();
            ways.entry(&mistake.behaviour).or_default().insert(&row.student);
        }
    }
    let mut rules = Vec::new();
    for (rule, ways) in students {
        let mut behaviours =
            Vec::from_iter(ways.iter().map(|(&way, students)| (way, students.len())));
        behaviours.sort_by_key(|&(_, count)| Reverse(count));
        behaviours.truncate(MOST_COMMON);
        let students = BTreeSet::from_iter(ways.values().flatten()).len();
        rules.push(BrokenRule { rule, students, behaviours });
    }
    rules.sort_by_key(|rule| Reverse(rule.students));
    rules
}
