//! The right die beside the learner's, a line for each step.

use dicewalk::{Case, Face};

use crate::diagnose::{ANY, Comparison, Slip, Snapshot};
use crate::terminal::{BAD, NOTABLE, indent, paint, table, width};
use crate::text::Locale;

/// A longer trace shows only the steps this near to the two that matter.
const NEAR: usize = 4;

pub fn short_trace(comparison: &Comparison, case: &Case, locale: Locale) -> String {
    let &Comparison { wrong_step, shown_step, .. } = comparison;
    // The face to watch is the one that goes wrong, and otherwise the one that copies.
    let face = if let Slip::Face(face) = comparison.slip { face } else { Face::Bottom };
    let split = |headings: String| Vec::from_iter(headings.split('|').map(str::to_owned));
    let (die, bar) = (split(locale.die_headings(&locale.face(face))), vec!["|".to_owned()]);
    let mut rows = vec![
        [
            vec![String::new()],
            split(locale.step_headings()),
            bar.clone(),
            die.clone(),
            bar.clone(),
            die,
        ]
        .concat(),
    ];
    for step in usize::from(wrong_step > 0)..=shown_step {
        if shown_step > 3 * NEAR && step.abs_diff(wrong_step) > NEAR && shown_step - step > NEAR {
            rows.extend(
                (rows[rows.len() - 1].len() > 2).then(|| vec![String::new(), "…".to_owned()]),
            );
            continue;
        }
        let marks = [(wrong_step, paint(NOTABLE, "!")), (shown_step, paint(BAD, ">"))];
        let marks = String::from_iter(
            marks.into_iter().filter(|(at, _)| *at == step).map(|(_, mark)| mark),
        );
        let command = step.checked_sub(1).map(|index| case.commands()[index]);
        let command = command.map_or_else(
            || locale.start_heading(),
            |way| format!("{} {}", way.code(), locale.direction(way)),
        );
        let (right, mut yours) = (
            cells(&comparison.right[step], face, locale),
            cells(&comparison.yours[step], face, locale),
        );
        for (yours, _) in yours.iter_mut().zip(&right).filter(|(yours, right)| yours != right) {
            *yours = paint(BAD, &yours);
        }
        rows.push(
            [vec![marks, step.to_string(), command], bar.clone(), right, bar.clone(), yours]
                .concat(),
        );
    }
    let table = table(&rows).replace("  |  ", " | ");
    // Each die's name goes above its first column.
    let widths = Vec::from_iter(table.lines().take(1).flat_map(|line| line.split('|')).map(width));
    let right = crate::terminal::pad(&locale.right_die(), widths[1] - 1);
    let names = format!("{}| {right}| {}\n", " ".repeat(widths[0]), locale.your_die());
    indent(&format!("{names}{table}{}\n", locale.trace_legend()))
}

fn cells(snapshot: &Snapshot, face: Face, locale: Locale) -> Vec<String> {
    let value = |value: u8| if value == ANY { "?".to_owned() } else { value.to_string() };
    let printed = Some(locale.printed(snapshot)).filter(|printed| !printed.is_empty());
    let (row, col) = snapshot.spot;
    vec![
        format!("{row},{col}"),
        value(snapshot.cell),
        value(snapshot.faces[face as usize]),
        printed.unwrap_or("-".into()),
    ]
}
