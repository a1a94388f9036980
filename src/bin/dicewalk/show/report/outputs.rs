//! The right output beside the program's.

use crate::cases::replay::Replay;
use crate::judge::{Trial, output_lines};
use crate::show::terminal::{BAD, clip, escape, paint, table};
use crate::show::text::Locale;

/// How many lines are shown before the first difference, and after it.
const CONTEXT: (usize, usize) = (8, 3);

pub fn side_by_side(trial: &Trial, locale: Locale) -> String {
    let expected: Vec<_> = trial.case.answer().iter().map(u8::to_string).collect();
    let actual: Vec<_> = output_lines(&trial.outcome.stdout).map(escape).collect();
    let length = expected.len().max(actual.len());
    if length == 0 {
        return String::new();
    }
    let difference = (0..length).find(|&line| expected.get(line) != actual.get(line));
    let focus = difference.unwrap_or(length - 1);
    let shown = focus.saturating_sub(CONTEXT.0)..length.min(focus + CONTEXT.1 + 1);

    let gap = || vec!["…".to_owned()];
    let mut rows =
        vec![vec![locale.line_heading(), locale.expected_heading(), locale.yours_heading()]];
    rows.extend((shown.start > 0).then(gap));
    for line in shown.clone() {
        let cell = |lines: &[String]| {
            lines.get(line).map_or_else(|| locale.no_line(), |text| clip(text, 36))
        };
        let mut row = vec![(line + 1).to_string(), cell(&expected), cell(&actual)];
        row.extend((difference == Some(line)).then(|| paint(BAD, locale.first_difference())));
        rows.push(row);
    }
    rows.extend((shown.end < length).then(gap));
    table(&rows)
}

/// The step that should have printed the first line that is wrong or missing.
pub fn first_wrong_step(trial: &Trial) -> Option<usize> {
    let mut actual = output_lines(&trial.outcome.stdout);
    let mut wrong = |top: u8| actual.next() != Some(top.to_string().as_bytes());
    Replay::new(&trial.case)
        .find(|frame| frame.step.output().is_some_and(&mut wrong))
        .map(|frame| frame.number)
}
