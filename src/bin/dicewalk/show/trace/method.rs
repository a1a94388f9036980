//! Shows the arrays that each method keeps at a step, for learners to compare with their own.

use dicewalk::{Die, Direction, Face, Method, Step};

use crate::dice::cases::replay::{Frame, Pose, label_array, sources};
use crate::show::terminal::table;
use crate::show::text::Locale;

pub fn describe(frame: &Frame, method: Method, locale: Locale) -> String {
    match method {
        Method::Values => values(frame, locale),
        Method::Labels => labels(frame, locale),
    }
}

fn row(heading: String, cells: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    std::iter::once(heading).chain(cells.into_iter().map(|cell| cell.to_string())).collect()
}

fn values(frame: &Frame, locale: Locale) -> String {
    let names = |faces: [Face; 6]| faces.map(|face| locale.face(face));
    let die = |heading, die: Die| row(heading, die.values());
    let mut rows =
        vec![row(String::new(), names(Face::ALL)), die(locale.before(), frame.before.die)];
    if frame.step != Step::Ignored {
        rows.push(row(locale.comes_from(), names(sources(frame.command))));
        rows.push(die(locale.after_the_roll(), frame.before.die.rolled(frame.command)));
        rows.push(die(locale.after_the_copy(), frame.after.die));
    }
    table(&rows)
}

fn labels(frame: &Frame, locale: Locale) -> String {
    let commands = Direction::ALL.map(|way| format!("{}:{}", way.code(), locale.direction(way)));
    let headings =
        [&[locale.face(Face::Top)][..], &commands, &[locale.face(Face::Bottom)]].concat();
    let array = |heading, Pose { orientation, .. }| {
        let (top, bottom) = (orientation.label(Face::Top), orientation.label(Face::Bottom));
        let mut cells = row(heading, label_array(orientation));
        cells.push(format!("7 - {top} = {bottom}"));
        cells
    };
    let mut rows = vec![row(String::new(), headings), array(locale.before(), frame.before)];
    rows.extend((frame.step != Step::Ignored).then(|| array(locale.after_the_roll(), frame.after)));

    let mut by_label =
        Face::ALL.map(|face| (frame.after.orientation.label(face), frame.after.die[face]));
    by_label.sort();
    rows.push(row(
        locale.values_by_label(),
        by_label.map(|(label, value)| format!("[{label}]={value}")),
    ));
    table(&rows)
}
