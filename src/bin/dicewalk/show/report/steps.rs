//! The right die beside the learner's, a line for each step.

use dicewalk::{Case, Face};

use crate::dice::diagnose::{Divergence, Slip, Snapshot};
use crate::show::terminal::{BAD, NOTABLE, Panel, indent, paint, panels};
use crate::show::text::Locale;

/// A longer trace shows only the steps near where the state, and then the output, goes wrong.
const MOST_STEPS: usize = 8;
const NEAR: usize = 1;

pub fn short_trace(comparison: &Divergence, case: &Case, locale: Locale) -> String {
    let &Divergence { wrong_step, shown_step, .. } = comparison;
    // The table shows the face that goes wrong, or else the bottom face, which does the copying.
    let face = if let Slip::Face(face) = comparison.slip { face } else { Face::Bottom };
    let headings = [
        locale.at_heading(),
        locale.cell_heading(),
        locale.your_face(face),
        locale.prints_heading(),
    ];
    let mut steps =
        Panel::new(String::new(), [String::new(), locale.step_column(), locale.command_column()]);
    let mut right = Panel::new(locale.right_die(), headings.clone());
    let mut yours = Panel::new(locale.your_die(), headings);

    let is_shown = |step: usize| {
        shown_step <= MOST_STEPS || step.abs_diff(wrong_step) <= NEAR || shown_step - step <= NEAR
    };
    let first = usize::from(wrong_step > 0);
    for step in first..=shown_step {
        if is_shown(step) {
            let [right_cells, your_cells] =
                [&comparison.right, &comparison.yours].map(|die| cells(&die[step], face, locale));
            let marked = your_cells.into_iter().zip(&right_cells);
            yours
                .push(marked.map(|(own, right)| if own == *right { own } else { paint(BAD, own) }));
            right.push(right_cells);
            steps.push([marks(comparison, step), step.to_string(), command(case, step, locale)]);
        } else if step == first || is_shown(step - 1) {
            steps.push([String::new(), "…".into()]);
            right.push([]);
            yours.push([]);
        }
    }
    indent(&format!("{}{}\n", panels(&[steps, right, yours]), locale.trace_legend()))
}

fn marks(comparison: &Divergence, step: usize) -> String {
    let marks =
        [(comparison.wrong_step, paint(NOTABLE, "!")), (comparison.shown_step, paint(BAD, ">"))];
    marks.into_iter().filter(|&(at, _)| at == step).map(|(_, mark)| mark).collect()
}

fn command(case: &Case, step: usize, locale: Locale) -> String {
    match step.checked_sub(1).map(|index| case.commands()[index]) {
        Some(way) => locale.command(way),
        None => locale.start_heading(),
    }
}

fn cells(snapshot: &Snapshot, face: Face, locale: Locale) -> [String; 4] {
    let value = |value: Option<u8>| value.map_or("?".into(), |value| value.to_string());
    let printed = Some(locale.printed(snapshot)).filter(|printed| !printed.is_empty());
    let (row, col) = snapshot.spot;
    [
        format!("{row},{col}"),
        value(snapshot.cell),
        value(snapshot.faces[face as usize]),
        printed.unwrap_or("-".into()),
    ]
}
